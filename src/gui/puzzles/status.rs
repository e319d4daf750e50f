//! What the Puzzles tab shows: its board, its status, and the puzzles that its dialogs offer.

use std::borrow::Cow;
use std::time::Duration;

use nqueens::board::Clash;
use nqueens::puzzle::{Level, Puzzle, PuzzleSpec};

use super::daily::daily_spec;
use super::hint::{PuzzleHint, RevealedHint};
use super::records::{PlayedPuzzle, Praise};
use super::state::Puzzles;
use crate::gui::board::Scene;
use crate::gui::game::Game;
use crate::gui::settings::{LevelName, Settings};
use crate::gui::task::{Activity, Progress};
use crate::picture::Highlight;

/// What the panel says of the puzzle. The cases are in their order of precedence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleStatus<'a> {
    NoPuzzle,
    Solved(Praise, Duration),
    Hint(RevealedHint<'a>),
    Conflict(Clash),
    /// The round has ended, and the board has been changed since.
    ChangedAfterEnd,
    Rules(&'a Puzzle),
}

impl Puzzles {
    /// The days in a row whose puzzles were solved.
    pub fn streak(&self) -> u32 {
        self.records().streaks.current_length(self.today())
    }

    /// The puzzles that were begun, the latest first.
    pub fn past(&self) -> impl Iterator<Item = &PlayedPuzzle> {
        self.records().played.iter().rev().map(AsRef::as_ref).filter(|played| played.was_begun())
    }

    /// The past puzzles that no day of the calendar leads to.
    pub fn undated(&self) -> impl Iterator<Item = &PlayedPuzzle> {
        self.past().filter(|played| {
            let daily = played.day.filter(|&day| day <= self.today()).and_then(|day| self.records().get_by_day(day));
            daily.is_none_or(|other| other.code != played.code)
        })
    }

    /// The kind, size and level for another puzzle like the one on the board.
    pub fn similar_spec(&self) -> PuzzleSpec {
        let Some(puzzle) = self.game().puzzle() else { return daily_spec(self.today()) };
        PuzzleSpec::nearest(puzzle.kind(), puzzle.clues().size(), puzzle.level().unwrap_or(Level::Hard))
    }

    /// What the dialog for a new puzzle opens with: a similar puzzle, at the level that was chosen last.
    pub fn suggested_spec(&self, settings: &Settings) -> PuzzleSpec {
        let similar = self.similar_spec();
        let level = settings.puzzle_level.map_or(similar.level(), |LevelName(level)| level);
        PuzzleSpec::nearest(similar.kind(), similar.size(), level)
    }

    pub fn scene(&self, settings: &Settings) -> Scene<'_> {
        let game = self.game();
        if self.is_covered() {
            return Scene::plain(Cow::Owned(Game::empty(game.size())));
        }
        let mut scene = Scene {
            is_editable: true,
            shows_conflicts: settings.shows_conflicts,
            shows_attacked: settings.shows_ruled_out,
            shows_letters: settings.shows_letters,
            is_celebrated: game.is_solved(),
            ..Scene::plain(Cow::Borrowed(game))
        };
        scene.highlights = self.session.advice.as_ref().map(PuzzleHint::highlights).unwrap_or_default();
        scene.is_hinting = !scene.highlights.is_empty();
        // A deduction is about the free squares, so its hint shows which they are.
        scene.shows_attacked |= scene.is_hinting;
        if let PuzzleStatus::Conflict(clash) = self.status(settings) {
            scene.highlights.push(Highlight::Clash(clash));
        }
        if !scene.is_hinting
            && let Some(bookmark) = self.bookmark()
        {
            let trials = game.moves().iter().filter(|queen| !bookmark.queens.contains(queen));
            scene.highlights.extend(trials.copied().map(Highlight::Trial));
        }
        scene
    }

    pub fn status(&self, settings: &Settings) -> PuzzleStatus<'_> {
        let game = self.game();
        let Some(round) = game.round() else { return PuzzleStatus::NoPuzzle };
        if self.is_covered() {
            return PuzzleStatus::Rules(&round.puzzle);
        }
        if game.is_solved() {
            PuzzleStatus::Solved(self.records().praise(round), self.records().attempt(round).time)
        } else if let Some(revealed) = self.session.advice.as_ref().and_then(PuzzleHint::revealed) {
            PuzzleStatus::Hint(revealed)
        } else if settings.shows_conflicts
            && let Some(clash) = game.newest_conflict()
        {
            PuzzleStatus::Conflict(clash)
        } else if self.records().attempt(round).is_solved {
            PuzzleStatus::ChangedAfterEnd
        } else {
            PuzzleStatus::Rules(&round.puzzle)
        }
    }

    pub fn activity(&self) -> Option<(Activity, Progress)> {
        if self.request.is_some() {
            return Some((Activity::MakingPuzzle, Progress::default()));
        }
        self.session.is_advising().then(|| (Activity::Hinting, Progress::default()))
    }
}
