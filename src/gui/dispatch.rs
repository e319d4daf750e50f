//! Routes each action to the feature that it is for, and acts on the answers to dialogs.

use std::path::PathBuf;
use std::sync::Arc;

use nqueens::{Format, Size};

use super::action::{Action, Answer};
use super::app::App;
use super::notice::{Dialog, Notice};
use super::screen::Screen;
use super::settings::{LevelName, Settings};
use crate::grading::{Assignment, GradingRequest};
use crate::gui::editor::{Draft, Editor};
use crate::gui::files::{
    Content, Destination, Export, ExportChoice, ExportRequest, FileChoice, FileRequest, Input, ReadContext,
    ReadFailure, ReadFailureCause, WriteFailure, WriteOutcome, check_content,
};
use crate::gui::game::{BoardAction, Edit, Game, GesturePhase};
use crate::gui::homework::ClassAction;
use crate::gui::learn::LearnAction;
use crate::gui::play::PlayOptions;
use crate::gui::puzzles::PuzzleAction;
use crate::i18n::Catalog;

impl App {
    pub fn apply(&mut self, action: Action) {
        if !self.is_enabled(&action) || self.is_blocked_by_dialog(&action) {
            return;
        }
        if !action.is_background() {
            self.notice = None;
        }
        // These actions work on Play's board, so the selected board of a pasted list is moved there first.
        if matches!(self.screen, Screen::List(_)) && matches!(action, Action::Solve | Action::Board(_)) {
            self.change_play(Self::use_selected_board);
        }
        self.change_play(|app| app.perform(action));
        self.save();
    }

    fn is_blocked_by_dialog(&self, action: &Action) -> bool {
        match (self.dialog(), action) {
            (None, _) | (_, Action::Answer(_) | Action::Quit) => false,
            (Some(Dialog::SystemFile(_)), Action::AskTypedPath(_)) => false,
            (
                Some(Dialog::ReadFailed(_) | Dialog::ProgramOutput),
                Action::Paste(_) | Action::PasteClipboard | Action::Open(_),
            ) => false,
            (Some(Dialog::ProgramOutput), Action::AskPath(_)) => false,
            (Some(Dialog::Export(_)), Action::ChooseExport(..)) => false,
            (Some(Dialog::NewPuzzle(_)), Action::ChoosePuzzle(_) | Action::Puzzle(PuzzleAction::New(_))) => false,
            (
                Some(Dialog::Calendar(_)),
                Action::ShowCalendar(_) | Action::Puzzle(PuzzleAction::Open(_) | PuzzleAction::Day(_)),
            ) => false,
            _ => !action.is_background(),
        }
    }

