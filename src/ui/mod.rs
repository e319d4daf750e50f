//! The window. It paints the application's state and turns input into actions; it searches nothing.

mod art;
mod board;
mod card;
mod class;
mod desktop;
#[cfg(target_os = "linux")]
mod desktop_theme;
mod dialogs;
mod editor;
mod figures;
mod help;
mod keys;
mod layout;
mod learn;
mod list;
mod menu;
mod native;
mod pass;
mod play;
mod puzzles;
mod scale;
mod scrolling;
mod status_bar;
#[cfg(test)]
mod tests;
mod theme;
mod toolbar;
mod tools;
mod widgets;
mod window;
mod words;

pub use native::run;
