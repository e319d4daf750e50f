//! The window. Input becomes an `Action`, `App` applies it to the state, and the views paint the state.
//!
//! Each feature has a folder with its state (which does not import egui), its views (which do not search), its text
//! and its tests.

mod action;
mod app;
mod board;
mod command;
mod dispatch;
mod editor;
mod files;
mod game;
mod homework;
mod learn;
mod message;
mod notice;
mod play;
mod puzzles;
mod screen;
mod settings;
mod shell;
mod storage;
mod task;
#[cfg(test)]
mod tests;
mod visible;

pub use shell::run;
