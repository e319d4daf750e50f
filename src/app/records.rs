//! How puzzles have gone. Undo does not reach it, so it cannot turn the clock back or hide a hint.

use std::collections::BTreeMap;
use std::time::Duration;

use nqueens::puzzle::Level;
use nqueens::words::counted;

use super::Game;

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
    /// By [`key`].
    pub attempts: BTreeMap<String, Attempt>,
    /// By size and level.
    pub best: BTreeMap<(u32, Level), Duration>,
}

impl Records {
    /// The attempt that `game` belongs to, if it is a puzzle.
    pub fn attempt(&self, game: &Game) -> Option<Attempt> {
        // Someone who has solved a puzzle knows its solution.
        let fresh = Attempt { is_aided: game.round() > 0, ..Attempt::default() };
        Some(self.attempts.get(&key(game)?).copied().unwrap_or(fresh))
    }

    /// Changes the attempt that `game` belongs to, unless that is over.
    pub fn update(&mut self, game: &Game, change: impl FnOnce(&mut Attempt)) {
        if let (Some(key), Some(mut attempt)) = (key(game), self.attempt(game).filter(|attempt| !attempt.is_solved)) {
            change(&mut attempt);
            self.attempts.insert(key, attempt);
        }
    }

    /// `game`, or the same in a new round if it is back at the clues of a puzzle that has been solved.
    pub fn with_running_clock(&self, mut game: Game) -> Game {
        while game.is_clear() && self.attempt(&game).is_some_and(|attempt| attempt.is_solved) {
            let round = game.round() + 1;
            game = game.in_round(round);
        }
        game
    }

    pub fn finish(&mut self, game: &Game) {
        let unaided = self.attempt(game).filter(|attempt| !attempt.is_solved && !attempt.is_aided);
        self.update(game, |attempt| attempt.is_solved = true);
        if let (Some(attempt), Some(kind)) = (unaided, kind(game)) {
            let best = self.best.entry(kind).or_insert(attempt.time);
            *best = attempt.time.min(*best);
        }
    }

    pub fn best_for(&self, game: &Game) -> Option<Duration> {
        self.best.get(&kind(game)?).copied()
    }

    /// What to say once the puzzle in `game` is solved.
    pub fn praise(&self, game: &Game) -> Option<String> {
        let attempt = self.attempt(game)?;
        let time = clock(attempt.time);
        Some(match attempt {
            Attempt { hints: 1.., .. } => format!("Puzzle solved in {time}, with {}.", counted(attempt.hints, "hint")),
            _ if game.round() > 0 => format!("Puzzle solved again, in {time}."),
            Attempt { is_aided: true, .. } => format!("Puzzle solved in {time}, with help."),
            _ if self.best_for(game) == Some(attempt.time) => format!("Puzzle solved in {time}: your best time."),
            _ => format!("Puzzle solved in {time}."),
        })
    }
}

/// The puzzle's code and the round: `NQ1-1011CF8WF44G/0`.
pub(super) fn key(game: &Game) -> Option<String> {
    Some(format!("{}/{}", game.puzzle()?.code(), game.round()))
}

fn kind(game: &Game) -> Option<(u32, Level)> {
    Some((game.size().get(), game.puzzle()?.level()?))
}

/// `3:07`, or `1:03:07`.
pub fn clock(time: Duration) -> String {
    match (time.as_secs() / 3600, time.as_secs() / 60 % 60, time.as_secs() % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
