//! Judges a program's output: each board in turn, then the boards of each size as a whole, and a class's files.

mod audit;
mod class;
mod grader;
mod output;
mod patterns;
mod summary;

pub use audit::{CountCache, Coverage};
pub use class::{ClassError, ClassRow, FileFault, GradingRequest, MAX_FILES};
#[cfg(feature = "gui")]
pub use grader::BOARD_TIMEOUT;
pub use grader::{BoardGrade, Grader, JudgedBoard};
pub use output::{MAX_QUOTE_LENGTH, ProgramOutput, Quotes};
pub use summary::{Assignment, ConflictLines, Fact, Mark, Pattern, Summary};
