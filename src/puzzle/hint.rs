//! What to tell a player who asks for help.

use super::grade;
use super::recipe::Level;
use super::search::{Completions, Order, tightest};
use super::solvability::Puzzle;
use crate::board::{Position, Square, Unit};
use crate::deduce::{Candidates, Constraints, Deduction, Rules};
use crate::solver::{Limit, Problem, Stopped};

/// A mistake, or else the next step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// There is nothing left to do.
    Solved,
    /// The clues alone have no solution.
    Impossible(Problem),
    /// No solution has this queen together with those that were placed before her.
    WrongQueen(Square),
    /// The queens are right, but this mark is in the way.
    WrongMark(Square),
    /// The next step of reasoning.
    Deduction(Deduction),
    /// No rule applies, but a queen here keeps the board solvable. The unit is the one with the fewest free squares.
    Guess(Unit, Square),
}

impl Puzzle {
    /// For a player who has placed `queens`, oldest first, and ruled out `marks`. All are different free squares of
    /// the board.
    pub fn hint(&self, queens: &[Square], marks: &[Square], limit: &Limit) -> Result<Hint, Stopped> {
        let constraints = self.clues().constraints();
        let complete = |queens: &[Square], marks: &[Square]| {
            Completions::new(&constraints, &self.played(queens, marks), Order::Any(0), limit).next().transpose()
        };
        if let Some(solution) = complete(queens, marks)? {
            return Ok(self.next_step(&constraints, &self.played(queens, marks), &solution));
        }
        for placed in 0..=queens.len() {
            if complete(&queens[..placed], &[])?.is_none() {
                return Ok(queens[..placed]
                    .last()
                    .map_or_else(|| Hint::Impossible(self.clues().problem(1)), |&queen| Hint::WrongQueen(queen)));
            }
        }
        // The queens can be completed, and all the marks together are too much.
        let mut marked = 1;
        while complete(queens, &marks[..marked])?.is_some() {
            marked += 1;
        }
        Ok(Hint::WrongMark(marks[marked - 1]))
    }

    fn played(&self, queens: &[Square], marks: &[Square]) -> Position {
        let clues = self.clues().position();
        Position::from_valid(clues.size(), [clues.queens(), queens].concat(), [clues.blocked(), marks].concat())
    }

    fn next_step(&self, constraints: &Constraints, position: &Position, solution: &Position) -> Hint {
        let candidates = Candidates::of(constraints, position).expect("a position with a completion has no clash");
        // The rules that its kind is graded by come first, as those are what the player has learnt.
        let learnt = grade::rules(self.clues().kind(), Level::Hard);
        if let Some(deduction) = candidates.next_deduction(learnt).or_else(|| candidates.next_deduction(Rules::ALL)) {
            return Hint::Deduction(deduction);
        }
        let guess = |unit| Some(Hint::Guess(unit, candidates.free_in(unit).iter().find(|&at| solution.has_queen(at))?));
        tightest(&candidates).and_then(guess).unwrap_or(Hint::Solved)
    }
}
