//! A colour for each region, such that neighbours never look alike.

use std::collections::{BTreeMap, BTreeSet};

use nqueens::board::Regions;

use super::palette::{Color, Palette};

/// All are light enough for a dark queen and a dark border.
const COLORS: [Color; 14] = [
    Color(0xf7a8a0),
    Color(0x9cc8f7),
    Color(0xb8e39c),
    Color(0xc9aef2),
    Color(0xffc98f),
    Color(0x8fdfd2),
    Color(0xf2f2ee),
    Color(0xf7f08f),
    Color(0xf5a9dc),
    Color(0xc7bba3),
    Color(0xb9c0cc),
    Color(0x7fd39b),
    Color(0xc4f0fb),
    Color(0xcbcf6e),
];
/// Colours that are nearer than this are alike.
const ALIKE: u32 = 110;

/// Colours to paint with. The 14 are followed by deeper tones of them.
pub fn paints(count: usize) -> Vec<Color> {
    let deeper = COLORS.map(|color| color.towards(Color(0x7a5fd0), 0.3));
    // The near white would pass for a square that has not been painted.
    let painted = COLORS.map(|color| if color == Color(0xf2f2ee) { Color(0xdcdcdc) } else { color });
    painted.into_iter().chain(deeper).take(count).collect()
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
pub fn region_colors(regions: &Regions) -> BTreeMap<u32, Color> {
    let letters: BTreeSet<u32> = regions.size().squares().map(|square| regions.of(square)).collect();
    let place = |square| letters.range(..regions.of(square)).count();
    let pairs = regions.size().neighbour_pairs().filter(|&[a, b]| regions.of(a) != regions.of(b));
    let neighbours: BTreeSet<[usize; 2]> = pairs.map(|pair| pair.map(place)).collect();
    let likeness = |deck: &[Color]| -> u32 {
        neighbours.iter().map(|&[a, b]| ALIKE.saturating_sub(distance(deck[a], deck[b])).pow(2)).sum()
    };

    let mut deck = COLORS.repeat(letters.len().div_ceil(COLORS.len()));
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
    use nqueens::puzzle::{Kind, Puzzle, Recipe};

    use super::*;

    #[test]
    fn neighbours_never_look_alike() {
        for (recipe, seed) in Recipe::all().filter(|recipe| recipe.kind() == Kind::Regions).zip(0..) {
            let puzzle = Puzzle::generate(recipe, seed, &Limit::none()).unwrap();
            let nqueens::board::Rules::Regions(regions) = puzzle.clues().rules() else { panic!("it has no regions") };
            let colors = region_colors(regions);
            for pair in regions.size().neighbour_pairs() {
                let [a, b] = pair.map(|square| regions.of(square));
                assert!(a == b || distance(colors[&a], colors[&b]) >= ALIKE - 10, "{}", puzzle.code());
            }
        }
    }

    #[test]
    fn borders_and_marks_stand_out_on_every_colour() {
        for (palette, color) in [&Palette::LIGHT, &Palette::DARK].into_iter().flat_map(|p| COLORS.map(|c| (p, c))) {
            assert!(Palette::BORDER.contrast(palette.region(color)) >= 7.0, "on {color}");
        }
    }
}
