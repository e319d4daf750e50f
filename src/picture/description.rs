//! What is on a board: a [`Picture`] describes it, and a [`Raster`] holds the squares of a large one as pixels.

use std::collections::BTreeSet;

use emath::Vec2;
use nqueens::board::Labels;
use nqueens::{Position, Size, Square};

use super::figure::QueenStyle;
use super::highlight::Highlight;
use super::overlays::{Attacks, HeatMap};
use super::palette::{ATTACKED_TINT, Color, Palette};
use super::region_map::RegionMap;

static NO_MARKS: BTreeSet<Square> = BTreeSet::new();

/// Everything that is shown on one board. Lists of squares are sorted.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub position: &'a Position,
    pub regions: Option<&'a RegionMap>,
    pub attacks: &'a Attacks,
    /// If the position is the solver's solution, the queens that the player had placed. Those that it keeps stay dark,
    /// and the others are faded.
    pub players_queens: Option<&'a [Square]>,
    pub givens: &'a [Square],
    /// The style of the queens that are neither givens nor placed by the solver.
    pub default_style: QueenStyle,
    pub marks: &'a BTreeSet<Square>,

    /// Whether the highlights explain a hint. A region board then veils the squares that the hint does not need.
    pub is_hinting: bool,
    pub shows_conflicts: bool,
    pub shows_attacked: bool,
    /// Whether every square of a region board shows its letter.
    pub shows_letters: bool,
    pub heat: Option<&'a HeatMap>,
    pub highlights: &'a [Highlight],
    /// The queens that Check says to remove.
    pub queens_to_remove: &'a [Square],
    /// How far the celebration of a solved board has come, from 0 to 1.
    pub celebration: f32,
    pub interaction: Interaction,
    /// The queens that are in motion.
    pub poses: &'a [Pose],

    pub labels: Labels,
    pub palette: &'static Palette,
}

/// What the pointer and the keys are doing on the board.
#[derive(Clone, Copy, Default)]
pub struct Interaction {
    /// The square from which lines show what a queen there would attack.
    pub previewed: Option<Square>,
    pub cursor: Option<Square>,
    /// The square whose queen is being dragged.
    pub dragged: Option<Square>,
}

/// How a queen in motion differs from one at rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub queen: Square,
    /// From the queen's own square, in squares.
    pub offset: Vec2,
    pub opacity: f32,
    /// How far the ring that announces a new conflict has spread, from 0 to 1.
    pub pulse: Option<f32>,
}

impl<'a> Picture<'a> {
    /// A position with its conflicts and nothing else, in the light colors.
    pub fn plain(position: &'a Position, attacks: &'a Attacks) -> Self {
        Self {
            position,
            regions: None,
            attacks,
            players_queens: None,
            givens: &[],
            default_style: QueenStyle::Player,
            marks: &NO_MARKS,
            is_hinting: false,
            shows_conflicts: true,
            shows_attacked: false,
            shows_letters: false,
            heat: None,
            highlights: &[],
            queens_to_remove: &[],
            celebration: 0.0,
            interaction: Interaction::default(),
            poses: &[],
            labels: Labels::for_size(position.size()),
            palette: &Palette::LIGHT,
        }
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    pub fn queen(&self, square: Square) -> Option<QueenStyle> {
        self.position.has_queen(square).then(|| self.queen_style(square))
    }

    /// Whether the player had a queen on `square` that the solver's solution does not keep.
    pub fn has_faded_queen(&self, square: Square) -> bool {
        !self.position.has_queen(square)
            && self.players_queens.is_some_and(|queens| queens.binary_search(&square).is_ok())
    }

    /// The style of `queen`, which must be one of the position's queens.
    pub(super) fn queen_style(&self, queen: Square) -> QueenStyle {
        if self.givens.binary_search(&queen).is_ok() {
            QueenStyle::Given
        } else if self.players_queens.is_some_and(|queens| queens.binary_search(&queen).is_err()) {
            QueenStyle::Solver
        } else {
            self.default_style
        }
    }

    /// Whether queens in conflict get a color, because the conflicts are too many for lines.
    pub(super) fn shows_conflicts_by_color(&self) -> bool {
        self.shows_conflicts && self.attacks.links().is_none()
    }
}

/// With more queens than this, they are pixels of the raster rather than dots.
const MAX_DOTS: usize = 4000;

/// The squares of a large board, at one pixel each. A million squares cannot be drawn one by one in a frame, so the
/// window makes this image once for each change.
#[derive(Clone, Debug)]
pub struct Raster {
    pub side: usize,
    /// Row by row.
    pub pixels: Vec<Color>,
}

impl Picture<'_> {
    pub(super) fn is_crowded(&self) -> bool {
        self.position.queens().len() > MAX_DOTS
    }

    /// Whether a raster would show more than a plain background.
    pub fn has_raster(&self) -> bool {
        let has_overlay = self.shows_attacked || self.heat.is_some();
        has_overlay || self.is_crowded() || !self.marks.is_empty() || !self.position.blocked().is_empty()
    }

    pub fn rasterize(&self) -> Raster {
        let palette = self.palette;
        let attacked = palette.light.mix(Palette::PROBLEM, ATTACKED_TINT);
        let background = |square: Square| {
            if self.shows_attacked && self.attacks.is_attacked(square) { attacked } else { palette.light }
        };
        let mut pixels: Vec<Color> = self.size().squares().map(background).collect();
        let mut set_pixel = |square: Square, color| pixels[self.size().index(square)] = color;
        for (square, level) in self.heat.into_iter().flat_map(HeatMap::levels) {
            set_pixel(square, Palette::heat(level));
        }
        for &mark in self.marks {
            set_pixel(mark, palette.dark);
        }
        for &square in self.position.blocked() {
            set_pixel(square, Palette::BLOCKED);
        }
        if self.is_crowded() {
            for &queen in self.position.queens() {
                set_pixel(queen, self.dot_color(queen));
            }
        }
        Raster { side: self.size().as_usize(), pixels }
    }

    /// The color of one of the position's queens when it is drawn as a dot.
    pub(super) fn dot_color(&self, queen: Square) -> Color {
        if self.shows_conflicts_by_color() && self.attacks.is_in_conflict(queen) {
            self.palette.conflict
        } else {
            self.queen_style(queen).dot_color()
        }
    }
}
