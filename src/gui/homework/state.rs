//! A judged list of boards, such as a program's output.

use std::borrow::Cow;
use std::time::Instant;

use nqueens::board::Board;
use nqueens::notation::{DetectedFormat, TextBoard};
use nqueens::solver::Problem;
use nqueens::{Damage, Limit, Size, Solution, Verdict};

use crate::grading::{
    Assignment, BOARD_TIMEOUT, BoardGrade, CountCache, Fact, Grader, Mark, Pattern, ProgramOutput, Summary,
};
use crate::gui::board::Scene;
use crate::gui::game::Game;
use crate::gui::task::Progress;
use crate::picture::Highlight;

/// A list that has problems and more rows than this starts with only its problems listed.
const MAX_UNFILTERED_ROWS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListAction {
    /// Shows the board of the row with this index.
    Select(usize),
    OnlyProblems(bool),
}

/// One row of a list. Boards are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListRow<'a> {
    Board {
        number: usize,
        line: u32,
        board: &'a Board,
        remark: &'a BoardRemark,
    },
    Unreadable {
        number: usize,
        damage: &'a Damage,
    },
    /// A solution that the list should have and does not.
    Missing(&'a Solution),
    /// The summary of one size, in a list that has several.
    Size(&'a Summary),
}

/// What grading found out about one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardRemark {
    Solved,
    DuplicateOf(usize),
    Unfinished,
    Wrong(Box<Problem>),
    Undecided,
}

/// A judged list of boards. Row indices run through the boards, then the first missing solutions, and then the sizes if
/// there are several.
pub struct BoardList {
    output: ProgramOutput,
    /// One for each board, including those that could not be read.
    remarks: Vec<BoardRemark>,
    /// One for each size, and always at least one.
    pub(super) summaries: Vec<Summary>,
    missing: Vec<Solution>,
    /// The indices of the rows that are listed, the sizes first.
    listed: Vec<usize>,
    pub(super) lists_only_problems: bool,
    selected: usize,
    /// The selected row's board, if it has one that the window can show.
    game: Option<Game>,
    /// The selected board's source text, if that is a single line.
    pub(super) quote: Option<String>,
}

impl BoardList {
    /// Judges every board, which is work for a worker thread. Returns `None` if `limit` is reached.
    pub fn grade(
        output: ProgramOutput,
        assignment: Assignment,
        limit: &Limit,
        mut report: impl FnMut(Progress),
    ) -> Option<Self> {
        let (started, count) = (Instant::now(), output.reading.boards.len());
        let mut grader = Grader::new(&output, BOARD_TIMEOUT, limit);
        let mut remarks = Vec::with_capacity(count);
        for grade in &mut grader {
            if limit.is_reached() {
                return None;
            }
            report(Progress::since(started, remarks.len() as f64 / count as f64));
            remarks.push(remark_for(grade));
        }
        let summaries = grader.summaries(assignment, &mut CountCache::default());
        let needs_all_solutions = |summary: &&Summary| assignment == Assignment::All && summary.tally.boards > 0;
        let missing = summaries.iter().filter(needs_all_solutions).filter_map(|summary| summary.coverage.missing());
        let missing = missing.flat_map(|missing| missing.first.clone()).collect();
        let mut list = Self {
            output,
            remarks,
            summaries,
            missing,
            listed: Vec::new(),
            lists_only_problems: false,
            selected: 0,
            game: None,
            quote: None,
        };
        let first_mistake = list.rows().position(ListRow::is_mistake);
        let example = list.pattern().and_then(|(pattern, summary)| list.example_row(pattern, summary));
        let is_long = list.len() > MAX_UNFILTERED_ROWS;
        list.apply(ListAction::OnlyProblems(is_long && list.problems().next().is_some()));
        list.apply(ListAction::Select(example.or(first_mistake).unwrap_or(0)));
        if limit.is_reached() { None } else { Some(list) }
    }

    /// The index of the row that illustrates `pattern`.
    fn example_row(&self, pattern: &Pattern, summary: &Summary) -> Option<usize> {
        let is_missing = |row| matches!(row, ListRow::Missing(solution) if solution.size() == summary.size);
        match pattern.fact {
            Fact::MissingSquare(_) | Fact::MissingEdge(_) => self.rows().position(is_missing),
            _ => Some(pattern.example.as_ref()?.index),
        }
    }

    /// The summaries that get a row of their own, which is none if the list has a single size.
    fn sizes(&self) -> &[Summary] {
        if self.summaries.len() > 1 { &self.summaries } else { &[] }
    }

    fn len(&self) -> usize {
        self.remarks.len() + self.missing.len() + self.sizes().len()
    }

