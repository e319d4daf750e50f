//! What Play shows: its board, the one thing that its panel says, and the job that it is busy with.

use std::borrow::Cow;

use nqueens::board::Clash;
use nqueens::screenshot::Doubt;
use nqueens::solver::{Obstacle, SuggestionReason};
use nqueens::{Size, Square};

use super::check::{Check, Finding, PlayQuestion, Rank};
use super::collection::is_collected;
use super::heat::{Heat, HeatState};
use super::solutions::SolutionBrowser;
use super::state::{MIN_PLAYABLE_SIZE, Play, SourcePicture};
use crate::gui::board::Scene;
use crate::gui::game::Advice;
use crate::gui::settings::Settings;
use crate::gui::task::{Activity, Progress};
use crate::picture::Highlight;

/// What the panel says. The cases are in their order of precedence.
#[derive(Clone, Copy)]
pub enum PlayStatus<'a> {
    Solutions(&'a SolutionBrowser),
    /// The position was read from a picture, which leaves this doubt about these squares.
    InDoubt(Doubt, &'a [Square]),
    Solved(Win),
    Answer(PlayQuestion, &'a Finding),
    Conflict(Clash),
    Playing,
}

/// What is known of a solved board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub rank: Option<Rank>,
    /// `None` at a size that is not collected.
    pub credit: Option<Credit>,
}

/// Whether a solved board counts for the player's collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    New,
    /// The solution is new, and was the last one missing at its size.
    Completing,
    /// The solution, or a rotation or reflection of it, was collected before.
    Known,
    /// The solution does not count, because the board came from Solve or was pasted.
    Adopted,
    /// The solution does not count, because Hint or Check made the last move.
    Advised,
}

impl Play {
    pub fn status(&self, settings: &Settings) -> PlayStatus<'_> {
        let game = self.game();
        if let Some(solutions) = self.solutions() {
            PlayStatus::Solutions(solutions)
        } else if let Some(SourcePicture { doubt: Some(doubt), doubtful, .. }) = self.picture() {
            PlayStatus::InDoubt(*doubt, doubtful)
        } else if game.is_solved() {
            PlayStatus::Solved(self.win())
        } else if let Some(check) = self.visible_check() {
            PlayStatus::Answer(check.question(), check.finding())
        } else if settings.shows_conflicts
            && let Some(conflict) = game.newest_conflict()
        {
            PlayStatus::Conflict(conflict)
        } else {
            PlayStatus::Playing
        }
    }

    /// The number of distinct solutions that there are to collect at the board's size.
    pub fn collection_target(&self) -> Option<usize> {
        self.collection_target.as_ref()?.value().copied()
    }

    /// Whether the collection still lacks a solution of the board's size.
    pub fn has_more_to_collect(&self) -> bool {
        self.collection_target().is_some_and(|target| self.collection().with_size(self.game().size()).count() < target)
    }

    /// The size to offer after a win, or in place of a size that has no solution.
    pub fn next_size(&self) -> Option<Size> {
        let next = Size::new((self.game().size().get() + 1).max(MIN_PLAYABLE_SIZE)).ok()?;
        (next <= Size::MAX_DRAWN).then_some(next)
    }

    fn win(&self) -> Win {
        let game = self.game();
        let rank = match self.visible_check().map(Check::finding) {
            Some(Finding::Solved(rank)) => *rank,
            _ => None,
        };
        let is_complete = self.collection_target().is_some() && !self.has_more_to_collect();
        let credit = if self.analysis.is_new_find {
            if is_complete { Credit::Completing } else { Credit::New }
        } else if self.collection().find(game).is_some() {
            Credit::Known
        } else if game.is_adopted() {
            Credit::Adopted
        } else {
            Credit::Advised
        };
        Win { rank, credit: is_collected(game.size()).then_some(credit) }
    }

    pub fn scene(&self, settings: &Settings) -> Scene<'_> {
        let game = self.visible_game();
        let mut scene = Scene { is_editable: true, ..Scene::plain(Cow::Borrowed(game)) };
        if let Some(solutions) = self.solutions().filter(|solutions| solutions.shown().is_some()) {
            scene.players_queens = Some(solutions.compared_queens());
            return scene;
        }
        let status = self.status(settings);
        if let PlayStatus::InDoubt(_, squares) = status {
            scene.highlights.extend(squares.iter().flat_map(|&square| Highlight::doubtful(square)));
            return scene;
        }
        if game.is_solved() {
            scene.is_celebrated = !game.is_adopted();
            return scene;
        }
        scene.shows_conflicts = settings.shows_conflicts;
        scene.shows_attacked = settings.shows_attacked;
        scene.heat = self.heat().map(Heat::map);
        scene.queens_to_remove = self.visible_check().map_or(&[], Check::queens_to_remove);
        // The board shows what the panel's sentence names.
        match status {
            PlayStatus::Answer(_, Finding::Wrong(problem, _)) => scene.highlight_problem(problem),
            PlayStatus::Answer(_, Finding::NoSolution(obstacle)) => {
                scene.is_hinting = true;
                if let Obstacle::Reason(reason) = obstacle {
                    scene.highlights = Highlight::from_reason(reason);
                }
            }
            PlayStatus::Answer(_, Finding::Suggested(suggestion)) => {
                scene.is_hinting = true;
                if let SuggestionReason::OnlyFreeSquare(unit) = suggestion.reason {
                    scene.highlights.push(Highlight::Unit(unit));
                }
                scene.highlights.push(Highlight::Target(suggestion.square));
            }
            PlayStatus::Conflict(conflict) => scene.highlights.push(Highlight::Clash(conflict)),
            _ => {}
        }
        scene
    }

    pub fn activity(&self) -> Option<(Activity, Progress)> {
        if let Some(activity) = self.solutions().and_then(SolutionBrowser::activity) {
            return Some(activity);
        }
        if let Some(check) = self.session.advice.as_ref().filter(|check| check.is_running()) {
            let activity = if check.question() == PlayQuestion::Hint { Activity::Hinting } else { Activity::Checking };
            return Some((activity, Progress::default()));
        }
        let HeatState::Counting(progress) = self.heat()?.state() else { return None };
        Some((Activity::CountingSquares, progress))
    }
}
