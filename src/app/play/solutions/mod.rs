//! The solutions that Solve shows on Play's board: one page of them at a time, and their count.

mod count;
mod pager;
mod search;
mod state;
#[cfg(test)]
mod tests;

pub use count::{Count, CountState};
pub use pager::PAGE_LENGTH;
pub use state::{BadNumber, Browse, Failure, Scope, Solutions};
