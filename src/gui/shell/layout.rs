//! Lays out the window: the top bar, the side panel with its footer, and the board or what takes its place.

use eframe::egui::{CentralPanel, Frame, Margin, Panel, Rect, ScrollArea, Stroke, Ui, UiBuilder, vec2};

use super::banner::Banner;
use super::context::UiContext;
use super::panel::is_tall_window;
use super::theme::{self, BAR_HEIGHT, CONTROL_HEIGHT, GAP, PADDING};
use super::{dialogs, menu, widgets};
use crate::gui::action::Action;
use crate::gui::board::{self, BoardView};
use crate::gui::editor::{editor_boards, editor_footer, editor_panel};
use crate::gui::homework::{class_footer, class_panel, class_table, list_footer, list_panel};
use crate::gui::learn::{learn_footer, learn_panel, learn_stage};
use crate::gui::play::{play_footer, play_panel};
use crate::gui::puzzles::{cover, puzzles_footer, puzzles_panel};
use crate::gui::screen::{Screen, Tab};
use crate::i18n::Catalog;

const TAB_WIDTH: f32 = 88.0;
/// The side panel takes this share of the window's width, within `PANEL_WIDTHS`.
const PANEL_SHARE: f32 = 0.33;
const PANEL_WIDTHS: [f32; 2] = [290.0, 460.0];
/// A list of boards, and a class, have more text than the other panels.
const LIST_PANEL_WIDTHS: [f32; 2] = [360.0, 680.0];

pub fn show_window(ui: &mut Ui, cx: &mut UiContext, board: &mut BoardView) {
    let bar = Frame::new().fill(cx.colors.panel);
    let [min_width, max_width] =
        if let Screen::List(_) | Screen::Class = cx.app.screen() { LIST_PANEL_WIDTHS } else { PANEL_WIDTHS };
    let panel_width = (PANEL_SHARE * ui.available_width()).round().clamp(min_width, max_width);
    board.zooms_tree = false;

    Panel::top("top bar").frame(bar).exact_size(BAR_HEIGHT).resizable(false).show(ui, |ui| top_bar(ui, cx));
    Panel::right("side").frame(bar).exact_size(panel_width).resizable(false).show(ui, |ui| side_panel(ui, cx));
    let surround = Frame::new().fill(theme::color(cx.colors.board.surround));
    CentralPanel::no_frame().frame(surround).show(ui, |ui| match cx.app.screen() {
        Screen::Puzzles if cx.app.puzzles().is_covered() => cover(ui, cx),
        Screen::Class if let Some(table) = cx.app.class() => class_table(ui, cx, table),
        Screen::Learn => learn_stage(ui, cx, board),
        _ if let Some(editor) = cx.app.editor() => editor_boards(ui, cx, editor, board),
        _ => board::show(ui, cx, board),
    });
    dialogs::show(ui, cx);
}

/// The menus at the left, and the tabs in the middle.
fn top_bar(ui: &mut Ui, cx: &mut UiContext) {
    let bar = ui.max_rect().shrink2(vec2(GAP, (BAR_HEIGHT - CONTROL_HEIGHT) / 2.0));
    let tabs = Rect::from_center_size(bar.center(), vec2(Tab::ALL.len() as f32 * TAB_WIDTH, CONTROL_HEIGHT + 2.0));
    let menus_end = ui.scope_builder(UiBuilder::new().max_rect(bar), |ui| menu::show(ui, cx)).inner;
    let tabs = tabs.translate(vec2((menus_end + GAP - tabs.left()).max(0.0), 0.0));
    let names = Tab::ALL.map(|tab| (tab, cx.catalog.tab(tab)));
    if let Some(tab) = widgets::tabs(ui, tabs, &names, cx.app.screen().tab()) {
        cx.act(Action::ShowTab(tab));
    }
}

/// Every screen's panel has a body that scrolls if it must, and a footer. A message takes the bottom of the body.
fn side_panel(ui: &mut Ui, cx: &mut UiContext) {
    let (body, footer) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - BAR_HEIGHT);
    let top_padding = if is_tall_window(ui) { PADDING - 2.0 } else { GAP + 2.0 };
    let banner = Banner::current(ui, cx, body.width() - 2.0 * GAP);
    let (uncovered, covered) = body.split_top_bottom_at_y(body.bottom() - banner.as_ref().map_or(0.0, Banner::height));
    let screen = cx.app.screen();
    ui.scope_builder(UiBuilder::new().max_rect(uncovered), |ui| {
        ui.shrink_clip_rect(uncovered);
        ScrollArea::vertical().id_salt(std::mem::discriminant(screen)).auto_shrink(false).show(ui, |ui| {
            let margin = Margin { top: top_padding as i8, ..Margin::symmetric(PADDING as i8, 0) };
            Frame::new().inner_margin(margin).show(ui, |ui| {
                let bottom = ui.cursor().top() + uncovered.height() - top_padding;
                match screen {
                    Screen::Play => play_panel(ui, cx, bottom),
                    Screen::List(list) => list_panel(ui, cx, list, bottom),
                    Screen::Class => class_panel(ui, cx, bottom),
                    Screen::Puzzles => puzzles_panel(ui, cx, bottom),
                    Screen::Editor => editor_panel(ui, cx, bottom),
                    Screen::Learn => learn_panel(ui, cx),
                }
            });
            widgets::scroll_to_focus(ui);
        });
    });
    // egui numbers the controls in order, so this child is made with or without a banner. The footer then keeps its ids.
    let mut banner_ui = widgets::child(ui, "banner", covered.shrink2(vec2(GAP, 0.0)));
    if let Some(banner) = banner {
        banner.show(&mut banner_ui, cx);
    }

    ui.painter().hline(footer.x_range().shrink(PADDING), footer.top(), Stroke::new(1.0, cx.colors.line));
    let footer = footer.shrink2(vec2(PADDING - GAP, (BAR_HEIGHT - CONTROL_HEIGHT) / 2.0));
    widgets::row(&mut widgets::child(ui, "footer", footer), |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = GAP;
        match screen {
            Screen::Play => play_footer(ui, cx),
            Screen::List(list) => list_footer(ui, cx, list),
            Screen::Class => class_footer(ui, cx),
            Screen::Puzzles => puzzles_footer(ui, cx),
            Screen::Editor => editor_footer(ui, cx),
            Screen::Learn => learn_footer(ui, cx),
        }
    });
}

impl Catalog {
    pub fn tab(&self, tab: Tab) -> String {
        match tab {
            Tab::Play => self.tab_play(),
            Tab::Puzzles => self.tab_puzzles(),
            Tab::Learn => self.tab_learn(),
        }
    }
}
