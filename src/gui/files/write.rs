//! Writes a board to the clipboard or to a file, or streams all solutions to one. Runs on a worker.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Result;
use nqueens::board::Board;
use nqueens::notation::{BoardWriter, Loss};
use nqueens::puzzle::{Puzzle, Recipe};
use nqueens::solver::{self, By, Direction, Listing, WORK_PER_SECOND, fresh_seed};
use nqueens::{Format, Limit, TooLarge, WriteError};

use super::request::{ClipboardError, Desktop, Export, ListToWrite};
use crate::files::{self, FileError};
use crate::gui::task::{Progress, Reporter};
use crate::picture::{self, Captions, Drawing, PictureKind};

pub enum WriteEvent {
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

const GIGABYTE: u128 = 1_000_000_000;

pub fn save_sheet(completions: &ListToWrite, path: PathBuf, limit: &Limit) -> Written {
    let solutions = listing(completions)?.walk(None, Direction::Forward, limit);
    let Ok(solutions) = solutions.collect::<Result<Vec<_>, _>>() else { return Ok(WriteOutcome::Stopped) };
    if solutions.is_empty() {
        return Err(WriteFailure::EmptySheet);
    }
    match PictureKind::of(&path) {
        Some(PictureKind::Pdf) => save_picture(&Drawing::printed_sheet(&completions.position, &solutions), path),
        _ => save_picture(&[Drawing::sheet(&completions.position, &solutions)], path),
    }
}

/// Exports, unless the file may be so large that the user should be asked first.
pub fn export_if_small(export: Export, path: PathBuf, reporter: &Reporter<WriteEvent>) -> Written {
    let limit = &reporter.limit;
    let total = total(&export.completions, limit);
    let board_length = match listing(&export.completions)?.walk(None, Direction::Forward, limit).next() {
        Some(Ok(first)) => nqueens::write(&first.to_position(), export.format)?.len() as u128,
        Some(Err(_)) => return Ok(WriteOutcome::Stopped),
        None => return export_all(export, path, Some(0), reporter),
    };
    let bulk = total.map(|boards| Bulk { boards, gigabytes: boards * board_length / GIGABYTE });
    match bulk {
        _ if limit.is_reached() => Ok(WriteOutcome::Stopped),
        Some(Bulk { gigabytes: 0, .. }) => export_all(export, path, total, reporter),
        _ => Ok(WriteOutcome::Held(LargeExport { export, path, bulk })),
    }
}

/// Streams the solutions to a file, which appears only once it is whole.
pub fn export_all(export: Export, path: PathBuf, total: Option<u128>, reporter: &Reporter<WriteEvent>) -> Written {
    let solutions = listing(&export.completions)?.walk(None, Direction::Forward, &reporter.limit);
    let started = Instant::now();
    let mut count = 0;
    let mut loss = None;
    let result = files::write_atomically(&path, |file| {
        let mut writer = BoardWriter::new(file, export.format);
        for solution in solutions {
            let board = solution.map_err(io::Error::other)?.over(&export.completions.position);
            if count == 0 {
                loss = export.format.loss(&board);
            }
            writer.write(&board)?;
            count += 1;
            reporter.progress(|| {
                let progress = total.map(|total| Progress::since(started, count as f64 / total as f64));
                WriteEvent::Exporting { written: count, progress: progress.unwrap_or_default() }
            });
        }
        writer.finish().map(drop)
    });
    match result {
        Ok(()) => Ok(WriteOutcome::Exported { export, path, count, loss }),
        Err(_) if reporter.limit.is_reached() => Ok(WriteOutcome::Stopped),
        Err(error) => Err(WriteFailure::File(path, error)),
    }
}

pub fn listing(completions: &ListToWrite) -> Result<Listing, WriteFailure> {
    let listing = Listing::new(&completions.position, By::Row).map_err(WriteFailure::TooLargeToExport)?;
    Ok(listing.one_per_family(completions.is_one_per_family))
}

/// The number of boards, if it is quick to count.
fn total(completions: &ListToWrite, limit: &Limit) -> Option<u128> {
    let solutions = solver::count_within(&completions.position, WORK_PER_SECOND, limit)?;
    if completions.is_one_per_family {
        solver::families(completions.position.size(), solutions, limit).ok()
    } else {
        Some(solutions)
    }
}
