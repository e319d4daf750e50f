//! What Play shows: its board, the one thing that its panel says first, and the job that it is busy with.

use std::borrow::Cow;

use nqueens::board::Clash;
use nqueens::{Size, Solution};

use super::check::{Check, Finding, Rank};
use super::collection::Credit;
use super::heat::{Heat, HeatState};
use super::state::Play;
use crate::app::help::{Help, Told};
use crate::app::progress::{Activity, Progress};
use crate::app::scene::Scene;
use crate::app::settings::Settings;
use crate::picture::Highlight;

/// What there is to say of the position. The cases are in their order of precedence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coaching<'a> {
    Help(Told<'a>),
    Finding(&'a Finding),
    Conflict(Clash),
    Stuck,
    Solved(Finish),
    RuleAtStart,
    Rule,
}

/// Which solution a solved board is, as far as that is known yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub rank: Option<Rank>,
    pub credit: Option<Credit>,
    /// Both are of this size.
    pub families_found: usize,
    pub families: usize,
}

impl Play {
    /// Every family of the board's size, with whether it has been found. There are none before the first is.
    pub fn album(&self) -> Vec<(&Solution, bool)> {
        let collection = &self.collection;
        let families = self.album.families().iter().filter(|family| family.size() == self.game().size());
        let mut album: Vec<_> = families.map(|family| (family, collection.has(family))).collect();
        if !album.iter().any(|&(_, is_found)| is_found) {
            album.clear();
        }
        album
    }

    /// The size to offer after this one is solved. Sizes 2 and 3 have no solution.
    pub fn next_size(&self) -> Option<Size> {
        Size::new((self.game().size().get() + 1).max(4)).ok().filter(|&size| size <= Size::MAX_DRAWN)
    }

    fn finish(&self) -> Finish {
        let rank = match self.analysis.check.as_ref().map(Check::finding) {
            Some(Finding::Solved(rank)) => *rank,
            _ => None,
        };
        let families_found = self.collection.count(self.game().size());
        let families = self.album.families().len();
        Finish { rank, credit: self.analysis.credit.filter(|_| families > 0), families_found, families }
    }

    pub fn scene(&self, settings: &Settings) -> Scene<'_> {
        let game = self.game();
        let mut scene = Scene {
            is_editable: true,
            shows_conflicts: settings.shows_conflicts,
            shows_attacked: settings.shows_attacked,
            is_celebrated: game.is_solved(),
            heat: self.heat().map(Heat::map),
            lifts: self.queens_to_lift(),
            ..Scene::plain(Cow::Borrowed(game))
        };
        // The board shows what the panel's sentence names.
        match self.coaching(settings) {
            Coaching::Help(_) => scene.show_hint(self.hint.as_ref()),
            Coaching::Finding(Finding::Wrong(problem, _)) => scene.point_at(problem),
            Coaching::Conflict(conflict) => scene.highlights.push(Highlight::Clash(conflict)),
            _ => {}
        }
        scene
    }

    pub fn coaching(&self, settings: &Settings) -> Coaching<'_> {
        let game = self.game();
        if let Some(told) = self.hint.as_ref().and_then(Help::told) {
            Coaching::Help(told)
        } else if game.is_solved() {
            Coaching::Solved(self.finish())
        } else if let Some(check) = &self.analysis.check {
            Coaching::Finding(check.finding())
        } else if let Some(conflict) = game.freshest_conflict().filter(|_| settings.shows_conflicts) {
            Coaching::Conflict(conflict)
        } else if self.is_stuck() {
            Coaching::Stuck
        } else if game.moves().is_empty() {
            Coaching::RuleAtStart
        } else {
            Coaching::Rule
        }
    }

    pub fn activity(&self) -> Option<(Activity, Progress)> {
        if self.hint.as_ref().is_some_and(Help::is_running) {
            Some((Activity::Hinting, Progress::default()))
        } else if self.analysis.check.as_ref().is_some_and(Check::is_running) {
            Some((Activity::Checking, Progress::default()))
        } else if let Some(HeatState::Counting(progress)) = self.heat().map(Heat::state) {
            Some((Activity::CountingSquares, progress))
        } else {
            None
        }
    }
}
