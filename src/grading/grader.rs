use std::collections::BTreeMap;
use std::time::Duration;

use nqueens::board::Board;
use nqueens::{Damage, Limit, Size, Verdict};

use super::audit::{Audit, Counts};
use super::output::{self, Output};
use super::patterns;
use super::summary::{Mark, Summary, Want};

/// In a class's files and in the window. `check` has a flag for it.
pub const TIME_FOR_A_BOARD: Duration = Duration::from_secs(2);

/// Gives a [`Grade`] for each board, in order.
pub struct Grading<'a> {
    output: &'a Output,
    limit: Limit,
    time_for_a_board: Duration,
    audits: BTreeMap<Size, Audit<'a>>,
    graded: usize,
    /// A damaged board counts with the board above it, or else with the first.
    size: Option<Size>,
}

pub enum Grade<'a> {
    Judged(Judged<'a>),
    Unreadable(&'a Damage),
}

pub struct Judged<'a> {
    pub board: &'a Board,
    pub line: u32,
    pub verdict: Verdict,
    /// The number, from 1, of the earlier board that is the same solution.
    pub duplicate_of: Option<usize>,
    /// What is left of this board's time, for finding out more about it.
    pub limit: Limit,
}

impl<'a> Grading<'a> {
    pub fn new(output: &'a Output, time_for_a_board: Duration, limit: &Limit) -> Self {
        let size = output.sizes().next();
        Self { output, limit: limit.clone(), time_for_a_board, audits: BTreeMap::new(), graded: 0, size }
    }

    /// A summary for each size, of the boards graded so far.
    pub fn summaries(mut self, want: Want, counts: &mut Counts) -> Vec<Summary> {
        let has_boards = !self.audits.is_empty();
        for size in self.output.totals.keys().copied().chain(self.output.size) {
            self.audits.entry(size).or_insert_with(|| Audit::new(size));
        }
        let summary = |audit: Audit| {
            let coverage = audit.coverage(counts, &self.limit, self.time_for_a_board);
            let mut summary = Summary::new(&audit, coverage, self.output, want, &self.limit);
            if summary.mark != Mark::Pass {
                summary.patterns = patterns::find(&audit, &summary, self.output, want, &self.limit);
            }
            summary
        };
        // Beside the boards of one size, many programs print only the totals of others.
        let is_aside = |summary: &Summary| {
            let is_only_counted =
                summary.tally.boards == 0 && summary.mark == Mark::Fail && summary.is_total_right != Some(false);
            has_boards && is_only_counted && want != Want::Count && Some(summary.size) != self.output.size
        };
        self.audits.into_values().map(summary).filter(|summary| !is_aside(summary)).collect()
    }
}

impl<'a> Iterator for Grading<'a> {
    type Item = Grade<'a>;

    fn next(&mut self) -> Option<Grade<'a>> {
        let found = self.output.reading.boards.get(self.graded)?;
        let index = self.graded as u32;
        self.graded += 1;
        self.size = output::size_of(found).or(self.size);
        let audit = self.audits.entry(self.size?).or_insert_with_key(|&size| Audit::new(size));
        Some(match found {
            Ok(found) => {
                let limit = self.limit.with_timeout(self.time_for_a_board);
                let verdict = found.board.verdict(&limit);
                let duplicate_of = audit.enter(index, &found.board, verdict).map(|index| index as usize + 1);
                Grade::Judged(Judged { board: &found.board, line: found.line, verdict, duplicate_of, limit })
            }
            Err(damage) => {
                audit.enter_damaged(index, damage);
                Grade::Unreadable(damage)
            }
        })
    }
}
