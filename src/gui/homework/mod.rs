//! Checking what programs print: a list of boards, and the table of a class's files.

mod state;
#[cfg(test)]
mod tests;
mod text;
mod view;

pub use state::{BoardList, ClassAction, ClassTable, ListAction};
#[cfg(test)]
pub use state::{BoardRemark, ListRow};
pub use view::{class_footer, class_panel, class_table, list_footer, list_panel};
