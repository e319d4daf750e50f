//! The algorithm, its step in a sentence, and its counters.

use eframe::egui::containers::menu::{MenuButton, MenuConfig};
use eframe::egui::{Button, PopupCloseBehavior, RichText, Role, TextStyle, TextWrapMode, Ui, WidgetInfo, vec2};
use nqueens::learn::Algorithm;
use nqueens::solver::Axis;

use super::playback::Speed;
use super::state::LearnAction;
use crate::gui::action::Action;
use crate::gui::command::MenuGroup;
use crate::gui::shell::{Icon, UiContext, widgets};

/// A lower panel has its counters in one row.
const LOWEST_WITH_TWO_ROWS: f32 = 230.0;

/// It fills `ui`. `scale` is that of the type.
pub fn step_panel(ui: &mut Ui, cx: &mut UiContext, scale: f32) {
    let (learn, catalog) = (cx.app.learn(), cx.catalog);
    let rows = if learn.quiz().is_none() && ui.available_height() >= LOWEST_WITH_TWO_ROWS * scale { 2 } else { 1 };
    ui.spacing_mut().item_spacing.y = 6.0;
    widgets::row(ui, |ui| {
        algorithms(ui, cx);
        widgets::at_right(ui, |ui| options_menu(ui, cx));
    });

    widgets::enlarge_type(ui, scale);
    let counters_height = 2.6 * TextStyle::Body.resolve(ui.style()).size;
    let card =
        cx.card(ui, &catalog.learn_standing(learn), ui.available_height() - rows as f32 * (counters_height + 6.0));
    // While it plays, the sentence changes too often to be spoken.
    if !learn.is_running() {
        widgets::announce(&card);
    }
    if let Some(quiz) = learn.quiz() {
        return widgets::row(ui, |ui| {
            cx.button(ui, catalog.quiz_backtracks(), Action::Learn(LearnAction::Guess(None)));
            ui.label(catalog.quiz_score(quiz.asked, quiz.right));
        });
    }
    let figures = catalog.counters(learn);
    let in_a_row = figures.len().div_ceil(rows);
    for row in figures.chunks(in_a_row) {
        widgets::slot(ui, counters_height, |ui| counters(ui, cx, row, in_a_row));
    }
}

fn algorithms(ui: &mut Ui, cx: &mut UiContext) {
    let (present, catalog) = (cx.app.learn().setup(), cx.catalog);
    let name = match present.algorithm {
        Algorithm::Backtracking if present.by == Axis::Column => catalog.learn_by_columns_short(),
        algorithm => catalog.algorithm(algorithm),
    };
    let options_width = widgets::menu_button_width(ui, &catalog.button_more()) + ui.spacing().item_spacing.x;
    let room_for_name = ui.available_width() - options_width - widgets::menu_button_width(ui, "");
    let font = widgets::fitting_font(ui, &name, TextStyle::Button, room_for_name);
    MenuButton::from_button(widgets::menu_button(RichText::new(name).font(font))).ui(ui, |ui| {
        for kind in Algorithm::ALL.chunk_by(|a, b| a.is_systematic() == b.is_systematic()) {
            ui.weak(catalog.kind_of_algorithm(kind[0]));
            for &algorithm in kind {
                let is_plain = algorithm == Algorithm::Backtracking;
                for by in [Axis::Row, Axis::Column].into_iter().take(if is_plain { 2 } else { 1 }) {
                    let is_chosen = algorithm == present.algorithm && (!is_plain || by == present.by);
                    if ui.radio(is_chosen, catalog.algorithm_in_form(algorithm, by)).clicked() {
                        if is_plain {
                            cx.change_settings(|settings| settings.learn_by = by);
                        }
                        cx.act(Action::Learn(LearnAction::Choose(algorithm)));
                    }
                }
            }
        }
    });
}

/// Names with their figures, in a row of so many `columns`.
fn counters(ui: &mut Ui, cx: &UiContext, figures: &[(String, String)], columns: usize) {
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
            let whole = cx.catalog.counter_with_value(name.as_str(), figure.as_str());
            ui.label(RichText::new(figure).size(size)).widget_info(|| WidgetInfo::labeled(Role::Label, true, &whole));
        }
    });
}

