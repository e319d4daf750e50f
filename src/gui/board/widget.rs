//! The interactive board with its labels and minimap, and thumbnails of boards.

use eframe::egui::{
    Align2, Color32, FontId, Id, LayerId, Order, Pos2, Rect, Sense, Stroke, StrokeKind, TextureId, Ui, Vec2, pos2,
};
use eframe::emath::RectTransform;
use nqueens::Square;

use super::describe::{describe_board, square_name};
use super::geometry::{Camera, Geometry};
use super::input::Surface;
use super::paint::paint_figures;
use super::scene::Scene;
use super::view::{BoardView, Drag, MAX_GLANCEABLE_SIZE};
use crate::gui::game::Tool;
use crate::gui::shell::{Sprite, UiContext, theme};
use crate::picture::{Artwork, Interaction, Layout, Palette, Picture, QueenStyle, draw};

/// How long the animation of a solved board takes, in seconds.
const CELEBRATION_TIME: f32 = 1.1;

/// Shows the current scene as an interactive board that fills `ui`.
pub fn show(ui: &mut Ui, cx: &mut UiContext, view: &mut BoardView) {
    let scene = cx.app.scene();
    let size = scene.game.size();
    let room = ui.available_rect_before_wrap();
    let label_height = (room.size().min_elem() / 38.0).clamp(12.0, 24.0).round();
    let margin = label_height * if size.get() < 100 { 1.9 } else { 2.9 };
    let geometry = Geometry::new(room.shrink(margin), size, &mut view.camera, ui.pixels_per_point());

    let response = ui.interact(geometry.frame, BoardView::id(), Sense::click_and_drag());
    let mut picture = scene.picture(cx.colors.board);
    describe_board(ui, &response, &geometry, &picture, view.cursor, cx);
    let surface = Surface { ui, response: &response, geometry: &geometry, scene: &scene };
    view.interact(&surface, cx);
    paint_labels(ui, &geometry, &scene, label_height, cx);

    let pointer = response.hover_pos().or(response.interact_pointer_pos());
    let hovered = if scene.is_editable { pointer.and_then(|point| geometry.square_at(point)) } else { None };
    let shows_cursor = view.uses_keyboard && BoardView::has_focus(ui.ctx());
    if scene.is_editable {
        picture.interaction = interaction(&surface, cx, view, hovered, shows_cursor);
    }
    picture.celebration = celebration_progress(ui, &scene);
    let is_large = size.get() > MAX_GLANCEABLE_SIZE;
    // The minimap needs the raster even when the board itself is zoomed in.
    let needs_raster = Layout::whole(size, Pos2::ZERO, geometry.layout.cell).is_rastered() && picture.has_raster();
    let raster = needs_raster.then(|| view.raster.texture(ui.ctx(), &picture, scene.game.stamp()));
    paint_figures(ui, cx.art, draw(&picture, &geometry.layout), geometry.frame, raster);
    if shows_cursor {
        let ring = Stroke::new(2.0, cx.colors.accent_ink);
        ui.painter().rect_stroke(geometry.frame.expand(2.0), 2.0, ring, StrokeKind::Outside);
    }
    if let Some(pointer) = pointer
        && picture.interaction.dragged.is_some()
    {
        paint_dragged_queen(ui, cx, &geometry, pointer);
    }
    if is_large && view.camera.is_zoomed() {
        paint_minimap(ui, cx, &geometry, &scene, raster);
    }
    if let Some(square) = hovered
        && view.drag.is_none()
        && (is_large || picture.heat.is_some())
    {
        response.on_hover_text_at_pointer(square_name(cx.catalog, &picture, square));
    }
}

/// What the board shows of the player's input: the cursor, a dragged or landing queen, and a preview of a queen under
/// the cursor or the pointer.
fn interaction(
    surface: &Surface,
    cx: &UiContext,
    view: &mut BoardView,
    hovered: Option<Square>,
    shows_cursor: bool,
) -> Interaction {
    let scene = surface.scene;
    let cursor = shows_cursor.then_some(view.cursor);
    let dragged = if let Some(Drag::Queen(from)) = view.drag { Some(from) } else { None };
    let is_placing =
        view.drag.is_none() && (cursor.is_some() || cx.app.tool() == Tool::Queen) && cx.app.editor().is_none();
    // A preview's rays would cross the overlay's numbers, or be taken for a part of a hint's reasoning.
    let allows_preview = !scene.game.is_solved() && scene.heat.is_none() && !scene.is_hinting;
    let can_take_a_queen = |&square: &Square| {
        let position = scene.game.position();
        !position.is_blocked(square) && (!position.has_queen(square) || dragged == Some(square))
    };
    let shows_preview = dragged.is_some() || is_placing && allows_preview;
    let previewed = if shows_preview { cursor.or(hovered).filter(can_take_a_queen) } else { None };
    let landing = view.landing(surface.ui, &scene.game);
    Interaction { previewed, cursor, dragged, landing }
}

