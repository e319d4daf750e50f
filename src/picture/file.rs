//! A picture as a file.

use std::path::Path;

use super::drawing::Drawing;
use super::pdf::pdf;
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
