//! The calendar: a month of daily puzzles, then the other puzzles that were begun, and the best times.

use chrono::{Datelike, Months, NaiveDate};
use eframe::egui::{Align2, Button, Grid, Rect, RichText, Role, TextStyle, Ui, UiBuilder, Vec2, WidgetInfo, vec2};
use nqueens::Size;
use nqueens::puzzle::{PuzzleKind, PuzzleSpec};

use super::records::Played;
use super::state::PuzzleAction;
use super::text::clock;
use crate::gui::action::{Action, Answer};
use crate::gui::message::Tone;
use crate::gui::shell::{Icon, UiContext, widgets};

const ROW_HEIGHT: f32 = 26.0;
const DAY_HEIGHT: f32 = 33.0;
/// Every month gets room for the most, so that the arrows keep their place.
const WEEKS: usize = 6;
/// The room that the dialog's heading, button and margins take.
const SURROUNDINGS: f32 = 160.0;

/// At the month of `day`.
pub fn calendar(ui: &mut Ui, cx: &mut UiContext, day: NaiveDate) {
    let (puzzles, catalog) = (cx.app.puzzles(), cx.catalog);
    let first = day.with_day(1).unwrap_or(day);
    widgets::row(ui, |ui| {
        let [earlier, later] = [first.checked_sub_months(Months::new(1)), first.checked_add_months(Months::new(1))];
        cx.icon_button(ui, Icon::PREVIOUS, catalog.calendar_earlier(), Action::ShowCalendar(earlier.unwrap_or(first)));
        cx.icon_button(ui, Icon::NEXT, catalog.calendar_later(), Action::ShowCalendar(later.unwrap_or(first)));
        ui.heading(catalog.calendar_month(first.month(), first.year().to_string()));
    });
    widgets::dialog_body(ui, SURROUNDINGS, |ui| {
        month(ui, cx, first);
        if puzzles.undated().next().is_some() {
            ui.label(catalog.calendar_others());
            others(ui, cx);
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
        widgets::at_right(ui, |ui| widgets::caption(ui, catalog.streak(puzzles.streak())));
    });
}

/// The weeks start on Monday, with the easiest puzzle.
fn month(ui: &mut Ui, cx: &mut UiContext, first: NaiveDate) {
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT + WEEKS as f32 * DAY_HEIGHT));
    let step = vec2(room.width() / 7.0, DAY_HEIGHT);
    for (name, column) in cx.catalog.calendar_weekdays().split(' ').zip(0_u8..) {
        let center = room.min + vec2((f32::from(column) + 0.5) * step.x, ROW_HEIGHT / 2.0);
        ui.painter().text(center, Align2::CENTER_CENTER, name, TextStyle::Small.resolve(ui.style()), cx.colors.quiet);
    }
    let days = first.iter_days().take_while(|day| day.month() == first.month());
    for (day, place) in days.zip(first.weekday().num_days_from_monday()..) {
        let corner = room.min + vec2(0.0, ROW_HEIGHT) + vec2((place % 7) as f32, (place / 7) as f32) * step;
        let rect = Rect::from_min_size(corner, step).shrink(1.5);
        day_button(&mut ui.new_child(UiBuilder::new().id_salt(day).max_rect(rect)), cx, day, rect);
    }
}

fn day_button(ui: &mut Ui, cx: &mut UiContext, day: NaiveDate, rect: Rect) {
    let (puzzles, catalog) = (cx.app.puzzles(), cx.catalog);
    let played = puzzles.records().of_day(day).filter(|played| played.was_begun());
    let button = Button::new(day.day().to_string()).selected(day == puzzles.today()).min_size(rect.size());
    ui.spacing_mut().button_padding = vec2(7.0, 0.0);
    let response = cx.control(ui, button, Action::Puzzle(PuzzleAction::Day(day)));
    let name =
        played.map_or_else(|| day.to_string(), |played| catalog.parts(day.to_string(), catalog.past_outcome(played)));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, response.enabled(), &name));
    if let Some(attempt) = played.map(Played::first_attempt) {
        let sign = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(16.0), rect.shrink(5.0));
        if attempt.is_solved {
            cx.paint_tone(ui, if attempt.is_revealed { Tone::Hint } else { Tone::Good }, sign);
        } else {
            ui.painter().circle_filled(sign.center(), 3.5, cx.colors.accent_ink);
        }
        response.on_hover_text(name);
    }
}

fn others(ui: &mut Ui, cx: &mut UiContext) {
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
    if !best_times.keys().any(|recipe| recipe.kind() == kind) {
        return;
    }
    Grid::new(("best times", kind as u8)).spacing([18.0, 0.0]).min_row_height(22.0).min_col_width(56.0).show(
        ui,
        |ui| {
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
                        ui.label(time.map_or("–".to_owned(), clock));
                    }
                    ui.end_row();
                }
            }
        },
    );
}

pub fn new_puzzle(ui: &mut Ui, cx: &mut UiContext, recipe: PuzzleSpec) {
    let catalog = cx.catalog;
    ui.heading(catalog.puzzle_new());
    let kinds = PuzzleKind::ALL.map(|kind| (kind, catalog.kind(kind)));
    let kind = widgets::switch(ui, &kinds, recipe.kind()).unwrap_or(recipe.kind());
    let levels: Vec<_> = recipe.kind().levels().iter().map(|&level| (level, catalog.level(level))).collect();
    let level = widgets::switch(ui, &levels, recipe.level()).unwrap_or(recipe.level());
    let mut side = recipe.size().get();
    widgets::row(ui, |ui| {
        ui.label(catalog.size_label());
        ui.spacing_mut().slider_width = ui.available_width() - 56.0;
        widgets::slider(ui, &catalog.size_slider(), &mut side, recipe.kind().sizes());
        ui.label(format!("{side}×{side}"));
    });
    let chosen = PuzzleSpec::nearest(kind, Size::clamped(side), level);
    cx.act_if(chosen != recipe, Action::ChoosePuzzle(chosen));

    let best = cx.app.puzzles().records().best_times.get(&recipe);
    widgets::caption(
        ui,
        best.map_or_else(|| catalog.puzzle_no_best_time(), |&time| catalog.puzzle_best_time(clock(time))),
    );
    widgets::row(ui, |ui| {
        let start = cx.main_button(ui, &[catalog.puzzle_start()], 0, Action::Puzzle(PuzzleAction::New(recipe)));
        widgets::focus_by_default(&start);
        cx.button(ui, catalog.button_cancel(), Action::Answer(Answer::Dismiss));
    });
}
