//! The vector kernel: counts the pairs of keys, one from each of two lists, that have no bit in common.
//!
//! Up to 512 keys of the first list make a block, which is transposed: row b then has one bit for each key, set if
//! the key lacks bit b. The keys that fit a probe from the second list are the AND of the rows of the probe's bits.
//! For each chunk of six rows, all 64 such ANDs are tabled, so a probe costs one look-up for every six bits of the
//! key. The probes come in runs that agree in their lowest bits, which are looked up once for the whole run.
//!
//! About one pair in a thousand fits. So eight probes seldom fit the same key, and one population count of their OR
//! does for all eight.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
use {crate::solver::backend::Instructions, std::arch::x86_64::*, std::mem::transmute};

use super::key::Key;
use super::sort::{MAX_SORTED_BITS, Runs};
use crate::solver::Backend;

/// The maximum number of keys in a block.
pub(super) const BLOCK: usize = 512;
pub(super) const CHUNK_BITS: usize = 6;
const MAX_CHUNKS: usize = 64_usize.div_ceil(CHUNK_BITS);
const PROBES_PER_POPCOUNT: usize = 8;

/// The keys that are tabled together. The first `lower` of them rank below their job.
pub(super) struct Block<'a, K> {
    pub keys: &'a [K],
    pub lower: usize,
    /// The maximum width of a key or a probe.
    pub key_bits: usize,
}

/// Room for the tables: wide ones for a full block, narrow ones for half a block or less.
pub(super) struct Kernel {
    wide: Tables<{ BLOCK / 64 }>,
    narrow: Tables<{ BLOCK / 128 }>,
}

impl Kernel {
    pub fn new() -> Box<Self> {
        Box::new(Self { wide: Tables::new(), narrow: Tables::new() })
    }

    /// Counts the pairs of a key and a probe that share no bit. `probes[0]` rank below the job, and a pair counts twice
    /// if both of its halves do.
    #[inline(always)]
    pub fn count<P: Key>(&mut self, backend: Backend, block: &Block<impl Key>, probes: &[Runs<P>; 2]) -> u64 {
        match backend.instructions() {
            _ if block.keys.len() <= BLOCK / 2 => self.narrow.count(block, probes),
            // SAFETY: a `Backend` has this value only if the CPU has AVX-512.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { self.wide.count_avx512(block, probes) },
            _ => self.wide.count(block, probes),
        }
    }
}

#[repr(align(64))]
struct Tables<const W: usize> {
    rows: [KeyBits<W>; 64],
    /// The tables for the lowest bits, by which the probes are sorted.
    lowest: [[KeyBits<W>; 1 << CHUNK_BITS]; MAX_SORTED_BITS / CHUNK_BITS],
    chunks: [[KeyBits<W>; 1 << CHUNK_BITS]; MAX_CHUNKS],
}

impl<const W: usize> Tables<W> {
    fn new() -> Self {
        Self { rows: [KeyBits::EMPTY; _], lowest: [[KeyBits::EMPTY; _]; _], chunks: [[KeyBits::EMPTY; _]; _] }
    }

    #[inline(always)]
    fn count<P: Key>(&mut self, block: &Block<impl Key>, probes: &[Runs<P>; 2]) -> u64 {
        let sorted_bits = probes[0].sorted_bits;
        // A constant number of look-ups lets the compiler unroll them. Each number is compiled apart, so few are.
        let chunks = match (block.key_bits - sorted_bits).div_ceil(CHUNK_BITS) {
            ..=5 if P::BITS == 32 => 5,
            ..=6 => 6,
            _ if P::BITS == 32 => unreachable!("six chunks hold 32 bits"),
            7 | 8 => 8,
            _ => MAX_CHUNKS,
        };
        self.fill(block, sorted_bits, chunks);
        let mut total = 0;
        for (probes, doubled) in probes.iter().zip([block.lower, 0]) {
            let is_mixed = 0 < doubled && doubled < block.keys.len();
            let mut pairs = Pairs { counts: [0; W], doubled: is_mixed.then(|| KeyBits::first(doubled)) };
            match chunks {
                5 => self.probe::<5>(probes, &mut pairs),
                6 => self.probe::<6>(probes, &mut pairs),
                8 => self.probe::<8>(probes, &mut pairs),
                _ => self.probe::<MAX_CHUNKS>(probes, &mut pairs),
            }
            total += pairs.counts.iter().sum::<u64>() * if doubled == block.keys.len() { 2 } else { 1 };
        }
        total
    }

