//! The result of grading the boards of one size: the mark, and the patterns that the mistakes show.

use std::collections::HashSet;

use nqueens::board::{Labels, Unit};
use nqueens::notation::Total;
use nqueens::solver::{Axis, families};
use nqueens::{Conflict, Limit, Line, Size, Solution, Square};

use super::audit::{Audit, BoardCounts, Coverage, MissingSolutions};
use super::output::ProgramOutput;

/// What a program was asked to print.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Assignment {
    /// Every solution, once.
    #[default]
    All,
    /// At least one solution, and no other board.
    One,
    /// The number of solutions.
    Count,
}

/// Whether a program printed what it was asked to. Of several marks, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Pass,
    Undecided,
    Fail,
    Unreadable,
}

/// How the boards of one size and their claimed total came out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub size: Size,
    /// How the text names the squares.
    pub labels: Labels,
    pub tally: BoardCounts,
    pub coverage: Coverage,
    /// Whether the boards are one solution of each family.
    pub lists_families: bool,
    /// The number of solutions that the text claims.
    pub total: Option<Total>,
    /// `None` if there is no total, or the solutions were not counted.
    pub is_total_right: Option<bool>,
    pub mark: Mark,
    /// The most important pattern comes first. There is none if the mark is a pass.
    pub patterns: Vec<Pattern>,
}

/// Something that all mistakes in a list have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub fact: Fact,
    pub example: Option<Example>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// There is no board, though there are solutions.
    NoBoards,
    /// A queen is off the board.
    OffBoard,
    /// An array has both 0 and N, and was read as counted from 1, with 0 for an empty row.
    ZeroAndSize,
    /// All of several boards are the same.
    Identical,
    /// The only board has no queen.
    Empty,
    /// Every way to put a queen in each row, or in each column, is listed: the program tests for no attack.
    NoTest(Axis),
    /// Every conflict has a queen of this row or column.
    OnePlace(Unit),
    /// Every conflict is between neighboring rows, or columns.
    Neighbors(Axis),
    /// There are conflicts on diagonals, but none between neighboring rows, or columns.
    NoNeighbors(Axis),
    /// Every conflict is on the same kind of line.
    OneLine(ConflictLines),
    /// The fullest board has this many queens, and is a dead end.
    Stuck(usize),
    /// No board is full, and none has a queen in this row or column.
    SameEmpty(Unit),
    /// Every solution that is listed comes this many times.
    Repeats(usize),
    /// Every missing solution has a queen on this square, and no listed one has.
    MissingSquare(Square),
    /// Every missing solution has its queen of this row or column on a square that no listed one uses.
    MissingEdge(Unit),
    /// The boards are the first solutions, in order.
    FirstOnly,
    /// The total is not the number of solutions.
    Total,
}

/// A board that shows a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    /// The board's index in the whole list.
    pub index: usize,
    pub line: u32,
    /// The board's lines of text, if they are few and short.
    pub quote: Vec<String>,
    pub conflict: Option<Conflict>,
}

/// The lines that all conflicts are on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConflictLines {
    One(Line),
    BothDiagonals,
}

impl Summary {
    /// Sums up `audit`, and leaves the patterns for the caller to fill in.
    pub(super) fn new(
        audit: &Audit,
        coverage: Coverage,
        output: &ProgramOutput,
        assignment: Assignment,
        limit: &Limit,
    ) -> Self {
        let size = audit.size;
        let total = output.totals.get(&size).copied();
        let may_be_of_families = total.is_some_and(|total| total.may_count_families);
        let families = |missing: &MissingSolutions| {
            if missing.blocked == 0 { families(size, missing.solutions, limit).ok() } else { None }
        };
        // One board is the only family of sizes 4 and 6, but more likely it is just the first solution.
        let lists_families = (audit.tally.boards > 1 || may_be_of_families)
            && coverage.missing().is_some_and(|missing| {
                missing.count > 0 && has_no_family_twice(audit) && families(missing) == Some(audit.tally.boards as u128)
            });
        let is_total_right = total.zip(coverage.missing()).map(|(total, missing)| {
            let counts_families = || (lists_families || may_be_of_families) && families(missing) == Some(total.count);
            total.count == missing.solutions || counts_families()
        });
        let mut summary = Self {
            size,
            labels: output.reading.detected.labels(size),
            tally: audit.tally,
            coverage,
            lists_families,
            total,
            is_total_right,
            mark: Mark::Pass,
            patterns: Vec::new(),
        };
        summary.mark = summary.mark_for(assignment, audit.off_board.len());
        summary
    }

    /// The true number of solutions, if they were counted.
    pub fn solutions(&self) -> Option<u128> {
        self.coverage.missing().map(|missing| missing.solutions)
    }

    /// Whether the claimed total equals the number of boards listed.
    pub fn total_counts_boards(&self) -> bool {
        self.total.is_some_and(|total| total.count == self.tally.boards as u128)
    }

    fn mark_for(&self, assignment: Assignment, off_board: usize) -> Mark {
        let BoardCounts { boards, solved, duplicates, unreadable, .. } = self.tally;
        let pass_if = |is_right| if is_right { Mark::Pass } else { Mark::Fail };
        match (assignment, &self.coverage) {
            (Assignment::Count, _) if self.total.is_none() => Mark::Fail,
            (Assignment::Count, _) => self.is_total_right.map_or(Mark::Undecided, pass_if),
            // A queen off the board is the program's fault. Other damage may be the reader's.
            _ if unreadable > off_board => Mark::Unreadable,
            _ if solved < boards => Mark::Fail,
            (Assignment::One, Coverage::Regions) => Mark::Undecided,
            (Assignment::One, _) => pass_if(solved > 0 || self.solutions() == Some(0)),
            (Assignment::All, _) if duplicates > 0 || self.is_total_right == Some(false) => Mark::Fail,
            (Assignment::All, Coverage::Counted(missing)) => pass_if(missing.count == 0),
            (Assignment::All, Coverage::OutOfReach { lacks_one: true }) => Mark::Fail,
            (Assignment::All, _) => Mark::Undecided,
        }
    }
}

impl Mark {
    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Undecided => "undecided",
            Self::Fail => "fail",
            Self::Unreadable => "unreadable",
        }
    }
}

impl Fact {
    /// The name of the pattern in JSON and CSV.
    pub fn kind(self) -> &'static str {
        match self {
            Self::NoBoards => "nothing",
            Self::OffBoard | Self::ZeroAndSize => "off-board",
            Self::Identical => "identical",
            Self::Empty => "empty",
            Self::NoTest(_) => "no-test",
            Self::OnePlace(_) => "one-place",
            Self::Neighbors(_) => "neighbours",
            Self::NoNeighbors(_) => "no-neighbours",
            Self::OneLine(_) => "one-line",
            Self::Stuck(_) => "stuck",
            Self::SameEmpty(_) => "same-empty",
            Self::Repeats(_) => "repeats",
            Self::MissingSquare(_) | Self::MissingEdge(_) => "missing-place",
            Self::FirstOnly => "first-only",
            Self::Total => "total",
        }
    }
}

fn has_no_family_twice(audit: &Audit) -> bool {
    let mut seen = HashSet::new();
    let family = |solution: Solution| solution.family().into_iter().next();
    audit.tally.solved == audit.tally.boards
        && audit.boards.iter().all(|board| seen.insert(Solution::from_position(board.position).and_then(family)))
}
