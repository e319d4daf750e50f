//! The kinds, sizes and levels that puzzles come in.

use std::ops::RangeInclusive;

use crate::board::{Board, Rules, Size};

/// The rules of a puzzle, and what its clues are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleKind {
    /// One queen in each row, column and region, and no two touch.
    Regions,
    /// Queens attack as in chess. Some are given, and some squares are blocked.
    Classic,
}

impl PuzzleKind {
    /// Both kinds.
    pub const ALL: [Self; 2] = [Self::Regions, Self::Classic];

    /// The kind that has the rules of `board`.
    pub fn from_board(board: &Board) -> Self {
        match board.rules() {
            Rules::Chess => Self::Classic,
            Rules::Regions(_) => Self::Regions,
        }
    }

    /// The levels of this kind, from the easiest.
    pub fn levels(self) -> &'static [Level] {
        match self {
            Self::Regions => &Level::ALL,
            Self::Classic => &[Level::Easy, Level::Medium, Level::Hard],
        }
    }

    /// The sizes in which puzzles are made.
    pub fn sizes(self) -> RangeInclusive<u32> {
        match self {
            Self::Regions => 6..=12,
            Self::Classic => 6..=16,
        }
    }
}

/// The reasoning that a puzzle needs. `docs/window.md` has the rules of each kind and level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Needs only the only-square rule, and with regions also wipe-outs.
    Easy,
    /// A classic puzzle that needs wipe-outs, or a region puzzle that needs a confinement of two units.
    Medium,
    /// A classic puzzle that needs what-ifs, or a region puzzle that needs a confinement of three or more units.
    Hard,
    /// A region puzzle that needs what-ifs.
    Expert,
}

impl Level {
    /// Every level, from the easiest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}

/// A combination of kind, size and level for which puzzles can be generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PuzzleSpec {
    kind: PuzzleKind,
    size: Size,
    level: Level,
}

/// Why puzzles cannot be generated for a combination of kind, size and level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleSpecError {
    /// Puzzles of this kind do not come in this size.
    #[error(
        "{} come in sizes {} to {}, not {size}",
        if *.kind == PuzzleKind::Regions { "region puzzles" } else { "puzzles" },
        .kind.sizes().start(),
        .kind.sizes().end()
    )]
    #[expect(missing_docs, reason = "the names are self-explanatory")]
    Size { kind: PuzzleKind, size: Size },
    /// The kind does not have the level.
    #[error("only region puzzles have the level expert")]
    Level,
}

impl PuzzleSpec {
    /// The spec, if puzzles of `kind` come in `size` and `level`.
    pub fn new(kind: PuzzleKind, size: Size, level: Level) -> Result<Self, PuzzleSpecError> {
        if !kind.sizes().contains(&size.get()) {
            Err(PuzzleSpecError::Size { kind, size })
        } else if !kind.levels().contains(&level) {
            Err(PuzzleSpecError::Level)
        } else {
            Ok(Self { kind, size, level })
        }
    }

    /// The valid spec whose size and level are nearest to these.
    pub fn nearest(kind: PuzzleKind, size: Size, level: Level) -> Self {
        let sizes = kind.sizes();
        let size = Size::clamped(size.get().clamp(*sizes.start(), *sizes.end()));
        Self { kind, size, level: if kind.levels().contains(&level) { level } else { Level::Hard } }
    }

    /// Every valid spec, ordered by kind, size and level.
    pub fn all() -> impl Iterator<Item = Self> {
        let with_each_level = |kind: PuzzleKind, side| {
            kind.levels().iter().map(move |&level| Self { kind, size: Size::clamped(side), level })
        };
        PuzzleKind::ALL.into_iter().flat_map(move |kind| kind.sizes().flat_map(move |side| with_each_level(kind, side)))
    }

    /// The rules of the puzzles.
    pub fn kind(self) -> PuzzleKind {
        self.kind
    }

    /// The side of the board.
    pub fn size(self) -> Size {
        self.size
    }

    /// The reasoning that the puzzles need.
    pub fn level(self) -> Level {
        self.level
    }
}
