//! Lays out the window: menus, tabs, toolbar, side panel, board and status bar.

use eframe::egui::{CentralPanel, Frame, Margin, Panel, ScrollArea, Ui, UiBuilder, vec2};
use nqueens::Size;
use nqueens::numerals::grouped;

use super::art::Icon;
use super::context::UiContext;
use super::theme::{self, CONTROL_HEIGHT};
use super::{dialogs, menu, status_bar, widgets};
use crate::gui::action::Action;
use crate::gui::board::{self, BoardView};
use crate::gui::command::{CHECK, CLEAR, Effect, HINT, NEW_PUZZLE, REDO, UNDO};
use crate::gui::game::GesturePhase;
use crate::gui::homework::{class_controls, class_table, list_controls, list_panel};
use crate::gui::screen::{Screen, Tab};
use crate::gui::{editor, learn, play, puzzles};

const TOP_ROW_HEIGHT: f32 = 36.0;
const MIN_TABS_WIDTH: f32 = 280.0;
/// In a toolbar narrower than this, the slider is shorter, and Undo, Redo and Clear are icons.
const WIDE_TOOLBAR: f32 = 820.0;
const SIZE_BOX_WIDTH: f32 = 54.0;

pub fn show_window(ui: &mut Ui, cx: &mut UiContext, board: &mut BoardView) {
    let colors = cx.colors;
    let bar = |x, y| Frame::new().fill(colors.panel).inner_margin(Margin::symmetric(x, y));
    let share = (0.36 * ui.available_width()).round();
    let default_width = share.clamp(280.0, 420.0);
    // Only the list of boards has enough text to fill a wider panel.
    let side_width = if let Screen::List(_) = cx.app.screen() { share.clamp(280.0, 720.0) } else { default_width };

    let top_row = Panel::top("menus and tabs").frame(bar(0, 0)).exact_size(TOP_ROW_HEIGHT).resizable(false);
    top_row.show(ui, |ui| menus_and_tabs(ui, cx, default_width.max(MIN_TABS_WIDTH)));
    board.zooms_tree = false;
    // Play has its controls in its panel.
    if !matches!(cx.app.screen(), Screen::Play) {
        Panel::top("toolbar").frame(bar(14, 7)).show(ui, |ui| toolbar(ui, cx));
    }
    let status = Panel::bottom("status").frame(bar(14, 0)).exact_size(status_bar::height(ui)).resizable(false);
    status.show(ui, |ui| status_bar::show(ui, cx));
    if let (Screen::Class, Some(table)) = (cx.app.screen(), cx.app.class()) {
        CentralPanel::no_frame().frame(bar(14, 10)).show(ui, |ui| class_table(ui, cx, table));
        return dialogs::show(ui, cx);
    }
    if let Screen::Learn = cx.app.screen() {
        CentralPanel::no_frame().frame(bar(0, 0)).show(ui, |ui| learn::screen(ui, cx, board));
        return dialogs::show(ui, cx);
    }
    let side = Panel::right("side").frame(bar(0, 0)).exact_size(side_width).resizable(false);
    side.show(ui, |ui| side_panel(ui, cx));
    let surround = Frame::new().fill(theme::color(colors.board.surround));
    CentralPanel::no_frame().frame(surround).show(ui, |ui| match cx.app.screen() {
        Screen::Puzzles if cx.app.puzzles().is_covered() => puzzles::cover(ui, cx),
        _ if let Some(draft) = cx.app.editor() => editor::boards(ui, cx, draft, board),
        _ => board::show(ui, cx, board),
    });
    dialogs::show(ui, cx);
}

/// The top row. The tabs are above the toolbar because the toolbar depends on the current tab.
fn menus_and_tabs(ui: &mut Ui, cx: &mut UiContext, tabs_width: f32) {
    let (menus, tabs) = ui.max_rect().split_left_right_at_x(ui.max_rect().right() - tabs_width);
    ui.scope_builder(UiBuilder::new().max_rect(menus.shrink2(vec2(6.0, 6.0))), |ui| menu::show(ui, cx));
    let names = Tab::ALL.map(|tab| (tab, cx.catalog.tab(tab)));
    if let Some(tab) = widgets::tabs(ui, tabs.shrink2(vec2(14.0, 0.0)), &names, cx.app.screen().tab()) {
        cx.act(Action::ShowTab(tab));
    }
}