    #[inline(always)]
    fn fill<K: Key>(&mut self, block: &Block<K>, sorted_bits: usize, chunks: usize) {
        transpose(block.keys, block.key_bits, &mut self.rows);
        let present = KeyBits::first(block.keys.len());
        let (lowest, higher) = self.rows[..block.key_bits].split_at(sorted_bits);
        for (tables, rows) in [(&mut self.lowest[..], lowest), (&mut self.chunks[..chunks], higher)] {
            let mut rows = rows.chunks(CHUNK_BITS);
            for table in tables {
                tabulate(table, present, rows.next().unwrap_or_default());
            }
        }
    }

    /// The keys that fit the `lowest` bits of a run.
    #[inline(always)]
    fn possible(&self, lowest: usize) -> KeyBits<W> {
        self.lowest[0][lowest % (1 << CHUNK_BITS)].and(&self.lowest[1][(lowest >> CHUNK_BITS) % (1 << CHUNK_BITS)])
    }

    #[inline(always)]
    fn probe<const CHUNKS: usize>(&self, probes: &Runs<impl Key>, pairs: &mut Pairs<W>) {
        probes.visit_wanted(
            #[inline(always)]
            |lowest| !self.possible(lowest).is_empty(),
            #[inline(always)]
            |lowest, run| self.probe_run::<CHUNKS>(run, &self.possible(lowest), pairs),
        );
    }

    #[inline(always)]
    fn probe_run<const CHUNKS: usize>(&self, run: &[impl Key], possible: &KeyBits<W>, pairs: &mut Pairs<W>) {
        let (batches, rest) = run.as_chunks::<PROBES_PER_POPCOUNT>();
        for batch in batches {
            let mut once = KeyBits::EMPTY;
            let mut twice = KeyBits::EMPTY;
            for &probe in batch {
                let fitting = self.fitting::<CHUNKS>(probe);
                twice = twice.or(&once.and(&fitting));
                once = once.or(&fitting);
            }
            if twice.and(possible).is_empty() {
                pairs.add(once.and(possible));
            } else {
                // `black_box` forces a second look-up, which is cheaper than keeping all rows for this rare case.
                self.count_each::<CHUNKS>(std::hint::black_box(batch), possible, pairs);
            }
        }
        self.count_each::<CHUNKS>(rest, possible, pairs);
    }

    #[inline(always)]
    fn count_each<const CHUNKS: usize>(&self, probes: &[impl Key], possible: &KeyBits<W>, pairs: &mut Pairs<W>) {
        for &probe in probes {
            pairs.add(self.fitting::<CHUNKS>(probe).and(possible));
        }
    }

    #[inline(always)]
    fn fitting<const CHUNKS: usize>(&self, probe: impl Key) -> KeyBits<W> {
        let probe: u64 = probe.into();
        let entry = |chunk: usize| &self.chunks[chunk][(probe >> (chunk * CHUNK_BITS)) as usize % (1 << CHUNK_BITS)];
        let mut keys = *entry(0);
        for chunk in 1..CHUNKS {
            keys = keys.and(entry(chunk));
        }
        keys
    }
}

