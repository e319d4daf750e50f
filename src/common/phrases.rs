//! Clauses that the window and the command line both say.

use nqueens::board::Labels;
use nqueens::solver::{Missing, Obstacle, Repair};
use nqueens::words::{counted, grouped, listed};
use nqueens::{Format, Limit, Position};

pub const TRY_A_SUBCOMMAND: &str = "the subcommands need none: try \"nqueens solve 8\" or \"nqueens --help\"";

pub const UNDECIDED: &str = "Undecided: no completion was found, and none ruled out, in the time allowed.";

/// `2 of 8 queens`.
pub fn queens_placed(position: &Position) -> String {
    format!("{} of {}", grouped(position.queens().len()), counted(position.size().get(), "queen"))
}

/// The first `most` conflicts: `b7 and e4 share a diagonal; a1 and a5 share a column; and 3 more`.
pub fn conflicts(position: &Position, most: usize) -> String {
    let labels = Labels::for_size(position.size());
    let mut conflicts = position.conflicts();
    let mut clauses: Vec<String> = conflicts.by_ref().take(most).map(|conflict| labels.conflict(conflict)).collect();
    match conflicts.count() {
        0 => {}
        more => clauses.push(format!("and {}", counted(more, "more conflict"))),
    }
    clauses.join("; ")
}

/// Why a position without conflicts has no completion, as far as that is quick to say.
pub fn dead_end(position: &Position, limit: &Limit) -> String {
    let obstacle = if position.queens().is_empty() {
        Some(Obstacle::without_queens(position, limit))
    } else {
        Obstacle::starved_line(position, limit)
    };
    obstacle.map_or_else(
        || format!("no solution keeps {}", if position.queens().len() == 1 { "this queen" } else { "these queens" }),
        |obstacle| obstacle.describe(Labels::for_size(position.size())),
    )
}

/// Why a position has no completion, as a sentence that names at most `most` conflicts.
pub fn problem(position: &Position, most: usize, limit: &Limit) -> String {
    if position.has_conflict() {
        format!("Conflict: {}.", conflicts(position, most))
    } else {
        format!("Dead end: {}.", dead_end(position, limit))
    }
}

/// What to do about a position that has no completion, as a sentence. Empty if there is nothing to add.
pub fn repair(position: &Position, repair: &Repair, limit: &Limit) -> String {
    let labels = Labels::for_size(position.size());
    match repair {
        _ if position.queens().is_empty() => String::new(),
        Repair::Lift { queens, is_smallest } => {
            let doubt = if *is_smallest { "" } else { " There was no time to prove that fewer would not do." };
            format!("Lift {}, and the rest can be completed.{doubt}", labels.squares(queens, 8))
        }
        Repair::Hopeless => {
            format!("Lifting queens will not help: {}.", Obstacle::without_queens(position, limit).describe(labels))
        }
        Repair::Unknown => "There was no time to find which queens to lift.".to_owned(),
    }
}

/// How the boards of a list came out.
#[derive(Clone, Debug, Default)]
pub struct Totals {
    pub boards: usize,
    /// Duplicates included.
    pub solved: usize,
    pub duplicates: usize,
    pub wrong: usize,
    pub unfinished: usize,
    pub undecided: usize,
    pub unreadable: usize,
}

impl Totals {
    pub fn count(&mut self, verdict: nqueens::Verdict) {
        use nqueens::Verdict::*;
        *match verdict {
            Solved => &mut self.solved,
            Completable => &mut self.unfinished,
            DeadEnd | Conflict => &mut self.wrong,
            Undecided => &mut self.undecided,
        } += 1;
    }

    /// `4 boards: 3 solved (1 duplicate) and 1 wrong.`
    pub fn sentence(&self) -> String {
        let mut parts = vec![format!("{} solved", grouped(self.solved))];
        if self.duplicates > 0 {
            parts[0] += &format!(" ({})", counted(self.duplicates, "duplicate"));
        }
        let others = [
            (self.wrong, "wrong"),
            (self.unfinished, "unfinished"),
            (self.undecided, "undecided"),
            (self.unreadable, "unreadable"),
        ];
        parts.extend(
            others.iter().filter(|(count, _)| *count > 0).map(|(count, kind)| format!("{} {kind}", grouped(count))),
        );
        format!("{}: {}.", counted(self.boards, "board"), listed(parts, 0))
    }
}

/// `2 solutions are missing`, or why that is not known.
pub fn missing(missing: Option<&Missing>, sizes_differ: bool) -> String {
    match missing.map(|missing| missing.count) {
        Some(0) => "No solution is missing".to_owned(),
        Some(1) => "1 solution is missing".to_owned(),
        Some(count) => format!("{} solutions are missing", grouped(count)),
        None if sizes_differ => "The sizes differ, so missing solutions were not counted".to_owned(),
        None => "The total is out of quick reach, so missing solutions were not counted".to_owned(),
    }
}

/// A solution on one line: `2 4 1 3`.
pub fn array(solution: &nqueens::Solution) -> String {
    nqueens::write(&solution.to_position(), Format::Array).unwrap_or_default().trim_end().to_owned()
}
