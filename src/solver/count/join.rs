//! Counts a position by joining its quadrants.
//!
//! A *job* fixes which columns have their queen in the top half: a subset of the left columns and one of the right.
//! It joins left and right quadrants into all the top halves and all the bottom halves that it allows, and has the
//! sieve count the pairs that share no diagonal. A *tile* is a group of jobs that share their quadrants.
//!
//! On a symmetric board, each of the four edges of a solution has a signature: which half each of the lines along
//! that edge has its queen in. A job is the signatures of the left and right edges. The mirror swaps the two and
//! the flip complements both, so one job in four is enough. Transposing swaps left and right with top and bottom, so
//! a job also leaves out the halves whose signature outranks its own, and counts the others twice.

use std::ops::Range;

use super::kernel::Backend;
use super::part::Part;
use super::quadrant::{Piece, Quadrants, Strip, Subset};
use super::sieve::Sieve;
use crate::solver::masks::Masks;
use crate::solver::{Meter, Stopped};

/// The memory that one thread reuses from job to job.
pub(super) struct Workspace {
    sieve: Sieve,
    halves: [Halves; 2],
}

impl Workspace {
    pub fn new(backend: Backend) -> Self {
        Self { sieve: Sieve::new(backend), halves: Default::default() }
    }
}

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

/// Ranges of the left subsets with `left_queens` members, and of the right subsets that go with them.
struct Tile {
    left_queens: usize,
    left: Range<usize>,
    right: Range<usize>,
}

pub(super) struct Join {
    quadrants: Quadrants,
    is_symmetric: bool,
    /// The subsets of the near half (top or left) and of the far half, by their number of members, in order of rank.
    subsets: [Vec<Vec<Subset>>; 2],
    /// The full subset of each half.
    full: [Subset; 2],
}

impl Join {
    pub fn new(masks: &Masks) -> Self {
        let quadrants = Quadrants::new(masks);
        let lines = [0, 1].map(|half| quadrants.rows[half].len());
        let subsets = lines.map(|lines| {
            let mut by_members = vec![Vec::new(); lines + 1];
            let full: Subset = (1 << lines) - 1;
            for rank in 0..=full / 2 {
                by_members[rank.count_ones() as usize].push(rank);
                by_members[(full - rank).count_ones() as usize].extend((full > 0).then_some(full - rank));
            }
            by_members
        });
        let is_symmetric = lines[0] == lines[1] && lines[0] > 0 && masks.is_symmetric();
        Self { quadrants, is_symmetric, subsets, full: lines.map(|lines| (1 << lines) - 1) }
    }

    /// The same for a signature and its complement, so that reflections keep it.
    fn rank(&self, signature: Subset) -> Subset {
        signature.min(self.full[0] - signature)
    }

    /// The number of subsets to a side of a tile. Small jobs share quadrants widely to spread the cost of building
    /// them; large ones cannot spare the memory and have no need to.
    fn tile_side(&self) -> usize {
        match self.subsets[1].len() - 1 {
            ..=8 => 18,
            9 => 14,
            10 => 6,
            _ => 2,
        }
    }

    /// For each number of queens in the top left quadrant, the left and right subsets.
    fn sides(&self, left_queens: usize) -> [&[Subset]; 2] {
        let top_rows = self.subsets[0].len() - 1;
        [&self.subsets[0][left_queens], &self.subsets[1][top_rows - left_queens]]
    }

    fn tile_grid(&self, left_queens: usize) -> [usize; 2] {
        self.sides(left_queens).map(|subsets| subsets.len().div_ceil(self.tile_side()))
    }

    /// The numbers of queens in the top left quadrant that have jobs. The flip turns the higher into the lower.
    fn left_queen_counts(&self) -> Range<usize> {
        let lines = self.subsets[0].len() - 1;
        0..1 + if self.is_symmetric { lines / 2 } else { lines }
    }

    pub fn tiles(&self) -> usize {
        self.left_queen_counts().map(|left_queens| self.tile_grid(left_queens).iter().product::<usize>()).sum()
    }

    fn tile(&self, mut index: usize) -> Tile {
        for left_queens in self.left_queen_counts() {
            let [down, across] = self.tile_grid(left_queens);
            if index < down * across {
                let [left, right] = self.sides(left_queens).map(<[Subset]>::len);
                let slice = |part, parts, len| part * len / parts..(part + 1) * len / parts;
                return Tile {
                    left_queens,
                    left: slice(index / across, down, left),
                    right: slice(index % across, across, right),
                };
            }
            index -= down * across;
        }
        unreachable!("a tile's index is below the number of tiles")
    }

