//! The views of homework checking: the panel for a list of boards, which replaces the Play tab's panel, and the table
//! of a class's files, each with its toolbar.

use eframe::egui::containers::menu::MenuButton;
use eframe::egui::{
    Align2, Button, Color32, Label, Rect, RichText, Role, ScrollArea, Sense, TextStyle, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use super::state::{BoardList, ClassAction, ClassTable, ListAction};
use crate::grading::Assignment;
use crate::gui::action::Action;
use crate::gui::files::{ExportFormat, ExportRequest, Subject};
use crate::gui::shell::theme::RADIUS;
use crate::gui::shell::{UiContext, widgets};
use crate::i18n::LOG_STATEMENTS;

const CARD_HEIGHT: f32 = 74.0;
const LIST_ROW_HEIGHT: f32 = 42.0;
const LIST_INDENT: f32 = 28.0;
/// With less height left than this, the selected row's card is left out to make room for the rows.
const MIN_HEIGHT_FOR_CARD: f32 = 260.0;
const TABLE_ROW_HEIGHT: f32 = 30.0;
const ICON_SIZE: f32 = 18.0;
const COLUMN_GAP: f32 = 14.0;
const TABLE_INDENT: f32 = 34.0;
/// A narrower table leaves out its five columns of numbers.
const MIN_WIDTH_FOR_NUMBERS: f32 = 900.0;

/// Shows the toolbar's controls while a list is open.
pub fn list_controls(ui: &mut Ui, cx: &mut UiContext) {
    let catalog = cx.catalog;
    cx.button(ui, catalog.list_use(), Action::UseSelectedBoard);
    MenuButton::from_button(widgets::menu_button(catalog.list_report())).ui(ui, |ui| {
        let copy = ExportRequest::copy(Subject::Report, ExportFormat::Text);
        cx.control(ui, Button::new(catalog.list_report_copy()), Action::Export(copy));
        let save = ExportRequest::save(Subject::Report, ExportFormat::Text);
        cx.control(ui, Button::new(catalog.list_report_save()), Action::Export(save));
    });
    let name = if cx.app.class().is_some() { catalog.class_return() } else { catalog.button_close() };
    widgets::align_right(ui, |ui| cx.button(ui, name, Action::CloseList));
}

pub fn list_panel(ui: &mut Ui, cx: &mut UiContext, list: &BoardList) {
    let catalog = cx.catalog;
    let summary = catalog.list_summary(list);
    if let Some((pattern, size_summary)) = list.pattern() {
        widgets::announce(&cx.tall_card(ui, &catalog.describe_pattern(pattern, size_summary, list)));
        if pattern.asks_for_a_log(size_summary) {
            log_statements(ui, cx);
        }
        widgets::caption(ui, summary.text);
    } else {
        widgets::announce(&cx.tall_card(ui, &summary));
    }
    if let Some(passed_over) = catalog.passed_over(&list.detected_format().unexplained) {
        widgets::caption(ui, catalog.sentence(&passed_over));
    }
    let Some(selected) = list.row(list.selected()) else { return };
    if ui.available_height() > MIN_HEIGHT_FOR_CARD {
        cx.card(ui, &catalog.describe_selected_row(selected, list), CARD_HEIGHT);
    }
    cx.checkbox(ui, catalog.list_only_problems(), list.lists_only_problems, |is_on| {
        Action::List(ListAction::OnlyProblems(is_on))
    });
    ui.spacing_mut().item_spacing.y = 2.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, LIST_ROW_HEIGHT, list.listed().len(), |ui, visible| {
        for &index in &list.listed()[visible] {
            list_row(ui, cx, list, index);
        }
        widgets::scroll_to_focus(ui);
    });
}

/// Shows the statement that makes a program print a log, in each language, ready to be copied.
fn log_statements(ui: &mut Ui, cx: &UiContext) {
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

fn list_row(ui: &mut Ui, cx: &mut UiContext, list: &BoardList, index: usize) {
    let colors = cx.colors;
    let Some((name, remark)) = list.row(index).map(|row| cx.catalog.describe_list_row(row, list)) else { return };
    let is_selected = list.selected() == index;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), LIST_ROW_HEIGHT), Sense::click());
    response.widget_info(|| {
        let description = cx.catalog.row_with_remark(name.as_str(), remark.text.as_str());
        WidgetInfo::selected(Role::Button, true, is_selected, description)
    });
    if is_selected || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, RADIUS, if is_selected { colors.selected } else { colors.well });
    }

    let inner = rect.shrink2(vec2(8.0, 4.0));
    cx.paint_tone(ui, remark.tone, Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(ICON_SIZE), inner));
    let corner = inner.min + vec2(LIST_INDENT, 0.0);
    ui.painter().text(corner, Align2::LEFT_TOP, name, TextStyle::Body.resolve(ui.style()), colors.text);
    let line = widgets::one_line(ui, &remark.text, TextStyle::Small, inner.width() - LIST_INDENT);
    ui.painter().galley(corner + vec2(0.0, 18.0), line, colors.weak_text);
    cx.act_if(response.on_hover_text(remark.text).clicked(), Action::List(ListAction::Select(index)));
}

