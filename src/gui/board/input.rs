//! Turns clicks and drags on the board into edits, panning and zooming.

use eframe::egui::{CursorIcon, PointerButton, Response, Ui};
use nqueens::Square;

use super::geometry::Geometry;
use super::scene::Scene;
use super::view::{BoardView, Drag};
use crate::gui::action::Action;
use crate::gui::game::{BoardAction, Edit, GesturePhase, Tool};
use crate::gui::shell::UiContext;

/// The board widget in the current frame: its response, geometry and scene.
pub struct Surface<'a> {
    pub ui: &'a Ui,
    pub response: &'a Response,
    pub geometry: &'a Geometry,
    pub scene: &'a Scene<'a>,
}

impl Surface<'_> {
    /// The square under a pointer that is pressed or has just been released.
    fn pressed_square(&self) -> Option<Square> {
        self.geometry.square_at(self.response.interact_pointer_pos()?)
    }
}

fn queue_edit(cx: &mut UiContext, edit: Edit) {
    cx.act(Action::Board(BoardAction::Edit(edit)));
}

impl BoardView {
    pub fn interact(&mut self, surface: &Surface, cx: &mut UiContext) {
        let response = surface.response;
        self.camera.zoom_with_wheel(response);
        // Pressing a second button cancels a drag.
        if surface.ui.input(|input| input.pointer.any_pressed()) {
            self.cancel_drag(cx);
        }
        if let Some(Drag::Canceled) = self.drag {
            if !surface.ui.input(|input| input.pointer.any_down()) {
                self.drag = None;
            }
            return;
        }
        // On a Mac, where Ctrl is not the command key, Ctrl+click is a right-click.
        let is_ctrl_click = surface.ui.input(|input| input.modifiers.ctrl && !input.modifiers.command);
        let primary_tool = if is_ctrl_click { cx.app.secondary_tool() } else { cx.app.tool() };
        for (button, tool) in
            [(PointerButton::Primary, primary_tool), (PointerButton::Secondary, cx.app.secondary_tool())]
        {
            if response.clicked_by(button)
                && let Some(square) = surface.pressed_square()
            {
                self.click(tool, square, surface.scene, cx);
            }
            if response.drag_started_by(button) {
                self.drag = Some(self.start_drag(tool, surface));
            }
        }
        if response.drag_started_by(PointerButton::Middle) {
            self.drag = Some(Drag::Panning);
        }
        self.continue_drag(surface, cx);
        if !response.dragged() {
            self.end_drag(surface, cx);
        }
    }

    /// Puts a dragged queen back, or takes back the stroke under way. Returns whether there was a drag to cancel.
    pub fn cancel_drag(&mut self, cx: &mut UiContext) -> bool {
        let Some(drag) = &mut self.drag else { return false };
        cx.act_if(matches!(drag, Drag::Painting { .. }), Action::Gesture(GesturePhase::Cancel));
        *drag = Drag::Canceled;
        true
    }

    fn click(&mut self, tool: Tool, square: Square, scene: &Scene, cx: &mut UiContext) {
        self.cursor = square;
        queue_edit(cx, tool.click(square, &scene.game));
    }

    fn start_drag(&self, tool: Tool, Surface { ui, geometry, scene, .. }: &Surface) -> Drag {
        let origin = ui.input(|input| input.pointer.press_origin());
        let Some(start) = origin.and_then(|point| geometry.square_at(point)) else { return Drag::Panning };
        let has_movable_queen = scene.game.position().has_queen(start) && !scene.game.is_given(start);
        match tool {
            Tool::Queen | Tool::Cycle if scene.is_editable && has_movable_queen => Drag::Queen(start),
            Tool::Mark | Tool::Block | Tool::Paint if scene.is_editable => Drag::Pressed(tool, start),
            _ if self.camera.is_zoomed() => Drag::Panning,
            _ => Drag::Pressed(tool, start),
        }
    }

    fn continue_drag(&mut self, surface: &Surface, cx: &mut UiContext) {
        let (ctx, scene, square) = (surface.ui.ctx(), surface.scene, surface.pressed_square());
        if let (Some(Drag::Pressed(tool, start)), Some(square)) = (self.drag, square)
            && square != start
            && scene.is_editable
        {
            cx.act(Action::Gesture(GesturePhase::Begin));
            self.drag = Some(Drag::Painting { tool, erases: tool.erases_from(start, &scene.game), last: start });
        }
        match (&mut self.drag, square) {
            (Some(Drag::Painting { tool, erases, last }), Some(square)) if square != *last => {
                queue_edit(cx, tool.stroke(squares_between(*last, square), *erases));
                *last = square;
            }
            (Some(Drag::Panning), _) => {
                self.camera.pan(surface.response.drag_delta(), surface.geometry.layout.board());
                ctx.set_cursor_icon(CursorIcon::Grabbing);
                ctx.request_repaint();
            }
            (Some(Drag::Queen(_)), _) => ctx.set_cursor_icon(CursorIcon::Grabbing),
            _ => {}
        }
    }

    fn end_drag(&mut self, surface: &Surface, cx: &mut UiContext) {
        match (self.drag.take(), surface.pressed_square()) {
            (Some(Drag::Painting { .. }), _) => cx.act(Action::Gesture(GesturePhase::End)),
            _ if !surface.response.drag_stopped() => {}
            (Some(Drag::Queen(from)), Some(to)) => queue_edit(cx, Edit::Move { from, to }),
            (Some(Drag::Queen(from)), None) => queue_edit(cx, Edit::Remove(vec![from])),
            (Some(Drag::Pressed(tool, start)), Some(_)) => self.click(tool, start, surface.scene, cx),
            _ => {}
        }
    }
}

/// The squares along a straight line, ends included, so that a quick stroke leaves no gaps.
fn squares_between(a: Square, b: Square) -> Vec<Square> {
    let steps = a.row.abs_diff(b.row).max(a.column.abs_diff(b.column)).max(1);
    let along = |from: u32, to: u32, step: u32| (from * (steps - step) + to * step + steps / 2) / steps;
    (0..=steps).map(|step| Square::new(along(a.row, b.row, step), along(a.column, b.column, step))).collect()
}
