//! Why a position has no completion.

use super::complete::Remainder;
use super::{Limit, Meter, Outcome, solve};
use crate::board::{Clash, Line, LineCounts, Position, Size, Unit};

/// What is wrong with a position that is known to have no completion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// Queens attack each other.
    Conflicts {
        /// The first few. There is at least one.
        first: Vec<Clash>,
        /// How many more pairs of queens attack each other.
        more: u64,
    },
    /// No queen attacks another.
    DeadEnd(Obstacle),
}

/// A reason for a dead end that fits in a few words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Even the empty board has no solution.
    Size(Size),
    /// The board without its queens has no completion.
    BlockedSquares,
    /// The region board without its queens has no completion.
    Regions,
    /// This unit has no queen and no free square.
    Starved(Unit),
    /// Only a search shows that no solution keeps the queens, of which there are so many.
    Queens(usize),
}

impl Problem {
    /// The problem with `position`, naming at most `most_conflicts`.
    pub fn of(position: &Position, most_conflicts: usize, limit: &Limit) -> Self {
        let first: Vec<Clash> = position.conflicts().take(most_conflicts.max(1)).map(Clash::from).collect();
        if first.is_empty() {
            return Self::DeadEnd(Obstacle::of(position, limit));
        }
        let more = LineCounts::of(position).attacking_pairs() - first.len() as u64;
        Self::Conflicts { first, more }
    }
}

impl Obstacle {
    fn of(position: &Position, limit: &Limit) -> Self {
        match position.queens().len() {
            0 => Self::without_queens(position, limit),
            queens => starved_unit(position, limit).map_or(Self::Queens(queens), Self::Starved),
        }
    }

    /// What is to blame if `position` is known to have no completion even without its queens.
    pub(super) fn without_queens(position: &Position, limit: &Limit) -> Self {
        let size = position.size();
        // Only a tiny board can be too small, and a large one is not worth solving to learn that.
        let is_too_small = size < Size::CHESS && solve(&Position::empty(size), 0, limit) == Outcome::Impossible;
        if is_too_small || position.blocked().is_empty() { Self::Size(size) } else { Self::BlockedSquares }
    }
}

fn starved_unit(position: &Position, limit: &Limit) -> Option<Unit> {
    let (line, index) = Remainder::of(position)?.starved_line(&mut Meter::new(limit)).ok()??;
    Some(if line == Line::Row { Unit::Row(index) } else { Unit::Column(index) })
}
