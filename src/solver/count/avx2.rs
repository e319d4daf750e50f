//! Joins pieces into halves with AVX2, a vector at a time.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::key::{Division, Key, Piece};

/// The number of pieces that are tried together. Most divisions have no more, so the loop over them is predicted well,
/// and all are loaded before any result is stored.
const GROUP: usize = 4;

/// For each mask of eight 32-bit lanes, the indices of those lanes, a byte each.
static PACKINGS: [i64; 256] = {
    let mut packings = [0; 256];
    let mut mask = 1_usize;
    while mask < 256 {
        packings[mask] = packings[mask & (mask - 1)] << 8 | mask.trailing_zeros() as i64;
        mask += 1;
    }
    packings
};

/// Tries a group of pieces of `few` against a vector of `many` at a time. Each result is stored as a whole vector, and
/// the next result overwrites its unused lanes.
#[inline]
#[target_feature(enable = "avx2,bmi2,popcnt")]
pub(super) fn join<K: Key>([few, many]: [Division<K>; 2], keys: &mut [K]) -> usize {
    let mut len = 0;
    let mut first = 0;
    while first < few.len {
        let own = few.window(first, GROUP);
        let group: [_; GROUP] = std::array::from_fn(|at| Piece {
            left_right: spread(own.left_right[at]),
            top_bottom: spread(own.top_bottom[at]),
        });
        let mut start = 0;
        // The test comes last, as an empty division is too common to predict and does no harm.
        loop {
            let others = many.window(start, K::LANES);
            let others = Piece { left_right: load(others.left_right), top_bottom: load(others.top_bottom) };
            let mut results = [(_mm256_setzero_si256(), 0); GROUP];
            for at in 0..GROUP {
                results[at] = fitting::<K>(group[at], others, many.len - start);
            }
            let room = &mut keys[len..len + GROUP * K::LANES];
            let mut used = 0;
            for (at, (joined, count)) in results.into_iter().enumerate() {
                store(joined, &mut room[used..]);
                used += if first + at < few.len { count } else { 0 };
            }
            len += used;
            start += K::LANES;
            if start >= many.len {
                break;
            }
        }
        first += GROUP;
    }
    len
}

/// Joins `piece` with each of the first `count` of `others` that fits it. Returns the resulting keys at the front of a
/// vector, and their number.
#[inline]
#[target_feature(enable = "avx2,bmi2,popcnt")]
fn fitting<K: Key>(piece: Piece<__m256i>, others: Piece<__m256i>, count: usize) -> (__m256i, usize) {
    let shared = _mm256_and_si256(piece.left_right, others.left_right);
    let none = _mm256_setzero_si256();
    let fits = if K::BITS == 64 { _mm256_cmpeq_epi64(shared, none) } else { _mm256_cmpeq_epi32(shared, none) };
    let bits_per_key = K::BITS / 32;
    let wanted = (count.min(K::LANES) * bits_per_key) as u32;
    let mask = _bzhi_u32(_mm256_movemask_ps(_mm256_castsi256_ps(fits)) as u32, wanted) as usize;
    let packing = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(PACKINGS[mask % 256]));
    let joined = _mm256_or_si256(piece.top_bottom, others.top_bottom);
    (_mm256_permutevar8x32_epi32(joined, packing), mask.count_ones() as usize / bits_per_key)
}

#[inline]
#[target_feature(enable = "avx2")]
fn spread<K: Key>(key: K) -> __m256i {
    if K::BITS == 64 { _mm256_set1_epi64x(key.into() as i64) } else { _mm256_set1_epi32(key.into() as i32) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn load<K: Key>(keys: &[K]) -> __m256i {
    // SAFETY: `K::LANES` keys are 256 bits, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(keys[..K::LANES].as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn store<K: Key>(vector: __m256i, keys: &mut [K]) {
    // SAFETY: `K::LANES` keys are 256 bits of integers, and the store needs no alignment.
    unsafe { _mm256_storeu_si256(keys[..K::LANES].as_mut_ptr().cast(), vector) }
}
