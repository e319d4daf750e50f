//! The Learn tab: one algorithm on a board of its own, and a comparison of them all.

mod comparison;
mod copies;
mod folding;
mod log;
mod player;
mod program;
mod quiz;
mod speed;
mod state;
mod view;

pub use comparison::Comparison;
pub use program::{CodeLanguage, Program};
pub use quiz::Verdict;
pub use speed::Speed;
pub use state::{Learn, LearnAction, Pane, Part};
