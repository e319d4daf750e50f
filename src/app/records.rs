//! How puzzles have gone. Undo does not reach it, so it cannot turn the clock back or hide a hint.

use std::collections::BTreeMap;
use std::time::Duration;

use nqueens::puzzle::{Level, Puzzle};
use nqueens::words::counted;

/// The play on one puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub time: Duration,
    pub hints: u32,
    /// Whether Solve, Check, Hint or another aid has been used.
    pub is_aided: bool,
    /// Once it has been solved, its clock stands for good.
    pub is_solved: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// By the puzzle's code.
    pub attempts: BTreeMap<String, Attempt>,
    /// By size and level.
    pub best: BTreeMap<(u32, Level), Duration>,
}

impl Records {
    pub fn attempt(&self, puzzle: &Puzzle) -> Attempt {
        self.attempts.get(&puzzle.code()).copied().unwrap_or_default()
    }

    /// Changes the attempt at `puzzle`, unless that is over.
    pub fn update(&mut self, puzzle: &Puzzle, change: impl FnOnce(&mut Attempt)) {
        let attempt = self.attempts.entry(puzzle.code()).or_default();
        if !attempt.is_solved {
            change(attempt);
        }
    }

    pub fn finish(&mut self, puzzle: &Puzzle) {
        let attempt = self.attempt(puzzle);
        self.update(puzzle, |attempt| attempt.is_solved = true);
        if let Some(level) = puzzle.level().filter(|_| !attempt.is_solved && !attempt.is_aided) {
            let best = self.best.entry((puzzle.clues().size().get(), level)).or_insert(attempt.time);
            *best = attempt.time.min(*best);
        }
    }

    pub fn best_for(&self, puzzle: &Puzzle) -> Option<Duration> {
        self.best.get(&(puzzle.clues().size().get(), puzzle.level()?)).copied()
    }

    /// What to say once `puzzle` is solved.
    pub fn praise(&self, puzzle: &Puzzle) -> String {
        let attempt = self.attempt(puzzle);
        let time = clock(attempt.time);
        match attempt {
            Attempt { hints: 1.., .. } => format!("Puzzle solved in {time}, with {}.", counted(attempt.hints, "hint")),
            Attempt { is_aided: true, .. } => format!("Puzzle solved in {time}, with help."),
            _ if self.best_for(puzzle) == Some(attempt.time) => format!("Puzzle solved in {time}: your best time."),
            _ => format!("Puzzle solved in {time}."),
        }
    }
}

/// `3:07`, or `1:03:07`.
pub fn clock(time: Duration) -> String {
    match (time.as_secs() / 3600, time.as_secs() / 60 % 60, time.as_secs() % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
