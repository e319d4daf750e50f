//! The regions of a board. Their borders carry the shapes, and their colours only help.

use std::collections::BTreeSet;

use nqueens::Square;
use nqueens::board::{Unit, region_letter};

use super::canvas::Canvas;
use crate::picture::figure::{Area, Figure, Point, Stroke};
use crate::picture::highlight::Highlight;
use crate::picture::palette::{Color, Palette};
use crate::picture::region_map::RegionMap;

impl Canvas<'_> {
    pub fn region_colors(&mut self, map: &RegionMap) {
        for square in self.layout.squares() {
            let color = self.picture.palette.region(map.color(square));
            let area = self.layout.area(square);
            self.add(Figure::Fill(area, self.seen(color, square)));
            // The hairlines are fills, so that they stay sharp.
            for extent in [[area.extent[0], 1.0], [1.0, area.extent[1]]] {
                self.add(Figure::Fill(
                    Area { extent, ..area },
                    self.seen(color.towards(Palette::BORDER, 0.22), square),
                ));
            }
        }
    }

    /// The player's marks, and smaller and fainter crosses on the squares that a queen rules out.
    pub fn crosses(&mut self, map: &RegionMap) {
        let picture = self.picture;
        let width = self.stroke(Palette::BORDER).width;
        for square in self.layout.squares().filter(|&square| picture.queen(square).is_none()) {
            if picture.marks.contains(&square) {
                self.cross(square, 0.115, Stroke::new((0.7 * width).max(1.5), self.seen(Palette::BORDER, square)));
            } else if picture.shows_attacked && picture.attacks.reach(square) {
                let faint = picture.palette.region(map.color(square)).towards(Palette::BORDER, 0.5);
                self.cross(square, 0.07, Stroke::new((0.4 * width).max(1.0), self.seen(faint, square)));
            }
        }
    }

    pub fn borders(&mut self) {
        let Some(map) = self.picture.regions else { return };
        let is_hinting = self.picture.is_hinting;
        // Under a hint, only its outline is black.
        let ink = if is_hinting { Palette::BORDER.towards(self.picture.palette.veil, 0.5) } else { Palette::BORDER };
        let half = if is_hinting { 1.0 } else { self.half_border() };
        for [a, b] in self.picture.size().neighbour_pairs().filter(|&[a, b]| map.region(a) != map.region(b)) {
            let extent = if a.row == b.row { [0.0, self.layout.cell] } else { [self.layout.cell, 0.0] };
            self.add(Figure::Fill(Area { corner: self.layout.area(b).corner, extent }.grown(half), ink));
        }
        self.frame(self.layout.board().grown(half), Stroke::new(3.0 * half, ink));
        self.letters(map);
    }

    fn half_border(&self) -> f32 {
        // On paper they alone tell the regions apart.
        let share = if *self.picture.palette == Palette::PRINT { 0.05 } else { 0.028 };
        (share * self.layout.cell).round().clamp(1.0, 3.0)
    }

    /// Regions that share a name get their letters whenever a sentence may name them.
    fn letters(&mut self, map: &RegionMap) {
        let picture = self.picture;
        let shows_all = picture.shows_letters || map.has_scattered_region;
        let height = (0.23 * self.layout.cell).clamp(9.0, 22.0).round();
        let regions: BTreeSet<u32> = self.layout.squares().filter_map(|square| map.region(square)).collect();
        for region in regions {
            if shows_all || !picture.highlights.is_empty() && map.needs_letter(region) {
                for square in map.squares(Unit::Region(region)) {
                    let centre = self.layout.area(square).corner.map(|at| at + 0.13 * self.layout.cell + 0.45 * height);
                    let color = self.seen(Palette::BORDER, square);
                    self.add(Figure::Text { centre, height, text: region_letter(region).into(), color });
                }
            }
        }
    }

    /// A thick line around `squares`. At the board's edge it runs inside, where it cannot be cut off.
    pub fn outline(&mut self, squares: &BTreeSet<Square>, color: Color) {
        let (cell, half) = (self.layout.cell, self.half_border() + 1.0);
        let inside = self.layout.board().grown(-half);
        let clamped =
            |point: Point| [0, 1].map(|axis| point[axis].clamp(inside.corner[axis], inside.at(1.0, 1.0)[axis]));
        for &square in squares {
            let [x, y] = self.layout.area(square).corner;
            let Square { row, column } = square;
            let sides = [
                (Square::new(row.wrapping_sub(1), column), [x, y], [x + cell, y]),
                (Square::new(row + 1, column), [x, y + cell], [x + cell, y + cell]),
                (Square::new(row, column.wrapping_sub(1)), [x, y], [x, y + cell]),
                (Square::new(row, column + 1), [x + cell, y], [x + cell, y + cell]),
            ];
            for (_, from, to) in sides.into_iter().filter(|(neighbour, ..)| !squares.contains(neighbour)) {
                let side = Area::around(clamped(from), 2.0 * half).through(Area::around(clamped(to), 2.0 * half));
                self.add(Figure::Fill(side, color));
            }
        }
    }

    /// The outline, and what the reason comes to.
    pub fn reason_on_regions(&mut self) {
        let picture = self.picture;
        let conflict = self.stroke(picture.palette.conflict);
        // Without a veil, black would be lost among the borders.
        let ink = if picture.is_hinting { Palette::BORDER } else { conflict.color };
        self.outline(&self.focus.outlined.clone(), ink);
        let mut imagined = Vec::new();
        for &highlight in picture.highlights {
            match highlight {
                Highlight::Clash(clash) => self.link(clash.a, clash.b, conflict),
                Highlight::Excluded(square) => {
                    self.cross(square, 0.19, Stroke::new(1.4 * conflict.width, conflict.color));
                }
                Highlight::Target(square) | Highlight::Questioned(square) => {
                    self.dashed_ring(square, Stroke::new(conflict.width, Palette::ACCENT));
                }
                Highlight::Forced { queen, .. } => imagined.push(queen),
                _ => {}
            }
        }
        // A dot on each free square that the imagined queens take from the units in question.
        let is_taken = |square: &Square| {
            let is_free = !picture.attacks.reach(*square) && !picture.marks.contains(square);
            let is_shown = imagined.contains(square) || picture.highlights.contains(&Highlight::Excluded(*square));
            is_free && !is_shown && !imagined.is_empty()
        };
        for square in self.focus.units.clone().into_iter().filter(is_taken) {
            let centre = self.layout.centre(square);
            self.add(Figure::Disc { centre, radius: 0.11 * self.layout.cell, color: conflict.color });
        }
    }
}
