//! The algorithms that courses teach, one step at a time.
//!
//! Each algorithm is a file that implements `Search`, or the smaller `LocalSearch`, and has a variant in [`Algorithm`].
//! All of them work by rows. A [`Run`] drives one, transposes the board to work by columns, and records the tree or the
//! costs. A run is deterministic and cheap to copy, so stepping back is a replay from an earlier copy.

mod algorithm;
mod annealing;
mod backtracking;
mod compare;
mod forward_checking;
mod genetic;
mod hill_climbing;
mod local;
mod log;
mod min_conflicts;
mod run;
mod search;

pub use algorithm::Algorithm;
pub use compare::{Cost, Measurement, Trial, measure};
pub use local::{Knob, Tuning};
pub use log::{Difference, LogCheck, LogError};
pub use run::{CostSeries, Node, Run, Setup, SetupError, Tree};
pub use search::{Counters, Detail, Event, Member, Parameter, Population};
