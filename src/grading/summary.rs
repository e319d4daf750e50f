//! The result of grading the boards of one size: the mark, and the patterns that the mistakes show.

use std::collections::HashSet;

use nqueens::board::{Labels, Unit};
use nqueens::notation::line_span;
use nqueens::solver::{Axis, families};
use nqueens::{Conflict, Limit, Line, Size, Solution, Square, Verdict};

use super::audit::{Audit, BoardCounts, Coverage};
use super::output::{ProgramOutput, QuotedLine};
use super::totals::{self, Doubt, DoubtKind, Total, Truth};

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
    /// The number that the program gives as its total, even if that only counts the boards that it was to print.
    pub stated_count: Option<i128>,
    /// The first crash message.
    pub crash: Option<QuotedLine>,
    /// Why the mark is undecided, if that is down to one line.
    pub doubt: Option<Doubt>,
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
    /// The text has a crash message.
    Crashed,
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
        let missing = coverage.missing();
        let families = || {
            missing
                .filter(|missing| missing.blocked == 0)
                .and_then(|missing| families(size, missing.solutions, limit).ok())
        };
        // One board is the only family of sizes 4 and 6, but more likely it is just the first solution.
        let lists_families = audit.tally.boards > 1
            && missing.is_some_and(|missing| missing.count > 0)
            && has_no_family_twice(audit)
            && families() == Some(audit.tally.boards as u128);
        let truth = Truth {
            size,
            solutions: missing.map(|missing| missing.solutions),
            families: &families,
            lists_families,
            boards: audit.tally.boards,
            may_count_boards: assignment == Assignment::One,
        };
        let (total, doubt) = totals::weigh(output, &truth);
        let other_board = find_step(audit, assignment).map(|index| {
            let line = line_span(&output.reading.boards[index as usize])[0];
            Doubt { kind: DoubtKind::OtherBoard, line: output.quote_line(line) }
        });
        let mut summary = Self {
            size,
            labels: output.reading.detected.labels(size),
            tally: audit.tally,
            coverage,
            lists_families,
            total,
            stated_count: total.map(|total| total.count).or_else(|| totals::last_stated_count(output, size)),
            crash: output.remarks.crash.map(|line| output.quote_line(line)),
            doubt: None,
            mark: Mark::Pass,
            patterns: Vec::new(),
        };
        summary.mark = summary.mark_for(assignment, audit.off_board.len(), other_board.is_some());
        // Where a count was asked for and no total is recognised, it may still be there in unknown words.
        let lacks_only_a_total = assignment == Assignment::Count && total.is_none() && summary.crash.is_none();
        if (summary.mark <= Mark::Undecided || lacks_only_a_total)
            && (doubt.is_some() || other_board.is_some() && !lacks_only_a_total)
        {
            summary.mark = Mark::Undecided;
            summary.doubt = other_board.or(doubt);
        }
        summary
    }

    pub fn has_wrong_total(&self) -> bool {
        self.total.is_some_and(|total| total.is_right == Some(false))
    }

    pub fn has_right_total(&self) -> bool {
        self.total.is_some_and(|total| total.is_right == Some(true))
    }

    /// The line that shows `pattern`, if one does.
    pub fn line_of(&self, pattern: &Pattern) -> Option<u32> {
        match pattern.fact {
            Fact::Crashed => self.crash.as_ref().map(|line| line.number),
            _ => pattern.example.as_ref().map(|example| example.line),
        }
    }

    /// The line on which the mark rests: that of the doubt, of the first pattern, or of the total.
    #[cfg(feature = "gui")]
    pub fn deciding_line(&self) -> Option<u32> {
        match (&self.doubt, self.patterns.first()) {
            (Some(doubt), _) => Some(doubt.line.number),
            (None, Some(pattern)) if pattern.fact != Fact::Total => self.line_of(pattern),
            _ => self.total.map(|total| total.line),
        }
    }

    /// The true number of solutions, if they were counted.
    pub fn solutions(&self) -> Option<u128> {
        self.coverage.missing().map(|missing| missing.solutions)
    }

    /// Whether the claimed total equals the number of boards listed.
    pub fn total_counts_boards(&self) -> bool {
        self.total.is_some_and(|total| total.count == self.tally.boards as i128)
    }

    /// The mark that the boards, the total and any crash give. If the list `has_steps`, its other boards do not count.
    fn mark_for(&self, assignment: Assignment, off_board: usize, has_steps: bool) -> Mark {
        let BoardCounts { boards, solved, duplicates, unreadable, .. } = self.tally;
        let pass_if = |is_right| if is_right { Mark::Pass } else { Mark::Fail };
        match (assignment, &self.coverage) {
            _ if self.crash.is_some() => Mark::Fail,
            (Assignment::Count, _) => {
                self.total.map_or(Mark::Fail, |total| total.is_right.map_or(Mark::Undecided, pass_if))
            }
            // A queen off the board is the program's fault. Other damage may be the reader's.
            _ if unreadable > off_board => Mark::Unreadable,
            _ if solved < boards && !has_steps || self.has_wrong_total() => Mark::Fail,
            (Assignment::One, Coverage::Regions) => Mark::Undecided,
            (Assignment::One, _) => pass_if(solved > 0 || self.solutions() == Some(0)),
            (Assignment::All, _) if duplicates > 0 && !has_steps => Mark::Fail,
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
            Self::Crashed => "crashed",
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

/// The index of the first board that is no solution, if all such boards may be steps of a search rather than results:
/// those of backtracking are unfinished, and those of a local search lead up to its one solution. Beside a count, any
/// wrong board raises the question.
fn find_step(audit: &Audit, assignment: Assignment) -> Option<u32> {
    let others = || audit.boards.iter().filter(|board| board.verdict != Verdict::Solved);
    let are_unfinished = others().all(|board| board.position.queens().len() < audit.size.as_usize());
    let ends_with_solution = audit.boards.last().is_some_and(|last| last.verdict == Verdict::Solved);
    let may_be_steps = match assignment {
        Assignment::Count => others().any(|board| board.verdict == Verdict::Conflict),
        _ if audit.tally.solved == 0 || audit.tally.unreadable > 0 => false,
        Assignment::All => are_unfinished && others().all(|board| board.verdict != Verdict::Conflict),
        Assignment::One => are_unfinished || ends_with_solution && audit.tally.solved == audit.tally.duplicates + 1,
    };
    if may_be_steps { others().next().map(|board| board.index) } else { None }
}

fn has_no_family_twice(audit: &Audit) -> bool {
    let mut seen = HashSet::new();
    let family = |solution: Solution| solution.family().into_iter().next();
    audit.tally.solved == audit.tally.boards
        && audit.boards.iter().all(|board| seen.insert(Solution::from_position(board.position).and_then(family)))
}
