//! The run that Learn shows.

use nqueens::learn::{Run, Setup};

use super::copies::Copies;
use super::folding::Folding;
use super::player::{self, Goal, Outlook, Pace};
use crate::app::job::{Job, Workers};

/// All that belongs to one setup. It is replaced whole.
pub struct Watched {
    pub setup: Setup,
    pub run: Run,
    pub copies: Copies,
    pub folding: Folding,
    pub job: Job<Run>,
    /// The pace of the last job.
    pub pace: Pace,
    /// The furthest step that has been shown.
    pub furthest: u64,
    /// `None` until the tab is in sight.
    pub outlook: Option<Outlook>,
    looking_ahead: Job<Outlook>,
}

impl Watched {
    pub fn new(setup: Setup) -> Self {
        let run = Run::new(&setup).expect("the setup has been checked");
        Self {
            copies: Copies::new(&run, if setup.algorithm.is_systematic() { 1 << 15 } else { 1 << 7 }),
            folding: Folding::for_size(setup.start.size()),
            setup,
            run,
            job: Job::default(),
            pace: Pace::To(Goal::Solution),
            furthest: 0,
            outlook: None,
            looking_ahead: Job::default(),
        }
    }

    /// Takes in the workers' news. Work that only the eye needs starts once the tab `is_in_sight`.
    pub fn poll(&mut self, is_in_sight: bool, workers: &Workers) {
        self.folding.poll();
        if let Some(run) = self.job.messages().pop() {
            self.furthest = self.furthest.max(run.steps());
            self.run = run;
        }
        if let Some(outlook) = self.looking_ahead.messages().pop() {
            self.outlook = Some(outlook);
        }
        if is_in_sight && self.outlook.is_none() {
            let start = self.copies.nearest(0, self.run.clone());
            self.outlook = Some(Outlook::default());
            self.looking_ahead = workers.spawn(move |reporter| player::look_ahead(start, reporter));
        }
    }
}
