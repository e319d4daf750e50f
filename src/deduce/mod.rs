//! Reasoning as a person does it, on boards up to size 32. It knows only units, each of which needs one queen, and
//! which squares clash, so it serves classic and region boards alike.
//!
//! | rule | says |
//! |---|---|
//! | only square | A unit has one free square: the queen goes there. |
//! | wipe-out | A queen on this square would leave some unit with none. |
//! | confinement | The free squares of k units lie within k units of another kind: the rest of those is ruled out. |
//! | what-if | A queen on this square would force others, and they would leave some unit with none. |

mod candidates;
mod confinement;
mod constraints;
mod deduction;
mod reason;
mod squares;

pub(crate) use candidates::Candidates;
pub(crate) use constraints::Constraints;
pub use deduction::Deduction;
pub(crate) use deduction::Techniques;
pub use reason::{Attack, Chain, CrowdedInto, Crowding, DeadEndReason, ForcedQueen};
pub(crate) use squares::SquareSet;
