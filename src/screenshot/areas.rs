//! Finds the connected areas of flat color. Each row of pixels is cut into runs of one color, and a run joins the runs
//! that it overlaps in the row above: labeling by union-find.

use image::RgbImage;

use super::color::{Rgb, difference};

/// A shorter run is part of a line, an edge or a letter.
const MIN_RUN_LENGTH: usize = 3;
/// Two squares of a chessboard may share a pixel or two where their corners meet.
const MIN_OVERLAP: u32 = 3;
/// The smallest side of an area that is kept, in pixels.
const MIN_SIDE: u32 = 10;

#[derive(Clone, Copy)]
struct PixelRun {
    start: u32,
    end: u32,
    area: usize,
}

/// A connected area of one color.
#[derive(Clone, Copy)]
pub(super) struct Area {
    /// The area's own index, unless it has been merged into another.
    parent: usize,
    /// The color of the longest run, which blurred edges affect least.
    color: Rgb,
    longest_run: u32,
    /// The corners of the bounding box, in x and y. `end` is just outside.
    pub first: [u32; 2],
    pub end: [u32; 2],
    pub pixels: u32,
}

/// The areas of `picture`, from the top down. `tolerance` is how far a channel may vary within one.
pub(super) fn find(picture: &RgbImage, tolerance: u8) -> Vec<Area> {
    let mut areas: Vec<Area> = Vec::new();
    let mut above: Vec<PixelRun> = Vec::new();
    let (pixels, _) = picture.as_raw().as_chunks::<3>();
    for (row, y) in pixels.chunks_exact(picture.width().max(1) as usize).zip(0..) {
        let mut runs = Vec::with_capacity(above.len());
        let mut passed = 0;
        for (start, end) in runs_in(row, tolerance) {
            let color = row[(start + end) as usize / 2];
            let new_area = Area {
                parent: areas.len(),
                color,
                longest_run: end - start,
                first: [start, y],
                end: [end, y + 1],
                pixels: end - start,
            };
            passed += above[passed..].iter().take_while(|run| run.end <= start).count();
            let mut joined = None;
            for run in above[passed..].iter().take_while(|run| run.start < end) {
                let root = find_root(&mut areas, run.area);
                let overlap = end.min(run.end) - start.max(run.start);
                if overlap < MIN_OVERLAP || difference(areas[root].color, color) > tolerance || joined == Some(root) {
                    continue;
                }
                let merged = joined.map_or(new_area, |earlier| areas[earlier]);
                areas[root].absorb(merged);
                if let Some(earlier) = joined.replace(root) {
                    areas[earlier].parent = root;
                }
            }
            if joined.is_none() {
                areas.push(new_area);
            }
            runs.push(PixelRun { start, end, area: joined.unwrap_or(new_area.parent) });
        }
        above = runs;
    }
    let roots = areas.iter().enumerate().filter(|(index, area)| area.parent == *index);
    let mut found: Vec<Area> = roots.map(|(_, &area)| area).collect();
    found.retain(|area| area.extent().iter().all(|&length| length >= MIN_SIDE as f32));
    found.sort_by_key(|area| area.first[1] + area.end[1]);
    found
}

/// The start and the end of each run.
fn runs_in(row: &[Rgb], tolerance: u8) -> impl Iterator<Item = (u32, u32)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        loop {
            let (start, first) = (end, *row.get(end)?);
            // The first pixel may still be tinged by an edge, so the rest are compared with the third.
            let is_like = |color: Rgb| move |pixel: &&Rgb| difference(**pixel, color) <= tolerance;
            end += row[start..].iter().take(MIN_RUN_LENGTH).take_while(is_like(first)).count();
            if end - start == MIN_RUN_LENGTH {
                end += row[end..].iter().take_while(is_like(row[end - 1])).count();
                return Some((start as u32, end as u32));
            }
        }
    })
}

fn find_root(areas: &mut [Area], mut index: usize) -> usize {
    while areas[index].parent != index {
        areas[index].parent = areas[areas[index].parent].parent;
        index = areas[index].parent;
    }
    index
}

impl Area {
    fn absorb(&mut self, other: Self) {
        if other.longest_run > self.longest_run {
            self.color = other.color;
            self.longest_run = other.longest_run;
        }
        self.first = [0, 1].map(|axis| self.first[axis].min(other.first[axis]));
        self.end = [0, 1].map(|axis| self.end[axis].max(other.end[axis]));
        self.pixels += other.pixels;
    }

    /// The width and the height of the bounding box.
    pub fn extent(&self) -> [f32; 2] {
        [0, 1].map(|axis| (self.end[axis] - self.first[axis]) as f32)
    }

    pub fn center(&self) -> [f32; 2] {
        [0, 1].map(|axis| (self.first[axis] + self.end[axis]) as f32 / 2.0)
    }

    pub fn could_be_square(&self) -> bool {
        let [width, height] = self.extent();
        // A large queen leaves a third of its square.
        width.max(height) <= 1.5 * width.min(height) && 3.0 * self.pixels as f32 >= width * height
    }
}
