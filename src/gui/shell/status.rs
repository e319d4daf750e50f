//! Paints the messages in a panel: a headline with details, or a card with an icon.

use std::sync::Arc;

use eframe::egui::text::{CCursor, LayoutJob};
use eframe::egui::{
    Align2, Color32, FontId, Galley, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, TextStyle, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::art::{Icon, Sprite};
use super::context::UiContext;
use super::theme::{self, GAP, HEADLINE_TEXT, ICON_SIZE, MIN_TEXT, RADIUS, SMALL_RADIUS};
use super::widgets;
use crate::gui::message::{Message, StatusText, Tone};
use crate::i18n::Placeholder;

const CARD_MARGIN: Vec2 = vec2(10.0, GAP);
const CARD_INDENT: f32 = ICON_SIZE + GAP;
/// No-break spaces that reserve room for a color swatch in a line, and tie the swatch to the next word.
const SWATCH_SPACE: &str = "\u{a0}\u{a0}\u{a0}\u{a0}\u{a0}";

impl UiContext<'_> {
    /// A headline and its details, which a screen reader speaks when they change. The details get room for three lines,
    /// so that the controls below seldom move.
    pub fn status_text(&self, ui: &mut Ui, status: &StatusText) {
        self.status_text_with_lines(ui, status, 3);
    }

    /// A headline, and details that get room for at least `min_lines` lines.
    pub fn status_text_with_lines(&self, ui: &mut Ui, status: &StatusText, min_lines: u8) {
        const HEADLINE_HEIGHT: f32 = 36.0;
        let width = ui.available_width();
        let font = TextStyle::Body.resolve(ui.style());
        let detail = paragraph(ui, &status.detail, &font, width);
        let detail_height = if status.detail.is_empty() { 0.0 } else { detail.size().y };
        let height = HEADLINE_HEIGHT + detail_height.max(f32::from(min_lines) * line_height(&font));
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, self.catalog.spoken_text(&status.announcement)));
        widgets::announce(&response);

        let headline_font = widgets::shrink_to_fit(ui, &status.headline, theme::bold(HEADLINE_TEXT), width);
        let middle = rect.left_top() + vec2(0.0, HEADLINE_HEIGHT / 2.0 - 2.0);
        ui.painter().text(middle, Align2::LEFT_CENTER, &status.headline, headline_font, self.headline_ink(status.tone));
        let corner = rect.left_top() + vec2(0.0, HEADLINE_HEIGHT);
        self.paint_swatches(ui, &status.detail, &detail, corner, font.size);
        ui.painter().galley(corner, detail, self.colors.weak_text);
    }

    /// A whole sentence as the headline, in room for so many `lines` of `max_size`. A longer one is smaller.
    pub fn sentence_headline(&self, ui: &mut Ui, message: &Message, max_size: f32, lines: u8) -> Response {
        let height = f32::from(lines) * line_height(&theme::bold(max_size));
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &message.text));
        let text = fitting_paragraph(ui, &message.text, theme::bold(max_size), rect.size());
        ui.painter().with_clip_rect(rect.expand(GAP)).galley(rect.min, text, self.headline_ink(message.tone));
        response
    }

    fn headline_ink(&self, tone: Tone) -> Color32 {
        if tone == Tone::Plain { self.colors.text } else { self.colors.tone(tone) }
    }

    /// Paints the icon of `tone` in `rect`.
    pub fn paint_tone(&mut self, ui: &Ui, tone: Tone, rect: Rect) {
        let icon = match tone {
            Tone::Plain => Icon::INFO,
            Tone::Good => Icon::GOOD,
            Tone::Bad => Icon::BAD,
            Tone::Hint => Icon::HINT,
        };
        self.art.paint(ui.painter(), Sprite::Icon(icon), rect, self.colors.tone(tone));
    }

    /// A message with its icon, on a card of a fixed height. A long message gets a smaller font.
    pub fn card(&mut self, ui: &mut Ui, message: &Message, height: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, self.catalog.spoken_text(&message.text)));
        ui.painter().rect_filled(rect, RADIUS, self.colors.well);

        let inner = rect.shrink2(CARD_MARGIN);
        let room = inner.size() - vec2(CARD_INDENT, 0.0);
        let text = fitting_paragraph(ui, &message.text, TextStyle::Body.resolve(ui.style()), room);
        self.paint_tone(ui, message.tone, Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(ICON_SIZE), inner));
        let corner = inner.left_center() + vec2(CARD_INDENT, -text.size().y / 2.0);
        ui.painter().with_clip_rect(rect).galley(corner, text, self.colors.text);
        response
    }

    /// Paints a swatch for each region that `message` names, in the region's color on the current board.
    fn paint_swatches(&self, ui: &Ui, message: &str, text: &Galley, corner: Pos2, font_size: f32) {
        for (offset, character) in message.char_indices() {
            let Some(Placeholder::Swatch(region)) = Placeholder::from_char(character) else { continue };
            let Some(color) = self.app.scene().game.region_map().map(|map| map.region_color(region)) else { return };
            let index = display_text(&message[..offset]).chars().count();
            let start = text.pos_from_cursor(CCursor { prefer_next_row: true, ..CCursor::new(index) });
            let side = (0.85 * font_size).round();
            let swatch =
                Rect::from_min_size(start.min + corner.to_vec2() + vec2(1.0, 0.17 * font_size), Vec2::splat(side));
            let fill = theme::color(self.colors.board.region(color));
            ui.painter().rect(swatch, SMALL_RADIUS, fill, Stroke::new(1.0, self.colors.weak_text), StrokeKind::Inside);
        }
    }
}

