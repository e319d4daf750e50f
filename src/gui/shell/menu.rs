//! File, Edit, View and Help.

use std::sync::Arc;

use eframe::egui::containers::menu::{MenuConfig, menu_style};
use eframe::egui::{Button, Key, KeyboardShortcut, MenuBar, Modifiers, Popup, Style, Ui, ViewportCommand, vec2};
use nqueens::{Format, Solution};

use super::context::Pass;
use super::keys::{self, FULL_SCREEN, HELP, MENUS, OPEN, QUIT, REDO, SAVE, UNDO};
use super::layout;
use super::theme::fitting_text_scale;
use crate::gui::action::Action;
use crate::gui::board::{BoardView, Zoom};
use crate::gui::files::FilePurpose;
use crate::gui::screen::Sight;
use crate::gui::settings::{Setting, Theme};
use crate::i18n::{LANGUAGE_NAMES, Language};
use crate::picture::{Chart, Drawing, PictureKind};

const NARROWEST_ITEM: f32 = 200.0;

pub fn show(ui: &mut Ui, pass: &mut Pass, board: &mut BoardView) {
    let words = pass.words;
    MenuBar::new().style(style).config(MenuConfig::new().style(style)).ui(ui, |ui| {
        menu(ui, words.menu_file(), &[MENUS, keys::alt(Key::F)], |ui| file(ui, pass));
        menu(ui, words.menu_edit(), &[keys::alt(Key::E)], |ui| edit(ui, pass));
        menu(ui, words.menu_view(), &[keys::alt(Key::V)], |ui| view(ui, pass, board));
        menu(ui, words.menu_help(), &[keys::alt(Key::H)], |ui| {
            item(ui, pass, words.help_title(), Some(HELP), Action::ShowHelp);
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

fn item(ui: &mut Ui, pass: &mut Pass, text: String, shortcut: Option<KeyboardShortcut>, action: Action) {
    pass.control(ui, button(ui, text, shortcut), action);
}

fn submenu(ui: &mut Ui, title: String, is_enabled: bool, contents: impl FnOnce(&mut Ui)) {
    if is_enabled {
        ui.menu_button(title, contents);
    } else {
        ui.add_enabled(false, button(ui, title, None));
    }
}

/// The format that `shortcut` would use shows that in place of its example.
fn formats(ui: &mut Ui, pass: &mut Pass, shortcut: Option<KeyboardShortcut>, action: fn(Format) -> Action) {
    for &format in Format::ALL {
        let name = pass.words.format(format);
        let button = match shortcut.filter(|_| format == pass.app.format()) {
            Some(shortcut) => button(ui, name, Some(shortcut)),
            None => button(ui, name, None).shortcut_text(example(format)),
        };
        pass.control(ui, button, action(format));
    }
}

fn pictures(ui: &mut Ui, pass: &mut Pass, name: impl Fn(String) -> String, action: impl Fn(PictureKind) -> Action) {
    for kind in PictureKind::ALL {
        let name = name(kind.ending().to_uppercase());
        pass.control(ui, button(ui, name, None), action(kind)).on_disabled_hover_text(pass.words.sheet_too_large());
    }
}

/// How the first solution of size 4 begins in `format`.
fn example(format: Format) -> String {
    const LONGEST: usize = 13;
    let board = Solution::new(vec![1, 3, 0, 2]).map(|solution| solution.to_position());
    let text = board.and_then(|board| nqueens::write(&board, format).ok()).unwrap_or_default();
    text.chars().take_while(|&letter| letter != '\n').take(LONGEST).collect()
}

fn file(ui: &mut Ui, pass: &mut Pass) {
    let words = pass.words;
    item(ui, pass, words.menu_open(), Some(OPEN), Action::AskPath(FilePurpose::Open));
    item(ui, pass, words.menu_check_output(), None, Action::AskForOutput);
    ui.separator();
    save_board(ui, pass);
    match pass.app.sight() {
        Sight::Puzzles => submenu(ui, words.menu_save_worksheet(), true, |ui| worksheets(ui, pass)),
        Sight::Learn => submenu(ui, words.menu_save_diagram(kind_of_diagram(pass)), true, |ui| diagrams(ui, pass)),
        _ => save_solutions(ui, pass),
    }
    ui.separator();
    if ui.add(button(ui, words.menu_quit(), Some(QUIT))).clicked() {
        ui.ctx().send_viewport_cmd(ViewportCommand::Close);
    }
}

fn save_board(ui: &mut Ui, pass: &mut Pass) {
    let (palette, words) = (pass.colors.board, pass.words);
    let save = |format| Action::AskPath(FilePurpose::Save(format));
    submenu(ui, words.menu_save_board(), pass.app.offers(&save(Format::Grid)), |ui| {
        formats(ui, pass, Some(SAVE), save);
        ui.separator();
        pictures(ui, pass, |kind| words.picture_as(kind), |kind| Action::AskPath(FilePurpose::Picture(kind, palette)));
    });
}

fn save_solutions(ui: &mut Ui, pass: &mut Pass) {
    let words = pass.words;
    let export = |format| Action::AskPath(FilePurpose::Export(format));
    submenu(ui, words.menu_save_solutions(), pass.app.offers(&export(Format::Grid)), |ui| {
        formats(ui, pass, None, export);
        ui.separator();
        pictures(ui, pass, |kind| words.picture_as(kind), |kind| Action::AskPath(FilePurpose::Sheet(kind)));
    });
}

/// The catalogue's name for what shows Learn's whole run.
fn kind_of_diagram(pass: &Pass) -> &'static str {
    if pass.app.learn().algorithm().is_systematic() { "tree" } else { "chart" }
}

fn diagram(pass: &Pass) -> Arc<Drawing> {
    let (learn, palette) = (pass.app.learn(), pass.colors.board);
    let chart = Chart::drawing(learn.run(), pass.words.costs_title(), palette);
    Arc::new(chart.unwrap_or_else(|| learn.tree().drawing(pass.words.algorithm(learn.algorithm()), palette)))
}

fn diagrams(ui: &mut Ui, pass: &mut Pass) {
    let (drawing, words) = (diagram(pass), pass.words);
    pictures(ui, pass, |kind| words.picture_as(kind), |kind| Action::SaveDiagram(Arc::clone(&drawing), kind));
}

fn worksheets(ui: &mut Ui, pass: &mut Pass) {
    let words = pass.words;
    let captions = Arc::new(words.worksheet(pass.app.puzzles().recipe()));
    let name = |kind| words.worksheet_as(Drawing::PUZZLES_ON_A_WORKSHEET, kind);
    pictures(ui, pass, name, |kind| Action::SaveWorksheet(Arc::clone(&captions), kind));
}

fn edit(ui: &mut Ui, pass: &mut Pass) {
    let words = pass.words;
    let shortcuts = [Some(UNDO), Some(REDO), None];
    for ((_, name, action), shortcut) in layout::history_commands(words).into_iter().zip(shortcuts) {
        item(ui, pass, name, shortcut, action);
    }
    ui.separator();
    submenu(ui, words.menu_copy_board(), pass.app.offers(&Action::Copy(Format::Grid)), |ui| {
        formats(ui, pass, Some(keys::command(Key::C)), Action::Copy);
        ui.separator();
        item(ui, pass, words.menu_picture(), None, Action::CopyPicture(pass.colors.board));
    });
    if let Sight::Learn = pass.app.sight() {
        item(ui, pass, words.menu_copy_diagram(kind_of_diagram(pass)), None, Action::CopyDiagram(diagram(pass)));
    }
    if ui.add(button(ui, words.menu_paste(), Some(keys::command(Key::V)))).clicked() {
        ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
    }
}

fn view(ui: &mut Ui, pass: &mut Pass, board: &mut BoardView) {
    let (settings, words) = (pass.app.settings(), pass.words);
    let themes =
        [(Theme::System, words.theme_system()), (Theme::Light, words.theme_light()), (Theme::Dark, words.theme_dark())];
    for (theme, name) in themes {
        pass.act_if(ui.radio(settings.theme == theme, name).clicked(), Action::Set(Setting::Theme(theme)));
    }
    ui.separator();
    ui.menu_button(words.menu_language(), |ui| languages(ui, pass));
    ui.separator();
    for zoom in Zoom::ALL {
        let shortcut = KeyboardShortcut::new(Modifiers::NONE, zoom.key());
        if ui.add_enabled(board.can_zoom(zoom), button(ui, zoom.name(words), Some(shortcut))).clicked() {
            board.zoom(zoom);
        }
    }
    ui.separator();
    let shown = fitting_text_scale(ui.ctx(), settings.text_scale);
    let scales =
        [(words.text_larger(), Key::Plus, shown.larger()), (words.text_smaller(), Key::Minus, shown.smaller())];
    for (name, key, scale) in scales {
        let is_a_change = fitting_text_scale(ui.ctx(), scale) != shown;
        let is_clicked = ui.add_enabled(is_a_change, button(ui, name, Some(keys::command(key)))).clicked();
        pass.act_if(is_clicked, Action::Set(Setting::TextScale(scale)));
    }
    if ui.add(button(ui, words.menu_full_screen(), Some(FULL_SCREEN))).clicked() {
        keys::toggle_full_screen(ui);
    }
}

fn languages(ui: &mut Ui, pass: &mut Pass) {
    let chosen = pass.app.settings().language.as_deref().and_then(Language::named);
    let is_clicked = ui.radio(chosen.is_none(), pass.words.language_system()).clicked();
    pass.act_if(is_clicked, Action::Set(Setting::Language(None)));
    for (language, name) in LANGUAGE_NAMES.iter() {
        let is_clicked = ui.radio(chosen == Some(*language), name).clicked();
        pass.act_if(is_clicked, Action::Set(Setting::Language(Some(language.tag.to_owned()))));
    }
}
