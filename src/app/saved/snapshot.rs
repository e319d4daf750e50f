//! What is kept between runs, as the application holds it.

use std::sync::Arc;

use nqueens::Size;

use crate::app::game::Game;
use crate::app::history::History;
use crate::app::play::{AidSwitches, Play, Records};
use crate::app::settings::Settings;

/// Of the Undo steps and of the Redo steps, this many are saved, or as many as weigh this much.
const MOST_STEPS: usize = 200;
const MOST_WEIGHT: usize = 1_100_000;

#[derive(Clone)]
pub struct Snapshot {
    pub history: History,
    pub records: Records,
    pub switches: AidSwitches,
    pub settings: Settings,
}

impl Snapshot {
    /// The games are shared, so this is cheap enough for the UI thread.
    pub fn of(play: &Play, settings: &Settings) -> Self {
        let history = play.history();
        Self {
            history: History::new(recent(history.past()), Arc::clone(history.present()), recent(history.future())),
            records: play.records().clone(),
            switches: play.switches(),
            settings: settings.clone(),
        }
    }
}

impl Default for Snapshot {
    fn default() -> Self {
        Self {
            history: History::new(Vec::new(), Arc::new(Game::empty(Size::CHESS)), Vec::new()),
            records: Records::default(),
            switches: AidSwitches::default(),
            settings: Settings::default(),
        }
    }
}

fn recent<'a>(games: impl Iterator<Item = &'a Arc<Game>>) -> Vec<Arc<Game>> {
    let mut weight = 0;
    let fits = |game: &&Arc<Game>| {
        weight += game.weight();
        weight <= MOST_WEIGHT
    };
    games.take(MOST_STEPS).take_while(fits).cloned().collect()
}
