//! Backtracking that deduces all it can before each guess. It serves any rules up to size 32, and is the first search
//! for region boards; chess has faster ones.

use std::collections::HashMap;

use super::complete::{Tables, Tight};
use super::{By, Meter, Random, Stopped, WORK_PER_SECOND};
use crate::board::{Board, Square, Unit};
use crate::deduce::{Candidates, Constraints, Squares, Techniques};

pub(super) const WORK_OF_A_GUESS: u64 = WORK_PER_SECOND / 200_000;
const TURN: u64 = 1000 * WORK_OF_A_GUESS;
/// A count remembers this many boards at most, which take 20 MB.
const MOST_REMEMBERED: usize = 100_000;

/// The order in which completions come.
pub(super) enum Order {
    /// Whichever is quickest, with the squares of a unit shuffled.
    Any(Random),
    /// As plain backtracking meets them.
    By(By),
}

/// The completions of a board, one after another.
pub(super) struct Guesses<'a> {
    board: &'a Board,
    /// The boards that are still to be looked at, the next one last.
    untried: Vec<Candidates<'a>>,
    order: Order,
}

impl<'a> Guesses<'a> {
    pub fn new(board: &'a Board, constraints: &'a Constraints, order: Order) -> Self {
        Self { board, untried: Candidates::of(constraints, board.position()).into_iter().collect(), order }
    }

    pub fn next(&mut self, meter: &mut Meter) -> Result<Option<Board>, Stopped> {
        loop {
            // Before a board is taken, so that a stop loses none.
            meter.spend(WORK_OF_A_GUESS as usize)?;
            let Some(mut candidates) = self.untried.pop() else { return Ok(None) };
            if !candidates.settle(Techniques::CONFINING) {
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
            Self::Any(_) => candidates.tightest(),
            Self::By(By::Row) => candidates.open_units().find(|unit| matches!(unit, Unit::Row(_))),
            Self::By(By::Column) => candidates.open_units().find(|unit| matches!(unit, Unit::Column(_))),
        };
        let mut squares: Vec<Square> = unit.map(|unit| candidates.free_in(unit)).unwrap_or_default().iter().collect();
        if let Self::Any(random) = self {
            random.shuffle(&mut squares);
        }
        squares
    }
}

/// One completion of a region board. Deduction settles most at once. After that it takes turns with the complete search,
/// which is far quicker at guessing, but blind to units that crowd each other.
pub(super) fn complete(board: &Board, seed: u64, meter: &mut Meter) -> Result<Option<Board>, Stopped> {
    let constraints = Constraints::of(board);
    let mut guesses = Guesses::new(board, &constraints, Order::Any(Random::new(seed)));
    let mut tight = None;
    loop {
        if let Some(found) = meter.capped(TURN, |meter| guesses.next(meter))? {
            return Ok(found);
        }
        if let Some(tight) = tight.get_or_insert_with(|| tight_search(board, &constraints, seed))
            && let Some(found) = meter.capped(10 * TURN, |meter| tight.find(meter))?
        {
            return Ok(found.map(|rest| board.with_queens(board.queens().iter().copied().chain(rest))));
        }
    }
}

/// A region that is too large for a word is left out. It gets its queen all the same, as no other can take two.
fn tight_search(board: &Board, constraints: &Constraints, seed: u64) -> Option<Tight> {
    let candidates = Candidates::of(constraints, board.position())?;
    let units = candidates.open_units().map(|unit| candidates.free_in(unit));
    let units: Vec<Vec<Square>> = units.filter(|free| free.len() <= 32).map(|free| free.iter().collect()).collect();
    Some(Tight::new(Tables::new(&units, |a, b| constraints.reach(a).contains(b))?, seed))
}

/// The number of completions. `progress` hears what share of the search is done.
pub(super) fn count(board: &Board, meter: &mut Meter, progress: impl FnMut(f64)) -> Result<u128, Stopped> {
    let mut count = MemoisedCount { known: HashMap::new(), done: 0.0, meter, progress };
    Candidates::of(&Constraints::of(board), board.position()).map_or(Ok(0), |start| count.completions(start, 1.0))
}

struct MemoisedCount<'a, P> {
    /// Different queens often leave the same free squares, and then have as many completions.
    known: HashMap<Squares, u128>,
    done: f64,
    meter: &'a mut Meter,
    progress: P,
}

impl<P: FnMut(f64)> MemoisedCount<'_, P> {
    /// `share` is the part of the whole search that this board stands for.
    fn completions(&mut self, mut candidates: Candidates, share: f64) -> Result<u128, Stopped> {
        self.meter.spend(WORK_OF_A_GUESS as usize)?;
        let known = if !candidates.settle(Techniques::CONFINING) {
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
        let free = candidates.tightest().map(|unit| candidates.free_in(unit)).unwrap_or_default();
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
