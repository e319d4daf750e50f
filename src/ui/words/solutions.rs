//! The list of solutions, and its count.

use nqueens::numerals::grouped;

use crate::app::{BadNumber, CountState, Listed, Place, SolutionsTab};
use crate::words::Words;

/// The catalogue's name for what is listed.
fn selector(listed: Listed) -> &'static str {
    match listed {
        Listed::Solutions => "solutions",
        Listed::Completions => "completions",
        Listed::Families => "families",
    }
}

impl Words {
    /// `Solution 37 of 92`.
    pub fn solutions_heading(&self, solutions: &SolutionsTab) -> String {
        let listed = solutions.listed();
        match (solutions.place(), solutions.length()) {
            (None, _) if solutions.shows_own() && solutions.is_turned() => {
                self.solutions_title_turned(self.solutions_own())
            }
            (None, _) if solutions.shows_own() => self.solutions_own(),
            (None, _) if solutions.problem().is_some() => self.solutions_none(selector(listed)),
            (None, _) if solutions.is_running() => self.solutions_searching(),
            (None, _) => self.solutions_stopped(),
            (Some(place), _) if solutions.is_turned() => self.solutions_title_turned(self.place(place, listed)),
            (Some(Place::FromStart(number)), Some(total)) => {
                self.solutions_title_of_total(selector(listed), number, total)
            }
            (Some(place), _) => self.place(place, listed),
        }
    }

    /// `Solution 37`.
    pub fn place(&self, place: Place, listed: Listed) -> String {
        match place {
            Place::FromStart(number) => self.solutions_title(selector(listed), number),
            Place::LAST => self.solutions_title_last(selector(listed)),
            Place::FromEnd(number) => self.solutions_title_from_end(selector(listed), number),
        }
    }

    /// Short enough to stand below a thumbnail.
    pub fn short_place(&self, place: Place) -> String {
        match place {
            Place::FromStart(number) => grouped(number),
            Place::LAST => self.thumbnail_last(),
            Place::FromEnd(number) => self.thumbnail_from_end(number),
        }
    }

    pub fn seeking(&self, place: Place) -> String {
        match place {
            Place::FromStart(number @ 2..) => self.solutions_seeking(number),
            _ => self.solutions_searching(),
        }
    }

    pub fn count(&self, state: CountState, listed: Listed) -> String {
        match state {
            CountState::NotStarted => self.count_not_started(),
            CountState::OnTrial => self.count_on_trial(),
            CountState::Offered { seconds } => self.count_offered(self.roughly(seconds)),
            CountState::TooLong { seconds } => self.count_too_long(self.roughly(seconds)),
            CountState::Running(part, _) => self.count_running(part.tally.solutions),
            CountState::Stopped(part) => self.count_stopped(part.tally.solutions),
            CountState::OutOfReach => self.count_out_of_reach(),
            CountState::Complete { solutions, families, time } => {
                let total = match (families, listed) {
                    (Some(families), _) => self.count_families(solutions, families),
                    (None, Listed::Completions) => self.count_completions(solutions),
                    (None, _) => self.count_solutions(solutions),
                };
                if time.as_secs() == 0 { total } else { self.sentences(total, self.count_time(self.elapsed(time))) }
            }
        }
    }

    /// The button that starts or resumes the count.
    pub fn count_button(&self, state: CountState) -> String {
        match state {
            CountState::Offered { seconds } => self.count_start_estimated(self.roughly(seconds)),
            CountState::Stopped(_) => self.count_resume(),
            _ => self.count_start(),
        }
    }

    pub fn bad_number(&self, number: BadNumber) -> String {
        match number {
            BadNumber::NotANumber => self.number_not_whole(),
            BadNumber::PastTheEnd { length, listed } => self.number_past_the_end(length, selector(listed)),
            BadNumber::OutOfReach { reach } => self.number_out_of_reach(reach),
        }
    }
}
