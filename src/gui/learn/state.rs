//! What can be asked of Learn.

use std::sync::Arc;

use nqueens::learn::{Algorithm, Knob, LogCheck, Run, Setup, Trial};
use nqueens::notation::Text;
use nqueens::solver::Axis;
use nqueens::{Position, Size, Square};

use super::comparison::Comparison;
use super::exercises::{Log, Quiz};
use super::playback::{self, Goal, Pace, Speed};
use super::watched_run::{Folding, Watched};
use crate::gui::task::Workers;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnAction {
    PlayOrPause,
    Forward,
    Back,
    ToNextSolution,
    /// To the next backtrack, or the next run that fails.
    ToNextSetback,
    ToStep(u64),
    Restart,
    Choose(Algorithm),
    Seed(u64),
    Tune(Knob, u32),
    /// Gives up a start that was taken from Play.
    StartEmpty,
    Show(Pane),
    /// Gives one part the whole window, or none.
    Enlarge(Option<Part>),
    YourTurn(bool),
    /// Where the next queen goes, or `None` if the search backtracks.
    Guess(Option<Square>),
    WholeTree(bool),
    RejectedSquares(bool),
    /// Opens the triangle of the node that was placed at this step.
    Unfold(u64),
    /// Compares again, to the first solution or to every one.
    Compare {
        finds_all: bool,
    },
}

/// What is shown beside the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    /// The tree, or the cost over time.
    #[default]
    Course,
    /// For a window that has no room for it beside the step.
    Code,
    Memory,
    Compare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Board,
    Pane,
}

pub struct Learn {
    /// The form that the user has chosen for backtracking.
    by: Axis,
    speed: Speed,
    pane: Pane,
    enlarged: Option<Part>,
    quiz: Option<Quiz>,
    watched: Watched,
    comparison: Option<Comparison>,
    finds_all: bool,
    /// It lasts as long as plain backtracking on an empty board does.
    log: Option<Log>,
    workers: Workers,
}

