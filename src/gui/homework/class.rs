//! The table of a class's graded files: its order, the selected row, and that row's own text.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use nqueens::{ReadError, Size};

use crate::files::{FileContents, ReadLimits};
use crate::grading::{Assignment, ClassRow, FileFault, GradingRequest, Mark};
use crate::gui::task::{Task, Workers};
use crate::i18n::printable;

/// The student's text is shown this many lines above and below the line that decides its mark.
const CONTEXT_LINES: u32 = 500;
const MAX_LINE_LENGTH: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassAction {
    /// Shows the text of the row with this index.
    Select(usize),
    /// Opens the list of the selected row's boards.
    OpenSelected,
    /// Sorts by a column, or reverses the order if the table is sorted by it already.
    Sort(SortColumn),
    /// Grades the files again, for this assignment and size.
    Regrade(Assignment, Option<Size>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SortColumn {
    #[default]
    Student,
    /// What needs a look comes first, then what has failed.
    Result,
    Size,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RowOrder {
    pub column: SortColumn,
    pub is_reversed: bool,
}

/// Some lines of a student's text.
pub struct TextExcerpt {
    /// The number of the first line, counted from 1.
    pub first_line: u32,
    pub lines: Vec<String>,
}

/// The graded files of a class.
pub struct ClassTable {
    pub request: GradingRequest,
    pub rows: Vec<ClassRow>,
    /// The folder or zip that all files are in or below.
    folder: PathBuf,
    /// The size that most rows have, offered for regrading. `None` unless some file has neither a board nor a size.
    pub likely_size: Option<Size>,
    order: RowOrder,
    /// The indices of the rows, in the order in which they are shown.
    sorted: Vec<usize>,
    /// The index of the selected row, and the task that reads its text.
    selected: Option<(usize, Task<TextExcerpt>)>,
}

impl ClassTable {
    pub fn new(request: GradingRequest, rows: Vec<ClassRow>) -> Self {
        let mut folders = rows.first().into_iter().flat_map(|row| row.path.ancestors().skip(1));
        let folder = folders.find(|folder| rows.iter().all(|row| row.path.starts_with(folder) && row.path != *folder));
        let folder = folder.map(Path::to_owned).unwrap_or_default();
        let mut counts: BTreeMap<Size, usize> = BTreeMap::new();
        for summary in rows.iter().filter_map(|row| row.summary.as_ref()) {
            *counts.entry(summary.size).or_default() += 1;
        }
        let most_common = counts.into_iter().max_by_key(|&(_, count)| count).map_or(Size::CHESS, |(size, _)| size);
        let lacks_a_size = rows.iter().any(|row| row.fault == Some(FileFault::Text(ReadError::NoBoard)));
        let likely_size = lacks_a_size.then_some(most_common);
        let order = RowOrder::default();
        let mut table = Self { request, rows, folder, likely_size, order, sorted: Vec::new(), selected: None };
        table.sort_by(order);
        table
    }

    /// The path of a row's file, relative to the folder that all files share.
    pub fn name(&self, row: &ClassRow) -> String {
        row.path.strip_prefix(&self.folder).unwrap_or(&row.path).to_string_lossy().into_owned()
    }

    pub fn order(&self) -> RowOrder {
        self.order
    }

    pub fn sorted(&self) -> &[usize] {
        &self.sorted
    }

    pub fn selected(&self) -> Option<usize> {
        self.selected.as_ref().map(|&(index, _)| index)
    }

    pub fn selected_row(&self) -> Option<&ClassRow> {
        self.rows.get(self.selected()?)
    }

    /// The selected row's text, once it has been read.
    pub fn excerpt(&self) -> Option<&TextExcerpt> {
        self.selected.as_ref()?.1.value()
    }

    pub fn is_enabled(&self, action: ClassAction) -> bool {
        match action {
            ClassAction::Select(index) => index < self.rows.len(),
            ClassAction::OpenSelected => self.selected_row().is_some_and(|row| row.summary.is_some()),
            ClassAction::Sort(_) | ClassAction::Regrade(..) => true,
        }
    }

    pub fn select(&mut self, index: usize, workers: &Workers) {
        let (source, line) = (self.rows[index].source.clone(), self.rows[index].deciding_line());
        let task = workers.start_task(move |reporter| {
            if let Some(Ok(FileContents::Text(text))) = source.map(|source| source.read(ReadLimits::WINDOW.bytes)) {
                reporter.send(TextExcerpt::around(text.as_str(), line.unwrap_or(1)));
            }
        });
        self.selected = Some((index, task));
    }

    pub fn toggle_sort(&mut self, column: SortColumn) {
        self.sort_by(RowOrder { column, is_reversed: self.order.column == column && !self.order.is_reversed });
    }

    pub fn sort_by(&mut self, order: RowOrder) {
        let rows = &self.rows;
        let mut sorted: Vec<usize> = (0..rows.len()).collect();
        sorted.sort_by_cached_key(|&index| rows[index].student.to_lowercase());
        match order.column {
            SortColumn::Student => {}
            SortColumn::Result => {
                sorted.sort_by_key(|&index| (rows[index].mark() != Mark::Undecided, Reverse(rows[index].mark())));
            }
            SortColumn::Size => sorted.sort_by_key(|&index| rows[index].summary.as_ref().map(|summary| summary.size)),
        }
        if order.is_reversed {
            sorted.reverse();
        }
        self.order = order;
        self.sorted = sorted;
    }

    pub fn poll(&mut self) {
        if let Some((_, task)) = &mut self.selected {
            task.poll();
        }
    }
}

impl TextExcerpt {
    fn around(text: &str, line: u32) -> Self {
        let first_line = line.saturating_sub(CONTEXT_LINES).max(1);
        let lines = text.lines().skip(first_line as usize - 1).take(2 * CONTEXT_LINES as usize);
        let shown = |line: &str| printable(&line[..line.floor_char_boundary(MAX_LINE_LENGTH)].replace('\t', "  "));
        Self { first_line, lines: lines.map(shown).collect() }
    }
}
