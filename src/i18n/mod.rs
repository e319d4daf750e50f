//! The sentence for each finding that the window and the command line both report, from the catalogs in
//! `assets/languages`. A clause has no capital and no full stop, so that each front end can build it into a sentence.

#![cfg_attr(not(feature = "gui"), expect(dead_code, unused_imports, reason = "some of it is for the window alone"))]

mod catalog;
mod class;
mod grading;
mod phrases;
mod problems;
mod reading;

pub use catalog::{Catalog, ENGLISH, LANGUAGE_NAMES, Language};
pub use class::{COLUMNS, write_csv};
pub use grading::LOG_STATEMENTS;
pub use phrases::{BoardNames, Placeholder, is_terminal_control, printable};
