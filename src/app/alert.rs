//! News that must not go unseen.

use std::path::PathBuf;

use crate::files::FileError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    /// A worker has panicked or could not start. The cause is in the system's or the programmer's words.
    JobFailed(String),
    /// The saved state has this flaw, and has been kept under another name.
    StateSetAside(Flaw, PathBuf),
    /// It cannot even be renamed, so nothing is saved over it.
    StateStuck(Flaw),
    CannotSave(PathBuf, FileError),
}

/// What is wrong with a saved state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Unreadable,
    Damaged,
    /// The rest of it has been restored.
    PartlyDamaged,
    /// The save before it has been restored.
    LastSaveLost,
    Newer,
}