/// Shows the toolbar's controls while a class's table is open.
pub fn class_controls(ui: &mut Ui, cx: &mut UiContext, class: &ClassTable) {
    let (catalog, request) = (cx.catalog, &class.request);
    ui.label(catalog.class_asked_for());
    let choices = [
        (Assignment::All, catalog.class_want_all()),
        (Assignment::One, catalog.class_want_one()),
        (Assignment::Count, catalog.class_want_count()),
    ];
    let width = 3.0 * choices.iter().map(|(_, name)| widgets::button_width(ui, name)).fold(0.0, f32::max);
    let chosen =
        ui.allocate_ui(vec2(width, ui.available_height()), |ui| widgets::switch(ui, &choices, request.assignment));
    if let Some(assignment) = chosen.inner {
        cx.act(Action::Class(ClassAction::Regrade(assignment, request.size)));
    }
    cx.button(ui, catalog.class_save(), Action::Export(ExportRequest::save(Subject::Table, ExportFormat::Text)));
    widgets::align_right(ui, |ui| cx.button(ui, catalog.button_close(), Action::CloseList));
}

pub fn class_table(ui: &mut Ui, cx: &mut UiContext, class: &ClassTable) {
    let catalog = cx.catalog;
    widgets::row(ui, |ui| {
        widgets::announce(&ui.label(catalog.class_summary(&class.rows)));
        if let Some(size) = class.likely_size {
            let action = Action::Class(ClassAction::Regrade(class.request.assignment, Some(size)));
            widgets::align_right(ui, |ui| cx.button(ui, catalog.class_at_size(size), action));
        }
    });
    let widths = column_widths(ui.available_width());
    ui.spacing_mut().item_spacing.y = 2.0;
    let (_, heading) = ui.allocate_space(vec2(ui.available_width(), TABLE_ROW_HEIGHT));
    paint_cells(ui, heading, &catalog.class_headings(), &widths, cx.colors.weak_text);
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, TABLE_ROW_HEIGHT, class.rows.len(), |ui, visible| {
        for index in visible {
            table_row(ui, cx, class, index, &widths);
        }
        widgets::scroll_to_focus(ui);
    });
}

/// The widths of the table's columns: the file, the size, the result, five numbers and the detail.
fn column_widths(table_width: f32) -> [f32; 9] {
    let number = if table_width >= MIN_WIDTH_FOR_NUMBERS { 74.0 } else { 0.0 };
    let mut widths =
        [(0.2 * table_width).clamp(140.0, 300.0), 48.0, 100.0, number, number, number, number, number, 0.0];
    widths[8] = table_width - TABLE_INDENT - widths.iter().sum::<f32>();
    widths
}

fn table_row(ui: &mut Ui, cx: &mut UiContext, class: &ClassTable, index: usize, widths: &[f32; 9]) {
    let (catalog, colors) = (cx.catalog, cx.colors);
    let (tone, cells) = catalog.class_row(&class.rows[index], class);
    let [file, _, result, .., detail] = &cells;
    let description =
        catalog.row_with_remark(file.as_str(), catalog.sentences(catalog.sentence(result), detail.as_str()));
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), TABLE_ROW_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, description.trim_end()));
    let was_opened = class.opened == Some(index);
    if was_opened || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, RADIUS, if was_opened { colors.selected } else { colors.well });
    }
    let inner = rect.shrink2(vec2(8.0, 0.0));
    cx.paint_tone(ui, tone, Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(ICON_SIZE), inner));
    paint_cells(ui, rect, &cells, widths, colors.text);
    cx.act_if(response.on_hover_text(description).clicked(), Action::Class(ClassAction::Open(index)));
}

fn paint_cells(ui: &Ui, rect: Rect, cells: &[String; 9], widths: &[f32; 9], color: Color32) {
    let mut left = rect.left() + TABLE_INDENT;
    for (column, (cell, &width)) in cells.iter().zip(widths).enumerate().filter(|(_, (_, width))| **width > 0.0) {
        let text = widgets::one_line(ui, cell, TextStyle::Body, width - COLUMN_GAP);
        let is_number = !matches!(column, 0 | 2 | 8);
        let start = if is_number { left + width - COLUMN_GAP - text.size().x } else { left };
        ui.painter().galley(pos2(start, rect.center().y - text.size().y / 2.0), text, color);
        left += width;
    }
}