/// The progress of the animation that starts when the player solves the board, from 0 to 1. Undo resets it at once.
fn celebration_progress(ui: &Ui, scene: &Scene) -> f32 {
    if !scene.is_editable {
        return if scene.is_celebrated { 1.0 } else { 0.0 };
    }
    let time = if scene.is_celebrated { CELEBRATION_TIME } else { 0.0 };
    let id = BoardView::id().with(("solved", scene.game.round().is_some()));
    ui.ctx().animate_bool_with_time(id, scene.is_celebrated, time)
}

/// Paints the dragged queen on a layer of its own, so that it can leave the board.
fn paint_dragged_queen(ui: &Ui, cx: &mut UiContext, geometry: &Geometry, pointer: Pos2) {
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("carried queen")));
    let rect = Rect::from_center_size(pointer, Vec2::splat(geometry.layout.cell.max(24.0)));
    let opacity = if geometry.frame.contains(pointer) { 1.0 } else { 0.45 };
    let queen = Sprite::Artwork(Artwork::Queen(QueenStyle::Player));
    cx.art.paint(&painter, queen, rect, Color32::WHITE.gamma_multiply(opacity));
}

fn paint_labels(ui: &Ui, geometry: &Geometry, scene: &Scene, height: f32, cx: &UiContext) {
    let Geometry { frame, layout } = geometry;
    // A slightly smaller font is better than leaving every other label out.
    let height = if layout.is_detailed() && layout.size.get() < 100 {
        height.min(0.62 * layout.cell).max(9.0).floor()
    } else {
        height
    };
    let font = FontId::proportional(height);
    let ink = theme::color(cx.colors.board.label);
    for row in scene.labels.labeled_lines(layout.rows.clone(), layout.cell / height) {
        let at = pos2(frame.left() - 0.5 * height, layout.center(Square::new(row, 0)).y);
        if frame.y_range().contains(at.y) {
            ui.painter().text(at, Align2::RIGHT_CENTER, scene.labels.row(row), font.clone(), ink);
        }
    }
    for column in scene.labels.labeled_lines(layout.columns.clone(), layout.cell / height) {
        let at = pos2(layout.center(Square::new(0, column)).x, frame.bottom() + 0.3 * height);
        if frame.x_range().contains(at.x) {
            ui.painter().text(at, Align2::CENTER_TOP, scene.labels.column(column), font.clone(), ink);
        }
    }
}

/// Paints the whole board in a corner, with a frame around the part that is in view.
fn paint_minimap(ui: &Ui, cx: &mut UiContext, geometry: &Geometry, scene: &Scene, raster: Option<TextureId>) {
    let room = Align2::RIGHT_TOP.align_size_within_rect(geometry.frame.size() / 5.0, geometry.frame.shrink(8.0));
    let map = paint_small_board(ui, cx, room, &scene.picture(cx.colors.board), raster);
    ui.painter().rect_stroke(map, 0.0, Stroke::new(1.5, theme::color(Palette::BLOCKED)), StrokeKind::Outside);
    let in_view = RectTransform::from_to(geometry.layout.board(), map).transform_rect(geometry.frame);
    let stroke = Stroke::new(2.0, theme::color(cx.colors.board.conflict));
    ui.painter().rect_stroke(in_view, 0.0, stroke, StrokeKind::Outside);
}

/// Paints a small board that takes no input, and returns the part of `room` that it fills.
pub fn thumbnail(ui: &Ui, cx: &mut UiContext, room: Rect, scene: &Scene) -> Rect {
    paint_small_board(ui, cx, room, &scene.picture(cx.colors.board), None)
}

fn paint_small_board(ui: &Ui, cx: &mut UiContext, room: Rect, picture: &Picture, raster: Option<TextureId>) -> Rect {
    let room = Rect::from_center_size(room.center(), Vec2::splat(room.size().min_elem()));
    let geometry = Geometry::new(room, picture.size(), &mut Camera::default(), ui.pixels_per_point());
    paint_figures(ui, cx.art, draw(picture, &geometry.layout), geometry.frame, raster);
    geometry.frame
}
