//! Knuth's estimate of the guesses that a search takes to count a position, from random dives. IEEE arithmetic makes it
//! the same on every machine.

use crate::board::{Line, Square, bits};
use crate::solver::Random;
use crate::solver::masks::Masks;

/// A position by its rows and by its columns.
#[derive(Clone)]
pub struct Lines {
    by_row: Masks,
    by_column: Masks,
}

impl Lines {
    pub fn of(masks: &Masks) -> Self {
        let mut by_column =
            Masks { free: [0; 32], open_rows: masks.open_columns, open_columns: masks.open_rows, size: masks.size };
        for square in masks.free_squares() {
            by_column.free[square.column as usize] |= 1 << square.row;
        }
        Self { by_row: masks.clone(), by_column }
    }

    fn place(&mut self, queen: Square) {
        self.by_row = self.by_row.with_queen(queen);
        self.by_column = self.by_column.with_queen(queen.transposed());
    }

    /// The free squares of the first open row or column that has the fewest. `None` once the board is full.
    pub fn tightest(&self) -> Option<Vec<Square>> {
        let lines = [(Line::Row, &self.by_row), (Line::Column, &self.by_column)];
        let open = lines.into_iter().flat_map(|(line, masks)| {
            bits(masks.open_rows).map(move |index| (line, index, masks.free[index as usize]))
        });
        let (line, index, free) = open.min_by_key(|&(_, _, free)| free.count_ones())?;
        Some(bits(free).map(|at| line.square(index, at)).collect())
    }
}

pub fn guesses(masks: &Masks) -> f64 {
    let start = Lines::of(masks);
    let dives = 2 * masks.missing() + 1;
    let mut random = Random::new(0);
    let mut guesses = 0.0;
    for _ in 0..dives {
        let mut lines = start.clone();
        let mut width = 1.0;
        while let Some(squares) = lines.tightest().filter(|squares| !squares.is_empty()) {
            let mut from_the_end = 0;
            if squares.len() > 1 {
                width *= squares.len() as f64;
                guesses += width;
                from_the_end = random.below(squares.len());
            }
            lines.place(squares[squares.len() - 1 - from_the_end]);
        }
    }
    guesses / f64::from(dives)
}
