//! Keeps the player's work between runs. A thread of its own writes it shortly after each change.

mod format;

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use nqueens::Size;

use super::history::History;
use super::{Game, Records, Settings, Workers};
use crate::common::files::{self, Header};
use format::{FORMAT, State, VERSION};

const FILE: &str = "state.json";
/// Changes within this time share one write.
const PATIENCE: Duration = Duration::from_millis(200);
/// Of the Undo steps and of the Redo steps, this many are saved, or as many as weigh this much.
const MOST_STEPS: usize = 200;
const MOST_WEIGHT: usize = 1_100_000;

/// The application's folder within the platform's data folder.
pub fn data_folder() -> Option<PathBuf> {
    dirs::data_dir().map(|folder| folder.join("nqueens"))
}

pub(super) struct Saved {
    pub history: History,
    pub settings: Settings,
    pub records: Records,
}

impl Default for Saved {
    fn default() -> Self {
        let history = History::new(Vec::new(), Game::empty(Size::CHESS), Vec::new());
        Self { history, settings: Settings::default(), records: Records::default() }
    }
}

/// What is saved, in a form that is cheap to take on the UI thread.
struct Snapshot {
    present: Arc<Game>,
    past: Vec<Arc<Game>>,
    future: Vec<Arc<Game>>,
    settings: Settings,
    records: Records,
}

pub(super) struct Store {
    sender: Option<Sender<Snapshot>>,
    writer: Option<JoinHandle<()>>,
    /// Held for as long as this copy of the application is the one that saves.
    _lock: File,
}

impl Store {
    /// The store unless saving is not possible, what was saved, and anything that the user should know.
    pub fn open(folder: &Path, workers: &Workers) -> (Option<Self>, Saved, Option<String>) {
        let path = folder.join(FILE);
        let not_saved = |why: String| format!("{why}, so changes in this window will not be saved.");
        let lock = lock(folder);
        let (saved, notice) = match (load(&path), &lock) {
            (Ok(saved), _) => (saved, None),
            (Err(_), Err(_)) => (Saved::default(), None),
            (Err(flaw), Ok(_)) => match set_aside(&path) {
                Ok(new) => {
                    (Saved::default(), Some(format!("The saved state {flaw}. It was set aside as {}.", new.display())))
                }
                Err(_) => {
                    return (
                        None,
                        Saved::default(),
                        Some(not_saved(format!("The saved state {flaw} and cannot be set aside"))),
                    );
                }
            },
        };
        match lock {
            Ok(lock) => {
                let ((sender, receiver), workers) = (mpsc::channel(), workers.clone());
                let writer = std::thread::spawn(move || write_as_they_come(&receiver, &path, &workers));
                (Some(Self { sender: Some(sender), writer: Some(writer), _lock: lock }), saved, notice)
            }
            Err(why) => (None, saved, Some(not_saved(why))),
        }
    }

    pub fn save(&self, history: &History, settings: Settings, records: &Records) {
        fn recent<'a>(games: impl Iterator<Item = &'a Arc<Game>>) -> Vec<Arc<Game>> {
            let mut weight = 0;
            let fits = |game: &&Arc<Game>| {
                weight += game.weight();
                weight <= MOST_WEIGHT
            };
            games.take(MOST_STEPS).take_while(fits).cloned().collect()
        }
        let (past, future) = (recent(history.past()), recent(history.future()));
        let snapshot =
            Snapshot { present: Arc::clone(history.present()), past, future, settings, records: records.clone() };
        // The writer ends only after the sender has gone.
        let _ = self.sender.as_ref().map(|sender| sender.send(snapshot));
    }
}

/// Waits for the last change to be written.
impl Drop for Store {
    fn drop(&mut self) {
        self.sender = None;
        let _ = self.writer.take().map(JoinHandle::join);
    }
}

fn lock(folder: &Path) -> Result<File, String> {
    let open = || File::options().create(true).append(true).open(folder.join("lock"));
    let file = fs::create_dir_all(folder).and_then(|()| open());
    let file =
        file.map_err(|error| format!("The folder {} cannot be written ({})", folder.display(), files::cause(&error)))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err("Another copy of N-Queens is running".to_owned()),
        // Where the file system has no locks, writes are still atomic.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

/// The error says what is wrong with the file.
fn load(path: &Path) -> Result<Saved, &'static str> {
    let text = match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Saved::default()),
        text => text.map_err(|_| "could not be read")?,
    };
    match Header::of(&text).filter(|header| header.format == FORMAT).map(|header| header.version) {
        Some(VERSION) => serde_json::from_str(&text).ok().and_then(State::restore).ok_or("is damaged"),
        Some(version) if version > VERSION => Err("is from a newer release"),
        _ => Err("is damaged"),
    }
}

fn set_aside(path: &Path) -> std::io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_file_name(format!("state-set-aside-{number}.json")));
    let new = names.find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &new).map(|()| new)
}

fn write_as_they_come(snapshots: &Receiver<Snapshot>, path: &Path, workers: &Workers) {
    let (mut written, mut is_failing) = (Vec::new(), false);
    while let Ok(mut snapshot) = snapshots.recv() {
        let due = Instant::now() + PATIENCE;
        while let Some(Ok(newer)) = due.checked_duration_since(Instant::now()).map(|left| snapshots.recv_timeout(left))
        {
            snapshot = newer;
        }
        let snapshot = snapshots.try_iter().last().unwrap_or(snapshot);
        let Some(json) = serde_json::to_vec(&State::of(&snapshot)).ok().filter(|json| *json != written) else {
            continue;
        };
        match files::write_atomically(path, |file| file.write_all(&json)) {
            Ok(()) => (written, is_failing) = (json, false),
            Err(_) if is_failing => {}
            Err(error) => {
                is_failing = true;
                workers.fail(format!("Changes are not being saved: {error:#}."));
            }
        }
    }
}
