use std::collections::BTreeSet;

use crate::app::game::{Game, Origin};

/// The attempts in which the solver has had a part. They are kept outside the history, so that Undo cannot hide it.
#[derive(Clone, Debug, Default)]
pub struct Helped(BTreeSet<Origin>);

impl Helped {
    pub fn note(&mut self, game: &Game) {
        self.0.insert(game.origin());
    }

    pub fn add_all(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn has(&self, game: &Game) -> bool {
        game.origin() == Origin::Elsewhere || self.0.contains(&game.origin())
    }
}
