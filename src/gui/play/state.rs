//! What Play holds, and what each of its actions does.

use std::sync::Arc;

use nqueens::screenshot::{DetectedBoard, Doubt};
use nqueens::{Size, Solution, Square};

use super::check::{Check, Finding, PlayQuestion};
use super::collection::{Collection, count_collectable};
use super::count::Count;
use super::heat::Heat;
use super::solutions::{BadNumber, Browse, SolutionBrowser};
use crate::gui::excerpt::Excerpt;
use crate::gui::game::{Advice, BoardAction, Edit, Game, GameSession, GesturePhase, History, Refusal, Tool};
use crate::gui::settings::Settings;
use crate::gui::task::{Task, Workers};

/// Boards smaller than this are checked as soon as they are chosen, because most have no solution.
pub const MIN_PLAYABLE_SIZE: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayAction {
    Browse(Browse),
    /// Takes the solver's solution off the board.
    BackToOwnQueens,
}

/// The settings that make Play start jobs by itself.
#[derive(Clone, Copy)]
pub struct PlayOptions {
    checks_every_move: bool,
    shows_completions: bool,
}

impl From<&Settings> for PlayOptions {
    fn from(settings: &Settings) -> Self {
        Self { checks_every_move: settings.checks_every_move, shows_completions: settings.shows_completions }
    }
}

/// What has been found out about one position. It is replaced when the position changes.
#[derive(Default)]
pub struct Analysis {
    pub heat: Option<Heat>,
    /// Whether the move that solved the board added its solution to the collection.
    pub is_new_find: bool,
    /// Presses of Hint that came before its answer, and are carried out once that arrives.
    waiting_hint_presses: u32,
}

/// The picture that a position was read from.
pub struct SourcePicture {
    pub excerpt: Arc<Excerpt>,
    /// Why the position may not be the picture's. While this is set, no verdict is shown.
    pub doubt: Option<Doubt>,
    pub doubtful: Vec<Square>,
    /// The game as it was read from the picture, which identifies its step in the history.
    game: Arc<Game>,
}

pub struct Play {
    pub session: GameSession<Check>,
    collection: Collection,
    /// The number of distinct solutions that there are to collect at the board's size.
    pub collection_target: Option<Task<usize>>,
    options: PlayOptions,
    tool: Tool,
    pub analysis: Analysis,
    /// What Solve has found, from when it is pressed until the player's own queens are back.
    solutions: Option<SolutionBrowser>,
    /// The last long count, kept while no solution is shown so that Esc or a stray click does not lose it.
    long_count: Option<Count>,
    picture: Option<SourcePicture>,
    workers: Workers,
}

impl Play {
    pub fn new(history: History<Game>, collection: Collection, options: PlayOptions, workers: &Workers) -> Self {
        let mut play = Self {
            collection_target: count_collectable(history.present().size(), workers),
            session: GameSession::new(history),
            collection,
            options,
            tool: Tool::default(),
            analysis: Analysis::default(),
            solutions: None,
            long_count: None,
            picture: None,
            workers: workers.clone(),
        };
        play.start_automatic_jobs();
        play
    }

    /// The player's own game, even while a solution is shown in its place.
    pub fn game(&self) -> &Arc<Game> {
        self.session.game()
    }

    /// The game on the board: the solver's solution if one is shown, or else the player's own.
    pub fn visible_game(&self) -> &Arc<Game> {
        self.solutions().and_then(SolutionBrowser::shown).unwrap_or(self.game())
    }

    pub fn history(&self) -> &History<Game> {
        self.session.history()
    }

