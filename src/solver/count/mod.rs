//! Counting completions. `docs/solver.md` explains the method.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod batches;
mod error;
mod families;
mod halves;
mod join;
#[cfg(target_arch = "x86_64")]
mod join_avx2;
mod kernel;
mod key;
mod plan;
mod quadrant;
mod row;
mod run;
mod runs;
mod sieve;
mod split;
mod strip;

pub use error::CountError;
pub use families::families;
pub use plan::Plan;
pub use run::{Counter, Tally, seconds_left};
pub use split::{Shard, ShardError};

use super::complete::Remainder;
use super::{Limit, Meter, Stopped};
use crate::board::Position;

/// With more open rows, or more free squares in the average one, no budget is enough to count a large board.
const MOST_OPEN_ROWS: usize = 2000;
const MOST_FREE_IN_A_ROW: usize = 20;

/// The number of completions of a position of size up to 32, counted on all cores.
///
/// ```
/// use nqueens::{Limit, Position, Size};
///
/// assert_eq!(nqueens::count(&Position::empty(Size::new(8)?), &Limit::none())?, 92);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count(position: &Position, limit: &Limit) -> Result<u128, CountError> {
    Ok(Counter::default().run(&Plan::new(position, Shard::WHOLE)?, Tally::default(), limit, |_| ())?)
}

/// The number of completions of a position of any size, if it takes no more than `budget` of work on this thread.
/// A position that is clearly too open is given up at once.
pub fn count_within(position: &Position, budget: u64, limit: &Limit) -> Option<u128> {
    Meter::new(limit).capped(budget, |meter| count_if_near(position, budget, meter)).ok().flatten().flatten()
}

/// Counts unless the estimated work is far above `budget`.
pub(crate) fn count_if_near(position: &Position, budget: u64, meter: &mut Meter) -> Result<Option<u128>, Stopped> {
    let is_near = |work: f64| work <= 3.0 * budget as f64;
    if let Ok(plan) = Plan::new(position, Shard::WHOLE) {
        return is_near(plan.work()).then(|| plan.count_here(meter)).transpose();
    }
    let Some(rest) = Remainder::of(position) else { return Ok(Some(0)) };
    if rest.rows.len() > MOST_OPEN_ROWS {
        return Ok(None);
    }
    let Some(mut search) = rest.search_within(1024 + MOST_FREE_IN_A_ROW * rest.rows.len(), 0, meter)? else {
        return Ok(None);
    };
    // The estimate's dives do not learn which lines are hard, as the count does, so it errs on the high side.
    let dives = if rest.rows.len() > 100 { 1 } else { 32 };
    is_near(search.estimate_guesses(dives)).then(|| search.count(meter)).transpose()
}
