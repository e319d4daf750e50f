//! The Learn tab: one algorithm on a board of its own, and a comparison of them all.

mod action;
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
mod watched;

pub use action::{LearnAction, Pane, Part};
pub use comparison::Comparison;
pub use program::{CodeLanguage, Program};
pub use quiz::Verdict;
pub use speed::Speed;
pub use state::Learn;
