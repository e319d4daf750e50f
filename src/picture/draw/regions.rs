//! Draws the regions of a board, and the hints on them. The borders show the regions' shapes, and colors only help.

use std::collections::BTreeSet;

use emath::{Rect, Vec2, vec2};
use nqueens::Square;
use nqueens::board::{Unit, region_letter};

use super::canvas::Canvas;
use crate::picture::figure::{Figure, Stroke};
use crate::picture::highlight::Highlight;
use crate::picture::palette::{Color, Palette};
use crate::picture::region_map::RegionMap;

impl Canvas<'_> {
    pub fn fill_regions(&mut self, map: &RegionMap) {
        for square in self.layout.squares() {
            let color = self.picture.palette.region(map.color(square));
            let area = self.layout.area(square);
            self.add(Figure::Fill(area, self.apply_veil(color, square)));
            // The hairlines are fills, so that they stay sharp.
            let hairline = self.apply_veil(color.mix(Palette::BORDER, 0.22), square);
            for extent in [vec2(area.width(), 1.0), vec2(1.0, area.height())] {
                self.add(Figure::Fill(Rect::from_min_size(area.min, extent), hairline));
            }
        }
    }

    /// The player's marks, and smaller and fainter crosses on the squares that a queen rules out.
    pub fn draw_region_marks(&mut self, map: &RegionMap) {
        let picture = self.picture;
        let width = self.stroke(Palette::BORDER).width;
        for square in self.layout.squares().filter(|&square| picture.queen(square).is_none()) {
            if picture.marks.contains(&square) {
                let ink = self.apply_veil(Palette::BORDER, square);
                self.draw_cross(square, 0.115, Stroke::new((0.7 * width).max(1.5), ink));
            } else if picture.shows_attacked && picture.attacks.is_attacked(square) {
                let faint = picture.palette.region(map.color(square)).mix(Palette::BORDER, 0.5);
                self.draw_cross(square, 0.07, Stroke::new((0.4 * width).max(1.0), self.apply_veil(faint, square)));
            }
        }
    }

    pub fn draw_borders(&mut self, map: &RegionMap) {
        let is_hinting = self.picture.is_hinting;
        // While a hint is shown, only the hint's outline is black.
        let color = if is_hinting { Palette::BORDER.mix(self.picture.palette.veil, 0.5) } else { Palette::BORDER };
        let half_width = if is_hinting { 1.0 } else { self.half_border_width() };
        for [a, b] in self.picture.size().neighbor_pairs().filter(|&[a, b]| map.region(a) != map.region(b)) {
            let extent = if a.row == b.row { vec2(0.0, self.layout.cell) } else { vec2(self.layout.cell, 0.0) };
            self.add(Figure::Fill(Rect::from_min_size(self.layout.area(b).min, extent).expand(half_width), color));
        }
        self.draw_frame(self.layout.board().expand(half_width), Stroke::new(3.0 * half_width, color));
        self.draw_letters(map);
    }

    fn half_border_width(&self) -> f32 {
        // In print, only the borders tell the regions apart.
        let share = if *self.picture.palette == Palette::PRINT { 0.05 } else { 0.028 };
        (share * self.layout.cell).round().clamp(1.0, 3.0)
    }

    /// Draws the regions' letters. Regions whose colors share a name get theirs whenever a sentence may name them.
    fn draw_letters(&mut self, map: &RegionMap) {
        let picture = self.picture;
        let shows_all = picture.shows_letters || map.has_scattered_region;
        let height = (0.23 * self.layout.cell).clamp(9.0, 22.0).round();
        let regions: BTreeSet<u32> = self.layout.squares().filter_map(|square| map.region(square)).collect();
        for region in regions {
            if shows_all || !picture.highlights.is_empty() && map.needs_letter(region) {
                for square in map.squares(Unit::Region(region)) {
                    let center = self.layout.area(square).min + Vec2::splat(0.13 * self.layout.cell + 0.45 * height);
                    let color = self.apply_veil(Palette::BORDER, square);
                    self.add(Figure::Text { center, height, text: region_letter(region).into(), color });
                }
            }
        }
    }

    /// A thick line around `squares`. At the board's edge it runs inside, where it cannot be cut off.
    pub fn draw_outline(&mut self, squares: &BTreeSet<Square>, color: Color) {
        let half_width = self.half_border_width() + 1.0;
        let inside = self.layout.board().shrink(half_width);
        for &square in squares {
            let area = self.layout.area(square);
            let Square { row, column } = square;
            let sides = [
                (Square::new(row.wrapping_sub(1), column), area.left_top(), area.right_top()),
                (Square::new(row + 1, column), area.left_bottom(), area.right_bottom()),
                (Square::new(row, column.wrapping_sub(1)), area.left_top(), area.left_bottom()),
                (Square::new(row, column + 1), area.right_top(), area.right_bottom()),
            ];
            for (_, from, to) in sides.into_iter().filter(|(neighbor, ..)| !squares.contains(neighbor)) {
                let side = Rect::from_min_max(inside.clamp(from), inside.clamp(to)).expand(half_width);
                self.add(Figure::Fill(side, color));
            }
        }
    }

    /// Draws the highlights of a region board: the outline that says where to look, and what follows from the hint.
    pub fn draw_region_highlights(&mut self) {
        let picture = self.picture;
        let conflict = self.stroke(picture.palette.conflict);
        // Without a veil, black would be lost among the borders.
        let color = if picture.is_hinting { Palette::BORDER } else { conflict.color };
        self.draw_outline(&self.focus.outlined.clone(), color);
        let mut imagined = Vec::new();
        for &highlight in picture.highlights {
            match highlight {
                Highlight::Clash(clash) => self.draw_link(clash.a, clash.b, conflict),
                Highlight::Excluded(square) => {
                    self.draw_cross(square, 0.19, Stroke::new(1.4 * conflict.width, conflict.color));
                }
                Highlight::Target(square) | Highlight::Questioned(square) | Highlight::Changed(square) => {
                    self.draw_dashed_ring(square, Stroke::new(conflict.width, Palette::ACCENT));
                }
                Highlight::Forced { queen, .. } => imagined.push(queen),
                _ => {}
            }
        }
        if imagined.is_empty() {
            return;
        }
        // A dot on each free square that the imagined queens take from the units in question.
        let needs_dot = |square: &Square| {
            let is_free = !picture.attacks.is_attacked(*square) && !picture.marks.contains(square);
            let is_shown = imagined.contains(square) || picture.highlights.contains(&Highlight::Excluded(*square));
            is_free && !is_shown
        };
        for square in self.focus.units.clone().into_iter().filter(needs_dot) {
            let center = self.layout.center(square);
            self.add(Figure::Disc { center, radius: 0.11 * self.layout.cell, color: conflict.color });
        }
    }
}
