//! A class's table, and its panel with the selected student's verdict and text.

use eframe::egui::{
    Align2, Color32, Id, Label, Rect, RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, TextStyle, Ui, WidgetInfo,
    pos2, vec2,
};

use super::class::{ClassAction, ClassTable, SortColumn, TextExcerpt};
use super::view::{COLUMN_GAP, ROW_HEIGHT, ROW_INDENT, paint_line, two_line_row};
use crate::grading::Assignment;
use crate::gui::action::Action;
use crate::gui::files::{ExportFormat, ExportRequest, Subject};
use crate::gui::message::Tone;
use crate::gui::shell::theme::{
    self, BODY_TEXT, CONTROL_HEIGHT, DIALOG_RADIUS, GAP, PADDING, RADIUS, SMALL_RADIUS, TITLE_TEXT,
};
use crate::gui::shell::{PanelButton, UiContext, card_height, is_tall_window, main_buttons, widgets};
use crate::i18n::printable;

/// A narrower table leaves out its five columns of numbers, and a still narrower one the size.
const MIN_WIDTH_FOR_NUMBERS: f32 = 780.0;
const MIN_WIDTH_FOR_SIZE: f32 = 300.0;
const SIZE_BOX_WIDTH: f32 = 54.0;
const MIN_TEXT_HEIGHT: f32 = 90.0;
/// The columns that can be sorted, which are the first ones.
const SORT_COLUMNS: [SortColumn; 3] = [SortColumn::Student, SortColumn::Result, SortColumn::Size];

/// Fills the panel down to `bottom`.
pub fn class_panel(ui: &mut Ui, cx: &mut UiContext, bottom: f32) {
    let Some(class) = cx.app.class() else { return };
    let catalog = cx.catalog;
    widgets::row(ui, |ui| size_choice(ui, cx, class));
    let save = Action::Export(ExportRequest::save(Subject::Table, ExportFormat::Text));
    let buttons = [
        PanelButton::new(catalog.class_save(), save).accented(),
        PanelButton::new(catalog.class_show_boards(), Action::Class(ClassAction::OpenSelected)),
        PanelButton::new(catalog.button_close(), Action::CloseList),
    ];
    main_buttons(ui, cx, buttons);
    cx.status_text_with_lines(ui, &catalog.class_status(class), 0);
    let Some(row) = class.selected_row() else { return };
    ui.add(Label::new(RichText::new(printable(&row.student)).font(theme::bold(TITLE_TEXT))).wrap());
    if is_tall_window(ui) {
        widgets::caption(ui, printable(&class.name(row)));
    }
    let verdict = catalog.class_verdict(row, class);
    let height = card_height(ui, &verdict, ui.available_width());
    widgets::announce(&cx.card(ui, &verdict, height));
    if let Some(excerpt) = class.excerpt() {
        let height = (bottom - ui.cursor().top() - GAP).max(MIN_TEXT_HEIGHT);
        let line = row.deciding_line();
        widgets::slot(ui, height, |ui| student_text(ui, cx, class, excerpt, line, verdict.tone));
    }
}

/// The size that was asked for. While the box is empty, each file is graded at its own size.
fn size_choice(ui: &mut Ui, cx: &mut UiContext, class: &ClassTable) {
    let (catalog, request) = (cx.catalog, &class.request);
    ui.label(RichText::new(catalog.size_label()).font(theme::bold(BODY_TEXT)));
    let size = request.size.map(|size| size.to_string()).unwrap_or_default();
    let typed = widgets::number_box(ui, &catalog.size_box(), &size, SIZE_BOX_WIDTH);
    cx.actions.extend(typed.map(Action::TypeSize));
    if let Some(size) = class.likely_size {
        let action = Action::Class(ClassAction::Regrade(request.assignment, Some(size)));
        cx.button(ui, catalog.class_at_size(size), action).on_hover_text(catalog.class_at_size_tip());
    } else if request.size.is_none() {
        widgets::caption(ui, catalog.class_any_size());
    }
}

/// Fills `ui` with a student's text. The `deciding_line` is highlighted, and scrolled to when the row is selected.
fn student_text(
    ui: &mut Ui,
    cx: &UiContext,
    class: &ClassTable,
    excerpt: &TextExcerpt,
    deciding_line: Option<u32>,
    tone: Tone,
) {
    const LINE_HEIGHT: f32 = 18.0;
    const NUMBER_WIDTH: f32 = 44.0;
    let (area, colors) = (ui.max_rect(), cx.colors);
    ui.painter().rect_stroke(area, RADIUS, Stroke::new(1.0, colors.line), StrokeKind::Inside);
    let ui = &mut widgets::child(ui, "text", area.shrink(GAP / 2.0));
    ui.spacing_mut().item_spacing.y = 0.0;
    let id = Id::unique("shown text");
    let shown = (class.selected(), deciding_line);
    let mut scroll = ScrollArea::vertical().auto_shrink(false);
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), shown)) != shown {
        let lines_above = deciding_line.map_or(0, |line| line.saturating_sub(excerpt.first_line));
        scroll = scroll.vertical_scroll_offset((lines_above as f32 * LINE_HEIGHT - area.height() / 2.0).max(0.0));
    }
    scroll.show_rows(ui, LINE_HEIGHT, excerpt.lines.len(), |ui, visible| {
        for index in visible {
            let (number, text) = (excerpt.first_line + index as u32, &excerpt.lines[index]);
            let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), LINE_HEIGHT), Sense::hover());
            let is_deciding = Some(number) == deciding_line;
            let name = if is_deciding { cx.catalog.class_deciding_line(number, text.as_str()) } else { text.clone() };
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
            if is_deciding {
                ui.painter().rect_filled(rect, SMALL_RADIUS, colors.panel.lerp_to_gamma(colors.tone(tone), 0.16));
                ui.painter().rect_filled(rect.with_max_x(rect.left() + 3.0), 0.0, colors.tone(tone));
            }
            let (margin, rest) = rect.split_left_right_at_x(rect.left() + NUMBER_WIDTH);
            let font = TextStyle::Monospace.resolve(ui.style());
            let number_end = margin.right_center() - vec2(GAP, 0.0);
            ui.painter().text(number_end, Align2::RIGHT_CENTER, number, font, colors.weak_text);
            paint_line(ui, rest, text, TextStyle::Monospace, colors.text);
        }
    });
}

