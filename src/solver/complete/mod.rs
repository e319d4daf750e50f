//! The searches for one completion of a position of any size, and the proofs that there is none.

mod bitset;
mod crowding;
mod local;
mod prices;
mod remainder;
mod search;
#[cfg(test)]
mod tests;

pub(super) use bitset::{Tables, Tight};
pub(super) use crowding::crowding;
pub(super) use local::attempt as local_attempt;
pub(super) use prices::Prices;
pub(super) use remainder::Remainder;
pub(super) use search::CompleteSearch;
