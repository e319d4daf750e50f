//! How puzzles have gone. Undo does not reach it, so it cannot turn the clock back or hide a hint.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use nqueens::Size;
use nqueens::puzzle::{Level, PuzzleKind, PuzzleSpec};

use super::daily::Streaks;
use crate::gui::game::{Game, History, Notes, Round};
use crate::picture::Color;

const MOST_PLAYED: usize = 500;
/// Beyond this many in all, the puzzles that were left longest ago lose their steps. Their boards stay in the records.
const MOST_STEPS: usize = 500;
/// A puzzle that was left sooner, with nothing on it, was only passed by.
const A_GLANCE: Duration = Duration::from_secs(10);

/// The play in one round of a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub time: Duration,
    pub hints: u32,
    /// Whether Check, Hint or another help has been used.
    pub is_aided: bool,
    /// Whether the solution has been shown.
    pub is_revealed: bool,
    /// Once it has been solved, its clock stands for good.
    pub is_solved: bool,
}

impl Attempt {
    /// The better solve stands. Until there is one, help in either window counts.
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

/// What there is to say of a solved puzzle, beside its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Praise {
    BestTime,
    Unaided,
    WithHints(u32),
    WithHelp,
    Again,
    Revealed,
}

/// A puzzle that has been on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub code: Arc<str>,
    pub kind: PuzzleKind,
    pub size: Size,
    pub level: Option<Level>,
    /// The day whose puzzle it is.
    pub day: Option<NaiveDate>,
    /// When it was first uncovered, unless that was not noted.
    pub begun_on: Option<NaiveDate>,
    /// By the round's number.
    pub attempts: BTreeMap<u32, Attempt>,
    /// As the board was left.
    pub notes: Notes,
    pub bookmark: Option<Notes>,
    /// Those that it has brought, if any.
    pub colors: Arc<[Color]>,
}

impl Played {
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
            bookmark: None,
            colors: Arc::clone(&round.colors),
        }
    }

    /// The round that counts. Later ones are replays.
    pub fn first_attempt(&self) -> Attempt {
        self.attempts.values().next().copied().unwrap_or_default()
    }

    /// Whether opening it starts a new round, rather than going on with one.
    pub fn is_finished(&self) -> bool {
        self.attempts.values().next_back().is_some_and(|attempt| attempt.is_solved)
    }

    /// Whether it is a day's puzzle that counts for the streak: begun by that day, and finished by the next.
    pub fn is_in_time(&self, today: NaiveDate) -> bool {
        self.day.is_some_and(|day| self.begun_on.is_none_or(|begun| begun <= day) && (today - day).num_days() <= 1)
    }

    /// How far it has come: the rounds that are solved, then what is on the board, and then the time spent.
    fn progress(&self) -> (usize, usize, Duration) {
        let solved = self.attempts.values().filter(|attempt| attempt.is_solved).count();
        let time = self.attempts.values().map(|attempt| attempt.time).sum();
        (solved, self.notes.queens.len() + self.notes.marks.len(), time)
    }

    /// Of one puzzle in two windows.
    fn merged_with(&self, other: &Self) -> Self {
        let (ahead, behind) = if self.progress() < other.progress() { (other, self) } else { (self, other) };
        let mut merged = ahead.clone();
        for (&round, &attempt) in &behind.attempts {
            merged.attempts.entry(round).and_modify(|own| *own = own.merged_with(attempt)).or_insert(attempt);
        }
        if !merged.is_finished() && merged.bookmark.is_none() {
            merged.bookmark.clone_from(&behind.bookmark);
        }
        merged
    }

    pub fn was_begun(&self) -> bool {
        let attempt = self.first_attempt();
        attempt.is_solved || attempt.is_aided || attempt.time >= A_GLANCE || self.notes != Notes::default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// The one that was on the board last comes last. They are shared, so that a copy for saving costs little.
    pub played: Vec<Arc<Played>>,
    pub best_times: BTreeMap<PuzzleSpec, Duration>,
    pub streaks: Streaks,
}

impl Records {
    pub fn of(&self, round: &Round) -> Option<&Played> {
        self.of_code(&round.code)
    }

    fn of_code(&self, code: &str) -> Option<&Played> {
        self.played.iter().rev().map(Arc::as_ref).find(|played| *played.code == *code)
    }

    /// Whether the puzzle with this code has come further in `other`.
    pub fn lags_behind(&self, other: &Self, code: &str) -> bool {
        self.of_code(code).map(Played::progress) < other.of_code(code).map(Played::progress)
    }

