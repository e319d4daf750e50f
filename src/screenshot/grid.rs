//! Finds grids: patches of one size that lie in rows and columns.

use std::collections::BTreeMap;

use image::RgbImage;

use super::color::{self, Rgb, difference};
use super::patches::Patch;
use crate::board::Square;

/// Fewer patches could be a row of buttons.
const MIN_PATCHES: usize = 9;
const MAX_GRIDS: usize = 12;

/// A rectangle in a picture, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are self-explanatory")]
pub struct PixelRect {
    pub left: u32,
    pub top: u32,
    pub width: u32,
    pub height: u32,
}

/// Evenly spaced squares, including those for which no patch was found.
pub(super) struct Grid {
    /// The number of rows and of columns.
    pub counts: [u32; 2],
    /// The side of a square in pixels, without the grid lines.
    pub side: f32,
    /// The center of the first square, and the step to the next, in x and y.
    origin: [f32; 2],
    pitch: [f32; 2],
}

/// A patch, and its column and row.
type PlacedPatch = (Patch, [i32; 2]);

/// The grids that `patches` form, the largest first. `patches` must be sorted from the top down.
pub(super) fn find(patches: &[Patch]) -> Vec<Grid> {
    let mut links: Vec<Vec<(usize, [i32; 2])>> = vec![Vec::new(); patches.len()];
    for (index, patch) in patches.iter().enumerate() {
        let below = patches.iter().enumerate().skip(index + 1);
        let near = below.take_while(|(_, other)| other.center[1] - patch.center[1] < 2.5 * patch.side);
        for (other, step) in near.filter_map(|(place, other)| Some((place, step_between(patch, other)?))) {
            links[index].push((other, step));
            links[other].push((index, step.map(|along| -along)));
        }
    }
    let mut is_placed = vec![false; patches.len()];
    let mut grids = Vec::new();
    for first in 0..patches.len() {
        let mut placed = Vec::new();
        let mut reached = vec![(first, [0, 0])];
        while let Some((index, place)) = reached.pop() {
            if !std::mem::replace(&mut is_placed[index], true) {
                placed.push((patches[index], place));
                for &(other, step) in &links[index] {
                    reached.push((other, [place[0] + step[0], place[1] + step[1]]));
                }
            }
        }
        if placed.len() >= MIN_PATCHES {
            grids.extend(Grid::from_patches(placed));
        }
    }
    let area = |grid: &Grid| (grid.counts[0] * grid.counts[1]) as f32 * grid.side.powi(2);
    grids.sort_by(|a, b| area(b).total_cmp(&area(a)));
    grids.truncate(MAX_GRIDS);
    grids
}

/// The offset from `a` to `b` in columns and rows, if they are neighbors in a grid, or have one square between them
/// that a drawn line has split.
fn step_between(a: &Patch, b: &Patch) -> Option<[i32; 2]> {
    let side = a.side.max(b.side);
    let steps = |axis: usize| {
        let offset = (b.center[axis] - a.center[axis]) / side;
        match offset.abs() {
            ..0.15 => Some(0),
            0.9..1.5 => Some(offset.signum() as i32),
            1.95..2.25 => Some(2 * offset.signum() as i32),
            _ => None,
        }
    };
    let [across, down] = [steps(0)?, steps(1)?];
    (a.side.min(b.side) > 0.78 * side && (across == 0) != (down == 0)).then_some([across, down])
}

impl Grid {
    fn from_patches(mut placed: Vec<PlacedPatch>) -> Option<Self> {
        // Drop sparse outer rows and columns, so that a button beside the board does not count as a row of it.
        for axis in [0, 1] {
            let mut counts: BTreeMap<i32, usize> = BTreeMap::new();
            for (_, place) in &placed {
                *counts.entry(place[axis]).or_default() += 1;
            }
            let fullest = *counts.values().max()?;
            counts.retain(|_, count| 3 * *count > fullest);
            let lines = *counts.keys().next()?..=*counts.keys().next_back()?;
            placed.retain(|(_, place)| lines.contains(&place[axis]));
        }
        let [(left, across, columns), (top, down, rows)] = [fit_lines(&placed, 0)?, fit_lines(&placed, 1)?];
        let mut sides: Vec<f32> = placed.iter().map(|(patch, _)| patch.side).collect();
        sides.sort_by(f32::total_cmp);
        let is_mostly_there = 2 * placed.len() >= rows as usize * columns as usize;
        is_mostly_there.then_some(Self {
            counts: [rows, columns],
            side: sides[sides.len() / 2],
            origin: [left, top],
            pitch: [across, down],
        })
    }

