//! Suggests a square for the next queen: always one that leads to a solution, with a reason that a player can follow.

use super::complete::Remainder;
use super::{Limit, Meter, Stopped, WORK_PER_SECOND, count_within};
use crate::board::{Board, Line, Position, Square, Unit};

/// The work allowed for each step that only improves a suggestion, so that a hint never feels slow.
const REFINEMENT_BUDGET: u64 = WORK_PER_SECOND / 50;

/// A square on which a queen leaves the position completable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// Where the queen goes.
    pub square: Square,
    /// What is known about that square.
    pub reason: SuggestionReason,
}

/// Why a suggested square is a good one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SuggestionReason {
    /// The square is the only free one in this row or column.
    OnlyFreeSquare(Unit),
    /// The position's completions have been counted.
    Counted {
        /// The completions that have a queen on the square.
        through: u128,
        /// All completions.
        total: u128,
    },
    /// One completion with a queen on the square has been found.
    Completable,
}

/// Suggests the next queen, avoiding the player's `marks` where it can. Returns `None` if `position` is solved or has
/// no completion.
pub fn suggest(position: &Position, marks: &[Square], limit: &Limit) -> Result<Option<Suggestion>, Stopped> {
    let (Some(solved), Some(remainder)) = (complete_avoiding_marks(position, marks, limit)?, Remainder::new(position))
    else {
        return Ok(None);
    };
    let missing: Vec<Square> = solved.queens().iter().copied().filter(|&queen| !position.has_queen(queen)).collect();
    let any = missing.first().map(|&square| Suggestion { square, reason: SuggestionReason::Completable });
    Ok(find_only_free_square(&remainder, &missing).or_else(|| find_most_used(position, &missing, limit)).or(any))
}

/// Finds a completion that avoids `marks` if that is quick, and otherwise any completion.
fn complete_avoiding_marks(position: &Position, marks: &[Square], limit: &Limit) -> Result<Option<Board>, Stopped> {
    let board = Board::from(position.clone());
    if !marks.is_empty() {
        let marked = board.with_blocked(marks);
        if let Some(Some(solved)) = Meter::new(limit).capped(REFINEMENT_BUDGET, |meter| marked.complete(0, meter))? {
            return Ok(Some(solved));
        }
    }
    board.solve(0, limit)
}

fn find_only_free_square(remainder: &Remainder, candidates: &[Square]) -> Option<Suggestion> {
    for &square in candidates {
        for (line, index) in [(Line::Row, square.row), (Line::Column, square.column)] {
            if remainder.free_on(line, index).nth(1).is_none() {
                return Some(Suggestion { square, reason: SuggestionReason::OnlyFreeSquare(line.unit(index)) });
            }
        }
    }
    None
}

/// The first of the candidates that the most completions use, if those are quick to count.
fn find_most_used(position: &Position, candidates: &[Square], limit: &Limit) -> Option<Suggestion> {
    let total = count_within(position, REFINEMENT_BUDGET, limit)?;
    let mut most = 0;
    let mut best = None;
    for &square in candidates {
        let through = count_within(&position.with_queen(square), REFINEMENT_BUDGET, limit)?;
        if through > most {
            most = through;
            best = Some(Suggestion { square, reason: SuggestionReason::Counted { through, total } });
        }
    }
    best
}
