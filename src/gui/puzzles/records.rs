//! What is kept of the puzzles that were played: attempts, best times, streaks and each puzzle's Undo steps. The
//! records are outside Undo, so Undo cannot turn the clock back or hide a hint.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use nqueens::Size;
use nqueens::puzzle::{Level, Puzzle, PuzzleKind, PuzzleSpec};

use super::daily::Streaks;
use crate::gui::game::{EditTime, Game, History, Notes, Round};
use crate::picture::Color;

/// Above this number of puzzles, those that hold no unfinished work are dropped.
const MAX_PLAYED: usize = 500;
/// Above this total of Undo steps, the puzzles that were left longest ago lose theirs, except for the boards of other
/// windows. The records keep their boards.
const MAX_STEPS: usize = 500;
/// A puzzle that was left sooner than this, with an empty board and no help, does not count as begun.
const MIN_PLAY_TIME: Duration = Duration::from_secs(10);

/// The time and the help that one round of a puzzle has taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub time: Duration,
    pub hints: u32,
    /// Whether Check, Hint or another help has been used.
    pub is_aided: bool,
    /// Whether the solution has been shown.
    pub is_revealed: bool,
    /// A solved attempt never changes again.
    pub is_solved: bool,
}

impl Attempt {
    /// Combines one round from two windows. The better solve wins; until there is one, help in either window counts.
    fn merged_with(self, other: Self) -> Self {
        let solves = [self, other].into_iter().filter(|attempt| attempt.is_solved);
        solves.min_by_key(|solve| (solve.is_revealed, solve.is_aided, solve.time)).unwrap_or(Self {
            time: self.time.max(other.time),
            hints: self.hints.max(other.hints),
            is_aided: self.is_aided || other.is_aided,
            is_revealed: self.is_revealed || other.is_revealed,
            is_solved: false,
        })
    }
}

/// What the panel says of a solved puzzle, besides its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Praise {
    BestTime,
    Unaided,
    WithHints(u32),
    WithHelp,
    Again,
    Revealed,
}

/// The record of a puzzle that has been on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedPuzzle {
    pub code: Arc<str>,
    pub kind: PuzzleKind,
    pub size: Size,
    pub level: Option<Level>,
    /// The date, if this is a daily puzzle.
    pub day: Option<NaiveDate>,
    /// The day on which the puzzle was first uncovered, if that was recorded.
    pub begun_on: Option<NaiveDate>,
    /// The attempts by round number.
    pub attempts: BTreeMap<u32, Attempt>,
    /// The queens and marks that were on the board when the puzzle was left.
    pub notes: Notes,
    /// When `notes` last changed.
    pub edited: EditTime,
    pub bookmark: Option<Notes>,
    /// The region colors that the puzzle was imported with, if any.
    pub colors: Arc<[Color]>,
}

impl PlayedPuzzle {
    fn new(round: &Round) -> Self {
        Self {
            code: Arc::clone(&round.code),
            kind: round.puzzle.kind(),
            size: round.puzzle.clues().size(),
            level: round.puzzle.level(),
            day: None,
            begun_on: None,
            attempts: BTreeMap::new(),
            notes: Notes::default(),
            edited: EditTime::default(),
            bookmark: None,
            colors: Arc::clone(&round.colors),
        }
    }

    /// The round that counts. Later ones are replays.
    pub fn first_attempt(&self) -> Attempt {
        self.attempts.values().next().copied().unwrap_or_default()
    }

    /// Whether the last round is solved, so that opening the puzzle starts a new one.
    pub fn is_finished(&self) -> bool {
        self.attempts.values().next_back().is_some_and(|attempt| attempt.is_solved)
    }

    /// Whether a solve `today` counts for the streak. A daily puzzle must be begun by its day and finished by the next.
    pub fn would_count_for_streak(&self, today: NaiveDate) -> bool {
        self.day.is_some_and(|day| self.begun_on.is_none_or(|begun| begun <= day) && (today - day).num_days() <= 1)
    }

    /// A sort key for two windows' records of one puzzle: the rounds solved, and then the last edit. Releases up to 1.2
    /// store no time of edit, so their records go by the queens and marks on the board.
    fn recency(&self) -> (usize, EditTime, usize) {
        let solved = self.attempts.values().filter(|attempt| attempt.is_solved).count();
        (solved, self.edited, self.notes.queens.len() + self.notes.marks.len())
    }

