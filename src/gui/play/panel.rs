//! Play's panel: the size and the three buttons, a headline with its sentence, the next step, and the thumbnails.

use eframe::egui::{Color32, Mesh, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use nqueens::numerals::grouped;
use nqueens::solver::Obstacle;

use super::check::{Finding, PlayQuestion};
use super::heat::{Heat, HeatState};
use super::status::PlayStatus;
use super::thumbnails::{collection_grid, solution_browser};
use crate::gui::action::Action;
use crate::gui::command::{MenuGroup, commands_in};
use crate::gui::game::{BoardAction, Edit, Tool};
use crate::gui::shell::widgets::{self, ROW_PITCH};
use crate::gui::shell::{
    PanelButton, Sprite, UiContext, history_footer, is_tall_window, main_buttons, next_steps, size_row, theme,
};
use crate::i18n::Catalog;
use crate::picture::{Artwork, Palette, QueenStyle};

const LEGEND_HEIGHT: f32 = 36.0;
/// From this size on, the board's squares are small enough to want zooming.
const MIN_SIZE_WITH_ZOOM_BUTTONS: u32 = 33;
const QUEEN_ICON_SIZE: f32 = 32.0;
/// On a board whose queens would need smaller icons than this, a caption gives their number.
const MIN_QUEEN_ICON_SIZE: f32 = 15.0;

/// Fills the panel down to `bottom`.
pub fn play_panel(ui: &mut Ui, cx: &mut UiContext, bottom: f32) {
    let (app, catalog) = (cx.app, cx.catalog);
    let has_zoom_buttons = app.size().get() >= MIN_SIZE_WITH_ZOOM_BUTTONS;
    let body_bottom = if has_zoom_buttons { bottom - ROW_PITCH } else { bottom };
    let status = app.play().status(app.settings());
    size_row(ui, cx);
    solver_buttons(ui, cx, status);
    cx.status_text(ui, &catalog.play_status(status, app));

    if let PlayStatus::Solutions(list) = status {
        solution_browser(ui, cx, list, body_bottom);
    } else {
        let picture = app.play().picture();
        if is_tall_window(ui) && picture.is_none() {
            placed_queens(ui, cx);
        }
        next_steps(ui, cx, suggested_steps(cx, status));
        if app.is_enabled(&Action::ReturnToList) {
            let name = if app.has_hidden_list() { catalog.list_return() } else { catalog.class_return() };
            cx.button(ui, name, Action::ReturnToList);
        }
        if let Some(heat) = app.play().heat()
            && !app.play().game().is_solved()
        {
            widgets::slot(ui, LEGEND_HEIGHT, |ui| heat_legend(ui, catalog, heat));
        }
        if let Some(picture) = picture {
            let free = ui.available_rect_before_wrap();
            let side = (body_bottom - theme::GAP - free.top()).clamp(0.0, free.width());
            let (_, room) = ui.allocate_space(vec2(free.width(), side));
            widgets::excerpt(ui, room, &picture.excerpt, &catalog.your_picture());
        } else {
            collection_grid(ui, cx, body_bottom);
        }
    }

    if has_zoom_buttons {
        widgets::skip_to(ui, body_bottom);
        widgets::row(ui, |ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            for command in commands_in(MenuGroup::Zoom) {
                cx.command_button(ui, command);
            }
        });
    }
}

/// One icon for each queen that the board needs, filled in as they are placed.
fn placed_queens(ui: &mut Ui, cx: &mut UiContext) {
    let game = cx.app.play().game();
    let (placed, needed) = (game.position().queens().len(), game.size().as_usize());
    let text = cx.catalog.queens_placed(placed, game.size());
    let side = (ui.available_width() / needed as f32).min(QUEEN_ICON_SIZE).floor();
    if side < MIN_QUEEN_ICON_SIZE {
        widgets::slot(ui, QUEEN_ICON_SIZE, |ui| widgets::caption(ui, text));
        return;
    }
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), QUEEN_ICON_SIZE), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &text));
    // A dark queen would be lost on a dark panel.
    let (style, faint) = if ui.visuals().dark_mode { (QueenStyle::Solver, 0.3) } else { (QueenStyle::Player, 0.16) };
    for index in 0..needed {
        let rect = Rect::from_min_size(row.min + vec2(index as f32 * side, 0.0), Vec2::splat(side));
        let tint = Color32::WHITE.gamma_multiply(if index < placed { 1.0 } else { faint });
        cx.art.paint(ui.painter(), Sprite::Artwork(Artwork::Queen(style)), rect, tint);
    }
}

/// Whether nothing is left to do at this size: the board is solved, or has no solution.
fn is_finished(status: PlayStatus) -> bool {
    matches!(status, PlayStatus::Solved(_) | PlayStatus::Answer(_, Finding::NoSolution(Obstacle::Size(_))))
}

