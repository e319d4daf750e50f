//! The lines along which a queen attacks, and bit sets of them.

use std::fmt;

use super::{Size, Square, Unit};

/// One of the four directions in which a queen attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Line {
    /// The row is equal.
    Row,
    /// The column is equal.
    Column,
    /// Row − column is equal.
    Diagonal,
    /// Row + column is equal.
    AntiDiagonal,
}

impl Line {
    /// All four directions.
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Diagonal, Self::AntiDiagonal];

    /// The line that two squares share, if they share one.
    pub fn between(a: Square, b: Square) -> Option<Self> {
        if a.row == b.row {
            Some(Self::Row)
        } else if a.column == b.column {
            Some(Self::Column)
        } else if a.row.abs_diff(b.row) != a.column.abs_diff(b.column) {
            None
        } else if (a.row < b.row) == (a.column < b.column) {
            Some(Self::Diagonal)
        } else {
            Some(Self::AntiDiagonal)
        }
    }

    /// The square at `offset` along row `index` if this is [`Line::Row`], and along column `index` otherwise.
    #[doc(hidden)]
    #[inline]
    pub fn square(self, index: u32, offset: u32) -> Square {
        if self == Self::Row { Square::new(index, offset) } else { Square::new(offset, index) }
    }

    /// Row `index` if this is [`Line::Row`], and column `index` otherwise.
    pub(crate) fn unit(self, index: u32) -> Unit {
        if self == Self::Row { Unit::Row(index) } else { Unit::Column(index) }
    }

    /// The first and the last square of the line with this `index`.
    pub(crate) fn ends(self, index: u32, size: Size) -> [Square; 2] {
        let last = size.get() - 1;
        let [top, bottom] = [index.saturating_sub(last), index.min(last)];
        match self {
            Self::Row | Self::Column => [0, last].map(|offset| self.square(index, offset)),
            Self::Diagonal => [top, bottom].map(|row| Square::new(row, row + last - index)),
            Self::AntiDiagonal => [top, bottom].map(|row| Square::new(row, index - row)),
        }
    }

    /// Which of the lines in this direction passes through `square`: a number below twice the size.
    #[doc(hidden)]
    #[inline]
    pub fn index(self, square: Square, size: Size) -> usize {
        (match self {
            Self::Row => square.row,
            Self::Column => square.column,
            Self::Diagonal => square.row + size.get() - 1 - square.column,
            Self::AntiDiagonal => square.row + square.column,
        }) as usize
    }
}

/// Writes `row`, `column`, `diagonal` or `anti-diagonal`.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti-diagonal",
        })
    }
}

/// The lines that hold a queen, at one bit each.
#[derive(Clone, Debug)]
pub struct TakenLines {
    size: Size,
    words_per_direction: usize,
    bits: Vec<u64>,
}

impl TakenLines {
    /// The set for an empty board, in which no line is taken.
    pub fn new(size: Size) -> Self {
        let words_per_direction = size.as_usize().div_ceil(32);
        Self { size, words_per_direction, bits: vec![0; 4 * words_per_direction] }
    }

    /// The lines of `queens`, or `None` if two of them share one.
    pub fn from_queens(size: Size, queens: impl IntoIterator<Item = Square>) -> Option<Self> {
        let mut taken = Self::new(size);
        queens.into_iter().all(|queen| taken.take(queen)).then_some(taken)
    }

    /// The index of the word that has this line through `square`, and the line's bit in that word.
    #[inline]
    fn locate(&self, line: Line, square: Square) -> (usize, u64) {
        let index = line.index(square, self.size);
        (line as usize * self.words_per_direction + index / 64, 1 << (index % 64))
    }

    /// Whether a queen stands on this line through `square`.
    #[inline]
    pub fn is_taken(&self, line: Line, square: Square) -> bool {
        let (word, bit) = self.locate(line, square);
        self.bits[word] & bit != 0
    }

    /// Whether a queen stands on any line through `square`.
    #[inline]
    pub fn is_attacked(&self, square: Square) -> bool {
        Line::ALL.into_iter().any(|line| self.is_taken(line, square))
    }

    /// Takes the four lines of `queen`, and says whether all of them were free.
    #[inline]
    pub fn take(&mut self, queen: Square) -> bool {
        let mut already_taken = 0;
        for line in Line::ALL {
            let (word, bit) = self.locate(line, queen);
            already_taken |= self.bits[word] & bit;
            self.bits[word] |= bit;
        }
        already_taken == 0
    }

    /// The indices of the rows or of the columns, as `line` says, that hold no queen, in order.
    pub fn open_lines(&self, line: Line) -> Vec<u32> {
        (0..self.size.get()).filter(|&index| !self.is_taken(line, Square::new(index, index))).collect()
    }
}

/// The indices of the set bits, lowest first.
#[inline]
pub(crate) fn set_bits(mut mask: u32) -> impl Iterator<Item = u32> + Clone {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(index)
    })
}
