//! The algorithm, its step in a sentence, and its counters.

use eframe::egui::containers::menu::MenuButton;
use eframe::egui::{RichText, Role, TextStyle, TextWrapMode, Ui, WidgetInfo, vec2};
use nqueens::learn::Algorithm;
use nqueens::solver::By;

use super::options;
use crate::app::{Action, LearnAction, Setting};
use crate::ui::pass::Pass;
use crate::ui::widgets;

/// A lower panel has its counters in one row.
const LOWEST_WITH_TWO_ROWS: f32 = 230.0;

/// It fills `ui`. `scale` is that of the type.
pub fn show(ui: &mut Ui, pass: &mut Pass, scale: f32) {
    let (learn, words) = (pass.app.learn(), pass.words);
    let rows = if learn.quiz().is_none() && ui.available_height() >= LOWEST_WITH_TWO_ROWS * scale { 2 } else { 1 };
    ui.spacing_mut().item_spacing.y = 6.0;
    widgets::row(ui, |ui| {
        algorithms(ui, pass);
        widgets::at_right(ui, |ui| options::menu(ui, pass));
    });

    widgets::enlarge_type(ui, scale);
    let counters_height = 2.6 * TextStyle::Body.resolve(ui.style()).size;
    let card =
        pass.card(ui, &words.learn_standing(learn), ui.available_height() - rows as f32 * (counters_height + 6.0));
    // While it plays, the sentence changes too often to be spoken.
    if !learn.is_running() {
        widgets::announce(&card);
    }
    if let Some(quiz) = learn.quiz() {
        return widgets::row(ui, |ui| {
            pass.button(ui, words.quiz_backtracks(), Action::Learn(LearnAction::Guess(None)));
            ui.label(words.quiz_score(quiz.asked, quiz.right));
        });
    }
    let figures = words.counters(learn);
    let in_a_row = figures.len().div_ceil(rows);
    for row in figures.chunks(in_a_row) {
        widgets::slot(ui, counters_height, |ui| counters(ui, pass, row, in_a_row));
    }
}

fn algorithms(ui: &mut Ui, pass: &mut Pass) {
    let (present, words) = (pass.app.learn().setup(), pass.words);
    let name = match present.algorithm {
        Algorithm::Backtracking if present.by == By::Column => words.learn_by_columns_short(),
        algorithm => words.algorithm(algorithm),
    };
    let options_width = widgets::menu_button_width(ui, &words.button_more()) + ui.spacing().item_spacing.x;
    let room_for_name = ui.available_width() - options_width - widgets::menu_button_width(ui, "");
    let font = widgets::fitting_font(ui, &name, TextStyle::Button, room_for_name);
    MenuButton::from_button(widgets::menu_button(RichText::new(name).font(font))).ui(ui, |ui| {
        for kind in Algorithm::ALL.chunk_by(|a, b| a.is_systematic() == b.is_systematic()) {
            ui.weak(words.kind_of_algorithm(kind[0]));
            for &algorithm in kind {
                let is_plain = algorithm == Algorithm::Backtracking;
                for by in [By::Row, By::Column].into_iter().take(if is_plain { 2 } else { 1 }) {
                    let is_chosen = algorithm == present.algorithm && (!is_plain || by == present.by);
                    if ui.radio(is_chosen, words.algorithm_in_form(algorithm, by)).clicked() {
                        pass.act_if(is_plain, Action::Set(Setting::LearnBy(by)));
                        pass.act(Action::Learn(LearnAction::Choose(algorithm)));
                    }
                }
            }
        }
    });
}

/// Names with their figures, in a row of so many `columns`.
fn counters(ui: &mut Ui, pass: &Pass, figures: &[(String, String)], columns: usize) {
    let usual = TextStyle::Body.resolve(ui.style()).size;
    let longest = figures.iter().map(|(_, figure)| figure.len()).max().unwrap_or(1);
    let width = ui.available_width() / columns as f32;
    let size = (1.8 * width / longest as f32).min(usual + 2.0).floor();
    ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
    ui.columns(columns, |columns| {
        for (ui, (name, figure)) in columns.iter_mut().zip(figures) {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            let font = widgets::fitting_font(ui, name, TextStyle::Small, width - 8.0);
            // A name in smaller type keeps its height, so that the figures stay level.
            let height = ui.text_style_height(&TextStyle::Small);
            ui.label(RichText::new(name).font(font).line_height(Some(height)).weak());
            let whole = pass.words.counter_with_value(name.as_str(), figure.as_str());
            ui.label(RichText::new(figure).size(size)).widget_info(|| WidgetInfo::labeled(Role::Label, true, &whole));
        }
    });
}
