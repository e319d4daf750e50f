//! The part of Play's panel that browses solutions: the number, the thumbnails and the count.

use std::ops::RangeInclusive;

use eframe::egui::{Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use nqueens::numerals::grouped;
use nqueens::solver::Direction;

use super::tiles::{self, TileGrid};
use crate::app::{Action, Browse, CountState, PAGE_LENGTH, PlayAction, Solutions};
use crate::ui::art::Icon;
use crate::ui::pass::Pass;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets::{self, ROW};

/// At these sizes the count has a row from the start, so that the thumbnails do not jump when its button comes.
const SLOW_TO_COUNT: RangeInclusive<u32> = 17..=32;
const MAX_NUMBER_BOX_WIDTH: f32 = 110.0;

fn browse(browse: Browse) -> Action {
    Action::Play(PlayAction::Browse(browse))
}

/// Fills the panel down to `bottom`.
pub fn show(ui: &mut Ui, pass: &mut Pass, solutions: &Solutions, bottom: f32) {
    if solutions.shown().is_none() {
        return;
    }
    navigation(ui, pass, solutions);
    if pass.app.offers(&browse(Browse::DistinctOnly(true))) {
        let (name, is_on) = (pass.words.browse_distinct_only(), solutions.is_distinct_only());
        pass.checkbox(ui, name, is_on, |is_on| browse(Browse::DistinctOnly(is_on)));
    }
    let is_count_long =
        matches!(solutions.count(), CountState::Offered { .. } | CountState::Running(..) | CountState::Stopped(_));
    let has_count_row = is_count_long || SLOW_TO_COUNT.contains(&solutions.position().size().get());
    thumbnails(ui, pass, solutions, if has_count_row { bottom - ROW } else { bottom });
    if has_count_row {
        widgets::row(ui, |ui| count(ui, pass, solutions.count()));
    }
}

fn navigation(ui: &mut Ui, pass: &mut Pass, solutions: &Solutions) {
    const GAP: f32 = 4.0;
    let words = pass.words;
    let back = if solutions.has_own_queens() { words.browse_back() } else { words.browse_back_to_empty() };
    widgets::row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.spacing_mut().button_padding.x = 8.0;
        let free_width = ui.available_width() - 2.0 * CONTROL_HEIGHT - widgets::button_width(ui, &back) - 3.0 * GAP;
        pass.icon_button(ui, Icon::PREVIOUS, words.browse_previous(), browse(Browse::Previous));
        let number = solutions.number().map(grouped).unwrap_or_default();
        let box_width = free_width.min(MAX_NUMBER_BOX_WIDTH);
        if let Some(text) = widgets::number_box(ui, &words.browse_number(), &number, box_width) {
            pass.act(browse(Browse::Typed(text)));
        }
        pass.icon_button(ui, Icon::NEXT, words.browse_next(), browse(Browse::Next));
        widgets::at_right(ui, |ui| {
            pass.button(ui, back, Action::Play(PlayAction::BackToOwnQueens)).on_hover_text(words.browse_back_tip());
        });
    });
}

/// The button that starts, stops or resumes a long count, with its progress or its time.
fn count(ui: &mut Ui, pass: &mut Pass, state: CountState) {
    let words = pass.words;
    match state {
        CountState::Offered { seconds } => {
            pass.button(ui, words.count_start(words.roughly(seconds)), browse(Browse::CountAll));
        }
        CountState::Stopped(_) => {
            pass.button(ui, words.count_resume(), browse(Browse::CountAll));
        }
        CountState::Running(_, progress) => {
            pass.button(ui, words.stop(), browse(Browse::StopCounting));
            let figures = words.progress(progress).unwrap_or_default();
            pass.progress_bar(ui, progress, (0.3 * ui.available_width()).round());
            widgets::caption(ui, figures);
        }
        CountState::Complete { time, .. } if time.as_secs() > 0 => {
            widgets::caption(ui, words.count_time(words.elapsed(time)));
        }
        _ => {}
    }
}

fn thumbnails(ui: &mut Ui, pass: &mut Pass, solutions: &Solutions, bottom: f32) {
    let room = vec2(ui.available_width(), bottom - ui.cursor().top() - ui.spacing().item_spacing.y);
    let grid = TileGrid::fitting(PAGE_LENGTH as usize, room);
    let (id, area) = ui.allocate_space(vec2(room.x, grid.height()));
    page_with_wheel(ui, pass, id, area);
    for (number, solution) in solutions.page() {
        let index = ((number - 1) % PAGE_LENGTH) as usize;
        let tile = grid.tile(area.min, index);
        let is_shown = Some(number) == solutions.number();
        let name = pass.words.solution_title(number);
        let response = ui.interact(tile, id.with(index), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_shown, &name));
        pass.act_if(response.clicked(), browse(Browse::To(number)));

        let board = tiles::paint_solution(ui, pass, tile, solution, is_shown);
        if response.has_focus() || response.hovered() && !is_shown {
            ui.painter().rect_stroke(board.expand(1.0), 3.0, Stroke::new(1.5, pass.colors.text), StrokeKind::Outside);
        }
        response.on_hover_text(name);
    }
}

/// The wheel turns the pages. At either end of the list, it scrolls the panel again.
fn page_with_wheel(ui: &Ui, pass: &mut Pass, id: Id, area: Rect) {
    /// In points. A touchpad sends many small steps, and a wheel about this much for a notch.
    const SCROLL_PER_PAGE: f32 = 36.0;
    let scrolled = ui.input(|input| input.smooth_scroll_delta.y);
    let direction = if scrolled < 0.0 { Direction::Forward } else { Direction::Backward };
    let action = browse(Browse::Page(direction));
    if scrolled == 0.0 || !ui.rect_contains_pointer(area) || !pass.app.offers(&action) {
        ui.data_mut(|data| data.remove::<f32>(id));
        return;
    }
    ui.input_mut(|input| input.smooth_scroll_delta.y = 0.0);
    let sum = ui.data(|data| data.get_temp(id).unwrap_or(0.0)) + scrolled;
    let turns = sum.abs() >= SCROLL_PER_PAGE;
    ui.data_mut(|data| data.insert_temp(id, if turns { 0.0 } else { sum }));
    pass.act_if(turns, action);
}
