//! Offers each line to the recognisers, in order, until one claims it.

mod array;
mod chess;
mod exact;
mod grid;
mod pairs;
mod regions;
mod squares;

use super::candidate::{Candidates, Confidence, Shape};
use super::lines::{Lines, Span, TextLine};
use super::reading::{Notation, ReadOptions};
use super::tokens::tokens;
use super::vocabulary::HEADING_PREFIXES;
use crate::notation::Format;
use crate::notation::code::{Code, find_address};
use crate::notation::error::{Cause, ReadError};

/// Looks at a line, and at as many of the lines below as it needs. Claims them by adding a candidate.
///
/// Claim or not, a recogniser leaves `below` after the last line that it has dealt with, and is not offered those lines
/// again. That keeps reading linear, and keeps the end of a stretch from being read differently from the whole.
type Recognizer = for<'a> fn(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Candidates);

/// Region boards and codes are looked for only in a text up to this many bytes, which keeps long lists quick.
const MAX_PUZZLE_TEXT_BYTES: usize = 1 << 20;

/// Where the boards are limited, so are the other lines, each of which is offered to every recogniser: to this many,
/// and a few more for each board.
const MAX_OTHER_LINES: usize = 1_000_000;
const OTHER_LINES_PER_BOARD: usize = 4;

/// These recognisers go first, or a rule above a region board would start a grid.
const PUZZLES: &[Recognizer] =
    &[recognize_code, recognize_address, regions::recognize_tokens, regions::recognize_characters];

/// Where a line could be two things, the first recogniser has the rarer and stricter shape.
const POSITIONS: &[Recognizer] = &[
    exact::recognize_rows,
    exact::recognize_json,
    exact::recognize_array,
    exact::recognize_blocked_grid,
    chess::recognize_fen,
    grid::recognize,
    grid::recognize_sparse,
    pairs::recognize,
    chess::recognize,
    array::recognize,
    array::recognize_column,
    array::recognize_packed,
    array::recognize_size_one_text,
];

fn position_recognizers(format: Option<Format>) -> &'static [Recognizer] {
    match format {
        None => POSITIONS,
        Some(Format::Grid | Format::Matrix) => &[
            exact::recognize_rows,
            exact::recognize_blocked_grid,
            grid::recognize,
            grid::recognize_sparse,
            array::recognize_size_one,
        ],
        Some(Format::Json) => &[exact::recognize_json, grid::recognize, grid::recognize_sparse],
        Some(Format::Array) => &[exact::recognize_array, array::recognize, array::recognize_size_one],
        Some(Format::Pairs) => &[pairs::recognize],
        Some(Format::Chess) => &[chess::recognize],
        Some(Format::Fen) => &[chess::recognize_fen, grid::recognize_sparse],
    }
}

/// `Solution 12:` or `No. 12`. A long list has one for each board, so they are spared the recognisers.
fn is_numbered_heading(line: &str) -> bool {
    let after = |word: &&str| line.split_at_checked(word.len()).filter(|(start, _)| start.eq_ignore_ascii_case(word));
    let Some((_, rest)) = HEADING_PREFIXES.iter().find_map(after) else { return false };
    let count = rest.trim_start_matches('#').trim_end_matches([':', ' ']);
    !count.starts_with('0') && count.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn recognize(text: &str, options: &ReadOptions) -> Result<Candidates, ReadError> {
    let mut found = Candidates::new(*options);
    if options.format.is_none() && options.has_regions != Some(false) && text.len() <= MAX_PUZZLE_TEXT_BYTES {
        offer_lines(Lines::new(text), PUZZLES, &mut found)?;
    }
    let recognizers = position_recognizers(options.format);
    let mut claimed = Span::default();
    for puzzle in std::mem::take(&mut found.list) {
        offer_lines(Lines::after(&text[..puzzle.span.start], claimed), recognizers, &mut found)?;
        claimed = puzzle.span;
        found.push(puzzle);
    }
    offer_lines(Lines::after(text, claimed), recognizers, &mut found)?;
    Ok(found)
}

fn offer_lines(mut lines: Lines, recognizers: &[Recognizer], found: &mut Candidates) -> Result<(), ReadError> {
    let mut dealt_with_until = vec![0; recognizers.len()];
    let mut lines_offered = 0;
    while let Some(line) = lines.next() {
        if line.is_blank() || is_numbered_heading(line.text) {
            continue;
        }
        lines_offered += 1;
        let max_lines = MAX_OTHER_LINES + (OTHER_LINES_PER_BOARD + 1) * found.list.len();
        if found.options.max_boards.is_some() && lines_offered > max_lines {
            return Err(Cause::TooManyOtherLines(MAX_OTHER_LINES).at(line.number).into());
        }
        for (recognizer, until) in recognizers.iter().zip(&mut dealt_with_until) {
            if line.span.start < *until {
                continue;
            }
            let count_before = found.list.len();
            let mut below = lines;
            recognizer(line, &mut below, found);
            if let Some(question) = found.question {
                return Err(ReadError::Ambiguous(question));
            } else if found.is_past_limit() {
                let last_line = found.list.last().map_or(line.number, |candidate| candidate.line);
                return Err(Cause::TooMany(found.options.max_boards.unwrap_or_default()).at(last_line).into());
            } else if found.list.len() > count_before {
                lines = below;
                break;
            }
            *until = below.offset();
        }
    }
    Ok(())
}

/// Puzzle codes, anywhere on a line.
fn recognize_code<'a>(line: TextLine<'a>, _: &mut Lines<'a>, found: &mut Candidates) {
    for code in Code::find_all(line.text) {
        let board = code.decode();
        if board.is_ok() || code.is_unmistakable() {
            found.add(line, Shape::from_board(board, Notation::Code), Confidence::Sure);
        } else if tokens(line.text).nth(1).is_none() {
            found.add(line, Shape::from_board(board, Notation::Code), Confidence::Possible);
        }
    }
}

/// A puzz.link address, anywhere on a line.
fn recognize_address<'a>(line: TextLine<'a>, _: &mut Lines<'a>, found: &mut Candidates) {
    if let Some(board) = find_address(line.text) {
        found.add(line, Shape::from_board(board, Notation::Regions), Confidence::Sure);
    }
}
