//! Writes a board to the clipboard or to a file, or streams all solutions to one. Runs on a worker.

use std::path::{Path, PathBuf};

use nqueens::board::Board;
use nqueens::notation::Loss;
use nqueens::puzzle::{Puzzle, Recipe};
use nqueens::solver::fresh_seed;
use nqueens::{Format, Limit, TooLarge, WriteError};

use super::desktop::{ClipboardError, Desktop};
use super::task::Export;
use crate::app::progress::Progress;
use crate::files::{self, FileError};
use crate::picture::{self, Captions, Drawing, PictureKind};

pub enum WriteNews {
    Exporting { written: u128, progress: Progress },
    Done(WriteOutcome),
}

/// What came of writing. It is reported only once it is true.
#[derive(Clone, Debug)]
pub enum WriteOutcome {
    Copied(Format, Option<Loss>),
    CopiedCode,
    CopiedProgram,
    CopiedResult,
    CopiedPicture,
    CopiedReport,
    Saved(PathBuf, Format, Option<Loss>),
    /// A picture or a report.
    SavedFile(PathBuf),
    Exported {
        export: Export,
        path: PathBuf,
        count: u128,
        loss: Option<Loss>,
    },
    /// An export has not started, because its file may be very large.
    Held(LargeExport),
    Stopped,
    Failed(WriteFailure),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WriteFailure {
    Clipboard,
    /// The position has no completion to put on it.
    EmptySheet,
    Format(WriteError),
    TooLargeToExport(TooLarge),
    File(PathBuf, FileError),
    /// The dialog has asked about replacing the name that it was given, not this one with its ending.
    Exists(PathBuf),
}

#[derive(Clone, Debug)]
pub struct LargeExport {
    pub export: Export,
    pub path: PathBuf,
    /// `None` if there are too many solutions to count quickly.
    pub bulk: Option<Bulk>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bulk {
    pub boards: u128,
    pub gigabytes: u128,
}

pub type Written = Result<WriteOutcome, WriteFailure>;

impl From<ClipboardError> for WriteFailure {
    fn from(_: ClipboardError) -> Self {
        Self::Clipboard
    }
}

impl From<WriteError> for WriteFailure {
    fn from(error: WriteError) -> Self {
        Self::Format(error)
    }
}

pub fn copy(board: &Board, format: Format, desktop: &dyn Desktop) -> Written {
    desktop.copy_text(board.write(format)?)?;
    Ok(WriteOutcome::Copied(format, format.loss(board.position())))
}

pub fn copy_picture(picture: &Drawing, desktop: &dyn Desktop) -> Written {
    desktop.copy_picture(picture.bitmap())?;
    Ok(WriteOutcome::CopiedPicture)
}

fn save_text(text: &str, path: &Path) -> Result<(), WriteFailure> {
    files::write_atomically(path, |file| file.write_all(text.as_bytes()))
        .map_err(|error| WriteFailure::File(path.into(), error))
}

pub fn save_report(report: &str, path: PathBuf) -> Written {
    save_text(report, &path)?;
    Ok(WriteOutcome::SavedFile(path))
}

pub fn save(board: &Board, format: Format, path: PathBuf) -> Written {
    save_text(&board.write(format)?, &path)?;
    Ok(WriteOutcome::Saved(path, format, format.loss(board.position())))
}

pub fn save_picture(pages: &[Drawing], path: PathBuf) -> Written {
    match picture::save(pages, &path) {
        Ok(()) => Ok(WriteOutcome::SavedFile(path)),
        Err(error) => Err(WriteFailure::File(path, error)),
    }
}

pub fn save_worksheet(recipe: Recipe, captions: &Captions, path: PathBuf, limit: &Limit) -> Written {
    /// The smallest size has few hard classic puzzles, so the same one may come again.
    const MOST_TRIES: usize = 100;
    let mut puzzles = Vec::new();
    for _ in 0..MOST_TRIES {
        let Ok(puzzle) = Puzzle::generate(recipe, fresh_seed(), limit) else { return Ok(WriteOutcome::Stopped) };
        if !puzzles.contains(&puzzle) {
            puzzles.push(puzzle);
        }
        if puzzles.len() == Drawing::PUZZLES_ON_A_WORKSHEET {
            break;
        }
    }
    match PictureKind::of(&path) {
        Some(PictureKind::Pdf) => save_picture(&Drawing::printed_worksheet(&puzzles, captions), path),
        _ => save_picture(&[Drawing::worksheet(&puzzles, captions)], path),
    }
}
