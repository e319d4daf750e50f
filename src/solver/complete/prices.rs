//! Dead ends that linear programming shows: those in which not even fractions of queens would fit.
//!
//! Give each column and diagonal a price, none below zero on a diagonal, and let a queen pay for its three. A
//! completion buys each open column once and each diagonal at most once, so it pays at most the sum of all prices. If
//! the cheapest squares of the rows cost more than that, there is no completion.
//!
//! Sinkhorn's scaling suggests the prices: it spreads fractions of queens, and a line that stays overloaded gets
//! expensive. The proof itself is in integers.

use super::remainder::Remainder;
use crate::board::Line;
use crate::solver::{Meter, Stopped};

/// Indices into `Line::ALL`.
const ROW: usize = 0;
const COLUMN: usize = 1;
/// With more open rows than this, each round would take too long.
const MAX_OPEN_ROWS: usize = 200;
/// The fraction of a price that each round keeps. The first rounds say little about the end, and have to fade.
const PRICE_DECAY: f32 = 0.99;
/// Once no price moves by more than this, the fractions fit, or so nearly that no proof will come.
const TOLERANCE: f32 = 0.0005;
/// Keeps shares and scales clear of subnormal floats, which are slow.
const MIN_SHARE: f32 = 1e-15;
const ROUNDS_BETWEEN_TRIES: usize = 8;

pub(crate) struct Prices {
    squares: Vec<FreeSquare>,
    /// For each direction, the lines that have a free square.
    lines: [Vec<PricedLine>; 4],
}

struct FreeSquare {
    /// The index of the square's line in each direction.
    lines: [usize; 4],
    /// The fraction of a queen that is on the square.
    share: f32,
}

#[derive(Clone, Copy)]
struct PricedLine {
    /// The product of all factors applied to the line's shares. At most 1 on a diagonal, which may stay empty.
    scale: f32,
    price: f32,
}

impl Prices {
    pub fn new(remainder: &Remainder) -> Option<Self> {
        if remainder.rows.len() > MAX_OPEN_ROWS {
            return None;
        }
        let free = remainder.rows.iter().flat_map(|&row| remainder.free_on(Line::Row, row));
        let indices = |square| Line::ALL.map(|line| line.index(square, remainder.position.size()));
        let mut squares: Vec<_> = free.map(|square| FreeSquare { lines: indices(square), share: 1.0 }).collect();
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

    /// Adjusts the prices until they prove a dead end (`true`) or settle (`false`). Can be called again after a stop.
    pub fn prove_dead_end(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        while !self.is_proof() {
            meter.spend(10 * ROUNDS_BETWEEN_TRIES * self.squares.len())?;
            for _ in 0..ROUNDS_BETWEEN_TRIES {
                if (0..Line::ALL.len()).map(|direction| self.rescale(direction)).fold(0.0, f32::max) < TOLERANCE {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Scales each line of one direction to a load of one queen, or at most one. Returns the largest change of a price.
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
                line.scale = (line.scale / *load).max(MIN_SHARE);
            }
            // This approximates the logarithm near 1, and unlike `ln` is the same on every machine.
            let rise = 2.0 * (*load - 1.0) / (*load + 1.0);
            line.price = PRICE_DECAY * line.price + rise;
            largest = largest.max(rise.abs());
        }
        for square in &mut self.squares {
            square.share = (square.share / loads[square.lines[direction]]).max(MIN_SHARE);
        }
        largest
    }

    fn is_proof(&self) -> bool {
        let price = |direction: usize, line: usize| {
            let price = i64::from((self.lines[direction][line].price * 1e6) as i32);
            if direction == COLUMN { price } else { price.max(0) }
        };
        let priced = COLUMN..Line::ALL.len();
        let cost = |square: &FreeSquare| priced.clone().map(|at| price(at, square.lines[at])).sum::<i64>();
        let rows = self.squares.chunk_by(|a, b| a.lines[ROW] == b.lines[ROW]);
        let least_paid: i64 = rows.filter_map(|row| row.iter().map(cost).min()).sum();
        let all_prices = priced.clone().flat_map(|at| (0..self.lines[at].len()).map(move |line| price(at, line)));
        least_paid > all_prices.sum()
    }
}
