//! The state that is kept between runs: its format, its migration, and the merging of several windows' states.

mod format;
mod parts;
mod reader;
mod slot;
mod snapshot;
mod store;
#[cfg(test)]
mod tests;

pub use snapshot::Snapshot;
pub use store::{Restored, Store, data_folder};
