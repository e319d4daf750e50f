//! What the application holds. The window reads it, and changes it only through `apply` and `poll`.

use std::sync::Arc;

use crate::app::class::Class;
use crate::app::editor::Editor;
use crate::app::game::Game;
use crate::app::job::Workers;
use crate::app::learn::Learn;
use crate::app::list::List;
use crate::app::news::{Dialog, Notice};
use crate::app::play::Play;
use crate::app::progress::{Activity, Progress};
use crate::app::puzzles::Puzzles;
use crate::app::saved::{Restored, Snapshot, Store};
use crate::app::settings::Settings;
use crate::app::sight::{Sight, Tab};
use crate::app::transfer::{Desktop, Expectation, Input, Transfers};
use crate::files::Contents;
use crate::grading::Want;
use crate::opening::Opening;

pub struct App {
    pub(super) sight: Sight,
    pub(super) play: Play,
    pub(super) puzzles: Puzzles,
    /// `None` until there is a draft.
    pub(super) editor: Option<Editor>,
    pub(super) learn: Learn,
    /// The pasted boards while they are out of sight, until they are closed.
    pub(super) shelved_list: Option<Box<List>>,
    pub(super) class: Option<Class>,

    pub(super) settings: Settings,
    pub(super) notice: Option<Notice>,
    /// The last one is on top.
    pub(super) dialogs: Vec<Dialog>,

    pub(super) transfers: Transfers,
    pub(super) store: Option<Store>,
    pub(super) workers: Workers,
    pub(super) has_quit: bool,
}

impl App {
    pub fn new(restored: Restored, opening: Opening, desktop: Arc<dyn Desktop>, workers: Workers) -> Self {
        let Restored { saved, alert, slot } = restored;
        let store = slot.map(|slot| Store::start(slot, saved.clone(), &workers));
        let settings = saved.settings;
        let mut app = Self {
            sight: Sight::Play,
            learn: Learn::new(saved.play.present().size(), settings.learn_by, settings.learn_speed, &workers),
            play: Play::new(saved.play, saved.collection, saved.aids, &workers),
            puzzles: Puzzles::new(
                saved.puzzles,
                saved.shelf,
                saved.records,
                saved.puzzle_choices,
                desktop.today(),
                &workers,
            ),
            editor: saved.draft.map(|draft| Editor::new(draft, saved.is_editing, &workers)),
            shelved_list: None,
            class: None,
            settings,
            notice: None,
            dialogs: alert.map(Dialog::Alert).into_iter().collect(),
            transfers: Transfers::new(desktop, &workers),
            store,
            workers,
            has_quit: false,
        };
        match opening {
            Opening::AsLeft if saved.was_at_puzzles => app.look_at(app.sight_of(Tab::Puzzles)),
            Opening::AsLeft => {}
            Opening::EmptyBoard(size) => app.change(|app| app.play.replace_game(Game::empty(size))),
            Opening::File(Contents::Picture(bytes), _) => app.take_in(Input::Picture(bytes)),
            Opening::File(Contents::Text(text), options) => {
                app.read(Input::Text(text.into()), Expectation { options, ..Expectation::default() });
            }
        }
        app
    }

    pub fn sight(&self) -> &Sight {
        &self.sight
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
    pub(super) fn look_at(&mut self, sight: Sight) {
        self.notice.take_if(|notice| notice.is_about_the_board());
        match std::mem::replace(&mut self.sight, sight) {
            Sight::Play | Sight::Class | Sight::Editor => {}
            // A text that was still being read can take the puzzle from under a dialog about it.
            Sight::Puzzles => self.dialogs.retain(|dialog| !dialog.is_for_puzzles()),
            Sight::List(list) => self.shelved_list = Some(list),
            Sight::Learn => self.learn.pause(),
        }
        if let Sight::Puzzles = self.sight {
            self.puzzles.come_into_sight();
            self.editor.iter_mut().for_each(|editor| editor.is_open = false);
        }
    }

    pub(super) fn read(&mut self, input: Input, expectation: Expectation) {
        self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Unread(_) | Dialog::Output));
        self.transfers.read(input, expectation);
    }

    /// Reads what the user has brought to where they are.
    pub(super) fn take_in(&mut self, input: Input) {
        let want = self.dialogs.iter().any(|dialog| matches!(dialog, Dialog::Output)).then_some(Want::All);
        self.read(
            input,
            Expectation { want, is_for_learn: matches!(self.sight, Sight::Learn), ..Expectation::default() },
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
            store.save(Snapshot::of(&self.play, &self.puzzles, self.editor.as_ref(), &self.settings, self.sight.tab()));
        }
    }
}
