//! The dialog for a new puzzle.

use eframe::egui::Ui;
use nqueens::Size;
use nqueens::puzzle::{Kind, Recipe};

use crate::app::{Action, Answer, PuzzleAction};
use crate::ui::pass::Pass;
use crate::ui::widgets;
use crate::ui::words::clock;

pub fn new_puzzle(ui: &mut Ui, pass: &mut Pass, recipe: Recipe) {
    let words = pass.words;
    ui.heading(words.puzzle_new());
    let kinds = Kind::ALL.map(|kind| (kind, words.kind(kind)));
    let kind = widgets::switch(ui, &kinds, recipe.kind()).unwrap_or(recipe.kind());
    let levels: Vec<_> = recipe.kind().levels().iter().map(|&level| (level, words.level(level))).collect();
    let level = widgets::switch(ui, &levels, recipe.level()).unwrap_or(recipe.level());
    let mut side = recipe.size().get();
    widgets::row(ui, |ui| {
        ui.label(words.size_label());
        ui.spacing_mut().slider_width = ui.available_width() - 56.0;
        widgets::slider(ui, &words.size_slider(), &mut side, recipe.kind().sizes());
        ui.label(format!("{side}×{side}"));
    });
    let chosen = Recipe::nearest(kind, Size::clamped(side), level);
    pass.act_if(chosen != recipe, Action::ChoosePuzzle(chosen));

    let best = pass.app.puzzles().records().best_times.get(&recipe);
    widgets::caption(ui, best.map_or_else(|| words.puzzle_no_best_time(), |&time| words.puzzle_best_time(clock(time))));
    widgets::row(ui, |ui| {
        let start = pass.main_button(ui, &[words.puzzle_start()], 0, Action::Puzzle(PuzzleAction::New(recipe)));
        widgets::focus_by_default(&start);
        pass.button(ui, words.button_cancel(), Action::Answer(Answer::Dismiss));
    });
}
