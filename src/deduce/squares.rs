//! A bit set of squares, for boards up to size 32.

use std::ops::{BitAnd, BitOr, Sub};

use crate::board::Square;

/// The largest side of a board.
pub const MAX_SIDE: u32 = 32;
const WORDS: usize = (MAX_SIDE * MAX_SIDE / u64::BITS) as usize;

/// A set of squares, with one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareSet([u64; WORDS]);

impl SquareSet {
    /// The index of the word that has `square`, and the square's bit in that word.
    fn locate(square: Square) -> (usize, u64) {
        let index = square.row * MAX_SIDE + square.column;
        ((index / u64::BITS) as usize, 1 << (index % u64::BITS))
    }

    pub fn contains(&self, square: Square) -> bool {
        let (word, bit) = Self::locate(square);
        self.0[word] & bit != 0
    }

    pub fn insert(&mut self, square: Square) {
        let (word, bit) = Self::locate(square);
        self.0[word] |= bit;
    }

    pub fn remove(&mut self, square: Square) {
        let (word, bit) = Self::locate(square);
        self.0[word] &= !bit;
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The set's square, if it has exactly one.
    #[inline]
    pub fn single(&self) -> Option<Square> {
        let mut squares = self.iter();
        let first = squares.next()?;
        squares.next().is_none().then_some(first)
    }

    /// The squares, top row first.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Square> + '_ {
        let mut word = 0;
        let mut remaining = self.0[0];
        std::iter::from_fn(move || {
            while remaining == 0 {
                word += 1;
                remaining = *self.0.get(word)?;
            }
            let index = word as u32 * u64::BITS + remaining.trailing_zeros();
            remaining &= remaining - 1;
            Some(Square::new(index / MAX_SIDE, index % MAX_SIDE))
        })
    }

    #[inline]
    fn combine(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for word in 0..WORDS {
            self.0[word] = combine(self.0[word], other.0[word]);
        }
        self
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        for square in squares {
            set.insert(square);
        }
        set
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |word, other| word & other)
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |word, other| word | other)
    }
}

impl Sub for SquareSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |word, other| word & !other)
    }
}
