//! What to tell a player who asks for help.

use super::{Limit, Problem, Repair, Stopped};
use crate::board::{Board, Rules, Size, Square, Unit};
use crate::deduce::{Candidates, Constraints, Deduction, Techniques};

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
    /// The queens can be completed, but this mark is in the way.
    WrongMark(Square),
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
            return Ok(self.mistake(moves, limit));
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
        Ok(Hint::WrongMark(marks[harmless]))
    }

    fn mistake(&self, moves: &[Square], limit: &Limit) -> Hint {
        let problem = self.problem(1, limit);
        if let Repair::Lift { queens, .. } = self.repair(moves, &limit.with_timeout(Repair::PATIENCE))
            && let Some(&queen) = moves.iter().find(|queen| queens.binary_search(queen).is_ok())
        {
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
