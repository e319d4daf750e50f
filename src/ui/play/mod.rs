//! The Play tab. It says where you stand and offers the next step; the tools and the overlays come last.

mod album;
mod legend;
mod options;
mod puzzle;

use eframe::egui::Ui;

use super::pass::Pass;
use super::theme::CONTROL_HEIGHT;
use super::widgets;
use crate::app::{Action, Advice, BoardAction, Edit, PlayAction};
use crate::common::labels::Labels;

const CARD_HEIGHT: f32 = 76.0;
const LEGEND_HEIGHT: f32 = 36.0;
/// The height of a row of controls with its gap, and of a separator with its gap.
const ROW: f32 = CONTROL_HEIGHT + 8.0;
const RULE: f32 = 14.0;

/// `height` is that of the panel. The options stand at its foot, so that they keep their place.
pub fn show(ui: &mut Ui, pass: &mut Pass, height: f32) {
    let (play, settings, words) = (pass.app.play(), pass.app.settings(), pass.words);
    let foot = ui.cursor().top() + height - 2.0 * ROW - RULE;
    widgets::heading(ui, &words.standing(play.game(), settings.shows_conflicts));
    pass.announced_card(ui, &words.coaching(play.coaching(settings), play.game()), CARD_HEIGHT);
    widgets::row(ui, |ui| next_step(ui, pass));
    if pass.app.offers(&Action::ReturnToList) {
        pass.button(ui, words.list_return(), Action::ReturnToList);
    }
    if let Some(round) = play.game().round() {
        puzzle::standing(ui, pass, round);
    }
    if let Some(heat) = play.heat().filter(|_| !play.game().is_solved()) {
        widgets::slot(ui, LEGEND_HEIGHT, |ui| legend::show(ui, words, heat));
    }
    album::show(ui, pass, foot - ui.cursor().top());

    ui.add_space((foot - ui.cursor().top()).max(0.0));
    ui.separator();
    widgets::row(ui, |ui| puzzle::controls(ui, pass));
    widgets::row(ui, |ui| options::show(ui, pass));
}

/// Buttons for what the card's sentence leads to.
fn next_step(ui: &mut Ui, pass: &mut Pass) {
    let (play, words) = (pass.app.play(), pass.words);
    let game = play.game();
    if let Some(advised) = play.advice().and_then(Advice::advised_move) {
        let name = words.advised_move(advised, Labels::for_size(game.size()));
        pass.button(ui, name, Action::Board(BoardAction::FollowHint));
    } else if !play.queens_to_lift().is_empty() {
        pass.button(ui, words.repair_button(play.queens_to_lift().len()), Action::Play(PlayAction::Repair));
    } else if game.is_solved() && game.puzzle().is_some() {
        pass.button(ui, words.puzzle_next(), Action::Play(PlayAction::NewPuzzle(pass.app.settings().level)));
    } else if game.is_solved() {
        if let Some(size) = play.next_size() {
            pass.button(ui, words.finish_next_size(size), Action::Resize(size));
        }
        if play.album().iter().any(|(_, is_found)| !is_found) {
            pass.button(ui, words.finish_another(), Action::Board(BoardAction::Edit(Edit::Clear)));
        }
    }
}
