//! The completions of a position in order, and the numbers that this order gives them. A *family* is a solution with
//! its rotations and reflections, and its *first member* is the one that comes first in the order by rows.

mod listing;
mod numbering;
mod walk;

pub use listing::{Axis, Listing, Solutions, solutions};
pub use numbering::Numbering;
pub use walk::Direction;
