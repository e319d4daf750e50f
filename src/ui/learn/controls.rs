//! Learn's part of the toolbar.

use eframe::egui::containers::menu::MenuButton;
use eframe::egui::{Button, RichText, TextStyle, Ui};

use crate::app::{Action, LearnAction, Setting, Speed};
use crate::ui::art::Icon;
use crate::ui::pass::Pass;
use crate::ui::widgets;

/// What the speed's figure and its slider need.
const SPEED_FIGURE_WIDTH: f32 = 140.0;
const SPEED_SLIDER_WIDTH: f32 = 130.0;

pub fn show(ui: &mut Ui, pass: &mut Pass) {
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
pub(super) fn has_room_for_speed(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() >= 690.0 + SPEED_SLIDER_WIDTH + SPEED_FIGURE_WIDTH
}

pub(super) fn speed(ui: &mut Ui, pass: &mut Pass) {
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
