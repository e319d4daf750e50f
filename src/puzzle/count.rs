//! Counts the completions of a board of either kind.

use std::collections::HashMap;

use super::clues::Clues;
use super::search::{SHORT_SEARCH, tightest};
use crate::deduce::{Candidates, Rules, Squares};
use crate::solver::{Limit, Stopped};

/// A count remembers this many boards at most, which take 20 MB.
const MOST_REMEMBERED: usize = 100_000;

impl Clues {
    /// The number of completions. `progress` hears about what share of the search is done.
    pub fn count(&self, limit: &Limit, progress: impl FnMut(f64)) -> Result<u128, Stopped> {
        self.count_with(Count { known: HashMap::new(), done: 0.0, guesses_left: u64::MAX, limit, progress })
    }

    /// The same, if it takes no more than about a second.
    pub fn count_if_quick(&self, limit: &Limit) -> Option<u128> {
        let guesses_left = 20 * SHORT_SEARCH;
        self.count_with(Count { known: HashMap::new(), done: 0.0, guesses_left, limit, progress: |_| () }).ok()
    }

    fn count_with(&self, mut count: Count<impl FnMut(f64)>) -> Result<u128, Stopped> {
        Candidates::of(&self.constraints(), self.position()).map_or(Ok(0), |start| count.completions(start, 1.0))
    }
}

struct Count<'a, P> {
    /// Different queens often leave the same free squares, and then have as many completions.
    known: HashMap<Squares, u128>,
    done: f64,
    guesses_left: u64,
    limit: &'a Limit,
    progress: P,
}

impl<P: FnMut(f64)> Count<'_, P> {
    /// `share` is the part of the whole search that this board stands for.
    fn completions(&mut self, mut candidates: Candidates, share: f64) -> Result<u128, Stopped> {
        self.guesses_left = self.guesses_left.checked_sub(1).filter(|_| !self.limit.is_reached()).ok_or(Stopped)?;
        let known = if !candidates.settle(Rules::CONFINING) {
            Some(0)
        } else if candidates.is_solved() {
            Some(1)
        } else {
            self.known.get(candidates.free()).copied()
        };
        if let Some(count) = known {
            self.done += share;
            return Ok(count);
        }
        (self.progress)(self.done);
        let free = tightest(&candidates).map(|unit| candidates.free_in(unit)).unwrap_or_default();
        let mut count = 0;
        for square in free.iter() {
            count += self.completions(candidates.with_queen(square), share / free.len() as f64)?;
        }
        if self.known.len() == MOST_REMEMBERED {
            self.known.clear();
        }
        self.known.insert(*candidates.free(), count);
        Ok(count)
    }
}
