//! `Scene`: what a board shows, whichever tab it is for.

use std::borrow::Cow;

use nqueens::Square;
use nqueens::board::Labels;
use nqueens::solver::{Obstacle, Problem};

use crate::gui::game::Game;
use crate::picture::{HeatMap, Highlight, Palette, Picture, QueenStyle};

pub struct Scene<'a> {
    pub game: Cow<'a, Game>,
    /// The queens that the player had placed, if `game` shows a solution from the solver.
    pub players_queens: Option<&'a [Square]>,
    pub labels: Labels,
    /// Whether the game's own queens are the solver's, as they are in Learn.
    pub is_search: bool,
    /// The queens that the search started with, if `is_search` is set.
    pub fixed: &'a [Square],
    pub is_editable: bool,
    /// Whether a hint or the reason for a dead end is drawn on the board.
    pub is_hinting: bool,
    pub shows_conflicts: bool,
    pub shows_attacked: bool,
    pub shows_letters: bool,
    pub is_celebrated: bool,
    pub heat: Option<&'a HeatMap>,
    pub highlights: Vec<Highlight>,
    /// The queens that Check suggests removing, sorted.
    pub queens_to_remove: &'a [Square],
}

impl<'a> Scene<'a> {
    /// A read-only scene of `game`, with conflicts as its only overlay.
    pub fn plain(game: Cow<'a, Game>) -> Self {
        Self {
            labels: Labels::for_size(game.size()),
            game,
            players_queens: None,
            is_search: false,
            fixed: &[],
            is_editable: false,
            is_hinting: false,
            shows_conflicts: true,
            shows_attacked: false,
            shows_letters: false,
            is_celebrated: false,
            heat: None,
            highlights: Vec::new(),
            queens_to_remove: &[],
        }
    }

    /// Highlights the squares and units that the message about `problem` names.
    pub fn highlight_problem(&mut self, problem: &Problem) {
        if let Problem::DeadEnd(Obstacle::Reason(reason)) = problem {
            self.is_hinting = true;
            // A reason of several steps is about the free squares, so the board shows which are not.
            self.shows_attacked |= reason.steps() > 0;
        }
        self.highlights.extend(Highlight::from_problem(problem));
    }

    pub fn picture(&self, palette: &'static Palette) -> Picture<'_> {
        let plain = Picture::plain(self.game.position(), self.game.attacks());
        // A solved board hides the marks and overlays that helped to solve it.
        let is_finished = self.is_celebrated || self.players_queens.is_some();
        Picture {
            regions: self.game.region_map(),
            players_queens: self.players_queens,
            givens: if self.is_search { self.fixed } else { self.game.givens() },
            default_style: if self.is_search { QueenStyle::Solver } else { QueenStyle::Player },
            marks: if is_finished { plain.marks } else { self.game.marks() },
            is_hinting: self.is_hinting,
            shows_conflicts: self.shows_conflicts,
            shows_attacked: self.shows_attacked && !is_finished,
            shows_letters: self.shows_letters,
            heat: if is_finished { None } else { self.heat },
            highlights: &self.highlights,
            queens_to_remove: self.queens_to_remove,
            celebration: if self.is_celebrated { 1.0 } else { 0.0 },
            labels: self.labels,
            palette,
            ..plain
        }
    }
}
