//! What is kept between runs, as the application holds it.

use std::sync::Arc;

use nqueens::Size;

use crate::app::editor::{Draft, Editor};
use crate::app::game::Game;
use crate::app::history::History;
use crate::app::play::{Aids, Collection, Play};
use crate::app::puzzles::{PuzzleChoices, Puzzles, Records, Shelf};
use crate::app::settings::Settings;
use crate::app::sight::Tab;

#[derive(Clone)]
pub struct Snapshot {
    pub play: History,
    pub collection: Collection,
    pub aids: Aids,
    pub puzzles: History,
    pub shelf: Shelf,
    pub records: Records,
    pub puzzle_choices: PuzzleChoices,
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
            aids: play.aids(),
            puzzles: puzzles.history().shortened(),
            shelf: puzzles.shelf().clone(),
            records: puzzles.records().clone(),
            puzzle_choices: puzzles.choices(),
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
            aids: Aids::default(),
            puzzles: History::starting_at(Game::empty(Size::CHESS)),
            shelf: Shelf::default(),
            records: Records::default(),
            puzzle_choices: PuzzleChoices::default(),
            draft: None,
            is_editing: false,
            was_at_puzzles: false,
            settings: Settings::default(),
        }
    }
}
