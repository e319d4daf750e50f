//! The two exercises for students: the "Your turn" quiz, in which they predict the next step of a systematic search,
//! and the check of a log that their own program printed.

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
    pub last: Option<QuizAnswer>,
}

/// A guess in the quiz, and how it turned out.
#[derive(Clone, Copy)]
pub struct QuizAnswer {
    /// The step to which the search advanced after the guess.
    pub step: u64,
    /// `None` if the student guessed that the search backtracks.
    pub guess: Option<Square>,
    pub outcome: GuessOutcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessOutcome {
    Right,
    /// The conflict's queen `a` attacks the square that was guessed.
    Attacked(Conflict),
    /// The square is free, but comes after the one that is taken.
    OutOfOrder,
    /// The square is not in the row or column of this queen, which the search has placed.
    OtherLevel(Square),
    /// Wrong for a reason that the description of the step gives.
    Wrong,
}

impl Quiz {
    /// Advances `run` to its next placement or backtrack, which is at most a row of squares away, and scores `guess`.
    /// Calls `on_step` after each step.
    pub fn answer(&mut self, guess: Option<Square>, run: &mut Run, axis: Axis, mut on_step: impl FnMut(&Run)) {
        let attack = guess.and_then(|square| run.attack_on(square));
        while run.forward() {
            on_step(run);
            if matches!(run.event(), Event::Place(_) | Event::Backtrack(_)) {
                break;
            }
        }
        let placed = if let Event::Place(square) = run.event() { Some(square) } else { None };
        let level = |square| axis.orient(square).row;
        let outcome = match (guess, placed) {
            _ if guess == placed => GuessOutcome::Right,
            (Some(square), Some(placed)) if level(square) != level(placed) => GuessOutcome::OtherLevel(placed),
            _ if let Some(conflict) = attack => GuessOutcome::Attacked(conflict),
            (Some(_), Some(_)) => GuessOutcome::OutOfOrder,
            _ => GuessOutcome::Wrong,
        };
        self.asked += 1;
        self.right += u32::from(outcome == GuessOutcome::Right);
        self.last = Some(QuizAnswer { step: run.steps(), guess, outcome });
    }
}

/// A pasted log, and the task that compares it with the search. The text is kept to check it again for a new setup.
pub struct PastedLog {
    pub text: Arc<Text<'static>>,
    pub check: Task<LogCheck>,
}

impl PastedLog {
    pub fn start(text: Arc<Text<'static>>, setup: &Setup, workers: &Workers) -> Self {
        let (worker_text, size, axis) = (Arc::clone(&text), setup.start.size(), setup.axis);
        let check = workers.start_task(move |reporter| {
            if let Ok(check) = LogCheck::from_log(&worker_text, size, axis, &reporter.limit) {
                reporter.send(check);
            }
        });
        Self { text, check }
    }

    /// Returns the step to show, once, when the check is done.
    pub fn poll(&mut self) -> Option<u64> {
        if self.check.poll() { self.check.value().map(|check| check.step) } else { None }
    }
}
