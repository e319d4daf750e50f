//! Local search: fills big, open boards in about linear time, but can never prove a dead end.
//!
//! The open columns are dealt to the open rows, so only diagonals and blocked squares can be wrong. A greedy start
//! gets nearly all rows right, and swaps that lower the number of faults mend the rest.

use super::remainder::Remainder;
use crate::board::{Line, Square};
use crate::solver::{Meter, Random, Stopped};

/// How many columns the greedy start tries for a row before it accepts a fault.
const GREEDY_TRIES: usize = 128;
const DIAGONALS: [Line; 2] = [Line::Diagonal, Line::AntiDiagonal];

/// One attempt. Gives the column of each open row, or `None` once the swaps stop making headway.
pub(crate) fn attempt(rest: &Remainder, random: &mut Random, meter: &mut Meter) -> Result<Option<Vec<u32>>, Stopped> {
    let mut deal = Deal {
        rest,
        columns: rest.columns.clone(),
        queens_on: DIAGONALS.map(|_| vec![0; 2 * rest.position.size().as_usize()]),
    };
    let mut faulty = deal.start_greedily(random, meter)?;
    let rows = rest.rows.len();
    let mut tries_left = 20_000 + 400 * faulty.len() + 10 * rows;
    while let Some(&row) = faulty.last() {
        if !deal.is_faulty(row) {
            faulty.pop();
            continue;
        }
        if tries_left == 0 {
            return Ok(None);
        }
        tries_left -= 1;
        meter.spend(30)?;
        let other = random.below(rows);
        if other != row && deal.swap_unless_worse(row, other) {
            faulty.push(other);
        }
        // Turning to a random row each time keeps one stubborn row from using up all the tries.
        let last = faulty.len() - 1;
        faulty.swap(random.below(last + 1), last);
    }
    Ok(Some(deal.columns))
}

/// A column for each open row. Rows go by their index among the open ones.
struct Deal<'a> {
    rest: &'a Remainder<'a>,
    columns: Vec<u32>,
    /// The number of dealt queens on each diagonal and anti-diagonal.
    queens_on: [Vec<u32>; 2],
}

impl Deal<'_> {
    /// Gives the rows that it could not place safely.
    fn start_greedily(&mut self, random: &mut Random, meter: &mut Meter) -> Result<Vec<usize>, Stopped> {
        let rows = self.rest.rows.len();
        random.shuffle(&mut self.columns);
        // Bits rather than counts: on a huge board they still fit the cache.
        let mut taken = self.rest.taken.clone();
        let mut faulty = Vec::new();
        // The columns are shuffled, so reading them in turn is as good as drawing them, and far kinder to the cache.
        let mut cursor = 0;
        for row in 0..rows {
            let mut tries = 0;
            let is_safe = loop {
                cursor = if cursor + 1 < rows { (cursor + 1).max(row) } else { row };
                tries += 1;
                let square = Square::new(self.rest.rows[row], self.columns[cursor]);
                let is_safe = !(taken.holds(DIAGONALS[0], square) | taken.holds(DIAGONALS[1], square))
                    && !self.rest.position.is_blocked(square);
                if is_safe || tries >= GREEDY_TRIES.min(rows - row) {
                    break is_safe;
                }
            };
            meter.spend(20 * tries)?;
            self.columns.swap(row, cursor);
            taken.take(self.square(row));
            if !is_safe {
                faulty.push(row);
            }
        }
        for row in 0..rows {
            meter.spend(10)?;
            self.put(row);
        }
        Ok(faulty)
    }

    fn square(&self, row: usize) -> Square {
        Square::new(self.rest.rows[row], self.columns[row])
    }

    fn diagonals(&self, row: usize) -> [usize; 2] {
        DIAGONALS.map(|line| line.index(self.square(row), self.rest.position.size()))
    }

    /// The faults of the queen in `row`, who must be lifted.
    fn faults(&self, row: usize) -> u32 {
        let [diagonal, anti_diagonal] = self.diagonals(row);
        self.queens_on[0][diagonal] + self.queens_on[1][anti_diagonal] + u32::from(!self.rest.is_free(self.square(row)))
    }

    /// Puts the queen of `row` down, and gives the faults that this adds.
    fn put(&mut self, row: usize) -> u32 {
        let faults = self.faults(row);
        self.diagonals(row).into_iter().zip(&mut self.queens_on).for_each(|(line, queens)| queens[line] += 1);
        faults
    }

    /// Lifts the queen of `row`, and gives the faults that this removes.
    fn lift(&mut self, row: usize) -> u32 {
        self.diagonals(row).into_iter().zip(&mut self.queens_on).for_each(|(line, queens)| queens[line] -= 1);
        self.faults(row)
    }

    fn is_faulty(&self, row: usize) -> bool {
        // She counts herself once on each of her diagonals.
        self.faults(row) > 2
    }

    /// Gives the faults before and after.
    fn swap(&mut self, a: usize, b: usize) -> (u32, u32) {
        let before = self.lift(a) + self.lift(b);
        self.columns.swap(a, b);
        (before, self.put(a) + self.put(b))
    }

    fn swap_unless_worse(&mut self, a: usize, b: usize) -> bool {
        let (before, after) = self.swap(a, b);
        if after > before {
            self.swap(a, b);
        }
        after <= before
    }
}
