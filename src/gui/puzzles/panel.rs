//! The panel of Puzzles, and the cover that hides a puzzle until it is started.

use std::borrow::Cow;
use std::sync::LazyLock;

use chrono::{Datelike, Days};
use eframe::egui::{Align, Align2, Color32, Layout, Rect, RichText, Sense, TextStyle, Ui, UiBuilder, Vec2, vec2};
use nqueens::board::Labels;
use nqueens::puzzle::{Level, PuzzleKind, PuzzleSpec, Solvability};
use nqueens::{Position, Size};

use super::dialogs::day_button;
use super::state::PuzzleAction;
use super::status::PuzzleStatus;
use super::text::format_clock;
use crate::gui::action::Action;
use crate::gui::board::{Scene, backdrop};
use crate::gui::command::MenuGroup;
use crate::gui::files::{ExportFormat, ExportRequest, Subject};
use crate::gui::game::{BoardAction, Game, Tool};
use crate::gui::shell::theme::{
    self, BOARD_SHADOW, BODY_TEXT, CONTROL_HEIGHT, DIALOG_RADIUS, GAP, HEADLINE_TEXT, MAIN_BUTTON_HEIGHT, PADDING,
    TITLE_TEXT,
};
use crate::gui::shell::widgets::{self, ROW_PITCH};
use crate::gui::shell::{
    Icon, PanelButton, Sprite, UiContext, history_footer, is_tall_window, main_buttons, next_steps,
};
use crate::i18n::BoardNames;
use crate::picture::{Artwork, QueenStyle, RegionMap, distinct_colors};

/// The height of a line of small text, with the gap below it.
const NOTE_PITCH: f32 = 17.0 + GAP;
const WEEK_HEIGHT: f32 = 52.0;
const COVER_CARD: Vec2 = vec2(260.0, 222.0);
/// The regions of the board behind the cover's card. It is only a decoration, and gives nothing of a puzzle away.
const DECORATION: &str = "AABBBCCC AAABBBCC ADDBECCF DDDEEEFF DGDDEEFF GGGEEHHF GGEEHHHF GGGHHHFF";

static DECORATIVE_GAME: LazyLock<Game> = LazyLock::new(|| {
    let regions = DECORATION.bytes().filter(u8::is_ascii_uppercase).map(|letter| Some(u32::from(letter - b'A')));
    let map = RegionMap::from_squares(Size::CHESS, regions.collect(), &distinct_colors(Size::CHESS.as_usize()));
    Game::from_region_map(Position::empty(Size::CHESS).into(), map)
});

/// Fills the panel down to `bottom`.
pub fn puzzles_panel(ui: &mut Ui, cx: &mut UiContext, bottom: f32) {
    let (puzzles, catalog) = (cx.app.puzzles(), cx.catalog);
    let is_tall = is_tall_window(ui);
    let status = puzzles.status(cx.app.settings());
    widgets::row(ui, |ui| title_and_clock(ui, cx));
    // As in Play, once a hint is fully shown, its button makes the move.
    let hint = if puzzles.advised_move().is_some() && !puzzles.is_covered() {
        PanelButton::new(catalog.hint_apply_button(), Action::Board(BoardAction::FollowHint))
            .with_tip(catalog.follow_tip())
    } else {
        PanelButton::new(catalog.hint(), Action::Board(BoardAction::Hint)).with_tip(catalog.puzzle_hint_tip())
    };
    let buttons = [
        PanelButton::new(catalog.puzzle_new(), Action::ChoosePuzzle(puzzles.suggested_spec(cx.app.settings()))),
        hint,
        PanelButton::new(catalog.check(), Action::Board(BoardAction::Check)).with_tip(catalog.puzzle_check_tip()),
    ];
    main_buttons(ui, cx, buttons);
    let scene = cx.app.scene();
    let names = BoardNames::from_picture(&scene.picture(cx.colors.board));
    // A hint's reason is often long.
    cx.status_text_with_lines(ui, &catalog.puzzle_status(status, &scene.game, names), 4);
    let steps = suggested_steps(cx, status);
    if steps.is_empty() && matches!(status, PuzzleStatus::Rules(_)) && !puzzles.is_covered() {
        widgets::caption(ui, if cx.app.tool() == Tool::Cycle { catalog.how_to_cycle() } else { catalog.how_to_mark() });
    } else {
        next_steps(ui, cx, steps);
    }

    let week_height = if is_tall { WEEK_HEIGHT + GAP } else { 0.0 };
    let mut notes = vec![catalog.puzzle_note(puzzles)];
    if is_tall && puzzles.streak() > 0 {
        notes.push(catalog.streak(puzzles.streak()));
        notes.dedup();
    }
    widgets::skip_to(ui, bottom - ROW_PITCH - week_height - notes.len() as f32 * NOTE_PITCH);
    for note in notes {
        widgets::caption(ui, note);
    }
    if is_tall {
        last_week(ui, cx);
    }
    widgets::skip_to(ui, bottom - ROW_PITCH);
    let others = vec![
        PanelButton::new(catalog.calendar(), Action::ShowCalendar(puzzles.today())),
        PanelButton::new(catalog.puzzle_draw(), Action::OpenEditor).with_tip(catalog.puzzle_draw_tip()),
    ];
    next_steps(ui, cx, others);
}

