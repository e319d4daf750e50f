//! Writes positions as text, one at a time or as a stream of any length.

use std::io;

use super::format::Format;
use super::read::{Base, Notation, keeps_size};
use crate::board::{Board, Position, Rules, Size, Solution, Square, TooLarge, chess_column_name};

/// Why a position cannot be written in a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format writes every square, and the board is larger than 1,000×1,000.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// An array has one entry for each row.
    #[error("the array format cannot hold two queens in one row")]
    TwoInRow,
}

/// What a format does not hold of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// Blocked squares read back as empty ones.
    BlockedSquares,
    /// The text reads back as a board of another size, unless the size is given.
    Size,
    /// Both the blocked squares and the size.
    BlockedSquaresAndSize,
}

/// `position` as text that ends in a newline. Only [`Format::Grid`] and [`Format::Json`] hold blocked squares, and
/// [`Format::Pairs`] and [`Format::Chess`] do not hold the size of an unfinished board.
///
/// ```
/// use nqueens::{Format, Solution};
///
/// let position = Solution::new(vec![1, 3, 0, 2]).unwrap().to_position();
/// assert_eq!(nqueens::write(&position, Format::Chess)?, "b4 d3 a2 c1\n");
/// # Ok::<(), nqueens::WriteError>(())
/// ```
pub fn write(position: &Position, format: Format) -> Result<String, WriteError> {
    format.check(position)?;
    Ok(BoardWriter::new(Vec::new(), format).into_text(position))
}

impl Board {
    /// The board as text. A region board is its letters, followed by a grid if it has queens or blocked squares.
    pub fn write(&self, format: Format) -> Result<String, WriteError> {
        match self.rules() {
            Rules::Chess => write(self.position(), format),
            Rules::Regions(regions) if self.position().is_empty() => Ok(regions.to_string()),
            Rules::Regions(regions) => Ok(format!("{regions}\n{}", write(self.position(), Format::Grid)?)),
        }
    }
}

impl Notation {
    /// `solution` as a text in this notation would have it, without the last newline.
    pub fn write(self, solution: &Solution) -> String {
        let position = solution.to_position();
        let (format, base) = match self {
            Self::Position(format, base) if format.check(&position).is_ok() => (format, base),
            _ => (Format::Array, Base::One),
        };
        let writer = BoardWriter { base, ..BoardWriter::new(Vec::new(), format) };
        writer.into_text(&position).trim_end().to_owned()
    }
}

impl BoardWriter<Vec<u8>> {
    fn into_text(mut self, position: &Position) -> String {
        let text = self.write(position).and_then(|()| self.finish());
        text.ok().and_then(|bytes| String::from_utf8(bytes).ok()).expect("ASCII was written to memory")
    }
}

impl Format {
    /// Whether `position` can be written in this format.
    #[doc(hidden)]
    pub fn check(self, position: &Position) -> Result<(), WriteError> {
        let job = match self {
            Self::Grid => "the grid format",
            Self::Matrix => "the matrix format",
            Self::Json => "the json format",
            Self::Array if position.queens().is_sorted_by(|a, b| a.row < b.row) => return Ok(()),
            Self::Array => return Err(WriteError::TwoInRow),
            Self::Pairs | Self::Chess | Self::Fen => return Ok(()),
        };
        position.size().check_limit(Size::MAX_DRAWN, job)?;
        Ok(())
    }

    /// What writing `position` in this format leaves out, if anything.
    #[doc(hidden)]
    pub fn loss(self, position: &Position) -> Option<Loss> {
        let keeps_blocks = position.blocked().is_empty() || matches!(self, Self::Grid | Self::Json);
        match (keeps_blocks, keeps_size(self, position)) {
            (true, true) => None,
            (false, true) => Some(Loss::BlockedSquares),
            (true, false) => Some(Loss::Size),
            (false, false) => Some(Loss::BlockedSquaresAndSize),
        }
    }
}

/// Writes any number of boards to a stream.
pub struct BoardWriter<W> {
    out: W,
    format: Format,
    /// Where the numbers of an array or of pairs start.
    base: Base,
    by_column: bool,
    boards: u128,
    text: Vec<u8>,
}

impl<W: io::Write> BoardWriter<W> {
    /// The text is buffered until it has about this many bytes.
    const BUFFER_BYTES: usize = 1 << 16;

    /// A writer that has written nothing yet.
    pub fn new(out: W, format: Format) -> Self {
        let base = if format == Format::Pairs { Base::Zero } else { Base::One };
        Self { out, format, base, by_column: false, boards: 0, text: Vec::new() }
    }

