//! The Play tab: the player's own position, its Undo, and the solver's help with it.

mod advice;
mod aids;
mod check;
mod collection;
mod heat;
mod hint;
mod state;
mod view;

pub use advice::{Advice, WayOut};
pub use aids::Aids;
pub use check::{Finding, Ways};
pub use collection::{Collection, Credit, family_of_game};
pub use heat::{Heat, HeatState};
pub use state::{Play, PlayAction};
pub use view::{Coaching, Finish};
