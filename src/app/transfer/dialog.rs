//! Asks for a path with the system's file dialog. Runs on a worker, as the dialog blocks.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use nqueens::Format;

/// A missing dialog answers as Cancel does, only sooner than any person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(600);

/// Something to do with a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileTask {
    Open,
    Save(Format),
    Export(Format),
    /// With the file name's ending.
    Picture(&'static str),
}

pub(super) enum Answer {
    Path(PathBuf),
    Cancelled,
    NoDialog,
}

impl FileTask {
    pub fn title(self) -> String {
        match self {
            Self::Open => "Open a board".to_owned(),
            Self::Save(format) => format!("Save as {format}"),
            Self::Export(format) => format!("Export all solutions as {format}"),
            Self::Picture(ending) => format!("Save a picture as {}", ending.to_uppercase()),
        }
    }

    pub fn suggested_name(self) -> String {
        let ending = |format| if format == Format::Json { "json" } else { "txt" };
        match self {
            Self::Open => String::new(),
            Self::Save(format) => format!("board.{}", ending(format)),
            Self::Export(format) => format!("solutions.{}", ending(format)),
            Self::Picture(ending) => format!("board.{ending}"),
        }
    }

    /// A picture's ending says its kind, so a name without one gets it.
    pub(super) fn completed(self, path: PathBuf) -> PathBuf {
        match self {
            Self::Picture(ending) if path.extension().is_none() => path.with_extension(ending),
            _ => path,
        }
    }

    pub(super) fn ask(self) -> Answer {
        let (dialog, opened) = (rfd::FileDialog::new().set_title(self.title()), Instant::now());
        let path = if self == Self::Open {
            dialog.pick_file()
        } else {
            dialog.set_file_name(self.suggested_name()).save_file()
        };
        match path {
            Some(path) => Answer::Path(path),
            None if opened.elapsed() < QUICKEST_CANCEL => Answer::NoDialog,
            None => Answer::Cancelled,
        }
    }
}

/// A typed path, with `~` for the home folder and without the quotes that a file manager may add.
pub(super) fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    text.strip_prefix("~/").and_then(|rest| Some(dirs::home_dir()?.join(rest))).unwrap_or_else(|| text.into())
}
