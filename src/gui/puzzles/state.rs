//! The state of the Puzzles tab, and what each of its actions does.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use chrono::NaiveDate;
use nqueens::Square;
use nqueens::puzzle::PuzzleSpec;
use nqueens::solver::Random;

use super::daily::{PuzzleRequest, PuzzleSource, find_day};
use super::hint::{HintStage, PuzzleHint};
use super::records::{Attempt, PlayedPuzzle, PuzzleHistories, Records};
use crate::gui::game::{
    Advice, AdvisedMove, BoardAction, Edit, Game, GameSession, GesturePhase, History, Notes, Refusal, Round,
};
use crate::gui::task::{Job, Workers};

/// A longer gap between two ticks means that the machine slept, and is not the player's time.
const MAX_TICK: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleAction {
    /// Uncovers the board and starts the clock.
    Start,
    Pause,
    New(PuzzleSpec),
    /// Starts, resumes or replays the puzzle of a day.
    Day(NaiveDate),
    /// Resumes or replays the past puzzle that has this code.
    Open(Arc<str>),
    Bookmark,
    BackToBookmark,
    ShowSolution,
}

pub struct Puzzles {
    /// Until the first puzzle arrives, the session's game has no round.
    pub session: GameSession<PuzzleHint>,
    histories: PuzzleHistories,
    records: Records,
    today: NaiveDate,
    /// The last day on which the tab was shown.
    last_visit: Option<NaiveDate>,
    /// Whether the board is hidden, as it is before the start and during a pause.
    is_covered: bool,
    pub request: Option<PuzzleRequest>,
    /// Finds out whether an imported puzzle is a daily one, and sends its code and day if so.
    day_lookup: Job<(Arc<str>, NaiveDate)>,
    /// The squares that hints have named in this round. A hint that adds none is not counted again.
    hinted_squares: BTreeSet<Square>,
    /// When the clock was last advanced. `None` while the clock is stopped.
    last_tick: Option<Instant>,
    /// The source of each new puzzle's seed.
    seeds: Random,
    workers: Workers,
}

impl Puzzles {
    pub fn new(
        history: History<Game>,
        histories: PuzzleHistories,
        records: Records,
        today: NaiveDate,
        seed: u64,
        workers: &Workers,
    ) -> Self {
        Self {
            is_covered: !history.present().is_solved(),
            session: GameSession::new(history),
            histories,
            records,
            today,
            last_visit: None,
            request: None,
            day_lookup: Job::default(),
            hinted_squares: BTreeSet::new(),
            seeds: Random::new(seed),
            last_tick: None,
            workers: workers.clone(),
        }
    }

    pub fn game(&self) -> &Arc<Game> {
        self.session.game()
    }

    pub fn history(&self) -> &History<Game> {
        self.session.history()
    }

