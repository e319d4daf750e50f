//! The distinct solutions that the player has found by hand.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use nqueens::{Position, Size, Solution, solver};

use crate::gui::game::Game;
use crate::gui::task::{Task, Workers};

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

/// Counts the distinct solutions that there are to collect at `size`, if that size is collected.
pub fn count_collectable(size: Size, workers: &Workers) -> Option<Task<usize>> {
    if !is_collected(size) {
        return None;
    }
    Some(workers.start_task(move |reporter| {
        if let Some(solutions) = solver::count_within(&Position::empty(size), u64::MAX, &reporter.limit)
            && let Ok(distinct) = solver::families(size, solutions, &reporter.limit)
        {
            reporter.send(distinct as usize);
        }
    }))
}
