//! What the command line hands to the window when it starts.

use nqueens::{ReadOptions, Size};

use crate::files::FileContents;
use crate::grading::GradingRequest;

/// The end of each message that says why there is no window.
pub const TRY_A_SUBCOMMAND: &str = "the subcommands need none: try \"nqueens solve 8\" or \"nqueens --help\"";

/// What the arguments ask the window to show first.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window reads it"))]
pub enum LaunchOptions {
    /// What the window showed when it was last closed.
    LastSession,
    EmptyBoard(Size),
    File(FileContents, ReadOptions),
    Class(GradingRequest),
}
