//! The Puzzles tab: a board and an Undo of its own, a clock, hints that teach, and the records.

mod daily;
mod records;
mod request;
mod shelf;
mod state;
mod view;

pub use daily::Streaks;
pub use records::{Attempt, Played, Praise, Records};
pub use shelf::Shelf;
pub use state::{PuzzleAction, PuzzleChoices, Puzzles};
pub use view::Standing;
