//! The puzzle of a day, and the runs of days on which it was solved.

use std::collections::BTreeMap;
use std::sync::Arc;

use chrono::{Datelike, NaiveDate};
use nqueens::puzzle::{Level, Puzzle, PuzzleKind, PuzzleSpec};
use nqueens::solver::fresh_seed;
use nqueens::{Limit, Size};

use crate::gui::game::Round;
use crate::gui::task::{Job, Workers};

/// From Monday to Sunday.
const WEEK: [(Level, u32); 7] = [
    (Level::Easy, 7),
    (Level::Easy, 8),
    (Level::Medium, 8),
    (Level::Medium, 9),
    (Level::Hard, 9),
    (Level::Hard, 10),
    (Level::Hard, 11),
];

pub fn daily_recipe(day: NaiveDate) -> PuzzleSpec {
    let (level, side) = WEEK[day.weekday().num_days_from_monday() as usize];
    PuzzleSpec::nearest(PuzzleKind::Regions, Size::clamped(side), level)
}

/// The date as its digits, such as 20261225, so that `nqueens puzzle --seed` can give the same puzzle.
pub fn daily_seed(day: NaiveDate) -> u64 {
    u64::from(day.year().unsigned_abs()) * 10_000 + u64::from(day.month() * 100 + day.day())
}

/// The day around `today` whose puzzle could have this recipe: from yesterday, which still counts, for a week.
pub fn day_with_recipe(recipe: PuzzleSpec, today: NaiveDate) -> Option<NaiveDate> {
    today.pred_opt()?.iter_days().take(WEEK.len()).find(|&day| daily_recipe(day) == recipe)
}

/// The days whose puzzles were solved in time. All are kept, as they need not come in order: a code may be played
/// early, and a clock may be wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    /// The number of days in each run, by its last.
    pub runs: BTreeMap<NaiveDate, u32>,
}

impl Streaks {
    /// How many days in a row end with `day`.
    fn up_to(&self, day: NaiveDate) -> u32 {
        let Some((&last, &days)) = self.runs.range(day..).next() else { return 0 };
        days.saturating_sub((last - day).num_days() as u32)
    }

    pub fn has(&self, day: NaiveDate) -> bool {
        self.up_to(day) > 0
    }

    /// A streak lasts until a whole day has been missed.
    pub fn days_on(&self, today: NaiveDate) -> u32 {
        self.up_to(today).max(today.pred_opt().map_or(0, |yesterday| self.up_to(yesterday)))
    }

    pub fn add_all(&mut self, other: &Self) {
        for (&last, &days) in &other.runs {
            for day in std::iter::successors(Some(last), NaiveDate::pred_opt).take(days as usize) {
                self.add(day);
            }
        }
    }

    pub fn add(&mut self, day: NaiveDate) {
        if self.has(day) {
            return;
        }
        let before = day.pred_opt().and_then(|yesterday| self.runs.remove(&yesterday)).unwrap_or(0);
        let is_joined = day.succ_opt().is_some_and(|tomorrow| self.has(tomorrow));
        let last = self.runs.range(day..).next().filter(|_| is_joined).map_or(day, |(&last, _)| last);
        let days = self.runs.entry(last).or_default();
        *days = days.saturating_add(before).saturating_add(1);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    New(PuzzleSpec),
    Day(NaiveDate),
    Code(Arc<str>),
}

/// A puzzle that is on its way to the board.
pub struct Request {
    pub source: PuzzleSource,
    /// Whether it waits under its cover, because the player has not asked for it.
    pub is_covered: bool,
    pub job: Job<Round>,
}

impl Request {
    pub fn start(source: PuzzleSource, is_covered: bool, workers: &Workers) -> Self {
        let wanted = source.clone();
        let job = workers.spawn(move |reporter| {
            if let Some(puzzle) = puzzle(&wanted, &reporter.limit) {
                reporter.send(Round::first(puzzle));
            }
        });
        Self { source, is_covered, job }
    }
}

/// `None` if it is stopped.
fn puzzle(source: &PuzzleSource, limit: &Limit) -> Option<Puzzle> {
    match source {
        PuzzleSource::New(recipe) => Puzzle::generate(*recipe, fresh_seed(), limit).ok(),
        PuzzleSource::Day(day) => Puzzle::generate(daily_recipe(*day), daily_seed(*day), limit).ok(),
        PuzzleSource::Code(code) => Puzzle::from_code(code),
    }
}

/// Finds out whether a puzzle that has come in some other way is that of a day around `today`.
pub fn find_day(round: &Round, today: NaiveDate, workers: &Workers) -> Job<(Arc<str>, NaiveDate)> {
    let Some(day) = round.puzzle.spec().and_then(|recipe| day_with_recipe(recipe, today)) else {
        return Job::default();
    };
    let round = round.clone();
    workers.spawn(move |reporter| {
        let is_the_same = |daily: Puzzle| daily.clues().lettered_in_order() == round.puzzle.clues().lettered_in_order();
        if puzzle(&PuzzleSource::Day(day), &reporter.limit).is_some_and(is_the_same) {
            reporter.send((round.code, day));
        }
    })
}
