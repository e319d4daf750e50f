//! Tests of the Learn tab.

mod actions;
mod window;
