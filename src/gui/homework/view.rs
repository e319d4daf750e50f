//! The panel for a list of boards, and the rows that a class's table has too.

use eframe::egui::{
    Align2, Color32, Label, Rect, Response, RichText, Role, ScrollArea, Sense, TextStyle, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use super::state::{BoardList, ListAction};
use crate::gui::action::Action;
use crate::gui::files::{ExportFormat, Subject};
use crate::gui::message::Message;
use crate::gui::shell::theme::{GAP, ICON_SIZE, RADIUS};
use crate::gui::shell::{PanelButton, UiContext, is_tall_window, main_buttons, widgets};
use crate::i18n::LOG_STATEMENTS;

pub const ROW_HEIGHT: f32 = 44.0;
/// The room for a row's icon.
pub const ROW_INDENT: f32 = ICON_SIZE + 2.0 * GAP + 2.0;
const SELECTED_CARD_HEIGHT: f32 = 76.0;
/// With less height left than this, the selected row's card is left out to make room for the rows.
const MIN_HEIGHT_FOR_CARD: f32 = 240.0;
/// The rows get at least this height, even if the panel then has to scroll.
const MIN_ROWS_HEIGHT: f32 = 2.0 * ROW_HEIGHT;
pub const COLUMN_GAP: f32 = 12.0;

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
    paint_line(ui, first_line, &name, TextStyle::Body, cx.colors.text);
    cx.act_if(response.clicked(), Action::List(ListAction::Select(index)));
}

/// A row that can be clicked, with an icon and `remark` on its second line. Also returns the room for its first line.
pub fn two_line_row(
    ui: &mut Ui,
    cx: &mut UiContext,
    remark: &Message,
    name: &str,
    is_selected: bool,
) -> (Response, Rect) {
    let colors = cx.colors;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_selected, name));
    if is_selected || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect.shrink(1.0), RADIUS, if is_selected { colors.selected } else { colors.well });
    }
    let icon = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(ICON_SIZE), rect.shrink(GAP));
    cx.paint_tone(ui, remark.tone, icon);
    let text = rect.with_min_x(rect.left() + ROW_INDENT).with_max_x(rect.right() - COLUMN_GAP);
    let text = text.shrink2(vec2(0.0, GAP / 2.0));
    if remark.text.is_empty() {
        return (response, text);
    }
    let (first_line, second_line) = text.split_top_bottom_at_fraction(0.52);
    paint_line(ui, second_line, &remark.text, TextStyle::Small, colors.weak_text);
    let is_cut = widgets::text_width(ui, &remark.text, TextStyle::Small.resolve(ui.style())) > text.width();
    (if is_cut { response.on_hover_text(&remark.text) } else { response }, first_line)
}

/// Paints as much of `text` as fits in `line`.
pub fn paint_line(ui: &Ui, line: Rect, text: &str, style: TextStyle, color: Color32) {
    let text = widgets::one_line(ui, text, style, line.width());
    ui.painter().galley(pos2(line.left(), line.center().y - text.size().y / 2.0), text, color);
}