    pub fn collection(&self) -> &Collection {
        &self.collection
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn solutions(&self) -> Option<&SolutionBrowser> {
        self.solutions.as_ref()
    }

    pub fn heat(&self) -> Option<&Heat> {
        self.analysis.heat.as_ref()
    }

    /// The picture that the board came from, unless that was undone, or the board has been cleared or resized since.
    pub fn picture(&self) -> Option<&SourcePicture> {
        let picture = self.picture.as_ref()?;
        let is_from_picture = |game: &Arc<Game>| Arc::ptr_eq(game, &picture.game);
        let is_fresh_start = |game: &Game| game.is_clear() || game.size() != picture.game.size();
        let start = self.history().backward().find(|game| is_from_picture(game) || is_fresh_start(game))?;
        is_from_picture(start).then_some(picture)
    }

    /// The answer of Check or Hint, unless a solution is shown in place of the position that it is about.
    pub fn visible_check(&self) -> Option<&Check> {
        if self.solutions.is_some() { None } else { self.session.advice.as_ref() }
    }

    /// Whether it is proved that the size and the blocked squares allow no solution.
    fn has_no_solution(&self) -> bool {
        self.session.advice.as_ref().is_some_and(|check| matches!(check.finding(), Finding::NoSolution(_)))
    }

    pub fn can_solve(&self) -> bool {
        match &self.solutions {
            Some(solutions) => solutions.shown().is_none() || solutions.is_enabled(&Browse::Next),
            None => !self.has_no_solution(),
        }
    }

    pub fn is_enabled(&self, action: &PlayAction) -> bool {
        match action {
            PlayAction::Browse(browse) => self.solutions().is_some_and(|solutions| solutions.is_enabled(browse)),
            PlayAction::BackToOwnQueens => self.solutions.is_some(),
        }
    }

    pub fn is_board_action_enabled(&self, action: &BoardAction) -> bool {
        match action {
            BoardAction::Edit(Edit::Clear) => !self.visible_game().is_clear(),
            BoardAction::Undo if self.solutions.is_some() => true,
            BoardAction::FollowHint if self.solutions.is_some() => false,
            BoardAction::Check | BoardAction::Hint if self.has_no_solution() => false,
            _ => self.session.is_enabled(action),
        }
    }

    pub fn apply(&mut self, action: PlayAction) -> Result<(), BadNumber> {
        match action {
            PlayAction::Browse(browse) => {
                if let Some(solutions) = &mut self.solutions {
                    solutions.apply(browse)?;
                }
            }
            PlayAction::BackToOwnQueens => self.close_solutions(),
        }
        Ok(())
    }

    pub fn apply_board_action(&mut self, action: BoardAction) -> Result<(), Refusal> {
        match action {
            BoardAction::Edit(edit) => self.edit_by_hand(edit)?,
            // Showing a solution is no step in the history, but Undo takes it back all the same.
            BoardAction::Undo if self.solutions.is_some() => self.close_solutions(),
            BoardAction::Undo => self.change_history(History::undo),
            BoardAction::Redo => self.change_history(History::redo),
            BoardAction::SelectTool(tool) => self.tool = tool,
            BoardAction::Check => self.ask(PlayQuestion::Check),
            BoardAction::Hint => self.press_hint(),
            BoardAction::FollowHint => self.follow_advice(),
        }
        Ok(())
    }

    /// Shows the first solution, or the next one if a solution is shown already.
    pub fn solve(&mut self) {
        match &mut self.solutions {
            Some(solutions) => solutions.apply(Browse::Next).expect("only a typed number can be refused"),
            None => {
                self.analysis.waiting_hint_presses = 0;
                self.solutions =
                    Some(SolutionBrowser::start(Arc::clone(self.game()), self.long_count.take(), &self.workers));
            }
        }
    }

    /// Starts Check or Hint on the player's own queens.
    pub fn ask(&mut self, question: PlayQuestion) {
        self.close_solutions();
        // A picture that has been undone keeps its doubt for Redo.
        if self.picture().is_some()
            && let Some(picture) = &mut self.picture
        {
            picture.doubt = None;
        }
        self.analysis.waiting_hint_presses = 0;
        self.session.advice = Some(Check::start(question, Arc::clone(self.game()), &self.workers));
    }

    pub fn withdraw_verdict(&mut self) {
        self.session.advice = None;
    }

    pub fn gesture(&mut self, phase: GesturePhase) {
        self.change_history(|history| history.gesture(phase));
    }

    /// Puts another game on the board, as an Undo step of its own.
    pub fn replace_game(&mut self, game: Game) {
        self.gesture(GesturePhase::End);
        self.push(game);
        self.picture = None;
    }

    /// Puts the position of a picture on the board, and checks it unless it is in doubt.
    pub fn open_picture(&mut self, board: DetectedBoard, excerpt: Arc<Excerpt>) {
        self.replace_game(Game::from_board(board.position()));
        if board.doubt.is_none() {
            self.ask(PlayQuestion::Check);
        }
        let game = Arc::clone(self.game());
        self.picture = Some(SourcePicture { excerpt, doubt: board.doubt, doubtful: board.doubtful, game });
    }

    /// Goes back to the last board of this size that Undo holds, or else starts an empty one.
    pub fn resize(&mut self, size: Size) {
        let earlier = self.history().last_work(|game| game.size() == size);
        self.push(earlier.cloned().unwrap_or_else(|| Game::empty(size)));
    }

    pub fn stop(&mut self) {
        self.analysis.waiting_hint_presses = 0;
        self.session.advice.iter_mut().for_each(Check::stop);
        self.analysis.heat.iter_mut().for_each(Heat::stop);
        match &mut self.solutions {
            Some(solutions) if solutions.shown().is_some() => solutions.stop(),
            _ => self.close_solutions(),
        }
    }

    /// Takes in what the workers have sent. Fails if a typed number has turned out to be past the last solution.
    pub fn poll(&mut self) -> Result<(), BadNumber> {
        if let Some(task) = &mut self.collection_target {
            task.poll();
        }
        self.analysis.heat.iter_mut().for_each(Heat::poll);
        self.session.poll();
        if self.analysis.waiting_hint_presses > 0 && self.session.advised_move().is_some() {
            for _ in 0..std::mem::take(&mut self.analysis.waiting_hint_presses) {
                self.press_hint();
            }
        }
        let Some(solutions) = &mut self.solutions else { return Ok(()) };
        solutions.poll()?;
        if let Some(finding) = solutions.failure() {
            self.close_solutions();
            self.session.advice = Some(Check::finished(finding));
        }
        Ok(())
    }

    fn close_solutions(&mut self) {
        if let Some(solutions) = self.solutions.take() {
            self.long_count = solutions.close();
        }
    }

    /// Edits what is on the board. If that is the solver's solution, adopting it and the edit make one Undo step.
    fn edit_by_hand(&mut self, edit: Edit) -> Result<(), Refusal> {
        let before = Arc::clone(self.visible_game());
        let game = edit.applied_to(&before)?;
        if game == *before {
            return Ok(());
        }
        let has_moved_a_queen = game.position().queens() != before.position().queens();
        self.push(game);
        if has_moved_a_queen
            && !self.game().is_adopted()
            && let Some(solution) = Solution::from_position(self.game().position())
        {
            self.analysis.is_new_find = self.collection.add(&solution) == Some(true);
        }
        Ok(())
    }

    /// The first press asks for a hint, and the second makes its move.
    fn press_hint(&mut self) {
        match self.visible_check().filter(|check| check.question() == PlayQuestion::Hint) {
            Some(hint) if hint.advised_move().is_some() => self.follow_advice(),
            Some(hint) if hint.is_running() => self.analysis.waiting_hint_presses += 1,
            _ if self.game().is_solved() => {}
            _ => self.ask(PlayQuestion::Hint),
        }
    }

    fn follow_advice(&mut self) {
        if let Some(game) = self.session.advised_game() {
            self.push(game);
        }
    }

    fn push(&mut self, game: Game) {
        self.close_solutions();
        self.change_history(|history| history.push(game));
    }

    fn change_history(&mut self, change: impl FnOnce(&mut History<Game>)) {
        let Some(before) = self.session.change(change) else { return };
        self.close_solutions();
        if self.game().has_same_board(&before) {
            return;
        }
        if self.game().size() != before.size() {
            self.collection_target = count_collectable(self.game().size(), &self.workers);
        }
        self.analysis = Analysis::default();
        self.start_automatic_jobs();
    }

    pub fn set_options(&mut self, options: PlayOptions) {
        if self.options.checks_every_move && !options.checks_every_move {
            self.session.advice = None;
        }
        self.options = options;
        self.start_automatic_jobs();
    }

    /// Starts whatever the position and the options call for and is not under way.
    fn start_automatic_jobs(&mut self) {
        let game = Arc::clone(self.game());
        let may_be_unsolvable = (2..MIN_PLAYABLE_SIZE).contains(&game.size().get());
        // Checking a solved board tells which solution it is, and checking a stuck one which queens to remove.
        if self.session.advice.is_none()
            && (self.options.checks_every_move || may_be_unsolvable || game.is_solved() || game.is_stuck())
        {
            self.session.advice = Some(Check::start(PlayQuestion::Check, Arc::clone(&game), &self.workers));
        }
        if !self.options.shows_completions {
            self.analysis.heat = None;
        } else if self.analysis.heat.is_none() {
            self.analysis.heat = Some(Heat::start(game, &self.workers));
        }
    }
}
