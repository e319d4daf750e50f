//! Queens and blocked squares on a board, and the conflicts among the queens under the rules of chess.

use super::{Line, Size, Square, Symmetry, TakenLines};

/// A size, the queens on the board, and the blocked squares. Queens may be in conflict.
///
/// ```
/// use nqueens::{Position, Size, Square};
///
/// // . Q . .
/// // . . . Q
/// // . . x .
/// // . . . .
/// let mut position = Position::empty(Size::new(4)?);
/// position.place(Square::new(0, 1))?;
/// position.place(Square::new(1, 3))?;
/// position.block(Square::new(2, 2))?;
/// assert!(!position.has_conflict());
/// assert!(position.place(Square::new(2, 2)).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    size: Size,
    // Both lists are sorted, on the board and without repeats, and no square is in both.
    queens: Vec<Square>,
    blocked: Vec<Square>,
}

/// Why a queen or a block cannot go on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The square is outside the board.
    #[error("square {0} is off the board")]
    OffBoard(Square),
    /// The square would be blocked and hold a queen.
    #[error("square {0} cannot both hold a queen and be blocked")]
    QueenOnBlocked(Square),
}

impl Position {
    /// The board with nothing on it.
    pub fn empty(size: Size) -> Self {
        Self { size, queens: Vec::new(), blocked: Vec::new() }
    }

    /// The position with these queens and blocked squares, given in any order.
    pub fn new(
        size: Size,
        queens: impl IntoIterator<Item = Square>,
        blocked: impl IntoIterator<Item = Square>,
    ) -> Result<Self, PositionError> {
        let position = Self::from_valid(size, queens.into_iter().collect(), blocked.into_iter().collect());
        if let Some(&square) = position.queens.iter().chain(&position.blocked).find(|&&square| !size.contains(square)) {
            return Err(PositionError::OffBoard(square));
        }
        match position.queens.iter().find(|&&queen| position.is_blocked(queen)) {
            Some(&queen) => Err(PositionError::QueenOnBlocked(queen)),
            None => Ok(position),
        }
    }

    /// Like [`Self::new`], without its checks: each square must be on the board and in only one of the lists.
    pub(crate) fn from_valid(size: Size, mut queens: Vec<Square>, mut blocked: Vec<Square>) -> Self {
        for squares in [&mut queens, &mut blocked] {
            squares.sort_unstable();
            squares.dedup();
        }
        Self { size, queens, blocked }
    }

    /// The side of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The queens, top row first.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The blocked squares, top row first. No queen can stand on one, but attacks pass through it.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    /// Whether the board has no queen and no blocked square.
    pub fn is_empty(&self) -> bool {
        self.queens.is_empty() && self.blocked.is_empty()
    }

    /// Whether a queen stands on `square`.
    pub fn has_queen(&self, square: Square) -> bool {
        self.queens.binary_search(&square).is_ok()
    }

    /// Whether `square` is blocked.
    pub fn is_blocked(&self, square: Square) -> bool {
        self.blocked.binary_search(&square).is_ok()
    }

    /// Puts a queen on `square`, unless one is there already.
    pub fn place(&mut self, square: Square) -> Result<(), PositionError> {
        insert(self.size, &mut self.queens, &self.blocked, square)
    }

    /// Blocks `square`, unless it is blocked already.
    pub fn block(&mut self, square: Square) -> Result<(), PositionError> {
        insert(self.size, &mut self.blocked, &self.queens, square)
    }

    /// Removes the queen on `square`, or unblocks the square.
    pub fn clear(&mut self, square: Square) {
        for squares in [&mut self.queens, &mut self.blocked] {
            if let Ok(index) = squares.binary_search(&square) {
                squares.remove(index);
            }
        }
    }

    /// The same board and blocked squares with other queens, which must be allowed there.
    pub(crate) fn with_queens(&self, queens: impl IntoIterator<Item = Square>) -> Self {
        Self::from_valid(self.size, queens.into_iter().collect(), self.blocked.clone())
    }

    /// The same board and blocked squares, with no queen.
    #[doc(hidden)]
    pub fn without_queens(&self) -> Self {
        self.with_queens([])
    }

    /// The same position with one more queen, which must be allowed there.
    pub(crate) fn with_queen(&self, queen: Square) -> Self {
        self.with_queens(self.queens.iter().copied().chain([queen]))
    }

