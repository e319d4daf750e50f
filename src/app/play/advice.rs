//! What a hint says. Its sentence, its highlights and its move all come from this one value.

use nqueens::Square;
use nqueens::board::Unit;
use nqueens::solver::Obstacle;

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
    /// The position is a dead end, and this is the newest of so many queens that have to go.
    Lift {
        queen: Square,
        of: usize,
    },
    /// Lifting queens does not help.
    Hopeless(Obstacle),
    /// The position is a dead end, and the time ran out before a repair was found.
    NoRepairFound,
}

impl Advice {
    pub fn advised_move(&self) -> Option<AdvisedMove> {
        match *self {
            Self::Place(_, square) => Some(AdvisedMove::Place(square)),
            Self::Lift { queen, .. } => Some(AdvisedMove::Lift(queen)),
            _ => None,
        }
    }

    pub fn highlights(&self) -> Vec<Highlight> {
        match *self {
            Self::LookAt(unit) => vec![Highlight::Unit(unit)],
            Self::Place(unit, square) => vec![Highlight::Unit(unit), Highlight::Target(square)],
            Self::Lift { queen, .. } => vec![Highlight::Lift(queen)],
            _ => Vec::new(),
        }
    }
}
