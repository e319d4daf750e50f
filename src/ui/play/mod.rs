//! Play's panel: the size and the three buttons, a headline with its sentence, the next step, and the thumbnails.

mod collection;
mod controls;
mod legend;
mod solutions;
mod tiles;

use eframe::egui::{Color32, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use nqueens::solver::Obstacle;

use super::art::Sprite;
use super::board::{self, BoardView};
use super::pass::Pass;
use super::widgets::{self, ROW, RULE};
use crate::app::{Action, BoardAction, Edit, Finding, PlayStatus, Question, Tool};
use crate::picture::{Artwork, QueenStyle};

const LEGEND_HEIGHT: f32 = 36.0;
const QUEEN_ICON_SIZE: f32 = 26.0;
/// On a board whose queens would need smaller icons than this, a caption gives their number.
const MIN_QUEEN_ICON_SIZE: f32 = 15.0;
/// A panel lower than this has no height to spare for the row of queens.
const MIN_HEIGHT_FOR_QUEEN_ICONS: f32 = 460.0;

/// `height` is that of the panel. Undo and the options stand at its foot, so that they keep their place.
pub fn show(ui: &mut Ui, pass: &mut Pass, view: &mut BoardView, height: f32) {
    let (app, words) = (pass.app, pass.words);
    let foot = ui.cursor().top() + height - ROW - RULE;
    let body_bottom = foot - board::height_of_zoom_buttons(pass);
    let status = app.play().status(app.settings());
    controls::size_and_solver_buttons(ui, pass, status);
    ui.separator();
    pass.status_text(ui, &words.play_status(status, app));

    if let PlayStatus::Solutions(list) = status {
        solutions::show(ui, pass, list, body_bottom);
    } else {
        if height >= MIN_HEIGHT_FOR_QUEEN_ICONS {
            placed_queens(ui, pass);
        }
        widgets::row(ui, |ui| next_steps(ui, pass, status));
        if app.offers(&Action::ReturnToList) {
            let name = if app.has_shelved_list() { words.list_return() } else { words.class_return() };
            pass.button(ui, name, Action::ReturnToList);
        }
        if let Some(heat) = app.play().heat()
            && !app.play().game().is_solved()
        {
            widgets::slot(ui, LEGEND_HEIGHT, |ui| legend::show(ui, words, heat));
        }
        collection::show(ui, pass, body_bottom);
    }

    ui.add_space((body_bottom - ui.cursor().top()).max(0.0));
    board::zoom_buttons(ui, pass, view);
    ui.separator();
    controls::footer(ui, pass);
}

/// One icon for each queen that the board needs, filled in as they are placed.
fn placed_queens(ui: &mut Ui, pass: &mut Pass) {
    let game = pass.app.play().game();
    let (placed, needed) = (game.position().queens().len(), game.size().as_usize());
    let text = pass.words.standing_queens(placed, game.size());
    let side = (ui.available_width() / needed as f32).min(QUEEN_ICON_SIZE).floor();
    if side < MIN_QUEEN_ICON_SIZE {
        widgets::slot(ui, QUEEN_ICON_SIZE, |ui| widgets::caption(ui, text));
        return;
    }
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), QUEEN_ICON_SIZE), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &text));
    // A dark queen would be lost on a dark panel.
    let style = if ui.visuals().dark_mode { QueenStyle::Solver } else { QueenStyle::Player };
    for index in 0..needed {
        let rect = Rect::from_min_size(row.min + vec2(index as f32 * side, 0.0), Vec2::splat(side));
        let tint = Color32::WHITE.gamma_multiply(if index < placed { 1.0 } else { 0.16 });
        pass.art.paint(ui.painter(), Sprite::Artwork(Artwork::Queen(style)), rect, tint);
    }
}

/// At most two buttons, for what the headline leads to.
fn next_steps(ui: &mut Ui, pass: &mut Pass, status: PlayStatus) {
    let (play, words) = (pass.app.play(), pass.words);
    let follow = Action::Board(BoardAction::FollowHint);
    match status {
        PlayStatus::Solved(_) | PlayStatus::Answer(_, Finding::NoSolution(Obstacle::Size(_))) => {
            if let Some(size) = play.next_size() {
                pass.button(ui, words.finish_next_size(size), Action::Resize(size));
            }
            if play.has_more_to_collect() {
                pass.button(ui, words.finish_another(), Action::Board(BoardAction::Edit(Edit::Clear)));
            }
        }
        PlayStatus::Answer(Question::Check, _) if pass.app.offers(&follow) => {
            let name = words.repair_button(pass.app.scene().lifts.len());
            pass.button(ui, name, follow).on_hover_text(words.follow_tip());
        }
        _ if play.tool() != Tool::Queen => {
            pass.button(ui, words.tool_back_to_queens(), Action::Board(BoardAction::Choose(Tool::Queen)));
        }
        _ => {}
    }
}
