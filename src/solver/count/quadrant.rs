//! The four quadrants of the board, and the ways to place queens on some columns of one of them.
//!
//! A half is the top or the bottom, and a side the left or the right. A `Piece` is some queens, reduced to the
//! diagonals that they take, and a `Strip` lists the pieces for one set of columns.

use std::cmp::Reverse;
use std::ops::Range;

use super::key::{Division, Key, Piece};
use super::sort::in_batches;
use super::split::{Subset, Tile, halves};
use crate::board::{Line, Square, set_bits};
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
    /// For each row, the subset that holds only that row.
    row_subsets: [Subset; 32],
    /// The piece of each square, by column and then by row.
    pieces: Vec<[Piece<u64>; 32]>,
}

/// The part of a column that lies in one half.
pub(super) struct Column<'a> {
    pub index: u32,
    /// A mask of the rows in which the column is free.
    pub free: u32,
    /// The piece of each square, by row.
    pub pieces: &'a [Piece<u64>; 32],
    pub row_subsets: &'a [Subset; 32],
}

impl Quadrants {
    /// The keys of the pieces are valid only for the jobs of `tile`.
    pub fn new(masks: &Masks, tile: &Tile) -> Self {
        let [rows, columns] = [masks.open_rows, masks.open_columns].map(halves);
        let mut row_subsets = [0; 32];
        for (index, &row) in rows.iter().flat_map(|half| half.iter().enumerate()) {
            row_subsets[row as usize] = 1 << index;
        }
        let mask = |lines: &Vec<u32>| lines.iter().fold(0_u32, |mask, line| mask | 1 << line);
        let (rows, right_columns) = (rows.each_ref().map(mask), mask(&columns[1]));
        let half_of = |square: Square| (rows[1] >> square.row & 1) as usize;
        let side_of = |square: Square| (right_columns >> square.column & 1) as usize;
        let uses = column_uses(&columns, tile);
        let weight = |square: Square| uses[square.column as usize][half_of(square)];
        let top_bottom = CrossingDiagonals::new(masks, weight, |square| Some(half_of(square)));
        let left_right = [0, 1].map(|half| {
            CrossingDiagonals::new(masks, weight, |square| (half_of(square) == half).then(|| side_of(square)))
        });

        let mut free_rows = [0; 32];
        let mut pieces = vec![[Piece::default(); 32]; masks.size.as_usize()];
        for square in masks.free_squares() {
            free_rows[square.column as usize] |= 1 << square.row;
            pieces[square.column as usize][square.row as usize] = Piece {
                left_right: left_right[half_of(square)].key(masks, square),
                top_bottom: top_bottom.key(masks, square),
            };
        }
        let bits = Piece { left_right: left_right[0].count.max(left_right[1].count), top_bottom: top_bottom.count };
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
        let mut columns: Vec<Column> = set_bits(subset).map(column).collect();
        columns.reverse();
        columns
    }
}

/// For each column, how many of the tile's jobs have its queen in the top half, and how many in the bottom half.
fn column_uses(columns: &[Vec<u32>; 2], tile: &Tile) -> [[u32; 2]; 32] {
    let mut uses = [[0; 2]; 32];
    for job in &tile.jobs {
        for (side, columns) in columns.iter().enumerate() {
            let top = tile.sides[side][job.subsets[side]];
            for (index, &column) in columns.iter().enumerate() {
                uses[column as usize][usize::from(top >> index & 1 == 0)] += 1;
            }
        }
    }
    uses
}

/// A bit for each diagonal that can have queens on both sides of a cut, busiest first. Which are busy depends on the
/// columns that have their queens in the top half, so each tile has its own order. A straight cut crosses at most 62.
struct CrossingDiagonals {
    bit_of: [u64; 128],
    count: usize,
}

