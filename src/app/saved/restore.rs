//! Finds what the last run has left, and whether this one may save over it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::format;
use super::snapshot::Snapshot;
use crate::app::alert::{Alert, Flaw};

const FILE: &str = "state.json";

/// The application's folder within the platform's data folder.
pub fn data_folder() -> Option<PathBuf> {
    dirs::data_dir().map(|folder| folder.join("nqueens"))
}

/// The default has nothing, and saves nowhere.
#[derive(Default)]
pub struct Restored {
    pub saved: Snapshot,
    /// Anything that the user should know.
    pub alert: Option<Alert>,
    pub file: Option<OwnFile>,
}

/// The state's file, which is this copy's to write for as long as it holds the lock.
pub struct OwnFile {
    pub path: PathBuf,
    _lock: File,
}

impl Restored {
    pub fn from_folder(folder: &Path) -> Self {
        let path = folder.join(FILE);
        let lock = lock(folder);
        let (saved, flaw) = load(&path);
        let lock = match lock {
            Ok(lock) => lock,
            Err(alert) => return Self { saved, alert: Some(alert), file: None },
        };
        let alert = match flaw.map(|flaw| (flaw, set_aside(&path))) {
            None => None,
            Some((flaw, Ok(new_path))) => Some(Alert::StateSetAside(flaw, new_path)),
            Some((flaw, Err(_))) => return Self { saved, alert: Some(Alert::StateStuck(flaw)), file: None },
        };
        Self { saved, alert, file: Some(OwnFile { path, _lock: lock }) }
    }
}

fn lock(folder: &Path) -> Result<File, Alert> {
    // Windows refuses to lock a file that is open only for appending.
    let open = || File::options().create(true).write(true).truncate(false).open(folder.join("lock"));
    let file = fs::create_dir_all(folder).and_then(|()| open());
    let file = file.map_err(|error| Alert::CannotSave(folder.to_owned(), error.into()))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Alert::AnotherCopyRuns),
        // Where the file system has no locks, writes are still atomic.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

/// As much of the file as can be read, and what is wrong with the rest.
fn load(path: &Path) -> (Snapshot, Option<Flaw>) {
    match fs::read_to_string(path) {
        Ok(text) => format::read(&text),
        Err(error) if error.kind() == ErrorKind::NotFound => (Snapshot::default(), None),
        Err(_) => (Snapshot::default(), Some(Flaw::Unreadable)),
    }
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_file_name(format!("state-set-aside-{number}.json")));
    let free = names.find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}
