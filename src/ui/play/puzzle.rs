//! The puzzle controls of the Play tab.

use eframe::egui::containers::menu::MenuButton;
use eframe::egui::{Align, Button, Grid, Layout, RichText, Ui, UiBuilder};
use nqueens::puzzle::{Kind, Level};

use crate::app::{Action, BoardAction, Edit, PlayAction, Records, Round, Setting};
use crate::ui::pass::Pass;
use crate::ui::widgets;
use crate::ui::words::{Words, clock};

pub fn controls(ui: &mut Ui, pass: &mut Pass) {
    let (play, words) = (pass.app.play(), pass.words);
    let level = pass.app.settings().level;
    pass.button(ui, words.puzzle_new(), Action::Play(PlayAction::NewPuzzle(level)))
        .on_hover_text(words.puzzles_invitation(play.next_puzzle_size()));
    MenuButton::from_button(widgets::menu_button(words.level(level))).ui(ui, |ui| {
        for other in Level::ALL {
            pass.act_if(ui.radio(other == level, words.level(other)).clicked(), Action::Set(Setting::Level(other)));
        }
        ui.separator();
        best_times(ui, words, play.records());
    });
}

/// The puzzle's level, its clock, and what can be done with it.
pub fn standing(ui: &mut Ui, pass: &mut Pass, round: &Round) {
    let words = pass.words;
    ui.separator();
    widgets::slot(ui, 36.0, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        level_and_clock(ui, pass, round);
    });
    widgets::row(ui, |ui| {
        pass.button(ui, words.puzzle_restart(), Action::Board(BoardAction::Edit(Edit::Clear)));
        MenuButton::from_button(widgets::menu_button(words.puzzle_more())).ui(ui, |ui| {
            pass.control(ui, Button::new(words.puzzle_copy_code()), Action::CopyCode);
            pass.control(ui, Button::new(words.puzzle_leave()), Action::Play(PlayAction::LeavePuzzle));
        });
    });
}

fn level_and_clock(ui: &mut Ui, pass: &Pass, round: &Round) {
    let (play, words) = (pass.app.play(), pass.words);
    let attempt = play.records().attempt(round);
    let mut corner =
        ui.new_child(UiBuilder::new().max_rect(ui.max_rect()).layout(Layout::right_to_left(Align::Center)));
    corner.label(RichText::new(clock(attempt.time)).heading());

    ui.label(words.puzzle(&round.puzzle));
    let note = match play.records().best_time(&round.puzzle) {
        _ if !play.is_clock_running() && !attempt.is_solved => words.puzzle_paused(),
        _ if attempt.is_aided => words.puzzle_aided(attempt.hints),
        Some(best) => words.puzzle_best_time(clock(best)),
        None => words.puzzle_no_best_time(),
    };
    widgets::caption(ui, note);
}

fn best_times(ui: &mut Ui, words: &Words, records: &Records) {
    if records.best_times.is_empty() {
        widgets::caption(ui, words.best_times_none());
        return;
    }
    Grid::new("best times").spacing([18.0, 0.0]).show(ui, |ui| {
        widgets::caption(ui, words.best_times_title());
        for level in Level::ALL {
            widgets::caption(ui, words.level(level));
        }
        ui.end_row();
        for size in Kind::Classic.sizes() {
            let times = Level::ALL.map(|level| records.best_times.get(&(size, level)).copied());
            if times.iter().any(Option::is_some) {
                ui.label(format!("{size}×{size}"));
                for time in times {
                    ui.label(time.map_or("–".to_owned(), clock));
                }
                ui.end_row();
            }
        }
    });
}
