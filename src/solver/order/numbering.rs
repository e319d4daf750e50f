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
use crate::board::{Position, Size, Solution, Square, Symmetry, bits};
use crate::solver::masks::Masks;
use crate::solver::{Counter, Limit, Meter, Plan, Shard, Stopped, Tally, WORK_PER_SECOND, count_within, families};

/// Listing is quicker than counting for so few solutions, or in a subtree with so few open rows.
const MOST_SOLUTIONS_LISTED: u128 = 30;
const MOST_ROWS_LISTED: u32 = 9;
const LEAST_WORK_SAMPLED: f64 = WORK_PER_SECOND as f64 / 100.0;
/// Up to this share of an empty board's list, the way from the start is shorter than counting all and going from the middle.
const NEAR_THE_START: f64 = 0.3;
/// The part of the progress that stands for counting the whole list.
const SHARE_OF_THE_COUNT: f64 = 0.4;

impl Listing {
    /// The solution that has `before` others before it, or else the length of the list, which is then too short.
    /// `report` is told now and then about what share of the way is done.
    pub fn nth(&self, before: u128, limit: &Limit, report: impl FnMut(f64)) -> Result<Result<Solution, u128>, Stopped> {
        let mut skip = Skip { limit, meter: Meter::new(limit), report, start: 0.0, way: before, passed: 0 };
        let total = skip.count_whole_if_far(self, before)?;
        if let Some(total) = total.filter(|&total| total <= before) {
            return Ok(Err(total));
        }
        if self.one_per_family {
            // The counter cannot tell a family's first member from the others, so these are passed one by one.
            return skip.pass(self.walk(None, Direction::Forward, limit), before);
        }
        let mut queens = self.position.queens().to_vec();
        let is_mirrored = self.masks.open_rows & 1 == 1 && self.position.transformed(Symmetry::Mirror) == self.position;
        let found = match total {
            Some(total) if is_mirrored => Ok(skip.descend_mirrored(&self.masks, &mut queens, before, total)?),
            _ => skip.descend(&self.masks, &mut queens, Place::first(before, total))?,
        };
        Ok(found.map(|solution| self.by.orient(solution)))
    }
}

/// Where a solution is in a subtree.
#[derive(Clone, Copy)]
struct Place {
    /// So many solutions are passed on the way to it, going in `direction`.
    way: u128,
    direction: Direction,
    /// The solutions in the subtree, if that is known. It is then more than `way`.
    total: Option<u128>,
}

impl Place {
    fn first(way: u128, total: Option<u128>) -> Self {
        Self { way, direction: Direction::Forward, total }
    }

    fn seen_from_the_nearer_end(self) -> Self {
        let other = if self.direction == Direction::Forward { Direction::Backward } else { Direction::Forward };
        match self.total.map(|total| total - 1 - self.way) {
            Some(way) if way < self.way => Self { way, direction: other, ..self },
            _ => self,
        }
    }
}

/// The solution, or else how many the subtree has.
type Found = Result<Solution, u128>;

struct Skip<'a, F> {
    limit: &'a Limit,
    meter: Meter,
    report: F,
    /// The progress before the first solution was passed.
    start: f64,
    /// About how many have to be passed, and how many have been.
    way: u128,
    passed: u128,
}

