//! Learn's panel: the buttons that run the search, the step's sentence as the headline, the counters, the choice of the
//! algorithm and its speed, and the options.

use eframe::egui::{Button, PopupCloseBehavior, RichText, Role, TextStyle, TextWrapMode, Ui, WidgetInfo, vec2};
use nqueens::learn::Algorithm;
use nqueens::solver::Axis;

use super::layout::{enlarge_small_text, text_scale};
use super::playback::Speed;
use super::state::LearnAction;
use crate::gui::action::Action;
use crate::gui::command::RESTART;
use crate::gui::shell::theme::{self, BODY_TEXT, GAP, STEP_TEXT};
use crate::gui::shell::{
    PanelButton, UiContext, footer_button, is_tall_window, main_buttons, next_steps, options_menu, size_row, widgets,
};

const MENU_WIDTH: f32 = 290.0;
const SLIDER_WIDTH: f32 = 180.0;
const SPEED_LABEL_WIDTH: f32 = 104.0;

pub fn learn_panel(ui: &mut Ui, cx: &mut UiContext) {
    let (learn, catalog) = (cx.app.learn(), cx.catalog);
    let is_tall = is_tall_window(ui);
    enlarge_small_text(ui);
    size_row(ui, cx);
    let run = if learn.is_running() { catalog.learn_pause() } else { catalog.learn_play() };
    let buttons = [
        PanelButton::new(run, Action::Learn(LearnAction::PlayOrPause)).accented(),
        PanelButton::new(catalog.learn_step_back(), Action::Learn(LearnAction::Back)).with_tip(catalog.learn_back()),
        PanelButton::new(catalog.learn_step(), Action::Learn(LearnAction::Forward)).with_tip(catalog.learn_forward()),
    ];
    main_buttons(ui, cx, buttons);

    let scale = text_scale(ui);
    let font_size = if is_tall { (STEP_TEXT * scale).round() } else { BODY_TEXT + 1.5 };
    let headline = cx.sentence_headline(ui, &catalog.learn_status(learn), font_size, 4);
    // During playback, the sentence changes too often for a screen reader to speak it.
    if !learn.is_running() {
        widgets::announce(&headline);
    }
    next_steps(ui, cx, suggested_steps(cx));
    ui.scope(|ui| {
        widgets::scale_fonts(ui, scale);
        counters(ui, cx, if is_tall { 2 } else { 1 });
    });

    ui.separator();
    if is_tall {
        widgets::caption(ui, catalog.learn_algorithm());
    }
    algorithm_menu(ui, cx);
    widgets::row(ui, |ui| speed_slider(ui, cx));
    if is_tall {
        ui.add_space(GAP);
        widgets::caption(ui, catalog.learn_keys());
    }
}

fn suggested_steps(cx: &UiContext) -> Vec<PanelButton> {
    let (learn, catalog) = (cx.app.learn(), cx.catalog);
    let button = |name, action| PanelButton::new(name, Action::Learn(action));
    if learn.quiz().is_some() {
        return vec![button(catalog.quiz_backtracks(), LearnAction::Guess(None))];
    }
    let setback =
        if learn.algorithm().is_systematic() { catalog.learn_next_backtrack() } else { catalog.learn_next_failure() };
    vec![
        button(catalog.learn_next_solution(), LearnAction::ToNextSolution),
        button(setback, LearnAction::ToNextSetback),
    ]
}

/// Shows the counters in `rows` rows, or the score while the quiz is on.
fn counters(ui: &mut Ui, cx: &UiContext, rows: usize) {
    let learn = cx.app.learn();
    let row_height = 2.7 * TextStyle::Body.resolve(ui.style()).size;
    widgets::slot(ui, rows as f32 * (row_height + GAP) - GAP, |ui| {
        if let Some(quiz) = learn.quiz() {
            ui.heading(cx.catalog.quiz_score(quiz.asked, quiz.right));
            return;
        }
        let values = cx.catalog.counter_values(learn);
        let per_row = values.len().div_ceil(rows);
        for row in values.chunks(per_row) {
            widgets::slot(ui, row_height, |ui| counter_row(ui, cx, row, per_row));
        }
    });
}

fn algorithm_menu(ui: &mut Ui, cx: &mut UiContext) {
    let (setup, catalog) = (cx.app.learn().setup(), cx.catalog);
    widgets::wide_menu(ui, catalog.algorithm_in_form(setup.algorithm, setup.axis), ui.available_width(), |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        for kind in Algorithm::ALL.chunk_by(|a, b| a.is_systematic() == b.is_systematic()) {
            ui.weak(if kind[0].is_systematic() { catalog.kind_systematic() } else { catalog.kind_local() });
            for &algorithm in kind {
                let has_two_forms = algorithm == Algorithm::Backtracking;
                let axes: &[Axis] = if has_two_forms { &[Axis::Row, Axis::Column] } else { &[Axis::Row] };
                for &axis in axes {
                    let is_chosen = algorithm == setup.algorithm && (!has_two_forms || axis == setup.axis);
                    if ui.radio(is_chosen, catalog.algorithm_in_form(algorithm, axis)).clicked() {
                        if has_two_forms {
                            cx.change_settings(|settings| settings.learn_by = axis);
                        }
                        cx.act(Action::Learn(LearnAction::Choose(algorithm)));
                    }
                }
            }
        }
    });
}

