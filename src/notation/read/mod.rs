//! One reader for every format, as people and programs really write them. It is a pipeline:
//!
//! 1. [`text`] makes plain text of the bytes.
//! 2. [`lines`] cuts it into lines, keeping a wrapped list in one piece, and [`tokens`] cuts up each line.
//! 3. [`recognize`] offers each line to one recogniser for each notation, which claims it, with the lines below
//!    that belong to it, or leaves it. A recogniser knows nothing of the rest of the text.
//! 4. [`decide`] settles what only the whole text can, and accounts for every line that was left.
//!
//! [`vocabulary`] lists the words and symbols that have a meaning, and `docs/formats.md` gives the rules in words.

mod candidate;
mod decide;
mod lines;
mod log;
mod reading;
mod recognize;
mod remarks;
mod text;
mod tokens;
mod vocabulary;

pub use log::{Log, Placement};
pub use reading::{
    Base, DetectedFormat, Meaning, Notation, PassedOver, ReadOptions, Reading, Star, TextBoard, board_size, line_span,
};
pub use remarks::{Claim, ClaimKind, END_HEADINGS, Remarks, START_HEADINGS};
pub use text::{Text, detect_encoding};

pub(super) use decide::keeps_size;

use super::code::{Code, find_address};
use super::error::{Cause, Damage, ReadError};
use crate::board::Position;

/// The boards in a text of any [`Format`](super::Format), which is recognised without being told. Headings, totals,
/// borders and labels around the boards are passed over; a line that looks like a damaged board is an error,
/// and so is a board with regions, which no [`Position`] can hold.
///
/// ```
/// use nqueens::{ReadOptions, Size};
///
/// let boards = nqueens::read("Solution 1: [1, 3, 0, 2]", &ReadOptions::default())?;
/// assert!(boards[0].is_solved());
///
/// let mut options = ReadOptions::default();
/// options.size = Some(Size::new(10)?);
/// assert_eq!(nqueens::read("b4 d5", &options)?[0].size().get(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(text: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Vec<Position>, ReadError> {
    let position = |found: Result<TextBoard, Damage>| match found? {
        TextBoard { board, .. } if !board.has_regions() => Ok(board.into_position()),
        TextBoard { line, .. } => Err(Cause::HasRegions.at(line).into()),
    };
    read_all(&Text::decode(text.as_ref(), None)?, options)?.boards.into_iter().map(position).collect()
}

/// Every board of a text, in any notation and under any rules. A damaged one does not hide the others.
pub fn read_all(text: &Text, options: &ReadOptions) -> Result<Reading, ReadError> {
    let reading = read_any(text, options)?;
    reading.failure().map_or(Ok(reading), Err)
}

/// Like [`read_all`], but succeeds without a readable board, which a program's output need not have.
pub fn read_any(text: &Text, options: &ReadOptions) -> Result<Reading, ReadError> {
    let found = recognize::recognize(text.as_str(), options)?;
    decide::decide(text.as_str(), found)
}

/// Whether `text` is written like a puzzle's code or a puzz.link address, rightly or not.
pub fn is_code_or_address(text: &str) -> bool {
    find_address(text).is_some() || !text.contains(['.', '/', '\\']) && Code::find_all(text).next().is_some()
}
