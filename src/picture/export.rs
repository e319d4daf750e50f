//! Saves drawings as PNG, SVG or PDF files, and renders SVG to pixels.

use std::path::Path;

use resvg::tiny_skia;

use super::drawing::Drawing;
use super::pdf::to_pdf;
use super::svg::parse;
use crate::files::{self, FileError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Png,
    Svg,
    Pdf,
}

impl PictureFormat {
    pub const ALL: [Self; 3] = [Self::Png, Self::Svg, Self::Pdf];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
        }
    }

    pub fn from_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|kind| extension.eq_ignore_ascii_case(kind.extension()))
    }
}

/// Saves `pages` in the format that the extension of `path` names. PNG and SVG hold only the first page.
pub fn save(pages: &[Drawing], path: &Path) -> Result<(), FileError> {
    let bytes = match PictureFormat::from_path(path).ok_or(FileError::NotAPictureName)? {
        PictureFormat::Png => pages[0].to_bitmap().0.encode_png().map_err(std::io::Error::other)?,
        PictureFormat::Svg => pages[0].to_svg().into_bytes(),
        PictureFormat::Pdf => to_pdf(pages),
    };
    files::write_atomically(path, |file| file.write_all(&bytes))
}

impl Drawing {
    pub fn to_bitmap(&self) -> Bitmap {
        Bitmap::from_svg(&self.to_svg(), None)
    }
}

/// The pixels of a rendered SVG document.
pub struct Bitmap(tiny_skia::Pixmap);

impl Bitmap {
    /// Renders an SVG document that this program made, `width` pixels wide or else at the document's own size.
    pub fn from_svg(svg: &str, width: Option<u32>) -> Self {
        let tree = parse(svg);
        let width = width.unwrap_or(tree.size().width() as u32).clamp(1, 8192);
        let scale = width as f32 / tree.size().width();
        let height = (scale * tree.size().height()).round().max(1.0) as u32;
        let mut pixels = tiny_skia::Pixmap::new(width, height).expect("the sides are in range");
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
        Self(pixels)
    }

    /// The width and the height.
    pub fn size(&self) -> [usize; 2] {
        [self.0.width() as usize, self.0.height() as usize]
    }

    /// Red, green, blue and alpha of each pixel, with the colors multiplied by alpha.
    pub fn premultiplied(&self) -> &[u8] {
        self.0.data()
    }

    /// Red, green, blue and alpha of each pixel.
    pub fn into_rgba(self) -> Vec<u8> {
        self.0.take_demultiplied()
    }
}