    fn perform(&mut self, action: Action) {
        match action {
            Action::ShowTab(tab) if tab == self.screen.tab() => {}
            Action::ShowTab(tab) => self.show_tab(tab),
            Action::ShowHelp => self.dialogs.push(Dialog::Help),
            Action::ChoosePuzzle(spec) => self.show_puzzle_dialog(Dialog::NewPuzzle(spec)),
            Action::ShowCalendar(day) => self.show_puzzle_dialog(Dialog::Calendar(day)),
            Action::AskForOutput => self.dialogs.push(Dialog::ProgramOutput),
            Action::SetSettings(settings) => self.set_settings(settings),
            Action::Resize(size) => self.resize(Some(size)),
            Action::TypeSize(text) if matches!(self.screen, Screen::Class) => self.regrade_at(&text),
            Action::TypeSize(text) => self.resize(text.parse().ok()),
            // A paste may have brought another screen since the gesture began.
            Action::Gesture(phase @ GesturePhase::End) => {
                self.play.gesture(phase);
                self.puzzles.gesture(phase);
                self.editor.iter_mut().for_each(|editor| editor.gesture(phase));
            }
            Action::Gesture(phase) => match self.screen {
                Screen::Play => self.play.gesture(phase),
                Screen::Puzzles => self.puzzles.gesture(phase),
                Screen::Editor => self.editor.iter_mut().for_each(|editor| editor.gesture(phase)),
                Screen::List(_) | Screen::Class | Screen::Learn => {}
            },
            Action::Stop => self.stop(),
            Action::Quit => self.quit(),

            Action::Board(BoardAction::Edit(Edit::Toggle(square))) if matches!(self.screen, Screen::Learn) => {
                self.learn.apply(LearnAction::Guess(Some(square)));
            }
            Action::Board(action) if matches!(self.screen, Screen::Puzzles) => {
                self.notice = self.puzzles.apply_board_action(action).err().map(Notice::Refused);
            }
            Action::Board(action) if let Some(editor) = self.editor_mut() => editor.apply_board_action(action),
            Action::Board(action) => {
                self.show_screen(Screen::Play);
                self.notice = self.play.apply_board_action(action).err().map(Notice::Refused);
            }
            Action::Play(action) => self.notice = self.play.apply(action).err().map(Notice::BadNumber),
            Action::Puzzle(PuzzleAction::ShowSolution) => self.dialogs.push(Dialog::ConfirmSolution),
            Action::Puzzle(action) => {
                self.dialogs.retain(|dialog| !dialog.is_for_puzzles());
                if action == PuzzleAction::Bookmark {
                    self.notice = Some(Notice::BookmarkSet);
                }
                if let PuzzleAction::New(spec) = action {
                    self.settings.puzzle_level = Some(LevelName(spec.level()));
                    self.settings_edited.touch();
                }
                self.puzzles.apply(action);
            }
            Action::Editor(action) => self.apply_to_editor(action),
            Action::OpenEditor => self.open_editor(None),
            Action::EditPuzzle => self.open_editor(Draft::from_game(self.puzzles.game())),
            Action::Learn(action) => self.learn.apply(action),
            Action::LearnFromPlay => {
                if let Some(setup) = self.learn.setup_from(self.play.game().position()) {
                    self.learn.watch(setup);
                }
            }
            Action::TypeSeed(text) => match text.trim().parse() {
                Ok(seed) => self.learn.apply(LearnAction::Seed(seed)),
                Err(_) => self.notice = Some(Notice::BadSeed),
            },
            Action::List(action) => {
                if let Screen::List(list) = &mut self.screen {
                    list.apply(action);
                }
            }
            Action::Class(action) => self.apply_to_class(action),

            Action::Solve => self.play.solve(),
            Action::UseSelectedBoard => self.use_selected_board(),
            Action::ReturnToList => {
                let screen = self.hidden_list.take().map_or(Screen::Class, Screen::List);
                self.show_screen(screen);
            }
            Action::CloseList => {
                if let Screen::Class = self.screen {
                    self.class = None;
                }
                self.screen = if self.class.is_some() { Screen::Class } else { Screen::Play };
            }

            Action::Paste(text) => self.read_user_input(Input::Pasted(text)),
            Action::PasteClipboard => self.read_user_input(Input::Clipboard),
            Action::Open(paths) => self.read_user_input(Input::from_paths(paths)),
            Action::ChooseExport(subject, format) => self.show_export_dialog(ExportRequest::save(subject, format)),
            Action::Export(request) => {
                if let Some(export) = self.prepare_export(request, self.desktop.random_seed()) {
                    self.export(export);
                }
            }
            Action::AskPath(request) => self.ask_path(request),
            Action::AskTypedPath(request) => {
                self.close_system_file_dialog();
                self.dialogs.push(Dialog::TypedPath { request, path_to_overwrite: None });
            }

            Action::Answer(answer) => self.answer(answer),
        }
    }

    /// Shows `dialog` in place of any open dialog about puzzles, such as the same one with other choices.
    fn show_puzzle_dialog(&mut self, dialog: Dialog) {
        self.dialogs.retain(|dialog| !dialog.is_for_puzzles());
        self.dialogs.push(dialog);
    }

    fn apply_to_class(&mut self, action: ClassAction) {
        let Some(class) = &mut self.class else { return };
        let GradingRequest { paths, size, assignment } = class.request.clone();
        match action {
            ClassAction::Select(index) => class.select(index, &self.workers),
            ClassAction::Sort(column) => class.toggle_sort(column),
            ClassAction::OpenSelected => {
                if let Some(source) = class.selected_row().and_then(|row| row.source.clone()) {
                    self.read(Input::Submitted(source), ReadContext::for_program_output(assignment, size));
                }
            }
            ClassAction::Regrade(assignment, size) => {
                self.read_user_input(Input::Class(GradingRequest { paths, size, assignment }));
            }
        }
    }

