//! The menu bar: File, Edit, View and Help.

use eframe::egui::containers::menu::{MenuConfig, menu_style};
use eframe::egui::{Key, KeyboardShortcut, MenuBar, Modifiers, Popup, Style, Ui, vec2};
use nqueens::{Format, Solution};

use super::context::UiContext;
use super::widgets;
use crate::gui::action::Action;
use crate::gui::command::{COPY, MenuGroup, SAVE};
use crate::gui::files::{Destination, ExportFormat, ExportRequest, Subject};
use crate::gui::screen::Screen;
use crate::gui::settings::Theme;
use crate::i18n::{LANGUAGE_NAMES, Language};
use crate::picture::PictureFormat;

const F10: KeyboardShortcut = KeyboardShortcut::new(Modifiers::NONE, Key::F10);

pub fn show(ui: &mut Ui, cx: &mut UiContext) {
    let catalog = cx.catalog;
    MenuBar::new().style(style).config(MenuConfig::new().style(style)).ui(ui, |ui| {
        menu(ui, catalog.menu_file(), &[F10, alt(Key::F)], |ui| file_menu(ui, cx));
        menu(ui, catalog.menu_edit(), &[alt(Key::E)], |ui| edit_menu(ui, cx));
        menu(ui, catalog.menu_view(), &[alt(Key::V)], |ui| view_menu(ui, cx));
        menu(ui, catalog.menu_help(), &[alt(Key::H)], |ui| cx.menu_items(ui, &[MenuGroup::Help]));
    });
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
    style.spacing.button_padding = vec2(8.0, 3.0);
    style.spacing.item_spacing = vec2(2.0, 2.0);
}

fn alt(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::ALT, key)
}

fn submenu(ui: &mut Ui, title: String, is_enabled: bool, contents: impl FnOnce(&mut Ui)) {
    if is_enabled {
        ui.menu_button(title, contents);
    } else {
        ui.add_enabled(false, widgets::menu_item(ui, title, None));
    }
}

/// A submenu with an entry for each format of `subject`. The format that `shortcut` uses shows that shortcut.
fn format_menu(
    ui: &mut Ui,
    cx: &mut UiContext,
    title: String,
    subject: Subject,
    destination: Destination,
    shortcut: Option<&KeyboardShortcut>,
) {
    let mut formats = subject.formats();
    if destination == Destination::Clipboard {
        formats.retain(|format| !matches!(format, ExportFormat::Picture(PictureFormat::Svg | PictureFormat::Pdf)));
    }
    let action = |format| Action::Export(ExportRequest { subject, format, destination });
    submenu(ui, title, cx.app.is_enabled(&action(formats[0])), |ui| {
        for format in formats {
            let button = match format {
                ExportFormat::Notation(format) if shortcut.is_some() && format == cx.app.format() => {
                    widgets::menu_item(ui, cx.catalog.format(format), shortcut)
                }
                ExportFormat::Notation(format) => {
                    widgets::menu_item(ui, cx.catalog.format(format), None).shortcut_text(format_example(format))
                }
                ExportFormat::Picture(kind) if destination == Destination::File => {
                    widgets::menu_item(ui, cx.catalog.picture_as(kind.extension().to_uppercase()), None)
                }
                _ => widgets::menu_item(ui, cx.catalog.menu_picture(), None),
            };
            cx.control(ui, button, action(format)).on_disabled_hover_text(cx.catalog.sheet_too_large());
        }
    });
}

/// How the first solution of size 4 begins in `format`.
fn format_example(format: Format) -> String {
    const MAX_LENGTH: usize = 13;
    let board = Solution::new(vec![1, 3, 0, 2]).map(|solution| solution.to_position());
    let text = board.and_then(|board| nqueens::write(&board, format).ok()).unwrap_or_default();
    text.chars().take_while(|&character| character != '\n').take(MAX_LENGTH).collect()
}

fn file_menu(ui: &mut Ui, cx: &mut UiContext) {
    let catalog = cx.catalog;
    cx.menu_items(ui, &[MenuGroup::Open]);
    ui.separator();
    format_menu(ui, cx, catalog.menu_save_board(), Subject::Board, Destination::File, SAVE.shortcuts.first());
    let (title, subject) = match cx.app.screen() {
        Screen::Puzzles => (catalog.menu_save_worksheet(), Subject::Worksheet),
        Screen::Learn => (catalog.menu_save_diagram(diagram_kind(cx)), Subject::Diagram),
        _ => (catalog.menu_save_solutions(), Subject::Solutions),
    };
    format_menu(ui, cx, title, subject, Destination::File, None);
    ui.separator();
    cx.menu_items(ui, &[MenuGroup::Quit]);
}

/// The catalog's selector for the diagram that shows the whole run in Learn.
fn diagram_kind(cx: &UiContext) -> &'static str {
    if cx.app.learn().algorithm().is_systematic() { "tree" } else { "chart" }
}

fn edit_menu(ui: &mut Ui, cx: &mut UiContext) {
    let catalog = cx.catalog;
    cx.menu_items(ui, &[MenuGroup::History]);
    ui.separator();
    format_menu(ui, cx, catalog.menu_copy_board(), Subject::Board, Destination::Clipboard, COPY.shortcuts.first());
    if let Screen::Learn = cx.app.screen() {
        let request = ExportRequest::copy(Subject::Diagram, ExportFormat::Picture(PictureFormat::Png));
        let button = widgets::menu_item(ui, catalog.menu_copy_diagram(diagram_kind(cx)), None);
        cx.control(ui, button, Action::Export(request));
    }
    cx.menu_items(ui, &[MenuGroup::Clipboard]);
}

fn view_menu(ui: &mut Ui, cx: &mut UiContext) {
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
    ui.separator();
    ui.menu_button(catalog.menu_language(), |ui| language_menu(ui, cx));
    cx.setting_checkbox(ui, catalog.menu_animations(), |settings| &mut settings.is_animated);
    ui.separator();
    cx.menu_items(ui, &[MenuGroup::Zoom, MenuGroup::Window]);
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
