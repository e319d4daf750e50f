//! Draws the highlights: hints, Check's findings, the steps of Learn, the celebration and the cursor.

use emath::{Rect, Vec2};
use nqueens::Square;
use nqueens::board::Unit;
use nqueens::deduce::Attack;

use super::canvas::{Canvas, MIN_LABELED_CELL};
use crate::picture::figure::{Figure, QueenStyle, Stroke, square_around};
use crate::picture::highlight::Highlight;
use crate::picture::palette::{Color, MEDIUM_TINT, Palette, STRONG_TINT};

/// With more queens to remove in view than this, none gets a badge or a frame.
const MAX_REMOVAL_BADGES: usize = 300;
const MIN_NUMBERED_CELL: f32 = 14.0;

impl Canvas<'_> {
    /// Tints a square strongly. On a board of dots the tint outgrows the square, so that it can be found.
    fn spotlight(&mut self, square: Square, color: Color) {
        self.add(Figure::Fill(self.visible_area(square), self.square_color(square).mix(color, STRONG_TINT)));
    }

    /// The squares of a row or column that are in view.
    fn visible_squares(&self, unit: Unit) -> Vec<Square> {
        match unit {
            Unit::Row(row) => self.layout.columns.clone().map(|column| Square::new(row, column)).collect(),
            Unit::Column(column) => self.layout.rows.clone().map(|row| Square::new(row, column)).collect(),
            Unit::Region(_) => Vec::new(),
        }
    }

    fn tint_line(&mut self, unit: Unit, color: Color) {
        // A raster holds the blocked squares too, and a tint would hide them.
        if !self.layout.is_rastered() {
            for square in self.visible_squares(unit) {
                self.tint(square, color, MEDIUM_TINT);
            }
        }
    }

    /// The queens to remove that are in view, unless they are too many to tell apart.
    fn visible_removals(&self) -> Vec<Square> {
        if !self.layout.is_detailed() && self.picture.queens_to_remove.len() > MAX_REMOVAL_BADGES {
            return Vec::new();
        }
        self.layout.filter_visible(self.picture.queens_to_remove).collect()
    }

    /// Tints the squares of a chessboard, under its queens.
    pub fn draw_tints(&mut self) {
        let picture = self.picture;
        for &highlight in picture.highlights {
            match highlight {
                Highlight::Unit(unit) => self.tint_line(unit, Palette::ATTENTION),
                Highlight::WipedOut(unit) => self.tint_line(unit, Palette::PROBLEM),
                _ => {}
            }
        }
        if self.layout.is_detailed() {
            for queen in self.visible_queens() {
                if self.celebration_progress(queen) > 0.0 {
                    self.tint(queen, Palette::SOLVED, STRONG_TINT * self.celebration_progress(queen));
                } else if picture.shows_conflicts_by_color() && picture.attacks.is_in_conflict(queen) {
                    self.spotlight(queen, Palette::PROBLEM);
                }
            }
        }
        for &highlight in picture.highlights {
            match highlight {
                Highlight::Target(square) => self.spotlight(square, Palette::GOOD),
                Highlight::Number { square, is_best: true, .. } if self.layout.is_detailed() => {
                    self.spotlight(square, Palette::GOOD);
                }
                Highlight::Placed(square) | Highlight::Moved { to: square, .. } => {
                    self.spotlight(square, Palette::PLACED);
                }
                Highlight::Excluded(square) | Highlight::TakenBack(square) => {
                    self.tint(square, Palette::PROBLEM, MEDIUM_TINT);
                }
                Highlight::Refused(refusal) => self.spotlight(refusal.b, Palette::PROBLEM),
                _ => {}
            }
        }
        // Where the squares are too small for a badge, the tint alone marks a queen to remove.
        if self.layout.cell < MIN_LABELED_CELL {
            for queen in self.visible_removals() {
                self.spotlight(queen, Palette::PROBLEM);
            }
        }
    }

    /// Draws the frames and lines that pass under the queens of a chessboard.
    pub fn draw_chess_highlights(&mut self) {
        let picture = self.picture;
        let conflict = self.stroke(picture.palette.conflict);
        // These frames come first, so that they lie under the frames of the units that they contain.
        for &highlight in picture.highlights {
            if let Highlight::Within(unit) | Highlight::Mentioned(unit) = highlight {
                self.frame_line(unit, Palette::ATTENTION);
            }
        }
        for &highlight in picture.highlights {
            match highlight {
                Highlight::Unit(unit) => self.frame_line(unit, Palette::ATTENTION_INK),
                Highlight::WipedOut(unit) => self.draw_wiped_out(unit),
                Highlight::Diagonal(ends) => {
                    let width = (0.1 * self.layout.cell).min(conflict.width);
                    let ends = ends.map(|end| self.layout.center(end));
                    self.add(Figure::Line(ends, Stroke::new(width, Palette::ATTENTION_INK)));
                }
                Highlight::Clash(clash) => self.draw_conflict(clash.a, clash.b),
                Highlight::Placed(square) => self.draw_frame(self.visible_area(square), self.stroke(Palette::ACCENT)),
                Highlight::RuledOut(square) => {
                    self.draw_cross(square, 0.11, Stroke::new(0.7 * conflict.width, conflict.color));
                }
                Highlight::Moved { from, to } => {
                    self.draw_frame(self.visible_area(to), self.stroke(Palette::ACCENT));
                    self.draw_dashed_ring(from, Stroke::new(0.6 * conflict.width, Palette::ACCENT));
                }
                Highlight::Declined { from, to } => {
                    self.draw_frame(self.visible_area(from), self.stroke(Palette::ACCENT));
                    self.draw_dashed_ring(to, Stroke::new(0.6 * conflict.width, Palette::ACCENT));
                    self.draw_cross(to, 0.14, self.stroke(Palette::ACCENT));
                }
                Highlight::Attack(Attack { queen, square }) => {
                    let ends = [queen, square].map(|square| self.layout.center(square));
                    self.add(Figure::Line(ends, Stroke::new(0.6 * conflict.width, conflict.color)));
                    self.add(Figure::Disc { center: ends[1], radius: 1.8 * conflict.width, color: conflict.color });
                }
                _ => {}
            }
        }
    }

    pub fn draw_cursor(&mut self) {
        if let Some(square) = self.picture.interaction.cursor {
            // The cursor is both dark and light, so that it shows on any background.
            let stroke = self.stroke(Palette::ACCENT);
            self.draw_frame(self.visible_area(square), Stroke::new(stroke.width + 1.5, Color::WHITE));
            self.draw_frame(self.visible_area(square), stroke);
        }
    }

    /// A red frame around a row or column that cannot get its queen, and a cross on each of its attacked squares.
    fn draw_wiped_out(&mut self, unit: Unit) {
        let stroke = self.stroke(self.picture.palette.conflict);
        self.frame_line(unit, stroke.color);
        if self.layout.is_detailed() {
            for square in self.visible_squares(unit) {
                if self.is_attacked(square) && !self.picture.marks.contains(&square) {
                    self.draw_cross(square, 0.12, stroke);
                }
            }
        }
    }

    /// A frame around a whole row or column.
    fn frame_line(&mut self, unit: Unit, color: Color) {
        const MIN_WIDTH: f32 = 16.0;
        let last = self.layout.size.get() - 1;
        let ends = match unit {
            Unit::Row(row) => [Square::new(row, 0), Square::new(row, last)],
            Unit::Column(column) => [Square::new(0, column), Square::new(last, column)],
            Unit::Region(_) => return,
        };
        let [first, last] = ends.map(|square| self.layout.area(square));
        let area = first.union(last).expand((MIN_WIDTH - self.layout.cell).max(0.0) / 2.0);
        self.draw_frame(area, self.stroke(color));
    }

    /// Draws the highlights that lie on top of the queens.
    pub fn draw_top_highlights(&mut self) {
        let conflict = self.stroke(self.picture.palette.conflict);
        for &highlight in self.picture.highlights {
            match highlight {
                Highlight::Target(_) | Highlight::Excluded(_) | Highlight::Questioned(_)
                    if self.picture.regions.is_some() => {}
                Highlight::Target(square) => self.draw_good_square(square),
                Highlight::Named(square) => self.draw_frame(self.visible_area(square), conflict),
                Highlight::Refused(refusal) => {
                    self.draw_link(refusal.a, refusal.b, conflict);
                    self.draw_cross(refusal.b, 0.2, conflict);
                }
                Highlight::ToRemove(square) => self.draw_removal_badge(square),
                Highlight::TakenBack(square) => {
                    self.draw_queen(self.layout.area(square), QueenStyle::Solver, 0.45);
                    self.draw_removal_badge(square);
                }
                Highlight::Number { square, value, .. } => self.draw_number(square, value),
                Highlight::Questioned(queen) => self.draw_imagined_queen(queen, "?".to_owned()),
                Highlight::Trial(queen) => self.draw_text_badge(queen, "?".to_owned()),
                Highlight::Excluded(square) => {
                    self.draw_cross(square, 0.2, Stroke::new(1.4 * conflict.width, conflict.color));
                }
                Highlight::Forced { queen, order, .. } => self.draw_imagined_queen(queen, order.to_string()),
                _ => {}
            }
        }
        let removals = self.visible_removals();
        if removals.len() <= MAX_REMOVAL_BADGES {
            for queen in removals {
                self.draw_removal_badge(queen);
            }
        }
    }

    /// A green frame, around a faint image of the queen that could stand there.
    fn draw_good_square(&mut self, square: Square) {
        self.draw_frame(self.visible_area(square), self.stroke(Palette::GOOD_INK));
        if self.layout.is_detailed() && self.picture.queen(square).is_none() {
            self.draw_queen(self.layout.area(square), QueenStyle::Player, 0.45);
        }
    }

    /// Draws `value` in the middle of a square, or on a badge if a queen stands there.
    fn draw_number(&mut self, square: Square, value: u32) {
        if self.layout.cell < MIN_NUMBERED_CELL || !self.layout.is_visible(square) {
            return;
        }
        let text = value.to_string();
        if self.picture.queen(square).is_some() {
            return self.draw_text_badge(square, text);
        }
        let height = (0.4 * self.layout.cell).clamp(10.0, 34.0).min(1.7 * self.layout.cell / text.len() as f32).floor();
        self.add(Figure::Text { center: self.layout.center(square), height, text, color: self.picture.palette.mark });
    }

    /// Draws a queen that a hint imagines, with `text` on a badge to show its part in the hint.
    fn draw_imagined_queen(&mut self, queen: Square, text: String) {
        self.draw_queen(self.layout.area(queen), QueenStyle::Solver, 1.0);
        self.draw_text_badge(queen, text);
    }

    fn draw_text_badge(&mut self, square: Square, text: String) {
        let badge = self.draw_badge(square, Palette::ATTENTION_INK);
        let height = (0.8 * badge.height()).round();
        self.add(Figure::Text { center: badge.center(), height, text, color: Color::WHITE });
    }

    /// Draws a disc in the corner of a square, and returns its area for a symbol to go on.
    fn draw_badge(&mut self, square: Square, color: Color) -> Rect {
        let radius = (0.15 * self.layout.cell).clamp(7.0, 15.0).min(0.3 * self.layout.cell).max(5.5);
        let center = self.visible_area(square).max - Vec2::splat(1.15 * radius + 1.5);
        self.add(Figure::Disc { center, radius: radius + 1.5, color: Color::WHITE });
        self.add(Figure::Disc { center, radius, color });
        square_around(center, 2.0 * radius)
    }

    /// Marks a queen to remove with an arrow that points up, or on a small square with a frame.
    fn draw_removal_badge(&mut self, square: Square) {
        let red = self.picture.palette.conflict;
        if self.layout.cell < MIN_LABELED_CELL {
            self.draw_frame(self.visible_area(square), self.stroke(red));
        } else {
            let badge = self.draw_badge(square, red);
            let white = Stroke::new(0.09 * badge.width(), Color::WHITE);
            for tail in [[0.5, 0.78], [0.28, 0.47], [0.72, 0.47]] {
                self.add(Figure::Line([badge.lerp_inside([0.5, 0.24]), badge.lerp_inside(tail)], white));
            }
        }
    }
}
