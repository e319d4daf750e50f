//! Facts about each square that can be shown over the board: whether it is attacked, and how many completions use it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use nqueens::board::{Board, Clash, LineCounts, Rules};
use nqueens::{Size, Square};

/// With more conflicts than this, lines between the queens would hide the board.
const MOST_LINKED: usize = 150;

/// What the queens of a position attack, worked out once so that drawing costs the same on a crowded board.
#[derive(Clone, Debug)]
pub struct Attacks {
    reach: Reach,
    pairs: u64,
    /// One more than are ever linked, which tells that there are too many.
    first: Vec<Clash>,
}

#[derive(Clone, Debug)]
enum Reach {
    Classic(LineCounts),
    /// For each square, row by row, whether a queen on another square takes it away.
    Regions(Size, Vec<bool>),
}

impl Attacks {
    pub fn of(board: &Board) -> Self {
        let reach = match board.rules() {
            Rules::Chess => Reach::Classic(LineCounts::of(board.position())),
            Rules::Regions(regions) => {
                let takes = |queen: Square, square| queen != square && regions.contact(queen, square).is_some();
                let is_taken = |square| board.queens().iter().any(|&queen| takes(queen, square));
                Reach::Regions(board.size(), board.size().squares().map(is_taken).collect())
            }
        };
        let pairs = match &reach {
            Reach::Classic(lines) => lines.attacking_pairs(),
            Reach::Regions(..) => board.attacking_pairs(),
        };
        Self { reach, pairs, first: board.clashes().take(if pairs == 0 { 0 } else { MOST_LINKED + 1 }).collect() }
    }

    /// The number of conflicts, as textbooks count them.
    pub fn pairs(&self) -> u64 {
        self.pairs
    }

    /// The first conflicts between neighbours on a line.
    pub fn first(&self) -> &[Clash] {
        &self.first
    }

    /// All conflicts between neighbours, unless they are too many to draw.
    pub fn links(&self) -> Option<&[Clash]> {
        (self.first.len() <= MOST_LINKED).then_some(&self.first)
    }

    /// Of a square that has no queen.
    pub fn reach(&self, square: Square) -> bool {
        match &self.reach {
            Reach::Classic(lines) => lines.is_attacked(square),
            Reach::Regions(size, taken) => taken[size.index(square)],
        }
    }

    /// Of a square that has a queen.
    pub fn is_in_conflict(&self, queen: Square) -> bool {
        match &self.reach {
            Reach::Classic(lines) => lines.is_in_conflict(queen),
            Reach::Regions(..) => self.reach(queen),
        }
    }
}

#[derive(Debug, Default)]
pub struct HeatMap {
    counts: BTreeMap<Square, u128>,
    range: Option<RangeInclusive<u128>>,
}

impl HeatMap {
    pub fn counts(&self) -> &BTreeMap<Square, u128> {
        &self.counts
    }

    /// From the smallest count above zero to the largest.
    pub fn range(&self) -> Option<&RangeInclusive<u128>> {
        self.range.as_ref()
    }

    /// Where `count` lies in the range, from 0 to 1. `None` for no completion.
    pub fn level(&self, count: u128) -> Option<f32> {
        let (&low, &high) = self.range().filter(|_| count > 0).map(|range| (range.start(), range.end()))?;
        Some(if high == low { 1.0 } else { (count - low) as f32 / (high - low) as f32 })
    }

    /// The level of each square that has a completion.
    pub fn levels(&self) -> impl Iterator<Item = (Square, f32)> {
        self.counts.iter().filter_map(|(&square, &count)| Some((square, self.level(count)?)))
    }

    pub fn insert(&mut self, square: Square, count: u128) {
        self.counts.insert(square, count);
        if count > 0 {
            let (low, high) = self.range.take().map_or((count, count), RangeInclusive::into_inner);
            self.range = Some(low.min(count)..=high.max(count));
        }
    }
}
