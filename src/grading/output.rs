//! The text that a program has printed, read as boards and remarks.

use std::sync::Arc;

use nqueens::notation::{Cause, Reading, Remarks, Text, TextBoard, board_size, line_span, read_any};
use nqueens::{Damage, ReadError, ReadOptions, Size};

use super::extras;

/// A board with more lines than this is not quoted.
const MAX_QUOTE_LINES: u32 = 16;
/// A line with more bytes than this is not quoted.
pub const MAX_QUOTE_LENGTH: usize = 160;

/// A text with its boards and remarks. If it has no board, a size is known from a total or from the caller.
pub struct ProgramOutput {
    text: Arc<Text<'static>>,
    pub reading: Reading,
    pub remarks: Remarks,
    /// The size that was asked for.
    pub size: Option<Size>,
}

/// A line of a text, to show as the reason for a mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuotedLine {
    /// Counted from 1.
    pub number: u32,
    /// A long line is cut short.
    pub text: String,
}

impl QuotedLine {
    pub fn new(text: &Text, number: u32) -> Self {
        let line = text.as_str().lines().nth(number as usize - 1).unwrap_or_default().trim();
        let start = &line[..line.floor_char_boundary(MAX_QUOTE_LENGTH)];
        Self { number, text: if start.len() < line.len() { format!("{start}…") } else { line.to_owned() } }
    }
}

/// Finds the lines of text that each board was read from. The boards have to be asked for in order.
pub struct Quotes<'a> {
    boards: &'a [Result<TextBoard, Damage>],
    lines: std::str::Lines<'a>,
    lines_passed: u32,
}

impl ProgramOutput {
    /// Reads every board of `text`, as `check` lists them.
    pub fn read(text: Arc<Text<'static>>, options: &ReadOptions) -> Result<Self, ReadError> {
        let reading = read_any(&text, options)?;
        Self::new(text, reading, options.size)
    }

    /// Reads the boards that `text` offers as solutions, without the steps, headings and repeats that look like them.
    pub fn read_solutions(text: Arc<Text<'static>>, options: &ReadOptions) -> Result<Self, ReadError> {
        let mut reading = read_any(&text, options);
        if !reading.as_ref().is_ok_and(|reading| reading.boards.iter().all(extras::is_solved))
            && let Some(without_extras) =
                extras::read_without_steps(&text, options).or_else(|| extras::read_without_counter(&text, options))
        {
            reading = Ok(without_extras);
        }
        let mut output = Self::new(text, reading?, options.size)?;
        extras::drop_extra_boards(&output.text, &mut output.reading);
        Ok(output)
    }

    fn new(text: Arc<Text<'static>>, reading: Reading, size: Option<Size>) -> Result<Self, ReadError> {
        let remarks = Remarks::read(&text, &reading.boards, size);
        let output = Self { text, reading, remarks, size };
        match output.reading.failure() {
            Some(ReadError::NoBoard) if output.sizes_without_boards().next().is_some() => Ok(output),
            Some(failure) if output.sizes().next().is_none() => Err(failure),
            _ => Ok(output),
        }
    }

    /// Like [`read_solutions`](Self::read_solutions), but a board of another size than the one asked for is accepted,
    /// and not damaged.
    pub fn read_any_size(text: Arc<Text<'static>>, options: &ReadOptions) -> Result<Self, ReadError> {
        let is_other_size = |damage: &Damage| matches!(damage.cause(), Cause::OtherSize { .. });
        match Self::read_solutions(Arc::clone(&text), options) {
            Ok(output) if output.reading.boards.iter().any(|board| board.as_ref().is_err_and(is_other_size)) => {}
            Err(ReadError::Damaged(damage)) if is_other_size(&damage) => {}
            result => return result,
        }
        let mut any_size = *options;
        any_size.size = None;
        Ok(Self { size: options.size, ..Self::read_solutions(text, &any_size)? })
    }

    /// The size of each board that has one.
    pub fn sizes(&self) -> impl Iterator<Item = Size> {
        self.reading.boards.iter().filter_map(board_size)
    }

    /// The sizes that get a mark even with no board: the one asked for, or else those that have a total.
    pub fn sizes_without_boards(&self) -> impl Iterator<Item = Size> {
        self.remarks.sizes_with_totals().filter(|&size| self.size.is_none_or(|wanted| wanted == size)).chain(self.size)
    }

    pub fn quote_line(&self, number: u32) -> QuotedLine {
        QuotedLine::new(&self.text, number)
    }

    pub fn quotes(&self) -> Quotes<'_> {
        Quotes { boards: &self.reading.boards, lines: self.text.as_str().lines(), lines_passed: 0 }
    }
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
