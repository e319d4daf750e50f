//! The region of each square, and a color for each region such that neighbouring regions never look alike.

use std::collections::{BTreeMap, BTreeSet};

use nqueens::board::{Regions, Rules, Unit};
use nqueens::{Size, Square};

use super::palette::{Color, Palette};

const UNPAINTED: Color = Color::WHITE;

/// Regions with their colors, worked out once rather than for every frame. A draft may have squares in no region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RegionMap {
    size: Size,
    /// Row by row.
    square_regions: Vec<Option<u32>>,
    colors: BTreeMap<u32, Color>,
    /// Whether a region is in several pieces, which only their letter shows to belong together.
    pub(super) has_scattered_region: bool,
}

impl RegionMap {
    pub fn from_rules(rules: &Rules) -> Option<Self> {
        let Rules::Regions(regions) = rules else { return None };
        Some(Self {
            size: regions.size(),
            square_regions: regions.size().squares().map(|square| Some(regions.region_at(square))).collect(),
            colors: assign_colors(regions),
            has_scattered_region: regions.has_scattered_region(),
        })
    }

    /// The map of a draft in the editor. `colors` is indexed by region.
    pub fn from_squares(size: Size, square_regions: Vec<Option<u32>>, colors: &[Color]) -> Self {
        Self { size, square_regions, colors: BTreeMap::new(), has_scattered_region: false }.with_colors(colors)
    }

    /// Replaces the regions' colors. `colors` is indexed by region.
    pub fn with_colors(mut self, colors: &[Color]) -> Self {
        self.colors.extend((0..).zip(colors.iter().copied()));
        self
    }

    pub fn region(&self, square: Square) -> Option<u32> {
        self.square_regions[self.size.index(square)]
    }

    pub fn squares(&self, unit: Unit) -> impl Iterator<Item = Square> {
        self.size.squares().filter(move |&square| match unit {
            Unit::Row(row) => square.row == row,
            Unit::Column(column) => square.column == column,
            Unit::Region(region) => self.region(square) == Some(region),
        })
    }

    pub fn color(&self, square: Square) -> Color {
        self.region(square).map_or(UNPAINTED, |region| self.region_color(region))
    }

    pub fn region_color(&self, region: u32) -> Color {
        self.colors.get(&region).copied().unwrap_or(UNPAINTED)
    }

    pub fn color_name(&self, region: u32) -> &'static str {
        color_name(self.region_color(region))
    }

    /// Whether only its letter tells `region` from another region.
    pub fn needs_letter(&self, region: u32) -> bool {
        let has_same_name = |&other: &u32| other != region && self.color_name(other) == self.color_name(region);
        self.has_scattered_region
            || self.colors.keys().filter(|&&other| self.square_regions.contains(&Some(other))).any(has_same_name)
    }
}

/// The regions' colors. Each is light enough for a dark queen and a dark border, and has a name of its own.
const COLORS: [Color; 12] = [
    Color(0xf7a8a0),
    Color(0x9cc8f7),
    Color(0x9fdc93),
    Color(0xc9aef2),
    Color(0xffc98f),
    Color(0x8fe3da),
    Color(0xf9f08c),
    Color(0xf8aede),
    Color(0xc8a987),
    Color(0xc4c8d0),
    Color(0xb4b86a),
    Color(0xd0f57e),
];
/// Two colors whose [`distance`] is below this look alike.
const MIN_DISTANCE: u32 = 110;

/// The first `count` colors for regions: the 12 of [`COLORS`], followed by other tones of them.
pub fn distinct_colors(count: usize) -> Vec<Color> {
    let tones = [Color(0x7a5fd0), Color(0x2f9c8c)].map(|tint| COLORS.map(|color| color.mix(tint, 0.3)));
    COLORS.iter().chain(tones.as_flattened()).copied().take(count).collect()
}

/// The catalog's name for a light color, by its hue, saturation and value.
fn color_name(color: Color) -> &'static str {
    let [red, green, blue] = color.channels().map(|channel| f32::from(channel) / 255.0);
    let value = red.max(green).max(blue);
    let chroma = value - red.min(green).min(blue);
    let hue = (3_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees().rem_euclid(360.0);
    let is_dull = value < 0.85;
    match hue {
        _ if chroma < 0.09 && value > 0.93 => "white",
        _ if chroma < 0.09 => "grey",
        15.0..50.0 if is_dull => "brown",
        50.0..85.0 if is_dull => "olive",
        15.0..45.0 => "orange",
        45.0..68.0 => "yellow",
        68.0..90.0 => "lime",
        90.0..155.0 => "green",
        155.0..195.0 => "turquoise",
        195.0..250.0 => "blue",
        250.0..295.0 => "purple",
        295.0..345.0 => "pink",
        _ => "red",
    }
}

