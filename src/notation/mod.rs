//! Boards as text, in and out: positions in several formats, region boards, puzzle codes and puzz.link addresses.

mod code;
mod error;
mod format;
mod read;
mod write;

pub use error::{Cause, Damage, Question, ReadError};
pub use format::{Format, FormatError};
pub use read::{
    Base, DetectedFormat, Meaning, Notation, PassedOver, Placement, ReadOptions, Reading, Star, Text, TextBoard, Total,
    is_code_or_address, is_log, read, read_all, read_any, read_placements, read_totals,
};
pub use write::{BoardWriter, Loss, WriteError, write};
