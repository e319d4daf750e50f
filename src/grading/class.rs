//! Grades many files, each the output of one program. No program is ever run.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use nqueens::{Limit, ReadError, ReadOptions, Size};
use walkdir::WalkDir;

use super::audit::Counts;
use super::grader::{Grading, TIME_FOR_A_BOARD};
use super::output::Output;
use super::summary::{Mark, Summary, Want};
use crate::files::{FileError, Limits, read_text_file};

/// More than this is not a class, but a folder that was chosen by mistake.
pub const MOST_FILES: usize = 20_000;

/// One size of one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassRow {
    pub path: PathBuf,
    pub summary: Option<Summary>,
    /// Why the file, or some of its boards, could not be read.
    pub fault: Option<FileFault>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileFault {
    File(FileError),
    Text(ReadError),
}

/// Why there is no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassError {
    NoFiles,
    TooManyFiles,
    Stopped,
}

/// What a class was asked to hand in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assignment {
    /// Files, and folders of them.
    pub paths: Vec<PathBuf>,
    pub size: Option<Size>,
    pub want: Want,
}

impl ClassRow {
    pub fn mark(&self) -> Mark {
        self.summary.as_ref().map_or(Mark::Unreadable, |summary| summary.mark)
    }
}

impl Assignment {
    /// A row for each file and size. `progress` hears what share of the files is done.
    pub fn grade(
        &self,
        limits: Limits,
        limit: &Limit,
        mut progress: impl FnMut(f64),
    ) -> Result<Vec<ClassRow>, ClassError> {
        let files = self.paths.iter().flat_map(|path| files_in(path)).take_while(|_| !limit.is_reached());
        let files: Vec<_> = files.take(MOST_FILES + 1).collect();
        if files.len() > MOST_FILES {
            return Err(ClassError::TooManyFiles);
        }
        let mut options = limits.for_judging(ReadOptions::default());
        options.size = self.size;
        let mut counts = Counts::default();
        let mut rows = Vec::new();
        for (index, (path, error)) in files.iter().enumerate().take_while(|_| !limit.is_reached()) {
            progress(index as f64 / files.len() as f64);
            let text = error.clone().map_or_else(|| read_text_file(path, limits.bytes), Err).map_err(FileFault::File);
            match text.and_then(|text| Output::read_any_size(Arc::new(text), &options).map_err(FileFault::Text)) {
                Ok(output) => rows.extend(self.rows(path, &output, &mut counts, limit)),
                Err(fault) => rows.push(ClassRow { path: path.clone(), summary: None, fault: Some(fault) }),
            }
        }
        match rows[..] {
            _ if limit.is_reached() => Err(ClassError::Stopped),
            [] => Err(ClassError::NoFiles),
            _ => Ok(rows),
        }
    }

    fn rows(&self, path: &Path, output: &Output, counts: &mut Counts, limit: &Limit) -> Vec<ClassRow> {
        let mut grading = Grading::new(output, TIME_FOR_A_BOARD, limit);
        grading.by_ref().take_while(|_| !limit.is_reached()).for_each(drop);
        let damage = output
            .reading
            .boards
            .iter()
            .filter_map(|board| board.as_ref().err())
            .find(|damage| damage.size().is_none());
        let row = |summary: Summary| {
            let fault = damage
                .filter(|_| summary.mark == Mark::Unreadable)
                .map(|damage| FileFault::Text(damage.clone().into()));
            ClassRow { path: path.to_owned(), summary: Some(summary), fault }
        };
        grading.summaries(self.want, counts).into_iter().map(row).collect()
    }
}

/// `path` itself, or the files in and below that folder in the order of their names, but not the hidden ones.
fn files_in(path: &Path) -> impl Iterator<Item = (PathBuf, Option<FileError>)> {
    let is_shown =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown);
    entries.filter_map(|entry| match entry {
        // A pipe that lies in a folder would never end.
        Ok(entry) if entry.path().is_dir() || entry.depth() > 0 && entry.path().exists() && !entry.path().is_file() => {
            None
        }
        Ok(entry) => Some((entry.into_path(), None)),
        Err(error) => Some((error.path()?.to_owned(), Some(error.io_error()?.into()))),
    })
}
