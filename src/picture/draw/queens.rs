//! The queens, their conflicts, and the one that the player is about to place.

use nqueens::Square;
use nqueens::board::{Contact, Unit};

use super::canvas::Canvas;
use crate::picture::description::Landing;
use crate::picture::figure::{Area, Artwork, Figure, QueenStyle, Stroke, towards};
use crate::picture::palette::{Color, Palette};

const DIRECTIONS: [[i32; 2]; 8] = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

impl Canvas<'_> {
    /// The position's queens that are drawn one by one.
    pub fn own_queens(&self) -> Vec<Square> {
        let is_in_raster = self.layout.is_rastered() && self.picture.is_crowded();
        self.layout.in_view(if is_in_raster { &[] } else { self.picture.position.queens() }).collect()
    }

    pub fn conflicts(&mut self) {
        let picture = self.picture;
        if !picture.shows_conflicts {
            return;
        }
        for conflict in picture.attacks.links().unwrap_or_default() {
            // The queen in hand is in no conflict.
            if picture.handling.carried.is_none_or(|carried| carried != conflict.a && carried != conflict.b) {
                if let (Contact::Region(region), Some(map)) = (conflict.contact, picture.regions) {
                    self.outline(&map.squares(Unit::Region(region)).collect(), picture.palette.conflict);
                }
                self.conflict(conflict.a, conflict.b);
            }
        }
    }

    /// Links two queens that attack each other. On a chessboard, each also gets a red glow.
    pub fn conflict(&mut self, a: Square, b: Square) {
        if self.picture.regions.is_none() {
            for queen in [a, b] {
                let color = self.square_color(queen).towards(Palette::PROBLEM, 0.8);
                self.add(Figure::Disc { centre: self.layout.centre(queen), radius: self.ring_radius(), color });
            }
        }
        self.link(a, b, self.stroke(self.picture.palette.conflict));
    }

    /// Thin lines from the previewed square, and a dashed ring on the first queen along each.
    pub fn rays(&mut self) {
        let picture = self.picture;
        // On a region board, diagonals do not reach.
        let Some(from) = picture.handling.previewed.filter(|_| picture.regions.is_none()) else { return };
        let ray = Stroke::new((0.035 * self.layout.cell).clamp(1.5, 3.0), picture.palette.ray);
        let is_other_queen =
            |square: &Square| picture.position.has_queen(*square) && Some(*square) != picture.handling.carried;
        for [down, right] in DIRECTIONS {
            let step = |square: &Square| {
                let next = Square::new(square.row.checked_add_signed(down)?, square.column.checked_add_signed(right)?);
                picture.size().contains(next).then_some(next)
            };
            let along = || std::iter::successors(step(&from), step);
            let Some(last) = along().last() else { continue };
            let [start, end] = [from, last].map(|square| self.layout.centre(square));
            self.add(Figure::Line([towards(start, end, 1.15 * self.ring_radius()), end], ray));
            if let Some(queen) = along().find(is_other_queen) {
                self.dashed_ring(queen, Stroke::new(ray.width, picture.palette.conflict));
            }
        }
    }

    pub fn queens(&mut self) {
        let picture = self.picture;
        self.faded_queens();
        let own = self.own_queens();
        let is_dense = own.len() > 4 * self.layout.rows.len();
        for queen in own {
            if self.layout.is_detailed() {
                self.own_queen(queen);
            } else if is_dense {
                self.add(Figure::Fill(
                    self.layout.area(queen).grown((1.0 - self.layout.cell / 2.0).max(0.0)),
                    picture.dot(queen),
                ));
            } else {
                self.dot(self.layout.area(queen), picture.style_of_own(queen), picture.dot(queen));
            }
        }
        // A ghost would hide a mark.
        let is_blank = |square: &Square| picture.queen(*square).is_none() && !picture.marks.contains(square);
        if let Some(square) = picture.handling.previewed.filter(is_blank).filter(|_| picture.handling.carried.is_none())
        {
            self.queen(self.layout.area(square), QueenStyle::Player, 0.4);
        }
    }

    /// The player's queens that the solver's solution does not keep, unless they are too many to tell apart.
    fn faded_queens(&mut self) {
        let own = self.picture.players_queens.unwrap_or_default();
        if !self.layout.is_detailed() && own.len() > 2 * self.layout.size.as_usize() {
            return;
        }
        for queen in self.layout.in_view(own) {
            if self.picture.has_faded_queen(queen) {
                self.queen(self.layout.area(queen), QueenStyle::Player, 0.28);
            }
        }
    }

    fn own_queen(&mut self, queen: Square) {
        let mut area = self.layout.area(queen);
        let mut opacity = if self.is_veiled(queen) { 0.4 } else { 1.0 };
        match self.picture.handling.landing {
            _ if self.picture.handling.carried == Some(queen) => opacity = 0.25,
            Some(Landing { queen: landing, progress }) if landing == queen => {
                area.corner[1] -= 0.1 * self.layout.cell * (1.0 - progress).powi(2);
                opacity = 0.4 + 0.6 * progress;
            }
            // Each queen of a solved board hops as the wave passes her.
            _ => area.corner[1] -= 0.14 * self.layout.cell * (std::f32::consts::PI * self.wave(queen)).sin().max(0.0),
        }
        self.queen(area, self.picture.style_of_own(queen), opacity);
    }

    /// How far the celebration, which runs from left to right, has passed over `queen`: from 0 to 1.
    pub fn wave(&self, queen: Square) -> f32 {
        (3.0 * self.picture.celebration - 2.0 * queen.column as f32 / self.layout.size.get() as f32).clamp(0.0, 1.0)
    }

    pub fn queen(&mut self, area: Area, style: QueenStyle, opacity: f32) {
        if !self.layout.is_detailed() {
            return self.dot(area, style, self.picture.palette.light.towards(style.dot(), opacity));
        }
        self.add(Figure::Artwork { area, artwork: Artwork::Queen(style), opacity });
    }

    /// A dot is round, unless it is too small for that to show or has to differ from the solver's dots around it.
    fn dot(&mut self, area: Area, style: QueenStyle, color: Color) {
        let radius = self.dot_radius();
        let is_among_solvers = style != QueenStyle::Solver && self.picture.players_queens.is_some();
        self.add(if radius < 2.0 || is_among_solvers {
            Figure::Fill(Area::around(area.centre(), 1.8 * radius), color)
        } else {
            Figure::Disc { centre: area.centre(), radius, color }
        });
    }
}
