//! The search tree, as far as it has been walked. On a large board a finished subtree is folded into its root, so that
//! the tree never has more than N² nodes, however many steps are taken.

use crate::board::{Size, Square};

/// At this size, the whole tree has 2,057 nodes with its root.
const LARGEST_UNFOLDED: u32 = 8;

/// One placed queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    /// Where she was placed.
    pub queen: Square,
    /// How many of the search's queens came before her.
    pub depth: usize,
    /// The step that placed her.
    pub step: u64,
    /// Whether she is still on the board.
    pub is_open: bool,
    /// The nodes of her subtree, herself included. While she is open, her open child's are not yet counted.
    pub nodes: u64,
    /// The solutions in it, likewise.
    pub solutions: u64,
    /// The choices for the next queen that have been rejected, as bits.
    pub rejected: u32,
}

/// The nodes, each before its children.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    nodes: Vec<Node>,
    /// The indices of the open nodes.
    path: Vec<usize>,
    is_folded: bool,
    rejected_first: u32,
}

impl Tree {
    pub(super) fn new(size: Size) -> Self {
        Self { nodes: Vec::new(), path: Vec::new(), is_folded: size.get() > LARGEST_UNFOLDED, rejected_first: 0 }
    }

    /// Each node before its children, and those from the left.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Whether finished subtrees keep only their roots.
    pub fn is_folded(&self) -> bool {
        self.is_folded
    }

    /// The number of open nodes.
    pub fn depth(&self) -> usize {
        self.path.len()
    }

    /// The choices for the first queen that have been rejected, as bits.
    pub fn rejected_first(&self) -> u32 {
        self.rejected_first
    }

    pub(super) fn reject(&mut self, choice: u32) {
        match self.path.last() {
            Some(&leaf) => self.nodes[leaf].rejected |= 1 << choice,
            None => self.rejected_first |= 1 << choice,
        }
    }

    pub(super) fn open(&mut self, queen: Square, step: u64) {
        let node = Node { queen, depth: self.depth(), step, is_open: true, nodes: 1, solutions: 0, rejected: 0 };
        self.path.push(self.nodes.len());
        self.nodes.push(node);
    }

    pub(super) fn note_solution(&mut self) {
        if let Some(&leaf) = self.path.last() {
            self.nodes[leaf].solutions = 1;
        }
    }

    pub(super) fn close(&mut self) {
        let Some(index) = self.path.pop() else { return };
        self.nodes[index].is_open = false;
        let Node { nodes, solutions, .. } = self.nodes[index];
        if let Some(&parent) = self.path.last() {
            self.nodes[parent].nodes += nodes;
            self.nodes[parent].solutions += solutions;
        }
        if self.is_folded {
            self.nodes.truncate(index + 1);
        }
    }
}