    /// Grades the class again at a typed size, or with none typed, at the size that each file has.
    fn regrade_at(&mut self, text: &str) {
        let Some(assignment) = self.class.as_ref().map(|class| class.request.assignment) else { return };
        match text.parse::<Size>() {
            _ if text.trim().is_empty() => self.apply_to_class(ClassAction::Regrade(assignment, None)),
            Ok(size) if size <= Size::MAX_DRAWN => self.apply_to_class(ClassAction::Regrade(assignment, Some(size))),
            _ => self.notice = Some(Notice::BadSize(self.allowed_sizes())),
        }
    }

    /// Takes the new settings, and tells the features that act on a change.
    fn set_settings(&mut self, settings: Settings) {
        if settings.learn_by != self.settings.learn_by {
            self.learn.set_axis(settings.learn_by);
        }
        if settings.learn_speed != self.settings.learn_speed {
            self.learn.set_speed(settings.learn_speed);
        }
        if settings.language != self.settings.language {
            self.catalog = Arc::new(Catalog::new(self.system_language.overridden_by(settings.language.as_deref())));
        }
        // The window's shape changes by itself, and must not make an idle window's settings the newest.
        if settings.window == self.settings.window {
            self.settings_edited.touch();
        }
        self.play.set_options(PlayOptions::from(&settings));
        self.settings = settings;
    }

    fn resize(&mut self, size: Option<Size>) {
        let Some(size) = size.filter(|size| self.allowed_sizes().contains(&size.get())) else {
            self.notice = Some(Notice::BadSize(self.allowed_sizes()));
            return;
        };
        match self.screen {
            Screen::Learn => self.learn.resize(size),
            _ if size == self.size() => {}
            Screen::Editor => self.editor.iter_mut().for_each(|editor| editor.resize(size)),
            _ => self.play.resize(size),
        }
    }

    pub(super) fn stop(&mut self) {
        self.play.stop();
        self.puzzles.stop();
        self.editor.iter_mut().for_each(Editor::stop);
        self.learn.stop();
        self.transfers.stop();
    }

    fn use_selected_board(&mut self) {
        let board = self.scene().game.board().clone();
        // Play has only the rules of chess. A region board is read again, so that a worker makes a puzzle of it.
        if self.has_regions()
            && let Ok(text) = board.write(Format::Grid)
        {
            return self.read(Input::Pasted(text), ReadContext::default());
        }
        self.show_screen(Screen::Play);
        self.play.replace_game(Game::from_board(board));
    }

    /// Opens the Export dialog on `request`, or changes the choice in the open one.
    fn show_export_dialog(&mut self, request: ExportRequest) {
        self.learn.pause();
        let seed = match self.dialogs.pop_if(|dialog| matches!(dialog, Dialog::Export(_))) {
            Some(Dialog::Export(choice)) => choice.seed,
            _ => self.desktop.random_seed(),
        };
        if let Some(export) = self.prepare_export(request, seed) {
            self.dialogs.push(Dialog::Export(Box::new(ExportChoice::start(export, seed, &self.workers))));
        }
    }

    fn export(&mut self, export: Export) {
        if export.request.destination == Destination::Clipboard {
            self.remember_format(&export);
            self.transfers.copy(export);
        } else if let Err(failure) = check_content(&export.content) {
            self.notice = Some(Notice::Written(WriteOutcome::Failed(failure)));
        } else {
            self.ask_path(FileRequest::Save(export));
        }
    }

    /// Makes the format of a board under chess rules the one that Copy and Save use next.
    fn remember_format(&mut self, export: &Export) {
        if let Content::Board(board, format) = &export.content
            && !board.has_regions()
        {
            self.settings.format = *format;
            self.settings_edited.touch();
        }
    }

    fn ask_path(&mut self, request: FileRequest) {
        self.learn.pause();
        if self.transfers.is_choosing() {
            // The user has given up on a system dialog that never answered.
            self.dialogs.push(Dialog::TypedPath { request, path_to_overwrite: None });
        } else {
            self.transfers.choose_file(request.clone(), Arc::clone(&self.catalog));
            self.dialogs.push(Dialog::SystemFile(request));
        }
    }

