//! Tests of `learn`.

mod actions;
mod window;
