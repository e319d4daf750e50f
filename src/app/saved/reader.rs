//! Reads each part of the saved state on its own, so that damage to one does not cost the others.

use std::collections::BTreeMap;
use std::sync::Arc;

use nqueens::Size;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::parts::{Known, StoredBoard, StoredHistory};
use crate::app::game::Game;
use crate::app::history::History;

#[derive(Default)]
pub struct Reader<'a> {
    parts: BTreeMap<String, &'a RawValue>,
    pub known: Known,
    pub has_lost_some: bool,
}

pub fn parse<'a, T: Deserialize<'a>>(part: &'a RawValue) -> Option<T> {
    serde_json::from_str(part.get()).ok()
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { parts: serde_json::from_str(text).unwrap_or_default(), ..Self::default() }
    }

    /// Passes `value` on, and notes if there is none.
    pub fn expected<T>(&mut self, value: Option<T>) -> Option<T> {
        self.has_lost_some |= value.is_none();
        value
    }

    /// A part that may be missing or unknown.
    pub fn optional<T: Deserialize<'a>>(&self, name: &str) -> Option<T> {
        parse(self.parts.get(name)?)
    }

    pub fn has(&self, name: &str) -> bool {
        self.parts.contains_key(name)
    }

    pub fn part<T: Deserialize<'a>>(&mut self, name: &str) -> Option<T> {
        self.expected(self.optional(name))
    }

    /// The items of a list that `restore` can make sense of.
    pub fn list<S: Deserialize<'a>, T>(
        &mut self,
        name: &str,
        mut restore: impl FnMut(S, &mut Known) -> Option<T>,
    ) -> Vec<T> {
        let items: Vec<&RawValue> = self.part(name).unwrap_or_default();
        let mut restored = Vec::new();
        for item in items {
            let item = parse(item).and_then(|stored| restore(stored, &mut self.known));
            restored.extend(self.expected(item));
        }
        restored
    }

    /// The same for a list that may be missing.
    pub fn optional_list<S: Deserialize<'a>, T>(
        &mut self,
        name: &str,
        restore: impl FnMut(S, &mut Known) -> Option<T>,
    ) -> Vec<T> {
        if self.has(name) { self.list(name, restore) } else { Vec::new() }
    }

    /// From the parts `board`, `undo` and `redo`, with `prefix` before their names.
    pub fn history(&mut self, prefix: &str) -> History {
        let board = self.part(&format!("{prefix}board"));
        let [undo, redo] = ["undo", "redo"].map(|name| self.list(&format!("{prefix}{name}"), |board, _| Some(board)));
        self.restore(StoredHistory { board, undo, redo })
    }

    pub fn restore(&mut self, stored: StoredHistory) -> History {
        let past = self.games(stored.undo);
        let present = self.games(stored.board).pop().unwrap_or_else(|| Arc::new(Game::empty(Size::CHESS)));
        History::new(past, present, self.games(stored.redo))
    }

    fn games(&mut self, boards: impl IntoIterator<Item = StoredBoard>) -> Vec<Arc<Game>> {
        let restore = |board: StoredBoard| {
            let game = board.restore(&mut self.known);
            self.expected(game).map(Arc::new)
        };
        boards.into_iter().filter_map(restore).collect()
    }
}
