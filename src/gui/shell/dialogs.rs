//! The modal dialogs: alerts, questions, help, and the boxes for a path or a program's output.

use std::borrow::Cow;

use eframe::egui::{
    Align2, Frame, Grid, Id, Key, Modal, RichText, ScrollArea, Sense, TextEdit, TextStyle, Ui, Vec2, vec2,
};

use super::context::UiContext;
use super::theme::{self, BODY_TEXT, CONTROL_HEIGHT, DIALOG_RADIUS, PADDING};
use super::widgets;
use crate::gui::action::{Action, Answer};
use crate::gui::board::{Scene, thumbnail};
use crate::gui::command::SECTIONS;
use crate::gui::files::{Ambiguity, FileRequest, ReadFailureCause, export_dialog};
use crate::gui::message::Message;
use crate::gui::notice::Dialog;
use crate::gui::puzzles;
use crate::i18n::Catalog;

const DEFAULT_WIDTH: f32 = 400.0;
const LARGE_WIDTH: f32 = 552.0;
/// The height that the help dialog's heading, button and margins take.
const HELP_RESERVED_HEIGHT: f32 = 160.0;
const DISMISS: Action = Action::Answer(Answer::Dismiss);

pub fn show(ui: &Ui, cx: &mut UiContext) {
    let Some(dialog) = cx.app.dialog() else { return };
    // egui remembers a size for each id, so each kind of dialog gets its own.
    let id = Id::unique("dialog").with(std::mem::discriminant(dialog));
    let response = Modal::new(id)
        .frame(Frame::popup(ui.style()).inner_margin(PADDING + 2.0).corner_radius(DIALOG_RADIUS))
        .show(ui.ctx(), |ui| {
            let is_large = matches!(dialog, Dialog::Help | Dialog::ProgramOutput | Dialog::Export(_));
            ui.set_width(if is_large { LARGE_WIDTH } else { DEFAULT_WIDTH });
            contents(ui, cx, dialog);
        });
    cx.act_if(response.should_close(), DISMISS);
}

fn contents(ui: &mut Ui, cx: &mut UiContext, dialog: &Dialog) {
    let catalog = cx.catalog;
    match dialog {
        Dialog::Help => {
            help_dialog(ui, catalog);
            cx.button(ui, catalog.button_close(), DISMISS);
        }
        Dialog::ProgramOutput => output_dialog(ui, cx),
        Dialog::Alert(alert) => alert_dialog(ui, cx, catalog.alert_title(), catalog.alert(alert)),
        Dialog::ReadFailed(failure) => {
            let title = catalog.read_failed_title();
            let text = catalog.sentences(catalog.read_failure(failure), catalog.read_failed_unchanged());
            if let ReadFailureCause::NoBoard(_) = failure.cause {
                let text = catalog.sentences(text, catalog.read_failed_maybe_output());
                confirm_dialog(ui, cx, title, text, catalog.read_failed_check_at(cx.app.size_for_output()));
            } else {
                alert_dialog(ui, cx, title, text);
            }
        }
        Dialog::NewPuzzle(spec) => puzzles::new_puzzle(ui, cx, *spec),
        Dialog::Calendar(day) => puzzles::calendar(ui, cx, *day),
        Dialog::ConfirmSolution => {
            let puzzles = cx.app.puzzles();
            let would_count = puzzles.played().is_some_and(|played| played.would_count_for_streak(puzzles.today()));
            let text = if would_count { catalog.spoiler_text_today() } else { catalog.spoiler_text() };
            confirm_dialog(ui, cx, catalog.spoiler_title(), text, catalog.spoiler_confirm());
        }
        Dialog::Export(choice) => export_dialog(ui, cx, choice),
        Dialog::LargeExport(export) => {
            let text = catalog.large_export(export);
            confirm_dialog(ui, cx, catalog.large_export_title(), text, catalog.export_confirm());
        }
        Dialog::Ambiguity(ambiguity) => ambiguity_dialog(ui, cx, ambiguity),
        Dialog::SystemFile(request) => {
            ui.heading(catalog.file_title(request));
            ui.label(catalog.file_waiting());
            cx.button(ui, catalog.file_type_instead(), Action::AskTypedPath(request.clone()));
        }
        Dialog::Quitting => {
            let activity = cx.app.activity().map(|(activity, _)| catalog.activity(activity));
            let text = catalog.paragraph([catalog.quitting_text()].into_iter().chain(activity));
            confirm_dialog(ui, cx, catalog.quitting_title(), text, catalog.quitting_confirm());
        }
        Dialog::TypedPath { request, path_to_overwrite } => path_dialog(ui, cx, request, path_to_overwrite.as_deref()),
    }
}

