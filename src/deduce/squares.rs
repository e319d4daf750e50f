use std::ops::{BitAnd, BitOr, Sub};

use crate::board::Square;

/// The largest side of a board.
pub const SIDE: u32 = 32;
const WORDS: usize = (SIDE * SIDE / u64::BITS) as usize;

/// A set of squares, at one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares([u64; WORDS]);

impl Squares {
    /// The word and the bit of a square.
    fn place_of(square: Square) -> (usize, u64) {
        let index = square.row * SIDE + square.column;
        ((index / u64::BITS) as usize, 1 << (index % u64::BITS))
    }

    pub fn contains(&self, square: Square) -> bool {
        let (word, bit) = Self::place_of(square);
        self.0[word] & bit != 0
    }

    pub fn insert(&mut self, square: Square) {
        let (word, bit) = Self::place_of(square);
        self.0[word] |= bit;
    }

    pub fn remove(&mut self, square: Square) {
        let (word, bit) = Self::place_of(square);
        self.0[word] &= !bit;
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Its square, if it has exactly one.
    #[inline]
    pub fn only(&self) -> Option<Square> {
        let mut squares = self.iter();
        squares.next().filter(|_| squares.next().is_none())
    }

    /// Top row first.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Square> + '_ {
        let mut word = 0;
        let mut left = self.0[0];
        std::iter::from_fn(move || {
            while left == 0 {
                word += 1;
                left = *self.0.get(word)?;
            }
            let index = word as u32 * u64::BITS + left.trailing_zeros();
            left &= left - 1;
            Some(Square::new(index / SIDE, index % SIDE))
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

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        for square in squares {
            set.insert(square);
        }
        set
    }
}

impl BitAnd for Squares {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |own, other| own & other)
    }
}

impl BitOr for Squares {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |own, other| own | other)
    }
}

impl Sub for Squares {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |own, other| own & !other)
    }
}
