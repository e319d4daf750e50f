//! The state of the window, and what each action does to it. Nothing here paints or words, and nothing waits until the
//! window closes.
//!
//! Each tab is a state machine in a folder of its own. [`App`] holds them, and routes an [`Action`] to the one that
//! is in [`Sight`].

mod action;
mod alert;
mod board_action;
mod class;
mod edit;
mod editor;
mod game;
mod help;
mod history;
mod job;
mod learn;
mod list;
mod news;
mod play;
mod progress;
mod puzzles;
mod round;
mod router;
mod saved;
mod scene;
mod settings;
mod sight;
#[cfg(test)]
pub mod tests;
mod transfer;

pub use action::{Action, Answer};
pub use alert::{Alert, Flaw};
pub use board_action::{AdvisedMove, BoardAction};
pub use class::{Class, ClassAction};
pub use edit::{Edit, Refusal, Tool};
pub use editor::{Draft, DraftVerdict, Editor, EditorAction, Excerpt, Gaps, Proposal};
pub use game::Game;
pub use help::{Stage, Told};
pub use job::Workers;
pub use learn::{CodeLanguage, Comparison, Learn, LearnAction, Pane, Part, Program, Speed, Verdict};
pub use list::{List, ListAction, ListRow, Remark};
pub use news::{Dialog, Notice};
pub use play::{
    Aids, BadNumber, Browse, CountState, Credit, Finding, Heat, HeatState, PAGE_LENGTH, PlayAction, PlayStatus,
    Question, Scope, Solutions, Ways, Win,
};
pub use progress::{Activity, Progress};
pub use puzzles::{Attempt, Played, Praise, PuzzleAction, Puzzles, Standing};
pub use router::App;
pub use saved::{Restored, data_folder};
pub use scene::Scene;
pub use settings::{Setting, TextScale, Theme, WindowShape};
pub use sight::{Sight, Tab};
pub use transfer::{
    Ambiguity, ClipboardError, Desktop, FileChoice, FilePurpose, Interpretation, LargeExport, ReadFailure, Unreadable,
    WriteFailure, WriteOutcome,
};
