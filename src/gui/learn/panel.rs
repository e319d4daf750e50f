//! Learn's controls: the step panel (the algorithm, a description of its step, and its counters), the toolbar, and the
//! menu of options.

use eframe::egui::containers::menu::{MenuButton, MenuConfig};
use eframe::egui::{Button, PopupCloseBehavior, RichText, Role, TextStyle, TextWrapMode, Ui, WidgetInfo, vec2};
use nqueens::learn::Algorithm;
use nqueens::solver::Axis;

use super::playback::Speed;
use super::state::LearnAction;
use crate::gui::action::Action;
use crate::gui::command::MenuGroup;
use crate::gui::shell::{Icon, UiContext, widgets};

/// A step panel that is less tall has its counters in one row.
const MIN_HEIGHT_FOR_TWO_ROWS: f32 = 230.0;
const SPEED_LABEL_WIDTH: f32 = 140.0;
const SPEED_SLIDER_WIDTH: f32 = 130.0;
const MENU_WIDTH: f32 = 290.0;
const SLIDER_WIDTH: f32 = 180.0;

/// Fills `ui` with the step panel. `scale` is the text scale.
pub fn step_panel(ui: &mut Ui, cx: &mut UiContext, scale: f32) {
    let (learn, catalog) = (cx.app.learn(), cx.catalog);
    let rows = if learn.quiz().is_none() && ui.available_height() >= MIN_HEIGHT_FOR_TWO_ROWS * scale { 2 } else { 1 };
    ui.spacing_mut().item_spacing.y = 6.0;
    widgets::row(ui, |ui| {
        algorithm_menu(ui, cx);
        widgets::align_right(ui, |ui| options_menu(ui, cx));
    });

    widgets::scale_fonts(ui, scale);
    let counters_height = 2.6 * TextStyle::Body.resolve(ui.style()).size;
    let card = cx.card(ui, &catalog.learn_status(learn), ui.available_height() - rows as f32 * (counters_height + 6.0));
    // During playback, the description changes too often for a screen reader to speak it.
    if !learn.is_running() {
        widgets::announce(&card);
    }
    if let Some(quiz) = learn.quiz() {
        return widgets::row(ui, |ui| {
            cx.button(ui, catalog.quiz_backtracks(), Action::Learn(LearnAction::Guess(None)));
            ui.label(catalog.quiz_score(quiz.asked, quiz.right));
        });
    }
    let values = catalog.counter_values(learn);
    let per_row = values.len().div_ceil(rows);
    for row in values.chunks(per_row) {
        widgets::slot(ui, counters_height, |ui| counter_row(ui, cx, row, per_row));
    }
}

fn algorithm_menu(ui: &mut Ui, cx: &mut UiContext) {
    let (setup, catalog) = (cx.app.learn().setup(), cx.catalog);
    let name = match setup.algorithm {
        Algorithm::Backtracking if setup.axis == Axis::Column => catalog.learn_by_columns_short(),
        algorithm => catalog.algorithm(algorithm),
    };
    let options_width = widgets::menu_button_width(ui, &catalog.button_more()) + ui.spacing().item_spacing.x;
    let room_for_name = ui.available_width() - options_width - widgets::menu_button_width(ui, "");
    let font = widgets::fitting_font(ui, &name, TextStyle::Button, room_for_name);
    MenuButton::from_button(widgets::menu_button(RichText::new(name).font(font))).ui(ui, |ui| {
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
    let size = (1.8 * width / longest as f32).min(body_size + 2.0).floor();
    ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
    ui.columns(columns, |columns| {
        for (ui, (name, value)) in columns.iter_mut().zip(values) {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            let font = widgets::fitting_font(ui, name, TextStyle::Small, width - 8.0);
            // A name in smaller type keeps its height, so that the values stay level.
            let height = ui.text_style_height(&TextStyle::Small);
            ui.label(RichText::new(name).font(font).line_height(Some(height)).weak());
            let spoken = cx.catalog.counter_with_value(name.as_str(), value.as_str());
            ui.label(RichText::new(value).size(size)).widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
        }
    });
}

/// Shows Learn's part of the toolbar.
pub fn controls(ui: &mut Ui, cx: &mut UiContext) {
    let (learn, catalog) = (cx.app.learn(), cx.catalog);
    let names = [catalog.learn_play(), catalog.learn_pause()];
    cx.main_button(ui, &names, usize::from(learn.is_running()), Action::Learn(LearnAction::PlayOrPause));
    cx.icon_button(ui, Icon::PREVIOUS, catalog.learn_back(), Action::Learn(LearnAction::Back));
    cx.icon_button(ui, Icon::NEXT, catalog.learn_forward(), Action::Learn(LearnAction::Forward));
    MenuButton::from_button(widgets::menu_button(catalog.learn_next())).ui(ui, |ui| {
        cx.menu_items(ui, &[MenuGroup::LearnGoals]);
    });
    cx.icon_button(ui, Icon::RESTART, catalog.learn_restart(), Action::Learn(LearnAction::Restart));
    if has_room_for_speed(ui) {
        ui.add_space(16.0);
        speed_slider(ui, cx);
    } else {
        speed_label(ui, cx);
    }
}

/// Whether the speed slider fits in the toolbar. If not, it is in the menu of options.
fn has_room_for_speed(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() >= 690.0 + SPEED_SLIDER_WIDTH + SPEED_LABEL_WIDTH
}

fn speed_slider(ui: &mut Ui, cx: &mut UiContext) {
    let speed = cx.app.settings().learn_speed;
    ui.spacing_mut().slider_width = SPEED_SLIDER_WIDTH;
    let mut notch = speed.notch();
    let slider = widgets::slider(ui, &cx.catalog.learn_speed(), &mut notch, 0..=Speed::MAX_NOTCH);
    if slider.changed() {
        cx.change_settings(|settings| settings.learn_speed = Speed::from_notch(notch));
    }
    speed_label(ui, cx);
}

fn speed_label(ui: &mut Ui, cx: &UiContext) {
    let text = cx.catalog.learn_steps_a_second(cx.app.settings().learn_speed.steps_per_second());
    let font = widgets::fitting_font(ui, &text, TextStyle::Body, ui.available_width());
    ui.label(RichText::new(text).font(font).weak());
}

fn options_menu(ui: &mut Ui, cx: &mut UiContext) {
    // The menu stays open while its sliders are used. Any other action closes it.
    let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    MenuButton::from_button(widgets::menu_button(cx.catalog.button_more())).config(config).ui(ui, |ui| {
        ui.set_width(MENU_WIDTH);
        ui.spacing_mut().item_spacing.y = 4.0;
        let is_systematic = cx.app.learn().algorithm().is_systematic();
        if is_systematic {
            let is_on = cx.app.learn().quiz().is_some();
            let switch =
                cx.checkbox(ui, cx.catalog.quiz_title(), is_on, |is_on| Action::Learn(LearnAction::YourTurn(is_on)));
            cx.should_focus_board |= switch.changed();
        }
        start_buttons(ui, cx, is_systematic);
        ui.separator();
        if is_systematic {
            tree_options(ui, cx);
        } else {
            parameter_controls(ui, cx);
        }
        if !has_room_for_speed(ui) {
            ui.separator();
            widgets::row(ui, |ui| speed_slider(ui, cx));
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
