//! The searches behind Solve, which run on a worker and stream their results through its channel.

use std::sync::Arc;
use std::time::Instant;

use nqueens::solver::{Axis, Direction, DistinctCompletions, Listing, Obstacle, Repair};
use nqueens::{Position, Solution, Stopped};

use super::pager::Fetch;
use crate::gui::game::Game;
use crate::gui::task::{Progress, Reporter};

/// Above this size, the first solution in order can take long to find.
const MAX_ORDERED_SIZE: u32 = 27;
/// Solutions in no particular order cannot be searched again, so they are kept, and this bounds their memory.
const MAX_UNORDERED: u128 = 1200;

/// Where the solutions of a page come from.
#[derive(Clone)]
pub enum Source {
    /// A list in backtracking's order, of which any page can be searched again.
    Ordered(Box<Listing>),
    /// The solutions of a large board that have been found so far.
    Unordered(Vec<Arc<Solution>>),
}

pub enum SearchEvent {
    /// A solution of the page, with its number.
    Found(u128, Arc<Solution>),
    /// An unordered solution, when it is first found.
    Discovered(Arc<Solution>),
    /// Progress on the way to a far page.
    Skipping(Progress),
    /// The list has turned out to be exactly this long.
    Length(u128),
    /// The number of the player's own solution, if it was quick to find.
    OwnNumber(Option<u128>),
    /// The largest part of the player's position that was found to have a solution.
    Closest { kept: Position, is_proved: bool },
    /// The board has no solution even without queens.
    NoSolution(Obstacle),
}

impl Source {
    pub fn new(position: &Position, is_distinct_only: bool) -> Self {
        match Listing::new(position, Axis::Row) {
            Ok(listing) if position.size().get() <= MAX_ORDERED_SIZE => {
                Self::Ordered(Box::new(listing.one_per_family(is_distinct_only)))
            }
            _ => Self::Unordered(Vec::new()),
        }
    }

    /// How many solutions can be browsed, if not all.
    pub fn reach(&self) -> Option<u128> {
        matches!(self, Self::Unordered(_)).then_some(MAX_UNORDERED)
    }

    pub fn find_page(&self, position: &Position, fetch: &Fetch<Arc<Solution>>, reporter: &Reporter<SearchEvent>) {
        let length = match self {
            Self::Ordered(listing) => find_ordered(listing, fetch, reporter),
            Self::Unordered(known) => find_unordered(position, known, fetch, reporter),
        };
        if let Ok(Some(length)) = length {
            reporter.send(SearchEvent::Length(length));
        }
    }
}

/// Finds the queens to keep of a game that has no completion. If no set is found, it keeps none.
pub fn find_closest(game: &Game, reporter: &Reporter<SearchEvent>) {
    let position = game.position();
    let (kept, is_proved) = match game.board().repair(game.moves(), &reporter.limit.with_timeout(Repair::TIMEOUT)) {
        Repair::Remove { queens, is_smallest } => {
            let kept = position.queens().iter().copied().filter(|queen| queens.binary_search(queen).is_err());
            let kept = Position::new(position.size(), kept, position.blocked().iter().copied());
            (kept.expect("a part of a position is a position"), is_smallest)
        }
        Repair::Impossible(_) | Repair::Unknown => (position.without_queens(), false),
    };
    reporter.send(SearchEvent::Closest { kept, is_proved });
}

/// Returns the length of the list if the search comes to its end.
fn find_ordered(
    listing: &Listing,
    fetch: &Fetch<Arc<Solution>>,
    reporter: &Reporter<SearchEvent>,
) -> Result<Option<u128>, Stopped> {
    let limit = &reporter.limit;
    let (first, last) = (*fetch.numbers.start(), *fetch.numbers.end());
    let is_forward = fetch.direction == Direction::Forward;
    let mut start = fetch.after.as_deref().cloned();
    if start.is_none() && is_forward && first > 1 {
        let started = Instant::now();
        let report = |done| reporter.progress(|| SearchEvent::Skipping(Progress::since(started, done)));
        match listing.nth(first - 1, limit, report)? {
            Ok(solution) => start = Some(solution),
            Err(length) => return Ok(Some(length)),
        }
    }
    let mut solutions = listing.walk(start.as_ref(), fetch.direction, limit);
    if fetch.after.is_some() {
        solutions.next().transpose()?;
    }
    for step in 0..=last - first {
        let number = if is_forward { first + step } else { last - step };
        let Some(solution) = solutions.next().transpose()? else { return Ok(Some(number - 1)) };
        reporter.send(SearchEvent::Found(number, Arc::new(solution)));
    }
    // Looking for one more tells whether the list ends with this page.
    Ok((is_forward && solutions.next().transpose()?.is_none()).then_some(last))
}

/// Returns the length of the list if the search comes to its end.
fn find_unordered(
    position: &Position,
    known: &[Arc<Solution>],
    fetch: &Fetch<Arc<Solution>>,
    reporter: &Reporter<SearchEvent>,
) -> Result<Option<u128>, Stopped> {
    let seen: Vec<Solution> = known.iter().map(|solution| Solution::clone(solution)).collect();
    let mut completions = DistinctCompletions::new(position, &seen, &reporter.limit);
    for number in 1..=fetch.numbers.end() + 1 {
        let solution = match known.get(number as usize - 1) {
            Some(solution) => Arc::clone(solution),
            None => {
                let Some(solution) = completions.next().transpose()?.map(Arc::new) else { return Ok(Some(number - 1)) };
                reporter.send(SearchEvent::Discovered(Arc::clone(&solution)));
                solution
            }
        };
        if fetch.numbers.contains(&number) {
            reporter.send(SearchEvent::Found(number, solution));
        }
    }
    Ok(None)
}
