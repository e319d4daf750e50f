//! The state of the Learn tab, and the actions that change it.

use std::sync::Arc;

use nqueens::learn::{Algorithm, Knob, LogCheck, Run, Setup, Trial};
use nqueens::notation::Text;
use nqueens::solver::Axis;
use nqueens::{Position, Size, Square};

use super::comparison::Comparison;
use super::exercises::{PastedLog, Quiz};
use super::playback::{Pace, Speed, StopAt};
use super::program::is_plain_backtracking;
use super::watched_run::{TreeFolding, WatchedRun};
use crate::gui::task::{Activity, Progress, Workers};
use crate::picture::TreeLayout;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnAction {
    PlayOrPause,
    Forward,
    Back,
    ToNextSolution,
    /// Runs to the next backtrack, or to the next failed attempt of a local search.
    ToNextSetback,
    ToStep(u64),
    Restart,
    Choose(Algorithm),
    Seed(u64),
    Tune(Knob, u32),
    /// Replaces a start position that was taken from Play with the empty board.
    StartEmpty,
    Show(LearnPane),
    /// Gives one part the whole window. `None` restores the normal layout.
    Enlarge(Option<LearnPart>),
    /// Turns the quiz on or off.
    YourTurn(bool),
    /// Answers the quiz: where the next queen goes, or `None` if the search backtracks.
    Guess(Option<Square>),
    WholeTree(bool),
    RejectedSquares(bool),
    /// Unfolds the subtree, drawn as a triangle, of the node that was placed at this step.
    Unfold(u64),
    /// Restarts the comparison, in which each algorithm runs to its first solution or finds all of them.
    Compare {
        finds_all: bool,
    },
}

/// What is shown below the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LearnPane {
    /// The search tree, or for a local search the chart of the cost over time.
    #[default]
    Diagram,
    /// Offered only when the window has no room for the code beside the board.
    Code,
    Memory,
    Compare,
}

/// A part of the Learn tab that can be enlarged to fill the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnPart {
    Board,
    Pane,
}

pub struct Learn {
    /// Whether the user has chosen backtracking by rows or by columns.
    axis: Axis,
    speed: Speed,
    pane: LearnPane,
    enlarged: Option<LearnPart>,
    quiz: Option<Quiz>,
    watched: WatchedRun,
    comparison: Option<Comparison>,
    finds_all: bool,
    /// Kept only while the setup is plain backtracking from the empty board.
    log: Option<PastedLog>,
    workers: Workers,
}

