use std::fmt;

use super::complete::Remainder;
use super::{Limit, Meter, Outcome, solve};
use crate::board::{Labels, Line, Position, Size};

/// What the solver says of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// N queens and no conflict.
    Solved,
    /// Not finished, and it has a completion.
    Completable,
    /// No conflict, and it is proved that there is no completion.
    DeadEnd,
    /// Two queens share a line.
    Conflict,
    /// The limit was reached before a completion or a proof was found.
    Undecided,
}

impl Verdict {
    /// The verdict on `position`, given what came of solving it.
    #[doc(hidden)]
    pub fn of(position: &Position, outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Found(_) if position.queens().len() == position.size().as_usize() => Self::Solved,
            Outcome::Found(_) => Self::Completable,
            Outcome::Impossible if position.has_conflict() => Self::Conflict,
            Outcome::Impossible => Self::DeadEnd,
            Outcome::Undecided => Self::Undecided,
        }
    }
}

/// Writes `solved`, `completable`, `dead-end`, `conflict` or `undecided`.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Solved => "solved",
            Self::Completable => "completable",
            Self::DeadEnd => "dead-end",
            Self::Conflict => "conflict",
            Self::Undecided => "undecided",
        })
    }
}

/// Judges a position of any size.
///
/// ```
/// use nqueens::{Limit, Position, Size, Square, Verdict};
///
/// // Q . . .    No solution of size 4
/// // . . . .    has a queen in a corner.
/// // . . . .
/// // . . . .
/// let position = Position::new(Size::new(4)?, [Square::new(0, 0)], [])?;
/// assert_eq!(nqueens::verdict(&position, &Limit::none()), Verdict::DeadEnd);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verdict(position: &Position, limit: &Limit) -> Verdict {
    if position.is_solved() { Verdict::Solved } else { Verdict::of(position, &solve(position, 0, limit)) }
}

/// A reason for a dead end that fits in a few words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Even the empty board has no solution.
    Size(Size),
    /// The board without its queens has no completion.
    BlockedSquares,
    /// This row or column has no queen and no free square.
    Starved(Line, u32),
}

impl Obstacle {
    /// A row or column of `position` that can take no queen.
    pub fn starved_line(position: &Position, limit: &Limit) -> Option<Self> {
        let (line, index) = Remainder::of(position)?.starved_line(&mut Meter::new(limit)).ok()??;
        Some(Self::Starved(line, index))
    }

    /// What is to blame if `position` is known to have no completion even without its queens.
    pub fn without_queens(position: &Position, limit: &Limit) -> Self {
        let size = position.size();
        // Only a tiny board can be too small, and a large one is not worth solving to learn that.
        let is_too_small = size < Size::CHESS && solve(&Position::empty(size), 0, limit) == Outcome::Impossible;
        if is_too_small || position.blocked().is_empty() { Self::Size(size) } else { Self::BlockedSquares }
    }

    /// The reason as a clause: `row 5 has no free square left`.
    pub fn describe(self, labels: Labels) -> String {
        match self {
            Self::Size(size) => format!("the {} board has no solution", size.by_itself()),
            Self::BlockedSquares => "the blocked squares alone leave no solution".to_owned(),
            Self::Starved(line, index) => format!("{} has no free square left", labels.line(line, index)),
        }
    }
}
