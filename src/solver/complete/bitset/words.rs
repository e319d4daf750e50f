//! A board as words: one for each open unit, with a bit for each of its free squares. The search queries all words at
//! once with vector instructions, and every back end gives the same answers.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
use std::{arch::x86_64::*, mem::transmute};

use crate::board::Square;
use crate::solver::backend::{Backend, Instructions};

pub(crate) const MAX_UNITS: usize = 128;
/// The number of words that are handled at a time.
pub(super) const GROUP: usize = 16;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Group(pub [u32; GROUP]);

/// The data that does not change during a search. Squares and units are given by index.
pub(crate) struct BitsetTables {
    pub(super) squares: Vec<Square>,
    /// For each unit, the square of each bit.
    pub(super) members: Vec<[u16; 32]>,
    /// For each square, a mask of its units.
    pub(super) units_of: Vec<u128>,
    /// For each square, the words with every bit set but the square's own.
    others: Vec<Group>,
    /// For each square, the words with the bits that a queen on it leaves free.
    kept: Vec<Group>,
    pub(super) start: Vec<Group>,
}

impl BitsetTables {
    /// Each of `units` is a list of free squares, which must all `clash`. Returns `None` if they do not fit the words.
    pub fn new(units: &[Vec<Square>], clash: impl Fn(Square, Square) -> bool) -> Option<Self> {
        if units.is_empty() || units.len() > MAX_UNITS || units.iter().any(|unit| unit.len() > 32) {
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

/// The factor for a unit's weight, by its number of free squares: one over the squares to spare, except that units of
/// two squares always come first.
const URGENCY: [f32; GROUP] = {
    let mut urgency = [0.0; GROUP];
    urgency[2] = 1e12;
    let mut squares = 3;
    while squares < GROUP {
        urgency[squares] = 1.0 / (squares - 1) as f32;
        squares += 1;
    }
    urgency
};
/// The lowest bits of a score, which hold its unit. Scores are positive floats, so they order like their bits.
const UNIT_BITS: u32 = MAX_UNITS as u32 - 1;

/// A mask of the units that have at most `max_squares` squares.
#[inline(always)]
pub(super) fn with_at_most(backend: Backend, words: &[Group], max_squares: u32) -> u128 {
    let mut units = 0;
    for (index, &group) in words.iter().enumerate() {
        let in_group = match backend.instructions() {
            Instructions::Portable => with_at_most_portable(group, max_squares),
            // SAFETY: a `Backend` has this value only if the CPU has the features that are enabled there.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { with_at_most_avx2(group, max_squares) },
            // SAFETY: the same, and any 512 bits are a vector.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe {
                let squares = _mm512_popcnt_epi32(transmute::<Group, __m512i>(group));
                _mm512_cmple_epu32_mask(squares, _mm512_set1_epi32(max_squares as i32))
            },
        };
        units |= u128::from(in_group) << (GROUP * index);
    }
    units
}

#[inline(always)]
fn with_at_most_portable(mut group: Group, max_squares: u32) -> u16 {
    /// Gathers the lowest bits of eight bytes in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    for _ in 0..max_squares {
        group.0 = group.0.map(|word| word & word.wrapping_sub(1));
    }
    let bytes = u128::from_le_bytes(group.0.map(|word| u8::from(word == 0)));
    u16::from_le_bytes([bytes as u64, (bytes >> 64) as u64].map(|eight| (eight.wrapping_mul(GATHER) >> 56) as u8))
}

#[cfg(target_arch = "x86_64")]
#[inline]
#[target_feature(enable = "avx2")]
fn with_at_most_avx2(group: Group, max_squares: u32) -> u16 {
    // SAFETY: any 512 bits are two vectors.
    let halves = unsafe { transmute::<Group, [__m256i; 2]>(group) };
    let mut units = 0;
    for (index, mut words) in halves.into_iter().enumerate() {
        for _ in 0..max_squares {
            words = _mm256_and_si256(words, _mm256_sub_epi32(words, _mm256_set1_epi32(1)));
        }
        let empty = _mm256_cmpeq_epi32(words, _mm256_setzero_si256());
        units |= (_mm256_movemask_ps(_mm256_castsi256_ps(empty)) as u16) << (8 * index);
    }
    units
}

/// The `open` unit with the highest score. Each open unit must have at least two squares, and the others none.
#[inline(always)]
pub(super) fn hardest_unit(backend: Backend, words: &[Group], open: u128, weights: &[f32; MAX_UNITS]) -> usize {
    #[cfg(target_arch = "x86_64")]
    if backend.instructions() == Instructions::Avx512 {
        // SAFETY: a `Backend` has this value only if the CPU has the features that are enabled there.
        return unsafe { hardest_avx512(words, weights) };
    }
    let with_two = open & with_at_most(backend, words, 2);
    let mut units = if with_two == 0 { open } else { with_two };
    let mut best = 0;
    while units != 0 {
        let unit = units.trailing_zeros() as usize;
        units &= units - 1;
        let squares = words[unit / GROUP].0[unit % GROUP].count_ones() as usize;
        let score = weights[unit] * URGENCY[squares.min(GROUP - 1)];
        best = best.max(score.to_bits() & !UNIT_BITS | unit as u32);
    }
    (best & UNIT_BITS) as usize
}

#[cfg(target_arch = "x86_64")]
#[inline]
#[target_feature(enable = "avx512f,avx512vpopcntdq")]
fn hardest_avx512(words: &[Group], weights: &[f32; MAX_UNITS]) -> usize {
    // SAFETY: any 512 bits are a vector.
    let floats = |floats| unsafe { transmute::<[f32; GROUP], __m512>(floats) };
    let mut units = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    let mut best = _mm512_setzero_si512();
    for (&group, &weights) in words.iter().zip(weights.as_chunks().0) {
        // SAFETY: the same.
        let squares = _mm512_popcnt_epi32(unsafe { transmute::<Group, __m512i>(group) });
        let squares = _mm512_min_epu32(squares, _mm512_set1_epi32(GROUP as i32 - 1));
        let scores = _mm512_mul_ps(floats(weights), _mm512_permutexvar_ps(squares, floats(URGENCY)));
        let scores = _mm512_andnot_si512(_mm512_set1_epi32(UNIT_BITS as i32), _mm512_castps_si512(scores));
        best = _mm512_max_epu32(best, _mm512_or_si512(scores, units));
        units = _mm512_add_epi32(units, _mm512_set1_epi32(GROUP as i32));
    }
    (_mm512_reduce_max_epu32(best) & UNIT_BITS) as usize
}
