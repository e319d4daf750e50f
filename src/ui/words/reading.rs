//! How a text was read, or why it was not.

use nqueens::Star;
use nqueens::notation::How;

use crate::app::{Interpretation, ReadFailure, Unreadable};
use crate::i18n::Catalog;

impl Catalog {
    pub fn reading(&self, how: &How) -> String {
        self.paragraph(
            [self.how(how)].into_iter().chain(self.passed_over(&how.unexplained)).map(|clause| self.sentence(&clause)),
        )
    }

    pub fn interpretation(&self, interpretation: Interpretation) -> String {
        match interpretation {
            Interpretation::Base(base) => self.ambiguity_counted_from(base as u32),
            Interpretation::Star(Star::Queen) => self.ambiguity_queens(),
            Interpretation::Star(Star::Blocked) => self.ambiguity_blocked(),
            Interpretation::Regions(true) => self.kind_regions(),
            Interpretation::Regions(false) => self.ambiguity_queens(),
        }
    }

    pub fn read_failure(&self, failure: &ReadFailure) -> String {
        let cause = match &failure.cause {
            Unreadable::Picture(error) => self.sentence(&self.picture_error(*error)),
            Unreadable::File(error) => self.file_error(error),
            Unreadable::NoBoard(_) => self.unread_no_board(),
            Unreadable::Class(error) => self.class_error(*error),
            Unreadable::Text(error) => self.read_error(error),
            Unreadable::TooLarge(error) => self.unread_too_large(error.limit(), error.size()),
        };
        match &failure.path {
            Some(path) => self.sentences(self.unread_file(path), cause),
            None => cause,
        }
    }
}
