//! What Learn's board shows. The sentence and the highlights both come from the run's last event.

use std::borrow::Cow;

use nqueens::board::{Labels, Unit};
use nqueens::learn::{Algorithm, Detail, Difference, Event};
use nqueens::solver::Axis;
use nqueens::{Position, Square};

use super::exercises::{Answered, Verdict};
use super::state::Learn;
use crate::gui::board::Scene;
use crate::gui::game::Game;
use crate::gui::task::{Activity, Progress};
use crate::picture::{Highlight, TreeLayout};

impl Learn {
    pub fn scene(&self) -> Scene<'_> {
        let event = self.run().event();
        let mut scene = self.scene_of(self.run().queens());
        scene.is_celebrated = event.is_solution();
        match self.run().detail() {
            Detail::Rejected(squares) => scene.highlights.extend(squares.into_iter().map(Highlight::RuledOut)),
            Detail::Remaining(_) => scene.shows_attacked = true,
            Detail::Costs(costs) => {
                let least = costs.iter().map(|&(_, cost)| cost).min();
                // At a local minimum no move is marked, as none is taken.
                let is_taken = |cost| match self.algorithm() {
                    Algorithm::HillClimbing => Some(cost) < self.run().cost(),
                    Algorithm::Sideways => Some(cost) <= self.run().cost() && !event.is_setback(),
                    _ => true,
                };
                let is_best = |cost| Some(cost) == least && is_taken(cost);
                let number = |(square, value)| Highlight::Number { square, value, is_best: is_best(value) };
                scene.highlights.extend(costs.into_iter().map(number));
                // Lines between the queens would cross a board full of numbers, so they wait until it is stuck.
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
        // Its last queen is placed a step before the search reports a solution, and a student does not see that step.
        scene.is_celebrated |= scene.is_editable && scene.game.is_solved();
        match self.answered() {
            Some(Answered { verdict: Verdict::Attacked(conflict), .. }) => {
                scene.highlights.push(Highlight::Refused(conflict));
            }
            Some(Answered { verdict: Verdict::Right, .. }) | None => {}
            Some(Answered { guess, .. }) => scene.highlights.extend(guess.map(Highlight::Named)),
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
    pub fn answered(&self) -> Option<Answered> {
        self.quiz()?.last.filter(|answered| answered.step == self.run().steps())
    }

    pub fn tree(&self) -> TreeLayout {
        let folding = self.folding();
        TreeLayout::new(folding.nodes(self.run().tree()), folding.shows_rejected, self.run(), self.setup())
    }

    /// The board as it was at the end of a path in the tree.
    pub fn scene_at(&self, mut path: Vec<Square>) -> Scene<'_> {
        path.extend(self.setup().start.queens());
        self.scene_of(path)
    }

    /// The row of a queen, or her column if the search goes by columns.
    pub fn unit_of(&self, queen: Square) -> Unit {
        if self.setup().by == Axis::Row { Unit::Row(queen.row) } else { Unit::Column(queen.column) }
    }

    pub fn activity(&self) -> Option<(Activity, Progress)> {
        let is_seeking = self.sought().is_some() || self.is_checking_log() || self.folding().opening.is_running();
        let seeking = is_seeking.then(|| (Activity::Replaying, Progress::default()));
        seeking.or_else(|| Some((Activity::Comparing, self.comparison()?.progress()?)))
    }

    fn scene_of(&self, queens: Vec<Square>) -> Scene<'_> {
        let start = &self.setup().start;
        let position =
            Position::new(start.size(), queens, start.blocked().to_vec()).expect("a run keeps to free squares");
        Scene {
            labels: Labels::FromZero,
            is_search: true,
            fixed: if self.algorithm().is_systematic() { start.queens() } else { &[] },
            ..Scene::plain(Cow::Owned(Game::of(position)))
        }
    }
}
