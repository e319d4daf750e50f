//! Boards and what stands on them. Nothing here searches.

mod conflict;
mod labels;
mod line;
mod position;
mod size;
mod solution;
mod square;
mod symmetry;

pub use conflict::Conflict;
pub use labels::{Labels, file_name};
pub use line::{Line, TakenLines};
pub use position::{Position, PositionError};
pub use size::{Size, SizeError, TooLarge};
pub use solution::Solution;
pub use square::Square;
pub use symmetry::Symmetry;
