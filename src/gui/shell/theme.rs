//! The look of the window: colors, fonts and spacing, and the text scale that fits the window's size.

use eframe::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use eframe::egui::{
    self, Color32, Context, CornerRadius, FontData, FontFamily, FontId, Stroke, Style, TextStyle, ThemePreference, Ui,
    Vec2, vec2,
};

use crate::gui::message::Tone;
use crate::gui::settings::{TextScale, Theme, WindowShape};
use crate::picture::{Color, Palette};

/// The smallest window in which every control fits, in points.
pub const MIN_WINDOW_SIZE: Vec2 = vec2(640.0, 480.0);
pub const CONTROL_HEIGHT: f32 = 30.0;
/// The corner radius of controls and cards.
pub const RADIUS: u8 = 6;

/// The window's size as the desktop counts it, whatever the text's scale.
fn window_size(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}

/// The window's current shape. A maximized or full-screen window keeps the `last` size, to which it will return.
pub fn window_shape(ctx: &Context, last: WindowShape) -> WindowShape {
    let viewport = ctx.input(|input| input.viewport().clone());
    let is_maximized = viewport.maximized == Some(true);
    if is_maximized || viewport.fullscreen == Some(true) {
        return WindowShape { is_maximized, ..last };
    }
    WindowShape { size: [window_size(ctx).x as u16, window_size(ctx).y as u16], is_maximized }
}

/// Limits `wanted` to the largest scale at which all controls still fit the window.
pub fn fitting_text_scale(ctx: &Context, wanted: TextScale) -> TextScale {
    let max_percent = (100.0 * (window_size(ctx) / MIN_WINDOW_SIZE).min_elem().max(1.0)) as u64;
    TextScale::from_percent(max_percent.min(wanted.percent().into()))
}

pub fn apply_text_scale(ctx: &Context, wanted: TextScale) {
    ctx.set_zoom_factor(fitting_text_scale(ctx, wanted).percent() as f32 / 100.0);
}

pub const fn color(color: Color) -> Color32 {
    let [red, green, blue] = color.channels();
    Color32::from_rgb(red, green, blue)
}

const fn hex(rgb: u32) -> Color32 {
    color(Color(rgb))
}

pub struct Colors {
    pub board: &'static Palette,
    pub panel: Color32,
    /// The background of messages, code and text boxes.
    pub well: Color32,
    pub control: Color32,
    pub hovered: Color32,
    pub line: Color32,
    pub text: Color32,
    pub weak_text: Color32,
    /// The fill of the one accented button, under white text.
    pub accent: Color32,
    /// The accent as text or a thin line.
    pub accent_ink: Color32,
    pub selected: Color32,
    good: Color32,
    bad: Color32,
    hint: Color32,
}

impl Colors {
    pub const LIGHT: Self = Self {
        board: &Palette::LIGHT,
        panel: hex(0xffffff),
        well: hex(0xf3f4f6),
        control: hex(0xe9ecf0),
        hovered: hex(0xdce1e8),
        line: hex(0xd3d8df),
        text: hex(0x14181f),
        weak_text: hex(0x4c5462),
        accent: hex(0x2459c4),
        accent_ink: color(Palette::LIGHT.accent_ink),
        selected: hex(0xd8e4fb),
        good: color(Palette::LIGHT.good_ink),
        bad: color(Palette::LIGHT.bad_ink),
        hint: hex(0x7d5000),
    };

    pub const DARK: Self = Self {
        board: &Palette::DARK,
        panel: hex(0x21252d),
        well: hex(0x181b21),
        control: hex(0x323844),
        hovered: hex(0x3e4553),
        line: hex(0x3a414d),
        text: hex(0xeceff4),
        weak_text: hex(0xb0b8c5),
        accent: hex(0x3468d4),
        accent_ink: color(Palette::DARK.accent_ink),
        selected: hex(0x2b4273),
        good: color(Palette::DARK.good_ink),
        bad: color(Palette::DARK.bad_ink),
        hint: hex(0xf2c45f),
    };

    pub fn from_ui(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode { &Self::DARK } else { &Self::LIGHT }
    }

