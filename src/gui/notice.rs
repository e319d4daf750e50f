//! The notices and dialogs that the application can show, as data. The views turn them into text.

use std::ops::RangeInclusive;

use chrono::NaiveDate;
use nqueens::notation::DetectedFormat;
use nqueens::puzzle::PuzzleSpec;

use super::task::Alert;
use crate::gui::files::{Ambiguity, ExportChoice, FileRequest, LargeExport, ReadFailure, WriteOutcome};
use crate::gui::game::Refusal;
use crate::gui::play::BadNumber;

/// A message that stays at the foot of the panel until the next action.
#[derive(Clone, Debug)]
pub enum Notice {
    Refused(Refusal),
    /// The size asked for is not in this range, which the visible board allows.
    BadSize(RangeInclusive<u32>),
    BadSeed,
    /// Another puzzle takes the place of one that is unfinished.
    PuzzleSetAside,
    BookmarkSet,
    BadNumber(BadNumber),
    Read(DetectedFormat),
    Written(WriteOutcome),
    /// The system's dialog was cancelled or has failed. The request can still get a typed path.
    NoFileChosen(FileRequest),
}

impl Notice {
    /// Whether the notice describes the current board, and so must be cleared when a job replaces the board.
    pub fn is_about_board(&self) -> bool {
        matches!(self, Self::Refused(_) | Self::BadSize(_) | Self::BookmarkSet | Self::BadNumber(_))
    }
}

/// A modal dialog, which blocks most actions until it is answered.
pub enum Dialog {
    Help,
    /// A box for a program's output.
    ProgramOutput,
    Alert(Alert),
    /// Asks whether to show the puzzle's solution.
    ConfirmSolution,
    /// The kind, level and size that have been chosen so far.
    NewPuzzle(PuzzleSpec),
    /// The calendar of daily puzzles, at the month of this day.
    Calendar(NaiveDate),
    Export(Box<ExportChoice>),
    LargeExport(LargeExport),
    Ambiguity(Box<Ambiguity>),
    /// Input could not be read. This is a dialog, so that the board behind it is not mistaken for the input.
    ReadFailed(ReadFailure),
    /// The system's file dialog is open.
    SystemFile(FileRequest),
    /// Asks for a typed path. `path_to_overwrite` is the path that was typed last, if a file of that name exists.
    TypedPath {
        request: FileRequest,
        path_to_overwrite: Option<String>,
    },
    /// The window closes once every write has finished. Confirming cancels the writes and closes it at once.
    Quitting,
}

impl Dialog {
    pub fn is_for_puzzles(&self) -> bool {
        matches!(self, Self::ConfirmSolution | Self::NewPuzzle(_) | Self::Calendar(_))
    }
}