    /// Adds the records of another window.
    pub fn add_all(&mut self, other: Self) {
        for played in other.played {
            match self.played.iter_mut().find(|own| own.code == played.code) {
                Some(own) => *own = Arc::new(own.merged_with(&played)),
                None => self.played.insert(self.played.len().saturating_sub(1), played),
            }
        }
        for (recipe, time) in other.best_times {
            self.note_time(recipe, time);
        }
        self.streaks.add_all(&other.streaks);
    }

    fn note_time(&mut self, recipe: PuzzleSpec, time: Duration) {
        let best = self.best_times.entry(recipe).or_insert(time);
        *best = time.min(*best);
    }

    /// Two releases may have given a day two puzzles. It then has the one that has come further.
    pub fn of_day(&self, day: NaiveDate) -> Option<&Played> {
        self.played
            .iter()
            .map(Arc::as_ref)
            .filter(|played| played.day == Some(day))
            .max_by_key(|played| (played.first_attempt().is_solved, played.was_begun()))
    }

    pub fn attempt(&self, round: &Round) -> Attempt {
        self.of(round).and_then(|played| played.attempts.get(&round.number)).copied().unwrap_or_default()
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
    pub fn open_round(&self, mut round: Round) -> Round {
        while self.attempt(&round).is_solved {
            round.number += 1;
        }
        round
    }

    /// The record of a puzzle, which becomes the latest.
    pub fn entry(&mut self, round: &Round) -> &mut Played {
        let index = self.played.iter().rposition(|played| played.code == round.code);
        let played = index.map_or_else(|| Arc::new(Played::new(round)), |index| self.played.remove(index));
        if self.played.len() >= MOST_PLAYED {
            let passed_by = self.played.iter().position(|played| !played.was_begun());
            self.played.remove(passed_by.unwrap_or(0));
        }
        Arc::make_mut(self.played.push_mut(played))
    }

    /// Changes the attempt of `round`, unless that is over.
    pub fn update(&mut self, round: &Round, change: impl FnOnce(&mut Attempt)) {
        let mut attempt = self.attempt(round);
        if !attempt.is_solved {
            change(&mut attempt);
            self.entry(round).attempts.insert(round.number, attempt);
        }
    }

    /// Notes what is on the board. If that is a solution, it stops the clock and may set a record.
    pub fn follow(&mut self, game: &Game, today: NaiveDate) {
        let Some(round) = game.round() else { return };
        let attempt = self.attempt(round);
        if attempt.is_solved {
            return;
        }
        self.update(round, |attempt| attempt.is_solved = game.is_solved());
        let played = self.entry(round);
        played.notes = game.notes();
        if !game.is_solved() {
            return;
        }
        played.bookmark = None;
        // Someone who has solved a puzzle knows its solution.
        if let Some(recipe) = round.puzzle.spec().filter(|_| round.number == 0 && !attempt.is_aided) {
            self.note_time(recipe, attempt.time);
        }
        if round.number == 0 {
            self.count_for_streak(&round.code, today);
        }
    }

    pub fn begin(&mut self, round: &Round, today: NaiveDate) {
        let played = self.entry(round);
        if !played.was_begun() {
            played.begun_on.get_or_insert(today);
        }
    }

    /// Notes that a puzzle has turned out to be that of `day`. It may have been solved already.
    pub fn date(&mut self, code: &str, day: NaiveDate, today: NaiveDate) {
        if let Some(played) = self.played.iter_mut().find(|played| *played.code == *code) {
            Arc::make_mut(played).day = Some(day);
            self.count_for_streak(code, today);
        }
    }

    fn count_for_streak(&mut self, code: &str, today: NaiveDate) {
        if let Some(played) = self.of_code(code)
            && let Some(day) = played.day
            && let Attempt { is_solved: true, is_revealed: false, .. } = played.first_attempt()
            && played.is_in_time(today)
        {
            self.streaks.add(day);
        }
    }
}

/// A history for each puzzle, the one that was left last at the end.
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
        while self.0.iter().flat_map(History::steps).count() > MOST_STEPS {
            self.0.remove(0);
        }
    }

    /// The history of the puzzle that `game` is of.
    pub fn take(&mut self, game: &Game) -> Option<History<Game>> {
        let index = self.0.iter().position(|history| history.present().is_of_the_same_puzzle(game))?;
        Some(self.0.remove(index))
    }

    /// Of a history that runs through several puzzles, gives the part of the present one, and keeps the others.
    pub fn sort_out(&mut self, mixed: &History<Game>) -> History<Game> {
        let mut sorted = vec![mixed.present()];
        for step in mixed.steps() {
            if !sorted.iter().any(|other| other.is_of_the_same_puzzle(step)) {
                self.put(&mixed.only(|game| game.is_of_the_same_puzzle(step)));
                sorted.push(step);
            }
        }
        mixed.only(|game| game.is_of_the_same_puzzle(mixed.present()))
    }
}
