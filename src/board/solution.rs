//! A solved chess board, and its family of rotations and reflections.

use super::{Position, Size, Square, Symmetry, TakenLines};

/// N queens with no conflict. Solutions of one size sort as plain backtracking meets them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    columns: Vec<u32>,
}

impl Solution {
    /// The solution with each row's queen in the given column, counted from 0, or `None` if that is no solution.
    ///
    /// ```
    /// use nqueens::Solution;
    ///
    /// assert!(Solution::new(vec![1, 3, 0, 2]).is_some());
    /// assert!(Solution::new(vec![0, 1, 2, 3]).is_none());
    /// ```
    pub fn new(columns: Vec<u32>) -> Option<Self> {
        let size = Size::new(columns.len().try_into().ok()?).ok()?;
        let solution = Self { columns };
        if !solution.queens().all(|queen| size.contains(queen)) {
            return None;
        }
        TakenLines::from_queens(size, solution.queens()).map(|_| solution)
    }

    /// The solution that `position` shows, if it is solved.
    pub fn from_position(position: &Position) -> Option<Self> {
        position.is_solved().then(|| Self { columns: position.queens().iter().map(|queen| queen.column).collect() })
    }

    /// The side of the board.
    pub fn size(&self) -> Size {
        Size::clamped(self.columns.len() as u32)
    }

    /// The column of each row's queen, counted from 0.
    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// The queens, top row first.
    pub fn queens(&self) -> impl Iterator<Item = Square> + '_ {
        self.columns.iter().enumerate().map(|(row, &column)| Square::new(row as u32, column))
    }

    /// Whether a queen stands on `square`.
    pub fn has_queen(&self, square: Square) -> bool {
        self.columns.get(square.row as usize) == Some(&square.column)
    }

    /// Whether this keeps the queens of `position` and avoids its blocked squares.
    pub fn completes(&self, position: &Position) -> bool {
        self.size() == position.size()
            && position.queens().iter().all(|&queen| self.has_queen(queen))
            && !position.blocked().iter().any(|&square| self.has_queen(square))
    }

    /// The position with these queens and no blocked square.
    pub fn to_position(&self) -> Position {
        Position::from_valid(self.size(), self.queens().collect(), Vec::new())
    }

    /// The position with these queens, and those blocked squares of `position` that they leave empty.
    #[doc(hidden)]
    pub fn to_position_on(&self, position: &Position) -> Position {
        let stays = |square: &Square| self.size().contains(*square) && !self.has_queen(*square);
        let blocked = position.blocked().iter().copied().filter(stays).collect();
        Position::from_valid(self.size(), self.queens().collect(), blocked)
    }

    /// The solution rotated or reflected.
    #[doc(hidden)]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut columns = vec![0; self.columns.len()];
        for queen in self.queens() {
            let image = symmetry.apply(queen, self.size());
            columns[image.row as usize] = image.column;
        }
        Self { columns }
    }

    /// The solution's family: its distinct rotations and reflections, itself included, in order.
    #[doc(hidden)]
    pub fn family(&self) -> Vec<Self> {
        let mut members = Symmetry::ALL.map(|symmetry| self.transformed(symmetry)).to_vec();
        members.sort_unstable();
        members.dedup();
        members
    }

    /// Whether this is the first member of its family, which represents it.
    #[doc(hidden)]
    pub fn is_first_of_family(&self) -> bool {
        Symmetry::ALL[1..].iter().all(|&symmetry| *self <= self.transformed(symmetry))
    }
}
