//! Whatever has to be answered before anything else can be done.

use std::borrow::Cow;

use eframe::egui::{
    Align2, Frame, Grid, Id, Key, Modal, RichText, ScrollArea, Sense, TextEdit, TextStyle, Ui, Vec2, vec2,
};

use super::context::Pass;
use super::theme::{CONTROL_HEIGHT, Colors};
use super::widgets;
use crate::gui::action::{Action, Answer};
use crate::gui::board::{Scene, thumbnail};
use crate::gui::files::{Ambiguity, FilePurpose, Unreadable};
use crate::gui::message::Message;
use crate::gui::notice::Dialog;
use crate::gui::puzzles;
use crate::i18n::Catalog;

const WIDTH: f32 = 400.0;
const GREATER_WIDTH: f32 = 552.0;
const DISMISS: Action = Action::Answer(Answer::Dismiss);

pub fn show(ui: &Ui, pass: &mut Pass) {
    let Some(dialog) = pass.app.dialog() else { return };
    // Each kind has its own size to remember.
    let id = Id::unique("dialog").with(std::mem::discriminant(dialog));
    let response = Modal::new(id).frame(Frame::popup(ui.style()).inner_margin(20)).show(ui.ctx(), |ui| {
        ui.set_width(if matches!(dialog, Dialog::Help | Dialog::Output) { GREATER_WIDTH } else { WIDTH });
        contents(ui, pass, dialog);
    });
    pass.act_if(response.should_close(), DISMISS);
}

fn contents(ui: &mut Ui, pass: &mut Pass, dialog: &Dialog) {
    let words = pass.words;
    match dialog {
        Dialog::Help => {
            help(ui, words);
            pass.button(ui, words.button_close(), DISMISS);
        }
        Dialog::Output => output(ui, pass),
        Dialog::Alert(alert) => statement(ui, pass, words.alert_title(), words.alert(alert)),
        Dialog::Unread(failure) => {
            let text = words.sentences(words.read_failure(failure), words.unread_unchanged());
            if let Unreadable::NoBoard(_) = failure.cause {
                let text = words.sentences(text, words.unread_of_a_program());
                question(ui, pass, words.unread_title(), text, words.unread_check_at(pass.app.size_for_output()));
            } else {
                statement(ui, pass, words.unread_title(), text);
            }
        }
        Dialog::NewPuzzle(recipe) => puzzles::new_puzzle(ui, pass, *recipe),
        Dialog::Calendar(day) => puzzles::calendar(ui, pass, *day),
        Dialog::Spoiler => {
            let puzzles = pass.app.puzzles();
            let would_count = puzzles.played().is_some_and(|played| played.is_in_time(puzzles.today()));
            let text = if would_count { words.spoiler_text_today() } else { words.spoiler_text() };
            question(ui, pass, words.spoiler_title(), text, words.spoiler_confirm());
        }
        Dialog::LargeExport(export) => {
            question(ui, pass, words.export_title(), words.large_export(export), words.export_confirm());
        }
        Dialog::Ambiguity(ambiguity) => two_readings(ui, pass, ambiguity),
        Dialog::SystemFile(task) => {
            ui.heading(words.file_title(task.purpose()));
            ui.label(words.file_waiting());
            pass.button(ui, words.file_type_instead(), Action::AskTypedPath(task.clone()));
        }
        Dialog::Quitting => {
            let activity = pass.app.activity().map(|(activity, _)| words.activity(activity));
            let text = words.paragraph([words.quitting_text()].into_iter().chain(activity));
            question(ui, pass, words.quitting_title(), text, words.quitting_confirm());
        }
        Dialog::TypedPath { task, replaces } => typed_path(ui, pass, task.purpose(), replaces.as_deref()),
    }
}

fn statement(ui: &mut Ui, pass: &mut Pass, title: String, text: String) {
    ui.heading(title);
    ui.label(text);
    widgets::focus_by_default(&pass.button(ui, pass.words.button_ok(), DISMISS));
}

fn question(ui: &mut Ui, pass: &mut Pass, title: String, text: String, confirmation: String) {
    ui.heading(title);
    ui.label(text);
    widgets::row(ui, |ui| {
        pass.button(ui, pass.words.button_cancel(), DISMISS);
        pass.button(ui, confirmation, Action::Answer(Answer::Confirm));
    });
}

