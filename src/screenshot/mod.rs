//! Pixels to a region board, with its queens and crosses.
//!
//! 1. `patches` finds the areas of flat colour that are nearly square.
//! 2. `grid` links those of one size that lie in line. That needs no dark lines and no frame.
//! 3. `cell` takes each square's colour from near its edge, and tells a queen from a cross by the ink within.
//! 4. `grouping` merges the closest colours until N remain. Failing that, `borders` goes by thick lines.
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
pub use grid::Frame;

use crate::board::{Board, Position, Regions, Size, Square};
use crate::solver::Limit;
use cell::{Cell, Ink};
use grid::Grid;

/// An 8K screen has 33 million.
pub const MOST_PIXELS: u64 = 40_000_000;
/// How far a channel may vary within a flat area. Faint lines need the least, and a JPEG's noise the most.
const TOLERANCES: [u8; 3] = [10, 4, 22];
const SIZES: std::ops::RangeInclusive<u32> = 4..=16;

/// What a picture shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sighting {
    /// Where the board is in the picture.
    pub frame: Frame,
    /// Its side.
    pub size: Size,
    /// Row by row, numbered as their first squares come.
    pub regions: Vec<u32>,
    /// Of each region.
    pub colors: Vec<Rgb>,
    /// Right or wrong.
    pub queens: Vec<Square>,
    /// The crosses and dots.
    pub marks: Vec<Square>,
    /// Why it cannot be trusted, if it cannot.
    pub doubt: Option<Doubt>,
    /// The squares that the doubt is about.
    pub doubtful: Vec<Square>,
}

/// Why a board that was found may not be the one in the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Something lies over some squares.
    Covered,
    /// It has so many colours, which is not its size.
    Colors(usize),
    /// What stands on some squares is neither a queen nor a cross.
    Signs,
    /// It ends at the picture's edge, and is no proper puzzle or has a margin on the other sides.
    MayBeCutOff,
}

/// Why a picture gives no board at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureError {
    /// It cannot be decoded.
    Damaged,
    /// It has this width and height, and so more than [`MOST_PIXELS`].
    TooLarge([u32; 2]),
    /// It has no grid of coloured squares.
    NoBoard,
    /// The grid has so many rows and columns, which differ.
    NotSquare([u32; 2]),
    /// The grid goes on past the last whole squares.
    CutOff,
    /// The grid has this side, which is above 16.
    Size(u32),
    /// It has boards that differ.
    Several,
}

impl Sighting {
    /// The board, with its marks as blocked squares, as a text would give them.
    pub fn board(&self) -> Result<Board, Doubt> {
        self.doubt.map_or(Ok(()), Err)?;
        let position = Position::from_valid(self.size, self.queens.clone(), self.marks.clone());
        self.bare().and_then(|bare| bare.with(position)).ok_or(Doubt::Colors(self.colors.len()))
    }

    fn bare(&self) -> Option<Board> {
        Regions::new(self.size.get(), |square| self.regions[self.size.index(square)]).ok().map(Board::from)
    }
}

/// The region board in a picture.
pub fn read(picture: &RgbImage) -> Result<Sighting, PictureError> {
    let mut best = Err(PictureError::NoBoard);
    for tolerance in TOLERANCES {
        match (read_with(picture, tolerance), &best) {
            (Ok(sighting), _) if sighting.doubt.is_none() => return Ok(sighting),
            (Err(PictureError::Several), _) => return Err(PictureError::Several),
            (outcome @ Ok(_), Err(_)) | (outcome, Err(PictureError::NoBoard)) => best = outcome,
            _ => {}
        }
    }
    best
}

/// The largest grid that is anything like a board decides.
fn read_with(picture: &RgbImage, tolerance: u8) -> Result<Sighting, PictureError> {
    let grids = grid::find(&patches::find(picture, tolerance));
    let mut outcomes =
        grids.iter().map(|grid| sighting(picture, grid)).filter(|outcome| *outcome != Err(PictureError::NoBoard));
    let first = outcomes.next().unwrap_or(Err(PictureError::NoBoard))?;
    let is_a_rival = |other: &Sighting| {
        let is_as_large = 3 * other.frame.width > 2 * first.frame.width;
        is_as_large && (&other.regions, &other.queens) != (&first.regions, &first.queens)
    };
    if outcomes.flatten().any(|other| is_a_rival(&other)) { Err(PictureError::Several) } else { Ok(first) }
}

