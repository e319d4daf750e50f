//! Finds what other runs have left, and where this one may save.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::format;
use super::slot::{self, Slot};
use super::snapshot::Snapshot;
use crate::app::alert::{Alert, Flaw};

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
    pub slot: Option<Slot>,
}

impl Restored {
    /// Merges the files of all windows. Those of the windows that have closed become part of this one's.
    pub fn from_folder(folder: &Path) -> Self {
        let mut restored = match Slot::first_free(folder) {
            Ok(own) => Self { slot: Some(own), ..Self::default() },
            Err(error) => Self { alert: Some(Alert::CannotSave(folder.to_owned(), error.into())), ..Self::default() },
        };
        let mut states = Vec::new();
        let mut abandoned = Vec::new();
        for number in slot::filled(folder) {
            let path = slot::state_file(folder, number);
            let is_own = restored.slot.as_ref().is_some_and(|own| own.path == path);
            let other = if is_own { None } else { Slot::take(folder, number).ok().flatten() };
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

    fn set_aside(&mut self, path: &Path, flaw: Flaw) {
        match set_aside(path) {
            Ok(new_path) => self.alert = Some(Alert::StateSetAside(flaw, new_path)),
            Err(_) => {
                self.alert = Some(Alert::StateStuck(flaw));
                self.slot = None;
            }
        }
    }

    /// What came from other files is written at once, and only then do those go.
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

fn load_or_fall_back(path: &Path, folder: &Path) -> (Option<Snapshot>, Option<Flaw>) {
    let loaded = load(path);
    if let (_, Some(Flaw::Damaged | Flaw::Unreadable)) = loaded
        && let (Some(previous), None) = load(&slot::previous_save(folder))
    {
        return (Some(previous), Some(Flaw::LastSaveLost));
    }
    loaded
}

/// As much of the file as can be read, and what is wrong with the rest.
fn load(path: &Path) -> (Option<Snapshot>, Option<Flaw>) {
    match fs::read_to_string(path) {
        Ok(text) => format::read(&text),
        Err(error) if error.kind() == ErrorKind::NotFound => (None, None),
        Err(_) => (None, Some(Flaw::Unreadable)),
    }
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_file_name(format!("state-set-aside-{number}.json")));
    let free = names.find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}
