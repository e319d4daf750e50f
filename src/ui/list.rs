//! A pasted list of boards, shown in place of the Play tab's controls.

use eframe::egui::containers::menu::MenuButton;
use eframe::egui::{Align2, Label, RichText, Role, ScrollArea, Sense, TextStyle, Ui, Vec2, WidgetInfo, vec2};

use super::pass::Pass;
use super::theme::RADIUS;
use super::{scrolling, widgets};
use crate::app::{Action, List, ListAction};
use crate::i18n::LOG_LINES;

const CARD_HEIGHT: f32 = 74.0;
const ROW_HEIGHT: f32 = 42.0;
/// With less height left than this, the rows need all of it.
const ROOM_FOR_DETAIL: f32 = 260.0;

/// In place of the toolbar's.
pub fn controls(ui: &mut Ui, pass: &mut Pass, list: &List) {
    let words = pass.words;
    pass.button(ui, words.list_use(), Action::UseShown);
    report_menu(ui, pass, list);
    let name = if pass.app.class().is_some() { words.class_return() } else { words.button_close() };
    widgets::at_right(ui, |ui| pass.button(ui, name, Action::CloseList));
}

pub fn show(ui: &mut Ui, pass: &mut Pass, list: &List) {
    let words = pass.words;
    let summary = words.list_summary(list);
    if let Some((pattern, of_size)) = list.pattern() {
        widgets::announce(&pass.tall_card(ui, &words.pattern(pattern, of_size, list)));
        if pattern.asks_for_a_log(of_size) {
            log_lines(ui, pass);
        }
        widgets::caption(ui, summary.text);
    } else {
        widgets::announce(&pass.tall_card(ui, &summary));
    }
    if let Some(passed_over) = words.passed_over(&list.how().unexplained) {
        widgets::caption(ui, words.sentence(&passed_over));
    }
    let Some(selected) = list.row(list.selected()) else { return };
    if ui.available_height() > ROOM_FOR_DETAIL {
        pass.card(ui, &words.row_in_full(selected, list), CARD_HEIGHT);
    }
    pass.checkbox(ui, words.list_only_problems(), list.lists_only_problems(), |is_on| {
        Action::List(ListAction::OnlyProblems(is_on))
    });
    ui.spacing_mut().item_spacing.y = 2.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, list.listed().len(), |ui, visible| {
        for &index in &list.listed()[visible] {
            row(ui, pass, list, index);
        }
        scrolling::follow_focus(ui);
    });
}

/// The line to add to a program, ready to be copied.
fn log_lines(ui: &mut Ui, pass: &Pass) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (language, code) in LOG_LINES {
            widgets::caption(ui, language);
            let font = widgets::fitting_font(ui, code, TextStyle::Monospace, ui.available_width());
            ui.add(Label::new(RichText::new(code).font(font)).selectable(true));
            ui.add_space(4.0);
        }
    });
    ui.label(pass.words.list_paste_log());
}

fn report_menu(ui: &mut Ui, pass: &mut Pass, list: &List) {
    let words = pass.words;
    MenuButton::from_button(widgets::menu_button(words.list_report())).ui(ui, |ui| {
        if ui.button(words.list_report_copy()).clicked() {
            pass.act(Action::CopyReport(words.report(list).into()));
        }
        if ui.button(words.list_report_save()).clicked() {
            pass.act(Action::SaveReport(words.report(list).into()));
        }
    });
}

fn row(ui: &mut Ui, pass: &mut Pass, list: &List, index: usize) {
    const ICON: f32 = 18.0;
    const INDENT: f32 = 28.0;
    let colors = pass.colors;
    let Some((name, remark)) = list.row(index).map(|row| pass.words.row(row, list)) else { return };
    let is_selected = list.selected() == index;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    response.widget_info(|| {
        let whole = pass.words.row_with_remark(name.as_str(), remark.text.as_str());
        WidgetInfo::selected(Role::Button, true, is_selected, whole)
    });
    if is_selected || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, RADIUS, if is_selected { colors.selected } else { colors.well });
    }

    let inner = rect.shrink2(vec2(8.0, 4.0));
    pass.paint_tone(ui, remark.tone, Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(ICON), inner));
    let corner = inner.min + vec2(INDENT, 0.0);
    ui.painter().text(corner, Align2::LEFT_TOP, name, TextStyle::Body.resolve(ui.style()), colors.text);
    let line = widgets::one_line(ui, &remark.text, TextStyle::Small, inner.width() - INDENT);
    ui.painter().galley(corner + vec2(0.0, 18.0), line, colors.quiet);
    pass.act_if(response.on_hover_text(remark.text).clicked(), Action::List(ListAction::Select(index)));
}
