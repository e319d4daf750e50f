//! The placements of queens on some columns of one quadrant.

use std::ops::Range;

use super::batches::in_batches;
use super::key::{Division, Key, Piece};
use super::quadrant::Column;
use super::split::Subset;
use crate::board::bits;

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
