//! Boards as text, in and out: positions in several formats, region boards, puzzle codes and puzz.link addresses.

mod code;
mod error;
mod format;
mod read;
mod write;

pub use error::{Cause, Damage, Question, ReadError};
pub use format::{Format, FormatError};
pub use read::{
    Base, Claim, ClaimKind, DetectedFormat, END_HEADINGS, Log, Meaning, Notation, PassedOver, Placement, ReadOptions,
    Reading, Remarks, START_HEADINGS, Star, Text, TextBoard, board_size, detect_encoding, is_code_or_address,
    line_span, read, read_all, read_any,
};
pub use write::{BoardWriter, Loss, WriteError, write};
