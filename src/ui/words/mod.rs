//! Puts the application's findings into words, from the catalogues in `assets/languages`. This happens as the window
//! paints, so a change of language also changes what is already on the screen.

mod algorithms;
mod catalogue;
mod files;
mod hints;
mod learn;
mod list;
mod message;
mod pieces;
mod play;
mod problems;
mod puzzles;
mod reading;
mod solutions;
mod status;

pub use catalogue::{LANGUAGE_NAMES, Language, Words};
pub use message::{Message, Tone};
pub use puzzles::clock;
