//! Reads a region board, with its queens and crosses, from a picture.
//!
//! 1. `patches` finds the areas of flat color that are nearly square.
//! 2. `grid` links those of one size that lie in line. That needs no dark lines and no frame.
//! 3. `cell` takes each square's color from near its edge, and tells a queen from a cross by the ink within.
//! 4. `grouping` merges the closest colors until N remain. Failing that, it goes by thick lines.
//!
//! Each step says when it is unsure, as a board that is read wrongly is worse than none.

mod cell;
mod color;
mod grid;
mod grouping;
mod patches;

use std::io::Cursor;

use image::buffer::ConvertBuffer;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, RgbImage, RgbaImage};

pub use color::Rgb;
pub use grid::PixelRect;

use crate::board::{Board, Position, Regions, Size, Square};
use crate::solver::Limit;
use cell::{CellSample, Symbol};
use grid::Grid;

/// The most pixels that a picture may have. An 8K screen has 33 million.
pub const MAX_PIXELS: u64 = 40_000_000;
/// How far a channel may vary within a flat area. Faint lines need the least, and a JPEG's noise the most.
const TOLERANCES: [u8; 3] = [10, 4, 22];
const SIZES: std::ops::RangeInclusive<u32> = 4..=16;

/// A board that was found in a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DetectedBoard {
    /// Where the board is in the picture.
    pub frame: PixelRect,
    /// The side of the board.
    pub size: Size,
    /// The region of each square, row by row. Regions are numbered in the reading order of their first squares.
    pub regions: Vec<u32>,
    /// The color of each region.
    pub colors: Vec<Rgb>,
    /// The queens in the picture, whether they are placed rightly or not.
    pub queens: Vec<Square>,
    /// The crosses and dots.
    pub marks: Vec<Square>,
    /// Why the result cannot be trusted, if it cannot.
    pub doubt: Option<Doubt>,
    /// The squares that the doubt is about.
    pub doubtful: Vec<Square>,
}

/// Why a board that was found may not be the one in the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Something lies over some squares.
    Covered,
    /// The board has this number of colors, which differs from its size.
    ColorCount(usize),
    /// The symbols on some squares are neither queens nor crosses.
    UnknownSymbols,
    /// The board ends at the picture's edge, and either lacks a unique solution or has a margin on the opposite sides.
    MayBeCutOff,
}

/// Why a picture gives no board at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureError {
    /// The file cannot be decoded.
    Damaged,
    /// The picture has this width and height, and so more than [`MAX_PIXELS`].
    TooLarge([u32; 2]),
    /// The picture has no grid of colored squares.
    NoBoard,
    /// The grid has these numbers of rows and of columns, which differ.
    NotSquare([u32; 2]),
    /// The grid goes on past the last whole squares.
    CutOff,
    /// The grid has this side, which is above 16.
    Size(u32),
    /// The picture shows several different boards.
    Several,
}

impl DetectedBoard {
    /// The board, with its marks as blocked squares, as a text would give them.
    pub fn board(&self) -> Result<Board, Doubt> {
        if let Some(doubt) = self.doubt {
            return Err(doubt);
        }
        let position = Position::from_valid(self.size, self.queens.clone(), self.marks.clone());
        self.empty_board()
            .and_then(|empty_board| empty_board.with_position(position))
            .ok_or(Doubt::ColorCount(self.colors.len()))
    }

    fn empty_board(&self) -> Option<Board> {
        Regions::new(self.size.get(), |square| self.regions[self.size.index(square)]).ok().map(Board::from)
    }
}

/// Finds the region board in a picture.
pub fn read(picture: &RgbImage) -> Result<DetectedBoard, PictureError> {
    let mut best = Err(PictureError::NoBoard);
    for tolerance in TOLERANCES {
        let outcome = read_with_tolerance(picture, tolerance);
        match &outcome {
            Ok(DetectedBoard { doubt: None, .. }) | Err(PictureError::Several) => return outcome,
            // A doubtful board is better than any error, and any other error says more than `NoBoard`.
            Ok(_) if best.is_err() => best = outcome,
            _ if best == Err(PictureError::NoBoard) => best = outcome,
            _ => {}
        }
    }
    best
}

/// Reads the largest grid that is anything like a board, unless a different board is nearly as large.
fn read_with_tolerance(picture: &RgbImage, tolerance: u8) -> Result<DetectedBoard, PictureError> {
    let grids = grid::find(&patches::find(picture, tolerance));
    let mut outcomes =
        grids.iter().map(|grid| read_grid(picture, grid)).filter(|outcome| *outcome != Err(PictureError::NoBoard));
    let first = outcomes.next().unwrap_or(Err(PictureError::NoBoard))?;
    let is_rival = |other: &DetectedBoard| {
        let is_as_large = 3 * other.frame.width > 2 * first.frame.width;
        is_as_large && (&other.regions, &other.queens) != (&first.regions, &first.queens)
    };
    if outcomes.flatten().any(|other| is_rival(&other)) { Err(PictureError::Several) } else { Ok(first) }
}

