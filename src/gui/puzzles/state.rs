//! What Puzzles holds, and what each of its actions does.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use chrono::NaiveDate;
use nqueens::Square;
use nqueens::puzzle::PuzzleSpec;

use super::daily::{PuzzleSource, Request, find_day};
use super::hint::{PuzzleHint, Stage};
use super::records::{Attempt, Played, PuzzleHistories, Records};
use crate::gui::game::{
    Advice, AdvisedMove, BoardAction, Edit, Game, GameSession, GesturePhase, History, Notes, Refusal, Round,
};
use crate::gui::task::{Job, Workers};

/// A longer gap between two ticks means that the machine slept, and is not the player's time.
const LONGEST_TICK: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleAction {
    /// Takes the cover off, and starts the clock.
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
    /// Until the first puzzle arrives, its game has no round.
    pub session: GameSession<PuzzleHint>,
    histories: PuzzleHistories,
    records: Records,
    today: NaiveDate,
    last_visit: Option<NaiveDate>,
    is_covered: bool,
    pub request: Option<Request>,
    /// The day, if any, of a puzzle that has been brought.
    dating: Job<(Arc<str>, NaiveDate)>,
    /// The squares that hints have been about in this round. A hint that has no other is not counted again.
    hinted: BTreeSet<Square>,
    /// When the clock was last moved on, while it runs.
    last_tick: Option<Instant>,
    workers: Workers,
}