fn side_panel(ui: &mut Ui, cx: &mut UiContext) {
    let padded = Frame::new().inner_margin(Margin { left: 16, right: 16, top: 12, bottom: 8 });
    let screen = cx.app.screen();
    // The list scrolls its rows itself.
    if let Screen::List(boards) = screen {
        padded.show(ui, |ui| list_panel(ui, cx, boards));
        return;
    }
    let height = ui.available_height() - padded.total_margin().sum().y;
    ScrollArea::vertical().id_salt(screen.tab()).auto_shrink(false).show(ui, |ui| {
        padded.show(ui, |ui| match screen.tab() {
            Tab::Play => play::panel(ui, cx, height),
            Tab::Puzzles if let Some(draft) = cx.app.editor() => editor::panel(ui, cx, draft, height),
            Tab::Puzzles => puzzles::panel(ui, cx, height),
            Tab::Learn => {}
        });
        widgets::scroll_to_focus(ui);
    });
}

fn toolbar(ui: &mut Ui, cx: &mut UiContext) {
    let is_wide = ui.available_width() >= WIDE_TOOLBAR;
    widgets::row(ui, |ui| {
        match (cx.app.screen(), cx.app.class()) {
            (Screen::List(_), _) => return list_controls(ui, cx),
            (Screen::Class, Some(table)) => return class_controls(ui, cx, table),
            (Screen::Puzzles, _) => {
                puzzle_buttons(ui, cx);
                return history_buttons(ui, cx, is_wide);
            }
            _ => {}
        }
        size_control(ui, cx, if is_wide { 290.0 } else { 230.0 });
        ui.add_space(if is_wide { 16.0 } else { 2.0 });
        if let Screen::Learn = cx.app.screen() {
            return learn::controls(ui, cx);
        }
        editor::controls(ui, cx);
        history_buttons(ui, cx, is_wide);
    });
}

/// The label, the slider and the box for the size, which together take `width`.
pub fn size_control(ui: &mut Ui, cx: &mut UiContext, width: f32) {
    let (size, catalog) = (cx.app.size(), cx.catalog);
    let sizes = *cx.app.allowed_sizes().start()..=Size::MAX_COUNTED.get().min(*cx.app.allowed_sizes().end());
    let label_width = ui.label(catalog.size_label()).rect.width();
    ui.spacing_mut().slider_width = width - label_width - SIZE_BOX_WIDTH - 2.0 * ui.spacing().item_spacing.x;
    let mut side = size.get().clamp(*sizes.start(), *sizes.end());
    let slider = widgets::slider(ui, &catalog.size_slider(), &mut side, sizes);
    cx.act_if(slider.drag_started(), Action::Gesture(GesturePhase::Begin));
    cx.act_if(slider.changed(), Action::Resize(Size::clamped(side)));
    cx.act_if(slider.drag_stopped(), Action::Gesture(GesturePhase::End));
    if let Some(text) = widgets::number_box(ui, &catalog.size_box(), &grouped(size), SIZE_BOX_WIDTH) {
        cx.act(Action::TypeSize(text));
    }
}

fn puzzle_buttons(ui: &mut Ui, cx: &mut UiContext) {
    let (puzzles, catalog) = (cx.app.puzzles(), cx.catalog);
    cx.command_button(ui, &NEW_PUZZLE);
    cx.button(ui, catalog.calendar(), Action::ShowCalendar(puzzles.today()));
    ui.add_space(16.0);
    cx.command_button(ui, &CHECK).on_hover_text(catalog.puzzle_check_tip());
    cx.command_button(ui, &HINT).on_hover_text(catalog.puzzle_hint_tip());
}

/// Undo, Redo and Clear. The buttons are right-aligned but added from left to right, so that Tab visits them in order.
fn history_buttons(ui: &mut Ui, cx: &mut UiContext, shows_labels: bool) {
    let commands = [(Icon::UNDO, &UNDO), (Icon::REDO, &REDO), (Icon::CLEAR, &CLEAR)];
    let name_widths = commands.iter().map(|(_, command)| widgets::button_width(ui, &(command.label)(cx.catalog)));
    let width = if shows_labels { name_widths.fold(0.0, f32::max) } else { CONTROL_HEIGHT };
    let gap = ui.spacing().item_spacing.x;
    ui.add_space(ui.available_width() + gap - commands.len() as f32 * (width + gap));
    for (icon, command) in commands {
        let name = (command.label)(cx.catalog);
        if shows_labels {
            cx.command_control(ui, widgets::button(name).min_size(vec2(width, CONTROL_HEIGHT)), command);
        } else if let Effect::Apply(action) = (command.effect)(cx.app) {
            cx.icon_button(ui, icon, name, action);
        }
    }
}