    pub fn center(&self, square: Square) -> [f32; 2] {
        self.point([square.column as f32, square.row as f32])
    }

    /// The point that is `steps` columns and rows from the center of the first square.
    fn point(&self, steps: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| self.origin[axis] + steps[axis] * self.pitch[axis])
    }

    /// A quick estimate of a square's color, from one pixel.
    pub fn estimate_color(&self, picture: &RgbImage, square: Square) -> Rgb {
        let [x, y] = self.center(square);
        color::pixel_at(picture, [x - 0.35 * self.side, y - 0.2 * self.side]).unwrap_or_default()
    }

    /// The rectangle of the board, with a small margin.
    pub fn frame(&self, picture: &RgbImage) -> PixelRect {
        let [left, top] = self.point([-0.65; 2]).map(|coordinate| coordinate as u32);
        let [right, bottom] =
            self.point([1, 0].map(|axis| self.counts[axis] as f32 - 0.35)).map(|coordinate| coordinate as u32);
        let width = right.min(picture.width()).saturating_sub(left);
        let height = bottom.min(picture.height()).saturating_sub(top);
        PixelRect { left, top, width, height }
    }

    /// For x and y, whether the first squares and the last end where the picture does, with no room for a frame.
    pub fn sides_at_picture_edge(&self, picture: &RgbImage) -> [[bool; 2]; 2] {
        const MIN_FRAME_WIDTH: f32 = 1.5;
        let (first, last) = (self.point([-0.5; 2]), self.point([1, 0].map(|axis| self.counts[axis] as f32 - 0.5)));
        let extent = [picture.width(), picture.height()];
        [0, 1].map(|axis| [first[axis] < MIN_FRAME_WIDTH, last[axis] + MIN_FRAME_WIDTH > extent[axis] as f32])
    }

    /// Whether the `colors` of this square grid continue beyond one of its sides, in squares that are cut off.
    pub fn continues_outside(&self, picture: &RgbImage, colors: &[Rgb]) -> bool {
        const TOLERANCE: u8 = 8;
        let count = self.counts[0];
        // The distance from a square's center, in steps, at which the next square has begun.
        let beyond = 1.0 - 0.42 * self.side / self.pitch[0];
        let sides = [-beyond, (count - 1) as f32 + beyond].into_iter().flat_map(|edge| [(edge, 0), (edge, 1)]);
        sides.into_iter().any(|(edge, axis)| {
            let pixel = |edge: f32, along: u32| {
                let along = along as f32 + 0.3;
                color::pixel_at(picture, self.point(if axis == 0 { [edge, along] } else { [along, edge] }))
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
                    .map(|steps| color::pixel_at(picture, self.point(steps)));
                corners.iter().flatten().all(|&corner| difference(sample, corner) <= TOLERANCE)
            };
            let has_several_colors = outside.iter().any(|&sample| difference(sample, outside[0]) > 2 * TOLERANCE);
            2 * outside.len() > count as usize && (has_several_colors || !is_background(outside[0]))
        })
    }
}

/// Fits evenly spaced lines along `axis` by least squares. Returns the first center, the step and the number of lines.
fn fit_lines(placed: &[PlacedPatch], axis: usize) -> Option<(f32, f32, u32)> {
    let lines = || placed.iter().map(|(_, place)| place[axis]);
    let (first, last) = (lines().min()?, lines().max()?);
    let points = || placed.iter().map(|(patch, place)| [f64::from(place[axis] - first), patch.center[axis].into()]);
    let [mean_line, mean_center] =
        [0, 1].map(|part| points().map(|point| point[part]).sum::<f64>() / placed.len() as f64);
    let spread: f64 = points().map(|[line, _]| (line - mean_line).powi(2)).sum();
    let pitch = points().map(|[line, center]| (line - mean_line) * (center - mean_center)).sum::<f64>() / spread;
    (last > first).then_some(((mean_center - mean_line * pitch) as f32, pitch as f32, (last - first + 1) as u32))
}
