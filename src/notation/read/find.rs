//! What the recognisers hand to the last step.

use super::lines::{Span, TextLine};
use super::reading::{Meaning, Notation, ReadOptions, Star};
use super::tokens::counts_up;
use crate::board::{Board, Position, Solution, Square};
use crate::notation::Format;
use crate::notation::error::{Cause, Question};

/// A list of fewer items could be many things besides a board. No smaller board but 1×1 has a solution.
pub(super) const SMALLEST_SOLVABLE: usize = 4;

/// The limit on boards admits every solution of this size, and so does the limit on their squares.
const SQUARES_FOR_A_BOARD: usize = 15;
/// The most lists of squares, or rows of a grid, that a line can hold. A long line is cut well below that.
pub(super) const MOST_ON_A_LINE: usize = 300_000;

pub(super) struct Found {
    /// In the order of the text.
    pub finds: Vec<Find>,
    /// The signs whose meaning was worked out from a grid's structure.
    pub signs: Vec<(char, Meaning)>,
    /// Whether a heading has said that pairs give the column first.
    pub is_column_first: bool,
    /// What has to be settled before the text can be read.
    pub question: Option<Question>,
    pub options: ReadOptions,
    /// The queens and blocked squares of all finds.
    squares: usize,
}

/// A board, as far as its own lines settle it.
pub(super) struct Find {
    /// The line on which it starts, or which is at fault.
    pub line: u32,
    /// The lines that it accounts for. Several boards may share them.
    pub span: Span,
    pub shape: Shape,
    pub confidence: Confidence,
}

/// When a find counts as a board. Any find does if a sure one near it is written the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Confidence {
    /// Always: `2 4 1 3`.
    Sure,
    /// If the text has no sure board: `1 2`, which is alone on its line.
    Likely,
    /// If it is the text's only find: `I put queens on b4 and d5`.
    Possible,
}

pub(super) enum Shape {
    Drawn(Position, Format),
    /// A region board or a puzzle, which brings its rules.
    Ruled(Box<Board>, Notation),
    Marked(Box<Marked>),
    Array(Vec<Entry>),
    /// An array without separators: `2413`.
    Packed(Vec<Entry>),
    Squares(Coordinates),
    /// No board, but a table of numbers, such as each size's solutions, whose lines would each pass for something.
    Totals,
    Damaged(Cause),
}

/// A grid with a sign that is a queen or a blocked square.
pub(super) struct Marked {
    /// The board without that sign.
    pub position: Position,
    pub format: Format,
    pub sign: char,
    /// The squares on which it stands.
    pub marks: Vec<Square>,
    /// What the grid's structure says that it is.
    pub suggested: Option<Star>,
}

/// What an array says of one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    Column(u32),
    /// The empty row of the array format, which counts from 1.
    Gap,
    /// The empty row of a program that may count from either number.
    Nothing,
    /// The empty row of a program that counts from 0.
    MinusOne,
}

