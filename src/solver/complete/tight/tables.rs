//! A board as words: each open unit is one, with a bit for each of its free squares.

use crate::board::Square;

pub(super) const MOST_UNITS: usize = 128;
/// Catalog are handled so many at a time.
pub(super) const GROUP: usize = 16;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Group(pub [u32; GROUP]);

/// What does not change during a search. Squares and units go by their index.
pub(crate) struct Tables {
    pub(super) squares: Vec<Square>,
    /// For each unit, the square of each bit.
    pub(super) members: Vec<[u16; 32]>,
    /// For each square, a mask of its units.
    pub(super) units_of: Vec<u128>,
    /// For each square, the words with all but its own bits, and with the bits that a queen there leaves.
    others: Vec<Group>,
    kept: Vec<Group>,
    pub(super) start: Vec<Group>,
}

impl Tables {
    pub const MOST_UNITS: usize = MOST_UNITS;

    /// `None` unless the `units`, each as its free squares, fit the words. Squares of one unit must `clash`.
    pub fn new(units: &[Vec<Square>], clash: impl Fn(Square, Square) -> bool) -> Option<Self> {
        if units.is_empty() || units.len() > MOST_UNITS || units.iter().any(|unit| unit.len() > 32) {
            return None;
        }
        let mut squares = units.concat();
        squares.sort_unstable();
        squares.dedup();
        let groups = units.len().div_ceil(GROUP);
        let mut tables = Self {
            members: vec![[0; 32]; units.len()],
            units_of: vec![0; squares.len()],
            others: vec![Group([u32::MAX; GROUP]); squares.len() * groups],
            kept: vec![Group([u32::MAX; GROUP]); squares.len() * groups],
            start: vec![Group([0; GROUP]); groups],
            squares,
        };
        for (unit, own) in units.iter().enumerate() {
            for (bit, square) in own.iter().enumerate() {
                let square = tables.squares.partition_point(|other| other < square);
                tables.members[unit][bit] = square as u16;
                tables.units_of[square] |= 1 << unit;
                tables.start[unit / GROUP].0[unit % GROUP] |= 1 << bit;
                tables.others[square * groups + unit / GROUP].0[unit % GROUP] &= !(1 << bit);
            }
        }
        for (&queen, kept) in tables.squares.iter().zip(tables.kept.chunks_exact_mut(groups)) {
            for (&other, others) in tables.squares.iter().zip(tables.others.chunks_exact(groups)) {
                if queen == other || clash(queen, other) {
                    keep(kept, others);
                }
            }
        }
        Some(tables)
    }

    #[inline(always)]
    pub(super) fn member(&self, unit: usize, bit: u32) -> u16 {
        self.members[unit][(bit % u32::BITS) as usize]
    }

    #[inline(always)]
    pub(super) fn without(&self, square: u16, groups: usize) -> &[Group] {
        &self.others[usize::from(square) * groups..][..groups]
    }

    #[inline(always)]
    pub(super) fn with_queen(&self, square: u16, groups: usize) -> &[Group] {
        &self.kept[usize::from(square) * groups..][..groups]
    }
}

#[inline(always)]
pub(super) fn keep(words: &mut [Group], kept: &[Group]) {
    for (words, kept) in words.iter_mut().zip(kept) {
        *words = Group(std::array::from_fn(|at| words.0[at] & kept.0[at]));
    }
}