    fn answer(&mut self, answer: Answer) {
        let Some(dialog) = self.dialogs.pop() else { return };
        match (dialog, answer) {
            (Dialog::ConfirmSolution, Answer::Confirm) => self.puzzles.apply(PuzzleAction::ShowSolution),
            (Dialog::Export(choice), Answer::Export(destination)) => {
                if let Some(export) = choice.export_to(destination) {
                    self.export(export);
                }
            }
            (Dialog::LargeExport(export), Answer::Confirm) => self.transfers.export_anyway(export),
            (Dialog::Ambiguity(ambiguity), Answer::Reading(index)) => {
                if let Some(choice) = ambiguity.choices.get(index) {
                    self.read(Input::Text(ambiguity.text), choice.context);
                }
            }
            (Dialog::ReadFailed(ReadFailure { cause: ReadFailureCause::NoBoard(text), .. }), Answer::Confirm) => {
                self.read(
                    Input::Text(text),
                    ReadContext::for_program_output(Assignment::All, Some(self.size_for_output())),
                );
            }
            (Dialog::TypedPath { request, path_to_overwrite }, Answer::Path(text)) => {
                self.use_typed_path(request, text, path_to_overwrite);
            }
            (Dialog::Quitting, Answer::Confirm) => {
                self.transfers.stop();
                self.has_quit = true;
            }
            // Only the system can close its dialog.
            (dialog @ Dialog::SystemFile(_), _) => self.dialogs.push(dialog),
            _ => {}
        }
    }

    /// Uses a typed path, or asks again. A file that exists is replaced only when its path is given twice.
    fn use_typed_path(&mut self, request: FileRequest, text: String, path_to_overwrite: Option<String>) {
        let path = request.typed_path(&text);
        let would_replace = matches!(request, FileRequest::Save(_)) && path.is_file();
        if text.trim().is_empty() {
            self.dialogs.push(Dialog::TypedPath { request, path_to_overwrite: None });
        } else if would_replace && path_to_overwrite.as_ref() != Some(&text) {
            self.dialogs.push(Dialog::TypedPath { request, path_to_overwrite: Some(text) });
        } else {
            self.use_path(request, path);
        }
    }

    /// Acts on the answer of the system's file dialog. Even a late path is used, as `request` holds its own content.
    pub(super) fn use_file_choice(&mut self, request: FileRequest, choice: FileChoice) {
        let was_awaited = self.close_system_file_dialog();
        match choice {
            FileChoice::Path(chosen) => {
                let path = request.with_extension(chosen.clone());
                if path != chosen && path.exists() {
                    self.notice = Some(Notice::Written(WriteOutcome::Failed(WriteFailure::Exists(path))));
                } else {
                    self.use_path(request, path);
                }
            }
            FileChoice::Paths(paths) => self.read_user_input(Input::from_paths(paths)),
            FileChoice::Nothing if was_awaited => self.notice = Some(Notice::NoFileChosen(request)),
            FileChoice::NoDialog if was_awaited => {
                self.dialogs.push(Dialog::TypedPath { request, path_to_overwrite: None });
            }
            FileChoice::Nothing | FileChoice::NoDialog => {}
        }
    }

    /// Stops waiting for the system's dialog, and returns whether the window was waiting.
    fn close_system_file_dialog(&mut self) -> bool {
        let count_before = self.dialogs.len();
        self.dialogs.retain(|dialog| !matches!(dialog, Dialog::SystemFile(_)));
        self.dialogs.len() < count_before
    }

    fn use_path(&mut self, request: FileRequest, path: PathBuf) {
        match request {
            FileRequest::Open | FileRequest::OpenFolder => self.read_user_input(Input::File(path)),
            FileRequest::Save(export) if export.request.is_misnamed(&path) => {
                let failure = WriteFailure::Misnamed(path, export.request.file_extension());
                self.notice = Some(Notice::Written(WriteOutcome::Failed(failure)));
            }
            FileRequest::Save(export) => {
                self.remember_format(&export);
                self.save();
                self.transfers.save(export, path);
            }
        }
    }
}
