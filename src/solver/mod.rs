//! Every question that can be asked of a board. The functions that take only a position apply the rules of chess.
//!
//! A *completion* is a solution that keeps a position's queens and avoids its blocked squares. A *unit* is a row,
//! column or region, each of which needs one queen. A unit is *open* until it has its queen, and a square is *free*
//! while it can take one.

mod backend;
mod complete;
mod count;
mod deductive;
mod hint;
mod limit;
mod masks;
mod order;
mod problem;
mod questions;
mod random;
mod repair;
mod solve;
mod suggestion;

pub use backend::Backend;
pub use count::{
    CountError, CountProgress, Counter, Plan, Shard, ShardError, SquareCounts, count, count_within, families,
    seconds_left,
};
pub use hint::Hint;
pub use limit::{Limit, Stopped, WORK_PER_SECOND};
use limit::{Meter, Restarts};
pub use order::{Axis, Direction, Listing, Numbering, Solutions, solutions};
pub use problem::{Obstacle, Problem};
pub use questions::{ListRequest, Verdict, verdict};
pub use random::{Random, fresh_seed};
pub use repair::Repair;
pub use solve::{DistinctCompletions, Outcome, solve};
pub use suggestion::{Suggestion, SuggestionReason, suggest};
