use crate::board::{Line, Position, Square};
use crate::solver::{Masks, bits};

/// A row or a column.
pub type Need = (Line, u32);

/// The free squares of a puzzle by row and by column, as a person scans them.
#[derive(Clone)]
pub(super) struct Lines {
    /// The board, and the board transposed.
    views: [Masks; 2],
}

impl Lines {
    pub fn new(position: &Position) -> Option<Self> {
        let transposed = position.transformed(crate::board::Symmetry::Transpose);
        Some(Self { views: [Masks::new(position, "a puzzle").ok()?, Masks::new(&transposed, "a puzzle").ok()?] })
    }

    pub fn place(&mut self, queen: Square) {
        self.views = [self.views[0].with_queen(queen), self.views[1].with_queen(queen.transposed())];
    }

    pub fn with_queen(&self, queen: Square) -> Self {
        let mut next = self.clone();
        next.place(queen);
        next
    }

    pub fn rule_out(&mut self, square: Square) {
        self.views[0].block(square);
        self.views[1].block(square.transposed());
    }

    pub fn is_solved(&self) -> bool {
        self.views[0].open_rows == 0
    }

    /// The rows and then the columns that have no queen, each with the mask of its free squares.
    pub fn needs(&self) -> impl Iterator<Item = (Need, u32)> + '_ {
        let views = [Line::Row, Line::Column].into_iter().zip(&self.views);
        views.flat_map(|(line, view)| bits(view.open_rows).map(move |index| ((line, index), view.free[index as usize])))
    }

    pub fn starved(&self) -> Option<Need> {
        self.needs().find(|&(_, free)| free == 0).map(|(need, _)| need)
    }

    /// Each row or column that has one free square, with that square.
    pub fn forced(&self) -> impl Iterator<Item = (Need, Square)> + '_ {
        let singles = self.needs().filter(|(_, free)| free.is_power_of_two());
        singles.map(|(need, free)| (need, need.0.square(need.1, free.trailing_zeros())))
    }

    pub fn free_squares(&self) -> impl Iterator<Item = Square> + '_ {
        self.views[0].free_squares()
    }
}

pub(super) fn squares_on((line, index): Need, mask: u32) -> impl Iterator<Item = Square> + Clone {
    bits(mask).map(move |at| line.square(index, at))
}
