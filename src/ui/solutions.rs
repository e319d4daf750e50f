//! The Solutions tab.

use std::ops::RangeInclusive;

use eframe::egui::{Align2, Id, Rect, Role, Sense, Stroke, StrokeKind, TextStyle, Ui, Vec2, WidgetInfo, vec2};
use nqueens::board::Symmetry;
use nqueens::numerals::grouped;
use nqueens::solver::Direction;

use super::art::Icon;
use super::board::thumbnail;
use super::pass::Pass;
use super::theme::CONTROL_HEIGHT;
use super::widgets;
use super::words::{Message, Tone};
use crate::app::{Action, Browse, Listed, PAGE, Place, SolutionsTab};

const CARD_HEIGHT: f32 = 64.0;
/// At these sizes the count's button has a row from the start, so that nothing jumps when the button comes.
const SLOW_TO_COUNT: RangeInclusive<u32> = 17..=32;

pub fn show(ui: &mut Ui, pass: &mut Pass) {
    let words = pass.words;
    let Some(solutions) = pass.app.solutions() else { return };
    widgets::heading(ui, &words.solutions_heading(solutions));
    if let Some(problem) = solutions.problem() {
        pass.announced_card(ui, &Message::bad(words.problem(problem, solutions.scene().labels.into())), CARD_HEIGHT);
        if pass.app.offers(&Action::SolveEmptyBoard) {
            pass.button(ui, words.solutions_of_empty_board(), Action::SolveEmptyBoard);
        }
        return;
    }
    count(ui, pass, solutions);
    navigation(ui, pass, solutions);
    widgets::row(ui, |ui| {
        pass.button(ui, words.browse_use(), Action::UseShown);
        if solutions.position().is_empty() {
            let turn = |symmetry| Action::Browse(Browse::Turn(symmetry));
            pass.icon_button(ui, Icon::ROTATE, words.browse_rotate(), turn(Symmetry::QuarterTurn));
            pass.icon_button(ui, Icon::MIRROR, words.browse_reflect(), turn(Symmetry::Mirror));
        }
    });
    if solutions.position().is_empty() {
        family(ui, pass, solutions);
    }
    thumbnails(ui, pass, solutions);
}

fn count(ui: &mut Ui, pass: &mut Pass, solutions: &SolutionsTab) {
    let words = pass.words;
    let tone = if solutions.length().is_some() { Tone::Good } else { Tone::Plain };
    let mut text = words.count(solutions.count(), solutions.listed());
    if !solutions.is_ordered() {
        text = words.sentences(text, words.solutions_unordered());
    }
    pass.card(ui, &Message { tone, text }, CARD_HEIGHT);

    let action = Action::Browse(Browse::CountAll);
    let is_offered = pass.app.offers(&action);
    if is_offered || SLOW_TO_COUNT.contains(&solutions.position().size().get()) {
        widgets::row(ui, |ui| {
            if is_offered {
                pass.button(ui, words.count_button(solutions.count()), action);
            }
        });
    }
}

fn navigation(ui: &mut Ui, pass: &mut Pass, solutions: &SolutionsTab) {
    let words = pass.words;
    widgets::row(ui, |ui| {
        let gap = 4.0;
        ui.spacing_mut().item_spacing.x = gap;
        let box_width = ui.available_width() - 5.0 * (CONTROL_HEIGHT + gap);
        pass.icon_button(ui, Icon::FIRST, words.browse_first(), Action::Browse(Browse::First));
        pass.icon_button(ui, Icon::PREVIOUS, words.browse_previous(), Action::Browse(Browse::Previous));
        let number = match solutions.place() {
            Some(Place::FromStart(number)) => grouped(number),
            _ => String::new(),
        };
        if let Some(text) = widgets::number_box(ui, &words.browse_number(), &number, box_width) {
            pass.act(Action::Browse(Browse::Typed(text)));
        }
        pass.icon_button(ui, Icon::NEXT, words.browse_next(), Action::Browse(Browse::Next));
        pass.icon_button(ui, Icon::LAST, words.browse_last(), Action::Browse(Browse::Last));
        if solutions.is_autoplaying() {
            pass.icon_button(ui, Icon::PAUSE, words.browse_pause(), Action::Browse(Browse::Autoplay(false)));
        } else {
            pass.icon_button(ui, Icon::PLAY, words.browse_autoplay(), Action::Browse(Browse::Autoplay(true)));
        }
    });
}

fn family(ui: &mut Ui, pass: &mut Pass, solutions: &SolutionsTab) {
    let words = pass.words;
    ui.horizontal(|ui| {
        let is_on = solutions.listed() == Listed::Families;
        pass.checkbox(ui, words.browse_one_per_family(), is_on, |is_on| Action::Browse(Browse::OnePerFamily(is_on)))
            .on_hover_text(words.browse_family_explained());
        if let Some(members) = solutions.family_size() {
            widgets::at_right(ui, |ui| widgets::caption(ui, words.browse_family_size(members)));
        }
    });
}

fn thumbnails(ui: &mut Ui, pass: &mut Pass, solutions: &SolutionsTab) {
    const COLUMNS: usize = 4;
    const GAP: f32 = 10.0;
    const LABEL_HEIGHT: f32 = 22.0;
    let side = ((ui.available_width() + GAP) / COLUMNS as f32 - GAP).floor();
    let step = vec2(side + GAP, side + LABEL_HEIGHT);
    let spots = solutions.length().unwrap_or(u128::MAX).clamp(1, PAGE) as usize;
    let (id, area) = ui.allocate_space(vec2(ui.available_width(), spots.div_ceil(COLUMNS) as f32 * step.y - 4.0));
    page_with_wheel(ui, pass, id, area);
    for (spot, place, solution) in solutions.page() {
        let corner = area.min + vec2((spot % COLUMNS) as f32, (spot / COLUMNS) as f32) * step;
        let rect = Rect::from_min_size(corner, Vec2::splat(side));
        let is_shown = Some(place) == solutions.place();
        let response = ui.interact(rect, id.with(spot), Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, true, is_shown, pass.words.place(place, solutions.listed()))
        });
        pass.act_if(response.clicked(), Action::Browse(Browse::To(place)));

        let drawn = thumbnail(ui, pass, rect, &solutions.scene_of(Some(solution)));
        let ink = if is_shown { pass.colors.accent_ink } else { pass.colors.quiet };
        if is_shown || response.hovered() || response.has_focus() {
            let width = if is_shown { 3.0 } else { 1.5 };
            ui.painter().rect_stroke(drawn, 1.0, Stroke::new(width, ink), StrokeKind::Outside);
        }
        let name = pass.words.short_place(place);
        let font = widgets::fitting_font(ui, &name, TextStyle::Small, side + GAP / 2.0);
        ui.painter().text(rect.center_bottom() + vec2(0.0, LABEL_HEIGHT / 2.0), Align2::CENTER_CENTER, name, font, ink);
    }
}

/// The wheel turns the pages. At either end of the list, it scrolls the panel again.
fn page_with_wheel(ui: &Ui, pass: &mut Pass, id: Id, area: Rect) {
    /// In points. A touchpad sends many small steps, and a wheel about this much for a notch.
    const SCROLL_PER_PAGE: f32 = 36.0;
    let scrolled = ui.input(|input| input.smooth_scroll_delta.y);
    let direction = if scrolled < 0.0 { Direction::Forward } else { Direction::Backward };
    let action = Action::Browse(Browse::Page(direction));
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
