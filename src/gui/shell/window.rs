//! Runs one frame: polls the background tasks, paints the state, and applies the user's actions.

use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui::{Context, Popup, Ui, ViewportCommand};

use super::art::Art;
use super::context::UiContext;
use super::layout::show_window;
use super::scale::{fitting_text_scale, window_shape};
use super::theme::{self, Colors};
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

/// About one frame. Repainting after a shorter delay would only spin.
const MIN_REPAINT_DELAY: Duration = Duration::from_millis(16);

pub struct Window {
    pub app: App,
    pub board: BoardView,
    art: Art,
}

impl Window {
    pub fn new(
        ctx: &Context,
        restored: Restored,
        launch: LaunchOptions,
        desktop: Arc<dyn Desktop>,
        system_language: Language,
    ) -> Self {
        theme::install(ctx);
        // The text scale is a setting, so its shortcuts have to go through `App`.
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        // A press that does not move is a click, however long it is held.
        ctx.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
        let waker = ctx.clone();
        let app = App::new(restored, launch, system_language, desktop, Workers::new(move || waker.request_repaint()));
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
            ctx.request_repaint_after(due.saturating_duration_since(now).max(MIN_REPAINT_DELAY));
        }
        self.close_when_ready(ctx);
    }

    /// Ctrl+Q and the menu ask the system to close the window, so every way of quitting passes through here.
    fn close_when_ready(&mut self, ctx: &Context) {
        let is_close_requested = ctx.input(|input| input.viewport().close_requested());
        if is_close_requested && !self.app.has_quit() {
            self.app.apply(Action::Quit);
        }
        if self.app.has_quit() {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        } else if is_close_requested {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.sync_window_settings(ui.ctx());
        self.app.set_palette(Colors::from_ui(ui).board);
        self.board.sync_with_scene(&self.app.scene());
        let mut cx = UiContext {
            app: &self.app,
            catalog: self.app.catalog(),
            art: &mut self.art,
            colors: Colors::from_ui(ui),
            actions: Vec::new(),
            possible_zooms: self.board.possible_zooms(),
            zoom: None,
            should_focus_board: false,
        };
        keys::handle_input(ui, &mut cx, &mut self.board);
        show_window(ui, &mut cx, &mut self.board);
        widgets::paint_menu_focus_ring(ui);

        if let Some(zoom) = cx.zoom {
            self.board.zoom(zoom);
            ui.ctx().request_repaint();
        }
        if cx.should_focus_board {
            BoardView::request_focus(ui.ctx());
        }
        let actions = cx.actions;
        if !actions.is_empty() {
            self.apply_actions(ui.ctx(), actions);
        }
    }

    fn apply_actions(&mut self, ctx: &Context, actions: Vec<Action>) {
        // A click closes a menu by itself, but Enter does not. A menu stays open while its slider is moved.
        let is_from_slider = |action: &Action| matches!(action, Action::Learn(LearnAction::Tune(..)));
        if !ctx.input(|input| input.pointer.any_down()) && !actions.iter().all(is_from_slider) {
            Popup::close_all(ctx);
        }
        let language = self.app.catalog().language();
        for action in actions {
            self.app.apply(action);
        }
        ctx.set_theme(theme::preference(self.app.settings().theme));
        if self.app.catalog().language() != language {
            ctx.send_viewport_cmd(ViewportCommand::Title(self.app.catalog().app_name()));
        }
        ctx.request_repaint();
    }

    fn sync_window_settings(&mut self, ctx: &Context) {
        let settings = self.app.settings();
        ctx.set_zoom_factor(fitting_text_scale(ctx, settings.text_scale).percent() as f32 / 100.0);
        let shape = window_shape(ctx, settings.window);
        if shape != settings.window {
            self.app.apply(self.app.settings_action(|settings| settings.window = shape));
        }
    }
}
