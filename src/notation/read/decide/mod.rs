//! Settles what only the whole text can.
//!
//! [`choose`] or [`strict`] says which finds are boards, and [`account`] what every other line is. [`numbering`] and [`sizes`]
//! compare the boards with each other, [`base`] and [`marks`] settle what their numbers and signs mean, and [`place`]
//! then makes positions of them.

mod account;
mod choose;
mod place;

pub(in crate::notation) use place::reads_back_alone;

use super::find::{Find, Found, Shape};
use super::reading::{How, Notation, ReadOptions, Reading, TextBoard};
use crate::board::{Board, Rules};
use crate::notation::error::{Cause, Damage, ReadError};
use account::LeftOver;
use place::{Bases, Placer};

pub(super) fn decide(text: &str, mut found: Found, options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut finds = std::mem::take(&mut found.finds);
    match options.format {
        Some(format) => choose::check(text, &mut finds, format)?,
        None => finds = choose::boards(text, finds, options),
    }
    let (finds, left_over) = account::for_every_line(text, finds, options);
    if finds.is_empty() && options.has_regions == Some(true) {
        return Err(ReadError::NoRegionBoard);
    } else if let Some(line) = finds.is_empty().then(|| account::unread_picture(text)).flatten() {
        return Err(Cause::Unrecognised.at(line).into());
    }
    found.finds = finds;
    if options.format.is_none() {
        choose::drop_line_numbers(&mut found.finds);
    }
    choose::mark_odd_ones(&mut found.finds);
    place::settle(&mut found, options).map_err(ReadError::Ambiguous)?;
    let bases = Bases::of(&found.finds, options).map_err(ReadError::Ambiguous)?;
    Ok(reading(found, left_over, bases, options))
}

fn reading(found: Found, left_over: LeftOver, bases: Bases, options: &ReadOptions) -> Reading {
    let placer = Placer::new(&found.finds, bases, options);
    let mut boards: Vec<Result<TextBoard, Damage>> = Vec::with_capacity(found.finds.len());
    let mut notations = Vec::new();
    let mut shown_twice = 0;
    // The notations in which the last board has been shown, and the line where that ends.
    let mut shown_in = Vec::new();
    let mut last_line = 0;
    for Find { line, span, shape, .. } in in_shrinking_memory(found.finds) {
        let notation = match shape {
            Shape::Ruled(_, notation) => Some(notation),
            _ => shape.format().map(|format| Notation::Position(format, bases.of_format(format))),
        };
        let above = boards.last_mut().and_then(|last| last.as_mut().ok()).map(|found| &mut found.board);
        let is_bare_regions = |above: &&Board| *above.rules() != Rules::Chess && above.position().is_empty();
        let regions = above.as_deref().filter(is_bare_regions).filter(|_| shape.format().is_some());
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
                boards.push(
                    board
                        .map(|board| TextBoard { line, last_line: line, board })
                        .map_err(|cause: Cause| cause.at(line)),
                );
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
    let is_size_assumed = placer.is_size_assumed() && !notations.contains(&Notation::Regions);
    let LeftOver { passed_over, unexplained } = left_over;
    let how = How {
        boards: boards.len(),
        size,
        is_size_assumed,
        notations,
        signs: found.signs,
        shown_twice,
        passed_over,
        unexplained,
    };
    Reading { boards, how }
}

/// Gives the finds in order, and their memory back as it goes, so that millions are not held twice.
fn in_shrinking_memory(mut finds: Vec<Find>) -> impl Iterator<Item = Find> {
    const STEP: usize = 1 << 18;
    finds.reverse();
    std::iter::from_fn(move || {
        if finds.len().is_multiple_of(STEP) {
            finds.shrink_to_fit();
        }
        finds.pop()
    })
}

/// Many programs print each board twice: as a list, and as a picture of it. Where the list gives each column's row,
/// the picture is its transpose, which counts only if the two stand close together.
fn is_shown_again(board: &Board, above: &Board, lines_apart: u32) -> bool {
    const CLOSE: u32 = 3;
    let is_transpose = || {
        let has_same_counts = board.size() == above.size() && board.queens().len() == above.queens().len();
        let is_bare = board.rules() == above.rules() && board.position().blocked().is_empty();
        has_same_counts && is_bare && board.queens().iter().all(|queen| above.position().has_queen(queen.transposed()))
    };
    board == above || lines_apart <= CLOSE && is_transpose()
}
