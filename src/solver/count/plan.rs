//! A count, ready to be run.

use super::join::Join;
use super::split::{Shard, Split, Strategy, Task};
use crate::board::{Position, TooLarge};
use crate::solver::complete::Search;
use crate::solver::masks::Masks;
use crate::solver::{Meter, Stopped};

/// The count of one position, or of one shard of it, as numbered units that can be counted in any order.
pub struct Plan {
    split: Split,
}

impl Plan {
    /// The plan for one shard of the completions of `position`.
    pub fn new(position: &Position, shard: Shard) -> Result<Self, TooLarge> {
        Ok(Self::of_masks(Masks::new(position, "counting")?, shard))
    }

    pub(crate) fn of_masks(masks: Masks, shard: Shard) -> Self {
        Self { split: Split::new(Strategy::USUAL, masks, shard) }
    }

    /// A plan that uses the kernel however small the position, and treats one with more than `most_joined` missing
    /// queens as it does the largest. With it, tests reach on small boards what otherwise takes days.
    pub fn always_joining(position: &Position, most_joined: u32) -> Result<Self, TooLarge> {
        let strategy = Strategy { most_joined, may_search: false };
        Ok(Self { split: Split::new(strategy, Masks::new(position, "counting")?, Shard::WHOLE) })
    }

    /// The number of units.
    pub fn units(&self) -> u64 {
        self.split.units
    }

    /// A rough estimate of the work, the same on every machine.
    pub fn work(&self) -> f64 {
        self.split.work
    }

    pub(super) fn count_unit(&self, unit: u64, join: &mut Join, meter: &mut Meter) -> Result<u128, Stopped> {
        meter.spend(20_000)?;
        self.split.count_unit(unit, &mut |task| match task {
            Task::Whole(masks) => Search::of_masks(masks).count(meter),
            Task::Jobs(masks, tiling, tile) => join.count(masks, tiling, &tile, meter),
        })
    }
}
