//! Keeps the player's work between runs.

mod choices;
mod format;
mod merge;
mod parts;
mod reader;
mod restore;
mod slot;
mod snapshot;
mod store;
mod version_1;

pub use restore::{Restored, data_folder};
pub use snapshot::Snapshot;
pub use store::Store;
