//! File, Edit, View and Help.

use eframe::egui::containers::menu::{MenuConfig, menu_style};
use eframe::egui::{Button, Key, KeyboardShortcut, MenuBar, Modifiers, Popup, Style, Ui, ViewportCommand, vec2};
use nqueens::{Format, Solution};

use super::context::UiContext;
use super::keys::{self, FULL_SCREEN, HELP, MENUS, OPEN, QUIT, REDO, UNDO};
use super::layout;
use super::theme::fitting_text_scale;
use crate::gui::action::Action;
use crate::gui::board::{BoardView, Zoom};
use crate::gui::files::{Destination, ExportFormat, ExportRequest, FileRequest, Subject};
use crate::gui::screen::Screen;
use crate::gui::settings::Theme;
use crate::i18n::{LANGUAGE_NAMES, Language};
use crate::picture::PictureKind;

const NARROWEST_ITEM: f32 = 200.0;

pub fn show(ui: &mut Ui, cx: &mut UiContext, board: &mut BoardView) {
    let catalog = cx.catalog;
    MenuBar::new().style(style).config(MenuConfig::new().style(style)).ui(ui, |ui| {
        menu(ui, catalog.menu_file(), &[MENUS, keys::alt(Key::F)], |ui| file(ui, cx));
        menu(ui, catalog.menu_edit(), &[keys::alt(Key::E)], |ui| edit(ui, cx));
        menu(ui, catalog.menu_view(), &[keys::alt(Key::V)], |ui| view(ui, cx, board));
        menu(ui, catalog.menu_help(), &[keys::alt(Key::H)], |ui| {
            item(ui, cx, catalog.help_title(), Some(HELP), Action::ShowHelp);
        });
    });
}

/// A shortcut opens the menu and gives its button the keys, from where the arrows go on.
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

fn button(ui: &Ui, text: String, shortcut: Option<KeyboardShortcut>) -> Button<'static> {
    let shortcut = shortcut.map(|shortcut| ui.ctx().format_shortcut(&shortcut)).unwrap_or_default();
    // egui spells these two keys out, in English.
    let shortcut = shortcut.replace("Plus", "+").replace("Minus", "−");
    Button::new(text).shortcut_text(shortcut).min_size(vec2(NARROWEST_ITEM, 0.0))
}

fn item(ui: &mut Ui, cx: &mut UiContext, text: String, shortcut: Option<KeyboardShortcut>, action: Action) {
    cx.control(ui, button(ui, text, shortcut), action);
}

fn submenu(ui: &mut Ui, title: String, is_enabled: bool, contents: impl FnOnce(&mut Ui)) {
    if is_enabled {
        ui.menu_button(title, contents);
    } else {
        ui.add_enabled(false, button(ui, title, None));
    }
}

/// A submenu with an entry for each format of `subject`. The format that `shortcut` uses shows that shortcut.
fn formats(
    ui: &mut Ui,
    cx: &mut UiContext,
    title: String,
    subject: Subject,
    destination: Destination,
    shortcut: Option<KeyboardShortcut>,
) {
    let mut formats = subject.formats();
    if destination == Destination::Clipboard {
        formats.retain(|format| !matches!(format, ExportFormat::Picture(PictureKind::Svg | PictureKind::Pdf)));
    }
    let action = |format| Action::Export(ExportRequest { subject, format, destination });
    submenu(ui, title, cx.app.is_enabled(&action(formats[0])), |ui| {
        for format in formats {
            let button = match format {
                ExportFormat::Notation(format) if shortcut.is_some() && format == cx.app.format() => {
                    button(ui, cx.catalog.format(format), shortcut)
                }
                ExportFormat::Notation(format) => {
                    button(ui, cx.catalog.format(format), None).shortcut_text(example(format))
                }
                ExportFormat::Picture(kind) if destination == Destination::File => {
                    button(ui, cx.catalog.picture_as(kind.ending().to_uppercase()), None)
                }
                _ => button(ui, cx.catalog.menu_picture(), None),
            };
            cx.control(ui, button, action(format)).on_disabled_hover_text(cx.catalog.sheet_too_large());
        }
    });
}

