//! Reads a chessboard or a plain grid, whose queens are symbols or filled squares.

use image::RgbImage;

use super::color::{self, Rgb, difference};
use super::detected::{DetectedBoard, Doubt, PictureError};
use super::grid::{Grid, MAX_SIZE};
use super::outline::{self, Pieces, SquareSample};
use super::{grouping, regions};
use crate::board::{Line, Size, Square};

/// How far a channel may differ between squares that are painted alike.
const NOISE: u8 = 8;
/// With more doubtful squares than this, the picture is refused rather than left to the user to correct.
const MAX_DOUBTFUL: usize = 3;
/// A narrower margin than this many pixels does not show whether the board goes on.
const MIN_MARGIN: f32 = 2.5;

/// How the empty squares of a board are colored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Coloring {
    Checkered,
    Plain,
}

impl Coloring {
    /// `None` if the colors are more like those of regions.
    pub fn detect(picture: &RgbImage, grid: &Grid) -> Option<Self> {
        let size = Size::clamped(grid.counts[0].min(grid.counts[1]).min(MAX_SIZE));
        let colors: Vec<Rgb> = size.squares().map(|square| grid.estimate_color(picture, square)).collect();
        let is_alike = |[a, b]: [Square; 2]| difference(colors[size.index(a)], colors[size.index(b)]) <= NOISE;
        let alike_neighbors = size.neighbor_pairs().filter(|&pair| is_alike(pair)).count();
        let on_diagonals = size.squares().map(|a| [a, Square::new(a.row + 1, a.column + 1)]);
        let alike_diagonals = on_diagonals.filter(|&pair| size.contains(pair[1]) && is_alike(pair)).count();
        let usual = color::median(&colors);
        let unusual = colors.iter().filter(|&&color| difference(color, usual) > NOISE).count();
        let color_count = grouping::count_distinct_colors(colors.iter().copied());
        let alternates = 4 * alike_neighbors < size.neighbor_pairs().count() && 3 * alike_diagonals >= colors.len();
        // Regions may be checkered too, each in two shades of its own color.
        let by_parity = usual_colors(size.squares().zip(colors.iter().copied()));
        let is_usual = |&square: &Square| difference(colors[size.index(square)], by_parity[parity(square)]) <= 20;
        if alternates && 2 * size.squares().filter(is_usual).count() > colors.len() {
            Some(Self::Checkered)
        } else {
            (color_count <= 2 || unusual <= size.as_usize() + 1 && color_count != size.as_usize())
                .then_some(Self::Plain)
        }
    }
}

fn parity(square: Square) -> usize {
    (square.row + square.column) as usize % 2
}

/// The median color of the squares of each parity.
fn usual_colors(squares: impl Iterator<Item = (Square, Rgb)>) -> [Rgb; 2] {
    let mut colors = [Vec::new(), Vec::new()];
    for (square, color) in squares {
        colors[parity(square)].push(color);
    }
    colors.map(|colors| color::median(&colors))
}

pub(super) fn read(picture: &RgbImage, grid: Grid, coloring: Coloring) -> Result<DetectedBoard, PictureError> {
    let grid = extend_to_whole_board(picture, grid);
    let size = grid.size()?;
    let margins = [0, 1].map(|axis| grid.margins(picture)[axis].map(|margin| margin / grid.pitch[axis]));
    if margins.as_flattened().iter().any(|&margin| margin < -0.15) {
        return Err(PictureError::CutOff);
    }
    let squares = outline::read_squares(picture, &grid);
    let pieces = outline::find_pieces(&squares);
    let marks = pieces.blocked.clone();
    let could_be_empty_board = coloring == Coloring::Checkered && pieces.small.is_empty();
    let is_chess = has_two_armies(size, &squares, &[&pieces.queens[..], &pieces.unknown].concat());
    let (queens, doubtful) = find_queens(size, &squares, pieces);
    if is_chess || doubtful.len() > MAX_DOUBTFUL || queens.len() > 2 * size.as_usize() {
        // A plain grid that is full of other things is a table.
        return Err(if coloring == Coloring::Plain { PictureError::NoBoard } else { PictureError::OtherPieces });
    }
    if coloring == Coloring::Plain && regions::has_two_stars(size, &queens) {
        return Err(PictureError::TwoStars);
    }
    // Thick borders that enclose N regions make it another puzzle, which is read only in color.
    let colors: Vec<Rgb> = squares.iter().map(|square| square.color).collect();
    if coloring == Coloring::Plain && grouping::group_by_borders(picture, &grid, size, &colors).is_some() {
        return Err(PictureError::NoBoard);
    }
    // A cut along the grid lines at one corner leaves a smaller board, which seldom has as many queens as rows.
    let thin = if queens.len() == size.as_usize() { 0.03 } else { 0.2 };
    let is_cut = |&[before, after]: &[f32; 2]| before.min(after) < thin && (before - after).abs() > 0.1;
    let doubt = if !doubtful.is_empty() {
        Some(Doubt::UnknownSymbols)
    } else if queens.is_empty() && !could_be_empty_board {
        Some(Doubt::NoQueens)
    } else {
        margins.iter().all(is_cut).then_some(Doubt::MayBeCutOff)
    };
    Ok(DetectedBoard { frame: grid.frame(picture), size, regions: None, queens, marks, doubt, doubtful })
}

/// Adds the outer rows and columns that were missed because they merge with the background or are cut off.
fn extend_to_whole_board(picture: &RgbImage, mut grid: Grid) -> Grid {
    for (axis, is_before) in [(0, true), (0, false), (1, true), (1, false)] {
        while (2..=MAX_SIZE).contains(&grid.counts[axis]) && continues_outside(picture, &grid, axis, is_before) {
            grid.counts[axis] += 1;
            if is_before {
                grid.origin[axis] -= grid.pitch[axis];
            }
        }
    }
    grid
}

