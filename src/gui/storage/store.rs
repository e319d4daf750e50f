//! Restores the state from the data folder, and saves it there on a thread of its own. Each open window saves to its
//! own file, so that none overwrites another's work.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::format;
use super::snapshot::Snapshot;
use crate::files::{self, FileError};
use crate::gui::task::{Alert, StateFlaw, Workers};

/// Changes within this time share one write.
const SAVE_DELAY: Duration = Duration::from_millis(200);

/// A state file, which is this window's to write and to remove for as long as it holds the lock.
pub struct Slot {
    folder: PathBuf,
    path: PathBuf,
    _lock: File,
}

impl Slot {
    fn first_free(folder: &Path) -> io::Result<Self> {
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
    fn try_lock(folder: &Path, number: u32) -> io::Result<Option<Self>> {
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

    fn write(&self, json: &str) -> Result<(), FileError> {
        self.back_up();
        files::write_atomically(&self.path, |out| out.write_all(json.as_bytes()))
    }

    /// Copies the state file to the backup. A failure is ignored, so that saving goes on.
    fn back_up(&self) {
        let _ = fs::read(&self.path).and_then(|last| fs::write(backup_file(&self.folder), last));
    }
}

/// The numbers of the slots that have a state file, from the least to the most recently changed.
fn filled_slots(folder: &Path) -> Vec<u32> {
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

fn state_file(folder: &Path, number: u32) -> PathBuf {
    folder.join(format!("state{}.json", suffix(number)))
}

fn backup_file(folder: &Path) -> PathBuf {
    folder.join("state-previous.json")
}

fn suffix(number: u32) -> String {
    if number == 1 { String::new() } else { format!("-{number}") }
}

/// The application's folder within the platform's data folder.
pub fn data_folder() -> Option<PathBuf> {
    dirs::data_dir().map(|folder| folder.join("nqueens"))
}

/// The state that a window starts with, and the slot that it saves to. The default is empty and saves nowhere.
#[derive(Default)]
pub struct Restored {
    pub saved: Snapshot,
    /// Anything that the user should know.
    pub alert: Option<Alert>,
    pub slot: Option<Slot>,
}

impl Restored {
    /// Merges the files of all windows. The files of closed windows are folded into this window's file.
    pub fn from_folder(folder: &Path) -> Self {
        let mut restored = match Slot::first_free(folder) {
            Ok(own) => Self { slot: Some(own), ..Self::default() },
            Err(error) => Self { alert: Some(Alert::CannotSave(folder.to_owned(), error.into())), ..Self::default() },
        };
        let mut states = Vec::new();
        let mut abandoned = Vec::new();
        for number in filled_slots(folder) {
            let path = state_file(folder, number);
            let is_own = restored.slot.as_ref().is_some_and(|own| own.path == path);
            let other = if is_own { None } else { Slot::try_lock(folder, number).ok().flatten() };
            let (state, flaw) = load_or_fall_back(&path, folder);
            states.extend(state);
            match flaw {
                None => abandoned.extend(other),
                Some(flaw) if is_own || other.is_some() => restored.set_aside(&path, flaw),
                Some(_) => {}
            }
        }
        restored.saved = states.into_iter().reduce(|older, newer| newer.merged_with(older)).unwrap_or_default();
        restored.take_over(abandoned);
        restored
    }

    /// Renames a flawed state file. If that fails, this window saves nothing, so that the file is not overwritten.
    fn set_aside(&mut self, path: &Path, flaw: StateFlaw) {
        match rename_to_unused_name(path) {
            Ok(new_path) => self.alert = Some(Alert::StateSetAside(flaw, new_path)),
            Err(_) => {
                self.alert = Some(Alert::CannotSetStateAside(flaw));
                self.slot = None;
            }
        }
    }

    /// Writes the merged state to this window's file at once, and only then removes the `abandoned` files.
    fn take_over(&self, abandoned: Vec<Slot>) {
        if let Some(own) = &self.slot
            && (!abandoned.is_empty() || self.alert.is_some())
            && own.write(&format::write(&self.saved)).is_ok()
        {
            own.back_up();
            for other in abandoned {
                let _ = fs::remove_file(&other.path);
            }
        }
    }
}

fn load_or_fall_back(path: &Path, folder: &Path) -> (Option<Snapshot>, Option<StateFlaw>) {
    let loaded = load(path);
    if let (_, Some(StateFlaw::Damaged | StateFlaw::Unreadable)) = loaded
        && let (Some(previous), None) = load(&backup_file(folder))
    {
        return (Some(previous), Some(StateFlaw::LastSaveLost));
    }
    loaded
}

/// As much of the file as can be read, and what is wrong with the rest.
fn load(path: &Path) -> (Option<Snapshot>, Option<StateFlaw>) {
    match fs::read_to_string(path) {
        Ok(text) => format::read(&text),
        Err(error) if error.kind() == ErrorKind::NotFound => (None, None),
        Err(_) => (None, Some(StateFlaw::Unreadable)),
    }
}

fn rename_to_unused_name(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_file_name(format!("state-set-aside-{number}.json")));
    let free = names.find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}

pub struct Store {
    sender: Sender<Snapshot>,
    writer: JoinHandle<()>,
}

impl Store {
    pub fn start(slot: Slot, restored: Snapshot, workers: &Workers) -> Self {
        let (sender, receiver) = mpsc::channel();
        let workers = workers.clone();
        let writer = std::thread::spawn(move || {
            write_snapshots(&receiver, &slot, &restored, &workers);
            release_slot(slot);
        });
        Self { sender, writer }
    }

    pub fn save(&self, snapshot: Snapshot) {
        // The writer ends only after the sender has gone.
        let _ = self.sender.send(snapshot);
    }

    /// Waits for the last change to be written.
    pub fn close(self) {
        drop(self.sender);
        let _ = self.writer.join();
    }
}

fn write_snapshots(snapshots: &Receiver<Snapshot>, slot: &Slot, restored: &Snapshot, workers: &Workers) {
    // A window that changes nothing writes nothing, because the newer file wins in a merge.
    let mut written = fs::read_to_string(&slot.path).unwrap_or_else(|_| format::write(restored));
    let mut is_failing = false;
    while let Some(snapshot) = next_snapshot(snapshots) {
        let json = format::write(&snapshot);
        if json == written {
            continue;
        }
        let result = slot.write(&json);
        match &result {
            Ok(()) => written = json,
            // A failure is reported once, not after every move.
            Err(_) if is_failing => {}
            Err(error) => workers.raise_alert(Alert::CannotSave(slot.path.clone(), error.clone())),
        }
        is_failing = result.is_err();
    }
}

/// Unlocks the slot and merges the files of closed windows, so that the last window to close leaves one file.
fn release_slot(slot: Slot) {
    let folder = slot.folder.clone();
    drop(slot);
    if filled_slots(&folder).iter().any(|&number| number > 1) {
        Restored::from_folder(&folder);
    }
}

/// Waits for a change, and then briefly for more. `None` once the store is closed.
fn next_snapshot(snapshots: &Receiver<Snapshot>) -> Option<Snapshot> {
    let mut snapshot = snapshots.recv().ok()?;
    let due = Instant::now() + SAVE_DELAY;
    while let Some(left) = due.checked_duration_since(Instant::now())
        && let Ok(newer) = snapshots.recv_timeout(left)
    {
        snapshot = newer;
    }
    Some(snapshots.try_iter().last().unwrap_or(snapshot))
}
