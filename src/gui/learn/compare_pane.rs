//! The pane that compares the algorithms: a bar for each, on a logarithmic axis.

use eframe::egui::{Align2, Rangef, Rect, Role, ScrollArea, Sense, Stroke, TextStyle, Ui, WidgetInfo, pos2, vec2};
use nqueens::learn::Algorithm;

use super::comparison::Comparison;
use super::state::LearnAction;
use super::text::format_mean;
use crate::gui::action::Action;
use crate::gui::shell::theme::{self, CONTROL_HEIGHT, Colors, GAP, SMALL_RADIUS};
use crate::gui::shell::{UiContext, widgets};
use crate::picture::abbreviate;

/// A row is this many times as tall as its text, at least and at most.
const ROW_HEIGHTS: [f32; 2] = [2.2, 5.0];
/// A narrower pane gives each algorithm's own steps only in a tooltip.
const MIN_WIDTH_FOR_STEPS: f32 = 600.0;

/// An axis from 1 to a power of ten.
struct LogAxis {
    x_range: Rangef,
    decades: u32,
}

impl LogAxis {
    fn x(&self, value: f64) -> f32 {
        self.x_range.min + self.x_range.span() * value.max(1.0).log10() as f32 / self.decades as f32
    }

    /// Paints a label at each power of ten, and ticks at the multiples between, whose uneven spacing shows
    /// that the axis is logarithmic.
    fn paint(&self, ui: &Ui, y: f32) {
        let (colors, font) = (Colors::from_ui(ui), TextStyle::Small.resolve(ui.style()));
        for decade in 0..=self.decades {
            let power = 10_u64.pow(decade);
            let x = self.x(power as f64);
            ui.painter().vline(x, y - 6.0..=y, Stroke::new(1.0, colors.weak_text));
            let align = if decade == 0 { Align2::LEFT_BOTTOM } else { Align2::CENTER_BOTTOM };
            ui.painter().text(pos2(x, y - 7.0), align, abbreviate(power), font.clone(), colors.weak_text);
            if decade == self.decades {
                break;
            }
            for multiple in 2..10 {
                let x = self.x((multiple * power) as f64);
                ui.painter().vline(x, y - 3.0..=y, Stroke::new(1.0, colors.outline));
            }
        }
        ui.painter().hline(self.x_range, y, Stroke::new(1.0, colors.outline));
    }

    /// Paints a bar up to `value` as one block for each power of ten, each darker than the last.
    fn paint_bar(&self, ui: &Ui, y_range: Rangef, value: f64) {
        let colors = Colors::from_ui(ui);
        for decade in 0..self.decades {
            let [start, end] = [decade, decade + 1].map(|exponent| self.x(10_f64.powi(exponent as i32)));
            let block = Rect::from_x_y_ranges(start..=end - 2.0, y_range);
            ui.painter().rect_filled(block, SMALL_RADIUS, colors.well);
            if self.x(value) > start {
                let strength = 0.35 + 0.65 * (decade + 1) as f32 / self.decades as f32;
                let filled = block.with_max_x(block.right().min(self.x(value)));
                ui.painter().rect_filled(filled, SMALL_RADIUS, colors.well.lerp_to_gamma(colors.accent, strength));
            }
        }
    }
}

