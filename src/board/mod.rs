//! Boards and what stands on them. Nothing here searches.

mod labels;
mod line;
mod position;
mod rules;
mod size;
mod solution;
mod square;

pub use labels::{Labels, chess_column_name, region_letter};
pub(crate) use line::set_bits;
pub use line::{Line, TakenLines};
pub use position::{Conflict, LineCounts, Position, PositionError};
pub use rules::{Board, Clash, Contact, Regions, RegionsError, Rules};
pub use size::{Size, SizeError, Symmetry, TooLarge};
pub use solution::Solution;
pub use square::{Square, Unit};
