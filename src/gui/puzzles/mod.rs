//! The Puzzles tab: a board with its own Undo, a clock, hints that teach, and the records.

mod daily;
mod dialogs;
mod hint;
mod panel;
mod records;
mod state;
mod status;
#[cfg(test)]
mod tests;
mod text;

pub use daily::Streaks;
pub use dialogs::{calendar, new_puzzle};
#[cfg(test)]
pub use hint::RevealedHint;
pub use panel::{cover, puzzles_footer, puzzles_panel};
pub use records::{Attempt, PlayedPuzzle, PuzzleHistories, Records};
pub use state::{PuzzleAction, Puzzles};
pub use status::PuzzleStatus;
pub use text::level_selector;
