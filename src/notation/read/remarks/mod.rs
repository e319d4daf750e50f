//! What a program prints beside its boards: totals, numbers that nothing explains, and crash messages.
//!
//! No list of phrases covers what students print in every language, so this module works by elimination. [`wording`]
//! gives each number of a line a role. Sizes, the boards' own labels, times and statistics are then dropped, and what is
//! left becomes a [`Claim`] for the grader to weigh.

mod claim;
mod reader;
mod wording;
mod words;

pub use claim::{Claim, ClaimKind, Remarks};
pub(super) use wording::is_remark;
pub use words::{END_HEADINGS, START_HEADINGS};

use super::reading::{TextBoard, board_size, line_span};
use super::text::Text;
use super::tokens::has_letter;
use crate::board::Size;
use crate::notation::error::Damage;
use reader::RemarksReader;
use words::is_crash_message;

/// Only this many bytes of a line are looked at.
const MAX_LINE_BYTES: usize = 600;

impl Remarks {
    /// Reads the lines of `text` that are part of none of its `boards`. `wanted` is the size that was asked for.
    pub fn read(text: &Text, boards: &[Result<TextBoard, Damage>], wanted: Option<Size>) -> Self {
        let mut reader = RemarksReader::new(wanted);
        let mut rest = boards;
        let mut last_board_line = 0;
        for (line, number) in text.as_str().lines().zip(1..) {
            let line = line[..line.floor_char_boundary(MAX_LINE_BYTES)].trim();
            let starting = rest.iter().take_while(|board| line_span(board)[0] <= number).count();
            // In `Found 2 solutions: [[…], […]]`, the words are about all the boards.
            if starting > 1 && rest.len() == boards.len() {
                let words = line.split(['[', '(', '{']).next().filter(|start| has_letter(start));
                reader.read_line(words.unwrap_or_default(), number);
            }
            let mut is_damaged = false;
            for board in &rest[..starting] {
                is_damaged |= board.is_err();
                last_board_line = last_board_line.max(board.as_ref().map_or(number, |found| found.last_line));
                reader.pass_board(number, board_size(board));
            }
            rest = &rest[starting..];
            if number > last_board_line {
                reader.read_line(line, number);
            } else if (is_damaged || rest.is_empty()) && reader.crash.is_none() && is_crash_message(line) {
                // A program that dies in the middle of a line leaves the message on that line.
                reader.crash = Some(number);
            }
        }
        reader.finish()
    }
}