fn alert_dialog(ui: &mut Ui, cx: &mut UiContext, title: String, text: String) {
    ui.heading(title);
    ui.label(text);
    widgets::focus_by_default(&cx.main_button(ui, cx.catalog.button_ok(), DISMISS));
}

fn confirm_dialog(ui: &mut Ui, cx: &mut UiContext, title: String, text: String, confirmation: String) {
    ui.heading(title);
    ui.label(text);
    widgets::row(ui, |ui| {
        cx.main_button(ui, confirmation, Action::Answer(Answer::Confirm));
        cx.cancel_button(ui);
    });
}

/// Asks for the output of a student's program.
fn output_dialog(ui: &mut Ui, cx: &mut UiContext) {
    let catalog = cx.catalog;
    let id = Id::unique("output");
    let has_just_opened = ui.ctx().read_response(id).is_none();
    let mut text = ui.data_mut(|data| data.get_temp::<String>(id)).unwrap_or_default();
    ui.heading(catalog.output_title());
    let label = ui.label(catalog.output_label());
    ScrollArea::vertical().max_height(170.0).show(ui, |ui| {
        let edit = TextEdit::multiline(&mut text).id(id).font(TextStyle::Monospace).desired_rows(10);
        let response = ui.add(edit.desired_width(f32::INFINITY)).labelled_by(label.id);
        if has_just_opened {
            response.request_focus();
            widgets::select_all(ui, id, &text);
        }
    });
    widgets::caption(ui, catalog.output_of_a_class());
    widgets::row(ui, |ui| {
        cx.main_button(ui, catalog.check(), Action::Paste(text.clone()));
        cx.button(ui, catalog.output_open_files(), Action::AskPath(FileRequest::Open));
        cx.button(ui, catalog.output_open_folder(), Action::AskPath(FileRequest::OpenFolder));
        cx.cancel_button(ui);
    });
    ui.data_mut(|data| data.insert_temp(id, text));
}

/// Shows each way to read an ambiguous text as a board, for the user to pick one.
fn ambiguity_dialog(ui: &mut Ui, cx: &mut UiContext, ambiguity: &Ambiguity) {
    let catalog = cx.catalog;
    ui.heading(catalog.ambiguity_title());
    ui.label(catalog.question(ambiguity.question));
    ui.columns(ambiguity.choices.len(), |columns| {
        for (index, (ui, choice)) in columns.iter_mut().zip(&ambiguity.choices).enumerate() {
            let (rect, picture) = ui.allocate_exact_size(Vec2::splat(ui.available_width()), Sense::hover());
            if let Some(game) = &choice.preview {
                thumbnail(ui, cx, rect, &Scene::plain(Cow::Borrowed(game)));
            }
            let is_picked = picture.contains_pointer() && ui.input(|input| input.pointer.primary_clicked());
            let button = widgets::button(catalog.interpretation(choice.meaning));
            let is_pressed = ui.add(button.min_size(vec2(rect.width(), CONTROL_HEIGHT))).clicked();
            cx.act_if(is_picked || is_pressed, Action::Answer(Answer::Reading(index)));
        }
    });
    widgets::row(ui, |ui| cx.cancel_button(ui));
}

