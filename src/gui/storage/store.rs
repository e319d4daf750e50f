//! Restores the state from the data folder, and saves it there on a thread of its own.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::format;
use super::slot::{self, Slot};
use super::snapshot::Snapshot;
use crate::files;
use crate::gui::task::{Alert, StateFlaw, Workers};

/// Changes within this time share one write.
const SAVE_DELAY: Duration = Duration::from_millis(200);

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
        restored.slot.iter().for_each(Slot::remove_stale_files);
        let mut states = Vec::new();
        // An older release sets the state of a newer one aside. After the next upgrade, it can be read again.
        let mut recovered = Vec::new();
        for path in slot::set_aside_files(folder) {
            if let (Some(state), None) = load(&path) {
                states.push(state);
                recovered.push(path);
            }
        }
        let mut abandoned = Vec::new();
        for number in slot::filled_slots(folder) {
            let path = slot::state_file(folder, number);
            let is_own = restored.slot.as_ref().is_some_and(|own| own.number == number);
            let other = if is_own { None } else { Slot::try_lock(folder, number).ok().flatten() };
            let (state, flaw) = load_or_fall_back(&path, &slot::backup_file(folder, number));
            states.extend(state);
            match flaw {
                None => abandoned.extend(other),
                Some(flaw) if is_own || other.is_some() => restored.set_aside(&path, flaw),
                Some(_) => {}
            }
        }
        restored.saved = states.into_iter().reduce(|older, newer| newer.merged_with(older)).unwrap_or_default();
        restored.take_over(abandoned, &recovered);
        restored
    }

    /// Renames a flawed state file. If that fails, this window saves nothing, so that the file is not overwritten.
    fn set_aside(&mut self, path: &Path, flaw: StateFlaw) {
        match slot::set_aside(path) {
            Ok(new_path) => self.alert = Some(Alert::StateSetAside(flaw, new_path)),
            Err(_) => {
                self.alert = Some(Alert::CannotSetStateAside(flaw));
                self.slot = None;
            }
        }
    }

    /// Writes the merged state to this window's file at once, and only then removes the files that it came from.
    fn take_over(&self, abandoned: Vec<Slot>, recovered: &[PathBuf]) {
        if let Some(own) = &self.slot
            && (!abandoned.is_empty() || !recovered.is_empty() || self.alert.is_some())
            && own.write(&format::write(&self.saved)).is_ok()
        {
            own.back_up();
            abandoned.into_iter().for_each(Slot::remove_files);
            files::remove_files(recovered);
        }
    }
}

fn load_or_fall_back(path: &Path, backup: &Path) -> (Option<Snapshot>, Option<StateFlaw>) {
    let loaded = load(path);
    if let (_, Some(StateFlaw::Damaged | StateFlaw::Unreadable)) = loaded
        && let (Some(previous), None) = load(backup)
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

pub struct Store {
    sender: Sender<Snapshot>,
    writer: JoinHandle<Slot>,
}

impl Store {
    pub fn start(slot: Slot, restored: Snapshot, workers: &Workers) -> Self {
        let (sender, receiver) = mpsc::channel();
        let workers = workers.clone();
        let writer = std::thread::spawn(move || {
            write_snapshots(&receiver, &slot, &restored, &workers);
            slot
        });
        Self { sender, writer }
    }

    pub fn save(&self, snapshot: Snapshot) {
        // The writer ends only after the sender has gone.
        let _ = self.sender.send(snapshot);
    }

    /// Waits for the last change to be written, and returns the slot unless the writer has panicked.
    pub fn finish(self) -> Option<Slot> {
        drop(self.sender);
        self.writer.join().ok()
    }

    /// Finishes, and merges the files of closed windows, so that the last window to close leaves one file.
    pub fn close(self) {
        let Some(folder) = self.finish().map(|slot| slot.folder) else { return };
        if slot::filled_slots(&folder).iter().any(|&number| number > 1) {
            Restored::from_folder(&folder);
        }
    }
}

fn write_snapshots(snapshots: &Receiver<Snapshot>, slot: &Slot, restored: &Snapshot, workers: &Workers) {
    // A window that changes nothing writes nothing, because the newest file decides which screen opens next.
    let mut written = fs::read_to_string(slot.path()).unwrap_or_else(|_| format::write(restored));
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
            Err(error) => workers.raise_alert(Alert::CannotSave(slot.path(), error.clone())),
        }
        is_failing = result.is_err();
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
