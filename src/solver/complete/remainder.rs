//! The open rows and columns of a position of any size, from which the searches for a completion start.

use super::search::CompleteSearch;
use crate::board::{Line, Position, Square, TakenLines};
use crate::solver::{Meter, Stopped};

/// The complete search takes about 50 bytes for each free square, and is not started on more than this many.
const MAX_FREE_SQUARES: usize = 4_000_000;

/// The `rows` and `columns` that are still open in a position without conflicts.
pub(crate) struct Remainder<'a> {
    pub position: &'a Position,
    pub(super) taken: TakenLines,
    pub rows: Vec<u32>,
    pub columns: Vec<u32>,
}

impl<'a> Remainder<'a> {
    /// Returns `None` if two queens attack each other.
    pub fn new(position: &'a Position) -> Option<Self> {
        let taken = position.taken_lines()?;
        Some(Self { position, rows: taken.open_lines(Line::Row), columns: taken.open_lines(Line::Column), taken })
    }

    /// Whether `square`, which must be in an open row and an open column, can take a queen.
    #[inline]
    pub fn is_free(&self, square: Square) -> bool {
        !(self.taken.is_taken(Line::Diagonal, square) | self.taken.is_taken(Line::AntiDiagonal, square))
            && !self.position.is_blocked(square)
    }

    /// The free squares of an open row or column.
    pub fn free_on(&self, line: Line, index: u32) -> impl Iterator<Item = Square> + '_ {
        let crossing = if line == Line::Row { &self.columns } else { &self.rows };
        let square = move |&at| line.square(index, at);
        crossing.iter().map(square).filter(|&square| self.is_free(square))
    }

    /// An open row or column with no free square.
    pub fn line_without_free_square(&self, meter: &mut Meter) -> Result<Option<(Line, u32)>, Stopped> {
        for (line, open) in [(Line::Row, &self.rows), (Line::Column, &self.columns)] {
            for &index in open {
                meter.spend(open.len())?;
                if self.free_on(line, index).next().is_none() {
                    return Ok(Some((line, index)));
                }
            }
        }
        Ok(None)
    }

    /// The complete search, unless there are too many free squares for it.
    pub fn search(&self, seed: u64, meter: &mut Meter) -> Result<Option<CompleteSearch>, Stopped> {
        self.search_within(MAX_FREE_SQUARES, seed, meter)
    }

    pub fn search_within(
        &self,
        max_squares: usize,
        seed: u64,
        meter: &mut Meter,
    ) -> Result<Option<CompleteSearch>, Stopped> {
        let mut squares = Vec::new();
        for &row in &self.rows {
            meter.spend(10 * self.columns.len())?;
            squares.extend(self.free_on(Line::Row, row));
            if squares.len() > max_squares {
                return Ok(None);
            }
        }
        Ok(Some(CompleteSearch::new(self.position.size(), &self.rows, &self.columns, squares, seed)))
    }
}
