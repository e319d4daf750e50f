//! The distinct solutions of this size that the player has found, and a question mark for each of the others.

use eframe::egui::{Align2, FontId, Role, Sense, Ui, WidgetInfo, vec2};

use super::tiles::{self, TileGrid};
use crate::ui::pass::Pass;
use crate::ui::theme::RADIUS;
use crate::ui::widgets;

/// Fills the panel down to `bottom`.
pub fn show(ui: &mut Ui, pass: &mut Pass, bottom: f32) {
    let play = pass.app.play();
    let Some(target) = play.collection_target() else { return };
    let found: Vec<_> = play.collection().with_size(play.game().size()).collect();
    let title = pass.words.collection_title(found.len(), target);
    ui.add_space(4.0);
    widgets::caption(ui, &title).on_hover_text(pass.words.distinct_explained());

    let room = vec2(ui.available_width(), bottom - ui.cursor().top() - ui.spacing().item_spacing.y);
    let grid = TileGrid::fitting(target, room);
    if grid.height() > room.y {
        return;
    }
    let (area, response) = ui.allocate_exact_size(vec2(room.x, grid.height()), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &title));
    response.on_hover_text(pass.words.distinct_explained());
    let on_the_board = play.collection().find(play.game());
    for index in 0..target {
        let tile = grid.tile(area.min, index);
        if let Some(&solution) = found.get(index) {
            tiles::paint_solution(ui, pass, tile, solution, on_the_board == Some(solution));
        } else {
            let font = FontId::proportional((0.24 * tile.height()).clamp(11.0, 18.0).round());
            ui.painter().rect_filled(tile, RADIUS, pass.colors.well);
            ui.painter().text(tile.center(), Align2::CENTER_CENTER, "?", font, pass.colors.quiet.gamma_multiply(0.6));
        }
    }
}
