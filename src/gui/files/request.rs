//! What the user can ask to have opened, copied or saved, and what that needs of the desktop.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::NaiveDate;
use nqueens::board::Board;
use nqueens::puzzle::PuzzleSpec;
use nqueens::{Format, Position};

use super::read::Input;
use crate::i18n::Catalog;
use crate::picture::{Bitmap, Captions, Drawing, PictureFormat};

/// One request for anything that leaves the window: what, in which format, and where to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExportRequest {
    pub subject: Subject,
    pub format: ExportFormat,
    pub destination: Destination,
}

/// What is exported. Each subject is taken from the current screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Board,
    /// All solutions of the board.
    Solutions,
    /// New puzzles like the current one.
    Worksheet,
    /// Learn's search tree or chart.
    Diagram,
    /// The program whose code Learn shows.
    Program,
    PuzzleCode,
    /// How a solved puzzle has gone.
    PuzzleResult,
    /// The findings on a pasted list of boards.
    Report,
    /// The marks of a class's files, as CSV.
    Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportFormat {
    /// The one form of a subject that is text by nature.
    Text,
    Notation(Format),
    Picture(PictureFormat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Clipboard,
    File,
}

/// A request with its content. The content is taken when the user asks, so it cannot change while a path is chosen.
#[derive(Clone, Debug)]
pub struct Export {
    pub request: ExportRequest,
    pub content: Content,
}

/// What a worker needs to write an export.
#[derive(Clone, Debug)]
pub enum Content {
    Text(Arc<str>),
    Board(Arc<Board>, Format),
    Drawing(Arc<Drawing>),
    /// Solutions that are streamed to a file.
    Solutions(SolutionList, Format),
    /// Solutions that are drawn on one sheet.
    Sheet(SolutionList),
    /// New puzzles, which the seed decides.
    Worksheet {
        spec: PuzzleSpec,
        seed: u64,
        captions: Arc<Captions>,
    },
}

/// All completions of a position.
#[derive(Clone, Debug)]
pub struct SolutionList {
    pub position: Arc<Position>,
    pub is_distinct_only: bool,
}

/// What a path is asked for.
#[derive(Clone, Debug)]
pub enum FileRequest {
    Open,
    OpenFolder,
    Save(Export),
}

impl ExportRequest {
    pub const fn copy(subject: Subject, format: ExportFormat) -> Self {
        Self { subject, format, destination: Destination::Clipboard }
    }

    pub const fn save(subject: Subject, format: ExportFormat) -> Self {
        Self { subject, format, destination: Destination::File }
    }

    /// Whether the export can go to its destination. The clipboard takes no PDF, and no list that may be endless.
    pub fn suits_destination(self) -> bool {
        let needs_a_file = match self.format {
            ExportFormat::Picture(format) => format == PictureFormat::Pdf,
            _ => self.subject == Subject::Solutions,
        };
        self.destination == Destination::File || !needs_a_file
    }

    /// Whether the extension of `path` promises other content than this text. A picture takes the format that its
    /// extension names.
    pub fn is_misnamed(self, path: &Path) -> bool {
        const NOT_PLAIN_TEXT: [&str; 12] =
            ["png", "svg", "pdf", "jpg", "jpeg", "webp", "gif", "json", "xlsx", "xls", "docx", "zip"];
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        !matches!(self.format, ExportFormat::Picture(_))
            && extension != self.file_extension()
            && NOT_PLAIN_TEXT.contains(&extension.as_str())
    }

    pub fn file_extension(self) -> &'static str {
        match self.format {
            ExportFormat::Picture(kind) => kind.extension(),
            ExportFormat::Notation(Format::Json) => "json",
            _ if self.subject == Subject::Table => "csv",
            _ => "txt",
        }
    }
}

impl Subject {
    pub const ALL: [Self; 9] = [
        Self::Board,
        Self::Solutions,
        Self::Worksheet,
        Self::Diagram,
        Self::Program,
        Self::PuzzleCode,
        Self::PuzzleResult,
        Self::Report,
        Self::Table,
    ];

    /// The name by which the catalogs' messages select the subject.
    pub fn key(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Solutions => "solutions",
            Self::Worksheet => "worksheet",
            Self::Diagram => "diagram",
            Self::Program => "program",
            Self::PuzzleCode => "code",
            Self::PuzzleResult => "result",
            Self::Report => "report",
            Self::Table => "table",
        }
    }

    /// The formats that the subject comes in.
    pub fn formats(self) -> Vec<ExportFormat> {
        let notations = Format::ALL.iter().copied().map(ExportFormat::Notation);
        let pictures = PictureFormat::ALL.map(ExportFormat::Picture);
        match self {
            Self::Board | Self::Solutions => notations.chain(pictures).collect(),
            Self::Worksheet | Self::Diagram => pictures.into(),
            _ => vec![ExportFormat::Text],
        }
    }
}

impl FileRequest {
    /// Adds the extension to a picture's path that has none, because the extension selects the format.
    pub fn with_extension(&self, path: PathBuf) -> PathBuf {
        match self {
            Self::Save(Export { request, .. })
                if matches!(request.format, ExportFormat::Picture(_)) && path.extension().is_none() =>
            {
                path.with_extension(request.file_extension())
            }
            _ => path,
        }
    }

    /// A typed path, with `~` for the home folder and without the quotes that a file manager may add.
    pub fn typed_path(&self, text: &str) -> PathBuf {
        let text = text.trim().trim_matches(['"', '\'']);
        let in_home = text.strip_prefix("~/").and_then(|rest| Some(dirs::home_dir()?.join(rest)));
        self.with_extension(in_home.unwrap_or_else(|| text.into()))
    }
}

/// What the application needs from the operating system. All methods but `today` and `random_seed` may block, so
/// only workers call them.
pub trait Desktop: Send + Sync {
    /// The date in the user's time zone.
    fn today(&self) -> NaiveDate;
    /// A seed for new puzzles, which differs from call to call.
    fn random_seed(&self) -> u64;
    /// Shows the system's file dialog.
    fn choose_file(&self, request: &FileRequest, catalog: &Catalog) -> FileChoice;
    fn copy_text(&self, text: String) -> Result<(), ClipboardError>;
    fn copy_picture(&self, picture: Bitmap) -> Result<(), ClipboardError>;
    /// The files, the text or the picture on the clipboard.
    fn paste(&self) -> Option<Input>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileChoice {
    Path(PathBuf),
    /// Files that were chosen for reading.
    Paths(Vec<PathBuf>),
    /// The dialog was cancelled, or it failed. Desktops give the same answer for both.
    Nothing,
    /// The system has no file dialog.
    NoDialog,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClipboardError;