    pub fn tone(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Plain => self.weak_text,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
            Tone::Hint => self.hint,
        }
    }

    fn apply(&self, style: &mut Style) {
        let visuals = &mut style.visuals;
        visuals.panel_fill = self.panel;
        visuals.window_fill = self.panel;
        visuals.extreme_bg_color = self.well;
        visuals.faint_bg_color = self.well;
        visuals.weak_text_color = Some(self.weak_text);
        visuals.window_stroke = Stroke::new(1.0, self.line);
        visuals.window_corner_radius = CornerRadius::same(10);
        visuals.menu_corner_radius = CornerRadius::same(8);
        visuals.selection.bg_fill = self.selected;
        visuals.selection.stroke = Stroke::new(1.0, self.accent_ink);
        visuals.slider_trailing_fill = true;
        visuals.handle_shape = egui::style::HandleShape::Circle;
        let widgets = &mut visuals.widgets;
        for (widget, fill, outline) in [
            (&mut widgets.noninteractive, self.panel, self.line),
            (&mut widgets.inactive, self.control, self.line),
            (&mut widgets.hovered, self.hovered, self.line),
            (&mut widgets.open, self.hovered, self.line),
            // `active` is also the look of the focused control.
            (&mut widgets.active, self.hovered, self.accent_ink),
        ] {
            widget.bg_fill = fill;
            widget.weak_bg_fill = fill;
            widget.expansion = 0.0;
            widget.bg_stroke = Stroke::new(1.0, outline);
            widget.fg_stroke = Stroke::new(1.5, self.text);
            widget.corner_radius = CornerRadius::same(RADIUS);
        }
        widgets.active.bg_stroke.width = 2.0;
    }
}

pub fn install(ctx: &Context) {
    add_chinese_font(ctx);
    ctx.options_mut(|options| options.fallback_theme = egui::Theme::Light);
    ctx.style_mut_of(egui::Theme::Light, |style| Colors::LIGHT.apply(style));
    ctx.style_mut_of(egui::Theme::Dark, |style| Colors::DARK.apply(style));
    ctx.all_styles_mut(|style| {
        style.text_styles.extend([
            (TextStyle::Small, FontId::proportional(13.0)),
            (TextStyle::Body, FontId::proportional(15.0)),
            (TextStyle::Button, FontId::proportional(15.0)),
            (TextStyle::Heading, FontId::proportional(20.0)),
            (TextStyle::Monospace, FontId::monospace(13.0)),
        ]);
        style.interaction.selectable_labels = false;
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(8.0, 8.0);
        spacing.button_padding = vec2(12.0, 4.0);
        spacing.interact_size = vec2(CONTROL_HEIGHT, 24.0);
        spacing.icon_width = 17.0;
        spacing.icon_spacing = 8.0;
        spacing.icon_width_inner = 10.0;
        spacing.slider_rail_height = 6.0;
        spacing.scroll =
            egui::style::ScrollStyle { dormant_handle_opacity: 0.5, ..egui::style::ScrollStyle::floating() };
    });
}

/// Adds the bundled Chinese font, which has only the catalog's characters. Others, as in a file name, come from the
/// system's fonts.
fn add_chinese_font(ctx: &Context) {
    let font = FontData::from_static(crate::picture::CHINESE_FONT);
    let families = [FontFamily::Proportional, FontFamily::Monospace]
        .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
    ctx.add_font(FontInsert::new("chinese", font, families.into()));
}

pub fn preference(theme: Theme) -> ThemePreference {
    match theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b].map(|color| Color(u32::from_be_bytes([0, color.r(), color.g(), color.b()])));
        a.contrast(b)
    }

    #[test]
    fn all_text_meets_wcag_aa() {
        for colors in [Colors::LIGHT, Colors::DARK] {
            let inks = [colors.text, colors.weak_text, colors.accent_ink, colors.good, colors.bad, colors.hint];
            let backgrounds = [colors.panel, colors.well, colors.control, colors.hovered, colors.selected];
            let mut pairs: Vec<_> =
                inks.into_iter().flat_map(|ink| backgrounds.map(|background| (ink, background))).collect();
            pairs.push((Color32::WHITE, colors.accent));
            for (ink, background) in pairs {
                assert!(contrast(ink, background) >= 4.5, "{ink:?} on {background:?}: {}", contrast(ink, background));
            }
        }
    }
}
