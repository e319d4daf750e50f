//! The Play tab. It says where you stand and offers the next step; the tools and the overlays come last.

mod album;
mod legend;

use eframe::egui::{Ui, vec2};
use nqueens::board::Labels;

use super::pass::Pass;
use super::theme::CONTROL_HEIGHT;
use super::tools::{self, CARD_HEIGHT};
use super::widgets::{self, ROW, RULE};
use crate::app::{Action, Aids, BoardAction, Edit, PlayAction, Setting, Tool};

const LEGEND_HEIGHT: f32 = 36.0;

/// `height` is that of the panel. The options stand at its foot, so that they keep their place.
pub fn show(ui: &mut Ui, pass: &mut Pass, height: f32) {
    let (play, settings, words) = (pass.app.play(), pass.app.settings(), pass.words);
    let foot = ui.cursor().top() + height - ROW - RULE;
    widgets::heading(ui, &words.standing(play.game(), settings.shows_conflicts && !play.is_stuck()));
    pass.announced_card(ui, &words.coaching(play.coaching(settings), play.game()), CARD_HEIGHT);
    widgets::row(ui, |ui| next_step(ui, pass));
    if pass.app.offers(&Action::ReturnToList) {
        let name = if pass.app.has_shelved_list() { words.list_return() } else { words.class_return() };
        pass.button(ui, name, Action::ReturnToList);
    }
    if let Some(heat) = play.heat().filter(|_| !play.game().is_solved()) {
        widgets::slot(ui, LEGEND_HEIGHT, |ui| legend::show(ui, words, heat));
    }
    album::show(ui, pass, foot - ui.cursor().top());

    ui.add_space((foot - ui.cursor().top()).max(0.0));
    ui.separator();
    tools::row(ui, |ui| tool_and_overlays(ui, pass));
}

fn tool_and_overlays(ui: &mut Ui, pass: &mut Pass) {
    let words = pass.words;
    let menu_width = widgets::menu_button_width(ui, &words.show_title()) - ui.spacing().button_padding.x;
    let switch_width = ui.available_width() - menu_width - ui.spacing().item_spacing.x;
    let tools = [(Tool::Queen, words.tool_queen()), (Tool::Mark, words.tool_mark()), (Tool::Block, words.tool_block())];
    let chosen = ui.allocate_ui(vec2(switch_width, CONTROL_HEIGHT), |ui| widgets::switch(ui, &tools, pass.app.tool()));
    if let Some(tool) = chosen.inner {
        pass.act(Action::Board(BoardAction::Choose(tool)));
    }
    tools::show_menu(ui, pass, menu_width, overlays);
}

/// Buttons for what the card's sentence leads to.
fn next_step(ui: &mut Ui, pass: &mut Pass) {
    let (play, words) = (pass.app.play(), pass.words);
    let game = play.game();
    if let Some(advised) = play.advised_move() {
        let name = words.advised_move(&advised, Labels::for_size(game.size()));
        pass.button(ui, name, Action::Board(BoardAction::FollowHint)).on_hover_text(words.follow_tip());
    } else if !play.queens_to_lift().is_empty() {
        pass.button(ui, words.repair_button(play.queens_to_lift().len()), Action::Play(PlayAction::Repair));
    } else if game.is_solved() {
        if let Some(size) = play.next_size() {
            pass.button(ui, words.finish_next_size(size), Action::Resize(size));
        }
        if play.album().iter().any(|(_, is_found)| !is_found) {
            pass.button(ui, words.finish_another(), Action::Board(BoardAction::Edit(Edit::Clear)));
        }
    }
}

fn overlays(ui: &mut Ui, pass: &mut Pass) {
    let (settings, words) = (pass.app.settings(), pass.words);
    let aids = pass.app.play().aids();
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
