//! The rules and the keys.

use eframe::egui::{Grid, RichText, Ui};

use super::theme::Colors;
use super::words::Catalog;
use super::{scrolling, widgets};

/// The room that the dialog's heading, button and margins take.
const SURROUNDINGS: f32 = 160.0;

/// A title, and keys with what they do.
type Section = (String, Vec<(String, String)>);

pub fn show(ui: &mut Ui, words: &Catalog) {
    ui.heading(words.help_title());
    let command = if ui.ctx().os().is_mac() { "Cmd" } else { "Ctrl" };
    scrolling::dialog_body(ui, SURROUNDINGS, |ui| {
        ui.label(words.help_rules());
        ui.label(words.help_regions());
        Grid::new("keys").spacing([20.0, 3.0]).min_row_height(18.0).show(ui, |ui| {
            for (title, keys) in sections(words, command) {
                ui.label(RichText::new(title).color(Colors::of(ui).accent_ink));
                ui.end_row();
                for (key, meaning) in keys {
                    ui.label(RichText::new(key).weak());
                    ui.label(meaning);
                    ui.end_row();
                }
            }
        });
        widgets::caption(ui, words.help_version(env!("CARGO_PKG_VERSION")));
    });
}

/// What is printed on a key is the same in every language.
fn sections(words: &Catalog, command: &str) -> [Section; 5] {
    let play = vec![
        (words.keys_place(), words.help_place()),
        (words.keys_mark(), words.help_mark()),
        ("B".to_owned(), words.help_block()),
        (words.keys_cursor(), words.help_cursor()),
        ("S, C, H".to_owned(), words.help_solve()),
        ("M".to_owned(), words.help_follow()),
        ("Page Up, Page Down".to_owned(), words.help_browse()),
        ("Home, End".to_owned(), words.help_ends()),
        ("Esc".to_owned(), words.help_back()),
        (words.keys_zoom(), words.help_zoom()),
    ];
    let puzzles = vec![
        (words.keys_click(), words.help_cycle()),
        ("P, N".to_owned(), words.help_pause()),
        ("B, G".to_owned(), words.help_bookmark()),
        ("S".to_owned(), words.puzzle_show_solution()),
    ];
    let editor = vec![
        ("A … P".to_owned(), words.help_brush()),
        (words.keys_place(), words.help_paint()),
        (words.keys_fill(), words.help_fill()),
    ];
    let learn = vec![
        (words.keys_run(), words.help_run()),
        (words.keys_step(), words.help_step()),
        (words.keys_speed(), words.help_speed()),
        ("N, B, R".to_owned(), words.help_seek()),
        ("F".to_owned(), words.help_enlarge()),
    ];
    let everywhere = vec![
        (format!("{command}+Z, {command}+Shift+Z"), words.help_undo()),
        (format!("{command}+C, {command}+V"), words.help_clipboard()),
        (format!("{command}+O, {command}+S, {command}+Q"), words.help_files()),
        (format!("{command}+1 … {command}+3"), words.help_tabs()),
        ("F10, Alt+F, Alt+E, Alt+V".to_owned(), words.help_menus()),
        ("Tab, Esc".to_owned(), words.help_focus()),
        ("F11".to_owned(), words.menu_full_screen()),
        ("Esc".to_owned(), words.help_stop()),
    ];
    [
        (words.tab_play(), play),
        (words.tab_puzzles(), puzzles),
        (words.editor_title(), editor),
        (words.tab_learn(), learn),
        (words.help_everywhere(), everywhere),
    ]
}
