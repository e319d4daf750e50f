//! The squares of a large board, at one pixel each. A million squares cannot be drawn one by one in a frame, so the
//! window makes this image once for each change.

use nqueens::Square;

use super::description::Picture;
use super::palette::{ATTACKED_TINT, Color, Palette};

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
