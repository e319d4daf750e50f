//! The dialogs of Puzzles: the calendar, with the other past puzzles and the best times, and the choice of a new
//! puzzle.

use chrono::{Datelike, Months, NaiveDate};
use eframe::egui::{Align2, Button, Grid, Rect, RichText, Role, TextStyle, Ui, UiBuilder, Vec2, WidgetInfo, vec2};
use nqueens::Size;
use nqueens::puzzle::{PuzzleKind, PuzzleSpec};

use super::records::PlayedPuzzle;
use super::state::PuzzleAction;
use super::text::format_clock;
use crate::gui::action::{Action, Answer};
use crate::gui::message::Tone;
use crate::gui::shell::{Icon, UiContext, widgets};

const ROW_HEIGHT: f32 = 26.0;
const DAY_HEIGHT: f32 = 33.0;
/// Every month gets room for six weeks, so that the arrows keep their place.
const MAX_WEEKS: usize = 6;
/// The height that the dialog's heading, button and margins take.
const CHROME_HEIGHT: f32 = 160.0;

/// Shows the calendar at the month of `day`.
pub fn calendar(ui: &mut Ui, cx: &mut UiContext, day: NaiveDate) {
    let (puzzles, catalog) = (cx.app.puzzles(), cx.catalog);
    let first = day.with_day(1).unwrap_or(day);
    widgets::row(ui, |ui| {
        let earlier = first.checked_sub_months(Months::new(1)).unwrap_or(first);
        let later = first.checked_add_months(Months::new(1)).unwrap_or(first);
        cx.icon_button(ui, Icon::PREVIOUS, catalog.calendar_earlier(), Action::ShowCalendar(earlier));
        cx.icon_button(ui, Icon::NEXT, catalog.calendar_later(), Action::ShowCalendar(later));
        ui.heading(catalog.calendar_month(first.month(), first.year().to_string()));
    });
    widgets::dialog_body(ui, CHROME_HEIGHT, |ui| {
        month(ui, cx, first);
        if puzzles.undated().next().is_some() {
            ui.label(catalog.calendar_others());
            undated_puzzles(ui, cx);
        }
        if !puzzles.records().best_times.is_empty() {
            ui.label(catalog.best_times_title());
        }
        for kind in PuzzleKind::ALL {
            best_times(ui, cx, kind);
        }
    });
    widgets::row(ui, |ui| {
        cx.button(ui, catalog.button_close(), Action::Answer(Answer::Dismiss));
        widgets::align_right(ui, |ui| widgets::caption(ui, catalog.streak(puzzles.streak())));
    });
}

/// Shows the month that starts on `first`. The weeks start on Monday, which has the easiest puzzle.
fn month(ui: &mut Ui, cx: &mut UiContext, first: NaiveDate) {
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT + MAX_WEEKS as f32 * DAY_HEIGHT));
    let step = vec2(room.width() / 7.0, DAY_HEIGHT);
    for (name, column) in cx.catalog.calendar_weekdays().split(' ').zip(0_u8..) {
        let center = room.min + vec2((f32::from(column) + 0.5) * step.x, ROW_HEIGHT / 2.0);
        let font = TextStyle::Small.resolve(ui.style());
        ui.painter().text(center, Align2::CENTER_CENTER, name, font, cx.colors.weak_text);
    }
    let days = first.iter_days().take_while(|day| day.month() == first.month());
    for (day, cell) in days.zip(first.weekday().num_days_from_monday()..) {
        let corner = room.min + vec2(0.0, ROW_HEIGHT) + vec2((cell % 7) as f32, (cell / 7) as f32) * step;
        day_button(ui, cx, day, Rect::from_min_size(corner, step).shrink(1.5));
    }
}

