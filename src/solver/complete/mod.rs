//! The searches for one completion of a position of any size, and the proofs that there is none.

mod cover;
mod crowding;
mod local;
mod matching;
mod prices;
mod remainder;
mod restarts;
mod search;
#[cfg(test)]
mod tests;
mod tight;

pub(super) use crowding::crowding;
pub(super) use local::attempt as local_attempt;
pub(super) use prices::Prices;
pub(super) use remainder::Remainder;
pub(super) use search::CompleteSearch;
pub(super) use tight::{Tables, Tight};
