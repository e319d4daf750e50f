//! The searches for one completion of a position of any size, and the proofs that there is none.

mod bitset;
mod crowding;
mod local;
mod prices;
mod remainder;
mod search;
#[cfg(test)]
mod tests;

pub(super) use bitset::{BitsetSearch, BitsetTables};
pub(super) use crowding::find_crowding;
pub(super) use local::local_search;
pub(super) use prices::Prices;
pub(super) use remainder::Remainder;
pub(super) use search::CompleteSearch;
