//! One algorithm on one board, paused between two steps, with its history: the search tree or the cost over time.

use super::algorithm::Algorithm;
use super::local::Tuning;
use super::search::{Counters, Detail, Event, Search};
use crate::board::{Conflict, Line, Position, Size, Square, TooLarge};
use crate::solver::Axis;

/// Everything that determines a run's steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The algorithm to run.
    pub algorithm: Algorithm,
    /// The starting position. A systematic search keeps its queens and avoids its blocked squares; a local search moves
    /// its queens.
    pub start: Position,
    /// Whether each row has one queen, or each column.
    pub axis: Axis,
    /// The seed of a local search. A systematic search ignores it.
    pub seed: u64,
    /// The settings of a local search. A systematic search ignores them.
    pub tuning: Tuning,
}

/// Why an algorithm cannot start from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The size is above the algorithm's largest.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// A systematic search cannot repair a conflict.
    #[error("a systematic search cannot start from a position with a conflict")]
    Conflict,
    /// A local search needs a full board.
    #[error("a local search starts from one queen in each row or in each column, and no blocked square")]
    NotFull,
}

impl Setup {
    /// The setup for running `algorithm` by rows on the empty board.
    pub fn new(algorithm: Algorithm, size: Size) -> Self {
        Self { algorithm, start: Position::empty(size), axis: Axis::Row, seed: 0, tuning: Tuning::default() }
    }

    /// Checks that a run can start from this setup, without searching.
    pub fn check(&self) -> Result<(), SetupError> {
        let Self { algorithm, start, axis, .. } = self;
        let size = start.size().check_limit(algorithm.max_size(), algorithm.name())?;
        if algorithm.is_systematic() {
            return if start.has_conflict() { Err(SetupError::Conflict) } else { Ok(()) };
        }
        let mut lines: Vec<u32> = start.queens().iter().map(|&queen| axis.orient(queen).row).collect();
        lines.sort_unstable();
        let is_full = start.blocked().is_empty() && lines.into_iter().eq(0..size.get());
        if start.is_empty() || is_full { Ok(()) } else { Err(SetupError::NotFull) }
    }
}

/// A search and its progress. The squares that a run reports are the real board's, also when it works by columns.
#[derive(Clone)]
pub struct Run {
    search: Box<dyn Search>,
    axis: Axis,
    steps: u64,
    /// The last event and the one before it, as the search reported them: by rows.
    events: [Event; 2],
    counters: Counters,
    tree: Tree,
    /// `None` for a systematic search.
    costs: Option<CostSeries>,
}

impl Run {
    /// The run before its first step.
    pub fn new(setup: &Setup) -> Result<Self, SetupError> {
        setup.check()?;
        let by_rows = |squares: &[Square]| squares.iter().map(|&square| setup.axis.orient(square)).collect();
        let size = setup.start.size();
        let start = Position::from_valid(size, by_rows(setup.start.queens()), by_rows(setup.start.blocked()));
        let search = setup.algorithm.search(&start, setup.seed, setup.tuning);
        Ok(Self {
            axis: setup.axis,
            steps: 0,
            events: [Event::Start; 2],
            counters: Counters::default(),
            tree: Tree::new(size),
            costs: search.cost().map(CostSeries::new),
            search,
        })
    }

    /// Takes the next step, and says whether there was one.
    #[inline]
    pub fn forward(&mut self) -> bool {
        let Self { search, axis, steps, events, counters, tree, costs } = self;
        if events[0].is_last() {
            return false;
        }
        let event = search.step(counters);
        *steps += 1;
        *events = [event, events[0]];
        match event {
            Event::Reject(conflict) => {
                counters.tried += 1;
                tree.reject(conflict.b.column);
            }
            Event::Place(square) => {
                counters.tried += 1;
                counters.placed += 1;
                counters.placed_at[tree.depth()] += 1;
                tree.open(axis.orient(square), *steps);
            }
            Event::Backtrack(_) => {
                counters.backtracks += 1;
                tree.close();
            }
            Event::Solution | Event::Solved => {
                counters.solutions += 1;
                tree.record_solution();
            }
            _ => {}
        }
        if let Some(costs) = costs {
            costs.record(*steps, search.cost().unwrap_or(0));
        }
        true
    }

    /// The number of steps taken.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// What the last step did.
    #[inline]
    pub fn event(&self) -> Event {
        let event = self.events[0];
        if self.axis == Axis::Row { event } else { event.transposed() }
    }

    /// Whether the last step began with a recursive call: the step before it placed a queen, or it was the first step.
    pub fn has_just_descended(&self) -> bool {
        matches!(self.events[1], Event::Start | Event::Place(_))
    }

