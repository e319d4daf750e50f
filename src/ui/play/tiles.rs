//! A grid of small boards that fits the room left in Play's panel.

use std::borrow::Cow;

use eframe::egui::{Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use nqueens::Solution;

use crate::app::{Game, Scene};
use crate::ui::board::thumbnail;
use crate::ui::pass::Pass;

const GAP: f32 = 7.0;
const MIN_COLUMNS: usize = 4;
const MAX_COLUMNS: usize = 16;
const MIN_TILE_SIZE: f32 = 18.0;

/// The places of equal square tiles, row by row.
pub struct TileGrid {
    columns: usize,
    rows: usize,
    tile_size: f32,
    /// From one column to the next, which spreads the columns over the whole width.
    column_step: f32,
}

impl TileGrid {
    /// The grid with the largest tiles of which `count` fit `room`. A small number of tiles gets full rows.
    pub fn fitting(count: usize, room: Vec2) -> Self {
        let with_columns = |columns: usize| {
            let rows = count.div_ceil(columns);
            let largest = ((room + Vec2::splat(GAP)) / vec2(columns as f32, rows as f32)).min_elem() - GAP;
            let tile_size = largest.floor().max(MIN_TILE_SIZE);
            let spread = (room.x - tile_size) / (columns - 1) as f32;
            Self { columns, rows, tile_size, column_step: spread.min(1.3 * tile_size + GAP).floor() }
        };
        let is_tidy = |&columns: &usize| count > MAX_COLUMNS || count < columns || count.is_multiple_of(columns);
        let grids = (MIN_COLUMNS..=MAX_COLUMNS).filter(is_tidy).map(with_columns);
        let fitting = grids.filter(|grid| grid.column_step > grid.tile_size);
        fitting.max_by(|a, b| a.tile_size.total_cmp(&b.tile_size)).unwrap_or_else(|| with_columns(MIN_COLUMNS))
    }

    pub fn height(&self) -> f32 {
        self.rows as f32 * (self.tile_size + GAP) - GAP
    }

    /// The tile with this index, in a grid whose top left corner is `origin`.
    pub fn tile(&self, origin: Pos2, index: usize) -> Rect {
        let (column, row) = ((index % self.columns) as f32, (index / self.columns) as f32);
        let offset = vec2(column * self.column_step, row * (self.tile_size + GAP));
        Rect::from_min_size(origin + offset, Vec2::splat(self.tile_size))
    }
}

/// Paints a solution in a tile, with a ring around it if it `is_selected`. Returns the part that the board fills.
pub fn paint_solution(ui: &Ui, pass: &mut Pass, tile: Rect, solution: &Solution, is_selected: bool) -> Rect {
    let board = thumbnail(ui, pass, tile, &Scene::plain(Cow::Owned(Game::of(solution.to_position()))));
    if is_selected {
        ui.painter().rect_stroke(board.expand(1.0), 3.0, Stroke::new(2.5, pass.colors.accent_ink), StrokeKind::Outside);
    }
    board
}