/// How the first solution of size 4 begins in `format`.
fn example(format: Format) -> String {
    const LONGEST: usize = 13;
    let board = Solution::new(vec![1, 3, 0, 2]).map(|solution| solution.to_position());
    let text = board.and_then(|board| nqueens::write(&board, format).ok()).unwrap_or_default();
    text.chars().take_while(|&letter| letter != '\n').take(LONGEST).collect()
}

fn file(ui: &mut Ui, cx: &mut UiContext) {
    let catalog = cx.catalog;
    item(ui, cx, catalog.menu_open(), Some(OPEN), Action::AskPath(FileRequest::Open));
    item(ui, cx, catalog.menu_check_output(), None, Action::AskForOutput);
    ui.separator();
    formats(ui, cx, catalog.menu_save_board(), Subject::Board, Destination::File, Some(keys::SAVE));
    let (title, subject) = match cx.app.screen() {
        Screen::Puzzles => (catalog.menu_save_worksheet(), Subject::Worksheet),
        Screen::Learn => (catalog.menu_save_diagram(kind_of_diagram(cx)), Subject::Diagram),
        _ => (catalog.menu_save_solutions(), Subject::Solutions),
    };
    formats(ui, cx, title, subject, Destination::File, None);
    ui.separator();
    if ui.add(button(ui, catalog.menu_quit(), Some(QUIT))).clicked() {
        ui.ctx().send_viewport_cmd(ViewportCommand::Close);
    }
}

/// The catalogue's name for what shows Learn's whole run.
fn kind_of_diagram(cx: &UiContext) -> &'static str {
    if cx.app.learn().algorithm().is_systematic() { "tree" } else { "chart" }
}

fn edit(ui: &mut Ui, cx: &mut UiContext) {
    let catalog = cx.catalog;
    let shortcuts = [Some(UNDO), Some(REDO), None];
    for ((_, name, action), shortcut) in layout::history_commands(catalog).into_iter().zip(shortcuts) {
        item(ui, cx, name, shortcut, action);
    }
    ui.separator();
    formats(ui, cx, catalog.menu_copy_board(), Subject::Board, Destination::Clipboard, Some(keys::command(Key::C)));
    if let Screen::Learn = cx.app.screen() {
        item(
            ui,
            cx,
            catalog.menu_copy_diagram(kind_of_diagram(cx)),
            None,
            Action::Export(ExportRequest::copy(Subject::Diagram, ExportFormat::Picture(PictureKind::Png))),
        );
    }
    if ui.add(button(ui, catalog.menu_paste(), Some(keys::command(Key::V)))).clicked() {
        ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
    }
}

fn view(ui: &mut Ui, cx: &mut UiContext, board: &mut BoardView) {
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
    ui.menu_button(catalog.menu_language(), |ui| languages(ui, cx));
    ui.separator();
    for zoom in Zoom::ALL {
        let shortcut = KeyboardShortcut::new(Modifiers::NONE, zoom.key());
        if ui.add_enabled(board.can_zoom(zoom), button(ui, zoom.name(catalog), Some(shortcut))).clicked() {
            board.zoom(zoom);
        }
    }
    ui.separator();
    let shown = fitting_text_scale(ui.ctx(), settings.text_scale);
    let scales =
        [(catalog.text_larger(), Key::Plus, shown.larger()), (catalog.text_smaller(), Key::Minus, shown.smaller())];
    for (name, key, scale) in scales {
        let is_a_change = fitting_text_scale(ui.ctx(), scale) != shown;
        let is_clicked = ui.add_enabled(is_a_change, button(ui, name, Some(keys::command(key)))).clicked();
        if is_clicked {
            cx.change_settings(|settings| settings.text_scale = scale);
        }
    }
    if ui.add(button(ui, catalog.menu_full_screen(), Some(FULL_SCREEN))).clicked() {
        keys::toggle_full_screen(ui);
    }
}

fn languages(ui: &mut Ui, cx: &mut UiContext) {
    let chosen = cx.app.settings().language.as_deref().and_then(Language::named);
    let is_clicked = ui.radio(chosen.is_none(), cx.catalog.language_system()).clicked();
    if is_clicked {
        cx.change_settings(|settings| settings.language = None);
    }
    for (language, name) in LANGUAGE_NAMES.iter() {
        let is_clicked = ui.radio(chosen == Some(*language), name).clicked();
        if is_clicked {
            cx.change_settings(|settings| settings.language = Some(language.tag.to_owned()));
        }
    }
}
