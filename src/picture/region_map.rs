//! The region of each square, and a colour for each region such that neighbouring regions never look alike.

use std::collections::{BTreeMap, BTreeSet};

use nqueens::board::{Regions, Rules, Unit};
use nqueens::{Size, Square};

use super::palette::{Color, Palette};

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

/// All are light enough for a dark queen and a dark border, and each has a name of its own.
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
/// Colours that are nearer than this are alike.
const ALIKE: u32 = 110;

/// Colours to paint with. The 12 are followed by other tones of them.
pub fn paints(count: usize) -> Vec<Color> {
    let tones = [Color(0x7a5fd0), Color(0x2f9c8c)].map(|tint| COLORS.map(|color| color.towards(tint, 0.3)));
    COLORS.iter().chain(tones.as_flattened()).copied().take(count).collect()
}

/// The catalogue's name for a light colour, by its hue, saturation and value.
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

/// A picture's colours, made light enough for a dark queen. A board that a hint has dimmed gets its own back.
pub fn lightened(colors: &[[u8; 3]]) -> Vec<Color> {
    const DARK: u8 = 180;
    let brightest = colors.as_flattened().iter().copied().max().unwrap_or(u8::MAX).max(1);
    let scale = if brightest < DARK { 250.0 / f32::from(brightest) } else { 1.0 };
    let light = |&color: &[u8; 3]| {
        let [red, green, blue] = color.map(|channel| (f32::from(channel) * scale) as u8);
        let color = Color(u32::from_be_bytes([0, red, green, blue]));
        let mut tints = (0..10_u8).map(|tenths| color.towards(Color::WHITE, f32::from(tenths) / 10.0));
        tints.find(|&tint| Palette::BORDER.contrast(tint) >= 4.5).unwrap_or(Color::WHITE)
    };
    colors.iter().map(light).collect()
}

/// By the region's letter. Colours are dealt out, and then exchanged for as long as that parts alike neighbours.
fn region_colors(regions: &Regions) -> BTreeMap<u32, Color> {
    let letters: BTreeSet<u32> = regions.size().squares().map(|square| regions.of(square)).collect();
    let place = |square| letters.range(..regions.of(square)).count();
    let pairs = regions.size().neighbour_pairs().filter(|&[a, b]| regions.of(a) != regions.of(b));
    let neighbours: BTreeSet<[usize; 2]> = pairs.map(|pair| pair.map(place)).collect();
    let likeness = |deck: &[Color]| -> u32 {
        neighbours.iter().map(|&[a, b]| ALIKE.saturating_sub(distance(deck[a], deck[b])).pow(2)).sum()
    };

    let mut deck = paints(letters.len().max(COLORS.len()));
    let mut least = likeness(&deck);
    let mut before = u32::MAX;
    while 0 < least && least < before {
        before = least;
        for [a, b] in (0..letters.len()).flat_map(|a| (a + 1..deck.len()).map(move |b| [a, b])).collect::<Vec<_>>() {
            deck.swap(a, b);
            match likeness(&deck) {
                less if less < least => least = less,
                _ => deck.swap(a, b),
            }
        }
    }
    letters.into_iter().zip(deck).collect()
}

/// The channels are weighted as the eye weighs them in light colours.
fn distance(a: Color, b: Color) -> u32 {
    let squares = a.channels().into_iter().zip(b.channels()).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2));
    squares.zip([3, 4, 2]).map(|(square, weight)| square * weight).sum::<u32>().isqrt()
}

#[cfg(test)]
mod tests {
    use nqueens::Limit;
    use nqueens::puzzle::{Kind, Level, Puzzle, Recipe};

    use super::*;

    #[test]
    fn neighbours_never_look_alike() {
        let recipes = Recipe::all().filter(|recipe| recipe.kind() == Kind::Regions && recipe.level() <= Level::Medium);
        for (recipe, seed) in recipes.zip(0..) {
            let puzzle = Puzzle::generate(recipe, seed, &Limit::none()).unwrap();
            let Rules::Regions(regions) = puzzle.clues().rules() else { panic!("it has no regions") };
            let colors = region_colors(regions);
            for pair in regions.size().neighbour_pairs() {
                let [a, b] = pair.map(|square| regions.of(square));
                assert!(a == b || distance(colors[&a], colors[&b]) >= ALIKE - 15, "{}", puzzle.code());
            }
        }
    }

    #[test]
    fn each_colour_has_its_own_name() {
        let names = "red blue green purple orange turquoise yellow pink brown grey olive lime";
        assert_eq!(COLORS.map(color_name).join(" "), names);
    }

    #[test]
    fn borders_and_marks_stand_out_on_every_colour() {
        for (palette, color) in [&Palette::LIGHT, &Palette::DARK].into_iter().flat_map(|p| COLORS.map(|c| (p, c))) {
            assert!(Palette::BORDER.contrast(palette.region(color)) >= 7.0, "on {color}");
        }
    }
}
