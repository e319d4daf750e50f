//! One frame: take in the workers' news, paint, and apply what the user asked for.

use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui::{Context, Popup, Ui, ViewportCommand};

use super::art::Art;
use super::context::UiContext;
use super::layout::show_window;
use super::theme::{self, Colors, apply_text_scale, window_shape};
use super::{keys, widgets};
use crate::gui::action::Action;
use crate::gui::app::App;
use crate::gui::board::BoardView;
use crate::gui::files::Desktop;
use crate::gui::learn::LearnAction;
use crate::gui::storage::Restored;
use crate::gui::task::Workers;
use crate::i18n::Language;
use crate::opening::LaunchOptions;

/// A wait that is shorter than a frame would only spin.
const SHORTEST_WAIT: Duration = Duration::from_millis(16);

pub struct Window {
    pub app: App,
    pub board: BoardView,
    art: Art,
}

impl Window {
    pub fn new(
        ctx: &Context,
        restored: Restored,
        opening: LaunchOptions,
        desktop: Arc<dyn Desktop>,
        system_language: Language,
    ) -> Self {
        theme::install(ctx);
        // The scale is a setting, so its keys have to go through the application.
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        // A press that does not move is a click, however long it is held.
        ctx.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
        let waker = ctx.clone();
        let app = App::new(restored, opening, system_language, desktop, Workers::new(move || waker.request_repaint()));
        ctx.send_viewport_cmd(ViewportCommand::Title(app.catalog().app_name()));
        ctx.set_theme(theme::preference(app.settings().theme));
        Self { app, board: BoardView::default(), art: Art::default() }
    }

    /// The part of a frame that also runs while the window is hidden.
    pub fn logic(&mut self, ctx: &Context) {
        let now = Instant::now();
        // While the window is hidden, only the raw input is kept up to date.
        let is_watched = ctx.input(|input| input.raw.focused && input.viewport().visible() != Some(false));
        if let Some(due) = self.app.poll(now, is_watched) {
            ctx.request_repaint_after(due.saturating_duration_since(now).max(SHORTEST_WAIT));
        }
        self.close_when_ready(ctx);
    }

    /// Ctrl+Q and the menu ask the system to close the window, so every way of quitting comes by here.
    fn close_when_ready(&mut self, ctx: &Context) {
        let is_asked = ctx.input(|input| input.viewport().close_requested());
        if is_asked && !self.app.has_quit() {
            self.app.apply(Action::Quit);
        }
        if self.app.has_quit() {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        } else if is_asked {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.follow_window(ui.ctx());
        self.app.set_palette(Colors::of(ui).board);
        self.board.follow(&self.app.scene());
        let mut cx = UiContext {
            app: &self.app,
            catalog: self.app.catalog(),
            art: &mut self.art,
            colors: Colors::of(ui),
            actions: Vec::new(),
            possible_zooms: self.board.possible_zooms(),
            zoom: None,
            returns_keys: false,
        };
        keys::handle(ui, &mut cx, &mut self.board);
        show_window(ui, &mut cx, &mut self.board);
        widgets::ring_focus_in_menus(ui);

        if let Some(zoom) = cx.zoom {
            self.board.zoom(zoom);
            ui.ctx().request_repaint();
        }
        if cx.returns_keys {
            BoardView::take_keys(ui.ctx());
        }
        let actions = cx.actions;
        if actions.is_empty() {
            return;
        }
        // A click closes a menu by itself, but Enter does not. One with a slider stays open while that is moved.
        let is_of_a_slider = |action: &Action| match action {
            Action::SetSettings(settings) => settings.learn_speed != self.app.settings().learn_speed,
            _ => matches!(action, Action::Learn(LearnAction::Tune(..))),
        };
        if !ui.input(|input| input.pointer.any_down()) && !actions.iter().all(is_of_a_slider) {
            Popup::close_all(ui.ctx());
        }
        let language = self.app.catalog().language();
        for action in actions {
            self.app.apply(action);
        }
        ui.ctx().set_theme(theme::preference(self.app.settings().theme));
        if self.app.catalog().language() != language {
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(self.app.catalog().app_name()));
        }
        ui.ctx().request_repaint();
    }

    fn follow_window(&mut self, ctx: &Context) {
        let settings = self.app.settings();
        apply_text_scale(ctx, settings.text_scale);
        let shape = window_shape(ctx, settings.window);
        if shape != settings.window {
            self.app.apply(self.app.settings_action(|settings| settings.window = shape));
        }
    }
}
