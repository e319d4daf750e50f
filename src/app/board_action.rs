//! What a player can do at a board, in Play and in Puzzles alike.

use nqueens::Square;

use super::edit::{Edit, Tool};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardAction {
    Edit(Edit),
    Undo,
    Redo,
    Choose(Tool),
    Check,
    Hint,
    /// Makes the move that the hint points at.
    FollowHint,
}

/// The move that a hint comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AdvisedMove {
    Place(Square),
    Remove(Vec<Square>),
    Mark(Vec<Square>),
    Unmark(Square),
}

impl AdvisedMove {
    pub fn edit(self) -> Edit {
        match self {
            Self::Place(square) => Edit::Toggle(square),
            Self::Remove(queens) => Edit::Lift(queens),
            Self::Mark(squares) => Edit::Mark(squares),
            Self::Unmark(square) => Edit::Unmark(vec![square]),
        }
    }
}
