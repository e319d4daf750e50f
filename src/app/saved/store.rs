//! A thread of its own writes the state shortly after each change.

use std::fs;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::format;
use super::restore::Restored;
use super::slot::{self, Slot};
use super::snapshot::Snapshot;
use crate::app::alert::Alert;
use crate::app::job::Workers;

/// Changes within this time share one write.
const PATIENCE: Duration = Duration::from_millis(200);

pub struct Store {
    sender: Sender<Snapshot>,
    writer: JoinHandle<()>,
}

impl Store {
    pub fn start(slot: Slot, restored: Snapshot, workers: &Workers) -> Self {
        let (sender, receiver) = mpsc::channel();
        let workers = workers.clone();
        let writer = std::thread::spawn(move || {
            write_as_they_come(&receiver, &slot, &restored, &workers);
            leave(slot);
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

fn write_as_they_come(snapshots: &Receiver<Snapshot>, slot: &Slot, restored: &Snapshot, workers: &Workers) {
    // A window that changes nothing writes nothing, as the later file has the say in a merge.
    let mut written = fs::read_to_string(&slot.path).unwrap_or_else(|_| format::write(restored));
    let mut is_failing = false;
    while let Some(snapshot) = latest(snapshots) {
        let json = format::write(&snapshot);
        if json == written {
            continue;
        }
        let result = slot.write(&json);
        match &result {
            Ok(()) => written = json,
            // A failure is reported once, not after every move.
            Err(_) if is_failing => {}
            Err(error) => workers.raise(Alert::CannotSave(slot.path.clone(), error.clone())),
        }
        is_failing = result.is_err();
    }
}

/// The last window to close leaves one file.
fn leave(slot: Slot) {
    let folder = slot.folder.clone();
    drop(slot);
    if slot::filled(&folder).iter().any(|&number| number > 1) {
        Restored::from_folder(&folder);
    }
}

/// Waits for a change, and then briefly for more. `None` once the store is closed.
fn latest(snapshots: &Receiver<Snapshot>) -> Option<Snapshot> {
    let mut snapshot = snapshots.recv().ok()?;
    let due = Instant::now() + PATIENCE;
    while let Some(left) = due.checked_duration_since(Instant::now())
        && let Ok(newer) = snapshots.recv_timeout(left)
    {
        snapshot = newer;
    }
    Some(snapshots.try_iter().last().unwrap_or(snapshot))
}
