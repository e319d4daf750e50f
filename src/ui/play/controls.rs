//! The controls that Play's panel always has: the size, Solve, Hint and Check at the top, and the footer.

use eframe::egui::containers::menu::MenuButton;
use eframe::egui::{Ui, vec2};

use crate::app::{Action, Aids, BoardAction, Finding, PlayAction, PlayStatus, Question, Setting, Tool};
use crate::ui::pass::Pass;
use crate::ui::{toolbar, widgets};

const SOLVER_BUTTON_HEIGHT: f32 = 36.0;
/// The share of the row that Solve takes. Hint and Check have half of the rest each.
const SOLVE_SHARE: f32 = 0.46;

pub fn size_and_solver_buttons(ui: &mut Ui, pass: &mut Pass, status: PlayStatus) {
    let words = pass.words;
    widgets::row(ui, |ui| toolbar::size(ui, pass, ui.available_width()));

    let solve = match status {
        PlayStatus::Solutions(solutions) if solutions.shown().is_some() => words.solve_next(),
        _ => words.solve(),
    };
    // Once a hint is shown, its button says what the second press does.
    let has_advice = pass.app.offers(&Action::Board(BoardAction::FollowHint));
    let (hint, hint_tip) = match status {
        PlayStatus::Answer(Question::Hint, Finding::Suggested(_)) => (words.hint_place_button(), words.hint_move_tip()),
        PlayStatus::Answer(Question::Hint, _) if has_advice => (words.hint_remove_button(), words.hint_move_tip()),
        _ => (words.hint(), words.hint_tip()),
    };
    let width = ui.available_width() - 2.0 * ui.spacing().item_spacing.x;
    let solve_size = vec2((SOLVE_SHARE * width).round(), SOLVER_BUTTON_HEIGHT);
    let other_size = vec2(((width - solve_size.x) / 2.0).floor(), SOLVER_BUTTON_HEIGHT);
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 2.0;
        pass.accented_button(ui, solve, solve_size, Action::Solve).on_hover_text(words.solve_tip());
        for (name, tip, action) in
            [(hint, hint_tip, BoardAction::Hint), (words.check(), words.check_tip(), BoardAction::Check)]
        {
            pass.control(ui, widgets::button(name).min_size(other_size), Action::Board(action)).on_hover_text(tip);
        }
    });
}

/// Undo, Redo and Clear at the left, and Options at the right.
pub fn footer(ui: &mut Ui, pass: &mut Pass) {
    widgets::row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = 7.0;
        for (_, name, action) in toolbar::history_commands(pass.words) {
            pass.control(ui, widgets::button(name).frame_when_inactive(false), action);
        }
        widgets::at_right(ui, |ui| {
            let button = widgets::menu_button(pass.words.options()).frame_when_inactive(false);
            MenuButton::from_button(button).ui(ui, |ui| options(ui, pass));
        });
    });
}

fn options(ui: &mut Ui, pass: &mut Pass) {
    let (app, words) = (pass.app, pass.words);
    let (settings, aids) = (app.settings(), app.play().aids());
    ui.spacing_mut().item_spacing.y = 4.0;
    widgets::caption(ui, words.tool_title());
    for (tool, name) in
        [(Tool::Queen, words.tool_queen()), (Tool::Mark, words.tool_mark()), (Tool::Block, words.tool_block())]
    {
        pass.act_if(ui.radio(app.tool() == tool, name).clicked(), Action::Board(BoardAction::Choose(tool)));
    }
    ui.separator();
    widgets::caption(ui, words.show_title());
    pass.checkbox(ui, words.show_conflicts(), settings.shows_conflicts, |is_on| {
        Action::Set(Setting::ShowsConflicts(is_on))
    });
    pass.checkbox(ui, words.show_attacked(), settings.shows_attacked, |is_on| {
        Action::Set(Setting::ShowsAttacked(is_on))
    });
    pass.checkbox(ui, words.show_completions(), aids.shows_completions, |shows_completions| {
        Action::Play(PlayAction::SetAids(Aids { shows_completions, ..aids }))
    });
    ui.separator();
    pass.checkbox(ui, words.check_every_move(), aids.checks_every_move, |checks_every_move| {
        Action::Play(PlayAction::SetAids(Aids { checks_every_move, ..aids }))
    });
}
