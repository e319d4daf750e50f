//! What is on a board: a [`Picture`] describes it, and a [`Raster`] holds the squares of a large one as pixels.

use std::collections::BTreeSet;

use nqueens::board::Labels;
use nqueens::{Position, Size, Square};

use super::figure::QueenStyle;
use super::highlight::Highlight;
use super::overlays::{Attacks, HeatMap};
use super::palette::{ATTACKED_TINT, Color, Palette};
use super::region_map::RegionMap;

static NO_MARKS: BTreeSet<Square> = BTreeSet::new();

/// What to draw. Lists of squares are sorted.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub position: &'a Position,
    pub regions: Option<&'a RegionMap>,
    pub attacks: &'a Attacks,
    /// If the position is the solver's solution, the queens that the player had placed. Those that it keeps stay dark,
    /// and the others are faded.
    pub players_queens: Option<&'a [Square]>,
    pub givens: &'a [Square],
    /// The style of the position's other queens.
    pub own_style: QueenStyle,
    pub marks: &'a BTreeSet<Square>,

    /// Whether the highlights are a reason. On a region board, all that it does not need is then veiled.
    pub is_hinting: bool,
    pub shows_conflicts: bool,
    pub shows_attacked: bool,
    /// Whether every square of a region board shows its letter.
    pub shows_letters: bool,
    pub heat: Option<&'a HeatMap>,
    pub highlights: &'a [Highlight],
    /// The queens that Check would lift.
    pub lifts: &'a [Square],
    /// How far the celebration of a solved board has come, from 0 to 1.
    pub celebration: f32,
    pub handling: Handling,

    pub labels: Labels,
    pub palette: &'static Palette,
}

/// What the pointer and the keys are doing on the board.
#[derive(Clone, Copy, Default)]
pub struct Handling {
    /// A queen here would attack along these lines.
    pub previewed: Option<Square>,
    pub cursor: Option<Square>,
    /// The square whose queen is in hand.
    pub carried: Option<Square>,
    pub landing: Option<Landing>,
}

/// A queen that is coming down on her square.
#[derive(Clone, Copy)]
pub struct Landing {
    pub queen: Square,
    /// From 0 to 1.
    pub progress: f32,
}

impl<'a> Picture<'a> {
    /// A position with its conflicts and nothing else, in the light colours.
    pub fn plain(position: &'a Position, attacks: &'a Attacks) -> Self {
        Self {
            position,
            regions: None,
            attacks,
            players_queens: None,
            givens: &[],
            own_style: QueenStyle::Player,
            marks: &NO_MARKS,
            is_hinting: false,
            shows_conflicts: true,
            shows_attacked: false,
            shows_letters: false,
            heat: None,
            highlights: &[],
            lifts: &[],
            celebration: 0.0,
            handling: Handling::default(),
            labels: Labels::for_size(position.size()),
            palette: &Palette::LIGHT,
        }
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    pub fn queen(&self, square: Square) -> Option<QueenStyle> {
        self.position.has_queen(square).then(|| self.style_of_own(square))
    }

    /// Whether the player had a queen on `square` that the solver's solution does not keep.
    pub fn has_faded_queen(&self, square: Square) -> bool {
        !self.position.has_queen(square) && self.players_queens.is_some_and(|own| own.binary_search(&square).is_ok())
    }

    /// Of one of the position's queens.
    pub(super) fn style_of_own(&self, queen: Square) -> QueenStyle {
        if self.givens.binary_search(&queen).is_ok() {
            QueenStyle::Given
        } else if self.players_queens.is_some_and(|own| own.binary_search(&queen).is_err()) {
            QueenStyle::Solver
        } else {
            self.own_style
        }
    }

    /// Whether queens in conflict get a colour, because the conflicts are too many for lines.
    pub(super) fn colours_conflicts(&self) -> bool {
        self.shows_conflicts && self.attacks.links().is_none()
    }
}

/// With more queens than this, they are pixels of the raster rather than dots.
const MOST_DOTS: usize = 4000;

#[derive(Clone, Debug)]
pub struct Raster {
    pub side: usize,
    /// Row by row.
    pub pixels: Vec<Color>,
}

impl Picture<'_> {
    pub(super) fn is_crowded(&self) -> bool {
        self.position.queens().len() > MOST_DOTS
    }

    /// Whether a raster would show more than a plain background.
    pub fn has_raster(&self) -> bool {
        let has_overlay = self.shows_attacked || self.heat.is_some();
        has_overlay || self.is_crowded() || !self.marks.is_empty() || !self.position.blocked().is_empty()
    }

    pub fn raster(&self) -> Raster {
        let palette = self.palette;
        let side = self.size().as_usize();
        let attacked = palette.light.towards(Palette::PROBLEM, ATTACKED_TINT);
        let background =
            |square: Square| if self.shows_attacked && self.attacks.reach(square) { attacked } else { palette.light };
        let mut pixels: Vec<Color> = self.size().squares().map(background).collect();
        let mut put = |square: Square, color| pixels[square.row as usize * side + square.column as usize] = color;
        for (square, level) in self.heat.into_iter().flat_map(|heat| heat.levels()) {
            put(square, Palette::heat(level));
        }
        for &mark in self.marks {
            put(mark, palette.dark);
        }
        for &square in self.position.blocked() {
            put(square, Palette::BLOCKED);
        }
        if self.is_crowded() {
            for &queen in self.position.queens() {
                put(queen, self.dot(queen));
            }
        }
        Raster { side, pixels }
    }

    /// The colour of one of the position's queens where she is only a dot.
    pub(super) fn dot(&self, queen: Square) -> Color {
        if self.colours_conflicts() && self.attacks.is_in_conflict(queen) {
            self.palette.conflict
        } else {
            self.style_of_own(queen).dot()
        }
    }
}
