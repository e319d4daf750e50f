//! Every question that can be asked of a board. Those of a position alone are asked under the rules of chess.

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
    CountError, Counter, PerSquare, Plan, Shard, ShardError, Tally, count, count_within, families, seconds_left,
};
pub use hint::Hint;
pub use limit::{Limit, Stopped, WORK_PER_SECOND};
use limit::{Meter, Restarts};
pub use order::{By, Direction, Listing, Numbering, Solutions, solutions};
pub use problem::{Obstacle, Problem};
pub use questions::{ListRequest, Verdict, verdict};
pub use random::{Random, fresh_seed};
pub use repair::Repair;
pub use solve::{Outcome, Variety, solve};
pub use suggestion::{Suggestion, SuggestionReason, suggest};
