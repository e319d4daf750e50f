//! What the editor holds, and what each of its actions does.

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
use crate::gui::game::{BoardAction, Edit, Game, GesturePhase, History, Notes, Round};
use crate::gui::settings::Settings;
use crate::gui::task::{Activity, Progress, Task, Workers};
use crate::picture::Highlight;

const TIME_FOR_A_PROPOSAL: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorAction {
    /// Takes up the colour with this index.
    Brush(u32),
    MakeUnique,
    /// Makes the handovers that were proposed.
    Adopt,
    Play,
    Close,
}

pub enum DraftVerdict {
    Unfinished(Gaps),
    Searching,
    Impossible(Problem),
    /// Two of the solutions, as games to be drawn.
    Several(Round, Box<[Game; 2]>),
    Unique(Round),
    /// A short search has not settled it, or it was stopped.
    Undecided(Option<Round>),
}

/// What keeps a draft from being a region board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gaps {
    pub unpainted: usize,
    pub regions: usize,
}

/// What "Make it unique" has come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proposal {
    Found(Vec<Reassignment>),
    NoneFound,
}

pub struct Editor {
    /// Whether the Puzzles tab shows it. The draft stays when it is closed.
    pub is_open: bool,
    history: History<Draft>,
    brush: u32,
    findings: Findings,
    workers: Workers,
}

/// All that belongs to one draft. It is replaced whole.
struct Findings {
    game: Game,
    verdict: Task<DraftVerdict>,
    /// `None` until "Make it unique" is pressed.
    proposal: Option<Task<Proposal>>,
}

impl Findings {
    fn start(draft: &Arc<Draft>, workers: &Workers) -> Self {
        let own = Arc::clone(draft);
        let verdict = match draft.regions() {
            Some(regions) => {
                workers.start_task(move |reporter| reporter.send(DraftVerdict::of(&own, regions, &reporter.limit)))
            }
            None => Task::Done(DraftVerdict::of_unfinished(draft)),
        };
        Self { game: draft.game(), verdict, proposal: None }
    }
}

impl Editor {
    pub fn new(draft: Arc<Draft>, is_open: bool, workers: &Workers) -> Self {
        let findings = Findings::start(&draft, workers);
        Self {
            is_open,
            history: History::new(Vec::new(), draft, Vec::new()),
            brush: 0,
            findings,
            workers: workers.clone(),
        }
    }

    pub fn draft(&self) -> &Arc<Draft> {
        self.history.present()
    }

    pub fn game(&self) -> &Game {
        &self.findings.game
    }

    pub fn brush(&self) -> u32 {
        self.brush
    }

    pub fn verdict(&self) -> &DraftVerdict {
        let task = &self.findings.verdict;
        task.value().unwrap_or(if task.is_running() {
            &DraftVerdict::Searching
        } else {
            &DraftVerdict::Undecided(None)
        })
    }

    pub fn proposal(&self) -> Option<&Proposal> {
        self.findings.proposal.as_ref()?.value()
    }

    pub fn activity(&self) -> Option<(Activity, Progress)> {
        let Findings { verdict, proposal, .. } = &self.findings;
        let is_running = verdict.is_running() || proposal.as_ref().is_some_and(Task::is_running);
        is_running.then(|| (Activity::Checking, Progress::default()))
    }

