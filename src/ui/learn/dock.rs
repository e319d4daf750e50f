//! One of the panes, under their tabs.

use eframe::egui::{Rect, Ui, UiBuilder, vec2};

use super::{code, compare, costs, memory, tree};
use crate::app::{Action, LearnAction, Pane, Part};
use crate::ui::art::Icon;
use crate::ui::board::BoardView;
use crate::ui::pass::Pass;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets;

const TAB_WIDTH: f32 = 96.0;

/// `scale` is that of the type. `has_code` says whether the code is one of the panes.
pub fn show(ui: &mut Ui, pass: &mut Pass, board: &mut BoardView, scale: f32, has_code: bool) {
    let (learn, words) = (pass.app.learn(), pass.words);
    let is_systematic = learn.algorithm().is_systematic();
    let course = if is_systematic { words.pane_tree() } else { words.pane_cost() };
    let mut panes =
        vec![(Pane::Course, course), (Pane::Memory, words.pane_memory()), (Pane::Compare, words.pane_compare())];
    if has_code {
        panes.insert(1, (Pane::Code, words.pane_code()));
    }
    let shown = Some(learn.pane()).filter(|&pane| has_code || pane != Pane::Code).unwrap_or_default();

    let (header, rest) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + CONTROL_HEIGHT);
    let width = (TAB_WIDTH * panes.len() as f32).min(header.width() - CONTROL_HEIGHT - 4.0);
    if let Some(pane) = widgets::tabs(ui, Rect::from_min_size(header.min, vec2(width, header.height())), &panes, shown)
    {
        pass.act(Action::Learn(LearnAction::Show(pane)));
    }
    widgets::at_right(&mut ui.new_child(UiBuilder::new().max_rect(header)), |ui| match learn.enlarged() {
        None => pass.icon_button(
            ui,
            Icon::ENLARGE,
            words.learn_enlarge(),
            Action::Learn(LearnAction::Enlarge(Some(Part::Pane))),
        ),
        Some(_) => pass.icon_button(ui, Icon::SHRINK, words.learn_shrink(), Action::Learn(LearnAction::Enlarge(None))),
    });

    let mut pane = ui.new_child(UiBuilder::new().id_salt(shown as u8).max_rect(rest.with_min_y(rest.top() + 4.0)));
    widgets::enlarge_type(&mut pane, scale);
    match shown {
        Pane::Course if is_systematic => {
            board.zooms_tree = true;
            tree::show(&mut pane, pass, board);
        }
        Pane::Course => costs::show(&mut pane, pass),
        Pane::Code => code::show(&mut pane, pass),
        Pane::Memory => memory::show(&mut pane, pass),
        Pane::Compare => compare::show(&mut pane, pass),
    }
}
