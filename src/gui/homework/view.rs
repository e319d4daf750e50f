//! The views of homework checking: the panel for a list of boards, and a class's table with its panel.

use eframe::egui::{
    Align2, Color32, Label, Rect, Response, RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, TextStyle, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::state::{BoardList, ClassAction, ClassTable, ListAction};
use crate::grading::Assignment;
use crate::gui::action::Action;
use crate::gui::files::{ExportFormat, ExportRequest, FileRequest, Subject};
use crate::gui::message::Message;
use crate::gui::shell::theme::{CONTROL_HEIGHT, DIALOG_RADIUS, GAP, ICON_SIZE, PADDING, RADIUS};
use crate::gui::shell::{PanelButton, UiContext, is_tall_window, main_buttons, next_steps, widgets};
use crate::i18n::LOG_STATEMENTS;

const ROW_HEIGHT: f32 = 44.0;
/// The room for a row's icon.
const ROW_INDENT: f32 = ICON_SIZE + 2.0 * GAP + 2.0;
const SELECTED_CARD_HEIGHT: f32 = 76.0;
/// With less height left than this, the selected row's card is left out to make room for the rows.
const MIN_HEIGHT_FOR_CARD: f32 = 240.0;
/// The rows get at least this height, even if the panel then has to scroll.
const MIN_ROWS_HEIGHT: f32 = 2.0 * ROW_HEIGHT;
const COLUMN_GAP: f32 = 12.0;
/// A narrower table leaves out its five columns of numbers.
const MIN_WIDTH_FOR_NUMBERS: f32 = 660.0;

/// Fills the panel down to `bottom`.
pub fn list_panel(ui: &mut Ui, cx: &mut UiContext, list: &BoardList, bottom: f32) {
    let catalog = cx.catalog;
    widgets::heading(ui, &catalog.list_title());
    let close = if cx.app.class().is_some() { catalog.button_back() } else { catalog.button_close() };
    let buttons = [
        PanelButton::new(catalog.list_use(), Action::UseSelectedBoard).accented(),
        PanelButton::new(catalog.list_report(), Action::ChooseExport(Subject::Report, ExportFormat::Text)),
        PanelButton::new(close, Action::CloseList),
    ];
    main_buttons(ui, cx, buttons);
    cx.status_text_with_lines(ui, &catalog.list_status(list), 1);
    if let Some((pattern, summary)) = list.pattern() {
        if pattern.asks_for_a_log(summary) {
            log_statements(ui, cx);
        }
        if is_tall_window(ui) {
            widgets::caption(ui, catalog.list_summary(list).text);
        }
    }
    if let Some(passed_over) = catalog.passed_over(&list.detected_format().unexplained) {
        widgets::caption(ui, catalog.sentence(&passed_over));
    }
    let Some(selected) = list.row(list.selected()) else {
        widgets::caption(ui, catalog.list_empty_explained());
        return;
    };
    if bottom - ui.cursor().top() > MIN_HEIGHT_FOR_CARD {
        cx.card(ui, &catalog.describe_selected_row(selected, list), SELECTED_CARD_HEIGHT);
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let height = (bottom - ui.cursor().top()).max(MIN_ROWS_HEIGHT);
    let rows = ScrollArea::vertical().id_salt("rows").max_height(height).min_scrolled_height(height).auto_shrink(false);
    rows.show_rows(ui, ROW_HEIGHT, list.listed().len(), |ui, visible| {
        for &index in &list.listed()[visible] {
            list_row(ui, cx, list, index);
        }
        widgets::scroll_to_focus(ui);
    });
}

pub fn list_footer(ui: &mut Ui, cx: &mut UiContext, list: &BoardList) {
    ui.add_space(GAP);
    cx.checkbox(ui, cx.catalog.list_only_problems(), list.lists_only_problems, |is_on| {
        Action::List(ListAction::OnlyProblems(is_on))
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
            ui.add_space(GAP / 2.0);
        }
    });
    ui.label(cx.catalog.list_paste_log());
}

fn list_row(ui: &mut Ui, cx: &mut UiContext, list: &BoardList, index: usize) {
    let Some((name, remark)) = list.row(index).map(|row| cx.catalog.describe_list_row(row, list)) else { return };
    let description = cx.catalog.row_with_remark(name.as_str(), remark.text.as_str());
    let (response, first_line) = two_line_row(ui, cx, &remark, &description, list.selected() == index);
    paint_cells(ui, first_line, &[name], &[first_line.width()], TextStyle::Body, cx.colors.text);
    cx.act_if(response.clicked(), Action::List(ListAction::Select(index)));
}

/// A row that can be clicked, with an icon and `remark` on its second line. Also returns the room for its first line.
fn two_line_row(ui: &mut Ui, cx: &mut UiContext, remark: &Message, name: &str, is_selected: bool) -> (Response, Rect) {
    let colors = cx.colors;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_selected, name));
    if is_selected || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect.shrink(1.0), RADIUS, if is_selected { colors.selected } else { colors.well });
    }
    cx.paint_tone(
        ui,
        remark.tone,
        Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(ICON_SIZE), rect.shrink(GAP)),
    );
    let text = rect.with_min_x(rect.left() + ROW_INDENT).shrink2(vec2(0.0, GAP / 2.0));
    if remark.text.is_empty() {
        return (response, text);
    }
    let (first_line, second_line) = text.split_top_bottom_at_fraction(0.52);
    paint_cells(
        ui,
        second_line,
        std::slice::from_ref(&remark.text),
        &[text.width()],
        TextStyle::Small,
        colors.weak_text,
    );
    let is_cut =
        widgets::text_width(ui, &remark.text, TextStyle::Small.resolve(ui.style())) > text.width() - COLUMN_GAP;
    (if is_cut { response.on_hover_text(&remark.text) } else { response }, first_line)
}

