//! The sentences that only the window has. They are put together as it
//! paints, so a change of language also changes what is already on the screen.

mod algorithms;
mod class;
mod editor;
mod files;
mod hints;
mod learn;
mod list;
mod message;
mod play;
mod puzzles;
mod reading;
mod solutions;
mod status;

pub use algorithms::mean;
pub use message::{Message, StatusText, Tone};
pub use puzzles::clock;

pub use crate::i18n::{Catalog, LANGUAGE_NAMES, Language};
