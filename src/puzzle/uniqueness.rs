//! Leaves a region board with one solution, by reassigning a few squares to neighboring regions.
//!
//! One solution is chosen to stay. Reassigning a square on which it has no queen keeps it valid, and removes every
//! solution with a queen there, as that would have two queens in a region. New solutions may appear, so the step is
//! repeated.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use crate::board::{Board, Regions, Square};
use crate::solver::{Limit, ListRequest, Random};

const MAX_REASSIGNMENTS: usize = 8;
const MAX_ATTEMPTS: usize = 40;
/// The number of solutions that is enough to tell which squares they use most.
const SAMPLE_SIZE: usize = 200;
/// The number of most used squares that are tried at each step.
const SQUARES_PER_STEP: usize = 4;

/// A square, and the region that gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are self-explanatory")]
pub struct Reassignment {
    pub square: Square,
    pub region: u32,
}

/// The fewest reassignments that a short search finds to leave one solution. None of them splits a region.
pub fn make_unique(regions: &Regions, limit: &Limit) -> Option<Vec<Reassignment>> {
    let mut solutions = sample_solutions(regions, limit)?;
    Random::new(0).shuffle(&mut solutions);
    let mut best: Option<Vec<Reassignment>> = None;
    for kept in solutions.iter().take(MAX_ATTEMPTS) {
        let max_changes = best.as_ref().map_or(MAX_REASSIGNMENTS, |best| best.len().saturating_sub(1));
        best = attempt(regions.clone(), solutions.clone(), kept, max_changes, limit).or(best);
    }
    best
}

/// The queens of the first solutions, or `None` if `limit` is reached.
fn sample_solutions(regions: &Regions, limit: &Limit) -> Option<Vec<Vec<Square>>> {
    let mut found = Vec::new();
    let visit = |solution: Board| {
        found.push(solution.queens().to_vec());
        if found.len() < SAMPLE_SIZE { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    Board::from(regions.clone()).list(ListRequest::default(), limit, |_| (), visit).ok()?;
    (!limit.is_reached()).then_some(found)
}

/// Reassigns up to `max_changes` squares, greedily, until `kept` is the only solution.
fn attempt(
    mut regions: Regions,
    mut solutions: Vec<Vec<Square>>,
    kept: &[Square],
    max_changes: usize,
    limit: &Limit,
) -> Option<Vec<Reassignment>> {
    let mut changes: Vec<Reassignment> = Vec::new();
    while solutions.len() > 1 {
        if changes.len() == max_changes {
            return None;
        }
        let mut uses: BTreeMap<Square, usize> = BTreeMap::new();
        let is_open = |square: &&Square| !kept.contains(square) && changes.iter().all(|made| made.square != **square);
        for &square in solutions.iter().flatten().filter(is_open) {
            *uses.entry(square).or_default() += 1;
        }
        let mut squares: Vec<Square> = uses.keys().copied().collect();
        squares.sort_by_key(|square| std::cmp::Reverse(uses[square]));
        let by_square = squares.into_iter().map(|square| reassignments_of(&regions, square));
        let options = by_square.filter(|options| !options.is_empty()).take(SQUARES_PER_STEP).flatten();
        let tried = options.filter_map(|(change, after)| Some((sample_solutions(&after, limit)?, change, after)));
        let (remaining, change, after) = tried.min_by_key(|(remaining, ..)| remaining.len())?;
        solutions = remaining;
        regions = after;
        changes.push(change);
    }
    Some(changes)
}

/// Each way to give `square` to a neighboring region without splitting a region, with the regions after it.
fn reassignments_of(regions: &Regions, square: Square) -> Vec<(Reassignment, Regions)> {
    let size = regions.size();
    let pieces = |regions: &Regions| {
        size.connected_pieces(|a, b| regions.region_at(a) != regions.region_at(b)).into_iter().max()
    };
    let mut neighbors: Vec<u32> = size.neighbors(square).map(|other| regions.region_at(other)).collect();
    neighbors.retain(|&region| region != regions.region_at(square));
    neighbors.sort_unstable();
    neighbors.dedup();
    let choice = |region| {
        let after =
            Regions::new(size.get(), |other| if other == square { region } else { regions.region_at(other) }).ok()?;
        (pieces(&after) <= pieces(regions)).then_some((Reassignment { square, region }, after))
    };
    neighbors.into_iter().filter_map(choice).collect()
}
