//! What the application holds. The window reads it, and changes it only through `apply` and `poll`.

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
use crate::gui::files::{Arrival, Desktop, Expectation, Input, ReadFailure, TransferEvent, Transfers, WriteOutcome};
use crate::gui::game::{Game, Notes};
use crate::gui::homework::{Class, List};
use crate::gui::learn::Learn;
use crate::gui::play::{Play, PlayOptions, Question};
use crate::gui::puzzles::Puzzles;
use crate::gui::storage::{Restored, Snapshot, Store};
use crate::i18n::{Catalog, Language};
use crate::opening::LaunchOptions;
use crate::picture::Palette;

pub struct App {
    pub(super) screen: Screen,
    pub(super) play: Play,
    pub(super) puzzles: Puzzles,
    /// `None` until there is a draft.
    pub(super) editor: Option<Editor>,
    pub(super) learn: Learn,
    /// The pasted boards while they are out of sight, until they are closed.
    pub(super) shelved_list: Option<Box<List>>,
    pub(super) class: Option<Class>,

    pub(super) settings: Settings,
    pub(super) system_language: Language,
    /// The messages in the window's language, and the board's colors in its theme. Exports use both.
    pub(super) catalog: Arc<Catalog>,
    pub(super) palette: &'static Palette,
    pub(super) notice: Option<Notice>,
    /// The last one is on top.
    pub(super) dialogs: Vec<Dialog>,

    pub(super) transfers: Transfers,
    pub(super) store: Option<Store>,
    pub(super) workers: Workers,
    pub(super) has_quit: bool,
}

impl App {
    pub fn new(
        restored: Restored,
        opening: LaunchOptions,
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
            puzzles: Puzzles::new(saved.puzzles, saved.histories, saved.records, desktop.today(), &workers),
            editor: saved.draft.map(|draft| Editor::new(draft, saved.is_editing, &workers)),
            shelved_list: None,
            class: None,
            system_language,
            catalog: Arc::new(Catalog::new(system_language.overridden_by(settings.language.as_deref()))),
            palette: &Palette::LIGHT,
            settings,
            notice: None,
            dialogs: alert.map(Dialog::Alert).into_iter().collect(),
            transfers: Transfers::new(desktop, &workers),
            store,
            workers,
            has_quit: false,
        };
        match opening {
            LaunchOptions::LastSession if saved.was_at_puzzles => app.show_screen(app.screen_for(Tab::Puzzles)),
            LaunchOptions::LastSession => {}
            LaunchOptions::EmptyBoard(size) => app.change(|app| app.play.replace_game(Game::empty(size))),
            LaunchOptions::File(FileContents::Picture(bytes), _) => app.take_in(Input::Picture(bytes)),
            LaunchOptions::File(FileContents::Text(text), options) => {
                app.read(Input::Text(text.into()), Expectation { options, ..Expectation::default() });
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

    pub fn class(&self) -> Option<&Class> {
        self.class.as_ref()
    }

    /// Whether the way back from Play leads to a list, rather than to a class's table.
    pub fn has_shelved_list(&self) -> bool {
        self.shelved_list.is_some()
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
        let of_tabs = || self.play.activity().or_else(|| self.puzzles.activity()).or_else(|| self.learn.activity());
        self.transfers.activity().or_else(of_tabs).or_else(|| self.editor.as_ref()?.activity())
    }

    #[cfg(test)]
    pub fn workers(&self) -> &Workers {
        &self.workers
    }

    /// What goes out of sight stops playing.
    pub(super) fn show_screen(&mut self, screen: Screen) {
        self.notice.take_if(|notice| notice.is_about_the_board());
        match std::mem::replace(&mut self.screen, screen) {
            Screen::Play | Screen::Class | Screen::Editor => {}
            // A text that was still being read can take the puzzle from under a dialog about it.
            Screen::Puzzles => self.dialogs.retain(|dialog| !dialog.is_for_puzzles()),
            Screen::List(list) => self.shelved_list = Some(list),
            Screen::Learn => self.learn.pause(),
        }
        if let Screen::Puzzles = self.screen {
            self.puzzles.on_shown();
            self.editor.iter_mut().for_each(|editor| editor.is_open = false);
        }
    }

    pub(super) fn read(&mut self, input: Input, expectation: Expectation) {
        self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Unread(_) | Dialog::Output));
        self.transfers.read(input, expectation);
    }

    /// Reads what the user has brought to where they are.
    pub(super) fn take_in(&mut self, input: Input) {
        let want = self.dialogs.iter().any(|dialog| matches!(dialog, Dialog::Output)).then_some(Assignment::All);
        self.read(
            input,
            Expectation { want, is_for_learn: matches!(self.screen, Screen::Learn), ..Expectation::default() },
        );
    }

    /// Makes a change. If that touches Play's board, the rest follows it and it is saved.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Self)) {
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

    pub(super) fn save(&self) {
        if let Some(store) = &self.store {
            store.save(Snapshot::of(
                &self.play,
                &self.puzzles,
                self.editor.as_ref(),
                &self.settings,
                self.screen.tab(),
            ));
        }
    }
}

/// The puzzle's clock is saved each time that it passes a multiple of this.
const SECONDS_BETWEEN_SAVES: u64 = 5;

