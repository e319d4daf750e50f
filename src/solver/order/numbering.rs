//! Converts between a solution and its number in the list: [`Listing::nth`] one way, and [`Numbering`] the other. Both
//! skip whole subtrees by their counts.
//!
//! To reach a number, samples tell which subtrees lie before the solution, and those are counted as one board. A sample
//! that misleads costs only time. For a number that is far from the start, the whole list is counted first, which
//! symmetry makes cheap compared with its subtrees. That detects a number past the end, and lets the search start from
//! the nearer end. On a board that equals its mirror image, the middle of the top row is such an end too.

use std::collections::BTreeMap;

use super::listing::{Listing, solutions};
use super::walk::{Direction, Walk};
use crate::board::{Position, Size, Solution, Square, Symmetry, set_bits};
use crate::solver::masks::Masks;
use crate::solver::{
    CountProgress, Counter, Limit, Meter, Plan, Shard, Stopped, WORK_PER_SECOND, count_within, families,
};

/// Listing is quicker than counting up to this many solutions, or in a subtree of up to this many open rows.
const MAX_SOLUTIONS_LISTED: u128 = 30;
const MAX_ROWS_LISTED: u32 = 9;
const MIN_WORK_SAMPLED: f64 = WORK_PER_SECOND as f64 / 100.0;
/// Up to this fraction of an empty board's list, going from the start beats counting all and going from the middle.
const NEAR_START_FRACTION: f64 = 0.3;
/// The fraction of the reported progress that stands for counting the whole list.
const WHOLE_COUNT_FRACTION: f64 = 0.4;

impl Listing {
    /// Returns the solution that has `before` others before it, or the length of the list if that is too short.
    /// `report` is called now and then with an estimate of the fraction that is done.
    pub fn nth(&self, before: u128, limit: &Limit, report: impl FnMut(f64)) -> Result<Result<Solution, u128>, Stopped> {
        let mut seeker = Seeker { limit, meter: Meter::new(limit), report, start: 0.0, to_skip: before, skipped: 0 };
        let total = seeker.count_whole_if_far(self, before)?;
        if let Some(total) = total
            && total <= before
        {
            return Ok(Err(total));
        }
        if self.one_per_family {
            // The counter cannot tell a family's first member from the others, so families are skipped one by one.
            return seeker.skip_one_by_one(self.walk(None, Direction::Forward, limit), before);
        }
        let mut queens = self.position.queens().to_vec();
        let is_mirrored = self.masks.open_rows & 1 == 1 && self.position.transformed(Symmetry::Mirror) == self.position;
        let found = match total {
            Some(total) if is_mirrored => Ok(seeker.descend_mirrored(&self.masks, &mut queens, before, total)?),
            _ => seeker.descend(&self.masks, &mut queens, Place::from_start(before, total))?,
        };
        Ok(found.map(|solution| self.axis.orient_solution(solution)))
    }
}

/// Where the wanted solution is in a subtree.
#[derive(Clone, Copy)]
struct Place {
    /// The number of solutions to skip, going in `direction`.
    to_skip: u128,
    direction: Direction,
    /// The number of solutions in the subtree, if known. It is then more than `to_skip`.
    total: Option<u128>,
}

impl Place {
    fn from_start(to_skip: u128, total: Option<u128>) -> Self {
        Self { to_skip, direction: Direction::Forward, total }
    }

    fn measured_from_nearer_end(self) -> Self {
        let other = if self.direction == Direction::Forward { Direction::Backward } else { Direction::Forward };
        match self.total.map(|total| total - 1 - self.to_skip) {
            Some(to_skip) if to_skip < self.to_skip => Self { to_skip, direction: other, ..self },
            _ => self,
        }
    }
}

/// The wanted solution, or else the number of solutions in the subtree.
type Found = Result<Solution, u128>;

/// The state of one call to [`Listing::nth`].
struct Seeker<'a, F> {
    limit: &'a Limit,
    meter: Meter,
    report: F,
    /// The progress that had been reported before the first solution was skipped.
    start: f64,
    /// About how many solutions have to be skipped, and how many have been.
    to_skip: u128,
    skipped: u128,
}

