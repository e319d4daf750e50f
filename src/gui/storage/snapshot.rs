//! What is kept between runs, as the application holds it.

use std::sync::Arc;

use nqueens::Size;

use crate::gui::editor::{Draft, Editor};
use crate::gui::game::{Game, History};
use crate::gui::play::{Collection, Play};
use crate::gui::puzzles::{PuzzleHistories, Puzzles, Records};
use crate::gui::screen::Tab;
use crate::gui::settings::Settings;

#[derive(Clone)]
pub struct Snapshot {
    pub play: History<Game>,
    pub collection: Collection,
    pub puzzles: History<Game>,
    pub histories: PuzzleHistories,
    pub records: Records,
    pub draft: Option<Arc<Draft>>,
    pub is_editing: bool,
    pub was_at_puzzles: bool,
    pub settings: Settings,
}

impl Snapshot {
    /// The games are shared, so this is cheap enough for the UI thread.
    pub fn of(play: &Play, puzzles: &Puzzles, editor: Option<&Editor>, settings: &Settings, tab: Tab) -> Self {
        Self {
            play: play.history().shortened(),
            collection: play.collection().clone(),
            puzzles: puzzles.history().shortened(),
            histories: puzzles.histories().clone(),
            records: puzzles.records().clone(),
            draft: editor.map(|editor| Arc::clone(editor.draft())),
            is_editing: editor.is_some_and(|editor| editor.is_open),
            was_at_puzzles: tab == Tab::Puzzles,
            settings: settings.clone(),
        }
    }
}

impl Default for Snapshot {
    fn default() -> Self {
        Self {
            play: History::starting_at(Game::empty(Size::CHESS)),
            collection: Collection::default(),
            puzzles: History::starting_at(Game::empty(Size::CHESS)),
            histories: PuzzleHistories::default(),
            records: Records::default(),
            draft: None,
            is_editing: false,
            was_at_puzzles: false,
            settings: Settings::default(),
        }
    }
}

impl Snapshot {
    /// The settings and what is in sight stay. What `older` has achieved is added.
    pub fn merged_with(mut self, older: Self) -> Self {
        self.keep_board_of(&older);
        self.keep_puzzles_of(&older);
        self.records.add_all(older.records);
        for solution in older.collection.solutions() {
            self.collection.add(solution);
        }
        self.draft = self.draft.or(older.draft);
        self
    }

    /// The other board of Play is one Undo away.
    fn keep_board_of(&mut self, older: &Self) {
        let board = older.play.present();
        if !board.is_clear() && !self.play.steps().any(|step| step == board) {
            let past = [board].into_iter().chain(self.play.past()).cloned().collect();
            self.play = History::new(past, Arc::clone(self.play.present()), self.play.future().cloned().collect());
        }
    }

    /// A puzzle that both have played stands as in the one where it has come further.
    fn keep_puzzles_of(&mut self, older: &Self) {
        for history in older.histories.histories().iter().chain([&older.puzzles]) {
            let game = history.present();
            if !game.round().is_some_and(|round| self.records.lags_behind(&older.records, &round.code)) {
                continue;
            }
            if self.puzzles.present().round().is_none() || self.puzzles.present().is_of_the_same_puzzle(game) {
                self.puzzles = history.clone();
            } else {
                self.histories.take(game);
                self.histories.put(history);
            }
        }
    }
}
