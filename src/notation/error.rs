//! Why a text, or one board in it, cannot be read.

use std::fmt;

use super::format::Format;
use crate::board::{RegionsError, Size};
use crate::numerals::{counted, grouped};

/// Why a text gives no boards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The bytes are not text in any usual encoding.
    #[error("this is not text")]
    Binary,
    /// Nothing in the text looks like a board.
    #[error("no board was found; a board looks like \"2 4 1 3\", \"b4 d5\" or a grid of . and Q")]
    NoBoard,
    /// Nothing in the text looks like the region board that was asked for.
    #[doc(hidden)]
    #[error("no region board was found; one has N rows of N signs, with N different signs")]
    NoRegionBoard,
    /// The text has two readings that matter. One of the [`ReadOptions`](super::ReadOptions) settles it.
    #[error("{0}")]
    Ambiguous(Question),
    /// Part of the text looks like a board but is none.
    #[error(transparent)]
    Damaged(#[from] Damage),
}

/// What a text leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// Whether its numbers count from 0 or from 1.
    Base,
    /// Whether this symbol is a queen or a blocked square.
    Star(char),
    /// Whether its numbers are the regions of one board, or the columns of queens.
    Regions,
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Base => f.write_str("the numbers could be counted from 0 or from 1"),
            Self::Star(symbol) => write!(f, "{symbol} could be a queen or a blocked square"),
            Self::Regions => f.write_str("the numbers could be regions or the columns of queens"),
        }
    }
}

/// A place in a text that looks like a board but is none. Its message names the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {} {cause}", grouped(.line))]
pub struct Damage {
    pub(super) line: u32,
    pub(super) cause: Cause,
}

impl Damage {
    /// The line of the text, counted from 1.
    pub fn line(&self) -> usize {
        self.line as usize
    }

    /// What is wrong with the line.
    #[doc(hidden)]
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    /// The size of the board, if all that is wrong is a queen that is off it.
    #[doc(hidden)]
    pub fn size(&self) -> Option<Size> {
        match self.cause {
            Cause::OffBoard { size, .. } | Cause::ColumnTooLarge { size, .. } => Some(size),
            _ => None,
        }
    }
}

/// What is wrong with a line, worded to follow `line 5`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its case is")]
pub enum Cause {
    #[error("has {}, not {}", counted(.found, "square"), grouped(.expected))]
    RowLength { found: usize, expected: usize },
    #[error("has {} on rank {rank}, not {expected}", counted(.found, "square"))]
    RankLength { rank: u32, found: usize, expected: Size },
    #[error("has {}, not {}", counted(.found, "number"), grouped(.expected))]
    ArrayLength { found: usize, expected: usize },
    #[error("starts a board of {} with {}", counted(.rows, "row"), counted(.columns, "column"))]
    NotSquare { rows: usize, columns: usize },
    #[error("has \"{0}\" among its squares")]
    DamagedToken(Box<str>),
    #[error("has {what}, which is off a board of size {}", grouped(.size))]
    OffBoard { what: Box<str>, size: Size },
    #[error("has column {column}, but its {} make a board of size {}", counted(.size, "number"), grouped(.size))]
    ColumnTooLarge { column: Box<str>, size: Size },
    #[error("names the square {0} twice")]
    Repeated(Box<str>),
    #[error("has a board of size {}, not {}", grouped(.found), grouped(.expected))]
    OtherSize { found: Size, expected: Size },
    #[error("has a board above the largest size, {}", grouped(.0))]
    TooLarge(Size),
    #[error("lists blocked squares, which only a grid can hold")]
    BlockedList,
    #[error("looks like part of a board, but the rest of it is missing or damaged")]
    Incomplete,
    #[error("starts what may be a grid, but its lines do not make N rows of N squares")]
    Unrecognized,
    #[error("is neither blank nor part of a board in the {0} format")]
    NotInFormat(Format),
    #[error("opens a bracket that is never closed, so it is not {}", if *.0 == Format::Json { "JSON" } else { "whole" })]
    CutOff(Format),
    #[error("goes past the limit of {} in one text, or of their queens and blocked squares", counted(.0, "board"))]
    TooMany(usize),
    /// The limit on the lines that are part of no board.
    #[error("goes past the limit of {} lines that are part of no board", grouped(.0))]
    TooManyOtherLines(usize),
    #[error("starts no region board: {0}")]
    Regions(#[from] RegionsError),
    #[error("has {}, but the region board has {rows} rows", counted(.found, "square"))]
    RegionRow { found: usize, rows: usize },
    #[error("starts a region board, which is no position")]
    HasRegions,
    #[error("has a puzzle code with a wrong or missing character")]
    DamagedCode,
    #[error("has a puzzle code that needs a newer release of nqueens")]
    NewerCode,
    #[error("has a puzz.link address with a wrong or missing character")]
    DamagedAddress,
    #[error("has a puzz.link address that is not of a square board with one star in each region")]
    OtherGame,
}

impl Cause {
    pub(super) fn at(self, line: u32) -> Damage {
        Damage { line, cause: self }
    }

    pub(super) fn damaged_token(token: &str) -> Self {
        /// A token may be a whole line of text, so a message quotes only its start.
        const MAX_QUOTE_LENGTH: usize = 20;
        Self::DamagedToken(token.chars().take(MAX_QUOTE_LENGTH).collect())
    }
}