impl<F: FnMut(f64)> Seeker<'_, F> {
    fn report_skipped(&mut self, more: u128) {
        let share = ((self.skipped + more) as f64 / self.to_skip.max(1) as f64).min(1.0);
        (self.report)(self.start + (1.0 - self.start) * share);
    }

    fn count_whole_if_far(&mut self, listing: &Listing, before: u128) -> Result<Option<u128>, Stopped> {
        let plan = Plan::whole(&listing.masks);
        if before <= MAX_SOLUTIONS_LISTED || plan.work() > before as f64 * work_per_solution(&listing.masks) / 5.0 {
            return Ok(None);
        }
        let estimate = if listing.one_per_family { None } else { self.estimate(&listing.masks)? };
        if estimate.is_some_and(|total| (before as f64) < NEAR_START_FRACTION * total as f64) {
            return Ok(None);
        }
        let report = |progress| (self.report)(WHOLE_COUNT_FRACTION * plan.share_done(progress));
        let total = Counter::default().run(&plan, CountProgress::default(), self.limit, report)?;
        self.start = WHOLE_COUNT_FRACTION;
        if listing.one_per_family {
            return families(listing.masks.size, total, self.limit).map(Some).map_err(|_| Stopped);
        }
        self.to_skip = before.min(total.saturating_sub(before));
        Ok(Some(total))
    }

    fn skip_one_by_one(
        &mut self,
        solutions: impl Iterator<Item = Result<Solution, Stopped>>,
        before: u128,
    ) -> Result<Found, Stopped> {
        let mut skipped = 0;
        for solution in solutions {
            let solution = solution?;
            if skipped == before {
                return Ok(Ok(solution));
            }
            skipped += 1;
            if skipped.is_multiple_of(1024) {
                self.report_skipped(skipped);
            }
        }
        self.skipped += skipped;
        Ok(Err(skipped))
    }

    /// Searches a board that equals its mirror image. The second half of its list mirrors the first half, backwards.
    fn descend_mirrored(
        &mut self,
        masks: &Masks,
        queens: &mut Vec<Square>,
        before: u128,
        total: u128,
    ) -> Result<Solution, Stopped> {
        let after = total - 1 - before;
        if after < before {
            return Ok(self.descend_mirrored(masks, queens, after, total)?.transformed(Symmetry::Mirror));
        }
        let side = masks.size.get();
        let mut left = masks.clone();
        let mut middle = masks.clone();
        left.free[0] &= (1 << (side / 2)) - 1;
        middle.free[0] &= (side % 2) << (side / 2);
        // At an odd size, the middle square has to be counted to know where the left ones end.
        let (part, before, total) = if side.is_multiple_of(2) {
            (&left, before, total / 2)
        } else if before <= total / 4 {
            (masks, before, total)
        } else {
            let in_middle = self.count(&middle)?;
            let on_left = (total - in_middle) / 2;
            if before < on_left { (&left, before, on_left) } else { (&middle, before - on_left, in_middle) }
        };
        self.to_skip = before.min(total - before);
        let place = Place::from_start(before, Some(total));
        Ok(self.descend(part, queens, place)?.expect("the count says that it is there"))
    }

    /// Finds the solution in this subtree, or skips all of the subtree.
    fn descend(&mut self, masks: &Masks, queens: &mut Vec<Square>, place: Place) -> Result<Found, Stopped> {
        let Place { to_skip, direction, total } = place.measured_from_nearer_end();
        if to_skip <= MAX_SOLUTIONS_LISTED || masks.missing() <= MAX_ROWS_LISTED {
            let mut walk = Walk::new(masks.clone(), queens, direction);
            let mut meter = Meter::new(self.limit);
            return self.skip_one_by_one(std::iter::from_fn(|| walk.next(&mut meter).transpose()), to_skip);
        }
        let row = masks.open_rows.trailing_zeros();
        let mut squares: Vec<Square> =
            set_bits(masks.free[row as usize]).map(|column| Square::new(row, column)).collect();
        if direction == Direction::Backward {
            squares.reverse();
        }
        let (subtrees, mut skipped) = self.skip_together(masks, &squares, to_skip)?;
        for (index, &queen) in squares.iter().enumerate().skip(subtrees) {
            let subtree = masks.with_queen(queen);
            let to_skip = to_skip - skipped;
            let total = match total {
                Some(total) if index + 1 == squares.len() => Some(total - skipped),
                _ if self.seems_larger(&subtree, to_skip)? => None,
                _ => Some(self.count(&subtree)?),
            };
            if let Some(total) = total
                && total <= to_skip
            {
                skipped += total;
                self.skipped += total;
                continue;
            }
            queens.push(queen);
            match self.descend(&subtree, queens, Place { to_skip, direction, total })? {
                Ok(found) => return Ok(Ok(found)),
                Err(total) => skipped += total,
            }
            queens.pop();
        }
        Ok(Err(skipped))
    }

    /// Skips the subtrees of the first few `squares` of a row with one count. Returns the number of subtrees skipped,
    /// and of their solutions.
    fn skip_together(&mut self, masks: &Masks, squares: &[Square], to_skip: u128) -> Result<(usize, u128), Stopped> {
        let mut subtrees = 0;
        let mut left = to_skip;
        for subtree in squares.iter().map(|&queen| masks.with_queen(queen)) {
            let estimate = if is_far_larger(&subtree, left) { None } else { self.estimate(&subtree)? };
            let Some(rest) = estimate.and_then(|estimate| left.checked_sub(estimate + estimate / 16)) else { break };
            left = rest;
            subtrees += 1;
        }
        if subtrees < 2 {
            return Ok((0, 0));
        }
        let mut together = masks.clone();
        squares[subtrees..].iter().for_each(|&square| together.block(square));
        // Transpose, because confining a column to one half rules out half of the jobs, and a row hardly any.
        let skipped = self.count(&together.transposed())?;
        if skipped > to_skip {
            return Ok((0, 0));
        }
        self.skipped += skipped;
        Ok((subtrees, skipped))
    }

    /// Whether `subtree` seems to have over `to_skip` solutions. Then its count, which may be out of reach, is spared.
    fn seems_larger(&mut self, subtree: &Masks, to_skip: u128) -> Result<bool, Stopped> {
        Ok(is_far_larger(subtree, to_skip) || self.estimate(subtree)?.is_some_and(|estimate| estimate > to_skip))
    }

    /// Estimates the number of solutions from a sample. Returns `None` if the exact count is quick anyway.
    fn estimate(&mut self, masks: &Masks) -> Result<Option<u128>, Stopped> {
        if Plan::whole(masks).work() < MIN_WORK_SAMPLED {
            return Ok(None);
        }
        let sample = Plan::from_masks(masks.clone(), Shard::SAMPLE);
        let found = Counter::default().run(&sample, CountProgress::default(), self.limit, |_| ())?;
        Ok(Some(found * u128::from(Shard::SAMPLES)))
    }

    fn count(&mut self, subtree: &Masks) -> Result<u128, Stopped> {
        let plan = Plan::whole(subtree);
        if plan.work() < WORK_PER_SECOND as f64 / 500.0 {
            return plan.count_on_this_thread(&mut self.meter);
        }
        Counter::default()
            .run(&plan, CountProgress::default(), self.limit, |progress| self.report_skipped(progress.solutions))
    }
}

