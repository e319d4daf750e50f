//! Lists what a class has handed in: the files in folders and in zip archives, and whose each is.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use nqueens::Limit;
use nqueens::notation::detect_encoding;
use walkdir::WalkDir;
use zip::ZipArchive;

use super::students::{FileKind, is_system_file, is_zip, names_student, student_name};
use crate::files::{self, FileContents, FileError, MEBIBYTE};

/// A class with more files than this was probably chosen by mistake. Each entry of a zip counts.
pub const MAX_FILES: usize = 20_000;
/// The most that is unpacked from a class's zips. It is all held in memory.
pub const MAX_UNPACKED_BYTES: u64 = 512 * MEBIBYTE;
/// The class's zip, a student's zip in that, and one more.
pub const MAX_ZIP_DEPTH: usize = 3;

/// Why a class could not be graded at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClassError {
    NoFiles,
    TooManyFiles,
    /// This entry of a zip would pass [`MAX_UNPACKED_BYTES`].
    TooLarge(PathBuf),
    Stopped,
}

/// One file or folder of a student.
pub(super) struct Submission {
    /// A file in a zip has the zip's path before its own.
    pub path: PathBuf,
    pub student: String,
    pub contents: Contents,
}

pub(super) enum Contents {
    /// What may be a program's output.
    Output(Source),
    /// Source code, a document or the like.
    Other,
    /// A folder or a zip, whose files are listed too.
    Container,
    Unreadable(FileError),
    TooDeep,
}

/// Where a file's bytes are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    Unpacked(Arc<[u8]>),
}

impl Source {
    /// Reads a picture, or a text of at most `limit` bytes.
    pub fn read(&self, limit: u64) -> Result<FileContents, FileError> {
        match self {
            Self::File(path) => files::read_file(path, limit),
            Self::Unpacked(bytes) => files::read(&bytes[..], limit),
        }
    }
}

/// The submissions in `paths`, in the order of their names. One path is the class's own folder or zip. Of several, each
/// is a student's.
pub(super) fn list_submissions(paths: &[PathBuf], limit: &Limit) -> Result<Vec<Submission>, ClassError> {
    let mut lister = Lister { found: Vec::new(), files: 0, unpacked: 0, limit };
    let mut submissions = Vec::new();
    for root in paths {
        lister.add_tree(root)?;
        let found = std::mem::take(&mut lister.found);
        let is_class = paths.len() == 1 && matches!(found.first(), Some((_, Contents::Container)));
        let base = if is_class { class_root(root, &found) } else { root.parent().unwrap_or(root).to_owned() };
        for (path, contents) in found {
            let Ok(relative) = path.strip_prefix(&base) else { continue };
            if is_class && relative.as_os_str().is_empty() {
                continue;
            }
            let student = student_name(relative, matches!(contents, Contents::Container));
            submissions.push(Submission { path, student, contents });
        }
    }
    Ok(submissions)
}

/// The folder or zip that holds the students' own. A download often wraps them in one more.
fn class_root(root: &Path, found: &[(PathBuf, Contents)]) -> PathBuf {
    let children = |parent: &Path| -> Vec<PathBuf> {
        let first_step = |path: &PathBuf| Some(parent.join(path.strip_prefix(parent).ok()?.components().next()?));
        let mut children: Vec<PathBuf> = found.iter().filter_map(|(path, _)| first_step(path)).collect();
        children.dedup();
        children
    };
    match &children(root)[..] {
        [only] if (is_zip(root) || is_zip(only)) && children(only).len() > 1 && !names_student(only) => {
            class_root(only, found)
        }
        _ => root.to_owned(),
    }
}

struct Lister<'a> {
    found: Vec<(PathBuf, Contents)>,
    files: usize,
    unpacked: u64,
    limit: &'a Limit,
}

