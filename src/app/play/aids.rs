//! The solver's standing help, and what it has found of the present position.

use std::sync::Arc;

use super::check::Check;
use super::collection::Credit;
use super::heat::Heat;
use crate::app::game::Game;
use crate::app::job::Workers;

/// Help that goes on from move to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    pub checks_every_move: bool,
    pub shows_completions: bool,
}

/// All that belongs to one position. It is replaced whole when the position changes.
#[derive(Default)]
pub struct Analysis {
    pub check: Option<Check>,
    pub heat: Option<Heat>,
    pub credit: Option<Credit>,
    pub is_stuck: bool,
}

impl Analysis {
    /// Starts what `aids` ask for and is not under way, and ends the overlay if it is off.
    pub fn follow(&mut self, aids: Aids, game: &Arc<Game>, workers: &Workers) {
        // Checking a solved board tells which solution it is.
        if (aids.checks_every_move || game.is_solved()) && self.check.is_none() {
            self.check = Some(Check::start(Arc::clone(game), workers));
        }
        if !aids.shows_completions {
            self.heat = None;
        } else if self.heat.is_none() {
            self.heat = Some(Heat::start(Arc::clone(game), workers));
        }
    }

    pub fn poll(&mut self) {
        if let Some(check) = &mut self.check {
            check.poll();
        }
        if let Some(heat) = &mut self.heat {
            heat.poll();
        }
    }

    pub fn stop(&mut self) {
        if let Some(check) = &mut self.check {
            check.stop();
        }
        if let Some(heat) = &mut self.heat {
            heat.stop();
        }
    }
}
