//! Makes or decodes the next puzzle, off the UI thread.

use std::sync::Arc;

use chrono::NaiveDate;
use nqueens::Limit;
use nqueens::puzzle::{Puzzle, Recipe};
use nqueens::solver::fresh_seed;

use super::daily::{daily_recipe, daily_seed, day_with_recipe};
use crate::app::job::{Job, Workers};
use crate::app::round::Round;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    New(Recipe),
    Day(NaiveDate),
    Code(Arc<str>),
}

/// A puzzle that is on its way to the board.
pub struct Request {
    pub source: Source,
    /// Whether it waits under its cover, because the player has not asked for it.
    pub is_covered: bool,
    pub job: Job<Round>,
}

impl Request {
    pub fn start(source: Source, is_covered: bool, workers: &Workers) -> Self {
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
fn puzzle(source: &Source, limit: &Limit) -> Option<Puzzle> {
    match source {
        Source::New(recipe) => Puzzle::generate(*recipe, fresh_seed(), limit).ok(),
        Source::Day(day) => Puzzle::generate(daily_recipe(*day), daily_seed(*day), limit).ok(),
        Source::Code(code) => Puzzle::of_code(code),
    }
}

/// Finds out whether a puzzle that has come in some other way is that of a day around `today`.
pub fn find_day(round: &Round, today: NaiveDate, workers: &Workers) -> Job<(Arc<str>, NaiveDate)> {
    let Some(day) = round.puzzle.recipe().and_then(|recipe| day_with_recipe(recipe, today)) else {
        return Job::default();
    };
    let round = round.clone();
    workers.spawn(move |reporter| {
        let is_the_same = |daily: Puzzle| daily.clues().lettered_in_order() == round.puzzle.clues().lettered_in_order();
        if puzzle(&Source::Day(day), &reporter.limit).is_some_and(is_the_same) {
            reporter.send((round.code, day));
        }
    })
}
