//! Judges a program's output: each board in turn, then the boards of each size as a whole, and a class's files.

mod audit;
mod class;
mod extras;
mod grader;
mod output;
mod patterns;
mod students;
mod submissions;
mod summary;
mod totals;

pub use audit::{CountCache, Coverage};
pub use class::{ClassRow, FileFault, GradingRequest};
#[cfg(feature = "gui")]
pub use grader::BOARD_TIMEOUT;
pub use grader::{BoardGrade, Grader, JudgedBoard};
pub use output::{MAX_QUOTE_LENGTH, ProgramOutput, QuotedLine, Quotes};
pub use students::is_zip;
#[cfg(feature = "gui")]
pub use submissions::Source;
pub use submissions::{ClassError, MAX_FILES, MAX_UNPACKED_BYTES, MAX_ZIP_DEPTH};
pub use summary::{Assignment, ConflictLines, Fact, Mark, Pattern, Summary};
pub use totals::{Doubt, DoubtKind};
