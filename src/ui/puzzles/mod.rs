//! The Puzzles tab.

mod cover;
mod panel;
mod past;

pub use cover::cover;
pub use panel::show;
pub use past::all_past;
