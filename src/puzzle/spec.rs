//! What sort of puzzle to make.

use std::ops::RangeInclusive;

use crate::board::{Board, Rules, Size};

/// The rules of a puzzle, and what its clues are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// One queen in each row, column and region, and no two touch.
    Regions,
    /// Queens attack as in chess. Some are given, and some squares are blocked.
    Classic,
}

impl Kind {
    /// Both kinds.
    pub const ALL: [Self; 2] = [Self::Regions, Self::Classic];

    /// The kind that has the rules of `board`.
    pub fn of(board: &Board) -> Self {
        match board.rules() {
            Rules::Chess => Self::Classic,
            Rules::Regions(_) => Self::Regions,
        }
    }

    /// Its levels, from the easiest.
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
    /// The first rules are enough.
    Easy,
    /// It needs one more.
    Medium,
    /// It needs another.
    Hard,
    /// A region puzzle that needs what-ifs.
    Expert,
}

impl Level {
    /// From the easiest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}

/// A kind, a size and a level that there are puzzles of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Recipe {
    kind: Kind,
    size: Size,
    level: Level,
}

/// Why there are no puzzles like that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecipeError {
    /// The kind does not come in the size.
    #[error(
        "{} come in sizes {} to {}, not {size}",
        if *.kind == Kind::Regions { "region puzzles" } else { "puzzles" },
        .kind.sizes().start(),
        .kind.sizes().end()
    )]
    Size {
        /// The kind.
        kind: Kind,
        /// The size.
        size: Size,
    },
    /// The kind does not have the level.
    #[error("only region puzzles have the level expert")]
    Level,
}

impl Recipe {
    /// The recipe, if puzzles of `kind` come in `size` and `level`.
    pub fn new(kind: Kind, size: Size, level: Level) -> Result<Self, RecipeError> {
        if !kind.sizes().contains(&size.get()) {
            Err(RecipeError::Size { kind, size })
        } else if !kind.levels().contains(&level) {
            Err(RecipeError::Level)
        } else {
            Ok(Self { kind, size, level })
        }
    }

    /// The recipe with the size and the level that are nearest to these.
    pub fn nearest(kind: Kind, size: Size, level: Level) -> Self {
        let sizes = kind.sizes();
        let size = Size::clamped(size.get().clamp(*sizes.start(), *sizes.end()));
        Self { kind, size, level: if kind.levels().contains(&level) { level } else { Level::Hard } }
    }

    /// Every recipe, by kind, size and level.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_size =
            |kind: Kind, side| kind.levels().iter().map(move |&level| Self { kind, size: Size::clamped(side), level });
        Kind::ALL.into_iter().flat_map(move |kind| kind.sizes().flat_map(move |side| of_size(kind, side)))
    }

    /// The kind.
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// The size.
    pub fn size(self) -> Size {
        self.size
    }

    /// The level.
    pub fn level(self) -> Level {
        self.level
    }
}
