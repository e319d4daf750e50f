//! Reading and writing boards.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod properties;
mod spellings;
