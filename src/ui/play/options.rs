//! The tool, and a menu of overlays.

use eframe::egui::containers::menu::MenuButton;
use eframe::egui::{Ui, vec2};

use crate::app::{Action, Aids, BoardAction, PlayAction, Setting, Tool};
use crate::ui::pass::Pass;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets;

pub fn show(ui: &mut Ui, pass: &mut Pass) {
    let menu = widgets::menu_button(pass.words.show_title());
    let menu_width = widgets::menu_button_width(ui, &pass.words.show_title());
    let tools_width = (ui.available_width() - menu_width - ui.spacing().item_spacing.x).min(240.0);
    ui.allocate_ui(vec2(tools_width, CONTROL_HEIGHT), |ui| tools(ui, pass));
    MenuButton::from_button(menu).ui(ui, |ui| overlays(ui, pass));
}

fn tools(ui: &mut Ui, pass: &mut Pass) {
    let (play, words) = (pass.app.play(), pass.words);
    let named = |&tool: &Tool| match tool {
        Tool::Queen => (tool, words.tool_queen()),
        Tool::Mark => (tool, words.tool_mark()),
        Tool::Block => (tool, words.tool_block()),
    };
    let tools: Vec<(Tool, String)> = play.tools().iter().map(named).collect();
    if let Some(tool) = widgets::switch(ui, &tools, play.tool()) {
        pass.act(Action::Board(BoardAction::Choose(tool)));
    }
}

fn overlays(ui: &mut Ui, pass: &mut Pass) {
    let (settings, words) = (pass.app.settings(), pass.words);
    let aids = pass.app.play().aids();
    ui.spacing_mut().item_spacing.y = 4.0;
    pass.checkbox(ui, words.show_conflicts(), settings.shows_conflicts, |is_on| {
        Action::Set(Setting::ShowsConflicts(is_on))
    });
    pass.checkbox(ui, words.show_attacked(), settings.shows_attacked, |is_on| {
        Action::Set(Setting::ShowsAttacked(is_on))
    });
    ui.separator();
    pass.checkbox(ui, words.show_completions(), aids.shows_completions, |shows_completions| {
        Action::Play(PlayAction::SetAids(Aids { shows_completions, ..aids }))
    });
    pass.checkbox(ui, words.check_every_move(), aids.checks_every_move, |checks_every_move| {
        Action::Play(PlayAction::SetAids(Aids { checks_every_move, ..aids }))
    });
}
