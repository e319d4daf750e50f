//! What Play and Puzzles share: a game on the board, the edits to it, and its history.

mod edit;
mod history;
mod state;

pub use edit::{AdvisedMove, BoardAction, Edit, Refusal, Tool};
pub use history::{History, Step};
pub use state::{Game, Notes, Round};
