//! The panel of Puzzles, with the status, the next step and the options, and the cover that hides a paused board.

use eframe::egui::{
    Align, Button, Direction, Layout, Rect, RichText, Sense, Stroke, StrokeKind, TextStyle, Ui, UiBuilder, Vec2, vec2,
};
use nqueens::Size;
use nqueens::board::Labels;
use nqueens::puzzle::{Level, PuzzleKind, PuzzleSpec, Solvability};

use super::state::PuzzleAction;
use super::status::PuzzleStatus;
use super::text::format_clock;
use crate::gui::action::Action;
use crate::gui::command::MenuGroup;
use crate::gui::files::{ExportFormat, ExportRequest, Subject};
use crate::gui::game::BoardAction;
use crate::gui::shell::theme::CONTROL_HEIGHT;
use crate::gui::shell::widgets::{self, ROW_PITCH, SEPARATOR_PITCH};
use crate::gui::shell::{Icon, UiContext};
use crate::i18n::BoardNames;

const CAPTION_HEIGHT: f32 = 16.0;
/// The card is tall, because reasons that name regions are long.
const CARD_HEIGHT: f32 = 150.0;
const MAX_FOOTER_WIDTH: f32 = 380.0;
const COVER_CONTENTS_HEIGHT: f32 = 230.0;

/// `height` is that of the panel. The options stand at its foot, so that they keep their place.
pub fn panel(ui: &mut Ui, cx: &mut UiContext, height: f32) {
    let (puzzles, catalog) = (cx.app.puzzles(), cx.catalog);
    let foot = ui.cursor().top() + height - ROW_PITCH - SEPARATOR_PITCH;
    let status = puzzles.status(cx.app.settings());
    widgets::row(ui, |ui| title_and_clock(ui, cx));
    ui.add_space(-6.0);
    widgets::slot(ui, CAPTION_HEIGHT, |ui| widgets::caption(ui, catalog.puzzle_note(puzzles)));
    let scene = cx.app.scene();
    let message = catalog.puzzle_status(status, BoardNames::from_picture(&scene.picture(cx.colors.board)));
    cx.announced_card(ui, &message, CARD_HEIGHT);
    widgets::row(ui, |ui| next_step(ui, cx, status));
    if puzzles.is_today_waiting()
        && puzzles.activity().is_none()
        && puzzles.attempt().is_none_or(|attempt| attempt.is_solved)
    {
        cx.button(ui, catalog.puzzle_today(), Action::Puzzle(PuzzleAction::Day(puzzles.today())));
    }

    ui.add_space((foot - ui.cursor().top()).max(0.0));
    ui.separator();
    let footer_size = vec2(ui.available_width().min(MAX_FOOTER_WIDTH), CONTROL_HEIGHT);
    ui.allocate_ui(footer_size, |ui| widgets::row(ui, |ui| footer(ui, cx)));
}

fn title_and_clock(ui: &mut Ui, cx: &mut UiContext) {
    let (puzzles, catalog) = (cx.app.puzzles(), cx.catalog);
    widgets::align_right(ui, |ui| {
        cx.icon_button(ui, Icon::PAUSE, catalog.puzzle_pause(), Action::Puzzle(PuzzleAction::Pause));
        if cx.app.settings().shows_clock {
            ui.label(RichText::new(format_clock(puzzles.attempt().unwrap_or_default().time)).heading());
        }
        let title = puzzles
            .played()
            .map_or_else(|| catalog.tab_puzzles(), |played| catalog.puzzle_heading(played, puzzles.today()));
        let font = widgets::fitting_font(ui, &title, TextStyle::Heading, ui.available_width());
        widgets::row(ui, |ui| ui.label(RichText::new(title).font(font)));
    });
}

