//! A square, and the units (rows, columns and regions) that squares belong to.

use std::fmt;

/// One square. Row 0 is the top row and column 0 the left one. Squares sort top row first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Counted from the top, from 0.
    pub row: u32,
    /// Counted from the left, from 0.
    pub column: u32,
}

impl Square {
    /// The square in this row and column.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// The square with row and column exchanged.
    #[doc(hidden)]
    pub const fn transposed(self) -> Self {
        Self::new(self.column, self.row)
    }

    /// Whether this square shares a side or a corner with `other`, or is `other`.
    #[doc(hidden)]
    pub fn touches(self, other: Self) -> bool {
        self.row.abs_diff(other.row) <= 1 && self.column.abs_diff(other.column) <= 1
    }
}

/// Writes `(row, column)`, counted from 0.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

/// A set of squares that needs exactly one queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unit {
    /// Counted from the top, from 0.
    Row(u32),
    /// Counted from the left, from 0.
    Column(u32),
    /// Numbered by its letter, with 0 for A.
    Region(u32),
}
