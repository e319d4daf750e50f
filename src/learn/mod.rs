//! The algorithms that courses teach, one step at a time.
//!
//! Each is a file that implements `Search`, or for a local search the smaller `Improver`, and has a line in
//! [`Algorithm`]. They all go by rows. A [`Run`] drives one, turns the board if it goes by columns, and keeps the tree
//! or the costs. A run is deterministic and cheap to copy, so going back is replaying from an earlier copy.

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
pub use run::{Node, Run, Series, Setup, SetupError, Tree};
pub use search::{Counters, Detail, Event, Member, Parameter, Population};
