//! Finds the queens among the symbols on a board, whatever they look like: they are the largest symbols, and all alike.
//!
//! A symbol is known by its edges, so neither its color nor that of its square matters.

use image::RgbImage;

use super::color::{self, Rgb, difference};
use super::grid::Grid;
use super::mask::{MIN_LIKENESS, Mask, SIDE};
use crate::board::Square;

/// The likeness that symbols need unless there is one for each row, because a king and a queen have much in common.
const MIN_STRICT_LIKENESS: f32 = 0.88;
/// A symbol that is lower than this share of the tallest one is a dot or a label. A pawn is taller.
const MIN_PIECE_HEIGHT: f32 = 0.62;

/// What is known of one square.
pub(super) struct SquareSample {
    pub square: Square,
    /// The color of most of the square.
    pub color: Rgb,
    /// Whether few samples differ from that color.
    pub is_flat: bool,
    /// The color of most of the square's middle.
    pub middle_color: Rgb,
    /// The greatest contrast within the middle of the square.
    strength: u8,
    /// The edges of the symbol, which are none on an empty square.
    edges: Mask,
}

/// Samples every square of `grid`.
pub(super) fn read_squares(picture: &RgbImage, grid: &Grid) -> Vec<SquareSample> {
    let middle = Mask::from_fn(|x, y| x.abs().max(y.abs()) < 10.0);
    let core = Mask::from_fn(|x, y| x.abs() < 6.0 && (-2.0..10.0).contains(&y));
    let mut contrasts = Vec::new();
    let mut squares = Vec::new();
    for square in grid.squares() {
        let pixels = scale_square(picture, grid, square);
        let at = |x: usize, y: usize| pixels[y.min(SIDE - 1) * SIDE + x.min(SIDE - 1)];
        let contrast = |index: usize| {
            let (x, y) = (index % SIDE, index / SIDE);
            difference(at(x.saturating_sub(1), y), at(x + 1, y))
                .max(difference(at(x, y.saturating_sub(1)), at(x, y + 1)))
        };
        let contrast: Vec<u8> = (0..SIDE * SIDE).map(contrast).collect();
        let strength = middle.indices().map(|index| contrast[index]).max().unwrap_or(0);
        let middle_color = color::median(&core.indices().map(|index| pixels[index]).collect::<Vec<_>>());
        // A large disc has no edge in the middle, but leaves the corners of its square.
        let corners = [at(1, 1), at(1, SIDE - 2), at(SIDE - 2, 1), at(SIDE - 2, SIDE - 2)];
        let to_corners =
            corners.map(|corner| difference(corner, at(SIDE / 2, SIDE / 2))).into_iter().min().unwrap_or(0);
        let is_large_disc = to_corners > 30 && to_corners / 2 > strength;
        let (strength, seeds) = if is_large_disc { (to_corners, Mask::FULL) } else { (strength, middle) };
        let color = color::median(if is_large_disc { &corners } else { &pixels });
        let is_flat = 3 * pixels.iter().filter(|&&pixel| difference(pixel, color) > 30).count() < pixels.len();
        squares.push(SquareSample { square, color, is_flat, middle_color, strength, edges: Mask::default() });
        contrasts.push((contrast, seeds));
    }
    // Most squares are empty, and show how much noise or texture the picture has.
    let mut strengths: Vec<u8> = squares.iter().map(|square| square.strength).collect();
    strengths.sort_unstable();
    let noise = (8 + 2 * u32::from(strengths[strengths.len() / 3])).min(48) as u8;
    for (square, (contrast, seeds)) in squares.iter_mut().zip(contrasts).filter(|(square, _)| square.strength > noise) {
        let threshold = (square.strength / 4).max(noise / 2 + 2);
        let all = Mask::from_indices(|index| contrast[index] >= threshold);
        // What is not connected to the middle is a label, or a remnant of the grid lines.
        square.edges = (0..SIDE).fold(all.and(seeds), |reached, _| reached.grown().and(all));
    }
    squares
}

