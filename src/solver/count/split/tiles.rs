//! Divides a join into jobs.
//!
//! The open rows and columns are cut in halves. A *job* fixes which columns have their queen in the top half: a subset
//! of the left columns and one of the right. A *tile* is a group of jobs that share their subsets.
//!
//! On a symmetric board, each of the four edges of a solution has a signature: which half each of the lines along that
//! edge has its queen in. A job is the signatures of the left and right edges. The mirror swaps the two and the flip
//! complements both, so one job in four is enough. Transposing swaps left and right with top and bottom, so a job also
//! leaves out the halves whose signature outranks its own, and counts the others twice.

use std::ops::Range;

use super::part::Part;
use crate::board::set_bits;
use crate::solver::masks::Masks;

/// A subset of the rows or columns of one half of the board: bit i stands for its i-th open line from the edge.
pub type Subset = u32;

/// The near lines (top or left) and the far ones, each from the edge inward.
pub fn halves(open: u32) -> [Vec<u32>; 2] {
    let mut near: Vec<u32> = set_bits(open).collect();
    let mut far = near.split_off(near.len() / 2);
    far.reverse();
    [near, far]
}

pub struct Tile<'a> {
    /// The subsets of the left and of the right columns.
    pub sides: [&'a [Subset]; 2],
    pub jobs: Vec<Job>,
}

/// A job's solutions are the pairs of a top and a bottom half. A pair counts twice if both halves rank below the job,
/// and once if either ties with it.
pub struct Job {
    /// The job's left and right subsets, as indices into the tile's sides.
    pub subsets: [usize; 2],
    /// The number of jobs that this job stands for, by symmetry.
    pub weight: u64,
    /// For the top and the bottom half: how many divisions rank below the job, and how many do not outrank it. A
    /// division is a subset of the half's rows that have their queens on the left. Without symmetry, all tie.
    pub divisions: [[usize; 2]; 2],
}

pub struct Tiling {
    is_symmetric: bool,
    /// The subsets of the near half and of the far half, by their number of members, in order of rank.
    subsets: [Vec<Vec<Subset>>; 2],
    /// For each half and subset, its place among those with as many members.
    pub places: [Vec<u16>; 2],
    /// The full subset of each half.
    pub full: [Subset; 2],
}

impl Tiling {
    pub fn new(masks: &Masks) -> Self {
        let lines = halves(masks.open_rows).map(|half| half.len());
        let subsets = lines.map(|lines| {
            let mut by_members = vec![Vec::new(); lines + 1];
            let full: Subset = (1 << lines) - 1;
            for rank in 0..=full / 2 {
                by_members[rank.count_ones() as usize].push(rank);
                if full > 0 {
                    by_members[(full - rank).count_ones() as usize].push(full - rank);
                }
            }
            by_members
        });
        let is_symmetric = lines[0] == lines[1] && lines[0] > 0 && masks.is_symmetric();
        let places = [0, 1].map(|half| {
            let mut places = vec![0; 1 << lines[half]];
            for (&subset, place) in subsets[half].iter().flat_map(|subsets| subsets.iter().zip(0..)) {
                places[subset as usize] = place;
            }
            places
        });
        Self { is_symmetric, subsets, places, full: lines.map(|lines| (1 << lines) - 1) }
    }

    /// The number of ways in which `queens` rows of a half can have their queens on one side.
    pub fn divisions(&self, half: usize, queens: usize) -> usize {
        self.subsets[half][queens].len()
    }

    /// The tiles of which `part` has a share, each with the jobs of that share.
    pub(super) fn share(&self, part: Part) -> impl Iterator<Item = Tile<'_>> {
        part.share(self.tiles()).map(|(index, part)| {
            let sides = self.tile(index);
            let pairs = (0..sides[0].len()).flat_map(|left| (0..sides[1].len()).map(move |right| [left, right]));
            let all: Vec<[usize; 2]> =
                pairs.filter(|&[left, right]| self.weight(sides[0][left], sides[1][right]) > 0).collect();
            let own = part.share(all.len()).filter(|(_, part)| part.is_first());
            Tile { sides, jobs: own.map(|(job, _)| self.job(sides, all[job])).collect() }
        })
    }

    fn job(&self, sides: [&[Subset]; 2], subsets: [usize; 2]) -> Job {
        let [left, right] = [0, 1].map(|side| sides[side][subsets[side]]);
        let left_queens = [left, self.full[0] - left].map(|columns| columns.count_ones() as usize);
        let divisions = [0, 1].map(|half| {
            let all = &self.subsets[half][left_queens[half]][..];
            if !self.is_symmetric {
                return [0, all.len()];
            }
            let job_rank = self.rank(left).max(self.rank(right));
            [job_rank, job_rank + 1].map(|bound| all.partition_point(|&rows| self.rank(rows) < bound))
        });
        Job { subsets, weight: self.weight(left, right), divisions }
    }

    /// A signature and its complement have the same rank, so that reflections keep it.
    fn rank(&self, signature: Subset) -> Subset {
        signature.min(self.full[0] - signature)
    }

    /// The maximum number of subsets along each side of a tile.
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

    pub(super) fn tiles(&self) -> usize {
        self.left_queen_counts().map(|left_queens| self.tile_grid(left_queens).iter().product::<usize>()).sum()
    }

    fn tile(&self, mut index: usize) -> [&[Subset]; 2] {
        for left_queens in self.left_queen_counts() {
            let [down, across] = self.tile_grid(left_queens);
            if index < down * across {
                let [left, right] = self.sides(left_queens);
                let slice = |part, parts, len| part * len / parts..(part + 1) * len / parts;
                return [
                    &left[slice(index / across, down, left.len())],
                    &right[slice(index % across, across, right.len())],
                ];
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
}
