//! `check` of a region board.

use std::io::{self, Write};

use nqueens::puzzle::Clues;
use nqueens::solver::{Problem, Repair};
use nqueens::words::counted;
use nqueens::{Limit, Verdict};

use super::json;
use super::text::CONFLICTS_SHOWN;
use crate::cli::phrases;

pub struct Report<'a> {
    board: &'a Clues,
    limit: &'a Limit,
    pub verdict: Verdict,
}

impl<'a> Report<'a> {
    pub fn of(board: &'a Clues, limit: &'a Limit) -> Self {
        let verdict = match board.solve(0, limit) {
            Ok(Some(solved)) if solved == *board.position() => Verdict::Solved,
            Ok(Some(_)) => Verdict::Completable,
            Ok(None) if matches!(board.problem(1), Problem::Conflicts { .. }) => Verdict::Conflict,
            Ok(None) => Verdict::DeadEnd,
            Err(_) => Verdict::Undecided,
        };
        Self { board, limit, verdict }
    }

    pub fn text(&self, out: &mut impl Write) -> io::Result<()> {
        let (position, size) = (self.board.position(), self.board.size());
        let text = match self.verdict {
            Verdict::Solved => format!("Solved: {}, no conflicts.", counted(size.get(), "queen")),
            Verdict::Completable => {
                let ways = phrases::ways(self.board.count_if_quick(self.limit));
                format!("Completable: {} placed{ways}", phrases::queens_placed(position))
            }
            Verdict::DeadEnd | Verdict::Conflict => {
                let problem = phrases::problem(&self.board.problem(CONFLICTS_SHOWN), size);
                format!("{problem} {}", phrases::repair(position, &self.board.repair(self.limit)))
            }
            Verdict::Undecided => phrases::UNDECIDED.to_owned(),
        };
        writeln!(out, "{}", text.trim_end())
    }

    pub fn json(&self, out: &mut impl Write) -> io::Result<()> {
        let clashes = match self.board.problem(usize::MAX) {
            Problem::Conflicts { first, .. } => first,
            Problem::DeadEnd(_) => Vec::new(),
        };
        let (completions, repair) = match self.verdict {
            Verdict::Solved | Verdict::Completable => {
                (self.board.count_if_quick(self.limit), Repair::Lift { queens: Vec::new(), is_smallest: true })
            }
            Verdict::DeadEnd | Verdict::Conflict => (Some(0), self.board.repair(self.limit)),
            Verdict::Undecided => (None, Repair::Unknown),
        };
        json::verdict(out, self.board.size(), self.verdict, clashes.iter().copied())?;
        json::completions(out, completions)?;
        json::repair(out, repair)?;
        json::end(out, None, clashes.len() as u64)
    }
}
