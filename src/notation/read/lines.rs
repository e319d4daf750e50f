//! Cuts a text into lines. A list that a pretty-printer has wrapped counts as one line.

use std::ops::Range;

use super::tokens::{CLOSERS, MIN_SOLVABLE_SIZE, OPENERS, is_separator, parse_number, tokens};

/// A longer line, such as the JSON of all solutions, is cut into pieces of whole boards, which bounds the memory.
const MAX_PIECE_BYTES: usize = 1 << 20;

/// A line, or several that hold one wrapped list.
#[derive(Clone, Copy, Debug)]
pub(super) struct TextLine<'a> {
    pub text: &'a str,
    /// Counted from 1.
    pub number: u32,
    pub span: Span,
}

/// Whole lines of a text.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    /// The offset of the first line.
    pub start: usize,
    /// The offset of the line after the last.
    pub end: usize,
    /// How many lines of the text come before `end`.
    pub lines_to_end: u32,
}

/// The lines of a text from some point on. A recogniser looks ahead in a copy.
#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    text: &'a str,
    offset: usize,
    lines_passed: u32,
}

impl TextLine<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim_ascii_start().is_empty()
    }
}

impl Span {
    /// From the start of this span to the end of a later one.
    pub fn through(self, last: Self) -> Self {
        Self { start: self.start, ..last }
    }
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::after(text, Span::default())
    }

    pub fn after(text: &'a str, span: Span) -> Self {
        Self { text, offset: span.end, lines_passed: span.lines_to_end }
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn peek(mut self) -> Option<TextLine<'a>> {
        self.next()
    }

    /// The lines from `line` on.
    pub fn starting_at(&self, line: TextLine) -> Self {
        Self { text: self.text, offset: line.span.start, lines_passed: line.number - 1 }
    }

    /// Moves on to the line after `span`, or back to it.
    pub fn resume_after(&mut self, span: Span) {
        *self = Self::after(self.text, span);
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = TextLine<'a>;

    #[inline]
    fn next(&mut self) -> Option<TextLine<'a>> {
        let start = self.offset;
        let number = self.lines_passed.saturating_add(1);
        if start >= self.text.len() {
            return None;
        }
        let mut end = line_end(self.text, start, MAX_PIECE_BYTES);
        if end - start == MAX_PIECE_BYTES {
            if let Some(cut) = last_board_end(&self.text.as_bytes()[start..end]) {
                self.offset = start + cut;
                let span = Span { start, end: self.offset, lines_to_end: self.lines_passed };
                return Some(TextLine { text: &self.text[start..self.offset], number, span });
            }
            end = line_end(self.text, start, usize::MAX);
        }
        self.lines_passed = number;
        if let Some(close) = wrapped_list_end(self.text, start..end) {
            let further = self.text[end..close].matches('\n').count();
            self.lines_passed = number.saturating_add(further as u32);
            end = line_end(self.text, close, usize::MAX);
        }
        self.offset = self.text.len().min(end + 1);
        let span = Span { start, end: self.offset, lines_to_end: self.lines_passed };
        Some(TextLine { text: &self.text[start..end], number, span })
    }
}

#[inline]
fn line_end(text: &str, from: usize, max_bytes: usize) -> usize {
    let rest = &text.as_bytes()[from..text.len().min(from.saturating_add(max_bytes))];
    from + memchr::memchr(b'\n', rest).unwrap_or(rest.len())
}

/// Where the last whole board ends in a list of them, each of which is a list of rows or of pairs.
#[cold]
fn last_board_end(list: &[u8]) -> Option<usize> {
    list.windows(3).rposition(|end| matches!(end, [b']' | b')' | b'"' | b'\'', b']', b','])).map(|at| at + 3)
}

/// The offset of the closing bracket, if a list of numbers opens on `line` and continues below it.
#[inline]
fn wrapped_list_end(text: &str, line: Range<usize>) -> Option<usize> {
    let bytes = text.as_bytes();
    let ends_list = |byte: &u8| !(byte.is_ascii_digit() || is_separator(*byte) || b".-Q".contains(byte));
    let open = line.start + memchr::memrchr3(OPENERS[0], OPENERS[1], OPENERS[2], &bytes[line.clone()])?;
    let close = open + 1 + bytes[open + 1..].iter().position(ends_list)?;
    let is_wrapped = close > line.end && CLOSERS.contains(&bytes[close]);
    (is_wrapped && is_one_list(&text[open + 1..close])).then_some(close)
}

/// Whether the lines between two brackets are one wrapped list. Lines of one width whose numbers all fit that width
/// are rows or whole boards instead, and so are strings such as `0100`.
fn is_one_list(inside: &str) -> bool {
    let mut widths = inside.lines().map(|line| tokens(line).count()).filter(|&width| width > 0);
    let Some(first) = widths.next() else { return false };
    let fits = |token: &str| parse_number(token).is_none_or(|value| value as usize <= first);
    // Node wraps one row of a matrix into a few lines, each of which is longer than their number.
    let is_cell = |token: &str| ["0", "1", ".", "Q"].contains(&token);
    let is_wrapped_row = inside.contains(",\n") && widths.clone().count() + 1 < first && tokens(inside).all(is_cell);
    let is_table = first > 1 && widths.all(|width| width == first) && tokens(inside).all(fits) && !is_wrapped_row;
    let is_packed_row =
        |token: &str| token.len() >= MIN_SOLVABLE_SIZE && token.bytes().all(|byte| b"01.-Q".contains(&byte));
    !is_table && !inside.contains('"') && !tokens(inside).all(is_packed_row)
}
