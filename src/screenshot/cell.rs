//! Reads one square: its color, and the symbol on it. Lengths are in sides of the square, measured from its center.

use std::collections::HashSet;

use image::RgbImage;

use super::color::{self, Rgb, difference};
use crate::board::{Size, Square};

/// A symbol stays within this distance. The square's color is taken from the rings beyond it.
const SYMBOL_RADIUS: f32 = 0.38;
const RING_RADII: [f32; 2] = [0.39, 0.43];
const MAX_SAMPLES_PER_SIDE: f32 = 64.0;
/// The faintest crosses differ from their square by about this much.
const MIN_INK_CONTRAST: u8 = 19;
/// The directions from a center to the middles of its four sides, and to its four corners.
const AXES: [[f32; 2]; 4] = [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]];
const DIAGONALS: [[f32; 2]; 4] = [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]];

/// What is drawn on a square. A mark is a cross or a dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    None,
    Mark,
    Queen,
    Unknown,
}

pub(super) struct CellSample {
    pub color: Rgb,
    /// Whether most of the square's edge has that color, which is not so if something covers the square.
    pub is_flat: bool,
    shape: Option<Shape>,
}

/// The ink that is connected to the middle of a square.
#[derive(Clone, Copy)]
struct Shape {
    /// As a fraction of the square.
    area: f32,
    extent: [f32; 2],
    center: [f32; 2],
    /// The share of the ink whose left-right mirror image is ink too.
    symmetry: f32,
    /// Whether the ink lies along both diagonals.
    is_cross: bool,
}

impl CellSample {
    pub fn read(picture: &RgbImage, center: [f32; 2], side: f32) -> Self {
        let pixel = |[x, y]: [f32; 2]| color::pixel_at(picture, [center[0] + x * side, center[1] + y * side]);
        let outline = |radius: f32| {
            (-8..8)
                .map(move |step| radius * step as f32 / 8.0)
                .flat_map(move |along| [[along, -radius], [radius, along], [-along, radius], [-radius, -along]])
        };
        let ring = || RING_RADII.into_iter().flat_map(outline);
        let is_near_corner = |[x, y]: [f32; 2]| x.abs().min(y.abs()) > 0.28;
        // A cursor's brackets take the corners, and leave the middles of the sides in one color.
        let middles =
            AXES.into_iter().flat_map(|axis| [0.35, 0.39, 0.43, 0.47].map(|radius| axis.map(|along| along * radius)));
        let middles: Vec<Rgb> = middles.filter_map(pixel).collect();
        let has_even_sides = middles.iter().all(|&other| difference(other, middles[0]) < MIN_INK_CONTRAST / 2);
        let corners: Vec<Rgb> = ring().filter(|&point| is_near_corner(point)).filter_map(pixel).collect();
        let color = color::median(if has_even_sides { &middles } else { &corners });
        let is_alike = |point| pixel(point).is_some_and(|other| difference(other, color) < MIN_INK_CONTRAST);
        // A circle around a queen in conflict leaves only the corners in the square's color.
        let is_circled = || {
            let has_arc =
                |[x, y]: [f32; 2]| (36..48).any(|radius| !is_alike([x, y].map(|along| along * radius as f32 / 100.0)));
            let corners = DIAGONALS.map(|direction| direction.map(|along| along * SYMBOL_RADIUS));
            AXES.into_iter().all(has_arc) && corners.into_iter().filter(|&corner| is_alike(corner)).count() >= 3
        };
        let is_flat =
            has_even_sides || 5 * ring().filter(|&point| is_alike(point)).count() >= 3 * ring().count() || is_circled();

        let step = (side / MAX_SAMPLES_PER_SIDE).ceil() / side;
        let reach = (SYMBOL_RADIUS / step) as i32;
        let points = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| [x, y]));
        let strength =
            |point: [i32; 2]| pixel(point.map(|along| along as f32 * step)).map_or(0, |other| difference(other, color));
        let strengths: Vec<([i32; 2], u8)> = points.map(|point| (point, strength(point))).collect();
        // A JPEG has a halo around strong ink, so the threshold rises with the strongest ink.
        let threshold = MIN_INK_CONTRAST.max(strengths.iter().map(|&(_, strength)| strength).max().unwrap_or(0) / 4);
        let ink =
            strengths.into_iter().filter(|&(_, strength)| strength >= threshold).map(|(point, _)| point).collect();
        Self { color, is_flat, shape: Shape::from_ink(&keep_connected_to_middle(ink, step), step) }
    }
}

