//! Joins pieces and compares short lists of halves with AVX-512, which can pack the lanes of a vector.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::key::{Division, Key, Piece};

/// The number of vectors that are worked on side by side.
const GROUP: usize = 4;

/// The same method as [`avx2::join`](super::avx2::join).
#[inline]
#[target_feature(enable = "avx512f,bmi2,popcnt")]
pub(super) fn join<K: Key>([few, many]: [Division<K>; 2], keys: &mut [K]) -> usize {
    let mut len = 0;
    let mut first = 0;
    while first < few.len {
        let own = few.window(first, GROUP);
        let mut group = [Piece { left_right: _mm512_setzero_si512(), top_bottom: _mm512_setzero_si512() }; GROUP];
        for (at, piece) in group.iter_mut().enumerate() {
            *piece = Piece { left_right: spread(own.left_right[at]), top_bottom: spread(own.top_bottom[at]) };
        }
        let mut start = 0;
        loop {
            let others = many.window(start, K::WIDE_LANES);
            let others = Piece { left_right: load(others.left_right), top_bottom: load(others.top_bottom) };
            let wanted = _bzhi_u32(u32::MAX, (many.len - start).min(K::WIDE_LANES) as u32) as u16;
            let room = &mut keys[len..len + GROUP * K::WIDE_LANES];
            let mut used = 0;
            for (at, piece) in group.iter().enumerate() {
                let fits = disjoint::<K>(wanted, piece.left_right, others.left_right);
                store(packed::<K>(fits, _mm512_or_si512(piece.top_bottom, others.top_bottom)), &mut room[used..]);
                used += if first + at < few.len { fits.count_ones() as usize } else { 0 };
            }
            len += used;
            start += K::WIDE_LANES;
            if start >= many.len {
                break;
            }
        }
        first += GROUP;
    }
    len
}

/// Counts the pairs of one of `few` and one of `many` that share no bit, by trying each. There must be under 2³¹ pairs.
#[target_feature(enable = "avx512f")]
pub(super) fn count_pairs_directly<K: Key>(few: &[K], many: &[K]) -> u64 {
    let whole = many.chunks_exact(GROUP * K::WIDE_LANES);
    let mut last = [K::default(); GROUP * 16];
    last[..whole.remainder().len()].copy_from_slice(whole.remainder());
    let padding = GROUP * K::WIDE_LANES - whole.remainder().len();
    let mut sums = [_mm512_setzero_si512(); GROUP];
    for part in whole.chain([&last[..]]) {
        let mut group = [_mm512_setzero_si512(); GROUP];
        for (at, others) in group.iter_mut().enumerate() {
            *others = load(&part[at * K::WIDE_LANES..]);
        }
        for &key in few {
            for (sum, &others) in sums.iter_mut().zip(&group) {
                let fits = disjoint::<K>(u16::MAX, spread(key), others);
                *sum = _mm512_mask_sub_epi32(*sum, fits, *sum, _mm512_set1_epi32(-1));
            }
        }
    }
    let sum = _mm512_add_epi32(_mm512_add_epi32(sums[0], sums[1]), _mm512_add_epi32(sums[2], sums[3]));
    // The empty keys of the padding fit all.
    _mm512_reduce_add_epi32(sum) as u64 - (padding * few.len()) as u64
}

/// A mask of the `wanted` lanes in which `a` and `b` share no bit.
#[inline]
#[target_feature(enable = "avx512f")]
fn disjoint<K: Key>(wanted: u16, a: __m512i, b: __m512i) -> u16 {
    if K::BITS == 64 {
        _mm512_mask_testn_epi64_mask(wanted as u8, a, b).into()
    } else {
        _mm512_mask_testn_epi32_mask(wanted, a, b)
    }
}

/// Moves the `wanted` lanes to the front.
#[inline]
#[target_feature(enable = "avx512f")]
fn packed<K: Key>(wanted: u16, keys: __m512i) -> __m512i {
    if K::BITS == 64 {
        _mm512_mask_compress_epi64(keys, wanted as u8, keys)
    } else {
        _mm512_mask_compress_epi32(keys, wanted, keys)
    }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn spread<K: Key>(key: K) -> __m512i {
    if K::BITS == 64 { _mm512_set1_epi64(key.into() as i64) } else { _mm512_set1_epi32(key.into() as i32) }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn load<K: Key>(keys: &[K]) -> __m512i {
    // SAFETY: `K::WIDE_LANES` keys are 512 bits, and the load needs no alignment.
    unsafe { _mm512_loadu_si512(keys[..K::WIDE_LANES].as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn store<K: Key>(vector: __m512i, keys: &mut [K]) {
    // SAFETY: `K::WIDE_LANES` keys are 512 bits of integers, and the store needs no alignment.
    unsafe { _mm512_storeu_si512(keys[..K::WIDE_LANES].as_mut_ptr().cast(), vector) }
}