/// Fills `ui` with the comparison.
pub fn comparison_chart(ui: &mut Ui, cx: &mut UiContext) {
    let Some(comparison) = cx.app.learn().comparison() else { return };
    let catalog = cx.catalog;
    let ui = &mut widgets::child(ui, "comparison", ui.max_rect().shrink2(vec2(GAP, GAP / 2.0)));
    let text_size = TextStyle::Small.resolve(ui.style()).size;
    let results = || Algorithm::ALL.into_iter().filter_map(|algorithm| comparison.result(algorithm));
    let is_cut_short = results().any(|result| result.is_cut_short);
    let footer_height = CONTROL_HEIGHT + if is_cut_short { 2.0 * text_size } else { 0.0 };
    let room = ui.available_height();

    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let top = ui.cursor().top();
        widgets::heading(ui, &catalog.compare_boards());
        widgets::caption(ui, catalog.compare_explained());
        ui.add_space(1.4 * text_size);
        let free_height = room - (ui.cursor().top() - top) - footer_height - 2.0 * GAP;
        let [lowest, tallest] = ROW_HEIGHTS.map(|lines| lines * text_size);
        let row_height = (free_height / Algorithm::ALL.len() as f32).clamp(lowest, tallest).floor();
        let (_, plot) = ui.allocate_space(vec2(ui.available_width(), row_height * Algorithm::ALL.len() as f32));

        let largest = results().filter_map(|result| result.boards_per_solution).fold(10.0, f64::max);
        let x_range = Rangef::new(plot.left(), plot.right() - 6.0 * text_size);
        let axis = LogAxis { x_range, decades: largest.log10().ceil() as u32 };
        axis.paint(ui, plot.top());
        for (index, algorithm) in Algorithm::ALL.into_iter().enumerate() {
            let row = plot.with_max_y(plot.top() + row_height).translate(vec2(0.0, index as f32 * row_height));
            comparison_row(ui, cx, comparison, algorithm, &axis, row);
        }

        widgets::row(ui, |ui| {
            let finds_all = comparison.trial.finds_all;
            let switch = |finds_all| Action::Learn(LearnAction::Compare { finds_all });
            cx.checkbox(ui, catalog.compare_all(), finds_all, switch);
            if comparison.is_stopped() {
                cx.button(ui, catalog.compare_again(), switch(finds_all));
            }
        });
        if is_cut_short {
            widgets::caption(ui, catalog.compare_out_of_time(Comparison::ALGORITHM_TIMEOUT.as_secs()));
        }
    });
}

/// An algorithm's name and outcome, over its bar and its figure.
fn comparison_row(ui: &Ui, cx: &UiContext, comparison: &Comparison, algorithm: Algorithm, axis: &LogAxis, row: Rect) {
    let (catalog, colors) = (cx.catalog, cx.colors);
    let result = comparison.result(algorithm);
    let outcome = match result {
        Some(result) => catalog.comparison_outcome(result),
        None if !comparison.supports(algorithm) => catalog.compare_too_large(algorithm.max_size()),
        None if comparison.is_stopped() => catalog.compare_stopped(),
        None => "…".to_owned(),
    };
    let with_steps = match result {
        Some(result) => catalog.clauses(outcome.as_str(), catalog.comparison_steps(algorithm, result.cost)),
        None => outcome.clone(),
    };
    let boards = result.and_then(|result| result.boards_per_solution);

    let font = TextStyle::Small.resolve(ui.style());
    let bar_height = (0.24 * row.height()).round();
    let bar = Rangef::new(row.bottom() - 1.3 * bar_height, row.bottom() - 0.3 * bar_height);
    let baseline = pos2(row.left(), bar.min - 2.0);
    let name = catalog.algorithm(algorithm);
    let name_area = ui.painter().text(baseline, Align2::LEFT_BOTTOM, &name, theme::bold(font.size), colors.text);
    let has_steps = row.width() >= MIN_WIDTH_FOR_STEPS * widgets::font_scale(ui);
    let remark = if has_steps { &with_steps } else { &outcome };
    let remark = widgets::one_line(ui, remark, TextStyle::Small, row.right() - name_area.right() - GAP);
    ui.painter().galley(name_area.right_top() + vec2(GAP, 0.0), remark, colors.weak_text);
    axis.paint_bar(ui, bar, boards.unwrap_or(0.0));
    let figure = format_mean(boards);
    let figure_font = widgets::shrink_to_fit(ui, &figure, theme::bold(font.size), row.right() - axis.x_range.max);
    ui.painter().text(pos2(row.right(), bar.center()), Align2::RIGHT_CENTER, &figure, figure_font, colors.text);

    let response = ui.interact(row, ui.scope_id().with(algorithm.name()), Sense::hover());
    let description = catalog.row_with_remark(name, catalog.clauses(figure, with_steps.as_str()));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &description));
    if !has_steps {
        response.on_hover_text(with_steps);
    }
}