/// Keeps the ink that is connected to the middle. That drops what is only in a corner, such as a region's letter.
fn keep_connected_to_middle(mut ink: HashSet<[i32; 2]>, step: f32) -> HashSet<[i32; 2]> {
    let is_central = |point: &[i32; 2]| point.iter().all(|&along| (along as f32 * step).abs() < 0.13);
    let mut reached: Vec<[i32; 2]> = ink.extract_if(is_central).collect();
    let mut connected = HashSet::new();
    while let Some([x, y]) = reached.pop() {
        connected.insert([x, y]);
        let nearby = (-2..=2).flat_map(|down| (-2..=2).map(move |right| [x + right, y + down]));
        reached.extend(nearby.filter(|near| ink.remove(near)));
    }
    connected
}

impl Shape {
    fn from_ink(ink: &HashSet<[i32; 2]>, step: f32) -> Option<Self> {
        let ends = |axis: usize| {
            Some([ink.iter().map(|point| point[axis]).min()?, ink.iter().map(|point| point[axis]).max()?])
        };
        let ends = [ends(0)?, ends(1)?];
        let half = ends.map(|[first, last]| (last - first + 1) as f32 / 2.0);
        let middle = ends.map(|[first, last]| (first + last) as f32 / 2.0);
        // The points of ink, scaled to run from -1 to 1 across the shape.
        let scaled = || ink.iter().map(|point| [0, 1].map(|axis| (point[axis] as f32 - middle[axis]) / half[axis]));
        let share = |count: usize| count as f32 / ink.len() as f32;
        let has_arm = |[right, down]: [f32; 2]| scaled().any(|[x, y]| x * right > 0.45 && y * down > 0.45);
        let between_arms = scaled().filter(|[x, y]| x.abs().max(y.abs()) > 0.6 && x.abs().min(y.abs()) < 0.2).count();
        Some(Self {
            area: ink.len() as f32 * step * step,
            extent: half.map(|half| 2.0 * half * step),
            center: middle.map(|middle| middle * step),
            symmetry: share(ink.iter().filter(|[x, y]| ink.contains(&[ends[0][0] + ends[0][1] - x, *y])).count()),
            is_cross: DIAGONALS.into_iter().all(has_arm) && share(between_arms) < 0.02,
        })
    }

    fn classify(&self) -> Symbol {
        let [width, height] = self.extent;
        let is_centered = self.center[0].abs() < 0.1 && self.center[1].abs() < 0.16;
        let is_conflict_line = width.max(height) > 1.9 * SYMBOL_RADIUS && width.min(height) < 0.1;
        let is_dot = width.max(height) < 0.29 && self.area < 0.05 && self.symmetry > 0.6 && width > 0.7 * height;
        let is_box = self.area > 0.92 * width * height;
        if self.area < 0.002 || is_conflict_line {
            Symbol::None
        } else if is_centered && (self.is_cross || is_dot) {
            Symbol::Mark
        } else if is_centered && self.area >= 0.05 && self.symmetry > 0.72 && width > 0.6 * height && !is_box {
            Symbol::Queen
        } else {
            Symbol::Unknown
        }
    }
}

/// The symbol on each square. A mouse pointer is ignored.
pub(super) fn classify_symbols(size: Size, cells: &[CellSample]) -> Vec<Symbol> {
    const MAX_POINTER_AREA: f32 = 0.1;
    let area = |index: usize| cells[index].shape.map_or(0.0, |shape| shape.area);
    let mut symbols: Vec<Symbol> =
        cells.iter().map(|cell| cell.shape.map_or(Symbol::None, |shape| shape.classify())).collect();
    let mut areas: Vec<f32> = (0..cells.len()).filter(|&index| symbols[index] == Symbol::Queen).map(area).collect();
    areas.sort_by(f32::total_cmp);
    let queen_area = areas.get(areas.len() / 2).copied();
    for (index, symbol) in symbols.iter_mut().enumerate() {
        // All queens look alike, and there are not many more than N.
        let is_implausible =
            areas.len() > 2 * size.as_usize() || queen_area.is_some_and(|queen_area| area(index) < queen_area / 2.5);
        if *symbol == Symbol::Queen && is_implausible {
            *symbol = Symbol::Unknown;
        }
    }
    let unknown: Vec<Square> =
        size.squares().filter(|&square| symbols[size.index(square)] == Symbol::Unknown).collect();
    let is_one_pointer = |&square: &Square| {
        area(size.index(square))
            < queen_area.map_or(MAX_POINTER_AREA, |queen_area| MAX_POINTER_AREA.min(0.75 * queen_area))
            && unknown.iter().all(|other| other.touches(square))
    };
    if unknown.iter().all(is_one_pointer) {
        for &square in &unknown {
            symbols[size.index(square)] = Symbol::None;
        }
    }
    symbols
}
