//! The size of a board, and the geometry that follows from it: its squares, their neighbors and its symmetries.

use std::fmt;
use std::str::FromStr;

use super::Square;
use crate::numerals::grouped;

/// The side of a board: 1 to 10,000,000 squares.
///
/// ```
/// use nqueens::Size;
///
/// assert_eq!(Size::new(8)?.get(), 8);
/// assert!(Size::new(0).is_err());
/// # Ok::<(), nqueens::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u32);

/// Why a number or a text is not a [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The text is not a whole number.
    #[error("a size is a whole number, such as 8")]
    NotANumber,
    /// The number is zero or negative.
    #[error("the smallest size is 1")]
    TooSmall,
    /// The number is above [`Size::MAX`].
    #[error("the largest size is {}", grouped(Size::MAX))]
    TooLarge,
}

/// A valid size that is past the limit of one job, such as counting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{job} goes up to size {}, and this board has size {}", grouped(.limit), grouped(.size))]
pub struct TooLarge {
    job: &'static str,
    limit: Size,
    size: Size,
}

impl TooLarge {
    /// The largest size that the job takes.
    pub fn limit(&self) -> Size {
        self.limit
    }

    /// The size that was asked for.
    #[doc(hidden)]
    pub fn size(&self) -> Size {
        self.size
    }
}

impl Size {
    /// The largest board that can be solved and checked.
    pub const MAX: Self = Self(10_000_000);
    /// The largest board that can be counted, listed and traced: a row fits one 32-bit mask.
    #[doc(hidden)]
    pub const MAX_COUNTED: Self = Self(32);
    /// The largest board that is drawn square by square, as text or as a picture.
    #[doc(hidden)]
    pub const MAX_DRAWN: Self = Self(1000);
    /// The size of a chessboard.
    #[doc(hidden)]
    pub const CHESS: Self = Self(8);

    /// The size with this many squares to a side.
    pub fn new(side: u32) -> Result<Self, SizeError> {
        match side {
            0 => Err(SizeError::TooSmall),
            _ if side > Self::MAX.0 => Err(SizeError::TooLarge),
            _ => Ok(Self(side)),
        }
    }

    /// The valid size nearest to `side`.
    #[doc(hidden)]
    pub fn clamped(side: u32) -> Self {
        Self(side.clamp(1, Self::MAX.0))
    }

    /// The number of squares to a side.
    pub const fn get(self) -> u32 {
        self.0
    }

    /// The number of squares to a side, for lengths and indices.
    #[doc(hidden)]
    pub const fn as_usize(self) -> usize {
        self.0 as usize
    }

    /// Whether `square` is on a board of this size.
    pub const fn contains(self, square: Square) -> bool {
        square.row < self.0 && square.column < self.0
    }

    /// Every square, top row first.
    #[doc(hidden)]
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |column| Square::new(row, column)))
    }

    /// Returns the size, or an error that names `job` if the size is above the job's `limit`.
    #[doc(hidden)]
    pub fn check_limit(self, limit: Self, job: &'static str) -> Result<Self, TooLarge> {
        if self <= limit { Ok(self) } else { Err(TooLarge { job, limit, size: self }) }
    }

    /// The index of `square` when the squares are taken row by row.
    #[doc(hidden)]
    #[inline]
    pub fn index(self, square: Square) -> usize {
        square.row as usize * self.as_usize() + square.column as usize
    }

    /// The squares that share a side with `square`.
    #[doc(hidden)]
    pub fn neighbors(self, square: Square) -> impl Iterator<Item = Square> {
        let Square { row, column } = square;
        let around =
            [(row.wrapping_sub(1), column), (row, column.wrapping_sub(1)), (row, column + 1), (row + 1, column)];
        around.into_iter().map(|(row, column)| Square::new(row, column)).filter(move |&other| self.contains(other))
    }

    /// Every pair of neighbors, the left or upper one first: those in a row, and then those in a column.
    #[doc(hidden)]
    pub fn neighbor_pairs(self) -> impl Iterator<Item = [Square; 2]> {
        let in_rows = self.squares().map(|square| [square, Square::new(square.row, square.column + 1)]);
        let in_columns = self.squares().map(|square| [square, Square::new(square.row + 1, square.column)]);
        in_rows.chain(in_columns).filter(move |&[_, second]| self.contains(second))
    }

    /// Cuts the board along its borders into connected pieces. Returns the number of each square's piece, row by row.
    /// Pieces are numbered in the reading order of their first squares.
    #[doc(hidden)]
    pub fn connected_pieces(self, has_border: impl Fn(Square, Square) -> bool) -> Vec<u32> {
        let mut pieces = vec![None; self.as_usize().pow(2)];
        let mut count = 0;
        for first in self.squares() {
            if pieces[self.index(first)].is_some() {
                continue;
            }
            let mut reached = vec![first];
            while let Some(square) = reached.pop() {
                if pieces[self.index(square)].replace(count).is_none() {
                    let is_joined = |&other: &Square| !has_border(square.min(other), square.max(other));
                    reached.extend(self.neighbors(square).filter(is_joined));
                }
            }
            count += 1;
        }
        pieces.into_iter().flatten().collect()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    /// Reads a whole number. Thousands may be set off by commas or underscores, as in `1,000`.
    fn from_str(text: &str) -> Result<Self, SizeError> {
        let text = text.trim();
        let digits = text.strip_prefix('-').unwrap_or(text);
        let mut groups = digits.split([',', '_']);
        let is_number = |group: &str| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit());
        if !groups.next().is_some_and(is_number) || !groups.all(|group| group.len() == 3 && is_number(group)) {
            return Err(SizeError::NotANumber);
        }
        if text.starts_with('-') {
            return Err(SizeError::TooSmall);
        }
        Self::new(digits.replace([',', '_'], "").parse().map_err(|_| SizeError::TooLarge)?)
    }
}

/// One of the eight ways to turn or reflect a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// Leaves the board as it is.
    Identity,
    /// A quarter turn clockwise.
    QuarterTurn,
    /// A half turn.
    HalfTurn,
    /// A quarter turn anticlockwise.
    ThreeQuarterTurn,
    /// Exchanges left and right.
    Mirror,
    /// Exchanges top and bottom.
    Flip,
    /// Exchanges rows and columns.
    Transpose,
    /// Reflects in the anti-diagonal.
    AntiTranspose,
}

impl Symmetry {
    /// All eight symmetries, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::Mirror,
        Self::Flip,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// The square that the symmetry moves `square` to.
    pub fn apply(self, square: Square, size: Size) -> Square {
        let Square { row, column } = square;
        let (far_row, far_column) = (size.get() - 1 - row, size.get() - 1 - column);
        match self {
            Self::Identity => square,
            Self::QuarterTurn => Square::new(column, far_row),
            Self::HalfTurn => Square::new(far_row, far_column),
            Self::ThreeQuarterTurn => Square::new(far_column, row),
            Self::Mirror => Square::new(row, far_column),
            Self::Flip => Square::new(far_row, column),
            Self::Transpose => square.transposed(),
            Self::AntiTranspose => Square::new(far_column, far_row),
        }
    }
}
