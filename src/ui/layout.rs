//! Where the parts of the window go.

use eframe::egui::{CentralPanel, Frame, Margin, Panel, ScrollArea, Ui, UiBuilder, vec2};

use super::board::{self, BoardView};
use super::pass::Pass;
use super::{class, dialogs, editor, learn, list, menu, play, puzzles, scrolling, status_bar, theme, toolbar, widgets};
use crate::app::{Action, Sight, Tab};

const TOP_ROW_HEIGHT: f32 = 36.0;
const NARROWEST_TABS: f32 = 280.0;

pub fn show(ui: &mut Ui, pass: &mut Pass, board: &mut BoardView) {
    let colors = pass.colors;
    let bar = |x, y| Frame::new().fill(colors.panel).inner_margin(Margin::symmetric(x, y));
    let share = (0.36 * ui.available_width()).round();
    let usual_width = share.clamp(280.0, 420.0);
    // Only a list has the text to fill more.
    let side_width = if let Sight::List(_) = pass.app.sight() { share.clamp(280.0, 720.0) } else { usual_width };

    let top_row = Panel::top("menus and tabs").frame(bar(0, 0)).exact_size(TOP_ROW_HEIGHT).resizable(false);
    top_row.show(ui, |ui| menus_and_tabs(ui, pass, board, usual_width.max(NARROWEST_TABS)));
    board.zooms_tree = false;
    // Play has its controls in its panel.
    if !matches!(pass.app.sight(), Sight::Play) {
        Panel::top("toolbar").frame(bar(14, 7)).show(ui, |ui| toolbar::show(ui, pass));
    }
    let status = Panel::bottom("status").frame(bar(14, 0)).exact_size(status_bar::height(ui)).resizable(false);
    status.show(ui, |ui| status_bar::show(ui, pass));
    if let (Sight::Class, Some(table)) = (pass.app.sight(), pass.app.class()) {
        CentralPanel::no_frame().frame(bar(14, 10)).show(ui, |ui| class::show(ui, pass, table));
        return dialogs::show(ui, pass);
    }
    if let Sight::Learn = pass.app.sight() {
        CentralPanel::no_frame().frame(bar(0, 0)).show(ui, |ui| learn::show(ui, pass, board));
        return dialogs::show(ui, pass);
    }
    let side = Panel::right("side").frame(bar(0, 0)).exact_size(side_width).resizable(false);
    side.show(ui, |ui| side_panel(ui, pass, board));
    let surround = Frame::new().fill(theme::color(colors.board.surround));
    CentralPanel::no_frame().frame(surround).show(ui, |ui| match pass.app.sight() {
        Sight::Puzzles if pass.app.puzzles().is_covered() => puzzles::cover(ui, pass),
        _ if let Some(draft) = pass.app.editor() => editor::boards(ui, pass, draft, board),
        _ => board::show(ui, pass, board),
    });
    dialogs::show(ui, pass);
}

/// The tabs stand above the toolbar, as that changes with them.
fn menus_and_tabs(ui: &mut Ui, pass: &mut Pass, board: &mut BoardView, tabs_width: f32) {
    let (menus, tabs) = ui.max_rect().split_left_right_at_x(ui.max_rect().right() - tabs_width);
    ui.scope_builder(UiBuilder::new().max_rect(menus.shrink2(vec2(6.0, 6.0))), |ui| menu::show(ui, pass, board));
    let names = Tab::ALL.map(|tab| match tab {
        Tab::Play => (tab, pass.words.tab_play()),
        Tab::Puzzles => (tab, pass.words.tab_puzzles()),
        Tab::Learn => (tab, pass.words.tab_learn()),
    });
    if let Some(tab) = widgets::tabs(ui, tabs.shrink2(vec2(14.0, 0.0)), &names, pass.app.sight().tab()) {
        pass.act(Action::Show(tab));
    }
}

fn side_panel(ui: &mut Ui, pass: &mut Pass, board: &mut BoardView) {
    let padded = Frame::new().inner_margin(Margin { left: 16, right: 16, top: 12, bottom: 8 });
    let sight = pass.app.sight();
    // The list scrolls its rows itself.
    if let Sight::List(boards) = sight {
        padded.show(ui, |ui| list::show(ui, pass, boards));
        return;
    }
    let height = ui.available_height() - padded.total_margin().sum().y;
    ScrollArea::vertical().id_salt(sight.tab()).auto_shrink(false).show(ui, |ui| {
        padded.show(ui, |ui| match sight.tab() {
            Tab::Play => play::show(ui, pass, board, height),
            Tab::Puzzles if let Some(draft) = pass.app.editor() => editor::show(ui, pass, draft, height),
            Tab::Puzzles => puzzles::show(ui, pass, height),
            Tab::Learn => {}
        });
        scrolling::follow_focus(ui);
    });
}
