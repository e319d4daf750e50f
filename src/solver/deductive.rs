//! Backtracking that deduces all it can before each guess. It serves any rules up to size 32, and is the first search
//! tried on region boards. Chess has faster searches.

use std::collections::HashMap;

use super::complete::{BitsetSearch, BitsetTables};
use super::{Axis, Meter, Random, Stopped, WORK_PER_SECOND};
use crate::board::{Board, Square, Unit};
use crate::deduce::{Candidates, Constraints, SquareSet, Techniques};

pub(super) const WORK_PER_GUESS: u64 = WORK_PER_SECOND / 200_000;
/// The work that deduction gets before the bitset search has its turn.
const WORK_PER_TURN: u64 = 1000 * WORK_PER_GUESS;
/// A count caches at most this many boards, which take 20 MB.
const MAX_CACHED_BOARDS: usize = 100_000;

/// The order in which completions come.
pub(super) enum Order {
    /// Whichever is quickest, with the squares of a unit shuffled.
    Any(Random),
    /// The order in which plain backtracking along this axis meets them.
    Backtracking(Axis),
}

/// A search that yields the completions of a board, one after another.
pub(super) struct DeductiveSearch<'a> {
    board: &'a Board,
    /// The boards that are still to be looked at, the next one last.
    untried: Vec<Candidates<'a>>,
    order: Order,
}

impl<'a> DeductiveSearch<'a> {
    pub fn new(board: &'a Board, constraints: &'a Constraints, order: Order) -> Self {
        Self { board, untried: Candidates::from_position(constraints, board.position()).into_iter().collect(), order }
    }

    pub fn next(&mut self, meter: &mut Meter) -> Result<Option<Board>, Stopped> {
        loop {
            // Spend before popping, so that a stop does not lose a board.
            meter.spend(WORK_PER_GUESS as usize)?;
            let Some(mut candidates) = self.untried.pop() else { return Ok(None) };
            if !candidates.propagate(Techniques::CONFINING) {
                continue;
            }
            if candidates.is_solved() {
                return Ok(Some(self.board.with_queens(candidates.queens().iter())));
            }
            let squares = self.order.squares_to_try(&candidates);
            self.untried.extend(squares.into_iter().rev().map(|square| candidates.with_queen(square)));
        }
    }
}

impl Order {
    fn squares_to_try(&mut self, candidates: &Candidates) -> Vec<Square> {
        let unit = match self {
            Self::Any(_) => candidates.tightest_unit(),
            Self::Backtracking(Axis::Row) => candidates.open_units().find(|unit| matches!(unit, Unit::Row(_))),
            Self::Backtracking(Axis::Column) => candidates.open_units().find(|unit| matches!(unit, Unit::Column(_))),
        };
        let mut squares: Vec<Square> = unit.map(|unit| candidates.free_in(unit)).unwrap_or_default().iter().collect();
        if let Self::Any(random) = self {
            random.shuffle(&mut squares);
        }
        squares
    }
}

/// Finds one completion of a region board. Deduction settles most boards at once. On the others it takes turns with the
/// bitset search, which is far quicker at guessing, but cannot see units that crowd each other.
pub(super) fn complete(board: &Board, seed: u64, meter: &mut Meter) -> Result<Option<Board>, Stopped> {
    let constraints = Constraints::from_board(board);
    let mut search = DeductiveSearch::new(board, &constraints, Order::Any(Random::new(seed)));
    let mut bitset = None;
    loop {
        if let Some(found) = meter.capped(WORK_PER_TURN, |meter| search.next(meter))? {
            return Ok(found);
        }
        if let Some(bitset) = bitset.get_or_insert_with(|| bitset_search(board, &constraints, seed))
            && let Some(found) = meter.capped(10 * WORK_PER_TURN, |meter| bitset.find(meter))?
        {
            return Ok(found.map(|missing| board.with_queens(board.queens().iter().copied().chain(missing))));
        }
    }
}

/// Leaves out any region that is too large for a word. That region still gets a queen, as no other can take two.
fn bitset_search(board: &Board, constraints: &Constraints, seed: u64) -> Option<BitsetSearch> {
    let candidates = Candidates::from_position(constraints, board.position())?;
    let units = candidates.open_units().map(|unit| candidates.free_in(unit));
    let units: Vec<Vec<Square>> = units.filter(|free| free.len() <= 32).map(|free| free.iter().collect()).collect();
    Some(BitsetSearch::new(BitsetTables::new(&units, |a, b| constraints.reach(a).contains(b))?, seed))
}

/// Counts the completions. `progress` is called with the fraction of the search that is done.
pub(super) fn count(board: &Board, meter: &mut Meter, progress: impl FnMut(f64)) -> Result<u128, Stopped> {
    let mut count = MemoizedCount { known: HashMap::new(), done: 0.0, meter, progress };
    let constraints = Constraints::from_board(board);
    let Some(start) = Candidates::from_position(&constraints, board.position()) else { return Ok(0) };
    count.completions(start, 1.0)
}

struct MemoizedCount<'a, P> {
    /// Counts by the set of free squares. Different queens often leave the same set, and so the same count.
    known: HashMap<SquareSet, u128>,
    done: f64,
    meter: &'a mut Meter,
    progress: P,
}

impl<P: FnMut(f64)> MemoizedCount<'_, P> {
    /// `share` is the part of the whole search that this board stands for.
    fn completions(&mut self, mut candidates: Candidates, share: f64) -> Result<u128, Stopped> {
        self.meter.spend(WORK_PER_GUESS as usize)?;
        let known = if !candidates.propagate(Techniques::CONFINING) {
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
        let free = candidates.tightest_unit().map(|unit| candidates.free_in(unit)).unwrap_or_default();
        let mut count = 0;
        for square in free.iter() {
            count += self.completions(candidates.with_queen(square), share / free.len() as f64)?;
        }
        if self.known.len() == MAX_CACHED_BOARDS {
            self.known.clear();
        }
        self.known.insert(*candidates.free(), count);
        Ok(count)
    }
}
