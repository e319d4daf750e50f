//! Reads files up to a limit on their length, and writes them atomically.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use nqueens::notation::Text;
use nqueens::{ReadOptions, screenshot};
use tempfile::NamedTempFile;

pub const MEBIBYTE: u64 = 1 << 20;
/// How the name of a file starts while it is being written.
pub const TEMPORARY_PREFIX: &str = ".nqueens-";
const MAX_PICTURE_BYTES: u64 = 64 * MEBIBYTE;

/// The most bytes and boards that are read from one text. These bound the memory that is used.
#[derive(Clone, Copy)]
pub struct ReadLimits {
    pub bytes: u64,
    pub boards: usize,
}

impl ReadLimits {
    /// Enough for the 2,279,184 solutions of size 15.
    pub const COMMAND_LINE: Self = Self { bytes: 256 * MEBIBYTE, boards: 2_400_000 };
    /// Enough for the 365,596 solutions of size 14.
    pub const WINDOW: Self = Self { bytes: 16 * MEBIBYTE, boards: 500_000 };

    /// Adjusts `options` for a text whose boards are to be judged.
    pub fn for_judging(self, mut options: ReadOptions) -> ReadOptions {
        options.expects_queens = true;
        options.max_boards = Some(self.boards);
        options
    }
}

/// Why a file could not be read or written. The caller knows which file, and says so.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    /// `text` is the operating system's message, without the error's number or a temporary file's name.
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
        let message = error.to_string();
        let mut characters = message.split(" (os error").next().unwrap_or(&message).chars();
        let text = characters.next().into_iter().flat_map(char::to_lowercase).chain(characters).collect();
        Self::System { kind: error.kind(), text }
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::from(&error)
    }
}

/// The version that one of this program's JSON files states. `None` unless the file has this `format`.
pub fn format_version(json: &str, format: &str) -> Option<u32> {
    #[derive(serde::Deserialize)]
    struct Header {
        format: String,
        version: u32,
    }
    let header: Header = serde_json::from_str(json).ok()?;
    (header.format == format).then_some(header.version)
}

/// What a file holds.
#[derive(Clone, Debug)]
pub enum FileContents {
    Text(Text<'static>),
    /// The bytes of an image file, not yet decoded.
    Picture(Vec<u8>),
}

impl FileContents {
    pub fn into_text(self) -> Result<Text<'static>, FileError> {
        match self {
            Self::Text(text) => Ok(text),
            Self::Picture(_) => Err(FileError::NotText),
        }
    }
}

/// The country of the user's locale, as a hint at the encoding of their files. An English locale says nothing, as it is
/// used everywhere.
pub fn country() -> Option<&'static str> {
    static COUNTRY: LazyLock<Option<String>> = LazyLock::new(|| {
        let locale = sys_locale::get_locale()?.to_lowercase();
        let (language, rest) = locale.split_once('-').unwrap_or((&locale, ""));
        let country = rest.split('-').find(|part| part.len() == 2).or((language == "zh").then_some("cn"))?;
        (language != "en").then(|| country.to_owned())
    });
    COUNTRY.as_deref()
}

/// Reads a text file of at most `limit` bytes.
pub fn read_text_file(path: &Path, limit: u64) -> Result<Text<'static>, FileError> {
    read_file(path, limit)?.into_text()
}

/// Reads a picture, or a text of at most `limit` bytes.
pub fn read_file(path: &Path, limit: u64) -> Result<FileContents, FileError> {
    let file = File::open(path)?;
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    read_with_length(file, length, limit)
}

/// Like [`read_file`], but from a stream.
pub fn read(source: impl Read, limit: u64) -> Result<FileContents, FileError> {
    read_with_length(source, 0, limit)
}

