//! What Puzzles shows: its board, and the one thing that its panel says first.

use std::borrow::Cow;
use std::time::Duration;

use nqueens::board::Clash;
use nqueens::puzzle::{Level, Puzzle, PuzzleSpec};

use super::daily::daily_recipe;
use super::hint::{PuzzleHint, RevealedHint};
use super::records::{Played, Praise};
use super::state::Puzzles;
use crate::gui::board::Scene;
use crate::gui::game::Game;
use crate::gui::settings::{LevelName, Settings};
use crate::gui::task::{Activity, Progress};
use crate::picture::Highlight;

/// What there is to say of the puzzle. The cases are in their order of precedence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleStatus<'a> {
    NoPuzzle,
    Solved(Praise, Duration),
    Help(RevealedHint<'a>),
    Conflict(Clash),
    /// The round has ended, and the board has been changed since.
    Over,
    Rules(&'a Puzzle),
}

impl Puzzles {
    /// The days in a row whose puzzles were solved.
    pub fn streak(&self) -> u32 {
        self.records().streaks.days_on(self.today())
    }

    /// The puzzles that were begun, the latest first.
    pub fn past(&self) -> impl Iterator<Item = &Played> {
        self.records().played.iter().rev().map(AsRef::as_ref).filter(|played| played.was_begun())
    }

    /// Those of them that no day of the calendar leads to.
    pub fn undated(&self) -> impl Iterator<Item = &Played> {
        self.past().filter(|played| {
            let of_its_day = played.day.filter(|&day| day <= self.today()).and_then(|day| self.records().of_day(day));
            of_its_day.is_none_or(|other| other.code != played.code)
        })
    }

    /// What makes another puzzle like this one.
    pub fn recipe(&self) -> PuzzleSpec {
        let alike = self.game().puzzle().map(|puzzle| {
            PuzzleSpec::nearest(puzzle.kind(), puzzle.clues().size(), puzzle.level().unwrap_or(Level::Hard))
        });
        alike.unwrap_or_else(|| daily_recipe(self.today()))
    }

    /// What the dialog for a new puzzle opens with: a puzzle like this one, at the level that was chosen last.
    pub fn suggested_recipe(&self, settings: &Settings) -> PuzzleSpec {
        let alike = self.recipe();
        let level = settings.puzzle_level.map_or(alike.level(), |LevelName(level)| level);
        PuzzleSpec::nearest(alike.kind(), alike.size(), level)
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
        if let Some(bookmark) = self.bookmark().filter(|_| !scene.is_hinting) {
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
            PuzzleStatus::Help(revealed)
        } else if let Some(clash) = game.freshest_conflict().filter(|_| settings.shows_conflicts) {
            PuzzleStatus::Conflict(clash)
        } else if self.records().attempt(round).is_solved {
            PuzzleStatus::Over
        } else {
            PuzzleStatus::Rules(&round.puzzle)
        }
    }

    pub fn activity(&self) -> Option<(Activity, Progress)> {
        if self.request.is_some() {
            Some((Activity::MakingPuzzle, Progress::default()))
        } else {
            self.session.is_advising().then(|| (Activity::Hinting, Progress::default()))
        }
    }
}
