//! A class's table, in words and as a spreadsheet.

use std::io::{self, Write};

use nqueens::ReadError;
use serde::Serialize;

use super::catalog::Catalog;
use super::phrases::printable;
use crate::files::MEBIBYTE;
use crate::grading::{
    Assignment, ClassError, ClassRow, Fact, FileFault, MAX_FILES, MAX_UNPACKED_BYTES, MAX_ZIP_DEPTH, Mark,
};

/// The names of the columns. Scripts rely on them, so they are not translated.
pub const COLUMNS: [&str; 11] =
    ["file", "size", "result", "boards", "solved", "duplicates", "missing", "total", "pattern", "detail", "student"];
/// A row names at most this many files that are no output.
const MAX_FILES_NAMED: usize = 3;

/// The values of one row, with a field for each of the [`COLUMNS`]. What does not apply is `None`.
#[derive(Serialize)]
pub struct ClassRecord {
    /// The name as it is, which may hold control characters.
    file: String,
    size: Option<u32>,
    result: &'static str,
    boards: Option<usize>,
    solved: Option<usize>,
    duplicates: Option<usize>,
    missing: Option<u128>,
    total: Option<i128>,
    pattern: Option<&'static str>,
    detail: Option<String>,
    student: String,
}

impl Catalog {
    /// `30 results: 25 passed and 5 failed.`
    pub fn class_summary(&self, rows: &[ClassRow]) -> String {
        let count = |mark| rows.iter().filter(|row| row.mark() == mark).count();
        let mut marks = vec![self.class_passed(count(Mark::Pass))];
        let others = [
            (Mark::Fail, self.class_failed(count(Mark::Fail))),
            (Mark::Undecided, self.class_undecided(count(Mark::Undecided))),
            (Mark::Unreadable, self.class_unreadable(count(Mark::Unreadable))),
        ];
        marks.extend(others.into_iter().filter(|&(mark, _)| count(mark) > 0).map(|(_, text)| text));
        self.class_marks(rows.len(), self.list_counts(marks))
    }

    pub fn class_error(&self, error: &ClassError) -> String {
        match error {
            ClassError::TooLarge(path) => {
                self.class_too_large(MAX_UNPACKED_BYTES / MEBIBYTE, printable(&path.to_string_lossy()))
            }
            ClassError::TooManyFiles => self.class_too_many(MAX_FILES),
            ClassError::NoFiles | ClassError::Stopped => self.class_no_files(),
        }
    }

    /// Why a row has not passed.
    pub fn class_detail(&self, row: &ClassRow, assignment: Assignment) -> Option<String> {
        match &row.fault {
            Some(FileFault::File(error)) => return Some(self.file_error(error)),
            Some(FileFault::Text(ReadError::NoBoard)) => return Some(self.class_no_size()),
            Some(FileFault::Text(error)) => return Some(self.read_error(error)),
            Some(FileFault::Crashed(line)) => return Some(self.crash(line)),
            Some(FileFault::TooDeep) => return Some(self.class_too_deep(MAX_ZIP_DEPTH)),
            Some(FileFault::NoOutput(names)) => {
                let named = names.iter().take(MAX_FILES_NAMED).cloned().collect();
                return Some(
                    self.class_no_output(names.len(), self.list(named, names.len().saturating_sub(MAX_FILES_NAMED))),
                );
            }
            None => {}
        }
        let summary = row.summary.as_ref().filter(|summary| summary.mark != Mark::Pass)?;
        Some(match summary.patterns.first() {
            _ if let Some(doubt) = &summary.doubt => self.doubt_about_line(doubt),
            _ if assignment == Assignment::Count && summary.crash.is_none() => {
                self.claimed_total(summary).unwrap_or_else(|| self.class_no_total())
            }
            Some(pattern) => self.fact(pattern.fact, summary),
            None => self.sentence(&self.summary(summary, false)),
        })
    }

    /// The values of `row`, with `name` for its file.
    pub fn class_record(&self, row: &ClassRow, name: &str, assignment: Assignment) -> ClassRecord {
        let summary = row.summary.as_ref();
        let fact = match row.fault {
            Some(FileFault::Crashed(_)) => Some(Fact::Crashed),
            _ => summary.and_then(|summary| summary.patterns.first()).map(|pattern| pattern.fact),
        };
        ClassRecord {
            file: name.to_owned(),
            size: summary.map(|summary| summary.size.get()),
            result: row.mark().name(),
            boards: summary.map(|summary| summary.tally.boards),
            solved: summary.map(|summary| summary.tally.solved),
            duplicates: summary.map(|summary| summary.tally.duplicates),
            missing: summary.and_then(|summary| summary.coverage.missing()).map(|missing| missing.count),
            total: summary.and_then(|summary| summary.stated_count),
            pattern: fact.map(Fact::kind),
            detail: self.class_detail(row, assignment).map(|detail| printable(&detail)),
            student: row.student.clone(),
        }
    }

    /// The [`class_record`](Self::class_record) as text, in the order of the [`COLUMNS`]. What does not apply is empty.
    pub fn class_cells(&self, row: &ClassRow, name: &str, assignment: Assignment) -> [String; 11] {
        fn cell(value: Option<impl ToString>) -> String {
            value.map(|value| value.to_string()).unwrap_or_default()
        }
        let record = self.class_record(row, name, assignment);
        [
            printable(&record.file),
            cell(record.size),
            record.result.to_owned(),
            cell(record.boards),
            cell(record.solved),
            cell(record.duplicates),
            cell(record.missing),
            cell(record.total),
            cell(record.pattern),
            cell(record.detail),
            printable(&record.student),
        ]
    }
}

/// Writes rows of [`class_cells`](Catalog::class_cells) as CSV.
pub fn write_csv(mut out: impl Write, rows: impl Iterator<Item = [String; 11]>) -> io::Result<()> {
    // Without the byte-order mark, Excel takes the file for the system's old encoding.
    let mut csv = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    csv.write_record(COLUMNS)?;
    for mut cells in rows {
        let [file, .., student] = &mut cells;
        for name in [file, student] {
            // A spreadsheet would make a formula, a number or a date of such a name.
            let text = name.trim_start();
            if text.starts_with(['=', '+', '-', '@'])
                || !text.contains(char::is_alphabetic)
                || text.parse::<f64>().is_ok()
            {
                name.insert(0, '\'');
            }
        }
        csv.write_record(cells)?;
    }
    out.write_all(&csv.into_inner().map_err(csv::IntoInnerError::into_error)?)
}
