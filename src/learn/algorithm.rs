//! The list of algorithms, with the limits and settings of each.

use super::annealing::Annealing;
use super::backtracking::Backtracking;
use super::forward_checking::{ForwardChecking, RowOrder};
use super::genetic::Genetic;
use super::hill_climbing::{HillClimbing, MAX_SIDEWAYS_MOVES};
use super::local::{Knob, Restarting, Tuning};
use super::min_conflicts::{self, MinConflicts};
use super::search::{Parameter, Search};
use crate::board::{Position, Size};

/// An algorithm that can be watched. `docs/solver.md` defines each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the variants have their textbook names")]
pub enum Algorithm {
    #[default]
    Backtracking,
    ForwardChecking,
    Mrv,
    HillClimbing,
    Sideways,
    MinConflicts,
    Annealing,
    Genetic,
}

impl Algorithm {
    /// Every algorithm, the systematic ones first.
    pub const ALL: [Self; 8] = [
        Self::Backtracking,
        Self::ForwardChecking,
        Self::Mrv,
        Self::HillClimbing,
        Self::Sideways,
        Self::MinConflicts,
        Self::Annealing,
        Self::Genetic,
    ];

    /// The algorithm's name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracking => "backtracking",
            Self::ForwardChecking => "forward-checking",
            Self::Mrv => "mrv",
            Self::HillClimbing => "hill-climbing",
            Self::Sideways => "sideways",
            Self::MinConflicts => "min-conflicts",
            Self::Annealing => "annealing",
            Self::Genetic => "genetic",
        }
    }

    /// Whether the algorithm walks a tree and misses no solution, rather than improving a full board.
    pub fn is_systematic(self) -> bool {
        matches!(self, Self::Backtracking | Self::ForwardChecking | Self::Mrv)
    }

    /// The largest size that the algorithm accepts.
    pub fn max_size(self) -> Size {
        match self {
            _ if self.is_systematic() => Size::MAX_COUNTED,
            Self::MinConflicts => Size::MAX_DRAWN,
            _ => Size::clamped(100),
        }
    }

    /// The settings of the algorithm that a user can change.
    pub fn knobs(self) -> &'static [Knob] {
        match self {
            Self::Annealing => &[Knob::Cooling],
            Self::Genetic => &[Knob::Population, Knob::Mutation],
            _ => &[],
        }
    }

    /// The parameters that the algorithm runs with, if it has any.
    pub fn parameter(self, size: Size, tuning: Tuning) -> Option<Parameter> {
        match self {
            Self::Sideways => Some(Parameter::SidewaysMoves(MAX_SIDEWAYS_MOVES)),
            Self::MinConflicts => Some(Parameter::MaxMoves(min_conflicts::MAX_MOVES)),
            Self::Annealing => Some(Annealing::parameter(size, tuning)),
            Self::Genetic => Some(Genetic::parameter(tuning)),
            _ => None,
        }
    }

    /// Starts the search, by rows. `start` must be a position that `Setup::check` accepts for the algorithm.
    pub(super) fn search(self, start: &Position, seed: u64, tuning: Tuning) -> Box<dyn Search> {
        match self {
            Self::Backtracking => Box::new(Backtracking::new(start)),
            Self::ForwardChecking => Box::new(ForwardChecking::new(start, RowOrder::FromTheTop)),
            Self::Mrv => Box::new(ForwardChecking::new(start, RowOrder::FewestSquaresFirst)),
            Self::HillClimbing => Box::new(Restarting::<HillClimbing<0>>::new(start, seed, tuning)),
            Self::Sideways => Box::new(Restarting::<HillClimbing<MAX_SIDEWAYS_MOVES>>::new(start, seed, tuning)),
            Self::MinConflicts => Box::new(Restarting::<MinConflicts>::new(start, seed, tuning)),
            Self::Annealing => Box::new(Restarting::<Annealing>::new(start, seed, tuning)),
            Self::Genetic => Box::new(Restarting::<Genetic>::new(start, seed, tuning)),
        }
    }
}
