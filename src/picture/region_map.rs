use std::collections::BTreeMap;

use nqueens::board::{Rules, Unit};
use nqueens::{Size, Square};

use super::palette::Color;
use super::region_colors::{color_name, region_colors};

const UNPAINTED: Color = Color::WHITE;

/// Regions with their look, worked out once rather than for every frame. A draft may have squares in no region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RegionMap {
    size: Size,
    /// Row by row.
    of_square: Vec<Option<u32>>,
    colors: BTreeMap<u32, Color>,
    /// The pieces of a scattered region can be told only by their letter.
    pub(super) has_scattered_region: bool,
}

impl RegionMap {
    pub fn of(rules: &Rules) -> Option<Self> {
        let Rules::Regions(regions) = rules else { return None };
        Some(Self {
            size: regions.size(),
            of_square: regions.size().squares().map(|square| Some(regions.of(square))).collect(),
            colors: region_colors(regions),
            has_scattered_region: regions.has_scattered_region(),
        })
    }

    /// `colors` go by the regions' letters.
    pub fn painted(size: Size, of_square: Vec<Option<u32>>, colors: &[Color]) -> Self {
        Self { size, of_square, colors: BTreeMap::new(), has_scattered_region: false }.in_colors(colors)
    }

    /// `colors` go by the regions' letters.
    pub fn in_colors(mut self, colors: &[Color]) -> Self {
        self.colors.extend((0..).zip(colors.iter().copied()));
        self
    }

    pub fn region(&self, square: Square) -> Option<u32> {
        self.of_square[self.size.index(square)]
    }

    pub fn squares(&self, unit: Unit) -> impl Iterator<Item = Square> {
        self.size.squares().filter(move |&square| match unit {
            Unit::Row(row) => square.row == row,
            Unit::Column(column) => square.column == column,
            Unit::Region(region) => self.region(square) == Some(region),
        })
    }

    pub fn color(&self, square: Square) -> Color {
        self.region(square).map_or(UNPAINTED, |region| self.color_of(region))
    }

    pub fn color_of(&self, region: u32) -> Color {
        self.colors.get(&region).copied().unwrap_or(UNPAINTED)
    }

    pub fn name(&self, region: u32) -> &'static str {
        color_name(self.color_of(region))
    }

    /// Whether only its letter tells it from another.
    pub fn needs_letter(&self, region: u32) -> bool {
        let has_its_name = |&other: &u32| other != region && self.name(other) == self.name(region);
        self.has_scattered_region
            || self.colors.keys().filter(|&&other| self.of_square.contains(&Some(other))).any(has_its_name)
    }
}
