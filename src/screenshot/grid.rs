//! Finds grids: patches, or areas that could be squares, that have one size and lie in rows and columns.

use std::collections::BTreeMap;

use image::RgbImage;

use super::areas::Area;
use super::color::{self, Rgb};
use super::detected::PictureError;
use crate::board::{Size, Square};

/// Fewer patches could be a row of buttons.
const MIN_PATCHES: usize = 6;
pub(super) const MIN_SIZE: u32 = 4;
pub(super) const MAX_SIZE: u32 = 16;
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

impl PixelRect {
    /// Whether the center of one of the rectangles lies in the other.
    pub(super) fn overlaps(self, other: Self) -> bool {
        let is_near = |start: u32, length: u32, other_start: u32, other_length: u32| {
            (2 * start + length).abs_diff(2 * other_start + other_length) < length.max(other_length)
        };
        is_near(self.left, self.width, other.left, other.width)
            && is_near(self.top, self.height, other.top, other.height)
    }
}

/// Evenly spaced squares, including those for which no patch was found. Each pair is for x and y.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    /// The number of columns and of rows.
    pub counts: [u32; 2],
    /// The width and the height of a square in pixels, without the grid lines.
    pub extent: [f32; 2],
    /// The center of the first square, and the step to the next.
    pub origin: [f32; 2],
    pub pitch: [f32; 2],
}

/// A patch, and its column and row.
type PlacedPatch = (Area, [i32; 2]);

/// The grids that `areas` form, the largest first. `areas` must be sorted from the top down.
pub(super) fn find(areas: &[Area]) -> Vec<Grid> {
    let patches: Vec<Area> = areas.iter().copied().filter(Area::could_be_square).collect();
    let mut links: Vec<Vec<(usize, [i32; 2])>> = vec![Vec::new(); patches.len()];
    for (index, patch) in patches.iter().enumerate() {
        let below = patches.iter().enumerate().skip(index + 1);
        let near = below.take_while(|(_, other)| other.center()[1] - patch.center()[1] < 2.5 * patch.extent()[1]);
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
    let area = |grid: &Grid| (grid.counts[0] * grid.counts[1]) as f32 * grid.side().powi(2);
    grids.sort_by(|a, b| area(b).total_cmp(&area(a)));
    grids.truncate(MAX_GRIDS);
    grids
}

/// The offset from `a` to `b` in columns and rows, if they are neighbors in a grid, or have one square between them
/// that was not found. Diagonal neighbors count, as one color of a chessboard often merges with the background.
fn step_between(a: &Area, b: &Area) -> Option<[i32; 2]> {
    let steps = |axis: usize| {
        let (short, long) = (a.extent()[axis].min(b.extent()[axis]), a.extent()[axis].max(b.extent()[axis]));
        let offset = (b.center()[axis] - a.center()[axis]) / long;
        match offset.abs() {
            _ if short <= 0.78 * long => None,
            ..0.15 => Some(0),
            0.9..1.6 => Some(offset.signum() as i32),
            1.95..2.25 => Some(2 * offset.signum() as i32),
            _ => None,
        }
    };
    let [across, down] = [steps(0)?, steps(1)?];
    matches!(across.abs() + down.abs(), 1 | 2).then_some([across, down])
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
        let median_extent = |axis: usize| {
            let mut lengths: Vec<f32> = placed.iter().map(|(patch, _)| patch.extent()[axis]).collect();
            lengths.sort_by(f32::total_cmp);
            lengths[lengths.len() / 2]
        };
        let is_dense = 3 * placed.len() >= rows as usize * columns as usize;
        is_dense.then(|| Self {
            counts: [columns, rows],
            extent: [0, 1].map(median_extent),
            origin: [left, top],
            pitch: [across, down],
        })
    }

    /// The shorter side of a square in pixels.
    pub fn side(&self) -> f32 {
        self.extent[0].min(self.extent[1])
    }

    /// The size of the board, if the grid can be one.
    pub fn size(&self) -> Result<Size, PictureError> {
        let [columns, rows] = self.counts;
        if rows != columns || rows < MIN_SIZE {
            Err(PictureError::NoBoard)
        } else if rows > MAX_SIZE {
            Err(PictureError::Size(rows))
        } else {
            Ok(Size::clamped(rows))
        }
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let [columns, rows] = self.counts;
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Square::new(row, column)))
    }

    pub fn center(&self, square: Square) -> [f32; 2] {
        self.point([square.column as f32, square.row as f32])
    }

    /// The point that is `steps` columns and rows from the center of the first square.
    pub fn point(&self, steps: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| self.origin[axis] + steps[axis] * self.pitch[axis])
    }

    /// A quick estimate of a square's color, from a few pixels near its corners.
    pub fn estimate_color(&self, picture: &RgbImage, square: Square) -> Rgb {
        let [x, y] = self.center(square);
        let offsets = [[-0.4, -0.3], [0.4, -0.3], [-0.4, 0.3], [0.4, 0.3], [-0.3, -0.4]];
        let pixel =
            |[right, down]: [f32; 2]| color::pixel_at(picture, [x + right * self.extent[0], y + down * self.extent[1]]);
        color::median(&offsets.into_iter().filter_map(pixel).collect::<Vec<_>>())
    }

    /// The rectangle of the board, with a small margin.
    pub fn frame(&self, picture: &RgbImage) -> PixelRect {
        let [left, top] = self.point([-0.65; 2]).map(|coordinate| coordinate as u32);
        let [right, bottom] =
            self.point(self.counts.map(|count| count as f32 - 0.35)).map(|coordinate| coordinate as u32);
        let width = right.min(picture.width()).saturating_sub(left);
        let height = bottom.min(picture.height()).saturating_sub(top);
        PixelRect { left, top, width, height }
    }

    /// For x and y, the pixels between the board and the picture's edges, before and after the board.
    pub fn margins(&self, picture: &RgbImage) -> [[f32; 2]; 2] {
        let (first, last) = (self.point([-0.5; 2]), self.point(self.counts.map(|count| count as f32 - 0.5)));
        let extent = [picture.width(), picture.height()];
        [0, 1].map(|axis| [first[axis], extent[axis] as f32 - last[axis]])
    }
}

/// Fits evenly spaced lines along `axis` by least squares. Returns the first center, the step and the number of lines.
fn fit_lines(placed: &[PlacedPatch], axis: usize) -> Option<(f32, f32, u32)> {
    let lines = || placed.iter().map(|(_, place)| place[axis]);
    let (first, last) = (lines().min()?, lines().max()?);
    let points = || placed.iter().map(|(patch, place)| [f64::from(place[axis] - first), patch.center()[axis].into()]);
    let [mean_line, mean_center] =
        [0, 1].map(|part| points().map(|point| point[part]).sum::<f64>() / placed.len() as f64);
    let spread: f64 = points().map(|[line, _]| (line - mean_line).powi(2)).sum();
    let pitch = points().map(|[line, center]| (line - mean_line) * (center - mean_center)).sum::<f64>() / spread;
    (last > first).then_some(((mean_center - mean_line * pitch) as f32, pitch as f32, (last - first + 1) as u32))
}
