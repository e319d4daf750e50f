//! Candidates: what the recognisers make of single stretches of a text, before the whole text decides which are boards.

use super::lines::{Span, TextLine};
use super::reading::{Meaning, Notation, ReadOptions, Star};
use super::tokens::{MIN_SOLVABLE_SIZE, counts_up, parse_number};
use super::vocabulary::{GAP_TOKENS, NULL_TOKENS};
use crate::board::{Board, Position, Solution, Square};
use crate::notation::Format;
use crate::notation::error::{Cause, Question};

/// The limit on squares is this many for each board allowed, so that it admits all solutions of size 15.
const MAX_SQUARES_PER_BOARD: usize = 15;
/// The most lists of squares, or rows of a grid, that a line can hold. A long line is cut well below that.
pub(super) const MAX_LISTS_PER_LINE: usize = 300_000;

/// The candidates of a text so far, and what else the recognisers have learnt about it.
#[derive(Default)]
pub(super) struct Candidates {
    /// In the order of the text.
    pub list: Vec<Candidate>,
    /// The symbols whose meaning was worked out from a grid's structure.
    pub symbols: Vec<(char, Meaning)>,
    /// Whether a heading has said that pairs give the column first.
    pub is_column_first: bool,
    /// What has to be settled before the text can be read.
    pub question: Option<Question>,
    pub options: ReadOptions,
    /// The queens and blocked squares of all candidates.
    squares: usize,
}

/// A board, as far as its own lines settle it.
pub(super) struct Candidate {
    /// The line on which the board starts, or the line that is damaged.
    pub line: u32,
    /// The lines that the board accounts for. Several boards may share them.
    pub span: Span,
    pub shape: Shape,
    pub confidence: Confidence,
}

/// When a candidate counts as a board. Any candidate does if a sure one near it is written the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Confidence {
    /// Always: `2 4 1 3`.
    Sure,
    /// If the text has no sure board: `1 2`, which is alone on its line.
    Likely,
    /// If the text has no other candidate: `I put queens on b4 and d5`.
    Possible,
}

/// What a candidate holds.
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

/// A grid with a symbol that is a queen or a blocked square.
pub(super) struct Marked {
    /// The board without that symbol.
    pub position: Position,
    pub format: Format,
    pub symbol: char,
    /// The squares that have the symbol.
    pub marks: Vec<Square>,
    /// What the symbol means, going by the grid's structure.
    pub suggested: Option<Star>,
}

/// What an array says of one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    Column(u32),
    /// The empty row of the array format, which counts from 1.
    Gap,
    /// The empty row of a program that may count from either number.
    Null,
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

impl Candidates {
    pub fn new(options: ReadOptions) -> Self {
        Self { options, ..Self::default() }
    }

    /// Adds a candidate, unless a limit has been passed.
    pub fn push(&mut self, candidate: Candidate) {
        if !self.is_past_limit() {
            self.squares += candidate.shape.count_squares();
            self.list.push(candidate);
        }
    }

    /// Takes back all but the first `kept` candidates.
    pub fn truncate(&mut self, kept: usize) {
        self.squares -= self.list.drain(kept..).map(|candidate| candidate.shape.count_squares()).sum::<usize>();
    }

    /// How many queens and blocked squares there may be in all.
    pub fn max_squares(&self) -> usize {
        self.options.max_boards.map_or(usize::MAX, |max| max.saturating_mul(MAX_SQUARES_PER_BOARD))
    }

    pub fn is_past_limit(&self) -> bool {
        self.options.max_boards.is_some_and(|max| self.list.len() > max) || self.squares > self.max_squares()
    }

    /// Adds a board that stands on one line.
    pub fn add(&mut self, line: TextLine, shape: Shape, confidence: Confidence) {
        self.push(Candidate { line: line.number, span: line.span, shape, confidence });
    }

    pub fn note(&mut self, symbol: char, meaning: Meaning) {
        /// A text that keeps changing its symbols would otherwise get a note of any length.
        const MAX_NOTES: usize = 8;
        if self.symbols.len() < MAX_NOTES && !self.symbols.contains(&(symbol, meaning)) {
            self.symbols.push((symbol, meaning));
        }
    }
}

impl Candidate {
    pub fn damaged(line: u32, span: Span, cause: Cause) -> Self {
        Self { line, span, shape: Shape::Damaged(cause), confidence: Confidence::Sure }
    }

