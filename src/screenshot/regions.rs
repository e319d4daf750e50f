//! Reads a region board: `cell` reads each square's color and symbol, and `grouping` makes regions of the colors.

use image::RgbImage;

use super::cell::{self, CellSample, Symbol};
use super::color::{self, Rgb, difference};
use super::detected::{DetectedBoard, Doubt, PictureError};
use super::grid::{Grid, MAX_SIZE};
use super::{grouping, outline};
use crate::board::{Board, Size, Square};
use crate::solver::Limit;

/// A board with a narrower margin than this many pixels ends at the picture's edge.
const MIN_MARGIN: f32 = 1.5;

pub(super) fn read(picture: &RgbImage, grid: &Grid) -> Result<DetectedBoard, PictureError> {
    if is_short_at_an_edge(picture, grid) {
        return Err(PictureError::CutOff);
    }
    let size = grid.size()?;
    let cells: Vec<CellSample> =
        size.squares().map(|square| CellSample::read(picture, grid.center(square), grid.side())).collect();
    let colors: Vec<Rgb> = cells.iter().map(|cell| cell.color).collect();
    if continues_outside(picture, grid, &colors) {
        return Err(PictureError::CutOff);
    }
    let groups = match grouping::group_by_color(size, &colors) {
        Some(groups) if groups.doubtful.is_none() => groups,
        doubtful => {
            grouping::group_by_borders(picture, grid, size, &colors).or(doubtful).ok_or(PictureError::NoBoard)?
        }
    };
    // A chessboard with highlighted squares can have N colors too, but in many more pieces.
    let region_at = |square| groups.regions.by_square[size.index(square)];
    if size.connected_pieces(|a, b| region_at(a) != region_at(b)).contains(&(2 * size.get())) {
        return Err(PictureError::NoBoard);
    }
    let symbols = read_symbols(picture, grid, size, &cells);
    let squares_with = |symbol| size.squares().filter(|&square| symbols[size.index(square)] == symbol).collect();
    let [queens, marks, unknown]: [Vec<Square>; 3] = [Symbol::Queen, Symbol::Mark, Symbol::Unknown].map(squares_with);
    if has_two_stars(size, &queens) {
        return Err(PictureError::TwoStars);
    }
    let lineless = squares_without_lines(picture, grid, size, &colors);
    let is_covered = |square: &Square| !cells[size.index(*square)].is_flat || lineless.contains(square);
    let covered: Vec<Square> = size.squares().filter(is_covered).collect();
    let (doubt, doubtful) = if !covered.is_empty() {
        (Some(Doubt::Covered), covered)
    } else if let Some(doubtful) = groups.doubtful {
        (Some(Doubt::ColorCount(groups.regions.colors.len())), doubtful)
    } else if !unknown.is_empty() {
        (Some(Doubt::UnknownSymbols), unknown)
    } else {
        let is_cut = may_be_cut_off(picture, grid, groups.regions.to_board(size), queens.len());
        (is_cut.then_some(Doubt::MayBeCutOff), Vec::new())
    };
    Ok(DetectedBoard {
        frame: grid.frame(picture),
        size,
        regions: Some(groups.regions),
        queens,
        marks,
        doubt,
        doubtful,
    })
}

/// Symbols whose shape says nothing are still queens if they all look alike, and there are enough of them.
fn read_symbols(picture: &RgbImage, grid: &Grid, size: Size, cells: &[CellSample]) -> Vec<Symbol> {
    let mut symbols = cell::classify_symbols(size, cells);
    if !symbols.contains(&Symbol::Unknown) {
        return symbols;
    }
    let pieces = outline::find_pieces(&outline::read_squares(picture, grid));
    let is_explained = |square: Square| match symbols[size.index(square)] {
        Symbol::None => true,
        Symbol::Mark => !pieces.queens.contains(&square),
        Symbol::Queen | Symbol::Unknown => pieces.queens.contains(&square),
    };
    if pieces.queens.len() >= 3
        && pieces.unknown.is_empty()
        && pieces.covered.is_empty()
        && size.squares().all(is_explained)
    {
        for &queen in &pieces.queens {
            symbols[size.index(queen)] = Symbol::Queen;
        }
    }
    symbols
}

/// Whether there are too many queens for this game, with never more than two in a row or column, and none touching.
pub(super) fn has_two_stars(size: Size, queens: &[Square]) -> bool {
    let fits = |a: &Square| {
        let count = |is_near: fn(&Square, &Square) -> bool| queens.iter().filter(|b| a != *b && is_near(a, b)).count();
        count(|a, b| a.row == b.row) <= 1 && count(|a, b| a.column == b.column) <= 1 && count(|a, b| a.touches(*b)) == 0
    };
    queens.len() >= size.as_usize() + 3 && queens.iter().all(fits)
}

