//! Grades many files, each the output of one program. No program is ever run.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use nqueens::notation::{Remarks, Text};
use nqueens::{Limit, ReadError, ReadOptions, Size};

use super::audit::CountCache;
use super::grader::{BOARD_TIMEOUT, Grader};
use super::output::{ProgramOutput, QuotedLine};
use super::students::is_named_like_a_program;
use super::submissions::{ClassError, Contents, Source, Submission, list_submissions};
use super::summary::{Assignment, Mark, Summary};
use crate::files::{FileContents, FileError, ReadLimits};

/// The result for the boards of one size in one file, or for a student who has handed in no output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassRow {
    pub path: PathBuf,
    pub student: String,
    /// `None` if the row has no file to read.
    pub source: Option<Source>,
    pub summary: Option<Summary>,
    /// Why the file, or some of its boards, could not be read.
    pub fault: Option<FileFault>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileFault {
    File(FileError),
    Text(ReadError),
    /// The text has no board and no size, but a crash message.
    Crashed(QuotedLine),
    /// The student has only the files with these names, of which none is a program's output.
    NoOutput(Vec<String>),
    /// The file is a zip within too many others.
    TooDeep,
}

/// The files to grade, and what the class was asked to hand in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GradingRequest {
    /// Files, and folders and zips of them.
    pub paths: Vec<PathBuf>,
    pub size: Option<Size>,
    pub assignment: Assignment,
}

/// What makes a student's row if they have handed in no output.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct StandIn {
    /// The row's index among the others.
    place: usize,
    path: PathBuf,
    other_files: Vec<String>,
}

impl ClassRow {
    pub fn mark(&self) -> Mark {
        match (&self.summary, &self.fault) {
            (Some(summary), _) => summary.mark,
            (None, Some(FileFault::Crashed(_))) => Mark::Fail,
            (None, _) => Mark::Unreadable,
        }
    }

    /// The line of the file on which the mark rests, if there is one.
    #[cfg(feature = "gui")]
    pub fn deciding_line(&self) -> Option<u32> {
        match &self.fault {
            Some(FileFault::Crashed(line)) => Some(line.number),
            Some(FileFault::Text(ReadError::Damaged(damage))) => Some(damage.line() as u32),
            _ => self.summary.as_ref()?.deciding_line(),
        }
    }
}

impl GradingRequest {
    /// Returns a row for each output and size, and for each student who has none. `progress` is called with the share
    /// of the files that is done.
    pub fn grade(
        &self,
        limits: ReadLimits,
        limit: &Limit,
        mut progress: impl FnMut(f64),
    ) -> Result<Vec<ClassRow>, ClassError> {
        let submissions = list_submissions(&self.paths, limit)?;
        let count = submissions.len();
        let mut cache = CountCache::default();
        let mut rows = Vec::new();
        let mut stand_ins: BTreeMap<String, StandIn> = BTreeMap::new();
        for (index, Submission { path, student, contents }) in submissions.into_iter().enumerate() {
            progress(index as f64 / count as f64);
            let stand_in = StandIn { place: rows.len(), path: path.clone(), other_files: Vec::new() };
            let other_files = &mut stand_ins.entry(student.clone()).or_insert(stand_in).other_files;
            let mut skip = || other_files.push(path.file_name().unwrap_or_default().to_string_lossy().into_owned());
            let row = ClassRow { path: path.clone(), student, source: None, summary: None, fault: None };
            match contents {
                Contents::Container => {}
                Contents::Other => skip(),
                Contents::TooDeep => rows.push(ClassRow { fault: Some(FileFault::TooDeep), ..row }),
                Contents::Unreadable(error) => rows.push(ClassRow { fault: Some(FileFault::File(error)), ..row }),
                Contents::Output(source) => match source.read(limits.bytes).and_then(FileContents::into_text) {
                    Err(FileError::NotText) if is_named_like_a_program(&path) => skip(),
                    Err(error) => rows.push(ClassRow { fault: Some(FileFault::File(error)), ..row }),
                    Ok(text) => {
                        let row = ClassRow { source: Some(source), ..row };
                        rows.extend(self.grade_text(row, Arc::new(text), limits, &mut cache, limit));
                    }
                },
            }
            if limit.is_reached() {
                return Err(ClassError::Stopped);
            }
        }

        for row in &rows {
            stand_ins.remove(&row.student);
        }
        // The last goes in first, so that the places of the others stay valid.
        let mut stand_ins = Vec::from_iter(stand_ins);
        stand_ins.sort_by(|(_, a), (_, b)| b.cmp(a));
        for (student, StandIn { place, path, other_files }) in stand_ins {
            let fault = Some(FileFault::NoOutput(other_files));
            rows.insert(place, ClassRow { path, student, source: None, summary: None, fault });
        }
        if rows.is_empty() { Err(ClassError::NoFiles) } else { Ok(rows) }
    }

    /// Fills in `blank` once for each size in `text`.
    fn grade_text(
        &self,
        blank: ClassRow,
        text: Arc<Text<'static>>,
        limits: ReadLimits,
        cache: &mut CountCache,
        limit: &Limit,
    ) -> Vec<ClassRow> {
        let mut options = limits.for_judging(ReadOptions::default());
        options.size = self.size;
        let output = match ProgramOutput::read_any_size(Arc::clone(&text), &options) {
            Ok(output) => output,
            Err(error) => {
                let crash = Remarks::read(&text, &[], None).crash.map(|line| QuotedLine::new(&text, line));
                let fault = Some(crash.map_or(FileFault::Text(error), FileFault::Crashed));
                return vec![ClassRow { fault, ..blank }];
            }
        };
        let mut grader = Grader::new(&output, BOARD_TIMEOUT, limit);
        grader.by_ref().take_while(|_| !limit.is_reached()).for_each(drop);
        let mut damages = output.reading.boards.iter().filter_map(|board| board.as_ref().err());
        let damage = damages.find(|damage| damage.size().is_none());
        let row = |summary: Summary| {
            let fault = match damage {
                Some(damage) if summary.mark == Mark::Unreadable => Some(FileFault::Text(damage.clone().into())),
                _ => None,
            };
            ClassRow { summary: Some(summary), fault, ..blank.clone() }
        };
        grader.summaries(self.assignment, cache).into_iter().map(row).collect()
    }
}
