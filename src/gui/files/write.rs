//! Writes a board to the clipboard or to a file, or streams all solutions to one. Runs on a worker.

use std::io;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use nqueens::notation::{BoardWriter, Loss};
use nqueens::puzzle::{Puzzle, PuzzleSpec};
use nqueens::solver::{self, Axis, Direction, Listing, WORK_PER_SECOND, fresh_seed};
use nqueens::{Format, Limit, Position, TooLarge, WriteError};

use super::request::{ClipboardError, Content, Desktop, Export, ExportRequest, SolutionList};
use crate::files::{self, FileError};
use crate::gui::task::{Progress, Reporter};
use crate::picture::{self, Captions, Drawing, PictureFormat};

const GIGABYTE: u128 = 1_000_000_000;

pub enum WriteEvent {
    Exporting { written: u128, progress: Progress },
    Done(WriteOutcome),
}

/// The result of a copy or a save. A success is reported only after the write has finished.
#[derive(Clone, Debug)]
pub enum WriteOutcome {
    Copied(ExportRequest, Option<FormatLoss>),
    Saved(PathBuf, Option<FormatLoss>),
    Exported {
        path: PathBuf,
        count: u128,
        is_distinct_only: bool,
        loss: Option<FormatLoss>,
    },
    /// An export has not started, because its file may be very large.
    NeedsConfirmation(LargeExport),
    Stopped,
    Failed(WriteFailure),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WriteFailure {
    Clipboard,
    /// The position has no completion to draw on a sheet.
    EmptySheet,
    Format(WriteError),
    TooLargeToExport(TooLarge),
    File(PathBuf, FileError),
    /// A file exists at the chosen path plus its extension, and the system's dialog has not asked about replacing it.
    Exists(PathBuf),
}

#[derive(Clone, Debug)]
pub struct LargeExport {
    pub list: SolutionList,
    pub format: Format,
    pub path: PathBuf,
    /// `None` if there are too many solutions to count quickly.
    pub size: Option<ExportSize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExportSize {
    pub boards: u128,
    pub gigabytes: u128,
}

/// A text format, and what it could not hold of a board.
pub type FormatLoss = (Format, Loss);

pub type WriteResult = Result<WriteOutcome, WriteFailure>;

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

/// Refuses content that cannot be written, so that no file name is asked for in vain.
pub fn check_content(content: &Content) -> Result<(), WriteFailure> {
    match content {
        Content::Board(board, format) => Ok(format.check(board.position())?),
        Content::Solutions(list, _) => listing(list).map(drop),
        _ => Ok(()),
    }
}

pub fn copy(export: &Export, desktop: &dyn Desktop) -> WriteResult {
    let mut loss = None;
    match &export.content {
        Content::Text(text) => desktop.copy_text(text.to_string())?,
        Content::Board(board, format) => {
            desktop.copy_text(board.write(*format)?)?;
            loss = format_loss(*format, board.position());
        }
        Content::Drawing(drawing) => desktop.copy_picture(drawing.to_bitmap())?,
        Content::Solutions(..) | Content::Sheet(_) | Content::Worksheet(..) => return Err(WriteFailure::Clipboard),
    }
    Ok(WriteOutcome::Copied(export.request, loss))
}

pub fn save(content: Content, path: PathBuf, reporter: &Reporter<WriteEvent>) -> WriteResult {
    match content {
        Content::Text(text) => save_text(&text, path, None),
        Content::Board(board, format) => save_text(&board.write(format)?, path, format_loss(format, board.position())),
        Content::Drawing(drawing) => save_picture(std::slice::from_ref(&drawing), path),
        Content::Solutions(list, format) => export_if_small(list, format, path, reporter),
        Content::Sheet(list) => save_sheet(&list, path, &reporter.limit),
        Content::Worksheet(spec, captions) => save_worksheet(spec, &captions, path, &reporter.limit),
    }
}

fn format_loss(format: Format, position: &Position) -> Option<FormatLoss> {
    Some((format, format.loss(position)?))
}

fn save_text(text: &str, path: PathBuf, loss: Option<FormatLoss>) -> WriteResult {
    let result = files::write_atomically(&path, |file| file.write_all(text.as_bytes()));
    result.map_err(|error| WriteFailure::File(path.clone(), error))?;
    Ok(WriteOutcome::Saved(path, loss))
}

fn save_picture(pages: &[Drawing], path: PathBuf) -> WriteResult {
    picture::save(pages, &path).map_err(|error| WriteFailure::File(path.clone(), error))?;
    Ok(WriteOutcome::Saved(path, None))
}

fn save_worksheet(spec: PuzzleSpec, captions: &Captions, path: PathBuf, limit: &Limit) -> WriteResult {
    /// The smallest size has few hard classic puzzles, so the same one may come again.
    const MAX_TRIES: usize = 100;
    let mut puzzles = Vec::new();
    for _ in 0..MAX_TRIES {
        let Ok(puzzle) = Puzzle::generate(spec, fresh_seed(), limit) else { return Ok(WriteOutcome::Stopped) };
        if !puzzles.contains(&puzzle) {
            puzzles.push(puzzle);
        }
        if puzzles.len() == Drawing::PUZZLES_ON_A_WORKSHEET {
            break;
        }
    }
    match PictureFormat::from_path(&path) {
        Some(PictureFormat::Pdf) => save_picture(&Drawing::printed_worksheet(&puzzles, captions), path),
        _ => save_picture(&[Drawing::worksheet(&puzzles, captions)], path),
    }
}

fn save_sheet(list: &SolutionList, path: PathBuf, limit: &Limit) -> WriteResult {
    let solutions = listing(list)?.walk(None, Direction::Forward, limit);
    let Ok(solutions) = solutions.collect::<Result<Vec<_>, _>>() else { return Ok(WriteOutcome::Stopped) };
    if solutions.is_empty() {
        return Err(WriteFailure::EmptySheet);
    }
    match PictureFormat::from_path(&path) {
        Some(PictureFormat::Pdf) => save_picture(&Drawing::printed_sheet(&list.position, &solutions), path),
        _ => save_picture(&[Drawing::sheet(&list.position, &solutions)], path),
    }
}

/// Exports, unless the file may be so large that the user should be asked first.
fn export_if_small(list: SolutionList, format: Format, path: PathBuf, reporter: &Reporter<WriteEvent>) -> WriteResult {
    let limit = &reporter.limit;
    let total = count_quickly(&list, limit);
    let board_length = match listing(&list)?.walk(None, Direction::Forward, limit).next() {
        Some(Ok(first)) => nqueens::write(&first.to_position(), format)?.len() as u128,
        Some(Err(_)) => return Ok(WriteOutcome::Stopped),
        None => return export_all(&list, format, path, Some(0), reporter),
    };
    let size = total.map(|boards| ExportSize { boards, gigabytes: boards * board_length / GIGABYTE });
    if limit.is_reached() {
        Ok(WriteOutcome::Stopped)
    } else if size.is_some_and(|size| size.gigabytes == 0) {
        export_all(&list, format, path, total, reporter)
    } else {
        Ok(WriteOutcome::NeedsConfirmation(LargeExport { list, format, path, size }))
    }
}

/// Streams the solutions to a file, which appears only once it is complete.
pub fn export_all(
    list: &SolutionList,
    format: Format,
    path: PathBuf,
    total: Option<u128>,
    reporter: &Reporter<WriteEvent>,
) -> WriteResult {
    let solutions = listing(list)?.walk(None, Direction::Forward, &reporter.limit);
    let started = Instant::now();
    let mut count = 0;
    let mut loss = None;
    let result = files::write_atomically(&path, |file| {
        let mut writer = BoardWriter::new(file, format);
        for solution in solutions {
            let board = solution.map_err(io::Error::other)?.to_position_on(&list.position);
            if count == 0 {
                loss = format_loss(format, &board);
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
        Ok(()) => Ok(WriteOutcome::Exported { path, count, is_distinct_only: list.is_distinct_only, loss }),
        Err(_) if reporter.limit.is_reached() => Ok(WriteOutcome::Stopped),
        Err(error) => Err(WriteFailure::File(path, error)),
    }
}

fn listing(list: &SolutionList) -> Result<Listing, WriteFailure> {
    let listing = Listing::new(&list.position, Axis::Row).map_err(WriteFailure::TooLargeToExport)?;
    Ok(listing.one_per_family(list.is_distinct_only))
}

/// The number of boards, if it is quick to count.
fn count_quickly(list: &SolutionList, limit: &Limit) -> Option<u128> {
    let solutions = solver::count_within(&list.position, WORK_PER_SECOND, limit)?;
    if list.is_distinct_only { solver::families(list.position.size(), solutions, limit).ok() } else { Some(solutions) }
}
