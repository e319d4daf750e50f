//! What a hint says. Its sentence, its highlights and its move all come from this one value.

use nqueens::Square;
use nqueens::board::Unit;
use nqueens::solver::Problem;

use crate::app::board_action::AdvisedMove;
use crate::picture::Highlight;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    AlreadySolved,
    /// The time ran out before a verdict.
    Undecided,
    /// A good move is in this unit.
    LookAt(Unit),
    /// A queen here keeps the position completable.
    Place(Unit, Square),
    /// The position cannot be completed.
    Stuck(Problem, WayOut),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOut {
    /// This is the newest of so many queens that have to go.
    Lift { queen: Square, of: usize },
    /// Lifting queens does not help.
    None,
    /// The time ran out before a repair was found.
    Unknown,
}

impl Advice {
    pub fn advised_move(&self) -> Option<AdvisedMove> {
        match *self {
            Self::Place(_, square) => Some(AdvisedMove::Place(square)),
            Self::Stuck(_, WayOut::Lift { queen, .. }) => Some(AdvisedMove::Lift(queen)),
            _ => None,
        }
    }

    pub fn highlights(&self) -> Vec<Highlight> {
        match *self {
            Self::LookAt(unit) => vec![Highlight::Unit(unit)],
            Self::Place(unit, square) => vec![Highlight::Unit(unit), Highlight::Target(square)],
            Self::Stuck(_, WayOut::Lift { queen, .. }) => vec![Highlight::Lift(queen)],
            _ => Vec::new(),
        }
    }
}
