use std::str::FromStr;

/// One of several disjoint parts of a count, whose results add up to the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub(super) number: u32,
    pub(super) of: u32,
}

/// A text that is not a shard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a shard is written I/K with I from 1 to K, such as 2/8")]
pub struct ShardError;

impl Shard {
    /// The only shard of a count that is not split.
    pub const WHOLE: Self = Self { number: 1, of: 1 };
    pub(crate) const SAMPLES: u32 = 64;
    /// Enough of a count to tell its size. The first shards have more than their share of the solutions.
    pub(crate) const SAMPLE: Self = Self { number: Self::SAMPLES / 2 + 1, of: Self::SAMPLES };
}

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        match text.split_once('/').map(|(number, of)| (number.parse(), of.parse())) {
            Some((Ok(number), Ok(of))) if (1..=of).contains(&number) => Ok(Self { number, of }),
            _ => Err(ShardError),
        }
    }
}

impl std::fmt::Display for Shard {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}
