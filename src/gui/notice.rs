//! What the application has to tell or to ask. The window words it.

use std::ops::RangeInclusive;

use chrono::NaiveDate;
use nqueens::notation::DetectedFormat;
use nqueens::puzzle::PuzzleSpec;

use super::task::Alert;
use crate::gui::files::{Ambiguity, FileRequest, LargeExport, ReadFailure, WriteOutcome};
use crate::gui::game::Refusal;
use crate::gui::play::BadNumber;

/// It stands in the status line until the next action.
#[derive(Clone, Debug)]
pub enum Notice {
    Refused(Refusal),
    /// These are the sizes that the board in sight can have.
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
    /// Such a one would be false of a board that a job brings before the next action.
    pub fn is_about_the_board(&self) -> bool {
        matches!(self, Self::Refused(_) | Self::BadSize(_) | Self::BookmarkSet | Self::BadNumber(_))
    }
}

/// Nothing else can be done until it is answered.
pub enum Dialog {
    Help,
    /// A box for a program's output.
    Output,
    Alert(Alert),
    /// Whether to show the puzzle's solution.
    Spoiler,
    /// The kind, level and size that have been chosen so far.
    NewPuzzle(PuzzleSpec),
    /// At the month of this day.
    Calendar(NaiveDate),
    LargeExport(LargeExport),
    Ambiguity(Box<Ambiguity>),
    /// A dialog rather than a notice, so that what is behind it is not taken for the answer.
    Unread(ReadFailure),
    /// The system's file dialog is open.
    SystemFile(FileRequest),
    /// `replaces` is what was last typed, if a file of that name exists.
    TypedPath {
        request: FileRequest,
        replaces: Option<String>,
    },
    /// The window closes once all is written. Confirming gives up on that.
    Quitting,
}

impl Dialog {
    pub fn is_for_puzzles(&self) -> bool {
        matches!(self, Self::Spoiler | Self::NewPuzzle(_) | Self::Calendar(_))
    }
}
