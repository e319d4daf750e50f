//! Local search: fills big, open boards in about linear time, but can never prove a dead end.
//!
//! Each open row gets its own open column, so the only *faults* are shared diagonals and blocked squares. A greedy
//! start gets nearly all rows right, and swaps that add no faults fix the rest.

use super::remainder::Remainder;
use crate::board::{Line, Square};
use crate::solver::{Meter, Random, Stopped};

/// How many columns the greedy start tries for a row before it accepts a fault.
const GREEDY_TRIES: usize = 128;
const DIAGONALS: [Line; 2] = [Line::Diagonal, Line::AntiDiagonal];

/// Makes one attempt. Returns the column of each open row, or `None` once the swaps stop making progress.
pub(crate) fn local_search(
    remainder: &Remainder,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Vec<u32>>, Stopped> {
    let mut permutation = Permutation {
        remainder,
        columns: remainder.columns.clone(),
        queens_on: DIAGONALS.map(|_| vec![0; 2 * remainder.position.size().as_usize()]),
    };
    let mut faulty = permutation.start_greedily(random, meter)?;
    let rows = remainder.rows.len();
    let mut tries_left = 20_000 + 400 * faulty.len() + 10 * rows;
    while let Some(&row) = faulty.last() {
        if !permutation.is_faulty(row) {
            faulty.pop();
            continue;
        }
        if tries_left == 0 {
            return Ok(None);
        }
        tries_left -= 1;
        meter.spend(30)?;
        let other = random.below(rows);
        if other != row && permutation.swap_unless_worse(row, other) {
            faulty.push(other);
        }
        // Turning to a random row each time keeps one stubborn row from using up all the tries.
        let last = faulty.len() - 1;
        faulty.swap(random.below(last + 1), last);
    }
    Ok(Some(permutation.columns))
}

/// A column for each open row. Rows are given by their index among the open rows.
struct Permutation<'a> {
    remainder: &'a Remainder<'a>,
    columns: Vec<u32>,
    /// The number of this permutation's queens on each diagonal and anti-diagonal.
    queens_on: [Vec<u32>; 2],
}

impl Permutation<'_> {
    /// Places a queen in each row, and returns the rows for which no safe square was found.
    fn start_greedily(&mut self, random: &mut Random, meter: &mut Meter) -> Result<Vec<usize>, Stopped> {
        let rows = self.remainder.rows.len();
        random.shuffle(&mut self.columns);
        // The greedy start uses bits rather than counts, because on a huge board bits still fit the cache.
        let mut taken = self.remainder.taken.clone();
        let mut faulty = Vec::new();
        // The columns are shuffled, so reading them in turn is as good as drawing them, and far kinder to the cache.
        let mut cursor = 0;
        for row in 0..rows {
            let mut tries = 0;
            let is_safe = loop {
                cursor = if cursor + 1 < rows { (cursor + 1).max(row) } else { row };
                tries += 1;
                let square = Square::new(self.remainder.rows[row], self.columns[cursor]);
                let is_safe = !(taken.is_taken(DIAGONALS[0], square) | taken.is_taken(DIAGONALS[1], square))
                    && !self.remainder.position.is_blocked(square);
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
            self.add_queen(row);
        }
        Ok(faulty)
    }

    fn square(&self, row: usize) -> Square {
        Square::new(self.remainder.rows[row], self.columns[row])
    }

    fn diagonals(&self, row: usize) -> [usize; 2] {
        DIAGONALS.map(|line| line.index(self.square(row), self.remainder.position.size()))
    }

    /// The faults of the queen in `row`. Exact only while that queen is removed from `queens_on`.
    fn faults(&self, row: usize) -> u32 {
        let [diagonal, anti_diagonal] = self.diagonals(row);
        self.queens_on[0][diagonal]
            + self.queens_on[1][anti_diagonal]
            + u32::from(!self.remainder.is_free(self.square(row)))
    }

    /// Adds the queen of `row` to `queens_on`, and returns the number of faults that this adds.
    fn add_queen(&mut self, row: usize) -> u32 {
        let faults = self.faults(row);
        self.diagonals(row).into_iter().zip(&mut self.queens_on).for_each(|(line, queens)| queens[line] += 1);
        faults
    }

    /// Removes the queen of `row` from `queens_on`, and returns the number of faults that this ends.
    fn remove_queen(&mut self, row: usize) -> u32 {
        self.diagonals(row).into_iter().zip(&mut self.queens_on).for_each(|(line, queens)| queens[line] -= 1);
        self.faults(row)
    }

    fn is_faulty(&self, row: usize) -> bool {
        // The queen counts itself once on each of its diagonals.
        self.faults(row) > 2
    }

    /// Swaps the columns of two rows, and returns their faults before and after.
    fn swap(&mut self, a: usize, b: usize) -> (u32, u32) {
        let before = self.remove_queen(a) + self.remove_queen(b);
        self.columns.swap(a, b);
        (before, self.add_queen(a) + self.add_queen(b))
    }

    fn swap_unless_worse(&mut self, a: usize, b: usize) -> bool {
        let (before, after) = self.swap(a, b);
        if after > before {
            self.swap(a, b);
        }
        after <= before
    }
}
