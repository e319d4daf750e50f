//! "Your turn": the student says what a systematic search does next, and it then does it.

use std::sync::Arc;

use nqueens::learn::{Event, LogCheck, Run, Setup};
use nqueens::notation::Text;
use nqueens::solver::Axis;
use nqueens::{Conflict, Square};

use crate::gui::task::{Task, Workers};

#[derive(Clone, Copy, Default)]
pub struct Quiz {
    pub right: u32,
    pub asked: u32,
    pub last: Option<Answered>,
}

#[derive(Clone, Copy)]
pub struct Answered {
    /// The step that the search has taken since.
    pub step: u64,
    /// `None` for "It backtracks".
    pub guess: Option<Square>,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// Queen `a` attacks the square that was guessed.
    Attacked(Conflict),
    /// The square is free, but comes after the one that is taken.
    OutOfOrder,
    /// The step's own sentence says why.
    Wrong,
}

impl Quiz {
    /// Takes the run to its next placement or backtrack. That is at most a row of squares away.
    pub fn answer(&mut self, guess: Option<Square>, run: &mut Run, by: Axis, mut note: impl FnMut(&Run)) {
        let attack = guess.and_then(|square| run.attack_on(square));
        while run.forward() {
            note(run);
            if matches!(run.event(), Event::Place(_) | Event::Backtrack(_)) {
                break;
            }
        }
        let placed = if let Event::Place(square) = run.event() { Some(square) } else { None };
        let level = |square| by.orient(square).row;
        let verdict = match (guess, placed) {
            _ if guess == placed => Verdict::Right,
            _ if let Some(conflict) = attack => Verdict::Attacked(conflict),
            (Some(square), Some(placed)) if level(square) == level(placed) => Verdict::OutOfOrder,
            _ => Verdict::Wrong,
        };
        self.asked += 1;
        self.right += u32::from(verdict == Verdict::Right);
        self.last = Some(Answered { step: run.steps(), guess, verdict });
    }
}

pub struct Log {
    pub text: Arc<Text<'static>>,
    pub check: Task<LogCheck>,
}

impl Log {
    pub fn start(text: Arc<Text<'static>>, setup: &Setup, workers: &Workers) -> Self {
        let (own, size, by) = (Arc::clone(&text), setup.start.size(), setup.by);
        let check = workers.start_task(move |reporter| {
            if let Ok(check) = LogCheck::from_log(&own, size, by, &reporter.limit) {
                reporter.send(check);
            }
        });
        Self { text, check }
    }

    /// Gives the step to show, once, when the check is done.
    pub fn poll(&mut self) -> Option<u64> {
        if self.check.poll() { self.check.value().map(|check| check.step) } else { None }
    }
}
