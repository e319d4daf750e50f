//! The state of the application: how it starts, takes in the results of jobs, is saved, and quits. The window reads
//! the state, and changes it only through `apply` and `poll`.

use std::sync::Arc;
use std::time::Instant;

use nqueens::Size;

use super::notice::{Dialog, Notice};
use super::screen::{Screen, Tab};
use super::settings::Settings;
use super::task::{Activity, Progress, Workers};
use crate::files::FileContents;
use crate::grading::Assignment;
use crate::gui::editor::{Draft, Editor, EditorAction};
use crate::gui::files::{
    Desktop, Input, ReadContext, ReadFailure, ReadOutcome, TransferEvent, Transfers, WriteFailure, WriteOutcome,
};
use crate::gui::game::{EditTime, Game, History, Notes, Step};
use crate::gui::homework::{BoardList, ClassTable};
use crate::gui::learn::Learn;
use crate::gui::play::{Play, PlayOptions, PlayQuestion};
use crate::gui::puzzles::Puzzles;
use crate::gui::storage::{Restored, Snapshot, Store};
use crate::i18n::{Catalog, Language};
use crate::opening::LaunchOptions;
use crate::picture::Palette;

/// The puzzle's clock is saved each time that it passes a multiple of this.
const SECONDS_BETWEEN_SAVES: u64 = 5;

pub struct App {
    pub(super) screen: Screen,
    pub(super) play: Play,
    pub(super) puzzles: Puzzles,
    /// `None` until there is a draft.
    pub(super) editor: Option<Editor>,
    pub(super) learn: Learn,
    /// The list of pasted boards while another screen is visible, until the list is closed.
    pub(super) hidden_list: Option<Box<BoardList>>,
    pub(super) class: Option<ClassTable>,

    pub(super) settings: Settings,
    pub(super) settings_edited: EditTime,
    pub(super) system_language: Language,
    /// The messages in the window's language, and the board's colors in its theme. Exports use both.
    pub(super) catalog: Arc<Catalog>,
    pub(super) palette: &'static Palette,
    pub(super) notice: Option<Notice>,
    /// The open dialogs. The last one is on top.
    pub(super) dialogs: Vec<Dialog>,

    pub(super) desktop: Arc<dyn Desktop>,
    pub(super) transfers: Transfers,
    pub(super) store: Option<Store>,
    pub(super) workers: Workers,
    pub(super) has_quit: bool,
}

