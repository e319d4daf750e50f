//! Everything that the user can ask for. Input becomes an `Action`, and `App::apply` performs it.

use std::path::PathBuf;

use chrono::NaiveDate;
use nqueens::Size;
use nqueens::puzzle::PuzzleSpec;

use super::screen::Tab;
use super::settings::Settings;
use crate::gui::editor::EditorAction;
use crate::gui::files::{Destination, ExportFormat, ExportRequest, FileRequest, Subject};
use crate::gui::game::{BoardAction, GesturePhase};
use crate::gui::homework::{ClassAction, ListAction};
use crate::gui::learn::LearnAction;
use crate::gui::play::PlayAction;
use crate::gui::puzzles::PuzzleAction;

#[derive(Clone, Debug)]
pub enum Action {
    ShowTab(Tab),
    ShowHelp,
    /// Opens the dialog for a new puzzle, or changes what it has chosen.
    ChoosePuzzle(PuzzleSpec),
    /// Opens the calendar of daily puzzles at the month of this day, or turns it to that month.
    ShowCalendar(NaiveDate),
    /// Opens the dialog into which a program's output is pasted.
    AskForOutput,
    /// Replaces the settings with a changed copy.
    SetSettings(Settings),
    Resize(Size),
    /// A size as it was typed.
    TypeSize(String),
    Gesture(GesturePhase),
    /// Stops every long job.
    Stop,
    /// Closes the window once every write has finished.
    Quit,

    Board(BoardAction),
    Play(PlayAction),
    Puzzle(PuzzleAction),
    Editor(EditorAction),
    Learn(LearnAction),
    List(ListAction),
    Class(ClassAction),

    /// Opens the editor on the last draft, or on an empty one.
    OpenEditor,
    /// Opens the editor on the current puzzle.
    EditPuzzle,
    /// Starts Learn's algorithm from Play's position.
    LearnFromPlay,
    /// A seed for Learn, as it was typed.
    TypeSeed(String),

    /// Shows a solution of Play's position, or the next one.
    Solve,
    /// Makes the selected board of a pasted list the player's position.
    UseSelectedBoard,
    /// Shows the pasted list again, or the class's table if there is no list.
    ReturnToList,
    /// Closes the visible list or class's table. A list that was opened from the table gives way to the table.
    CloseList,

    /// Reads whatever the clipboard holds.
    PasteClipboard,
    /// Reads a text that the window has already, such as that of the output dialog.
    Paste(String),
    Open(Vec<PathBuf>),
    /// Opens the Export dialog, or changes what it has chosen.
    ChooseExport(Subject, ExportFormat),
    Export(ExportRequest),
    /// Asks for a path, and then reads or writes it.
    AskPath(FileRequest),
    /// Asks for a typed path, where the system's dialog has given none.
    AskTypedPath(FileRequest),

    Answer(Answer),
}

impl Action {
    /// The end of a gesture and a change of settings, such as the window's size, keep the notice and work under a
    /// dialog.
    pub fn is_background(&self) -> bool {
        matches!(self, Self::Gesture(GesturePhase::End) | Self::SetSettings(_))
    }
}

/// An answer to the dialog on top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Dismiss,
    Confirm,
    /// One of the two interpretations of an ambiguous text, by its index.
    Reading(usize),
    /// Copies or saves what the Export dialog shows.
    Export(Destination),
    /// A path as it was typed.
    Path(String),
}
