//! The Puzzles tab.

mod cover;
mod new;
mod panel;
mod past;

pub use cover::cover;
pub use new::new_puzzle;
pub use panel::show;
pub use past::all_past;
