//! Settles what only the whole text can.
//!
//! [`choose`] says which candidates are boards, and [`account`] what every other line is. [`place`] then settles what
//! the numbers and symbols mean, and makes positions of them.

mod account;
mod choose;
mod place;

pub(in crate::notation) use place::keeps_size;

use super::candidate::{Candidate, Candidates, Shape};
use super::reading::{DetectedFormat, Notation, Reading, TextBoard};
use crate::board::Board;
use crate::notation::error::{Cause, Damage, ReadError};
use account::LeftOver;
use place::{Bases, Placer};

pub(super) fn decide(text: &str, mut found: Candidates) -> Result<Reading, ReadError> {
    let options = found.options;
    match options.format {
        Some(format) => choose::enforce_format(text, &mut found.list, format)?,
        None => found.list = choose::select_boards(text, found.list, &options),
    }
    let left_over = account::explain_other_lines(text, &mut found.list, options.format);
    if found.list.is_empty() && options.has_regions == Some(true) {
        return Err(ReadError::NoRegionBoard);
    } else if found.list.is_empty()
        && let Some(line) = account::find_unread_grid(text)
    {
        return Err(Cause::Unrecognized.at(line).into());
    }
    if options.format.is_none() {
        choose::drop_line_numbers(&mut found.list);
        if options.expects_queens {
            choose::drop_unused_slots(&mut found.list, options.size);
        }
    }
    choose::mark_odd_lengths(&mut found.list);
    place::settle_marks(&mut found).map_err(ReadError::Ambiguous)?;
    let bases = Bases::settle(&found.list, &options).map_err(ReadError::Ambiguous)?;
    Ok(build_reading(found, left_over, bases))
}

fn build_reading(found: Candidates, left_over: LeftOver, bases: Bases) -> Reading {
    let placer = Placer::new(&found.list, bases, &found.options);
    let mut boards: Vec<Result<TextBoard, Damage>> = Vec::with_capacity(found.list.len());
    let mut notations = Vec::new();
    let mut shown_twice = 0;
    // The notations in which the last board has been shown, and the line where that ends.
    let mut shown_in = Vec::new();
    let mut last_line = 0;
    for Candidate { line, span, shape, .. } in drain_and_shrink(found.list) {
        let notation = match shape {
            Shape::Ruled(_, notation) => Some(notation),
            _ => shape.format().map(|format| Notation::Position(format, bases.for_format(format))),
        };
        let above = boards.last_mut().and_then(|last| last.as_mut().ok()).map(|found| &mut found.board);
        // A position below an empty region board gives the queens on it.
        let is_bare_regions = |above: &&Board| above.has_regions() && above.position().is_empty();
        let regions = if shape.format().is_some() { above.as_deref().filter(is_bare_regions) } else { None };
        let gives_queens = regions.is_some();
        let board = placer.board(shape, regions);
        match (board, above) {
            (Ok(board), Some(above)) if gives_queens => *above = board,
            (Ok(board), Some(above))
                if !shown_in.contains(&notation) && is_shown_again(&board, above, line.saturating_sub(last_line)) =>
            {
                shown_twice += usize::from(shown_in.len() == 1);
                // A puzzle's code is still a puzzle below its grid.
                notations.extend(notation.filter(|&own| own == Notation::Code && !notations.contains(&own)));
            }
            (board, _) => {
                shown_in.clear();
                notations.extend(notation.filter(|own| !notations.contains(own)));
                let board = board.map_err(|cause| cause.at(line));
                boards.push(board.map(|board| TextBoard { line, last_line: line, board }));
            }
        }
        shown_in.push(notation);
        last_line = span.lines_to_end;
        if let Some(Ok(found)) = boards.last_mut() {
            found.last_line = found.last_line.max(last_line);
        }
    }

    let mut sizes = boards.iter().flatten().map(|found| found.board.size());
    let size = sizes.next().filter(|&size| sizes.all(|other| other == size));
    let is_size_assumed = placer.is_size_assumed && !notations.contains(&Notation::Regions);
    let LeftOver { passed_over, unexplained } = left_over;
    let detected = DetectedFormat {
        boards: boards.len(),
        size,
        is_size_assumed,
        notations,
        symbols: found.symbols,
        shown_twice,
        passed_over,
        unexplained,
    };
    Reading { boards, detected }
}

/// Yields the candidates in order and frees their memory on the way, so that millions of boards are not held twice.
fn drain_and_shrink(mut candidates: Vec<Candidate>) -> impl Iterator<Item = Candidate> {
    /// Shrinking may copy the list, so it is done only after this many candidates.
    const SHRINK_INTERVAL: usize = 1 << 18;
    candidates.reverse();
    std::iter::from_fn(move || {
        if candidates.len().is_multiple_of(SHRINK_INTERVAL) {
            candidates.shrink_to_fit();
        }
        candidates.pop()
    })
}

/// Many programs print each board twice: as a list, and as a picture of it. Where the list gives each column's row,
/// the picture is its transpose, which counts only if the two stand close together.
fn is_shown_again(board: &Board, above: &Board, lines_apart: u32) -> bool {
    /// Leaves room for a blank line and a heading between the list and its picture.
    const MAX_LINES_APART: u32 = 3;
    let is_transpose = || {
        let has_same_counts = board.size() == above.size() && board.queens().len() == above.queens().len();
        let is_bare = board.rules() == above.rules() && board.position().blocked().is_empty();
        has_same_counts && is_bare && board.queens().iter().all(|queen| above.position().has_queen(queen.transposed()))
    };
    board == above || lines_apart <= MAX_LINES_APART && is_transpose()
}
