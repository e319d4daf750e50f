//! Says which finds are boards, by their [`Confidence`]. The lines of the others are left over.

use std::collections::BTreeMap;

use super::account::{Sketch, first_line};
use crate::notation::Format;
use crate::notation::error::{Cause, Damage};
use crate::notation::read::find::{
    Confidence, Entry, Find, SMALLEST_SOLVABLE, Shape, are_the_same_arrays, columns, is_solution, misfits,
};
use crate::notation::read::lines::Lines;
use crate::notation::read::reading::{Notation, ReadOptions};
use crate::notation::read::tokens::{CLOSERS, counts_up, is_permutation, number, place_of, segments, tokens};
use crate::notation::read::total::gives_size_and_total;

pub(super) fn boards(text: &str, mut finds: Vec<Find>, options: &ReadOptions) -> Vec<Find> {
    drop_beside_regions(text, &mut finds, options);
    drop_packed_of_other_sizes(&mut finds);
    finds.retain(|find| {
        find.is_sure() || !matches!(find.shape, Shape::Squares(_)) || !gives_size_and_total(first_line(text, find))
    });
    if finds.iter().all(Find::is_sure) {
        finds
    } else if finds.iter().any(|find| find.is_sure() && find.shape.is_board()) {
        those_like_the_sure(text, finds)
    } else {
        the_likeliest(text, finds)
    }
}

/// A file with a region board may also number its columns, or hold its solution in a comment or in another field.
fn drop_beside_regions(text: &str, finds: &mut Vec<Find>, options: &ReadOptions) {
    let is_regions = |find: &Find| {
        matches!(
            find.shape,
            Shape::Ruled(_, Notation::Regions) | Shape::Damaged(Cause::Regions(_) | Cause::RegionRow { .. })
        )
    };
    let first = finds.iter().find(|find| is_regions(find) && find.is_sure()).map(|find| find.span);
    if options.has_regions == Some(true) {
        let is_a_grid_below = |find: &Find| {
            first.is_some_and(|first| first.start < find.span.start) && find.shape.format() == Some(Format::Grid)
        };
        finds.retain(|find| is_regions(find) || matches!(find.shape, Shape::Ruled(..)) || is_a_grid_below(find));
    } else if let Some(first) = first {
        let is_a_record = text[..first.end].contains('{');
        let is_a_comment =
            |find: &Find| ["# ", "//"].iter().any(|mark| text[find.span.start..].trim_start().starts_with(mark));
        let is_its_heading = |find: &Find| {
            find.span.end == first.start && find.shape.entries().is_some_and(|entries| counts_up(columns(entries)))
        };
        finds.retain(|find| is_regions(find) || !(is_a_record || is_a_comment(find) || is_its_heading(find)));
    }
}

/// Beside boards that are spelt out, a number such as `1234` is a board only if it has their size.
fn drop_packed_of_other_sizes(finds: &mut Vec<Find>) {
    let size = |find: &Find| match &find.shape {
        Shape::Drawn(position, _) => Some(position.size().as_usize()),
        Shape::Marked(marked) => Some(marked.position.size().as_usize()),
        Shape::Array(entries) => Some(entries.len()),
        Shape::Squares(squares) => Some(squares.list.len()),
        Shape::Ruled(board, _) => Some(board.size().as_usize()),
        Shape::Packed(_) | Shape::Totals | Shape::Damaged(_) => None,
    };
    if finds.iter().any(|find| matches!(find.shape, Shape::Packed(_))) {
        let mut sizes: Vec<usize> = finds.iter().filter(|find| find.is_sure()).filter_map(size).collect();
        sizes.sort_unstable();
        let fits = |length: usize| sizes.is_empty() || sizes.binary_search(&length).is_ok();
        finds.retain(|find| !matches!(&find.shape, Shape::Packed(entries) if !fits(entries.len())));
    }
}

