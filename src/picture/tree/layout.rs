//! Where the nodes of a search tree go. As in Reingold and Tilford's method, each subtree is pushed as near to its
//! elder siblings as their outlines allow, and a parent stands over the middle of its children.

use nqueens::Square;
use nqueens::learn::{Algorithm, Node, Run, Setup};

/// The left and the right edge of a subtree on each of its levels, from its root. The unit is the width of a disc.
type Outline = Vec<[f32; 2]>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Root,
    /// On the board now.
    Open,
    Finished,
    DeadEnd,
    Solution,
    /// A triangle of so many levels stands for its subtree.
    Folded(usize),
    /// The stub of a square that was rejected.
    Rejected,
}

pub(super) struct Spot {
    pub look: Look,
    pub parent: usize,
    pub level: usize,
    /// From the left edge of the tree.
    pub across: f32,
    pub label: String,
    /// Its index among the nodes, unless it is the root or a stub.
    pub node: Option<usize>,
}

pub struct TreeLayout {
    /// Each before its children.
    pub nodes: Vec<Node>,
    /// The root first.
    pub(super) spots: Vec<Spot>,
    pub(super) width: f32,
    /// Of a node.
    pub(super) node_width: f32,
    /// Below the root.
    pub(super) levels: usize,
}

pub(super) const TRIANGLE_WIDTH: f32 = 2.0;
const STUB_WIDTH: f32 = 0.7;
/// A young tree leaves room for so many levels, so that it does not shrink at every step.
const LEVELS_IN_ADVANCE: usize = 8;

impl TreeLayout {
    /// `nodes` are those of the run's tree that are to be seen.
    pub fn new(nodes: Vec<Node>, shows_stubs: bool, run: &Run, setup: &Setup) -> Self {
        let depth = setup.start.size().as_usize() - setup.start.queens().len();
        // Only MRV chooses its row.
        let shows_rows = setup.algorithm == Algorithm::Mrv;
        let node_width = match setup.start.size().get() {
            _ if !shows_rows => 1.0,
            ..=10 => 1.5,
            _ => 2.1,
        };
        let root = Spot { look: Look::Root, parent: 0, level: 0, across: 0.0, label: String::new(), node: None };
        let mut builder =
            Builder { nodes: &nodes, next: 0, spots: vec![root], setup, depth, shows_rows, shows_stubs, node_width };
        let outline = builder.subtree(0, if shows_stubs { run.tree().rejected_first() } else { 0 });
        let mut spots = builder.spots;
        let left = outline.iter().map(|edges| edges[0]).fold(0.0, f32::min);
        let right = outline.iter().map(|edges| edges[1]).fold(0.0, f32::max);
        spots[0].across = -left;
        for index in 1..spots.len() {
            spots[index].across += spots[spots[index].parent].across;
        }
        let to_come = if run.event().is_last() { 0 } else { depth.min(LEVELS_IN_ADVANCE) };
        let levels = to_come.max(outline.len() - 1);
        Self { nodes, spots, width: right - left, node_width, levels }
    }

    /// Whether a triangle stands for the subtree of a node.
    pub fn is_folded(&self, node: usize) -> bool {
        is_folded(&self.nodes, node)
    }

    /// The queens from the root to a node.
    pub fn path_to(&self, node: usize) -> Vec<Square> {
        let mut queens = Vec::new();
        for node in &self.nodes[..=node] {
            queens.truncate(node.depth);
            queens.push(node.queen);
        }
        queens
    }
}

fn is_folded(nodes: &[Node], index: usize) -> bool {
    let node = nodes[index];
    !node.is_open && node.nodes > 1 && nodes.get(index + 1).is_none_or(|next| next.depth <= node.depth)
}

/// While it works, a spot's `across` is from its parent.
struct Builder<'a> {
    nodes: &'a [Node],
    next: usize,
    spots: Vec<Spot>,
    setup: &'a Setup,
    /// The level of a solution.
    depth: usize,
    shows_rows: bool,
    shows_stubs: bool,
    node_width: f32,
}

impl Builder<'_> {
    /// Adds the descendants of the spot `parent`, with stubs for the choices in `rejected`.
    fn subtree(&mut self, parent: usize, mut rejected: u32) -> Outline {
        let level = self.spots[parent].level + 1;
        let mut children = Vec::new();
        let mut outline = Outline::new();
        loop {
            let node = self.nodes.get(self.next).filter(|node| node.depth + 1 == level);
            let choice = node.map_or(u32::BITS, |node| self.setup.by.turn(node.queen).column);
            let child = self.spots.len();
            let own = if rejected.trailing_zeros() < choice {
                let label = rejected.trailing_zeros().to_string();
                self.spots.push(Spot { look: Look::Rejected, parent, level, across: 0.0, label, node: None });
                rejected &= rejected - 1;
                vec![[-STUB_WIDTH / 2.0, STUB_WIDTH / 2.0]]
            } else if let Some(node) = node {
                self.node(node, parent, choice)
            } else {
                break;
            };
            self.spots[child].across = join(&mut outline, &own);
            children.push(child);
        }
        let middle = children.last().map_or(0.0, |&last| self.spots[last].across / 2.0);
        for child in children {
            self.spots[child].across -= middle;
        }
        let below = outline.into_iter().map(|edges| edges.map(|edge| edge - middle));
        [[-self.node_width / 2.0, self.node_width / 2.0]].into_iter().chain(below).collect()
    }

    fn node(&mut self, node: &Node, parent: usize, choice: u32) -> Outline {
        let level = node.depth + 1;
        let look = match (node.nodes, node.solutions) {
            (1, 1) => Look::Solution,
            _ if node.is_open => Look::Open,
            (1, _) => Look::DeadEnd,
            _ if is_folded(self.nodes, self.next) => Look::Folded((self.depth - level).min(2)),
            _ => Look::Finished,
        };
        let label = if self.shows_rows { format!("{},{choice}", node.queen.row) } else { choice.to_string() };
        self.spots.push(Spot { look, parent, level, across: 0.0, label, node: Some(self.next) });
        self.next += 1;
        match look {
            Look::Folded(levels) => {
                let half = TRIANGLE_WIDTH.max(self.node_width) / 2.0;
                vec![[-half, half]; 1 + levels]
            }
            _ => self.subtree(self.spots.len() - 1, if self.shows_stubs { node.rejected } else { 0 }),
        }
    }
}

/// Puts a subtree to the right of those in `outline`, and says how far from the first its root is.
fn join(outline: &mut Outline, subtree: &Outline) -> f32 {
    let shift = outline.iter().zip(subtree).map(|(elder, own)| elder[1] - own[0]).fold(0.0, f32::max);
    for (level, [left, right]) in subtree.iter().enumerate() {
        match outline.get_mut(level) {
            Some(edges) => edges[1] = right + shift,
            None => outline.push([left + shift, right + shift]),
        }
    }
    shift
}
