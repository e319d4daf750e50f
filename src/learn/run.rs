//! One algorithm on one board, paused between two steps, with its history: the search tree or the cost over time.

use super::algorithm::Algorithm;
use super::local::Tuning;
use super::search::{Counters, Detail, Event, Search};
use crate::board::{Conflict, Line, Position, Size, Square, TooLarge};
use crate::solver::By;

/// All that decides a run's steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// What is run.
    pub algorithm: Algorithm,
    /// A systematic search keeps its queens and avoids its blocked squares. A local one moves its queens.
    pub start: Position,
    /// Whether each row has one queen, or each column.
    pub by: By,
    /// A systematic search has no use for it.
    pub seed: u64,
    /// Nor for this.
    pub tuning: Tuning,
}

/// Why an algorithm cannot start from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The size is above the algorithm's largest.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// A systematic search cannot mend a conflict.
    #[error("a systematic search cannot start from a position with a conflict")]
    Conflict,
    /// A local search needs a full board.
    #[error("a local search starts from one queen in each row or in each column, and no blocked square")]
    NotFull,
}

impl Setup {
    /// The empty board, by rows.
    pub fn new(algorithm: Algorithm, size: Size) -> Self {
        Self { algorithm, start: Position::empty(size), by: By::Row, seed: 0, tuning: Tuning::default() }
    }

    /// Whether a run can start so. It takes no search.
    pub fn check(&self) -> Result<(), SetupError> {
        let Self { algorithm, start, by, .. } = self;
        let size = start.size().within(algorithm.largest(), algorithm.name())?;
        if algorithm.is_systematic() {
            return if start.has_conflict() { Err(SetupError::Conflict) } else { Ok(()) };
        }
        let is_full = || {
            let mut lines: Vec<u32> = start.queens().iter().map(|&queen| by.turn(queen).row).collect();
            lines.sort_unstable();
            lines.into_iter().eq(0..size.get())
        };
        let suits =
            start.is_empty() || start.blocked().is_empty() && start.queens().len() == size.as_usize() && is_full();
        suits.then_some(()).ok_or(SetupError::NotFull)
    }
}

/// A search and what it has done. Its squares are the board's, also when it goes by columns.
pub struct Run {
    search: Box<dyn Search>,
    by: By,
    progress: Progress,
}

#[derive(Clone)]
struct Progress {
    steps: u64,
    /// The last event and the one before it, by rows.
    events: [Event; 2],
    counters: Counters,
    tree: Tree,
    /// Only a local search has one.
    costs: Option<Series>,
}

impl Clone for Run {
    fn clone(&self) -> Self {
        Self { search: self.search.boxed(), by: self.by, progress: self.progress.clone() }
    }
}

impl Run {
    /// The run before its first step.
    pub fn new(setup: &Setup) -> Result<Self, SetupError> {
        setup.check()?;
        let [queens, blocked] = [setup.start.queens(), setup.start.blocked()]
            .map(|squares| squares.iter().map(|&square| setup.by.turn(square)).collect());
        let size = setup.start.size();
        let search = setup.algorithm.search(&Position::from_valid(size, queens, blocked), setup.seed, setup.tuning);
        let costs = search.cost().map(|cost| {
            let mut costs = Series::new();
            costs.note(0, cost);
            costs
        });
        let progress = Progress {
            steps: 0,
            events: [Event::Start; 2],
            counters: Counters::default(),
            tree: Tree::new(size),
            costs,
        };
        Ok(Self { search, by: setup.by, progress })
    }

    /// Takes the next step, and says whether there was one.
    #[inline]
    pub fn forward(&mut self) -> bool {
        let Progress { steps, events, counters, tree, costs } = &mut self.progress;
        if events[0].is_last() {
            return false;
        }
        let event = self.search.step(counters);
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
                tree.open(self.by.turn(square), *steps);
            }
            Event::Backtrack(_) => {
                counters.backtracks += 1;
                tree.close();
            }
            Event::Solution | Event::Solved => {
                counters.solutions += 1;
                tree.note_solution();
            }
            _ => {}
        }
        if let Some(costs) = costs {
            costs.note(*steps, self.search.cost().unwrap_or(0));
        }
        true
    }

    /// The number of steps taken.
    pub fn steps(&self) -> u64 {
        self.progress.steps
    }

    /// What the last step did.
    #[inline]
    pub fn event(&self) -> Event {
        let event = self.progress.events[0];
        if self.by == By::Row { event } else { event.transposed() }
    }

    /// Whether the last step began with a call: the one before placed a queen, or there was none.
    pub fn has_just_descended(&self) -> bool {
        matches!(self.progress.events[1], Event::Start | Event::Place(_))
    }

    /// The counters so far.
    pub fn counters(&self) -> &Counters {
        &self.progress.counters
    }

    /// The queens on the board, the earliest first.
    pub fn queens(&self) -> Vec<Square> {
        self.search.queens().into_iter().map(|queen| self.by.turn(queen)).collect()
    }

    /// How the earliest queen of another level attacks `square`, if one does.
    pub fn attack_on(&self, square: Square) -> Option<Conflict> {
        let mut others = self.queens().into_iter().filter(|&queen| self.by.turn(queen).row != self.by.turn(square).row);
        others.find_map(|queen| Some(Conflict { a: queen, b: square, line: Line::between(queen, square)? }))
    }

    /// The attacking pairs, for a local search.
    pub fn cost(&self) -> Option<u32> {
        self.search.cost()
    }

    /// A local search's cost over time.
    pub fn costs(&self) -> Option<&Series> {
        self.progress.costs.as_ref()
    }

    /// The tree of a systematic search.
    pub fn tree(&self) -> &Tree {
        &self.progress.tree
    }

    /// What the algorithm knows beyond its queens.
    pub fn detail(&self) -> Detail {
        let mut detail = self.search.detail();
        let turn = |square: &mut Square| *square = self.by.turn(*square);
        match &mut detail {
            Detail::Rejected(squares) | Detail::Left(squares) => {
                for square in squares {
                    turn(square);
                }
            }
            Detail::Costs(costs) => {
                for (square, _) in costs {
                    turn(square);
                }
            }
            _ => {}
        }
        detail
    }
}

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

/// When there are this many samples, every other one goes.
const MOST_SAMPLES: usize = 512;

/// A local search's cost over time, in a fixed amount of memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// The steps from one sample to the next.
    stride: u64,
    costs: Vec<u32>,
}

impl Series {
    pub(super) fn new() -> Self {
        Self { stride: 1, costs: Vec::new() }
    }

    /// Steps with their costs, evenly spaced from step 0.
    pub fn samples(&self) -> impl Iterator<Item = (u64, u32)> {
        self.costs.iter().zip(0..).map(|(&cost, index)| (index * self.stride, cost))
    }

    /// Must be given every step, in order.
    pub(super) fn note(&mut self, step: u64, cost: u32) {
        if step.is_multiple_of(self.stride) {
            if self.costs.len() == MOST_SAMPLES {
                self.costs = self.costs.iter().copied().step_by(2).collect();
                self.stride *= 2;
            }
            self.costs.push(cost);
        }
    }
}
