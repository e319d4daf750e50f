//! Judging, solving, counting and listing a [`Board`]. This is the only place where its rules choose the search.

use std::fmt;
use std::ops::ControlFlow;

use super::deductive::{self, DeductiveSearch, Order, WORK_PER_GUESS};
use super::{Axis, CountError, Direction, Limit, Listing, Meter, Random, Stopped, count_within, solve};
use crate::board::{Board, Position, Rules};
use crate::deduce::Constraints;

/// The budget for finding two completions, which takes well under a second on the largest region board.
const TWO_COMPLETIONS_BUDGET: u64 = 10_000 * WORK_PER_GUESS;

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

    /// The first two completions of a board up to size 32, or as many as it has. Gives up if the search is long.
    pub fn two_completions(&self, limit: &Limit) -> Result<Vec<Self>, Stopped> {
        let constraints = Constraints::from_board(self);
        let mut search = DeductiveSearch::new(self, &constraints, Order::Any(Random::new(0)));
        let first_two = |meter: &mut Meter| std::iter::from_fn(|| search.next(meter).transpose()).take(2).collect();
        Meter::new(limit).capped(TWO_COMPLETIONS_BUDGET, first_two)?.ok_or(Stopped)
    }

    /// Counts the completions on this thread, or returns `None` if that takes more than `budget` of work. On a region
    /// board, `progress` is called with the fraction that is done.
    pub fn count_within(&self, budget: u64, limit: &Limit, progress: impl FnMut(f64)) -> Option<u128> {
        match self.rules() {
            Rules::Chess => count_within(self.position(), budget, limit),
            Rules::Regions(_) => {
                Meter::new(limit).capped(budget, |meter| deductive::count(self, meter, progress)).ok()?
            }
        }
    }

    /// Calls `visit` with each completion that `request` asks for, until `visit` breaks. Returns the length of the list
    /// if it ends before the first of those. `progress` is called with the fraction of the skipping that is done.
    pub fn list(
        &self,
        request: ListRequest,
        limit: &Limit,
        mut progress: impl FnMut(f64),
        mut visit: impl FnMut(Self) -> ControlFlow<()>,
    ) -> Result<Option<u128>, CountError> {
        let skipped = request.skipped;
        if self.has_regions() {
            let constraints = Constraints::from_board(self);
            let mut search = DeductiveSearch::new(self, &constraints, Order::Backtracking(request.axis));
            let mut meter = Meter::new(limit);
            let mut length = 0;
            while let Some(completion) = search.next(&mut meter)? {
                length += 1;
                if length <= skipped {
                    progress(length as f64 / skipped as f64);
                } else if visit(completion).is_break() {
                    break;
                }
            }
            return Ok((skipped > 0 && length <= skipped).then_some(length));
        }
        let listing = Listing::new(self.position(), request.axis)?.one_per_family(request.is_one_per_family);
        let mut start = None;
        if skipped > 0 {
            match listing.nth(skipped, limit, progress)? {
                Ok(solution) => start = Some(solution),
                Err(length) => return Ok(Some(length)),
            }
        }
        for solution in listing.walk(start.as_ref(), Direction::Forward, limit) {
            if visit(solution?.to_position_on(self.position()).into()).is_break() {
                break;
            }
        }
        Ok(None)
    }
}

/// Which completions to list.
#[derive(Clone, Copy, Debug, Default)]
pub struct ListRequest {
    /// The order: that of plain backtracking along this axis.
    pub axis: Axis,
    /// The number of completions to leave out at the start.
    pub skipped: u128,
    /// Whether to keep only the first member of each family. Valid only for the empty chessboard.
    pub is_one_per_family: bool,
}