impl CrossingDiagonals {
    /// `weight` returns the number of jobs that can use a square. `side_of` returns its side of the cut, 0 or 1, or
    /// `None` for a square to ignore.
    fn new(masks: &Masks, weight: impl Fn(Square) -> u32, side_of: impl Fn(Square) -> Option<usize>) -> Self {
        let mut squares_on = [[0_u32; 2]; 128];
        for square in masks.free_squares() {
            if let Some(side) = side_of(square) {
                for diagonal in diagonals(masks, square) {
                    squares_on[diagonal][side] += weight(square);
                }
            }
        }
        let pairs_across = |&diagonal: &usize| squares_on[diagonal][0] * squares_on[diagonal][1];
        let mut crossing: Vec<usize> = (0..128).filter(|diagonal| pairs_across(diagonal) > 0).collect();
        crossing.sort_by_key(|diagonal| Reverse(pairs_across(diagonal)));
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

/// All placements of one queen in each of some columns of a quadrant, as pieces. They are sorted by their *division*:
/// the way in which the half's rows are shared between left and right.
pub(super) struct Strip<K> {
    /// Where each division starts, and where the last one ends.
    starts: Vec<u32>,
    /// The keys, padded by a vector's length so that a vector can be read from any index.
    pieces: Piece<Vec<K>>,
}

impl<K: Key> Strip<K> {
    /// The number of pieces, with the padding after them.
    pub fn padded_len(&self) -> usize {
        self.pieces.top_bottom.len()
    }

    #[inline(always)]
    pub fn divisions(&self, indices: Range<usize>) -> impl Iterator<Item = Division<'_, K>> + Clone {
        let pieces =
            Piece { left_right: &self.pieces.left_right[..self.padded_len()], top_bottom: &self.pieces.top_bottom[..] };
        let ends = self.starts[indices.start..=indices.end].windows(2);
        ends.map(move |ends| Division { pieces, start: ends[0] as usize, len: (ends[1] - ends[0]) as usize })
    }
}

/// Queens on the first few columns of a strip, with the rows that they attack in the last of those columns.
#[derive(Clone, Copy, Default)]
struct PartialStrip<K> {
    /// The rows that are attacked along a row, a falling diagonal and a rising diagonal.
    rows: u32,
    down: u32,
    up: u32,
    subset: Subset,
    piece: Piece<K>,
}

/// Builds one quadrant's strips. Consecutive strips mostly start with the same columns, whose placements are reused.
#[derive(Default)]
pub(super) struct StripBuilder<K> {
    /// The first columns of the last strip.
    kept: Vec<u32>,
    /// Entry i holds the placements on the first i columns of `kept`. Further entries are only spare memory.
    partials: Vec<Vec<PartialStrip<K>>>,
    placements: Vec<(u16, Piece<K>)>,
}

impl<K: Key> StripBuilder<K> {
    /// Must be called before building in another quadrant.
    pub fn forget(&mut self) {
        self.kept.clear();
    }

    /// Builds all placements with one queen in each of `columns`. `division_of` maps their rows to a division.
    #[inline(never)]
    pub fn build(&mut self, columns: &[Column], division_of: impl Fn(Subset) -> u16, divisions: usize) -> Strip<K> {
        self.placements.clear();
        let Some((last, first)) = columns.split_last() else {
            return sort_by_division(&[(0, Piece::default())], divisions);
        };
        if self.partials.len() < columns.len() {
            self.partials.resize(columns.len(), vec![PartialStrip::default()]);
        }
        let shared = self.kept.iter().zip(first).take_while(|&(&kept, column)| kept == column.index).count();
        self.kept.truncate(shared);
        for (depth, column) in first.iter().enumerate().skip(shared) {
            let [shorter, longer] =
                self.partials.get_disjoint_mut([depth, depth + 1]).expect("there is a list for each");
            longer.clear();
            extend(shorter, self.kept.last(), column, |partial| longer.push(partial));
            self.kept.push(column.index);
        }
        extend(&self.partials[first.len()], self.kept.last(), last, |PartialStrip { subset, piece, .. }| {
            self.placements.push((division_of(subset), piece));
        });
        sort_by_division(&self.placements, divisions)
    }
}

/// Calls `add` with each way to add a queen in `column` to one of `partials`, which end in the column `previous`.
#[inline(always)]
fn extend<K: Key>(
    partials: &[PartialStrip<K>],
    previous: Option<&u32>,
    column: &Column,
    mut add: impl FnMut(PartialStrip<K>),
) {
    let gap = previous.map_or(0, |previous| previous.abs_diff(column.index));
    for &PartialStrip { rows, down, up, subset, piece } in partials {
        let (down, up) = (down << gap, up >> gap);
        for row in set_bits(column.free & !(rows | down | up)) {
            let added = column.pieces[row as usize];
            add(PartialStrip {
                rows: rows | 1 << row,
                down: down | 1 << row,
                up: up | 1 << row,
                subset: subset | column.row_subsets[row as usize],
                piece: Piece {
                    left_right: piece.left_right | K::from_bits(added.left_right),
                    top_bottom: piece.top_bottom | K::from_bits(added.top_bottom),
                },
            });
        }
    }
}

fn sort_by_division<K: Key>(placements: &[(u16, Piece<K>)], divisions: usize) -> Strip<K> {
    let mut starts = vec![0; divisions + 1];
    in_batches(placements, |(division, _)| usize::from(division), |_, division| starts[division] += 1);
    let mut end = 0;
    for start in &mut starts {
        end += *start;
        *start = end;
    }
    let room = || vec![K::default(); placements.len() + K::WIDE_LANES];
    let mut pieces = Piece { left_right: room(), top_bottom: room() };
    let next_place = |(division, _): (u16, _)| {
        starts[usize::from(division)] -= 1;
        starts[usize::from(division)] as usize
    };
    in_batches(placements, next_place, |(_, piece), place| {
        pieces.left_right[place] = piece.left_right;
        pieces.top_bottom[place] = piece.top_bottom;
    });
    Strip { starts, pieces }
}
