//! Says which candidates are boards: by their [`Confidence`], by the format that was asked for, and by comparing them
//! with each other. The lines of the others are left over.

use std::collections::BTreeMap;

use super::account::{LinePattern, first_line};
use crate::board::Size;
use crate::notation::Format;
use crate::notation::error::{Cause, Damage};
use crate::notation::read::candidate::{
    Candidate, Confidence, Coordinates, Entry, Shape, are_identical_arrays, columns, count_misfits, is_solution,
};
use crate::notation::read::lines::Lines;
use crate::notation::read::reading::{Notation, ReadOptions};
use crate::notation::read::remarks::is_remark;
use crate::notation::read::tokens::{
    CLOSERS, MIN_SOLVABLE_SIZE, counts_up, is_permutation, parse_number, range_in, segments, tokens,
};

/// The candidates that count as boards when no format is given.
pub(super) fn select_boards(text: &str, mut candidates: Vec<Candidate>, options: &ReadOptions) -> Vec<Candidate> {
    drop_extras_beside_regions(text, &mut candidates, options);
    drop_packed_of_other_sizes(&mut candidates);
    let is_a_remark = |candidate: &Candidate| is_remark(first_line(text, candidate));
    candidates
        .retain(|candidate| candidate.is_sure() || candidate.shape.squares().is_none() || !is_a_remark(candidate));
    if candidates.iter().all(Candidate::is_sure) {
        candidates
    } else if candidates.iter().any(|candidate| candidate.is_sure() && candidate.shape.is_board()) {
        keep_similar_candidates(text, candidates)
    } else {
        keep_most_likely_candidates(text, candidates)
    }
}

/// A file with a region board may also number its columns, or hold its solution in a comment or in another field.
fn drop_extras_beside_regions(text: &str, candidates: &mut Vec<Candidate>, options: &ReadOptions) {
    let first = candidates.iter().find(|candidate| is_regions(&candidate.shape) && candidate.is_sure());
    let first = first.map(|candidate| candidate.span);
    if options.has_regions == Some(true) {
        candidates.retain(|Candidate { shape, span, .. }| {
            let is_below = first.is_some_and(|first| first.start < span.start);
            is_regions(shape) || matches!(shape, Shape::Ruled(..)) || is_below && shape.format() == Some(Format::Grid)
        });
    } else if let Some(first) = first {
        let is_record = text[..first.end].contains('{');
        let is_comment = |start: usize| ["# ", "//"].iter().any(|mark| text[start..].trim_start().starts_with(mark));
        candidates.retain(|Candidate { shape, span, .. }| {
            let is_heading = span.end == first.start && shape.entries().map(columns).is_some_and(counts_up);
            is_regions(shape) || !(is_record || is_comment(span.start) || is_heading)
        });
    }
}

fn is_regions(shape: &Shape) -> bool {
    matches!(shape, Shape::Ruled(_, Notation::Regions) | Shape::Damaged(Cause::Regions(_) | Cause::RegionRow { .. }))
}

/// Beside boards that are spelt out, a number such as `1234` is a board only if it has their size.
fn drop_packed_of_other_sizes(candidates: &mut Vec<Candidate>) {
    let size = |candidate: &Candidate| match &candidate.shape {
        Shape::Drawn(position, _) => Some(position.size().as_usize()),
        Shape::Marked(marked) => Some(marked.position.size().as_usize()),
        Shape::Array(entries) => Some(entries.len()),
        Shape::Squares(squares) => Some(squares.list.len()),
        Shape::Ruled(board, _) => Some(board.size().as_usize()),
        Shape::Packed(_) | Shape::Totals | Shape::Damaged(_) => None,
    };
    if candidates.iter().any(|candidate| matches!(candidate.shape, Shape::Packed(_))) {
        let mut sizes: Vec<_> = candidates.iter().filter(|candidate| candidate.is_sure()).filter_map(size).collect();
        sizes.sort_unstable();
        let fits = |length: usize| sizes.is_empty() || sizes.binary_search(&length).is_ok();
        candidates.retain(|candidate| !matches!(&candidate.shape, Shape::Packed(entries) if !fits(entries.len())));
    }
}

/// The sure candidates, and the others that are written like the sure one before or after them.
fn keep_similar_candidates(text: &str, candidates: Vec<Candidate>) -> Vec<Candidate> {
    let mut is_kept: Vec<bool> = candidates.iter().map(Candidate::is_sure).collect();
    let forwards: Vec<usize> = (0..candidates.len()).collect();
    let backwards = forwards.iter().rev().copied().collect();
    for order in [forwards, backwards] {
        // The nearest sure candidate of each format.
        let mut models: Vec<&Candidate> = Vec::new();
        for index in order {
            let candidate = &candidates[index];
            if candidate.is_sure() && candidate.shape.format().is_some() {
                models.retain(|model| model.shape.format() != candidate.shape.format());
                models.push(candidate);
            } else if models.iter().any(|model| is_written_like(text, candidate, model)) {
                is_kept[index] = true;
            }
        }
    }
    candidates.into_iter().zip(is_kept).filter_map(|(candidate, is_kept)| is_kept.then_some(candidate)).collect()
}

