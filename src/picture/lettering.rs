//! Labels as outlines in the window's font, so that a picture looks the same wherever it is opened.

use std::fmt::Write;
use std::sync::LazyLock;

use emath::{Pos2, vec2};
use skrifa::{DrawMemory, Font, PathSink, ScalerFont};

/// The bundled fonts of the regular weight: Inter, and a Chinese font with only the characters that the catalog uses.
pub static REGULAR_FONTS: [&[u8]; 2] =
    [include_bytes!("../../assets/fonts/inter.otf"), include_bytes!("../../assets/fonts/chinese.otf")];

/// The fonts in which a character is looked up, in order. Their outlines are in font units.
static FONTS: LazyLock<[ScalerFont; 2]> = LazyLock::new(|| {
    REGULAR_FONTS.map(|data| ScalerFont::unhinted(Font::new(data, 0).expect("the bundled fonts are valid"), None))
});

/// The data of an SVG path that spells `text`, around `center`. Characters that no font has are left out.
pub(super) fn text_path(text: &str, height: f32, center: Pos2) -> String {
    let find_glyph = |character: char| {
        let (font, glyph) =
            FONTS.iter().find_map(|font| Some((font, font.font().charmap().map_unicode(character)?)))?;
        let scale = height / f32::from(font.font().units_per_em());
        Some((font, glyph, scale, font.linear_glyph_metrics().h_advance(glyph) * scale))
    };
    let width: f32 = text.chars().filter_map(find_glyph).map(|(.., advance)| advance).sum();
    let mut pen = Pen { scale: 1.0, origin: center + vec2(-width / 2.0, 0.35 * height), path: String::new() };
    for (font, glyph, scale, advance) in text.chars().filter_map(find_glyph) {
        pen.scale = scale;
        if let Some(outline) = font.outline(glyph) {
            outline.draw(DrawMemory::Scratch, &mut pen).expect("the bundled fonts are valid");
        }
        pen.origin.x += advance;
    }
    pen.path
}

/// Writes the outlines of glyphs as the data of an SVG path.
struct Pen {
    /// Pixels per font unit.
    scale: f32,
    /// Where the current glyph starts on the baseline.
    origin: Pos2,
    path: String,
}

impl Pen {
    fn command(&mut self, letter: char, points: &[(f32, f32)]) {
        self.path.push(letter);
        for (x, y) in points {
            let _ = write!(self.path, "{:.1} {:.1} ", self.origin.x + x * self.scale, self.origin.y - y * self.scale);
        }
    }
}

impl PathSink for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.command('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.command('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.command('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.command('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.command('Z', &[]);
    }
}