    /// The counters so far.
    pub fn counters(&self) -> &Counters {
        &self.counters
    }

    /// The queens on the board, the earliest first.
    pub fn queens(&self) -> Vec<Square> {
        self.search.queens().into_iter().map(|queen| self.axis.orient(queen)).collect()
    }

    /// The attack on `square` by the earliest queen of another row (or column, when working by columns), if any.
    pub fn attack_on(&self, square: Square) -> Option<Conflict> {
        let level = |square| self.axis.orient(square).row;
        let mut others = self.queens().into_iter().filter(|&queen| level(queen) != level(square));
        others.find_map(|queen| Some(Conflict { a: queen, b: square, line: Line::between(queen, square)? }))
    }

    /// The number of attacking pairs, for a local search.
    pub fn cost(&self) -> Option<u32> {
        self.search.cost()
    }

    /// A local search's cost over time.
    pub fn costs(&self) -> Option<&CostSeries> {
        self.costs.as_ref()
    }

    /// The tree of a systematic search.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// What the algorithm knows beyond its queens.
    pub fn detail(&self) -> Detail {
        let mut detail = self.search.detail();
        let orient = |square: &mut Square| *square = self.axis.orient(*square);
        match &mut detail {
            Detail::Rejected(squares) | Detail::Remaining(squares) => squares.iter_mut().for_each(orient),
            Detail::Costs(costs) => costs.iter_mut().map(|(square, _)| square).for_each(orient),
            _ => {}
        }
        detail
    }
}

/// The largest size whose tree is kept whole. At this size, it has 2,057 nodes with its root.
const MAX_UNFOLDED_SIDE: u32 = 8;

/// A node of the search tree: one placed queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    /// Where the queen was placed.
    pub queen: Square,
    /// How many of the search's own queens were on the board before this one.
    pub depth: usize,
    /// The step that placed the queen.
    pub step: u64,
    /// Whether the queen is still on the board.
    pub is_open: bool,
    /// The nodes in the subtree, this one included. The subtree of an open child is not yet counted.
    pub nodes: u64,
    /// The solutions in the subtree, again without those of an open child.
    pub solutions: u64,
    /// The rejected choices for the next queen, as a bit mask.
    pub rejected: u32,
}

/// The search tree, as far as it has been walked, with each node before its children. On a large board a finished
/// subtree is folded into its root, so that the tree never has more than N² nodes, however many steps are taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    nodes: Vec<Node>,
    /// The indices of the open nodes.
    path: Vec<usize>,
    is_folded: bool,
    rejected_first: u32,
}

impl Tree {
    fn new(size: Size) -> Self {
        Self { nodes: Vec::new(), path: Vec::new(), is_folded: size.get() > MAX_UNFOLDED_SIDE, rejected_first: 0 }
    }

    /// The nodes in the order of the search: each before its children, and the children from the left.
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

    /// The rejected choices for the first queen, as a bit mask.
    pub fn rejected_first(&self) -> u32 {
        self.rejected_first
    }

    fn reject(&mut self, choice: u32) {
        match self.path.last() {
            Some(&leaf) => self.nodes[leaf].rejected |= 1 << choice,
            None => self.rejected_first |= 1 << choice,
        }
    }

    fn open(&mut self, queen: Square, step: u64) {
        let node = Node { queen, depth: self.depth(), step, is_open: true, nodes: 1, solutions: 0, rejected: 0 };
        self.path.push(self.nodes.len());
        self.nodes.push(node);
    }

    fn record_solution(&mut self) {
        if let Some(&leaf) = self.path.last() {
            self.nodes[leaf].solutions = 1;
        }
    }

    fn close(&mut self) {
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

/// When a series has this many samples, every other one is dropped.
const MAX_SAMPLES: usize = 512;

/// A local search's cost over time, in a fixed amount of memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CostSeries {
    /// The steps from one sample to the next.
    stride: u64,
    costs: Vec<u32>,
}

impl CostSeries {
    fn new(first_cost: u32) -> Self {
        Self { stride: 1, costs: vec![first_cost] }
    }

    /// Steps with their costs, evenly spaced from step 0.
    pub fn samples(&self) -> impl Iterator<Item = (u64, u32)> {
        self.costs.iter().zip(0..).map(|(&cost, index)| (index * self.stride, cost))
    }

    /// Must be called for every step, in order.
    fn record(&mut self, step: u64, cost: u32) {
        if step.is_multiple_of(self.stride) {
            if self.costs.len() == MAX_SAMPLES {
                self.costs = self.costs.iter().copied().step_by(2).collect();
                self.stride *= 2;
            }
            self.costs.push(cost);
        }
    }
}