pub fn class_panel(ui: &mut Ui, cx: &mut UiContext) {
    let Some(class) = cx.app.class() else { return };
    let (catalog, request) = (cx.catalog, &class.request);
    widgets::heading(ui, &catalog.class_title());
    let save = Action::Export(ExportRequest::save(Subject::Table, ExportFormat::Text));
    let close = PanelButton::new(catalog.button_close(), Action::CloseList);
    main_buttons(ui, cx, [PanelButton::new(catalog.class_save(), save).accented(), close]);
    cx.status_text(ui, &catalog.class_status(class));
    if let Some(size) = class.likely_size {
        let action = Action::Class(ClassAction::Regrade(request.assignment, Some(size)));
        next_steps(
            ui,
            cx,
            vec![PanelButton::new(catalog.class_at_size(size), action).with_tip(catalog.class_at_size_tip())],
        );
    }
    ui.add_space(GAP);
    widgets::caption(ui, catalog.class_asked_for());
    let choices = [
        (Assignment::All, catalog.class_want_all()),
        (Assignment::One, catalog.class_want_one()),
        (Assignment::Count, catalog.class_want_count()),
    ];
    if let Some(assignment) = widgets::switch(ui, &choices, request.assignment) {
        cx.act(Action::Class(ClassAction::Regrade(assignment, request.size)));
    }
}

pub fn class_footer(ui: &mut Ui, cx: &mut UiContext) {
    let button = widgets::button(cx.catalog.class_open_another()).frame_when_inactive(false);
    cx.control(ui, button, Action::AskPath(FileRequest::OpenFolder));
}

/// Fills `ui` with the table of a class's files.
pub fn class_table(ui: &mut Ui, cx: &mut UiContext, class: &ClassTable) {
    let sheet = ui.max_rect().shrink(if ui.available_width() < MIN_WIDTH_FOR_NUMBERS { GAP } else { PADDING });
    ui.painter().rect(sheet, DIALOG_RADIUS, cx.colors.panel, Stroke::new(1.0, cx.colors.line), StrokeKind::Inside);
    let ui = &mut widgets::child(ui, "table", sheet.shrink(GAP));
    let widths = column_widths(ui.available_width() - ROW_INDENT);
    ui.spacing_mut().item_spacing.y = 0.0;
    let (_, heading) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    let cells = heading.with_min_x(heading.left() + ROW_INDENT);
    paint_cells(ui, cells, &cx.catalog.class_headings(), &widths, TextStyle::Small, cx.colors.weak_text);
    ui.separator();
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, class.rows.len(), |ui, visible| {
        for index in visible {
            table_row(ui, cx, class, index, &widths);
        }
        widgets::scroll_to_focus(ui);
    });
}

/// The widths of the table's columns: the file, the result, the size and five more numbers.
fn column_widths(table_width: f32) -> [f32; 8] {
    let number = if table_width >= MIN_WIDTH_FOR_NUMBERS { (0.08 * table_width).max(66.0) } else { 0.0 };
    let mut widths = [0.0, 92.0, 46.0, number, number, number, number, number];
    widths[0] = table_width - widths.iter().sum::<f32>();
    widths
}

fn table_row(ui: &mut Ui, cx: &mut UiContext, class: &ClassTable, index: usize, widths: &[f32]) {
    let catalog = cx.catalog;
    let (cells, remark) = catalog.class_row(&class.rows[index], class);
    let [file, result, ..] = &cells;
    let description =
        catalog.row_with_remark(file.as_str(), catalog.sentences(catalog.sentence(result), remark.text.as_str()));
    let (response, first_line) = two_line_row(ui, cx, &remark, description.trim_end(), class.opened == Some(index));
    paint_cells(ui, first_line, &cells, widths, TextStyle::Body, cx.colors.text);
    cx.act_if(response.clicked(), Action::Class(ClassAction::Open(index)));
}

/// Paints one line of cells, cut to their widths. From the third on they are numbers, which are aligned right.
fn paint_cells(ui: &Ui, line: Rect, cells: &[String], widths: &[f32], style: TextStyle, color: Color32) {
    let mut left = line.left();
    for (column, (cell, &width)) in cells.iter().zip(widths).enumerate().filter(|(_, (_, width))| **width > 0.0) {
        let text = widgets::one_line(ui, cell, style.clone(), width - COLUMN_GAP);
        let start = if column >= 2 { left + width - COLUMN_GAP - text.size().x } else { left };
        ui.painter().galley(pos2(start, line.center().y - text.size().y / 2.0), text, color);
        left += width;
    }
}
