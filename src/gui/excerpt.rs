//! The part of a user's picture that a board was read from, which is shown beside the board for comparison.

use std::sync::Arc;

use image::{RgbImage, imageops};
use nqueens::screenshot::PixelRect;

/// A wider excerpt is scaled down to this many pixels.
const MAX_WIDTH: u32 = 800;

#[derive(Debug, PartialEq, Eq)]
pub struct Excerpt(pub RgbImage);

impl Excerpt {
    pub fn cut_from(picture: &RgbImage, PixelRect { left, top, width, height }: PixelRect) -> Arc<Self> {
        let mut part = imageops::crop_imm(picture, left, top, width, height).to_image();
        if width > MAX_WIDTH {
            part = imageops::thumbnail(&part, MAX_WIDTH, height * MAX_WIDTH / width);
        }
        Arc::new(Self(part))
    }
}
