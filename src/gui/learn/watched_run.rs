//! The run that Learn shows, with its playback job and the folding of its search tree.

use std::collections::BTreeMap;

use nqueens::learn::{Node, Run, Setup, Tree};

use super::playback::{self, Outlook, Pace, Snapshots, StopAt};
use crate::gui::task::{Job, Task, Workers};

/// Up to this board size, the tree starts with no subtree folded.
const MAX_SIZE_UNFOLDED: u32 = 6;
/// Up to this board size, the tree starts with the rejected squares shown.
const MAX_SIZE_WITH_REJECTED: u32 = 5;

/// Everything that belongs to one setup. Replaced as a whole when the setup changes.
pub struct WatchedRun {
    pub setup: Setup,
    pub run: Run,
    pub snapshots: Snapshots,
    pub folding: TreeFolding,
    pub job: Job<Run>,
    /// The pace of the last job.
    pub pace: Pace,
    /// The furthest step that was shown before the current one.
    pub furthest: u64,
    /// `None` until the tab is first visible.
    outlook: Option<Task<Outlook>>,
}

impl WatchedRun {
    pub fn new(setup: Setup) -> Self {
        let run = Run::new(&setup).expect("the setup has been checked");
        let size = setup.start.size().get();
        Self {
            snapshots: Snapshots::new(&run, if setup.algorithm.is_systematic() { 1 << 15 } else { 1 << 7 }),
            folding: TreeFolding {
                is_whole: size <= MAX_SIZE_UNFOLDED,
                shows_rejected: size <= MAX_SIZE_WITH_REJECTED,
                ..TreeFolding::default()
            },
            setup,
            run,
            job: Job::default(),
            pace: Pace::To(StopAt::Solution),
            furthest: 0,
            outlook: None,
        }
    }

    /// What is known of the run's length and its solutions so far.
    pub fn outlook(&self) -> Option<&Outlook> {
        self.outlook.as_ref()?.value()
    }

    /// Starts a job that plays the run from the current step, in place of any earlier job.
    pub fn play(&mut self, pace: Pace, workers: &Workers) {
        let (run, snapshots) = (self.run.clone(), self.snapshots.clone());
        self.pace = pace;
        self.job = workers.spawn(move |reporter| playback::play(run, pace, &snapshots, reporter));
    }

    /// Unfolds the subtree of the node that was placed at `step`. If the run's tree has dropped the node's children, a
    /// job finds them by replaying the search of that subtree.
    pub fn unfold(&mut self, step: u64, workers: &Workers) {
        if !self.run.tree().is_folded() {
            self.folding.unfolded.insert(step, Vec::new());
            return;
        }
        let mut run = self.snapshots.nearest(step, self.run.clone());
        self.folding.unfolding_job = workers.spawn(move |reporter| {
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

    /// Takes in the workers' results. The look-ahead only serves the timeline, so it starts once the tab `is_visible`.
    pub fn poll(&mut self, is_visible: bool, workers: &Workers) {
        self.folding.unfolded.extend(self.folding.unfolding_job.take_messages());
        if let Some(run) = self.job.take_messages().pop() {
            self.furthest = self.furthest.max(self.run.steps());
            self.run = run;
        }
        if let Some(outlook) = &mut self.outlook {
            outlook.poll();
        } else if is_visible {
            let start = self.snapshots.nearest(0, self.run.clone());
            self.outlook = Some(workers.start_task(move |reporter| playback::look_ahead(start, reporter)));
        }
    }
}

/// Which finished subtrees of the search tree are folded into triangles.
#[derive(Default)]
pub struct TreeFolding {
    /// Whether no finished subtree is folded.
    pub is_whole: bool,
    pub shows_rejected: bool,
    /// The subtrees that the user has unfolded, by the step of their root, each with the children that the run's own
    /// tree has dropped.
    unfolded: BTreeMap<u64, Vec<Node>>,
    pub unfolding_job: Job<(u64, Vec<Node>)>,
}

impl TreeFolding {
    pub fn show_whole(&mut self, is_whole: bool) {
        self.is_whole = is_whole;
        self.unfolded.clear();
    }

    /// The nodes that are not folded away, each before its children.
    pub fn visible_nodes(&self, tree: &Tree) -> Vec<Node> {
        let mut shown = Vec::new();
        self.collect_visible(tree.nodes(), &mut shown);
        shown
    }

    fn collect_visible(&self, nodes: &[Node], shown: &mut Vec<Node>) {
        let mut folded_depth = usize::MAX;
        for node in nodes {
            if node.depth > folded_depth {
                continue;
            }
            shown.push(*node);
            folded_depth = usize::MAX;
            match self.unfolded.get(&node.step) {
                _ if node.is_open => {}
                Some(children) => self.collect_visible(children, shown),
                None if self.is_whole => {}
                None => folded_depth = node.depth,
            }
        }
    }
}
