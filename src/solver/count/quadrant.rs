//! The four quadrants of the board, and the ways to place queens on some columns of one of them.

use std::cmp::Reverse;
use std::ops::Range;

use super::key::{Division, Key, Piece};
use super::sort::in_batches;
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

/// The pieces are sorted by their *division*: the way in which the half's rows are shared between left and right.
pub(super) struct Strip<K> {
    /// Where each division starts, and where the last one ends.
    starts: Vec<u32>,
    /// They go on for a vector's length, so that one can be read from anywhere.
    pieces: Piece<Vec<K>>,
}

impl<K: Key> Strip<K> {
    pub fn len(&self) -> usize {
        self.pieces.upright.len()
    }

    #[inline(always)]
    pub fn divisions(&self, indices: Range<usize>) -> impl Iterator<Item = Division<'_, K>> + Clone {
        let pieces = Piece { sideways: &self.pieces.sideways[..self.len()], upright: &self.pieces.upright[..] };
        let ends = self.starts[indices.start..=indices.end].windows(2);
        ends.map(move |ends| Division { pieces, start: ends[0] as usize, len: (ends[1] - ends[0]) as usize })
    }
}

/// Queens on the first few columns of a strip, with the rows that they attack in the last of those.
#[derive(Clone, Copy, Default)]
struct Partial<K> {
    rows: u32,
    down: u32,
    up: u32,
    subset: Subset,
    piece: Piece<K>,
}

/// Builds the strips of one quadrant. Those that follow each other mostly start with the same columns, so the
/// placements on those are kept.
#[derive(Default)]
pub(super) struct StripBuilder<K> {
    /// The first columns of the last strip.
    kept: Vec<u32>,
    /// The placements on none of those, on the first, and so on. Further lists are only spare memory.
    partials: Vec<Vec<Partial<K>>>,
    placements: Vec<(u16, Piece<K>)>,
}

impl<K: Key> StripBuilder<K> {
    /// Must be called before it builds in another quadrant.
    pub fn forget(&mut self) {
        self.kept.clear();
    }

    /// All placements with one queen in each of `columns`. `division_of` goes by the subset of rows that one uses.
    #[inline(never)]
    pub fn build(&mut self, columns: &[Column], division_of: impl Fn(Subset) -> u16, divisions: usize) -> Strip<K> {
        self.placements.clear();
        let Some((last, first)) = columns.split_last() else { return sorted(&[(0, Piece::default())], divisions) };
        if self.partials.len() < columns.len() {
            self.partials.resize(columns.len(), vec![Partial::default()]);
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
        extend(&self.partials[first.len()], self.kept.last(), last, |Partial { subset, piece, .. }| {
            self.placements.push((division_of(subset), piece));
        });
        sorted(&self.placements, divisions)
    }
}

/// Gives `add` each way to put a queen in `column` beside `partials`, which end in the column `previous`.
#[inline(always)]
fn extend<K: Key>(partials: &[Partial<K>], previous: Option<&u32>, column: &Column, mut add: impl FnMut(Partial<K>)) {
    let gap = previous.map_or(0, |previous| previous.abs_diff(column.index));
    for &Partial { rows, down, up, subset, piece } in partials {
        let (down, up) = (down << gap, up >> gap);
        for row in bits(column.free & !(rows | down | up)) {
            let added = column.pieces[row as usize];
            add(Partial {
                rows: rows | 1 << row,
                down: down | 1 << row,
                up: up | 1 << row,
                subset: subset | column.row_subsets[row as usize],
                piece: Piece {
                    sideways: piece.sideways | K::of(added.sideways),
                    upright: piece.upright | K::of(added.upright),
                },
            });
        }
    }
}

fn sorted<K: Key>(placements: &[(u16, Piece<K>)], divisions: usize) -> Strip<K> {
    let mut starts = vec![0; divisions + 1];
    in_batches(placements, |(division, _)| usize::from(division), |_, division| starts[division] += 1);
    let mut end = 0;
    for start in &mut starts {
        end += *start;
        *start = end;
    }
    let room = || vec![K::default(); placements.len() + K::WIDE_LANES];
    let mut pieces = Piece { sideways: room(), upright: room() };
    let next_place = |(division, _): (u16, _)| {
        starts[usize::from(division)] -= 1;
        starts[usize::from(division)] as usize
    };
    in_batches(placements, next_place, |(_, piece), place| {
        pieces.sideways[place] = piece.sideways;
        pieces.upright[place] = piece.upright;
    });
    Strip { starts, pieces }
}
