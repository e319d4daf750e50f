//! The editor's state, what each of its actions does, and the verdict on its draft.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use nqueens::board::{Board, Regions};
use nqueens::puzzle::{Puzzle, Reassignment, make_unique};
use nqueens::solver::Problem;
use nqueens::{Limit, Size};

use super::draft::Draft;
use crate::gui::board::Scene;
use crate::gui::game::{BoardAction, Edit, Game, GesturePhase, History, Notes, Round, Step};
use crate::gui::settings::Settings;
use crate::gui::task::{Activity, Progress, Task, Workers};
use crate::picture::Highlight;

const MAKE_UNIQUE_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorAction {
    /// Selects the color with this index.
    Brush(u32),
    /// Moves a few squares to other regions, so that one solution is left.
    MakeUnique,
    Play,
    Close,
}

pub enum DraftVerdict {
    Unfinished(Gaps),
    Searching,
    Impossible(Problem),
    /// The puzzle, and two of its solutions as games to draw.
    Several(Round, Box<[Game; 2]>),
    Unique(Round),
    /// A short search has not settled the draft, or was stopped, in which case there is no puzzle to play.
    Undecided(Option<Round>),
}

/// The number of unpainted squares and of colors in use, in a draft that is not yet a region board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gaps {
    pub unpainted: usize,
    pub regions: usize,
}

pub struct Editor {
    /// Whether the Puzzles tab shows the editor. Closing the editor keeps the draft.
    pub is_open: bool,
    history: History<Draft>,
    brush: u32,
    analysis: DraftAnalysis,
    workers: Workers,
}

/// What has been found out about one draft. Replaced whenever the draft changes.
struct DraftAnalysis {
    game: Game,
    verdict: Task<DraftVerdict>,
    /// The search of "Make it unique". A failed search is kept, with the value `None`, so that it is not offered again.
    search: Option<Task<Option<Vec<Reassignment>>>>,
    /// The changes by which "Make it unique" has made this draft.
    changes: Vec<Reassignment>,
}

impl DraftAnalysis {
    fn start(draft: &Arc<Draft>, workers: &Workers) -> Self {
        let searched = Arc::clone(draft);
        let verdict = match draft.regions() {
            Some(regions) => workers
                .start_task(move |reporter| reporter.send(DraftVerdict::search(&searched, regions, &reporter.limit))),
            None => Task::Done(DraftVerdict::unfinished(draft)),
        };
        Self { game: draft.game(), verdict, search: None, changes: Vec::new() }
    }
}

impl Editor {
    pub fn new(history: History<Draft>, is_open: bool, workers: &Workers) -> Self {
        let analysis = DraftAnalysis::start(history.present(), workers);
        Self { is_open, history, brush: 0, analysis, workers: workers.clone() }
    }

    pub fn history(&self) -> &History<Draft> {
        &self.history
    }

    pub fn draft(&self) -> &Arc<Draft> {
        self.history.present()
    }

    pub fn game(&self) -> &Game {
        &self.analysis.game
    }

    pub fn brush(&self) -> u32 {
        self.brush
    }

    pub fn verdict(&self) -> &DraftVerdict {
        match self.analysis.verdict.value() {
            Some(verdict) => verdict,
            None if self.analysis.verdict.is_running() => &DraftVerdict::Searching,
            None => &DraftVerdict::Undecided(None),
        }
    }

    /// The changes that "Make it unique" has just made, if any.
    pub fn changes(&self) -> &[Reassignment] {
        &self.analysis.changes
    }

    /// Whether "Make it unique" has given up on this draft.
    pub fn has_failed_to_make_unique(&self) -> bool {
        self.analysis.search.as_ref().and_then(Task::value).is_some()
    }

    pub fn activity(&self) -> Option<(Activity, Progress)> {
        let DraftAnalysis { verdict, search, .. } = &self.analysis;
        let is_running = verdict.is_running() || search.as_ref().is_some_and(Task::is_running);
        is_running.then(|| (Activity::Checking, Progress::default()))
    }

