use std::fmt;

/// A colour as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Color(pub u32);

impl Color {
    pub const WHITE: Self = Self(0xffffff);
    pub const BLACK: Self = Self(0x000000);

    /// Red, green and blue.
    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The colour `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let mix = |channel: usize| {
            let [from, to] = [self, other].map(|color| f32::from(color.channels()[channel]));
            (from + share * (to - from)).round() as u8
        };
        Self(u32::from_be_bytes([0, mix(0), mix(1), mix(2)]))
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

    /// Black or white, whichever reads better on this colour.
    pub fn ink(self) -> Self {
        if self.contrast(Self::BLACK) > self.contrast(Self::WHITE) { Self::BLACK } else { Self::WHITE }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// The colours of a board. A square with a queen is light in both themes, so the same queens stand out in each.
#[derive(Debug, PartialEq, Eq)]
pub struct Palette {
    /// Around the board.
    pub surround: Color,
    /// The labels on its edges.
    pub label: Color,
    /// For text and thin lines on the surround.
    pub accent_ink: Color,
    pub good_ink: Color,
    pub bad_ink: Color,
    /// The two colours of the chequering.
    pub light: Color,
    pub dark: Color,
    /// The two tones that replace it, and the lines between their squares.
    pub free: Color,
    pub attacked: Color,
    pub grid: Color,
    /// The player's marks, and the same on an attacked square.
    pub mark: Color,
    pub mark_on_attacked: Color,
    pub conflict: Color,
    /// The lines of a preview, and the same over the two tones.
    pub ray: Color,
    pub ray_on_tones: Color,
    /// What the regions' colours are mixed with, and how many percent of it.
    region_wash: (Color, u8),
}

/// Each of these has one meaning, in both themes.
impl Palette {
    pub const BLOCKED: Color = Color(0x2b323d);
    /// Between regions.
    pub const BORDER: Color = Color(0x0b0d12);
    pub const HATCH: Color = Color(0x6b7686);
    /// Under a queen in conflict, and on a square that the search refuses.
    pub const CLASH: Color = Color(0xf7b3ae);
    /// A hint's frame, the square that it comes to, and its signs.
    pub const HINT: Color = Color(0xffbe1a);
    pub const TARGET: Color = Color(0xffe066);
    pub const HINT_INK: Color = Color(0x5c3900);
    /// Under a queen that should go, and its sign.
    pub const LIFT: Color = Color(0xdcc6f5);
    pub const LIFT_INK: Color = Color(0x5a2a9c);
    /// The cursor, and the queen that the search has just placed.
    pub const ACCENT: Color = Color(0x1b4aa8);
    pub const PLACED: Color = Color(0xbcd2fa);
    pub const SOLVED: Color = Color(0x8fd9a8);
    pub const SOLVED_INK: Color = Color(0x1d9149);

    /// The look of a square whose region has `color`.
    pub fn region(&self, color: Color) -> Color {
        let (wash, percent) = self.region_wash;
        color.towards(wash, f32::from(percent) / 100.0)
    }

    /// The colour for `level` from 0 to 1. It darkens steadily, so it needs no sense of hue.
    pub fn heat(level: f32) -> Color {
        const STOPS: [Color; 4] = [Color(0xd5f3e3), Color(0x7cc9c0), Color(0x2b82bd), Color(0x172f8f)];
        let along = level.clamp(0.0, 1.0) * (STOPS.len() - 1) as f32;
        let stop = (along as usize).min(STOPS.len() - 2);
        STOPS[stop].towards(STOPS[stop + 1], along - stop as f32)
    }
}

impl Palette {
    /// For a light window.
    pub const LIGHT: Self = Self {
        surround: Color(0xf3f4f6),
        label: Color(0x545c6a),
        accent_ink: Color(0x1b4aa8),
        good_ink: Color(0x12692f),
        bad_ink: Color(0xb01c20),
        light: Color(0xe9edf1),
        dark: Color(0xafbecd),
        free: Color(0xfbfcfd),
        attacked: Color(0x7f90a7),
        grid: Color(0x6b7c94),
        mark: Color(0x39424f),
        mark_on_attacked: Color(0x161b22),
        conflict: Color(0xc22326),
        ray: Color(0x4a7ddb),
        ray_on_tones: Color(0x123fa8),
        region_wash: (Color::WHITE, 0),
    };

    /// For a dark window.
    pub const DARK: Self = Self {
        surround: Color(0x181b21),
        label: Color(0xa2abb9),
        accent_ink: Color(0xa9c5ff),
        good_ink: Color(0x74d495),
        bad_ink: Color(0xffa09a),
        light: Color(0xb4bfcb),
        dark: Color(0x8494a7),
        free: Color(0xc9d2de),
        attacked: Color(0x475263),
        grid: Color(0x343d4b),
        mark: Color(0x1f252e),
        mark_on_attacked: Color(0xc9d2de),
        conflict: Color(0xb5141c),
        ray: Color(0x2257c2),
        ray_on_tones: Color(0x4f94ff),
        region_wash: (Color(0x545b69), 8),
    };

    /// For a printer without colour. Regions have only their borders.
    pub const PRINT: Self = Self {
        surround: Color::WHITE,
        label: Color::BLACK,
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
    fn free_and_attacked_squares_differ_by_three_to_one_and_what_is_on_them_can_be_read() {
        assert!((Color::BLACK.contrast(Color::WHITE) - 21.0).abs() < 0.01);
        for palette in [Palette::LIGHT, Palette::DARK] {
            assert!(palette.free.contrast(palette.attacked) >= 3.0);
            let mut pairs = vec![(palette.label, palette.surround), (palette.mark_on_attacked, palette.attacked)];
            pairs.extend([palette.light, palette.dark, palette.free].map(|square| (palette.mark, square)));
            pairs.extend((0..=20).map(|step| Palette::heat(step as f32 / 20.0)).map(|tile| (tile.ink(), tile)));
            for (ink, paper) in pairs {
                assert!(ink.contrast(paper) >= 4.5, "{ink} on {paper}: {}", ink.contrast(paper));
            }
            assert!(Palette::TARGET.luminance() > Palette::DARK.free.luminance());
        }
    }
}
