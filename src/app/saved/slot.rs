//! Each window that is open saves to a file of its own, so that none overwrites another's work.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use crate::files::{self, FileError};

/// A state file, which is this window's to write and to remove for as long as it holds the lock.
pub struct Slot {
    pub folder: PathBuf,
    pub path: PathBuf,
    _lock: File,
}

impl Slot {
    pub fn first_free(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let mut number = 1;
        loop {
            match Self::take(folder, number)? {
                Some(slot) => return Ok(slot),
                None => number += 1,
            }
        }
    }

    /// `None` if a window has it.
    pub fn take(folder: &Path, number: u32) -> io::Result<Option<Self>> {
        // Windows refuses to lock a file that is open only for appending.
        let lock_path = folder.join(format!("lock{}", suffix(number)));
        let lock = File::options().create(true).write(true).truncate(false).open(lock_path)?;
        Ok(match lock.try_lock() {
            Err(TryLockError::WouldBlock) => None,
            // Where the file system has no locks, writes are still atomic.
            Ok(()) | Err(TryLockError::Error(_)) => {
                Some(Self { folder: folder.to_owned(), path: state_file(folder, number), _lock: lock })
            }
        })
    }

    pub fn write(&self, json: &str) -> Result<(), FileError> {
        self.back_up();
        files::write_atomically(&self.path, |out| out.write_all(json.as_bytes()))
    }

    /// Saving goes on without a copy if none can be made.
    pub fn back_up(&self) {
        let _ = fs::read(&self.path).and_then(|last| fs::write(previous_save(&self.folder), last));
    }
}

/// The numbers of the slots that have a state file, the one that was changed last at the end.
pub fn filled(folder: &Path) -> Vec<u32> {
    let number = |name: &str| match name.strip_prefix("state")?.strip_suffix(".json")? {
        "" => Some(1),
        suffix => suffix.strip_prefix('-')?.parse().ok().filter(|&number| number > 1),
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut numbers: Vec<u32> = entries.filter_map(|entry| number(entry.file_name().to_str()?)).collect();
    numbers
        .sort_by_cached_key(|&number| fs::metadata(state_file(folder, number)).and_then(|file| file.modified()).ok());
    numbers
}

pub fn state_file(folder: &Path, number: u32) -> PathBuf {
    folder.join(format!("state{}.json", suffix(number)))
}

pub fn previous_save(folder: &Path) -> PathBuf {
    folder.join("state-previous.json")
}

fn suffix(number: u32) -> String {
    if number == 1 { String::new() } else { format!("-{number}") }
}
