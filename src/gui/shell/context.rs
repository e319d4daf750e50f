//! `UiContext`: what every view needs during one frame, and the controls that turn a click into an action. A control is
//! enabled exactly when `App::is_enabled` accepts its action.

use eframe::egui::{
    Button, Checkbox, Color32, Rect, Response, RichText, Role, Sense, Stroke, Ui, Vec2, ViewportCommand, WidgetInfo,
    vec2,
};

use super::art::{Art, Icon, Sprite};
use super::scale::fitting_text_scale;
use super::theme::{self, BODY_TEXT, CONTROL_HEIGHT, Colors, ICON_SIZE, SMALL_RADIUS};
use super::widgets;
use crate::gui::action::{Action, Answer};
use crate::gui::app::App;
use crate::gui::board::Zoom;
use crate::gui::command::{Command, Effect, MenuGroup, commands_in};
use crate::gui::game::BoardAction;
use crate::gui::learn::LearnAction;
use crate::gui::play::PlayAction;
use crate::gui::settings::{Settings, TextScale};
use crate::gui::task::Progress;
use crate::i18n::Catalog;

const MIN_MAIN_BUTTON_WIDTH: f32 = 90.0;

pub struct UiContext<'a> {
    pub app: &'a App,
    pub catalog: &'a Catalog,
    pub art: &'a mut Art,
    pub colors: &'static Colors,
    /// The actions to apply once the frame is painted.
    pub actions: Vec<Action>,
    /// The zoom steps that would change the view.
    pub possible_zooms: Vec<Zoom>,
    /// The zoom step to make after this frame.
    pub zoom: Option<Zoom>,
    /// Whether the board gets the keyboard focus after this frame.
    pub should_focus_board: bool,
}

/// Whether the player continues on the board after `action`. Buttons that are pressed repeatedly keep the focus.
fn returns_focus_to_board(action: &Action) -> bool {
    match action {
        Action::Play(action) => !matches!(action, PlayAction::Browse(_)),
        Action::Puzzle(_) | Action::Editor(_) | Action::OpenEditor | Action::EditPuzzle => true,
        Action::Learn(action) => matches!(action, LearnAction::Guess(_)),
        Action::Board(action) => !matches!(action, BoardAction::Undo | BoardAction::Redo | BoardAction::Hint),
        _ => matches!(action, Action::Resize(_) | Action::UseSelectedBoard | Action::CloseList),
    }
}

