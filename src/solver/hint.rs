//! What to tell a player who asks for help.

use super::{Limit, Obstacle, Problem, Repair, Stopped};
use crate::board::{Board, Rules, Size, Square, Unit};
use crate::deduce::{Candidates, Constraints, Deduction, Reason, Techniques};

const MOST_STEPS_IN_A_SHORT_REASON: usize = 4;

/// A mistake, or else the next step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// There is nothing left to do.
    Solved,
    /// The board has no completion, and no lifting is known to help.
    Impossible(Problem),
    /// The board has no completion.
    WrongQueen {
        /// Why not.
        problem: Problem,
        /// The oldest of the fewest queens that have to go.
        queen: Square,
        /// How many those are.
        of: usize,
    },
    /// The queens can be completed, but this mark is in the way, for a short reason if there is one.
    WrongMark(Square, Option<Reason>),
    /// The next step of reasoning.
    Deduction(Deduction),
    /// No rule applies, but a queen here keeps the board solvable. The unit is the one with the fewest free squares.
    Guess(Unit, Square),
}

impl Board {
    /// For a player who has placed `moves` of its queens, oldest first, and has ruled out `marks`.
    pub fn hint(&self, moves: &[Square], marks: &[Square], limit: &Limit) -> Result<Hint, Stopped> {
        let marked = self.with_blocked(marks);
        if let Some(solved) = marked.solve(0, limit)? {
            return Ok(marked.next_step(&solved));
        }
        if marks.is_empty() || self.solve(0, limit)?.is_none() {
            return Ok(self.mistake(moves, marks, limit));
        }
        // All the marks together are too much, so bisection finds the first that is.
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

    fn short_reason(&self, limit: &Limit) -> Option<Reason> {
        match self.problem(1, limit) {
            Problem::DeadEnd(Obstacle::Reason(reason)) if reason.steps() <= MOST_STEPS_IN_A_SHORT_REASON => {
                Some(reason)
            }
            _ => None,
        }
    }

    /// A reason that also uses the marks, provided that they fit a solution once `wrong_queens` have gone.
    fn reason_with_marks(&self, marks: &[Square], wrong_queens: &[Square], limit: &Limit) -> Option<Reason> {
        let marked = self.with_blocked(marks);
        let mut repaired = marked.position().clone();
        for &queen in wrong_queens {
            repaired.clear(queen);
        }
        let reason = marked.short_reason(limit)?;
        self.with(repaired)?.solve(0, limit).ok()?.map(|_| reason)
    }

    fn mistake(&self, moves: &[Square], marks: &[Square], limit: &Limit) -> Hint {
        let mut problem = self.problem(1, limit);
        if let Repair::Lift { queens, .. } = self.repair(moves, &limit.with_timeout(Repair::PATIENCE))
            && let Some(&queen) = moves.iter().find(|queen| queens.binary_search(queen).is_ok())
        {
            if !marks.is_empty()
                && let Problem::DeadEnd(obstacle) = &mut problem
                && let Some(reason) = self.reason_with_marks(marks, &queens, limit)
            {
                *obstacle = Obstacle::Reason(reason);
            }
            return Hint::WrongQueen { problem, queen, of: queens.len() };
        }
        Hint::Impossible(problem)
    }

    fn next_step(&self, solved: &Self) -> Hint {
        let mut missing = solved.queens().iter().copied().filter(|&queen| !self.position().has_queen(queen));
        let Some(topmost) = missing.clone().next() else { return Hint::Solved };
        if self.size() > Size::MAX_COUNTED {
            return Hint::Guess(Unit::Row(topmost.row), topmost);
        }
        let constraints = Constraints::of(self);
        let candidates = Candidates::of(&constraints, self.position()).expect("a board with a completion has no clash");
        let usual = match self.rules() {
            Rules::Chess => Techniques::SUPPOSING,
            Rules::Regions(_) => Techniques::CONFINING,
        };
        if let Some(deduction) = candidates.next_deduction(usual).or_else(|| candidates.next_deduction(Techniques::ALL))
        {
            return Hint::Deduction(candidates.widened(deduction));
        }
        let unit = candidates.tightest().expect("a queen is missing");
        let queen = missing.find(|&queen| candidates.free_in(unit).contains(queen));
        Hint::Guess(unit, queen.expect("a completion has a queen in each unit"))
    }
}
