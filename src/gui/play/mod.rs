//! The Play tab: the player's own position, with Solve, Check and Hint on that board.

mod check;
mod collection;
mod count;
mod heat;
mod pager;
mod panel;
mod search;
mod solutions;
mod state;
mod status;
#[cfg(test)]
mod tests;
mod text;
mod thumbnails;

#[cfg(test)]
pub use check::Finding;
pub use check::PlayQuestion;
pub use collection::Collection;
pub use panel::{play_footer, play_panel};
pub use solutions::{BadNumber, Browse};
pub use state::{Play, PlayAction, PlayOptions};
#[cfg(test)]
pub use status::PlayStatus;
