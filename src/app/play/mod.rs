//! The Play tab: the player's own position, its Undo, and Solve, Check and Hint on that board.

mod aids;
mod check;
mod collection;
mod heat;
mod rank;
mod solutions;
mod state;
mod view;

pub use aids::Aids;
pub use check::{Finding, Question, Ways};
pub use collection::Collection;
pub use heat::{Heat, HeatState};
pub use solutions::{BadNumber, Browse, CountState, PAGE_LENGTH, Scope, Solutions};
pub use state::{Play, PlayAction};
pub use view::{Credit, PlayStatus, Win};
