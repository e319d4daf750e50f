//! The board widget: it sizes, interacts, paints, and describes itself to screen readers.

use eframe::egui::{
    Align2, Color32, FontId, Id, LayerId, Order, Pos2, Rect, Sense, Stroke, StrokeKind, TextureId, Ui, Vec2, pos2,
};
use eframe::emath::RectTransform;
use nqueens::Square;

use super::describe;
use super::geometry::{Camera, Geometry};
use super::input::Surface;
use super::paint::paint_board;
use super::scene::Scene;
use super::view::{BoardView, Drag, LARGEST_AT_A_GLANCE};
use crate::gui::game::Tool;
use crate::gui::shell::{Sprite, UiContext, theme};
use crate::picture::{Artwork, Interaction, Layout, Palette, Picture, QueenStyle};

/// In seconds.
const CELEBRATION_TIME: f32 = 1.1;

pub fn show(ui: &mut Ui, cx: &mut UiContext, view: &mut BoardView) {
    let scene = cx.app.scene();
    let size = scene.game.size();
    let room = ui.available_rect_before_wrap();
    let label_height = (room.size().min_elem() / 38.0).clamp(12.0, 24.0).round();
    let margin = label_height * if size.get() < 100 { 1.9 } else { 2.9 };
    let geometry = Geometry::new(room.shrink(margin), size, &mut view.camera, ui.pixels_per_point());

    let response = ui.interact(geometry.frame, BoardView::id(), Sense::click_and_drag());
    let mut picture = scene.picture(cx.colors.board);
    describe::describe(ui, &response, &geometry, &picture, view.cursor, cx);
    let surface = Surface { ui, response: &response, geometry: &geometry, scene: &scene };
    view.interact(&surface, cx);
    labels(ui, &geometry, &scene, label_height, cx);

    let pointer = response.hover_pos().or(response.interact_pointer_pos());
    let hovered = pointer.and_then(|point| geometry.square_at(point)).filter(|_| scene.is_editable);
    let shows_keys = view.uses_keys && BoardView::has_keys(ui.ctx());
    if scene.is_editable {
        picture.interaction = handling(&surface, cx, view, hovered, shows_keys);
    }
    picture.celebration = celebration(ui, &scene);
    let is_large = size.get() > LARGEST_AT_A_GLANCE;
    // The inset needs it also when the board itself is zoomed in.
    let needs_raster = Layout::whole(size, Pos2::ZERO, geometry.cell).is_rastered() && picture.has_raster();
    let raster = if needs_raster { view.raster.texture(ui.ctx(), &picture, scene.game.stamp()) } else { None };
    paint_board(ui, cx.art, &picture, &geometry, raster);
    if shows_keys {
        let ring = Stroke::new(2.0, cx.colors.accent_ink);
        ui.painter().rect_stroke(geometry.frame.expand(2.0), 2.0, ring, StrokeKind::Outside);
    }
    if let (Some(_), Some(pointer)) = (picture.interaction.dragged, pointer) {
        carried_queen(ui, cx, &geometry, pointer);
    }
    if is_large && view.camera.is_zoomed() {
        inset(ui, cx, &geometry, &scene, raster);
    }
    if let Some(square) = hovered.filter(|_| view.drag.is_none() && (is_large || picture.heat.is_some())) {
        response.on_hover_text_at_pointer(describe::name(cx.catalog, &picture, square));
    }
}

