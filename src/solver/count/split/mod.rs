//! Splits the tree of a count into units of work. **This folder is a file format, and is not to be tuned.**
//!
//! A checkpoint says only how many of the first units are done, so a unit must hold the same solutions in every
//! release. Everything that decides that is here, and needs nothing of the solver but `Masks` and `Random`. The work
//! that it estimates is that of the first release, whatever the counter takes today. Another split needs a new
//! checkpoint version, and this one has to stay for version 1.

mod part;
mod tiles;

use std::sync::OnceLock;

pub use part::{Shard, ShardError};
pub(super) use tiles::{Job, Subset, Tile, Tiling, halves};

use crate::board::{Line, Square, Symmetry, set_bits};
use crate::solver::Random;
use crate::solver::masks::Masks;
use part::Part;

/// The work aimed at for a unit: short enough for smooth progress, long enough to hide the cost of finding it.
const UNIT_WORK: f64 = 20e6;
/// A shard takes a slice of at least this many units, which evens out their differences.
const MIN_UNITS_PER_SHARD: u64 = 4096;

/// The cheapest way to count a position, and its estimated work.
#[derive(Clone, Copy)]
struct Approach {
    method: Method,
    work: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Method {
    /// So few squares are free that the complete search is done before the join has looked at its jobs.
    CompleteSearch,
    Join,
    /// Too large to join: try each square of the tightest line.
    Branch,
}

#[derive(Clone, Copy)]
pub struct Strategy {
    pub max_joined: u32,
    pub may_search: bool,
}

impl Strategy {
    /// The join's memory grows about threefold with each missing queen, and reaches about 80 MB a thread at 22.
    pub const DEFAULT: Self = Self { max_joined: 22, may_search: true };
}

/// A leaf of the tree. A task says which solutions to count, but not how.
pub enum Task<'a> {
    /// All completions of a position that has few free squares.
    Whole(&'a Masks),
    Jobs(&'a Masks, &'a Tiling, Tile<'a>),
}

pub struct Split {
    pub masks: Masks,
    /// The top level of the tree: the queens that are placed first, and how the rest is counted.
    starts: Vec<(Orbit, OnceLock<Approach>)>,
    strategy: Strategy,
    shard: Shard,
    pub units: u64,
    pub work: f64,
    pub is_joined: bool,
}

impl Split {
    pub fn new(strategy: Strategy, masks: Masks, shard: Shard) -> Self {
        let size = masks.size.get();
        // The join cannot use the symmetry of a very large or odd-sized empty board by itself.
        let is_empty_and_symmetric = masks.missing() == size && masks.is_symmetric();
        let starts = if is_empty_and_symmetric && size > strategy.max_joined + 1 {
            orbits(&masks, &[0, size - 1])
        } else if is_empty_and_symmetric && size % 2 == 1 {
            orbits(&masks, &[size / 2])
        } else {
            vec![Orbit { queens: Vec::new(), weight: 1 }]
        };
        let starts: Vec<_> = starts.into_iter().map(|orbit| (orbit, OnceLock::new())).collect();
        let mut split = Self { masks, starts, strategy, shard, units: 1, work: 0.0, is_joined: false };

        // A typical start stands for all of them.
        if !split.starts.is_empty() {
            let (typical, approach) = split.start(split.starts.len() / 2);
            let mut units = (approach.work / UNIT_WORK).clamp(1.0, 1e13) as u64;
            if approach.method == Method::Join {
                let tiles = Tiling::new(&typical).tiles() as u64;
                units = if split.starts.len() < 1000 { tiles } else { units.min(tiles) };
            }
            split.is_joined = approach.method != Method::CompleteSearch;
            let units = units * split.starts.len() as u64;
            split.units = units.div_ceil(shard.total.into()).max(units.min(MIN_UNITS_PER_SHARD));
            split.work = approach.work * split.starts.len() as f64 / f64::from(shard.total);
        }
        split
    }

    fn start(&self, index: usize) -> (Masks, Approach) {
        let (orbit, approach) = &self.starts[index];
        let masks = orbit.queens.iter().fold(self.masks.clone(), |masks, &queen| masks.with_queen(queen));
        let approach = *approach.get_or_init(|| self.approach(&masks));
        (masks, approach)
    }

    fn approach(&self, masks: &Masks) -> Approach {
        let missing = masks.missing();
        let guesses = estimate_guesses(masks);
        let searching = 300.0 * guesses;
        // Fitted to timings of sizes 14 to 32. The join looks at every job, however few halves it has; the halves
        // grow as the root of the search tree, and their pairs as the tree itself.
        let jobs = 250_000.0 + (0..missing.min(self.strategy.max_joined)).fold(0.06, |work, _| work * 3.3);
        let (method, pairs) =
            if missing > self.strategy.max_joined { (Method::Branch, 4.5) } else { (Method::Join, 1.5) };
        let folding = if missing.is_multiple_of(2) && masks.is_symmetric() { 6.0 } else { 1.0 };
        let joining = (jobs + 11.0 * (jobs * guesses).sqrt() + pairs * guesses) / folding;
        if searching < joining && self.strategy.may_search {
            Approach { method: Method::CompleteSearch, work: searching }
        } else {
            Approach { method, work: joining }
        }
    }

    /// The solutions in a unit, given a way to count each of its tasks.
    pub fn count_unit<E>(&self, unit: u64, count: &mut impl FnMut(Task) -> Result<u128, E>) -> Result<u128, E> {
        let units = u128::from(self.units);
        let index = u128::from(self.shard.number - 1) * units + u128::from(unit);
        let mut total = 0;
        for (start, part) in Part::new(index, u128::from(self.shard.total) * units).share(self.starts.len()) {
            let (masks, approach) = self.start(start);
            let weight = u128::from(self.starts[start].0.weight);
            total += weight * self.count_part(&masks, approach.method, part, count)?;
        }
        Ok(total)
    }

    fn count_part<E>(
        &self,
        masks: &Masks,
        method: Method,
        part: Part,
        count: &mut impl FnMut(Task) -> Result<u128, E>,
    ) -> Result<u128, E> {
        let Some(squares) = RowsAndColumns::new(masks).tightest() else { return Ok(part.is_first().into()) };
        match method {
            Method::Join => {
                let tiling = Tiling::new(masks);
                tiling.share(part).map(|tile| count(Task::Jobs(masks, &tiling, tile))).sum()
            }
            Method::CompleteSearch if part.is_whole() => count(Task::Whole(masks)),
            Method::CompleteSearch | Method::Branch => {
                let mut total = 0;
                for (square, part) in part.share(squares.len()) {
                    let next = masks.with_queen(squares[square]);
                    let method = if method == Method::CompleteSearch { method } else { self.approach(&next).method };
                    total += self.count_part(&next, method, part, count)?;
                }
                Ok(total)
            }
        }
    }
}

/// A position by its rows and by its columns.
#[derive(Clone)]
struct RowsAndColumns {
    by_row: Masks,
    by_column: Masks,
}

impl RowsAndColumns {
    pub fn new(masks: &Masks) -> Self {
        Self { by_row: masks.clone(), by_column: masks.transposed() }
    }

    fn place(&mut self, queen: Square) {
        self.by_row = self.by_row.with_queen(queen);
        self.by_column = self.by_column.with_queen(queen.transposed());
    }

    /// The free squares of the first open row or column that has the fewest. `None` once the board is full.
    pub fn tightest(&self) -> Option<Vec<Square>> {
        let lines = [(Line::Row, &self.by_row), (Line::Column, &self.by_column)];
        let open = lines.into_iter().flat_map(|(line, masks)| {
            set_bits(masks.open_rows).map(move |index| (line, index, masks.free[index as usize]))
        });
        let (line, index, free) = open.min_by_key(|&(_, _, free)| free.count_ones())?;
        Some(set_bits(free).map(|at| line.square(index, at)).collect())
    }
}

/// Knuth's estimate of the guesses that a search takes to count a position, from random dives. IEEE arithmetic makes it
/// the same on every machine.
fn estimate_guesses(masks: &Masks) -> f64 {
    let start = RowsAndColumns::new(masks);
    let dives = 2 * masks.missing() + 1;
    let mut random = Random::new(0);
    let mut guesses = 0.0;
    for _ in 0..dives {
        let mut lines = start.clone();
        let mut width = 1.0;
        while let Some(squares) = lines.tightest().filter(|squares| !squares.is_empty()) {
            let mut from_the_end = 0;
            if squares.len() > 1 {
                width *= squares.len() as f64;
                guesses += width;
                from_the_end = random.below(squares.len());
            }
            lines.place(squares[squares.len() - 1 - from_the_end]);
        }
    }
    guesses / f64::from(dives)
}

/// Some queens, standing for `weight` placements that are rotations or reflections of them.
struct Orbit {
    pub queens: Vec<Square>,
    pub weight: u8,
}

/// The ways to give a queen to the rows and columns with these indices, one for each orbit under the symmetries.
/// The board and the set of indices must be symmetric.
fn orbits(masks: &Masks, indices: &[u32]) -> Vec<Orbit> {
    let lines: Vec<_> = [Line::Row, Line::Column]
        .into_iter()
        .flat_map(|line| indices.iter().map(move |&index| (line, index)))
        .collect();
    let mut found = Vec::new();
    extend(masks, &lines, &mut Vec::new(), &mut found);
    found
}

fn extend(masks: &Masks, lines: &[(Line, u32)], queens: &mut Vec<Square>, found: &mut Vec<Orbit>) {
    let Some((&(line, index), later)) = lines.split_first() else {
        found.extend(weight(masks, queens).map(|weight| Orbit { queens: queens.clone(), weight }));
        return;
    };
    if queens.iter().any(|&queen| line.index(queen, masks.size) == index as usize) {
        return extend(masks, later, queens, found);
    }
    for at in 0..masks.size.get() {
        let square = line.square(index, at);
        if masks.is_free(square) && queens.iter().all(|&queen| Line::between(queen, square).is_none()) {
            queens.push(square);
            extend(masks, later, queens, found);
            queens.pop();
        }
    }
}

/// The size of the orbit, if these queens are its least member.
fn weight(masks: &Masks, queens: &[Square]) -> Option<u8> {
    let image = |symmetry: Symmetry| {
        let mut image = [Square::new(u32::MAX, 0); 4];
        image.iter_mut().zip(queens).for_each(|(image, &queen)| *image = symmetry.apply(queen, masks.size));
        image.sort_unstable();
        image
    };
    let own = image(Symmetry::Identity);
    let mut fixing = 0;
    for other in Symmetry::ALL.into_iter().map(image) {
        if other < own {
            return None;
        }
        fixing += u8::from(other == own);
    }
    Some(8 / fixing)
}