/// Buttons for what the card's sentence leads to.
fn next_step(ui: &mut Ui, cx: &mut UiContext, status: PuzzleStatus) {
    let (puzzles, catalog) = (cx.app.puzzles(), cx.catalog);
    if !puzzles.is_covered()
        && let Some(advised) = puzzles.advised_move()
    {
        let name = catalog.advised_move(&advised, Labels::for_size(puzzles.game().size()));
        cx.button(ui, name, Action::Board(BoardAction::FollowHint)).on_hover_text(catalog.follow_tip());
        return;
    }
    if let PuzzleStatus::Solved(..) = status {
        cx.main_button(ui, &[catalog.puzzle_next()], 0, Action::Puzzle(PuzzleAction::New(puzzles.similar_spec())));
        let copy = ExportRequest::copy(Subject::PuzzleResult, ExportFormat::Text);
        cx.button(ui, catalog.puzzle_copy_result(), Action::Export(copy));
    }
    let is_flawed =
        matches!(status, PuzzleStatus::Rules(puzzle) if !matches!(puzzle.solvability(), Solvability::Unique(_)));
    if is_flawed && cx.app.is_enabled(&Action::EditPuzzle) {
        cx.button(ui, catalog.puzzle_edit(), Action::EditPuzzle);
    }
}

fn footer(ui: &mut Ui, cx: &mut UiContext) {
    let catalog = cx.catalog;
    let half = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
    widgets::wide_menu(ui, catalog.show_title(), half, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        cx.setting_checkbox(ui, catalog.show_conflicts(), |settings| &mut settings.shows_conflicts);
        cx.setting_checkbox(ui, catalog.show_ruled_out(), |settings| &mut settings.shows_ruled_out);
        cx.setting_checkbox(ui, catalog.show_letters(), |settings| &mut settings.shows_letters);
        cx.setting_checkbox(ui, catalog.show_clock(), |settings| &mut settings.shows_clock);
    });
    widgets::wide_menu(ui, catalog.button_more(), half, |ui| {
        cx.menu_items(ui, &[MenuGroup::Bookmark, MenuGroup::Puzzle]);
        ui.separator();
        cx.setting_checkbox(ui, catalog.show_one_click(), |settings| &mut settings.places_in_one_click);
    });
}

pub fn cover(ui: &mut Ui, cx: &mut UiContext) {
    let (puzzles, catalog) = (cx.app.puzzles(), cx.catalog);
    let room = ui.available_rect_before_wrap().shrink(28.0);
    let cover = Rect::from_center_size(room.center(), Vec2::splat(room.size().min_elem()));
    ui.painter().rect(cover, 12.0, cx.colors.panel, Stroke::new(1.0, cx.colors.line), StrokeKind::Inside);
    let start = Action::Puzzle(PuzzleAction::Start);
    cx.act_if(ui.interact(cover, ui.scope_id().with("cover"), Sense::CLICK).clicked(), start.clone());
    let Some(played) = puzzles.played() else { return };
    if puzzles.activity().is_some() {
        return;
    }

    let contents = Rect::from_center_size(cover.center(), vec2(cover.width() - 24.0, COVER_CONTENTS_HEIGHT));
    ui.scope_builder(UiBuilder::new().max_rect(contents).layout(Layout::top_down(Align::Center)), |ui| {
        let has_started = puzzles.attempt().is_some_and(|attempt| !attempt.time.is_zero());
        let title = if has_started { catalog.puzzle_paused() } else { catalog.puzzle_heading(played, puzzles.today()) };
        ui.label(RichText::new(title).size(26.0));
        ui.label(catalog.puzzle_summary(played));
        if puzzles.is_todays_puzzle() && !has_started {
            ui.label(RichText::new(catalog.streak(puzzles.streak())).weak());
        }
        ui.add_space(6.0);
        ui.allocate_ui_with_layout(
            vec2(140.0, 1.3 * CONTROL_HEIGHT),
            Layout::centered_and_justified(Direction::TopDown),
            |ui| {
                cx.main_button(ui, &[catalog.puzzle_start(), catalog.puzzle_resume()], usize::from(has_started), start);
            },
        );
        if !has_started {
            ui.add_space(6.0);
            if puzzles.past().next().is_none() {
                let easiest = PuzzleSpec::nearest(PuzzleKind::Regions, Size::clamped(1), Level::Easy);
                let button = Button::new(catalog.puzzle_try_easy(easiest.size())).min_size(vec2(0.0, CONTROL_HEIGHT));
                cx.control(ui, button, Action::Puzzle(PuzzleAction::New(easiest)));
            }
            cx.control(ui, Button::new(catalog.puzzle_draw()).min_size(vec2(0.0, CONTROL_HEIGHT)), Action::OpenEditor);
        }
    });
}