    pub fn histories(&self) -> &PuzzleHistories {
        &self.histories
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn today(&self) -> NaiveDate {
        self.today
    }

    pub fn is_covered(&self) -> bool {
        self.is_covered
    }

    pub fn is_clock_running(&self) -> bool {
        self.last_tick.is_some()
    }

    pub fn bookmark(&self) -> Option<&Notes> {
        self.played()?.bookmark.as_ref()
    }

    pub fn played(&self) -> Option<&PlayedPuzzle> {
        self.records.get(self.game().round()?)
    }

    pub fn attempt(&self) -> Option<Attempt> {
        self.game().round().map(|round| self.records.attempt(round))
    }

    pub fn advised_move(&self) -> Option<AdvisedMove> {
        self.session.advised_move()
    }

    /// Whether the puzzle on the board is today's.
    pub fn is_todays_puzzle(&self) -> bool {
        self.played().is_some_and(|played| played.day == Some(self.today))
    }

    /// Whether today's puzzle is still to be solved, and is not the one on the board.
    pub fn is_today_waiting(&self) -> bool {
        !self.is_todays_puzzle()
            && !self.records.get_by_day(self.today).is_some_and(|played| played.first_attempt().is_solved)
    }

    pub fn is_enabled(&self, action: &PuzzleAction) -> bool {
        let is_playing = !self.is_covered && self.attempt().is_some_and(|attempt| !attempt.is_solved);
        match action {
            PuzzleAction::Start => self.is_covered && self.game().round().is_some() && self.request.is_none(),
            PuzzleAction::Pause | PuzzleAction::Bookmark => is_playing,
            PuzzleAction::New(_) | PuzzleAction::Open(_) => true,
            PuzzleAction::Day(day) => *day <= self.today,
            PuzzleAction::BackToBookmark => {
                is_playing && self.bookmark().is_some_and(|notes| *notes != self.game().notes())
            }
            PuzzleAction::ShowSolution => {
                is_playing && self.game().puzzle().is_some_and(|puzzle| puzzle.solution().is_some())
            }
        }
    }

    pub fn is_board_action_enabled(&self, action: &BoardAction) -> bool {
        match action {
            BoardAction::SelectTool(_) => false,
            _ if self.is_covered => false,
            // Clearing a puzzle that has ended starts it again.
            BoardAction::Edit(Edit::Clear) if self.attempt().is_some_and(|attempt| attempt.is_solved) => true,
            BoardAction::Check => !self.game().is_solved(),
            _ => self.session.is_enabled(action),
        }
    }

    pub fn apply(&mut self, action: PuzzleAction) {
        match action {
            PuzzleAction::Start => self.uncover(),
            PuzzleAction::Pause => self.is_covered = true,
            PuzzleAction::New(spec) => {
                let seed = self.seeds.next_u64();
                self.request_puzzle(PuzzleSource::New(spec, seed));
            }
            PuzzleAction::Day(day) => self.request_puzzle(self.source_for_day(day)),
            PuzzleAction::Open(code) => self.request_puzzle(PuzzleSource::Code(code)),
            PuzzleAction::Bookmark => {
                if let Some(round) = self.session.game().round() {
                    self.records.entry(round).bookmark = Some(self.session.game().notes());
                }
            }
            PuzzleAction::BackToBookmark => {
                if let Some(game) = self.bookmark().and_then(|notes| self.game().with_notes(notes)) {
                    self.push(game);
                }
            }
            PuzzleAction::ShowSolution => self.show_solution(),
        }
    }

    pub fn apply_board_action(&mut self, action: BoardAction) -> Result<(), Refusal> {
        match action {
            BoardAction::Edit(edit) => self.push(edit.applied_to(self.game())?),
            BoardAction::Undo => self.change_history(History::undo),
            BoardAction::Redo => self.change_history(History::redo),
            BoardAction::SelectTool(_) => {}
            BoardAction::Check => self.request_hint(HintStage::Verdict),
            BoardAction::Hint => match &mut self.session.advice {
                Some(hint) => hint.press_hint(),
                None => self.request_hint(HintStage::Look),
            },
            BoardAction::FollowHint => {
                if let Some(game) = self.session.advised_game() {
                    self.push(game);
                }
            }
        }
        self.count_hint();
        Ok(())
    }

    /// On the first visit of a day, loads today's puzzle unless another is under way.
    pub fn on_shown(&mut self) {
        if self.last_visit.replace(self.today) == Some(self.today) {
            return;
        }
        let is_under_way =
            self.played().is_some_and(|played| !played.is_finished() && (played.was_begun() || !self.is_covered));
        if (self.is_today_waiting() || self.game().round().is_none()) && !is_under_way && self.request.is_none() {
            self.is_covered = true;
            self.request = Some(PuzzleRequest::start(self.source_for_day(self.today), self.is_covered, &self.workers));
        }
    }

    /// Starts an imported puzzle with `notes`, or as it was left if there are none.
    pub fn open(&mut self, round: Round, notes: Option<Notes>) {
        self.day_lookup = find_day(&round, self.today, &self.workers);
        self.records.begin(&round, self.today);
        self.put_on_board(round, notes);
        self.uncover();
    }

    fn uncover(&mut self) {
        self.is_covered = false;
        if let Some(round) = self.session.game().round() {
            self.records.begin(round, self.today);
        }
    }

    fn put_on_board(&mut self, round: Round, notes: Option<Notes>) {
        let mut round = self.records.first_unsolved_round(round);
        match self.records.get(&round) {
            Some(played) if round.colors.is_empty() => round.colors = Arc::clone(&played.colors),
            Some(_) => self.records.entry(&round).colors = Arc::clone(&round.colors),
            None => {}
        }
        let saved_notes = match self.records.get(&round) {
            Some(played) if played.attempts.contains_key(&round.number) => played.notes.clone(),
            _ => Notes::default(),
        };
        // Imported queens were not found while this clock ran, so they count as help.
        if notes.as_ref().is_some_and(|notes| notes.queens.iter().any(|queen| !saved_notes.queens.contains(queen))) {
            self.records.update(&round, |attempt| attempt.is_aided = true);
        }
        let (code, colors) = (Arc::clone(&round.code), Arc::clone(&round.colors));
        let bare = Game::from_round(round);
        let saved_game = bare.with_notes(&saved_notes).unwrap_or(bare);
        let game = notes.and_then(|notes| saved_game.with_notes(&notes)).unwrap_or_else(|| saved_game.clone());
        self.request = None;
        self.gesture(GesturePhase::End);
        self.histories.put(self.session.history());
        let mut history = match self.histories.take(&code) {
            Some(history) => history.with_colors(&colors),
            None => History::starting_at(saved_game),
        };
        history.push(game);
        self.change_history(|current| *current = history);
    }

    pub fn gesture(&mut self, phase: GesturePhase) {
        self.change_history(|history| history.gesture(phase));
    }

    pub fn stop(&mut self) {
        self.request = None;
        self.session.advice.take_if(|hint| hint.is_running());
    }

    pub fn poll(&mut self, today: NaiveDate) {
        self.today = today;
        self.session.poll();
        self.count_hint();
        if let Some((code, day)) = self.day_lookup.take_messages().pop() {
            self.records.set_day(&code, day, today);
        }
        let Some(mut request) = self.request.take() else { return };
        let Some(round) = request.job.take_messages().pop() else {
            if request.job.is_running() {
                self.request = Some(request);
            }
            return;
        };
        let code = Arc::clone(&round.code);
        self.put_on_board(round, None);
        if let PuzzleSource::Day(day) = request.source {
            self.records.set_day(&code, day, self.today);
        }
        if !request.is_covered {
            self.uncover();
        }
    }

    /// Advances the clock, and keeps it running if the puzzle `is_in_view`. Returns when the clock will show the
    /// next second.
    pub fn tick(&mut self, now: Instant, is_in_view: bool) -> Option<Instant> {
        if let Some(last) = self.last_tick.take() {
            self.update_attempt(|attempt| attempt.time += now.saturating_duration_since(last).min(MAX_TICK));
        }
        let Attempt { time, is_solved, .. } = self.attempt()?;
        if !is_in_view || self.is_covered || is_solved {
            return None;
        }
        self.last_tick = Some(now);
        Some(now + (Duration::from_secs(time.as_secs() + 1) - time))
    }

    /// A day that has been started keeps its puzzle, even if this release would generate a different one.
    fn source_for_day(&self, day: NaiveDate) -> PuzzleSource {
        match self.records.get_by_day(day) {
            Some(played) if played.was_begun() => PuzzleSource::Code(Arc::clone(&played.code)),
            _ => PuzzleSource::Day(day),
        }
    }

    /// Starts to make a puzzle that the player has asked for, which is shown without a cover.
    fn request_puzzle(&mut self, source: PuzzleSource) {
        let is_covered = false;
        self.request = Some(PuzzleRequest::start(source, is_covered, &self.workers));
    }

    fn request_hint(&mut self, stage: HintStage) {
        self.update_attempt(|attempt| attempt.is_aided = true);
        self.session.advice = Some(PuzzleHint::start(self.session.game(), stage, &self.workers));
    }

    fn count_hint(&mut self) {
        let known = self.hinted_squares.len();
        self.hinted_squares.extend(self.session.advice.iter().flat_map(PuzzleHint::squares));
        if self.hinted_squares.len() > known {
            self.update_attempt(|attempt| attempt.hints = attempt.hints.saturating_add(1));
        }
    }

    fn show_solution(&mut self) {
        let game = Arc::clone(self.game());
        let Some(solution) = game.puzzle().and_then(|puzzle| puzzle.solution()) else { return };
        let queens = solution.queens().iter().copied().filter(|&queen| !game.is_given(queen)).collect();
        self.update_attempt(|attempt| {
            attempt.is_aided = true;
            attempt.is_revealed = true;
        });
        if let Some(solved) = game.with_notes(&Notes { queens, marks: BTreeSet::new() }) {
            self.push(solved);
        }
    }

    fn update_attempt(&mut self, change: impl FnOnce(&mut Attempt)) {
        if let Some(round) = self.session.game().round() {
            self.records.update(round, change);
        }
    }

    /// Adds an Undo step. Clearing a puzzle that has been solved starts a new round.
    fn push(&mut self, game: Game) {
        let game = match game.round() {
            Some(round) if game.is_clear() => Game::from_round(self.records.first_unsolved_round(round.clone())),
            _ => game,
        };
        self.change_history(|history| history.push(game));
    }

    fn change_history(&mut self, change: impl FnOnce(&mut History<Game>)) {
        let Some(before) = self.session.change(change) else { return };
        let game = Arc::clone(self.game());
        self.request = None;
        if game.round() != before.round() {
            self.last_tick = None;
            self.hinted_squares.clear();
        }
        self.is_covered &= !game.is_solved();
        self.records.record_game(&game, self.today);
    }
}
