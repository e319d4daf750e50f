//! The daily puzzle and its streaks, and the jobs that bring a puzzle to the board.

use std::collections::BTreeMap;
use std::sync::Arc;

use chrono::{Datelike, NaiveDate};
use nqueens::puzzle::{Level, Puzzle, PuzzleKind, PuzzleSpec};
use nqueens::{Limit, Size};

use crate::gui::game::Round;
use crate::gui::task::{Job, Workers};

/// The level and size of the daily puzzle, from Monday to Sunday.
const WEEK: [(Level, u32); 7] = [
    (Level::Easy, 7),
    (Level::Easy, 8),
    (Level::Medium, 8),
    (Level::Medium, 9),
    (Level::Hard, 9),
    (Level::Hard, 10),
    (Level::Hard, 11),
];

pub fn daily_spec(day: NaiveDate) -> PuzzleSpec {
    let (level, side) = WEEK[day.weekday().num_days_from_monday() as usize];
    PuzzleSpec::nearest(PuzzleKind::Regions, Size::clamped(side), level)
}

/// The days whose puzzles were solved in time. All runs are kept, because days need not come in order: a code may be
/// played early, and a clock may be wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    /// The length of each run of consecutive days, by the run's last day.
    pub runs: BTreeMap<NaiveDate, u32>,
}

impl Streaks {
    /// How many days in a row end with `day`.
    fn length_up_to(&self, day: NaiveDate) -> u32 {
        let Some((&last, &days)) = self.runs.range(day..).next() else { return 0 };
        days.saturating_sub((last - day).num_days() as u32)
    }

    /// Whether the puzzle of `day` was solved in time.
    pub fn contains(&self, day: NaiveDate) -> bool {
        self.length_up_to(day) > 0
    }

    /// The length of the current streak, which lasts until a whole day has been missed.
    pub fn current_length(&self, today: NaiveDate) -> u32 {
        self.length_up_to(today).max(today.pred_opt().map_or(0, |yesterday| self.length_up_to(yesterday)))
    }

    pub fn merge(&mut self, other: &Self) {
        for (&last, &days) in &other.runs {
            for day in std::iter::successors(Some(last), NaiveDate::pred_opt).take(days as usize) {
                self.add(day);
            }
        }
    }

    pub fn add(&mut self, day: NaiveDate) {
        if self.contains(day) {
            return;
        }
        let before = day.pred_opt().and_then(|yesterday| self.runs.remove(&yesterday)).unwrap_or(0);
        let is_joined = day.succ_opt().is_some_and(|tomorrow| self.contains(tomorrow));
        let last = match self.runs.range(day..).next() {
            Some((&last, _)) if is_joined => last,
            _ => day,
        };
        let days = self.runs.entry(last).or_default();
        *days = days.saturating_add(before).saturating_add(1);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    /// A new puzzle, from this seed.
    New(PuzzleSpec, u64),
    Day(NaiveDate),
    Code(Arc<str>),
}

/// A puzzle that a worker is generating or decoding.
pub struct PuzzleRequest {
    pub source: PuzzleSource,
    /// Whether the puzzle stays covered when it arrives, because the player has not asked for it.
    pub is_covered: bool,
    pub job: Job<Round>,
}

impl PuzzleRequest {
    pub fn start(source: PuzzleSource, is_covered: bool, workers: &Workers) -> Self {
        let wanted = source.clone();
        let job = workers.spawn(move |reporter| {
            if let Some(puzzle) = make_puzzle(&wanted, &reporter.limit) {
                reporter.send(Round::first(puzzle));
            }
        });
        Self { source, is_covered, job }
    }
}

/// Returns `None` if the job is stopped or the code is not valid.
fn make_puzzle(source: &PuzzleSource, limit: &Limit) -> Option<Puzzle> {
    match source {
        PuzzleSource::New(spec, seed) => Puzzle::generate(*spec, *seed, limit).ok(),
        PuzzleSource::Day(day) => {
            // The seed is the date's digits, such as 20261225, so that `nqueens puzzle --seed` gives the same puzzle.
            let seed = u64::from(day.year().unsigned_abs()) * 10_000 + u64::from(day.month() * 100 + day.day());
            Puzzle::generate(daily_spec(*day), seed, limit).ok()
        }
        PuzzleSource::Code(code) => Puzzle::from_code(code),
    }
}

/// Finds out whether an imported puzzle is a daily one, in the week that starts yesterday, which still counts.
pub fn find_day(round: &Round, today: NaiveDate, workers: &Workers) -> Job<(Arc<str>, NaiveDate)> {
    let mut week = today.pred_opt().into_iter().flat_map(|yesterday| yesterday.iter_days().take(WEEK.len()));
    let Some(day) = week.find(|&day| round.puzzle.spec() == Some(daily_spec(day))) else { return Job::default() };
    let round = round.clone();
    workers.spawn(move |reporter| {
        let is_the_same = |daily: Puzzle| daily.clues().lettered_in_order() == round.puzzle.clues().lettered_in_order();
        if make_puzzle(&PuzzleSource::Day(day), &reporter.limit).is_some_and(is_the_same) {
            reporter.send((round.code, day));
        }
    })
}
