//! Tests of `play`.

mod actions;
mod checking;
mod collecting;
mod pager;
mod playing;
mod solving;