    pub fn is_sure(&self) -> bool {
        self.confidence == Confidence::Sure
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

    /// A grid of `.`, `Q` and `x`. If it has no queen, the options can still make queens of the crosses.
    pub fn from_own_grid(position: Position, format: Format) -> Self {
        if position.blocked().is_empty() || !position.queens().is_empty() {
            return Self::Drawn(position, format);
        }
        let marks = position.blocked().to_vec();
        let position = Position::empty(position.size());
        Self::Marked(Box::new(Marked { position, format, symbol: 'x', marks, suggested: Some(Star::Blocked) }))
    }

    pub fn squares(&self) -> Option<&Coordinates> {
        if let Self::Squares(squares) = self { Some(squares) } else { None }
    }

    pub fn is_board(&self) -> bool {
        !matches!(self, Self::Totals | Self::Damaged(_))
    }

    fn count_squares(&self) -> usize {
        let count_on = |position: &Position| position.queens().len() + position.blocked().len();
        match self {
            Self::Drawn(position, _) => count_on(position),
            Self::Marked(marked) => count_on(&marked.position) + marked.marks.len(),
            Self::Array(entries) | Self::Packed(entries) => entries.len(),
            Self::Squares(squares) => squares.list.len(),
            Self::Ruled(..) | Self::Totals | Self::Damaged(_) => 0,
        }
    }

    /// The format of a position. `None` for a puzzle, a table or damage.
    pub fn format(&self) -> Option<Format> {
        match self {
            Self::Drawn(_, format) => Some(*format),
            Self::Marked(marked) => Some(marked.format),
            Self::Array(_) | Self::Packed(_) => Some(Format::Array),
            Self::Squares(squares) if squares.kind == SquareKind::Chess => Some(Format::Chess),
            Self::Squares(_) => Some(Format::Pairs),
            Self::Ruled(..) | Self::Totals | Self::Damaged(_) => None,
        }
    }

    pub fn entries(&self) -> Option<&[Entry]> {
        if let Self::Array(entries) | Self::Packed(entries) = self { Some(entries) } else { None }
    }
}

impl Entry {
    pub fn parse(token: &str) -> Option<Self> {
        match parse_number(token) {
            Some(column) => Some(Self::Column(column)),
            None if token == "-1" => Some(Self::MinusOne),
            None if GAP_TOKENS.contains(&token) => Some(Self::Gap),
            None if NULL_TOKENS.contains(&token) => Some(Self::Null),
            None => None,
        }
    }
}

pub(super) fn columns(entries: &[Entry]) -> impl Iterator<Item = u32> + Clone {
    entries.iter().filter_map(|&entry| if let Entry::Column(column) = entry { Some(column) } else { None })
}

/// Whether several candidates are all the same array, as from a program that stores its boards without copying them.
pub(super) fn are_identical_arrays(candidates: &[Candidate]) -> bool {
    let is_array = |entries: &[Entry]| entries.len() >= MIN_SOLVABLE_SIZE && count_misfits(entries) == 0;
    candidates.len() > 1
        && candidates[0].shape.entries().is_some_and(is_array)
        && candidates.iter().all(|candidate| candidate.shape.entries() == candidates[0].shape.entries())
}

/// Whether the entries are a solution, counted from 0 or from 1.
pub(super) fn is_solution(entries: &[Entry]) -> bool {
    let base = columns(entries).min().unwrap_or(0).min(1);
    let solution = Solution::new(columns(entries).map(|column| column - base).collect());
    solution.is_some_and(|solution| solution.columns().len() == entries.len())
}

/// How many entries name a column that the board lacks, wherever counting starts.
pub(super) fn count_misfits(entries: &[Entry]) -> usize {
    columns(entries).filter(|&column| column as usize > entries.len()).count()
}

impl Coordinates {
    pub fn numbers(&self) -> impl Iterator<Item = u32> + Clone {
        self.list.as_flattened().iter().copied()
    }

    /// The side of the smallest board that holds the squares, counted from 0 if there is a 0 and else from 1.
    pub fn extent(&self) -> usize {
        let has_zero = self.kind != SquareKind::Chess && self.numbers().any(|number| number == 0);
        self.numbers().max().unwrap_or(0) as usize + usize::from(has_zero)
    }

    /// Whether the squares are a solution, counted from 0 or from 1.
    pub fn is_solution(&self) -> bool {
        let mut sorted = self.list.clone();
        sorted.sort_unstable();
        let entries: Vec<Entry> = sorted.iter().map(|&[_, column]| Entry::Column(column)).collect();
        self.is_full() && counts_up(sorted.iter().map(|&[row, _]| row)) && is_solution(&entries)
    }

    /// Whether there are just enough squares to fill a board, which then tells its size.
    pub fn is_full(&self) -> bool {
        self.list.len() >= MIN_SOLVABLE_SIZE && self.list.len() == self.extent()
    }
}
