//! What can be asked of Learn.

use nqueens::Square;
use nqueens::learn::{Algorithm, Knob};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnAction {
    PlayOrPause,
    Forward,
    Back,
    ToNextSolution,
    /// To the next backtrack, or the next run that fails.
    ToNextSetback,
    ToStep(u64),
    Restart,
    Choose(Algorithm),
    Seed(u64),
    Tune(Knob, u32),
    /// Gives up a start that was taken from Play.
    StartEmpty,
    Show(Pane),
    /// Gives one part the whole window, or none.
    Enlarge(Option<Part>),
    YourTurn(bool),
    /// Where the next queen goes, or `None` if the search backtracks.
    Guess(Option<Square>),
    WholeTree(bool),
    RejectedSquares(bool),
    /// Opens the triangle of the node that was placed at this step.
    Unfold(u64),
    /// Compares again, to the first solution or to every one.
    Compare {
        finds_all: bool,
    },
}

/// What is shown beside the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    /// The tree, or the cost over time.
    #[default]
    Course,
    /// For a window that has no room for it beside the step.
    Code,
    Memory,
    Compare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Board,
    Pane,
}