/// Shows each counter's name above its value, in a row with `columns` columns.
fn counter_row(ui: &mut Ui, cx: &UiContext, values: &[(String, String)], columns: usize) {
    let body_size = TextStyle::Body.resolve(ui.style()).size;
    let longest = values.iter().map(|(_, value)| value.len()).max().unwrap_or(1);
    let width = ui.available_width() / columns as f32;
    let size = (1.55 * width / longest as f32).min(body_size + 3.0).floor();
    ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
    ui.columns(columns, |columns| {
        for (ui, (name, value)) in columns.iter_mut().zip(values) {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            let font = widgets::fitting_font(ui, name, TextStyle::Small, width - 8.0);
            // A name in smaller type keeps its height, so that the values stay level.
            let height = ui.text_style_height(&TextStyle::Small);
            ui.label(RichText::new(name).font(font).line_height(Some(height)).weak());
            let spoken = cx.catalog.counter_with_value(name.as_str(), value.as_str());
            ui.label(RichText::new(value).font(theme::bold(size)))
                .widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
        }
    });
}

fn speed_slider(ui: &mut Ui, cx: &mut UiContext) {
    let speed = cx.app.settings().learn_speed;
    ui.spacing_mut().slider_width = ui.available_width() - SPEED_LABEL_WIDTH - GAP;
    let mut notch = speed.notch();
    if widgets::slider(ui, &cx.catalog.learn_speed(), &mut notch, 0..=Speed::MAX_NOTCH).changed() {
        cx.change_settings(|settings| settings.learn_speed = Speed::from_notch(notch));
    }
    let text = cx.catalog.learn_steps_a_second(speed.steps_per_second());
    let font = widgets::fitting_font(ui, &text, TextStyle::Body, SPEED_LABEL_WIDTH - 2.0);
    widgets::align_right(ui, |ui| ui.label(RichText::new(text).font(font).weak()));
}

pub fn learn_footer(ui: &mut Ui, cx: &mut UiContext) {
    footer_button(ui, cx, &RESTART);
    let is_on = cx.app.learn().quiz().is_some();
    let button = widgets::button(cx.catalog.quiz_title()).selected(is_on).frame_when_inactive(is_on);
    let switch = cx.control(ui, button, Action::Learn(LearnAction::YourTurn(!is_on)));
    cx.should_focus_board |= switch.on_hover_text(cx.catalog.quiz_tip()).clicked();
    // The menu stays open while its sliders are used. Any other action closes it.
    options_menu(ui, cx, PopupCloseBehavior::CloseOnClickOutside, |ui, cx| {
        ui.set_width(MENU_WIDTH);
        let is_systematic = cx.app.learn().algorithm().is_systematic();
        start_buttons(ui, cx, is_systematic);
        ui.separator();
        if is_systematic {
            tree_options(ui, cx);
        } else {
            parameter_controls(ui, cx);
        }
    });
}

fn start_buttons(ui: &mut Ui, cx: &mut UiContext, is_systematic: bool) {
    let (learn, catalog) = (cx.app.learn(), cx.catalog);
    let reason = if is_systematic { catalog.learn_start_needs_peace() } else { catalog.learn_start_needs_full_board() };
    cx.control(ui, Button::new(catalog.learn_start_from_play()), Action::LearnFromPlay).on_disabled_hover_text(reason);
    cx.control(ui, Button::new(catalog.learn_start_empty()), Action::Learn(LearnAction::StartEmpty));
    if let Some(log) = learn.log() {
        cx.control(ui, Button::new(catalog.learn_to_log()), Action::Learn(LearnAction::ToStep(log.step)));
    }
}

fn tree_options(ui: &mut Ui, cx: &mut UiContext) {
    let (folding, catalog) = (cx.app.learn().folding(), cx.catalog);
    cx.checkbox(ui, catalog.tree_whole(), folding.is_whole, |is_on| Action::Learn(LearnAction::WholeTree(is_on)))
        .on_disabled_hover_text(catalog.tree_too_large());
    if cx.app.is_enabled(&Action::Learn(LearnAction::RejectedSquares(true))) {
        cx.checkbox(ui, catalog.tree_rejected(), folding.shows_rejected, |is_on| {
            Action::Learn(LearnAction::RejectedSquares(is_on))
        });
    }
}

fn parameter_controls(ui: &mut Ui, cx: &mut UiContext) {
    let (setup, catalog) = (cx.app.learn().setup(), cx.catalog);
    widgets::row(ui, |ui| {
        ui.label(catalog.learn_seed());
        let seed = setup.seed.to_string();
        let typed = widgets::align_right(ui, |ui| widgets::number_box(ui, &catalog.learn_seed(), &seed, SLIDER_WIDTH));
        cx.actions.extend(typed.map(Action::TypeSeed));
    });
    ui.spacing_mut().slider_width = SLIDER_WIDTH;
    for &knob in setup.algorithm.knobs() {
        widgets::row(ui, |ui| {
            let mut value = setup.tuning.get(knob);
            let name = catalog.knob_name(knob);
            ui.label(&name);
            let slider = widgets::align_right(ui, |ui| widgets::slider(ui, &name, &mut value, knob.range()));
            cx.act_if(slider.changed(), Action::Learn(LearnAction::Tune(knob, value)));
        });
    }
    if let Some(parameter) = setup.algorithm.parameter(setup.start.size(), setup.tuning) {
        ui.weak(catalog.parameter(parameter));
    }
}
