//! Turns a picture into figures, from the squares up. Only what is in view is touched, so the cost follows the pixels.
//!
//! Explanations are tints, outlines and lines over the chessboard, which always shows through. On a region board, a
//! hint veils the squares that it does not need, and one outline says where to look.

mod canvas;
mod highlights;
mod queens;
mod regions;
mod squares;

use super::description::Picture;
use super::figure::Figure;
use super::layout::Layout;
use canvas::{Canvas, Focus};

pub fn draw(picture: &Picture, layout: &Layout) -> Vec<Figure> {
    let focus = picture.regions.map(|map| Focus::new(picture, map)).unwrap_or_default();
    let mut canvas = Canvas { picture, layout, focus, figures: Vec::new() };
    canvas.draw_background();
    if let Some(map) = picture.regions {
        canvas.draw_blocks_and_marks();
        canvas.draw_borders(map);
        canvas.draw_region_highlights();
    } else {
        canvas.draw_tints();
        canvas.draw_blocks_and_marks();
        canvas.draw_rays();
        canvas.draw_chess_highlights();
    }
    canvas.draw_cursor();
    canvas.draw_conflicts();
    canvas.draw_queens();
    canvas.draw_top_highlights();
    canvas.figures
}
