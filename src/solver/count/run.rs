//! Counts the units of a plan on several threads.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::Plan;
use super::join::Join;
use crate::solver::{Backend, Limit, Meter, Stopped};

const REPORT_EVERY: Duration = Duration::from_millis(50);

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

impl Plan {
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

/// The seconds that the share `left` of a job will take, if the share `done` took `elapsed`.
pub fn seconds_left(elapsed: Duration, done: f64, left: f64) -> Option<f64> {
    (done > 0.0).then(|| elapsed.as_secs_f64() * left / done)
}
