//! What each algorithm costs at this size: one cost that they all have, with a bar, and then each one's own.

use eframe::egui::{Grid, Label, Rect, RichText, ScrollArea, Sense, Ui, vec2};
use nqueens::learn::Algorithm;

use crate::app::{Action, Comparison, LearnAction};
use crate::ui::pass::Pass;
use crate::ui::widgets;
use crate::ui::words::mean;

/// In the usual type.
const BAR_LENGTH: f32 = 120.0;
const FIGURE_WIDTH: f32 = 72.0;
/// A narrower table has them in its tooltips.
const NARROWEST_WITH_STEPS: f32 = 680.0;

pub fn show(ui: &mut Ui, pass: &mut Pass) {
    let Some(comparison) = pass.app.learn().comparison() else { return };
    let words = pass.words;
    let has_steps = ui.available_width() >= NARROWEST_WITH_STEPS * widgets::type_scale(ui);
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        Grid::new("comparison").spacing([14.0, 2.0]).min_row_height(20.0).show(ui, |ui| {
            let headings = [String::new(), words.compare_solved(), words.compare_boards()];
            for heading in headings.into_iter().chain(has_steps.then(|| words.compare_own())) {
                cell(ui, RichText::new(heading).color(pass.colors.accent_ink));
            }
            ui.end_row();
            for algorithm in Algorithm::ALL {
                row(ui, pass, comparison, algorithm, has_steps);
                ui.end_row();
            }
        });
        ui.horizontal(|ui| {
            let finds_all = comparison.trial().finds_all;
            pass.checkbox(ui, words.compare_all(), finds_all, |finds_all| {
                Action::Learn(LearnAction::Compare { finds_all })
            });
            if comparison.is_stopped() {
                pass.button(ui, words.compare_again(), Action::Learn(LearnAction::Compare { finds_all }));
            }
            widgets::caption(ui, words.compare_explained());
        });
        let mut results = Algorithm::ALL.into_iter().filter_map(|algorithm| comparison.result(algorithm));
        if results.any(|result| result.is_cut_short) {
            widgets::caption(ui, words.compare_out_of_time(Comparison::TIME_FOR_EACH.as_secs()));
        }
    });
}

fn cell(ui: &mut Ui, text: impl Into<RichText>) {
    ui.add(Label::new(text.into().small()).extend());
}

fn row(ui: &mut Ui, pass: &Pass, comparison: &Comparison, algorithm: Algorithm, has_steps: bool) {
    let words = pass.words;
    cell(ui, words.algorithm(algorithm));
    let Some(result) = comparison.result(algorithm) else {
        let reason = match comparison.takes(algorithm) {
            false => words.compare_too_large(algorithm.largest()),
            true if comparison.is_stopped() => words.compare_stopped(),
            true => "…".to_owned(),
        };
        return cell(ui, RichText::new(reason).weak());
    };
    cell(ui, words.comparison_outcome(result));

    let length = |algorithm| Some(comparison.result(algorithm)?.boards_per_solution?.ln_1p() as f32);
    let share = length(algorithm).unwrap_or(0.0) / Algorithm::ALL.into_iter().filter_map(length).fold(1.0, f32::max);
    let steps = words.comparison_steps(algorithm, result.cost);
    let bar = ui.horizontal(|ui| {
        let scale = widgets::type_scale(ui);
        ui.set_min_width((BAR_LENGTH + FIGURE_WIDTH) * scale);
        let (rect, _) = ui.allocate_exact_size(vec2(BAR_LENGTH * scale, 11.0), Sense::hover());
        ui.painter().rect_filled(rect, 2.0, pass.colors.well);
        let bar = Rect::from_min_size(rect.min, rect.size() * vec2(share, 1.0));
        ui.painter().rect_filled(bar, 2.0, pass.colors.accent_ink);
        cell(ui, mean(result.boards_per_solution));
    });
    bar.response.on_hover_text(&steps);
    if has_steps {
        cell(ui, steps);
    }
}
