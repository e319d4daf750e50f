//! The file that lets a count resume. `docs/formats.md` describes it.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use nqueens::solver::{CountProgress, Plan, Shard};
use nqueens::{Format, Position};
use serde::{Deserialize, Serialize};

use super::terminal;
use crate::files::{self, MEBIBYTE};

const FORMAT: &str = "nqueens-checkpoint";
/// The version also fixes how a count is split into units.
const VERSION: u32 = 1;
const SAVE_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Serialize, Deserialize)]
struct CheckpointFile {
    format: String,
    version: u32,
    /// The position as the rows of a grid.
    position: Vec<String>,
    shard: String,
    units: u64,
    units_done: u64,
    /// The solutions so far, as a string because JSON readers round large numbers.
    solutions: String,
    checksum: String,
}

impl CheckpointFile {
    /// The FNV-1a hash of the fields. Without it, one changed digit would go unnoticed and give a wrong total.
    fn expected_checksum(&self) -> String {
        let text =
            format!("{} {} {} {} {}", self.position.join("/"), self.shard, self.units, self.units_done, self.solutions);
        let hash = text
            .bytes()
            .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        format!("{hash:016x}")
    }

    /// Reads the progress from `text`, which must be a checkpoint of the same count as `self`.
    fn read_progress(&self, text: &str) -> Result<CountProgress> {
        let version = files::format_version(text, FORMAT).context("it is damaged or not a checkpoint")?;
        ensure!(version == VERSION, "it has format version {version}, which needs a newer release");
        let saved = serde_json::from_str::<Self>(text).ok().filter(|saved| saved.checksum == saved.expected_checksum());
        let saved = saved.context("it is damaged")?;
        ensure!(saved.position == self.position, "it belongs to another position, of size {}", saved.position.len());
        ensure!(saved.shard == self.shard, "it belongs to shard {}, not {}", saved.shard, self.shard);
        ensure!(saved.units == self.units && saved.units_done <= saved.units, "it splits the count in another way");
        Ok(CountProgress { units: saved.units_done, solutions: saved.solutions.parse().context("it is damaged")? })
    }
}

/// Saves the progress of a running count every few seconds.
pub struct Checkpoint {
    path: PathBuf,
    record: CheckpointFile,
    progress: CountProgress,
    saved_at: Instant,
    /// Whether the last save failed. A failure is reported once, not every few seconds.
    is_failing: bool,
}

impl Checkpoint {
    /// Resumes from the file at `path`, or creates it. A file that is not this count's checkpoint is left untouched.
    pub fn open(path: PathBuf, position: &Position, shard: Shard, plan: &Plan) -> Result<Self> {
        let record = CheckpointFile {
            format: FORMAT.to_owned(),
            version: VERSION,
            position: nqueens::write(position, Format::Grid)?.lines().map(str::to_owned).collect(),
            shard: shard.to_string(),
            units: plan.units(),
            units_done: 0,
            solutions: String::new(),
            checksum: String::new(),
        };
        // Reading a pipe or a terminal would wait for ever, and neither could be resumed from.
        let is_file = path.metadata().ok().is_none_or(|metadata| metadata.is_file());
        ensure!(is_file, "{} cannot be a checkpoint, as it is not a regular file", path.display());
        let text = if path.exists() { files::read_text_file(&path, MEBIBYTE) } else { Ok("".into()) };
        let text = text.with_context(|| format!("cannot read {}", path.display()))?;
        let text = text.as_str();
        let progress = if text.is_empty() { Ok(CountProgress::default()) } else { record.read_progress(text) };
        let progress = progress.map_err(|cause| anyhow!("cannot resume from {}: {cause}", path.display()))?;
        let mut checkpoint = Self { path, record, progress, saved_at: Instant::now(), is_failing: false };
        // Saving at once reports an unwritable folder before any work can be lost.
        checkpoint.save()?;
        if progress.units > 0 {
            terminal::note(format_args!("resuming at {:.0}%", (100.0 * plan.share_done(progress)).floor()));
        }
        Ok(checkpoint)
    }

    pub fn progress(&self) -> CountProgress {
        self.progress
    }

    pub fn update(&mut self, progress: CountProgress) {
        self.progress = progress;
        if self.saved_at.elapsed() >= SAVE_INTERVAL {
            self.save_or_warn();
        }
    }

    /// Saves, and returns whether that worked. A failure, such as a full disk, does not stop the count.
    pub fn save_or_warn(&mut self) -> bool {
        let result = self.save();
        if let Err(error) = &result
            && !self.is_failing
        {
            terminal::note(format_args!("progress is not being saved: {error:#}"));
        }
        self.is_failing = result.is_err();
        result.is_ok()
    }

    fn save(&mut self) -> Result<()> {
        self.saved_at = Instant::now();
        self.record.units_done = self.progress.units;
        self.record.solutions = self.progress.solutions.to_string();
        self.record.checksum = self.record.expected_checksum();
        files::write_atomically(&self.path, |file| writeln!(file, "{}", serde_json::to_string_pretty(&self.record)?))
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}
