use eframe::egui::{Align, Button, Color32, Layout, RichText, Role, Slider, Stroke, Ui, WidgetInfo, vec2};
use nqueens::Size;

use super::art::Icon;
use super::theme::CONTROL_HEIGHT;
use super::{Pass, widgets};
use crate::app::{Action, Edit, Tab};

/// In a narrower window, Undo, Redo and Clear are icons.
const WIDE: f32 = 820.0;

pub fn show(ui: &mut Ui, pass: &mut Pass) {
    let is_wide = ui.available_width() >= WIDE;
    widgets::row(ui, |ui| {
        size(ui, pass, if is_wide { 190.0 } else { 130.0 });
        ui.add_space(if is_wide { 16.0 } else { 2.0 });
        solve(ui, pass);
        pass.button(ui, "Check", true, Action::Check).on_hover_text("Can this position still be finished? (C)");
        pass.button(ui, "Hint", true, Action::Hint).on_hover_text("Point at a good next move (H)");
        let width = if is_wide { 3.0 * 66.0 } else { 3.0 * CONTROL_HEIGHT } + 16.0;
        ui.add_space(ui.available_width() - width);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            for (icon, name, is_enabled, action) in history_commands(pass) {
                if is_wide {
                    let is_clicked =
                        ui.add_enabled(is_enabled, Button::new(name).min_size(vec2(66.0, CONTROL_HEIGHT))).clicked();
                    pass.act_if(is_clicked, action);
                } else {
                    pass.icon_button(ui, icon, name, is_enabled, action);
                }
            }
        });
    });
}

/// Undo, Redo and Clear. In Learn they rest, as the player's position is out of sight.
pub fn history_commands(pass: &Pass) -> [(Icon, &'static str, bool, Action); 3] {
    let (history, is_in_sight) = (&pass.app.history, pass.app.tab != Tab::Learn);
    [
        (Icon::UNDO, "Undo", is_in_sight && history.past().next().is_some(), Action::Undo),
        (Icon::REDO, "Redo", is_in_sight && history.future().next().is_some(), Action::Redo),
        (Icon::CLEAR, "Clear", is_in_sight && !pass.app.game().is_clear(), Action::Edit(Edit::Clear)),
    ]
}

fn size(ui: &mut Ui, pass: &mut Pass, slider_width: f32) {
    ui.label("Size");
    ui.spacing_mut().slider_width = slider_width;
    let size = pass.app.size();
    let mut side = size.min(Size::MAX_COUNTED).get();
    let slider = ui.add(Slider::new(&mut side, 1..=Size::MAX_COUNTED.get()).show_value(false).smart_aim(false));
    slider.widget_info(|| WidgetInfo {
        value: Some(side.into()),
        ..WidgetInfo::labeled(Role::Slider, true, "Board size")
    });
    pass.act_if(slider.drag_started(), Action::BeginGesture);
    pass.act_if(slider.changed(), Action::Resize(Size::clamped(side)));
    pass.act_if(slider.drag_stopped(), Action::EndGesture);
    let typed = widgets::number_box(ui, "Type a size", &nqueens::words::grouped(size), 54.0);
    pass.actions.extend(typed.map(Action::TypeSize));
}

fn solve(ui: &mut Ui, pass: &mut Pass) {
    let (name, tip, action) = if pass.app.is_solving() {
        ("Stop", "Stop the solver (S)", Action::StopSolving)
    } else {
        ("Solve", "Find every way to finish this position (S)", Action::Solve)
    };
    let response = ui.scope(|ui| {
        let (accent, widgets) = (pass.colors.accent, &mut ui.visuals_mut().widgets);
        (widgets.inactive.weak_bg_fill, widgets.inactive.bg_stroke) = (accent, Stroke::new(1.0, accent));
        for widget in [&mut widgets.hovered, &mut widgets.active] {
            (widget.weak_bg_fill, widget.bg_stroke) =
                (accent.lerp_to_gamma(Color32::BLACK, 0.2), Stroke::new(1.0, pass.colors.text));
        }
        ui.add_sized([78.0, CONTROL_HEIGHT], Button::new(RichText::new(name).color(Color32::WHITE)))
    });
    pass.act_if(response.inner.on_hover_text(tip).clicked(), action);
}
