//! The Learn tab. Its type grows with the window, so that it reads well on a projector.

mod chart;
mod code;
mod memory;

use eframe::egui::{Button, RichText, Role, Slider, Ui, WidgetInfo, vec2};
use nqueens::solver::By;
use nqueens::words::{counted, grouped};

use super::art::Icon;
use super::{Pass, widgets};
use crate::app::{Action, Lesson, Settings};

/// The room in which the tab has its usual type.
const USUAL: [f32; 2] = [370.0, 600.0];

pub fn show(ui: &mut Ui, pass: &mut Pass, height: f32) {
    let (learn, settings) = (&pass.app.learn, pass.app.settings);
    let scale = (ui.available_width() / USUAL[0]).min(1.0 + (height - USUAL[1]) / 560.0).max(1.0);
    ui.spacing_mut().item_spacing.y = 6.0 * scale;
    let chosen = widgets::switch(ui, &[(By::Row, "By rows"), (By::Column, "By columns")], settings.learn_by);
    pass.actions.extend(chosen.map(|learn_by| Action::Set(Settings { learn_by, ..settings })));
    controls(ui, pass);
    speed(ui, pass);

    ui.style_mut().text_styles.values_mut().for_each(|font| font.size = (font.size * scale).round());
    pass.card(ui, &learn.explanation(), 52.0 * scale);
    code::show(ui, learn.stepper());
    memory::show(ui, learn.stepper(), 150.0 * scale);
    counters(ui, pass);
    chart::show(ui, learn.stepper(), 54.0 * scale);
    latest(ui, pass);
}

fn controls(ui: &mut Ui, pass: &mut Pass) {
    let learn = &pass.app.learn;
    let (has_begun, has_more) = (learn.stepper().last().is_some(), !learn.stepper().is_finished());
    widgets::row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 8.0;
        let (icon, name) = if learn.is_running() { (Icon::PAUSE, "Pause") } else { (Icon::PLAY, "Run") };
        pass.icon_button(ui, Icon::RESTART, "Restart", has_begun, Action::Learn(Lesson::Restart));
        pass.icon_button(ui, Icon::PREVIOUS, "Step back", has_begun, Action::Learn(Lesson::Back));
        pass.icon_button(ui, icon, name, has_more, Action::Learn(Lesson::PlayOrPause));
        pass.icon_button(ui, Icon::NEXT, "Step forward", has_more, Action::Learn(Lesson::Forward));
        pass.button(ui, "Next solution", has_more, Action::Learn(Lesson::ToNextSolution));
    });
}

fn speed(ui: &mut Ui, pass: &mut Pass) {
    let settings = pass.app.settings;
    let mut notch = settings.notch();
    ui.horizontal(|ui| {
        ui.spacing_mut().slider_width = ui.available_width() - 132.0;
        let slider = ui.add(Slider::new(&mut notch, 0..=Settings::TOP_NOTCH).show_value(false).smart_aim(false));
        slider.widget_info(|| WidgetInfo {
            value: Some(notch.into()),
            ..WidgetInfo::labeled(Role::Slider, true, "Speed")
        });
        pass.act_if(slider.changed(), Action::Set(settings.at_notch(notch)));
        widgets::caption(ui, format!("{}/s", counted(settings.learn_speed, "step")));
    });
}

fn counters(ui: &mut Ui, pass: &Pass) {
    let counters = pass.app.learn.stepper().counters();
    let figures = [
        ("Tried", counters.tried),
        ("Placed", counters.placed),
        ("Backtracks", counters.backtracks),
        ("Solutions", counters.solutions),
    ];
    let usual = eframe::egui::TextStyle::Body.resolve(ui.style()).size;
    let size = (usual + 2.0).min(0.46 * ui.available_width() / grouped(counters.tried).len() as f32).floor();
    widgets::slot(ui, 2.45 * usual, |ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
        ui.columns(figures.len(), |columns| {
            for (ui, (name, figure)) in columns.iter_mut().zip(figures) {
                ui.style_mut().wrap_mode = Some(eframe::egui::TextWrapMode::Extend);
                widgets::caption(ui, name);
                let label = ui.label(RichText::new(grouped(figure)).size(size));
                label.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {}", grouped(figure))));
            }
        });
    });
}

fn latest(ui: &mut Ui, pass: &mut Pass) {
    let learn = &pass.app.learn;
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 8.0);
        widgets::caption(
            ui,
            if learn.latest().is_empty() { "Solutions will be listed here." } else { "Latest solutions" },
        );
        for &(number, _) in learn.latest().iter().rev() {
            let is_viewed = learn.viewed().is_some_and(|viewed| viewed.0 == number);
            let response = ui.add(Button::new(RichText::new(grouped(number)).small()).selected(is_viewed));
            response.widget_info(|| {
                WidgetInfo::selected(Role::Button, true, is_viewed, format!("Show solution {}", grouped(number)))
            });
            pass.act_if(response.clicked(), Action::Learn(Lesson::View(number)));
        }
    });
}
