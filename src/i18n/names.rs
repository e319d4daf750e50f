//! Rows, columns and regions in a sentence. Where regions are seen in colour, they go by it.

use nqueens::Square;
use nqueens::board::{Labels, Unit, region_letter};

use super::catalog::Catalog;
use super::pieces::MOST_NAMED;
use crate::picture::{Picture, RegionMap};

/// In Unicode's area for private use, each followed by those of the other regions.
const FIRST_SWATCH: u32 = 0xe000;
const FIRST_SPOKEN_LETTER: u32 = 0xe100;

/// How the squares and units of one board are named.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub labels: Labels,
    regions: Option<&'a RegionMap>,
    shows_letters: bool,
}

impl<'a> Names<'a> {
    pub fn of(picture: &Picture<'a>) -> Self {
        Self { labels: picture.labels, regions: picture.regions, shows_letters: picture.shows_letters }
    }

    pub fn square(self, square: Square) -> String {
        self.labels.square(square)
    }
}

impl From<Labels> for Names<'_> {
    fn from(labels: Labels) -> Self {
        Self { labels, regions: None, shows_letters: false }
    }
}

/// A character of a sentence that stands for something else.
#[derive(Clone, Copy)]
pub enum Sign {
    /// A patch in this region's colour.
    Swatch(u32),
    /// This region's letter, for screen readers alone.
    SpokenLetter(u32),
}

impl Sign {
    pub fn of(sign: char) -> Option<Self> {
        match u32::from(sign) {
            code @ FIRST_SWATCH..FIRST_SPOKEN_LETTER => Some(Self::Swatch(code - FIRST_SWATCH)),
            code @ FIRST_SPOKEN_LETTER..0xe200 => Some(Self::SpokenLetter(code - FIRST_SPOKEN_LETTER)),
            _ => None,
        }
    }

    fn character(self) -> char {
        let code = match self {
            Self::Swatch(region) => FIRST_SWATCH + region,
            Self::SpokenLetter(region) => FIRST_SPOKEN_LETTER + region,
        };
        char::from_u32(code).expect("no board has that many regions")
    }
}

impl Catalog {
    /// `row 5`, `region C`, or `the red region`.
    pub fn unit<'a>(&self, unit: Unit, names: impl Into<Names<'a>>) -> String {
        self.units(&[unit], names.into())
    }

    /// `rows 2, 5 and 7`, of units of one kind.
    pub fn units(&self, units: &[Unit], names: Names) -> String {
        let name = |&unit: &Unit| match (unit, names.regions) {
            (Unit::Region(region), Some(map)) => self.color_of(region, map, names.shows_letters),
            _ => names.labels.unit(unit),
        };
        let named = names.labels.in_order(units).iter().take(MOST_NAMED).map(name).collect();
        let list = self.list(named, units.len().saturating_sub(MOST_NAMED));
        match units.first() {
            Some(Unit::Row(_)) => self.unit_rows(units.len(), list),
            Some(Unit::Column(_)) => self.unit_columns(units.len(), list),
            _ if names.regions.is_some() => self.unit_colors(units.len(), list),
            _ => self.unit_regions(units.len(), list),
        }
    }

    fn color_of(&self, region: u32, map: &RegionMap, shows_letters: bool) -> String {
        let letter = if shows_letters || map.needs_letter(region) {
            self.letter_of(region)
        } else {
            Sign::SpokenLetter(region).character().into()
        };
        format!("{}{}{letter}", Sign::Swatch(region).character(), self.color_name(map.name(region)))
    }

    fn letter_of(&self, region: u32) -> String {
        self.color_letter(region_letter(region).to_string())
    }

    /// `text` for a screen reader.
    pub fn spoken(&self, text: &str) -> String {
        let say = |sign| match Sign::of(sign) {
            Some(Sign::Swatch(_)) => String::new(),
            Some(Sign::SpokenLetter(region)) => self.letter_of(region),
            None => String::from(sign),
        };
        text.chars().map(say).collect()
    }
}
