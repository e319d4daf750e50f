//! A pasted list of boards, shown in place of the Play tab's controls.

use eframe::egui::containers::menu::MenuButton;
use eframe::egui::{
    Align2, Button, Color32, Label, Rect, RichText, Role, ScrollArea, Sense, TextStyle, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use super::state::{Class, ClassAction, List, ListAction};
use crate::grading::Assignment;
use crate::gui::action::Action;
use crate::gui::files::{ExportFormat, ExportRequest, Subject};
use crate::gui::shell::theme::RADIUS;
use crate::gui::shell::{UiContext, widgets};
use crate::i18n::LOG_STATEMENTS;

const CARD_HEIGHT: f32 = 74.0;
const LIST_ROW_HEIGHT: f32 = 42.0;
/// With less height left than this, the rows need all of it.
const ROOM_FOR_DETAIL: f32 = 260.0;

/// In place of the toolbar's.
pub fn list_controls(ui: &mut Ui, cx: &mut UiContext) {
    let catalog = cx.catalog;
    cx.button(ui, catalog.list_use(), Action::UseShown);
    report_menu(ui, cx);
    let name = if cx.app.class().is_some() { catalog.class_return() } else { catalog.button_close() };
    widgets::at_right(ui, |ui| cx.button(ui, name, Action::CloseList));
}

pub fn list_panel(ui: &mut Ui, cx: &mut UiContext, list: &List) {
    let catalog = cx.catalog;
    let summary = catalog.list_summary(list);
    if let Some((pattern, of_size)) = list.pattern() {
        widgets::announce(&cx.tall_card(ui, &catalog.pattern(pattern, of_size, list)));
        if pattern.asks_for_a_log(of_size) {
            log_lines(ui, cx);
        }
        widgets::caption(ui, summary.text);
    } else {
        widgets::announce(&cx.tall_card(ui, &summary));
    }
    if let Some(passed_over) = catalog.passed_over(&list.how().unexplained) {
        widgets::caption(ui, catalog.sentence(&passed_over));
    }
    let Some(selected) = list.row(list.selected()) else { return };
    if ui.available_height() > ROOM_FOR_DETAIL {
        cx.card(ui, &catalog.row_in_full(selected, list), CARD_HEIGHT);
    }
    cx.checkbox(ui, catalog.list_only_problems(), list.lists_only_problems(), |is_on| {
        Action::List(ListAction::OnlyProblems(is_on))
    });
    ui.spacing_mut().item_spacing.y = 2.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, LIST_ROW_HEIGHT, list.listed().len(), |ui, visible| {
        for &index in &list.listed()[visible] {
            list_row(ui, cx, list, index);
        }
        widgets::follow_focus(ui);
    });
}

/// The line to add to a program, ready to be copied.
fn log_lines(ui: &mut Ui, cx: &UiContext) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (language, code) in LOG_STATEMENTS {
            widgets::caption(ui, language);
            let font = widgets::fitting_font(ui, code, TextStyle::Monospace, ui.available_width());
            ui.add(Label::new(RichText::new(code).font(font)).selectable(true));
            ui.add_space(4.0);
        }
    });
    ui.label(cx.catalog.list_paste_log());
}

fn report_menu(ui: &mut Ui, cx: &mut UiContext) {
    let catalog = cx.catalog;
    MenuButton::from_button(widgets::menu_button(catalog.list_report())).ui(ui, |ui| {
        cx.control(
            ui,
            Button::new(catalog.list_report_copy()),
            Action::Export(ExportRequest::copy(Subject::Report, ExportFormat::Text)),
        );
        cx.control(
            ui,
            Button::new(catalog.list_report_save()),
            Action::Export(ExportRequest::save(Subject::Report, ExportFormat::Text)),
        );
    });
}

fn list_row(ui: &mut Ui, cx: &mut UiContext, list: &List, index: usize) {
    const ICON: f32 = 18.0;
    const INDENT: f32 = 28.0;
    let colors = cx.colors;
    let Some((name, remark)) = list.row(index).map(|row| cx.catalog.row(row, list)) else { return };
    let is_selected = list.selected() == index;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), LIST_ROW_HEIGHT), Sense::click());
    response.widget_info(|| {
        let whole = cx.catalog.row_with_remark(name.as_str(), remark.text.as_str());
        WidgetInfo::selected(Role::Button, true, is_selected, whole)
    });
    if is_selected || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, RADIUS, if is_selected { colors.selected } else { colors.well });
    }

    let inner = rect.shrink2(vec2(8.0, 4.0));
    cx.paint_tone(ui, remark.tone, Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(ICON), inner));
    let corner = inner.min + vec2(INDENT, 0.0);
    ui.painter().text(corner, Align2::LEFT_TOP, name, TextStyle::Body.resolve(ui.style()), colors.text);
    let line = widgets::one_line(ui, &remark.text, TextStyle::Small, inner.width() - INDENT);
    ui.painter().galley(corner + vec2(0.0, 18.0), line, colors.quiet);
    cx.act_if(response.on_hover_text(remark.text).clicked(), Action::List(ListAction::Select(index)));
}