/// The sure finds, and the others that are written like the sure one before or after them.
fn those_like_the_sure(text: &str, finds: Vec<Find>) -> Vec<Find> {
    let mut is_kept: Vec<bool> = finds.iter().map(Find::is_sure).collect();
    let forwards: Vec<usize> = (0..finds.len()).collect();
    let backwards = forwards.iter().rev().copied().collect();
    for order in [forwards, backwards] {
        // The nearest sure find of each format.
        let mut models: Vec<&Find> = Vec::new();
        for index in order {
            let find = &finds[index];
            if find.is_sure() && find.shape.format().is_some() {
                models.retain(|model| model.shape.format() != find.shape.format());
                models.push(find);
            } else if models.iter().any(|model| is_written_like(text, find, model)) {
                is_kept[index] = true;
            }
        }
    }
    finds.into_iter().zip(is_kept).filter_map(|(find, is_kept)| is_kept.then_some(find)).collect()
}

fn is_written_like(text: &str, find: &Find, model: &Find) -> bool {
    let is_same_kind = match (&find.shape, &model.shape) {
        (Shape::Packed(entries), Shape::Packed(others)) => entries.len() == others.len(),
        (Shape::Array(entries), Shape::Array(others)) => {
            entries.len() >= SMALLEST_SOLVABLE && entries.len() == others.len()
        }
        // One line such as `8 8` is no board, though boards have such lines.
        (Shape::Squares(squares), Shape::Squares(_)) => squares.list.len() > 1,
        _ => false,
    };
    is_same_kind && Sketch::is_same(first_line(text, find), first_line(text, model))
}

/// What to make of a text with no sure board.
fn the_likeliest(text: &str, mut finds: Vec<Find>) -> Vec<Find> {
    // `14200` is an array only where no other number says that it is a total.
    let is_packed = |find: &Find| matches!(find.shape, Shape::Packed(_));
    if let Some(length) =
        finds.iter().find(|find| is_packed(find)).and_then(|find| find.shape.entries()).map(<[_]>::len)
    {
        let is_number = |line: &&str| !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_digit());
        if text.lines().map(str::trim).filter(is_number).any(|number| number.len() != length) {
            finds.retain(|find| !is_packed(find));
        }
    }
    if finds.iter().any(|find| find.confidence != Confidence::Possible) {
        finds.retain(|find| find.confidence != Confidence::Possible);
    } else if finds.len() > 1 && !are_the_same_arrays(&finds) {
        // Several scraps are more like a search's log than like boards.
        finds.truncate(1);
        finds[0].set_damage(Cause::Incomplete);
    }
    finds
}

