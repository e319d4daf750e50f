//! `nqueens grade`: prints a row for each program's output in a class's files.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use nqueens::{Limit, ReadError, Size};
use unicode_width::UnicodeWidthStr;

use super::json;
use super::terminal::{self, Bar, Status};
use super::values::{self, TableFormat};
use crate::files::ReadLimits;
use crate::grading::{Assignment, FileFault, GradingRequest};
use crate::i18n::{COLUMNS, ENGLISH, write_csv};

/// The columns that hold text, and are aligned left. The others hold numbers.
const TEXT_COLUMNS: [&str; 5] = ["file", "result", "pattern", "detail", "student"];

#[derive(clap::Args)]
pub struct GradeCommand {
    /// Files with what programs have printed, or folders and zips of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The size that was asked for
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    size: Option<Size>,
    /// What was asked for: all solutions, one, or their number
    #[arg(long, value_parser = values::want(), default_value = "all")]
    want: Assignment,
    /// How to print the rows
    #[arg(long, value_parser = values::table_format(), default_value = "table")]
    format: TableFormat,
}

impl GradeCommand {
    pub fn run(self) -> Result<Status> {
        let request = GradingRequest { paths: self.paths, size: self.size, assignment: self.want };
        let mut bar = Bar::starting_at(0.0);
        let rows = request.grade(ReadLimits::COMMAND_LINE, &Limit::none(), |done| bar.show(done));
        drop(bar);
        let rows = rows.map_err(|error| anyhow!(ENGLISH.class_error(&error)))?;

        let cells = rows.iter().map(|row| ENGLISH.class_cells(row, &row.path.to_string_lossy(), self.want));
        let mut records = rows.iter().map(|row| ENGLISH.class_record(row, &row.path.to_string_lossy(), self.want));
        terminal::print_report(|out| match self.format {
            TableFormat::Table => write_table(out, &cells.collect::<Vec<_>>()),
            TableFormat::Csv => write_csv(out, cells),
            TableFormat::Json => records.try_for_each(|record| json::write_line(out, &record)),
        })?;
        terminal::note(ENGLISH.class_summary(&rows));
        if rows.iter().any(|row| row.fault == Some(FileFault::Text(ReadError::NoBoard))) {
            terminal::note("to grade a file that has no board, give --size");
        }
        Ok(rows.iter().map(|row| row.mark().into()).fold(Status::Yes, Status::max))
    }
}

fn write_table(out: &mut impl Write, rows: &[[String; 11]]) -> io::Result<()> {
    let heading = COLUMNS.map(str::to_owned);
    let all = || std::iter::once(&heading).chain(rows);
    let widths: [usize; 11] = std::array::from_fn(|column| all().map(|row| row[column].width()).max().unwrap_or(0));
    for row in all() {
        let mut line = String::new();
        for ((cell, width), name) in row.iter().zip(widths).zip(COLUMNS) {
            let padding = " ".repeat(width - cell.width());
            line +=
                &if TEXT_COLUMNS.contains(&name) { format!("{cell}{padding}  ") } else { format!("{padding}{cell}  ") };
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
