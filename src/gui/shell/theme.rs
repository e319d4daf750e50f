//! The look of the window in one table: text sizes, spacings, radii, colors and fonts. Lengths are in points.

use eframe::egui::{
    self, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Shadow, Stroke, Style,
    TextStyle, ThemePreference, Ui, Vec2, vec2,
};

use crate::gui::message::Tone;
use crate::gui::settings::Theme;
use crate::picture::{Color, Palette, REGULAR_FONTS};

pub const SMALL_TEXT: f32 = 13.0;
pub const BODY_TEXT: f32 = 14.5;
pub const CODE_TEXT: f32 = 13.0;
/// The title of a dialog, or of a panel's first row.
pub const TITLE_TEXT: f32 = 18.0;
pub const HEADLINE_TEXT: f32 = 23.0;
/// Learn's headline, which is a whole sentence.
pub const STEP_TEXT: f32 = 20.0;
/// A text that has to fit its room shrinks no further than this.
pub const MIN_TEXT: f32 = 11.0;
/// In Learn, which is often on a projector, no text is smaller than this.
pub const MIN_PROJECTED_TEXT: f32 = 14.0;

/// The space between two controls.
pub const GAP: f32 = 8.0;
/// The space between a panel's edge and its contents.
pub const PADDING: f32 = 18.0;
pub const CONTROL_HEIGHT: f32 = 30.0;
/// The height of the buttons at the top of a panel.
pub const MAIN_BUTTON_HEIGHT: f32 = 36.0;
/// The height of the top bar, and of a panel's footer.
pub const BAR_HEIGHT: f32 = 44.0;
pub const ICON_SIZE: f32 = 18.0;

/// The corner radius of swatches, bars and other small things.
pub const SMALL_RADIUS: u8 = 3;
/// The corner radius of controls and cards.
pub const RADIUS: u8 = 7;
pub const DIALOG_RADIUS: u8 = 12;

pub const BOARD_SHADOW: Shadow = Shadow { offset: [0, 5], blur: 18, spread: 0, color: Color32::from_black_alpha(56) };

/// The name of the bold font family. egui picks no weight within a family.
const BOLD: &str = "bold";
static BOLD_FONTS: [&[u8]; 2] =
    [include_bytes!("../../../assets/fonts/inter-bold.otf"), include_bytes!("../../../assets/fonts/chinese-bold.otf")];

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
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
    /// The background of a row of tabs or of a switch.
    pub track: Color32,
    /// Separators, and the edges of bars and panels.
    pub line: Color32,
    /// The edge of a control.
    pub outline: Color32,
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
        well: hex(0xf3f1ec),
        control: hex(0xffffff),
        hovered: hex(0xece9e2),
        track: hex(0xece9e2),
        line: hex(0xe4e0d8),
        outline: hex(0xc9c4ba),
        text: hex(0x1d1c21),
        weak_text: hex(0x5b5863),
        accent: hex(0x2459c4),
        accent_ink: color(Palette::LIGHT.accent_ink),
        selected: hex(0xe0eafc),
        good: color(Palette::LIGHT.good_ink),
        bad: color(Palette::LIGHT.bad_ink),
        hint: hex(0x7d5000),
    };

    pub const DARK: Self = Self {
        board: &Palette::DARK,
        panel: hex(0x242220),
        well: hex(0x1a1816),
        control: hex(0x33302d),
        hovered: hex(0x413d39),
        track: hex(0x151311),
        line: hex(0x393633),
        outline: hex(0x55504a),
        text: hex(0xf1eee9),
        weak_text: hex(0xbbb5ac),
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
        visuals.text_edit_bg_color = Some(self.control);
        visuals.faint_bg_color = self.well;
        visuals.weak_text_color = Some(self.weak_text);
        visuals.window_stroke = Stroke::new(1.0, self.line);
        visuals.window_corner_radius = CornerRadius::same(DIALOG_RADIUS);
        visuals.menu_corner_radius = CornerRadius::same(RADIUS);
        visuals.selection.bg_fill = self.selected;
        visuals.selection.stroke = Stroke::new(1.0, self.accent_ink);
        visuals.popup_shadow = BOARD_SHADOW;
        let widgets = &mut visuals.widgets;
        for (widget, fill, outline) in [
            (&mut widgets.noninteractive, self.panel, self.line),
            (&mut widgets.inactive, self.control, self.outline),
            (&mut widgets.hovered, self.hovered, self.outline),
            (&mut widgets.open, self.hovered, self.outline),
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
        // This fills an empty checkbox, which has no outline in a menu.
        widgets.inactive.bg_fill = self.line;
    }
}

pub fn install(ctx: &Context) {
    install_fonts(ctx);
    ctx.options_mut(|options| options.fallback_theme = egui::Theme::Light);
    ctx.style_mut_of(egui::Theme::Light, |style| Colors::LIGHT.apply(style));
    ctx.style_mut_of(egui::Theme::Dark, |style| Colors::DARK.apply(style));
    ctx.all_styles_mut(|style| {
        style.text_styles.extend([
            (TextStyle::Small, FontId::proportional(SMALL_TEXT)),
            (TextStyle::Body, FontId::proportional(BODY_TEXT)),
            (TextStyle::Button, FontId::proportional(BODY_TEXT)),
            (TextStyle::Heading, bold(TITLE_TEXT)),
            (TextStyle::Monospace, FontId::monospace(CODE_TEXT)),
        ]);
        style.interaction.selectable_labels = false;
        let spacing = &mut style.spacing;
        spacing.item_spacing = Vec2::splat(GAP);
        spacing.button_padding = vec2(12.0, 4.0);
        spacing.interact_size = vec2(CONTROL_HEIGHT, 24.0);
        spacing.icon_width = 17.0;
        spacing.icon_spacing = 8.0;
        spacing.icon_width_inner = 10.0;
        spacing.scroll =
            egui::style::ScrollStyle { dormant_handle_opacity: 0.5, ..egui::style::ScrollStyle::floating() };
    });
}

/// Puts the bundled fonts before egui's own. Characters that none of them has, as in a file name, come from the system.
fn install_fonts(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let families = [(FontFamily::Proportional, REGULAR_FONTS), (FontFamily::Name(BOLD.into()), BOLD_FONTS)];
    for (family, files) in families {
        let names = ["Inter", "Chinese"].map(|name| format!("{name} {family}"));
        for (name, file) in names.iter().zip(files) {
            fonts.font_data.insert(name.clone(), FontData::from_static(file).into());
        }
        if family == FontFamily::Proportional {
            fonts.families.entry(FontFamily::Monospace).or_default().extend(names.clone());
        }
        fonts.families.insert(family, [&names[..], &fallbacks].concat());
    }
    ctx.set_fonts(fonts);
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
            let backgrounds =
                [colors.panel, colors.well, colors.control, colors.hovered, colors.track, colors.selected];
            let mut pairs: Vec<_> =
                inks.into_iter().flat_map(|ink| backgrounds.map(|background| (ink, background))).collect();
            pairs.push((Color32::WHITE, colors.accent));
            for (ink, background) in pairs {
                assert!(contrast(ink, background) >= 4.5, "{ink:?} on {background:?}: {}", contrast(ink, background));
            }
        }
    }
}
