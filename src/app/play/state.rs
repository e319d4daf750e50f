//! What Play holds, and what each of its actions does.

use std::sync::Arc;
use std::time::{Duration, Instant};

use nqueens::puzzle::{Kind, Level, Puzzle, Recipe};
use nqueens::{Size, Square};

use super::advice::Advice;
use super::aids::{AidSwitches, Aids, Analysis};
use super::check::Check;
use super::collection::Album;
use super::heat::Heat;
use super::hint::Hint;
use super::records::{Attempt, Records};
use crate::app::board_action::{AdvisedMove, BoardAction};
use crate::app::edit::{Edit, Refusal, Tool};
use crate::app::game::Game;
use crate::app::history::History;
use crate::app::job::{Job, Workers};
use crate::common::fresh_seed;

/// A longer gap between two ticks means that the machine slept, and is not the player's time.
const LONGEST_TICK: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayAction {
    SetAids(Aids),
    /// Lifts the queens that Check points at.
    Repair,
    NewPuzzle(Level),
    LeavePuzzle,
}

pub struct Play {
    pub(super) history: History,
    pub(super) records: Records,
    pub(super) switches: AidSwitches,
    tool: Tool,
    pub(super) analysis: Analysis,
    /// It takes the marks into account, so it goes with any change.
    pub(super) hint: Option<Hint>,
    pub(super) new_puzzle: Job<Puzzle>,
    pub(super) album: Album,
    /// When the puzzle's clock was last moved on, while it runs.
    last_tick: Option<Instant>,
    workers: Workers,
}

