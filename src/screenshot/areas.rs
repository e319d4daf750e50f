//! Finds the connected areas of flat color that could be squares of a board. Each row of pixels is cut into runs of one
//! color, and a run joins the runs that it overlaps in the row above: labeling by union-find.

use image::RgbImage;

use super::color::{Rgb, difference};

/// A shorter run is part of a line, an edge or a letter.
const MIN_RUN_LENGTH: usize = 3;
/// The smallest side of a patch, in pixels.
const MIN_SIDE: u32 = 10;

/// A nearly square area of one color.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    pub center: [f32; 2],
    pub side: f32,
}

#[derive(Clone, Copy)]
struct PixelRun {
    start: u32,
    end: u32,
    area: usize,
}

#[derive(Clone, Copy)]
struct Area {
    /// The area's own index, unless it has been merged into another.
    parent: usize,
    /// The color of the longest run, which blurred edges affect least.
    color: Rgb,
    longest_run: u32,
    first: [u32; 2],
    end: [u32; 2],
    pixels: u32,
}

/// The patches of `picture`, from the top down. `tolerance` is how far a channel may vary within one.
pub(super) fn find(picture: &RgbImage, tolerance: u8) -> Vec<Patch> {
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
                if difference(areas[root].color, color) > tolerance || joined == Some(root) {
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
    let mut patches: Vec<Patch> = roots.filter_map(|(_, area)| area.to_patch()).collect();
    patches.sort_by(|a, b| a.center[1].total_cmp(&b.center[1]));
    patches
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

    fn to_patch(self) -> Option<Patch> {
        let [width, height] = [0, 1].map(|axis| self.end[axis] - self.first[axis]);
        let is_square = width.min(height) >= MIN_SIDE && 5 * width.min(height) >= 4 * width.max(height);
        // A large queen leaves a third of its square.
        let is_filled = 3 * self.pixels >= width * height;
        let center = [0, 1].map(|axis| (self.first[axis] + self.end[axis]) as f32 / 2.0);
        (is_square && is_filled).then_some(Patch { center, side: (width + height) as f32 / 2.0 })
    }
}
