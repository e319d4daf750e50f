//! Finds the number of a solution.

use std::collections::BTreeMap;

use super::listing::solutions;
use crate::board::{Position, Size, Solution, Square, Symmetry};
use crate::solver::{Limit, count_within};

/// The solutions that share all but this many rows are listed together.
const ROWS_LISTED: usize = 12;

/// The size, the number of rows and their packed columns.
type Prefix = (u32, usize, u64);

/// Gives solutions their numbers. It remembers what it has counted, so that numbering many costs little more than
/// listing them.
#[derive(Debug, Default)]
pub struct Numbering {
    /// The number of solutions that start with a prefix, and the number that come before it.
    counts: BTreeMap<Prefix, u128>,
    before: BTreeMap<Prefix, u128>,
    /// The solutions that start with a prefix of the greatest length.
    lists: BTreeMap<Prefix, Vec<u64>>,
}

fn packed(columns: &[u32]) -> u64 {
    columns.iter().fold(0, |packed, &column| packed << 4 | u64::from(column))
}

fn prefix(size: Size, columns: &[u32]) -> Prefix {
    (size.get(), columns.len(), packed(columns))
}

impl Numbering {
    /// The largest size that is numbered. Up to it, a column takes four bits and a number well under a second.
    pub const MAX_SIZE: u32 = 16;

    /// The place of `solution` among all solutions of its size, from 1. `None` above size 16, or after a stop.
    pub fn number(&mut self, solution: &Solution, limit: &Limit) -> Option<u128> {
        let (size, columns) = (solution.size(), solution.columns());
        if size.get() > Self::MAX_SIZE {
            return None;
        }
        // The mirror reverses the order, so the right half of the tree never has to be searched.
        if 2 * columns[0] >= size.get() {
            return Some(
                self.count(size, &[], limit)? + 1 - self.number(&solution.transformed(Symmetry::Mirror), limit)?,
            );
        }
        let top = &columns[..columns.len().saturating_sub(ROWS_LISTED)];
        let key = prefix(size, top);
        if !self.before.contains_key(&key) {
            let mut before = 0;
            for (row, &own) in top.iter().enumerate() {
                for column in 0..own {
                    before += self.count(size, &[&top[..row], &[column]].concat(), limit)?;
                }
            }
            self.count(size, top, limit)?;
            self.before.insert(key, before);
        }
        let within = self.lists.get(&key)?.binary_search(&packed(columns)).ok()?;
        Some(self.before.get(&key)? + within as u128 + 1)
    }

    /// Counts the solutions whose first rows are `top`, and lists them if few rows are left.
    fn count(&mut self, size: Size, top: &[u32], limit: &Limit) -> Option<u128> {
        let key = prefix(size, top);
        if let Some(&count) = self.counts.get(&key) {
            return Some(count);
        }
        let queens: Vec<Square> = top.iter().zip(0..).map(|(&column, row)| Square::new(row, column)).collect();
        let position = Position::from_valid(size, queens, Vec::new());
        let count = if size.as_usize() - top.len() > ROWS_LISTED {
            count_within(&position, u64::MAX, limit)?
        } else {
            let list = solutions(&position, limit).ok()?.map(|solution| Some(packed(solution.ok()?.columns())));
            self.lists.entry(key).or_insert(list.collect::<Option<_>>()?).len() as u128
        };
        self.counts.insert(key, count);
        Some(count)
    }
}