#[cfg(target_arch = "x86_64")]
impl Tables<8> {
    /// The same as [`count`](Self::count), with a whole row in each vector.
    #[target_feature(enable = "avx512f,avx512vpopcntdq,bmi2")]
    fn count_avx512(&mut self, block: &Block<impl Key>, [lower, tied]: &[Runs<impl Key>; 2]) -> u64 {
        let chunks = match (block.key_bits - lower.sorted_bits).div_ceil(CHUNK_BITS) {
            few @ ..=6 => few.max(4),
            _ => MAX_CHUNKS,
        };
        self.fill(block, lower.sorted_bits, chunks);
        let with_first = |keys, probes| match chunks {
            4 => count_pairs_avx512::<4>(self, KeyBits::first(keys), probes),
            5 => count_pairs_avx512::<5>(self, KeyBits::first(keys), probes),
            6 => count_pairs_avx512::<6>(self, KeyBits::first(keys), probes),
            _ => count_pairs_avx512::<MAX_CHUNKS>(self, KeyBits::first(keys), probes),
        };
        let with_lower = with_first(block.keys.len(), lower);
        let doubled = match block.lower {
            0 => 0,
            all if all == block.keys.len() => with_lower,
            some => with_first(some, lower),
        };
        with_lower + doubled + with_first(block.keys.len(), tied)
    }
}

/// Counts the fitting pairs of one of the tabled `keys` and one of `probes`. AVX-512 holds a whole row in a vector, and
/// counts bits so cheaply that each probe is counted alone.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx512vpopcntdq,bmi2")]
fn count_pairs_avx512<const CHUNKS: usize>(tables: &Tables<8>, keys: KeyBits<8>, probes: &Runs<impl Key>) -> u64 {
    const ENTRIES: usize = 1 << CHUNK_BITS;
    let mut sums = _mm512_setzero_si512();
    let possible = |lowest| vector(keys.and(&tables.possible(lowest)));
    let may_fit = |lowest| _mm512_test_epi64_mask(possible(lowest), possible(lowest)) != 0;
    probes.visit_wanted(may_fit, |lowest, run| {
        let possible = possible(lowest);
        for &probe in run {
            let probe: u64 = probe.into();
            let mut fitting = possible;
            for (chunk, table) in tables.chunks[..CHUNKS].iter().enumerate() {
                let entry = (probe >> (CHUNK_BITS * chunk)) as usize % ENTRIES;
                fitting = _mm512_and_si512(fitting, vector(table[entry]));
            }
            sums = _mm512_add_epi64(sums, _mm512_popcnt_epi64(fitting));
        }
    });
    _mm512_reduce_add_epi64(sums) as u64
}

#[cfg(target_arch = "x86_64")]
#[inline]
#[target_feature(enable = "avx512f")]
fn vector(row: KeyBits<8>) -> __m512i {
    // SAFETY: both are 512 bits of integers.
    unsafe { transmute(row) }
}

/// The number of fitting pairs, summed separately for each word of a row.
struct Pairs<const W: usize> {
    counts: [u64; W],
    /// The keys that count twice, in a block that has both kinds.
    doubled: Option<KeyBits<W>>,
}

impl<const W: usize> Pairs<W> {
    #[inline(always)]
    fn add(&mut self, keys: KeyBits<W>) {
        keys.count_into(&mut self.counts);
        if let Some(doubled) = &self.doubled {
            keys.and(doubled).count_into(&mut self.counts);
        }
    }
}

/// Makes the compiler put the words of one row in a vector. Without this barrier in a loop over rows, it fills each
/// AVX-512 vector with one word of eight rows, and the gathers and scatters for that are four times as slow.
#[inline(always)]
fn one_row_at_a_time() {
    std::hint::black_box(());
}

/// Sets entry e of `table` to the AND of `all` and the rows of e's bits. Each further eight entries are derived from
/// the first eight.
#[inline(always)]
fn tabulate<const W: usize>(table: &mut [KeyBits<W>; 1 << CHUNK_BITS], all: KeyBits<W>, rows: &[KeyBits<W>]) {
    let (low_rows, high_rows) = rows.split_at(rows.len().min(3));
    let (first, further) = table.as_chunks_mut::<8>().0.split_first_mut().expect("a table has eight entries");
    first[0] = all;
    for (bit, row) in low_rows.iter().enumerate() {
        for lower in 0..1 << bit {
            one_row_at_a_time();
            first[(1 << bit | lower) % 8] = first[lower % 8].and(row);
        }
    }
    for high in 1..1_usize << high_rows.len() {
        let without_lowest = (high & (high - 1)).checked_sub(1).map_or(&first[0], |eight| &further[eight][0]);
        let common = without_lowest.and(&high_rows[high.trailing_zeros() as usize]);
        for (entry, low) in further[high - 1].iter_mut().zip(&*first) {
            one_row_at_a_time();
            *entry = common.and(low);
        }
    }
}

