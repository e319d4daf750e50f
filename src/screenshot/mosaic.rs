//! Finds grids that have no lines: a square that is tiled by areas whose sides are whole numbers of steps apart.

use super::areas::Area;
use super::grid::{Grid, MAX_SIZE, MIN_SIZE};

/// Only this many of the largest areas can be at a board's corners.
const MAX_CORNERS: usize = 40;
const MAX_GRIDS: usize = 4;

/// The grids that `areas` tile, the largest first.
pub(super) fn find(areas: &[Area]) -> Vec<Grid> {
    let mut areas = areas.to_vec();
    areas.sort_by_key(|area| std::cmp::Reverse(area.pixels));
    let corners = &areas[..areas.len().min(MAX_CORNERS)];
    let frames = corners.iter().flat_map(|first| corners.iter().map(|last| [first.first, last.end]));
    let width = |grid: &Grid| grid.counts[0] as f32 * grid.side();
    let mut grids: Vec<Grid> = frames.filter_map(|frame| fit_grid(frame, &areas)).collect();
    grids.sort_by(|a, b| width(b).total_cmp(&width(a)));
    grids.truncate(MAX_GRIDS);
    grids
}

/// The coarsest grid between two corners on whose lines the areas in it end.
fn fit_grid([first, end]: [[u32; 2]; 2], areas: &[Area]) -> Option<Grid> {
    let [width, height] = [0, 1].map(|axis| end[axis].saturating_sub(first[axis]) as f32);
    if width.min(height) <= 0.9 * width.max(height) {
        return None;
    }
    (MIN_SIZE..=MAX_SIZE).find_map(|count| {
        let pitch = [width, height].map(|length| length / count as f32);
        let line_at = |point: [u32; 2], axis: usize| {
            let steps = (point[axis] as f32 - first[axis] as f32) / pitch[axis];
            let is_on_line = (steps - steps.round()).abs() < 0.06 + 1.0 / pitch[axis];
            (is_on_line && (0.0..=count as f32).contains(&steps.round()))
                .then_some(1_u32 << steps.round().min(31.0) as u32)
        };
        let lines_of = |area: &Area, axis: usize| Some(line_at(area.first, axis)? | line_at(area.end, axis)?);
        let (mut pixels, mut used_lines) = (0, [0_u32; 2]);
        for area in areas.iter().take(2 * MAX_CORNERS) {
            if let (Some(across), Some(down)) = (lines_of(area, 0), lines_of(area, 1)) {
                pixels += area.pixels;
                used_lines = [used_lines[0] | across, used_lines[1] | down];
            }
        }
        let is_tiled = pixels as f32 > 0.85 * width * height;
        let origin = [0, 1].map(|axis| first[axis] as f32 + pitch[axis] / 2.0);
        let grid = Grid { counts: [count; 2], extent: pitch, origin, pitch };
        (is_tiled && used_lines.iter().all(|lines| 2 * lines.count_ones() > count + 2)).then_some(grid)
    })
}
