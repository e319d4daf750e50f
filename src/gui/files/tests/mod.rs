//! Tests of pasting, opening, copying and exporting.

mod actions;
mod export;
mod window;
