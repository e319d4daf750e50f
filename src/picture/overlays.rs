//! Facts about each square that can be shown over the board: whether it is attacked, and how many completions use it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use nqueens::board::{Board, Clash, LineCounts, Rules};
use nqueens::{Size, Square};

/// With more conflicts than this, lines between the queens would hide the board.
const MAX_LINKS: usize = 150;

/// What the queens of a position attack, worked out once so that drawing costs the same on a crowded board.
#[derive(Clone, Debug)]
pub struct Attacks {
    attacked: AttackedSquares,
    pairs: u64,
    /// At most one more than `MAX_LINKS`. That extra one shows that there are too many to link.
    first_clashes: Vec<Clash>,
}

#[derive(Clone, Debug)]
enum AttackedSquares {
    Chess(LineCounts),
    /// For each square, row by row, whether a queen on another square attacks it.
    Regions(Size, Vec<bool>),
}

impl Attacks {
    pub fn new(board: &Board) -> Self {
        let attacked = match board.rules() {
            Rules::Chess => AttackedSquares::Chess(LineCounts::from_position(board.position())),
            Rules::Regions(regions) => {
                let attacks = |queen: Square, square| queen != square && regions.contact(queen, square).is_some();
                let is_attacked = |square| board.queens().iter().any(|&queen| attacks(queen, square));
                AttackedSquares::Regions(board.size(), board.size().squares().map(is_attacked).collect())
            }
        };
        let pairs = match &attacked {
            AttackedSquares::Chess(lines) => lines.attacking_pairs(),
            AttackedSquares::Regions(..) => board.attacking_pairs(),
        };
        let limit = if pairs == 0 { 0 } else { MAX_LINKS + 1 };
        Self { attacked, pairs, first_clashes: board.clashes().take(limit).collect() }
    }

    /// The number of conflicts, as textbooks count them.
    pub fn pair_count(&self) -> u64 {
        self.pairs
    }

    /// The first conflicts between neighbours on a line.
    pub fn first_clashes(&self) -> &[Clash] {
        &self.first_clashes
    }

    /// All conflicts between neighbours, unless they are too many to draw.
    pub fn links(&self) -> Option<&[Clash]> {
        (self.first_clashes.len() <= MAX_LINKS).then_some(&self.first_clashes)
    }

    /// Whether a queen attacks `square`, which must have no queen itself.
    pub fn is_attacked(&self, square: Square) -> bool {
        match &self.attacked {
            AttackedSquares::Chess(lines) => lines.is_attacked(square),
            AttackedSquares::Regions(size, attacked) => attacked[size.index(square)],
        }
    }

    /// Whether another queen attacks the one on the square `queen`.
    pub fn is_in_conflict(&self, queen: Square) -> bool {
        match &self.attacked {
            AttackedSquares::Chess(lines) => lines.is_in_conflict(queen),
            AttackedSquares::Regions(..) => self.is_attacked(queen),
        }
    }
}

/// How many completions go through each free square.
#[derive(Debug, Default)]
pub struct HeatMap {
    counts: BTreeMap<Square, u128>,
    range: Option<RangeInclusive<u128>>,
}

impl HeatMap {
    pub fn counts(&self) -> &BTreeMap<Square, u128> {
        &self.counts
    }

    /// The range from the smallest count above zero to the largest count.
    pub fn range(&self) -> Option<&RangeInclusive<u128>> {
        self.range.as_ref()
    }

    /// Where `count` lies in the range, from 0 to 1. `None` for no completion.
    pub fn level(&self, count: u128) -> Option<f32> {
        if count == 0 {
            return None;
        }
        let (low, high) = self.range.clone()?.into_inner();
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
