//! The files in the data folder. Each open window locks a numbered slot, and saves only to that slot's files.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use crate::files::{self, FileError, TEMPORARY_PREFIX};

const SET_ASIDE: &str = "state-set-aside-";

/// A state file and its backup, which are this window's to write and to remove for as long as it holds the lock.
pub struct Slot {
    pub folder: PathBuf,
    pub number: u32,
    _lock: File,
}

impl Slot {
    pub fn first_free(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let mut number = 1;
        loop {
            match Self::try_lock(folder, number)? {
                Some(slot) => return Ok(slot),
                None => number += 1,
            }
        }
    }

    /// Locks the slot with this number. Returns `None` if another window holds it.
    pub fn try_lock(folder: &Path, number: u32) -> io::Result<Option<Self>> {
        // Windows refuses to lock a file that is open only for appending.
        let lock_path = folder.join(format!("lock{}", suffix(number)));
        let lock = File::options().create(true).write(true).truncate(false).open(lock_path)?;
        Ok(match lock.try_lock() {
            Err(TryLockError::WouldBlock) => None,
            // Where the file system has no locks, writes are still atomic.
            Ok(()) | Err(TryLockError::Error(_)) => Some(Self { folder: folder.to_owned(), number, _lock: lock }),
        })
    }

    pub fn path(&self) -> PathBuf {
        state_file(&self.folder, self.number)
    }

    pub fn write(&self, json: &str) -> Result<(), FileError> {
        self.back_up();
        files::write_atomically(&self.path(), |out| out.write_all(json.as_bytes()))
    }

    /// Copies the state file to the backup. A failure is ignored, so that saving goes on.
    pub fn back_up(&self) {
        if let Ok(last) = fs::read(self.path()) {
            let _ = files::write_atomically(&backup_file(&self.folder, self.number), |out| out.write_all(&last));
        }
    }

    pub fn remove_files(self) {
        files::remove_files(&[self.path(), backup_file(&self.folder, self.number)]);
    }

    /// Removes the temporary files that killed windows have left, unless another window is open and may own one.
    pub fn remove_stale_files(&self) {
        let stale = files_starting_with(&self.folder, TEMPORARY_PREFIX);
        let is_free = |number| number == self.number || matches!(Self::try_lock(&self.folder, number), Ok(Some(_)));
        if !stale.is_empty() && slot_numbers(&self.folder, "lock", "").all(is_free) {
            files::remove_files(&stale);
        }
    }
}

/// The files whose names start with `prefix`, from the least to the most recently changed.
fn files_starting_with(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let has_prefix = |entry: &fs::DirEntry| entry.file_name().to_string_lossy().starts_with(prefix);
    let mut paths: Vec<PathBuf> = entries.filter(has_prefix).map(|entry| entry.path()).collect();
    paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok());
    paths
}

/// The numbers of the slots that have a file such as `state.json` or `state-2.json`.
fn slot_numbers(folder: &Path, stem: &str, extension: &str) -> impl Iterator<Item = u32> {
    let number = move |path: PathBuf| match path.file_name()?.to_str()?.strip_prefix(stem)?.strip_suffix(extension)? {
        "" => Some(1),
        suffix => suffix.strip_prefix('-')?.parse().ok().filter(|&number| number > 1),
    };
    files_starting_with(folder, stem).into_iter().filter_map(number)
}

/// The numbers of the slots that have a state file, from the least to the most recently changed.
pub fn filled_slots(folder: &Path) -> Vec<u32> {
    slot_numbers(folder, "state", ".json").collect()
}

pub fn state_file(folder: &Path, number: u32) -> PathBuf {
    folder.join(format!("state{}.json", suffix(number)))
}

pub fn backup_file(folder: &Path, number: u32) -> PathBuf {
    folder.join(format!("state-previous{}.json", suffix(number)))
}

fn suffix(number: u32) -> String {
    if number == 1 { String::new() } else { format!("-{number}") }
}

/// The state files that some release could not read whole, the oldest first.
pub fn set_aside_files(folder: &Path) -> Vec<PathBuf> {
    files_starting_with(folder, SET_ASIDE)
}

/// Renames a state file so that nothing is saved over it, and returns its new path.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_file_name(format!("{SET_ASIDE}{number}.json")));
    let free = names.find(|name| name.symlink_metadata().is_err()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}
