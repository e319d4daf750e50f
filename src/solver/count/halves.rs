//! Joins the pieces of a left and a right quadrant into *halves*: placements of queens on the top or bottom half board.

#![allow(unsafe_code)]

use std::ops::Range;

use super::key::{Division, Key};
use super::quadrant::Strip;
use crate::solver::backend::{Backend, Instructions};

/// A join may write this many keys beyond its last.
const SPARE_ROOM: usize = 64;

/// The top or bottom halves of a job, as their `top_bottom` keys.
#[derive(Default)]
pub(super) struct Halves<K> {
    keys: Vec<K>,
    /// The index of the first half that has the same rank as the job. The earlier halves rank below it.
    tied: usize,
    len: usize,
}

impl<K: Key> Halves<K> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn all(&self) -> &[K] {
        &self.keys[..self.len]
    }

    /// The halves that rank below the job, and those that tie with it.
    pub fn lists(&self) -> [&[K]; 2] {
        self.all().split_at(self.tied).into()
    }

    /// Replaces the contents with the halves that two strips make. The first `lower` divisions rank below the job, and
    /// the rest up to `not_higher` tie with it.
    #[inline(never)]
    pub fn join(&mut self, backend: Backend, strips: [&Strip<K>; 2], [lower, not_higher]: [usize; 2]) {
        self.len = 0;
        let [few, many] = if strips[0].padded_len() < strips[1].padded_len() { strips } else { [strips[1], strips[0]] };
        backend.run(
            #[inline(always)]
            |backend| {
                for divisions in [0..lower, lower..not_higher] {
                    self.tied = self.len;
                    self.add(backend, few, many, divisions);
                }
            },
        );
    }

    #[inline(always)]
    fn add(&mut self, backend: Backend, few: &Strip<K>, many: &Strip<K>, indices: Range<usize>) {
        let divisions = few.divisions(indices.clone()).zip(many.divisions(indices));
        let room = self.len + divisions.clone().map(|(a, b)| a.len * b.len).sum::<usize>() + SPARE_ROOM;
        if self.keys.len() < room {
            self.keys.resize(room, K::default());
        }
        let keys = &mut self.keys[..];
        let mut len = self.len;
        for (own, others) in divisions {
            len += join(backend, [own, others], &mut keys[len..]);
        }
        self.len = len;
    }
}

/// Writes the `top_bottom` key of each pair of pieces that share no diagonal, one from each of `divisions`, to
/// `keys`, and counts them. `keys` must have room for all pairs, and [`SPARE_ROOM`] more.
#[inline(always)]
fn join<K: Key>(backend: Backend, divisions: [Division<K>; 2], keys: &mut [K]) -> usize {
    match backend.instructions() {
        Instructions::Portable => {
            let mut len = 0;
            for a in divisions[0].iter() {
                for b in divisions[1].iter() {
                    keys[len] = a.top_bottom | b.top_bottom;
                    len += usize::from((a.left_right & b.left_right).into() == 0);
                }
            }
            len
        }
        // SAFETY: a `Backend` has this value only if the CPU has the features that are enabled there.
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx2 => unsafe { super::avx2::join(divisions, keys) },
        // SAFETY: the same.
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx512 => unsafe { super::avx512::join(divisions, keys) },
    }
}
