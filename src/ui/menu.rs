//! File, Edit, View and Help.

use std::sync::Arc;

use eframe::egui::containers::menu::{MenuConfig, menu_style};
use eframe::egui::{Button, Key, KeyboardShortcut, MenuBar, Modifiers, Popup, Style, Ui, ViewportCommand, vec2};
use nqueens::{Format, Solution};

use super::board::{BoardView, Zoom};
use super::pass::Pass;
use super::words::{LANGUAGE_NAMES, Language};
use super::{keys, scale, toolbar};
use crate::app::{Action, FilePurpose, Setting, Sight, Theme};
use crate::picture::{Chart, Drawing, PictureKind};

const NARROWEST_ITEM: f32 = 200.0;

pub fn show(ui: &mut Ui, pass: &mut Pass, board: &mut BoardView) {
    let words = pass.words;
    MenuBar::new().style(style).config(MenuConfig::new().style(style)).ui(ui, |ui| {
        menu(ui, words.menu_file(), &[keys::MENUS, keys::alt(Key::F)], |ui| file(ui, pass));
        menu(ui, words.menu_edit(), &[keys::alt(Key::E)], |ui| edit(ui, pass));
        menu(ui, words.menu_view(), &[keys::alt(Key::V)], |ui| view(ui, pass, board));
        menu(ui, words.menu_help(), &[keys::alt(Key::H)], |ui| {
            item(ui, pass, words.help_title(), Some(keys::HELP), Action::ShowHelp);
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

fn formats(ui: &mut Ui, pass: &mut Pass, title: String, action: fn(Format) -> Action) {
    if !pass.app.offers(&action(Format::Grid)) {
        ui.add_enabled(false, button(ui, title, None));
        return;
    }
    ui.menu_button(title, |ui| {
        for &format in Format::ALL {
            let button = button(ui, pass.words.format(format), None).shortcut_text(example(format));
            pass.control(ui, button, action(format));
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

fn file(ui: &mut Ui, pass: &mut Pass) {
    let (format, words) = (pass.app.format(), pass.words);
    let save = |format| Action::AskPath(FilePurpose::Save(format));
    item(ui, pass, words.menu_open(), Some(keys::OPEN), Action::AskPath(FilePurpose::Open));
    item(ui, pass, words.menu_check_output(), None, Action::AskForOutput);
    ui.separator();
    item(ui, pass, words.menu_save(words.format(format)), Some(keys::SAVE), save(format));
    formats(ui, pass, words.menu_save_in_format(), save);
    formats(ui, pass, words.menu_export(), |format| Action::AskPath(FilePurpose::Export(format)));
    ui.separator();
    for kind in PictureKind::ALL {
        let action = Action::AskPath(FilePurpose::Picture(kind, pass.colors.board));
        item(ui, pass, words.menu_save_picture(kind.ending().to_uppercase()), None, action);
    }
    if let Sight::Puzzles = pass.app.sight() {
        ui.menu_button(words.menu_save_worksheet(), |ui| worksheets(ui, pass));
    } else if let Sight::Learn = pass.app.sight() {
        ui.menu_button(words.menu_save_diagram(kind_of_diagram(pass)), |ui| {
            let drawing = diagram(pass);
            for kind in PictureKind::ALL {
                item(
                    ui,
                    pass,
                    format!("{}…", kind.ending().to_uppercase()),
                    None,
                    Action::SaveDiagram(Arc::clone(&drawing), kind),
                );
            }
        });
    } else {
        ui.menu_button(words.menu_save_sheet(), |ui| sheets(ui, pass));
    }
    ui.separator();
    if ui.add(button(ui, words.menu_quit(), Some(keys::QUIT))).clicked() {
        ui.ctx().send_viewport_cmd(ViewportCommand::Close);
    }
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

fn sheets(ui: &mut Ui, pass: &mut Pass) {
    for is_one_per_family in [false, true] {
        for kind in PictureKind::ALL {
            let ending = kind.ending().to_uppercase();
            let name = if is_one_per_family {
                pass.words.sheet_of_families(ending)
            } else {
                pass.words.sheet_of_solutions(ending)
            };
            let action = Action::AskPath(FilePurpose::Sheet { kind, is_one_per_family });
            pass.control(ui, button(ui, name, None), action).on_disabled_hover_text(pass.words.sheet_too_large());
        }
    }
}

fn worksheets(ui: &mut Ui, pass: &mut Pass) {
    let captions = Arc::new(pass.words.worksheet(pass.app.puzzles().recipe()));
    for kind in PictureKind::ALL {
        let name = pass.words.worksheet_as(Drawing::PUZZLES_ON_A_WORKSHEET, kind.ending().to_uppercase());
        item(ui, pass, name, None, Action::SaveWorksheet(Arc::clone(&captions), kind));
    }
}

fn edit(ui: &mut Ui, pass: &mut Pass) {
    let (format, words) = (pass.app.format(), pass.words);
    let shortcuts = [Some(keys::UNDO), Some(keys::REDO), None];
    for ((_, name, action), shortcut) in toolbar::history_commands(words).into_iter().zip(shortcuts) {
        item(ui, pass, name, shortcut, action);
    }
    ui.separator();
    item(ui, pass, words.menu_copy(words.format(format)), Some(keys::command(Key::C)), Action::Copy(format));
    formats(ui, pass, words.menu_copy_in_format(), Action::Copy);
    item(ui, pass, words.menu_copy_picture(), None, Action::CopyPicture(pass.colors.board));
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
    let shown = scale::fitting(ui.ctx(), settings.text_scale);
    let scales =
        [(words.text_larger(), Key::Plus, shown.larger()), (words.text_smaller(), Key::Minus, shown.smaller())];
    for (name, key, scale) in scales {
        let is_a_change = scale::fitting(ui.ctx(), scale) != shown;
        let is_clicked = ui.add_enabled(is_a_change, button(ui, name, Some(keys::command(key)))).clicked();
        pass.act_if(is_clicked, Action::Set(Setting::TextScale(scale)));
    }
    if ui.add(button(ui, words.menu_full_screen(), Some(keys::FULL_SCREEN))).clicked() {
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
