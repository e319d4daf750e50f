//! Plans a count as units of work, and counts those on one thread or several.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::join::Join;
use super::split::{Shard, Split, Strategy, Task};
use crate::board::{Position, TooLarge};
use crate::solver::backend::{Backend, available_threads};
use crate::solver::complete::{CompleteSearch, Remainder, find_crowding};
use crate::solver::masks::Masks;
use crate::solver::{Limit, Meter, Stopped, WORK_PER_SECOND};

/// A count of more work than this is preceded by a search for a proof that the position is a dead end.
const MAX_WORK_WITHOUT_PROOF: f64 = WORK_PER_SECOND as f64 / 100.0;
const REPORT_INTERVAL: Duration = Duration::from_millis(50);

/// The count of one position, or of one shard of it, as numbered units that can be counted in any order.
pub struct Plan {
    split: Split,
    /// The position, kept only if a proof that it is a dead end could spare a long count.
    position: Option<Position>,
}

impl Plan {
    /// The plan for one shard of the completions of `position`.
    pub fn new(position: &Position, shard: Shard) -> Result<Self, TooLarge> {
        let plan = Self::from_masks(Masks::new(position, "counting")?, shard);
        Ok(Self { position: (plan.work() > MAX_WORK_WITHOUT_PROOF).then(|| position.clone()), ..plan })
    }

    pub(crate) fn from_masks(masks: Masks, shard: Shard) -> Self {
        Self { split: Split::new(Strategy::DEFAULT, masks, shard), position: None }
    }

    /// The plan for all completions of `masks`.
    pub(crate) fn whole(masks: &Masks) -> Self {
        Self::from_masks(masks.clone(), Shard::WHOLE)
    }

    /// A plan that uses the kernel however small the position is, and branches if more than `max_joined` queens are
    /// missing. It lets tests reach on small boards the code that otherwise takes days to run.
    pub fn always_joining(position: &Position, max_joined: u32) -> Result<Self, TooLarge> {
        let strategy = Strategy { max_joined, may_search: false };
        Ok(Self { split: Split::new(strategy, Masks::new(position, "counting")?, Shard::WHOLE), position: None })
    }

    /// The number of units.
    pub fn units(&self) -> u64 {
        self.split.units
    }

    /// A rough estimate of the work, the same on every machine.
    pub fn work(&self) -> f64 {
        self.split.work
    }

    /// Whether the count goes by the join, rather than by the same search that finds one completion.
    pub(crate) fn is_joined(&self) -> bool {
        self.split.is_joined
    }

    /// Whether crowding, or a search that is short beside the count, shows that there is nothing to count.
    fn prove_zero(&self, meter: &mut Meter) -> Result<bool, Stopped> {
        let Some(position) = &self.position else { return Ok(false) };
        let Some(remainder) = Remainder::new(position) else { return Ok(true) };
        let budget = (self.work() / 20.0).min(WORK_PER_SECOND as f64) as u64;
        let found = meter.capped(budget, |meter| CompleteSearch::from_masks(&self.split.masks).find(meter))?;
        match found {
            Some(completion) => Ok(completion.is_none()),
            None => Ok(find_crowding(&remainder, meter)?.is_some()),
        }
    }

    fn count_unit(&self, unit: u64, join: &mut Join, meter: &mut Meter) -> Result<u128, Stopped> {
        meter.spend(20_000)?;
        self.split.count_unit(unit, &mut |task| match task {
            Task::Whole(masks) => CompleteSearch::from_masks(masks).count(meter),
            Task::Jobs(masks, tiling, tile) => join.count(masks, tiling, &tile, meter),
        })
    }

    /// The fraction of the count that `progress` covers, from 0 to 1.
    pub fn share_done(&self, progress: CountProgress) -> f64 {
        progress.units as f64 / self.units() as f64
    }

    /// Counts every unit on this thread, so that the meter sees all the work.
    pub(crate) fn count_on_this_thread(&self, meter: &mut Meter) -> Result<u128, Stopped> {
        let mut join = Join::new(Backend::best());
        (0..self.units()).map(|unit| self.count_unit(unit, &mut join, meter)).sum()
    }

