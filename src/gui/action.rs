//! Everything that the user can ask for. Input becomes one of these, and `App::apply` does it.

use std::path::PathBuf;
use std::sync::Arc;

use chrono::NaiveDate;
use image::RgbaImage;
use nqueens::Size;
use nqueens::puzzle::PuzzleSpec;

use super::screen::Tab;
use super::settings::Settings;
use crate::gui::editor::EditorAction;
use crate::gui::files::{ExportRequest, FileRequest};
use crate::gui::game::{BoardAction, GesturePhase};
use crate::gui::homework::{ClassAction, ListAction};
use crate::gui::learn::LearnAction;
use crate::gui::play::PlayAction;
use crate::gui::puzzles::PuzzleAction;

#[derive(Clone, Debug)]
pub enum Action {
    Show(Tab),
    ShowHelp,
    /// Opens the dialog for a new puzzle, or changes what it has chosen.
    ChoosePuzzle(PuzzleSpec),
    /// Opens it at the month of this day, or turns it there.
    ShowCalendar(NaiveDate),
    AskForOutput,
    /// Replaces the settings with a changed copy.
    SetSettings(Settings),
    Resize(Size),
    /// A size as it was typed.
    TypeSize(String),
    Gesture(GesturePhase),
    /// Stops every long job.
    Stop,
    /// Waits first for whatever is being written.
    Quit,

    Board(BoardAction),
    Play(PlayAction),
    Puzzle(PuzzleAction),
    Editor(EditorAction),
    Learn(LearnAction),
    List(ListAction),
    Class(ClassAction),

    /// Opens the editor on the last draft, or on an empty one.
    Draw,
    /// Opens it on the puzzle in sight.
    EditPuzzle,
    /// Starts Learn's algorithm from Play's position.
    LearnFromPlay,
    /// A seed for Learn, as it was typed.
    TypeSeed(String),

    /// Shows a solution of Play's position, or the next one.
    Solve,
    /// Makes the selected board of a pasted list the player's position.
    UseShown,
    /// These two are also for a class's table, which lies under its lists.
    ReturnToList,
    CloseList,

    Paste(String),
    PastePicture(Arc<RgbaImage>),
    Open(Vec<PathBuf>),
    Export(ExportRequest),
    /// Asks for a path, and then reads or writes it.
    AskPath(FileRequest),
    /// Asks for a typed path, where the system's dialog has given none.
    AskTypedPath(FileRequest),

    Answer(Answer),
}

impl Action {
    /// Background actions, such as a window resize, leave the status message in place and work under a dialog.
    pub fn is_background(&self) -> bool {
        matches!(self, Self::Gesture(GesturePhase::End) | Self::SetSettings(_))
    }
}

/// An answer to the dialog on top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Dismiss,
    Confirm,
    /// One of the two readings of a text, by its index.
    Reading(usize),
    /// A path as it was typed.
    Path(String),
}