fn title_and_clock(ui: &mut Ui, cx: &mut UiContext) {
    let (puzzles, catalog) = (cx.app.puzzles(), cx.catalog);
    widgets::align_right(ui, |ui| {
        cx.icon_button(ui, Icon::PAUSE, catalog.puzzle_pause(), Action::Puzzle(PuzzleAction::Pause));
        if cx.app.settings().shows_clock {
            ui.label(RichText::new(format_clock(puzzles.attempt().unwrap_or_default().time)).size(TITLE_TEXT));
        }
        let title = puzzles
            .played()
            .map_or_else(|| catalog.tab_puzzles(), |played| catalog.puzzle_heading(played, puzzles.today()));
        widgets::heading(ui, &title);
    });
}

fn suggested_steps(cx: &UiContext, status: PuzzleStatus) -> Vec<PanelButton> {
    let (puzzles, catalog) = (cx.app.puzzles(), cx.catalog);
    if !puzzles.is_covered()
        && let Some(advised) = puzzles.advised_move()
    {
        let name = catalog.advised_move(&advised, Labels::for_size(puzzles.game().size()));
        return vec![PanelButton::new(name, Action::Board(BoardAction::FollowHint)).with_tip(catalog.follow_tip())];
    }
    let offers_today = puzzles.is_today_waiting()
        && puzzles.activity().is_none()
        && puzzles.attempt().is_none_or(|attempt| attempt.is_solved);
    let today = PanelButton::new(catalog.puzzle_today(), Action::Puzzle(PuzzleAction::Day(puzzles.today())));
    match status {
        PuzzleStatus::Solved(..) => {
            let next =
                PanelButton::new(catalog.puzzle_next(), Action::Puzzle(PuzzleAction::New(puzzles.similar_spec())));
            let copy = Action::Export(ExportRequest::copy(Subject::PuzzleResult, ExportFormat::Text));
            let first = if offers_today { today } else { next };
            vec![first.accented(), PanelButton::new(catalog.puzzle_copy_result(), copy)]
        }
        PuzzleStatus::Rules(puzzle)
            if !matches!(puzzle.solvability(), Solvability::Unique(_)) && cx.app.is_enabled(&Action::EditPuzzle) =>
        {
            vec![PanelButton::new(catalog.puzzle_edit(), Action::EditPuzzle)]
        }
        _ if offers_today => vec![today],
        _ => Vec::new(),
    }
}

/// A button for the daily puzzle of each of the last seven days.
fn last_week(ui: &mut Ui, cx: &mut UiContext) {
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), WEEK_HEIGHT));
    let weekdays = cx.catalog.calendar_weekdays();
    let step = (room.width() + GAP / 2.0) / 7.0;
    for column in 0..7_u8 {
        let day = cx.app.puzzles().today() - Days::new((6 - column).into());
        let cell =
            Rect::from_min_size(room.min + vec2(f32::from(column) * step, 0.0), vec2(step - GAP / 2.0, WEEK_HEIGHT));
        let weekday = weekdays.split(' ').nth(day.weekday().num_days_from_monday() as usize).unwrap_or_default();
        let font = TextStyle::Small.resolve(ui.style());
        ui.painter().text(cell.center_top(), Align2::CENTER_TOP, weekday, font, cx.colors.weak_text);
        day_button(ui, cx, day, cell.with_min_y(cell.bottom() - CONTROL_HEIGHT - 2.0));
    }
}

