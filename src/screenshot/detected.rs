//! What reading a picture gives: a board, perhaps with a doubt, or the reason why there is none.

use super::color::Rgb;
use super::grid::PixelRect;
use crate::board::{Board, Position, Regions, Size, Square};

/// The most pixels that a picture may have. An 8K screen has 33 million.
pub const MAX_PIXELS: u64 = 40_000_000;

/// A board that was found in a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DetectedBoard {
    /// Where the board is in the picture.
    pub frame: PixelRect,
    /// The side of the board.
    pub size: Size,
    /// `None` for a chessboard or a plain grid.
    pub regions: Option<DetectedRegions>,
    /// The queens in the picture, whether they are placed rightly or not.
    pub queens: Vec<Square>,
    /// The crosses and dots of a region board, or the blocked squares of a chessboard.
    pub marks: Vec<Square>,
    /// Why the result cannot be trusted, if it cannot.
    pub doubt: Option<Doubt>,
    /// The squares that the doubt is about.
    pub doubtful: Vec<Square>,
}

/// The squares of a board, grouped by color.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DetectedRegions {
    /// The region of each square, row by row. Regions are numbered in the reading order of their first squares.
    pub by_square: Vec<u32>,
    /// The color of each region.
    pub colors: Vec<Rgb>,
}

/// Why a board that was found may not be the one in the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Something seems to lie over some squares.
    Covered,
    /// The board has this number of colors, which differs from its size.
    ColorCount(usize),
    /// What is on some squares is not clearly a queen, a mark or nothing.
    UnknownSymbols,
    /// The board ends at the picture's edge, in a way that a larger board might have been cut.
    MayBeCutOff,
    /// No queen was found, and the grid is plain, and so need not be a board, or has symbols too small to be sure of.
    NoQueens,
}

/// Why a picture gives no board at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureError {
    /// The file cannot be decoded.
    Damaged,
    /// The file is in the format with this name, which is not read.
    Unsupported(&'static str),
    /// The picture has this width and height, and so more than [`MAX_PIXELS`].
    TooLarge([u32; 2]),
    /// No board was found.
    NoBoard,
    /// The grid goes on past the last whole squares.
    CutOff,
    /// The grid has this side, which is above 16.
    Size(u32),
    /// The picture shows several different boards.
    Several,
    /// A chessboard has white and black pieces, or many squares that are in doubt.
    OtherPieces,
    /// A region board has two stars in its rows, as in Star Battle.
    TwoStars,
}

impl DetectedBoard {
    /// The board, with its marks as blocked squares, as a text would give them.
    pub fn board(&self) -> Result<Board, Doubt> {
        if let Some(doubt) = self.doubt {
            return Err(doubt);
        }
        let Some(regions) = &self.regions else { return Ok(self.position().into()) };
        let board = regions.to_board(self.size).and_then(|board| board.with_position(self.position()));
        board.ok_or(Doubt::ColorCount(regions.colors.len()))
    }

    /// The queens and the marks as they were read, despite any doubt.
    pub fn position(&self) -> Position {
        Position::from_valid(self.size, self.queens.clone(), self.marks.clone())
    }
}

impl DetectedRegions {
    /// The empty board, if there are as many regions as rows.
    pub(super) fn to_board(&self, size: Size) -> Option<Board> {
        Regions::new(size.get(), |square| self.by_square[size.index(square)]).ok().map(Board::from)
    }
}