    fn rows(&self) -> impl Iterator<Item = ListRow<'_>> {
        (0..self.len()).filter_map(|index| self.row(index))
    }

    pub fn detected_format(&self) -> &DetectedFormat {
        &self.output.reading.detected
    }

    /// The boards that are not solved, and the missing ones.
    pub fn problems(&self) -> impl Iterator<Item = ListRow<'_>> {
        self.rows().filter(|row| !row.is_right() && !matches!(row, ListRow::Size(_)))
    }

    /// The most telling pattern of the first size that has one.
    pub fn pattern(&self) -> Option<(&Pattern, &Summary)> {
        self.summaries.iter().find_map(|summary| Some((summary.patterns.first()?, summary)))
    }

    pub fn row(&self, index: usize) -> Option<ListRow<'_>> {
        let number = index + 1;
        match self.output.reading.boards.get(index) {
            Some(Ok(TextBoard { line, board, .. })) => {
                Some(ListRow::Board { number, line: *line, board, remark: &self.remarks[index] })
            }
            Some(Err(damage)) => Some(ListRow::Unreadable { number, damage }),
            None => {
                let rest = self.missing.iter().map(ListRow::Missing);
                rest.chain(self.sizes().iter().map(ListRow::Size)).nth(index - self.remarks.len())
            }
        }
    }

    pub fn listed(&self) -> &[usize] {
        &self.listed
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn scene(&self) -> Scene<'_> {
        let row = self.row(self.selected);
        let size = match row {
            Some(ListRow::Size(summary)) => summary.size,
            Some(ListRow::Unreadable { damage, .. }) => damage.size().unwrap_or(self.summaries[0].size),
            _ => self.summaries[0].size,
        };
        let empty = || Cow::Owned(Game::empty(if size <= Size::MAX_DRAWN { size } else { Size::CHESS }));
        let mut scene = Scene::plain(self.game().map_or_else(empty, Cow::Borrowed));
        scene.labels = self.detected_format().labels(scene.game.size());
        if let Some(ListRow::Board { remark: BoardRemark::Wrong(problem), .. }) = row
            && self.game.is_some()
        {
            scene.highlight_problem(problem);
        }
        let pattern = self.pattern().filter(|(_, summary)| summary.size == scene.game.size());
        scene.highlights.extend(pattern.and_then(|(pattern, _)| match pattern.fact {
            Fact::OnePlace(unit) | Fact::SameEmpty(unit) | Fact::MissingEdge(unit) => Some(Highlight::Unit(unit)),
            Fact::MissingSquare(square) => Some(Highlight::Target(square)),
            _ => None,
        }));
        scene
    }

    pub fn apply(&mut self, action: ListAction) {
        match action {
            ListAction::Select(index) => {
                let Some(row) = self.row(index) else { return };
                self.game = row.drawable_board().map(Game::from_board);
                self.selected = index;
                let lines =
                    if index < self.remarks.len() { self.output.quotes().board_lines(index) } else { Vec::new() };
                self.quote = if let [line] = lines[..] { Some(line.to_owned()) } else { None };
            }
            ListAction::OnlyProblems(is_on) => {
                let is_listed = |&index: &usize| !is_on || self.row(index).is_some_and(|row| !row.is_right());
                let first_size = self.len() - self.sizes().len();
                self.listed = (first_size..self.len()).chain(0..first_size).filter(is_listed).collect();
                self.lists_only_problems = is_on;
            }
        }
    }
}

impl ListRow<'_> {
    fn is_right(self) -> bool {
        matches!(self, Self::Board { remark: BoardRemark::Solved, .. } | Self::Size(Summary { mark: Mark::Pass, .. }))
    }

    fn is_mistake(self) -> bool {
        matches!(
            self,
            Self::Unreadable { .. } | Self::Board { remark: BoardRemark::DuplicateOf(_) | BoardRemark::Wrong(_), .. }
        )
    }

    fn drawable_board(self) -> Option<Board> {
        match self {
            Self::Board { board, .. } => (board.size() <= Size::MAX_DRAWN).then(|| board.clone()),
            Self::Missing(solution) => Some(solution.to_position().into()),
            Self::Unreadable { .. } | Self::Size(_) => None,
        }
    }
}

fn remark_for(grade: BoardGrade) -> BoardRemark {
    let BoardGrade::Judged(judged) = grade else { return BoardRemark::Undecided };
    match judged.verdict {
        Verdict::Solved => judged.duplicate_of.map_or(BoardRemark::Solved, BoardRemark::DuplicateOf),
        Verdict::Completable => BoardRemark::Unfinished,
        Verdict::DeadEnd | Verdict::Conflict => BoardRemark::Wrong(Box::new(judged.board.problem(1, &judged.limit))),
        Verdict::Undecided => BoardRemark::Undecided,
    }
}