/// A row: one bit for each key of a block. Of every 2W keys, the first W go to the low halves of the words, and the
/// others to the high halves. Each half is thus a row of a 32×32 bit matrix of its own.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct KeyBits<const W: usize>([u64; W]);

impl<const W: usize> KeyBits<W> {
    pub const EMPTY: Self = Self([0; W]);

    /// The row that has the bits of the first `keys` keys set.
    #[inline(always)]
    pub fn first(keys: usize) -> Self {
        let in_half = |half: usize| (1_u64 << ((keys + 2 * W - 1 - half) / (2 * W))) - 1;
        Self(std::array::from_fn(|word| in_half(word) | in_half(W + word) << 32))
    }

    #[inline(always)]
    pub fn and(self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline(always)]
    pub fn or(self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Adds the number of bits in each word to `counts`.
    #[inline(always)]
    pub fn count_into(self, counts: &mut [u64; W]) {
        for (count, word) in counts.iter_mut().zip(self.0) {
            *count += u64::from(word.count_ones());
        }
    }
}

/// Sets row b to the keys that lack bit b. The rows from `key_bits` on, and the bits beyond the keys, hold garbage.
#[inline(always)]
fn transpose<const W: usize, K: Key>(keys: &[K], key_bits: usize, rows: &mut [KeyBits<W>; 64]) {
    let whole = keys.chunks_exact(2 * W);
    let mut last = [K::default(); 16];
    last[..whole.remainder().len()].copy_from_slice(whole.remainder());
    for (rows, first_bit) in rows.as_chunks_mut::<32>().0.iter_mut().zip([0, 32]).take(K::BITS / 32) {
        let lacking = |keys: &[K]| {
            let bits = |index: usize| keys[index].into() >> first_bit & u64::from(u32::MAX);
            KeyBits(std::array::from_fn(|word| !(bits(word) | bits(W + word) << 32)))
        };
        for (row, keys) in rows.iter_mut().zip(whole.clone()) {
            one_row_at_a_time();
            *row = lacking(keys);
        }
        if let Some(row) = rows.get_mut(whole.len()) {
            *row = lacking(&last);
        }
        let wanted = key_bits.saturating_sub(first_bit);
        exchange::<W, 16>(rows, wanted, 0x0000_ffff_0000_ffff);
        exchange::<W, 8>(rows, wanted, 0x00ff_00ff_00ff_00ff);
        exchange::<W, 4>(rows, wanted, 0x0f0f_0f0f_0f0f_0f0f);
        exchange::<W, 2>(rows, wanted, 0x3333_3333_3333_3333);
        exchange::<W, 1>(rows, wanted, 0x5555_5555_5555_5555);
    }
}

/// One of the five steps of a transposition: exchanges the off-diagonal `STEP`×`STEP` blocks of each bit matrix.
#[inline(always)]
fn exchange<const W: usize, const STEP: usize>(rows: &mut [KeyBits<W>; 32], wanted_rows: usize, low_halves: u64) {
    for group in rows.chunks_exact_mut(2 * STEP).take(wanted_rows.div_ceil(2 * STEP)) {
        for upper in 0..STEP {
            one_row_at_a_time();
            let (a, b) = (group[upper].0, group[upper + STEP].0);
            let moved: [u64; W] = std::array::from_fn(|word| (a[word] >> STEP ^ b[word]) & low_halves);
            group[upper] = KeyBits(std::array::from_fn(|word| a[word] ^ moved[word] << STEP));
            if wanted_rows > STEP {
                group[upper + STEP] = KeyBits(std::array::from_fn(|word| b[word] ^ moved[word]));
            }
        }
    }
}
