//! The puzzle of a day, and the run of days on which it was solved.

use chrono::{Datelike, NaiveDate};
use nqueens::Size;
use nqueens::puzzle::{Kind, Level, Recipe};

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

pub fn daily_recipe(day: NaiveDate) -> Recipe {
    let (level, side) = WEEK[day.weekday().num_days_from_monday() as usize];
    Recipe::nearest(Kind::Regions, Size::clamped(side), level)
}

/// The date as its digits, such as 20261225, so that `nqueens puzzle --seed` can give the same puzzle.
pub fn daily_seed(day: NaiveDate) -> u64 {
    u64::from(day.year().unsigned_abs()) * 10_000 + u64::from(day.month() * 100 + day.day())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    pub last_day: NaiveDate,
    pub days: u32,
}

impl Streak {
    /// It lasts until a whole day has been missed.
    pub fn days_on(self, today: NaiveDate) -> u32 {
        if (today - self.last_day).num_days() <= 1 { self.days } else { 0 }
    }

    /// The streak once the puzzle of `day` is solved.
    pub fn extended(streak: Option<Self>, day: NaiveDate) -> Self {
        match streak {
            Some(streak) if day <= streak.last_day => streak,
            _ => Self { last_day: day, days: streak.map_or(0, |streak| streak.days_on(day)).saturating_add(1) },
        }
    }
}
