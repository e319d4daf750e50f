//! Labels as outlines in the window's font, so that a picture looks the same wherever it is opened.

use std::fmt::Write;

use ttf_parser::{Face, OutlineBuilder};

/// It has only the characters of the window's catalogue.
pub static CHINESE_FONT: &[u8] = include_bytes!("../../assets/fonts/chinese.otf");

pub(super) struct Lettering {
    height: f32,
    /// Of the glyph in hand.
    scale: f32,
    origin: (f32, f32),
    /// The data of an SVG path.
    pub path: String,
}

impl Lettering {
    pub fn new(height: f32) -> Self {
        Self { height, scale: 1.0, origin: (0.0, 0.0), path: String::new() }
    }

    /// Adds `text`, centred on a point.
    pub fn add(&mut self, text: &str, x: f32, y: f32) {
        let faces = [epaint_default_fonts::UBUNTU_LIGHT, CHINESE_FONT];
        let faces = faces.map(|font| Face::parse(font, 0).expect("the bundled fonts are valid"));
        let height = self.height;
        let glyph = |letter| {
            let (face, glyph) = faces.iter().find_map(|face| Some((face, face.glyph_index(letter)?)))?;
            let scale = height / f32::from(face.units_per_em());
            Some((face, glyph, scale, f32::from(face.glyph_hor_advance(glyph)?) * scale))
        };
        let width: f32 = text.chars().filter_map(glyph).map(|(.., advance)| advance).sum();
        self.origin = (x - width / 2.0, y + 0.35 * height);
        for (face, glyph, scale, advance) in text.chars().filter_map(glyph) {
            self.scale = scale;
            face.outline_glyph(glyph, self);
            self.origin.0 += advance;
        }
    }

    fn command(&mut self, letter: char, points: &[(f32, f32)]) {
        self.path.push(letter);
        for (x, y) in points {
            let _ = write!(self.path, "{:.1} {:.1} ", self.origin.0 + x * self.scale, self.origin.1 - y * self.scale);
        }
    }
}

impl OutlineBuilder for Lettering {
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
