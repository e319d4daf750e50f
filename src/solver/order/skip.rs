//! Finds a solution by its number, skipping whole subtrees by their counts.

use super::listing::Listing;
use super::walk::{Direction, Walk};
use crate::board::{Solution, Square, bits};
use crate::solver::masks::Masks;
use crate::solver::{Counter, Limit, Meter, Plan, Shard, Stopped, Tally, WORK_PER_SECOND};

/// Listing is quicker than counting for so few solutions, or in a subtree with so few open rows.
const MOST_SOLUTIONS_LISTED: u128 = 30;
const MOST_ROWS_LISTED: u32 = 9;

impl Listing {
    /// The solution that has `before` others before it, or else the length of the list, which is then too short.
    /// `report` is told now and then how many have been passed.
    pub fn nth(
        &self,
        before: u128,
        limit: &Limit,
        report: impl FnMut(u128),
    ) -> Result<Result<Solution, u128>, Stopped> {
        let mut skip = Skip { before, passed: 0, limit, meter: Meter::new(limit), report };
        let found = if self.one_per_family {
            // The counter cannot tell a family's first member from the others, so these are passed one by one.
            skip.pass(self.walk(None, Direction::Forward, limit))?
        } else {
            let mut queens = self.position.queens().to_vec();
            skip.descend(&self.masks, &mut queens)?.map(|solution| self.by.orient(solution))
        };
        Ok(found.ok_or(skip.passed))
    }
}

struct Skip<'a, F> {
    before: u128,
    passed: u128,
    limit: &'a Limit,
    meter: Meter,
    report: F,
}

impl<F: FnMut(u128)> Skip<'_, F> {
    fn pass(
        &mut self,
        solutions: impl Iterator<Item = Result<Solution, Stopped>>,
    ) -> Result<Option<Solution>, Stopped> {
        for solution in solutions {
            let solution = solution?;
            if self.passed == self.before {
                return Ok(Some(solution));
            }
            self.passed += 1;
            if self.passed.is_multiple_of(1024) {
                (self.report)(self.passed);
            }
        }
        Ok(None)
    }

    /// Finds the solution in this subtree, or passes all of it.
    fn descend(&mut self, masks: &Masks, queens: &mut Vec<Square>) -> Result<Option<Solution>, Stopped> {
        if self.before - self.passed <= MOST_SOLUTIONS_LISTED || masks.missing() <= MOST_ROWS_LISTED {
            let (mut walk, mut meter) = (Walk::new(masks.clone(), queens, Direction::Forward), Meter::new(self.limit));
            return self.pass(std::iter::from_fn(|| walk.next(&mut meter).transpose()));
        }
        let row = masks.open_rows.trailing_zeros();
        for queen in bits(masks.free[row as usize]).map(|column| Square::new(row, column)) {
            let subtree = masks.with_queen(queen);
            match self.count_unless_vast(&subtree)? {
                Some(count) if count <= self.before - self.passed => self.passed += count,
                _ => {
                    queens.push(queen);
                    if let Some(found) = self.descend(&subtree, queens)? {
                        return Ok(Some(found));
                    }
                    queens.pop();
                }
            }
            (self.report)(self.passed);
        }
        Ok(None)
    }

    /// A subtree that surely holds the solution is entered without its count, which may be out of reach. A wrong
    /// guess costs only time: the subtree is then passed in smaller pieces.
    fn count_unless_vast(&mut self, subtree: &Masks) -> Result<Option<u128>, Stopped> {
        let plan = Plan::of_masks(subtree.clone(), Shard::WHOLE);
        // Several times the work that counting takes for each solution, which rises with the size.
        let work_per_solution = 100.0 * 1.45_f64.powi(subtree.size.get() as i32 - 16).max(1.0);
        if plan.work() > (self.before - self.passed) as f64 * work_per_solution + WORK_PER_SECOND as f64 / 1000.0 {
            return Ok(None);
        }
        if plan.work() < WORK_PER_SECOND as f64 / 500.0 {
            return plan.count_here(&mut self.meter).map(Some);
        }
        let report = |tally: Tally| (self.report)((self.passed + tally.solutions).min(self.before));
        Counter::default().run(&plan, Tally::default(), self.limit, report).map(Some)
    }
}
