//! The row of menus at the foot of a puzzle's panel.

use eframe::egui::{Ui, vec2};

use super::pass::Pass;
use super::theme::CONTROL_HEIGHT;
use super::widgets;
use crate::app::{Action, Setting};

/// The height of a panel's card.
pub const CARD_HEIGHT: f32 = 104.0;
const WIDEST_ROW: f32 = 380.0;

/// The last row of a panel.
pub fn row(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width().min(WIDEST_ROW), CONTROL_HEIGHT);
    ui.allocate_ui(size, |ui| widgets::row(ui, contents));
}

/// `overlays` adds the tab's own.
pub fn show_menu(ui: &mut Ui, pass: &mut Pass, width: f32, overlays: fn(&mut Ui, &mut Pass)) {
    let (settings, words) = (pass.app.settings(), pass.words);
    widgets::wide_menu(ui, words.show_title(), width, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        pass.checkbox(ui, words.show_conflicts(), settings.shows_conflicts, |is_on| {
            Action::Set(Setting::ShowsConflicts(is_on))
        });
        overlays(ui, pass);
    });
}
