//! What points things out: hints, Check's findings, the steps of Learn, the celebration and the cursor.

use nqueens::Square;
use nqueens::board::Unit;
use nqueens::deduce::Attack;

use super::canvas::{Canvas, SMALLEST_LETTERED};
use crate::picture::figure::{Area, Figure, QueenStyle, Stroke};
use crate::picture::highlight::Highlight;
use crate::picture::palette::{Color, MEDIUM_TINT, Palette, STRONG_TINT};

/// With more queens to lift in view, each has only its colour.
const MOST_LIFT_SIGNS: usize = 300;
const SMALLEST_NUMBERED: f32 = 14.0;

impl Canvas<'_> {
    /// Tints a square strongly. On a board of dots the tint outgrows the square, so that it can be found.
    fn spotlight(&mut self, square: Square, color: Color) {
        self.add(Figure::Fill(self.spot(square), self.square_color(square).towards(color, STRONG_TINT)));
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

    /// The queens to lift that are in view, unless they are too many to tell apart there.
    fn lifts(&self) -> Vec<Square> {
        let is_a_blur = !self.layout.is_detailed() && self.picture.lifts.len() > MOST_LIFT_SIGNS;
        self.layout.in_view(if is_a_blur { &[] } else { self.picture.lifts }).collect()
    }

    /// Tints the squares of a chessboard, under its queens. A region keeps its colour.
    pub fn tints(&mut self) {
        let picture = self.picture;
        if picture.regions.is_some() {
            return;
        }
        for &highlight in picture.highlights {
            match highlight {
                Highlight::Unit(unit) => self.tint_line(unit, Palette::ATTENTION),
                Highlight::WipedOut(unit) => self.tint_line(unit, Palette::PROBLEM),
                _ => {}
            }
        }
        if self.layout.is_detailed() {
            for queen in self.own_queens() {
                if self.wave(queen) > 0.0 {
                    self.tint(queen, Palette::SOLVED, STRONG_TINT * self.wave(queen));
                } else if picture.colours_conflicts() && picture.attacks.is_in_conflict(queen) {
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
        if self.layout.cell < SMALLEST_LETTERED {
            for queen in self.lifts() {
                self.spotlight(queen, Palette::PROBLEM);
            }
        }
    }

    /// Lines that pass under the queens of a chessboard.
    pub fn frames(&mut self) {
        let picture = self.picture;
        let conflict = self.stroke(picture.palette.conflict);
        // These lie under the frames of the units that they hold.
        for &highlight in picture.highlights {
            if let Highlight::Within(unit) | Highlight::Mentioned(unit) = highlight {
                self.band(unit, Palette::ATTENTION);
            }
        }
        for &highlight in picture.highlights {
            match highlight {
                Highlight::Unit(unit) => self.band(unit, Palette::ATTENTION_INK),
                Highlight::WipedOut(unit) => self.wiped_out(unit),
                Highlight::Diagonal(ends) => {
                    let width = (0.1 * self.layout.cell).min(conflict.width);
                    let ends = ends.map(|end| self.layout.centre(end));
                    self.add(Figure::Line(ends, Stroke::new(width, Palette::ATTENTION_INK)));
                }
                Highlight::Clash(clash) => self.conflict(clash.a, clash.b),
                Highlight::Placed(square) => self.frame(self.spot(square), self.stroke(Palette::ACCENT)),
                Highlight::RuledOut(square) => {
                    self.cross(square, 0.11, Stroke::new(0.7 * conflict.width, conflict.color));
                }
                Highlight::Moved { from, to } => {
                    self.frame(self.spot(to), self.stroke(Palette::ACCENT));
                    self.dashed_ring(from, Stroke::new(0.6 * conflict.width, Palette::ACCENT));
                }
                Highlight::Declined { from, to } => {
                    self.frame(self.spot(from), self.stroke(Palette::ACCENT));
                    self.dashed_ring(to, Stroke::new(0.6 * conflict.width, Palette::ACCENT));
                    self.cross(to, 0.14, self.stroke(Palette::ACCENT));
                }
                Highlight::Attack(Attack { queen, square }) => {
                    let ends = [queen, square].map(|square| self.layout.centre(square));
                    self.add(Figure::Line(ends, Stroke::new(0.6 * conflict.width, conflict.color)));
                    self.add(Figure::Disc { centre: ends[1], radius: 1.8 * conflict.width, color: conflict.color });
                }
                _ => {}
            }
        }
    }

    pub fn celebration_and_cursor(&mut self) {
        let picture = self.picture;
        if picture.celebration > 0.0 {
            let width = 4.0 * picture.celebration.min(0.25) * self.stroke(Palette::SOLVED_INK).width.max(3.0);
            self.frame(self.layout.board(), Stroke::new(width, Palette::SOLVED_INK));
        }
        if let Some(square) = picture.handling.cursor {
            // Dark and light, so that it shows on anything.
            let stroke = self.stroke(Palette::ACCENT);
            self.frame(self.spot(square), Stroke::new(stroke.width + 1.5, Color::WHITE));
            self.frame(self.spot(square), stroke);
        }
    }

    /// A red frame around a row or column that cannot get its queen, and a cross on each of its attacked squares.
    fn wiped_out(&mut self, unit: Unit) {
        let stroke = self.stroke(self.picture.palette.conflict);
        self.band(unit, stroke.color);
        if self.layout.is_detailed() {
            for square in self.visible_squares(unit) {
                if self.is_attacked(square) && !self.picture.marks.contains(&square) {
                    self.cross(square, 0.12, stroke);
                }
            }
        }
    }

    /// A frame around a whole row or column.
    fn band(&mut self, unit: Unit, color: Color) {
        const NARROWEST: f32 = 16.0;
        let last = self.layout.size.get() - 1;
        let ends = match unit {
            Unit::Row(row) => [Square::new(row, 0), Square::new(row, last)],
            Unit::Column(column) => [Square::new(0, column), Square::new(last, column)],
            Unit::Region(_) => return,
        };
        let [first, last] = ends.map(|square| self.layout.area(square));
        let area = first.through(last).grown((NARROWEST - self.layout.cell).max(0.0) / 2.0);
        self.frame(area, self.stroke(color));
    }

    /// What stands over the queens.
    pub fn signs(&mut self) {
        let conflict = self.stroke(self.picture.palette.conflict);
        for &highlight in self.picture.highlights {
            match highlight {
                Highlight::Target(_) | Highlight::Excluded(_) | Highlight::Questioned(_)
                    if self.picture.regions.is_some() => {}
                Highlight::Target(square) => self.good_square(square),
                Highlight::Named(square) => self.frame(self.spot(square), conflict),
                Highlight::Refused(refusal) => {
                    self.link(refusal.a, refusal.b, conflict);
                    self.cross(refusal.b, 0.2, conflict);
                }
                Highlight::Lift(square) => self.lift_sign(square),
                Highlight::TakenBack(square) => {
                    self.queen(self.layout.area(square), QueenStyle::Solver, 0.45);
                    self.lift_sign(square);
                }
                Highlight::Number { square, value, .. } => self.number(square, value),
                Highlight::Questioned(queen) => self.imagined(queen, "?".to_owned()),
                Highlight::Trial(queen) => self.lettered_badge(queen, "?".to_owned()),
                Highlight::Excluded(square) => {
                    self.cross(square, 0.2, Stroke::new(1.4 * conflict.width, conflict.color))
                }
                Highlight::Forced { queen, order, .. } => self.imagined(queen, order.to_string()),
                _ => {}
            }
        }
        let lifts = self.lifts();
        if lifts.len() <= MOST_LIFT_SIGNS {
            for queen in lifts {
                self.lift_sign(queen);
            }
        }
    }

    /// A green frame, around the ghost of the queen that could stand there.
    fn good_square(&mut self, square: Square) {
        self.frame(self.spot(square), self.stroke(Palette::GOOD_INK));
        if self.layout.is_detailed() && self.picture.queen(square).is_none() {
            self.queen(self.layout.area(square), QueenStyle::Player, 0.45);
        }
    }

    /// In the middle of a square, or on a badge if a queen stands there.
    fn number(&mut self, square: Square, value: u32) {
        if self.layout.cell < SMALLEST_NUMBERED || !self.layout.shows(square) {
            return;
        }
        let text = value.to_string();
        if self.picture.queen(square).is_some() {
            return self.lettered_badge(square, text);
        }
        let height = (0.4 * self.layout.cell).clamp(10.0, 34.0).min(1.7 * self.layout.cell / text.len() as f32).floor();
        self.add(Figure::Text { centre: self.layout.centre(square), height, text, color: self.picture.palette.mark });
    }

    /// A queen that only stands there in thought, with a sign for her part in it.
    fn imagined(&mut self, queen: Square, text: String) {
        self.queen(self.layout.area(queen), QueenStyle::Solver, 1.0);
        self.lettered_badge(queen, text);
    }

    fn lettered_badge(&mut self, square: Square, text: String) {
        let badge = self.badge(square, Palette::ATTENTION_INK);
        self.add(Figure::Text {
            centre: badge.centre(),
            height: (0.8 * badge.extent[1]).round(),
            text,
            color: Color::WHITE,
        });
    }

    /// A disc in the corner of a square, for a sign to go on.
    fn badge(&mut self, square: Square, color: Color) -> Area {
        let radius = (0.15 * self.layout.cell).clamp(7.0, 15.0).min(0.3 * self.layout.cell).max(5.5);
        let centre = self.spot(square).at(1.0, 1.0).map(|at| at - 1.15 * radius - 1.5);
        self.add(Figure::Disc { centre, radius: radius + 1.5, color: Color::WHITE });
        self.add(Figure::Disc { centre, radius, color });
        Area::around(centre, 2.0 * radius)
    }

    /// Marks a queen to remove with an arrow that points up, or on a small square with a frame.
    fn lift_sign(&mut self, square: Square) {
        let red = self.picture.palette.conflict;
        if self.layout.cell < SMALLEST_LETTERED {
            self.frame(self.spot(square), self.stroke(red));
        } else {
            let badge = self.badge(square, red);
            let white = Stroke::new(0.09 * badge.extent[0], Color::WHITE);
            for tail in [badge.at(0.5, 0.78), badge.at(0.28, 0.47), badge.at(0.72, 0.47)] {
                self.add(Figure::Line([badge.at(0.5, 0.24), tail], white));
            }
        }
    }
}
