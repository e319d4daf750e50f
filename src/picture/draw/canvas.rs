//! The canvas that collects a board's figures, with the shapes and colors that several layers share.

use std::collections::BTreeSet;

use emath::{Rect, Vec2};
use nqueens::Square;
use nqueens::board::{Clash, Contact, Unit};

use crate::picture::description::Picture;
use crate::picture::figure::{Figure, Stroke, square_around};
use crate::picture::highlight::Highlight;
use crate::picture::layout::Layout;
use crate::picture::palette::Color;
use crate::picture::region_map::RegionMap;

/// A smaller square has no room for a number or a symbol.
pub(super) const MIN_LABELED_CELL: f32 = 20.0;
/// A checkering of smaller squares would shimmer.
const MIN_CHECKERED_CELL: f32 = 3.0;
const MIN_FULL_CONTRAST_CELL: f32 = 36.0;

pub(super) struct Canvas<'a> {
    pub picture: &'a Picture<'a>,
    pub layout: &'a Layout,
    pub focus: Focus,
    pub figures: Vec<Figure>,
}

impl Canvas<'_> {
    pub fn add(&mut self, figure: Figure) {
        self.figures.push(figure);
    }

    /// A line of the usual width for this size of square.
    pub fn stroke(&self, color: Color) -> Stroke {
        Stroke::new((0.05 * self.layout.cell).clamp(1.5, 4.5), color)
    }

    /// The radius of a queen that is drawn as a dot. The dot outgrows its square rather than vanish.
    pub fn dot_radius(&self) -> f32 {
        let min_radius = self.layout.view().width() / if self.layout.rows.len() > 400 { 210.0 } else { 150.0 };
        (0.42 * self.layout.cell).max(if self.layout.is_rastered() { min_radius.min(6.0) } else { min_radius.min(3.5) })
    }

    /// The radius of a ring around a queen, however small the queen is.
    pub fn ring_radius(&self) -> f32 {
        if self.layout.is_detailed() { 0.45 * self.layout.cell } else { self.dot_radius() + 3.0 }
    }

    /// A square's area, grown if need be so that it can be seen around a queen.
    pub fn visible_area(&self, square: Square) -> Rect {
        let side = if self.layout.is_detailed() { self.layout.cell } else { 2.0 * self.ring_radius() + 2.0 };
        square_around(self.layout.center(square), side.max(self.layout.cell))
    }

    pub fn draw_frame(&mut self, area: Rect, stroke: Stroke) {
        self.add(Figure::Frame { area, rounding: 0.0, stroke });
    }

    /// The color of a chessboard's square under any tint.
    pub fn square_color(&self, square: Square) -> Color {
        let palette = self.picture.palette;
        // As on a chessboard, the bottom left square is dark.
        let is_dark = (square.row + square.column + self.layout.size.get()) % 2 == 1;
        if !is_dark || self.layout.is_rastered() || self.layout.cell < MIN_CHECKERED_CELL {
            return palette.light;
        }
        // Small squares get a softer checkering, so that it does not drown the queens.
        palette.light.mix(palette.dark, (self.layout.cell / MIN_FULL_CONTRAST_CELL).clamp(0.45, 1.0))
    }

    /// Moves the color of a chessboard's square towards `color`, by `strength` from 0 to 1.
    pub fn tint(&mut self, square: Square, color: Color, strength: f32) {
        self.add(Figure::Fill(self.layout.area(square), self.square_color(square).mix(color, strength)));
    }

    /// A cross that reaches `reach` of a square's side from its middle.
    pub fn draw_cross(&mut self, square: Square, reach: f32, stroke: Stroke) {
        let area = square_around(self.layout.center(square), (2.0 * reach * self.layout.cell).max(3.0));
        self.add(Figure::Line([area.left_top(), area.right_bottom()], stroke));
        self.add(Figure::Line([area.left_bottom(), area.right_top()], stroke));
    }

    /// A ring on each square, and a line between the rings unless they share only a region.
    pub fn draw_link(&mut self, a: Square, b: Square, stroke: Stroke) {
        let has_line = !self.share_only_a_region(a, b);
        let [a, b] = [a, b].map(|square| self.layout.center(square));
        let radius = self.ring_radius();
        if has_line && a.distance(b) > 2.0 * radius {
            let inset = (b - a).normalized() * radius;
            self.add(Figure::Line([a + inset, b - inset], stroke));
        }
        for center in [a, b] {
            self.add(Figure::Ring { center, radius, stroke });
        }
    }

    /// Whether two squares share a region but no row or column. A line between them would look like a diagonal attack.
    fn share_only_a_region(&self, a: Square, b: Square) -> bool {
        let Some(map) = self.picture.regions else { return false };
        map.region(a).is_some() && map.region(a) == map.region(b) && a.row != b.row && a.column != b.column
    }

    /// A ring of dashes, for a queen or an attack that is only imagined.
    pub fn draw_dashed_ring(&mut self, square: Square, stroke: Stroke) {
        const DASHES: u8 = 14;
        let (center, radius) = (self.layout.center(square), self.ring_radius());
        let point = |dashes: f32| center + radius * Vec2::angled(dashes * std::f32::consts::TAU / f32::from(DASHES));
        for dash in (0..DASHES).map(f32::from) {
            self.add(Figure::Line([point(dash), point(dash + 0.6)], stroke));
        }
    }

    /// Whether `square` is faded because the hint on a region board does not need it.
    pub fn is_veiled(&self, square: Square) -> bool {
        let is_lit = self.focus.units.contains(&square) || self.focus.named.contains(&square);
        self.picture.is_hinting && self.picture.regions.is_some() && !is_lit
    }

    /// Fades `color` if `square` is veiled.
    pub fn apply_veil(&self, color: Color, square: Square) -> Color {
        let paper = self.picture.palette.veil.mix(Color::WHITE, 0.4);
        if self.is_veiled(square) { color.mix(paper, VEIL_STRENGTH) } else { color }
    }
}