fn suggested_steps(cx: &UiContext, status: PlayStatus) -> Vec<PanelButton> {
    let (play, catalog) = (cx.app.play(), cx.catalog);
    let follow = Action::Board(BoardAction::FollowHint);
    let mut buttons = Vec::new();
    match status {
        _ if is_finished(status) => {
            if let Some(size) = play.next_size() {
                buttons.push(PanelButton::new(catalog.finish_next_size(size), Action::Resize(size)).accented());
            }
            if play.has_more_to_collect() {
                buttons.push(PanelButton::new(catalog.finish_another(), Action::Board(BoardAction::Edit(Edit::Clear))));
            }
        }
        PlayStatus::Answer(PlayQuestion::Check, _) if cx.app.is_enabled(&follow) => {
            let name = catalog.repair_button(cx.app.scene().queens_to_remove.len());
            buttons.push(PanelButton::new(name, follow).with_tip(catalog.follow_tip()));
        }
        _ if play.tool() != Tool::Queen => {
            let action = Action::Board(BoardAction::SelectTool(Tool::Queen));
            buttons.push(PanelButton::new(catalog.tool_back_to_queens(), action));
        }
        _ => {}
    }
    buttons
}

fn solver_buttons(ui: &mut Ui, cx: &mut UiContext, status: PlayStatus) {
    let catalog = cx.catalog;
    let solve = match status {
        PlayStatus::Solutions(solutions) if solutions.shown().is_some() => catalog.solve_next(),
        _ => catalog.solve(),
    };
    // Once a hint is shown, its button says what the second press does.
    let has_advice = cx.app.is_enabled(&Action::Board(BoardAction::FollowHint));
    let (hint, hint_tip) = match status {
        PlayStatus::Answer(PlayQuestion::Hint, Finding::Suggested(_)) => {
            (catalog.hint_place_button(), catalog.hint_move_tip())
        }
        PlayStatus::Answer(PlayQuestion::Hint, _) if has_advice => {
            (catalog.hint_remove_button(), catalog.hint_move_tip())
        }
        _ => (catalog.hint(), catalog.hint_tip()),
    };
    let solve = PanelButton::new(solve, Action::Solve).with_tip(catalog.solve_tip());
    let check = PanelButton::new(catalog.check(), Action::Board(BoardAction::Check)).with_tip(catalog.check_tip());
    let is_in_doubt = matches!(status, PlayStatus::InDoubt(..));
    let buttons = [
        // Once the board is finished, the main thing to do is the next size.
        if is_finished(status) || is_in_doubt { solve } else { solve.accented() },
        PanelButton::new(hint, Action::Board(BoardAction::Hint)).with_tip(hint_tip),
        if is_in_doubt { check.accented() } else { check },
    ];
    main_buttons(ui, cx, buttons);
}

pub fn play_footer(ui: &mut Ui, cx: &mut UiContext) {
    history_footer(ui, cx, options);
}

fn options(ui: &mut Ui, cx: &mut UiContext) {
    let (app, catalog) = (cx.app, cx.catalog);
    widgets::caption(ui, catalog.tool_title());
    for (tool, name) in
        [(Tool::Queen, catalog.tool_queen()), (Tool::Mark, catalog.tool_mark()), (Tool::Block, catalog.tool_block())]
    {
        cx.act_if(ui.radio(app.tool() == tool, name).clicked(), Action::Board(BoardAction::SelectTool(tool)));
    }
    ui.separator();
    widgets::caption(ui, catalog.show_title());
    cx.setting_checkbox(ui, catalog.show_conflicts(), |settings| &mut settings.shows_conflicts);
    cx.setting_checkbox(ui, catalog.show_attacked(), |settings| &mut settings.shows_attacked);
    cx.setting_checkbox(ui, catalog.show_completions(), |settings| &mut settings.shows_completions);
    ui.separator();
    cx.setting_checkbox(ui, catalog.check_every_move(), |settings| &mut settings.checks_every_move);
}

fn heat_legend(ui: &mut Ui, catalog: &Catalog, heat: &Heat) {
    let range = heat.map().range().map(|range| (*range.start(), *range.end()));
    let text = match (heat.state(), range) {
        (HeatState::TooOpen, _) => catalog.heat_too_open(),
        (HeatState::Stopped, _) => catalog.heat_stopped(),
        (HeatState::Counting(_), None) => catalog.heat_counting(),
        (HeatState::Counting(_), Some((low, high))) => return color_scale(ui, low, catalog.heat_most_so_far(high)),
        (HeatState::Complete, None) if heat.map().counts().is_empty() => catalog.heat_no_free_square(),
        (HeatState::Complete, None) => catalog.heat_no_completion(),
        (HeatState::Complete, Some((low, high))) if low == high => catalog.heat_all_equal(low),
        (HeatState::Complete, Some((low, high))) => return color_scale(ui, low, catalog.heat_most(high)),
    };
    widgets::caption(ui, text);
}

fn color_scale(ui: &mut Ui, low: u128, high: String) {
    const STEPS: u32 = 48;
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 10.0));
    let edge = |step: u32| bar.left() + bar.width() * step as f32 / STEPS as f32;
    let mut mesh = Mesh::default();
    for step in 0..STEPS {
        let level = step as f32 / (STEPS - 1) as f32;
        let rect = Rect::from_x_y_ranges(edge(step)..=edge(step + 1), bar.y_range());
        mesh.add_colored_rect(rect, theme::color(Palette::heat(level)));
    }
    ui.painter().add(mesh);
    ui.horizontal(|ui| {
        widgets::caption(ui, grouped(low));
        widgets::align_right(ui, |ui| widgets::caption(ui, high));
    });
}