/// Damages the finds in other formats, and refuses a text that is cut off or has a number adrift among its lists.
pub(super) fn check(text: &str, finds: &mut [Find], format: Format) -> Result<(), Damage> {
    for find in finds.iter_mut().filter(|find| !is_in_format(&find.shape, format)) {
        find.set_damage(Cause::NotInFormat(format));
    }
    if let Some(open) = unclosed_bracket(text) {
        return Err(Cause::CutOff(format).at(1 + text[..open].matches('\n').count() as u32));
    }
    // A grid's rows may end in their numbers, and FEN has further fields.
    if matches!(format, Format::Array | Format::Pairs | Format::Chess | Format::Json) {
        for line in Lines::new(text) {
            number_adrift(line.text).map_or(Ok(()), |token| Err(Cause::damaged_token(token).at(line.number)))?;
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

/// Where the outermost list starts that never ends.
fn unclosed_bracket(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    let mut outermost = 0;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'[' | b'(' | b'{' => {
                outermost = if depth == 0 { at } else { outermost };
                depth += 1;
            }
            b']' | b')' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    (depth > 0).then_some(outermost)
}

/// A lone number after a list in brackets: `(0, 1) (1, 3) 7`.
fn number_adrift(line: &str) -> Option<&str> {
    let mut has_list = false;
    segments(line).find_map(|segment| {
        let mut all = tokens(segment.text);
        let (first, has_more) = (all.next()?, all.next().is_some());
        let is_after_bracket =
            line.as_bytes()[..place_of(segment.text, line).start].last().is_some_and(|byte| CLOSERS.contains(byte));
        // `2) ` and `2. ` number the next board.
        let is_a_count = segment.is_label || first.ends_with('.') || line[place_of(first, line).end..].starts_with(')');
        let is_adrift = has_list && is_after_bracket && !has_more && !is_a_count && number(first).is_some();
        has_list |= segment.is_enclosed && has_more;
        is_adrift.then_some(first)
    })
}

/// Drops each array's first number, if those rise from line to line and more arrays are whole without them.
pub(super) fn drop_line_numbers(finds: &mut Vec<Find>) {
    let is_heading: Vec<bool> = finds.windows(2).map(|pair| heads(&pair[0], &pair[1])).chain([false]).collect();
    let arrays = || finds.iter().zip(&is_heading).filter(|&(_, &heading)| !heading).filter_map(|(find, _)| array(find));
    let is_whole = |entries: &[Entry]| columns(entries).count() == entries.len() && is_permutation(columns(entries));
    let firsts = arrays().map(|entries| columns(entries).next());
    let is_table = is_heading.contains(&true) || arrays().nth(1).is_some();
    if !is_table || !firsts.is_sorted_by(|a, b| a < b) {
        return;
    }
    let whole_with = arrays().filter(|entries| is_whole(entries)).count();
    let whole_without = arrays().filter(|entries| entries.len() > SMALLEST_SOLVABLE && is_whole(&entries[1..])).count();
    if whole_without <= whole_with {
        return;
    }
    let mut is_heading = is_heading.into_iter();
    finds.retain(|_| is_heading.next() == Some(false));
    for find in finds {
        if let Shape::Array(entries) = &mut find.shape {
            entries.remove(0);
        }
    }
}

/// Whether `find` counts up, with a number for each entry of `next` but its first.
fn heads(find: &Find, next: &Find) -> bool {
    let (Some(labels), Some(entries)) = (array(find), array(next)) else { return false };
    entries.len() == labels.len() + 1 && counts_up(columns(labels))
}

fn array(find: &Find) -> Option<&[Entry]> {
    if let Shape::Array(entries) = &find.shape { Some(entries) } else { None }
}

/// The number of items of a list whose size follows from that.
fn length(shape: &Shape) -> Option<usize> {
    match shape {
        Shape::Array(entries) | Shape::Packed(entries) => Some(entries.len()),
        Shape::Squares(squares) => squares.is_full().then_some(squares.list.len()),
        _ => None,
    }
}

/// Damages a list that is shorter than most and does not fit its own length, and the one list that is one item off
/// where all the others agree. A solution is a board of its own size.
pub(super) fn mark_odd_ones(finds: &mut [Find]) {
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    for length in finds.iter().filter_map(|find| length(&find.shape)) {
        *counts.entry(length).or_default() += 1;
    }
    let Some((&expected, &agreeing)) = counts.iter().max_by_key(|(_, count)| **count).filter(|_| counts.len() > 1)
    else {
        return;
    };
    for find in finds {
        let Some(found) = length(&find.shape).filter(|&found| found != expected) else { continue };
        let is_the_one = counts.len() == 2 && counts[&found] == 1 && agreeing > 1 && found.abs_diff(expected) == 1;
        match find.shape.entries() {
            Some(entries) if is_solution(entries) => {}
            None if matches!(&find.shape, Shape::Squares(squares) if squares.is_solution()) => {}
            Some(entries) if is_the_one || found < expected && misfits(entries) > 0 => {
                find.set_damage(Cause::ArrayLength { found, expected });
            }
            None if is_the_one => find.set_damage(Cause::RowLength { found, expected }),
            _ => {}
        }
    }
}
