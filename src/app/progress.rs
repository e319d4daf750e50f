//! What a long job is doing, and how far it has come.

use std::time::Instant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Reading,
    Writing,
    Exporting {
        written: u128,
    },
    /// Solve is searching, for the solution with this number if one other than the first was asked for.
    Solving {
        number: Option<u128>,
    },
    Counting,
    Replaying,
    Comparing,
    Hinting,
    Checking,
    CountingSquares,
    MakingPuzzle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// From 0 to 1, if that can be told.
    pub done: Option<f64>,
    pub seconds_left: Option<f64>,
}

impl Progress {
    /// For a job that has gone at an even pace since `started`.
    pub fn since(started: Instant, done: f64) -> Self {
        Self { done: Some(done), seconds_left: nqueens::solver::seconds_left(started.elapsed(), done, 1.0 - done) }
    }
}
