//! The worker that plays a run.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use nqueens::learn::Run;
use serde::{Deserialize, Serialize};

use crate::gui::task::Reporter;

const FRAME: Duration = Duration::from_millis(16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Steady(Speed),
    /// As fast as it can.
    To(Goal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Solution,
    /// A backtrack, or the end of a run that has failed.
    Setback,
    Step(u64),
}

impl Goal {
    fn is_reached_by(self, run: &Run) -> bool {
        match self {
            Self::Solution => run.event().is_solution(),
            Self::Setback => run.event().is_setback(),
            Self::Step(step) => run.steps() >= step,
        }
    }
}

/// Steps on until the goal, the end or a stop, and sends a copy of the run for each frame.
pub fn play(mut run: Run, pace: Pace, copies: &Copies, reporter: &Reporter<Run>) {
    if let Pace::To(Goal::Step(step)) = pace {
        run = copies.nearest(step, run);
        if run.steps() == step {
            return reporter.send(run);
        }
    }
    // A local search's steps are slow enough to look at the clock more often.
    let steps_a_look = if run.cost().is_some() { 16 } else { 4096 };
    let mut last_frame = Instant::now();
    let mut steps_owed = 0.0;
    while !reporter.limit.is_reached() {
        let frame = Instant::now();
        // Time that a busy machine has taken away is not made up for.
        let seconds = (frame - last_frame).min(4 * FRAME).as_secs_f64();
        last_frame = frame;
        steps_owed = match pace {
            Pace::Steady(speed) => steps_owed % 1.0 + f64::from(speed.steps_a_second()) * seconds,
            Pace::To(_) => f64::MAX,
        };
        for step in 1..=steps_owed as u64 {
            let has_ended = !run.forward();
            copies.offer(&run);
            if has_ended || matches!(pace, Pace::To(goal) if goal.is_reached_by(&run)) {
                return reporter.send(run);
            }
            if step & (steps_a_look - 1) == 0 && frame.elapsed() >= FRAME {
                break;
            }
        }
        if steps_owed >= 1.0 {
            reporter.offer(run.clone());
        }
        std::thread::sleep(FRAME.saturating_sub(frame.elapsed()));
    }
}

/// What a run from its start is known to hold, for the timeline.
#[derive(Clone, Debug, Default)]
pub struct Outlook {
    /// The last step, or how far it was followed.
    pub steps: u64,
    pub is_whole: bool,
    /// The steps of its first solutions.
    pub solutions: Vec<u64>,
}

/// Follows a run for a moment's work.
pub fn look_ahead(mut run: Run, reporter: &Reporter<Outlook>) {
    const MOST_SOLUTIONS: usize = 1000;
    let most_steps = if run.cost().is_some() { 20_000 } else { 1_000_000 };
    let mut solutions = Vec::new();
    while run.steps() < most_steps && run.forward() {
        if run.event().is_solution() && solutions.len() < MOST_SOLUTIONS {
            solutions.push(run.steps());
        }
        if run.steps().is_multiple_of(256) && reporter.limit.is_reached() {
            return;
        }
    }
    reporter.send(Outlook { steps: run.steps(), is_whole: run.event().is_last(), solutions });
}

/// How fast Learn plays. The notches go 1, 2, 5, 10, 20 and so on, up to ten million steps a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u64", into = "u64")]
pub struct Speed {
    notch: u32,
}

impl Speed {
    pub const TOP_NOTCH: u32 = 21;

    /// The nearest that there is.
    pub fn at_notch(notch: u32) -> Self {
        Self { notch: notch.min(Self::TOP_NOTCH) }
    }

    /// The slowest that takes at least so many steps a second, or else the fastest.
    pub fn at_least(steps_a_second: u64) -> Self {
        let is_enough = |&notch: &u32| u64::from(Self { notch }.steps_a_second()) >= steps_a_second;
        Self::at_notch((0..Self::TOP_NOTCH).find(is_enough).unwrap_or(Self::TOP_NOTCH))
    }

    pub fn notch(self) -> u32 {
        self.notch
    }

    pub fn steps_a_second(self) -> u32 {
        [1, 2, 5][self.notch as usize % 3] * 10_u32.pow(self.notch / 3)
    }

    pub fn faster(self) -> Self {
        Self::at_notch(self.notch + 1)
    }

    pub fn slower(self) -> Self {
        Self::at_notch(self.notch.saturating_sub(1))
    }
}

/// A speed is stored as its steps a second.
impl From<Speed> for u64 {
    fn from(speed: Speed) -> Self {
        speed.steps_a_second().into()
    }
}

impl From<u64> for Speed {
    fn from(steps_a_second: u64) -> Self {
        Self::at_least(steps_a_second)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::at_least(2)
    }
}

/// At a distance from the present step, copies are this many times closer together than that.
const DENSITY: u64 = 8;

/// The window and its worker share them. A run is deterministic, so no copy is ever out of date.
#[derive(Clone)]
pub struct Copies {
    by_step: Arc<Mutex<BTreeMap<u64, Run>>>,
    /// The steps between the closest two. It is a power of two.
    spacing: u64,
}

impl Copies {
    pub fn new(start: &Run, spacing: u64) -> Self {
        Self { by_step: Arc::new(Mutex::new(BTreeMap::from([(0, start.clone())]))), spacing }
    }

    fn all(&self) -> MutexGuard<'_, BTreeMap<u64, Run>> {
        self.by_step.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps a copy, if this is a step for one.
    #[inline]
    pub fn offer(&self, run: &Run) {
        let now = run.steps();
        if now & (self.spacing - 1) == 0 {
            let mut all = self.all();
            all.insert(now, run.clone());
            all.retain(|&step, _| step == 0 || step.abs_diff(now) / DENSITY < 1 << step.trailing_zeros());
        }
    }

    /// The latest run that has not passed `step`: a copy, or `present`.
    pub fn nearest(&self, step: u64, present: Run) -> Run {
        match self.all().range(..=step).next_back() {
            Some((&copied, copy)) if present.steps() > step || copied > present.steps() => copy.clone(),
            _ => present,
        }
    }

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.all().len()
    }
}