fn is_written_like(text: &str, candidate: &Candidate, model: &Candidate) -> bool {
    let is_same_kind = match (&candidate.shape, &model.shape) {
        (Shape::Packed(own), Shape::Packed(other)) => own.len() == other.len(),
        (Shape::Array(own), Shape::Array(other)) => own.len() >= MIN_SOLVABLE_SIZE && own.len() == other.len(),
        // One line such as `8 8` is no board, though boards have such lines.
        (Shape::Squares(squares), Shape::Squares(_)) => squares.list.len() > 1,
        _ => false,
    };
    is_same_kind && LinePattern::is_same(first_line(text, candidate), first_line(text, model))
}

/// The candidates that count in a text with no sure board.
fn keep_most_likely_candidates(text: &str, mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    // `14200` is an array only where no other number says that it is a total.
    let is_packed = |candidate: &Candidate| matches!(candidate.shape, Shape::Packed(_));
    if let Some(Candidate { shape: Shape::Packed(entries), .. }) = candidates.iter().find(|first| is_packed(first)) {
        let length = entries.len();
        let is_number = |line: &&str| !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_digit());
        if text.lines().map(str::trim).filter(is_number).any(|number| number.len() != length) {
            candidates.retain(|candidate| !is_packed(candidate));
        }
    }
    if candidates.iter().any(|candidate| candidate.confidence != Confidence::Possible) {
        candidates.retain(|candidate| candidate.confidence != Confidence::Possible);
    } else if candidates.len() > 1 && !are_identical_arrays(&candidates) {
        // Several scraps are more like a search's log than like boards.
        candidates.truncate(1);
        candidates[0].shape = Shape::Damaged(Cause::Incomplete);
    }
    candidates
}

/// Marks the candidates in other formats as damaged, and refuses a text that is cut off or has a stray number among
/// its lists. [`account`](super::account) makes an error of every line that is left over.
pub(super) fn enforce_format(text: &str, candidates: &mut [Candidate], format: Format) -> Result<(), Damage> {
    for candidate in candidates.iter_mut().filter(|candidate| !is_in_format(&candidate.shape, format)) {
        candidate.shape = Shape::Damaged(Cause::NotInFormat(format));
    }
    if let Some(open) = find_unclosed_bracket(text) {
        return Err(Cause::CutOff(format).at(1 + text[..open].matches('\n').count() as u32));
    }
    // A grid's rows may end in their numbers, and FEN has further fields.
    if matches!(format, Format::Array | Format::Pairs | Format::Chess | Format::Json) {
        for line in Lines::new(text) {
            if let Some(token) = find_stray_number(line.text) {
                return Err(Cause::damaged_token(token).at(line.number));
            }
        }
    }
    Ok(())
}

fn is_in_format(shape: &Shape, format: Format) -> bool {
    match shape {
        // `Q` and `1` are the board of size 1 in several formats.
        Shape::Drawn(position, found) if position.size().get() == 1 => format != Format::Matrix || *found == format,
        Shape::Array(entries) if entries.len() == 1 => format != Format::Grid,
        Shape::Totals => false,
        _ => shape.format().is_none_or(|found| found == format),
    }
}

/// The offset of the outermost bracket that is never closed.
fn find_unclosed_bracket(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    let mut outermost = 0;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'[' | b'(' | b'{' if depth > 0 => depth += 1,
            b'[' | b'(' | b'{' => {
                outermost = at;
                depth = 1;
            }
            b']' | b')' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    (depth > 0).then_some(outermost)
}

/// A lone number after a list in brackets: `(0, 1) (1, 3) 7`.
fn find_stray_number(line: &str) -> Option<&str> {
    let mut has_list = false;
    segments(line).find_map(|segment| {
        let mut all = tokens(segment.text);
        let (first, has_more) = (all.next()?, all.next().is_some());
        let is_after_bracket =
            line.as_bytes()[..range_in(segment.text, line).start].last().is_some_and(|byte| CLOSERS.contains(byte));
        // `2) ` and `2. ` number the next board.
        let is_count = segment.is_label || first.ends_with('.') || line[range_in(first, line).end..].starts_with(')');
        let is_stray = has_list && is_after_bracket && !has_more && !is_count && parse_number(first).is_some();
        has_list |= segment.is_enclosed && has_more;
        is_stray.then_some(first)
    })
}

