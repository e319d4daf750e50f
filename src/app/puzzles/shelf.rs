//! The Undo steps of the puzzles that are not on the board.

use crate::app::game::Game;
use crate::app::history::History;

/// Beyond this many in all, the puzzles that were left longest ago lose their steps. Their boards stay in the records.
const MOST_STEPS: usize = 500;

/// A history for each puzzle, the one that was left last at the end.
#[derive(Clone, Default)]
pub struct Shelf(Vec<History>);

impl Shelf {
    pub fn histories(&self) -> &[History] {
        &self.0
    }

    pub fn put(&mut self, history: &History) {
        if history.present().round().is_some() {
            self.0.push(history.shortened());
        }
        while self.0.iter().flat_map(History::steps).count() > MOST_STEPS {
            self.0.remove(0);
        }
    }

    /// The history of the puzzle that `game` is of.
    pub fn take(&mut self, game: &Game) -> Option<History> {
        let index = self.0.iter().position(|history| history.present().is_of_the_same_puzzle(game))?;
        Some(self.0.remove(index))
    }

    /// Of a history that runs through several puzzles, gives the part of the present one, and keeps the others.
    pub fn sort_out(&mut self, mixed: &History) -> History {
        let mut sorted = vec![mixed.present()];
        for step in mixed.steps() {
            if !sorted.iter().any(|other| other.is_of_the_same_puzzle(step)) {
                self.put(&mixed.only(|game| game.is_of_the_same_puzzle(step)));
                sorted.push(step);
            }
        }
        mixed.only(|game| game.is_of_the_same_puzzle(mixed.present()))
    }
}
