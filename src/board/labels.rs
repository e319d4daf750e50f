//! The names that people read for rows, columns, regions and squares.

use super::{Size, Square, Unit};

/// The labels along a board's edges, which also decide how messages name its squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labels {
    /// Letters for columns, and rows counted from the bottom of a board of this size.
    Chess(Size),
    /// Rows from the top and columns from the left, counted from 1.
    FromOne,
    /// Rows from the top and columns from the left, counted from 0.
    FromZero,
}

impl Labels {
    /// Chess labels up to size 26, and numbers from 1 on larger boards.
    pub fn for_size(size: Size) -> Self {
        if size.get() <= 26 { Self::Chess(size) } else { Self::FromOne }
    }

    /// The label of a row.
    pub fn row(self, row: u32) -> String {
        match self {
            Self::Chess(size) => size.get() - row,
            Self::FromOne => row + 1,
            Self::FromZero => row,
        }
        .to_string()
    }

    /// The label of a column.
    pub fn column(self, column: u32) -> String {
        match self {
            Self::Chess(_) => chess_column_name(column),
            Self::FromOne | Self::FromZero => self.row(column),
        }
    }

    /// The `lines` that get a label when a square is `room` times as wide as a label is high: all of them if they fit,
    /// or else those with round numbers.
    pub fn labeled_lines(self, lines: std::ops::Range<u32>, room: f32) -> impl Iterator<Item = u32> {
        let label_length = self.column(lines.end.saturating_sub(1)).len() as f32;
        let needed_room = (0.6 * label_length + 0.3).max(1.0);
        let step =
            [1, 2, 5, 10, 20, 50, 100, 200].into_iter().find(|&step| step as f32 * room >= needed_room).unwrap_or(500);
        lines.filter(move |index| (index + u32::from(self == Self::FromOne)).is_multiple_of(step))
    }

    /// The label of a unit: `5` for a row, `c` for a column, `A` for a region.
    pub fn unit(self, unit: Unit) -> String {
        match unit {
            Unit::Row(row) => self.row(row),
            Unit::Column(column) => self.column(column),
            Unit::Region(region) => region_letter(region).to_string(),
        }
    }

    /// Sorts `units`, which are of one kind, by their labels.
    pub fn sorted_units(self, units: &[Unit]) -> Vec<Unit> {
        let mut units = units.to_vec();
        units.sort_unstable();
        if let (Self::Chess(_), Some(Unit::Row(_))) = (self, units.first()) {
            units.reverse();
        }
        units
    }

    /// The name of a square: `b4`, or `(5, 2)` with the row first.
    pub fn square(self, square: Square) -> String {
        let (row, column) = (self.row(square.row), self.column(square.column));
        match self {
            Self::Chess(_) => column + &row,
            Self::FromOne | Self::FromZero => format!("({row}, {column})"),
        }
    }
}

/// The chess name of a column: `a` to `z`, then `aa`, `ab` and so on.
pub fn chess_column_name(column: u32) -> String {
    let letter = char::from(b'a' + (column % 26) as u8);
    let mut name = if column < 26 { String::new() } else { chess_column_name(column / 26 - 1) };
    name.push(letter);
    name
}

/// The letter that names a region, with `A` for region 0.
pub fn region_letter(region: u32) -> char {
    char::from(b'A' + region as u8)
}
