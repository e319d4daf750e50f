//! The names that people read for rows, columns, regions and squares.

use super::{Size, Square, Unit};

/// What is written along a board's edges, and so how sentences name its squares.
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
    /// Chess names while the alphabet lasts, and numbers above that.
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
            Self::Chess(_) => file_name(column),
            Self::FromOne | Self::FromZero => self.row(column),
        }
    }

    /// Which of `lines` get a label when a square is `room` times as wide as a label is high: all if they fit, or
    /// else those with round numbers.
    pub fn shown(self, lines: std::ops::Range<u32>, room: f32) -> impl Iterator<Item = u32> {
        let letters = self.column(lines.end.saturating_sub(1)).len() as f32;
        let needed = (0.6 * letters + 0.3).max(1.0);
        let step =
            [1, 2, 5, 10, 20, 50, 100, 200].into_iter().find(|&step| step as f32 * room >= needed).unwrap_or(500);
        lines.filter(move |index| (index + u32::from(self == Self::FromOne)).is_multiple_of(step))
    }

    /// `5` for a row, `c` for a column, `A` for a region.
    pub fn unit(self, unit: Unit) -> String {
        match unit {
            Unit::Row(row) => self.row(row),
            Unit::Column(column) => self.column(column),
            Unit::Region(region) => region_letter(region).to_string(),
        }
    }

    /// `units` in the order of their labels.
    pub fn in_order(self, units: &[Unit]) -> Vec<Unit> {
        let mut units = units.to_vec();
        units.sort_unstable();
        if let (Self::Chess(_), Some(Unit::Row(_))) = (self, units.first()) {
            units.reverse();
        }
        units
    }

    /// `b4`, or `(5, 2)` with the row first.
    pub fn square(self, square: Square) -> String {
        let (row, column) = (self.row(square.row), self.column(square.column));
        match self {
            Self::Chess(_) => column + &row,
            Self::FromOne | Self::FromZero => format!("({row}, {column})"),
        }
    }
}

/// The chess name of a column: `a` to `z`, then `aa`, `ab` and so on.
pub fn file_name(column: u32) -> String {
    let letter = char::from(b'a' + (column % 26) as u8);
    let mut name = if column < 26 { String::new() } else { file_name(column / 26 - 1) };
    name.push(letter);
    name
}

/// The name of a region.
pub fn region_letter(region: u32) -> char {
    char::from(b'A' + region as u8)
}
