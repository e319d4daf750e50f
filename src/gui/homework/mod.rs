//! Checking what programs print: a list of boards, and the table of a class's files.

mod state;
#[cfg(test)]
mod tests;
mod text;
mod view;

pub use state::{Class, ClassAction, List, ListAction};
#[cfg(test)]
pub use state::{ListRow, Remark};
pub use view::{class_controls, class_table, list_controls, list_panel};