/// Asks for a typed path. `path_to_overwrite` is a path that was just entered and would overwrite a file.
fn path_dialog(ui: &mut Ui, cx: &mut UiContext, request: &FileRequest, path_to_overwrite: Option<&str>) {
    let catalog = cx.catalog;
    // What was typed is kept, so that a path that failed can be corrected.
    let id = Id::unique(("typed path", catalog.suggested_name(request)));
    let mut text = ui.data_mut(|data| data.get_temp::<String>(id)).unwrap_or_else(|| catalog.suggested_name(request));
    let has_just_opened = ui.ctx().read_response(id).is_none();

    ui.heading(catalog.file_title(request));
    let label = ui.label(catalog.path_label());
    let edit = TextEdit::singleline(&mut text).id(id).desired_width(DEFAULT_WIDTH).align(Align2::LEFT_CENTER);
    let response = ui.add(edit.min_size(vec2(DEFAULT_WIDTH, CONTROL_HEIGHT))).labelled_by(label.id);
    let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if has_just_opened || is_entered {
        response.request_focus();
    }
    if has_just_opened {
        widgets::select_all(ui, id, &text);
    }

    let would_replace = path_to_overwrite == Some(&text);
    let note = match std::env::current_dir() {
        _ if would_replace => Message::bad(catalog.path_exists()),
        Ok(folder) => Message::plain(catalog.path_folder(&folder)),
        Err(_) => Message::plain(catalog.path_whole()),
    };
    cx.card(ui, &note, 52.0);
    let verb = match request {
        FileRequest::Open | FileRequest::OpenFolder => catalog.path_open(),
        _ if would_replace => catalog.path_replace(),
        _ => catalog.path_save(),
    };
    widgets::row(ui, |ui| {
        let answer = Action::Answer(Answer::Path(text.clone()));
        ui.add_enabled_ui(!text.trim().is_empty(), |ui| cx.main_button(ui, verb, answer.clone()));
        cx.act_if(is_entered, answer);
        cx.cancel_button(ui);
    });
    ui.data_mut(|data| data.insert_temp(id, text));
}

fn help_dialog(ui: &mut Ui, catalog: &Catalog) {
    ui.heading(catalog.help_title());
    widgets::dialog_body(ui, HELP_RESERVED_HEIGHT, |ui| {
        ui.label(catalog.help_rules());
        ui.label(catalog.help_regions());
        Grid::new("keys").spacing([20.0, 3.0]).min_row_height(18.0).show(ui, |ui| {
            help_section(ui, catalog.help_board(), board_gestures(catalog));
            for section in &SECTIONS {
                let title = section.tab.map_or_else(|| catalog.help_everywhere(), |tab| catalog.tab(tab));
                let commands = section.commands.iter().filter(|command| !command.shortcuts.is_empty());
                let rows = commands.map(|command| {
                    let keys: Vec<String> =
                        command.shortcuts.iter().map(|key| widgets::shortcut_name(ui, key)).collect();
                    (keys.join(", "), (command.label)(catalog))
                });
                help_section(ui, title, rows.collect());
            }
        });
        widgets::caption(ui, catalog.help_version(env!("CARGO_PKG_VERSION")));
    });
}

/// Adds a title to the help grid, and a row for each pair of keys and meaning.
fn help_section(ui: &mut Ui, title: String, rows: Vec<(String, String)>) {
    ui.label(RichText::new(title).font(theme::bold(BODY_TEXT)));
    ui.end_row();
    for (keys, meaning) in rows {
        ui.weak(keys);
        ui.label(meaning);
        ui.end_row();
    }
}

/// What the pointer and the cursor do on a board, and how the keyboard gets around. None of these is a command.
fn board_gestures(catalog: &Catalog) -> Vec<(String, String)> {
    vec![
        (catalog.keys_place(), catalog.help_place()),
        (catalog.keys_mark(), catalog.help_mark()),
        ("B".to_owned(), catalog.help_block()),
        (catalog.keys_click(), catalog.help_cycle()),
        (catalog.keys_cursor(), catalog.help_cursor()),
        (catalog.keys_zoom(), catalog.help_zoom()),
        ("A … P".to_owned(), catalog.help_brush()),
        (catalog.keys_fill(), catalog.help_fill()),
        ("Tab, Esc".to_owned(), catalog.help_focus()),
        ("F10, Alt+F/E/V/H".to_owned(), catalog.help_menus()),
    ]
}
