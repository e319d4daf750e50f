//! Judges a program's output: each board in turn, then the boards of each size as a whole, and a class's files.

mod audit;
mod class;
mod grader;
mod output;
mod patterns;
mod summary;

pub use audit::{Counts, Coverage};
pub use class::{Assignment, ClassError, ClassRow, FileFault, MAX_FILES};
#[cfg(feature = "gui")]
pub use grader::TIME_FOR_A_BOARD;
pub use grader::{Grade, Grading, Judged};
pub use output::{MAX_QUOTE_LENGTH, Output, Quotes};
pub use summary::{ConflictLines, Fact, Mark, Pattern, Summary, Want};
