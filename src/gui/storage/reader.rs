//! Reads the saved state part by part, and skips the damaged parts.

use std::collections::BTreeMap;
use std::sync::Arc;

use nqueens::Size;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::parts::{PuzzleCache, StoredBoard, StoredHistory, StoredStep};
use crate::gui::game::{Game, History};

/// Reads each top-level part of the JSON on its own, so that damage to one part costs no other.
#[derive(Default)]
pub struct PartReader<'a> {
    parts: BTreeMap<String, &'a RawValue>,
    pub cache: PuzzleCache,
    pub has_lost_parts: bool,
}

pub fn parse<'a, T: Deserialize<'a>>(part: &'a RawValue) -> Option<T> {
    serde_json::from_str(part.get()).ok()
}

impl<'a> PartReader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { parts: serde_json::from_str(text).unwrap_or_default(), ..Self::default() }
    }

    /// Returns `value`, and records a lost part if it is `None`.
    pub fn required<T>(&mut self, value: Option<T>) -> Option<T> {
        self.has_lost_parts |= value.is_none();
        value
    }

    /// Reads a part that may be missing or invalid without counting as lost.
    pub fn optional<T: Deserialize<'a>>(&self, name: &str) -> Option<T> {
        parse(self.parts.get(name)?)
    }

    pub fn has(&self, name: &str) -> bool {
        self.parts.contains_key(name)
    }

    pub fn part<T: Deserialize<'a>>(&mut self, name: &str) -> Option<T> {
        self.required(self.optional(name))
    }

    /// Reads a list, and keeps the items that `restore` accepts. The others count as lost.
    pub fn list<S: Deserialize<'a>, T>(
        &mut self,
        name: &str,
        mut restore: impl FnMut(S, &mut PuzzleCache) -> Option<T>,
    ) -> Vec<T> {
        let items: Vec<&RawValue> = self.part(name).unwrap_or_default();
        let mut restored = Vec::new();
        for item in items {
            let item = parse(item).and_then(|stored| restore(stored, &mut self.cache));
            restored.extend(self.required(item));
        }
        restored
    }

    /// Like `list`, for a list that may be missing.
    pub fn optional_list<S: Deserialize<'a>, T>(
        &mut self,
        name: &str,
        restore: impl FnMut(S, &mut PuzzleCache) -> Option<T>,
    ) -> Vec<T> {
        if self.has(name) { self.list(name, restore) } else { Vec::new() }
    }

    /// Reads a history from the part `present`, and the parts `undo`, `redo` and `edits` with `prefix` before their
    /// names. `blank` stands in for a present step that is damaged.
    pub fn history<S: StoredStep>(&mut self, present: &str, prefix: &str, blank: S::Step) -> History<S::Step> {
        let stored = StoredHistory::<S> {
            board: self.part(present),
            undo: self.optional_list(&format!("{prefix}undo"), |step, _| Some(step)),
            redo: self.optional_list(&format!("{prefix}redo"), |step, _| Some(step)),
            edits: self.optional(&format!("{prefix}edits")).unwrap_or_default(),
        };
        self.restore(stored, blank)
    }

    /// Reads the history of Play or of Puzzles.
    pub fn games(&mut self, prefix: &str) -> History<Game> {
        self.history::<StoredBoard>(&format!("{prefix}board"), prefix, Game::empty(Size::CHESS))
    }

    pub fn restore<S: StoredStep>(&mut self, stored: StoredHistory<S>, blank: S::Step) -> History<S::Step> {
        let past = self.steps(stored.undo);
        let present = self.steps(stored.board).pop().unwrap_or_else(|| Arc::new(blank));
        let mut history = History::new(past, present, self.steps(stored.redo));
        history.edited = stored.edits.time;
        history.merged = stored.edits.merged.iter().filter_map(|&index| history.steps().nth(index).cloned()).collect();
        history
    }

    fn steps<S: StoredStep>(&mut self, steps: impl IntoIterator<Item = S>) -> Vec<Arc<S::Step>> {
        let restore = |stored: S| {
            let step = stored.restore(&mut self.cache);
            self.required(step).map(Arc::new)
        };
        steps.into_iter().filter_map(restore).collect()
    }
}
