//! What Learn's board shows. The highlights come from the run's last event, as does the description of the step.

use std::borrow::Cow;

use nqueens::board::{Labels, Unit};
use nqueens::learn::{Algorithm, Detail, Difference, Event};
use nqueens::solver::Axis;
use nqueens::{Position, Square};

use super::exercises::{GuessOutcome, QuizAnswer};
use super::state::Learn;
use crate::gui::board::Scene;
use crate::gui::game::Game;
use crate::picture::Highlight;

impl Learn {
    pub fn scene(&self) -> Scene<'_> {
        let event = self.run().event();
        let mut scene = self.scene_with_queens(self.run().queens());
        scene.is_celebrated = event.is_solution();
        match self.run().detail() {
            Detail::Rejected(squares) => scene.highlights.extend(squares.into_iter().map(Highlight::RuledOut)),
            Detail::Remaining(_) => scene.shows_attacked = true,
            Detail::Costs(costs) => {
                let min_cost = costs.iter().map(|&(_, cost)| cost).min();
                // At a local minimum no move is marked, as none is taken.
                let is_taken = |cost| match self.algorithm() {
                    Algorithm::HillClimbing => Some(cost) < self.run().cost(),
                    Algorithm::Sideways => Some(cost) <= self.run().cost() && !event.is_setback(),
                    _ => true,
                };
                let is_best = |cost| Some(cost) == min_cost && is_taken(cost);
                let number = |(square, value)| Highlight::Number { square, value, is_best: is_best(value) };
                scene.highlights.extend(costs.into_iter().map(number));
                // Conflict lines would cross a board full of numbers, so they are drawn only on a pick or a setback.
                scene.shows_conflicts = matches!(event, Event::Pick(_)) || event.is_setback();
            }
            _ => {}
        }
        scene.highlights.extend(match event {
            Event::Place(square) => Some(Highlight::Placed(square)),
            Event::Reject(conflict) => Some(Highlight::Refused(conflict)),
            Event::WipeOut(unit) => Some(Highlight::WipedOut(unit)),
            Event::Backtrack(square) => Some(Highlight::TakenBack(square)),
            Event::Pick(queen) => Some(Highlight::Unit(self.unit_of(queen))),
            Event::Move { from, to, .. } | Event::Mutate(Some([from, to])) => Some(Highlight::Moved { from, to }),
            Event::WorseMove { from, to, is_taken: true, .. } => Some(Highlight::Moved { from, to }),
            Event::WorseMove { from, to, .. } => Some(Highlight::Declined { from, to }),
            _ => None,
        });
        scene.is_editable = self.quiz().is_some();
        // The search reports a solution one step after placing the last queen, and the quiz skips that step.
        scene.is_celebrated |= scene.is_editable && scene.game.is_solved();
        match self.last_answer() {
            Some(QuizAnswer { outcome: GuessOutcome::Attacked(conflict), .. }) => {
                scene.highlights.push(Highlight::Refused(conflict));
            }
            Some(QuizAnswer { outcome: GuessOutcome::Right, .. }) | None => {}
            Some(QuizAnswer { guess, .. }) => scene.highlights.extend(guess.map(Highlight::Named)),
        }
        if let Some(log) = self.log_at_this_step() {
            scene.labels = log.base.into();
            scene.highlights.extend(match log.difference {
                Some(Difference::Attacked(conflict)) if event != Event::Reject(conflict) => {
                    Some(Highlight::Refused(conflict))
                }
                Some(Difference::Skipped(square) | Difference::Repeated(square)) => Some(Highlight::Named(square)),
                Some(Difference::LeftEmpty(unit)) => Some(Highlight::WipedOut(unit)),
                Some(Difference::Stopped | Difference::OffBoard) => log.expected.map(Highlight::Target),
                _ => None,
            });
        }
        scene
    }

    /// The student's last answer, while the step that it led to is on the board.
    pub fn last_answer(&self) -> Option<QuizAnswer> {
        self.quiz()?.last.filter(|answer| answer.step == self.run().steps())
    }

    /// The board as it was at the end of a path in the tree.
    pub fn scene_at(&self, mut path: Vec<Square>) -> Scene<'_> {
        path.extend(self.setup().start.queens());
        self.scene_with_queens(path)
    }

    /// The row of a queen, or its column if the search goes by columns.
    pub fn unit_of(&self, queen: Square) -> Unit {
        if self.setup().axis == Axis::Row { Unit::Row(queen.row) } else { Unit::Column(queen.column) }
    }

    fn scene_with_queens(&self, queens: Vec<Square>) -> Scene<'_> {
        let start = &self.setup().start;
        let position =
            Position::new(start.size(), queens, start.blocked().to_vec()).expect("a run keeps to free squares");
        Scene {
            labels: Labels::FromZero,
            is_search: true,
            fixed: if self.algorithm().is_systematic() { start.queens() } else { &[] },
            ..Scene::plain(Cow::Owned(Game::from_board(position)))
        }
    }
}
