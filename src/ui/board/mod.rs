//! The board widget: it sizes, interacts, paints, and describes itself to screen readers.

mod describe;
mod geometry;
mod input;
mod paint;
mod thumbnail;
mod view;
mod zoom;
mod zoom_buttons;

pub use thumbnail::thumbnail;
pub use view::BoardView;
pub use zoom::Zoom;
pub use zoom_buttons::{height_of_zoom_buttons, zoom_buttons};

use eframe::egui::{
    Align2, Color32, FontId, Id, LayerId, Order, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, pos2,
};
use nqueens::Square;

use super::art::Sprite;
use super::pass::Pass;
use super::theme;
use crate::app::{Scene, Tool};
use crate::picture::{Artwork, Handling, Layout, QueenStyle};
use geometry::Geometry;
use input::Surface;
use view::{Drag, LARGEST_AT_A_GLANCE};

/// In seconds.
const CELEBRATION_TIME: f32 = 1.1;

pub fn show(ui: &mut Ui, pass: &mut Pass, view: &mut BoardView) {
    let scene = pass.app.scene();
    let size = scene.game.size();
    let room = ui.available_rect_before_wrap();
    let label_height = (room.size().min_elem() / 38.0).clamp(12.0, 24.0).round();
    let margin = label_height * if size.get() < 100 { 1.9 } else { 2.9 };
    let geometry = Geometry::new(room.shrink(margin), size, &mut view.camera, ui.pixels_per_point());

    let response = ui.interact(geometry.frame, BoardView::id(), Sense::click_and_drag());
    let mut picture = scene.picture(pass.colors.board);
    describe::describe(ui, &response, &geometry, &picture, view.cursor, pass);
    let surface = Surface { ui, response: &response, geometry: &geometry, scene: &scene };
    view.interact(&surface, pass);
    labels(ui, &geometry, &scene, label_height, pass);

    let pointer = response.hover_pos().or(response.interact_pointer_pos());
    let hovered = pointer.and_then(|point| geometry.square_at(point)).filter(|_| scene.is_editable);
    let shows_keys = view.uses_keys && BoardView::has_keys(ui.ctx());
    if scene.is_editable {
        picture.handling = handling(&surface, pass, view, hovered, shows_keys);
    }
    picture.celebration = celebration(ui, &scene);
    let is_large = size.get() > LARGEST_AT_A_GLANCE;
    // The inset needs it also when the board itself is zoomed in.
    let needs_raster = Layout::whole(size, [0.0; 2], geometry.cell).is_rastered() && picture.has_raster();
    let raster = if needs_raster { view.raster.texture(ui.ctx(), &picture, scene.game.stamp()) } else { None };
    paint::paint(ui, pass.art, &picture, &geometry, raster);
    if shows_keys {
        let ring = Stroke::new(2.0, pass.colors.accent_ink);
        ui.painter().rect_stroke(geometry.frame.expand(2.0), 2.0, ring, StrokeKind::Outside);
    }
    if let (Some(_), Some(pointer)) = (picture.handling.carried, pointer) {
        carried_queen(ui, pass, &geometry, pointer);
    }
    if is_large && view.camera.is_zoomed() {
        thumbnail::inset(ui, pass, &geometry, &scene, raster);
    }
    if let Some(square) = hovered.filter(|_| view.drag.is_none() && (is_large || picture.heat.is_some())) {
        response.on_hover_text_at_pointer(describe::name(pass.words, &picture, square));
    }
}

/// The cursor has the same preview as the pointer.
fn handling(
    surface: &Surface,
    pass: &Pass,
    view: &mut BoardView,
    hovered: Option<Square>,
    shows_keys: bool,
) -> Handling {
    let scene = surface.scene;
    let cursor = shows_keys.then_some(view.cursor);
    let carried = if let Some(Drag::Queen(from)) = view.drag { Some(from) } else { None };
    let is_placing =
        view.drag.is_none() && (cursor.is_some() || pass.app.tool() == Tool::Queen) && pass.app.editor().is_none();
    // Rays would cross the overlay's numbers, or be taken for a part of a hint's reasoning.
    let is_undisturbed = !scene.game.is_solved() && scene.heat.is_none() && !scene.is_hinting;
    let can_take_a_queen = |&square: &Square| {
        let position = scene.game.position();
        !position.is_blocked(square) && (!position.has_queen(square) || carried == Some(square))
    };
    let previewed = cursor.or(hovered).filter(|_| carried.is_some() || is_placing && is_undisturbed);
    let landing = view.landing(surface.ui, &scene.game);
    Handling { previewed: previewed.filter(can_take_a_queen), cursor, carried, landing }
}

/// It runs when the player's board becomes solved, and is gone at once when that is undone.
fn celebration(ui: &Ui, scene: &Scene) -> f32 {
    if !scene.is_editable {
        return if scene.is_celebrated { 1.0 } else { 0.0 };
    }
    let time = if scene.is_celebrated { CELEBRATION_TIME } else { 0.0 };
    ui.ctx().animate_bool_with_time(
        BoardView::id().with(("solved", scene.game.round().is_some())),
        scene.is_celebrated,
        time,
    )
}

/// The queen in hand, who can leave the board.
fn carried_queen(ui: &Ui, pass: &mut Pass, geometry: &Geometry, pointer: Pos2) {
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("carried queen")));
    let rect = Rect::from_center_size(pointer, Vec2::splat(geometry.cell.max(24.0)));
    let opacity = if geometry.frame.contains(pointer) { 1.0 } else { 0.45 };
    let queen = Sprite::Artwork(Artwork::Queen(QueenStyle::Player));
    pass.art.paint(&painter, queen, rect, Color32::WHITE.gamma_multiply(opacity));
}

fn labels(ui: &Ui, geometry: &Geometry, scene: &Scene, height: f32, pass: &Pass) {
    // Slightly smaller type is better than leaving every other label out.
    let height = if geometry.layout().is_detailed() && geometry.size.get() < 100 {
        height.min(0.62 * geometry.cell).max(9.0).floor()
    } else {
        height
    };
    let (font, ink, frame) = (FontId::proportional(height), theme::color(pass.colors.board.label), geometry.frame);
    let [rows, columns] = geometry.visible().map(|lines| scene.labels.shown(lines, geometry.cell / height));
    for row in rows {
        let at = pos2(frame.left() - 0.5 * height, geometry.centre(Square::new(row, 0)).y);
        if frame.y_range().contains(at.y) {
            ui.painter().text(at, Align2::RIGHT_CENTER, scene.labels.row(row), font.clone(), ink);
        }
    }
    for column in columns {
        let at = pos2(geometry.centre(Square::new(0, column)).x, frame.bottom() + 0.3 * height);
        if frame.x_range().contains(at.x) {
            ui.painter().text(at, Align2::CENTER_TOP, scene.labels.column(column), font.clone(), ink);
        }
    }
}