const TABLE_ROW_HEIGHT: f32 = 30.0;
const ICON: f32 = 18.0;
const GAP: f32 = 14.0;
const INDENT: f32 = 34.0;
/// In a narrower window, the numbers are left out.
const WIDE: f32 = 900.0;

/// In place of the toolbar's.
pub fn class_controls(ui: &mut Ui, cx: &mut UiContext, class: &Class) {
    let (catalog, assignment) = (cx.catalog, &class.assignment);
    ui.label(catalog.class_asked_for());
    let wants = [
        (Assignment::All, catalog.class_want_all()),
        (Assignment::One, catalog.class_want_one()),
        (Assignment::Count, catalog.class_want_count()),
    ];
    let width = 3.0 * wants.iter().map(|(_, name)| widgets::button_width(ui, name)).fold(0.0, f32::max);
    let chosen =
        ui.allocate_ui(vec2(width, ui.available_height()), |ui| widgets::switch(ui, &wants, assignment.assignment));
    if let Some(want) = chosen.inner {
        cx.act(Action::Class(ClassAction::Ask(want, assignment.size)));
    }
    cx.button(ui, catalog.class_save(), Action::Export(ExportRequest::save(Subject::Table, ExportFormat::Text)));
    widgets::at_right(ui, |ui| cx.button(ui, catalog.button_close(), Action::CloseList));
}

pub fn class_table(ui: &mut Ui, cx: &mut UiContext, class: &Class) {
    let catalog = cx.catalog;
    widgets::row(ui, |ui| {
        widgets::announce(&ui.label(catalog.class_summary(&class.rows)));
        if let Some(size) = class.likely_size {
            let action = Action::Class(ClassAction::Ask(class.assignment.assignment, Some(size)));
            widgets::at_right(ui, |ui| cx.button(ui, catalog.class_at_size(size), action));
        }
    });
    let widths = widths(ui.available_width());
    ui.spacing_mut().item_spacing.y = 2.0;
    let (_, heading) = ui.allocate_space(vec2(ui.available_width(), TABLE_ROW_HEIGHT));
    paint_cells(ui, heading, &catalog.class_headings(), &widths, cx.colors.quiet);
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, TABLE_ROW_HEIGHT, class.rows.len(), |ui, visible| {
        for index in visible {
            table_row(ui, cx, class, index, &widths);
        }
        widgets::follow_focus(ui);
    });
}

/// Of the file, the size, the result, five numbers and the detail.
fn widths(whole: f32) -> [f32; 9] {
    let number = if whole >= WIDE { 74.0 } else { 0.0 };
    let mut widths = [(0.2 * whole).clamp(140.0, 300.0), 48.0, 100.0, number, number, number, number, number, 0.0];
    widths[8] = whole - INDENT - widths.iter().sum::<f32>();
    widths
}

fn table_row(ui: &mut Ui, cx: &mut UiContext, class: &Class, index: usize, widths: &[f32; 9]) {
    let colors = cx.colors;
    let (tone, cells) = cx.catalog.class_row(&class.rows[index], class);
    let whole = cx
        .catalog
        .row_with_remark(cells[0].as_str(), cx.catalog.sentences(cx.catalog.sentence(&cells[2]), cells[8].as_str()));
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), TABLE_ROW_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, whole.trim_end()));
    let was_opened = class.opened == Some(index);
    if was_opened || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, RADIUS, if was_opened { colors.selected } else { colors.well });
    }
    cx.paint_tone(
        ui,
        tone,
        Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(ICON), rect.shrink2(vec2(8.0, 0.0))),
    );
    paint_cells(ui, rect, &cells, widths, colors.text);
    cx.act_if(response.on_hover_text(whole).clicked(), Action::Class(ClassAction::Open(index)));
}

fn paint_cells(ui: &Ui, rect: Rect, cells: &[String; 9], widths: &[f32; 9], ink: Color32) {
    let mut left = rect.left() + INDENT;
    for (column, (cell, &width)) in cells.iter().zip(widths).enumerate().filter(|(_, (_, width))| **width > 0.0) {
        let text = widgets::one_line(ui, cell, TextStyle::Body, width - GAP);
        let is_number = !matches!(column, 0 | 2 | 8);
        let start = if is_number { left + width - GAP - text.size().x } else { left };
        ui.painter().galley(pos2(start, rect.center().y - text.size().y / 2.0), text, ink);
        left += width;
    }
}
