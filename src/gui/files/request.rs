//! Things to do with a file.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use chrono::NaiveDate;
use nqueens::board::Board;
use nqueens::puzzle::Recipe;
use nqueens::{Format, Position};

use crate::picture::{Bitmap, Captions, Drawing, Palette, PictureKind};

/// What the user wants a file for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilePurpose {
    Open,
    OpenFolder,
    Save(Format),
    Export(Format),
    Picture(PictureKind, &'static Palette),
    Report,
    /// Of a class's files.
    Table,
    /// All solutions in one picture.
    Sheet(PictureKind),
    Worksheet(PictureKind),
    /// A search tree or a chart.
    Diagram(PictureKind),
}

/// A purpose with all that it writes. That is taken when the user asks, so it cannot change while a path is chosen.
#[derive(Clone, Debug)]
pub enum FileTask {
    Open,
    OpenFolder,
    Save(Arc<Board>, Format),
    Export(Export),
    Picture(Arc<Drawing>, PictureKind),
    Diagram(Arc<Drawing>, PictureKind),
    Report(Arc<str>),
    Table(Arc<str>),
    Sheet(ListToWrite, PictureKind),
    Worksheet(Recipe, Arc<Captions>, PictureKind),
}

/// All completions of a position.
#[derive(Clone, Debug)]
pub struct ListToWrite {
    pub position: Arc<Position>,
    pub is_one_per_family: bool,
}

#[derive(Clone, Debug)]
pub struct Export {
    pub completions: ListToWrite,
    pub format: Format,
}

impl FilePurpose {
    pub fn is_to_read(self) -> bool {
        matches!(self, Self::Open | Self::OpenFolder)
    }
}

impl FileTask {
    pub fn purpose(&self) -> FilePurpose {
        match self {
            Self::Open => FilePurpose::Open,
            Self::OpenFolder => FilePurpose::OpenFolder,
            Self::Table(_) => FilePurpose::Table,
            Self::Save(_, format) => FilePurpose::Save(*format),
            Self::Export(export) => FilePurpose::Export(export.format),
            Self::Picture(picture, kind) => FilePurpose::Picture(*kind, picture.palette),
            Self::Diagram(_, kind) => FilePurpose::Diagram(*kind),
            Self::Report(_) => FilePurpose::Report,
            Self::Sheet(_, kind) => FilePurpose::Sheet(*kind),
            Self::Worksheet(_, _, kind) => FilePurpose::Worksheet(*kind),
        }
    }

    /// A picture's ending says its kind, so a name without one gets it.
    pub fn with_ending(&self, path: PathBuf) -> PathBuf {
        match self {
            Self::Picture(_, kind) | Self::Diagram(_, kind) | Self::Sheet(_, kind) | Self::Worksheet(_, _, kind)
                if path.extension().is_none() =>
            {
                path.with_extension(kind.ending())
            }
            _ => path,
        }
    }

    /// A typed path, with `~` for the home folder and without the quotes that a file manager may add.
    pub fn typed_path(&self, text: &str) -> PathBuf {
        let text = text.trim().trim_matches(['"', '\'']);
        let in_home = text.strip_prefix("~/").and_then(|rest| Some(dirs::home_dir()?.join(rest)));
        self.with_ending(in_home.unwrap_or_else(|| text.into()))
    }
}

/// All but `today` may wait, so only workers call them.
pub trait Desktop: Send + Sync {
    /// In the user's time zone.
    fn today(&self) -> NaiveDate;
    /// Shows the system's file dialog. `language` is the one that the user has chosen, if any.
    fn choose_file(&self, purpose: FilePurpose, language: Option<&str>) -> FileChoice;
    fn copy_text(&self, text: String) -> Result<(), ClipboardError>;
    fn copy_picture(&self, picture: Bitmap) -> Result<(), ClipboardError>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileChoice {
    Path(PathBuf),
    /// To be read.
    Paths(Vec<PathBuf>),
    /// The dialog was cancelled, or it failed. Desktops give the same answer for both.
    Nothing,
    NoDialog,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClipboardError;