impl App {
    /// `is_watched` says that the window is visible and has the focus. Gives the time at which it must be called
    /// again, if no input or worker wakes the window before.
    pub fn poll(&mut self, now: Instant, is_watched: bool) -> Option<Instant> {
        for event in self.transfers.poll() {
            match event {
                TransferEvent::Chosen(request, choice) => self.take_file_choice(request, choice),
                TransferEvent::Read(arrival) => self.change(|app| app.receive(*arrival)),
                TransferEvent::Written(outcome) => self.report(outcome),
            }
        }
        self.quit_once_written();
        self.change(|app| {
            if let Err(number) = app.play.poll() {
                app.notice = Some(Notice::BadNumber(number));
            }
        });
        self.editor.iter_mut().for_each(Editor::poll);
        self.change_puzzle(|app| app.puzzles.poll(app.transfers.today()));
        self.learn.poll(matches!(self.screen, Screen::Learn));
        self.dialogs.extend(self.workers.take_alert().map(Dialog::Alert));
        self.tick(now, is_watched)
    }

    fn tick(&mut self, now: Instant, is_watched: bool) -> Option<Instant> {
        let period = |app: &Self| app.puzzles.attempt().map(|attempt| attempt.time.as_secs() / SECONDS_BETWEEN_SAVES);
        let before = period(self);
        let is_in_view = is_watched && matches!(self.screen, Screen::Puzzles) && self.dialogs.is_empty();
        let next_second = self.puzzles.tick(now, is_in_view);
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
        self.notice.take_if(|notice| notice.is_about_the_board());
        if was_under_way && before.round() != self.puzzles.game().round() {
            self.notice = Some(Notice::PuzzleSetAside);
        }
        // Its question was about the puzzle that has gone.
        self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Spoiler));
        self.save();
    }

    fn report(&mut self, outcome: WriteOutcome) {
        if let WriteOutcome::Held(_) | WriteOutcome::Failed(_) = outcome {
            self.stay_open();
        }
        match outcome {
            WriteOutcome::Held(export) => self.dialogs.push(Dialog::LargeExport(export)),
            outcome => self.notice = Some(Notice::Written(outcome)),
        }
    }

    fn receive(&mut self, arrival: Arrival) {
        match arrival {
            Arrival::Board(game, how) => {
                self.show_screen(Screen::Play);
                self.play.replace_game(game);
                self.play.ask(Question::Check);
                self.notice = Some(Notice::Read(how));
            }
            Arrival::Puzzle(round, notes) => {
                self.show_screen(Screen::Puzzles);
                self.change_puzzle(|app| app.puzzles.open(round, notes));
            }
            Arrival::Draft(draft) => self.open_editor(Some(draft)),
            Arrival::List(list) => {
                self.notice = list.how().notations.first().map(|_| Notice::Read(list.how().clone()));
                self.show_screen(Screen::List(Box::new(list)));
                self.shelved_list = None;
            }
            Arrival::Class(class) => {
                self.show_screen(Screen::Class);
                self.class = Some(class);
                self.shelved_list = None;
            }
            Arrival::Log(text) => {
                self.show_screen(Screen::Learn);
                self.learn.open_log(text);
            }
            Arrival::Ambiguous(ambiguity) => self.dialogs.push(Dialog::Ambiguity(Box::new(ambiguity))),
            Arrival::Failed(failure) => self.refuse_input(failure),
        }
    }

    /// No earlier verdict stays up, as it could be taken for the answer.
    fn refuse_input(&mut self, failure: ReadFailure) {
        if let Screen::List(_) = self.screen {
            self.show_screen(Screen::Play);
        }
        self.play.withdraw_verdict();
        self.dialogs.push(Dialog::Unread(failure));
    }
}

impl App {
    /// While it is in sight.
    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref().filter(|_| matches!(self.screen, Screen::Editor))
    }

    pub(super) fn editor_mut(&mut self) -> Option<&mut Editor> {
        self.editor.as_mut().filter(|_| matches!(self.screen, Screen::Editor))
    }

    /// The Puzzles tab goes back to an editor that was left open.
    pub(super) fn screen_for(&self, tab: Tab) -> Screen {
        let is_editing = self.editor.as_ref().is_some_and(|editor| editor.is_open);
        if tab == Tab::Puzzles && is_editing { Screen::Editor } else { Screen::of(tab) }
    }

    /// On `draft`, or else on the last one.
    pub(super) fn open_editor(&mut self, draft: Option<Draft>) {
        let editor = match (&mut self.editor, draft) {
            (Some(editor), Some(draft)) => {
                editor.replace(draft);
                editor
            }
            (Some(editor), None) => editor,
            (none, draft) => {
                let draft = draft.unwrap_or_else(|| Draft::empty(Size::CHESS));
                none.insert(Editor::new(Arc::new(draft), true, &self.workers))
            }
        };
        editor.is_open = true;
        self.show_screen(Screen::Editor);
        self.save();
    }

    pub(super) fn apply_to_editor(&mut self, action: EditorAction) {
        let Some(editor) = self.editor_mut() else { return };
        editor.apply(action);
        let round = editor.verdict().round().cloned().filter(|_| action == EditorAction::Play);
        let notes = Some(editor.draft().notes.clone()).filter(|notes| *notes != Notes::default());
        if !editor.is_open {
            self.show_screen(Screen::Puzzles);
        }
        if let Some(round) = round {
            self.change_puzzle(|app| app.puzzles.open(round, notes));
        }
    }
}

impl App {
    /// Whether the window may close now.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The last thing that the window does. The system may end it without asking, so this too waits for writes.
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

    pub(super) fn quit_once_written(&mut self) {
        if self.is_quitting() && !self.transfers.is_writing() {
            self.dialogs.clear();
            self.has_quit = true;
        }
    }

    /// Calls quitting off, for news that the user has to see.
    pub(super) fn stay_open(&mut self) {
        self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Quitting));
    }

    fn is_quitting(&self) -> bool {
        self.dialogs.iter().any(|dialog| matches!(dialog, Dialog::Quitting))
    }
}
