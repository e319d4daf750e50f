//! The pointer on the board.

use eframe::egui::{CursorIcon, PointerButton, Response, Ui};
use nqueens::Square;

use super::BoardView;
use super::geometry::Geometry;
use crate::app::{Action, Edit, Game, Scene, Tab};
use crate::ui::Pass;

/// What a click places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Queen,
    Mark,
    Block,
}

impl Tool {
    pub(super) fn click(self, square: Square, game: &Game) -> Edit {
        if self == Self::Queen { Edit::Toggle(square) } else { self.stroke(vec![square], !self.is_on(square, game)) }
    }

    fn is_on(self, square: Square, game: &Game) -> bool {
        if self == Self::Block { game.position().is_blocked(square) } else { game.marks().contains(&square) }
    }

    /// A drag from an empty square paints marks, whichever of the first two tools is in hand.
    fn stroke(self, squares: Vec<Square>, is_on: bool) -> Edit {
        if self == Self::Block { Edit::Block(squares, is_on) } else { Edit::Mark(squares, is_on) }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Drag {
    /// The queen from this square is in hand.
    Queen(Square),
    /// The pointer has not left the square yet, so this may still be a slow or shaky click.
    Pressed(Tool, Square),
    Painting {
        tool: Tool,
        is_on: bool,
        last: Square,
    },
    Panning,
}

impl BoardView {
    pub(super) fn interact(
        &mut self,
        ui: &Ui,
        response: &Response,
        geometry: &Geometry,
        scene: &Scene,
        pass: &mut Pass,
    ) {
        if let Some(pointer) = response.hover_pos() {
            let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 160.0).exp());
            if factor != 1.0 {
                self.camera.zoom_at(factor, pointer, geometry);
                ui.ctx().request_repaint();
            }
        }
        let square = response.interact_pointer_pos().and_then(|point| geometry.square_at(point));
        for (button, tool) in [(PointerButton::Primary, self.tool), (PointerButton::Secondary, Tool::Mark)] {
            if let Some(square) = square.filter(|_| response.clicked_by(button)) {
                self.click(tool, square, scene, pass);
            }
            if response.drag_started_by(button) {
                let start = ui.input(|input| input.pointer.press_origin()).and_then(|point| geometry.square_at(point));
                self.drag = Some(self.drag_from(start, tool, scene));
            }
        }
        if response.drag_started_by(PointerButton::Middle) {
            self.drag = Some(Drag::Panning);
        }
        self.go_on_dragging(ui, response, square, geometry, scene, pass);
        if !response.dragged() {
            match (self.drag.take(), square) {
                (Some(Drag::Queen(from)), _) if response.drag_stopped() => {
                    pass.actions
                        .push(Action::Edit(square.map_or(Edit::Lift(vec![from]), |to| Edit::Move { from, to })));
                }
                (Some(Drag::Pressed(tool, start)), Some(_)) if response.drag_stopped() => {
                    self.click(tool, start, scene, pass);
                }
                (Some(Drag::Painting { .. }), _) => pass.actions.push(Action::EndGesture),
                _ => {}
            }
        }
    }

    pub(super) fn click(&mut self, tool: Tool, square: Square, scene: &Scene, pass: &mut Pass) {
        (self.cursor, self.shows_cursor) = (square, false);
        pass.act_if(scene.is_editable, Action::Edit(tool.click(square, &scene.game)));
        pass.act_if(pass.app.tab == Tab::Solutions, Action::Show(Tab::Play));
    }

    fn drag_from(&self, start: Option<Square>, tool: Tool, scene: &Scene) -> Drag {
        let is_movable = |square| scene.game.position().has_queen(square) && !scene.game.is_given(square);
        match start {
            Some(square) if scene.is_editable && tool == Tool::Queen && is_movable(square) => Drag::Queen(square),
            Some(square) if !self.camera.is_zoomed() || scene.is_editable && tool != Tool::Queen => {
                Drag::Pressed(tool, square)
            }
            _ => Drag::Panning,
        }
    }

    fn go_on_dragging(
        &mut self,
        ui: &Ui,
        response: &Response,
        square: Option<Square>,
        geometry: &Geometry,
        scene: &Scene,
        pass: &mut Pass,
    ) {
        if let (Some(Drag::Pressed(tool, start)), Some(square)) = (self.drag, square)
            && square != start
            && scene.is_editable
        {
            pass.actions.push(Action::BeginGesture);
            self.drag = Some(Drag::Painting { tool, is_on: !tool.is_on(start, &scene.game), last: start });
        }
        match (&mut self.drag, square) {
            (Some(Drag::Painting { tool, is_on, last }), Some(square)) if square != *last => {
                pass.actions.push(Action::Edit(tool.stroke(squares_between(*last, square), *is_on)));
                *last = square;
            }
            (Some(Drag::Panning), _) => {
                self.camera.pan(response.drag_delta(), geometry);
                ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
                ui.ctx().request_repaint();
            }
            (Some(Drag::Queen(_)), _) => ui.ctx().set_cursor_icon(CursorIcon::Grabbing),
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
