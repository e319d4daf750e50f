//! One algorithm on one board, stopped between two steps.

use super::algorithm::Algorithm;
use super::search::{Counters, Detail, Event, Search};
use super::series::Series;
use super::tree::Tree;
use super::tuning::Tuning;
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