/// Whether many borders between squares run on past one side of the grid, and look there as they do within it.
fn continues_outside(picture: &RgbImage, grid: &Grid, axis: usize, is_before: bool) -> bool {
    // Where the picture ends soon, its last pixels have to do.
    let margin = grid.margins(picture)[axis][usize::from(!is_before)];
    if margin < MIN_MARGIN {
        return false;
    }
    let depth = ((margin - 1.0) / grid.pitch[axis]).min(0.2);
    let (outside, inward) =
        if is_before { (-0.5 - depth, 2.0) } else { (grid.counts[axis] as f32 - 0.5 + depth, -2.0) };
    let continues = |border: &u32| {
        let scan = |depth: f32| {
            let along = (-20..=20).map(|step| *border as f32 - 0.5 + step as f32 / 100.0);
            let point = |along| grid.point(if axis == 0 { [depth, along] } else { [along, depth] });
            along.map(|along| color::pixel_at(picture, point(along))).collect::<Option<Vec<Rgb>>>()
        };
        let (Some(outer), Some(inner)) = (scan(outside), scan(outside + inward)) else { return false };
        let usual = color::median(&inner);
        let contrast: u32 = inner.iter().map(|&pixel| u32::from(difference(pixel, usual))).sum();
        let mismatch: u32 = inner.iter().zip(&outer).map(|(&a, &b)| u32::from(difference(a, b))).sum();
        3 * mismatch < 2 * contrast
    };
    let borders = 1..grid.counts[1 - axis];
    5 * borders.clone().filter(continues).count() >= 2 * borders.len().max(4)
}

/// Returns the queens, and the squares that are in doubt.
fn find_queens(size: Size, squares: &[SquareSample], pieces: Pieces) -> (Vec<Square>, Vec<Square>) {
    let Pieces { mut queens, blocked, mut crosses, small, unknown, covered } = pieces;
    let mut doubtful = [unknown, covered].concat();
    let color_at = |square: Square| squares[size.index(square)].color;
    let has_piece = |square: &Square| [&queens, &blocked, &crosses, &doubtful].iter().any(|list| list.contains(square));
    let empty: Vec<Square> = size.squares().filter(|square| !has_piece(square)).collect();
    let usual = usual_colors(empty.iter().chain(&crosses).map(|&square| (square, color_at(square))));
    let mut filled = empty.clone();
    filled.retain(|&square| !is_same_color(color_at(square), usual[parity(square)]));
    let has_label = |square: Square| small.len() > size.as_usize() && small.contains(&square);
    doubtful.extend(empty.iter().filter(|&&square| !squares[size.index(square)].is_flat && !has_label(square)));

    if queens.is_empty() {
        // Then the queens are filled squares or crosses. Too many of those are attacked squares, and a few may be notes.
        let has_one_color = filled.iter().all(|&square| is_same_color(color_at(square), color_at(filled[0])));
        let is_partial_set = has_one_color && small.is_empty() && filled.len() < size.as_usize();
        let has_neighbor = |a: &Square| filled.iter().any(|b| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1);
        let may_be_a_box = filled.len() == 1 || filled.iter().all(has_neighbor);
        if filled.is_empty() && crosses.len() == size.as_usize() {
            queens = crosses;
        } else if crosses.is_empty() && !may_be_a_box && (filled.len() == size.as_usize() || is_partial_set) {
            queens = filled;
        } else {
            doubtful.append(&mut crosses);
            doubtful.extend(filled);
        }
    } else if queens.len() != size.as_usize() {
        // Programs highlight the attacked squares, and in color. Any other filled square may be, or hide, a queen.
        let is_highlight = |square: Square| {
            let color = color_at(square);
            queens.iter().any(|&queen| Line::between(queen, square).is_some())
                && !is_same_color(color, [color[1]; 3])
                && queens.iter().all(|&queen| difference(color, color_at(queen)) > NOISE)
        };
        doubtful.extend(filled.iter().filter(|&&square| !is_highlight(square)));
    }
    // A few small symbols may be the queens themselves, or queens that are hard to see. One is a pointer.
    if queens.len() != size.as_usize() && (2..=size.as_usize()).contains(&small.len()) {
        doubtful.extend(small);
    }
    doubtful.sort();
    doubtful.dedup();
    (queens, doubtful)
}

/// Whether there are white and black pieces, as in a game of chess. Queens that only take the opposite of their
/// square's color, or let it show through, do not count.
fn has_two_armies(size: Size, squares: &[SquareSample], pieces: &[Square]) -> bool {
    let is_hollow = |piece: &SquareSample| is_same_color(piece.middle_color, piece.color);
    let are_enemies = |a: &SquareSample, b: &SquareSample| {
        let is_lighter = (0..3).all(|channel| a.middle_color[channel].saturating_sub(b.middle_color[channel]) > 100);
        let may_follow_squares = pieces.len() == size.as_usize() || is_hollow(a) && is_hollow(b);
        is_lighter && (is_same_color(a.color, b.color) || !may_follow_squares)
    };
    let samples = || pieces.iter().map(|&piece| &squares[size.index(piece)]);
    samples().any(|a| samples().any(|b| are_enemies(a, b)))
}

/// Whether two colors differ by no more than a texture or a hover effect makes them.
fn is_same_color(a: Rgb, b: Rgb) -> bool {
    difference(a, b) <= 32
}
