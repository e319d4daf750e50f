//! The Learn tab: its buttons, a panel that explains the step, and a dock whose panes show the whole run.

mod code;
mod compare;
mod controls;
mod costs;
mod dock;
mod layout;
mod lit_lines;
mod memory;
mod options;
mod panel;
mod population;
mod timeline;
mod tree;

pub use controls::show as controls;
pub use layout::show;
