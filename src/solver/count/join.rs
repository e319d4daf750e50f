//! Counts a job by joining quadrants: left and right ones into all the top halves and all the bottom halves that the
//! job allows. The sieve then counts the pairs of those that share no diagonal.

use super::kernel::Backend;
use super::quadrant::{Piece, Quadrants, Strip};
use super::sieve::Sieve;
use super::split::{Job, Tile, Tiling};
use crate::solver::masks::Masks;
use crate::solver::{Meter, Stopped};

/// The top or bottom halves of a job, as their upright keys. Those from `tied` on have the same rank as the job.
#[derive(Default)]
struct Halves {
    keys: Vec<u64>,
    tied: usize,
    len: usize,
}

impl Halves {
    /// Adds every pair of pieces that share no diagonal, without a branch.
    #[inline]
    fn join(&mut self, a: &[Piece], b: &[Piece]) {
        let (few, many) = if a.len() < b.len() { (a, b) } else { (b, a) };
        let room = self.len + few.len() * many.len();
        if self.keys.len() < room {
            self.keys.resize(room, 0);
        }
        let (keys, mut len) = (&mut self.keys[..], self.len);
        for a in few {
            for b in many {
                keys[len] = a.upright | b.upright;
                len += usize::from(a.sideways & b.sideways == 0);
            }
        }
        self.len = len;
    }
}

/// The memory that one thread reuses from job to job.
pub(super) struct Join {
    sieve: Sieve,
    halves: [Halves; 2],
}

impl Join {
    pub fn new(backend: Backend) -> Self {
        Self { sieve: Sieve::new(backend), halves: Default::default() }
    }

    pub fn count(&mut self, masks: &Masks, tiling: &Tiling, tile: &Tile, meter: &mut Meter) -> Result<u128, Stopped> {
        let quadrants = Quadrants::new(masks);
        // For each side and subset, its top and bottom strip, built when first needed.
        let mut strips: [Vec<Option<[Strip; 2]>>; 2] = tile.sides.map(|subsets| subsets.iter().map(|_| None).collect());
        let mut total = 0;
        for job in &tile.jobs {
            let mut built = 0;
            let mut side = 0;
            let [left, right] = strips.each_mut().map(|strips| {
                let top = tile.sides[side][job.subsets[side]];
                let pair = &*strips[job.subsets[side]].get_or_insert_with(|| {
                    let pair = [quadrants.strip(0, side, top), quadrants.strip(1, side, tiling.full[side] - top)];
                    built += 1000 + 10 * (pair[0].len() + pair[1].len());
                    pair
                });
                side += 1;
                pair
            });
            meter.spend(built)?;
            let pairs = self.count_job(job, tiling, [left, right], quadrants.upright_bits, meter)?;
            total += u128::from(job.weight) * u128::from(pairs);
        }
        Ok(total)
    }

    fn count_job(
        &mut self,
        job: &Job,
        tiling: &Tiling,
        [left, right]: [&[Strip; 2]; 2],
        key_bits: usize,
        meter: &mut Meter,
    ) -> Result<u64, Stopped> {
        for (half, halves) in self.halves.iter_mut().enumerate() {
            halves.len = 0;
            for subsets in job.left_rows[half] {
                halves.tied = halves.len;
                for &rows in subsets {
                    halves.join(left[half].on_rows(rows), right[half].on_rows(tiling.full[half] - rows));
                }
                meter.spend(8 * subsets.len())?;
            }
            meter.spend(3 * halves.len)?;
            if halves.len == 0 {
                return Ok(0);
            }
        }

        // A pair counts twice if both halves rank below the job, and once if either ties with it.
        let [top, bottom] = &mut self.halves;
        let (top_lower, top_tied) = top.keys[..top.len].split_at_mut(top.tied);
        let (bottom_lower, bottom_tied) = bottom.keys[..bottom.len].split_at(bottom.tied);
        let bits = 0..key_bits;
        let lower = self.sieve.count(top_lower, [bottom_lower, bottom_tied], bits.clone(), meter)?;
        let tied = self.sieve.count(top_tied, [bottom_lower, bottom_tied], bits, meter)?;
        Ok(2 * lower[0] + lower[1] + tied[0] + tied[1])
    }
}