/// The height that a card of this `width` needs for `message`.
pub fn card_height(ui: &Ui, message: &Message, width: f32) -> f32 {
    let text_width = width - 2.0 * CARD_MARGIN.x - CARD_INDENT;
    paragraph(ui, &message.text, &TextStyle::Body.resolve(ui.style()), text_width).size().y + 2.0 * CARD_MARGIN.y
}

/// Lays out `text` in `font`, or in a smaller one if it would not fit `room`.
fn fitting_paragraph(ui: &Ui, text: &str, mut font: FontId, room: Vec2) -> Arc<Galley> {
    let mut galley = paragraph(ui, text, &font, room.x);
    while galley.size().y > room.y + 1.0 && font.size > MIN_TEXT {
        font.size -= 1.0;
        galley = paragraph(ui, text, &font, room.x);
    }
    galley
}

fn paragraph(ui: &Ui, text: &str, font: &FontId, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple(display_text(text), font.clone(), Color32::PLACEHOLDER, width);
    for section in &mut job.sections {
        section.format.line_height = Some(line_height(font));
    }
    ui.painter().layout_job(job)
}

/// Chinese characters fill their lines, and need more room between them than the font gives.
fn line_height(font: &FontId) -> f32 {
    (1.35 * font.size).round()
}

/// Returns `text` as it is laid out: with space for each swatch, and without the other placeholders.
fn display_text(text: &str) -> String {
    let is_swatch = |character| matches!(Placeholder::from_char(character), Some(Placeholder::Swatch(_)));
    join_coordinates(text)
        .replace(is_swatch, SWATCH_SPACE)
        .replace(|character| Placeholder::from_char(character).is_some(), "")
}

/// Keeps a square such as `(15, 23)` on one line.
fn join_coordinates(text: &str) -> String {
    let mut is_in_coordinates = false;
    let join = |character: char| {
        is_in_coordinates = character == '(' || is_in_coordinates && matches!(character, ',' | ' ' | '0'..='9');
        if is_in_coordinates && character == ' ' { '\u{a0}' } else { character }
    };
    text.chars().map(join).collect()
}
