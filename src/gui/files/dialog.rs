//! The Export dialog: what to export, in which format, a preview, Copy and Save.

use std::time::Duration;

use eframe::egui::{Align2, ColorImage, Rect, Role, Sense, Stroke, StrokeKind, TextStyle, Ui, Vec2, WidgetInfo, vec2};

use super::preview::{ExportChoice, Preview};
use super::request::{Destination, ExportRequest, Subject};
use crate::gui::action::{Action, Answer};
use crate::gui::message::Message;
use crate::gui::shell::theme::{CONTROL_HEIGHT, GAP, RADIUS};
use crate::gui::shell::{UiContext, widgets};
use crate::gui::task::Progress;

/// The height of all that is in the dialog but the preview, with a margin around the dialog.
const RESERVED_HEIGHT: f32 = 300.0;
const MAX_PREVIEW_HEIGHT: f32 = 380.0;

pub fn export_dialog(ui: &mut Ui, cx: &mut UiContext, choice: &ExportChoice) {
    let (app, catalog) = (cx.app, cx.catalog);
    let ExportRequest { subject, format, .. } = choice.export.request;
    ui.heading(catalog.export_title());
    let available = Subject::ALL.into_iter().filter(|&subject| !app.export_formats(subject).is_empty());
    let subjects: Vec<_> = available.map(|subject| (subject, catalog.subject_name(subject, app))).collect();
    if let Some(subject) = widgets::switch(ui, &subjects, subject) {
        cx.act(app.choose_export(subject, format));
    }
    let formats: Vec<_> = app
        .export_formats(subject)
        .into_iter()
        .map(|format| (format, catalog.export_format(subject, format)))
        .collect();
    if let Some(format) = widgets::switch(ui, &formats, format) {
        cx.act(Action::ChooseExport(subject, format));
    }

    let height = (ui.ctx().content_rect().height() - RESERVED_HEIGHT).min(MAX_PREVIEW_HEIGHT);
    widgets::slot(ui, height, |ui| preview(ui, cx, choice));
    widgets::slot(ui, 2.0 * GAP, |ui| widgets::caption(ui, catalog.preview_note(choice)));
    widgets::row(ui, |ui| {
        let answer = |destination| Action::Answer(Answer::Export(destination));
        widgets::focus_by_default(&cx.main_button(ui, catalog.export_save(), answer(Destination::File)));
        cx.button(ui, catalog.export_copy(), answer(Destination::Clipboard));
        cx.cancel_button(ui);
    });
}

fn preview(ui: &mut Ui, cx: &mut UiContext, choice: &ExportChoice) {
    let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    ui.painter().rect(area, RADIUS, cx.colors.well, Stroke::new(1.0, cx.colors.line), StrokeKind::Inside);
    let inner = area.shrink(GAP);
    let middle = Rect::from_center_size(area.center(), vec2(0.7 * area.width(), 2.0 * CONTROL_HEIGHT));
    match choice.preview.value() {
        Some(Ok(Preview::Text(text, _))) => {
            let font = TextStyle::Monospace.resolve(ui.style());
            let corner = inner.min + Vec2::splat(2.0);
            ui.painter().with_clip_rect(inner).text(corner, Align2::LEFT_TOP, text, font, cx.colors.text);
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
        }
        Some(Ok(Preview::Picture(bitmap, _))) => {
            widgets::fitted_image(ui, inner, bitmap, |bitmap| {
                ColorImage::from_rgba_premultiplied(bitmap.size(), bitmap.premultiplied())
            });
            response.widget_info(|| WidgetInfo::labeled(Role::Image, true, cx.catalog.export_preview()));
        }
        Some(Err(failure)) => {
            let message = Message::bad(cx.catalog.write_failure(failure));
            cx.card(&mut widgets::child(ui, "failure", middle), &message, middle.height());
        }
        None => {
            let ui = &mut widgets::child(ui, "progress", middle.with_min_y(middle.center().y));
            cx.progress_bar(ui, Progress::default(), middle.width());
            ui.ctx().request_repaint_after(Duration::from_millis(50));
        }
    }
}
