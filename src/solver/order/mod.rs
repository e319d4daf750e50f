//! The completions of a position in order, and the numbers that this order gives them.

mod listing;
mod numbering;
mod walk;

pub use listing::{By, Listing, Solutions, solutions};
pub use numbering::Numbering;
pub use walk::Direction;
