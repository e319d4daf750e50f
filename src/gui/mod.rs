//! The window. Input becomes an `Action`, `App` applies it to the state, and the views paint the state.
//!
//! Each feature has a folder with its state (which does not import egui), its views (which do not search), its text
//! and its tests.

// The public modules are those that `benches/window.rs` uses.
pub mod action;
pub mod app;
pub mod board;
mod command;
mod dispatch;
mod editor;
mod excerpt;
mod exports;
mod files;
pub mod game;
mod homework;
pub mod learn;
mod message;
mod notice;
mod play;
mod puzzles;
pub mod screen;
mod settings;
pub mod shell;
pub mod storage;
mod task;
#[cfg(test)]
pub mod tests;
mod visible;

pub use shell::{run, show_error};