impl App {
    pub fn new(
        restored: Restored,
        launch_options: LaunchOptions,
        system_language: Language,
        desktop: Arc<dyn Desktop>,
        workers: Workers,
    ) -> Self {
        let Restored { saved, alert, slot } = restored;
        let store = slot.map(|slot| Store::start(slot, saved.clone(), &workers));
        let settings = saved.settings;
        let mut app = Self {
            screen: Screen::Play,
            learn: Learn::new(saved.play.present().size(), settings.learn_by, settings.learn_speed, &workers),
            play: Play::new(saved.play, saved.collection, PlayOptions::from(&settings), &workers),
            puzzles: Puzzles::new(
                saved.puzzles,
                saved.histories,
                saved.records,
                desktop.today(),
                desktop.random_seed(),
                &workers,
            ),
            editor: saved.drafts.map(|drafts| Editor::new(drafts, saved.is_editing, &workers)),
            hidden_list: None,
            class: None,
            system_language,
            catalog: Arc::new(Catalog::new(system_language.overridden_by(settings.language.as_deref()))),
            palette: &Palette::LIGHT,
            settings,
            settings_edited: saved.settings_edited,
            notice: None,
            dialogs: alert.map(Dialog::Alert).into_iter().collect(),
            transfers: Transfers::new(Arc::clone(&desktop), &workers),
            desktop,
            store,
            workers,
            has_quit: false,
        };
        match launch_options {
            LaunchOptions::LastSession if saved.was_at_puzzles => app.show_tab(Tab::Puzzles),
            LaunchOptions::LastSession => {}
            LaunchOptions::EmptyBoard(size) => app.change_play(|app| app.play.replace_game(Game::empty(size))),
            LaunchOptions::Class(request) => app.read_user_input(Input::Class(request)),
            LaunchOptions::File(FileContents::Picture(bytes), _) => app.read_user_input(Input::Picture(bytes)),
            LaunchOptions::File(FileContents::Text(text), options) => {
                app.read(Input::Text(text.into()), ReadContext { options, ..ReadContext::default() });
            }
        }
        app
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn puzzles(&self) -> &Puzzles {
        &self.puzzles
    }

    pub fn learn(&self) -> &Learn {
        &self.learn
    }

    pub fn class(&self) -> Option<&ClassTable> {
        self.class.as_ref()
    }

    /// Whether the way back from Play leads to a list, rather than to a class's table.
    pub fn has_hidden_list(&self) -> bool {
        self.hidden_list.is_some()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    pub fn set_palette(&mut self, palette: &'static Palette) {
        self.palette = palette;
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialogs.last()
    }

    /// The long job that matters most, if one is running.
    pub fn activity(&self) -> Option<(Activity, Progress)> {
        self.transfers
            .activity()
            .or_else(|| self.play.activity())
            .or_else(|| self.puzzles.activity())
            .or_else(|| self.learn.activity())
            .or_else(|| self.editor.as_ref()?.activity())
    }

    #[cfg(test)]
    pub fn workers(&self) -> &Workers {
        &self.workers
    }

    /// Switches to `screen`, and pauses or puts away what the previous screen showed.
    pub(super) fn show_screen(&mut self, screen: Screen) {
        self.notice.take_if(|notice| notice.is_about_board());
        self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Export(_)));
        match std::mem::replace(&mut self.screen, screen) {
            Screen::Play | Screen::Class | Screen::Editor => {}
            // A paste that was still being read can replace the puzzle while a dialog about it is open.
            Screen::Puzzles => self.dialogs.retain(|dialog| !dialog.is_for_puzzles()),
            Screen::List(list) => self.hidden_list = Some(list),
            Screen::Learn => self.learn.pause(),
        }
        if let Screen::Puzzles = self.screen {
            self.puzzles.on_shown();
            self.editor.iter_mut().for_each(|editor| editor.is_open = false);
        }
    }

    pub(super) fn read(&mut self, input: Input, context: ReadContext) {
        self.dialogs.retain(|dialog| !matches!(dialog, Dialog::ReadFailed(_) | Dialog::ProgramOutput));
        self.transfers.read(input, context);
    }

    /// Reads what the user has pasted or opened, in the way that the current screen or dialog suggests.
    pub(super) fn read_user_input(&mut self, input: Input) {
        let is_program_output = self.dialogs.iter().any(|dialog| matches!(dialog, Dialog::ProgramOutput));
        let assignment = is_program_output.then_some(Assignment::All);
        let is_for_learn = matches!(self.screen, Screen::Learn);
        self.read(input, ReadContext { assignment, is_for_learn, ..ReadContext::default() });
    }

    /// Makes a change. If Play's game changes with it, Learn takes over a new size and the state is saved.
    pub(super) fn change_play(&mut self, change: impl FnOnce(&mut Self)) {
        let before = Arc::clone(self.play.game());
        change(self);
        let game = Arc::clone(self.play.game());
        if Arc::ptr_eq(&before, &game) {
            return;
        }
        if game.size() != before.size() {
            self.learn.resize(game.size());
        }
        self.save();
    }

    /// Hands a snapshot to the store. The games in it are shared, so this is cheap enough for the UI thread.
    pub(super) fn save(&self) {
        let Some(store) = &self.store else { return };
        store.save(Snapshot {
            play: self.play.history().shortened(),
            collection: self.play.collection().clone(),
            puzzles: self.puzzles.history().shortened(),
            histories: self.puzzles.histories().clone(),
            records: self.puzzles.records().clone(),
            drafts: self.editor.as_ref().map(|editor| editor.history().shortened()),
            is_editing: self.editor.as_ref().is_some_and(|editor| editor.is_open),
            was_at_puzzles: self.screen.tab() == Tab::Puzzles,
            settings: self.settings.clone(),
            settings_edited: self.settings_edited,
        });
    }

