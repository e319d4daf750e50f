//! Keeps pairs that cannot fit away from the kernel.
//!
//! The keys that have bit 0 need only meet the probes that lack it. The same goes for bit 1 within each of the two
//! groups, and so on, until a group fits one block. The lowest bits are the busiest diagonals, and each split saves
//! about a fifth of the work.

use super::kernel::{BLOCK, Backend, Kernel};
use crate::solver::{Meter, Stopped};

pub(super) struct Sieve {
    kernel: Box<Kernel>,
    /// Buffers that are not in use, kept to save allocations.
    spare: Vec<Vec<u64>>,
}

impl Sieve {
    pub fn new(backend: Backend) -> Self {
        Self { kernel: Kernel::new(backend), spare: Vec::new() }
    }

    /// For each list of probes, the number of its pairs with `keys` that share none of `bits`. Reorders `keys`.
    pub fn count(
        &mut self,
        keys: &mut [u64],
        probes: [&[u64]; 2],
        bits: std::ops::Range<usize>,
        meter: &mut Meter,
    ) -> Result<[u64; 2], Stopped> {
        let probe_count = probes[0].len() + probes[1].len();
        if probe_count == 0 {
            return Ok([0; 2]);
        }
        // Only whole blocks are split off, so that no block but the last is padded.
        let bit = 1 << bits.start;
        let is_worth_splitting = keys.len() > 2 * BLOCK && !bits.is_empty();
        let with_bit = if is_worth_splitting { move_to_front(keys, bit) / BLOCK * BLOCK } else { 0 };
        if with_bit == 0 {
            return keys.chunks(BLOCK).try_fold([0; 2], |pairs, block| {
                meter.spend(500 + 3 * probe_count)?;
                Ok(add(pairs, self.kernel.count(block, probes, bits.end)))
            });
        }

        let (front, back) = keys.split_at_mut(with_bit);
        let higher_bits = bits.start + 1..bits.end;
        let mut buffer = self.spare.pop().unwrap_or_default();
        buffer.resize(buffer.len().max(probe_count + 1), 0);
        let first = copy_without(probes[0], bit, &mut buffer);
        let second = copy_without(probes[1], bit, &mut buffer[first..]);
        let pairs =
            self.count(front, [&buffer[..first], &buffer[first..first + second]], higher_bits.clone(), meter)?;
        self.spare.push(buffer);
        Ok(add(pairs, self.count(back, probes, higher_bits, meter)?))
    }
}

fn add(a: [u64; 2], b: [u64; 2]) -> [u64; 2] {
    [a[0] + b[0], a[1] + b[1]]
}

/// Moves the keys that have `bit` to the front, without a branch, and counts them.
fn move_to_front(keys: &mut [u64], bit: u64) -> usize {
    let mut front = 0;
    for index in 0..keys.len() {
        let has_bit = keys[index] & bit != 0;
        keys.swap(front, index);
        front += usize::from(has_bit);
    }
    front
}

/// Copies the keys that lack `bit`, without a branch, and counts them.
fn copy_without(keys: &[u64], bit: u64, into: &mut [u64]) -> usize {
    let mut len = 0;
    for &key in keys {
        into[len] = key;
        len += usize::from(key & bit == 0);
    }
    len
}