/// Whether the work of counting `subtree` shows that it has far more than `to_skip` solutions.
fn is_far_larger(subtree: &Masks, to_skip: u128) -> bool {
    Plan::whole(subtree).work() > to_skip as f64 * work_per_solution(subtree) + WORK_PER_SECOND as f64 / 1000.0
}

/// Several times the work that counting a subtree takes for each solution, which rises with the size.
fn work_per_solution(masks: &Masks) -> f64 {
    100.0 * 1.45_f64.powi(masks.size.get() as i32 - 16).max(1.0)
}

/// The solutions that differ only in this many last rows are listed together.
const SUFFIX_ROWS: usize = 12;

/// The first rows of a solution: the size, the number of rows, and their packed columns.
type Prefix = (u32, usize, u64);

/// Finds the numbers of solutions. It caches its counts, so numbering many costs little more than listing them.
#[derive(Debug, Default)]
pub struct Numbering {
    /// The number of solutions that start with a prefix, and the number that come before it.
    counts: BTreeMap<Prefix, u128>,
    before: BTreeMap<Prefix, u128>,
    /// The solutions that start with a prefix of the greatest length.
    lists: BTreeMap<Prefix, Vec<u64>>,
}

fn packed(columns: &[u32]) -> u64 {
    columns.iter().fold(0, |packed, &column| packed << 4 | u64::from(column))
}

fn prefix(size: Size, columns: &[u32]) -> Prefix {
    (size.get(), columns.len(), packed(columns))
}

impl Numbering {
    /// The largest size that is numbered. Up to it, a column fits in four bits and numbering takes well under a second.
    pub const MAX_SIZE: u32 = 16;

    /// The place of `solution` among all solutions of its size, from 1. `None` above size 16, or after a stop.
    pub fn number(&mut self, solution: &Solution, limit: &Limit) -> Option<u128> {
        let (size, columns) = (solution.size(), solution.columns());
        if size.get() > Self::MAX_SIZE {
            return None;
        }
        // The mirror reverses the order, so the right half of the tree never has to be searched.
        if 2 * columns[0] >= size.get() {
            let total = self.count(size, &[], limit)?;
            return Some(total + 1 - self.number(&solution.transformed(Symmetry::Mirror), limit)?);
        }
        let top = &columns[..columns.len().saturating_sub(SUFFIX_ROWS)];
        let key = prefix(size, top);
        if !self.before.contains_key(&key) {
            let mut before = 0;
            for (row, &own) in top.iter().enumerate() {
                for column in 0..own {
                    before += self.count(size, &[&top[..row], &[column]].concat(), limit)?;
                }
            }
            self.count(size, top, limit)?;
            self.before.insert(key, before);
        }
        let within = self.lists.get(&key)?.binary_search(&packed(columns)).ok()?;
        Some(self.before.get(&key)? + within as u128 + 1)
    }

    /// Counts the solutions whose first rows are `top`, and lists them if few rows are left.
    fn count(&mut self, size: Size, top: &[u32], limit: &Limit) -> Option<u128> {
        let key = prefix(size, top);
        if let Some(&count) = self.counts.get(&key) {
            return Some(count);
        }
        let queens: Vec<Square> = top.iter().zip(0..).map(|(&column, row)| Square::new(row, column)).collect();
        let position = Position::from_valid(size, queens, Vec::new());
        let count = if size.as_usize() - top.len() > SUFFIX_ROWS {
            count_within(&position, u64::MAX, limit)?
        } else {
            let list = solutions(&position, limit).ok()?.map(|solution| Some(packed(solution.ok()?.columns())));
            self.lists.entry(key).or_insert(list.collect::<Option<_>>()?).len() as u128
        };
        self.counts.insert(key, count);
        Some(count)
    }
}