/// Makes a screenshot's colors light enough for a dark queen. A board that a hint has dimmed gets its brightness back.
pub fn lighten_colors(colors: &[[u8; 3]]) -> Vec<Color> {
    const DARK: u8 = 180;
    let brightest = colors.as_flattened().iter().copied().max().unwrap_or(u8::MAX).max(1);
    let scale = if brightest < DARK { 250.0 / f32::from(brightest) } else { 1.0 };
    let lighten = |&color: &[u8; 3]| {
        let color = Color::from_channels(color.map(|channel| (f32::from(channel) * scale) as u8));
        let mut tints = (0..10_u8).map(|tenths| color.mix(Color::WHITE, f32::from(tenths) / 10.0));
        tints.find(|&tint| Palette::BORDER.contrast(tint) >= 4.5).unwrap_or(Color::WHITE)
    };
    colors.iter().map(lighten).collect()
}

/// Chooses a color for each region. Colors are assigned in order, and then swapped for as long as that makes
/// neighbouring regions less alike.
fn assign_colors(regions: &Regions) -> BTreeMap<u32, Color> {
    let letters: BTreeSet<u32> = regions.size().squares().map(|square| regions.region_at(square)).collect();
    let index = |square| letters.range(..regions.region_at(square)).count();
    let pairs = regions.size().neighbor_pairs().filter(|&[a, b]| regions.region_at(a) != regions.region_at(b));
    let neighbors: BTreeSet<[usize; 2]> = pairs.map(|pair| pair.map(index)).collect();
    let similarity = |colors: &[Color]| -> u32 {
        neighbors.iter().map(|&[a, b]| MIN_DISTANCE.saturating_sub(distance(colors[a], colors[b])).pow(2)).sum()
    };

    let mut colors = distinct_colors(letters.len().max(COLORS.len()));
    let mut best = similarity(&colors);
    let mut previous = u32::MAX;
    while 0 < best && best < previous {
        previous = best;
        for a in 0..letters.len() {
            for b in a + 1..colors.len() {
                colors.swap(a, b);
                let swapped = similarity(&colors);
                if swapped < best {
                    best = swapped;
                } else {
                    colors.swap(a, b);
                }
            }
        }
    }
    letters.into_iter().zip(colors).collect()
}

/// How different two colors look. The channels are weighted as the eye weighs them in light colors.
fn distance(a: Color, b: Color) -> u32 {
    let squares = a.channels().into_iter().zip(b.channels()).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2));
    squares.zip([3, 4, 2]).map(|(square, weight)| square * weight).sum::<u32>().isqrt()
}

#[cfg(test)]
mod tests {
    use nqueens::Limit;
    use nqueens::puzzle::{Level, Puzzle, PuzzleKind, PuzzleSpec};

    use super::*;

    #[test]
    fn neighbors_never_look_alike() {
        let recipes =
            PuzzleSpec::all().filter(|recipe| recipe.kind() == PuzzleKind::Regions && recipe.level() <= Level::Medium);
        for (recipe, seed) in recipes.zip(0..) {
            let puzzle = Puzzle::generate(recipe, seed, &Limit::none()).unwrap();
            let Rules::Regions(regions) = puzzle.clues().rules() else { panic!("the puzzle has no regions") };
            let colors = assign_colors(regions);
            for pair in regions.size().neighbor_pairs() {
                let [a, b] = pair.map(|square| regions.region_at(square));
                assert!(a == b || distance(colors[&a], colors[&b]) >= MIN_DISTANCE - 15, "{}", puzzle.code());
            }
        }
    }

    #[test]
    fn each_color_has_its_own_name() {
        let names = "red blue green purple orange turquoise yellow pink brown grey olive lime";
        assert_eq!(COLORS.map(color_name).join(" "), names);
    }

    #[test]
    fn borders_and_marks_stand_out_on_every_color() {
        for palette in [Palette::LIGHT, Palette::DARK] {
            for color in COLORS {
                assert!(Palette::BORDER.contrast(palette.region(color)) >= 7.0, "on {color}");
            }
        }
    }
}
