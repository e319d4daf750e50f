//! Draws the squares and what lies flat on them: attacks, the heat map, blocks and marks.

use nqueens::Square;
use nqueens::numerals::grouped;

use super::canvas::{Canvas, MIN_LABELED_CELL};
use crate::picture::figure::{Artwork, Figure, Stroke};
use crate::picture::overlays::HeatMap;
use crate::picture::palette::{ATTACKED_TINT, Color, Palette};

impl Canvas<'_> {
    pub fn draw_background(&mut self) {
        let palette = self.picture.palette;
        if self.layout.is_rastered() {
            self.add(Figure::Fill(self.layout.view(), palette.light));
            self.add(Figure::Raster(self.layout.board()));
        } else if let Some(regions) = self.picture.regions {
            self.fill_regions(regions);
        } else {
            self.draw_checkering();
            if self.picture.shows_attacked {
                self.draw_attacked_squares();
            }
            if let Some(heat) = self.picture.heat {
                self.draw_heat(heat);
            }
        }
    }

    fn draw_checkering(&mut self) {
        let light = self.picture.palette.light;
        self.add(Figure::Fill(self.layout.view(), light));
        for square in self.layout.squares() {
            let color = self.square_color(square);
            if color != light {
                self.add(Figure::Fill(self.layout.area(square), color));
            }
        }
    }

    /// Whether `square` has no queen, is not blocked, and is attacked.
    pub fn is_attacked(&self, square: Square) -> bool {
        let position = self.picture.position;
        self.picture.attacks.is_attacked(square) && !position.has_queen(square) && !position.is_blocked(square)
    }

    /// Gives each attacked square a faint tint, and a small cross so that nothing depends on color alone.
    fn draw_attacked_squares(&mut self) {
        let attacked: Vec<Square> = self.layout.squares().filter(|&square| self.is_attacked(square)).collect();
        for &square in &attacked {
            self.tint(square, Palette::PROBLEM, ATTACKED_TINT);
        }
        if self.layout.cell < MIN_LABELED_CELL {
            return;
        }
        let stroke = self.stroke(self.picture.palette.conflict);
        for square in attacked.into_iter().filter(|square| !self.picture.marks.contains(square)) {
            self.draw_cross(square, 0.07, Stroke::new((0.5 * stroke.width).max(1.2), stroke.color));
        }
    }

    fn draw_heat(&mut self, heat: &HeatMap) {
        let cell = self.layout.cell;
        let widest = heat.range().map_or(1, |range| abbreviate(*range.end(), cell).chars().count());
        let height = (0.34 * cell).min(1.35 * cell / widest as f32).clamp(9.0, 34.0).floor();
        let mut numbers = Vec::new();
        for square in self.layout.squares() {
            let Some(&count) = heat.counts().get(&square) else { continue };
            let tile = heat.level(count).map(Palette::heat);
            if let Some(tile) = tile {
                // The square's own color shows around the tile.
                self.add(Figure::Fill(self.layout.area(square).shrink((0.1 * cell).round()), tile));
            }
            if cell >= MIN_LABELED_CELL && !self.picture.marks.contains(&square) {
                let color = tile.map_or(self.picture.palette.mark, Color::text_color);
                let text = abbreviate(count, cell);
                numbers.push(Figure::Text { center: self.layout.center(square), height, text, color });
            }
        }
        self.figures.append(&mut numbers);
    }

    pub fn draw_blocks_and_marks(&mut self) {
        if self.layout.is_rastered() {
            return;
        }
        for square in self.layout.filter_visible(self.picture.position.blocked()) {
            let area = self.layout.area(square);
            self.add(if self.layout.is_detailed() {
                Figure::Artwork { area, artwork: Artwork::Block, opacity: 1.0 }
            } else {
                Figure::Fill(area, Palette::BLOCKED)
            });
        }
        if let Some(map) = self.picture.regions {
            self.draw_region_marks(map);
        } else if !self.picture.marks.is_empty() {
            for square in self.layout.squares().filter(|square| self.picture.marks.contains(square)) {
                self.draw_mark(square);
            }
        }
    }

    fn draw_mark(&mut self, square: Square) {
        let palette = self.picture.palette;
        let tile = self.picture.heat.and_then(|heat| heat.level(*heat.counts().get(&square)?)).map(Palette::heat);
        let ink = tile.map_or(palette.mark, Color::text_color);
        if self.layout.is_detailed() {
            self.draw_cross(square, 0.12, self.stroke(ink));
        } else {
            self.add(Figure::Fill(self.layout.area(square).shrink(0.3 * self.layout.cell), ink));
        }
    }
}

/// Shortens a count to fit a square of side `cell`, as in `1.2M`. Pointing at the square shows the count in full.
fn abbreviate(count: u128, cell: f32) -> String {
    let full = grouped(count);
    let (amount, unit) = if count < 999_500 { (count as f64 / 1e3, 'k') } else { (count as f64 / 1e6, 'M') };
    if count < 1000 || full.len() as f32 * 8.0 <= cell {
        full
    } else {
        format!("{amount:.*}{unit}", usize::from(amount < 9.95))
    }
}
