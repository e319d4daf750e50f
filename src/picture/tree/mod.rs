//! A search tree, as textbooks draw it.

mod draw;
mod layout;

pub use draw::TreeView;
pub use layout::TreeLayout;
