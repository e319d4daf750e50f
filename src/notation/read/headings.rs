//! Tells the numbers that are boards from those that are totals, headings and line numbers.

use super::draft::{Draft, Shape};
use super::error::Cause;
use super::tokens::Entry;

/// The fewest digits that can be an array without separators, as in `2413`.
pub(super) const FEWEST_PACKED: usize = 4;

pub(super) fn columns(entries: &[Entry]) -> impl Iterator<Item = u32> + Clone {
    entries.iter().filter_map(|&entry| if let Entry::Column(column) = entry { Some(column) } else { None })
}

fn fits(entries: &[Entry]) -> bool {
    columns(entries).all(|column| column as usize <= entries.len())
}

fn is_permutation(entries: &[Entry]) -> bool {
    let mut sorted: Vec<u32> = columns(entries).collect();
    sorted.sort_unstable();
    sorted.len() == entries.len() && sorted.first() <= Some(&1) && sorted.is_sorted_by(|a, b| a.saturating_add(1) == *b)
}

/// Drops the numbers that are totals, headings or line numbers, and makes arrays of the other lone ones.
pub(super) fn drop_headings(drafts: &mut Vec<Draft>) {
    let length = |draft: &Draft| match &draft.shape {
        Shape::Done(position, _) => Some(position.size().as_usize()),
        Shape::Array(entries) if fits(entries) || entries.len() >= FEWEST_PACKED => Some(entries.len()),
        Shape::Pairs(squares) | Shape::Chess(squares) if squares.len() > 1 => Some(squares.len().max(2)),
        _ => None,
    };
    let spelt_out = drafts.iter().filter_map(length).max();
    let packed = drafts.iter().filter_map(|draft| match &draft.shape {
        Shape::Lone(digits) if fits(digits) && (FEWEST_PACKED..=10).contains(&digits.len()) => Some(digits.len()),
        _ => None,
    });
    let packed = packed.max().filter(|_| spelt_out.is_none());
    let has_boards =
        spelt_out.or(packed) > Some(1) || drafts.iter().any(|draft| matches!(draft.shape, Shape::Damaged(_)));
    let is_size_one = drafts.iter().all(|draft| matches!(&draft.shape, Shape::Lone(digits) if digits.len() == 1));
    let (last_line, only_draft) = (drafts.last().map(|draft| draft.line), drafts.len() == 1);
    let mut array_above: Option<usize> = None;
    for draft in drafts.iter_mut() {
        match (&draft.shape, cut_short(&draft.shape, array_above)) {
            (_, Some(cause)) => draft.shape = Shape::Damaged(cause.at(draft.line)),
            (Shape::Array(entries), _) if entries.len() >= FEWEST_PACKED => array_above = Some(entries.len()),
            _ => {}
        }
    }
    drafts.retain_mut(|draft| match &mut draft.shape {
        Shape::Lone(digits) => {
            let is_board = match packed {
                Some(size) if Some(draft.line) == last_line => digits.len() >= size - usize::from(size > 4),
                Some(_) => digits.len() >= FEWEST_PACKED,
                None if spelt_out == Some(digits.len()) => digits.len() >= FEWEST_PACKED && is_permutation(digits),
                None => {
                    is_size_one && fits(digits) && (only_draft || Some(draft.line) != last_line)
                        || only_draft && (6..=10).contains(&digits.len())
                }
            };
            draft.shape = Shape::Array(std::mem::take(digits));
            is_board
        }
        // A date, a time, a total with commas, or the two sides of the board.
        Shape::Array(entries) => {
            !has_boards || entries.len() >= FEWEST_PACKED || fits(entries) && spelt_out < Some(FEWEST_PACKED)
        }
        Shape::Pairs(pairs) => pairs.len() > 1 || spelt_out.or(packed).is_none(),
        _ => true,
    });
    drop_line_numbers(drafts);
}

/// A line that breaks off below an array is a damaged one. A total has larger numbers.
fn cut_short(shape: &Shape, array_above: Option<usize>) -> Option<Cause> {
    let (found, largest) = match shape {
        Shape::Array(entries) if entries.len() < FEWEST_PACKED => (entries.len(), columns(entries).max()?),
        Shape::Pairs(pairs) if pairs.len() == 1 => (2, pairs[0][0].max(pairs[0][1])),
        _ => return None,
    };
    array_above
        .filter(|&expected| largest as usize <= 11 * expected)
        .map(|expected| Cause::ArrayLength { found, expected })
}

/// A first column that counts the lines, as in a spreadsheet, is no part of the arrays.
fn drop_line_numbers(drafts: &mut [Draft]) {
    let mut arrays: Vec<&mut Vec<Entry>> = drafts
        .iter_mut()
        .filter_map(|draft| if let Shape::Array(entries) = &mut draft.shape { Some(entries) } else { None })
        .collect();
    let firsts = arrays.iter().map(|entries| columns(entries).next());
    if arrays.len() > 1 && firsts.is_sorted_by(|a, b| a < b) {
        let whole = arrays.iter().filter(|entries| is_permutation(entries)).count();
        let rest =
            arrays.iter().filter(|entries| entries.len() > FEWEST_PACKED && is_permutation(&entries[1..])).count();
        if rest > whole {
            arrays.iter_mut().for_each(|entries| drop(entries.drain(..1)));
        }
    }
}
