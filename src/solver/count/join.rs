//! Counts a job by joining quadrants: left and right ones into all the top halves and all the bottom halves that the
//! job allows. The sieve then counts the pairs of those that share no diagonal.

use super::halves::Halves;
use super::kernel::Kernel;
use super::key::Key;
use super::quadrant::{Quadrants, Strip, StripBuilder};
use super::sieve::Sieve;
use super::split::{Job, Subset, Tile, Tiling};
use crate::solver::masks::Masks;
use crate::solver::{Backend, Meter, Stopped};

/// The memory that one thread reuses from job to job.
pub(super) struct Join {
    narrow: Workspace<u32>,
    wide: Workspace<u64>,
    kernel: Box<Kernel>,
}

struct Workspace<K: Key> {
    backend: Backend,
    /// One builder for the top half and one for the bottom half.
    builders: [StripBuilder<K>; 2],
    halves: [Halves<K>; 2],
    sieve: Sieve<K>,
}

impl Join {
    pub fn new(backend: Backend) -> Self {
        Self { narrow: Workspace::new(backend), wide: Workspace::new(backend), kernel: Kernel::new() }
    }

    pub fn count(&mut self, masks: &Masks, tiling: &Tiling, tile: &Tile, meter: &mut Meter) -> Result<u128, Stopped> {
        let quadrants = Quadrants::new(masks, tile);
        if quadrants.bits.left_right.max(quadrants.bits.top_bottom) <= 32 {
            self.narrow.count(&quadrants, tiling, tile, &mut self.kernel, meter)
        } else {
            self.wide.count(&quadrants, tiling, tile, &mut self.kernel, meter)
        }
    }
}

impl<K: Key> Workspace<K> {
    fn new(backend: Backend) -> Self {
        Self { backend, builders: Default::default(), halves: Default::default(), sieve: Sieve::default() }
    }

    fn count(
        &mut self,
        quadrants: &Quadrants,
        tiling: &Tiling,
        tile: &Tile,
        kernel: &mut Kernel,
        meter: &mut Meter,
    ) -> Result<u128, Stopped> {
        // For each side and subset, its top and bottom strip, unless no job needs them.
        let mut strips: [Vec<Option<[Strip<K>; 2]>>; 2] = Default::default();
        for (side, strips) in strips.iter_mut().enumerate() {
            for builder in &mut self.builders {
                builder.forget();
            }
            let subsets = tile.sides[side];
            strips.resize_with(subsets.len(), || None);
            let is_needed = |&index: &usize| tile.jobs.iter().any(|job| job.subsets[side] == index);
            let mut needed: Vec<usize> = (0..subsets.len()).filter(is_needed).collect();
            // In numerical order, each subset tends to start with the same columns as the one before it.
            needed.sort_unstable_by_key(|&index| subsets[index]);
            for index in needed {
                let pair = self.strips(quadrants, tiling, side, subsets[index]);
                meter.spend(pair.iter().map(|strip| 500 + 8 * strip.padded_len()).sum())?;
                strips[index] = Some(pair);
            }
        }
        let mut total = 0;
        for job in &tile.jobs {
            let sides = [0, 1].map(|side| strips[side][job.subsets[side]].as_ref().expect("this job needs them"));
            meter.spend(300)?;
            if self.join_halves(job, sides) {
                let pairs = self.sieve.count(self.backend, kernel, &self.halves, quadrants.bits.top_bottom, meter)?;
                total += u128::from(job.weight) * u128::from(pairs);
            }
        }
        Ok(total)
    }

    /// The top and the bottom strip of one side, if the columns `top` have their queens in the top half.
    fn strips(&mut self, quadrants: &Quadrants, tiling: &Tiling, side: usize, top: Subset) -> [Strip<K>; 2] {
        [(0, top), (1, tiling.full[side] - top)].map(|(half, columns)| {
            let to_left_rows = if side == 0 { 0 } else { tiling.full[half] };
            let divisions = tiling.divisions(half, columns.count_ones() as usize);
            let division_of = |rows: Subset| tiling.places[half][(rows ^ to_left_rows) as usize];
            self.builders[half].build(&quadrants.columns(half, side, columns), division_of, divisions)
        })
    }

    /// Builds the job's top and bottom halves. Returns whether there are some of both.
    fn join_halves(&mut self, job: &Job, [left, right]: [&[Strip<K>; 2]; 2]) -> bool {
        self.halves.iter_mut().enumerate().all(|(half, halves)| {
            halves.join(self.backend, [&left[half], &right[half]], job.divisions[half]);
            halves.len() > 0
        })
    }
}
