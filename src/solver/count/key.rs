//! Queens, reduced to their diagonals.

use std::ops::{BitAnd, BitOr};

/// A set of diagonals, at one bit each. Where 32 bits are enough, a vector holds twice as many.
pub(super) trait Key: Copy + Default + BitAnd<Output = Self> + BitOr<Output = Self> + Into<u64> {
    const BITS: usize = 8 * size_of::<Self>();
    /// As many fill a vector of 256 bits.
    const LANES: usize = 256 / Self::BITS;
    /// And one of 512.
    const WIDE_LANES: usize = 2 * Self::LANES;

    /// `bits` must fit.
    fn of(bits: u64) -> Self;
}

impl Key for u32 {
    fn of(bits: u64) -> Self {
        bits as Self
    }
}

impl Key for u64 {
    fn of(bits: u64) -> Self {
        bits
    }
}

/// Some queens, reduced to the diagonals on which they can meet queens of other quadrants.
#[derive(Clone, Copy, Default)]
pub(super) struct Piece<K> {
    /// One bit for each diagonal that crosses between the left and the right quadrant of its half.
    pub sideways: K,
    /// One bit for each diagonal that crosses between the top and the bottom half.
    pub upright: K,
}

/// `len` pieces from `start` on. A vector's worth of others follows them.
#[derive(Clone, Copy)]
pub(super) struct Division<'a, K> {
    pub pieces: Piece<&'a [K]>,
    pub start: usize,
    pub len: usize,
}

impl<'a, K: Key> Division<'a, K> {
    /// So many pieces from its `first` on, also beyond its end.
    #[inline(always)]
    pub fn window(self, first: usize, len: usize) -> Piece<&'a [K]> {
        let start = self.start + first;
        Piece { sideways: &self.pieces.sideways[start..start + len], upright: &self.pieces.upright[start..start + len] }
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Piece<K>> {
        let own = self.window(0, self.len);
        own.sideways.iter().zip(own.upright).map(|(&sideways, &upright)| Piece { sideways, upright })
    }
}
