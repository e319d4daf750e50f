//! The editor: its buttons, its panel, and the picture that a board was read from.

use std::borrow::Cow;
use std::sync::Arc;

use eframe::egui::{
    Align2, Color32, ColorImage, Id, Rect, Role, Sense, Stroke, StrokeKind, TextStyle, TextureHandle, TextureOptions,
    Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
use nqueens::Format;
use nqueens::board::{Labels, Unit, region_letter};

use super::draft::Excerpt;
use super::state::{DraftVerdict, Editor, EditorAction};
use crate::gui::action::Action;
use crate::gui::board::{self, BoardView, Scene, thumbnail};
use crate::gui::command::{OPEN, PASTE};
use crate::gui::files::{ExportFormat, ExportRequest, Subject};
use crate::gui::shell::theme::{self, RADIUS};
use crate::gui::shell::widgets::{self, ROW_PITCH, SEPARATOR_PITCH};
use crate::gui::shell::{UiContext, WHOLE_TEXTURE};
use crate::i18n::BoardNames;
use crate::picture::Palette;

const CARD_HEIGHT: f32 = 104.0;
const SWATCH_SIZE: f32 = 27.0;
const SWATCH_GAP: f32 = 4.0;
/// A smaller board shows no queens worth seeing.
const MIN_THUMBNAIL_SIZE: f32 = 90.0;

/// The editor's buttons in the toolbar.
pub fn controls(ui: &mut Ui, cx: &mut UiContext) {
    cx.main_button(ui, &[cx.catalog.editor_play()], 0, Action::Editor(EditorAction::Play));
    cx.button(ui, cx.catalog.button_close(), Action::Editor(EditorAction::Close));
}

/// The board, beside the part of a picture that it came from.
pub fn boards(ui: &mut Ui, cx: &mut UiContext, editor: &Editor, view: &mut BoardView) {
    const SHARE_OF_PICTURE: f32 = 0.48;
    let mut room = ui.available_rect_before_wrap();
    if let Some(excerpt) = &editor.draft().excerpt {
        let picture;
        (picture, room) = if room.aspect_ratio() >= 0.9 {
            room.split_left_right_at_fraction(SHARE_OF_PICTURE)
        } else {
            room.split_top_bottom_at_fraction(SHARE_OF_PICTURE)
        };
        paint_excerpt(ui, cx, excerpt, picture.shrink(12.0));
    }
    ui.scope_builder(UiBuilder::new().max_rect(room), |ui| board::show(ui, cx, view));
}

fn paint_excerpt(ui: &Ui, cx: &UiContext, excerpt: &Arc<Excerpt>, room: Rect) {
    let id = Id::unique("excerpt");
    let cached = ui.data(|data| data.get_temp::<(Arc<Excerpt>, TextureHandle)>(id));
    let (_, texture) = cached.filter(|(own, _)| Arc::ptr_eq(own, excerpt)).unwrap_or_else(|| {
        let pixels = ColorImage::from_rgb([excerpt.0.width() as usize, excerpt.0.height() as usize], &excerpt.0);
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureOptions::LINEAR.minification));
        let loaded = (Arc::clone(excerpt), ui.ctx().load_texture("excerpt", pixels, options));
        ui.data_mut(|data| data.insert_temp(id, loaded.clone()));
        loaded
    });
    let resolution = texture.resolution_vec2();
    let rect = Rect::from_center_size(room.center(), resolution * (room.size() / resolution).min_elem());
    ui.painter().image(texture.id(), rect, WHOLE_TEXTURE, Color32::WHITE);
    let name = cx.catalog.editor_your_picture();
    ui.interact(rect, id, Sense::hover()).widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
}

/// `height` is that of the panel. The colors stand at its foot, so that they keep their place.
pub fn panel(ui: &mut Ui, cx: &mut UiContext, editor: &Editor, height: f32) {
    let (draft, catalog) = (editor.draft(), cx.catalog);
    let columns = ((ui.available_width() + SWATCH_GAP) / (SWATCH_SIZE + SWATCH_GAP)).max(1.0) as usize;
    let swatches_height = draft.colors().len().div_ceil(columns) as f32 * (SWATCH_SIZE + SWATCH_GAP);
    let foot = ui.cursor().top() + height - ROW_PITCH - SEPARATOR_PITCH - swatches_height - 8.0;
    widgets::heading(ui, &if draft.excerpt.is_some() { catalog.editor_title_read() } else { catalog.editor_title() });
    let scene = cx.app.scene();
    let status = catalog.draft_status(editor, BoardNames::from_picture(&scene.picture(cx.colors.board)));
    cx.announced_card(ui, &status, CARD_HEIGHT);
    widgets::row(ui, |ui| next_step(ui, cx, editor));
    let side = (foot - ui.cursor().top() - 8.0).min(ui.available_width() / 2.0 - 6.0).max(MIN_THUMBNAIL_SIZE);
    if let DraftVerdict::Several(_, games) = editor.verdict() {
        ui.horizontal(|ui| {
            for (game, number) in games.iter().zip(1_u32..) {
                let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
                let queens = catalog.squares(game.position().queens(), Labels::for_size(game.size()));
                response.widget_info(|| {
                    WidgetInfo::labeled(Role::Image, true, catalog.editor_solution(number, queens.as_str()))
                });
                thumbnail(ui, cx, rect.shrink(3.0), &Scene::plain(Cow::Borrowed(game)));
            }
        });
    }

    ui.add_space((foot - ui.cursor().top()).max(0.0));
    ui.separator();
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), swatches_height));
    for index in 0..draft.colors().len() {
        let place = vec2((index % columns) as f32, (index / columns) as f32) * (SWATCH_SIZE + SWATCH_GAP);
        swatch(ui, cx, editor, index as u32, Rect::from_min_size(room.min + place, Vec2::splat(SWATCH_SIZE)));
    }
    widgets::row(ui, |ui| {
        let copy = ExportRequest::copy(Subject::PuzzleCode, ExportFormat::Text);
        cx.button(ui, catalog.editor_copy_code(), Action::Export(copy));
        let save = ExportRequest::save(Subject::Board, ExportFormat::Notation(Format::Grid));
        cx.button(ui, catalog.editor_save(), Action::Export(save));
    });
}

/// Buttons for what the card's sentence leads to.
fn next_step(ui: &mut Ui, cx: &mut UiContext, editor: &Editor) {
    let catalog = cx.catalog;
    if editor.is_enabled(EditorAction::AcceptProposal) {
        cx.button(ui, catalog.editor_adopt(), Action::Editor(EditorAction::AcceptProposal));
    } else if let DraftVerdict::Several(..) = editor.verdict() {
        cx.button(ui, catalog.editor_make_unique(), Action::Editor(EditorAction::MakeUnique));
    } else if editor.draft().paint().iter().all(Option::is_none) {
        cx.command_button(ui, &PASTE);
        cx.command_button(ui, &OPEN);
    }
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
