//! Every question that can be asked of a board. Those of a position alone are asked under the rules of chess.

mod backend;
mod complete;
mod count;
mod deductive;
mod hint;
mod limit;
mod masks;
mod order;
mod per_square;
mod problem;
mod questions;
mod random;
mod repair;
mod solve;
mod suggestion;
mod variety;
mod verdict;

pub use backend::Backend;
pub use count::{CountError, Counter, Plan, Shard, ShardError, Tally, count, count_within, families, seconds_left};
pub use hint::Hint;
use limit::Meter;
pub use limit::{Limit, Stopped, WORK_PER_SECOND};
pub use order::{By, Direction, Listing, Numbering, Solutions, solutions};
pub use per_square::PerSquare;
pub use problem::{Obstacle, Problem};
pub use questions::ListRequest;
pub use random::{Random, fresh_seed};
pub use repair::Repair;
pub use solve::{Outcome, solve};
pub use suggestion::{Suggestion, SuggestionReason, suggest};
pub use variety::Variety;
pub use verdict::{Verdict, verdict};
