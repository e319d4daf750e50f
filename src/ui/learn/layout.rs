//! Where the parts of Learn go: the board at the left, the step above a pane at the right, and the timeline below.

use eframe::egui::{CursorIcon, Rect, Sense, Stroke, TextStyle, Ui, UiBuilder, Vec2, vec2};

use super::{code, dock, panel, timeline};
use crate::app::{Action, Pane, Part, Setting};
use crate::ui::board::{self, BoardView};
use crate::ui::pass::Pass;
use crate::ui::{theme, widgets};

const TIMELINE_HEIGHT: f32 = 30.0;
const PADDING: Vec2 = vec2(14.0, 6.0);
/// In a larger window the type grows, so that it reads well on a projector.
const USUAL_WINDOW: Vec2 = vec2(1280.0, 720.0);
const LARGEST_TYPE_SCALE: f32 = 1.5;
const SMALLEST_TYPE: f32 = 14.0;
/// The least that a divider leaves before it and after it: across, and then down.
const LEAST_ROOM: [[f32; 2]; 2] = [[160.0, 340.0], [156.0, 120.0]];
/// In a narrower window, Compare takes all of it.
const NARROWEST_WITH_TABLE: f32 = 1000.0;
const CODE_WIDTH: f32 = 352.0;
const NARROWEST_STEP: f32 = 236.0;

pub fn show(ui: &mut Ui, pass: &mut Pass, board: &mut BoardView) {
    for style in [TextStyle::Small, TextStyle::Monospace] {
        ui.style_mut().text_styles.entry(style).and_modify(|font| font.size = SMALLEST_TYPE);
    }
    let scale = (ui.ctx().content_rect().size() / USUAL_WINDOW).min_elem().clamp(1.0, LARGEST_TYPE_SCALE);
    let (room, foot) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - TIMELINE_HEIGHT);
    let is_table_cramped = pass.app.learn().pane() == Pane::Compare && room.width() < NARROWEST_WITH_TABLE;
    match pass.app.learn().enlarged().or(is_table_cramped.then_some(Part::Pane)) {
        Some(Part::Board) => show_board(ui, pass, board, room),
        Some(Part::Pane) => dock::show(&mut part(ui, "dock", room.shrink2(PADDING)), pass, board, scale, true),
        None => {
            let (left, right) = room.split_left_right_at_x(divider(ui, pass, room, 0));
            let (top, bottom) = right.split_top_bottom_at_y(divider(ui, pass, right, 1));
            show_board(ui, pass, board, left);
            let is_code_shown = step_and_code(ui, pass, top.shrink2(PADDING), scale);
            dock::show(
                &mut part(ui, "dock", bottom.shrink2(PADDING * vec2(1.0, 0.5))),
                pass,
                board,
                scale,
                !is_code_shown,
            );
        }
    }
    ui.painter().hline(foot.x_range(), foot.top(), Stroke::new(1.0, pass.colors.line));
    timeline::show(ui, pass, foot.shrink2(vec2(PADDING.x, 0.0)));
}

fn part(ui: &mut Ui, name: &str, room: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(room))
}

fn show_board(ui: &mut Ui, pass: &mut Pass, view: &mut BoardView, room: Rect) {
    ui.painter().rect_filled(room.with_max_x(room.right() - 1.0), 0.0, theme::color(pass.colors.board.surround));
    board::show(&mut part(ui, "board", room), pass, view);
}

/// Says whether there was room for the code.
fn step_and_code(ui: &mut Ui, pass: &mut Pass, room: Rect, scale: f32) -> bool {
    let code_width = (CODE_WIDTH * scale).max(room.width() / 2.0);
    let has_room = room.width() - code_width >= NARROWEST_STEP;
    let (step, code) = room.split_left_right_at_x(room.right() - code_width);
    panel::show(&mut part(ui, "step", if has_room { step.with_max_x(step.right() - 10.0) } else { room }), pass, scale);
    if has_room {
        let mut code = part(ui, "code", code);
        widgets::enlarge_type(&mut code, scale);
        code::show(&mut code, pass);
    }
    has_room
}

/// A line that parts `room` along an axis, and can be dragged. Gives where it is.
fn divider(ui: &Ui, pass: &mut Pass, room: Rect, axis: usize) -> f32 {
    const GRIP: f32 = 4.0;
    let mut shares = pass.app.settings().learn_dividers;
    let (start, length) = (room.min[axis], room.size()[axis]);
    let [before, after] = LEAST_ROOM[axis];
    let allowed = |at: f32| at.min(start + length - after).max(start + before).round();
    let at = allowed(start + length * f32::from(shares[axis]) / 100.0);
    let mut line = room;
    line.min[axis] = at;
    line.max[axis] = at;
    let response = ui.interact(line.expand(GRIP).intersect(room), ui.scope_id().with(("divider", axis)), Sense::DRAG);
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.dragged()) {
        shares[axis] = (100.0 * (allowed(pointer[axis]) - start) / length).round() as u8;
        pass.act_if(shares != pass.app.settings().learn_dividers, Action::Set(Setting::LearnDividers(shares)));
    }
    let is_in_hand = response.hovered() || response.dragged();
    let stroke = if is_in_hand { Stroke::new(2.0, pass.colors.accent_ink) } else { Stroke::new(1.0, pass.colors.line) };
    ui.painter().line_segment([line.min, line.max], stroke);
    response.on_hover_and_drag_cursor([CursorIcon::ResizeHorizontal, CursorIcon::ResizeVertical][axis]);
    at
}
