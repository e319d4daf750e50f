//! Writes a board to the clipboard or to a file, or streams all solutions to one. Runs on a worker.

use std::io;
use std::path::PathBuf;
use std::time::Instant;

use nqueens::notation::{BoardWriter, Loss};
use nqueens::puzzle::{Puzzle, PuzzleSpec};
use nqueens::solver::{self, Axis, Direction, Listing, Random, WORK_PER_SECOND};
use nqueens::{Format, Limit, Position, Stopped, TooLarge, WriteError};

use super::request::{ClipboardError, Content, Desktop, Export, ExportFormat, ExportRequest, SolutionList};
use crate::files::{self, FileError};
use crate::gui::task::{Progress, Reporter};
use crate::picture::{self, Drawing, PictureFormat};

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
    /// The path's extension names another kind of file. The second field is the extension that fits.
    Misnamed(PathBuf, &'static str),
    /// The job was stopped before it had anything to write.
    Stopped,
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

impl From<Stopped> for WriteFailure {
    fn from(_: Stopped) -> Self {
        Self::Stopped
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

pub fn copy(export: &Export, desktop: &dyn Desktop, limit: &Limit) -> WriteResult {
    let mut loss = None;
    match &export.content {
        Content::Text(text) => desktop.copy_text(text.to_string())?,
        Content::Board(board, format) => {
            desktop.copy_text(board.write(*format)?)?;
            loss = format_loss(*format, board.position());
        }
        content if export.request.format == ExportFormat::Picture(PictureFormat::Svg) => {
            desktop.copy_text(draw_pages(content, false, limit)?[0].to_svg())?;
        }
        content => desktop.copy_picture(draw_pages(content, false, limit)?[0].to_bitmap())?,
    }
    Ok(WriteOutcome::Copied(export.request, loss))
}

pub fn save(content: Content, path: PathBuf, reporter: &Reporter<WriteEvent>) -> WriteResult {
    match content {
        Content::Text(text) => save_text(&text, path, None),
        Content::Board(board, format) => save_text(&board.write(format)?, path, format_loss(format, board.position())),
        Content::Solutions(list, format) => export_if_small(list, format, path, reporter),
        content => {
            let is_for_print = PictureFormat::from_path(&path) == Some(PictureFormat::Pdf);
            let pages = draw_pages(&content, is_for_print, &reporter.limit)?;
            picture::save(&pages, &path).map_err(|error| WriteFailure::File(path.clone(), error))?;
            Ok(WriteOutcome::Saved(path, None))
        }
    }
}

/// Draws content that is a picture. There is at least one page, and more only if it `is_for_print`.
pub fn draw_pages(content: &Content, is_for_print: bool, limit: &Limit) -> Result<Vec<Drawing>, WriteFailure> {
    match content {
        Content::Drawing(drawing) => Ok(vec![Drawing::clone(drawing)]),
        Content::Sheet(list) => {
            let solutions: Vec<_> = listing(list)?.walk(None, Direction::Forward, limit).collect::<Result<_, _>>()?;
            if solutions.is_empty() {
                Err(WriteFailure::EmptySheet)
            } else if is_for_print {
                Ok(Drawing::printed_sheet(&list.position, &solutions))
            } else {
                Ok(vec![Drawing::sheet(&list.position, &solutions)])
            }
        }
        Content::Worksheet { spec, seed, captions } => {
            let puzzles = worksheet_puzzles(*spec, *seed, limit)?;
            Ok(if is_for_print {
                Drawing::printed_worksheet(&puzzles, captions)
            } else {
                vec![Drawing::worksheet(&puzzles, captions)]
            })
        }
        Content::Text(_) | Content::Board(..) | Content::Solutions(..) => Err(WriteFailure::Clipboard),
    }
}

pub fn format_loss(format: Format, position: &Position) -> Option<FormatLoss> {
    Some((format, format.loss(position)?))
}

fn save_text(text: &str, path: PathBuf, loss: Option<FormatLoss>) -> WriteResult {
    let result = files::write_atomically(&path, |file| file.write_all(text.as_bytes()));
    result.map_err(|error| WriteFailure::File(path.clone(), error))?;
    Ok(WriteOutcome::Saved(path, loss))
}

fn worksheet_puzzles(spec: PuzzleSpec, seed: u64, limit: &Limit) -> Result<Vec<Puzzle>, Stopped> {
    /// The smallest size has few hard classic puzzles, so the same one may come again.
    const MAX_TRIES: usize = 100;
    let mut seeds = Random::new(seed);
    let mut puzzles = Vec::new();
    for _ in 0..MAX_TRIES {
        let puzzle = Puzzle::generate(spec, seeds.next_u64(), limit)?;
        if !puzzles.contains(&puzzle) {
            puzzles.push(puzzle);
        }
        if puzzles.len() == Drawing::PUZZLES_ON_A_WORKSHEET {
            break;
        }
    }
    Ok(puzzles)
}

/// Exports, unless the file may be so large that the user should be asked first.
fn export_if_small(list: SolutionList, format: Format, path: PathBuf, reporter: &Reporter<WriteEvent>) -> WriteResult {
    let limit = &reporter.limit;
    let total = count_quickly(&list, limit);
    let board_length = match listing(&list)?.walk(None, Direction::Forward, limit).next() {
        Some(first) => nqueens::write(&first?.to_position(), format)?.len() as u128,
        None => return export_all(&list, format, path, Some(0), reporter),
    };
    let size = total.map(|boards| ExportSize { boards, gigabytes: boards * board_length / GIGABYTE });
    if limit.is_reached() {
        Err(WriteFailure::Stopped)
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
        Err(_) if reporter.limit.is_reached() => Err(WriteFailure::Stopped),
        Err(error) => Err(WriteFailure::File(path, error)),
    }
}

pub fn listing(list: &SolutionList) -> Result<Listing, WriteFailure> {
    let listing = Listing::new(&list.position, Axis::Row).map_err(WriteFailure::TooLargeToExport)?;
    Ok(listing.one_per_family(list.is_distinct_only))
}

/// The number of boards, if it is quick to count.
fn count_quickly(list: &SolutionList, limit: &Limit) -> Option<u128> {
    let solutions = solver::count_within(&list.position, WORK_PER_SECOND, limit)?;
    if list.is_distinct_only { solver::families(list.position.size(), solutions, limit).ok() } else { Some(solutions) }
}