/// `length` is 0 if it is not known. A source that is known to be too long, or starts as neither text nor a picture,
/// is refused without being read to its end.
fn read_with_length(mut source: impl Read, length: u64, limit: u64) -> Result<FileContents, FileError> {
    let mut bytes = Vec::new();
    source.by_ref().take(4096).read_to_end(&mut bytes)?;
    let is_picture = screenshot::is_picture(&bytes);
    let limit = if is_picture { MAX_PICTURE_BYTES } else { limit };
    if length > limit {
        return Err(FileError::TooLong { limit });
    }
    if !is_picture {
        Text::decode(&bytes, country()).map_err(|_| FileError::NotText)?;
    }
    source.take(limit).read_to_end(&mut bytes)?;
    if is_picture && bytes.len() as u64 <= limit {
        return Ok(FileContents::Picture(bytes));
    }
    // A byte of another encoding can take three in UTF-8, and the limit is there to bound the memory.
    let growth =
        if str::from_utf8(&bytes).is_ok() { 0 } else { 2 * bytes.iter().filter(|byte| !byte.is_ascii()).count() };
    if (bytes.len() + growth) as u64 > limit {
        return Err(FileError::TooLong { limit });
    }
    Text::decode_owned(bytes, country()).map(FileContents::Text).map_err(|_| FileError::NotText)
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
    let (mut file, _registration) = UnfinishedFile::create(path.parent().unwrap_or(&path))?;
    let mut buffered = BufWriter::new(file.as_file_mut());
    fill(&mut buffered)?;
    sync(buffered.into_inner().map_err(io::Error::from)?)?;
    if let Some(metadata) = existing {
        file.as_file().set_permissions(metadata.permissions())?;
    }
    file.persist(&path).map_err(io::Error::from)?;
    Ok(())
}

/// Syncs `file` where that is supported. On macOS this asks the disk itself to flush, which a network share refuses.
fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        #[cfg(unix)]
        Err(error) if matches!(error.raw_os_error(), Some(libc::ENOTSUP | libc::ENOTTY | libc::EINVAL)) => Ok(()),
        result => result,
    }
}

/// Follows symbolic links, even to a file that does not exist yet. Replacing the target leaves the link in place.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    // A link to a pipe, such as `/dev/stdout`, has no path at its end. A cycle of links is an error.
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
static UNFINISHED_FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Keeps a temporary file's path in [`UNFINISHED_FILES`] until it is dropped.
struct UnfinishedFile(PathBuf);

impl UnfinishedFile {
    fn all() -> MutexGuard<'static, Vec<PathBuf>> {
        UNFINISHED_FILES.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn create(folder: &Path) -> io::Result<(NamedTempFile, Self)> {
        let mut all = Self::all();
        let create = |name: &Path| File::options().write(true).create_new(true).open(name);
        let file = tempfile::Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder, create)?;
        let path = file.path().to_owned();
        all.push(path.clone());
        Ok((file, Self(path)))
    }
}

impl Drop for UnfinishedFile {
    fn drop(&mut self) {
        Self::all().retain(|path| *path != self.0);
    }
}

/// Removes those of the files that can be removed.
pub fn remove_files(paths: &[PathBuf]) {
    for path in paths {
        let _ = fs::remove_file(path);
    }
}

/// Removes the unfinished files and ends the program. Any thread may call this.
pub fn clean_up_and_exit(status: u8) -> ! {
    // The lock is held to the end, so that no further file is started.
    let unfinished = UnfinishedFile::all();
    remove_files(&unfinished);
    std::process::exit(status.into())
}

/// Arranges for the unfinished files to be removed when this thread ends. Xlib calls `exit` when the display goes
/// away, as at a logout, and that still drops the calling thread's thread-locals.
#[cfg(feature = "gui")]
pub fn clean_up_on_thread_exit() {
    struct CleanUp;
    impl Drop for CleanUp {
        fn drop(&mut self) {
            if let Ok(unfinished) = UNFINISHED_FILES.try_lock() {
                remove_files(&unfinished);
            }
        }
    }
    thread_local!(static CLEAN_UP: CleanUp = const { CleanUp });
    CLEAN_UP.with(|_| ());
}