fn read_grid(picture: &RgbImage, grid: &Grid) -> Result<DetectedBoard, PictureError> {
    let [rows, columns] = grid.counts;
    let squares = || (0..rows).flat_map(|row| (0..columns).map(move |column| Square::new(row, column)));
    // A table or a chessboard has too few colors to be a region board.
    let has_colors =
        grouping::count_distinct_colors(squares().map(|square| grid.estimate_color(picture, square)).take(1000)) > 2;
    if !has_colors || rows.max(columns) < *SIZES.start() {
        return Err(PictureError::NoBoard);
    } else if rows != columns {
        return Err(PictureError::NotSquare(grid.counts));
    } else if rows > *SIZES.end() {
        return Err(PictureError::Size(rows));
    }
    let size = Size::clamped(rows);
    let cells: Vec<CellSample> =
        squares().map(|square| CellSample::read(picture, grid.center(square), grid.side)).collect();
    let colors: Vec<Rgb> = cells.iter().map(|cell| cell.color).collect();
    if grid.continues_outside(picture, &colors) {
        return Err(PictureError::CutOff);
    }
    let groups = match grouping::group_by_color(size, &colors) {
        Some(groups) if groups.doubtful.is_none() => groups,
        doubtful => {
            grouping::group_by_borders(picture, grid, size, &colors).or(doubtful).ok_or(PictureError::NoBoard)?
        }
    };
    let symbols = cell::classify_symbols(size, &cells);
    let squares_with = |symbol| squares().filter(|&square| symbols[size.index(square)] == symbol).collect::<Vec<_>>();
    let covered: Vec<Square> = squares().filter(|&square| !cells[size.index(square)].is_flat).collect();
    let unknown = squares_with(Symbol::Unknown);
    let (doubt, doubtful) = if !covered.is_empty() {
        (Some(Doubt::Covered), covered)
    } else if let Some(doubtful) = groups.doubtful {
        (Some(Doubt::ColorCount(groups.colors.len())), doubtful)
    } else {
        ((!unknown.is_empty()).then_some(Doubt::UnknownSymbols), unknown)
    };
    let mut detected = DetectedBoard {
        frame: grid.frame(picture),
        size,
        regions: groups.regions,
        colors: groups.colors,
        queens: squares_with(Symbol::Queen),
        marks: squares_with(Symbol::Mark),
        doubt,
        doubtful,
    };
    let has_unique_solution = |board: Board| board.two_completions(&Limit::none()).is_ok_and(|found| found.len() == 1);
    // A cut along the grid lines leaves a smaller grid, which now and then has a unique solution too.
    let at_edges = grid.sides_at_picture_edge(picture);
    let is_cut_at_a_corner = at_edges.iter().all(|[first, last]| first != last);
    let may_be_cut_off = || is_cut_at_a_corner || !detected.empty_board().is_some_and(has_unique_solution);
    if doubt.is_none() && at_edges.as_flattened().contains(&true) && may_be_cut_off() {
        detected.doubt = Some(Doubt::MayBeCutOff);
    }
    Ok(detected)
}

/// Whether a file that starts with these bytes is a PNG, a JPEG or a WebP.
pub fn is_picture(start: &[u8]) -> bool {
    matches!(image::guess_format(start), Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP))
}

/// Decodes a picture file and turns it upright. A picture that is too large is refused by its header, undecoded.
pub fn decode(bytes: &[u8]) -> Result<RgbImage, PictureError> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|_| PictureError::Damaged)?;
    let decoder = reader.into_decoder().map_err(|_| PictureError::Damaged)?;
    check_pixel_count(decoder.dimensions())?;
    decode_upright(decoder).map_err(|_| PictureError::Damaged)
}

/// Drops the alpha channel of a picture that is already decoded, such as the clipboard's.
pub fn without_alpha(picture: &RgbaImage) -> Result<RgbImage, PictureError> {
    check_pixel_count(picture.dimensions()).map(|()| picture.convert())
}

fn check_pixel_count((width, height): (u32, u32)) -> Result<(), PictureError> {
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(PictureError::TooLarge([width, height]));
    }
    Ok(())
}

fn decode_upright(mut decoder: impl ImageDecoder) -> ImageResult<RgbImage> {
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgb8())
}
