//! The interactive board with its frame and minimap, and thumbnails of boards.

use eframe::egui::{Align2, Color32, Id, LayerId, Order, Pos2, Rect, Sense, Stroke, StrokeKind, TextureId, Ui, Vec2};
use eframe::emath::RectTransform;
use nqueens::{Size, Square};

use super::describe::{describe_board, square_name};
use super::geometry::{Camera, Geometry};
use super::input::Surface;
use super::paint::paint_figures;
use super::scene::Scene;
use super::view::{BoardView, Drag, MAX_GLANCEABLE_SIZE};
use crate::gui::game::Tool;
use crate::gui::shell::{Sprite, UiContext, theme};
use crate::picture::{Artwork, BoardFrame, Interaction, Layout, Palette, Picture, QueenStyle, draw};

/// Shows the current scene as an interactive board that fills `ui`.
pub fn show(ui: &mut Ui, cx: &mut UiContext, view: &mut BoardView) {
    let scene = cx.app.scene();
    let size = scene.game.size();
    let room = ui.available_rect_before_wrap();
    let (frame, geometry) = place_board(ui, room, size, &mut view.camera);

    let response = ui.interact(geometry.view, BoardView::id(), Sense::click_and_drag());
    let mut picture = scene.picture(cx.colors.board);
    describe_board(ui, &response, &geometry, &picture, view.cursor, cx);
    let was_dragging = view.drag.is_some();
    view.interact(&Surface { ui, response: &response, geometry: &geometry, scene: &scene }, cx);

    let pointer = response.hover_pos().or(response.interact_pointer_pos());
    let hovered = if scene.is_editable { pointer.and_then(|point| geometry.square_at(point)) } else { None };
    let shows_cursor = view.uses_keyboard && BoardView::has_focus(ui.ctx());
    if scene.is_editable {
        picture.interaction = interaction(&scene, cx, view, hovered, shows_cursor);
    }
    let now = ui.input(|input| input.time);
    if cx.app.settings().is_animated {
        view.animator.observe(cx.app.screen(), &scene, was_dragging, now);
    } else {
        view.animator.stop();
    }
    if view.animator.is_moving() {
        ui.ctx().request_repaint();
    }
    let poses = view.animator.poses(now);
    picture.poses = &poses;
    picture.celebration = view.animator.celebration(now).unwrap_or(picture.celebration);

    let is_large = size.get() > MAX_GLANCEABLE_SIZE;
    // The minimap needs the raster even when the board itself is zoomed in.
    let needs_raster = Layout::whole(size, Pos2::ZERO, geometry.layout.cell).is_rastered() && picture.has_raster();
    let raster = needs_raster.then(|| view.raster.texture(ui.ctx(), &picture, scene.game.stamp()));
    paint_shadow(ui, frame, &geometry);
    paint_board(ui, cx, &picture, frame, &geometry, raster);
    if shows_cursor {
        let ring = Stroke::new(2.0, cx.colors.accent_ink);
        let around = geometry.view.expand(frame.width + 1.0);
        ui.painter().rect_stroke(around, frame.corner_radius() + 1.0, ring, StrokeKind::Outside);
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

/// What the board shows of the player's input: the cursor, a dragged queen, and a preview of a queen under
/// the cursor or the pointer.
fn interaction(
    scene: &Scene,
    cx: &UiContext,
    view: &BoardView,
    hovered: Option<Square>,
    shows_cursor: bool,
) -> Interaction {
    let cursor = shows_cursor.then_some(view.cursor);
    if scene.is_search {
        // A preview's rays would give away the answer in "Your turn".
        return Interaction { cursor: cursor.or(hovered), ..Interaction::default() };
    }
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
    Interaction { previewed, cursor, dragged }
}

/// Paints the dragged queen on a layer of its own, so that it can leave the board.
fn paint_dragged_queen(ui: &Ui, cx: &mut UiContext, geometry: &Geometry, pointer: Pos2) {
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("carried queen")));
    let rect = Rect::from_center_size(pointer, Vec2::splat(geometry.layout.cell.max(24.0)));
    let opacity = if geometry.view.contains(pointer) { 1.0 } else { 0.45 };
    let queen = Sprite::Artwork(Artwork::Queen(QueenStyle::Player));
    cx.art.paint(&painter, queen, rect, Color32::WHITE.gamma_multiply(opacity));
}

