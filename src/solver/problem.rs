//! Explains why a position has no completion.

use super::complete::{Remainder, find_crowding};
use super::{Limit, Meter, WORK_PER_SECOND};
use crate::board::{Board, Clash, Position, Rules, Size, Square};
use crate::deduce::{Candidates, Chain, Constraints, DeadEndReason};

/// Up to this many open rows, an indirect crowding is not given as a reason: placing a few more queens would show the
/// dead end more simply.
const MAX_ROWS_WITH_DIRECT_CROWDS: usize = 12;

/// What is wrong with a position that is known to have no completion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// Queens attack each other.
    Conflicts {
        /// The first few pairs that attack each other. There is at least one.
        first: Vec<Clash>,
        /// How many more pairs of queens attack each other.
        more: u64,
    },
    /// No queen attacks another.
    DeadEnd(Obstacle),
}

/// What is to blame for a dead end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Even the empty board has no solution.
    Size(Size),
    /// The board without its queens has no completion.
    BlockedSquares,
    /// The regions alone leave no solution.
    Regions,
    /// An argument that a person can follow.
    Reason(DeadEndReason),
    /// Only a search shows that no solution keeps the queens. Holds the number of queens.
    Queens(usize),
}

impl Board {
    /// Explains a board that has no completion. Lists at most `max_conflicts` conflicts, but one even if that is 0.
    pub fn problem(&self, max_conflicts: usize, limit: &Limit) -> Problem {
        let first: Vec<Clash> = self.clashes().take(max_conflicts.max(1)).collect();
        if !first.is_empty() {
            let more = self.attacking_pairs() - first.len() as u64;
            return Problem::Conflicts { first, more };
        }
        let reason = match self.rules() {
            Rules::Chess if self.position().is_empty() => None,
            Rules::Chess => chess_reason(self.position(), limit),
            Rules::Regions(_) => {
                Candidates::from_position(&Constraints::from_board(self), self.position()).and_then(|candidates| {
                    candidates.find_reason().or_else(|| candidates.find_crowding().map(DeadEndReason::Crowding))
                })
            }
        };
        Problem::DeadEnd(match reason {
            Some(reason) => Obstacle::Reason(reason),
            None if self.queens().is_empty() => self.obstacle_without_queens(limit),
            None => Obstacle::Queens(self.queens().len()),
        })
    }

    /// Explains why a chessboard is unsolvable even without its queens, with a reason if blocked squares are to blame.
    pub fn explain_unsolvable(&self, limit: &Limit) -> Obstacle {
        let obstacle = self.obstacle_without_queens(limit);
        if obstacle != Obstacle::BlockedSquares {
            return obstacle;
        }
        chess_reason(&self.position().without_queens(), limit).map_or(obstacle, Obstacle::Reason)
    }

    /// What is to blame if the board is known to have no completion even without its queens.
    pub(super) fn obstacle_without_queens(&self, limit: &Limit) -> Obstacle {
        let (may_have_no_solution, obstacle) = match self.rules() {
            // A large board is not worth solving to learn that it is not too small.
            Rules::Chess => (self.size() < Size::CHESS, Obstacle::Size(self.size())),
            Rules::Regions(_) => (true, Obstacle::Regions),
        };
        let has_no_solution = || self.cleared().two_completions(limit).is_ok_and(|found| found.is_empty());
        if self.position().blocked().is_empty() || may_have_no_solution && has_no_solution() {
            obstacle
        } else {
            Obstacle::BlockedSquares
        }
    }
}

/// The shortest reason that can be found, for a position of any size without conflicts.
fn chess_reason(position: &Position, limit: &Limit) -> Option<DeadEndReason> {
    let remainder = Remainder::new(position)?;
    let mut meter = Meter::new(limit);
    if let Some((line, index)) = remainder.line_without_free_square(&mut meter).ok()? {
        let wiped_out = line.unit(index);
        return Some(DeadEndReason::Chain(Chain { forced: Vec::new(), wiped_out, attacks: Vec::new() }));
    }
    let deduced = deduce_reason(&remainder);
    if deduced.as_ref().is_some_and(|reason| reason.steps() < 2) {
        return deduced;
    }
    if let Ok(Some(Some(crowding))) = meter.capped(WORK_PER_SECOND, |meter| find_crowding(&remainder, meter))
        && (!crowding.is_indirect || remainder.rows.len() > MAX_ROWS_WITH_DIRECT_CROWDS)
    {
        return std::iter::once(DeadEndReason::Crowding(crowding)).chain(deduced).min_by_key(DeadEndReason::steps);
    }
    deduced
}

/// Looks for a reason with the puzzles' rules of deduction, on the open rows and columns alone.
fn deduce_reason(remainder: &Remainder) -> Option<DeadEndReason> {
    let (rows, columns) = (&remainder.rows, &remainder.columns);
    let size = Size::new(rows.len().try_into().ok()?).ok().filter(|&size| size <= Size::MAX_COUNTED)?;
    let constraints = Constraints::from_crossings(rows, columns);
    let mut candidates = Candidates::new(&constraints);
    let is_taken =
        |square: &Square| !remainder.is_free(Square::new(rows[square.row as usize], columns[square.column as usize]));
    candidates.rule_out(size.squares().filter(is_taken).collect());
    Some(candidates.find_reason()?.renumbered(rows, columns))
}