/// The cursor has the same preview as the pointer.
fn handling(
    surface: &Surface,
    cx: &UiContext,
    view: &mut BoardView,
    hovered: Option<Square>,
    shows_keys: bool,
) -> Interaction {
    let scene = surface.scene;
    let cursor = shows_keys.then_some(view.cursor);
    let carried = if let Some(Drag::Queen(from)) = view.drag { Some(from) } else { None };
    let is_placing =
        view.drag.is_none() && (cursor.is_some() || cx.app.tool() == Tool::Queen) && cx.app.editor().is_none();
    // Rays would cross the overlay's numbers, or be taken for a part of a hint's reasoning.
    let is_undisturbed = !scene.game.is_solved() && scene.heat.is_none() && !scene.is_hinting;
    let can_take_a_queen = |&square: &Square| {
        let position = scene.game.position();
        !position.is_blocked(square) && (!position.has_queen(square) || carried == Some(square))
    };
    let previewed = cursor.or(hovered).filter(|_| carried.is_some() || is_placing && is_undisturbed);
    let landing = view.landing(surface.ui, &scene.game);
    Interaction { previewed: previewed.filter(can_take_a_queen), cursor, dragged: carried, landing }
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
fn carried_queen(ui: &Ui, cx: &mut UiContext, geometry: &Geometry, pointer: Pos2) {
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("carried queen")));
    let rect = Rect::from_center_size(pointer, Vec2::splat(geometry.cell.max(24.0)));
    let opacity = if geometry.frame.contains(pointer) { 1.0 } else { 0.45 };
    let queen = Sprite::Artwork(Artwork::Queen(QueenStyle::Player));
    cx.art.paint(&painter, queen, rect, Color32::WHITE.gamma_multiply(opacity));
}

fn labels(ui: &Ui, geometry: &Geometry, scene: &Scene, height: f32, cx: &UiContext) {
    // Slightly smaller type is better than leaving every other label out.
    let height = if geometry.layout().is_detailed() && geometry.size.get() < 100 {
        height.min(0.62 * geometry.cell).max(9.0).floor()
    } else {
        height
    };
    let (font, ink, frame) = (FontId::proportional(height), theme::color(cx.colors.board.label), geometry.frame);
    let [rows, columns] = geometry.visible().map(|lines| scene.labels.labeled_lines(lines, geometry.cell / height));
    for row in rows {
        let at = pos2(frame.left() - 0.5 * height, geometry.center(Square::new(row, 0)).y);
        if frame.y_range().contains(at.y) {
            ui.painter().text(at, Align2::RIGHT_CENTER, scene.labels.row(row), font.clone(), ink);
        }
    }
    for column in columns {
        let at = pos2(geometry.center(Square::new(0, column)).x, frame.bottom() + 0.3 * height);
        if frame.x_range().contains(at.x) {
            ui.painter().text(at, Align2::CENTER_TOP, scene.labels.column(column), font.clone(), ink);
        }
    }
}

/// The whole board in a corner, with a frame around the part that is in view.
pub fn inset(ui: &Ui, cx: &mut UiContext, geometry: &Geometry, scene: &Scene, raster: Option<TextureId>) {
    let room = Align2::RIGHT_TOP.align_size_within_rect(geometry.frame.size() / 5.0, geometry.frame.shrink(8.0));
    let map = small_board(ui, cx, room, &scene.picture(cx.colors.board), raster);
    ui.painter().rect_stroke(map, 0.0, Stroke::new(1.5, theme::color(Palette::BLOCKED)), StrokeKind::Outside);
    let in_view = RectTransform::from_to(geometry.board(), map).transform_rect(geometry.frame);
    ui.painter().rect_stroke(
        in_view,
        0.0,
        Stroke::new(2.0, theme::color(cx.colors.board.conflict)),
        StrokeKind::Outside,
    );
}

/// Paints a small board that takes no input, and gives the part of `room` that it fills.
pub fn thumbnail(ui: &Ui, cx: &mut UiContext, room: Rect, scene: &Scene) -> Rect {
    small_board(ui, cx, room, &scene.picture(cx.colors.board), None)
}

fn small_board(ui: &Ui, cx: &mut UiContext, room: Rect, picture: &Picture, raster: Option<TextureId>) -> Rect {
    let room = Rect::from_center_size(room.center(), Vec2::splat(room.size().min_elem()));
    let geometry = Geometry::new(room, picture.size(), &mut Camera::default(), ui.pixels_per_point());
    paint_board(ui, cx.art, picture, &geometry, raster);
    geometry.frame
}