    pub fn scene(&self, settings: &Settings) -> Scene<'_> {
        let mut scene = Scene::plain(Cow::Borrowed(self.game()));
        scene.is_editable = true;
        scene.shows_letters = settings.shows_letters;
        // No rules hold until the regions are complete.
        scene.shows_conflicts = settings.shows_conflicts && !matches!(self.verdict(), DraftVerdict::Unfinished(_));
        scene.highlights.extend(self.draft().doubtful.iter().flat_map(|&square| Highlight::doubtful(square)));
        if let DraftVerdict::Impossible(problem) = self.verdict() {
            scene.highlights.extend(Highlight::from_problem(problem));
        }
        scene.highlights.extend(self.changes().iter().map(|change| Highlight::Changed(change.square)));
        scene
    }

    pub fn is_enabled(&self, action: EditorAction) -> bool {
        match action {
            EditorAction::Brush(color) => (color as usize) < self.draft().colors().len(),
            EditorAction::MakeUnique => {
                matches!(self.verdict(), DraftVerdict::Several(..))
                    && !self.has_failed_to_make_unique()
                    && self.activity().is_none()
            }
            EditorAction::Play => self.verdict().round().is_some(),
            EditorAction::Close => true,
        }
    }

    pub fn is_board_action_enabled(&self, action: &BoardAction) -> bool {
        match action {
            BoardAction::Undo => self.history.can_undo(),
            BoardAction::Redo => self.history.can_redo(),
            BoardAction::Edit(Edit::Clear) => !self.draft().is_blank(),
            BoardAction::Edit(edit) => matches!(edit, Edit::Paint(_) | Edit::Fill(_) | Edit::Toggle(_)),
            _ => false,
        }
    }

    /// Play and Close only close the editor here. `App` changes the screen and starts the puzzle.
    pub fn apply(&mut self, action: EditorAction) {
        match action {
            EditorAction::Brush(color) => self.brush = color,
            EditorAction::MakeUnique => {
                let Some(regions) = self.draft().regions() else { return };
                self.analysis.search = Some(self.workers.start_task(move |reporter| {
                    reporter.send(make_unique(&regions, &reporter.limit.with_timeout(MAKE_UNIQUE_TIMEOUT)));
                }));
            }
            EditorAction::Play | EditorAction::Close => self.is_open = false,
        }
    }

    pub fn apply_board_action(&mut self, action: BoardAction) {
        let squares = match action {
            BoardAction::Undo => return self.change(History::undo),
            BoardAction::Redo => return self.change(History::redo),
            BoardAction::Edit(Edit::Clear) => return self.replace(Draft::empty(self.draft().size())),
            BoardAction::Edit(Edit::Paint(squares)) => squares,
            BoardAction::Edit(Edit::Fill(square)) => self.draft().connected_area(square),
            // This is how a screen reader presses a square.
            BoardAction::Edit(Edit::Toggle(square)) => vec![square],
            _ => return,
        };
        self.replace(self.draft().painted(squares.into_iter().map(|square| (square, self.brush))));
    }

    pub fn resize(&mut self, size: Size) {
        let earlier = self.history.last_work(|draft| draft.size() == size);
        self.replace(earlier.cloned().unwrap_or_else(|| Draft::empty(size)));
    }

    /// Puts another draft on the board, as an Undo step.
    pub fn replace(&mut self, draft: Draft) {
        self.change(|history| history.push(draft));
    }

    pub fn gesture(&mut self, phase: GesturePhase) {
        self.change(|history| history.gesture(phase));
    }

    pub fn stop(&mut self) {
        self.analysis.verdict.stop();
        self.analysis.search.iter_mut().for_each(Task::stop);
    }

    /// Takes in the workers' results, and returns whether that has changed the draft.
    pub fn poll(&mut self) -> bool {
        self.analysis.verdict.poll();
        let Some(search) = &mut self.analysis.search else { return false };
        search.poll();
        let Some(Some(changes)) = search.value().cloned() else { return false };
        self.replace(self.draft().painted(changes.iter().map(|change| (change.square, change.region))));
        self.analysis.changes = changes;
        true
    }

    fn change(&mut self, change: impl FnOnce(&mut History<Draft>)) {
        if self.history.change(change).is_some() {
            self.analysis = DraftAnalysis::start(self.draft(), &self.workers);
            self.brush = self.brush.min(self.draft().colors().len() as u32 - 1);
        }
    }
}

impl DraftVerdict {
    /// The verdict on an incomplete draft, which takes no search.
    fn unfinished(draft: &Draft) -> Self {
        let unpainted = draft.paint().iter().filter(|color| color.is_none()).count();
        Self::Unfinished(Gaps { unpainted, regions: BTreeSet::from_iter(draft.paint().iter().flatten()).len() })
    }

    /// Searches for two solutions of a complete draft. Runs on a worker.
    fn search(draft: &Draft, regions: Regions, limit: &Limit) -> Self {
        let round = || {
            // A puzzle's code numbers the regions by first appearance, so the colors must be in that order too.
            let puzzle = Puzzle::new(regions.lettered_in_order().into());
            Round { colors: draft.colors_in_order().into(), ..Round::first(puzzle) }
        };
        let (board, game) = (Board::from(regions.clone()), draft.game());
        let to_game = |solution: &Board| {
            game.with_notes(&Notes { queens: solution.queens().to_vec(), ..Notes::default() })
                .unwrap_or_else(|| game.clone())
        };
        match board.two_completions(limit).as_deref() {
            Ok([]) => Self::Impossible(board.problem(1, limit)),
            Ok([_]) => Self::Unique(round()),
            Ok([first, second, ..]) => Self::Several(round(), Box::new([first, second].map(to_game))),
            Err(_) => Self::Undecided((!limit.is_reached()).then(round)),
        }
    }

    /// The puzzle to play.
    pub fn round(&self) -> Option<&Round> {
        match self {
            Self::Several(round, _) | Self::Unique(round) | Self::Undecided(Some(round)) => Some(round),
            Self::Unfinished(_) | Self::Searching | Self::Impossible(_) | Self::Undecided(None) => None,
        }
    }
}
