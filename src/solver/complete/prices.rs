//! Dead ends that linear programming shows: those in which not even fractions of queens would fit.
//!
//! Give each column and diagonal a price, none below zero on a diagonal, and let a queen pay for her three. A completion
//! buys each open column once and each diagonal at most once, so it pays at most the sum of all prices. If the cheapest
//! squares of the rows cost more than that, there is none.
//!
//! Sinkhorn's scaling suggests the prices: it spreads fractions of queens, and a line that stays overloaded grows dear.
//! The proof itself is in integers.

use super::remainder::Remainder;
use crate::board::Line;
use crate::solver::{Meter, Stopped};

const DIRECTIONS: [Line; 4] = [Line::Row, Line::Column, Line::Diagonal, Line::AntiDiagonal];
const ROW: usize = 0;
const COLUMN: usize = 1;
/// A larger board would take a long time for each round.
const MOST_OPEN_ROWS: usize = 200;
/// The share of a price that a round keeps. The first rounds say little about the end, and have to fade.
const MEMORY: f32 = 0.99;
/// Once no price moves by more, the fractions fit, or so nearly that no proof will come.
const SETTLED: f32 = 0.0005;
/// Keeps shares and scales clear of the floats so small that they are slow.
const TINY: f32 = 1e-15;
const ROUNDS_BETWEEN_TRIES: usize = 8;

pub(crate) struct Prices {
    squares: Vec<Fraction>,
    /// By direction, those that have a free square.
    lines: [Vec<PricedLine>; 4],
}

/// A free square.
struct Fraction {
    /// Its line in each direction.
    lines: [usize; 4],
    /// How much of a queen it has.
    share: f32,
}

#[derive(Clone, Copy)]
struct PricedLine {
    /// The product of all factors that its shares were given. On a diagonal, which may stay empty, it is at most 1.
    scale: f32,
    price: f32,
}

impl Prices {
    pub fn of(rest: &Remainder) -> Option<Self> {
        if rest.rows.len() > MOST_OPEN_ROWS {
            return None;
        }
        let free = rest.rows.iter().flat_map(|&row| rest.free_on(Line::Row, row));
        let indices = |square| DIRECTIONS.map(|line| line.index(square, rest.position.size()));
        let mut squares: Vec<_> = free.map(|square| Fraction { lines: indices(square), share: 1.0 }).collect();
        let lines = std::array::from_fn(|direction| {
            let mut used: Vec<usize> = squares.iter().map(|square| square.lines[direction]).collect();
            used.sort_unstable();
            used.dedup();
            for square in &mut squares {
                square.lines[direction] = used.partition_point(|&index| index < square.lines[direction]);
            }
            vec![PricedLine { scale: 1.0, price: 0.0 }; used.len()]
        });
        Some(Self { squares, lines })
    }

    /// Whether they prove a dead end. After a stop, it can be called again.
    pub fn prove_dead(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        while !self.is_proof() {
            meter.spend(10 * ROUNDS_BETWEEN_TRIES * self.squares.len())?;
            for _ in 0..ROUNDS_BETWEEN_TRIES {
                if (0..DIRECTIONS.len()).map(|direction| self.rescale(direction)).fold(0.0, f32::max) < SETTLED {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Brings each line of one direction to a load of one queen, or at most one. Gives the largest move of a price.
    fn rescale(&mut self, direction: usize) -> f32 {
        let lines = &mut self.lines[direction];
        let mut loads = vec![0.0; lines.len()];
        for square in &self.squares {
            loads[square.lines[direction]] += square.share;
        }
        let mut largest = 0.0_f32;
        for (line, load) in lines.iter_mut().zip(&mut loads) {
            if direction > COLUMN {
                *load = line.scale.max(*load);
                line.scale = (line.scale / *load).max(TINY);
            }
            // Near 1, this is the logarithm, and it is the same on every machine.
            let rise = 2.0 * (*load - 1.0) / (*load + 1.0);
            line.price = MEMORY * line.price + rise;
            largest = largest.max(rise.abs());
        }
        for square in &mut self.squares {
            square.share = (square.share / loads[square.lines[direction]]).max(TINY);
        }
        largest
    }

    fn is_proof(&self) -> bool {
        let price = |direction: usize, line: usize| {
            let price = i64::from((self.lines[direction][line].price * 1e6) as i32);
            if direction == COLUMN { price } else { price.max(0) }
        };
        let priced = COLUMN..DIRECTIONS.len();
        let cost = |square: &Fraction| priced.clone().map(|at| price(at, square.lines[at])).sum::<i64>();
        let rows = self.squares.chunk_by(|a, b| a.lines[ROW] == b.lines[ROW]);
        let least_paid: i64 = rows.filter_map(|row| row.iter().map(cost).min()).sum();
        let all_prices = priced.clone().flat_map(|at| (0..self.lines[at].len()).map(move |line| price(at, line)));
        least_paid > all_prices.sum()
    }
}
