//! Grids and matrices, recognised by their structure: N rows of N cells, with few different signs.
//!
//! [`row_text`] finds the rows on a line and [`row`] cuts each into [`cell`]s. [`block`] gathers the rows that belong
//! together, [`table`] takes their borders and labels off and cuts them into boards, and [`signs`] works out which
//! sign is the queen.

mod block;
mod row;
mod signs;
mod table;

use crate::board::{Position, Size, Square};
use crate::notation::Format;
use crate::notation::error::{Cause, Damage};
use crate::notation::read::find::{Confidence, Find, Found, Marked, SMALLEST_SOLVABLE, Shape};
use crate::notation::read::lines::{Lines, TextLine};
use crate::notation::read::reading::Star;
use crate::notation::read::tokens::{distinct, has_digit};
use block::{Block, count_of_labels};
use row::{Cell, GridRow, WIDEST_LABEL};
use table::Table;

/// Whether a sign only ever stands for an empty square.
pub(super) fn is_empty_sign(sign: char) -> bool {
    Cell::of_sign(sign).is_empty_sign()
}

pub(super) fn recognise<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Found) {
    let Some(block) = Block::gather(line, below) else { return };
    let more_numbers_follow = below.peek().is_some_and(|next| has_digit(next.text));
    let finds_before = found.finds.len();
    let mut is_convincing = false;
    for rows in block.parts() {
        let boards = Table::boards(rows, block.is_double_spaced);
        let Some(first) = rows.iter().find(|row| !row.is_uniform) else {
            // A few lines of commas or dashes are no empty board.
            let mut boards = boards.unwrap_or_default();
            let is_alone = boards.len() == 1;
            boards.retain(|board| {
                is_alone && board.size() >= SMALLEST_SOLVABLE || board.sources().all(GridRow::is_surely_a_row)
            });
            is_convincing |= add(boards, &block, found);
            continue;
        };
        match boards {
            Ok(boards) if boards[0].size() == 2 && first.is_like_a_pair() && more_numbers_follow => {}
            Ok(boards) => is_convincing |= add(boards, &block, found) || table::looks_like_a_board(rows),
            Err(damage) => {
                is_convincing |= table::looks_like_a_board(rows);
                found.push(damaged(damage, &block));
            }
        }
    }
    if !is_convincing {
        found.truncate(finds_before);
    }
}

/// Says whether any of the boards could be read.
fn add(boards: Vec<Table>, block: &Block, found: &mut Found) -> bool {
    let mut is_any_read = false;
    for board in boards {
        let is_sure = board.size() >= SMALLEST_SOLVABLE && board.sources().any(GridRow::is_surely_a_row);
        let confidence = Confidence::sure_if(is_sure || board.has_letter_q(), Confidence::Likely);
        match signs::read(&board, found) {
            Ok(shape) => {
                is_any_read = true;
                found.push(Find { line: board.line(0), span: block.span, shape, confidence });
            }
            Err(damage) => found.push(damaged(damage, block)),
        }
    }
    is_any_read
}

fn damaged(damage: Damage, block: &Block) -> Find {
    Find { line: damage.line, span: block.span, shape: Shape::Damaged(damage.cause), confidence: Confidence::Sure }
}

/// A line with one kind of sign on it.
struct SparseRow {
    sign: char,
    /// How many characters stand before each sign.
    places: Vec<u32>,
    has_label: bool,
}

impl SparseRow {
    fn of(line: &str) -> Option<Self> {
        let mut row = Self { sign: ' ', places: Vec::new(), has_label: false };
        for (sign, place) in line.chars().zip(0..) {
            match sign {
                ' ' | '|' | '[' | ']' | '"' | '\'' => {}
                '0'..='9' if row.places.is_empty() || line.len() - (place as usize) <= WIDEST_LABEL => {
                    row.has_label = true;
                }
                _ if row.places.len() > Size::MAX_DRAWN.as_usize() => return None,
                _ if row.sign == sign || row.sign == ' ' && could_be_a_queen(sign) => {
                    row.sign = sign;
                    row.places.push(place);
                }
                _ => return None,
            }
        }
        (!row.places.is_empty()).then_some(row)
    }
}

fn could_be_a_queen(sign: char) -> bool {
    "QqXxOo*#@".contains(sign) || !sign.is_ascii() && !sign.is_alphabetic()
}

pub(super) fn recognise_sparse<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Found) {
    let mut ahead = *below;
    let first = if count_of_labels(line.text).is_some() { ahead.next() } else { Some(line) };
    let Some((first, row)) = first.and_then(|first| Some((first, SparseRow::of(first.text)?))) else { return };
    let sign = row.sign;
    let mut span = line.span.through(first.span);
    let mut rows = vec![row];
    for next in ahead {
        match SparseRow::of(next.text).filter(|row| row.sign == sign) {
            Some(row) => rows.extend((rows.len() <= Size::MAX_DRAWN.as_usize()).then_some(row)),
            None if count_of_labels(next.text) == Some(rows.len()) => {
                span = span.through(next.span);
                break;
            }
            None => break,
        }
        span = span.through(next.span);
    }
    below.resume_after(span);
    if let Some(shape) = shape(&rows, sign) {
        found.push(Find { line: first.number, span, shape, confidence: Confidence::Sure });
    }
}

fn shape(rows: &[SparseRow], sign: char) -> Option<Shape> {
    let is_letter_q = sign.eq_ignore_ascii_case(&'Q');
    let size = Size::new(rows.len() as u32).ok().filter(|&size| size <= Size::MAX_DRAWN)?;
    let places = || rows.iter().flat_map(|row| row.places.iter().copied());
    if let [SparseRow { places, has_label, .. }] = rows {
        let position = Position::from_valid(size, vec![Square::new(0, 0)], Vec::new());
        return (sign == 'Q' && places.len() == 1 && !has_label).then_some(Shape::Drawn(position, Format::Grid));
    }
    // Bullets and the walls of a box keep to one or two places.
    if !is_letter_q
        && (rows.len() < SMALLEST_SOLVABLE || 2 * distinct(places()) <= rows.len() || places().count() > rows.len())
    {
        return None;
    }
    let Some([left, pitch]) = lattice(places(), size.get()) else {
        return Some(Shape::Damaged(Cause::Incomplete));
    };
    let on_row = |(row, index): (&SparseRow, u32)| -> Vec<Square> {
        row.places.iter().map(|place| Square::new(index, (place - left) / pitch)).collect()
    };
    let marks: Vec<Square> = rows.iter().zip(0..).flat_map(on_row).collect();
    Some(if is_letter_q {
        Shape::Drawn(Position::from_valid(size, marks, Vec::new()), Format::Grid)
    } else {
        let position = Position::empty(size);
        Shape::Marked(Box::new(Marked { position, format: Format::Grid, marks, sign, suggested: Some(Star::Queen) }))
    })
}

/// The place of the first column and the distance between columns. The outermost signs give them, unless the board
/// starts at the edge with one character for each square.
fn lattice(places: impl Iterator<Item = u32> + Clone, size: u32) -> Option<[u32; 2]> {
    let left = places.clone().min()?;
    let right = places.clone().max()?;
    if right < size {
        return Some([0, 1]);
    }
    let pitch = Some((right - left) / (size - 1)).filter(|&pitch| pitch > 0 && left + pitch * (size - 1) == right)?;
    places.clone().all(|place| (place - left).is_multiple_of(pitch)).then_some([left, pitch])
}
