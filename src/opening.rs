//! What the command line hands to the window when it starts.

use nqueens::{ReadOptions, Size};

use crate::files::FileContents;

/// What the arguments ask the window to show first.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window reads it"))]
pub enum LaunchOptions {
    /// What the window showed when it was last closed.
    LastSession,
    EmptyBoard(Size),
    File(FileContents, ReadOptions),
}
