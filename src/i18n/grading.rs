//! The sentences on a graded list of boards: its summary, the patterns of its mistakes, and a check of a program's log.

use nqueens::board::Labels;
use nqueens::learn::{Difference, LogCheck};
use nqueens::notation::Notation;
use nqueens::numerals::grouped;
use nqueens::solver::Axis;
use nqueens::{Line, Size};

use super::catalog::Catalog;
use super::phrases::printable;
use crate::grading::{ConflictLines, Coverage, Doubt, DoubtKind, Fact, Pattern, QuotedLine, Summary};

/// The statement that logs a placement, in each programming language.
pub const LOG_STATEMENTS: [(&str, &str); 3] = [
    ("Python", "print(row, col)"),
    ("C", r#"printf("%d %d\n", row, col);"#),
    ("Java", r#"System.out.println(row + " " + col);"#),
];

impl Pattern {
    /// Whether the advice for this pattern is to log the placements, and so is followed by the [`LOG_STATEMENTS`].
    pub fn asks_for_a_log(&self, summary: &Summary) -> bool {
        self.fact == Fact::NoBoards && !summary.has_right_total()
    }
}

/// The key by which a message selects its wording for rows or for columns.
fn axis_name(axis: Axis) -> &'static str {
    if axis == Axis::Row { "row" } else { "column" }
}

impl Catalog {
    /// `4 boards: 3 solved (1 duplicate) and 1 wrong. 2 solutions are missing`, without its last full stop. The size
    /// is named if the text has several.
    pub fn summary(&self, summary: &Summary, has_several_sizes: bool) -> String {
        let Summary { size, tally, .. } = *summary;
        if tally.boards == 0 {
            return summary.solutions().map_or_else(
                || self.summary_no_board_uncounted(size),
                |solutions| self.summary_no_board(size, solutions),
            );
        }
        let mut outcomes = vec![self.total_solved(tally.solved, tally.duplicates)];
        let others = [
            (tally.wrong, self.total_wrong(tally.wrong)),
            (tally.unfinished, self.total_unfinished(tally.unfinished)),
            (tally.undecided, self.total_undecided(tally.undecided)),
            (tally.unreadable, self.total_unreadable(tally.unreadable)),
        ];
        outcomes.extend(others.into_iter().filter(|&(count, _)| count > 0).map(|(_, text)| text));
        let outcomes = self.list_counts(outcomes);
        let boards = if has_several_sizes {
            self.list_totals_of_size(tally.boards, outcomes, size)
        } else {
            self.list_totals(tally.boards, outcomes)
        };
        let families = summary.lists_families.then(|| self.summary_families());
        self.paragraph([boards].into_iter().chain(families).chain([self.coverage(&summary.coverage)]))
    }

    /// Says whether the total that the text claims is right.
    pub fn claimed_total(&self, summary: &Summary) -> Option<String> {
        let total = summary.total?;
        let sign = if total.count < 0 { "-" } else { "" };
        let (count, line) = (format!("{sign}{}", grouped(total.count.unsigned_abs())), total.line);
        Some(match (total.is_right, summary.solutions()) {
            (Some(true), Some(solutions)) if total.count.unsigned_abs() != solutions => {
                self.claim_families(count, line)
            }
            (Some(true), _) => self.claim_right(count, line),
            (_, Some(solutions)) => self.claim_wrong(count, line, solutions),
            (_, None) => self.claim_unchecked(count, line),
        })
    }

    /// Says which line a person has to look at, and why.
    pub fn doubt_about_line(&self, Doubt { kind, line }: &Doubt) -> String {
        let (number, text) = (line.number, printable(&line.text));
        match kind {
            DoubtKind::UnexplainedNumber => self.line_unexplained(number, text),
            DoubtKind::Contradiction => self.line_contradicts(number, text),
            DoubtKind::TotalWithoutNumber => self.line_lacks_total(number, text),
            DoubtKind::SourceCode => self.line_is_source(number, text),
            DoubtKind::OtherBoard => self.line_other_board(number, text),
        }
    }

    pub fn crash(&self, line: &QuotedLine) -> String {
        self.pattern_crashed(line.number, printable(&line.text))
    }

    /// `2 solutions are missing`, or why that is not known.
    fn coverage(&self, coverage: &Coverage) -> String {
        match coverage {
            Coverage::Counted(missing) if missing.blocked > 0 => {
                self.missing_narrowed(missing.blocked, self.missing_counted(missing.count))
            }
            Coverage::Counted(missing) => self.missing_counted(missing.count),
            Coverage::Regions => self.missing_regions(),
            Coverage::OutOfReach { .. } => self.missing_out_of_reach(),
        }
    }

    /// States what the mistakes have in common. Unlike the advice, this is certain.
    pub fn fact(&self, fact: Fact, summary: &Summary) -> String {
        let Summary { size, labels, tally, .. } = *summary;
        match fact {
            Fact::Crashed => summary.crash.as_ref().map(|line| self.crash(line)).unwrap_or_default(),
            Fact::NoBoards => self.pattern_nothing(),
            Fact::OffBoard => self.pattern_off_board(labels.column(0), labels.column(size.get() - 1), size),
            Fact::ZeroAndSize => self.pattern_zero_and_size(size),
            Fact::Identical => self.pattern_identical(tally.boards),
            Fact::Empty => self.pattern_empty(),
            Fact::NoTest(axis) => self.pattern_no_test(axis_name(axis), tally.boards),
            Fact::OnePlace(unit) => self.pattern_one_place(self.unit(unit, labels)),
            Fact::Neighbors(axis) => self.pattern_neighbours(axis_name(axis)),
            Fact::NoNeighbors(axis) => self.pattern_no_neighbours(axis_name(axis)),
            Fact::OneLine(ConflictLines::One(Line::Row)) => self.pattern_in_rows(),
            Fact::OneLine(ConflictLines::One(Line::Column)) => self.pattern_in_columns(),
            // Chess counts its ranks from the bottom, which exchanges the sum and the difference.
            Fact::OneLine(ConflictLines::One(line))
                if (line == Line::Diagonal) == matches!(labels, Labels::Chess(_)) =>
            {
                self.pattern_on_anti_diagonal()
            }
            Fact::OneLine(ConflictLines::One(_)) => self.pattern_on_diagonal(),
            Fact::OneLine(ConflictLines::BothDiagonals) => self.pattern_on_diagonals(),
            Fact::Stuck(placed) => self.pattern_stuck(placed, size),
            Fact::SameEmpty(unit) => self.pattern_same_empty(self.unit(unit, labels)),
            Fact::Repeats(times) => self.pattern_repeats(times),
            Fact::MissingSquare(square) => self.pattern_missing_square(labels.square(square)),
            Fact::MissingEdge(unit) => self.pattern_missing_edge(self.unit(unit, labels)),
            Fact::FirstOnly => self.pattern_first_only(tally.boards),
            Fact::Total => self.claimed_total(summary).unwrap_or_default(),
        }
    }

    /// Names the board that shows a pattern. A missing solution is written in `notation`.
    pub fn example(&self, pattern: &Pattern, summary: &Summary, notation: Notation) -> Option<String> {
        if let Fact::MissingSquare(_) | Fact::MissingEdge(_) = pattern.fact {
            let solution = summary.coverage.missing()?.first.first()?;
            return Some(self.example_missing(notation.write(solution).trim_end().replace('\n', " / ")));
        }
        let example = pattern.example.as_ref()?;
        Some(match example.conflict {
            Some(conflict) => self.example_conflict(self.clash(conflict.into(), summary.labels.into()), example.line),
            None => self.example_board(example.line),
        })
    }

    /// Advice on where the bug in the program may be.
    pub fn place_to_look(&self, pattern: &Pattern, summary: &Summary) -> String {
        if pattern.asks_for_a_log(summary) {
            return self.advice_log();
        }
        self.advice(match pattern.fact {
            Fact::Crashed => self.advice_crash(),
            Fact::NoBoards => self.advice_printing(),
            Fact::OffBoard | Fact::ZeroAndSize => self.advice_bound(),
            Fact::Identical => self.advice_copy(),
            Fact::Empty => self.advice_lifted(),
            Fact::NoTest(_) => self.advice_unused_test(),
            Fact::OnePlace(_) | Fact::MissingSquare(_) | Fact::MissingEdge(_) => self.advice_loop_ends(),
            Fact::Neighbors(axis) => self.advice_skips_neighbour(axis_name(axis)),
            Fact::NoNeighbors(axis) => self.advice_only_neighbour(axis_name(axis)),
            Fact::OneLine(_) => self.advice_test(),
            Fact::Stuck(_) => self.advice_way_back(),
            Fact::SameEmpty(_) => self.advice_base_case(),
            Fact::Repeats(_) => self.advice_print_in_loop(),
            Fact::FirstOnly => self.advice_early_return(),
            Fact::Total if summary.total_counts_boards() => self.advice_search(),
            Fact::Total => self.advice_counter(),
        })
    }

    /// Where a log first differs from plain backtracking at this size, and how.
    pub fn log_check(&self, check: &LogCheck, size: Size) -> String {
        let (labels, line) = (Labels::from(check.base), check.line.unwrap_or_default());
        let expected = check.expected.map(|square| labels.square(square));
        let difference = match check.difference {
            None if let Some(other) = check.other_size => return self.log_other_size(other, size),
            None if check.is_swapped => return self.sentences(self.log_agrees(check.agreed, size), self.log_swapped()),
            None => return self.log_agrees(check.agreed, size),
            Some(Difference::Stopped) if check.agreed == 0 => return self.log_empty(),
            Some(Difference::Stopped) => self.log_stopped(check.agreed),
            Some(Difference::Attacked(conflict)) => {
                self.log_attacked(self.clash(conflict.into(), labels.into()), line, labels.square(conflict.b))
            }
            Some(Difference::Skipped(square)) => self.log_skipped(line, labels.square(square)),
            Some(Difference::LeftEmpty(unit)) => self.log_left_empty(line, self.unit(unit, labels)),
            Some(Difference::Repeated(square)) => self.log_repeated(line, labels.square(square)),
            Some(Difference::OffBoard) => self.log_off_board(labels.row(0), labels.row(size.get() - 1), line),
        };
        self.sentences(difference, expected.map_or_else(|| self.log_ended(size), |square| self.log_next(size, square)))
    }
}
