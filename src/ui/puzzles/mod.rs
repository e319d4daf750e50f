//! The Puzzles tab.

mod calendar;
mod cover;
mod new;
mod panel;

pub use calendar::calendar;
pub use cover::cover;
pub use new::new_puzzle;
pub use panel::show;
