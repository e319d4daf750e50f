//! The bar above the board, on every screen but Play's, and the size control that Play shares with it.

use eframe::egui::{Ui, vec2};
use nqueens::Size;
use nqueens::numerals::grouped;

use super::art::Icon;
use super::pass::Pass;
use super::theme::CONTROL_HEIGHT;
use super::words::Catalog;
use super::{class, editor, learn, list, widgets};
use crate::app::{Action, BoardAction, Edit, Sight};

/// In a narrower window, the slider is shorter, and Undo, Redo and Clear are icons.
const WIDE: f32 = 820.0;
const SIZE_BOX_WIDTH: f32 = 54.0;

pub fn show(ui: &mut Ui, pass: &mut Pass) {
    let is_wide = ui.available_width() >= WIDE;
    widgets::row(ui, |ui| {
        match (pass.app.sight(), pass.app.class()) {
            (Sight::List(boards), _) => return list::controls(ui, pass, boards),
            (Sight::Class, Some(table)) => return class::controls(ui, pass, table),
            (Sight::Puzzles, _) => {
                puzzle_buttons(ui, pass);
                return history_buttons(ui, pass, is_wide);
            }
            _ => {}
        }
        size(ui, pass, if is_wide { 290.0 } else { 230.0 });
        ui.add_space(if is_wide { 16.0 } else { 2.0 });
        if let Sight::Learn = pass.app.sight() {
            return learn::controls(ui, pass);
        }
        editor::controls(ui, pass);
        history_buttons(ui, pass, is_wide);
    });
}

/// Undo, Redo and Clear.
pub fn history_commands(words: &Catalog) -> [(Icon, String, Action); 3] {
    [
        (Icon::UNDO, words.undo(), Action::Board(BoardAction::Undo)),
        (Icon::REDO, words.redo(), Action::Board(BoardAction::Redo)),
        (Icon::CLEAR, words.clear(), Action::Board(BoardAction::Edit(Edit::Clear))),
    ]
}

/// The label, the slider and the box for the size, which together take `width`.
pub fn size(ui: &mut Ui, pass: &mut Pass, width: f32) {
    let (size, words) = (pass.app.size(), pass.words);
    let sizes = *pass.app.sizes().start()..=Size::MAX_COUNTED.get().min(*pass.app.sizes().end());
    let label_width = ui.label(words.size_label()).rect.width();
    ui.spacing_mut().slider_width = width - label_width - SIZE_BOX_WIDTH - 2.0 * ui.spacing().item_spacing.x;
    let mut side = size.get().clamp(*sizes.start(), *sizes.end());
    let slider = widgets::slider(ui, &words.size_slider(), &mut side, sizes);
    pass.act_if(slider.drag_started(), Action::BeginGesture);
    pass.act_if(slider.changed(), Action::Resize(Size::clamped(side)));
    pass.act_if(slider.drag_stopped(), Action::EndGesture);
    if let Some(text) = widgets::number_box(ui, &words.size_box(), &grouped(size), SIZE_BOX_WIDTH) {
        pass.act(Action::TypeSize(text));
    }
}

fn puzzle_buttons(ui: &mut Ui, pass: &mut Pass) {
    let (puzzles, words) = (pass.app.puzzles(), pass.words);
    pass.button(ui, words.puzzle_new(), Action::ChoosePuzzle(puzzles.recipe()));
    pass.button(ui, words.calendar(), Action::ShowCalendar(puzzles.today()));
    ui.add_space(16.0);
    pass.button(ui, words.check(), Action::Board(BoardAction::Check)).on_hover_text(words.puzzle_check_tip());
    pass.button(ui, words.hint(), Action::Board(BoardAction::Hint)).on_hover_text(words.puzzle_hint_tip());
}

/// They stand at the right, but are added from the left, which is the order in which Tab visits them.
fn history_buttons(ui: &mut Ui, pass: &mut Pass, has_names: bool) {
    let commands = history_commands(pass.words);
    let widest_name = commands.iter().map(|(_, name, _)| widgets::button_width(ui, name)).fold(0.0, f32::max);
    let width = if has_names { widest_name } else { CONTROL_HEIGHT };
    let gap = ui.spacing().item_spacing.x;
    ui.add_space(ui.available_width() + gap - commands.len() as f32 * (width + gap));
    for (icon, name, action) in commands {
        if has_names {
            pass.control(ui, widgets::button(name).min_size(vec2(width, CONTROL_HEIGHT)), action);
        } else {
            pass.icon_button(ui, icon, name, action);
        }
    }
}
