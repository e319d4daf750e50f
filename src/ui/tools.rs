//! The foot of a panel whose board can be played on: the tool, and a menu of overlays.

use eframe::egui::containers::menu::MenuButton;
use eframe::egui::{Ui, vec2};

use super::pass::Pass;
use super::theme::CONTROL_HEIGHT;
use super::widgets;
use crate::app::{Action, BoardAction, Setting, Tool};

/// `overlays` adds the tab's own to the menu.
pub fn show(ui: &mut Ui, pass: &mut Pass, overlays: fn(&mut Ui, &mut Pass)) {
    let (settings, words) = (pass.app.settings(), pass.words);
    widgets::row(ui, |ui| {
        let menu_width = widgets::menu_button_width(ui, &words.show_title());
        let tools_width = (ui.available_width() - menu_width - ui.spacing().item_spacing.x).min(240.0);
        ui.allocate_ui(vec2(tools_width, CONTROL_HEIGHT), |ui| tools(ui, pass));
        MenuButton::from_button(widgets::menu_button(words.show_title())).ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            pass.checkbox(ui, words.show_conflicts(), settings.shows_conflicts, |is_on| {
                Action::Set(Setting::ShowsConflicts(is_on))
            });
            overlays(ui, pass);
        });
    });
}

fn tools(ui: &mut Ui, pass: &mut Pass) {
    let words = pass.words;
    let choose = |tool| Action::Board(BoardAction::Choose(tool));
    let mut tools =
        vec![(Tool::Queen, words.tool_queen()), (Tool::Mark, words.tool_mark()), (Tool::Block, words.tool_block())];
    tools.retain(|&(tool, _)| pass.app.offers(&choose(tool)));
    if let Some(tool) = widgets::switch(ui, &tools, pass.app.tool()) {
        pass.act(choose(tool));
    }
}
