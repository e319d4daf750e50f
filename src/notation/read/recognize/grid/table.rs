//! Takes the rules, frames and labels off a block of rows, and cuts what is left into square boards.

use super::row::{Cell, DOT, GridRow, ONE, QUEEN, Spacing, ZERO};
use crate::board::Size;
use crate::notation::error::{Cause, Damage};
use crate::notation::read::tokens::{MIN_PATTERN_LENGTH, MIN_SOLVABLE_SIZE, is_majority};

/// A table's usual width and symbols are taken from this many of its first rows, even if it has a thousand.
pub(super) const ROWS_SAMPLED: usize = 4;

/// Rows of cells, each with the row of the text that it is part of.
#[derive(Clone)]
pub(super) struct Table<'r, 'a> {
    rows: Vec<(&'r [Cell], &'r GridRow<'a>)>,
}

/// Which rows of one symbol are taken for empty rows rather than for rules.
#[derive(Clone, Copy)]
enum EmptyRows {
    DotsAndZeros,
    /// Also the rows that are written as the other rows are.
    Fitting,
    /// Also the rows that are one cell off, so that an error can name them.
    NearlyFitting,
}

impl<'r, 'a> Table<'r, 'a> {
    /// The boards that `rows` make, of which there is at least one, or why they make none.
    pub fn boards(rows: &'r [GridRow<'a>], is_double_spaced: bool) -> Result<Vec<Self>, Damage> {
        let attempt = |empty_rows| Self::new(rows, empty_rows).cut_into_boards(is_double_spaced);
        // Without its blank row and a blank column, a spreadsheet's board would pass for a smaller one.
        let has_blank_row = rows.iter().any(|row| row.symbols.all() == [Cell::Blank] && row.width() == rows.len());
        let with_blank_row = if has_blank_row { attempt(EmptyRows::Fitting) } else { None };
        let boards = with_blank_row
            .or_else(|| attempt(EmptyRows::DotsAndZeros))
            .or_else(|| attempt(EmptyRows::Fitting))
            .ok_or_else(|| Self::new(rows, EmptyRows::NearlyFitting).find_fault(rows[0].line))?;
        if boards[0].size() > Size::MAX_DRAWN.as_usize() {
            return Err(Cause::TooLarge(Size::MAX_DRAWN).at(boards[0].line(0)));
        }
        Ok(boards)
    }

