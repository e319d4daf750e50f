//! What Play holds, and what each of its actions does.

use std::sync::Arc;

use nqueens::{Size, Square};

use super::aids::{Aids, Analysis};
use super::check::Check;
use super::collection::{Album, Collection};
use super::heat::Heat;
use super::helped::Helped;
use crate::app::board_action::{AdvisedMove, BoardAction};
use crate::app::edit::{Edit, Refusal, Tool};
use crate::app::game::Game;
use crate::app::help::{Help, Stage};
use crate::app::history::History;
use crate::app::job::Workers;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    SetAids(Aids),
    /// Lifts the queens that Check points at.
    Repair,
}

pub struct Play {
    history: History,
    helped: Helped,
    pub(super) collection: Collection,
    aids: Aids,
    tool: Tool,
    pub(super) analysis: Analysis,
    pub(super) hint: Option<Help>,
    pub(super) album: Album,
    workers: Workers,
}

impl Play {
    pub fn new(history: History, helped: Helped, collection: Collection, aids: Aids, workers: &Workers) -> Self {
        let mut play = Self {
            history,
            helped,
            collection,
            aids,
            tool: Tool::default(),
            analysis: Analysis::default(),
            hint: None,
            album: Album::default(),
            workers: workers.clone(),
        };
        play.analyse_afresh();
        play
    }

    pub fn game(&self) -> &Arc<Game> {
        self.history.present()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn helped(&self) -> &Helped {
        &self.helped
    }

    /// From now on, this attempt's solution is not collected.
    pub fn note_help(&mut self) {
        self.helped.note(self.history.present());
    }

    pub fn collection(&self) -> &Collection {
        &self.collection
    }

    pub fn aids(&self) -> Aids {
        self.aids
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn advised_move(&self) -> Option<AdvisedMove> {
        self.hint.as_ref()?.advised_move()
    }

    pub fn is_stuck(&self) -> bool {
        self.analysis.is_stuck
    }

    pub fn heat(&self) -> Option<&Heat> {
        self.analysis.heat.as_ref()
    }

    /// The queens that Check points at, unless a hint has taken its place.
    pub fn queens_to_lift(&self) -> &[Square] {
        self.analysis.check.as_ref().filter(|_| self.hint.is_none()).map_or(&[], Check::queens_to_lift)
    }

    pub fn offers(&self, action: PlayAction) -> bool {
        action != PlayAction::Repair || !self.queens_to_lift().is_empty()
    }

    pub fn offers_at_board(&self, action: &BoardAction) -> bool {
        match action {
            BoardAction::Edit(Edit::Clear) => !self.game().is_clear(),
            BoardAction::Undo => self.history.can_undo(),
            BoardAction::Redo => self.history.can_redo(),
            BoardAction::FollowHint => self.advised_move().is_some(),
            BoardAction::Edit(_) | BoardAction::Choose(_) | BoardAction::Check | BoardAction::Hint => true,
        }
    }

    pub fn apply(&mut self, action: PlayAction) -> Result<(), Refusal> {
        match action {
            PlayAction::SetAids(aids) => self.set_aids(aids),
            PlayAction::Repair => self.edit(Edit::Lift(self.queens_to_lift().to_vec()))?,
        }
        Ok(())
    }

    pub fn apply_at_board(&mut self, action: BoardAction) -> Result<(), Refusal> {
        match action {
            BoardAction::Edit(edit) => self.edit(edit)?,
            BoardAction::Undo => self.change_history(History::undo),
            BoardAction::Redo => self.change_history(History::redo),
            BoardAction::Choose(tool) => self.tool = tool,
            BoardAction::Check => self.check(),
            BoardAction::Hint => self.press_hint(),
            BoardAction::FollowHint => {
                if let Some(advised) = self.advised_move() {
                    self.edit(advised.edit())?;
                }
            }
        }
        Ok(())
    }

    /// Until the gesture ends, all changes make one Undo.
    pub fn begin_gesture(&mut self) {
        self.history.begin_gesture();
    }

    pub fn end_gesture(&mut self) {
        self.history.end_gesture();
    }

    pub fn cancel_gesture(&mut self) {
        self.change_history(History::cancel_gesture);
    }

    /// Puts another game on the board, as an Undo step of its own.
    pub fn replace_game(&mut self, game: Game) {
        self.history.end_gesture();
        self.change_history(|history| history.push(game));
    }

    /// Another size starts an empty board, but a drag that comes back to its start gives the board back too.
    pub fn resize(&mut self, size: Size) {
        let original = self.history.before_gesture();
        let game = if original.size() == size { Game::clone(original) } else { Game::empty(size) };
        self.change_history(|history| history.push(game));
    }

    pub fn check(&mut self) {
        self.note_help();
        self.hint = None;
        self.analysis.check = Some(Check::start(Arc::clone(self.game()), &self.workers));
    }

    pub fn withdraw_verdict(&mut self) {
        self.analysis.check = None;
    }

    pub fn stop(&mut self) {
        self.analysis.stop();
        self.hint.take_if(|hint| hint.is_running());
    }

    pub fn poll(&mut self) {
        if let Some(hint) = &mut self.hint {
            hint.poll();
        }
        self.analysis.poll();
        self.album.poll();
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        let game = edit.applied_to(self.game())?;
        self.change_history(|history| history.push(game));
        Ok(())
    }

    /// The one way in which the game changes, so that nothing that belongs to the old one outlives it.
    fn change_history(&mut self, change: impl FnOnce(&mut History)) {
        let before = Arc::clone(self.game());
        change(&mut self.history);
        if Arc::ptr_eq(&before, self.game()) {
            return;
        }
        self.hint.take_if(|hint| !hint.is_being_followed(self.history.present()));
        if !self.game().poses_the_same_question(&before) {
            self.analyse_afresh();
        }
    }

    fn analyse_afresh(&mut self) {
        self.analysis = Analysis::default();
        self.follow_aids();
        let game = self.history.present();
        self.analysis.is_stuck = game.is_stuck();
        self.analysis.credit = self.collection.enter(game, self.helped.has(game));
        if game.is_solved() || self.collection.count(game.size()) > 0 {
            self.album.turn_to(game.size(), &self.workers);
        }
    }

    fn set_aids(&mut self, aids: Aids) {
        if self.aids.checks_every_move && !aids.checks_every_move {
            self.analysis.check = None;
        }
        self.aids = aids;
        self.follow_aids();
    }

    fn follow_aids(&mut self) {
        if self.aids != Aids::default() {
            self.note_help();
        }
        self.analysis.follow(self.aids, self.history.present(), &self.workers);
    }

    fn press_hint(&mut self) {
        if let Some(hint) = &mut self.hint {
            hint.press_hint();
        } else {
            self.note_help();
            self.hint = Some(Help::start(self.game(), Stage::Look, &self.workers));
        }
    }
}
