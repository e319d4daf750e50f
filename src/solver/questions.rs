//! Judging, solving, counting and listing a [`Board`]. This is the only place where its rules choose the search.

use std::fmt;
use std::ops::ControlFlow;

use super::deductive::{self, Guesses, Order, WORK_OF_A_GUESS};
use super::{By, CountError, Direction, Limit, Listing, Meter, Random, Stopped, count_within, solve};
use crate::board::{Board, Position, Rules};
use crate::deduce::Constraints;

/// So many guesses take well under a second on the largest region board.
const SHORT_SEARCH: u64 = 10_000 * WORK_OF_A_GUESS;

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
    Board::from(position.clone()).verdict(limit)
}

impl Board {
    /// Judges a board of any size.
    pub fn verdict(&self, limit: &Limit) -> Verdict {
        if self.is_solved() {
            return Verdict::Solved;
        }
        if self.has_conflict() {
            return Verdict::Conflict;
        }
        match self.solve(0, limit) {
            Ok(Some(_)) => Verdict::Completable,
            Ok(None) => Verdict::DeadEnd,
            Err(Stopped) => Verdict::Undecided,
        }
    }

    /// One completion, or `None` if it is proved that there is none. Another seed tends to give another one.
    pub fn solve(&self, seed: u64, limit: &Limit) -> Result<Option<Self>, Stopped> {
        self.complete(seed, &mut Meter::new(limit))
    }

    pub(super) fn complete(&self, seed: u64, meter: &mut Meter) -> Result<Option<Self>, Stopped> {
        match self.rules() {
            Rules::Chess => {
                let solution = solve::complete(self.position(), seed, meter)?;
                Ok(solution.map(|solution| self.with_queens(solution.queens())))
            }
            Rules::Regions(_) => deductive::complete(self, seed, meter),
        }
    }

    /// The first two completions of a board up to size 32, if it has that many. A long search is given up.
    pub fn two_completions(&self, limit: &Limit) -> Result<Vec<Self>, Stopped> {
        let constraints = Constraints::of(self);
        let mut guesses = Guesses::new(self, &constraints, Order::Any(Random::new(0)));
        let first_two = |meter: &mut Meter| std::iter::from_fn(|| guesses.next(meter).transpose()).take(2).collect();
        Meter::new(limit).capped(SHORT_SEARCH, first_two)?.ok_or(Stopped)
    }

    /// The number of completions, on this thread and in no more than `budget` of work. `progress` may hear what share
    /// is done.
    pub fn count_within(&self, budget: u64, limit: &Limit, progress: impl FnMut(f64)) -> Option<u128> {
        match self.rules() {
            Rules::Chess => count_within(self.position(), budget, limit),
            Rules::Regions(_) => {
                Meter::new(limit).capped(budget, |meter| deductive::count(self, meter, progress)).ok()?
            }
        }
    }

    /// Shows `visit` the completions that `request` asks for, until it breaks off. If the list ends before the first
    /// of them, gives its length. `progress` hears what share of those to be skipped has been passed.
    pub fn list(
        &self,
        request: ListRequest,
        limit: &Limit,
        mut progress: impl FnMut(f64),
        mut visit: impl FnMut(Self) -> ControlFlow<()>,
    ) -> Result<Option<u128>, CountError> {
        let ListRequest { by, skipped, is_one_per_family } = request;
        if let Rules::Regions(_) = self.rules() {
            let constraints = Constraints::of(self);
            let mut guesses = Guesses::new(self, &constraints, Order::By(by));
            let mut meter = Meter::new(limit);
            let mut length = 0;
            while let Some(completion) = guesses.next(&mut meter)? {
                length += 1;
                if length <= skipped {
                    progress(length as f64 / skipped as f64);
                } else if visit(completion).is_break() {
                    break;
                }
            }
            return Ok((skipped > 0 && length <= skipped).then_some(length));
        }
        let listing = Listing::new(self.position(), by)?.one_per_family(is_one_per_family);
        let start = match (skipped > 0).then(|| listing.nth(skipped, limit, progress)).transpose()?.transpose() {
            Ok(start) => start,
            Err(length) => return Ok(Some(length)),
        };
        for solution in listing.walk(start.as_ref(), Direction::Forward, limit) {
            if visit(solution?.over(self.position()).into()).is_break() {
                break;
            }
        }
        Ok(None)
    }
}

/// Which completions to list.
#[derive(Clone, Copy, Debug, Default)]
pub struct ListRequest {
    /// They come as plain backtracking meets them.
    pub by: By,
    /// So many are left out at the start.
    pub skipped: u128,
    /// Whether only the first member of each family is kept, which suits the empty chess board alone.
    pub is_one_per_family: bool,
}
