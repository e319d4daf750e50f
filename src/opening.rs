//! What the command line hands to the window when it starts.

use nqueens::{ReadOptions, Size};

use crate::files::Contents;

// RENAME LaunchOptions
/// What the arguments ask the window to show first.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window reads it"))]
pub enum Opening {
    // RENAME LastSession
    /// What the window showed when it was last closed.
    AsLeft,
    EmptyBoard(Size),
    File(Contents, ReadOptions),
}
