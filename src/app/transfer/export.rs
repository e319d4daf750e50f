//! Writes all solutions, streamed to a file or drawn on a sheet. Runs on a worker.

use std::io;
use std::path::PathBuf;
use std::time::Instant;

use nqueens::Limit;
use nqueens::notation::BoardWriter;
use nqueens::solver::{self, By, Direction, Listing, WORK_PER_SECOND};

use super::task::{Export, ListToWrite};
use super::write::{Bulk, LargeExport, WriteFailure, WriteNews, WriteOutcome, Written, save_picture};
use crate::app::job::Reporter;
use crate::app::progress::Progress;
use crate::files;
use crate::picture::{Drawing, PictureKind};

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
pub fn export_if_small(export: Export, path: PathBuf, reporter: &Reporter<WriteNews>) -> Written {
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
pub fn export_all(export: Export, path: PathBuf, total: Option<u128>, reporter: &Reporter<WriteNews>) -> Written {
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
                WriteNews::Exporting { written: count, progress: progress.unwrap_or_default() }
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