/// The inside of a square as `SIDE` by `SIDE` samples, each the mean of several pixels.
fn scale_square(picture: &RgbImage, grid: &Grid, square: Square) -> Vec<Rgb> {
    let center = grid.center(square);
    let step = grid.extent.map(|length| (0.88 * length).min(length - 3.0) / SIDE as f32);
    let parts = (grid.side() as usize).div_ceil(SIDE).clamp(2, 4);
    let sample = |index: usize| {
        let mut sum = [0; 3];
        for part in 0..parts * parts {
            let coordinate = |axis: usize, whole: usize, part: usize| {
                center[axis] + step[axis] * (whole as f32 + (part as f32 + 0.5) / parts as f32 - SIDE as f32 / 2.0)
            };
            let point = [coordinate(0, index % SIDE, part % parts), coordinate(1, index / SIDE, part / parts)];
            let pixel = color::pixel_at(picture, point).unwrap_or_default();
            sum = [0, 1, 2].map(|channel| sum[channel] + usize::from(pixel[channel]));
        }
        sum.map(|total| (total / (parts * parts)) as u8)
    };
    (0..SIDE * SIDE).map(sample).collect()
}

/// The squares of a board that have a symbol, by what that is.
#[derive(Default)]
pub(super) struct Pieces {
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    pub crosses: Vec<Square>,
    /// Dots, labels and a mouse pointer.
    pub small: Vec<Square>,
    /// Large symbols that differ from the queens.
    pub unknown: Vec<Square>,
    /// The edges of something that lies over the board.
    pub covered: Vec<Square>,
}

pub(super) fn find_pieces(squares: &[SquareSample]) -> Pieces {
    let mut pieces = Pieces::default();
    let (mut symbols, mut boxes) = (Vec::new(), Vec::new());
    for sample in squares.iter().filter(|sample| sample.edges.count() > 0) {
        if sample.edges.is_hatching() {
            pieces.blocked.push(sample.square);
        } else if sample.edges.is_cross() {
            pieces.crosses.push(sample.square);
        } else if sample.edges.is_only_lines() {
            // These mark attacks that pass over the square.
        } else if sample.edges.is_part_of_box() {
            boxes.push(sample);
        } else {
            symbols.push(sample);
        }
    }
    // Boxes are queens only if there is nothing else, and one for each row.
    if symbols.is_empty() && boxes.len().pow(2) == squares.len() {
        symbols = boxes;
    } else {
        pieces.covered = boxes.iter().map(|sample| sample.square).collect();
    }
    let strongest = symbols.iter().map(|symbol| symbol.strength).max().unwrap_or(0);
    let is_faint = |symbol: &SquareSample| symbol.strength < strongest / 4;
    let heights = symbols.iter().filter(|symbol| !is_faint(symbol)).map(|symbol| symbol.edges.height());
    let min_height = MIN_PIECE_HEIGHT * heights.fold(0.0, f32::max);
    let is_tall = |symbol: &SquareSample| symbol.edges.height() >= min_height;
    // Two queens may differ more from each other than from a third, so the most typical symbol is the model.
    let tall: Vec<Mask> = symbols
        .iter()
        .filter(|symbol| is_tall(symbol) && !is_faint(symbol))
        .map(|symbol| symbol.edges)
        .take(SIDE)
        .collect();
    let support = |model: &&Mask| (100.0 * tall.iter().map(|&other| model.likeness(other)).sum::<f32>()) as u32;
    let Some(model) = tall.iter().max_by_key(support) else { return pieces };
    let min_likeness = if tall.len().pow(2) == squares.len() { MIN_LIKENESS } else { MIN_STRICT_LIKENESS };
    for symbol in symbols {
        let kind = if model.likeness(symbol.edges) >= min_likeness {
            &mut pieces.queens
        } else if is_tall(symbol) && !is_faint(symbol) {
            &mut pieces.unknown
        } else {
            &mut pieces.small
        };
        kind.push(symbol.square);
    }
    // A symbol that stands alone has nothing to be compared with, and may be a pointer or the corner of a box.
    let is_queenlike = model.height().min(model.width()) >= 12.0 && model.likeness(model.mirrored()) >= MIN_LIKENESS;
    if pieces.queens.len() == 1 && !is_queenlike {
        let kind = if model.count() < 200 { &mut pieces.small } else { &mut pieces.unknown };
        kind.append(&mut pieces.queens);
    }
    pieces
}