/// The squares whose grid lines are missing on a board that has lines elsewhere, as under a flat box.
fn squares_without_lines(picture: &RgbImage, grid: &Grid, size: Size, colors: &[Rgb]) -> Vec<Square> {
    let contrast = |[a, b]: [Square; 2]| {
        let [from, to] = [a, b].map(|square| colors[size.index(square)]);
        let (across, along) = if a.row == b.row { (0, 1) } else { (1, 0) };
        let reach = ((grid.pitch[across] - grid.extent[across]) / 2.0 + 0.06 * grid.side()).ceil() as i32;
        let contrast_at = |offset: f32| {
            let pixels = (-reach..=reach).filter_map(|step| {
                let mut point = grid.center(a);
                point[across] += grid.pitch[across] / 2.0 + step as f32;
                point[along] += offset * grid.side();
                color::pixel_at(picture, point)
            });
            pixels.map(|pixel| color::difference_from_blends(pixel, from, to)).max().unwrap_or(0)
        };
        contrast_at(-0.25).max(contrast_at(0.25))
    };
    let contrasts: Vec<u8> = size.neighbor_pairs().map(contrast).collect();
    let mut sorted = contrasts.clone();
    sorted.sort_unstable();
    // The faintest lines that the board has in number set the standard.
    let min_contrast = sorted[2 * sorted.len() / 5] / 5;
    let missing = size.neighbor_pairs().zip(contrasts).filter(|&(_, contrast)| contrast < min_contrast);
    missing.flat_map(|(pair, _)| pair).collect()
}

/// Whether a grid of many colors is shorter one way than the other, and has no room to go on that way.
fn is_short_at_an_edge(picture: &RgbImage, grid: &Grid) -> bool {
    let is_short =
        |axis: usize| (3..grid.counts[1 - axis]).contains(&grid.counts[axis]) && grid.counts[1 - axis] <= MAX_SIZE;
    let is_at_an_edge = |axis: usize| grid.margins(picture)[axis].iter().any(|&margin| margin < grid.pitch[axis]);
    let colors = grid.squares().map(|square| grid.estimate_color(picture, square));
    [0, 1].into_iter().any(|axis| is_short(axis) && is_at_an_edge(axis)) && grouping::count_distinct_colors(colors) >= 5
}

/// A cut along the grid lines leaves a smaller grid, which now and then is a proper puzzle too.
fn may_be_cut_off(picture: &RgbImage, grid: &Grid, board: Option<Board>, queen_count: usize) -> bool {
    let margins = grid.margins(picture);
    let at_edges = margins.map(|margins| margins.map(|margin| margin < MIN_MARGIN));
    let has_thin_margins = margins.as_flattened().iter().all(|&margin| margin < 0.15 * grid.side());
    if !at_edges.as_flattened().contains(&true) || has_thin_margins && queen_count == grid.counts[0] as usize {
        return false;
    }
    let is_cut_at_a_corner = !has_thin_margins && at_edges.iter().all(|[first, last]| first != last);
    let has_unique_solution = |board: Board| board.two_completions(&Limit::none()).is_ok_and(|found| found.len() == 1);
    is_cut_at_a_corner || !board.is_some_and(has_unique_solution)
}

/// Whether the `colors` of a square grid continue beyond one of its sides, in squares that are cut off.
fn continues_outside(picture: &RgbImage, grid: &Grid, colors: &[Rgb]) -> bool {
    const TOLERANCE: u8 = 8;
    let count = grid.counts[0];
    // The distance from a square's center, in steps, at which the next square has begun.
    let beyond = 1.0 - 0.42 * grid.side() / grid.pitch[0];
    let sides = [-beyond, (count - 1) as f32 + beyond].into_iter().flat_map(|edge| [(edge, 0), (edge, 1)]);
    sides.into_iter().any(|(edge, axis)| {
        let pixel = |edge: f32, along: u32| {
            let along = along as f32 + 0.3;
            color::pixel_at(picture, grid.point(if axis == 0 { [edge, along] } else { [along, edge] }))
        };
        // The blurred edge of a frame has many grays, but none of them continues further out.
        let continues = |along, sample| {
            pixel(edge + 0.1 * edge.signum(), along).is_none_or(|further| difference(sample, further) <= TOLERANCE)
        };
        let mut outside: Vec<Rgb> =
            (0..count).filter_map(|along| pixel(edge, along).filter(|&sample| continues(along, sample))).collect();
        outside.retain(|&sample| colors.iter().any(|&color| difference(sample, color) <= TOLERANCE));
        let is_background = |sample: Rgb| {
            let corners = [[-beyond; 2], [(count - 1) as f32 + beyond; 2]]
                .map(|steps| color::pixel_at(picture, grid.point(steps)));
            corners.iter().flatten().all(|&corner| difference(sample, corner) <= TOLERANCE)
        };
        let has_several_colors = outside.iter().any(|&sample| difference(sample, outside[0]) > 2 * TOLERANCE);
        2 * outside.len() > count as usize && (has_several_colors || !is_background(outside[0]))
    })
}