impl Puzzles {
    pub fn new(
        history: History<Game>,
        histories: PuzzleHistories,
        records: Records,
        today: NaiveDate,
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
            dating: Job::default(),
            hinted: BTreeSet::new(),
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

    pub fn played(&self) -> Option<&Played> {
        self.records.of(self.game().round()?)
    }

    pub fn attempt(&self) -> Option<Attempt> {
        self.game().round().map(|round| self.records.attempt(round))
    }

    pub fn advised_move(&self) -> Option<AdvisedMove> {
        self.session.advised_move()
    }

    /// Whether the puzzle on the board is today's.
    pub fn is_todays(&self) -> bool {
        self.played().is_some_and(|played| played.day == Some(self.today))
    }

    /// Whether today's puzzle is still to be solved, and is not the one on the board.
    pub fn is_today_waiting(&self) -> bool {
        !self.is_todays() && !self.records.of_day(self.today).is_some_and(|played| played.first_attempt().is_solved)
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
            BoardAction::Choose(_) => false,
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
            PuzzleAction::New(recipe) => self.ask_for(PuzzleSource::New(recipe), false),
            PuzzleAction::Day(day) => self.ask_for(self.source_of(day), false),
            PuzzleAction::Open(code) => self.ask_for(PuzzleSource::Code(code), false),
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
            BoardAction::Choose(_) => {}
            BoardAction::Check => self.ask_for_help(Stage::Verdict),
            BoardAction::Hint => match &mut self.session.advice {
                Some(help) => help.press_hint(),
                None => self.ask_for_help(Stage::Look),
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

    /// The first time in a day, this brings today's puzzle to the board, unless another is under way.
    pub fn on_shown(&mut self) {
        if self.last_visit.replace(self.today) == Some(self.today) {
            return;
        }
        let is_under_way =
            self.played().is_some_and(|played| !played.is_finished() && (played.was_begun() || !self.is_covered));
        if (self.is_today_waiting() || self.game().round().is_none()) && !is_under_way && self.request.is_none() {
            self.is_covered = true;
            self.ask_for(self.source_of(self.today), true);
        }
    }

    /// Starts a puzzle that the player has brought, with `notes`, or else as it was left.
    pub fn open(&mut self, round: Round, notes: Option<Notes>) {
        self.dating = find_day(&round, self.today, &self.workers);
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
        let mut round = self.records.open_round(round);
        match self.records.of(&round) {
            Some(played) if round.colors.is_empty() => round.colors = Arc::clone(&played.colors),
            Some(_) => self.records.entry(&round).colors = Arc::clone(&round.colors),
            None => {}
        }
        let left = self.records.of(&round).filter(|played| played.attempts.contains_key(&round.number));
        let left = left.map(|played| played.notes.clone()).unwrap_or_default();
        // Queens that come from elsewhere have not been found against this clock.
        if notes.as_ref().is_some_and(|notes| notes.queens.iter().any(|queen| !left.queens.contains(queen))) {
            self.records.update(&round, |attempt| attempt.is_aided = true);
        }
        let colors = Arc::clone(&round.colors);
        let bare = Game::of_round(round);
        let as_left = bare.with_notes(&left).unwrap_or(bare);
        let game = notes.and_then(|notes| as_left.with_notes(&notes)).unwrap_or_else(|| as_left.clone());
        self.request = None;
        self.gesture(GesturePhase::End);
        self.histories.put(self.session.history());
        let mut own =
            self.histories.take(&game).map_or_else(|| History::starting_at(as_left), |own| own.in_colors(&colors));
        own.push(game);
        self.change_history(|history| *history = own);
    }

    pub fn gesture(&mut self, phase: GesturePhase) {
        self.change_history(|history| history.gesture(phase));
    }

    pub fn stop(&mut self) {
        self.request = None;
        self.session.advice.take_if(|help| help.is_running());
    }

    pub fn poll(&mut self, today: NaiveDate) {
        self.today = today;
        self.session.poll();
        self.count_hint();
        if let Some((code, day)) = self.dating.messages().pop() {
            self.records.date(&code, day, today);
        }
        let Some(mut request) = self.request.take() else { return };
        let Some(round) = request.job.messages().pop() else {
            self.request = Some(request).filter(|request| request.job.is_running());
            return;
        };
        let code = Arc::clone(&round.code);
        self.put_on_board(round, None);
        if let PuzzleSource::Day(day) = request.source {
            self.records.date(&code, day, self.today);
        }
        if !request.is_covered {
            self.uncover();
        }
    }

    /// Moves the clock on, and lets it run further if the puzzle `is_in_view`. Gives the time at which it shows the
    /// next second.
    pub fn tick(&mut self, now: Instant, is_in_view: bool) -> Option<Instant> {
        if let Some(last) = self.last_tick.take() {
            self.update_attempt(|attempt| attempt.time += now.saturating_duration_since(last).min(LONGEST_TICK));
        }
        let time = self.attempt().filter(|attempt| is_in_view && !self.is_covered && !attempt.is_solved)?.time;
        self.last_tick = Some(now);
        Some(now + (Duration::from_secs(time.as_secs() + 1) - time))
    }

    /// A day that has been started keeps its puzzle, though another release would make another.
    fn source_of(&self, day: NaiveDate) -> PuzzleSource {
        let begun = self.records.of_day(day).filter(|played| played.was_begun());
        begun.map_or(PuzzleSource::Day(day), |played| PuzzleSource::Code(Arc::clone(&played.code)))
    }

    fn ask_for(&mut self, source: PuzzleSource, is_covered: bool) {
        self.request = Some(Request::start(source, is_covered, &self.workers));
    }

    fn ask_for_help(&mut self, stage: Stage) {
        self.update_attempt(|attempt| attempt.is_aided = true);
        self.session.advice = Some(PuzzleHint::start(self.session.game(), stage, &self.workers));
    }

    fn count_hint(&mut self) {
        let known = self.hinted.len();
        self.hinted.extend(self.session.advice.iter().flat_map(PuzzleHint::squares));
        if self.hinted.len() > known {
            self.update_attempt(|attempt| attempt.hints = attempt.hints.saturating_add(1));
        }
    }

    fn show_solution(&mut self) {
        let game = Arc::clone(self.game());
        let Some(solution) = game.puzzle().and_then(|puzzle| puzzle.solution()) else { return };
        let queens = solution.queens().iter().copied().filter(|&queen| !game.is_given(queen)).collect();
        self.update_attempt(|attempt| *attempt = Attempt { is_aided: true, is_revealed: true, ..*attempt });
        if let Some(solved) = game.with_notes(&Notes { queens, marks: BTreeSet::new() }) {
            self.push(solved);
        }
    }

    fn update_attempt(&mut self, change: impl FnOnce(&mut Attempt)) {
        if let Some(round) = self.session.game().round() {
            self.records.update(round, change);
        }
    }

    /// Clearing a puzzle that has been solved starts a new round.
    fn push(&mut self, game: Game) {
        let replay = game.round().filter(|_| game.is_clear()).map(|round| self.records.open_round(round.clone()));
        self.change_history(|history| history.push(replay.map_or(game, Game::of_round)));
    }

    fn change_history(&mut self, change: impl FnOnce(&mut History<Game>)) {
        let Some(before) = self.session.change(change) else { return };
        let game = Arc::clone(self.game());
        self.request = None;
        if game.round() != before.round() {
            self.last_tick = None;
            self.hinted.clear();
        }
        self.is_covered &= !game.is_solved();
        self.records.follow(&game, self.today);
    }
}
