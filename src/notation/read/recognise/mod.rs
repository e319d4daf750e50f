//! Offers each line to the recognisers, in order, until one claims it.

mod array;
mod chess;
mod exact;
mod grid;
mod pairs;
mod regions;
mod squares;

pub(super) use array::entry;

use super::find::{Confidence, Found, Shape};
use super::lines::{Lines, Span, TextLine};
use super::reading::{Notation, ReadOptions};
use super::tokens::tokens;
use crate::notation::Format;
use crate::notation::code::{Code, board_in};
use crate::notation::error::{Cause, ReadError};

/// Looks at a line, and at as many of the lines below as it needs. It claims them by adding a find.
///
/// Either way it leaves `below` after the last line that it has dealt with, and is not offered those lines again.
/// That keeps reading linear, and keeps the end of a stretch from being read differently from the whole.
type Recogniser = for<'a> fn(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Found);

/// Region boards and codes are looked for only in a text up to so many bytes, which keeps long lists quick.
const LONGEST_WITH_PUZZLES: usize = 1 << 20;

/// They go first, or a rule above a region board would start a grid.
const PUZZLES: &[Recogniser] = &[code, address, regions::of_tokens, regions::of_characters];

/// Where a line could be two things, the first recogniser has the rarer and stricter shape.
const POSITIONS: &[Recogniser] = &[
    exact::rows,
    exact::json,
    exact::array,
    exact::blocked_grid,
    chess::recognise_fen,
    grid::recognise,
    grid::recognise_sparse,
    pairs::recognise,
    chess::recognise,
    array::recognise,
    array::column,
    array::packed,
    array::one,
];

fn for_positions(format: Option<Format>) -> &'static [Recogniser] {
    match format {
        None => POSITIONS,
        Some(Format::Grid | Format::Matrix) => {
            &[exact::rows, exact::blocked_grid, grid::recognise, grid::recognise_sparse, array::any_one]
        }
        Some(Format::Json) => &[exact::json, grid::recognise, grid::recognise_sparse],
        Some(Format::Array) => &[exact::array, array::recognise, array::any_one],
        Some(Format::Pairs) => &[pairs::recognise],
        Some(Format::Chess) => &[chess::recognise],
        Some(Format::Fen) => &[chess::recognise_fen, grid::recognise_sparse],
    }
}

/// `Solution 12:` or `No. 12`. A long list has one for each board, so they are spared the recognisers.
fn is_numbered_heading(line: &str) -> bool {
    let after = |word: &&str| line.split_at_checked(word.len()).filter(|(start, _)| start.eq_ignore_ascii_case(word));
    let Some((_, rest)) = ["solution ", "no. "].iter().find_map(after) else { return false };
    let count = rest.trim_start_matches('#').trim_end_matches([':', ' ']);
    !count.starts_with('0') && count.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn recognise(text: &str, options: &ReadOptions) -> Result<Found, ReadError> {
    let mut found = Found::new(*options);
    if options.format.is_none() && options.has_regions != Some(false) && text.len() <= LONGEST_WITH_PUZZLES {
        offer(Lines::new(text), PUZZLES, &mut found)?;
    }
    let mut claimed = Span::default();
    for puzzle in std::mem::take(&mut found.finds) {
        offer(Lines::after(&text[..puzzle.span.start], claimed), for_positions(options.format), &mut found)?;
        claimed = puzzle.span;
        found.push(puzzle);
    }
    offer(Lines::after(text, claimed), for_positions(options.format), &mut found)?;
    Ok(found)
}

fn offer(mut lines: Lines, recognisers: &[Recogniser], found: &mut Found) -> Result<(), ReadError> {
    let mut dealt_with_until = vec![0; recognisers.len()];
    while let Some(line) = lines.next() {
        if line.is_blank() || is_numbered_heading(line.text) {
            continue;
        }
        for (recogniser, until) in recognisers.iter().zip(&mut dealt_with_until) {
            if line.span.start < *until {
                continue;
            }
            let finds_before = found.finds.len();
            let mut below = lines;
            recogniser(line, &mut below, found);
            if let Some(question) = found.question {
                return Err(ReadError::Ambiguous(question));
            } else if found.is_past_limit() {
                let last_line = found.finds.last().map_or(line.number, |find| find.line);
                return Err(Cause::TooMany(found.options.most_boards.unwrap_or_default()).at(last_line).into());
            } else if found.finds.len() > finds_before {
                lines = below;
                break;
            }
            *until = below.offset();
        }
    }
    Ok(())
}

fn code<'a>(line: TextLine<'a>, _: &mut Lines<'a>, found: &mut Found) {
    for code in Code::all_in(line.text) {
        let board = code.board();
        if board.is_ok() || code.is_unmistakable() {
            found.add(line, Shape::from_board(board, Notation::Code), Confidence::Sure);
        } else if tokens(line.text).nth(1).is_none() {
            found.add(line, Shape::from_board(board, Notation::Code), Confidence::Possible);
        }
    }
}

fn address<'a>(line: TextLine<'a>, _: &mut Lines<'a>, found: &mut Found) {
    if let Some(board) = board_in(line.text) {
        found.add(line, Shape::from_board(board, Notation::Regions), Confidence::Sure);
    }
}
