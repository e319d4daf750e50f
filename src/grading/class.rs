//! Grades many files, each the output of one program. No program is ever run.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use nqueens::{Limit, ReadError, ReadOptions, Size};
use walkdir::WalkDir;

use super::audit::CountCache;
use super::grader::{BOARD_TIMEOUT, Grader};
use super::output::ProgramOutput;
use super::summary::{Assignment, Mark, Summary};
use crate::files::{FileError, ReadLimits, read_text_file};

/// A folder with more files than this was probably chosen by mistake.
pub const MAX_FILES: usize = 20_000;

/// The result for the boards of one size in one file.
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

/// Why a class could not be graded at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassError {
    NoFiles,
    TooManyFiles,
    Stopped,
}

/// The files to grade, and what the class was asked to hand in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GradingRequest {
    /// Files, and folders of them.
    pub paths: Vec<PathBuf>,
    pub size: Option<Size>,
    pub assignment: Assignment,
}

impl ClassRow {
    pub fn mark(&self) -> Mark {
        self.summary.as_ref().map_or(Mark::Unreadable, |summary| summary.mark)
    }
}

impl GradingRequest {
    /// Returns a row for each file and size. `progress` is called with the share of the files that is done.
    pub fn grade(
        &self,
        limits: ReadLimits,
        limit: &Limit,
        mut progress: impl FnMut(f64),
    ) -> Result<Vec<ClassRow>, ClassError> {
        let files = self.paths.iter().flat_map(|path| list_files(path)).take_while(|_| !limit.is_reached());
        let files: Vec<_> = files.take(MAX_FILES + 1).collect();
        if files.len() > MAX_FILES {
            return Err(ClassError::TooManyFiles);
        }
        let mut options = limits.for_judging(ReadOptions::default());
        options.size = self.size;
        let mut cache = CountCache::default();
        let mut rows = Vec::new();
        for (index, (path, error)) in files.iter().enumerate().take_while(|_| !limit.is_reached()) {
            progress(index as f64 / files.len() as f64);
            let text = match error {
                Some(error) => Err(error.clone()),
                None => read_text_file(path, limits.bytes),
            };
            let read = |text| ProgramOutput::read_any_size(Arc::new(text), &options).map_err(FileFault::Text);
            match text.map_err(FileFault::File).and_then(read) {
                Ok(output) => rows.extend(self.grade_output(path, &output, &mut cache, limit)),
                Err(fault) => rows.push(ClassRow { path: path.clone(), summary: None, fault: Some(fault) }),
            }
        }
        if limit.is_reached() {
            return Err(ClassError::Stopped);
        }
        if rows.is_empty() { Err(ClassError::NoFiles) } else { Ok(rows) }
    }

    fn grade_output(
        &self,
        path: &Path,
        output: &ProgramOutput,
        cache: &mut CountCache,
        limit: &Limit,
    ) -> Vec<ClassRow> {
        let mut grader = Grader::new(output, BOARD_TIMEOUT, limit);
        grader.by_ref().take_while(|_| !limit.is_reached()).for_each(drop);
        let mut damages = output.reading.boards.iter().filter_map(|board| board.as_ref().err());
        let damage = damages.find(|damage| damage.size().is_none());
        let row = |summary: Summary| {
            let fault = match damage {
                Some(damage) if summary.mark == Mark::Unreadable => Some(FileFault::Text(damage.clone().into())),
                _ => None,
            };
            ClassRow { path: path.to_owned(), summary: Some(summary), fault }
        };
        grader.summaries(self.assignment, cache).into_iter().map(row).collect()
    }
}

/// `path` itself, or the files in and below that folder in the order of their names, but not the hidden ones.
fn list_files(path: &Path) -> impl Iterator<Item = (PathBuf, Option<FileError>)> {
    let is_visible =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_visible);
    entries.filter_map(|entry| match entry {
        Ok(entry) if entry.path().is_dir() => None,
        // Reading a pipe that lies in a folder would never end.
        Ok(entry) if entry.depth() > 0 && entry.path().exists() && !entry.path().is_file() => None,
        Ok(entry) => Some((entry.into_path(), None)),
        Err(error) => Some((error.path()?.to_owned(), Some(error.io_error()?.into()))),
    })
}
