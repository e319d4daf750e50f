//! Turns a picture into figures, from the squares up. Only what is in view is touched, so the cost follows the pixels.
//!
//! Explanations are tints, outlines and lines over the chessboard, which always shows through. A region board has its
//! own way with hints, in `regions`.

mod canvas;
mod pointers;
mod queens;
mod regions;
mod squares;

use super::description::Picture;
use super::figure::Figure;
use super::layout::Layout;
use canvas::{Canvas, Focus};

pub fn draw(picture: &Picture, layout: &Layout) -> Vec<Figure> {
    let focus = picture.regions.map(|map| Focus::of(picture, map)).unwrap_or_default();
    let mut canvas = Canvas { picture, layout, focus, figures: Vec::new() };
    canvas.background();
    canvas.tints();
    canvas.blocks_and_marks();
    canvas.borders();
    canvas.rays();
    match picture.regions {
        Some(_) => canvas.reason_on_regions(),
        None => canvas.frames(),
    }
    canvas.celebration_and_cursor();
    canvas.conflicts();
    canvas.queens();
    canvas.signs();
    canvas.figures
}
