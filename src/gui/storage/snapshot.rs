//! What is kept between runs, in the application's own types, and how the snapshots of two windows are merged.
//!
//! Where two versions of a board meet, the more recently edited one wins, and the other is one Undo away.

use nqueens::Size;

use crate::gui::editor::Draft;
use crate::gui::game::{EditTime, Game, History};
use crate::gui::play::Collection;
use crate::gui::puzzles::{PlayedPuzzle, PuzzleHistories, Records};
use crate::gui::settings::Settings;

#[derive(Clone)]
pub struct Snapshot {
    pub play: History<Game>,
    pub collection: Collection,
    pub puzzles: History<Game>,
    pub histories: PuzzleHistories,
    pub records: Records,
    pub drafts: Option<History<Draft>>,
    pub is_editing: bool,
    pub was_at_puzzles: bool,
    pub settings: Settings,
    pub settings_edited: EditTime,
}

impl Default for Snapshot {
    fn default() -> Self {
        Self {
            play: History::starting_at(Game::empty(Size::CHESS)),
            collection: Collection::default(),
            puzzles: History::starting_at(Game::empty(Size::CHESS)),
            histories: PuzzleHistories::default(),
            records: Records::default(),
            drafts: None,
            is_editing: false,
            was_at_puzzles: false,
            settings: Settings::default(),
            settings_edited: EditTime::default(),
        }
    }
}

impl Snapshot {
    /// Merges in a snapshot that was saved earlier. The visible screen and the window's shape stay those of `self`.
    pub fn merged_with(mut self, other: Self) -> Self {
        self.play = self.play.merged_by_time(&other.play);
        self.drafts = self.drafts.into_iter().chain(other.drafts.clone()).reduce(|a, b| a.merged_by_time(&b));
        self.merge_puzzles(&other);
        for solution in other.collection.solutions() {
            self.collection.add(solution);
        }
        if self.settings_edited < other.settings_edited {
            self.settings = Settings { window: self.settings.window, ..other.settings };
            self.settings_edited = other.settings_edited;
        }
        self
    }

    fn merge_puzzles(&mut self, other: &Self) {
        let own_records = self.records.clone();
        self.records.merge(&other.records);
        if self.puzzles.present().round().is_none() {
            self.puzzles = other.puzzles.clone();
        }
        for theirs in &other.records.played {
            let ours = own_records.get_by_code(&theirs.code);
            let has_steps = other.history(&theirs.code).is_some();
            if !has_steps && ours.is_none_or(|ours| ours.notes == theirs.notes) {
                continue;
            }
            let Some(mut history) = other.history_or_board(theirs) else { continue };
            if let Some(ours) = ours
                && let Some(own) = self.history_or_board(ours)
            {
                history =
                    if ours.is_older_than(theirs) { history.merged_with(&own) } else { own.merged_with(&history) };
            }
            if let Some(record) = self.records.get_by_code(&theirs.code) {
                history = history.with_colors(&record.colors);
            }
            if self.puzzles.present().has_code(&theirs.code) {
                self.puzzles = history;
            } else {
                self.histories.take(&theirs.code);
                self.histories.put(&history);
            }
        }
    }

    fn history(&self, code: &str) -> Option<&History<Game>> {
        self.histories.histories().iter().chain([&self.puzzles]).find(|history| history.present().has_code(code))
    }

    /// The history of a puzzle, or just its board if its Undo steps have been dropped.
    fn history_or_board(&self, played: &PlayedPuzzle) -> Option<History<Game>> {
        self.history(&played.code).cloned().or_else(|| played.game().map(History::starting_at))
    }
}
