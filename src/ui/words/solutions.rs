//! What Play's panel says while Solve shows a solution.

use super::message::{StatusText, Tone};
use crate::app::{BadNumber, CountState, Scope, Solutions};
use crate::i18n::Catalog;

impl Catalog {
    pub(super) fn solutions_status(&self, solutions: &Solutions) -> StatusText {
        if solutions.shown().is_none() {
            return StatusText::new(Tone::Plain, self.solutions_searching(), String::new());
        }
        let mut detail = self.describe_list(solutions);
        if !solutions.is_ordered() && solutions.scope() == Scope::KeepsAll && solutions.total() != Some(1) {
            detail = self.sentences(detail, self.solutions_unordered());
        }
        let mut status = StatusText::new(Tone::Plain, self.solutions_headline(solutions), detail);
        // A screen reader is not told each new figure of a running count.
        if let (Some(number), Some(so_far), None) = (solutions.number(), solutions.total_so_far(), solutions.total())
            && !matches!(solutions.scope(), Scope::Closest { .. })
        {
            status.headline = self.solution_title_so_far(number, so_far);
        }
        status
    }

    fn solutions_headline(&self, solutions: &Solutions) -> String {
        match (solutions.scope(), solutions.number(), solutions.total()) {
            (Scope::Closest { is_proved: true }, Some(number), _) => self.solution_title_closest(number),
            (Scope::Closest { is_proved: false }, Some(number), _) => self.solution_title_close(number),
            (_, Some(number), Some(total)) => self.solution_title_of_total(number, total),
            (_, Some(number), None) => self.solution_title(number),
            (_, None, _) if solutions.shows_own() => self.solution_title_own(),
            (_, None, _) => self.solutions_searching(),
        }
    }

    /// Says which solutions the list holds.
    fn describe_list(&self, solutions: &Solutions) -> String {
        let position = solutions.position();
        let labels = nqueens::board::Labels::for_size(position.size());
        let own = solutions.compared_queens();
        if let (Scope::Closest { is_proved }, Some(shown)) = (solutions.scope(), solutions.shown()) {
            let kept = shown.position().queens().iter().filter(|queen| own.binary_search(queen).is_ok()).count();
            let sentence = self.solutions_keep_some(kept, own.len());
            return if is_proved { sentence } else { self.sentences(sentence, self.solutions_closer_may_exist()) };
        }
        if solutions.shows_own() {
            self.solutions_own()
        } else if !position.queens().is_empty() && solutions.total() == Some(1) {
            self.solutions_only_one_keeps(own.len(), self.squares(own, labels))
        } else if !position.queens().is_empty() {
            self.solutions_keep_all(own.len(), self.squares(own, labels))
        } else if !position.blocked().is_empty() {
            self.solutions_avoid_blocked()
        } else if solutions.is_distinct_only() {
            self.solutions_distinct_only()
        } else if let CountState::Complete { distinct: Some(distinct), solutions: 2.., .. } = solutions.count() {
            self.solutions_distinct_count(distinct)
        } else {
            self.solutions_of_empty_board()
        }
    }

    pub fn bad_number(&self, number: BadNumber) -> String {
        match number {
            BadNumber::NotANumber => self.number_not_whole(),
            BadNumber::PastTheEnd { length } => self.number_past_the_end(length),
            BadNumber::OutOfReach { reach } => self.number_out_of_reach(reach),
        }
    }
}
