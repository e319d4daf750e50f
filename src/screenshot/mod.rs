//! Reads a chessboard or a region board, with its queens, from a picture.
//!
//! 1. `areas` finds the areas of flat color.
//! 2. `grid` links the areas that could be squares and lie in line. That needs no dark lines and no frame. If that finds
//!    no board, `mosaic` looks for larger areas whose sides lie on one grid.
//! 3. `chessboard` reads a checkered or plain grid, and `regions` a grid of many colors. `outline` tells which of the
//!    symbols on the squares are queens.
//!
//! Each step says when it is unsure, as a board that is read wrongly is worse than none. No step asks whether the queens
//! solve the board, because people bring wrong boards to have them checked.

mod areas;
mod cell;
mod chessboard;
mod color;
mod decode;
mod detected;
mod grid;
mod grouping;
mod mask;
mod mosaic;
mod outline;
mod regions;

use image::RgbImage;

pub use color::Rgb;
pub use decode::{decode, flatten, is_picture};
pub use detected::{DetectedBoard, DetectedRegions, Doubt, MAX_PIXELS, PictureError};
pub use grid::PixelRect;

use chessboard::Coloring;
use grid::Grid;

/// How far a channel may vary within a flat area. Faint lines need the least, and noise or a texture the most.
const TOLERANCES: [u8; 4] = [10, 4, 22, 40];

type Outcome = Result<DetectedBoard, PictureError>;

/// Finds the board in a picture.
pub fn read(picture: &RgbImage) -> Result<DetectedBoard, PictureError> {
    let mut best = Err(PictureError::NoBoard);
    let mut first_areas = None;
    for tolerance in TOLERANCES {
        let areas = areas::find(picture, tolerance);
        let outcome = choose(grid::find(&areas).into_iter().map(|grid| read_grid(picture, grid)));
        match &outcome {
            Ok(DetectedBoard { doubt: None, .. }) | Err(PictureError::Several | PictureError::TwoStars) => {
                return outcome;
            }
            _ if rank(&outcome) > rank(&best) => best = outcome,
            _ => {}
        }
        first_areas.get_or_insert(areas);
    }
    if best != Err(PictureError::NoBoard) {
        return best;
    }
    // Without lines, many things look like a grid, so only a reading that leaves no doubt counts.
    let mut mosaics = mosaic::find(&first_areas.unwrap_or_default());
    mosaics.retain(|grid| Coloring::detect(picture, grid) != Some(Coloring::Plain));
    let is_sure = |board: &DetectedBoard| {
        board.doubt.is_none() && (board.regions.is_some() || board.queens.len() == board.size.as_usize())
    };
    mosaics.into_iter().flat_map(|grid| read_grid(picture, grid)).find(is_sure).ok_or(PictureError::NoBoard)
}

/// How much an outcome says about the picture.
fn rank(outcome: &Outcome) -> u8 {
    match outcome {
        Err(PictureError::NoBoard) => 0,
        Err(_) => 1,
        Ok(_) => 2,
    }
}

/// Takes the largest grid that is anything like a board, unless the picture has another board that is no thumbnail.
fn choose(outcomes: impl Iterator<Item = Outcome>) -> Outcome {
    let mut outcomes = outcomes.filter(|outcome| *outcome != Err(PictureError::NoBoard));
    let first = outcomes.next().unwrap_or(Err(PictureError::NoBoard))?;
    let is_rival = |other: &DetectedBoard| {
        let min_share = if first.regions.is_some() { 0.67 } else { 0.33 };
        other.frame.width as f32 > min_share * first.frame.width as f32
            && !first.frame.overlaps(other.frame)
            && (&other.regions, &other.queens) != (&first.regions, &first.queens)
    };
    if outcomes.flatten().any(|other| is_rival(&other)) { Err(PictureError::Several) } else { Ok(first) }
}

fn read_grid(picture: &RgbImage, grid: Grid) -> Outcome {
    match Coloring::detect(picture, &grid) {
        Some(coloring) => chessboard::read(picture, grid, coloring),
        None => regions::read(picture, &grid),
    }
}
