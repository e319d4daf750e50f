//! Fractions of a count: the shards that a user asks for, and the parts of the tree that make up a unit.

use std::str::FromStr;

use crate::solver::Random;

/// One of several disjoint parts of a count, whose results add up to the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub(super) number: u32,
    pub(super) total: u32,
}

/// A text that is not a shard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a shard is written I/K with I from 1 to K, such as 2/8")]
pub struct ShardError;

impl Shard {
    /// The only shard of a count that is not split.
    pub const WHOLE: Self = Self { number: 1, total: 1 };
    pub(crate) const SAMPLES: u32 = 64;
    /// A shard that is enough to estimate a count. It is from the middle, as the first shards have extra solutions.
    pub(crate) const SAMPLE: Self = Self { number: Self::SAMPLES / 2 + 1, total: Self::SAMPLES };
}

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        match text.split_once('/').map(|(number, total)| (number.parse(), total.parse())) {
            Some((Ok(number), Ok(total))) if (1..=total).contains(&number) => Ok(Self { number, total }),
            _ => Err(ShardError),
        }
    }
}

impl std::fmt::Display for Shard {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.number, self.total)
    }
}

/// Part `index` of `total` disjoint parts of a tree of work. Parts are found by descending, so they are never listed
/// and there can be any number of them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    index: u128,
    total: u128,
    /// Rotates the order of the children, so that no part gets the heavy child of every node. The same for all parts of
    /// a node, and different from node to node.
    rotation: u64,
}

impl Part {
    pub fn new(index: u128, total: u128) -> Self {
        Self { index, total, rotation: 0 }
    }

    /// This part's share of a node with that many `children`: a part of one child, or several whole children.
    pub fn share(self, children: usize) -> impl Iterator<Item = (usize, Self)> {
        let count = children.max(1) as u128;
        let first = self.index % count;
        let (index, total) = (self.index / count, (self.total - first).div_ceil(count));
        (first as usize..children).step_by(self.total.min(count) as usize).map(move |child| {
            let child = scattered((child + (self.rotation % count as u64) as usize) % children, children);
            (child, Self { index, total, rotation: Random::new(self.rotation ^ child as u64).next_u64() })
        })
    }

    pub fn is_whole(self) -> bool {
        self.total == 1
    }

    /// Work that cannot be split goes to its first part.
    pub fn is_first(self) -> bool {
        self.index == 0
    }
}

/// A permutation of `0..len` that sends neighbors far apart, so that any run of indices is a fair sample.
fn scattered(index: usize, len: usize) -> usize {
    fn gcd(a: u64, b: u64) -> u64 {
        if b == 0 { a } else { gcd(b, a % b) }
    }
    let len = len as u64;
    // Steps of about the golden ratio spread the most evenly.
    let step = (len * 618 / 1000..).find(|&step| gcd(step, len) == 1).unwrap_or(1);
    (index as u64 * step % len) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_cover_every_leaf_once() {
        for (total, children, grandchildren) in
            (1..40).flat_map(|total| [(total, 1, 5), (total, 7, 3), (total, 12, 1), (total, 4, 0)])
        {
            let mut visits = vec![0; children * grandchildren];
            for (child, part) in (0..total).flat_map(|index| Part::new(index, total).share(children)) {
                for (leaf, _) in part.share(grandchildren).filter(|(_, part)| part.is_first()) {
                    visits[child * grandchildren + leaf] += 1;
                }
            }
            assert!(visits.iter().all(|&visits| visits == 1), "{total} parts: {visits:?}");
        }
    }
}