pub fn class_footer(ui: &mut Ui, cx: &mut UiContext) {
    let button = widgets::button(cx.catalog.class_open_another()).frame_when_inactive(false);
    cx.control(ui, button, Action::AskForOutput);
}

/// Fills `ui` with the choice of the assignment, and the table of a class's files.
pub fn class_table(ui: &mut Ui, cx: &mut UiContext, class: &ClassTable) {
    let (catalog, request) = (cx.catalog, &class.request);
    let sheet = ui.max_rect().shrink(if is_tall_window(ui) { PADDING } else { GAP });
    ui.painter().rect(sheet, DIALOG_RADIUS, cx.colors.panel, Stroke::new(1.0, cx.colors.line), StrokeKind::Inside);
    let ui = &mut widgets::child(ui, "table", sheet.shrink(GAP));
    widgets::row(ui, |ui| {
        if ui.available_width() > 2.0 * MIN_WIDTH_FOR_SIZE {
            ui.add_space(GAP);
            ui.label(catalog.class_asked_for());
        }
        let choices = [
            (Assignment::All, catalog.class_want_all()),
            (Assignment::One, catalog.class_want_one()),
            (Assignment::Count, catalog.class_want_count()),
        ];
        if let Some(assignment) = widgets::switch(ui, &choices, request.assignment) {
            cx.act(Action::Class(ClassAction::Regrade(assignment, request.size)));
        }
    });
    let widths = column_widths(ui.available_width() - ROW_INDENT);
    ui.spacing_mut().item_spacing.y = 0.0;
    headings(ui, cx, class, &widths);
    ui.separator();
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, class.rows.len(), |ui, visible| {
        for &index in &class.sorted()[visible] {
            let (cells, remark) = catalog.class_row(&class.rows[index], class);
            let description =
                catalog.row_with_remark(cells[0].as_str(), catalog.class_verdict(&class.rows[index], class).text);
            let (response, first_line) = two_line_row(ui, cx, &remark, &description, class.selected() == Some(index));
            paint_cells(ui, first_line, &cells, &widths, TextStyle::Body, cx.colors.text);
            cx.act_if(response.clicked(), Action::Class(ClassAction::Select(index)));
            cx.act_if(response.double_clicked(), Action::Class(ClassAction::OpenSelected));
        }
        widgets::scroll_to_focus(ui);
    });
}

/// The columns' names. A click on one of the first sorts the table.
fn headings(ui: &mut Ui, cx: &mut UiContext, class: &ClassTable, widths: &[f32]) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    let row = row.with_min_x(row.left() + ROW_INDENT);
    let mut names = cx.catalog.class_headings();
    let mut left = row.left();
    for ((column, name), &width) in SORT_COLUMNS.into_iter().zip(&mut names).zip(widths) {
        if width == 0.0 {
            continue;
        }
        let cell = Rect::from_x_y_ranges(left..=left + width, row.y_range()).translate(vec2(-GAP / 2.0, 0.0));
        let response = ui.interact(cell, ui.scope_id().with(column as u8), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name.as_str()));
        if response.hovered() || response.has_focus() {
            ui.painter().rect_filled(cell.shrink(1.0), RADIUS, cx.colors.well);
        }
        cx.act_if(response.clicked(), Action::Class(ClassAction::Sort(column)));
        if class.order().column == column {
            name.push_str(if class.order().is_reversed { " ↑" } else { " ↓" });
        }
        left += width;
    }
    paint_cells(ui, row, &names, widths, TextStyle::Small, cx.colors.weak_text);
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

/// The widths of the table's columns: the student, the result, the size and five more numbers.
fn column_widths(table_width: f32) -> [f32; 8] {
    let size = if table_width >= MIN_WIDTH_FOR_SIZE { 56.0 } else { 0.0 };
    let number = if table_width >= MIN_WIDTH_FOR_NUMBERS { 0.085 * table_width } else { 0.0 };
    let mut widths = [0.0, 92.0, size, number, number, number, number, number];
    widths[0] = table_width - widths.iter().sum::<f32>();
    widths
}
