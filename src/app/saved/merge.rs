//! Makes one state of those that two windows have saved.

use std::sync::Arc;

use super::snapshot::Snapshot;
use crate::app::history::History;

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
        for history in older.shelf.histories().iter().chain([&older.puzzles]) {
            let game = history.present();
            if !game.round().is_some_and(|round| self.records.lags_behind(&older.records, &round.code)) {
                continue;
            }
            if self.puzzles.present().round().is_none() || self.puzzles.present().is_of_the_same_puzzle(game) {
                self.puzzles = history.clone();
            } else {
                self.shelf.take(game);
                self.shelf.put(history);
            }
        }
    }
}
