//! The quarters of the board, and what a queen on each square means to the other quarters.

use std::cmp::Reverse;

use super::key::Piece;
use super::split::{Subset, halves};
use crate::board::{Line, Square, bits};
use crate::solver::masks::Masks;

/// The open rows and columns of a position, cut in halves, and the piece that each free square makes.
pub(super) struct Quadrants {
    /// A mask of the top rows, and one of the bottom rows.
    rows: [u32; 2],
    /// The left columns and the right columns, each from the edge inward.
    columns: [Vec<u32>; 2],
    /// The number of bits in use in a piece's two keys.
    pub bits: Piece<usize>,
    /// For each column, the rows in which it is free.
    free_rows: [u32; 32],
    /// For each row, the subset that holds only it.
    row_subsets: [Subset; 32],
    /// By column, then row.
    pieces: Vec<[Piece<u64>; 32]>,
}

/// The part of a column that lies in one half.
pub(super) struct Column<'a> {
    pub index: u32,
    /// A mask of the rows in which it is free.
    pub free: u32,
    /// By row.
    pub pieces: &'a [Piece<u64>; 32],
    pub row_subsets: &'a [Subset; 32],
}

impl Quadrants {
    pub fn new(masks: &Masks) -> Self {
        let [rows, columns] = [masks.open_rows, masks.open_columns].map(halves);
        let mut row_subsets = [0; 32];
        for (index, &row) in rows.iter().flat_map(|half| half.iter().enumerate()) {
            row_subsets[row as usize] = 1 << index;
        }
        let mask = |lines: &Vec<u32>| lines.iter().fold(0_u32, |mask, line| mask | 1 << line);
        let (rows, right_columns) = (rows.each_ref().map(mask), mask(&columns[1]));
        let half_of = |square: Square| (rows[1] >> square.row & 1) as usize;
        let side_of = |square: Square| (right_columns >> square.column & 1) as usize;
        let upright = Crossings::of(masks, |square| Some(half_of(square)));
        let sideways =
            [0, 1].map(|half| Crossings::of(masks, |square| (half_of(square) == half).then(|| side_of(square))));

        let mut free_rows = [0; 32];
        let mut pieces = vec![[Piece::default(); 32]; masks.size.as_usize()];
        for square in masks.free_squares() {
            free_rows[square.column as usize] |= 1 << square.row;
            pieces[square.column as usize][square.row as usize] =
                Piece { sideways: sideways[half_of(square)].key(masks, square), upright: upright.key(masks, square) };
        }
        let bits = Piece { sideways: sideways[0].count.max(sideways[1].count), upright: upright.count };
        Self { rows, columns, bits, free_rows, row_subsets, pieces }
    }

    /// The columns `subset` of one side, within the rows of one half, from the middle outward.
    pub fn columns(&self, half: usize, side: usize, subset: Subset) -> Vec<Column<'_>> {
        let column = |index: u32| {
            let index = self.columns[side][index as usize];
            Column {
                index,
                free: self.rows[half] & self.free_rows[index as usize],
                pieces: &self.pieces[index as usize],
                row_subsets: &self.row_subsets,
            }
        };
        let mut columns: Vec<Column> = bits(subset).map(column).collect();
        columns.reverse();
        columns
    }
}

/// A bit for each diagonal with free squares on both sides of a cut, the busiest first. A straight cut crosses at most 62.
struct Crossings {
    bit_of: [u64; 128],
    count: usize,
}

impl Crossings {
    /// `side_of` gives 0 or 1, or `None` for a square that is of no account.
    fn of(masks: &Masks, side_of: impl Fn(Square) -> Option<usize>) -> Self {
        let mut squares_on = [[0_u32; 2]; 128];
        for square in masks.free_squares() {
            if let Some(side) = side_of(square) {
                for diagonal in diagonals(masks, square) {
                    squares_on[diagonal][side] += 1;
                }
            }
        }
        let traffic = |&diagonal: &usize| squares_on[diagonal][0] * squares_on[diagonal][1];
        let mut crossing: Vec<usize> = (0..128).filter(|diagonal| traffic(diagonal) > 0).collect();
        crossing.sort_by_key(|diagonal| Reverse(traffic(diagonal)));
        let mut bit_of = [0; 128];
        for (bit, &diagonal) in crossing.iter().enumerate() {
            bit_of[diagonal] = 1 << bit;
        }
        Self { bit_of, count: crossing.len() }
    }

    fn key(&self, masks: &Masks, square: Square) -> u64 {
        let [a, b] = diagonals(masks, square);
        self.bit_of[a] | self.bit_of[b]
    }
}

fn diagonals(masks: &Masks, square: Square) -> [usize; 2] {
    [Line::Diagonal.index(square, masks.size), 64 + Line::AntiDiagonal.index(square, masks.size)]
}
