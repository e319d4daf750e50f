//! Reading with a limit, and writing whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use nqueens::notation::Text;
use nqueens::{ReadOptions, screenshot};
use tempfile::NamedTempFile;

pub const MEBIBYTE: u64 = 1 << 20;
const LONGEST_PICTURE: u64 = 64 * MEBIBYTE;

/// How much of one text is taken, which bounds the memory.
#[derive(Clone, Copy)]
pub struct Limits {
    pub bytes: u64,
    pub boards: usize,
}

impl Limits {
    /// Size 15 has 2,279,184 solutions.
    pub const COMMAND_LINE: Self = Self { bytes: 256 * MEBIBYTE, boards: 2_400_000 };
    /// Size 14 has 365,596.
    pub const WINDOW: Self = Self { bytes: 16 * MEBIBYTE, boards: 500_000 };

    /// `options` for boards that are to be judged.
    pub fn for_judging(self, mut options: ReadOptions) -> ReadOptions {
        options.expects_queens = true;
        options.most_boards = Some(self.boards);
        options
    }
}

/// Why a file could not be read or written. The caller knows which file, and says so.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    /// `text` is the system's own account, without the error's number or a temporary file's name.
    #[error("{text}")]
    System { kind: io::ErrorKind, text: String },
    #[error("the file is read-only")]
    ReadOnly,
    #[error("it is longer than the limit of {} MiB", .limit / MEBIBYTE)]
    TooLong { limit: u64 },
    #[error("this is not text")]
    NotText,
    #[error("a picture's name ends in .pdf, .svg or .png")]
    NotAPictureName,
}

impl From<&io::Error> for FileError {
    fn from(error: &io::Error) -> Self {
        let whole = error.to_string();
        let mut letters = whole.split(" (os error").next().unwrap_or(&whole).chars();
        let text = letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect();
        Self::System { kind: error.kind(), text }
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::from(&error)
    }
}

/// The fields that every version of every JSON file of ours has.
#[derive(serde::Deserialize)]
pub struct Header {
    pub format: String,
    pub version: u32,
}

impl Header {
    pub fn of(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }
}

/// What a file holds.
#[derive(Clone, Debug)]
pub enum Contents {
    Text(Text<'static>),
    /// Not yet decoded.
    Picture(Vec<u8>),
}

impl Contents {
    pub fn into_text(self) -> Result<Text<'static>, FileError> {
        match self {
            Self::Text(text) => Ok(text),
            Self::Picture(_) => Err(FileError::NotText),
        }
    }
}

/// The text of a file of at most `limit` bytes.
pub fn read_text_file(path: &Path, limit: u64) -> Result<Text<'static>, FileError> {
    read_file(path, limit)?.into_text()
}

/// A picture, or a text of at most `limit` bytes.
pub fn read_file(path: &Path, limit: u64) -> Result<Contents, FileError> {
    let file = File::open(path)?;
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    read_of_length(file, length, limit)
}

/// The same from a stream.
pub fn read(source: impl Read, limit: u64) -> Result<Contents, FileError> {
    read_of_length(source, 0, limit)
}

/// What is too long by its known `length`, or starts as any other binary, is not read to its end.
fn read_of_length(mut source: impl Read, length: u64, limit: u64) -> Result<Contents, FileError> {
    let mut bytes = Vec::new();
    source.by_ref().take(4096).read_to_end(&mut bytes)?;
    let is_picture = screenshot::is_picture(&bytes);
    let limit = if is_picture { LONGEST_PICTURE } else { limit };
    if length > limit {
        return Err(FileError::TooLong { limit });
    } else if !is_picture {
        Text::decode(&bytes).map_err(|_| FileError::NotText)?;
    }
    source.take(limit).read_to_end(&mut bytes)?;
    if is_picture && bytes.len() as u64 <= limit {
        return Ok(Contents::Picture(bytes));
    }
    // A byte of another encoding can take three in UTF-8, and the limit is there to bound the memory.
    let growth =
        if str::from_utf8(&bytes).is_ok() { 0 } else { 2 * bytes.iter().filter(|byte| !byte.is_ascii()).count() };
    if (bytes.len() + growth) as u64 > limit {
        return Err(FileError::TooLong { limit });
    }
    Text::decode_owned(bytes).map(Contents::Text).map_err(|_| FileError::NotText)
}

/// Replaces `path` with what `fill` writes, or leaves it as it was.
pub fn write_atomically(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), FileError> {
    let path = link_target(path)?;
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        // A device or a pipe must not be replaced by a file.
        return Ok(fill(&mut File::options().write(true).open(&path)?)?);
    }
    if existing.as_ref().is_some_and(|metadata| metadata.permissions().readonly()) {
        return Err(FileError::ReadOnly);
    }
    let (mut file, _listed) = Unfinished::create(path.parent().unwrap_or(&path))?;
    let mut buffered = BufWriter::new(file.as_file_mut());
    fill(&mut buffered)?;
    sync(buffered.into_inner().map_err(io::Error::from)?)?;
    if let Some(metadata) = existing {
        file.as_file().set_permissions(metadata.permissions())?;
    }
    file.persist(&path).map_err(io::Error::from)?;
    Ok(())
}

/// macOS asks the disk itself to flush, which a network share refuses.
fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        #[cfg(unix)]
        Err(error) if matches!(error.raw_os_error(), Some(libc::ENOTSUP | libc::ENOTTY | libc::EINVAL)) => Ok(()),
        result => result,
    }
}

/// Where a link leads, also if nothing is there yet. Writing to that leaves the link a link.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    // A link to a pipe, such as `/dev/stdout`, has no path at its end. A circle of links is an error.
    match fs::metadata(path) {
        Ok(_) => return fs::canonicalize(path).or_else(|_| std::path::absolute(path)),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        Err(_) => {}
    }
    let mut path = std::path::absolute(path)?;
    while let Ok(target) = fs::read_link(&path) {
        path.pop();
        path.push(target);
    }
    Ok(path)
}

/// The temporary files that are being written.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Keeps a temporary file on the list of unfinished ones.
struct Unfinished(PathBuf);

impl Unfinished {
    fn all() -> MutexGuard<'static, Vec<PathBuf>> {
        UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn create(folder: &Path) -> io::Result<(NamedTempFile, Self)> {
        let mut all = Self::all();
        let create = |name: &Path| File::options().write(true).create_new(true).open(name);
        let file = tempfile::Builder::new().prefix(".nqueens-").make_in(folder, create)?;
        let path = file.path().to_owned();
        all.push(path.clone());
        Ok((file, Self(path)))
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        Self::all().retain(|path| *path != self.0);
    }
}

fn remove(paths: &[PathBuf]) {
    for path in paths {
        let _ = fs::remove_file(path);
    }
}

/// Ends the program from any thread, and takes its unfinished files with it.
pub fn exit_without_leftovers(status: u8) -> ! {
    // The lock is held to the end, so that no further file is started.
    let unfinished = Unfinished::all();
    remove(&unfinished);
    std::process::exit(status.into())
}

/// Xlib calls `exit` when the display goes, as at a logout. That still drops the calling thread's locals.
#[cfg(feature = "gui")]
pub fn remove_leftovers_when_this_thread_exits() {
    struct Leftovers;
    impl Drop for Leftovers {
        fn drop(&mut self) {
            if let Ok(unfinished) = UNFINISHED.try_lock() {
                remove(&unfinished);
            }
        }
    }
    thread_local!(static LEFTOVERS: Leftovers = const { Leftovers });
    LEFTOVERS.with(|_| ());
}
