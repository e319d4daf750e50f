//! The formats in which a position is written, and their names.

use std::fmt;
use std::str::FromStr;

use crate::board::Size;

/// A way to write a board as text. The examples show the first 4×4 solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `.Q..`, a line for each row, with `x` for a blocked square.
    Grid,
    /// `2 4 1 3`: each row's column, from 1, or `.` for an empty row.
    Array,
    /// `0 1 0 0`, a line for each row.
    Matrix,
    /// `(0, 1) (1, 3) (2, 0) (3, 2)`: row and column, from 0.
    Pairs,
    /// `b4 d3 a2 c1`.
    Chess,
    /// `1Q2/3Q/Q3/2Q1`.
    Fen,
    /// `[[".Q..","...Q","Q...","..Q."]]`: one array of boards.
    Json,
}

/// A text that names no [`Format`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the formats are grid, array, matrix, pairs, chess, fen and json")]
#[non_exhaustive]
pub struct FormatError;

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Grid, Self::Array, Self::Matrix, Self::Pairs, Self::Chess, Self::Fen, Self::Json];

    /// The name in lower case, as [`FromStr`] reads it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Array => "array",
            Self::Matrix => "matrix",
            Self::Pairs => "pairs",
            Self::Chess => "chess",
            Self::Fen => "fen",
            Self::Json => "json",
        }
    }

    /// A grid while it fits a terminal, and an array above that.
    #[doc(hidden)]
    pub fn for_size(size: Size) -> Self {
        const MAX_GRID_SIDE: u32 = 64;
        if size.get() <= MAX_GRID_SIDE { Self::Grid } else { Self::Array }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = FormatError;

    fn from_str(name: &str) -> Result<Self, FormatError> {
        Self::ALL.iter().copied().find(|format| format.name() == name).ok_or(FormatError)
    }
}
