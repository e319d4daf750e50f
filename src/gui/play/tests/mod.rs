//! Tests of `play`.

mod actions;
mod checking;
mod collecting;
mod pager;
mod pictures;
mod playing;
mod solving;
