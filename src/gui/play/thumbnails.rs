//! The thumbnails in Play's panel: the solution browser, with its number box and count, and the collection.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use eframe::egui::{Align2, FontId, Id, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use nqueens::Solution;
use nqueens::numerals::grouped;
use nqueens::solver::Direction;

use super::count::CountState;
use super::pager::PAGE_LENGTH;
use super::solutions::{Browse, SolutionBrowser};
use super::state::PlayAction;
use crate::gui::action::Action;
use crate::gui::board::{Scene, thumbnail};
use crate::gui::game::Game;
use crate::gui::shell::theme::{CONTROL_HEIGHT, GAP, RADIUS, SMALL_RADIUS};
use crate::gui::shell::widgets::{self, ROW_PITCH};
use crate::gui::shell::{Icon, UiContext, progress_row};

/// At these sizes the count has a row from the start, so that the thumbnails do not jump when its button comes.
const SLOW_TO_COUNT: RangeInclusive<u32> = 17..=32;
const MAX_NUMBER_BOX_WIDTH: f32 = 110.0;
const TILE_GAP: f32 = 7.0;
const MIN_COLUMNS: usize = 4;
const MAX_COLUMNS: usize = 16;
const MIN_TILE_SIZE: f32 = 18.0;

fn browse(browse: Browse) -> Action {
    Action::Play(PlayAction::Browse(browse))
}

/// Shows the navigation, a page of thumbnails and the count, filling the panel down to `bottom`.
pub fn solution_browser(ui: &mut Ui, cx: &mut UiContext, solutions: &SolutionBrowser, bottom: f32) {
    if solutions.shown().is_none() {
        return;
    }
    navigation(ui, cx, solutions);
    if cx.app.is_enabled(&browse(Browse::DistinctOnly(true))) {
        let (name, is_on) = (cx.catalog.browse_distinct_only(), solutions.is_distinct_only());
        cx.checkbox(ui, name, is_on, |is_on| browse(Browse::DistinctOnly(is_on)));
    }
    let is_count_long =
        matches!(solutions.count(), CountState::Offered { .. } | CountState::Running(..) | CountState::Stopped(_));
    let has_count_row = is_count_long || SLOW_TO_COUNT.contains(&solutions.position().size().get());
    thumbnails(ui, cx, solutions, if has_count_row { bottom - ROW_PITCH } else { bottom });
    if has_count_row {
        widgets::row(ui, |ui| count(ui, cx, solutions.count()));
    }
}

fn navigation(ui: &mut Ui, cx: &mut UiContext, solutions: &SolutionBrowser) {
    const TIGHT_GAP: f32 = GAP / 2.0;
    let catalog = cx.catalog;
    let back = if solutions.has_own_queens() { catalog.browse_back() } else { catalog.browse_back_to_empty() };
    widgets::row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = TIGHT_GAP;
        ui.spacing_mut().button_padding.x = GAP;
        let free_width =
            ui.available_width() - 2.0 * CONTROL_HEIGHT - widgets::button_width(ui, &back) - 3.0 * TIGHT_GAP;
        cx.icon_button(ui, Icon::PREVIOUS, catalog.browse_previous(), browse(Browse::Previous));
        let number = solutions.number().map(grouped).unwrap_or_default();
        let box_width = free_width.min(MAX_NUMBER_BOX_WIDTH);
        if let Some(text) = widgets::number_box(ui, &catalog.browse_number(), &number, box_width) {
            cx.act(browse(Browse::Typed(text)));
        }
        cx.icon_button(ui, Icon::NEXT, catalog.browse_next(), browse(Browse::Next));
        widgets::align_right(ui, |ui| {
            cx.button(ui, back, Action::Play(PlayAction::BackToOwnQueens)).on_hover_text(catalog.browse_back_tip());
        });
    });
}

/// The button that starts, stops or resumes a long count, with its progress or its time.
fn count(ui: &mut Ui, cx: &mut UiContext, state: CountState) {
    let catalog = cx.catalog;
    match state {
        CountState::Offered { seconds } => {
            cx.button(ui, catalog.count_start(catalog.estimated_time(seconds)), browse(Browse::CountAll));
        }
        CountState::Stopped(_) => {
            cx.button(ui, catalog.count_resume(), browse(Browse::CountAll));
        }
        CountState::Running(_, progress) => progress_row(ui, cx, progress, browse(Browse::StopCounting)),
        CountState::Complete { time, .. } if time.as_secs() > 0 => {
            widgets::caption(ui, catalog.count_time(catalog.elapsed_time(time)));
        }
        _ => {}
    }
}

fn thumbnails(ui: &mut Ui, cx: &mut UiContext, solutions: &SolutionBrowser, bottom: f32) {
    let room = vec2(ui.available_width(), bottom - ui.cursor().top() - ui.spacing().item_spacing.y);
    let grid = TileGrid::fitting(PAGE_LENGTH as usize, room);
    let (id, area) = ui.allocate_space(vec2(room.x, grid.height()));
    page_with_wheel(ui, cx, id, area);
    for (number, solution) in solutions.page() {
        let index = ((number - 1) % PAGE_LENGTH) as usize;
        let tile = grid.tile(area.min, index);
        let is_shown = Some(number) == solutions.number();
        let name = cx.catalog.solution_title(number);
        let response = ui.interact(tile, id.with(index), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_shown, &name));
        cx.act_if(response.clicked(), browse(Browse::To(number)));

        let board = paint_solution(ui, cx, tile, solution, is_shown);
        if response.has_focus() || response.hovered() && !is_shown {
            paint_ring(ui, board, Stroke::new(1.5, cx.colors.text));
        }
        response.on_hover_text(name);
    }
}

