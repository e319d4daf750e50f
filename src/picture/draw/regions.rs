//! The regions of a board. Their borders carry the shapes, and their colours only help.

use nqueens::Square;
use nqueens::board::region_letter;

use super::canvas::Canvas;
use crate::picture::figure::{Area, Figure, Stroke};
use crate::picture::palette::Palette;
use crate::picture::region_map::RegionMap;

/// Up, left, right and down, in rows and columns.
const SIDES: [[i32; 2]; 4] = [[-1, 0], [0, -1], [0, 1], [1, 0]];

impl Canvas<'_> {
    pub fn region_colors(&mut self, map: &RegionMap) {
        for square in self.layout.squares() {
            let color = self.picture.palette.region(map.color(square));
            let area = self.layout.area(square);
            // The hairlines are fills, so that they stay sharp.
            self.add(Figure::Fill(area, color.towards(Palette::BORDER, 0.22)));
            let inside = Area { corner: area.corner.map(|at| at + 1.0), extent: area.extent.map(|side| side - 1.0) };
            self.add(Figure::Fill(inside, color));
        }
    }

    /// The player's marks, and smaller and fainter crosses on the squares that a queen rules out.
    pub fn crosses(&mut self, map: &RegionMap) {
        let picture = self.picture;
        let width = self.stroke(Palette::BORDER).width;
        for square in self.layout.squares().filter(|&square| picture.queen(square).is_none()) {
            if picture.marks.contains(&square) {
                self.cross(square, 0.115, Stroke::new((0.7 * width).max(1.5), Palette::BORDER));
            } else if picture.shows_attacked && picture.attacks.reach(square) {
                let faint = picture.palette.region(map.color(square)).towards(Palette::BORDER, 0.5);
                self.cross(square, 0.07, Stroke::new((0.4 * width).max(1.0), faint));
            }
        }
    }

    pub fn borders(&mut self) {
        let Some(map) = self.picture.regions else { return };
        let half = self.half_border();
        for [a, b] in self.picture.size().neighbour_pairs().filter(|&[a, b]| map.region(a) != map.region(b)) {
            let extent = if a.row == b.row { [0.0, self.layout.cell] } else { [self.layout.cell, 0.0] };
            self.add(Figure::Fill(Area { corner: self.layout.area(b).corner, extent }.grown(half), Palette::BORDER));
        }
        self.frame(self.layout.board().grown(half), Stroke::new(3.0 * half, Palette::BORDER));
        self.letters(map);
    }

    pub fn half_border(&self) -> f32 {
        (0.028 * self.layout.cell).round().clamp(1.0, 3.0)
    }

    /// A region that a sentence names always has its letter.
    fn letters(&mut self, map: &RegionMap) {
        let shows_all = self.picture.shows_letters || map.has_scattered_region;
        let named: Vec<u32> = self.picture.highlights.iter().filter_map(|highlight| highlight.region()).collect();
        let height = (0.23 * self.layout.cell).clamp(9.0, 22.0).round();
        for square in self.layout.squares() {
            let Some(region) = map.region(square).filter(|region| shows_all || named.contains(region)) else {
                continue;
            };
            let centre = self.layout.area(square).corner.map(|at| at + 0.13 * self.layout.cell + 0.45 * height);
            self.add(Figure::Text { centre, height, text: region_letter(region).into(), color: Palette::BORDER });
        }
    }

    /// A band along the inside of a region's border.
    pub fn outline(&mut self, region: u32, Stroke { width, color }: Stroke) {
        let Some(map) = self.picture.regions else { return };
        let size = self.picture.size();
        let is_inside = |square: Square, [down, right]: [i32; 2]| {
            let next = Square::new(square.row.wrapping_add_signed(down), square.column.wrapping_add_signed(right));
            size.contains(next) && map.region(next) == Some(region)
        };
        let (cell, width) = (self.layout.cell, width.round());
        let corners = [[-1, -1], [-1, 1], [1, -1], [1, 1]];
        for square in self.layout.squares().filter(|&square| map.region(square) == Some(region)) {
            let corner = self.layout.area(square).corner;
            for [down, right] in SIDES.into_iter().chain(corners).filter(|&step| !is_inside(square, step)) {
                let start = |step: i32| if step > 0 { cell - width } else { 0.0 };
                let length = |step: i32| if step == 0 { cell } else { width };
                let corner = [corner[0] + start(right), corner[1] + start(down)];
                self.add(Figure::Fill(Area { corner, extent: [length(right), length(down)] }, color));
            }
        }
    }
}
