//! Counts the pairs of a top and a bottom half that share no diagonal, sparing the kernel many pairs that clash.
//!
//! Long lists are sorted by their lowest bits, which are the busiest diagonals. The keys of a block then have some of
//! those in common, and a whole run of probes that has one of them is passed over. Each doubling of the blocks saves
//! about a fifth of the work.

#![allow(unsafe_code)]

use super::halves::Halves;
use super::kernel::{BLOCK, Block, CHUNK_BITS, Kernel};
use super::key::Key;
use super::sort::{MAX_SORTED_BITS, Runs};
use crate::solver::{Backend, Meter, Stopped};

/// Sorting pays off from this many halves in the shorter list and in the longer list.
const MIN_SORTED_PROBES: usize = 700;
const MIN_SORTED_KEYS: usize = 4 * BLOCK;
/// A run should have at least about this many probes.
const MIN_RUN_LENGTH: usize = 16;
/// Building the tables of a block costs as much as this many probes.
const PROBES_FOR_TABLES: usize = 100;

#[derive(Default)]
pub(super) struct Sieve<K> {
    /// The probes that rank below the job, and those that tie with it.
    probes: [Runs<K>; 2],
    /// Used instead of `probes` if the bits that remain after sorting fit in 32.
    narrow_probes: [Runs<u32>; 2],
    keys: Runs<K>,
}

impl<K: Key> Sieve<K> {
    /// A pair counts twice if both halves rank below the job, and once if either ties with it.
    #[inline(never)]
    pub fn count(
        &mut self,
        backend: Backend,
        kernel: &mut Kernel,
        halves: &[Halves<K>; 2],
        key_bits: usize,
        meter: &mut Meter,
    ) -> Result<u64, Stopped> {
        #[cfg(target_arch = "x86_64")]
        if let Some(pairs) = count_without_tables(backend, halves) {
            meter.spend(halves[0].len() + halves[1].len())?;
            return Ok(pairs);
        }
        let [top, bottom] = halves.each_ref().map(Halves::len);
        let is_sieved = top.min(bottom) >= MIN_SORTED_PROBES && top.max(bottom) >= MIN_SORTED_KEYS;
        let [keys, probes] = keys_and_probes(halves, is_sieved);
        let bits = bits_to_sort_by(keys.len(), probes.len(), key_bits, is_sieved);
        let pass = Pass { keys, probes, key_bits, sorted_bits: bits, is_sieved };
        if K::BITS == 32 || key_bits - bits <= 32 {
            backend.up_to_avx2().run(
                #[inline(always)]
                |_| pass.count(backend, kernel, &mut self.keys, &mut self.narrow_probes, meter),
            )
        } else {
            backend.up_to_avx2().run(
                #[inline(always)]
                |_| pass.count(backend, kernel, &mut self.keys, &mut self.probes, meter),
            )
        }
    }
}

/// Counts the pairs directly if one list is so short that, with AVX-512, this is quicker than building its tables.
#[cfg(target_arch = "x86_64")]
fn count_without_tables<K: Key>(backend: Backend, [top, bottom]: &[Halves<K>; 2]) -> Option<u64> {
    use crate::solver::backend::Instructions;
    const SHORT: usize = 80;
    const LONG: usize = 100_000;
    let [few, many] = if top.len() < bottom.len() { [top, bottom] } else { [bottom, top] };
    let [doubling, _] = few.lists();
    let is_short = few.len() < SHORT && many.len() < LONG;
    if backend.instructions() != Instructions::Avx512 || !is_short || !doubling.is_empty() {
        return None;
    }
    // SAFETY: a `Backend` has this value only if the CPU has the features that are enabled there.
    Some(unsafe { super::avx512::count_pairs_directly(few.all(), many.all()) })
}

/// The two lists of a job, and how they are to be sorted.
struct Pass<'a, K> {
    keys: &'a Halves<K>,
    probes: &'a Halves<K>,
    key_bits: usize,
    sorted_bits: usize,
    is_sieved: bool,
}

impl<K: Key> Pass<'_, K> {
    #[inline(always)]
    fn count(
        &self,
        backend: Backend,
        kernel: &mut Kernel,
        keys: &mut Runs<K>,
        probes: &mut [Runs<impl Key>; 2],
        meter: &mut Meter,
    ) -> Result<u64, Stopped> {
        for (runs, list) in probes.iter_mut().zip(self.probes.lists()) {
            runs.set_probes(list, self.sorted_bits);
        }
        let [lower, tied] = self.keys.lists();
        let [first, second] = if lower.is_empty() { [tied, lower] } else { [lower, tied] };
        let all = if self.is_sieved { keys.sorted_keys(first, second, self.sorted_bits) } else { self.keys.all() };
        let mut total = 0;
        for (index, keys) in all.chunks(BLOCK).enumerate() {
            meter.spend(2 * (PROBES_FOR_TABLES + self.probes.len()))?;
            let lower = lower.len().saturating_sub(index * BLOCK).min(keys.len());
            total += kernel.count(backend, &Block { keys, lower, key_bits: self.key_bits }, probes);
        }
        Ok(total)
    }
}

/// Chooses which list is tabled as keys, and which probes it. The sieve gains most from many blocks. Without the sieve,
/// what matters is how well the keys fill their blocks.
fn keys_and_probes<K: Key>([top, bottom]: &[Halves<K>; 2], is_sieved: bool) -> [&Halves<K>; 2] {
    let cost =
        |keys: &Halves<K>, probes: &Halves<K>| keys.len().div_ceil(BLOCK / 2) * (PROBES_FOR_TABLES + probes.len());
    let has_keys_on_top = if is_sieved { top.len() > bottom.len() } else { cost(top, bottom) <= cost(bottom, top) };
    if has_keys_on_top { [top, bottom] } else { [bottom, top] }
}

/// The bits that probes are sorted by need no look-up, so sorting is worth most where it leaves whole chunks.
fn bits_to_sort_by(keys: usize, probes: usize, key_bits: usize, is_sieved: bool) -> usize {
    let odd_bits = key_bits % CHUNK_BITS;
    if !is_sieved {
        let spares_a_look_up = key_bits > 5 * CHUNK_BITS && probes >> odd_bits >= MIN_RUN_LENGTH;
        return if spares_a_look_up && keys > 2 * BLOCK { odd_bits } else { 0 };
    }
    let max_bits = ((probes / MIN_RUN_LENGTH).ilog2() as usize + 1).min(MAX_SORTED_BITS).min(key_bits);
    let min_bits = CHUNK_BITS / 2 + 1;
    (min_bits..=max_bits).rfind(|bits| bits % CHUNK_BITS == odd_bits).unwrap_or(max_bits)
}