    /// How many jobs this one stands for: 0 if another one stands for it.
    fn weight(&self, left: Subset, right: Subset) -> u64 {
        if !self.is_symmetric {
            return 1;
        }
        let full = self.full[0];
        let mut images = [(left, right), (right, left), (full - left, full - right), (full - right, full - left)];
        images.sort_unstable_by_key(|&(left, right)| (left.count_ones(), self.rank(left), left, right));
        if images[0] == (left, right) { images.chunk_by(|a, b| a == b).count() as u64 } else { 0 }
    }

    pub fn count(&self, part: Part, space: &mut Workspace, meter: &mut Meter) -> Result<u128, Stopped> {
        let (tiles, mut total) = (self.tiles(), 0);
        for (index, part) in part.share(tiles) {
            let tile = self.tile(index);
            let [left, right] = self.sides(tile.left_queens);
            let sides = [&left[tile.left], &right[tile.right]];
            let pairs = (0..sides[0].len()).flat_map(|left| (0..sides[1].len()).map(move |right| [left, right]));
            let jobs: Vec<_> = pairs
                .map(|job| (job, self.weight(sides[0][job[0]], sides[1][job[1]])))
                .filter(|&(_, weight)| weight > 0)
                .collect();
            // For each side and subset, its top and bottom strip, built when first needed.
            let mut strips = sides.map(|subsets| subsets.iter().map(|_| None).collect::<Vec<Option<[Strip; 2]>>>());
            for (job, _) in part.share(jobs.len()).filter(|(_, part)| part.is_first()) {
                let (job, weight) = jobs[job];
                let [left, right] = strips.each_mut();
                let left = self.strips(&mut left[job[0]], 0, sides[0][job[0]], meter)?;
                let right = self.strips(&mut right[job[1]], 1, sides[1][job[1]], meter)?;
                let signatures = [sides[0][job[0]], sides[1][job[1]]];
                total += u128::from(weight) * u128::from(self.count_job(signatures, left, right, space, meter)?);
            }
        }
        Ok(total)
    }

    fn strips<'a>(
        &self,
        slot: &'a mut Option<[Strip; 2]>,
        side: usize,
        top: Subset,
        meter: &mut Meter,
    ) -> Result<&'a [Strip; 2], Stopped> {
        let is_new = slot.is_none();
        let strips = slot.get_or_insert_with(|| {
            [self.quadrants.strip(0, side, top), self.quadrants.strip(1, side, self.full[side] - top)]
        });
        meter.spend(if is_new { 1000 + 10 * (strips[0].len() + strips[1].len()) } else { 0 })?;
        Ok(strips)
    }

    fn count_job(
        &self,
        signatures: [Subset; 2],
        left: &[Strip; 2],
        right: &[Strip; 2],
        space: &mut Workspace,
        meter: &mut Meter,
    ) -> Result<u64, Stopped> {
        let job_rank = self.is_symmetric.then(|| self.rank(signatures[0]).max(self.rank(signatures[1])));
        let left_queens = [signatures[0], self.full[0] - signatures[0]].map(|columns| columns.count_ones() as usize);
        for (half, halves) in space.halves.iter_mut().enumerate() {
            let splits = &self.subsets[half][left_queens[half]];
            let [lower, not_higher] = match job_rank {
                Some(rank) => [rank, rank + 1].map(|bound| splits.partition_point(|&rows| self.rank(rows) < bound)),
                None => [0, splits.len()],
            };
            halves.len = 0;
            for splits in [&splits[..lower], &splits[lower..not_higher]] {
                halves.tied = halves.len;
                for &rows in splits {
                    halves.join(left[half].on_rows(rows), right[half].on_rows(self.full[half] - rows));
                }
            }
            meter.spend(8 * not_higher + 3 * halves.len)?;
            if halves.len == 0 {
                return Ok(0);
            }
        }

        // A pair counts twice if both halves rank below the job, and once if either ties with it.
        let [top, bottom] = &mut space.halves;
        let (top_lower, top_tied) = top.keys[..top.len].split_at_mut(top.tied);
        let (bottom_lower, bottom_tied) = bottom.keys[..bottom.len].split_at(bottom.tied);
        let bits = 0..self.quadrants.upright_bits;
        let lower = space.sieve.count(top_lower, [bottom_lower, bottom_tied], bits.clone(), meter)?;
        let tied = space.sieve.count(top_tied, [bottom_lower, bottom_tied], bits, meter)?;
        Ok(2 * lower[0] + lower[1] + tied[0] + tied[1])
    }
}
