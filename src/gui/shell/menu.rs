//! File, Edit, View and Help.

use std::sync::Arc;

use eframe::egui::containers::menu::{MenuConfig, menu_style};
use eframe::egui::{Button, Key, KeyboardShortcut, MenuBar, Modifiers, Popup, Style, Ui, ViewportCommand, vec2};
use nqueens::{Format, Solution};

use super::context::UiContext;
use super::keys::{self, FULL_SCREEN, HELP, MENUS, OPEN, QUIT, REDO, SAVE, UNDO};
use super::layout;
use super::theme::fitting_text_scale;
use crate::gui::action::Action;
use crate::gui::board::{BoardView, Zoom};
use crate::gui::files::FilePurpose;
use crate::gui::screen::Screen;
use crate::gui::settings::Theme;
use crate::i18n::{LANGUAGE_NAMES, Language};
use crate::picture::{Chart, Drawing, PictureKind};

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

/// The format that `shortcut` would use shows that in place of its example.
fn formats(ui: &mut Ui, cx: &mut UiContext, shortcut: Option<KeyboardShortcut>, action: fn(Format) -> Action) {
    for &format in Format::ALL {
        let name = cx.catalog.format(format);
        let button = match shortcut.filter(|_| format == cx.app.format()) {
            Some(shortcut) => button(ui, name, Some(shortcut)),
            None => button(ui, name, None).shortcut_text(example(format)),
        };
        cx.control(ui, button, action(format));
    }
}

fn pictures(ui: &mut Ui, cx: &mut UiContext, name: impl Fn(String) -> String, action: impl Fn(PictureKind) -> Action) {
    for kind in PictureKind::ALL {
        let name = name(kind.ending().to_uppercase());
        cx.control(ui, button(ui, name, None), action(kind)).on_disabled_hover_text(cx.catalog.sheet_too_large());
    }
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
    item(ui, cx, catalog.menu_open(), Some(OPEN), Action::AskPath(FilePurpose::Open));
    item(ui, cx, catalog.menu_check_output(), None, Action::AskForOutput);
    ui.separator();
    save_board(ui, cx);
    match cx.app.screen() {
        Screen::Puzzles => submenu(ui, catalog.menu_save_worksheet(), true, |ui| worksheets(ui, cx)),
        Screen::Learn => submenu(ui, catalog.menu_save_diagram(kind_of_diagram(cx)), true, |ui| diagrams(ui, cx)),
        _ => save_solutions(ui, cx),
    }
    ui.separator();
    if ui.add(button(ui, catalog.menu_quit(), Some(QUIT))).clicked() {
        ui.ctx().send_viewport_cmd(ViewportCommand::Close);
    }
}

fn save_board(ui: &mut Ui, cx: &mut UiContext) {
    let (palette, catalog) = (cx.colors.board, cx.catalog);
    let save = |format| Action::AskPath(FilePurpose::Save(format));
    submenu(ui, catalog.menu_save_board(), cx.app.is_enabled(&save(Format::Grid)), |ui| {
        formats(ui, cx, Some(SAVE), save);
        ui.separator();
        pictures(ui, cx, |kind| catalog.picture_as(kind), |kind| Action::AskPath(FilePurpose::Picture(kind, palette)));
    });
}

fn save_solutions(ui: &mut Ui, cx: &mut UiContext) {
    let catalog = cx.catalog;
    let export = |format| Action::AskPath(FilePurpose::Export(format));
    submenu(ui, catalog.menu_save_solutions(), cx.app.is_enabled(&export(Format::Grid)), |ui| {
        formats(ui, cx, None, export);
        ui.separator();
        pictures(ui, cx, |kind| catalog.picture_as(kind), |kind| Action::AskPath(FilePurpose::Sheet(kind)));
    });
}

/// The catalogue's name for what shows Learn's whole run.
fn kind_of_diagram(cx: &UiContext) -> &'static str {
    if cx.app.learn().algorithm().is_systematic() { "tree" } else { "chart" }
}

fn diagram(cx: &UiContext) -> Arc<Drawing> {
    let (learn, palette) = (cx.app.learn(), cx.colors.board);
    let chart = Chart::drawing(learn.run(), cx.catalog.costs_title(), palette);
    Arc::new(chart.unwrap_or_else(|| learn.tree().drawing(cx.catalog.algorithm(learn.algorithm()), palette)))
}

fn diagrams(ui: &mut Ui, cx: &mut UiContext) {
    let (drawing, catalog) = (diagram(cx), cx.catalog);
    pictures(ui, cx, |kind| catalog.picture_as(kind), |kind| Action::SaveDiagram(Arc::clone(&drawing), kind));
}

fn worksheets(ui: &mut Ui, cx: &mut UiContext) {
    let catalog = cx.catalog;
    let captions = Arc::new(catalog.worksheet(cx.app.puzzles().recipe()));
    let name = |kind| catalog.worksheet_as(Drawing::PUZZLES_ON_A_WORKSHEET, kind);
    pictures(ui, cx, name, |kind| Action::SaveWorksheet(Arc::clone(&captions), kind));
}

fn edit(ui: &mut Ui, cx: &mut UiContext) {
    let catalog = cx.catalog;
    let shortcuts = [Some(UNDO), Some(REDO), None];
    for ((_, name, action), shortcut) in layout::history_commands(catalog).into_iter().zip(shortcuts) {
        item(ui, cx, name, shortcut, action);
    }
    ui.separator();
    submenu(ui, catalog.menu_copy_board(), cx.app.is_enabled(&Action::Copy(Format::Grid)), |ui| {
        formats(ui, cx, Some(keys::command(Key::C)), Action::Copy);
        ui.separator();
        item(ui, cx, catalog.menu_picture(), None, Action::CopyPicture(cx.colors.board));
    });
    if let Screen::Learn = cx.app.screen() {
        item(ui, cx, catalog.menu_copy_diagram(kind_of_diagram(cx)), None, Action::CopyDiagram(diagram(cx)));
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
