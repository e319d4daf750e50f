//! The options that go into reading a text, and the results that come out.

use std::ops::RangeInclusive;

use crate::board::{Board, Labels, Size};
use crate::notation::Format;
use crate::notation::error::{Damage, ReadError};

/// Where the numbers of rows and columns start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Base {
    /// The first is 0.
    Zero = 0,
    /// The first is 1.
    One = 1,
}

#[doc(hidden)]
impl From<Base> for Labels {
    fn from(base: Base) -> Self {
        if base == Base::Zero { Self::FromZero } else { Self::FromOne }
    }
}

/// What `*` means in a grid, and likewise any other symbol that could be either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Star {
    /// A queen.
    Queen,
    /// A blocked square.
    Blocked,
}

/// Settles what a text leaves open. Start from the default, which settles nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The size of the boards. A list of squares that does not fill a board is otherwise put on 8×8 if it fits.
    pub size: Option<Size>,
    /// Where numbers start.
    pub base: Option<Base>,
    /// What `*` means.
    pub star: Option<Star>,
    /// The one format to read. A line that is neither blank nor part of a board in it is then an error.
    pub format: Option<Format>,
    /// Whether the text is a region board. With `Some(true)`, any symbols will do, and nothing else is looked for.
    #[doc(hidden)]
    pub has_regions: Option<bool>,
    /// Whether the boards are to be judged. Crosses that are placed like queens then raise a question, instead of being
    /// taken for blocked squares.
    #[doc(hidden)]
    pub expects_queens: bool,
    /// The most boards to take, which bounds the memory.
    #[doc(hidden)]
    pub max_boards: Option<usize>,
}

/// A board, and where it stands in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextBoard {
    /// The line on which the board starts, counted from 1.
    pub line: u32,
    /// The line on which the board ends.
    pub last_line: u32,
    /// The board, with any mistake that it has.
    pub board: Board,
}

/// The size of a board. A board that is damaged only by a queen outside it has a size too.
pub fn board_size(board: &Result<TextBoard, Damage>) -> Option<Size> {
    board.as_ref().map_or_else(Damage::size, |found| Some(found.board.size()))
}

/// The first and the last line of a board.
pub fn line_span(board: &Result<TextBoard, Damage>) -> [u32; 2] {
    board.as_ref().map_or_else(|damage| [damage.line; 2], |found| [found.line, found.last_line])
}

/// All that a text holds.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The boards in order, with the damaged ones in their places.
    pub boards: Vec<Result<TextBoard, Damage>>,
    /// How the text was read.
    pub detected: DetectedFormat,
}

impl Reading {
    /// Why there is no board, if none could be read.
    pub fn failure(&self) -> Option<ReadError> {
        match self.boards.first() {
            None => Some(ReadError::NoBoard),
            Some(Err(damage)) if self.boards.iter().all(Result::is_err) => Some(damage.clone().into()),
            Some(_) => None,
        }
    }
}

/// What the reader took a text to be, for the user to see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DetectedFormat {
    /// The number of boards, the damaged ones included.
    pub boards: usize,
    /// The size, if all boards have the same.
    pub size: Option<Size>,
    /// Whether that size is a guess, because the text gives none.
    pub is_size_assumed: bool,
    /// The notations that occur, in order.
    pub notations: Vec<Notation>,
    /// The symbols whose meaning was worked out from the text.
    pub symbols: Vec<(char, Meaning)>,
    /// How many boards are printed twice in a row, in two formats, and count once.
    pub shown_twice: usize,
    /// The lines with digits or a board's symbols that are part of no board.
    pub passed_over: PassedOver,
    /// The lines in `passed_over` that are not a plain heading, total or time.
    pub unexplained: PassedOver,
}

/// A way to write a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// A format, and where its numbers start. Only arrays and pairs have a choice of that.
    Position(Format, Base),
    /// Rows of symbols for the regions, or a puzz.link address.
    Regions,
    /// A puzzle's code.
    Code,
}

impl DetectedFormat {
    /// How the text itself names squares. A program that draws its boards is taken to count from 0.
    pub fn labels(&self, size: Size) -> Labels {
        let own_labels = |notation: &Notation| match *notation {
            Notation::Position(Format::Array | Format::Pairs, base) => Some(Labels::from(base)),
            Notation::Position(Format::Grid | Format::Matrix | Format::Json, _) => None,
            _ => Some(Labels::for_size(size)),
        };
        self.notations.iter().find_map(own_labels).unwrap_or(Labels::FromZero)
    }

    /// The notation of the first board, or the array format if there is none.
    pub fn main_notation(&self) -> Notation {
        self.notations.first().copied().unwrap_or(Notation::Position(Format::Array, Base::One))
    }
}

/// What a symbol in a grid stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// An empty square.
    Empty,
    /// A queen.
    Queen,
    /// A blocked square.
    Blocked,
}

/// The numbers of the lines that the reader skipped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PassedOver {
    /// The first and last line of the first stretches, in order.
    stretches: Vec<[u32; 2]>,
    count: usize,
}

impl PassedOver {
    /// Adds lines, which must come after all that were added before.
    pub(super) fn add(&mut self, lines: RangeInclusive<u32>) {
        /// Bounds the memory for a list with a heading above each of a million boards.
        const MAX_STRETCHES: usize = 1000;
        self.count += lines.clone().count();
        let has_room = self.stretches.len() < MAX_STRETCHES;
        match self.stretches.last_mut() {
            Some([_, last]) if lines.start().saturating_sub(1) <= *last => *last = *lines.end(),
            _ if has_room => self.stretches.push([*lines.start(), *lines.end()]),
            _ => {}
        }
    }

    /// The first stretches of consecutive lines, in order.
    pub fn stretches(&self) -> impl Iterator<Item = RangeInclusive<u32>> {
        self.stretches.iter().map(|&[first, last]| first..=last)
    }

    /// The number of lines.
    pub fn count(&self) -> usize {
        self.count
    }
}
