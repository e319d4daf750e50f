//! The strokes that several layers share.

use std::collections::BTreeSet;

use nqueens::Square;
use nqueens::board::{Clash, Contact, Unit};

use crate::picture::description::Picture;
use crate::picture::figure::{Area, Figure, Stroke, length, towards};
use crate::picture::highlight::Highlight;
use crate::picture::layout::Layout;
use crate::picture::palette::Color;
use crate::picture::region_map::RegionMap;

/// Below this, a square has no room for a number or a sign.
pub(super) const SMALLEST_LETTERED: f32 = 20.0;
/// A chequering of smaller squares would shimmer.
const MIN_CHEQUERED_CELL: f32 = 3.0;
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

    /// The radius of a queen who is only a dot. She outgrows her square rather than vanish.
    pub fn dot_radius(&self) -> f32 {
        let smallest = self.layout.view().extent[0] / if self.layout.rows.len() > 400 { 210.0 } else { 150.0 };
        (0.42 * self.layout.cell).max(if self.layout.is_rastered() { smallest.min(6.0) } else { smallest.min(3.5) })
    }

    /// The radius of a ring around a queen, however small she is.
    pub fn ring_radius(&self) -> f32 {
        if self.layout.is_detailed() { 0.45 * self.layout.cell } else { self.dot_radius() + 3.0 }
    }

    /// A square's area, grown if need be so that it can be seen around a queen.
    pub fn spot(&self, square: Square) -> Area {
        let side = if self.layout.is_detailed() { self.layout.cell } else { 2.0 * self.ring_radius() + 2.0 };
        Area::around(self.layout.centre(square), side.max(self.layout.cell))
    }

    pub fn frame(&mut self, area: Area, stroke: Stroke) {
        self.add(Figure::Frame { area, rounding: 0.0, stroke });
    }

    /// The colour of a chessboard's square under any tint.
    pub fn square_color(&self, square: Square) -> Color {
        let palette = self.picture.palette;
        // As on a chessboard, the bottom left square is dark.
        let is_dark = (square.row + square.column + self.layout.size.get()) % 2 == 1;
        if !is_dark || self.layout.is_rastered() || self.layout.cell < MIN_CHEQUERED_CELL {
            return palette.light;
        }
        // Small squares get a softer chequering, so that it does not drown the queens.
        palette.light.towards(palette.dark, (self.layout.cell / MIN_FULL_CONTRAST_CELL).clamp(0.45, 1.0))
    }

    /// Moves the colour of a chessboard's square towards `color`, by `strength` from 0 to 1.
    pub fn tint(&mut self, square: Square, color: Color, strength: f32) {
        self.add(Figure::Fill(self.layout.area(square), self.square_color(square).towards(color, strength)));
    }

    /// A cross that reaches `reach` of a square's side from its middle.
    pub fn cross(&mut self, square: Square, reach: f32, stroke: Stroke) {
        let area = Area::around(self.layout.centre(square), (2.0 * reach * self.layout.cell).max(3.0));
        self.add(Figure::Line([area.at(0.0, 0.0), area.at(1.0, 1.0)], stroke));
        self.add(Figure::Line([area.at(0.0, 1.0), area.at(1.0, 0.0)], stroke));
    }

    /// A ring on each square, and a line between the rings unless they share only a region.
    pub fn link(&mut self, a: Square, b: Square, stroke: Stroke) {
        let has_line = self.only_common_region(a, b).is_none();
        let [a, b] = [a, b].map(|square| self.layout.centre(square));
        let radius = self.ring_radius();
        if has_line && length(a, b) > 2.0 * radius {
            self.add(Figure::Line([towards(a, b, radius), towards(b, a, radius)], stroke));
        }
        for centre in [a, b] {
            self.add(Figure::Ring { centre, radius, stroke });
        }
    }

    /// The region of two squares that are in no row or column together. A line would pass for a diagonal's attack.
    fn only_common_region(&self, a: Square, b: Square) -> Option<u32> {
        let map = self.picture.regions?;
        map.region(a).filter(|_| map.region(a) == map.region(b) && a.row != b.row && a.column != b.column)
    }

    /// A ring of dashes, for what would be and is not yet.
    pub fn dashed_ring(&mut self, square: Square, stroke: Stroke) {
        const DASHES: u8 = 14;
        let area = Area::around(self.layout.centre(square), 2.0 * self.ring_radius());
        let point = |dashes: f32| {
            let (down, across) = (dashes * std::f32::consts::TAU / f32::from(DASHES)).sin_cos();
            area.at(0.5 + across / 2.0, 0.5 + down / 2.0)
        };
        for dash in (0..DASHES).map(f32::from) {
            self.add(Figure::Line([point(dash), point(dash + 0.6)], stroke));
        }
    }

    pub fn is_veiled(&self, square: Square) -> bool {
        let is_lit = self.focus.units.contains(&square) || self.focus.named.contains(&square);
        self.picture.is_hinting && self.picture.regions.is_some() && !is_lit
    }

    /// `color` as it is seen on `square`.
    pub fn seen(&self, color: Color, square: Square) -> Color {
        let paper = self.picture.palette.veil.towards(Color::WHITE, 0.4);
        if self.is_veiled(square) { color.towards(paper, VEIL) } else { color }
    }
}

/// How far a veiled colour goes towards the paper's.
const VEIL: f32 = 0.72;

/// The squares that the highlights are about.
#[derive(Default)]
pub(super) struct Focus {
    /// Those of the units that a sentence is about.
    pub units: BTreeSet<Square>,
    /// Those that it names one by one.
    named: BTreeSet<Square>,
    pub outlined: BTreeSet<Square>,
}

impl Focus {
    pub fn of(picture: &Picture, map: &RegionMap) -> Self {
        let mut focus = Self::default();
        // The outline goes to the first of these that has a square: lines before regions, which have their colour.
        let [mut holding_lines, mut lines, mut regions, mut targets] = [const { BTreeSet::new() }; 4];
        for &highlight in picture.highlights {
            match highlight {
                Highlight::Within(unit @ Unit::Region(_))
                | Highlight::Forced { unit, .. }
                | Highlight::Mentioned(unit) => {
                    focus.units.extend(map.squares(unit));
                }
                Highlight::Within(line) => holding_lines.extend(map.squares(line)),
                Highlight::Unit(unit) | Highlight::WipedOut(unit) => {
                    focus.units.extend(map.squares(unit));
                    let outlined = if let Unit::Region(_) = unit { &mut regions } else { &mut lines };
                    outlined.extend(map.squares(unit));
                }
                Highlight::Target(square) | Highlight::Questioned(square) => targets.extend([square]),
                Highlight::Lift(square) => focus.named.extend([square]),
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
        focus.outlined =
            [holding_lines, lines, regions, targets].into_iter().find(|set| !set.is_empty()).unwrap_or_default();
        focus
    }
}
