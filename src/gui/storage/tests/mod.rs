//! Tests of the saved state.

mod files;
mod windows;
