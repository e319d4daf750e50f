//! Where a board's squares are in a picture, and which of them are in view.

use std::ops::Range;

use emath::{Pos2, Rect, Vec2, vec2};
use nqueens::{Size, Square};

/// With more rows in view, the squares are one image rather than figures. That bounds the cost of a frame.
const MAX_VECTOR_ROWS: usize = 100;
/// On a smaller square, a queen is a dot.
const MIN_DETAILED_CELL: f32 = 11.0;

/// The place and scale of a board, and its visible rows and columns.
#[derive(Clone, Debug)]
pub struct Layout {
    pub size: Size,
    /// The top left corner of the board.
    pub origin: Pos2,
    /// The side of a square.
    pub cell: f32,
    pub rows: Range<u32>,
    pub columns: Range<u32>,
}

impl Layout {
    pub fn whole(size: Size, origin: Pos2, cell: f32) -> Self {
        Self { size, origin, cell, rows: 0..size.get(), columns: 0..size.get() }
    }

    pub fn is_rastered(&self) -> bool {
        self.rows.len() > MAX_VECTOR_ROWS
    }

    /// Whether squares are large enough for more than dots.
    pub fn is_detailed(&self) -> bool {
        self.cell >= MIN_DETAILED_CELL && !self.is_rastered()
    }

    pub fn board(&self) -> Rect {
        Rect::from_min_size(self.origin, Vec2::splat(self.cell * self.size.get() as f32))
    }

    /// The squares in view, as one area.
    pub fn view(&self) -> Rect {
        let first = self.area(Square::new(self.rows.start, self.columns.start));
        Rect::from_min_size(first.min, vec2(self.columns.len() as f32, self.rows.len() as f32) * self.cell)
    }

    pub fn area(&self, square: Square) -> Rect {
        let offset = vec2(square.column as f32, square.row as f32) * self.cell;
        Rect::from_min_size(self.origin + offset, Vec2::splat(self.cell))
    }

    pub fn center(&self, square: Square) -> Pos2 {
        self.area(square).center()
    }

    pub fn is_visible(&self, square: Square) -> bool {
        self.rows.contains(&square.row) && self.columns.contains(&square.column)
    }

    /// The squares in view, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |row| columns.clone().map(move |column| Square::new(row, column)))
    }

    /// Those of the sorted `squares` that are in view, found without looking at the others.
    pub fn filter_visible<'a>(&self, squares: &'a [Square]) -> impl Iterator<Item = Square> + use<'a> {
        let edges = [self.columns.start, self.columns.end];
        self.rows.clone().flat_map(move |row| {
            let [start, end] = edges.map(|column| squares.partition_point(|&other| other < Square::new(row, column)));
            squares[start..end].iter().copied()
        })
    }
}