    /// The position rotated or reflected.
    #[doc(hidden)]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let images = |squares: &[Square]| squares.iter().map(|&square| symmetry.apply(square, self.size)).collect();
        Self::from_valid(self.size, images(&self.queens), images(&self.blocked))
    }

    /// Every pair of neighbors along a line, so k queens on one line give k − 1 conflicts. Takes linear time.
    pub fn conflicts(&self) -> impl Iterator<Item = Conflict> + '_ {
        let (size, queens) = (self.size(), self.queens());
        Line::ALL.into_iter().flat_map(move |line| {
            // For each line, the index of the last queen seen on it plus one, or 0 if there was none.
            let mut latest = vec![0_u32; 2 * size.as_usize()];
            queens.iter().zip(1..).filter_map(move |(&b, ordinal)| {
                let earlier = std::mem::replace(&mut latest[line.index(b, size)], ordinal).checked_sub(1)?;
                Some(Conflict { a: queens[earlier as usize], b, line })
            })
        })
    }

    /// Whether any two queens share a line.
    pub fn has_conflict(&self) -> bool {
        self.taken_lines().is_none()
    }

    /// Whether this is a solution: N queens and no conflict.
    pub fn is_solved(&self) -> bool {
        self.queens().len() == self.size().as_usize() && !self.has_conflict()
    }

    /// The lines of the queens, or `None` if there is a conflict.
    pub(crate) fn taken_lines(&self) -> Option<TakenLines> {
        TakenLines::from_queens(self.size(), self.queens().iter().copied())
    }
}

/// Adds `square` to the sorted `squares`, unless it is off the board or among the sorted `others`.
fn insert(size: Size, squares: &mut Vec<Square>, others: &[Square], square: Square) -> Result<(), PositionError> {
    if !size.contains(square) {
        return Err(PositionError::OffBoard(square));
    }
    if others.binary_search(&square).is_ok() {
        return Err(PositionError::QueenOnBlocked(square));
    }
    if let Err(index) = squares.binary_search(&square) {
        squares.insert(index, square);
    }
    Ok(())
}

/// Two queens on one line, with no queen between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Conflict {
    /// The upper queen; in a row, the left one.
    pub a: Square,
    /// The other queen.
    pub b: Square,
    /// The line that the two queens share.
    pub line: Line,
}

impl Conflict {
    /// The same two squares, in the same order, with rows and columns exchanged.
    pub(crate) fn transposed(self) -> Self {
        let line = match self.line {
            Line::Row => Line::Column,
            Line::Column => Line::Row,
            diagonal => diagonal,
        };
        Self { a: self.a.transposed(), b: self.b.transposed(), line }
    }
}

/// How many queens stand on each line. A query about a square takes constant time, however crowded the board is.
#[derive(Clone, Debug)]
pub struct LineCounts {
    size: Size,
    /// One count for each line, with room for 2N lines in each direction.
    counts: Vec<u32>,
}

impl LineCounts {
    /// Counts the queens of `position`.
    pub fn from_position(position: &Position) -> Self {
        let size = position.size();
        let mut lines = Self { size, counts: vec![0; 2 * Line::ALL.len() * size.as_usize()] };
        for &queen in position.queens() {
            for line in Line::ALL {
                let index = lines.index(line, queen);
                lines.counts[index] += 1;
            }
        }
        lines
    }

    #[inline]
    fn index(&self, line: Line, square: Square) -> usize {
        2 * line as usize * self.size.as_usize() + line.index(square, self.size)
    }

    #[inline]
    fn max_count_through(&self, square: Square) -> u32 {
        Line::ALL.into_iter().map(|line| self.counts[self.index(line, square)]).fold(0, u32::max)
    }

    /// Whether a queen stands on any line through `square`, or on the square itself.
    #[inline]
    pub fn is_attacked(&self, square: Square) -> bool {
        self.max_count_through(square) > 0
    }

    /// Whether the queen on `queen` shares a line with another.
    #[inline]
    pub fn is_in_conflict(&self, queen: Square) -> bool {
        self.max_count_through(queen) > 1
    }

    /// The number of pairs of queens that share a line, whatever stands between them: k queens give k(k − 1)/2.
    pub fn attacking_pairs(&self) -> u64 {
        self.counts.iter().map(|&count| u64::from(count) * u64::from(count.saturating_sub(1)) / 2).sum()
    }
}