/// Fits a board and its frame into `room`, with a margin that shrinks with the room.
fn place_board(ui: &Ui, room: Rect, size: Size, camera: &mut Camera) -> (BoardFrame, Geometry) {
    let room = room.shrink((0.04 * room.size().min_elem() - 8.0).clamp(6.0, 28.0));
    let frame = BoardFrame::labeled(room.size().min_elem(), size);
    (frame, Geometry::new(room.shrink(frame.width), size, camera, ui.pixels_per_point()))
}

fn paint_shadow(ui: &Ui, frame: BoardFrame, geometry: &Geometry) {
    ui.painter().add(theme::BOARD_SHADOW.as_shape(geometry.view.expand(frame.width), frame.corner_radius()));
}

fn paint_board(
    ui: &Ui,
    cx: &mut UiContext,
    picture: &Picture,
    frame: BoardFrame,
    geometry: &Geometry,
    raster: Option<TextureId>,
) {
    paint_figures(ui, cx.art, frame.figures(picture, &geometry.layout, geometry.view), ui.clip_rect(), None);
    // A queen of the top row may hop over the frame, unless the board is zoomed and has to end there.
    let is_whole = geometry.layout.board().width() <= geometry.view.width() + 1.0;
    let clip = if is_whole { geometry.view.expand(frame.width) } else { geometry.view };
    paint_figures(ui, cx.art, draw(picture, &geometry.layout), clip, raster);
}

/// Paints `scene` as large as the interactive board, but with no coordinates or input. Returns the area of its squares.
pub fn backdrop(ui: &Ui, cx: &mut UiContext, scene: &Scene) -> Rect {
    let (frame, geometry) = place_board(ui, ui.max_rect(), scene.game.size(), &mut Camera::default());
    paint_shadow(ui, frame, &geometry);
    paint_board(ui, cx, &scene.picture(cx.colors.board), frame.without_labels(), &geometry, None);
    geometry.view
}

/// Paints the whole board in a corner, with a frame around the part that is in view.
fn paint_minimap(ui: &Ui, cx: &mut UiContext, geometry: &Geometry, scene: &Scene, raster: Option<TextureId>) {
    let room = Align2::RIGHT_TOP.align_size_within_rect(geometry.view.size() / 5.0, geometry.view.shrink(8.0));
    let map = paint_small_board(ui, cx, room, &scene.picture(cx.colors.board), raster);
    let in_view = RectTransform::from_to(geometry.layout.board(), map).transform_rect(geometry.view);
    let stroke = Stroke::new(2.0, theme::color(Palette::ACCENT));
    ui.painter().rect_stroke(in_view, 0.0, stroke, StrokeKind::Outside);
}

/// Paints a small board that takes no input, and returns the part of `room` that it fills.
pub fn thumbnail(ui: &Ui, cx: &mut UiContext, room: Rect, scene: &Scene) -> Rect {
    paint_small_board(ui, cx, room, &scene.picture(cx.colors.board), None)
}

fn paint_small_board(ui: &Ui, cx: &mut UiContext, room: Rect, picture: &Picture, raster: Option<TextureId>) -> Rect {
    let room = Rect::from_center_size(room.center(), Vec2::splat(room.size().min_elem()));
    let frame = BoardFrame::thin(room.width());
    let geometry =
        Geometry::new(room.shrink(frame.width), picture.size(), &mut Camera::default(), ui.pixels_per_point());
    paint_board(ui, cx, picture, frame, &geometry, raster);
    geometry.view.expand(frame.width)
}
