//! The numbers of the local searches that a user can change.

use std::ops::RangeInclusive;

/// Each number is within its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning([u32; Knob::ALL.len()]);

/// One of the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    /// How fast annealing cools. Each notch doubles that.
    Cooling,
    /// The boards of the genetic algorithm.
    Population,
    /// The percentage of its children that mutate.
    Mutation,
}

impl Knob {
    /// In the order of their declaration.
    pub const ALL: [Self; 3] = [Self::Cooling, Self::Population, Self::Mutation];

    /// The values that it can have.
    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Cooling => 0..=9,
            Self::Population => 4..=64,
            Self::Mutation => 0..=100,
        }
    }
}

impl Default for Tuning {
    fn default() -> Self {
        Self([3, 16, 80])
    }
}

impl Tuning {
    /// The value of one number.
    pub fn get(self, knob: Knob) -> u32 {
        self.0[knob as usize]
    }

    /// The same with one number as near to `value` as it can be.
    pub fn with(mut self, knob: Knob, value: u32) -> Self {
        self.0[knob as usize] = value.clamp(*knob.range().start(), *knob.range().end());
        self
    }
}
