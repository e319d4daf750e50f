//! How much of the search tree is shown.

use std::collections::BTreeMap;

use nqueens::Size;
use nqueens::learn::{Node, Run, Tree};

use super::copies::Copies;
use crate::app::job::{Job, Workers};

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