/// Drops a first column that counts the lines, as in a spreadsheet, and the numbers that head such a table's columns.
/// The first numbers count the lines if they rise, and more arrays are permutations without them.
pub(super) fn drop_line_numbers(candidates: &mut Vec<Candidate>) {
    let is_heading: Vec<bool> =
        candidates.windows(2).map(|pair| is_heading_of(&pair[0], &pair[1])).chain([false]).collect();
    let below_headings = || candidates.iter().zip(&is_heading).filter(|&(_, &heading)| !heading);
    let arrays = || below_headings().filter_map(|(candidate, _)| array_entries(candidate));
    let is_whole = |entries: &[Entry]| columns(entries).count() == entries.len() && is_permutation(columns(entries));
    let firsts = arrays().map(|entries| columns(entries).next());
    let is_table = is_heading.contains(&true) || arrays().nth(1).is_some();
    if !is_table || !firsts.is_sorted_by(|a, b| a < b) {
        return;
    }
    let whole_with = arrays().filter(|entries| is_whole(entries)).count();
    let whole_without = arrays().filter(|entries| entries.len() > MIN_SOLVABLE_SIZE && is_whole(&entries[1..])).count();
    if whole_without <= whole_with {
        return;
    }
    let mut is_heading = is_heading.into_iter();
    candidates.retain(|_| is_heading.next() == Some(false));
    remove_first_entries(candidates);
}

/// Drops the first entry of arrays that are indexed from 1 and printed whole, as in `[0, 2, 4, 1, 3]`. That has to be
/// what `size` says, or else to make solutions of several arrays that are none.
pub(super) fn drop_unused_slots(candidates: &mut [Candidate], size: Option<Size>) {
    let arrays = || candidates.iter().filter_map(array_entries);
    let has_slot = |entries: &[Entry]| {
        entries.len() > MIN_SOLVABLE_SIZE && matches!(entries[0], Entry::Column(0) | Entry::Null | Entry::MinusOne)
    };
    if !arrays().all(has_slot) {
        return;
    }
    let are_unused = match size {
        Some(size) => arrays().all(|entries| entries.len() == size.as_usize() + 1),
        None => {
            arrays().nth(1).is_some()
                && arrays().all(|entries| is_solution(&entries[1..]))
                && !arrays().all(is_solution)
        }
    };
    if are_unused {
        remove_first_entries(candidates);
    }
}

fn remove_first_entries(candidates: &mut [Candidate]) {
    for candidate in candidates {
        if let Shape::Array(entries) = &mut candidate.shape {
            entries.remove(0);
        }
    }
}

/// Whether `candidate` counts up, with a number for each entry of `next` but its first.
fn is_heading_of(candidate: &Candidate, next: &Candidate) -> bool {
    let (Some(labels), Some(entries)) = (array_entries(candidate), array_entries(next)) else { return false };
    entries.len() == labels.len() + 1 && counts_up(columns(labels))
}

fn array_entries(candidate: &Candidate) -> Option<&[Entry]> {
    if let Shape::Array(entries) = &candidate.shape { Some(entries) } else { None }
}

/// The number of items in a list, if that number is the size of its board.
fn list_length(shape: &Shape) -> Option<usize> {
    match shape {
        Shape::Array(entries) | Shape::Packed(entries) => Some(entries.len()),
        Shape::Squares(squares) => squares.is_full().then_some(squares.list.len()),
        _ => None,
    }
}

/// A list that has lost or gained an item can pass for a board of the next size. This marks a list as damaged if it is
/// shorter than most and does not fit its own length, or is the only one that is one item off. Solutions are exempt.
pub(super) fn mark_odd_lengths(candidates: &mut [Candidate]) {
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    for length in candidates.iter().filter_map(|candidate| list_length(&candidate.shape)) {
        *counts.entry(length).or_default() += 1;
    }
    if counts.len() == 1 {
        return;
    }
    let Some((&expected, &agreeing)) = counts.iter().max_by_key(|(_, count)| **count) else { return };
    for candidate in candidates {
        let Some(found) = list_length(&candidate.shape).filter(|&found| found != expected) else { continue };
        let is_only_outlier = counts.len() == 2 && counts[&found] == 1 && agreeing > 1 && found.abs_diff(expected) == 1;
        candidate.shape = Shape::Damaged(match candidate.shape.entries() {
            Some(entries) if is_solution(entries) => continue,
            None if candidate.shape.squares().is_some_and(Coordinates::is_solution) => continue,
            Some(entries) if found < expected && count_misfits(entries) > 0 => Cause::ArrayLength { found, expected },
            Some(_) if is_only_outlier => Cause::ArrayLength { found, expected },
            None if is_only_outlier => Cause::RowLength { found, expected },
            _ => continue,
        });
    }
}
