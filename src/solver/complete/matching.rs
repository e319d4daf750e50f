//! Whether every open row can have a column of its own, diagonals aside. If not, the position is a dead end, and
//! one that backtracking would take factorial time to see: twenty rows that share nineteen columns, say.

use super::cover::Cover;
use crate::solver::{Meter, Stopped};

/// Matches the rows one by one, each along a shortest augmenting path. Gives up on the first that has none.
pub(super) fn rows_have_columns(cover: &Cover, meter: &mut Meter) -> Result<bool, Stopped> {
    let needs = cover.counts.len();
    let mut partner: Vec<Option<usize>> = vec![None; needs];
    // For each column, the last row whose search reached it, and the row from which it did.
    let mut reached = vec![(usize::MAX, 0); needs];
    'rows: for start in (0..needs / 2).filter(|&row| cover.is_open(row)) {
        let mut queue = std::collections::VecDeque::from([start]);
        while let Some(row) = queue.pop_front() {
            meter.spend(10 * cover.counts[row] as usize)?;
            for column in cover.free_on(row).map(|square| cover.needs_of(square)[1]) {
                if reached[column].0 == start {
                    continue;
                }
                reached[column] = (start, row);
                if let Some(owner) = partner[column] {
                    queue.push_back(owner);
                    continue;
                }
                let mut next = Some(column);
                while let Some(column) = next {
                    let row = reached[column].1;
                    partner[column] = Some(row);
                    next = partner[row].replace(column);
                }
                continue 'rows;
            }
        }
        return Ok(false);
    }
    Ok(true)
}