fn output(ui: &mut Ui, pass: &mut Pass) {
    let words = pass.words;
    let id = Id::unique("output");
    let has_just_opened = ui.ctx().read_response(id).is_none();
    let mut text = ui.data_mut(|data| data.get_temp::<String>(id)).unwrap_or_default();
    ui.heading(words.output_title());
    let label = ui.label(words.output_label());
    ScrollArea::vertical().max_height(170.0).show(ui, |ui| {
        let edit = TextEdit::multiline(&mut text).id(id).font(TextStyle::Monospace).desired_rows(10);
        let response = ui.add(edit.desired_width(f32::INFINITY)).labelled_by(label.id);
        if has_just_opened {
            response.request_focus();
            widgets::select_all(ui, id, &text);
        }
    });
    widgets::caption(ui, words.output_of_a_class());
    widgets::row(ui, |ui| {
        pass.main_button(ui, &[words.check()], 0, Action::Paste(text.clone()));
        pass.button(ui, words.output_open_files(), Action::AskPath(FilePurpose::Open));
        pass.button(ui, words.output_open_folder(), Action::AskPath(FilePurpose::OpenFolder));
        widgets::at_right(ui, |ui| pass.button(ui, words.button_cancel(), DISMISS));
    });
    ui.data_mut(|data| data.insert_temp(id, text));
}

fn two_readings(ui: &mut Ui, pass: &mut Pass, ambiguity: &Ambiguity) {
    let words = pass.words;
    ui.heading(words.ambiguity_title());
    ui.label(words.question(ambiguity.question));
    ui.columns(ambiguity.choices.len(), |columns| {
        for (index, (ui, choice)) in columns.iter_mut().zip(&ambiguity.choices).enumerate() {
            let (rect, picture) = ui.allocate_exact_size(Vec2::splat(ui.available_width()), Sense::hover());
            if let Some(game) = &choice.preview {
                thumbnail(ui, pass, rect, &Scene::plain(Cow::Borrowed(game)));
            }
            let is_picked = picture.contains_pointer() && ui.input(|input| input.pointer.primary_clicked());
            let button = widgets::button(words.interpretation(choice.meaning));
            let is_pressed = ui.add(button.min_size(vec2(rect.width(), CONTROL_HEIGHT))).clicked();
            pass.act_if(is_picked || is_pressed, Action::Answer(Answer::Reading(index)));
        }
    });
    pass.button(ui, words.button_cancel(), DISMISS);
}

fn typed_path(ui: &mut Ui, pass: &mut Pass, purpose: FilePurpose, existing: Option<&str>) {
    let words = pass.words;
    let title = words.file_title(purpose);
    // What was typed is kept, so that a path that failed can be corrected.
    let id = Id::unique(("typed path", &title));
    let mut text = ui.data_mut(|data| data.get_temp::<String>(id)).unwrap_or_else(|| words.suggested_name(purpose));
    let has_just_opened = ui.ctx().read_response(id).is_none();

    ui.heading(title);
    let label = ui.label(words.path_label());
    let edit = TextEdit::singleline(&mut text).id(id).desired_width(WIDTH).align(Align2::LEFT_CENTER);
    let response = ui.add(edit.min_size(vec2(WIDTH, CONTROL_HEIGHT))).labelled_by(label.id);
    let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if has_just_opened || is_entered {
        response.request_focus();
    }
    if has_just_opened {
        widgets::select_all(ui, id, &text);
    }

    let would_replace = existing == Some(&text);
    let note = match std::env::current_dir() {
        _ if would_replace => Message::bad(words.path_exists()),
        Ok(folder) => Message::plain(words.path_folder(&folder)),
        Err(_) => Message::plain(words.path_whole()),
    };
    pass.card(ui, &note, 52.0);
    let verb = match purpose {
        _ if purpose.is_to_read() => words.path_open(),
        _ if would_replace => words.path_replace(),
        _ => words.path_save(),
    };
    widgets::row(ui, |ui| {
        pass.button(ui, words.button_cancel(), DISMISS);
        let is_pressed = ui.add_enabled(!text.trim().is_empty(), widgets::button(verb)).clicked();
        pass.act_if(is_pressed || is_entered, Action::Answer(Answer::Path(text.clone())));
    });
    ui.data_mut(|data| data.insert_temp(id, text));
}

/// The room that the dialog's heading, button and margins take.
const SURROUNDINGS: f32 = 160.0;

/// A title, and keys with what they do.
type Section = (String, Vec<(String, String)>);

pub fn help(ui: &mut Ui, words: &Catalog) {
    ui.heading(words.help_title());
    let command = if ui.ctx().os().is_mac() { "Cmd" } else { "Ctrl" };
    widgets::dialog_body(ui, SURROUNDINGS, |ui| {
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
