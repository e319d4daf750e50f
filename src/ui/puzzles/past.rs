//! The puzzles that have been played, and the best times.

use eframe::egui::{Button, Grid, RichText, Ui, vec2};
use nqueens::Size;
use nqueens::puzzle::{Kind, Recipe};

use crate::app::{Action, Played, PuzzleAction};
use crate::ui::pass::Pass;
use crate::ui::words::clock;
use crate::ui::{scrolling, widgets};

const ROW_HEIGHT: f32 = 26.0;
const TITLE_HEIGHT: f32 = 40.0;
/// The room that the dialog's heading, button and margins take.
const SURROUNDINGS: f32 = 180.0;

/// As many as fit `height`, without the one on the board.
pub fn latest(ui: &mut Ui, pass: &mut Pass, height: f32) {
    let puzzles = pass.app.puzzles();
    let fitting = ((height - TITLE_HEIGHT) / ROW_HEIGHT).max(0.0) as usize;
    let others: Vec<&Played> =
        puzzles.past().filter(|&played| Some(played) != puzzles.played()).take(fitting).collect();
    if !others.is_empty() {
        ui.add_space(6.0);
        widgets::caption(ui, pass.words.past_title());
        rows(ui, pass, others);
    }
}

/// For the dialog.
pub fn all_past(ui: &mut Ui, pass: &mut Pass) {
    let (puzzles, words) = (pass.app.puzzles(), pass.words);
    ui.heading(words.past_title());
    scrolling::dialog_body(ui, SURROUNDINGS, |ui| {
        ui.label(words.streak(puzzles.streak()));
        if !puzzles.records().best_times.is_empty() {
            ui.label(words.best_times_title());
        }
        for kind in Kind::ALL {
            best_times(ui, pass, kind);
        }
        ui.separator();
        widgets::caption(ui, if puzzles.past().next().is_some() { words.past_explained() } else { words.past_none() });
        rows(ui, pass, puzzles.past().collect());
    });
}

fn rows(ui: &mut Ui, pass: &mut Pass, past: Vec<&Played>) {
    let words = pass.words;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        ui.spacing_mut().button_padding = vec2(6.0, 2.0);
        for played in past {
            let outcome = RichText::new(words.past_outcome(played)).small().weak();
            let row = Button::new(RichText::new(words.puzzle_summary(played)).small()).right_text(outcome);
            let row = row.frame_when_inactive(false).truncate().min_size(vec2(ui.available_width(), ROW_HEIGHT));
            let tip = if played.is_finished() { words.past_replay() } else { words.puzzle_resume() };
            pass.control(ui, row, Action::Puzzle(PuzzleAction::Open(played.code.clone()))).on_hover_text(tip);
        }
    });
}

fn best_times(ui: &mut Ui, pass: &Pass, kind: Kind) {
    let (best_times, words) = (&pass.app.puzzles().records().best_times, pass.words);
    if !best_times.keys().any(|recipe| recipe.kind() == kind) {
        return;
    }
    Grid::new(("best times", kind as u8)).spacing([18.0, 0.0]).min_row_height(22.0).min_col_width(56.0).show(
        ui,
        |ui| {
            widgets::caption(ui, words.kind(kind));
            for &level in kind.levels() {
                widgets::caption(ui, words.level(level));
            }
            ui.end_row();
            for size in kind.sizes().map(Size::clamped) {
                let best = |&level| best_times.get(&Recipe::nearest(kind, size, level)).copied();
                let times: Vec<_> = kind.levels().iter().map(best).collect();
                if times.iter().any(Option::is_some) {
                    ui.label(format!("{size}×{size}"));
                    for time in times {
                        ui.label(time.map_or("–".to_owned(), clock));
                    }
                    ui.end_row();
                }
            }
        },
    );
}
