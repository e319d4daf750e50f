//! Grids and matrices, recognised by their structure: N rows of N cells, with few different symbols.
//!
//! [`block`] gathers the rows that belong together, and [`row`] cuts each into cells. [`table`] takes their borders and
//! labels off and cuts them into boards, and [`symbols`] works out which symbol is the queen. A sparse grid, whose
//! empty squares are spaces, has no cells to cut, and is read here from the places of its symbols.

mod block;
mod row;
mod symbols;
mod table;

use crate::board::{Position, Size, Square};
use crate::notation::Format;
use crate::notation::error::Cause;
use crate::notation::read::candidate::{Candidate, Candidates, Confidence, Marked, Shape};
use crate::notation::read::lines::{Lines, TextLine};
use crate::notation::read::reading::Star;
use crate::notation::read::tokens::{MIN_SOLVABLE_SIZE, count_distinct, has_digit, is_majority, is_pictogram};
use crate::notation::read::vocabulary::SPARSE_QUEEN_SYMBOLS;
use block::{Block, count_labels};
use row::{Cell, GridRow, MAX_LABEL_WIDTH};
use table::Table;

/// Whether a symbol only ever stands for an empty square.
pub(super) fn is_empty_symbol(symbol: char) -> bool {
    Cell::from_symbol(symbol).is_empty_symbol()
}

pub(super) fn recognize<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Candidates) {
    let Some(block) = Block::gather(line, below) else { return };
    let more_numbers_follow = below.peek().is_some_and(|next| has_digit(next.text));
    let count_before = found.list.len();
    let mut is_convincing = false;
    for rows in block.parts() {
        let boards = Table::boards(rows, block.is_double_spaced);
        let Some(first) = rows.iter().find(|row| !row.is_uniform) else {
            // A few lines of commas or dashes are no empty board.
            let mut boards = boards.unwrap_or_default();
            let is_alone = boards.len() == 1;
            boards.retain(|board| {
                is_alone && board.size() >= MIN_SOLVABLE_SIZE || board.sources().all(GridRow::is_certainly_row)
            });
            is_convincing |= add_boards(boards, &block, found);
            continue;
        };
        match boards {
            Ok(boards) if boards[0].size() == 2 && first.is_like_pair() && more_numbers_follow => {}
            Ok(boards) => is_convincing |= add_boards(boards, &block, found) || table::looks_like_board(rows),
            Err(damage) => {
                is_convincing |= table::looks_like_board(rows);
                found.push(Candidate::damaged(damage.line, block.span, damage.cause));
            }
        }
    }
    if !is_convincing {
        found.truncate(count_before);
    }
}

/// Adds the boards, and returns whether any of them could be read.
fn add_boards(boards: Vec<Table>, block: &Block, found: &mut Candidates) -> bool {
    let mut is_any_read = false;
    for board in boards {
        let is_sure = board.size() >= MIN_SOLVABLE_SIZE && board.sources().any(GridRow::is_certainly_row);
        let confidence = Confidence::sure_if(is_sure || board.has_letter_q(), Confidence::Likely);
        match symbols::read(&board, found) {
            Ok(shape) => {
                is_any_read = true;
                found.push(Candidate { line: board.line(0), span: block.span, shape, confidence });
            }
            Err(damage) => found.push(Candidate::damaged(damage.line, block.span, damage.cause)),
        }
    }
    is_any_read
}

/// A line with one kind of symbol on it.
struct SparseRow {
    symbol: char,
    /// How many characters stand before each symbol.
    places: Vec<u32>,
    has_label: bool,
}

impl SparseRow {
    fn parse(line: &str) -> Option<Self> {
        let could_be_queen = |symbol| SPARSE_QUEEN_SYMBOLS.contains(symbol) || is_pictogram(symbol);
        let mut row = Self { symbol: ' ', places: Vec::new(), has_label: false };
        for (symbol, place) in line.chars().zip(0..) {
            match symbol {
                ' ' | '|' | '[' | ']' | '"' | '\'' => {}
                '0'..='9' if row.places.is_empty() || line.len() - (place as usize) <= MAX_LABEL_WIDTH => {
                    row.has_label = true;
                }
                _ if row.places.len() > Size::MAX_DRAWN.as_usize() => return None,
                _ if row.symbol == symbol || row.symbol == ' ' && could_be_queen(symbol) => {
                    row.symbol = symbol;
                    row.places.push(place);
                }
                _ => return None,
            }
        }
        (!row.places.is_empty()).then_some(row)
    }
}

pub(super) fn recognize_sparse<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Candidates) {
    let mut ahead = *below;
    let first = if count_labels(line.text).is_some() { ahead.next() } else { Some(line) };
    let Some((first, row)) = first.and_then(|first| Some((first, SparseRow::parse(first.text)?))) else { return };
    let symbol = row.symbol;
    let mut span = line.span.through(first.span);
    let mut rows = vec![row];
    for next in ahead {
        match SparseRow::parse(next.text).filter(|row| row.symbol == symbol) {
            Some(row) if rows.len() <= Size::MAX_DRAWN.as_usize() => rows.push(row),
            Some(_) => {}
            None if count_labels(next.text) == Some(rows.len()) => {
                span = span.through(next.span);
                break;
            }
            None => break,
        }
        span = span.through(next.span);
    }
    below.resume_after(span);
    if let Some(shape) = sparse_shape(&rows, symbol) {
        found.push(Candidate { line: first.number, span, shape, confidence: Confidence::Sure });
    }
}

fn sparse_shape(rows: &[SparseRow], symbol: char) -> Option<Shape> {
    let is_letter_q = symbol.eq_ignore_ascii_case(&'Q');
    let size = Size::new(rows.len() as u32).ok().filter(|&size| size <= Size::MAX_DRAWN)?;
    let places = || rows.iter().flat_map(|row| row.places.iter().copied());
    if let [SparseRow { places, has_label, .. }] = rows {
        let position = Position::from_valid(size, vec![Square::new(0, 0)], Vec::new());
        return (symbol == 'Q' && places.len() == 1 && !has_label).then_some(Shape::Drawn(position, Format::Grid));
    }
    // Bullets and the walls of a box keep to one or two places.
    let is_spread_out = || is_majority(count_distinct(places()), rows.len()) && places().count() <= rows.len();
    if !is_letter_q && (rows.len() < MIN_SOLVABLE_SIZE || !is_spread_out()) {
        return None;
    }
    let Some([left, pitch]) = fit_columns(places(), size.get()) else {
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
        Shape::Marked(Box::new(Marked { position, format: Format::Grid, marks, symbol, suggested: Some(Star::Queen) }))
    })
}

/// The place of the first column and the distance between columns. The outermost symbols give them, unless the board
/// starts at the edge with one character for each square.
fn fit_columns(places: impl Iterator<Item = u32> + Clone, size: u32) -> Option<[u32; 2]> {
    let left = places.clone().min()?;
    let right = places.clone().max()?;
    if right < size {
        return Some([0, 1]);
    }
    let pitch = Some((right - left) / (size - 1)).filter(|&pitch| pitch > 0 && left + pitch * (size - 1) == right)?;
    places.clone().all(|place| (place - left).is_multiple_of(pitch)).then_some([left, pitch])
}
