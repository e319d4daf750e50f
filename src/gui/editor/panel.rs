//! The editor's views: its panel, and the picture that a board was read from.

use std::borrow::Cow;

use eframe::egui::{Align2, Rect, Role, Sense, Stroke, StrokeKind, TextStyle, Ui, UiBuilder, Vec2, WidgetInfo, vec2};
use nqueens::board::{Labels, Unit, region_letter};

use super::state::{DraftVerdict, Editor, EditorAction};
use crate::gui::action::Action;
use crate::gui::board::{self, BoardView, Scene, thumbnail};
use crate::gui::files::{ExportFormat, ExportRequest, FileRequest, Subject};
use crate::gui::game::{Game, Step};
use crate::gui::shell::theme::{self, GAP, PADDING, RADIUS};
use crate::gui::shell::{
    PanelButton, UiContext, history_footer, is_tall_window, main_buttons, next_steps, size_row, widgets,
};
use crate::i18n::BoardNames;
use crate::picture::Palette;

const SWATCH_SIZE: f32 = 28.0;
const SWATCH_GAP: f32 = 4.0;
/// A smaller board shows no queens worth seeing.
const MIN_THUMBNAIL_SIZE: f32 = 60.0;

/// The board, beside the part of a picture that it came from.
pub fn editor_boards(ui: &mut Ui, cx: &mut UiContext, editor: &Editor, view: &mut BoardView) {
    const SHARE_OF_PICTURE: f32 = 0.48;
    let mut room = ui.available_rect_before_wrap();
    if let Some(excerpt) = &editor.draft().excerpt {
        let picture;
        (picture, room) = if room.aspect_ratio() >= 0.9 {
            room.split_left_right_at_fraction(SHARE_OF_PICTURE)
        } else {
            room.split_top_bottom_at_fraction(SHARE_OF_PICTURE)
        };
        widgets::excerpt(ui, picture.shrink(PADDING), excerpt, &cx.catalog.your_picture());
    }
    ui.scope_builder(UiBuilder::new().max_rect(room), |ui| board::show(ui, cx, view));
}

/// Fills the panel down to `bottom`.
pub fn editor_panel(ui: &mut Ui, cx: &mut UiContext, bottom: f32) {
    let Some(editor) = cx.app.editor() else { return };
    let (draft, catalog) = (editor.draft(), cx.catalog);
    size_row(ui, cx);
    let copy = ExportRequest::copy(Subject::PuzzleCode, ExportFormat::Text);
    let buttons = [
        PanelButton::new(catalog.editor_play(), Action::Editor(EditorAction::Play)).accented(),
        PanelButton::new(catalog.editor_copy_code(), Action::Export(copy)),
        PanelButton::new(catalog.button_close(), Action::Editor(EditorAction::Close)),
    ];
    main_buttons(ui, cx, buttons);
    let scene = cx.app.scene();
    cx.status_text(ui, &catalog.draft_status(editor, BoardNames::from_picture(&scene.picture(cx.colors.board))));
    next_steps(ui, cx, suggested_steps(cx, editor));

    let pitch = SWATCH_SIZE + SWATCH_GAP;
    let columns = ((ui.available_width() + SWATCH_GAP) / pitch).max(1.0) as usize;
    let (_, room) =
        ui.allocate_space(vec2(ui.available_width(), draft.colors().len().div_ceil(columns) as f32 * pitch));
    for index in 0..draft.colors().len() {
        let place = vec2((index % columns) as f32, (index / columns) as f32) * pitch;
        swatch(ui, cx, editor, index as u32, Rect::from_min_size(room.min + place, Vec2::splat(SWATCH_SIZE)));
    }
    if is_tall_window(ui) {
        widgets::caption(ui, catalog.how_to_paint());
    }
    if let DraftVerdict::Several(_, games) = editor.verdict() {
        two_solutions(ui, cx, games, bottom);
    }
}

fn suggested_steps(cx: &UiContext, editor: &Editor) -> Vec<PanelButton> {
    let catalog = cx.catalog;
    if let DraftVerdict::Several(..) = editor.verdict() {
        let button = PanelButton::new(catalog.editor_make_unique(), Action::Editor(EditorAction::MakeUnique));
        vec![button.with_tip(catalog.editor_make_unique_tip())]
    } else if editor.draft().is_blank() {
        vec![PanelButton::new(catalog.editor_open_picture(), Action::AskPath(FileRequest::Open))]
    } else {
        Vec::new()
    }
}

/// Shows two of the draft's solutions side by side, if there is room above `bottom`.
fn two_solutions(ui: &mut Ui, cx: &mut UiContext, games: &[Game; 2], bottom: f32) {
    let side = (bottom - ui.cursor().top() - GAP).min((ui.available_width() - GAP) / 2.0);
    if side < MIN_THUMBNAIL_SIZE {
        return;
    }
    ui.horizontal(|ui| {
        for (game, number) in games.iter().zip(1_u32..) {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
            let queens = cx.catalog.squares(game.position().queens(), Labels::for_size(game.size()));
            let name = cx.catalog.editor_solution(number, queens.as_str());
            response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
            thumbnail(ui, cx, rect, &Scene::plain(Cow::Borrowed(game)));
        }
    });
}

pub fn editor_footer(ui: &mut Ui, cx: &mut UiContext) {
    history_footer(ui, cx, options);
}

fn options(ui: &mut Ui, cx: &mut UiContext) {
    widgets::caption(ui, cx.catalog.show_title());
    cx.setting_checkbox(ui, cx.catalog.show_letters(), |settings| &mut settings.shows_letters);
}

fn swatch(ui: &Ui, cx: &mut UiContext, editor: &Editor, index: u32, rect: Rect) {
    let (is_chosen, draft) = (editor.brush() == index, editor.draft());
    let response = ui.interact(rect, ui.scope_id().with(("swatch", index)), Sense::click());
    let name = cx.catalog.unit(Unit::Region(index), Labels::FromOne);
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name));
    let color = theme::color(draft.colors()[index as usize]);
    ui.painter().rect(rect, RADIUS, color, Stroke::new(1.0, cx.colors.line), StrokeKind::Inside);
    if is_chosen || response.has_focus() {
        let ink = if is_chosen { cx.colors.text } else { cx.colors.accent_ink };
        ui.painter().rect_stroke(rect, RADIUS, Stroke::new(3.0, ink), StrokeKind::Middle);
    }
    let font = TextStyle::Body.resolve(ui.style());
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, region_letter(index), font, theme::color(Palette::BORDER));
    if response.clicked() {
        cx.should_focus_board = true;
        cx.act(Action::Editor(EditorAction::Brush(index)));
    }
}
