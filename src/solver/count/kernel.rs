//! The vector kernel: counts the pairs of keys, one from each of two lists, that have no bit in common.
//!
//! Up to 512 keys of the first list make a block, which is transposed: row b then has one bit for each key, set if
//! the key lacks bit b. The keys that fit a probe from the second list are the AND of the rows of the probe's bits.
//! For each group of six rows, all 64 such ANDs are tabled, so a probe costs one look-up for every six bits of the
//! key and a population count.
//!
//! This is written once, on arrays of words. Each back end is the same code, compiled for its vector instructions.

#![allow(unsafe_code)]

/// The most keys in a block.
pub(super) const BLOCK: usize = 512;
const CHUNK_BITS: usize = 6;
const MOST_CHUNKS: usize = 64_usize.div_ceil(CHUNK_BITS);

/// A set of vector instructions. Having a value proves that this CPU supports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    /// What every CPU of the target has: SSE2 on x86-64, NEON on 64-bit ARM, plain words elsewhere.
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Backend {
    /// Every back end that this CPU can run, slowest first.
    pub fn available() -> Vec<Self> {
        let mut backends = Vec::new();
        backends.push(Self(Instructions::Portable));
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") && is_x86_feature_detected!("popcnt") {
            backends.push(Self(Instructions::Avx2));
            if is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vpopcntdq") {
                backends.push(Self(Instructions::Avx512));
            }
        }
        backends
    }

    /// The fastest back end that this CPU can run.
    pub fn best() -> Self {
        Self::available().pop().unwrap_or(Self(Instructions::Portable))
    }

    /// The name of the instruction set.
    pub fn name(self) -> &'static str {
        match self.0 {
            Instructions::Portable if cfg!(target_arch = "aarch64") => "NEON",
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => "AVX-512",
        }
    }
}

/// One bit for each of `64 * W` keys.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Row<const W: usize>([u64; W]);

