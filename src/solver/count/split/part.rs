use crate::solver::Random;

/// Part `index` of `of` disjoint parts of a tree of work. Parts are found by descending, so they are never listed
/// and there can be any number of them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    index: u128,
    of: u128,
    /// The same for all parts of a node, and different from node to node. It turns the order of the children, so
    /// that no part gets the heavy child of every node.
    turn: u64,
}

impl Part {
    pub fn new(index: u128, of: u128) -> Self {
        Self { index, of, turn: 0 }
    }

    /// This part's share of a node with so many children: a part of one child, or several whole ones.
    pub fn share(self, children: usize) -> impl Iterator<Item = (usize, Self)> {
        let count = children.max(1) as u128;
        let first = self.index % count;
        let (index, of) = (self.index / count, (self.of - first).div_ceil(count));
        (first as usize..children).step_by(self.of.min(count) as usize).map(move |child| {
            let child = scattered((child + (self.turn % count as u64) as usize) % children, children);
            (child, Self { index, of, turn: Random::new(self.turn ^ child as u64).bits() })
        })
    }

    pub fn is_whole(self) -> bool {
        self.of == 1
    }

    /// Work that cannot be split goes to its first part.
    pub fn is_first(self) -> bool {
        self.index == 0
    }
}

/// A permutation of `0..len` that sends neighbours far apart, so that any run of indices is a fair sample.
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
        for (of, children, grandchildren) in (1..40).flat_map(|of| [(of, 1, 5), (of, 7, 3), (of, 12, 1), (of, 4, 0)]) {
            let mut visits = vec![0; children * grandchildren];
            for (child, part) in (0..of).flat_map(|index| Part::new(index, of).share(children)) {
                for (leaf, _) in part.share(grandchildren).filter(|(_, part)| part.is_first()) {
                    visits[child * grandchildren + leaf] += 1;
                }
            }
            assert!(visits.iter().all(|&visits| visits == 1), "{of} parts: {visits:?}");
        }
    }
}
