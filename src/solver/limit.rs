//! When a search gives up or starts over: cancellation, time limits, budgets of work, and the schedule of restarts.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// When a search has to give up: on a call to [`cancel`](Self::cancel), or after a time. Clones cancel together.
///
/// ```
/// use nqueens::{Limit, Outcome, Position, Size};
///
/// let limit = Limit::none();
/// limit.clone().cancel(); // as another thread would
/// assert_eq!(nqueens::solve(&Position::empty(Size::new(1000)?), 0, &limit), Outcome::Undecided);
/// # Ok::<(), nqueens::SizeError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Limit {
    cancelled: Arc<AtomicBool>,
    deadline: Option<Instant>,
}

impl Limit {
    /// No time limit.
    pub fn none() -> Self {
        Self::default()
    }

    /// A limit that cancels together with this one, and also ends `time` from now.
    #[must_use]
    pub fn with_timeout(&self, time: Duration) -> Self {
        let deadline = self.deadline.into_iter().chain(Instant::now().checked_add(time)).min();
        Self { cancelled: Arc::clone(&self.cancelled), deadline }
    }

    /// Stops every search that has this limit or a clone of it.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether the limit was cancelled or its time is up.
    pub fn is_reached(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// A search reached its [`Limit`] before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped before the answer was found")]
#[non_exhaustive]
pub struct Stopped;

/// The work of about a second. Work of 1 takes roughly a nanosecond on a desktop CPU, but work is counted and never
/// timed, so a budget gives the same answer on every machine.
pub const WORK_PER_SECOND: u64 = 1_000_000_000;

const WORK_BETWEEN_POLLS: u64 = WORK_PER_SECOND / 5000;

/// Counts the work of one thread's search, and ends it at a budget or a [`Limit`].
pub(crate) struct Meter {
    limit: Limit,
    spent: u64,
    budget: u64,
    next_poll: u64,
}

impl Meter {
    pub fn new(limit: &Limit) -> Self {
        Self { limit: limit.clone(), spent: 0, budget: u64::MAX, next_poll: 0 }
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        self.spent += work as u64;
        if self.spent < self.next_poll { Ok(()) } else { self.poll() }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Stopped> {
        if self.spent >= self.budget || self.limit.is_reached() {
            return Err(Stopped);
        }
        self.next_poll = (self.spent + WORK_BETWEEN_POLLS).min(self.budget);
        Ok(())
    }

    /// Runs `job` on a budget of its own. `Ok(None)` means that only that budget ran out.
    pub fn capped<T>(
        &mut self,
        work: u64,
        job: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        let outer = self.budget;
        self.budget = outer.min(self.spent.saturating_add(work));
        self.next_poll = self.next_poll.min(self.budget);
        let result = job(self);
        self.budget = outer;
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Stopped) => self.poll().map(|()| None),
        }
    }
}

/// The number of failures before the first restart.
const FIRST_RUN_FAILURES: u64 = 100;
/// Each run may have this many times the failures of all earlier runs together. A proof of a dead end throws the
/// earlier runs away, so they have to be short in comparison.
const RUN_GROWTH: u64 = 8;

/// Decides when a search drops its guesses, so that the lines that have proved hard move to the top of its tree. The
/// runs between restarts grow without bound, so one of them reaches the end of the tree.
#[derive(Default)]
pub(super) struct Restarts {
    pub failures: u64,
    failures_at_last_restart: u64,
}

impl Restarts {
    /// Whether to restart now. Returns `true` once for each run.
    pub fn is_due(&mut self) -> bool {
        let is_due = self.failures >= FIRST_RUN_FAILURES.max(self.failures_at_last_restart * (1 + RUN_GROWTH));
        if is_due {
            self.failures_at_last_restart = self.failures;
        }
        is_due
    }
}
