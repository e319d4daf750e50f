//! Counting completions: in all, by families, and for each square. `docs/solver.md` explains the method.
//!
//! A *family* is a solution with its rotations and reflections. In this folder, a *unit* is a unit of work: one of the
//! numbered parts of a count, which are the measure for threads, progress, shards and checkpoints.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod halves;
mod join;
mod kernel;
mod key;
mod plan;
mod quadrant;
mod sieve;
mod sort;
mod split;

use std::collections::BTreeMap;

pub use plan::{CountProgress, Counter, Plan, seconds_left};
pub use split::{Shard, ShardError};

use super::complete::Remainder;
use super::masks::Masks;
use super::{Limit, Meter, Stopped, WORK_PER_SECOND};
use crate::board::{Line, Position, Size, Square, Symmetry, TooLarge, set_bits};

/// With more open rows, or more free squares in the average row, no budget is enough to count a large board.
const MAX_OPEN_ROWS: usize = 2000;
const MAX_FREE_PER_ROW: usize = 20;

/// The number of completions of a position of size up to 32, counted on all cores.
///
/// ```
/// use nqueens::{Limit, Position, Size};
///
/// assert_eq!(nqueens::count(&Position::empty(Size::new(8)?), &Limit::none())?, 92);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count(position: &Position, limit: &Limit) -> Result<u128, CountError> {
    Ok(Counter::default().run(&Plan::new(position, Shard::WHOLE)?, CountProgress::default(), limit, |_| ())?)
}

/// The number of completions of a position of any size, if it takes no more than `budget` of work on this thread.
/// A position that is clearly too open is given up at once.
pub fn count_within(position: &Position, budget: u64, limit: &Limit) -> Option<u128> {
    Meter::new(limit).capped(budget, |meter| count_if_affordable(position, budget, meter)).ok()??
}

/// Counts unless the estimated work is far above `budget`.
fn count_if_affordable(position: &Position, budget: u64, meter: &mut Meter) -> Result<Option<u128>, Stopped> {
    let is_affordable = |work: f64| work <= 3.0 * budget as f64;
    if let Ok(plan) = Plan::new(position, Shard::WHOLE) {
        return if is_affordable(plan.work()) { plan.count_on_this_thread(meter).map(Some) } else { Ok(None) };
    }
    let Some(remainder) = Remainder::new(position) else { return Ok(Some(0)) };
    if remainder.rows.len() > MAX_OPEN_ROWS {
        return Ok(None);
    }
    let Some(mut search) = remainder.search_within(1024 + MAX_FREE_PER_ROW * remainder.rows.len(), 0, meter)? else {
        return Ok(None);
    };
    // The estimate's dives do not learn which lines are hard, as the count does, so it errs on the high side.
    let dives = if remainder.rows.len() > 100 { 1 } else { 32 };
    if is_affordable(search.estimate_guesses(dives)) { search.count(meter).map(Some) } else { Ok(None) }
}

/// Why there is no count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The board is larger than 32×32.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// The limit was reached first.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// The number of families of the empty board, from its number of `solutions` by Burnside's lemma. Above size 1 no
/// reflection keeps a solution, so only the few solutions that a rotation keeps have to be searched for.
pub fn families(size: Size, solutions: u128, limit: &Limit) -> Result<u128, CountError> {
    if size.get() == 1 {
        return Ok(solutions);
    }
    let empty = Masks::new(&Position::empty(size), "counting")?;
    let mut meter = Meter::new(limit);
    let half = count_symmetric(Symmetry::HalfTurn, &empty, &mut meter)?;
    let quarter = count_symmetric(Symmetry::QuarterTurn, &empty, &mut meter)?;
    Ok((solutions + half + 2 * quarter) / 8)
}

/// Counts the completions that `rotation` leaves as they are, placing each queen together with its images.
fn count_symmetric(rotation: Symmetry, masks: &Masks, meter: &mut Meter) -> Result<u128, Stopped> {
    meter.spend(100)?;
    let Some(row) = set_bits(masks.open_rows).next() else { return Ok(1) };
    let mut total = 0;
    for queen in set_bits(masks.free[row as usize]).map(|column| Square::new(row, column)) {
        let mut next = masks.with_queen(queen);
        let mut image = rotation.apply(queen, masks.size);
        while next.is_free(image) {
            next = next.with_queen(image);
            image = rotation.apply(image, masks.size);
        }
        if image == queen && !next.has_row_without_free_square() {
            total += count_symmetric(rotation, &next, meter)?;
        }
    }
    Ok(total)
}

/// Counts the completions through each free square, one square at a time.
pub struct SquareCounts {
    position: Position,
    squares: std::vec::IntoIter<Square>,
    total: u128,
    /// The symmetries that keep the position, and so give other squares the same count.
    symmetries: Vec<Symmetry>,
    known: BTreeMap<Square, u128>,
    meter: Meter,
}

impl SquareCounts {
    /// Returns `None` if counting the position takes over a second, as each square would take about a third of that.
    pub fn new(position: &Position, limit: &Limit) -> Option<Self> {
        let total = count_within(position, WORK_PER_SECOND, limit)?;
        let remainder = Remainder::new(position);
        let squares: Vec<Square> = remainder
            .iter()
            .flat_map(|remainder| remainder.rows.iter().flat_map(|&row| remainder.free_on(Line::Row, row)))
            .collect();
        let is_kept_by = |&symmetry: &Symmetry| position.transformed(symmetry) == *position;
        Some(Self {
            position: position.clone(),
            squares: squares.into_iter(),
            total,
            symmetries: Symmetry::ALL.into_iter().filter(is_kept_by).collect(),
            known: BTreeMap::new(),
            meter: Meter::new(limit),
        })
    }

    /// The number of squares still to come.
    pub fn squares_left(&self) -> usize {
        self.squares.len()
    }

    fn count_through(&mut self, square: Square) -> Result<u128, Stopped> {
        if self.total == 0 {
            return Ok(0);
        }
        if let Some(count) = self.known.remove(&square) {
            return Ok(count);
        }
        let count =
            count_if_affordable(&self.position.with_queen(square), u64::MAX, &mut self.meter)?.ok_or(Stopped)?;
        let images = self.symmetries.iter().map(|symmetry| symmetry.apply(square, self.position.size()));
        self.known.extend(images.filter(|&image| image > square).map(|image| (image, count)));
        Ok(count)
    }
}

impl Iterator for SquareCounts {
    type Item = Result<(Square, u128), Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        let square = self.squares.next()?;
        Some(self.count_through(square).map(|count| (square, count)))
    }
}
