//! Joins the pieces of a left and a right quadrant into halves.

use std::ops::Range;

use super::backend::{Backend, SPARE_ROOM};
use super::key::Key;
use super::strip::Strip;

/// The top or bottom halves of a job, as their upright keys.
#[derive(Default)]
pub(super) struct Halves<K> {
    keys: Vec<K>,
    /// Those from here on have the same rank as the job.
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

    /// Those that rank below the job, and those that tie with it.
    pub fn lists(&self) -> [&[K]; 2] {
        self.all().split_at(self.tied).into()
    }

    /// Becomes the halves of two strips on the first `lower` divisions of the rows, and then up to `not_higher`.
    #[inline(never)]
    pub fn join(&mut self, backend: Backend, strips: [&Strip<K>; 2], [lower, not_higher]: [usize; 2]) {
        self.len = 0;
        let [few, many] = if strips[0].len() < strips[1].len() { strips } else { [strips[1], strips[0]] };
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
            len += backend.join([own, others], &mut keys[len..]);
        }
        self.len = len;
    }
}