impl Learn {
    /// It opens on backtracking. A size above the largest becomes that one.
    pub fn new(size: Size, by: Axis, speed: Speed, workers: &Workers) -> Self {
        let algorithm = Algorithm::default();
        let watched = Watched::new(Setup { by, ..Setup::new(algorithm, size.min(algorithm.max_size())) });
        Self {
            by,
            speed,
            pane: Pane::default(),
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

    pub fn pane(&self) -> Pane {
        self.pane
    }

    pub fn enlarged(&self) -> Option<Part> {
        self.enlarged
    }

    /// The action that enlarges the next part in turn: the board, the pane, and then none.
    pub fn next_enlargement(&self) -> LearnAction {
        LearnAction::Enlarge(match self.enlarged {
            None => Some(Part::Board),
            Some(Part::Board) => Some(Part::Pane),
            Some(Part::Pane) => None,
        })
    }

    pub fn quiz(&self) -> Option<Quiz> {
        self.quiz
    }

    pub fn folding(&self) -> &Folding {
        &self.watched.folding
    }

    /// How a pasted log compares with the search.
    pub fn log(&self) -> Option<&LogCheck> {
        self.log.as_ref()?.check.value()
    }

    /// The same, while the step that shows it is on the board.
    pub fn log_at_this_step(&self) -> Option<&LogCheck> {
        self.log().filter(|check| check.step == self.run().steps() && !self.is_running())
    }

    pub fn is_checking_log(&self) -> bool {
        self.log.as_ref().is_some_and(|log| log.check.is_running())
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        self.comparison.as_ref()
    }

    /// Whether it plays, or runs to an event. Going to a step that the timeline has is over too soon to count.
    pub fn is_running(&self) -> bool {
        self.watched.job.is_running() && self.sought().is_none()
    }

    /// The step that has been asked for and is not yet on show.
    pub fn sought(&self) -> Option<u64> {
        match self.watched.pace {
            Pace::To(Goal::Step(step)) if self.watched.job.is_running() => Some(step),
            _ => None,
        }
    }

    /// The step that is on show, or on its way.
    pub fn step(&self) -> u64 {
        self.sought().unwrap_or(self.run().steps())
    }

    /// How far the timeline reaches, and whether that is the run's end.
    pub fn extent(&self) -> (u64, bool) {
        let Watched { furthest, run, .. } = &self.watched;
        let (steps, is_whole) = self.watched.outlook().map_or((0, false), |outlook| (outlook.steps, outlook.is_whole));
        (steps.max(*furthest), is_whole || run.event().is_last())
    }

    /// The steps at which the first solutions are found.
    pub fn solution_steps(&self) -> &[u64] {
        self.watched.outlook().map_or(&[], |outlook| &outlook.solutions)
    }

    /// How the present algorithm would start from `position`, if it can.
    pub fn setup_from(&self, position: &Position) -> Option<Setup> {
        let algorithm = self.algorithm();
        let is_possible =
            position.size() <= algorithm.max_size() && position.queens().len() <= position.size().as_usize();
        Some(position)
            .filter(|position| is_possible && !position.is_empty())
            .and_then(|start| self.setup_for(algorithm, start))
    }

    /// Only backtracking has a form by columns to choose. A local search goes by columns if its start asks for that.
    fn setup_for(&self, algorithm: Algorithm, start: &Position) -> Option<Setup> {
        let forms = if algorithm == Algorithm::Backtracking { [self.by; 2] } else { [Axis::Row, Axis::Column] };
        let setup = |by| Setup { algorithm, start: start.clone(), by, ..*self.setup() };
        forms.into_iter().map(setup).find(|setup| setup.check().is_ok())
    }

    pub fn is_enabled(&self, action: LearnAction) -> bool {
        let goes_on = self.sought().is_some() || !self.run().event().is_last();
        match action {
            LearnAction::PlayOrPause
            | LearnAction::Forward
            | LearnAction::ToNextSolution
            | LearnAction::ToNextSetback => goes_on,
            LearnAction::Back | LearnAction::Restart => self.step() > 0,
            LearnAction::ToStep(step) => step <= self.extent().0 || self.log().is_some_and(|log| log.step == step),
            LearnAction::Seed(_) => !self.algorithm().is_systematic(),
            LearnAction::Tune(knob, _) => self.algorithm().knobs().contains(&knob),
            LearnAction::StartEmpty => !self.setup().start.is_empty(),
            LearnAction::YourTurn(_) => self.algorithm().is_systematic(),
            LearnAction::Guess(Some(square)) if !self.setup().start.size().contains(square) => false,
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
                self.forward();
                self.start(Pace::Steady(self.speed));
            }
            LearnAction::Forward => match self.sought() {
                Some(step) => self.go_to(step + 1),
                None => self.forward(),
            },
            LearnAction::Back => self.go_to(self.step() - 1),
            LearnAction::ToNextSolution => self.start(Pace::To(Goal::Solution)),
            LearnAction::ToNextSetback => self.start(Pace::To(Goal::Setback)),
            LearnAction::ToStep(step) => self.go_to(step),
            LearnAction::Restart => self.go_to(0),
            LearnAction::Choose(algorithm) => self.begin(algorithm, self.setup().start.clone()),
            LearnAction::Seed(seed) => self.watch(Setup { seed, ..self.setup().clone() }),
            LearnAction::Tune(knob, value) => {
                self.watch(Setup { tuning: self.setup().tuning.with(knob, value), ..self.setup().clone() });
            }
            LearnAction::StartEmpty => self.begin(self.algorithm(), Position::empty(self.size())),
            LearnAction::YourTurn(is_on) => {
                self.pause();
                self.quiz = is_on.then(Quiz::default);
            }
            LearnAction::Guess(guess) => self.guess(guess),
            LearnAction::Enlarge(part) => self.enlarged = part,
            LearnAction::WholeTree(is_whole) => self.watched.folding.show_whole(is_whole),
            LearnAction::RejectedSquares(is_on) => self.watched.folding.shows_rejected = is_on,
            LearnAction::Unfold(step) => {
                let Watched { folding, run, copies, .. } = &mut self.watched;
                folding.open(step, run, copies, &self.workers);
            }
            LearnAction::Show(pane) => self.pane = pane,
            LearnAction::Compare { finds_all } => {
                self.finds_all = finds_all;
                self.comparison = Some(Comparison::start(self.trial(), &self.workers));
            }
        }
    }

    pub fn watch(&mut self, setup: Setup) {
        if setup != *self.setup() {
            let is_plain = setup.algorithm == Algorithm::Backtracking && setup.start.is_empty();
            self.log = self.log.take().filter(|_| is_plain).map(|log| Log::start(log.text, &setup, &self.workers));
            self.quiz = self.quiz.filter(|_| setup.algorithm.is_systematic()).map(|_| Quiz::default());
            self.watched = Watched::new(setup);
        }
        let trial = self.trial();
        self.comparison.take_if(|comparison| comparison.trial() != trial);
    }

    pub fn open_log(&mut self, text: Arc<Text<'static>>) {
        self.begin(Algorithm::Backtracking, Position::empty(self.size()));
        self.log = Some(Log::start(text, self.setup(), &self.workers));
    }

    pub fn resize(&mut self, size: Size) {
        if size != self.size() {
            self.begin(self.algorithm(), Position::empty(size));
        }
    }

    pub fn search_by(&mut self, by: Axis) {
        self.by = by;
        self.begin(self.algorithm(), self.setup().start.clone());
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        if self.is_running() && matches!(self.watched.pace, Pace::Steady(_)) {
            self.start(Pace::Steady(speed));
        }
    }

    pub fn pause(&mut self) {
        self.watched.job.stop();
    }

    pub fn stop(&mut self) {
        self.pause();
        self.watched.folding.opening.stop();
        self.log.take_if(|log| log.check.value().is_none());
        if let Some(comparison) = &mut self.comparison {
            comparison.stop();
        }
    }

    pub fn poll(&mut self, is_visible: bool) {
        if let Some(step) = self.log.as_mut().and_then(Log::poll) {
            self.go_to(step);
        }
        self.watched.poll(is_visible, &self.workers);
        match &mut self.comparison {
            Some(comparison) => comparison.poll(),
            None if is_visible && self.pane == Pane::Compare => {
                self.apply(LearnAction::Compare { finds_all: self.finds_all });
            }
            None => {}
        }
    }

    fn trial(&self) -> Trial {
        let Setup { seed, tuning, .. } = *self.setup();
        Trial { size: self.size(), runs: Trial::DEFAULT_RUNS, seed, tuning, finds_all: self.finds_all }
    }

    /// A start that does not suit the algorithm gives way to the empty board, of a size that does.
    fn begin(&mut self, algorithm: Algorithm, start: Position) {
        let empty = Position::empty(start.size().min(algorithm.max_size()));
        if let Some(setup) = self.setup_for(algorithm, &start).or_else(|| self.setup_for(algorithm, &empty)) {
            self.watch(setup);
        }
    }

    fn forward(&mut self) {
        self.pause();
        let watched = &mut self.watched;
        watched.run.forward();
        watched.copies.offer(&watched.run);
        watched.furthest = watched.furthest.max(watched.run.steps());
    }

    fn guess(&mut self, guess: Option<Square>) {
        self.pause();
        let Watched { run, setup, copies, furthest, .. } = &mut self.watched;
        if let Some(quiz) = &mut self.quiz {
            quiz.answer(guess, run, setup.by, |run| copies.offer(run));
            *furthest = run.steps().max(*furthest);
        }
    }

    fn go_to(&mut self, step: u64) {
        self.start(Pace::To(Goal::Step(step)));
    }

    fn start(&mut self, pace: Pace) {
        let run = self.run().clone();
        let copies = self.watched.copies.clone();
        self.watched.pace = pace;
        self.watched.job = self.workers.spawn(move |reporter| playback::play(run, pace, &copies, reporter));
    }

    #[cfg(test)]
    pub fn copies_kept(&self) -> usize {
        self.watched.copies.count()
    }
}