fn sighting(picture: &RgbImage, grid: &Grid) -> Result<Sighting, PictureError> {
    let [rows, columns] = grid.counts;
    let squares = || (0..rows).flat_map(|row| (0..columns).map(move |column| Square::new(row, column)));
    // A table or a chessboard has too few colours to be meant.
    let has_colors = grouping::different(squares().map(|square| grid.color_near(picture, square)).take(1000)) > 2;
    if !has_colors || rows.max(columns) < *SIZES.start() {
        return Err(PictureError::NoBoard);
    } else if rows != columns {
        return Err(PictureError::NotSquare(grid.counts));
    } else if rows > *SIZES.end() {
        return Err(PictureError::Size(rows));
    }
    let size = Size::clamped(rows);
    let cells: Vec<Cell> = squares().map(|square| Cell::of(picture, grid.centre(square), grid.side)).collect();
    let colors: Vec<Rgb> = cells.iter().map(|cell| cell.color).collect();
    if grid.goes_on(picture, &colors) {
        return Err(PictureError::CutOff);
    }
    let groups = match grouping::group(size, &colors) {
        Some(groups) if groups.doubtful.is_none() => groups,
        doubtful => {
            grouping::group_by_borders(picture, grid, size, &colors).or(doubtful).ok_or(PictureError::NoBoard)?
        }
    };
    let inks = cell::inks(size, &cells);
    let with = |ink| squares().filter(|&square| inks[size.index(square)] == ink).collect::<Vec<_>>();
    let covered: Vec<Square> = squares().filter(|&square| !cells[size.index(square)].is_flat).collect();
    let (doubt, doubtful) = match (covered, groups.doubtful, with(Ink::Unknown)) {
        (covered, ..) if !covered.is_empty() => (Some(Doubt::Covered), covered),
        (_, Some(doubtful), _) => (Some(Doubt::Colors(groups.colors.len())), doubtful),
        (.., unknown) => ((!unknown.is_empty()).then_some(Doubt::Signs), unknown),
    };
    let mut sighting = Sighting {
        frame: grid.frame(picture),
        size,
        regions: groups.regions,
        colors: groups.colors,
        queens: with(Ink::Queen),
        marks: with(Ink::Mark),
        doubt,
        doubtful,
    };
    let is_proper = |board: Board| board.two_completions(&Limit::none()).is_ok_and(|found| found.len() == 1);
    // A cut along the lines leaves a smaller grid, which now and then is a proper puzzle too.
    let at_edges = grid.sides_at_the_edge(picture);
    let is_cut_at_a_corner = at_edges.iter().all(|[first, last]| first != last);
    let may_be_cut_off = || is_cut_at_a_corner || !sighting.bare().is_some_and(is_proper);
    if doubt.is_none() && at_edges.as_flattened().contains(&true) && may_be_cut_off() {
        sighting.doubt = Some(Doubt::MayBeCutOff);
    }
    Ok(sighting)
}

/// Whether a file that starts with these bytes is a PNG, a JPEG or a WebP.
pub fn is_picture(start: &[u8]) -> bool {
    matches!(image::guess_format(start), Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP))
}

/// The header alone decides whether it is too large.
pub fn decode(bytes: &[u8]) -> Result<RgbImage, PictureError> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|_| PictureError::Damaged)?;
    let decoder = reader.into_decoder().map_err(|_| PictureError::Damaged)?;
    within_limit(decoder.dimensions())?;
    upright(decoder).map_err(|_| PictureError::Damaged)
}

/// A picture that is decoded already, as the clipboard's is.
pub fn without_alpha(picture: &RgbaImage) -> Result<RgbImage, PictureError> {
    within_limit(picture.dimensions()).map(|()| picture.convert())
}

fn within_limit((width, height): (u32, u32)) -> Result<(), PictureError> {
    let is_small = u64::from(width) * u64::from(height) <= MOST_PIXELS;
    is_small.then_some(()).ok_or(PictureError::TooLarge([width, height]))
}

fn upright(mut decoder: impl ImageDecoder) -> ImageResult<RgbImage> {
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgb8())
}
