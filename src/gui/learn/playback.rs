//! Playing a run on a worker: its pace and speed, the look-ahead for the timeline, and the snapshots from which earlier
//! steps are replayed.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use nqueens::learn::Run;
use serde::{Deserialize, Serialize};

use crate::gui::task::Reporter;

/// The timeline marks at most this many solutions.
const MAX_MARKED_SOLUTIONS: usize = 1000;
const FRAME: Duration = Duration::from_millis(16);
/// Snapshots thin out with distance: at `d` steps from the current step, they are about `d / DENSITY` steps apart.
const DENSITY: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Steady(Speed),
    /// As fast as possible, until the goal is reached.
    To(StopAt),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopAt {
    Solution,
    /// A backtrack, or a failed attempt of a local search.
    Setback,
    Step(u64),
}

impl StopAt {
    fn is_reached_by(self, run: &Run) -> bool {
        match self {
            Self::Solution => run.event().is_solution(),
            Self::Setback => run.event().is_setback(),
            Self::Step(step) => run.steps() >= step,
        }
    }
}

/// Advances `run` until it reaches the goal, ends or is stopped, and sends a clone of it for each frame.
pub fn play(mut run: Run, pace: Pace, snapshots: &Snapshots, reporter: &Reporter<Run>) {
    if let Pace::To(StopAt::Step(step)) = pace {
        run = snapshots.nearest(step, run);
        if run.steps() == step {
            return reporter.send(run);
        }
    }
    // A local search's steps are slow, so the clock is read after fewer of them.
    let steps_per_clock_check = if run.cost().is_some() { 16 } else { 4096 };
    let mut last_frame = Instant::now();
    let mut steps_owed = 0.0;
    while !reporter.limit.is_reached() {
        let frame = Instant::now();
        // After a stall on a busy machine, playback does not rush to catch up.
        let seconds = (frame - last_frame).min(4 * FRAME).as_secs_f64();
        last_frame = frame;
        steps_owed = match pace {
            Pace::Steady(speed) => steps_owed % 1.0 + f64::from(speed.steps_per_second()) * seconds,
            Pace::To(_) => f64::MAX,
        };
        for step in 1..=steps_owed as u64 {
            let has_ended = !run.forward();
            snapshots.offer(&run);
            if has_ended || matches!(pace, Pace::To(goal) if goal.is_reached_by(&run)) {
                return reporter.send(run);
            }
            if step & (steps_per_clock_check - 1) == 0 && frame.elapsed() >= FRAME {
                break;
            }
        }
        if steps_owed >= 1.0 {
            reporter.offer(run.clone());
        }
        std::thread::sleep(FRAME.saturating_sub(frame.elapsed()));
    }
}

/// What a look-ahead from the start of a run has found, for the timeline.
#[derive(Clone, Debug, Default)]
pub struct Outlook {
    /// The last step that the look-ahead reached.
    pub steps: u64,
    /// Whether the look-ahead reached the end of the run.
    pub is_complete: bool,
    /// The steps at which the first solutions are found.
    pub solutions: Vec<u64>,
}

/// Runs ahead for a limited number of steps, to find the length of the timeline and the solutions on it.
pub fn look_ahead(mut run: Run, reporter: &Reporter<Outlook>) {
    let max_steps = if run.cost().is_some() { 20_000 } else { 1_000_000 };
    let mut solutions = Vec::new();
    while run.steps() < max_steps && run.forward() {
        if run.event().is_solution() && solutions.len() < MAX_MARKED_SOLUTIONS {
            solutions.push(run.steps());
        }
        if run.steps().is_multiple_of(256) && reporter.limit.is_reached() {
            return;
        }
    }
    reporter.send(Outlook { steps: run.steps(), is_complete: run.event().is_last(), solutions });
}

/// How fast Learn plays. The notches go 1, 2, 5, 10, 20 and so on, up to ten million steps per second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u64", into = "u64")]
pub struct Speed {
    notch: u32,
}

impl Speed {
    pub const MAX_NOTCH: u32 = 21;

    /// A notch above the maximum gives the fastest speed.
    pub fn from_notch(notch: u32) -> Self {
        Self { notch: notch.min(Self::MAX_NOTCH) }
    }

    /// The slowest speed that is at least `steps_per_second`, or else the fastest.
    pub fn at_least(steps_per_second: u64) -> Self {
        let is_enough = |&notch: &u32| u64::from(Self { notch }.steps_per_second()) >= steps_per_second;
        Self { notch: (0..Self::MAX_NOTCH).find(is_enough).unwrap_or(Self::MAX_NOTCH) }
    }

    pub fn notch(self) -> u32 {
        self.notch
    }

    pub fn steps_per_second(self) -> u32 {
        [1, 2, 5][self.notch as usize % 3] * 10_u32.pow(self.notch / 3)
    }

    pub fn faster(self) -> Self {
        Self::from_notch(self.notch + 1)
    }

    pub fn slower(self) -> Self {
        Self::from_notch(self.notch.saturating_sub(1))
    }
}

/// A speed is stored as its steps per second.
impl From<Speed> for u64 {
    fn from(speed: Speed) -> Self {
        speed.steps_per_second().into()
    }
}

impl From<u64> for Speed {
    fn from(steps_per_second: u64) -> Self {
        Self::at_least(steps_per_second)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::at_least(2)
    }
}

/// Clones of a run at some of its steps, shared by the window and its worker. A run is deterministic, so no snapshot is
/// ever out of date.
#[derive(Clone)]
pub struct Snapshots {
    by_step: Arc<Mutex<BTreeMap<u64, Run>>>,
    /// The fewest steps between two snapshots. Must be a power of two.
    spacing: u64,
}

impl Snapshots {
    pub fn new(start: &Run, spacing: u64) -> Self {
        Self { by_step: Arc::new(Mutex::new(BTreeMap::from([(0, start.clone())]))), spacing }
    }

    fn lock(&self) -> MutexGuard<'_, BTreeMap<u64, Run>> {
        self.by_step.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps a snapshot if `run` is at a multiple of the spacing, and then thins out the distant ones.
    #[inline]
    pub fn offer(&self, run: &Run) {
        let now = run.steps();
        if now & (self.spacing - 1) == 0 {
            let mut by_step = self.lock();
            by_step.insert(now, run.clone());
            by_step.retain(|&step, _| step == 0 || step.abs_diff(now) / DENSITY < 1 << step.trailing_zeros());
        }
    }

    /// The latest run that has not passed `step`: a snapshot, or `current`.
    pub fn nearest(&self, step: u64, current: Run) -> Run {
        match self.lock().range(..=step).next_back() {
            Some((&saved_step, snapshot)) if current.steps() > step || saved_step > current.steps() => snapshot.clone(),
            _ => current,
        }
    }

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.lock().len()
    }
}