    /// How long each unit takes on this thread, for the benchmark.
    pub fn time_units(&self) -> Vec<Duration> {
        let mut join = Join::new(Backend::best());
        let mut meter = Meter::new(&Limit::none());
        let time = |unit| {
            let started = Instant::now();
            let _ = self.count_unit(unit, &mut join, &mut meter);
            started.elapsed()
        };
        (0..self.units()).map(time).collect()
    }

    /// Whether the count is above zero. Stops at the first unit that has a solution.
    pub(crate) fn has_completion(&self, meter: &mut Meter) -> Result<bool, Stopped> {
        let mut join = Join::new(Backend::best());
        for unit in 0..self.units() {
            if self.count_unit(unit, &mut join, meter)? > 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// How far a count has come. Units are recorded in order, so this is enough to resume it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CountProgress {
    /// The number of units done.
    pub units: u64,
    /// The number of solutions in those units.
    pub solutions: u128,
}

/// The progress of a count, and the results of the units that were finished ahead of their turn.
struct Results {
    progress: CountProgress,
    early: BTreeMap<u64, u128>,
}

impl Results {
    fn record(&mut self, unit: u64, solutions: u128) {
        self.early.insert(unit, solutions);
        while let Some(solutions) = self.early.remove(&self.progress.units) {
            self.progress.units += 1;
            self.progress.solutions += solutions;
        }
    }
}

/// The threads and instructions with which a count is run. The result does not depend on them.
#[derive(Clone, Copy, Debug)]
pub struct Counter {
    /// The number of threads that count.
    pub threads: NonZeroUsize,
    /// The vector instructions that the threads use.
    pub backend: Backend,
}

/// All cores, and the best back end.
impl Default for Counter {
    fn default() -> Self {
        Self { threads: available_threads(), backend: Backend::best() }
    }
}

impl Counter {
    /// Counts the units of `plan` that come after `from`, and returns the total. `report` is called on this thread,
    /// many times a second and once at the end, also after a stop.
    pub fn run(
        self,
        plan: &Plan,
        from: CountProgress,
        limit: &Limit,
        mut report: impl FnMut(CountProgress),
    ) -> Result<u128, Stopped> {
        if plan.prove_zero(&mut Meter::new(limit)) == Ok(true) {
            report(CountProgress { units: plan.units(), solutions: 0 });
            return Ok(0);
        }
        let next = AtomicU64::new(from.units);
        let results = Mutex::new(Results { progress: from, early: BTreeMap::new() });
        let results = || results.lock().unwrap_or_else(PoisonError::into_inner);
        let work = || {
            let mut join = Join::new(self.backend);
            let mut meter = Meter::new(limit);
            loop {
                let unit = next.fetch_add(1, Ordering::Relaxed);
                if unit >= plan.units() {
                    break;
                }
                let Ok(solutions) = plan.count_unit(unit, &mut join, &mut meter) else { break };
                results().record(unit, solutions);
            }
        };

        let wanted = plan.units().saturating_sub(from.units).min(self.threads.get() as u64);
        std::thread::scope(|scope| {
            // Nothing is sent: the channel closes when the last thread ends.
            let (alive, ended) = mpsc::channel::<()>();
            let started = (0..wanted).map_while(|_| {
                let alive = alive.clone();
                let thread = move || {
                    work();
                    drop(alive);
                };
                std::thread::Builder::new().spawn_scoped(scope, thread).ok()
            });
            if started.count() == 0 {
                work();
            }
            drop(alive);
            while ended.recv_timeout(REPORT_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let progress = results().progress;
                report(progress);
            }
        });
        let progress = results().progress;
        report(progress);
        if progress.units >= plan.units() { Ok(progress.solutions) } else { Err(Stopped) }
    }
}

/// The seconds that the fraction `left` of a job will take, if the fraction `done` took `elapsed`.
pub fn seconds_left(elapsed: Duration, done: f64, left: f64) -> Option<f64> {
    (done > 0.0).then(|| elapsed.as_secs_f64() * left / done)
}
