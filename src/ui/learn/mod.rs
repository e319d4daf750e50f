//! The Learn tab: its buttons, a panel that explains the step, and a dock below the board that shows the whole run.

mod code;
mod compare;
mod controls;
mod costs;
mod dock;
mod lit_lines;
mod memory;
mod options;
mod panel;
mod population;
mod timeline;
mod tree;

pub use controls::show as controls;
pub use dock::{height as dock_height, needs_whole_width as dock_needs_whole_width, show as dock};
pub use panel::show;
