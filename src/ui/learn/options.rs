//! Learn's More menu: where the run starts, and what only this algorithm has.

use eframe::egui::containers::menu::{MenuButton, MenuConfig};
use eframe::egui::{Button, PopupCloseBehavior, Ui};

use super::controls;
use crate::app::{Action, LearnAction};
use crate::ui::pass::Pass;
use crate::ui::widgets;

const WIDTH: f32 = 290.0;
const SLIDER_WIDTH: f32 = 180.0;

pub fn menu(ui: &mut Ui, pass: &mut Pass) {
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
            tree(ui, pass);
        } else {
            parameters(ui, pass);
        }
        if !controls::has_room_for_speed(ui) {
            ui.separator();
            widgets::row(ui, |ui| controls::speed(ui, pass));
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

fn tree(ui: &mut Ui, pass: &mut Pass) {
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
