//! The complete search again, many times as fast, for small boards that turn out hard.
//!
//! A long search is split into branches, which run on all cores in rounds. What a round does depends on the failures
//! counted so far, and never on the clock or the number of cores, so a seed gives the same completion everywhere.

mod branch;
mod lanes;
mod tables;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, PoisonError};

pub(crate) use tables::Tables;

use super::restarts::Restarts;
use crate::board::Square;
use crate::solver::{Counter, Meter, Stopped};
use branch::Branch;

const WORK_OF_A_FAILURE: u64 = 200;
/// So long, one branch searches with restarts. That settles most boards, and leaves it good weights.
const FAILURES_ALONE: u64 = 10_000;
/// After that, there is one more branch for every so many failures, as each has to learn its own weights.
const FAILURES_FOR_A_BRANCH: u64 = 8192;
const MOST_BRANCHES: u64 = 128;
/// Of each branch. A round is about a millisecond for each.
const FAILURES_IN_A_ROUND: u64 = 4096;

pub(crate) struct Tight {
    tables: Tables,
    means: Counter,
    /// Together they hold what is left of the tree.
    branches: Vec<Branch>,
    restarts: Restarts,
}

impl Tight {
    pub fn new(tables: Tables, seed: u64) -> Self {
        let means = Counter::default();
        Self { branches: vec![Branch::new(&tables, seed)], tables, means, restarts: Restarts::default() }
    }

    /// The missing queens of one completion, or `None` if there is none. After a stop, it can be called again.
    pub fn find(&mut self, meter: &mut Meter) -> Result<Option<Vec<Square>>, Stopped> {
        loop {
            if let Some(queens) = self.branches.iter().find_map(|branch| branch.completion(&self.tables)) {
                return Ok(Some(queens));
            }
            self.branches.retain(|branch| !branch.is_exhausted());
            if self.branches.is_empty() {
                return Ok(None);
            }
            let failures = if self.restarts.failures < FAILURES_ALONE { self.run_alone() } else { self.run_round() };
            self.restarts.failures += failures;
            meter.spend((failures * WORK_OF_A_FAILURE) as usize)?;
        }
    }

    fn run_alone(&mut self) -> u64 {
        let branch = &mut self.branches[0];
        if self.restarts.is_due() {
            branch.restart(&self.tables);
        }
        branch.advance(&self.tables, self.means.backend, 100)
    }

    fn run_round(&mut self) -> u64 {
        let wanted = (self.restarts.failures / FAILURES_FOR_A_BRANCH).clamp(1, MOST_BRANCHES) as usize;
        while self.branches.len() < wanted {
            let spare = self.branches.iter_mut().filter(|branch| branch.spare_depth().is_some());
            let Some(giver) = spare.min_by_key(|branch| branch.spare_depth()) else { break };
            let branch = giver.split(&self.tables);
            self.branches.push(branch);
        }
        let threads = self.means.threads.get().min(self.branches.len());
        let waiting = Mutex::new(self.branches.iter_mut());
        let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
        let advance = |branch: &mut Branch| branch.advance(&self.tables, self.means.backend, FAILURES_IN_A_ROUND);
        let work = || std::iter::from_fn(next).map(advance).sum::<u64>();
        std::thread::scope(|scope| {
            // If no thread is to be had, this one does all the work.
            let start = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..threads).map_while(start).collect();
            work() + helpers.into_iter().map(|helper| helper.join().expect("a branch does not panic")).sum::<u64>()
        })
    }

    pub fn count(mut self, meter: &mut Meter) -> Result<u128, Stopped> {
        let branch = &mut self.branches[0];
        let mut found = 0;
        while !branch.is_exhausted() {
            let failures = branch.advance(&self.tables, self.means.backend, 1000);
            found += u128::from(branch.has_found());
            meter.spend(((1 + failures) * WORK_OF_A_FAILURE) as usize)?;
        }
        Ok(found)
    }
}