/// The button for the daily puzzle of `day`, with a sign of how that has gone.
pub fn day_button(ui: &mut Ui, cx: &mut UiContext, day: NaiveDate, rect: Rect) {
    let ui = &mut ui.new_child(UiBuilder::new().id_salt(day).max_rect(rect));
    let (puzzles, catalog) = (cx.app.puzzles(), cx.catalog);
    let played = puzzles.records().get_by_day(day).filter(|played| played.was_begun());
    let button = widgets::button(day.day().to_string()).selected(day == puzzles.today()).min_size(rect.size());
    ui.spacing_mut().button_padding = Vec2::ZERO;
    let response = cx.control(ui, button, Action::Puzzle(PuzzleAction::Day(day)));
    let name =
        played.map_or_else(|| day.to_string(), |played| catalog.parts(day.to_string(), catalog.past_outcome(played)));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, response.enabled(), &name));
    if let Some(attempt) = played.map(PlayedPuzzle::first_attempt) {
        let badge = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(13.0), rect.shrink(2.0));
        if attempt.is_solved {
            cx.paint_tone(ui, if attempt.is_revealed { Tone::Hint } else { Tone::Good }, badge);
        } else {
            ui.painter().circle_filled(badge.center(), 3.5, cx.colors.accent_ink);
        }
        response.on_hover_text(name);
    }
}

fn undated_puzzles(ui: &mut Ui, cx: &mut UiContext) {
    let catalog = cx.catalog;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        ui.spacing_mut().button_padding = vec2(6.0, 2.0);
        for played in cx.app.puzzles().undated() {
            let outcome = RichText::new(catalog.past_outcome(played)).small().weak();
            let row = Button::new(RichText::new(catalog.puzzle_summary(played)).small()).right_text(outcome);
            let row = row.frame_when_inactive(false).truncate().min_size(vec2(ui.available_width(), ROW_HEIGHT));
            let tip = if played.is_finished() { catalog.past_replay() } else { catalog.puzzle_resume() };
            cx.control(ui, row, Action::Puzzle(PuzzleAction::Open(played.code.clone()))).on_hover_text(tip);
        }
    });
}

fn best_times(ui: &mut Ui, cx: &UiContext, kind: PuzzleKind) {
    let (best_times, catalog) = (&cx.app.puzzles().records().best_times, cx.catalog);
    if !best_times.keys().any(|spec| spec.kind() == kind) {
        return;
    }
    let grid = Grid::new(("best times", kind as u8)).spacing([18.0, 0.0]).min_row_height(22.0).min_col_width(56.0);
    grid.show(ui, |ui| {
        widgets::caption(ui, catalog.kind(kind));
        for &level in kind.levels() {
            widgets::caption(ui, catalog.level(level));
        }
        ui.end_row();
        for size in kind.sizes().map(Size::clamped) {
            let best = |&level| best_times.get(&PuzzleSpec::nearest(kind, size, level)).copied();
            let times: Vec<_> = kind.levels().iter().map(best).collect();
            if times.iter().any(Option::is_some) {
                ui.label(format!("{size}×{size}"));
                for time in times {
                    ui.label(time.map_or("–".to_owned(), format_clock));
                }
                ui.end_row();
            }
        }
    });
}

pub fn new_puzzle(ui: &mut Ui, cx: &mut UiContext, spec: PuzzleSpec) {
    let catalog = cx.catalog;
    ui.heading(catalog.puzzle_new());
    let kinds = PuzzleKind::ALL.map(|kind| (kind, catalog.kind(kind)));
    let kind = widgets::switch(ui, &kinds, spec.kind()).unwrap_or(spec.kind());
    let levels: Vec<_> = spec.kind().levels().iter().map(|&level| (level, catalog.level(level))).collect();
    let level = widgets::switch(ui, &levels, spec.level()).unwrap_or(spec.level());
    let mut side = spec.size().get();
    widgets::row(ui, |ui| {
        ui.label(catalog.size_label());
        ui.spacing_mut().slider_width = ui.available_width() - 56.0;
        widgets::slider(ui, &catalog.size_slider(), &mut side, spec.kind().sizes());
        ui.label(format!("{side}×{side}"));
    });
    let chosen = PuzzleSpec::nearest(kind, Size::clamped(side), level);
    cx.act_if(chosen != spec, Action::ChoosePuzzle(chosen));

    let best = cx.app.puzzles().records().best_times.get(&spec);
    let caption =
        best.map_or_else(|| catalog.puzzle_no_best_time(), |&time| catalog.puzzle_best_time(format_clock(time)));
    widgets::caption(ui, caption);
    widgets::row(ui, |ui| {
        let start = cx.main_button(ui, catalog.puzzle_start(), Action::Puzzle(PuzzleAction::New(spec)));
        widgets::focus_by_default(&start);
        cx.cancel_button(ui);
    });
}