impl Play {
    pub fn new(history: History, records: Records, switches: AidSwitches, workers: &Workers) -> Self {
        let mut play = Self {
            history,
            records,
            switches,
            tool: Tool::default(),
            analysis: Analysis::default(),
            hint: None,
            new_puzzle: Job::default(),
            album: Album::default(),
            last_tick: None,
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

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn switches(&self) -> AidSwitches {
        self.switches
    }

    pub fn aids(&self) -> Aids {
        self.switches.of(self.game())
    }

    /// A puzzle's blocked squares are its clues.
    pub fn tools(&self) -> &'static [Tool] {
        if self.game().puzzle().is_some() {
            &[Tool::Queen, Tool::Mark]
        } else {
            &[Tool::Queen, Tool::Mark, Tool::Block]
        }
    }

    pub fn tool(&self) -> Tool {
        if self.tools().contains(&self.tool) { self.tool } else { Tool::Queen }
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.hint.as_ref()?.advice()
    }

    pub fn heat(&self) -> Option<&Heat> {
        self.analysis.heat.as_ref()
    }

    /// The queens that Check points at, unless a hint has taken its place.
    pub fn queens_to_lift(&self) -> &[Square] {
        self.analysis.check.as_ref().filter(|_| self.advice().is_none()).map_or(&[], Check::queens_to_lift)
    }

    pub fn attempt(&self) -> Option<Attempt> {
        self.game().round().map(|round| self.records.attempt(round))
    }

    pub fn has_unsolved_puzzle(&self) -> bool {
        self.attempt().is_some_and(|attempt| !attempt.is_solved)
    }

    pub fn is_clock_running(&self) -> bool {
        self.last_tick.is_some()
    }

    /// The size of puzzle that is nearest to the board's.
    pub fn next_puzzle_size(&self) -> Size {
        Size::clamped(self.game().size().get().clamp(*Kind::Classic.sizes().start(), *Kind::Classic.sizes().end()))
    }

    pub fn offers(&self, action: &PlayAction) -> bool {
        match action {
            PlayAction::Repair => !self.queens_to_lift().is_empty(),
            PlayAction::LeavePuzzle => self.game().puzzle().is_some(),
            _ => true,
        }
    }

    pub fn offers_at_board(&self, action: &BoardAction) -> bool {
        match action {
            BoardAction::Edit(Edit::Clear) => !self.game().is_clear(),
            BoardAction::Undo => self.history.can_undo(),
            BoardAction::Redo => self.history.can_redo(),
            BoardAction::Choose(tool) => self.tools().contains(tool),
            BoardAction::FollowHint => self.advice().and_then(Advice::advised_move).is_some(),
            BoardAction::Edit(_) | BoardAction::Check | BoardAction::Hint => true,
        }
    }

    pub fn apply(&mut self, action: PlayAction) -> Result<(), Refusal> {
        match action {
            PlayAction::SetAids(aids) => self.set_aids(aids),
            PlayAction::Repair => self.edit(Edit::Lift(self.queens_to_lift().to_vec()))?,
            PlayAction::NewPuzzle(level) => self.make_puzzle(level),
            PlayAction::LeavePuzzle => self.replace_game(Game::empty(self.game().size())),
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
            BoardAction::Hint => self.press_hint()?,
            BoardAction::FollowHint => self.follow_hint()?,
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

    /// Puts another game on the board, as an Undo step of its own.
    pub fn replace_game(&mut self, game: Game) {
        self.history.end_gesture();
        self.push(game);
    }

    /// Another size starts an empty board, but a drag that comes back to its start gives the board back too.
    pub fn resize(&mut self, size: Size) {
        let original = self.history.before_gesture();
        let game = if original.size() == size { Game::clone(original) } else { Game::empty(size) };
        self.change_history(|history| history.push(game));
    }

    pub fn check(&mut self) {
        self.note_aid();
        self.hint = None;
        self.analysis.check = Some(Check::start(Arc::clone(self.game()), &self.workers));
    }

    pub fn withdraw_verdict(&mut self) {
        self.analysis.check = None;
    }

    /// A puzzle that was helped along sets no best time, and a solution does not join the collection.
    pub fn note_aid(&mut self) {
        self.game().note_help();
        self.records.update(self.history.present(), |attempt| attempt.is_aided = true);
    }

    pub fn stop(&mut self) {
        self.analysis.stop();
        self.hint.take_if(|hint| hint.is_running());
        self.new_puzzle.stop();
    }

    pub fn poll(&mut self) {
        if let Some(puzzle) = self.new_puzzle.messages().pop() {
            self.replace_game(Game::of_puzzle(puzzle));
        }
        if let Some(hint) = &mut self.hint {
            hint.poll();
        }
        self.analysis.poll();
        self.album.poll();
    }

    /// Moves the puzzle's clock on, and lets it run further if the puzzle `is_in_view`. Gives the time at which it
    /// shows the next second.
    pub fn tick(&mut self, now: Instant, is_in_view: bool) -> Option<Instant> {
        if let Some(last) = self.last_tick.take() {
            let passed = now.saturating_duration_since(last).min(LONGEST_TICK);
            self.records.update(self.history.present(), |attempt| attempt.time += passed);
        }
        let time = self.attempt().filter(|attempt| is_in_view && !attempt.is_solved)?.time;
        self.last_tick = Some(now);
        Some(now + (Duration::from_secs(time.as_secs() + 1) - time))
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        self.push(edit.applied_to(self.game())?);
        Ok(())
    }

    fn push(&mut self, game: Game) {
        let game = self.records.with_running_clock(game);
        self.change_history(|history| history.push(game));
    }

    /// The one way in which the game changes, so that nothing that belongs to the old one outlives it.
    fn change_history(&mut self, change: impl FnOnce(&mut History)) {
        let before = Arc::clone(self.game());
        change(&mut self.history);
        let game = Arc::clone(self.game());
        if Arc::ptr_eq(&before, &game) {
            return;
        }
        self.hint = None;
        self.new_puzzle.stop();
        if game.round() != before.round() {
            self.last_tick = None;
            self.switches.in_puzzle = Aids::default();
        }
        if !game.poses_the_same_question(&before) {
            self.analyse_afresh();
        }
        if game.is_solved() {
            self.records.finish(&game);
        }
    }

    fn analyse_afresh(&mut self) {
        self.analysis = Analysis::default();
        self.follow_aids();
        let game = self.history.present();
        self.analysis.credit = self.records.collection.enter(game);
        if game.is_solved() || self.records.collection.count(game.size()) > 0 {
            self.album.turn_to(game.size(), &self.workers);
        }
    }

    fn set_aids(&mut self, aids: Aids) {
        if self.aids().checks_every_move && !aids.checks_every_move {
            self.analysis.check = None;
        }
        self.switches.set(self.history.present(), aids);
        self.follow_aids();
    }

    fn follow_aids(&mut self) {
        let aids = self.aids();
        if aids != Aids::default() {
            self.note_aid();
        }
        self.analysis.follow(aids, self.history.present(), &self.workers);
    }

    fn press_hint(&mut self) -> Result<(), Refusal> {
        // Ruling a square out gives nothing away, so pressing again marks it and goes on to the next deduction.
        if let Some(AdvisedMove::Mark(_)) = self.advice().and_then(Advice::advised_move) {
            self.follow_hint()?;
        }
        if let Some(hint) = &mut self.hint {
            hint.press();
        } else {
            self.note_aid();
            self.records.update(self.history.present(), |attempt| attempt.hints += 1);
            self.hint = Some(Hint::start(Arc::clone(self.game()), &self.workers));
        }
        Ok(())
    }

    fn follow_hint(&mut self) -> Result<(), Refusal> {
        match self.advice().and_then(Advice::advised_move) {
            Some(advised) => self.edit(advised.edit()),
            None => Ok(()),
        }
    }

    fn make_puzzle(&mut self, level: Level) {
        let size = self.next_puzzle_size();
        self.new_puzzle = self.workers.spawn(move |reporter| {
            // Every level exists at this size, so only a stop leaves it without a puzzle.
            if let Ok(puzzle) =
                Puzzle::generate(Recipe::nearest(Kind::Classic, size, level), fresh_seed(), &reporter.limit)
            {
                reporter.send(puzzle);
            }
        });
    }
}