/// The wheel turns the pages. At either end of the list, it scrolls the panel again.
fn page_with_wheel(ui: &Ui, cx: &mut UiContext, id: Id, area: Rect) {
    /// In points. A touchpad sends many small steps, and a wheel about this much for a notch.
    const SCROLL_PER_PAGE: f32 = 36.0;
    let scrolled = ui.input(|input| input.smooth_scroll_delta.y);
    let direction = if scrolled < 0.0 { Direction::Forward } else { Direction::Backward };
    let action = browse(Browse::Page(direction));
    if scrolled == 0.0 || !ui.rect_contains_pointer(area) || !cx.app.is_enabled(&action) {
        ui.data_mut(|data| data.remove::<f32>(id));
        return;
    }
    ui.input_mut(|input| input.smooth_scroll_delta.y = 0.0);
    let sum = ui.data(|data| data.get_temp(id).unwrap_or(0.0)) + scrolled;
    let turns = sum.abs() >= SCROLL_PER_PAGE;
    ui.data_mut(|data| data.insert_temp(id, if turns { 0.0 } else { sum }));
    cx.act_if(turns, action);
}

/// Shows the distinct solutions that the player has collected, filling the panel down to `bottom`.
pub fn collection_grid(ui: &mut Ui, cx: &mut UiContext, bottom: f32) {
    let play = cx.app.play();
    let Some(target) = play.collection_target() else { return };
    let found: Vec<_> = play.collection().with_size(play.game().size()).collect();
    let title = cx.catalog.collection_title(found.len(), target);
    ui.add_space(4.0);
    widgets::caption(ui, &title).on_hover_text(cx.catalog.distinct_explained());

    let room = vec2(ui.available_width(), bottom - ui.cursor().top() - ui.spacing().item_spacing.y);
    let grid = TileGrid::fitting(target, room);
    if grid.height() > room.y {
        return;
    }
    let (area, response) = ui.allocate_exact_size(vec2(room.x, grid.height()), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &title));
    response.on_hover_text(cx.catalog.distinct_explained());
    let on_the_board = play.collection().find(play.game());
    for index in 0..target {
        let tile = grid.tile(area.min, index);
        if let Some(&solution) = found.get(index) {
            paint_solution(ui, cx, tile, solution, on_the_board == Some(solution));
        } else {
            let font = FontId::proportional((0.24 * tile.height()).clamp(11.0, 18.0).round());
            ui.painter().rect_filled(tile, RADIUS, cx.colors.well);
            ui.painter().text(tile.center(), Align2::CENTER_CENTER, "?", font, cx.colors.weak_text);
        }
    }
}

/// The places of equal square tiles, row by row.
struct TileGrid {
    columns: usize,
    rows: usize,
    tile_size: f32,
    /// From one column to the next, which spreads the columns over the whole width.
    column_step: f32,
}

impl TileGrid {
    /// The grid with the largest tiles of which `count` fit `room`. A small number of tiles gets full rows.
    fn fitting(count: usize, room: Vec2) -> Self {
        let with_columns = |columns: usize| {
            let rows = count.div_ceil(columns);
            let largest = ((room + Vec2::splat(TILE_GAP)) / vec2(columns as f32, rows as f32)).min_elem() - TILE_GAP;
            let tile_size = largest.floor().max(MIN_TILE_SIZE);
            let spread = (room.x - tile_size) / (columns - 1) as f32;
            Self { columns, rows, tile_size, column_step: spread.min(1.3 * tile_size + TILE_GAP).floor() }
        };
        let is_tidy = |&columns: &usize| count > MAX_COLUMNS || count < columns || count.is_multiple_of(columns);
        let grids = (MIN_COLUMNS..=MAX_COLUMNS).filter(is_tidy).map(with_columns);
        let fitting = grids.filter(|grid| grid.column_step > grid.tile_size);
        fitting.max_by(|a, b| a.tile_size.total_cmp(&b.tile_size)).unwrap_or_else(|| with_columns(MIN_COLUMNS))
    }

    fn height(&self) -> f32 {
        self.rows as f32 * (self.tile_size + TILE_GAP) - TILE_GAP
    }

    /// The tile with this index, in a grid whose top left corner is `origin`.
    fn tile(&self, origin: Pos2, index: usize) -> Rect {
        let (column, row) = ((index % self.columns) as f32, (index / self.columns) as f32);
        let offset = vec2(column * self.column_step, row * (self.tile_size + TILE_GAP));
        Rect::from_min_size(origin + offset, Vec2::splat(self.tile_size))
    }
}

/// Paints a solution in a tile, with a ring around it if it `is_selected`. Returns the part that the board fills.
fn paint_solution(ui: &Ui, cx: &mut UiContext, tile: Rect, solution: &Solution, is_selected: bool) -> Rect {
    let board = thumbnail(ui, cx, tile, &Scene::plain(Cow::Owned(Game::from_board(solution.to_position()))));
    if is_selected {
        paint_ring(ui, board, Stroke::new(2.5, cx.colors.accent_ink));
    }
    board
}

fn paint_ring(ui: &Ui, board: Rect, stroke: Stroke) {
    ui.painter().rect_stroke(board.expand(1.0), SMALL_RADIUS, stroke, StrokeKind::Outside);
}
