//! Tests of `puzzles`.

mod actions;
mod daily;
mod hints;
mod window;
