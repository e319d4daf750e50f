//! Checking what programs print: a list of boards, and the table of a class's files.

mod class;
mod class_view;
mod state;
#[cfg(test)]
mod tests;
mod text;
mod view;

#[cfg(test)]
pub use class::SortColumn;
pub use class::{ClassAction, ClassTable};
pub use class_view::{class_footer, class_panel, class_table};
pub use state::{BoardList, ListAction};
#[cfg(test)]
pub use state::{BoardRemark, ListRow};
pub use view::{list_footer, list_panel};
