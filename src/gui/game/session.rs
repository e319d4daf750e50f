//! A game under way, as Play and Puzzles both have one: its history, and the answer of Hint or Check.

use std::sync::Arc;

use nqueens::Size;

use super::edit::{AdvisedMove, BoardAction, Edit};
use super::history::History;
use super::state::Game;
use crate::picture::Color;

/// The answer of Hint or Check, which a worker finds for one game.
pub trait Advice {
    fn poll(&mut self);
    fn is_running(&self) -> bool;
    /// The move that the advice offers to make, if any.
    fn advised_move(&self) -> Option<AdvisedMove>;
    /// Whether the advice is still right and useful after the game has changed from `before` to `game`.
    fn still_applies(&self, before: &Game, game: &Game) -> bool;
}

pub struct GameSession<A> {
    history: History<Game>,
    pub advice: Option<A>,
}

impl<A: Advice> GameSession<A> {
    pub fn new(history: History<Game>) -> Self {
        Self { history, advice: None }
    }

    pub fn game(&self) -> &Arc<Game> {
        self.history.present()
    }

    pub fn history(&self) -> &History<Game> {
        &self.history
    }

    pub fn advised_move(&self) -> Option<AdvisedMove> {
        self.advice.as_ref()?.advised_move()
    }

    /// The game after the advised move.
    pub fn advised_game(&self) -> Option<Game> {
        self.advised_move()?.into_edit().applied_to(self.game()).ok()
    }

    pub fn is_advising(&self) -> bool {
        self.advice.as_ref().is_some_and(A::is_running)
    }

    pub fn is_enabled(&self, action: &BoardAction) -> bool {
        match action {
            BoardAction::Edit(Edit::Clear) => !self.game().is_clear(),
            BoardAction::Undo => self.history.can_undo(),
            BoardAction::Redo => self.history.can_redo(),
            BoardAction::Hint => !self.game().is_solved(),
            BoardAction::FollowHint => self.advised_move().is_some(),
            BoardAction::Edit(_) | BoardAction::SelectTool(_) | BoardAction::Check => true,
        }
    }

    pub fn poll(&mut self) {
        self.advice.iter_mut().for_each(A::poll);
    }

    /// The one way in which the game changes, so that no advice outlives the game that it is about. Returns the game
    /// that was replaced, if there was a change.
    pub fn change(&mut self, change: impl FnOnce(&mut History<Game>)) -> Option<Arc<Game>> {
        let before = self.history.change(change)?;
        self.advice.take_if(|advice| !advice.still_applies(&before, self.history.present()));
        Some(before)
    }
}

impl History<Game> {
    /// The same steps of a puzzle, in other colors.
    pub fn with_colors(&self, colors: &Arc<[Color]>) -> Self {
        self.map(|game| game.with_colors(colors).map_or_else(|| Arc::clone(game), Arc::new))
    }

    /// The steps that `keep` accepts. The present becomes the latest of them that is not a Redo step, or else the first
    /// Redo step, or else an empty board.
    pub fn filtered(&self, keep: impl Fn(&Game) -> bool) -> Self {
        let kept = |games: &mut dyn Iterator<Item = &Arc<Game>>| {
            let mut games: Vec<Arc<Game>> = games.filter(|game| keep(game)).cloned().collect();
            games.dedup();
            games
        };
        let mut past = kept(&mut self.backward());
        let mut future = kept(&mut self.future());
        let nearest = [&mut past, &mut future].into_iter().find(|steps| !steps.is_empty());
        let present = nearest.map_or_else(|| Arc::new(Game::empty(Size::CHESS)), |steps| steps.remove(0));
        let mut history = Self::new(past, present, future);
        history.edited = self.edited;
        history.merged = self.merged.iter().filter(|game| keep(game)).cloned().collect();
        history
    }
}
