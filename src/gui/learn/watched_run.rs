//! The run that Learn shows.

use std::collections::BTreeMap;

use nqueens::Size;
use nqueens::learn::{Node, Run, Setup, Tree};

use super::playback::{self, Copies, Goal, Outlook, Pace};
use crate::gui::task::{Job, Task, Workers};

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
    outlook: Option<Task<Outlook>>,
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
        }
    }

    /// What is known of the run's length and its solutions so far.
    pub fn outlook(&self) -> Option<&Outlook> {
        self.outlook.as_ref()?.value()
    }

    /// Takes in the workers' news. Work that only the eye needs starts once the tab `is_visible`.
    pub fn poll(&mut self, is_visible: bool, workers: &Workers) {
        self.folding.poll();
        if let Some(run) = self.job.messages().pop() {
            self.furthest = self.furthest.max(run.steps());
            self.run = run;
        }
        if let Some(outlook) = &mut self.outlook {
            outlook.poll();
        } else if is_visible {
            let start = self.copies.nearest(0, self.run.clone());
            self.outlook = Some(workers.start_task(move |reporter| playback::look_ahead(start, reporter)));
        }
    }
}

const LARGEST_SHOWN_WHOLE: u32 = 6;
const LARGEST_SHOWN_WITH_STUBS: u32 = 5;

pub struct Folding {
    /// Whether no finished subtree is folded.
    pub is_whole: bool,
    pub shows_rejected: bool,
    /// The triangles that have been opened, by their step, each with the children that the run's own tree has dropped.
    opened: BTreeMap<u64, Vec<Node>>,
    pub opening: Job<(u64, Vec<Node>)>,
}

impl Folding {
    pub fn for_size(size: Size) -> Self {
        Self {
            is_whole: size.get() <= LARGEST_SHOWN_WHOLE,
            shows_rejected: size.get() <= LARGEST_SHOWN_WITH_STUBS,
            opened: BTreeMap::new(),
            opening: Job::default(),
        }
    }

    pub fn show_whole(&mut self, is_whole: bool) {
        self.is_whole = is_whole;
        self.opened.clear();
    }

    /// Opens the triangle of the node that was placed at `step`. Children that have been dropped are found by replaying
    /// the search of its subtree.
    pub fn open(&mut self, step: u64, present: &Run, copies: &Copies, workers: &Workers) {
        if !present.tree().is_folded() {
            self.opened.insert(step, Vec::new());
            return;
        }
        let mut run = copies.nearest(step, present.clone());
        self.opening = workers.spawn(move |reporter| {
            while run.steps() < step && !reporter.limit.is_reached() && run.forward() {}
            let depth = run.tree().depth();
            let index = run.tree().nodes().len();
            let mut children = Vec::new();
            while run.tree().depth() >= depth && !reporter.limit.is_reached() {
                if run.tree().depth() == depth {
                    children = run.tree().nodes()[index..].to_vec();
                }
                if !run.forward() {
                    break;
                }
            }
            reporter.send((step, children));
        });
    }

    pub fn poll(&mut self) {
        self.opened.extend(self.opening.messages());
    }

    /// The nodes in sight, each before its children.
    pub fn nodes(&self, tree: &Tree) -> Vec<Node> {
        let mut shown = Vec::new();
        self.add(tree.nodes(), &mut shown);
        shown
    }

    fn add(&self, nodes: &[Node], shown: &mut Vec<Node>) {
        let mut folded_at = usize::MAX;
        for node in nodes {
            if node.depth > folded_at {
                continue;
            }
            shown.push(*node);
            folded_at = usize::MAX;
            match self.opened.get(&node.step) {
                _ if node.is_open => {}
                Some(children) => self.add(children, shown),
                None if self.is_whole => {}
                None => folded_at = node.depth,
            }
        }
    }
}