    /// Takes in the results of all jobs. `is_focused` says that the window is visible and has the focus. Returns the
    /// time at which to poll again, unless input or a worker wakes the window earlier.
    pub fn poll(&mut self, now: Instant, is_focused: bool) -> Option<Instant> {
        for event in self.transfers.poll() {
            match event {
                TransferEvent::Chosen(request, choice) => self.use_file_choice(request, choice),
                TransferEvent::Read(outcome) => self.change_play(|app| app.show_read_outcome(*outcome)),
                TransferEvent::Written(outcome) => self.report_write(outcome),
            }
        }
        self.quit_once_written();
        self.change_play(|app| {
            if let Err(number) = app.play.poll() {
                app.notice = Some(Notice::BadNumber(number));
            }
        });
        self.class.iter_mut().for_each(ClassTable::poll);
        if self.editor.as_mut().is_some_and(Editor::poll) {
            self.save();
        }
        self.change_puzzle(|app| app.puzzles.poll(app.desktop.today()));
        self.learn.poll(matches!(self.screen, Screen::Learn));
        for dialog in &mut self.dialogs {
            if let Dialog::Export(choice) = dialog {
                choice.preview.poll();
            }
        }
        self.dialogs.extend(self.workers.take_alert().map(Dialog::Alert));
        self.tick_clock(now, is_focused)
    }

    /// Advances the puzzle's clock, and returns the time of its next second.
    fn tick_clock(&mut self, now: Instant, is_focused: bool) -> Option<Instant> {
        let period = |app: &Self| app.puzzles.attempt().map(|attempt| attempt.time.as_secs() / SECONDS_BETWEEN_SAVES);
        let before = period(self);
        let is_clock_running = is_focused && matches!(self.screen, Screen::Puzzles) && self.dialogs.is_empty();
        let next_second = self.puzzles.tick(now, is_clock_running);
        if period(self) != before {
            self.save();
        }
        next_second
    }

    /// Makes a change that may bring another puzzle to the board.
    pub(super) fn change_puzzle(&mut self, change: impl FnOnce(&mut Self)) {
        let before = Arc::clone(self.puzzles.game());
        let was_under_way = !before.is_clear() && self.puzzles.attempt().is_some_and(|attempt| !attempt.is_solved);
        change(self);
        if Arc::ptr_eq(&before, self.puzzles.game()) {
            return;
        }
        self.notice.take_if(|notice| notice.is_about_board());
        if was_under_way && before.round() != self.puzzles.game().round() {
            self.notice = Some(Notice::PuzzleSetAside);
        }
        // The dialog asked about the solution of the previous puzzle.
        self.dialogs.retain(|dialog| !matches!(dialog, Dialog::ConfirmSolution));
        self.save();
    }

