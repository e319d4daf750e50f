//! Judges the boards of a program's output one by one, and then sums them up for each size.

use std::collections::BTreeMap;
use std::time::Duration;

use nqueens::board::Board;
use nqueens::notation::board_size;
use nqueens::{Damage, Limit, Size, Verdict};

use super::audit::{Audit, CountCache};
use super::output::ProgramOutput;
use super::patterns;
use super::summary::{Assignment, Mark, Summary};

/// The time allowed for each board in a class's files and in the window. `check` has `--timeout` instead.
pub const BOARD_TIMEOUT: Duration = Duration::from_secs(2);

/// An iterator that yields a [`BoardGrade`] for each board, in order.
pub struct Grader<'a> {
    output: &'a ProgramOutput,
    limit: Limit,
    board_timeout: Duration,
    audits: BTreeMap<Size, Audit<'a>>,
    graded: usize,
    /// The size under which a damaged board is counted: that of the board above it, or else of the first board.
    size: Option<Size>,
}

pub enum BoardGrade<'a> {
    Judged(JudgedBoard<'a>),
    Unreadable(&'a Damage),
}

pub struct JudgedBoard<'a> {
    pub board: &'a Board,
    pub line: u32,
    pub verdict: Verdict,
    /// The number, from 1, of the earlier board that is the same solution.
    pub duplicate_of: Option<usize>,
    /// What is left of this board's time, for finding out more about it.
    pub limit: Limit,
}

impl<'a> Grader<'a> {
    pub fn new(output: &'a ProgramOutput, board_timeout: Duration, limit: &Limit) -> Self {
        let size = output.sizes().next();
        Self { output, limit: limit.clone(), board_timeout, audits: BTreeMap::new(), graded: 0, size }
    }

    /// A summary for each size, of the boards graded so far.
    pub fn summaries(mut self, assignment: Assignment, cache: &mut CountCache) -> Vec<Summary> {
        let has_boards = !self.audits.is_empty();
        for size in self.output.sizes_without_boards() {
            self.audits.entry(size).or_insert_with(|| Audit::new(size));
        }
        let summary = |audit: Audit| {
            let coverage = audit.coverage(cache, &self.limit, self.board_timeout);
            let mut summary = Summary::new(&audit, coverage, self.output, assignment, &self.limit);
            if summary.mark != Mark::Pass && summary.doubt.is_none() {
                summary.patterns = patterns::find(&audit, &summary, self.output, assignment, &self.limit);
            }
            summary
        };
        // Beside the boards of one size, many programs print only the totals of others.
        let is_incidental = |summary: &Summary| {
            let is_only_counted = summary.tally.boards == 0 && summary.mark == Mark::Fail && !summary.has_wrong_total();
            has_boards && is_only_counted && assignment != Assignment::Count && Some(summary.size) != self.output.size
        };
        self.audits.into_values().map(summary).filter(|summary| !is_incidental(summary)).collect()
    }
}

impl<'a> Iterator for Grader<'a> {
    type Item = BoardGrade<'a>;

    fn next(&mut self) -> Option<BoardGrade<'a>> {
        let found = self.output.reading.boards.get(self.graded)?;
        let index = self.graded as u32;
        self.graded += 1;
        self.size = board_size(found).or(self.size);
        let audit = self.audits.entry(self.size?).or_insert_with_key(|&size| Audit::new(size));
        Some(match found {
            Ok(found) => {
                let limit = self.limit.with_timeout(self.board_timeout);
                let verdict = found.board.verdict(&limit);
                let duplicate_of = audit.add(index, &found.board, verdict).map(|index| index as usize + 1);
                BoardGrade::Judged(JudgedBoard { board: &found.board, line: found.line, verdict, duplicate_of, limit })
            }
            Err(damage) => {
                audit.add_damaged(index, damage);
                BoardGrade::Unreadable(damage)
            }
        })
    }
}