/// What the speed's figure and its slider need.
const SPEED_FIGURE_WIDTH: f32 = 140.0;
const SPEED_SLIDER_WIDTH: f32 = 130.0;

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
        speed(ui, cx);
    } else {
        speed_figure(ui, cx);
    }
}

/// In a narrow window, the speed's slider is among the options.
pub fn has_room_for_speed(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() >= 690.0 + SPEED_SLIDER_WIDTH + SPEED_FIGURE_WIDTH
}

pub fn speed(ui: &mut Ui, cx: &mut UiContext) {
    let speed = cx.app.settings().learn_speed;
    ui.spacing_mut().slider_width = SPEED_SLIDER_WIDTH;
    let mut notch = speed.notch();
    let slider = widgets::slider(ui, &cx.catalog.learn_speed(), &mut notch, 0..=Speed::TOP_NOTCH);
    if slider.changed() {
        cx.change_settings(|settings| settings.learn_speed = Speed::at_notch(notch));
    }
    speed_figure(ui, cx);
}

fn speed_figure(ui: &mut Ui, cx: &UiContext) {
    let text = cx.catalog.learn_steps_a_second(cx.app.settings().learn_speed.steps_a_second());
    let font = widgets::fitting_font(ui, &text, TextStyle::Body, ui.available_width());
    ui.label(RichText::new(text).font(font).weak());
}

const WIDTH: f32 = 290.0;
const SLIDER_WIDTH: f32 = 180.0;

pub fn options_menu(ui: &mut Ui, cx: &mut UiContext) {
    // It stays open for its sliders. Any other action closes it.
    let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    MenuButton::from_button(widgets::menu_button(cx.catalog.button_more())).config(config).ui(ui, |ui| {
        ui.set_width(WIDTH);
        ui.spacing_mut().item_spacing.y = 4.0;
        if cx.app.learn().algorithm().is_systematic() {
            let is_on = cx.app.learn().quiz().is_some();
            let switch =
                cx.checkbox(ui, cx.catalog.quiz_title(), is_on, |is_on| Action::Learn(LearnAction::YourTurn(is_on)));
            cx.returns_keys |= switch.changed();
        }
        starts(ui, cx);
        ui.separator();
        if cx.app.learn().algorithm().is_systematic() {
            tree_options(ui, cx);
        } else {
            parameters(ui, cx);
        }
        if !has_room_for_speed(ui) {
            ui.separator();
            widgets::row(ui, |ui| speed(ui, cx));
        }
    });
}

fn starts(ui: &mut Ui, cx: &mut UiContext) {
    let (learn, catalog) = (cx.app.learn(), cx.catalog);
    let is_systematic = learn.algorithm().is_systematic();
    let need = if is_systematic { catalog.learn_start_needs_peace() } else { catalog.learn_start_needs_full_board() };
    cx.control(ui, Button::new(catalog.learn_start_from_play()), Action::LearnFromPlay).on_disabled_hover_text(need);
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

fn parameters(ui: &mut Ui, cx: &mut UiContext) {
    let (setup, catalog) = (cx.app.learn().setup(), cx.catalog);
    widgets::row(ui, |ui| {
        ui.label(catalog.learn_seed());
        let seed = setup.seed.to_string();
        let typed = widgets::at_right(ui, |ui| widgets::number_box(ui, &catalog.learn_seed(), &seed, SLIDER_WIDTH));
        cx.actions.extend(typed.map(Action::TypeSeed));
    });
    ui.spacing_mut().slider_width = SLIDER_WIDTH;
    for &knob in setup.algorithm.knobs() {
        widgets::row(ui, |ui| {
            let mut value = setup.tuning.get(knob);
            ui.label(catalog.knob(knob));
            let slider = widgets::at_right(ui, |ui| widgets::slider(ui, &catalog.knob(knob), &mut value, knob.range()));
            cx.act_if(slider.changed(), Action::Learn(LearnAction::Tune(knob, value)));
        });
    }
    if let Some(parameter) = setup.algorithm.parameter(setup.start.size(), setup.tuning) {
        ui.weak(catalog.parameter(parameter));
    }
}
