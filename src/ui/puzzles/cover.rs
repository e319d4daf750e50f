//! What stands in place of the board before the start and during a pause.

use eframe::egui::{
    Align, Button, Direction, Layout, Rect, RichText, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2,
};
use nqueens::Size;
use nqueens::puzzle::{Kind, Level, Recipe};

use crate::app::{Action, PuzzleAction};
use crate::ui::pass::Pass;
use crate::ui::theme::CONTROL_HEIGHT;

const CONTENTS_HEIGHT: f32 = 230.0;

pub fn cover(ui: &mut Ui, pass: &mut Pass) {
    let (puzzles, words) = (pass.app.puzzles(), pass.words);
    let room = ui.available_rect_before_wrap().shrink(28.0);
    let cover = Rect::from_center_size(room.center(), Vec2::splat(room.size().min_elem()));
    ui.painter().rect(cover, 12.0, pass.colors.panel, Stroke::new(1.0, pass.colors.line), StrokeKind::Inside);
    let start = Action::Puzzle(PuzzleAction::Start);
    pass.act_if(ui.interact(cover, ui.scope_id().with("cover"), Sense::CLICK).clicked(), start.clone());
    let Some(played) = puzzles.played().filter(|_| puzzles.activity().is_none()) else { return };

    let contents = Rect::from_center_size(cover.center(), vec2(cover.width() - 24.0, CONTENTS_HEIGHT));
    ui.scope_builder(UiBuilder::new().max_rect(contents).layout(Layout::top_down(Align::Center)), |ui| {
        let has_started = puzzles.attempt().is_some_and(|attempt| !attempt.time.is_zero());
        let title = if has_started { words.puzzle_paused() } else { words.puzzle_heading(played, puzzles.today()) };
        ui.label(RichText::new(title).size(26.0));
        ui.label(words.puzzle_summary(played));
        if puzzles.is_todays() && !has_started {
            ui.label(RichText::new(words.streak(puzzles.streak())).weak());
        }
        ui.add_space(6.0);
        ui.allocate_ui_with_layout(
            vec2(140.0, 1.3 * CONTROL_HEIGHT),
            Layout::centered_and_justified(Direction::TopDown),
            |ui| {
                pass.main_button(ui, &[words.puzzle_start(), words.puzzle_resume()], usize::from(has_started), start);
            },
        );
        if !has_started {
            ui.add_space(6.0);
            if puzzles.past().next().is_none() {
                let easiest = Recipe::nearest(Kind::Regions, Size::clamped(1), Level::Easy);
                let button = Button::new(words.puzzle_try_easy(easiest.size())).min_size(vec2(0.0, CONTROL_HEIGHT));
                pass.control(ui, button, Action::Puzzle(PuzzleAction::New(easiest)));
            }
            pass.control(ui, Button::new(words.puzzle_draw()).min_size(vec2(0.0, CONTROL_HEIGHT)), Action::Draw);
        }
    });
}
