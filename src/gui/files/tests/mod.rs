//! Tests of pasting, opening, copying and exporting.

mod actions;
mod window;
