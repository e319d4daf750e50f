//! The counting sort that groups halves into *runs*, which agree in their lowest bits.

use super::key::Key;
use crate::board::set_bits;

pub(super) const MAX_SORTED_BITS: usize = 12;

/// Halves that agree in their lowest bits.
struct Run {
    lowest: u16,
    start: u32,
    end: u32,
}

/// Halves, sorted into runs in Gray-code order: neighbors differ in one bit, and the lowest bit changes least often.
#[derive(Default)]
pub(super) struct Runs<K> {
    pub sorted_bits: usize,
    runs: Vec<Run>,
    halves: Vec<K>,
    /// Kept only to save an allocation.
    places: Vec<u32>,
}

impl<K: Key> Runs<K> {
    /// Calls `visit` with the lowest bits and the halves of each run whose lowest bits are wanted. The CPU cannot
    /// predict which those are, so many runs are tested at once, without branching.
    #[inline(always)]
    pub fn visit_wanted(&self, is_wanted: impl Fn(usize) -> bool, mut visit: impl FnMut(usize, &[K])) {
        for runs in self.runs.chunks(u32::BITS as usize) {
            let mut wanted = 0;
            for run in runs.iter().rev() {
                wanted = wanted << 1 | u32::from(is_wanted(run.lowest.into()));
            }
            for index in set_bits(wanted) {
                let run = &runs[index as usize];
                visit(run.lowest.into(), &self.halves[run.start as usize..run.end as usize]);
            }
        }
    }

    /// Sorts `halves` by their lowest `bits`, and stores them without those bits.
    #[inline(always)]
    pub fn set_probes(&mut self, halves: &[impl Key], bits: usize) {
        self.sort(halves, bits, bits);
    }

    /// Returns `first`, sorted by its lowest `bits`, followed by `second`.
    #[inline(always)]
    pub fn sorted_keys(&mut self, first: &[K], second: &[K], bits: usize) -> &[K] {
        self.sort(first, bits, 0);
        let len = first.len() + second.len();
        self.make_room(len);
        self.halves[first.len()..len].copy_from_slice(second);
        &self.halves[..len]
    }

    fn make_room(&mut self, len: usize) {
        if self.halves.len() < len {
            self.halves.resize(len, K::default());
        }
    }

    /// Halves that were joined one after the other are alike, and often fit the same key. So even with no bit to sort
    /// by, this spreads them apart.
    #[inline(always)]
    fn sort<H: Key>(&mut self, halves: &[H], bits: usize, dropped_bits: usize) {
        self.sorted_bits = bits;
        self.runs.clear();
        self.make_room(halves.len());
        let sorted = &mut self.halves[..halves.len()];
        if bits == 0 {
            let mut place = 0;
            let next_place = |_| {
                place += 1;
                place - 1
            };
            in_batches(halves, next_place, |half, place| sorted[place] = K::from_bits(half.into()));
            return self.runs.push(Run { lowest: 0, start: 0, end: halves.len() as u32 });
        }

        let mask = ((1 << bits) - 1) % (1 << MAX_SORTED_BITS);
        let lowest = |half: H| half.into() as usize & mask;
        self.places.resize(1 << MAX_SORTED_BITS, 0);
        let places = &mut self.places[..1 << MAX_SORTED_BITS];
        places[..1 << bits].fill(0);
        in_batches(halves, lowest, |_, run| places[run] += 1);
        let mut start = 0;
        for index in 0..1_u32 << bits {
            let lowest = ((index ^ index >> 1).reverse_bits() >> (32 - bits)) as u16;
            let end = start + std::mem::replace(&mut places[usize::from(lowest)], start);
            if start < end {
                self.runs.push(Run { lowest, start, end });
            }
            start = end;
        }
        let next_place = |half| {
            let place = &mut places[lowest(half)];
            std::mem::replace(place, *place + 1)
        };
        in_batches(halves, next_place, |half, place| {
            sorted[place as usize] = K::from_bits(half.into() >> dropped_bits);
        });
    }
}

/// Takes `items` through `find_place` and then `store`, four at a time, one from each quarter of the list.
///
/// A CPU that guards against speculative store bypass, as cloud machines do, holds every load until the addresses of
/// all earlier stores are known. One item at a time, a counting sort would then wait for memory twice for each.
#[inline(always)]
pub(super) fn in_batches<T: Copy, P>(items: &[T], mut find_place: impl FnMut(T) -> P, mut store: impl FnMut(T, P)) {
    let quarter = items.len() / 4;
    let (whole, rest) = items.split_at(4 * quarter);
    let [first, second, third, fourth] = std::array::from_fn(|part| &whole[part * quarter..][..quarter]);
    for (((&a, &b), &c), &d) in first.iter().zip(second).zip(third).zip(fourth) {
        let [for_a, for_b, for_c, for_d] = [find_place(a), find_place(b), find_place(c), find_place(d)];
        store(a, for_a);
        store(b, for_b);
        store(c, for_c);
        store(d, for_d);
    }
    for &item in rest {
        store(item, find_place(item));
    }
}
