//! Hints for the puzzles: the player's mistake if there is one, and otherwise the next step of reasoning.

use super::{Limit, Obstacle, Problem, Repair, Stopped};
use crate::board::{Board, Rules, Size, Square, Unit};
use crate::deduce::{Candidates, Constraints, DeadEndReason, Deduction, Techniques};

const MAX_SHORT_REASON_STEPS: usize = 4;

/// A mistake, or else the next step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// There is nothing left to do.
    Solved,
    /// The board has no completion, and removing queens is not known to help.
    Impossible(Problem),
    /// The board has no completion unless queens are removed.
    WrongQueen {
        /// Why the board has no completion.
        problem: Problem,
        /// The oldest queen of the smallest set that has to be removed.
        queen: Square,
        /// The number of queens in that set.
        wrong_count: usize,
    },
    /// The queens can be completed, but this mark rules out every completion. Holds a short reason if there is one.
    WrongMark(Square, Option<DeadEndReason>),
    /// The next step of reasoning.
    Deduction(Deduction),
    /// No rule applies, but a queen on this square keeps the board solvable. The unit has the fewest free squares.
    Guess(Unit, Square),
}

impl Board {
    /// The hint for a player who has placed the queens `moves`, oldest first, and has ruled out the squares `marks`.
    pub fn hint(&self, moves: &[Square], marks: &[Square], limit: &Limit) -> Result<Hint, Stopped> {
        let marked = self.with_blocked(marks);
        if let Some(solved) = marked.solve(0, limit)? {
            return Ok(marked.next_step(&solved));
        }
        if marks.is_empty() || self.solve(0, limit)?.is_none() {
            return Ok(self.explain_mistake(moves, marks, limit));
        }
        // The marks together leave no completion. Bisection finds the first mark that makes it so.
        let (mut harmless, mut too_many) = (0, marks.len());
        while harmless + 1 < too_many {
            let middle = harmless.midpoint(too_many);
            match self.with_blocked(&marks[..middle]).solve(0, limit)? {
                Some(_) => harmless = middle,
                None => too_many = middle,
            }
        }
        let wrong = marks[harmless];
        // The reason may use the marks that are right, as the player sees them.
        let solved = self.with_blocked(&marks[..harmless]).solve(0, limit)?;
        let is_right = |mark: &Square| solved.as_ref().is_some_and(|solved| !solved.position().has_queen(*mark));
        let trusted: Vec<Square> = marks.iter().copied().filter(is_right).chain([wrong]).collect();
        Ok(Hint::WrongMark(wrong, self.with_blocked(&trusted).short_reason(limit)))
    }

    fn short_reason(&self, limit: &Limit) -> Option<DeadEndReason> {
        match self.problem(1, limit) {
            Problem::DeadEnd(Obstacle::Reason(reason)) if reason.steps() <= MAX_SHORT_REASON_STEPS => Some(reason),
            _ => None,
        }
    }

    /// A short reason that also uses the marks, provided that they fit a solution once `wrong_queens` are removed.
    fn reason_with_marks(&self, marks: &[Square], wrong_queens: &[Square], limit: &Limit) -> Option<DeadEndReason> {
        let marked = self.with_blocked(marks);
        let mut repaired = marked.position().clone();
        for &queen in wrong_queens {
            repaired.clear(queen);
        }
        let reason = marked.short_reason(limit)?;
        let is_solvable = matches!(self.with_position(repaired)?.solve(0, limit), Ok(Some(_)));
        is_solvable.then_some(reason)
    }

    fn explain_mistake(&self, moves: &[Square], marks: &[Square], limit: &Limit) -> Hint {
        let mut problem = self.problem(1, limit);
        if let Repair::Remove { queens, .. } = self.repair(moves, &limit.with_timeout(Repair::TIMEOUT))
            && let Some(&queen) = moves.iter().find(|queen| queens.binary_search(queen).is_ok())
        {
            if !marks.is_empty()
                && let Problem::DeadEnd(obstacle) = &mut problem
                && let Some(reason) = self.reason_with_marks(marks, &queens, limit)
            {
                *obstacle = Obstacle::Reason(reason);
            }
            return Hint::WrongQueen { problem, queen, wrong_count: queens.len() };
        }
        Hint::Impossible(problem)
    }

    fn next_step(&self, solved: &Self) -> Hint {
        let mut missing = solved.queens().iter().copied().filter(|&queen| !self.position().has_queen(queen));
        let Some(topmost) = missing.clone().next() else { return Hint::Solved };
        // The deduction engine takes no larger board.
        if self.size() > Size::MAX_COUNTED {
            return Hint::Guess(Unit::Row(topmost.row), topmost);
        }
        let constraints = Constraints::from_board(self);
        let candidates =
            Candidates::from_position(&constraints, self.position()).expect("a board with a completion has no clash");
        let preferred = match self.rules() {
            Rules::Chess => Techniques::SUPPOSING,
            Rules::Regions(_) => Techniques::CONFINING,
        };
        if let Some(deduction) =
            candidates.next_deduction(preferred).or_else(|| candidates.next_deduction(Techniques::ALL))
        {
            return Hint::Deduction(candidates.widen_what_if(deduction));
        }
        let unit = candidates.tightest_unit().expect("a queen is missing");
        let queen = missing.find(|&queen| candidates.free_in(unit).contains(queen));
        Hint::Guess(unit, queen.expect("a completion has a queen in each unit"))
    }
}