impl Learn {
    /// Starts with backtracking. A size above that algorithm's maximum is reduced to the maximum.
    pub fn new(size: Size, axis: Axis, speed: Speed, workers: &Workers) -> Self {
        let algorithm = Algorithm::default();
        let watched = WatchedRun::new(Setup { axis, ..Setup::new(algorithm, size.min(algorithm.max_size())) });
        Self {
            axis,
            speed,
            pane: LearnPane::default(),
            enlarged: None,
            quiz: None,
            watched,
            comparison: None,
            finds_all: false,
            log: None,
            workers: workers.clone(),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.watched.setup
    }

    pub fn algorithm(&self) -> Algorithm {
        self.setup().algorithm
    }

    pub fn size(&self) -> Size {
        self.setup().start.size()
    }

    pub fn run(&self) -> &Run {
        &self.watched.run
    }

    pub fn pane(&self) -> LearnPane {
        self.pane
    }

    pub fn enlarged(&self) -> Option<LearnPart> {
        self.enlarged
    }

    /// The action that enlarges the next part in turn: the board, the pane, and then none.
    pub fn next_enlargement(&self) -> LearnAction {
        LearnAction::Enlarge(match self.enlarged {
            None => Some(LearnPart::Board),
            Some(LearnPart::Board) => Some(LearnPart::Pane),
            Some(LearnPart::Pane) => None,
        })
    }

    pub fn quiz(&self) -> Option<Quiz> {
        self.quiz
    }

    pub fn folding(&self) -> &TreeFolding {
        &self.watched.folding
    }

    pub fn tree(&self) -> TreeLayout {
        let folding = self.folding();
        TreeLayout::new(folding.visible_nodes(self.run().tree()), folding.shows_rejected, self.run(), self.setup())
    }

    /// How a pasted log compares with the search.
    pub fn log(&self) -> Option<&LogCheck> {
        self.log.as_ref()?.check.value()
    }

    /// The check of the pasted log, but only while the run is paused at the step that the check points to.
    pub fn log_at_this_step(&self) -> Option<&LogCheck> {
        if self.is_running() { None } else { self.log().filter(|check| check.step == self.run().steps()) }
    }

    pub fn activity(&self) -> Option<(Activity, Progress)> {
        let is_checking_log = self.log.as_ref().is_some_and(|log| log.check.is_running());
        if self.seek_target().is_some() || is_checking_log || self.folding().unfolding_job.is_running() {
            return Some((Activity::Replaying, Progress::default()));
        }
        Some((Activity::Comparing, self.comparison()?.progress()?))
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        self.comparison.as_ref()
    }

    /// Whether the run is playing, or running to an event. Seeking to a step on the timeline is too brief to count.
    pub fn is_running(&self) -> bool {
        self.watched.job.is_running() && self.seek_target().is_none()
    }

    /// Whether the run goes on at the chosen speed until it is paused.
    pub fn is_playing(&self) -> bool {
        self.is_running() && matches!(self.watched.pace, Pace::Steady(_))
    }

    /// The step that has been asked for and is not yet shown.
    fn seek_target(&self) -> Option<u64> {
        match self.watched.pace {
            Pace::To(StopAt::Step(step)) if self.watched.job.is_running() => Some(step),
            _ => None,
        }
    }

    /// The step that is being sought, or else the one that is shown.
    pub fn step(&self) -> u64 {
        self.seek_target().unwrap_or(self.run().steps())
    }

    /// The last step on the timeline, and whether that step is the end of the run.
    pub fn timeline_extent(&self) -> (u64, bool) {
        let outlook = self.watched.outlook();
        let last = outlook.map_or(0, |outlook| outlook.steps).max(self.watched.furthest).max(self.run().steps());
        (last, outlook.is_some_and(|outlook| outlook.is_complete) || self.run().event().is_last())
    }

    /// The steps at which the first solutions are found.
    pub fn solution_steps(&self) -> &[u64] {
        self.watched.outlook().map_or(&[], |outlook| &outlook.solutions)
    }

    /// How the current algorithm would start from `position`, if it can.
    pub fn setup_from(&self, position: &Position) -> Option<Setup> {
        let algorithm = self.algorithm();
        let fits = position.size() <= algorithm.max_size() && position.queens().len() <= position.size().as_usize();
        if fits && !position.is_empty() { self.setup_for(algorithm, position) } else { None }
    }

    /// Backtracking uses the axis that the user chose. Other algorithms go by rows, or by columns if `start` requires
    /// it, as it may for a local search.
    fn setup_for(&self, algorithm: Algorithm, start: &Position) -> Option<Setup> {
        let axes: &[Axis] =
            if algorithm == Algorithm::Backtracking { &[self.axis] } else { &[Axis::Row, Axis::Column] };
        let setup = |&axis| Setup { algorithm, start: start.clone(), axis, ..*self.setup() };
        axes.iter().map(setup).find(|setup| setup.check().is_ok())
    }

    pub fn is_enabled(&self, action: LearnAction) -> bool {
        let can_advance = self.seek_target().is_some() || !self.run().event().is_last();
        match action {
            LearnAction::PlayOrPause
            | LearnAction::Forward
            | LearnAction::ToNextSolution
            | LearnAction::ToNextSetback => can_advance,
            LearnAction::Back | LearnAction::Restart => self.step() > 0,
            LearnAction::ToStep(step) => {
                step <= self.timeline_extent().0 || self.log().is_some_and(|log| log.step == step)
            }
            LearnAction::Seed(_) => !self.algorithm().is_systematic(),
            LearnAction::Tune(knob, _) => self.algorithm().knobs().contains(&knob),
            LearnAction::StartEmpty => !self.setup().start.is_empty(),
            LearnAction::YourTurn(_) => self.algorithm().is_systematic(),
            LearnAction::Guess(Some(square)) if !self.size().contains(square) => false,
            LearnAction::Guess(_) => self.quiz.is_some() && !self.run().event().is_last(),
            LearnAction::WholeTree(_) => self.algorithm().is_systematic() && !self.run().tree().is_folded(),
            LearnAction::RejectedSquares(_) => self.algorithm() == Algorithm::Backtracking,
            LearnAction::Unfold(step) => self.tree().nodes.iter().any(|node| node.step == step && !node.is_open),
            LearnAction::Choose(_) | LearnAction::Enlarge(_) | LearnAction::Show(_) | LearnAction::Compare { .. } => {
                true
            }
        }
    }

    pub fn apply(&mut self, action: LearnAction) {
        match action {
            LearnAction::PlayOrPause if self.is_running() => self.pause(),
            LearnAction::PlayOrPause => {
                self.step_forward();
                self.watched.play(Pace::Steady(self.speed), &self.workers);
            }
            LearnAction::Forward => match self.seek_target() {
                Some(step) => self.go_to(step + 1),
                None => self.step_forward(),
            },
            LearnAction::Back => self.go_to(self.step() - 1),
            LearnAction::ToNextSolution => self.watched.play(Pace::To(StopAt::Solution), &self.workers),
            LearnAction::ToNextSetback => self.watched.play(Pace::To(StopAt::Setback), &self.workers),
            LearnAction::ToStep(step) => self.go_to(step),
            LearnAction::Restart => self.go_to(0),
            LearnAction::Choose(algorithm) => self.start_from(algorithm, self.setup().start.clone()),
            LearnAction::Seed(seed) => self.watch(Setup { seed, ..self.setup().clone() }),
            LearnAction::Tune(knob, value) => {
                self.watch(Setup { tuning: self.setup().tuning.with(knob, value), ..self.setup().clone() });
            }
            LearnAction::StartEmpty => self.start_from(self.algorithm(), Position::empty(self.size())),
            LearnAction::YourTurn(is_on) => {
                self.pause();
                self.quiz = is_on.then(Quiz::default);
                // The quiz is answered on the board, so nothing may cover that.
                if is_on {
                    self.enlarged.take_if(|part| *part == LearnPart::Pane);
                    if self.pane == LearnPane::Compare {
                        self.pane = LearnPane::Diagram;
                    }
                }
            }
            LearnAction::Guess(guess) => {
                self.pause();
                let WatchedRun { run, setup, snapshots, .. } = &mut self.watched;
                if let Some(quiz) = &mut self.quiz {
                    quiz.answer(guess, run, setup.axis, |run| snapshots.offer(run));
                }
            }
            LearnAction::Enlarge(part) => self.enlarged = part,
            LearnAction::WholeTree(is_whole) => self.watched.folding.show_whole(is_whole),
            LearnAction::RejectedSquares(is_on) => self.watched.folding.shows_rejected = is_on,
            LearnAction::Unfold(step) => self.watched.unfold(step, &self.workers),
            LearnAction::Show(pane) => self.pane = pane,
            LearnAction::Compare { finds_all } => {
                self.finds_all = finds_all;
                self.comparison = Some(Comparison::start(self.trial(), &self.workers));
            }
        }
    }

    /// Replaces the run if `setup` differs from the current one, and drops a comparison that is out of date.
    pub fn watch(&mut self, setup: Setup) {
        if setup != *self.setup() {
            if let Some(log) = self.log.take()
                && is_plain_backtracking(&setup)
            {
                self.log = Some(PastedLog::start(log.text, &setup, &self.workers));
            }
            let keeps_quiz = self.quiz.is_some() && setup.algorithm.is_systematic();
            self.quiz = keeps_quiz.then(Quiz::default);
            self.watched = WatchedRun::new(setup);
        }
        let trial = self.trial();
        self.comparison.take_if(|comparison| comparison.trial != trial);
    }

    /// Switches to plain backtracking, and starts to check a pasted log against it.
    pub fn open_log(&mut self, text: Arc<Text<'static>>) {
        self.start_from(Algorithm::Backtracking, Position::empty(self.size()));
        self.log = Some(PastedLog::start(text, self.setup(), &self.workers));
    }

    pub fn resize(&mut self, size: Size) {
        if size != self.size() {
            self.start_from(self.algorithm(), Position::empty(size));
        }
    }

    /// Sets whether backtracking goes by rows or by columns.
    pub fn set_axis(&mut self, axis: Axis) {
        self.axis = axis;
        self.start_from(self.algorithm(), self.setup().start.clone());
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        if self.is_playing() {
            self.watched.play(Pace::Steady(speed), &self.workers);
        }
    }

    pub fn pause(&mut self) {
        self.watched.job.stop();
    }

    /// Stops all background work, except the look-ahead for the timeline.
    pub fn stop(&mut self) {
        self.pause();
        self.watched.folding.unfolding_job.stop();
        self.log.take_if(|log| log.check.value().is_none());
        if let Some(comparison) = &mut self.comparison {
            comparison.stop();
        }
    }

    /// Takes in the workers' results. Work that is only for display starts once the tab `is_visible`.
    pub fn poll(&mut self, is_visible: bool) {
        if let Some(step) = self.log.as_mut().and_then(PastedLog::poll) {
            self.go_to(step);
        }
        self.watched.poll(is_visible, &self.workers);
        match &mut self.comparison {
            Some(comparison) => comparison.poll(),
            None if is_visible && self.pane == LearnPane::Compare => {
                self.apply(LearnAction::Compare { finds_all: self.finds_all });
            }
            None => {}
        }
    }

    fn trial(&self) -> Trial {
        let Setup { seed, tuning, .. } = *self.setup();
        Trial { size: self.size(), runs: Trial::DEFAULT_RUNS, seed, tuning, finds_all: self.finds_all }
    }

    /// Runs `algorithm` from `start`. If `start` does not suit it, uses an empty board of a size that does.
    fn start_from(&mut self, algorithm: Algorithm, start: Position) {
        let empty = Position::empty(start.size().min(algorithm.max_size()));
        if let Some(setup) = self.setup_for(algorithm, &start).or_else(|| self.setup_for(algorithm, &empty)) {
            self.watch(setup);
        }
    }

    fn step_forward(&mut self) {
        self.pause();
        self.watched.run.forward();
        self.watched.snapshots.offer(&self.watched.run);
    }

    fn go_to(&mut self, step: u64) {
        self.watched.play(Pace::To(StopAt::Step(step)), &self.workers);
    }

    #[cfg(test)]
    pub fn snapshot_count(&self) -> usize {
        self.watched.snapshots.count()
    }
}
