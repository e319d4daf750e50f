//! A reason on a region board: what it needs keeps its colour, the rest is veiled, and one outline says where to look.

use std::collections::BTreeSet;

use nqueens::Square;
use nqueens::board::{Clash, Contact, Unit};

use super::canvas::Canvas;
use crate::picture::description::Picture;
use crate::picture::figure::{Figure, Stroke};
use crate::picture::highlight::Highlight;
use crate::picture::palette::{Color, Palette};
use crate::picture::region_map::RegionMap;

/// How far a veiled colour goes towards the paper's.
const VEIL: f32 = 0.72;

/// The squares that the highlights are about.
#[derive(Default)]
pub(super) struct Focus {
    /// Those of the units that a sentence is about.
    units: BTreeSet<Square>,
    /// Those that it names one by one.
    named: BTreeSet<Square>,
    outlined: BTreeSet<Square>,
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

impl Canvas<'_> {
    pub fn is_veiled(&self, square: Square) -> bool {
        let is_lit = self.focus.units.contains(&square) || self.focus.named.contains(&square);
        self.picture.is_hinting && self.picture.regions.is_some() && !is_lit
    }

    /// `color` as it is seen on `square`.
    pub fn seen(&self, color: Color, square: Square) -> Color {
        let paper = self.picture.palette.veil.towards(Color::WHITE, 0.4);
        if self.is_veiled(square) { color.towards(paper, VEIL) } else { color }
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