impl UiContext<'_> {
    pub fn act(&mut self, action: Action) {
        self.actions.push(action);
    }

    pub fn act_if(&mut self, condition: bool, action: Action) {
        if condition {
            self.act(action);
        }
    }

    pub fn can_run(&self, ui: &Ui, command: &Command) -> bool {
        match (command.effect)(self.app) {
            Effect::Apply(action) => self.app.is_enabled(&action),
            Effect::Zoom(zoom) => self.possible_zooms.contains(&zoom),
            Effect::ScaleText(change) => {
                fitting_text_scale(ui.ctx(), change(self.text_scale(ui))) != self.text_scale(ui)
            }
            Effect::ToggleFullScreen | Effect::CloseWindow => true,
        }
    }

    pub fn run(&mut self, ui: &Ui, command: &Command) {
        match (command.effect)(self.app) {
            Effect::Apply(action) => self.act(action),
            Effect::Zoom(zoom) => self.zoom = Some(zoom),
            Effect::ScaleText(change) => {
                let scale = change(self.text_scale(ui));
                self.change_settings(|settings| settings.text_scale = scale);
            }
            Effect::ToggleFullScreen => {
                let is_full_screen = ui.input(|input| input.viewport().fullscreen == Some(true));
                ui.ctx().send_viewport_cmd(ViewportCommand::Fullscreen(!is_full_screen));
            }
            Effect::CloseWindow => ui.ctx().send_viewport_cmd(ViewportCommand::Close),
        }
    }

    /// The scale at which text is shown, which a small window may keep below the setting.
    fn text_scale(&self, ui: &Ui) -> TextScale {
        fitting_text_scale(ui.ctx(), self.app.settings().text_scale)
    }

    /// Adds `button`, which runs `command` when clicked.
    pub fn command_control(&mut self, ui: &mut Ui, button: Button, command: &Command) -> Response {
        if let Effect::Apply(action) = (command.effect)(self.app) {
            return self.control(ui, button, action);
        }
        let response = ui.add_enabled(self.can_run(ui, command), button);
        if response.clicked() {
            self.run(ui, command);
        }
        response
    }

    pub fn command_button(&mut self, ui: &mut Ui, command: &Command) -> Response {
        self.command_control(ui, widgets::button((command.label)(self.catalog)), command)
    }

    /// The entries of a menu for each of `groups`, with separators between the groups.
    pub fn menu_items(&mut self, ui: &mut Ui, groups: &[MenuGroup]) {
        for (index, &group) in groups.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for command in commands_in(group) {
                let button = widgets::menu_item(ui, (command.label)(self.catalog), command.shortcuts.first());
                self.command_control(ui, button, command);
            }
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.act(self.app.settings_action(change));
    }

    /// A checkbox for the setting that `field` picks.
    pub fn setting_checkbox(&mut self, ui: &mut Ui, text: String, field: fn(&mut Settings) -> &mut bool) {
        let mut settings = self.app.settings().clone();
        if ui.checkbox(field(&mut settings), text).changed() {
            self.act(Action::SetSettings(settings));
        }
    }

    /// Adds `button`, which queues `action` when clicked.
    pub fn control(&mut self, ui: &mut Ui, button: Button, action: Action) -> Response {
        let response = ui.add_enabled(self.app.is_enabled(&action), button);
        if response.clicked() && returns_focus_to_board(&action) {
            self.should_focus_board = true;
        }
        self.act_if(response.clicked(), action);
        response
    }

    pub fn button(&mut self, ui: &mut Ui, text: String, action: Action) -> Response {
        self.control(ui, widgets::button(text), action)
    }

    /// Puts Cancel at the right end of a dialog's row of buttons.
    pub fn cancel_button(&mut self, ui: &mut Ui) {
        widgets::align_right(ui, |ui| self.button(ui, self.catalog.button_cancel(), Action::Answer(Answer::Dismiss)));
    }

    /// The accented button of a dialog.
    pub fn main_button(&mut self, ui: &mut Ui, name: String, action: Action) -> Response {
        let text = RichText::new(name).font(theme::bold(BODY_TEXT));
        self.accented_button(ui, text, vec2(MIN_MAIN_BUTTON_WIDTH, CONTROL_HEIGHT), action)
    }

    /// A button of at least this `size`, filled with the accent color while it is enabled.
    pub fn accented_button(&mut self, ui: &mut Ui, name: RichText, size: Vec2, action: Action) -> Response {
        if !self.app.is_enabled(&action) {
            return ui.scope(|ui| self.control(ui, widgets::button(name).min_size(size), action)).inner;
        }
        let button = widgets::button(name.color(Color32::WHITE)).min_size(size);
        let accented = |ui: &mut Ui| {
            let visuals = &mut ui.visuals_mut().widgets;
            visuals.inactive.weak_bg_fill = self.colors.accent;
            visuals.inactive.bg_stroke = Stroke::new(1.0, self.colors.accent);
            for state in [&mut visuals.hovered, &mut visuals.active] {
                state.weak_bg_fill = self.colors.accent.lerp_to_gamma(Color32::BLACK, 0.2);
                state.bg_stroke = Stroke::new(1.0, self.colors.text);
            }
            self.control(ui, button, action)
        };
        ui.scope(accented).inner
    }

    /// A button that shows only an icon. `name` is for screen readers and the tooltip.
    pub fn icon_button(&mut self, ui: &mut Ui, icon: Icon, name: String, action: Action) {
        let previous_padding = std::mem::replace(&mut ui.spacing_mut().button_padding, vec2(6.0, 4.0));
        let texture = self.art.texture(ui.ctx(), Sprite::Icon(icon), ICON_SIZE);
        let button = Button::image((texture, Vec2::splat(ICON_SIZE))).image_tint_follows_text_color(true);
        let response = self.control(ui, button.min_size(Vec2::splat(CONTROL_HEIGHT)), action);
        ui.spacing_mut().button_padding = previous_padding;
        response.widget_info(|| WidgetInfo::labeled(Role::Button, response.enabled(), &name));
        response.on_hover_text(name);
    }

    /// A progress bar. If the progress is unknown, a segment swings from end to end.
    pub fn progress_bar(&self, ui: &mut Ui, progress: Progress, width: f32) {
        let (rect, response) = ui.allocate_exact_size(vec2(width, 6.0), Sense::hover());
        response.widget_info(|| WidgetInfo {
            value: progress.done,
            ..WidgetInfo::labeled(Role::ProgressIndicator, true, self.catalog.progress_name())
        });
        let (start, length) = match progress.done {
            Some(done) => (0.0, done as f32),
            None => (0.375 * (1.0 + (2.0 * ui.input(|input| input.time)).sin() as f32), 0.25),
        };
        let bar = Rect::from_min_size(rect.lerp_inside(vec2(start, 0.0)), vec2(length * rect.width(), rect.height()));
        ui.painter().rect_filled(rect, SMALL_RADIUS, self.colors.outline);
        ui.painter().rect_filled(bar, SMALL_RADIUS, self.colors.accent_ink);
    }

    /// A checkbox that queues the action that `switch` returns for the new value.
    pub fn checkbox(
        &mut self,
        ui: &mut Ui,
        text: String,
        mut is_on: bool,
        switch: impl Fn(bool) -> Action,
    ) -> Response {
        let action = switch(!is_on);
        let response = ui.add_enabled(self.app.is_enabled(&action), Checkbox::new(&mut is_on, text));
        self.act_if(response.changed(), action);
        response
    }
}