pub fn puzzles_footer(ui: &mut Ui, cx: &mut UiContext) {
    history_footer(ui, cx, options);
}

fn options(ui: &mut Ui, cx: &mut UiContext) {
    let catalog = cx.catalog;
    widgets::caption(ui, catalog.show_title());
    cx.setting_checkbox(ui, catalog.show_conflicts(), |settings| &mut settings.shows_conflicts);
    cx.setting_checkbox(ui, catalog.show_ruled_out(), |settings| &mut settings.shows_ruled_out);
    cx.setting_checkbox(ui, catalog.show_letters(), |settings| &mut settings.shows_letters);
    cx.setting_checkbox(ui, catalog.show_clock(), |settings| &mut settings.shows_clock);
    ui.separator();
    cx.setting_checkbox(ui, catalog.show_one_click(), |settings| &mut settings.places_in_one_click);
    ui.separator();
    cx.menu_items(ui, &[MenuGroup::Bookmark, MenuGroup::Puzzle]);
}

/// A decorative board, with a card on it that says what the puzzle is and starts it.
pub fn cover(ui: &mut Ui, cx: &mut UiContext) {
    let (puzzles, catalog) = (cx.app.puzzles(), cx.catalog);
    let scene = Scene::plain(Cow::Borrowed(&DECORATIVE_GAME));
    let board = backdrop(ui, cx, &scene);
    ui.painter().rect_filled(board, 0.0, theme::color(cx.colors.board.veil).gamma_multiply(0.55));
    let start = Action::Puzzle(PuzzleAction::Start);
    cx.act_if(ui.interact(board, ui.scope_id().with("cover"), Sense::CLICK).clicked(), start.clone());
    let Some(played) = puzzles.played() else { return };
    if puzzles.activity().is_some() {
        return;
    }

    let has_started = puzzles.attempt().is_some_and(|attempt| !attempt.time.is_zero());
    let is_newcomer = !has_started && puzzles.past().next().is_none();
    let card_size = COVER_CARD - vec2(0.0, if is_newcomer { 0.0 } else { ROW_PITCH });
    let card = Rect::from_center_size(board.center(), card_size.min(board.size() - Vec2::splat(2.0 * GAP)));
    ui.painter().add(BOARD_SHADOW.as_shape(card, DIALOG_RADIUS));
    ui.painter().rect_filled(card, DIALOG_RADIUS, cx.colors.panel);
    // A queen stands on the card, where there is room for it.
    let queen_size = (card.top() - board.top()).min(110.0);
    if queen_size > 2.0 * CONTROL_HEIGHT {
        let place = Rect::from_center_size(card.center_top() - vec2(0.0, 0.37 * queen_size), Vec2::splat(queen_size));
        cx.art.paint(ui.painter(), Sprite::Artwork(Artwork::Queen(QueenStyle::Player)), place, Color32::WHITE);
    }
    let contents = card.shrink2(vec2(PADDING, PADDING + GAP));
    ui.scope_builder(UiBuilder::new().max_rect(contents).layout(Layout::top_down(Align::Center)), |ui| {
        let title = if has_started { catalog.puzzle_paused() } else { catalog.puzzle_heading(played, puzzles.today()) };
        ui.label(RichText::new(title).font(theme::bold(HEADLINE_TEXT)));
        ui.label(catalog.puzzle_summary(played));
        widgets::caption(ui, if has_started { catalog.puzzle_clock_stopped() } else { catalog.puzzle_clock_starts() });
        ui.add_space(GAP);
        let name = if has_started { catalog.puzzle_resume() } else { catalog.puzzle_start() };
        let size = vec2(contents.width(), MAIN_BUTTON_HEIGHT);
        cx.accented_button(ui, RichText::new(name).font(theme::bold(BODY_TEXT)), size, start);
        if is_newcomer {
            let easiest = PuzzleSpec::nearest(PuzzleKind::Regions, Size::clamped(1), Level::Easy);
            let button =
                widgets::button(catalog.puzzle_try_easy(easiest.size())).min_size(vec2(size.x, CONTROL_HEIGHT));
            cx.control(ui, button, Action::Puzzle(PuzzleAction::New(easiest)));
        }
    });
}
