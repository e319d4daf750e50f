//! Draws the queens, their conflicts, and the preview of the queen that the player is about to place.

use std::f32::consts::PI;

use emath::{Rect, vec2};
use nqueens::Square;
use nqueens::board::{Contact, Unit};

use super::canvas::Canvas;
use crate::picture::figure::{Artwork, Figure, QueenStyle, Stroke, square_around};
use crate::picture::palette::{Color, Palette};

const DIRECTIONS: [[i32; 2]; 8] = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

impl Canvas<'_> {
    /// The position's queens that are in view, unless they are part of the raster.
    pub fn visible_queens(&self) -> Vec<Square> {
        if self.layout.is_rastered() && self.picture.is_crowded() {
            return Vec::new();
        }
        self.layout.filter_visible(self.picture.position.queens()).collect()
    }

    pub fn draw_conflicts(&mut self) {
        let picture = self.picture;
        if !picture.shows_conflicts {
            return;
        }
        for conflict in picture.attacks.links().unwrap_or_default() {
            // A queen that is being dragged is in no conflict.
            if picture.interaction.dragged.is_none_or(|dragged| dragged != conflict.a && dragged != conflict.b) {
                if let (Contact::Region(region), Some(map)) = (conflict.contact, picture.regions) {
                    self.draw_outline(&map.squares(Unit::Region(region)).collect(), picture.palette.conflict);
                }
                self.draw_conflict(conflict.a, conflict.b);
            }
        }
    }

    /// Links two queens that attack each other. On a chessboard, each also gets a red glow.
    pub fn draw_conflict(&mut self, a: Square, b: Square) {
        if self.picture.regions.is_none() {
            for queen in [a, b] {
                let color = self.square_color(queen).mix(Palette::PROBLEM, 0.8);
                self.add(Figure::Disc { center: self.layout.center(queen), radius: self.ring_radius(), color });
            }
        }
        self.draw_link(a, b, self.stroke(self.picture.palette.conflict));
    }

    /// Thin lines from the previewed square of a chessboard, and a dashed ring on the first queen along each.
    pub fn draw_rays(&mut self) {
        let picture = self.picture;
        let Some(from) = picture.interaction.previewed else { return };
        let ray = Stroke::new((0.035 * self.layout.cell).clamp(1.5, 3.0), picture.palette.ray);
        let is_other_queen =
            |square: &Square| picture.position.has_queen(*square) && Some(*square) != picture.interaction.dragged;
        for [down, right] in DIRECTIONS {
            let step = |square: &Square| {
                let next = Square::new(square.row.checked_add_signed(down)?, square.column.checked_add_signed(right)?);
                picture.size().contains(next).then_some(next)
            };
            let squares_on_ray = || std::iter::successors(step(&from), step);
            let Some(last) = squares_on_ray().last() else { continue };
            let [start, end] = [from, last].map(|square| self.layout.center(square));
            self.add(Figure::Line([start + (end - start).normalized() * (1.15 * self.ring_radius()), end], ray));
            if let Some(queen) = squares_on_ray().find(is_other_queen) {
                self.draw_dashed_ring(queen, Stroke::new(ray.width, picture.palette.conflict));
            }
        }
    }

    pub fn draw_queens(&mut self) {
        let picture = self.picture;
        self.draw_faded_queens();
        let queens = self.visible_queens();
        let is_dense = queens.len() > 4 * self.layout.rows.len();
        for queen in queens {
            if self.layout.is_detailed() {
                self.draw_position_queen(queen);
            } else if is_dense {
                let area = self.layout.area(queen).expand((1.0 - self.layout.cell / 2.0).max(0.0));
                self.add(Figure::Fill(area, picture.dot_color(queen)));
            } else {
                self.draw_dot(self.layout.area(queen), picture.queen_style(queen), picture.dot_color(queen));
            }
        }
        // The previewed queen is left out where it would hide a mark.
        if let Some(square) = picture.interaction.previewed
            && picture.interaction.dragged.is_none()
            && picture.queen(square).is_none()
            && !picture.marks.contains(&square)
        {
            self.draw_queen(self.layout.area(square), QueenStyle::Player, 0.4);
        }
    }

    /// The player's queens that the solver's solution does not keep, unless they are too many to tell apart.
    fn draw_faded_queens(&mut self) {
        let queens = self.picture.players_queens.unwrap_or_default();
        if !self.layout.is_detailed() && queens.len() > 2 * self.layout.size.as_usize() {
            return;
        }
        for queen in self.layout.filter_visible(queens) {
            if self.picture.has_faded_queen(queen) {
                self.draw_queen(self.layout.area(queen), QueenStyle::Player, 0.28);
            }
        }
    }

    fn draw_position_queen(&mut self, queen: Square) {
        let cell = self.layout.cell;
        // Each queen of a solved board hops as the celebration passes it.
        let mut offset = vec2(0.0, -0.16 * (PI * self.celebration_progress(queen)).sin().max(0.0));
        let mut opacity = if self.is_veiled(queen) { 0.4 } else { 1.0 };
        if self.picture.interaction.dragged == Some(queen) {
            opacity = 0.25;
        }
        for pose in self.picture.poses.iter().filter(|pose| pose.queen == queen) {
            offset += pose.offset;
            opacity *= pose.opacity;
            if let Some(spread) = pose.pulse {
                let stroke = Stroke::new(0.11 * cell * (1.0 - spread), self.picture.palette.conflict);
                let radius = self.ring_radius() + 0.4 * cell * spread;
                self.add(Figure::Ring { center: self.layout.center(queen), radius, stroke });
            }
        }
        self.draw_queen(self.layout.area(queen).translate(offset * cell), self.picture.queen_style(queen), opacity);
    }

    /// How far the celebration, which runs from left to right, has passed over `queen`: from 0 to 1.
    pub fn celebration_progress(&self, queen: Square) -> f32 {
        (2.0 * self.picture.celebration - queen.column as f32 / self.layout.size.get() as f32).clamp(0.0, 1.0)
    }

    pub fn draw_queen(&mut self, area: Rect, style: QueenStyle, opacity: f32) {
        if !self.layout.is_detailed() {
            return self.draw_dot(area, style, self.picture.palette.light.mix(style.dot_color(), opacity));
        }
        self.add(Figure::Artwork { area, artwork: Artwork::Queen(style), opacity });
    }

    /// A dot is round, unless it is too small for that to show or has to differ from the solver's dots around it.
    fn draw_dot(&mut self, area: Rect, style: QueenStyle, color: Color) {
        let radius = self.dot_radius();
        let is_among_solver_queens = style != QueenStyle::Solver && self.picture.players_queens.is_some();
        self.add(if radius < 2.0 || is_among_solver_queens {
            Figure::Fill(square_around(area.center(), 1.8 * radius), color)
        } else {
            Figure::Disc { center: area.center(), radius, color }
        });
    }
}
