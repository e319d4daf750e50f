//! Finding a completion under the rules of chess, or proving that there is none. Several methods take turns, each on a
//! budget that doubles, so that a board takes about as long as the method that suits it best.

use std::collections::HashSet;

use super::complete::{CompleteSearch, Prices, Remainder, find_crowding, local_search};
use super::count::Plan;
use super::masks::Masks;
use super::{Limit, Meter, Random, Stopped, WORK_PER_SECOND};
use crate::board::{Position, Solution, Square, set_bits};

/// With more open rows than this, local search goes first: it is often done before the complete search is set up.
const MAX_ROWS_WITHOUT_LOCAL_SEARCH: usize = 150;
/// On a board that is too open for the complete search, local search gives up after this many attempts.
const MAX_LOCAL_ATTEMPTS: u32 = 100;
const FIRST_TURN_BUDGET: u64 = WORK_PER_SECOND / 2000;

/// What came of looking for a completion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A completion, which has been verified.
    Found(Solution),
    /// It is proved that there is none.
    Impossible,
    /// The limit was reached first, or a board with millions of free squares has resisted every method.
    Undecided,
}

/// Looks for one completion of `position`. Different seeds tend to give different completions, and the same seed
/// gives the same one within a release.
///
/// ```
/// use nqueens::{Limit, Outcome, Position, Size};
///
/// let position = Position::empty(Size::new(1000)?);
/// let Outcome::Found(solution) = nqueens::solve(&position, 7, &Limit::none()) else { unreachable!() };
/// assert!(solution.completes(&position));
/// # Ok::<(), nqueens::SizeError>(())
/// ```
pub fn solve(position: &Position, seed: u64, limit: &Limit) -> Outcome {
    match complete(position, seed, &mut Meter::new(limit)) {
        Ok(Some(solution)) => Outcome::Found(solution),
        Ok(None) => Outcome::Impossible,
        Err(Stopped) => Outcome::Undecided,
    }
}

/// Finds one completion. Also returns `Stopped` once no method is left that could get further.
pub(super) fn complete(position: &Position, seed: u64, meter: &mut Meter) -> Result<Option<Solution>, Stopped> {
    let Some(remainder) = Remainder::new(position) else { return Ok(None) };
    if remainder.rows.is_empty() {
        return Ok(Solution::from_position(position));
    }
    meter.spend(20 * position.size().as_usize())?;
    let mut random = Random::new(seed);
    let mut search = None;
    let mut prices = None;
    let mut count = None;
    for turn in 0..MAX_LOCAL_ATTEMPTS {
        let budget = FIRST_TURN_BUDGET << turn.min(32);
        if remainder.rows.len() > MAX_ROWS_WITHOUT_LOCAL_SEARCH
            && let Some(columns) = local_search(&remainder, &mut random, meter)?
        {
            let queens = remainder.rows.iter().zip(columns).map(|(&row, column)| Square::new(row, column));
            return Ok(Some(verify(position, queens)));
        }
        if turn == 0 {
            if remainder.line_without_free_square(meter)?.is_some() {
                return Ok(None);
            }
            search = remainder.search(seed, meter)?;
        }
        if let Some(search) = &mut search
            && let Some(found) = meter.capped(budget, |meter| search.find(meter))?
        {
            return Ok(found.map(|queens| verify(position, queens)));
        }
        if turn == 0 {
            if is_crowded(position, search.as_ref(), meter)? {
                return Ok(None);
            }
            prices = Prices::new(&remainder);
            count = Masks::new(position, "counting").ok().map(|masks| (Plan::whole(&masks), masks));
        }
        if let Some(running) = &mut prices {
            match meter.capped(budget / 4, |meter| running.prove_dead_end(meter))? {
                Some(true) => return Ok(None),
                Some(false) => prices = None,
                None => {}
            }
        }
        if let Some((_, masks)) = count.take_if(|(plan, _)| plan.is_joined() && plan.work() <= 2.0 * budget as f64) {
            return Ok(complete_by_counting(masks, meter)?.map(|queens| verify(position, queens)));
        }
    }
    Err(Stopped)
}

/// Whether matching proves a dead end. The queens that `search` has found to be forced are placed first, which spares
/// the matching a round for each.
fn is_crowded(position: &Position, search: Option<&CompleteSearch>, meter: &mut Meter) -> Result<bool, Stopped> {
    let forced = search.map(CompleteSearch::forced_queens).unwrap_or_default();
    let position = position.with_queens(position.queens().iter().copied().chain(forced));
    let Some(remainder) = Remainder::new(&position) else { return Ok(true) };
    Ok(find_crowding(&remainder, meter)?.is_some())
}

/// Finds the missing queens of a completion. Each goes on the first square of its row that has a count above zero.
fn complete_by_counting(mut masks: Masks, meter: &mut Meter) -> Result<Option<Vec<Square>>, Stopped> {
    if !Plan::whole(&masks).has_completion(meter)? {
        return Ok(None);
    }
    let mut queens = Vec::new();
    for row in set_bits(masks.open_rows) {
        for queen in set_bits(masks.free[row as usize]).map(|column| Square::new(row, column)) {
            if Plan::whole(&masks.with_queen(queen)).has_completion(meter)? {
                masks = masks.with_queen(queen);
                queens.push(queen);
                break;
            }
        }
    }
    Ok(Some(queens))
}

/// Checks a search's answer independently, so that a fault in it could never reach the user as a solution.
fn verify(position: &Position, missing: impl IntoIterator<Item = Square>) -> Solution {
    let mut columns = vec![u32::MAX; position.size().as_usize()];
    for queen in position.queens().iter().copied().chain(missing) {
        columns[queen.row as usize] = queen.column;
    }
    Solution::new(columns).filter(|solution| solution.completes(position)).expect("the search found a false completion")
}

/// After this many seeds in a row give nothing new, few completions are left, and the complete search lists them all.
const MAX_REPEATS: u32 = 3;

/// Iterates over distinct completions of a position of any size, in no particular order, until there are no more.
pub struct DistinctCompletions<'a> {
    position: &'a Position,
    seen: HashSet<Solution>,
    repeats: u32,
    search: Option<CompleteSearch>,
    meter: Meter,
}

impl<'a> DistinctCompletions<'a> {
    /// The completions that are not among `known`.
    pub fn new(position: &'a Position, known: &[Solution], limit: &Limit) -> Self {
        Self { position, seen: known.iter().cloned().collect(), repeats: 0, search: None, meter: Meter::new(limit) }
    }

    fn find_next(&mut self) -> Result<Option<Solution>, Stopped> {
        loop {
            let found = match &mut self.search {
                Some(search) => search.next(&mut self.meter)?.map(|queens| verify(self.position, queens)),
                None => {
                    complete(self.position, self.seen.len() as u64 | u64::from(self.repeats) << 32, &mut self.meter)?
                }
            };
            let Some(solution) = found else { return Ok(None) };
            if self.seen.insert(solution.clone()) {
                self.repeats = 0;
                return Ok(Some(solution));
            }
            self.repeats += 1;
            if self.repeats == MAX_REPEATS
                && self.search.is_none()
                && let Some(remainder) = Remainder::new(self.position)
            {
                self.search = remainder.search(0, &mut self.meter)?;
            }
        }
    }
}

impl Iterator for DistinctCompletions<'_> {
    type Item = Result<Solution, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        self.find_next().transpose()
    }
}
