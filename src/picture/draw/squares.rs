//! The squares, and all that lies flat on them.

use nqueens::Square;
use nqueens::numerals::grouped;

use super::canvas::{Canvas, SMALLEST_LETTERED};
use crate::picture::art::Artwork;
use crate::picture::figure::{Figure, Stroke};
use crate::picture::heat_map::HeatMap;
use crate::picture::palette::Palette;

/// A chequering of smaller squares would shimmer.
const SMALLEST_CHEQUERED: f32 = 3.0;
const SMALLEST_IN_FULL_CONTRAST: f32 = 36.0;

impl Canvas<'_> {
    pub fn background(&mut self) {
        let palette = self.picture.palette;
        if self.layout.is_rastered() {
            self.add(Figure::Fill(self.layout.view(), palette.light));
            self.add(Figure::Raster(self.layout.board()));
            self.frame(self.layout.board(), Stroke::new(1.0, palette.dark));
        } else if let Some(regions) = self.picture.regions {
            self.region_colors(regions);
        } else if self.picture.has_two_tones() {
            self.two_tones();
        } else {
            self.chequering();
        }
    }

    fn chequering(&mut self) {
        let palette = self.picture.palette;
        self.add(Figure::Fill(self.layout.view(), palette.light));
        if self.layout.cell < SMALLEST_CHEQUERED {
            return;
        }
        // Small squares get a softer one, so that it does not drown the queens.
        let dark = palette.light.towards(palette.dark, (self.layout.cell / SMALLEST_IN_FULL_CONTRAST).clamp(0.45, 1.0));
        for square in self.layout.squares() {
            // As on a chessboard, the bottom left square is dark.
            if (square.row + square.column + self.layout.size.get()) % 2 == 1 {
                self.add(Figure::Fill(self.layout.area(square), dark));
            }
        }
    }

    /// Whether a square has the dark tone. A queen or a block always stands on the light one.
    fn is_shaded(&self, square: Square) -> bool {
        let position = self.picture.position;
        let is_taken = || position.has_queen(square) || position.is_blocked(square);
        let is_marked = || self.picture.shades_marks && self.picture.marks.contains(&square);
        self.picture.has_two_tones() && (self.picture.attacks.reach(square) || is_marked()) && !is_taken()
    }

    fn two_tones(&mut self) {
        let palette = self.picture.palette;
        let view = self.layout.view();
        self.add(Figure::Fill(view, palette.free));
        for square in self.layout.squares() {
            if self.is_shaded(square) {
                self.add(Figure::Fill(self.layout.area(square), palette.attacked));
            }
        }
        if let Some(heat) = self.picture.heat {
            self.heat(heat);
        }
        if self.layout.is_detailed() {
            // A hairline, drawn as a fill so that it stays sharp.
            for square in self.layout.squares().filter(|square| square.row == self.layout.rows.start) {
                let mut line = self.layout.area(square);
                line.extent = [1.0, view.extent[1]];
                self.add(Figure::Fill(line, palette.grid));
            }
            for row in self.layout.rows.clone() {
                let mut line = self.layout.area(Square::new(row, self.layout.columns.start));
                line.extent = [view.extent[0], 1.0];
                self.add(Figure::Fill(line, palette.grid));
            }
        }
        self.frame(self.layout.board(), Stroke::new(1.0, palette.grid));
    }

    fn heat(&mut self, heat: &HeatMap) {
        let cell = self.layout.cell;
        let widest = heat.range().map_or(1, |range| abridged(*range.end(), cell).chars().count());
        let height = (0.36 * cell).min(1.6 * cell / widest as f32).clamp(9.0, 34.0).floor();
        let mut numbers = Vec::new();
        for square in self.layout.squares() {
            let Some(&count) = heat.counts().get(&square) else { continue };
            let tile = heat.level(count).map(Palette::heat);
            if let Some(tile) = tile {
                self.add(Figure::Fill(self.layout.area(square), tile));
            }
            if cell >= SMALLEST_LETTERED && !self.picture.marks.contains(&square) {
                let color = tile.map_or(self.picture.palette.mark, |tile| tile.ink());
                numbers.push(Figure::Text {
                    centre: self.layout.centre(square),
                    height,
                    text: abridged(count, cell),
                    color,
                });
            }
        }
        self.figures.append(&mut numbers);
    }

    pub fn blocks_and_marks(&mut self) {
        if self.layout.is_rastered() {
            return;
        }
        for square in self.layout.in_view(self.picture.position.blocked()) {
            let area = self.layout.area(square);
            self.add(if self.layout.is_detailed() {
                Figure::Artwork { area, artwork: Artwork::Block, opacity: 1.0 }
            } else {
                Figure::Fill(area, Palette::BLOCKED)
            });
        }
        if let Some(map) = self.picture.regions {
            self.crosses(map);
        } else if !self.picture.marks.is_empty() {
            for square in self.layout.squares().filter(|square| self.picture.marks.contains(square)) {
                self.mark(square);
            }
        }
    }

    fn mark(&mut self, square: Square) {
        let palette = self.picture.palette;
        let tile = self.picture.heat.and_then(|heat| heat.level(*heat.counts().get(&square)?)).map(Palette::heat);
        let ink = if self.is_shaded(square) { palette.mark_on_attacked } else { palette.mark };
        let ink = tile.map_or(ink, |tile| tile.ink());
        if self.layout.is_detailed() {
            self.cross(square, 0.12, self.stroke(ink));
        } else {
            self.add(Figure::Fill(self.layout.area(square).grown(-0.3 * self.layout.cell), ink));
        }
    }
}

/// A count short enough for a square of side `cell`: `1.2M`. Pointing at the square gives it in full.
fn abridged(count: u128, cell: f32) -> String {
    let full = grouped(count);
    let (amount, unit) = if count < 999_500 { (count as f64 / 1e3, 'k') } else { (count as f64 / 1e6, 'M') };
    if count < 1000 || full.len() as f32 * 7.0 <= cell {
        full
    } else {
        format!("{amount:.*}{unit}", usize::from(amount < 9.95))
    }
}
