//! The bit-mask form of a position, which counting and listing work on.

use crate::board::{Position, Size, Square, Symmetry, TooLarge, set_bits};

/// A position of size up to 32 as bit masks: which squares can still take a queen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Masks {
    pub size: Size,
    /// The free squares of each row, with bit c for column c.
    pub free: [u32; 32],
    pub open_rows: u32,
    pub open_columns: u32,
}

impl Masks {
    /// Fails if the board is too large, with an error that names `job`. A position in conflict has no free square.
    pub fn new(position: &Position, job: &'static str) -> Result<Self, TooLarge> {
        let size = position.size().check_limit(Size::MAX_COUNTED, job)?;
        let all = u32::MAX >> (32 - size.get());
        let mut masks = Self { size, free: [0; 32], open_rows: all, open_columns: all };
        if !position.has_conflict() {
            masks.free[..size.as_usize()].fill(all);
            position.blocked().iter().for_each(|&square| masks.block(square));
            masks = position.queens().iter().fold(masks, |masks, &queen| masks.with_queen(queen));
        }
        Ok(masks)
    }

    pub fn block(&mut self, square: Square) {
        self.free[square.row as usize] &= !(1 << square.column);
    }

    pub fn with_queen(&self, queen: Square) -> Self {
        let mut next = self.clone();
        let column = 1_u32 << queen.column;
        for row in set_bits(self.open_rows) {
            let distance = row.abs_diff(queen.row);
            next.free[row as usize] &= !(column | column << distance | column >> distance);
        }
        next.free[queen.row as usize] = 0;
        next.open_rows &= !(1 << queen.row);
        next.open_columns &= !column;
        next
    }

    pub fn transposed(&self) -> Self {
        let mut free = [0; 32];
        for square in self.free_squares() {
            free[square.column as usize] |= 1 << square.row;
        }
        Self { size: self.size, free, open_rows: self.open_columns, open_columns: self.open_rows }
    }

    /// The number of queens that are still to be placed.
    pub fn missing(&self) -> u32 {
        self.open_rows.count_ones()
    }

    pub fn has_row_without_free_square(&self) -> bool {
        set_bits(self.open_rows).any(|row| self.free[row as usize] == 0)
    }

    pub fn is_free(&self, square: Square) -> bool {
        self.free[square.row as usize] >> square.column & 1 == 1
    }

    pub fn free_squares(&self) -> impl Iterator<Item = Square> + '_ {
        set_bits(self.open_rows)
            .flat_map(|row| set_bits(self.free[row as usize]).map(move |column| Square::new(row, column)))
    }

    /// Whether all eight symmetries leave the open lines and the free squares as they are.
    pub fn is_symmetric(&self) -> bool {
        let keeps = |symmetry: Symmetry| self.free_squares().all(|free| self.is_free(symmetry.apply(free, self.size)));
        self.open_rows == self.open_columns
            && self.open_rows == self.open_rows.reverse_bits() >> (32 - self.size.get())
            && keeps(Symmetry::Mirror)
            && keeps(Symmetry::Transpose)
    }
}