impl Lister<'_> {
    /// Counts `more` files, and fails if there are too many or the work has been stopped.
    fn count_files(&mut self, more: usize) -> Result<(), ClassError> {
        self.files += more;
        if self.limit.is_reached() {
            Err(ClassError::Stopped)
        } else if self.files > MAX_FILES {
            Err(ClassError::TooManyFiles)
        } else {
            Ok(())
        }
    }

    /// Adds `root` and all that is below it, following symbolic links.
    fn add_tree(&mut self, root: &Path) -> Result<(), ClassError> {
        let is_wanted = |entry: &walkdir::DirEntry| entry.depth() == 0 || !is_system_file(Path::new(entry.file_name()));
        for entry in WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_wanted) {
            self.count_files(1)?;
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let path = error.path().unwrap_or(root).to_owned();
                    let cause = error
                        .into_io_error()
                        .unwrap_or_else(|| io::Error::other("the link leads to a folder above it"));
                    self.found.push((path, Contents::Unreadable(cause.into())));
                    continue;
                }
            };
            let (kind, is_root) = (entry.file_type(), entry.depth() == 0);
            let path = entry.into_path();
            match FileKind::from_path(&path) {
                _ if kind.is_dir() => self.found.push((path, Contents::Container)),
                // Reading a pipe that lies in a folder would never end.
                _ if !kind.is_file() && !is_root => self.found.push((path, Contents::Other)),
                FileKind::Zip => match File::open(&path) {
                    Ok(file) => self.add_zip(path, BufReader::new(file), 1)?,
                    Err(error) => self.found.push((path, Contents::Unreadable(error.into()))),
                },
                FileKind::Output => self.found.push((path.clone(), Contents::Output(Source::File(path)))),
                FileKind::Other => self.found.push((path, Contents::Other)),
            }
        }
        Ok(())
    }

    /// Adds the entries of a zip. Only outputs and further zips are unpacked.
    fn add_zip(&mut self, path: PathBuf, reader: impl Read + Seek, depth: usize) -> Result<(), ClassError> {
        let mut archive = match ZipArchive::new(reader) {
            Ok(archive) => archive,
            Err(error) => {
                self.found.push((path, Contents::Unreadable(io::Error::from(error).into())));
                return Ok(());
            }
        };
        self.count_files(archive.len())?;
        self.found.push((path.clone(), Contents::Container));
        for (name, index) in entry_names(&archive) {
            self.count_files(0)?;
            // A name such as `../x` or `/x` stays below the zip's path.
            let steps = name.split(['/', '\\']).filter(|step| !["", ".", ".."].contains(step));
            let relative: PathBuf = steps.map(|step| step.replace(':', "_")).collect();
            if relative.iter().any(|step| is_system_file(Path::new(step))) || relative.as_os_str().is_empty() {
                continue;
            }
            let path = path.join(relative);
            let contents = match FileKind::from_path(&path) {
                _ if name.ends_with(['/', '\\']) => Contents::Container,
                FileKind::Other => Contents::Other,
                FileKind::Zip if depth == MAX_ZIP_DEPTH => Contents::TooDeep,
                kind => match self.unpack(&mut archive, index, &path)? {
                    Ok(bytes) if kind == FileKind::Zip => {
                        self.add_zip(path, Cursor::new(bytes), depth + 1)?;
                        continue;
                    }
                    Ok(bytes) => Contents::Output(Source::Unpacked(bytes.into())),
                    Err(error) => Contents::Unreadable(error.into()),
                },
            };
            self.found.push((path, contents));
        }
        Ok(())
    }

    /// Unpacks one entry. The inner error concerns only that entry, and the outer one the whole class.
    fn unpack(
        &mut self,
        archive: &mut ZipArchive<impl Read + Seek>,
        index: usize,
        path: &Path,
    ) -> Result<io::Result<Vec<u8>>, ClassError> {
        let entry = match archive.by_index(index) {
            Ok(entry) => entry,
            Err(error) => return Ok(Err(error.into())),
        };
        let size = entry.size();
        self.unpacked = self.unpacked.saturating_add(size);
        if self.unpacked > MAX_UNPACKED_BYTES {
            return Err(ClassError::TooLarge(path.to_owned()));
        }
        // An entry that is longer than it says is cut off there, and then fails its checksum or this test.
        let mut bytes = Vec::new();
        let result = entry.take(size + 1).read_to_end(&mut bytes);
        Ok(result
            .and_then(|length| if length as u64 == size { Ok(bytes) } else { Err(io::ErrorKind::InvalidData.into()) }))
    }
}

/// The name and the index of each entry, in the order of the names.
fn entry_names(archive: &ZipArchive<impl Read + Seek>) -> Vec<(String, usize)> {
    let entries = || (0..archive.len()).filter_map(|index| Some((archive.by_index_data(index).ok()?, index)));
    // Windows writes names in its console's encoding. One short name is too little to tell that by.
    let is_legacy = |name: &[u8]| str::from_utf8(name).is_err();
    let legacy: Vec<Vec<u8>> =
        entries().map(|(entry, _)| entry.name_raw().to_vec()).filter(|name| is_legacy(name)).collect();
    let encoding = detect_encoding(&legacy.join(&b' '), files::country());
    // The Western encoding of a console is not one that is detected, but is the zip format's default. Its accented
    // letters stand singly among ASCII ones.
    let has_runs = legacy.iter().any(|name| name.windows(2).any(|pair| !pair.iter().any(u8::is_ascii)));
    let is_western = !has_runs || encoding.is_single_byte() && encoding != encoding_rs::IBM866;
    let mut names: Vec<(String, usize)> = entries()
        .map(|(entry, index)| match entry.name() {
            Ok(name) if is_western && is_legacy(entry.name_raw()) => (name.into_owned(), index),
            _ if is_legacy(entry.name_raw()) => (encoding.decode(entry.name_raw()).0.into_owned(), index),
            _ => (String::from_utf8_lossy(entry.name_raw()).into_owned(), index),
        })
        .collect();
    names.sort();
    names
}
