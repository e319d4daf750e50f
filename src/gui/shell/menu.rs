//! The menu bar: File, Edit, View and Help.

use eframe::egui::containers::menu::{MenuConfig, menu_style};
use eframe::egui::{Key, KeyboardShortcut, MenuBar, Modifiers, Popup, Style, Ui, vec2};

use super::context::UiContext;
use super::theme::GAP;
use crate::gui::command::MenuGroup;
use crate::gui::settings::Theme;
use crate::i18n::{LANGUAGE_NAMES, Language};

const F10: KeyboardShortcut = KeyboardShortcut::new(Modifiers::NONE, Key::F10);

/// Shows the menus, and returns the x at which they end.
pub fn show(ui: &mut Ui, cx: &mut UiContext) -> f32 {
    let catalog = cx.catalog;
    let bar = MenuBar::new().style(style).config(MenuConfig::new().style(style)).ui(ui, |ui| {
        menu(ui, catalog.menu_file(), &[F10, alt(Key::F)], |ui| {
            cx.menu_items(ui, &[MenuGroup::Open, MenuGroup::Save, MenuGroup::Quit]);
        });
        menu(ui, catalog.menu_edit(), &[alt(Key::E)], |ui| {
            cx.menu_items(ui, &[MenuGroup::History, MenuGroup::Clipboard]);
        });
        menu(ui, catalog.menu_view(), &[alt(Key::V)], |ui| view_menu(ui, cx));
        menu(ui, catalog.menu_help(), &[alt(Key::H)], |ui| cx.menu_items(ui, &[MenuGroup::Help]));
        ui.cursor().left()
    });
    bar.inner
}

/// A top-level menu. Each of `shortcuts` opens it and focuses its button, so that the arrow keys reach its entries.
fn menu(ui: &mut Ui, title: String, shortcuts: &[KeyboardShortcut], contents: impl FnOnce(&mut Ui)) {
    let button = ui.menu_button(title, contents).response;
    let has_dialog = ui.memory(|memory| memory.top_modal_layer().is_some());
    if !has_dialog && shortcuts.iter().any(|shortcut| ui.input_mut(|input| input.consume_shortcut(shortcut))) {
        Popup::open_id(ui.ctx(), Popup::default_response_id(&button));
        button.request_focus();
    }
}

fn style(style: &mut Style) {
    menu_style(style);
    style.spacing.button_padding = vec2(GAP, 6.0);
    style.spacing.item_spacing = vec2(2.0, 0.0);
}

fn alt(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::ALT, key)
}

fn view_menu(ui: &mut Ui, cx: &mut UiContext) {
    ui.menu_button(cx.catalog.menu_theme(), |ui| theme_menu(ui, cx));
    ui.menu_button(cx.catalog.menu_language(), |ui| language_menu(ui, cx));
    ui.horizontal(|ui| {
        ui.add_space(GAP);
        cx.setting_checkbox(ui, cx.catalog.menu_animations(), |settings| &mut settings.is_animated);
    });
    ui.separator();
    cx.menu_items(ui, &[MenuGroup::Zoom, MenuGroup::Window]);
}

fn theme_menu(ui: &mut Ui, cx: &mut UiContext) {
    let (settings, catalog) = (cx.app.settings(), cx.catalog);
    let themes = [
        (Theme::System, catalog.theme_system()),
        (Theme::Light, catalog.theme_light()),
        (Theme::Dark, catalog.theme_dark()),
    ];
    for (theme, name) in themes {
        if ui.radio(settings.theme == theme, name).clicked() {
            cx.change_settings(|settings| settings.theme = theme);
        }
    }
}

fn language_menu(ui: &mut Ui, cx: &mut UiContext) {
    let chosen = cx.app.settings().language.as_deref().and_then(Language::from_tag);
    if ui.radio(chosen.is_none(), cx.catalog.language_system()).clicked() {
        cx.change_settings(|settings| settings.language = None);
    }
    for (language, name) in LANGUAGE_NAMES.iter() {
        if ui.radio(chosen == Some(*language), name).clicked() {
            cx.change_settings(|settings| settings.language = Some(language.tag.to_owned()));
        }
    }
}