impl<const W: usize> Row<W> {
    #[inline(always)]
    fn and(self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

#[repr(align(64))]
struct Tables<const W: usize>([[Row<W>; 1 << CHUNK_BITS]; MOST_CHUNKS]);

/// A back end with room for its tables: wide ones for a full block, narrow ones for half a block or less.
pub(super) struct Kernel {
    backend: Backend,
    wide: Tables<{ BLOCK / 64 }>,
    narrow: Tables<{ BLOCK / 128 }>,
}

impl Kernel {
    pub fn new(backend: Backend) -> Box<Self> {
        Box::new(Self { backend, wide: Tables::new(), narrow: Tables::new() })
    }

    /// For each list of probes, the number of its pairs with `block` that share no bit. No key is wider than
    /// `key_bits`.
    pub fn count(&mut self, block: &[u64], probes: [&[u64]; 2], key_bits: usize) -> [u64; 2] {
        match self.backend.0 {
            Instructions::Portable => self.count_inline(block, probes, key_bits),
            // SAFETY: `Backend::available` makes this value only after detecting the features enabled there.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { self.count_avx2(block, probes, key_bits) },
            // SAFETY: `Backend::available` makes this value only after detecting the features enabled there.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { self.count_avx512(block, probes, key_bits) },
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi2,popcnt")]
    fn count_avx2(&mut self, block: &[u64], probes: [&[u64]; 2], key_bits: usize) -> [u64; 2] {
        self.count_inline(block, probes, key_bits)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi2,popcnt,avx512f,avx512vpopcntdq")]
    fn count_avx512(&mut self, block: &[u64], probes: [&[u64]; 2], key_bits: usize) -> [u64; 2] {
        self.count_inline(block, probes, key_bits)
    }

    #[inline(always)]
    fn count_inline(&mut self, block: &[u64], probes: [&[u64]; 2], key_bits: usize) -> [u64; 2] {
        if block.len() > BLOCK / 2 {
            self.wide.count(block, probes, key_bits)
        } else {
            self.narrow.count(block, probes, key_bits)
        }
    }
}

impl<const W: usize> Tables<W> {
    fn new() -> Self {
        Self([[Row([0; W]); 1 << CHUNK_BITS]; MOST_CHUNKS])
    }

    #[inline(always)]
    fn count(&mut self, block: &[u64], probes: [&[u64]; 2], key_bits: usize) -> [u64; 2] {
        let chunks = key_bits.div_ceil(CHUNK_BITS).max(4);
        self.fill(block, chunks);
        let mut pairs = [0; 2];
        for (pairs, probes) in pairs.iter_mut().zip(probes) {
            // A constant number of look-ups lets the compiler unroll them.
            *pairs = match chunks {
                4 => self.probe::<4>(probes),
                5 => self.probe::<5>(probes),
                6 => self.probe::<6>(probes),
                7 => self.probe::<7>(probes),
                8 => self.probe::<8>(probes),
                9 => self.probe::<9>(probes),
                10 => self.probe::<10>(probes),
                _ => self.probe::<MOST_CHUNKS>(probes),
            };
        }
        pairs
    }

    #[inline(always)]
    fn fill(&mut self, block: &[u64], chunks: usize) {
        // Word w of every row serves the keys w, w + W, w + 2W and so on, one 64×64 bit matrix to a word.
        let mut rows = [Row([0; W]); MOST_CHUNKS * CHUNK_BITS];
        let (whole, rest) = block.as_chunks::<W>();
        for (row, keys) in rows.iter_mut().zip(whole) {
            *row = Row(std::array::from_fn(|word| !keys[word]));
        }
        rows[whole.len()].0.iter_mut().zip(rest).for_each(|(word, key)| *word = !key);
        exchange::<W, 32>(&mut rows, 0x0000_0000_ffff_ffff);
        exchange::<W, 16>(&mut rows, 0x0000_ffff_0000_ffff);
        exchange::<W, 8>(&mut rows, 0x00ff_00ff_00ff_00ff);
        exchange::<W, 4>(&mut rows, 0x0f0f_0f0f_0f0f_0f0f);
        exchange::<W, 2>(&mut rows, 0x3333_3333_3333_3333);
        exchange::<W, 1>(&mut rows, 0x5555_5555_5555_5555);

        // No key has bit 63, so that row tells the keys from the padding.
        let present = rows[63];
        for (table, rows) in self.0[..chunks].iter_mut().zip(rows.as_chunks::<CHUNK_BITS>().0) {
            table[0] = present;
            for (bit, row) in rows.iter().enumerate() {
                for lower in 0..1 << bit {
                    table[1 << bit | lower] = table[lower].and(row);
                }
            }
        }
    }

    #[inline(always)]
    fn probe<const CHUNKS: usize>(&self, probes: &[u64]) -> u64 {
        let mut pairs = [0_u64; W];
        for &probe in probes {
            let entry = |chunk: usize| &self.0[chunk][(probe >> (chunk * CHUNK_BITS)) as usize % (1 << CHUNK_BITS)];
            let mut fitting = *entry(0);
            for chunk in 1..CHUNKS {
                fitting = fitting.and(entry(chunk));
            }
            for (pairs, word) in pairs.iter_mut().zip(fitting.0) {
                *pairs += u64::from(word.count_ones());
            }
        }
        pairs.iter().sum()
    }
}

/// One of the six steps of a transposition: exchanges the off-diagonal `STEP`×`STEP` blocks of each bit matrix.
#[inline(always)]
fn exchange<const W: usize, const STEP: usize>(rows: &mut [Row<W>], low_halves: u64) {
    for pair in 0..32 {
        let upper = pair / STEP * 2 * STEP + pair % STEP;
        let (a, b) = (rows[upper].0, rows[upper + STEP].0);
        let moved: [u64; W] = std::array::from_fn(|word| (a[word] >> STEP ^ b[word]) & low_halves);
        rows[upper] = Row(std::array::from_fn(|word| a[word] ^ moved[word] << STEP));
        rows[upper + STEP] = Row(std::array::from_fn(|word| b[word] ^ moved[word]));
    }
}