impl<F: FnMut(f64)> Skip<'_, F> {
    fn report_passed(&mut self, more: u128) {
        let share = ((self.passed + more) as f64 / self.way.max(1) as f64).min(1.0);
        (self.report)(self.start + (1.0 - self.start) * share);
    }

    fn count_whole_if_far(&mut self, listing: &Listing, before: u128) -> Result<Option<u128>, Stopped> {
        let plan = Plan::of_masks(listing.masks.clone(), Shard::WHOLE);
        if before <= MOST_SOLUTIONS_LISTED || plan.work() > before as f64 * work_per_solution(&listing.masks) / 5.0 {
            return Ok(None);
        }
        let estimate = if listing.one_per_family { None } else { self.estimate(&listing.masks)? };
        if estimate.is_some_and(|total| (before as f64) < NEAR_THE_START * total as f64) {
            return Ok(None);
        }
        let report = |tally| (self.report)(SHARE_OF_THE_COUNT * plan.share_done(tally));
        let total = Counter::default().run(&plan, Tally::default(), self.limit, report)?;
        self.start = SHARE_OF_THE_COUNT;
        if listing.one_per_family {
            return families(listing.masks.size, total, self.limit).map(Some).map_err(|_| Stopped);
        }
        self.way = before.min(total.saturating_sub(before));
        Ok(Some(total))
    }

    fn pass(
        &mut self,
        solutions: impl Iterator<Item = Result<Solution, Stopped>>,
        before: u128,
    ) -> Result<Found, Stopped> {
        let mut passed = 0;
        for solution in solutions {
            let solution = solution?;
            if passed == before {
                return Ok(Ok(solution));
            }
            passed += 1;
            if passed.is_multiple_of(1024) {
                self.report_passed(passed);
            }
        }
        self.passed += passed;
        Ok(Err(passed))
    }

    /// The second half of such a list is the mirror image of the first, backwards.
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
        let [mut left, mut middle] = [masks.clone(), masks.clone()];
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
        self.way = before.min(total - before);
        let place = Place::first(before, Some(total));
        Ok(self.descend(part, queens, place)?.expect("the count says that it is there"))
    }

    /// Finds the solution in this subtree, or passes all of it.
    fn descend(&mut self, masks: &Masks, queens: &mut Vec<Square>, place: Place) -> Result<Found, Stopped> {
        let Place { way, direction, total } = place.seen_from_the_nearer_end();
        if way <= MOST_SOLUTIONS_LISTED || masks.missing() <= MOST_ROWS_LISTED {
            let mut walk = Walk::new(masks.clone(), queens, direction);
            let mut meter = Meter::new(self.limit);
            return self.pass(std::iter::from_fn(|| walk.next(&mut meter).transpose()), way);
        }
        let row = masks.open_rows.trailing_zeros();
        let mut squares: Vec<Square> = bits(masks.free[row as usize]).map(|column| Square::new(row, column)).collect();
        if direction == Direction::Backward {
            squares.reverse();
        }
        let (skipped, mut passed) = self.pass_together(masks, &squares, way)?;
        for (index, &queen) in squares.iter().enumerate().skip(skipped) {
            let subtree = masks.with_queen(queen);
            let way = way - passed;
            let total = match total {
                Some(total) if index + 1 == squares.len() => Some(total - passed),
                _ if self.seems_larger(&subtree, way)? => None,
                _ => Some(self.count(&subtree)?),
            };
            if let Some(total) = total.filter(|&total| total <= way) {
                passed += total;
                self.passed += total;
                continue;
            }
            queens.push(queen);
            match self.descend(&subtree, queens, Place { way, direction, total })? {
                Ok(found) => return Ok(Ok(found)),
                Err(total) => passed += total,
            }
            queens.pop();
        }
        Ok(Err(passed))
    }

    /// Passes the subtrees of the first few `squares` of a row in one count. Gives how many, and their solutions.
    fn pass_together(&mut self, masks: &Masks, squares: &[Square], way: u128) -> Result<(usize, u128), Stopped> {
        let mut skipped = 0;
        let mut left = way;
        for subtree in squares.iter().map(|&queen| masks.with_queen(queen)) {
            let estimate = if is_vast(&subtree, left) { None } else { self.estimate(&subtree)? };
            let Some(rest) = estimate.and_then(|estimate| left.checked_sub(estimate + estimate / 16)) else { break };
            left = rest;
            skipped += 1;
        }
        if skipped < 2 {
            return Ok((0, 0));
        }
        let mut together = masks.clone();
        squares[skipped..].iter().for_each(|&square| together.block(square));
        // A column whose queen is in one half rules out every other job. A row rules out hardly any.
        let passed = self.count(&together.transposed())?;
        if passed > way {
            return Ok((0, 0));
        }
        self.passed += passed;
        Ok((skipped, passed))
    }

    /// Such a subtree is entered without its count, which may be out of reach.
    fn seems_larger(&mut self, subtree: &Masks, way: u128) -> Result<bool, Stopped> {
        Ok(is_vast(subtree, way) || self.estimate(subtree)?.is_some_and(|estimate| estimate > way))
    }

    /// `None` where the count itself is short.
    fn estimate(&mut self, masks: &Masks) -> Result<Option<u128>, Stopped> {
        if Plan::of_masks(masks.clone(), Shard::WHOLE).work() < LEAST_WORK_SAMPLED {
            return Ok(None);
        }
        let sample = Plan::of_masks(masks.clone(), Shard::SAMPLE);
        let found = Counter::default().run(&sample, Tally::default(), self.limit, |_| ())?;
        Ok(Some(found * u128::from(Shard::SAMPLES)))
    }

    fn count(&mut self, subtree: &Masks) -> Result<u128, Stopped> {
        let plan = Plan::of_masks(subtree.clone(), Shard::WHOLE);
        if plan.work() < WORK_PER_SECOND as f64 / 500.0 {
            return plan.count_here(&mut self.meter);
        }
        Counter::default().run(&plan, Tally::default(), self.limit, |tally| self.report_passed(tally.solutions))
    }
}

/// Whether the work of counting it says that it has far more than `way` solutions.
fn is_vast(subtree: &Masks, way: u128) -> bool {
    let work = Plan::of_masks(subtree.clone(), Shard::WHOLE).work();
    work > way as f64 * work_per_solution(subtree) + WORK_PER_SECOND as f64 / 1000.0
}

/// Several times the work that counting a subtree takes for each solution, which rises with the size.
fn work_per_solution(masks: &Masks) -> f64 {
    100.0 * 1.45_f64.powi(masks.size.get() as i32 - 16).max(1.0)
}

/// The solutions that share all but this many rows are listed together.
const ROWS_LISTED: usize = 12;

/// The size, the number of rows and their packed columns.
type Prefix = (u32, usize, u64);

/// Gives solutions their numbers. It remembers what it has counted, so that numbering many costs little more than
/// listing them.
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
    /// The largest size that is numbered. Up to it, a column takes four bits and a number well under a second.
    pub const MAX_SIZE: u32 = 16;

    /// The place of `solution` among all solutions of its size, from 1. `None` above size 16, or after a stop.
    pub fn number(&mut self, solution: &Solution, limit: &Limit) -> Option<u128> {
        let (size, columns) = (solution.size(), solution.columns());
        if size.get() > Self::MAX_SIZE {
            return None;
        }
        // The mirror reverses the order, so the right half of the tree never has to be searched.
        if 2 * columns[0] >= size.get() {
            return Some(
                self.count(size, &[], limit)? + 1 - self.number(&solution.transformed(Symmetry::Mirror), limit)?,
            );
        }
        let top = &columns[..columns.len().saturating_sub(ROWS_LISTED)];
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
        let count = if size.as_usize() - top.len() > ROWS_LISTED {
            count_within(&position, u64::MAX, limit)?
        } else {
            let list = solutions(&position, limit).ok()?.map(|solution| Some(packed(solution.ok()?.columns())));
            self.lists.entry(key).or_insert(list.collect::<Option<_>>()?).len() as u128
        };
        self.counts.insert(key, count);
        Some(count)
    }
}