    pub fn is_older_than(&self, other: &Self) -> bool {
        self.recency() < other.recency()
    }

    /// The board as it was left. Decoding the puzzle solves it, so this is not for the UI thread.
    pub fn game(&self) -> Option<Game> {
        let number = self.attempts.keys().next_back().copied().unwrap_or(0);
        let round = Round { number, colors: Arc::clone(&self.colors), ..Round::first(Puzzle::from_code(&self.code)?) };
        Game::from_round(round).with_notes(&self.notes)
    }

    /// Combines the records that two windows have of one puzzle.
    fn merged_with(&self, other: &Self) -> Self {
        let (ahead, behind) = if self.is_older_than(other) { (other, self) } else { (self, other) };
        let mut merged = ahead.clone();
        for (&round, &attempt) in &behind.attempts {
            merged.attempts.entry(round).and_modify(|own| *own = own.merged_with(attempt)).or_insert(attempt);
        }
        if !merged.is_finished() && merged.bookmark.is_none() {
            merged.bookmark.clone_from(&behind.bookmark);
        }
        if merged.colors.is_empty() {
            merged.colors = Arc::clone(&behind.colors);
        }
        merged.day = merged.day.or(behind.day);
        merged
    }

    pub fn was_begun(&self) -> bool {
        let attempt = self.first_attempt();
        attempt.is_solved || attempt.is_aided || attempt.time >= MIN_PLAY_TIME || self.notes != Notes::default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// The puzzles, with the most recently played last. The `Arc` makes a copy for saving cheap.
    pub played: Vec<Arc<PlayedPuzzle>>,
    pub best_times: BTreeMap<PuzzleSpec, Duration>,
    pub streaks: Streaks,
}

impl Records {
    pub fn get(&self, round: &Round) -> Option<&PlayedPuzzle> {
        self.get_by_code(&round.code)
    }

    pub fn get_by_code(&self, code: &str) -> Option<&PlayedPuzzle> {
        self.played.iter().rev().map(Arc::as_ref).find(|played| *played.code == *code)
    }

    /// Adds the records of another window.
    pub fn merge(&mut self, other: &Self) {
        for played in &other.played {
            match self.played.iter_mut().find(|own| own.code == played.code) {
                Some(own) => *own = Arc::new(own.merged_with(played)),
                None => self.played.insert(self.played.len().saturating_sub(1), Arc::clone(played)),
            }
        }
        for (&spec, &time) in &other.best_times {
            self.record_time(spec, time);
        }
        self.streaks.merge(&other.streaks);
    }

    fn record_time(&mut self, spec: PuzzleSpec, time: Duration) {
        let best = self.best_times.entry(spec).or_insert(time);
        *best = time.min(*best);
    }

    /// The puzzle of `day`. If two releases have generated different ones, this is the one with more progress.
    pub fn get_by_day(&self, day: NaiveDate) -> Option<&PlayedPuzzle> {
        self.played
            .iter()
            .map(Arc::as_ref)
            .filter(|played| played.day == Some(day))
            .max_by_key(|played| (played.first_attempt().is_solved, played.was_begun()))
    }

    pub fn attempt(&self, round: &Round) -> Attempt {
        self.get(round).and_then(|played| played.attempts.get(&round.number)).copied().unwrap_or_default()
    }

    pub fn best_time(&self, round: &Round) -> Option<Duration> {
        self.best_times.get(&round.puzzle.spec()?).copied()
    }

    pub fn praise(&self, round: &Round) -> Praise {
        match self.attempt(round) {
            Attempt { is_revealed: true, .. } => Praise::Revealed,
            _ if round.number > 0 => Praise::Again,
            Attempt { hints: hints @ 1.., .. } => Praise::WithHints(hints),
            Attempt { is_aided: true, .. } => Praise::WithHelp,
            Attempt { time, .. } if self.best_time(round) == Some(time) => Praise::BestTime,
            _ => Praise::Unaided,
        }
    }

    /// The same puzzle, in its first round that has not been solved.
    pub fn first_unsolved_round(&self, mut round: Round) -> Round {
        while self.attempt(&round).is_solved {
            round.number += 1;
        }
        round
    }

