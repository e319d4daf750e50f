//! The placements of queens within one quarter of the board.

use std::cmp::Reverse;

use super::split::{Subset, halves};
use crate::board::{Line, Square, bits};
use crate::solver::masks::Masks;

/// Some queens, reduced to the diagonals on which they can meet queens of other quadrants.
#[derive(Clone, Copy, Default)]
pub(super) struct Piece {
    /// One bit for each diagonal that crosses between the left and the right half.
    pub sideways: u64,
    /// One bit for each diagonal that crosses between the top and the bottom half.
    pub upright: u64,
}

/// The open rows and columns of a position, cut in halves, and the piece that each free square makes.
pub(super) struct Quadrants {
    /// The top rows and the bottom rows, each from the edge inward.
    pub rows: [Vec<u32>; 2],
    /// The left columns and the right columns, each from the edge inward.
    pub columns: [Vec<u32>; 2],
    /// The number of bits in use in [`Piece::upright`].
    pub upright_bits: usize,
    /// For each column, the rows in which it is free.
    free_rows: [u32; 32],
    /// For each row, the subset that holds only it.
    row_subsets: [Subset; 32],
    /// By column, then row.
    pieces: Vec<[Piece; 32]>,
}

impl Quadrants {
    pub fn new(masks: &Masks) -> Self {
        let [rows, columns] = [masks.open_rows, masks.open_columns].map(halves);
        let (upright, upright_bits) = crossing_diagonals(masks, |square| rows[1].contains(&square.row));
        let (sideways, _) = crossing_diagonals(masks, |square| columns[1].contains(&square.column));
        let (mut free_rows, mut row_subsets) = ([0; 32], [0; 32]);
        let mut pieces = vec![[Piece::default(); 32]; masks.size.as_usize()];
        for square in masks.free_squares() {
            let [a, b] = diagonals(masks, square);
            free_rows[square.column as usize] |= 1 << square.row;
            pieces[square.column as usize][square.row as usize] =
                Piece { sideways: sideways[a] | sideways[b], upright: upright[a] | upright[b] };
        }
        for (index, &row) in rows.iter().flat_map(|half| half.iter().enumerate()) {
            row_subsets[row as usize] = 1 << index;
        }
        Self { rows, columns, upright_bits, free_rows, row_subsets, pieces }
    }

    /// All placements on exactly the columns `subset` of one side, within the rows of one half.
    pub fn strip(&self, half: usize, side: usize, subset: Subset) -> Strip {
        let mut columns: Vec<u32> = bits(subset).map(|index| self.columns[side][index as usize]).collect();
        columns.sort_unstable();
        let half_rows = self.rows[half].iter().fold(0, |mask, row| mask | 1 << row);
        let mut partial = vec![Partial::default()];
        let mut previous = 0;
        for column in columns {
            let gap = column - std::mem::replace(&mut previous, column);
            let (free, pieces) = (half_rows & self.free_rows[column as usize], &self.pieces[column as usize]);
            let mut longer = Vec::with_capacity(4 * partial.len());
            for Partial { rows, down, up, subset, piece } in partial {
                let (down, up) = (down << gap, up >> gap);
                longer.extend(bits(free & !(rows | down | up)).map(|row| Partial {
                    rows: rows | 1 << row,
                    down: down | 1 << row,
                    up: up | 1 << row,
                    subset: subset | self.row_subsets[row as usize],
                    piece: Piece {
                        sideways: piece.sideways | pieces[row as usize].sideways,
                        upright: piece.upright | pieces[row as usize].upright,
                    },
                }));
            }
            partial = longer;
        }
        Strip::sorted(&partial, 1 << self.rows[half].len())
    }
}

fn diagonals(masks: &Masks, square: Square) -> [usize; 2] {
    [Line::Diagonal.index(square, masks.size), 64 + Line::AntiDiagonal.index(square, masks.size)]
}

/// Gives a bit to each diagonal with free squares on both sides of a cut, the busiest first, and counts them.
/// A straight cut crosses at most 62.
fn crossing_diagonals(masks: &Masks, is_beyond: impl Fn(Square) -> bool) -> ([u64; 128], usize) {
    let mut squares_on = [[0_u32; 2]; 128];
    for square in masks.free_squares() {
        let side = usize::from(is_beyond(square));
        diagonals(masks, square).into_iter().for_each(|diagonal| squares_on[diagonal][side] += 1);
    }
    let traffic = |&diagonal: &usize| squares_on[diagonal][0] * squares_on[diagonal][1];
    let mut crossing: Vec<usize> = (0..128).filter(|diagonal| traffic(diagonal) > 0).collect();
    crossing.sort_by_key(|diagonal| Reverse(traffic(diagonal)));
    let mut bit_of = [0; 128];
    crossing.iter().enumerate().for_each(|(bit, &diagonal)| bit_of[diagonal] = 1 << bit);
    (bit_of, crossing.len())
}

/// Queens on the first few columns of a strip, with the rows that they attack in the last of those.
#[derive(Clone, Copy, Default)]
struct Partial {
    rows: u32,
    down: u32,
    up: u32,
    subset: Subset,
    piece: Piece,
}

/// The placements on one subset of a quadrant's columns, grouped by the subset of rows that they use.
pub(super) struct Strip {
    starts: Vec<u32>,
    pieces: Vec<Piece>,
}

impl Strip {
    fn sorted(placements: &[Partial], subsets: usize) -> Self {
        let mut starts = vec![0_u32; subsets + 1];
        placements.iter().for_each(|placement| starts[placement.subset as usize] += 1);
        (1..=subsets).for_each(|subset| starts[subset] += starts[subset - 1]);
        let mut pieces = vec![Piece::default(); placements.len()];
        for placement in placements {
            starts[placement.subset as usize] -= 1;
            pieces[starts[placement.subset as usize] as usize] = placement.piece;
        }
        Self { starts, pieces }
    }

    pub fn len(&self) -> usize {
        self.pieces.len()
    }

    #[inline]
    pub fn on_rows(&self, rows: Subset) -> &[Piece] {
        &self.pieces[self.starts[rows as usize] as usize..self.starts[rows as usize + 1] as usize]
    }
}