/// How far a veiled color is mixed with the veil's, from 0 to 1.
const VEIL_STRENGTH: f32 = 0.72;

/// The squares of a region board that the highlights are about.
#[derive(Default)]
pub(super) struct Focus {
    /// The squares of the units that the hint is about.
    pub units: BTreeSet<Square>,
    /// The squares that the hint names one by one.
    named: BTreeSet<Square>,
    pub outlined: BTreeSet<Square>,
}

impl Focus {
    pub fn new(picture: &Picture, map: &RegionMap) -> Self {
        let mut focus = Self::default();
        let mut containing_lines = BTreeSet::new();
        let mut lines = BTreeSet::new();
        let mut regions = BTreeSet::new();
        let mut targets = BTreeSet::new();
        for &highlight in picture.highlights {
            match highlight {
                Highlight::Within(unit @ Unit::Region(_))
                | Highlight::Forced { unit, .. }
                | Highlight::Mentioned(unit) => {
                    focus.units.extend(map.squares(unit));
                }
                Highlight::Within(line) => containing_lines.extend(map.squares(line)),
                Highlight::Unit(unit) | Highlight::WipedOut(unit) => {
                    focus.units.extend(map.squares(unit));
                    let outlined = if let Unit::Region(_) = unit { &mut regions } else { &mut lines };
                    outlined.extend(map.squares(unit));
                }
                Highlight::Target(square) | Highlight::Questioned(square) => targets.extend([square]),
                Highlight::ToRemove(square) => focus.named.extend([square]),
                Highlight::Clash(Clash { a, b, contact }) => {
                    focus.named.extend([a, b]);
                    if let Contact::Region(region) = contact {
                        focus.units.extend(map.squares(Unit::Region(region)));
                    }
                }
                _ => {}
            }
        }
        focus.named.extend(&targets);
        // The outline goes to the first of these that has a square: lines before regions, which have their color.
        focus.outlined =
            [containing_lines, lines, regions, targets].into_iter().find(|set| !set.is_empty()).unwrap_or_default();
        focus
    }
}
