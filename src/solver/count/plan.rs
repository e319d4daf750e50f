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
use crate::solver::complete::{CompleteSearch, Remainder, crowding};
use crate::solver::masks::Masks;
use crate::solver::{Backend, Limit, Meter, Stopped, WORK_PER_SECOND};

const SHORT_COUNT: f64 = WORK_PER_SECOND as f64 / 100.0;
const REPORT_EVERY: Duration = Duration::from_millis(50);

/// The count of one position, or of one shard of it, as numbered units that can be counted in any order.
pub struct Plan {
    split: Split,
    /// The position, where a proof that it is a dead end could spare a long count.
    position: Option<Position>,
}

impl Plan {
    /// The plan for one shard of the completions of `position`.
    pub fn new(position: &Position, shard: Shard) -> Result<Self, TooLarge> {
        let plan = Self::of_masks(Masks::new(position, "counting")?, shard);
        Ok(Self { position: (plan.work() > SHORT_COUNT).then(|| position.clone()), ..plan })
    }

    pub(crate) fn of_masks(masks: Masks, shard: Shard) -> Self {
        Self { split: Split::new(Strategy::USUAL, masks, shard), position: None }
    }

    /// A plan that uses the kernel however small the position, and treats one with more than `most_joined` missing
    /// queens as it does the largest. With it, tests reach on small boards what otherwise takes days.
    pub fn always_joining(position: &Position, most_joined: u32) -> Result<Self, TooLarge> {
        let strategy = Strategy { most_joined, may_search: false };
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
    fn is_plainly_zero(&self, meter: &mut Meter) -> Result<bool, Stopped> {
        let Some(position) = &self.position else { return Ok(false) };
        let Some(rest) = Remainder::of(position) else { return Ok(true) };
        let budget = (self.work() / 20.0).min(WORK_PER_SECOND as f64) as u64;
        let found = meter.capped(budget, |meter| CompleteSearch::of_masks(&self.split.masks).find(meter))?;
        found.map_or_else(|| Ok(crowding(&rest, meter)?.is_some()), |found| Ok(found.is_none()))
    }

    fn count_unit(&self, unit: u64, join: &mut Join, meter: &mut Meter) -> Result<u128, Stopped> {
        meter.spend(20_000)?;
        self.split.count_unit(unit, &mut |task| match task {
            Task::Whole(masks) => CompleteSearch::of_masks(masks).count(meter),
            Task::Jobs(masks, tiling, tile) => join.count(masks, tiling, &tile, meter),
        })
    }

    /// How much of the count `tally` covers, from 0 to 1.
    pub fn share_done(&self, tally: Tally) -> f64 {
        tally.units as f64 / self.units() as f64
    }

    /// Counts every unit on this thread, so that the meter sees all the work.
    pub(crate) fn count_here(&self, meter: &mut Meter) -> Result<u128, Stopped> {
        let mut join = Join::new(Backend::best());
        (0..self.units()).map(|unit| self.count_unit(unit, &mut join, meter)).sum()
    }

    /// How long each unit takes on this thread, for the benchmark.
    pub fn time_units(&self) -> Vec<Duration> {
        let (mut join, mut meter) = (Join::new(Backend::best()), Meter::new(&Limit::none()));
        let time = |unit| {
            let started = Instant::now();
            let _ = self.count_unit(unit, &mut join, &mut meter);
            started.elapsed()
        };
        (0..self.units()).map(time).collect()
    }

    /// Whether the count is above zero. It ends with the first unit that shows so.
    pub(crate) fn has_any(&self, meter: &mut Meter) -> Result<bool, Stopped> {
        let mut join = Join::new(Backend::best());
        for unit in 0..self.units() {
            if self.count_unit(unit, &mut join, meter)? > 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// How far a count has come: its first `units` are done, and hold so many solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The number of units done.
    pub units: u64,
    /// The solutions in them.
    pub solutions: u128,
}

/// A tally, and the units that were finished ahead of their turn.
struct Ledger {
    tally: Tally,
    early: BTreeMap<u64, u128>,
}

impl Ledger {
    fn enter(&mut self, unit: u64, solutions: u128) {
        self.early.insert(unit, solutions);
        while let Some(solutions) = self.early.remove(&self.tally.units) {
            self.tally = Tally { units: self.tally.units + 1, solutions: self.tally.solutions + solutions };
        }
    }
}

/// The means for a count. The result does not depend on them.
#[derive(Clone, Copy, Debug)]
pub struct Counter {
    /// The number of threads that count.
    pub threads: NonZeroUsize,
    /// Their vector instructions.
    pub backend: Backend,
}

/// All cores, and the best back end.
impl Default for Counter {
    fn default() -> Self {
        Self { threads: std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN), backend: Backend::best() }
    }
}

impl Counter {
    /// Counts the units of `plan` that come after `from`, and gives the total. `report` is called on this thread,
    /// many times a second and once at the end, also after a stop.
    pub fn run(self, plan: &Plan, from: Tally, limit: &Limit, mut report: impl FnMut(Tally)) -> Result<u128, Stopped> {
        if plan.is_plainly_zero(&mut Meter::new(limit)) == Ok(true) {
            report(Tally { units: plan.units(), solutions: 0 });
            return Ok(0);
        }
        let next = AtomicU64::new(from.units);
        let ledger = Mutex::new(Ledger { tally: from, early: BTreeMap::new() });
        let ledger = || ledger.lock().unwrap_or_else(PoisonError::into_inner);
        let work = || {
            let (mut join, mut meter) = (Join::new(self.backend), Meter::new(limit));
            loop {
                let unit = next.fetch_add(1, Ordering::Relaxed);
                if unit >= plan.units() {
                    break;
                }
                let Ok(solutions) = plan.count_unit(unit, &mut join, &mut meter) else { break };
                ledger().enter(unit, solutions);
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
            while ended.recv_timeout(REPORT_EVERY) == Err(RecvTimeoutError::Timeout) {
                let tally = ledger().tally;
                report(tally);
            }
        });
        let tally = ledger().tally;
        report(tally);
        if tally.units >= plan.units() { Ok(tally.solutions) } else { Err(Stopped) }
    }
}

/// The seconds that the share `left` of a job will take, if the share `done` took `elapsed`.
pub fn seconds_left(elapsed: Duration, done: f64, left: f64) -> Option<f64> {
    (done > 0.0).then(|| elapsed.as_secs_f64() * left / done)
}
