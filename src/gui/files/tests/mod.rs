//! Tests of `files`.

mod actions;
mod quitting;
mod window;
