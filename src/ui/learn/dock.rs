//! The strip below the board: one of three panes, and the timeline.

use eframe::egui::{Rect, Ui, UiBuilder, Vec2, vec2};

use super::{compare, costs, memory, timeline, tree};
use crate::app::{Action, LearnAction, Pane};
use crate::ui::pass::Pass;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets;

const TIMELINE_HEIGHT: f32 = 26.0;
/// In a larger window, the panes' type grows.
const USUAL_WINDOW: Vec2 = vec2(1120.0, 760.0);
const LARGEST_TYPE_SCALE: f32 = 1.5;
/// What the table of Compare needs.
const TABLE_WIDTH: f32 = 600.0;

/// Whether it has to pass below the side panel too, as the `width` beside that is too little.
pub fn needs_whole_width(pass: &Pass, width: f32) -> bool {
    pass.app.learn().pane() == Pane::Compare && width < TABLE_WIDTH
}

/// Its part of `room`, which it shares with the board. A table needs more than a tree.
pub fn height(pass: &Pass, room: f32) -> f32 {
    let share = if pass.app.learn().pane() == Pane::Compare { 0.62 } else { 0.4 };
    (share * room).clamp(160.0, 460.0).round()
}

pub fn show(ui: &mut Ui, pass: &mut Pass) {
    let (learn, words) = (pass.app.learn(), pass.words);
    let is_systematic = learn.algorithm().is_systematic();
    let (header, rest) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + CONTROL_HEIGHT);
    let course = if is_systematic { words.pane_tree() } else { words.pane_cost() };
    let panes = [(Pane::Course, course), (Pane::Memory, words.pane_memory()), (Pane::Compare, words.pane_compare())];
    let tabs = Rect::from_min_size(header.min, vec2((header.width() - 110.0).min(300.0), header.height()));
    if let Some(pane) = widgets::tabs(ui, tabs, &panes, learn.pane()) {
        pass.act(Action::Learn(LearnAction::Show(pane)));
    }

    let (pane, foot) = rest.with_min_y(rest.top() + 6.0).split_top_bottom_at_y(rest.bottom() - TIMELINE_HEIGHT);
    let mut pane = ui.new_child(UiBuilder::new().id_salt(learn.pane() as u8).max_rect(pane));
    let growth = ui.ctx().content_rect().size() / USUAL_WINDOW;
    widgets::enlarge_type(&mut pane, growth.min_elem().clamp(1.0, LARGEST_TYPE_SCALE));
    match learn.pane() {
        Pane::Course if is_systematic => tree::show(&mut pane, pass),
        Pane::Course => costs::show(&mut pane, pass),
        Pane::Memory => memory::show(&mut pane, pass),
        Pane::Compare => compare::show(&mut pane, pass),
    }
    timeline::show(ui, pass, foot);
}