    fn new(rows: &'r [GridRow<'a>], empty_rows: EmptyRows) -> Self {
        let is_empty_row =
            |row: &&GridRow| row.symbols.all().iter().all(|symbol| symbol.is_empty_symbol()) && !row.cells.is_empty();
        let model = rows.iter().find(|row| !row.is_uniform).or_else(|| rows.iter().skip(1).find(is_empty_row));
        let is_row = |row: &&GridRow| {
            let Some(model) = model else { return true };
            if !row.is_uniform || row.symbols.all() == [ZERO] {
                return true;
            }
            let is_used = |symbol: &Cell| *symbol == DOT || model.symbols.all().contains(symbol);
            let is_alike = row.spacing == model.spacing && row.symbols.all().iter().all(is_used);
            let is_alike = is_alike || row.spacing == Spacing::Delimited && row.symbols.all() == [Cell::Blank];
            match empty_rows {
                EmptyRows::DotsAndZeros => is_alike && row.width() == model.width() && row.is_certainly_row(),
                EmptyRows::Fitting => is_alike && row.width() == model.width(),
                EmptyRows::NearlyFitting => is_alike && row.width().abs_diff(model.width()) <= 1,
            }
        };
        let mut table = Self { rows: rows.iter().filter(is_row).map(|row| (&row.cells[..], row)).collect() };
        if !table.rows.is_empty() {
            table.drop_margins();
        }
        table
    }

    /// The number of rows, which for a board is its size.
    pub fn size(&self) -> usize {
        self.rows.len()
    }

    pub fn rows(&self) -> impl Iterator<Item = &'r [Cell]> + Clone {
        self.rows.iter().map(|(cells, _)| *cells)
    }

    pub fn sources(&self) -> impl Iterator<Item = &'r GridRow<'a>> {
        self.rows.iter().map(|(_, source)| *source)
    }

    pub fn source(&self, row: usize) -> &'r GridRow<'a> {
        self.rows[row].1
    }

    pub fn line(&self, row: usize) -> u32 {
        self.source(row).line
    }

    pub fn has_letter_q(&self) -> bool {
        self.sources().any(|row| row.symbols.all().contains(&QUEEN))
    }

    /// The symbols that stand exactly once in most rows. Blanks and damaged cells are no symbols.
    pub fn symbols_once_per_row(&self) -> Vec<Cell> {
        let mut symbols: Vec<Cell> = Vec::new();
        // Such a symbol is in one of the first rows too, unless the board starts with many empty ones.
        for &symbol in self.sources().take(ROWS_SAMPLED).flat_map(|row| row.symbols.all()) {
            let is_once_in = |row: &&[Cell]| row.iter().filter(|&&cell| cell == symbol).count() == 1;
            let is_new = !symbols.contains(&symbol) && !matches!(symbol, Cell::Blank | Cell::Damaged);
            if is_new && is_majority(self.rows().filter(is_once_in).count(), self.size()) {
                symbols.push(symbol);
            }
        }
        symbols
    }

    /// The commonest width among the first rows, so that a typo in the very first is blamed on that row.
    fn usual_width(&self) -> usize {
        let widths = || self.rows.iter().take(ROWS_SAMPLED + 1).map(|(cells, _)| cells.len());
        let count = |width: &usize| widths().filter(|other| other == width).count();
        widths().rev().max_by_key(count).unwrap_or(0)
    }

    fn drop_margins(&mut self) {
        let spacing = self.source(0).spacing;
        for side in [Side::Right, Side::Left] {
            if spacing == Spacing::Barred && self.is_blank(side) {
                self.drop_edge(side);
            }
            while self.is_frame(side) {
                self.drop_edge(side);
            }
            if are_labels(self.edge(side)) {
                self.drop_edge(side);
            }
        }
        // A delimiter may follow each cell, or indent each row.
        for side in [Side::Right, Side::Left] {
            let width = self.usual_width();
            let is_one_too_many = width > 1 && self.size() != width && self.size().is_multiple_of(width - 1);
            if matches!(spacing, Spacing::Delimited | Spacing::Barred) && is_one_too_many && self.is_blank(side) {
                self.drop_edge(side);
            }
        }
    }

    fn edge(&self, side: Side) -> impl Iterator<Item = Option<Cell>> + Clone {
        self.rows().map(move |row| if side == Side::Left { row.first().copied() } else { row.last().copied() })
    }

    fn is_blank(&self, side: Side) -> bool {
        self.edge(side).all(|cell| cell == Some(Cell::Blank))
    }

    /// Whether every row has, at this end, a symbol that its middle lacks: a wall of `#`, or the `//` of a comment.
    fn is_frame(&self, side: Side) -> bool {
        let Some(Some(symbol)) = self.edge(side).next() else { return false };
        let is_inside = |row: &[Cell]| row.len() <= MIN_SOLVABLE_SIZE || row[2..row.len() - 2].contains(&symbol);
        let is_surplus = self.usual_width() != self.size() && self.size() > 1;
        !symbol.is_familiar()
            && is_surplus
            && self.edge(side).all(|cell| cell == Some(symbol))
            && !self.rows().any(is_inside)
    }

    fn drop_edge(&mut self, side: Side) {
        for (cells, _) in &mut self.rows {
            *cells = if side == Side::Left { &cells[1..] } else { &cells[..cells.len() - 1] };
        }
    }

    fn cut_into_boards(mut self, is_double_spaced: bool) -> Option<Vec<Self>> {
        let width = self.usual_width();
        if width < 2 || self.rows().any(|row| row.len() != width) {
            return None;
        }
        // A spreadsheet pads its table with empty rows.
        let is_padding = |(_, row): &(&[Cell], &GridRow)| row.is_uniform && row.symbols.all() != [ZERO];
        if (width + 1..2 * width).contains(&self.size()) && self.rows[width..].iter().all(is_padding) {
            self.rows.truncate(width);
        }
        if self.size() == width && !is_double_spaced {
            return Some(vec![self]);
        }
        // Five boards of size 5 side by side are also five lines with a board each. Wide gaps tell which is meant.
        if self.source(0).text.trim().contains("  ") {
            self.split_side_by_side(width).or_else(|| self.split_flattened(width)).or_else(|| self.split_stacked(width))
        } else {
            self.split_flattened(width).or_else(|| self.split_stacked(width)).or_else(|| self.split_side_by_side(width))
        }
    }

    fn split_stacked(&self, width: usize) -> Option<Vec<Self>> {
        let is_stack = self.size() == width || width >= MIN_SOLVABLE_SIZE && self.size().is_multiple_of(width);
        is_stack.then(|| self.rows.chunks(width).map(|rows| Self { rows: rows.to_vec() }).collect())
    }

    /// The boards, if each row holds a whole one.
    fn split_flattened(&self, width: usize) -> Option<Vec<Self>> {
        let size = Some(width.isqrt()).filter(|&size| size * size == width && size >= MIN_SOLVABLE_SIZE)?;
        let board =
            |&(cells, source): &(&'r [Cell], _)| Self { rows: cells.chunks(size).map(|row| (row, source)).collect() };
        let boards: Vec<Self> = self.rows.iter().map(board).collect();
        let with_queens = boards.iter().filter(|board| !board.symbols_once_per_row().is_empty()).count();
        is_majority(with_queens, boards.len()).then_some(boards)
    }

    /// The boards, if they stand side by side. Each must have queens, or a board's top half would pass for two boards.
    fn split_side_by_side(&self, width: usize) -> Option<Vec<Self>> {
        /// The cells between two boards: a wall of each, as in `#.Q..# #..Q.#`, or their labels.
        const MAX_GAP_CELLS: usize = 2;
        let size = Some(self.size()).filter(|&size| size >= MIN_SOLVABLE_SIZE && 2 * size <= width)?;
        let is_gap = |column: usize| {
            let cells = self.rows().map(move |row| Some(row[column]));
            cells.clone().all(|cell| cell == Some(self.rows[0].0[column])) || are_labels(cells)
        };
        (0..=MAX_GAP_CELLS).filter(|gap| (width + gap).is_multiple_of(size + gap)).find_map(|gap| {
            let board = |left: usize| Self {
                rows: self.rows.iter().map(|&(row, source)| (&row[left..left + size], source)).collect(),
            };
            let boards: Vec<Self> = (0..width).step_by(size + gap).map(board).collect();
            let has_gaps = (0..width).filter(|column| column % (size + gap) >= size).all(is_gap);
            (has_gaps && boards.iter().all(|board| !board.symbols_once_per_row().is_empty())).then_some(boards)
        })
    }

    fn find_fault(&self, first_line: u32) -> Damage {
        let width = self.usual_width();
        match self.rows.iter().find(|(cells, _)| cells.len() != width) {
            Some((_, row)) if row.cells.is_empty() => Cause::damaged_token(row.text).at(row.line),
            Some((cells, row)) => Cause::RowLength { found: cells.len(), expected: width }.at(row.line),
            None => {
                let line = self.sources().next().map_or(first_line, |row| row.line);
                Cause::NotSquare { rows: self.size(), columns: width }.at(line)
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Left,
    Right,
}

/// Whether a column holds labels. Labels count up or down, and start again with each board. They reach 2,
/// which tells them from 0s and 1s.
fn are_labels(column: impl Iterator<Item = Option<Cell>> + Clone) -> bool {
    let values = column.map(|cell| cell.and_then(Cell::as_label).map(i64::from));
    let mut start = values.clone();
    let (Some(Some(first)), Some(Some(second))) = (start.next(), start.next()) else { return false };
    let step = second - first;
    let follows = |a: &Option<i64>, b: &Option<i64>| a.zip(*b).is_some_and(|(a, b)| b == a + step || b == first);
    step.abs() == 1 && values.clone().is_sorted_by(follows) && values.flatten().any(|value| value.abs_diff(first) > 1)
}

/// Whether rows that make no board are meant as one, and so are an error rather than prose or arrays.
pub(super) fn looks_like_board(rows: &[GridRow]) -> bool {
    let table = Table::new(rows, EmptyRows::NearlyFitting);
    let width = table.usual_width();
    let cells = || table.rows().flatten().copied();
    let count = |matches: fn(Cell) -> bool| cells().filter(|&cell| matches(cell)).count();
    let is_mostly = |matches: fn(Cell) -> bool| is_majority(count(matches), cells().count());
    let large_numbers = count(Cell::is_large_number);
    match table.size() {
        0 => false,
        1 => {
            let is_number = table.source(0).spacing == Spacing::Packed && cells().next() == Some(ONE);
            let is_of_matrix = is_mostly(|cell| cell == ZERO) && cells().all(|cell| cell == ZERO || cell == ONE);
            let is_of_grid = table.has_letter_q() && is_mostly(Cell::is_empty_symbol);
            width >= MIN_SOLVABLE_SIZE && (is_of_matrix && !is_number || is_of_grid)
        }
        _ if table.has_letter_q() => width > 1,
        // Short rows, and rows of numbers above 1, are arrays.
        height if width < MIN_SOLVABLE_SIZE || is_majority(large_numbers, height) => false,
        height => {
            is_mostly(|cell| cell == ZERO) || height >= MIN_PATTERN_LENGTH && !table.symbols_once_per_row().is_empty()
        }
    }
}