    pub fn scene(&self, settings: &Settings) -> Scene<'_> {
        let mut scene = Scene {
            is_editable: true,
            shows_letters: settings.shows_letters,
            ..Scene::plain(Cow::Borrowed(self.game()))
        };
        // Until the regions are whole, no rules hold.
        scene.shows_conflicts = settings.shows_conflicts && !matches!(self.verdict(), DraftVerdict::Unfinished(_));
        scene.highlights.extend(
            self.draft().doubtful.iter().flat_map(|&square| [Highlight::Named(square), Highlight::Trial(square)]),
        );
        if let DraftVerdict::Impossible(problem) = self.verdict() {
            scene.highlights.extend(Highlight::from_problem(problem));
        }
        if let Some(Proposal::Found(handovers)) = self.proposal() {
            scene.highlights.extend(handovers.iter().map(|handover| Highlight::Named(handover.square)));
        }
        scene
    }

    pub fn is_enabled(&self, action: EditorAction) -> bool {
        match action {
            EditorAction::Brush(color) => (color as usize) < self.draft().colors().len(),
            EditorAction::MakeUnique => {
                matches!(self.verdict(), DraftVerdict::Several(..))
                    && self.proposal().is_none()
                    && self.activity().is_none()
            }
            EditorAction::Adopt => matches!(self.proposal(), Some(Proposal::Found(_))),
            EditorAction::Play => self.verdict().round().is_some(),
            EditorAction::Close => true,
        }
    }

    pub fn is_board_action_enabled(&self, action: &BoardAction) -> bool {
        match action {
            BoardAction::Undo => self.history.can_undo(),
            BoardAction::Redo => self.history.can_redo(),
            BoardAction::Edit(Edit::Clear) => self.draft().paint().iter().any(Option::is_some),
            BoardAction::Edit(edit) => matches!(edit, Edit::Paint(_) | Edit::Fill(_) | Edit::Toggle(_)),
            _ => false,
        }
    }

    /// Play and Close lead out of the editor, so the router sees to the rest of them.
    pub fn apply(&mut self, action: EditorAction) {
        match (action, self.draft().regions(), self.proposal()) {
            (EditorAction::Brush(color), ..) => self.brush = color,
            (EditorAction::MakeUnique, Some(regions), _) => {
                self.findings.proposal = Some(self.workers.start_task(move |reporter| {
                    let found = make_unique(&regions, &reporter.limit.with_timeout(TIME_FOR_A_PROPOSAL));
                    reporter.send(found.map_or(Proposal::NoneFound, Proposal::Found));
                }));
            }
            (EditorAction::Adopt, _, Some(Proposal::Found(handovers))) => {
                self.replace(self.draft().painted(handovers.iter().map(|handover| (handover.square, handover.region))));
            }
            (EditorAction::Play | EditorAction::Close, ..) => self.is_open = false,
            _ => {}
        }
    }

    pub fn apply_board_action(&mut self, action: BoardAction) {
        let squares = match action {
            BoardAction::Undo => return self.change(History::undo),
            BoardAction::Redo => return self.change(History::redo),
            BoardAction::Edit(Edit::Clear) => return self.resize(self.draft().size()),
            BoardAction::Edit(Edit::Paint(squares)) => squares,
            BoardAction::Edit(Edit::Fill(square)) => self.draft().area_round(square),
            // A screen reader presses a square so.
            BoardAction::Edit(Edit::Toggle(square)) => vec![square],
            _ => return,
        };
        self.replace(self.draft().painted(squares.into_iter().map(|square| (square, self.brush))));
    }

    pub fn resize(&mut self, size: Size) {
        self.replace(Draft::empty(size));
    }

    /// Undo brings the last one back.
    pub fn replace(&mut self, draft: Draft) {
        self.change(|history| history.push(draft));
    }

    pub fn gesture(&mut self, phase: GesturePhase) {
        self.change(|history| history.gesture(phase));
    }

    pub fn stop(&mut self) {
        self.findings.verdict.stop();
        self.findings.proposal.iter_mut().for_each(Task::stop);
    }

    pub fn poll(&mut self) {
        self.findings.verdict.poll();
        if let Some(proposal) = &mut self.findings.proposal {
            proposal.poll();
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut History<Draft>)) {
        if self.history.change(change).is_some() {
            self.findings = Findings::start(self.draft(), &self.workers);
            self.brush = self.brush.min(self.draft().colors().len() as u32 - 1);
        }
    }
}

impl DraftVerdict {
    /// What takes no search.
    pub fn of_unfinished(draft: &Draft) -> Self {
        let unpainted = draft.paint().iter().filter(|color| color.is_none()).count();
        Self::Unfinished(Gaps { unpainted, regions: BTreeSet::from_iter(draft.paint().iter().flatten()).len() })
    }

    /// On a worker.
    pub fn of(draft: &Draft, regions: Regions, limit: &Limit) -> Self {
        let round = || {
            // A code has no letters, so the colours go by the order in which it gives them.
            let puzzle = Puzzle::new(regions.lettered_in_order().into());
            Round { colors: draft.colors_in_order().into(), ..Round::first(puzzle) }
        };
        let (board, game) = (Board::from(regions.clone()), draft.game());
        let shown = |solution: &Board| {
            game.with_notes(&Notes { queens: solution.queens().to_vec(), ..Notes::default() })
                .unwrap_or_else(|| game.clone())
        };
        match board.two_completions(limit).as_deref() {
            Ok([]) => Self::Impossible(board.problem(1, limit)),
            Ok([_]) => Self::Unique(round()),
            Ok([first, second, ..]) => Self::Several(round(), Box::new([first, second].map(shown))),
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
