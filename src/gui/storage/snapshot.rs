//! What is kept between runs, in the application's own types, and how the snapshots of two windows are merged.

use std::sync::Arc;

use nqueens::Size;

use crate::gui::editor::Draft;
use crate::gui::game::{Game, History};
use crate::gui::play::Collection;
use crate::gui::puzzles::{PuzzleHistories, Records};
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
    /// Adds the boards, records and solutions of `older`. The settings and the visible screen stay those of `self`.
    pub fn merged_with(mut self, older: Self) -> Self {
        self.merge_play_board(&older);
        self.merge_puzzles(&older);
        self.records.merge(older.records);
        for solution in older.collection.solutions() {
            self.collection.add(solution);
        }
        self.draft = self.draft.or(older.draft);
        self
    }

    /// Puts the board that `older` has in Play one Undo step away.
    fn merge_play_board(&mut self, older: &Self) {
        let board = older.play.present();
        if !board.is_clear() && !self.play.steps().any(|step| step == board) {
            let past = [board].into_iter().chain(self.play.past()).cloned().collect();
            self.play = History::new(past, Arc::clone(self.play.present()), self.play.future().cloned().collect());
        }
    }

    /// Takes the history of each puzzle that has come further in `older`.
    fn merge_puzzles(&mut self, older: &Self) {
        for history in older.histories.histories().iter().chain([&older.puzzles]) {
            let game = history.present();
            if !game.round().is_some_and(|round| self.records.is_behind(&older.records, &round.code)) {
                continue;
            }
            if self.puzzles.present().round().is_none() || self.puzzles.present().is_same_puzzle(game) {
                self.puzzles = history.clone();
            } else {
                self.histories.take(game);
                self.histories.put(history);
            }
        }
    }
}
