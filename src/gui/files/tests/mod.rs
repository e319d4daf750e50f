//! Tests of `files`.

mod actions;
mod window;