    /// Finds or creates the record of a puzzle, and makes it the most recent.
    pub fn entry(&mut self, round: &Round) -> &mut PlayedPuzzle {
        let index = self.played.iter().rposition(|played| played.code == round.code);
        let played = index.map_or_else(|| Arc::new(PlayedPuzzle::new(round)), |index| self.played.remove(index));
        if self.played.len() >= MAX_PLAYED {
            let oldest = |is_spare: fn(&PlayedPuzzle) -> bool| self.played.iter().position(|played| is_spare(played));
            let spare = oldest(|played| !played.was_begun())
                .or_else(|| oldest(PlayedPuzzle::is_finished))
                .or_else(|| oldest(|played| played.notes == Notes::default() && played.bookmark.is_none()));
            if let Some(index) = spare {
                self.played.remove(index);
            }
        }
        Arc::make_mut(self.played.push_mut(played))
    }

    /// Changes the attempt of `round`, unless that is solved.
    pub fn update(&mut self, round: &Round, change: impl FnOnce(&mut Attempt)) {
        let mut attempt = self.attempt(round);
        if !attempt.is_solved {
            change(&mut attempt);
            self.entry(round).attempts.insert(round.number, attempt);
        }
    }

    /// Records what is on the board. A solution stops the clock and may set a best time.
    pub fn record_game(&mut self, game: &Game, today: NaiveDate) {
        let Some(round) = game.round() else { return };
        let attempt = self.attempt(round);
        if attempt.is_solved {
            return;
        }
        self.update(round, |attempt| attempt.is_solved = game.is_solved());
        let played = self.entry(round);
        if played.notes != game.notes() {
            played.notes = game.notes();
            played.edited.touch();
        }
        if !game.is_solved() {
            return;
        }
        played.bookmark = None;
        // A replay sets no record, because the player knows the solution.
        if round.number > 0 {
            return;
        }
        if !attempt.is_aided
            && let Some(spec) = round.puzzle.spec()
        {
            self.record_time(spec, attempt.time);
        }
        self.count_for_streak(&round.code, today);
    }

    pub fn begin(&mut self, round: &Round, today: NaiveDate) {
        let played = self.entry(round);
        if !played.was_begun() {
            played.begun_on.get_or_insert(today);
        }
    }

    /// Records that a puzzle, which may be solved already, has turned out to be that of `day`.
    pub fn set_day(&mut self, code: &str, day: NaiveDate, today: NaiveDate) {
        if let Some(played) = self.played.iter_mut().find(|played| *played.code == *code) {
            Arc::make_mut(played).day = Some(day);
            self.count_for_streak(code, today);
        }
    }

    fn count_for_streak(&mut self, code: &str, today: NaiveDate) {
        if let Some(played) = self.get_by_code(code)
            && let Some(day) = played.day
            && let Attempt { is_solved: true, is_revealed: false, .. } = played.first_attempt()
            && played.would_count_for_streak(today)
        {
            self.streaks.add(day);
        }
    }
}

/// The Undo steps of the puzzles that are not on the board, with the most recently left puzzle last.
#[derive(Clone, Default)]
pub struct PuzzleHistories(Vec<History<Game>>);

impl PuzzleHistories {
    pub fn histories(&self) -> &[History<Game>] {
        &self.0
    }

    pub fn put(&mut self, history: &History<Game>) {
        if history.present().round().is_some() {
            self.0.push(history.shortened());
        }
        let mut step_count = 0;
        self.0.reverse();
        self.0.retain_mut(|history| {
            step_count += history.steps().count();
            if step_count > MAX_STEPS {
                *history = history.with_merged_steps_only();
            }
            step_count <= MAX_STEPS || history.can_undo()
        });
        self.0.reverse();
    }

    /// Removes and returns the history of the puzzle that has this code.
    pub fn take(&mut self, code: &str) -> Option<History<Game>> {
        let index = self.0.iter().position(|history| history.present().has_code(code))?;
        Some(self.0.remove(index))
    }

    /// Splits a history that runs through several puzzles. Returns the present puzzle's part, and stores the others.
    pub fn split_by_puzzle(&mut self, mixed: &History<Game>) -> History<Game> {
        let mut seen = vec![mixed.present()];
        for step in mixed.steps() {
            if !seen.iter().any(|other| other.is_same_puzzle(step)) {
                self.put(&mixed.filtered(|game| game.is_same_puzzle(step)));
                seen.push(step);
            }
        }
        mixed.filtered(|game| game.is_same_puzzle(mixed.present()))
    }
}
