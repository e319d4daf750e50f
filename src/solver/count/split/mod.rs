//! How a count is split into units of work. **This folder is a file format, and is not to be tuned.**
//!
//! A checkpoint says only that the first so many units are done, so a unit must hold the same solutions in every
//! release. Everything that decides that is here, and needs nothing of the solver but `Masks` and `Random`. The work
//! that it estimates is that of the first release, whatever the counter takes today. Another split needs a new
//! checkpoint version, and this one has to stay for version 1.

mod estimate;
mod orbits;
mod part;
mod shard;
mod tiles;
mod units;

pub use shard::{Shard, ShardError};
pub(super) use tiles::{Job, Subset, Tile, Tiling, halves};
pub(super) use units::{Split, Strategy, Task};
