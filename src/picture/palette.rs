//! Colors, and the palettes of the light theme, the dark theme and print.

use std::fmt;

/// A color as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Color(pub u32);

impl Color {
    pub const WHITE: Self = Self(0xffffff);
    pub const BLACK: Self = Self(0x000000);

    pub const fn from_channels([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// Red, green and blue.
    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The color `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let mix = |channel: usize| {
            let [from, to] = [self, other].map(|color| f32::from(color.channels()[channel]));
            (from + share * (to - from)).round() as u8
        };
        Self::from_channels([0, 1, 2].map(mix))
    }

    /// The contrast ratio of WCAG 2.
    pub fn contrast(self, other: Self) -> f32 {
        let [a, b] = [self, other].map(|color| color.luminance() + 0.05);
        (a / b).max(b / a)
    }

    fn luminance(self) -> f32 {
        let linear = |channel: u8| match f32::from(channel) / 255.0 {
            value @ ..=0.04045 => value / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        };
        let [red, green, blue] = self.channels().map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// Black or white, whichever reads better on this color.
    pub fn text_color(self) -> Self {
        if self.contrast(Self::BLACK) > self.contrast(Self::WHITE) { Self::BLACK } else { Self::WHITE }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// How far a tint moves a square's own color towards the tint's, from 0 to 1. The checkering shows through each.
pub const STRONG_TINT: f32 = 0.62;
pub const MEDIUM_TINT: f32 = 0.42;
pub const ATTACKED_TINT: f32 = 0.13;

/// The colors of a board. The squares are light enough in both themes for the same queens to stand out.
#[derive(Debug, PartialEq, Eq)]
pub struct Palette {
    /// The background around the board.
    pub surround: Color,
    /// Captions, axes and other quiet text on the surround.
    pub label: Color,
    /// The board's frame, and the coordinates on it.
    pub frame: Color,
    pub frame_ink: Color,
    /// The three inks are for text and thin lines on the surround.
    pub accent_ink: Color,
    pub good_ink: Color,
    pub bad_ink: Color,
    /// The two colors of the checkering.
    pub light: Color,
    pub dark: Color,
    /// What a hint on a region board fades the other regions towards.
    pub veil: Color,
    /// The player's marks, and numbers on the squares.
    pub mark: Color,
    pub conflict: Color,
    /// The lines that preview what a queen would attack.
    pub ray: Color,
    /// What the regions' colors are mixed with, and how many percent of it.
    region_wash: (Color, u8),
}

/// Each of these colors has one meaning in both themes: green is a good square, red a problem, blue the selection.
impl Palette {
    pub const BLOCKED: Color = Color(0x2b323d);
    /// The borders between regions.
    pub const BORDER: Color = Color(0x0b0d12);
    pub const HATCH: Color = Color(0x6b7686);
    /// The tint of a square with a problem, such as a conflict or an attack.
    pub const PROBLEM: Color = Color(0xff5f57);
    /// The tint and the outline of a good square.
    pub const GOOD: Color = Color(0x4cc673);
    pub const GOOD_INK: Color = Color(0x14702f);
    /// The tint and the outline of the lines that a hint or a reason asks the player to look at.
    pub const ATTENTION: Color = Color(0xffffff);
    pub const ATTENTION_INK: Color = Color(0x2a2420);
    /// The outline of the cursor and of the queen that a search has just placed, and the tint under that queen.
    pub const ACCENT: Color = Color(0x1b4aa8);
    pub const PLACED: Color = Color(0x8fb4f5);
    /// The tint under the queens of a solved board, and the frame around that board.
    pub const SOLVED: Color = Color(0xffcf40);
    pub const SOLVED_INK: Color = Color(0xe0a514);

    /// The color of a square whose region has `color`.
    pub fn region(&self, color: Color) -> Color {
        let (wash, percent) = self.region_wash;
        color.mix(wash, f32::from(percent) / 100.0)
    }

    /// The heat map's color for `level` from 0 to 1. The scale darkens steadily, so it needs no sense of hue.
    pub fn heat(level: f32) -> Color {
        const STOPS: [Color; 4] = [Color(0xdcf5dc), Color(0x8fd49a), Color(0x3a9c5a), Color(0x11552e)];
        let along = level.clamp(0.0, 1.0) * (STOPS.len() - 1) as f32;
        let stop = (along as usize).min(STOPS.len() - 2);
        STOPS[stop].mix(STOPS[stop + 1], along - stop as f32)
    }

    /// The palette of the light theme.
    pub const LIGHT: Self = Self {
        surround: Color(0xf0ede7),
        label: Color(0x5b5650),
        frame: Color(0x3b2c22),
        frame_ink: Color(0xe2cfb0),
        accent_ink: Color(0x1b4aa8),
        good_ink: Color(0x12692f),
        bad_ink: Color(0xb01c20),
        light: Color(0xf1dfc1),
        dark: Color(0xbc9168),
        veil: Color(0xfbfcfd),
        mark: Color(0x26201a),
        conflict: Color(0xc22326),
        ray: Color(0x2f66d0),
        region_wash: (Color::WHITE, 0),
    };

    /// The palette of the dark theme.
    pub const DARK: Self = Self {
        surround: Color(0x181614),
        label: Color(0xb0a99f),
        frame: Color(0x403329),
        frame_ink: Color(0xcdbca2),
        accent_ink: Color(0xa9c5ff),
        good_ink: Color(0x74d495),
        bad_ink: Color(0xffa09a),
        light: Color(0xcdb99a),
        dark: Color(0x9c7a59),
        veil: Color(0xc9d2de),
        mark: Color(0x17120d),
        conflict: Color(0xb5141c),
        ray: Color(0x2257c2),
        region_wash: (Color(0x545b69), 8),
    };

    /// The palette for a printer without color. Regions have only their borders.
    pub const PRINT: Self = Self {
        surround: Color::WHITE,
        label: Color::BLACK,
        frame: Color::BLACK,
        light: Color(0xf6f6f6),
        dark: Color(0xcccccc),
        region_wash: (Color::WHITE, 100),
        ..Self::LIGHT
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_marks_and_numbers_can_be_read() {
        assert!((Color::BLACK.contrast(Color::WHITE) - 21.0).abs() < 0.01);
        for palette in [Palette::LIGHT, Palette::DARK] {
            let mut pairs = vec![(palette.label, palette.surround), (palette.frame_ink, palette.frame)];
            pairs.extend([palette.light, palette.dark].map(|square| (palette.mark, square)));
            pairs.extend((0..=20).map(|step| Palette::heat(step as f32 / 20.0)).map(|tile| (tile.text_color(), tile)));
            for (ink, paper) in pairs {
                assert!(ink.contrast(paper) >= 4.5, "{ink} on {paper}: {}", ink.contrast(paper));
            }
        }
    }
}