    fn report_write(&mut self, outcome: WriteOutcome) {
        let has_failed = matches!(&outcome, WriteOutcome::Failed(failure) if *failure != WriteFailure::Stopped);
        if has_failed || matches!(outcome, WriteOutcome::NeedsConfirmation(_)) {
            // The user has to see this outcome, so quitting is called off.
            self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Quitting));
        }
        match outcome {
            WriteOutcome::NeedsConfirmation(export) => self.dialogs.push(Dialog::LargeExport(export)),
            outcome => self.notice = Some(Notice::Written(outcome)),
        }
    }

    fn show_read_outcome(&mut self, outcome: ReadOutcome) {
        match outcome {
            ReadOutcome::Board(game, format) => {
                self.show_screen(Screen::Play);
                self.play.replace_game(game);
                self.play.ask(PlayQuestion::Check);
                self.notice = Some(Notice::Read(format));
            }
            ReadOutcome::Chessboard(board, excerpt) => {
                self.show_screen(Screen::Play);
                self.play.open_picture(board, excerpt);
            }
            ReadOutcome::Puzzle(round, notes) => {
                self.show_screen(Screen::Puzzles);
                self.change_puzzle(|app| app.puzzles.open(round, notes));
            }
            ReadOutcome::Draft(draft) => self.open_editor(Some(draft)),
            ReadOutcome::List(list) => {
                let format = list.detected_format();
                self.notice = (!format.notations.is_empty()).then(|| Notice::Read(format.clone()));
                self.show_screen(Screen::List(Box::new(list)));
                self.hidden_list = None;
            }
            ReadOutcome::Class(mut class) => {
                if let Some(earlier) =
                    self.class.as_ref().filter(|earlier| earlier.request.paths == class.request.paths)
                {
                    class.sort_by(earlier.order());
                }
                self.show_screen(Screen::Class);
                self.class = Some(class);
                self.hidden_list = None;
            }
            ReadOutcome::Log(text) => {
                self.show_screen(Screen::Learn);
                self.learn.open_log(text);
            }
            ReadOutcome::Ambiguous(ambiguity) => self.dialogs.push(Dialog::Ambiguity(Box::new(ambiguity))),
            ReadOutcome::Failed(failure) => self.report_read_failure(failure),
        }
    }

    /// Shows the failure, and removes any earlier verdict, which could be mistaken for a verdict on the input.
    fn report_read_failure(&mut self, failure: ReadFailure) {
        if let Screen::List(_) = self.screen {
            self.show_screen(Screen::Play);
        }
        self.play.withdraw_verdict();
        self.dialogs.push(Dialog::ReadFailed(failure));
    }

    /// The editor, while it is visible.
    pub fn editor(&self) -> Option<&Editor> {
        if let Screen::Editor = self.screen { self.editor.as_ref() } else { None }
    }

    pub(super) fn editor_mut(&mut self) -> Option<&mut Editor> {
        if let Screen::Editor = self.screen { self.editor.as_mut() } else { None }
    }

    /// Switches to `tab`. The Puzzles tab goes back to an editor that was left open.
    pub(super) fn show_tab(&mut self, tab: Tab) {
        self.show_screen(match tab {
            Tab::Play => Screen::Play,
            Tab::Puzzles if self.editor.as_ref().is_some_and(|editor| editor.is_open) => Screen::Editor,
            Tab::Puzzles => Screen::Puzzles,
            Tab::Learn => Screen::Learn,
        });
    }

    /// Opens the editor on `draft`, or else on the last draft or an empty one.
    pub(super) fn open_editor(&mut self, draft: Option<Draft>) {
        if let Some(editor) = &mut self.editor {
            if let Some(draft) = draft {
                editor.replace(draft);
            }
            editor.is_open = true;
        } else {
            let mut history = History::starting_at(draft.unwrap_or_else(|| Draft::empty(Size::CHESS)));
            if !history.present().is_blank() {
                history.edited.touch();
            }
            self.editor = Some(Editor::new(history, true, &self.workers));
        }
        self.show_screen(Screen::Editor);
        self.save();
    }

    pub(super) fn apply_to_editor(&mut self, action: EditorAction) {
        let Some(editor) = self.editor_mut() else { return };
        editor.apply(action);
        let round = if action == EditorAction::Play { editor.verdict().round().cloned() } else { None };
        let notes = Some(editor.draft().notes.clone()).filter(|notes| *notes != Notes::default());
        if !editor.is_open {
            self.show_screen(Screen::Puzzles);
        }
        if let Some(round) = round {
            self.change_puzzle(|app| app.puzzles.open(round, notes));
        }
    }

    /// Whether the window may close now.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Saves the state as the window closes. The system may close it without `Action::Quit`, so this waits for writes.
    pub fn close(&mut self) {
        self.save();
        self.transfers.finish();
        if let Some(store) = self.store.take() {
            store.close();
        }
    }

    pub(super) fn quit(&mut self) {
        if !self.is_quitting() {
            self.dialogs.push(Dialog::Quitting);
        }
        self.quit_once_written();
    }

    fn quit_once_written(&mut self) {
        if self.is_quitting() && !self.transfers.is_writing() {
            self.dialogs.clear();
            self.has_quit = true;
        }
    }

    fn is_quitting(&self) -> bool {
        self.dialogs.iter().any(|dialog| matches!(dialog, Dialog::Quitting))
    }
}
