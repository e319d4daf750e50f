//! A grid of small boards that fits the room left in Play's panel.

use std::borrow::Cow;

use eframe::egui::{Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use nqueens::Solution;

use crate::app::{Game, Scene};
use crate::ui::board::thumbnail;
use crate::ui::pass::Pass;

const GAP: f32 = 7.0;
const MIN_COLUMNS: usize = 4;
const MIN_TILE_SIZE: f32 = 18.0;

/// The places of equal square tiles, row by row.
pub struct TileGrid {
    columns: usize,
    tile_size: f32,
    count: usize,
}

impl TileGrid {
    /// The grid with the largest tiles of which `count` fit `room`.
    pub fn fitting(count: usize, room: Vec2) -> Self {
        let with_columns = |columns: usize| Self {
            columns,
            tile_size: ((room.x + GAP) / columns as f32 - GAP).floor().max(1.0),
            count,
        };
        let mut grid = with_columns(MIN_COLUMNS);
        while grid.height() > room.y && with_columns(grid.columns + 1).tile_size >= MIN_TILE_SIZE {
            grid = with_columns(grid.columns + 1);
        }
        grid
    }

    pub fn height(&self) -> f32 {
        self.count.div_ceil(self.columns) as f32 * (self.tile_size + GAP) - GAP
    }

    /// The tile with this index, in a grid whose top left corner is `origin`.
    pub fn tile(&self, origin: Pos2, index: usize) -> Rect {
        let place = vec2((index % self.columns) as f32, (index / self.columns) as f32);
        Rect::from_min_size(origin + place * (self.tile_size + GAP), Vec2::splat(self.tile_size))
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
