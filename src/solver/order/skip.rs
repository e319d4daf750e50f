//! Finds a solution by its number, skipping whole subtrees by their counts.
//!
//! For a far number the whole list is counted first, which symmetry makes cheap beside its subtrees. That tells a number
//! past the end, and lets each row be searched from whichever end is nearer. On a board that the mirror keeps, the middle
//! of the top row is such an end too.

use super::listing::Listing;
use super::walk::{Direction, Walk};
use crate::board::{Solution, Square, Symmetry, bits};
use crate::solver::masks::Masks;
use crate::solver::{Counter, Limit, Meter, Plan, Shard, Stopped, Tally, WORK_PER_SECOND, families};

/// Listing is quicker than counting for so few solutions, or in a subtree with so few open rows.
const MOST_SOLUTIONS_LISTED: u128 = 30;
const MOST_ROWS_LISTED: u32 = 9;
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
            _ => skip.descend(&self.masks, &mut queens, Place { before, total })?,
        };
        Ok(found.map(|solution| self.by.orient(solution)))
    }
}

/// Where a solution is in a subtree.
#[derive(Clone, Copy)]
struct Place {
    before: u128,
    /// The solutions in the subtree, if that is known. It is then more than `before`.
    total: Option<u128>,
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
        let place = Place { before, total: Some(total) };
        Ok(self.descend(part, queens, place)?.expect("the count says that it is there"))
    }

    /// Finds the solution in this subtree, or passes all of it.
    fn descend(&mut self, masks: &Masks, queens: &mut Vec<Square>, place: Place) -> Result<Found, Stopped> {
        let after = place.total.map(|total| total - 1 - place.before).filter(|&after| after < place.before);
        let direction = if after.is_some() { Direction::Backward } else { Direction::Forward };
        let wanted = after.unwrap_or(place.before);
        if wanted <= MOST_SOLUTIONS_LISTED || masks.missing() <= MOST_ROWS_LISTED {
            let mut walk = Walk::new(masks.clone(), queens, direction);
            let mut meter = Meter::new(self.limit);
            return self.pass(std::iter::from_fn(|| walk.next(&mut meter).transpose()), wanted);
        }
        let row = masks.open_rows.trailing_zeros();
        let mut squares: Vec<Square> = bits(masks.free[row as usize]).map(|column| Square::new(row, column)).collect();
        if direction == Direction::Backward {
            squares.reverse();
        }
        let mut passed = 0;
        for (index, &queen) in squares.iter().enumerate() {
            let subtree = masks.with_queen(queen);
            let left = wanted - passed;
            let total = match place.total {
                Some(total) if index + 1 == squares.len() => Some(total - passed),
                Some(_) if direction == Direction::Backward => Some(self.count(&subtree)?),
                _ => self.count_unless_vast(&subtree, left)?,
            };
            if let Some(total) = total.filter(|&total| total <= left) {
                passed += total;
                self.passed += total;
                continue;
            }
            let before = total.filter(|_| direction == Direction::Backward).map_or(left, |total| total - 1 - left);
            queens.push(queen);
            match self.descend(&subtree, queens, Place { before, total })? {
                Ok(found) => return Ok(Ok(found)),
                Err(total) => passed += total,
            }
            queens.pop();
        }
        Ok(Err(passed))
    }

    /// A subtree that surely has more than `left` solutions is entered without its count, which may be out of reach. A
    /// wrong guess costs only time: the subtree is then passed in smaller pieces.
    fn count_unless_vast(&mut self, subtree: &Masks, left: u128) -> Result<Option<u128>, Stopped> {
        let work = Plan::of_masks(subtree.clone(), Shard::WHOLE).work();
        let is_vast = work > left as f64 * work_per_solution(subtree) + WORK_PER_SECOND as f64 / 1000.0;
        (!is_vast).then(|| self.count(subtree)).transpose()
    }

    fn count(&mut self, subtree: &Masks) -> Result<u128, Stopped> {
        let plan = Plan::of_masks(subtree.clone(), Shard::WHOLE);
        if plan.work() < WORK_PER_SECOND as f64 / 500.0 {
            return plan.count_here(&mut self.meter);
        }
        Counter::default().run(&plan, Tally::default(), self.limit, |tally| self.report_passed(tally.solutions))
    }
}

/// Several times the work that counting a subtree takes for each solution, which rises with the size.
fn work_per_solution(masks: &Masks) -> f64 {
    100.0 * 1.45_f64.powi(masks.size.get() as i32 - 16).max(1.0)
}