/// The squares of the queens.
pub(super) struct Coordinates {
    pub kind: SquareKind,
    pub list: Vec<[u32; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SquareKind {
    /// Row and column.
    Pairs,
    /// Row and column, spelt to the letter as the pairs format is, which counts from 0.
    OwnPairs,
    /// Column and rank, both from 1.
    Chess,
}

impl Found {
    pub fn new(options: ReadOptions) -> Self {
        Self { finds: Vec::new(), signs: Vec::new(), is_column_first: false, question: None, options, squares: 0 }
    }

    /// Takes no more once it is past the limit.
    pub fn push(&mut self, find: Find) {
        if !self.is_past_limit() {
            self.squares += find.shape.squares();
            self.finds.push(find);
        }
    }

    /// Takes back all but the first `kept` finds.
    pub fn truncate(&mut self, kept: usize) {
        self.squares -= self.finds.drain(kept..).map(|find| find.shape.squares()).sum::<usize>();
    }

    /// How many queens and blocked squares there may be in all.
    pub fn most_squares(&self) -> usize {
        self.options.most_boards.map_or(usize::MAX, |most| most.saturating_mul(SQUARES_FOR_A_BOARD))
    }

    pub fn is_past_limit(&self) -> bool {
        self.options.most_boards.is_some_and(|most| self.finds.len() > most) || self.squares > self.most_squares()
    }

    /// Adds a board that stands on one line.
    pub fn add(&mut self, line: TextLine, shape: Shape, confidence: Confidence) {
        self.push(Find { line: line.number, span: line.span, shape, confidence });
    }

    pub fn note(&mut self, sign: char, meaning: Meaning) {
        // A text that keeps changing its signs would otherwise get a note of any length.
        const MOST_NOTES: usize = 8;
        if self.signs.len() < MOST_NOTES && !self.signs.contains(&(sign, meaning)) {
            self.signs.push((sign, meaning));
        }
    }
}

impl Find {
    pub fn is_sure(&self) -> bool {
        self.confidence == Confidence::Sure
    }

    /// Makes it a damaged board.
    pub fn set_damage(&mut self, cause: Cause) {
        self.shape = Shape::Damaged(cause);
    }
}

impl Confidence {
    pub fn sure_if(is_sure: bool, otherwise: Self) -> Self {
        if is_sure { Self::Sure } else { otherwise }
    }
}

impl Shape {
    pub fn from_board(board: Result<Board, Cause>, notation: Notation) -> Self {
        board.map_or_else(Self::Damaged, |board| Self::Ruled(Box::new(board), notation))
    }

    /// On a board with no queen, the options can still make queens of the crosses.
    pub fn of_own_grid(position: Position, format: Format) -> Self {
        if position.blocked().is_empty() || !position.queens().is_empty() {
            return Self::Drawn(position, format);
        }
        let marks = position.blocked().to_vec();
        let position = Position::empty(position.size());
        Self::Marked(Box::new(Marked { position, format, sign: 'x', marks, suggested: Some(Star::Blocked) }))
    }

    pub fn is_board(&self) -> bool {
        !matches!(self, Self::Totals | Self::Damaged(_))
    }

    fn squares(&self) -> usize {
        let on = |position: &Position| position.queens().len() + position.blocked().len();
        match self {
            Self::Drawn(position, _) => on(position),
            Self::Marked(marked) => on(&marked.position) + marked.marks.len(),
            Self::Array(entries) | Self::Packed(entries) => entries.len(),
            Self::Squares(squares) => squares.list.len(),
            Self::Ruled(..) | Self::Totals | Self::Damaged(_) => 0,
        }
    }

    /// `None` for what is no bare position.
    pub fn format(&self) -> Option<Format> {
        match self {
            Self::Drawn(_, format) => Some(*format),
            Self::Marked(marked) => Some(marked.format),
            Self::Array(_) | Self::Packed(_) => Some(Format::Array),
            Self::Squares(squares) => Some(squares.format()),
            Self::Ruled(..) | Self::Totals | Self::Damaged(_) => None,
        }
    }

    pub fn entries(&self) -> Option<&[Entry]> {
        match self {
            Self::Array(entries) | Self::Packed(entries) => Some(entries),
            _ => None,
        }
    }
}

pub(super) fn columns(entries: &[Entry]) -> impl Iterator<Item = u32> + Clone {
    entries.iter().filter_map(|&entry| if let Entry::Column(column) = entry { Some(column) } else { None })
}

/// Whether there are several finds, all one array: what a program prints that stores its boards without copying them.
pub(super) fn are_the_same_arrays(finds: &[Find]) -> bool {
    let is_an_array = |entries: &[Entry]| entries.len() >= SMALLEST_SOLVABLE && misfits(entries) == 0;
    finds.len() > 1
        && finds[0].shape.entries().is_some_and(is_an_array)
        && finds.iter().all(|find| find.shape.entries() == finds[0].shape.entries())
}

/// Whether the entries are a solution, counted from 0 or from 1.
pub(super) fn is_solution(entries: &[Entry]) -> bool {
    let base = columns(entries).min().unwrap_or(0).min(1);
    let solution = Solution::new(columns(entries).map(|column| column - base).collect());
    solution.is_some_and(|solution| solution.columns().len() == entries.len())
}

/// How many entries name a column that the board lacks, wherever counting starts.
pub(super) fn misfits(entries: &[Entry]) -> usize {
    columns(entries).filter(|&column| column as usize > entries.len()).count()
}

impl Coordinates {
    pub fn format(&self) -> Format {
        if self.kind == SquareKind::Chess { Format::Chess } else { Format::Pairs }
    }

    pub fn numbers(&self) -> impl Iterator<Item = u32> + Clone {
        self.list.as_flattened().iter().copied()
    }

    /// The side of the smallest board that holds the squares, counted from 0 if there is a 0 and else from 1.
    pub fn extent(&self) -> usize {
        let has_zero = self.kind != SquareKind::Chess && self.numbers().any(|number| number == 0);
        self.numbers().max().unwrap_or(0) as usize + usize::from(has_zero)
    }

    /// Whether they are a solution, counted from 0 or from 1.
    pub fn is_solution(&self) -> bool {
        let mut sorted = self.list.clone();
        sorted.sort_unstable();
        let entries: Vec<Entry> = sorted.iter().map(|&[_, column]| Entry::Column(column)).collect();
        self.is_full() && counts_up(sorted.iter().map(|&[row, _]| row)) && is_solution(&entries)
    }

    /// Whether there are just enough squares to fill a board, which then tells its size.
    pub fn is_full(&self) -> bool {
        self.list.len() >= SMALLEST_SOLVABLE && self.list.len() == self.extent()
    }
}
