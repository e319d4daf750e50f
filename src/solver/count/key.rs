//! Placements of queens, reduced to bit sets of their diagonals.

use std::ops::{BitAnd, BitOr};

/// A set of diagonals, at one bit each. Where 32 bits are enough, a vector holds twice as many.
pub(super) trait Key: Copy + Default + BitAnd<Output = Self> + BitOr<Output = Self> + Into<u64> {
    const BITS: usize = 8 * size_of::<Self>();
    /// The number of keys in a vector of 256 bits.
    const LANES: usize = 256 / Self::BITS;
    /// The number of keys in a vector of 512 bits.
    const WIDE_LANES: usize = 2 * Self::LANES;

    /// `bits` must fit the key's width.
    fn from_bits(bits: u64) -> Self;
}

impl Key for u32 {
    fn from_bits(bits: u64) -> Self {
        bits as Self
    }
}

impl Key for u64 {
    fn from_bits(bits: u64) -> Self {
        bits
    }
}

/// Some queens, reduced to the diagonals on which they can meet queens of other quadrants.
#[derive(Clone, Copy, Default)]
pub(super) struct Piece<K> {
    /// One bit for each diagonal that crosses between the left and the right quadrant of its half.
    pub left_right: K,
    /// One bit for each diagonal that crosses between the top and the bottom half.
    pub top_bottom: K,
}

/// The pieces of a strip that share the half's rows between left and right in the same way: `len` pieces from `start`
/// on. At least a vector's worth of other pieces follows them.
#[derive(Clone, Copy)]
pub(super) struct Division<'a, K> {
    pub pieces: Piece<&'a [K]>,
    pub start: usize,
    pub len: usize,
}

impl<'a, K: Key> Division<'a, K> {
    /// `len` pieces from the division's `first` on, which may reach beyond its end.
    #[inline(always)]
    pub fn window(self, first: usize, len: usize) -> Piece<&'a [K]> {
        let start = self.start + first;
        Piece {
            left_right: &self.pieces.left_right[start..start + len],
            top_bottom: &self.pieces.top_bottom[start..start + len],
        }
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Piece<K>> {
        let own = self.window(0, self.len);
        own.left_right.iter().zip(own.top_bottom).map(|(&left_right, &top_bottom)| Piece { left_right, top_bottom })
    }
}
