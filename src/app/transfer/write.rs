//! Writes what is on show to a file or for the clipboard. Runs on a worker.

use std::io;
use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use nqueens::notation::BoardWriter;
use nqueens::solver::{self, By, Direction, Listing, SECOND};
use nqueens::words::counted;
use nqueens::{Format, Position};

use super::{Clip, News, REPORT_EVERY};
use crate::app::job::Reporter;
use crate::app::{Message, Progress, Tone};
use crate::common::files;

/// `done`, and what the format left out.
fn outcome(done: String, format: Format, position: &Position) -> Message {
    match format.loss(position) {
        Some(loss) => Message::new(Tone::Plain, format!("{done}, but {loss}.")),
        None => Message::new(Tone::Good, format!("{done}.")),
    }
}

pub(super) fn copy(position: &Position, format: Format) -> Result<News> {
    let text = nqueens::write(position, format)?;
    Ok(News::Copied(Clip::Text(text), outcome(format!("Copied as {format}"), format, position)))
}

pub(super) fn save(position: &Position, format: Format, path: &Path) -> Result<News> {
    let text = nqueens::write(position, format)?;
    files::write_atomically(path, |file| file.write_all(text.as_bytes()))?;
    Ok(News::Done(outcome(format!("Saved {}", path.display()), format, position)))
}

/// Streams every completion to a file, which appears only once it is whole.
pub(super) fn export(
    position: &Position,
    one_per_family: bool,
    format: Format,
    path: &Path,
    reporter: &Reporter<News>,
) -> Result<News> {
    let limit = &reporter.limit;
    let listing = Listing::new(position, By::Row)?.one_per_family(one_per_family);
    let mut total = solver::count_within(position, SECOND, limit);
    if one_per_family {
        total = total.and_then(|total| solver::families(position.size(), total, limit).ok());
    }
    let (started, mut reported, mut written, mut sample) = (Instant::now(), Instant::now(), 0, None);
    files::write_atomically(path, |file| {
        let mut writer = BoardWriter::new(file, format);
        for solution in listing.walk(None, Direction::Forward, limit) {
            writer.write(sample.insert(solution.map_err(io::Error::other)?.over(position)))?;
            written += 1;
            if reported.elapsed() >= REPORT_EVERY {
                reported = Instant::now();
                let progress = total.map(|total| Progress::since(started, written as f64 / total as f64));
                reporter.offer(News::Progress(progress.unwrap_or_default(), Some(written)));
            }
        }
        writer.finish().map(drop)
    })?;
    let done = format!("Exported {} to {}", counted(written, "solution"), path.display());
    Ok(News::Done(outcome(done, format, sample.as_ref().unwrap_or(position))))
}
