//! The distinct solutions that the player has found by hand.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use nqueens::{Position, Size, Solution, solver};

use crate::gui::game::Game;
use crate::gui::task::{Job, Workers};

/// Larger boards have too many distinct solutions to collect.
const COLLECTED_SIZES: RangeInclusive<u32> = 4..=10;

/// Each solution is kept as the first of its rotations and reflections, which stands for all of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    solutions: BTreeSet<Solution>,
}

impl Collection {
    pub fn solutions(&self) -> impl Iterator<Item = &Solution> {
        self.solutions.iter()
    }

    pub fn with_size(&self, size: Size) -> impl Iterator<Item = &Solution> {
        self.solutions().filter(move |solution| solution.size() == size)
    }

    /// Returns whether the solution is new, or `None` for a size that is not collected.
    pub fn add(&mut self, solution: &Solution) -> Option<bool> {
        Some(self.solutions.insert(representative(solution)?))
    }

    /// The entry that stands for a solved game, if that has been collected.
    pub fn find(&self, game: &Game) -> Option<&Solution> {
        if !game.is_solved() {
            return None;
        }
        self.solutions.get(&representative(&Solution::from_position(game.position())?)?)
    }
}

pub fn is_collected(size: Size) -> bool {
    COLLECTED_SIZES.contains(&size.get())
}

fn representative(solution: &Solution) -> Option<Solution> {
    if is_collected(solution.size()) { solution.family().into_iter().next() } else { None }
}

/// The number of distinct solutions that there are to collect at one size, counted on a worker.
pub struct CollectionTarget {
    size: Size,
    job: Job<usize>,
    count: Option<usize>,
}

impl CollectionTarget {
    pub fn start(size: Size, workers: &Workers) -> Self {
        let mut job = Job::default();
        if is_collected(size) {
            job = workers.spawn(move |reporter| {
                if let Some(solutions) = solver::count_within(&Position::empty(size), u64::MAX, &reporter.limit)
                    && let Ok(distinct) = solver::families(size, solutions, &reporter.limit)
                {
                    reporter.send(distinct as usize);
                }
            });
        }
        Self { size, job, count: None }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// `None` until the count has arrived, and for a size that is not collected.
    pub fn count(&self) -> Option<usize> {
        self.count
    }

    pub fn poll(&mut self) {
        if let Some(count) = self.job.messages().pop() {
            self.count = Some(count);
        }
    }
}
