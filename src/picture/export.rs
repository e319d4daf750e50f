//! Saves drawings as PNG, SVG or PDF files, and renders SVG to pixels.

use std::path::Path;

use resvg::tiny_skia;

use super::drawing::Drawing;
use super::pdf::pdf;
use super::svg::parse;
use crate::files::{self, FileError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureKind {
    Png,
    Svg,
    Pdf,
}

impl PictureKind {
    pub const ALL: [Self; 3] = [Self::Png, Self::Svg, Self::Pdf];

    pub fn ending(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
        }
    }

    pub fn of(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        Self::ALL.into_iter().find(|kind| ending.eq_ignore_ascii_case(kind.ending()))
    }
}

/// As the name's ending says. Only a PDF has more than the first of `pages`.
pub fn save(pages: &[Drawing], path: &Path) -> Result<(), FileError> {
    let bytes = match PictureKind::of(path).ok_or(FileError::NotAPictureName)? {
        PictureKind::Png => pages[0].bitmap().png()?,
        PictureKind::Svg => pages[0].svg().into_bytes(),
        PictureKind::Pdf => pdf(pages),
    };
    files::write_atomically(path, |file| file.write_all(&bytes))
}

impl Drawing {
    pub fn bitmap(&self) -> Bitmap {
        Bitmap::of_svg(&self.svg(), None)
    }
}

pub struct Bitmap(tiny_skia::Pixmap);

impl Bitmap {
    /// Draws our own art, `width` pixels wide or else at its own size.
    pub fn of_svg(svg: &str, width: Option<u32>) -> Self {
        let tree = parse(svg);
        let width = width.unwrap_or(tree.size().width() as u32).clamp(1, 8192);
        let scale = width as f32 / tree.size().width();
        let height = (scale * tree.size().height()).round().max(1.0) as u32;
        let mut pixels = tiny_skia::Pixmap::new(width, height).expect("the sides are in range");
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
        Self(pixels)
    }

    /// The width and the height.
    pub fn extent(&self) -> [usize; 2] {
        [self.0.width() as usize, self.0.height() as usize]
    }

    /// Red, green, blue and alpha of each pixel, with the colours multiplied by alpha.
    pub fn premultiplied(&self) -> &[u8] {
        self.0.data()
    }

    /// Red, green, blue and alpha of each pixel.
    pub fn into_rgba(self) -> Vec<u8> {
        self.0.take_demultiplied()
    }

    /// The bytes of a PNG file.
    pub fn png(&self) -> std::io::Result<Vec<u8>> {
        self.0.encode_png().map_err(std::io::Error::other)
    }
}
