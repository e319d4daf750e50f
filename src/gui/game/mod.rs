//! What Play and Puzzles share: a game on the board, the edits to it, and its history.

mod edit;
mod history;
mod session;
mod state;

pub use edit::{AdvisedMove, BoardAction, Edit, Refusal, Tool};
pub use history::{EditTime, GesturePhase, History, Step};
pub use session::{Advice, GameSession};
pub use state::{Game, Notes, Round};