    /// If `wanted`, lists the squares of a board left column first instead of top row first.
    pub fn by_column(self, wanted: bool) -> Self {
        Self { by_column: wanted, ..self }
    }

    /// The number of boards written.
    pub fn boards(&self) -> u128 {
        self.boards
    }

    /// Writes a position that has passed [`Format::check`].
    pub fn write(&mut self, position: &Position) -> io::Result<()> {
        let is_first = self.boards == 0;
        self.boards += 1;
        match self.format {
            Format::Grid | Format::Matrix if !is_first => self.text.push(b'\n'),
            Format::Json => self.text.extend(if is_first { b"[[" } else { b",[" }),
            _ => {}
        }
        match self.format {
            Format::Pairs | Format::Chess => self.write_squares(position)?,
            _ => self.write_rows(position)?,
        }
        self.text.push(if self.format == Format::Json { b']' } else { b'\n' });
        Ok(())
    }

    /// Writes the buffered text to the stream, and flushes the stream.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.text)?;
        self.text.clear();
        self.out.flush()
    }

    /// Ends the list and gives the stream back.
    pub fn finish(mut self) -> io::Result<W> {
        if self.format == Format::Json {
            self.text.extend(if self.boards == 0 { &b"[]\n"[..] } else { b"]\n" });
        }
        self.flush()?;
        Ok(self.out)
    }

    fn flush_if_full(&mut self) -> io::Result<()> {
        if self.text.len() < Self::BUFFER_BYTES { Ok(()) } else { self.flush() }
    }

    fn write_number(&mut self, number: u32) {
        self.text.extend(itoa::Buffer::new().format(number).as_bytes());
    }

    fn write_squares(&mut self, position: &Position) -> io::Result<()> {
        let mut queens = std::borrow::Cow::from(position.queens());
        if self.by_column {
            queens.to_mut().sort_unstable_by_key(|queen| queen.transposed());
        }
        for (index, queen) in queens.iter().enumerate() {
            self.text.extend((index > 0).then_some(b' '));
            if self.format == Format::Chess {
                self.text.extend(chess_column_name(queen.column).as_bytes());
                self.write_number(position.size().get() - queen.row);
            } else {
                self.text.push(b'(');
                self.write_number(queen.row + self.base as u32);
                self.text.extend(b", ");
                self.write_number(queen.column + self.base as u32);
                self.text.push(b')');
            }
            self.flush_if_full()?;
        }
        Ok(())
    }

    fn write_rows(&mut self, position: &Position) -> io::Result<()> {
        let (mut queens, mut blocked) = (position.queens(), position.blocked());
        let separator = match self.format {
            Format::Array => b' ',
            Format::Fen => b'/',
            Format::Json => b',',
            _ => b'\n',
        };
        for row in 0..position.size().get() {
            self.text.extend((row > 0).then_some(separator));
            self.write_row(position.size(), take_row(&mut queens, row), take_row(&mut blocked, row));
            self.flush_if_full()?;
        }
        Ok(())
    }

    fn write_row(&mut self, size: Size, queens: &[Square], blocked: &[Square]) {
        let put_symbols = |squares: &[Square], start: usize, step: usize, text: &mut [u8], symbol| {
            squares.iter().for_each(|square| text[start + step * square.column as usize] = symbol);
        };
        match self.format {
            Format::Array => match queens.first() {
                Some(queen) => self.write_number(queen.column + self.base as u32),
                None => self.text.push(b'.'),
            },
            Format::Fen => {
                let mut next = 0;
                for column in queens.iter().map(|queen| queen.column).chain([size.get()]) {
                    if column > next {
                        self.write_number(column - next);
                    }
                    self.text.extend((column < size.get()).then_some(b'Q'));
                    next = column + 1;
                }
            }
            Format::Matrix => {
                let start = self.text.len();
                self.text.extend((0..2 * size.get() - 1).map(|at| if at % 2 == 0 { b'0' } else { b' ' }));
                put_symbols(queens, start, 2, &mut self.text, b'1');
            }
            _ => {
                let quote = (self.format == Format::Json).then_some(b'"');
                self.text.extend(quote);
                let start = self.text.len();
                self.text.resize(start + size.as_usize(), b'.');
                put_symbols(queens, start, 1, &mut self.text, b'Q');
                put_symbols(blocked, start, 1, &mut self.text, b'x');
                self.text.extend(quote);
            }
        }
    }
}

/// Takes the squares of `row` from the front of sorted `squares`.
fn take_row<'a>(squares: &mut &'a [Square], row: u32) -> &'a [Square] {
    let (on_row, rest) = squares.split_at(squares.iter().take_while(|square| square.row == row).count());
    *squares = rest;
    on_row
}
