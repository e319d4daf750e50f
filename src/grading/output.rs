//! The text that a program has printed, read as boards and totals.

use std::collections::BTreeMap;
use std::sync::Arc;

use nqueens::notation::{Cause, Reading, Text, TextBoard, Total, read_any, read_totals};
use nqueens::{Damage, ReadError, ReadOptions, Size};

/// A board with more lines than this is not quoted.
const MAX_QUOTE_LINES: u32 = 16;
/// A line with more bytes than this is not quoted.
pub const MAX_QUOTE_LENGTH: usize = 160;

/// A text with its boards and totals. If it has no board, a size is known from a total or from the caller.
pub struct ProgramOutput {
    text: Arc<Text<'static>>,
    pub reading: Reading,
    /// The number of solutions that the text claims for each size.
    pub totals: BTreeMap<Size, Total>,
    /// The size that was asked for.
    pub size: Option<Size>,
}

/// Finds the lines of text that each board was read from. The boards have to be asked for in order.
pub struct Quotes<'a> {
    boards: &'a [Result<TextBoard, Damage>],
    lines: std::str::Lines<'a>,
    lines_passed: u32,
}

impl ProgramOutput {
    pub fn read(text: Arc<Text<'static>>, options: &ReadOptions) -> Result<Self, ReadError> {
        let reading = read_any(&text, options)?;
        let mut totals = read_totals(&text, &reading.boards, options.size);
        totals.retain(|&size, _| options.size.is_none_or(|wanted| wanted == size));
        let output = Self { text, reading, totals, size: options.size };
        match output.reading.failure() {
            Some(ReadError::NoBoard) if output.size.is_some() || !output.totals.is_empty() => Ok(output),
            Some(failure) if output.sizes().next().is_none() => Err(failure),
            _ => Ok(output),
        }
    }

    /// Like [`read`](Self::read), but a board of another size than the one asked for is accepted, and not damaged.
    pub fn read_any_size(text: Arc<Text<'static>>, options: &ReadOptions) -> Result<Self, ReadError> {
        let is_other_size = |damage: &Damage| matches!(damage.cause(), Cause::OtherSize { .. });
        match Self::read(Arc::clone(&text), options) {
            Ok(output) if output.reading.boards.iter().any(|board| board.as_ref().is_err_and(is_other_size)) => {}
            Err(ReadError::Damaged(damage)) if is_other_size(&damage) => {}
            result => return result,
        }
        let mut any_size = *options;
        any_size.size = None;
        Ok(Self { size: options.size, ..Self::read(text, &any_size)? })
    }

    /// The size of each board that has one.
    pub fn sizes(&self) -> impl Iterator<Item = Size> {
        self.reading.boards.iter().filter_map(board_size)
    }

    pub fn quotes(&self) -> Quotes<'_> {
        Quotes { boards: &self.reading.boards, lines: self.text.as_str().lines(), lines_passed: 0 }
    }
}

/// The size of a board. A board that is damaged only by a queen outside it has a size too.
pub fn board_size(board: &Result<TextBoard, Damage>) -> Option<Size> {
    board.as_ref().map_or_else(Damage::size, |found| Some(found.board.size()))
}

/// The first and the last line of a board.
pub fn line_span(board: &Result<TextBoard, Damage>) -> [u32; 2] {
    board.as_ref().map_or_else(|damage| [damage.line() as u32; 2], |found| [found.line, found.last_line])
}

impl<'a> Quotes<'a> {
    /// The lines of the board with this index. There are none if they are too long or too many, or hold another board.
    pub fn board_lines(&mut self, index: usize) -> Vec<&'a str> {
        let [first, last] = line_span(&self.boards[index]);
        let above = index.checked_sub(1).map_or(0, |above| line_span(&self.boards[above])[1]);
        let below = self.boards.get(index + 1).map_or(u32::MAX, |below| line_span(below)[0]);
        if first <= above.max(self.lines_passed) || below <= last || last - first >= MAX_QUOTE_LINES {
            return Vec::new();
        }
        let skipped = first - 1 - self.lines_passed;
        self.lines_passed = last;
        let lines = self.lines.by_ref().skip(skipped as usize).take((last - first + 1) as usize);
        let lines: Vec<&str> = lines.map(str::trim_end).collect();
        if lines.iter().any(|line| line.len() > MAX_QUOTE_LENGTH) { Vec::new() } else { lines }
    }
}
