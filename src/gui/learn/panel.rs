//! The algorithm, its step in a sentence, and its counters.

use eframe::egui::containers::menu::{MenuButton, MenuConfig};
use eframe::egui::{Button, PopupCloseBehavior, RichText, Role, TextStyle, TextWrapMode, Ui, WidgetInfo, vec2};
use nqueens::learn::Algorithm;
use nqueens::solver::By;

use super::player::Speed;
use super::state::LearnAction;
use crate::gui::action::Action;
use crate::gui::settings::Setting;
use crate::gui::shell::{Icon, Pass, widgets};

/// A lower panel has its counters in one row.
const LOWEST_WITH_TWO_ROWS: f32 = 230.0;

/// It fills `ui`. `scale` is that of the type.
pub fn step_panel(ui: &mut Ui, pass: &mut Pass, scale: f32) {
    let (learn, words) = (pass.app.learn(), pass.words);
    let rows = if learn.quiz().is_none() && ui.available_height() >= LOWEST_WITH_TWO_ROWS * scale { 2 } else { 1 };
    ui.spacing_mut().item_spacing.y = 6.0;
    widgets::row(ui, |ui| {
        algorithms(ui, pass);
        widgets::at_right(ui, |ui| options_menu(ui, pass));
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

/// What the speed's figure and its slider need.
const SPEED_FIGURE_WIDTH: f32 = 140.0;
const SPEED_SLIDER_WIDTH: f32 = 130.0;

pub fn controls(ui: &mut Ui, pass: &mut Pass) {
    let (learn, words) = (pass.app.learn(), pass.words);
    let names = [words.learn_play(), words.learn_pause()];
    pass.main_button(ui, &names, usize::from(learn.is_running()), Action::Learn(LearnAction::PlayOrPause));
    pass.icon_button(ui, Icon::PREVIOUS, words.learn_back(), Action::Learn(LearnAction::Back));
    pass.icon_button(ui, Icon::NEXT, words.learn_forward(), Action::Learn(LearnAction::Forward));
    MenuButton::from_button(widgets::menu_button(words.learn_next())).ui(ui, |ui| {
        let setback =
            if learn.algorithm().is_systematic() { words.learn_next_backtrack() } else { words.learn_next_failure() };
        let goals = [
            (words.learn_next_solution(), "N", LearnAction::ToNextSolution),
            (setback, "B", LearnAction::ToNextSetback),
        ];
        for (name, key, action) in goals {
            pass.control(ui, Button::new(name).shortcut_text(key), Action::Learn(action));
        }
    });
    pass.icon_button(ui, Icon::RESTART, words.learn_restart(), Action::Learn(LearnAction::Restart));
    if has_room_for_speed(ui) {
        ui.add_space(16.0);
        speed(ui, pass);
    } else {
        speed_figure(ui, pass);
    }
}

/// In a narrow window, the speed's slider is among the options.
pub fn has_room_for_speed(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() >= 690.0 + SPEED_SLIDER_WIDTH + SPEED_FIGURE_WIDTH
}

pub fn speed(ui: &mut Ui, pass: &mut Pass) {
    let speed = pass.app.settings().learn_speed;
    ui.spacing_mut().slider_width = SPEED_SLIDER_WIDTH;
    let mut notch = speed.notch();
    let slider = widgets::slider(ui, &pass.words.learn_speed(), &mut notch, 0..=Speed::TOP_NOTCH);
    pass.act_if(slider.changed(), Action::Set(Setting::LearnSpeed(Speed::at_notch(notch))));
    speed_figure(ui, pass);
}

fn speed_figure(ui: &mut Ui, pass: &Pass) {
    let text = pass.words.learn_steps_a_second(pass.app.settings().learn_speed.steps_a_second());
    let font = widgets::fitting_font(ui, &text, TextStyle::Body, ui.available_width());
    ui.label(RichText::new(text).font(font).weak());
}

const WIDTH: f32 = 290.0;
const SLIDER_WIDTH: f32 = 180.0;

pub fn options_menu(ui: &mut Ui, pass: &mut Pass) {
    // It stays open for its sliders. Any other action closes it.
    let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    MenuButton::from_button(widgets::menu_button(pass.words.button_more())).config(config).ui(ui, |ui| {
        ui.set_width(WIDTH);
        ui.spacing_mut().item_spacing.y = 4.0;
        if pass.app.learn().algorithm().is_systematic() {
            let is_on = pass.app.learn().quiz().is_some();
            let switch =
                pass.checkbox(ui, pass.words.quiz_title(), is_on, |is_on| Action::Learn(LearnAction::YourTurn(is_on)));
            pass.returns_keys |= switch.changed();
        }
        starts(ui, pass);
        ui.separator();
        if pass.app.learn().algorithm().is_systematic() {
            tree_options(ui, pass);
        } else {
            parameters(ui, pass);
        }
        if !has_room_for_speed(ui) {
            ui.separator();
            widgets::row(ui, |ui| speed(ui, pass));
        }
    });
}

fn starts(ui: &mut Ui, pass: &mut Pass) {
    let (learn, words) = (pass.app.learn(), pass.words);
    let is_systematic = learn.algorithm().is_systematic();
    let need = if is_systematic { words.learn_start_needs_peace() } else { words.learn_start_needs_full_board() };
    pass.control(ui, Button::new(words.learn_start_from_play()), Action::LearnFromPlay).on_disabled_hover_text(need);
    pass.control(ui, Button::new(words.learn_start_empty()), Action::Learn(LearnAction::StartEmpty));
    if let Some(log) = learn.log() {
        pass.control(ui, Button::new(words.learn_to_log()), Action::Learn(LearnAction::ToStep(log.step)));
    }
}

fn tree_options(ui: &mut Ui, pass: &mut Pass) {
    let (folding, words) = (pass.app.learn().folding(), pass.words);
    pass.checkbox(ui, words.tree_whole(), folding.is_whole, |is_on| Action::Learn(LearnAction::WholeTree(is_on)))
        .on_disabled_hover_text(words.tree_too_large());
    if pass.app.offers(&Action::Learn(LearnAction::RejectedSquares(true))) {
        pass.checkbox(ui, words.tree_rejected(), folding.shows_rejected, |is_on| {
            Action::Learn(LearnAction::RejectedSquares(is_on))
        });
    }
}

fn parameters(ui: &mut Ui, pass: &mut Pass) {
    let (setup, words) = (pass.app.learn().setup(), pass.words);
    widgets::row(ui, |ui| {
        ui.label(words.learn_seed());
        let seed = setup.seed.to_string();
        let typed = widgets::at_right(ui, |ui| widgets::number_box(ui, &words.learn_seed(), &seed, SLIDER_WIDTH));
        pass.actions.extend(typed.map(Action::TypeSeed));
    });
    ui.spacing_mut().slider_width = SLIDER_WIDTH;
    for &knob in setup.algorithm.knobs() {
        widgets::row(ui, |ui| {
            let mut value = setup.tuning.get(knob);
            ui.label(words.knob(knob));
            let slider = widgets::at_right(ui, |ui| widgets::slider(ui, &words.knob(knob), &mut value, knob.range()));
            pass.act_if(slider.changed(), Action::Learn(LearnAction::Tune(knob, value)));
        });
    }
    if let Some(parameter) = setup.algorithm.parameter(setup.start.size(), setup.tuning) {
        ui.weak(words.parameter(parameter));
    }
}
