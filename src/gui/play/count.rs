//! The count that goes on while solutions are browsed.

use std::sync::Arc;
use std::time::{Duration, Instant};

use nqueens::Position;
use nqueens::solver::{self, CountProgress, Counter, Plan, Shard, WORK_PER_SECOND};

use crate::gui::task::{Job, Progress, Reporter, Workers};

/// A count that would take longer than this waits until the user asks for it.
const MAX_AUTOMATIC_SECONDS: f64 = 10.0;
/// A count that would take longer than a day is not offered, because the window keeps no checkpoint.
const MAX_OFFERED_SECONDS: f64 = 86_400.0;
/// A count is timed for a while to tell how long it would take, and for longer if that finishes too few units.
const TRIAL_TIME: Duration = Duration::from_millis(400);
const LONG_TRIAL_TIME: Duration = Duration::from_millis(1500);
const MIN_TIMED_UNITS: u64 = 12;

/// The state of a count. Only `Complete` has a total, so a partial count cannot be mistaken for one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum CountState {
    #[default]
    NotStarted,
    /// The count is being timed, to learn how long it would take.
    OnTrial,
    /// The count would take long, and waits to be asked for.
    Offered {
        seconds: f64,
    },
    Running(PartialCount, Progress),
    Stopped(PartialCount),
    /// The count would take days or more, so the total is left out.
    OutOfReach,
    Complete {
        solutions: u128,
        /// The number without rotations and reflections, which only the empty board has.
        distinct: Option<u128>,
        time: Duration,
    },
}

/// What has been counted so far, and how long that took.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PartialCount {
    pub counted: CountProgress,
    pub time: Duration,
}

pub struct Count {
    position: Arc<Position>,
    state: CountState,
    job: Job<CountState>,
    was_requested: bool,
}

impl Count {
    pub fn new(position: Arc<Position>) -> Self {
        Self { position, state: CountState::NotStarted, job: Job::default(), was_requested: false }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn state(&self) -> CountState {
        self.state
    }

    /// Whether the user has pressed the button for this count, and so would mind losing it.
    pub fn was_requested(&self) -> bool {
        self.was_requested
    }

    pub fn can_be_requested(&self) -> bool {
        matches!(self.state, CountState::Offered { .. } | CountState::Stopped(_))
    }

    /// Starts counting, and gives up after a trial if the rest would take longer than `MAX_AUTOMATIC_SECONDS`.
    pub fn start(&mut self, workers: &Workers) {
        self.state = CountState::OnTrial;
        let position = Arc::clone(&self.position);
        self.job = workers.spawn(move |reporter| count(&position, PartialCount::default(), true, reporter));
    }

    /// Counts to the end, from where the count was stopped.
    pub fn request(&mut self, workers: &Workers) {
        let from = if let CountState::Stopped(part) = self.state { part } else { PartialCount::default() };
        self.state = CountState::Running(from, Progress::default());
        self.was_requested = true;
        let position = Arc::clone(&self.position);
        self.job = workers.spawn(move |reporter| count(&position, from, false, reporter));
    }

    pub fn poll(&mut self) {
        if let Some(state) = self.job.take_messages().pop() {
            self.state = state;
        }
        if !self.job.is_running() {
            self.stop();
        }
    }

    pub fn stop(&mut self) {
        self.job.stop();
        match self.state {
            CountState::OnTrial => self.state = CountState::Stopped(PartialCount::default()),
            CountState::Running(part, _) => self.state = CountState::Stopped(part),
            _ => {}
        }
    }
}

fn count(position: &Position, from: PartialCount, mut is_on_trial: bool, reporter: &Reporter<CountState>) {
    let limit = &reporter.limit;
    let began = Instant::now();
    let time = || from.time + began.elapsed();
    let Ok(plan) = Plan::new(position, Shard::WHOLE) else {
        return reporter.send(match solver::count_within(position, 3 * WORK_PER_SECOND, limit) {
            Some(solutions) => CountState::Complete { solutions, distinct: None, time: time() },
            None => CountState::OutOfReach,
        });
    };

    let counter = Counter::default();
    let modeled = plan.work() / WORK_PER_SECOND as f64 / counter.threads.get() as f64;
    // The model is rough, but a count that it puts this far out needs no trial.
    if modeled > 10.0 * MAX_OFFERED_SECONDS {
        return reporter.send(CountState::OutOfReach);
    }
    let started = Instant::now();
    let total = counter.run(&plan, from.counted, limit, |counted| {
        let done = plan.share_done(counted);
        let seconds_left = solver::seconds_left(started.elapsed(), done - plan.share_done(from.counted), 1.0 - done);
        let trial = if counted.units < MIN_TIMED_UNITS { LONG_TRIAL_TIME } else { TRIAL_TIME };
        if is_on_trial && started.elapsed() >= trial {
            is_on_trial = false;
            let seconds = seconds_left.unwrap_or(modeled);
            if seconds > MAX_AUTOMATIC_SECONDS {
                let is_offered = seconds <= MAX_OFFERED_SECONDS;
                reporter.send(if is_offered { CountState::Offered { seconds } } else { CountState::OutOfReach });
                limit.cancel();
            }
        }
        let will_go_on = !is_on_trial || seconds_left.is_some_and(|seconds| seconds < MAX_AUTOMATIC_SECONDS);
        if will_go_on && !limit.is_reached() {
            let progress = Progress { done: Some(done), seconds_left };
            reporter.offer(CountState::Running(PartialCount { counted, time: time() }, progress));
        }
    });
    if let Ok(solutions) = total {
        let distinct =
            if position.is_empty() { solver::families(position.size(), solutions, limit).ok() } else { None };
        reporter.send(CountState::Complete { solutions, distinct, time: time() });
    }
}
