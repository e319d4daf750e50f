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

    /// This queen is not part of the puzzle's solution.
    WrongQueen(Square),
    SomeMarkIsWrong,
    WrongMark(Square),
    HasOneSquare(Unit),
    OnlySquare(Unit, Square),
    RuleOut(Refutation),
}

/// Why a square can take no queen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    pub square: Square,
    /// The queens that a queen there would force, in order.
    pub forced: Vec<Square>,
    /// The unit that they leave with no free square.
    pub starved: Unit,
    /// Each of its free squares, after the supposed queen that takes it away.
    pub attacks: Vec<(Square, Square)>,
}

impl Advice {
    pub fn advised_move(&self) -> Option<AdvisedMove> {
        match *self {
            Self::Place(_, square) | Self::OnlySquare(_, square) => Some(AdvisedMove::Place(square)),
            Self::Lift { queen, .. } | Self::WrongQueen(queen) => Some(AdvisedMove::Lift(queen)),
            Self::WrongMark(square) => Some(AdvisedMove::Unmark(square)),
            Self::RuleOut(Refutation { square, .. }) => Some(AdvisedMove::Mark(square)),
            _ => None,
        }
    }

    pub fn highlights(&self) -> Vec<Highlight> {
        match *self {
            Self::LookAt(unit) | Self::HasOneSquare(unit) => vec![Highlight::Unit(unit)],
            Self::Place(unit, square) | Self::OnlySquare(unit, square) => {
                vec![Highlight::Unit(unit), Highlight::Target(square)]
            }
            Self::Lift { queen, .. } | Self::WrongQueen(queen) => vec![Highlight::Lift(queen)],
            Self::WrongMark(square) => vec![Highlight::Target(square)],
            Self::RuleOut(ref refutation) => refutation.highlights(),
            _ => Vec::new(),
        }
    }
}

impl Refutation {
    fn highlights(&self) -> Vec<Highlight> {
        let mut highlights =
            vec![Highlight::Unit(self.starved), Highlight::Target(self.square), Highlight::Supposed(self.square)];
        highlights.extend(self.forced.iter().zip(1..).map(|(&queen, order)| Highlight::Forced {
            queen,
            order,
            unit: self.starved,
        }));
        highlights.extend(self.attacks.iter().map(|&(queen, square)| Highlight::Attack { queen, square }));
        highlights
    }
}
