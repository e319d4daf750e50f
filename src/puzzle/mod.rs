//! Puzzles of both kinds: making, grading, hinting and sharing them, and solving any region board.

mod address;
mod borders;
mod clues;
mod code;
mod count;
mod generate;
mod grade;
mod hint;
mod letters;
mod recipe;
mod search;
mod solvability;

pub use address::AddressError;
pub use clues::Clues;
pub use code::CodeError;
pub use hint::Hint;
pub use letters::LettersError;
pub use recipe::{Kind, Level, Recipe, RecipeError};
pub use search::{Order, Search};
pub use solvability::{Puzzle, Solvability};
