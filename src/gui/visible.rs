//! Every question whose answer depends on which board is in sight.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::sync::Arc;

use nqueens::board::{Regions, Rules};
use nqueens::{Format, Size};

use super::action::Action;
use super::app::App;
use super::notice::Notice;
use super::screen::Sight;
use crate::gui::board::Scene;
use crate::gui::editor::DraftVerdict;
use crate::gui::files::{Export, FilePurpose, FileTask, ListToWrite};
use crate::gui::game::{BoardAction, Edit, Round, Tool};
use crate::gui::homework::ClassAction;
use crate::gui::learn::{LearnAction, Program};
use crate::picture::{Drawing, Highlight, Palette};

/// The next size has thousands of solutions.
const LARGEST_ON_A_SHEET: u32 = 10;
/// A board from a text may be larger, and can still be edited.
const LARGEST_DRAFT: u32 = 16;

impl App {
    pub fn scene(&self) -> Scene<'_> {
        let mut scene = match &self.sight {
            Sight::Play => self.play.scene(&self.settings),
            Sight::List(list) => list.scene(),
            Sight::Editor if let Some(editor) = self.editor() => editor.scene(&self.settings),
            Sight::Class | Sight::Editor => Scene::plain(Cow::Borrowed(self.play.game())),
            Sight::Puzzles => self.puzzles.scene(&self.settings),
            Sight::Learn => self.learn.scene(),
        };
        if let Some(Notice::Refused(refusal)) = self.notice {
            scene.highlights.extend(refusal.square().map(Highlight::Named));
        }
        scene
    }

    pub fn size(&self) -> Size {
        self.scene().game.size()
    }

    /// The size to offer for a program's output that gives none.
    pub fn size_for_output(&self) -> Size {
        let of_class = self.class.as_ref().filter(|_| matches!(self.sight, Sight::Class));
        of_class.and_then(|class| class.likely_size).unwrap_or_else(|| self.size())
    }

    /// The sizes that can be chosen.
    pub fn sizes(&self) -> RangeInclusive<u32> {
        match self.sight {
            Sight::Editor => *Regions::SIZES.start()..=LARGEST_DRAFT.max(self.size().get()),
            Sight::Learn => 1..=self.learn.algorithm().largest().get(),
            _ => 1..=Size::MAX_DRAWN.get(),
        }
    }

    pub fn tool(&self) -> Tool {
        match self.sight {
            Sight::Puzzles if self.has_regions() && !self.settings.places_in_one_click => Tool::Cycle,
            Sight::Puzzles | Sight::Learn => Tool::Queen,
            Sight::Editor => Tool::Paint,
            _ => self.play.tool(),
        }
    }

    /// What the pointer's other button does.
    pub fn second_tool(&self) -> Tool {
        if let Sight::Editor = self.sight { Tool::Fill } else { Tool::Mark }
    }

    pub(super) fn round_in_sight(&self) -> Option<&Round> {
        match self.sight {
            Sight::Puzzles => self.puzzles.game().round(),
            _ => self.editor()?.verdict().round(),
        }
    }

    /// The program whose code Learn shows, if that is no pseudocode.
    pub fn program(&self) -> Option<Program> {
        Program::of(self.learn.setup(), self.settings.learn_code).filter(|_| matches!(self.sight, Sight::Learn))
    }

    /// The format that Copy and Save use unless told. Only a grid goes with a region board's letters.
    pub fn format(&self) -> Format {
        if self.has_regions() { Format::Grid } else { self.settings.format }
    }

    pub(super) fn remember(&mut self, format: Format) {
        if !self.has_regions() {
            self.settings.format = format;
        }
    }

    pub(super) fn has_regions(&self) -> bool {
        let game = match &self.sight {
            Sight::Puzzles => Some(self.puzzles.game().as_ref()),
            Sight::List(list) => list.game(),
            Sight::Editor => return true,
            Sight::Play | Sight::Class | Sight::Learn => None,
        };
        game.is_some_and(|game| *game.board().rules() != Rules::Chess)
    }

    /// Whether `action` applies to the board in sight. The controls ask this, and `apply` does nothing otherwise.
    pub fn offers(&self, action: &Action) -> bool {
        let sight = &self.sight;
        // A pasted board that could not be read leaves only an empty one to look at.
        let is_unread = matches!(sight, Sight::List(list) if list.game().is_none());
        let at_puzzles = matches!(sight, Sight::Puzzles);
        let class = self.class.as_ref().filter(|_| matches!(sight, Sight::Class));
        let is_unfinished = self.editor().is_some_and(|editor| matches!(editor.verdict(), DraftVerdict::Unfinished(_)));
        let has_board = !(is_unread || is_unfinished || class.is_some() || at_puzzles && self.puzzles.is_covered());
        match action {
            Action::Board(action) if let Some(editor) = self.editor() => editor.offers_at_board(action),
            Action::Board(
                BoardAction::Choose(Tool::Cycle | Tool::Paint | Tool::Fill)
                | BoardAction::Edit(Edit::Paint(_) | Edit::Fill(_)),
            ) => false,
            Action::Board(BoardAction::Edit(Edit::Toggle(square))) if matches!(sight, Sight::Learn) => {
                self.learn.offers(LearnAction::Guess(Some(*square)))
            }
            Action::Board(action) if at_puzzles => self.puzzles.offers_at_board(action),
            // A pasted board first becomes the player's own.
            Action::Board(BoardAction::Check | BoardAction::Hint) | Action::Solve
                if matches!(sight, Sight::List(_)) =>
            {
                has_board && !self.has_regions()
            }
            Action::Board(action) => matches!(sight, Sight::Play) && self.play.offers_at_board(action),
            Action::Play(action) => matches!(sight, Sight::Play) && self.play.offers(action),
            Action::Puzzle(action) => at_puzzles && self.puzzles.offers(action),
            Action::Editor(action) => self.editor().is_some_and(|editor| editor.offers(*action)),
            Action::Draw => at_puzzles,
            Action::EditPuzzle => at_puzzles && has_board && self.has_regions(),
            Action::Learn(action) => matches!(sight, Sight::Learn) && self.learn.offers(*action),
            Action::LearnFromPlay => {
                matches!(sight, Sight::Learn) && self.learn.setup_from(self.play.game().position()).is_some()
            }
            Action::TypeSeed(_) | Action::CopyDiagram(_) | Action::SaveDiagram(..) => matches!(sight, Sight::Learn),
            Action::List(_) | Action::CopyReport(_) | Action::SaveReport(_) => matches!(sight, Sight::List(_)),
            Action::Class(ClassAction::Open(index)) => class.is_some_and(|class| *index < class.rows.len()),
            Action::Class(_) | Action::SaveTable(_) => class.is_some(),
            Action::CloseList => matches!(sight, Sight::List(_) | Sight::Class),

            Action::Resize(_) | Action::TypeSize(_) => !matches!(sight, Sight::List(_) | Sight::Class | Sight::Puzzles),
            Action::Solve => matches!(sight, Sight::Play) && self.play.can_solve(),
            Action::UseShown => matches!(sight, Sight::List(_)) && has_board,
            Action::ReturnToList => self.shelved_list.is_some() || self.class.is_some(),
            Action::CopyCode => self.round_in_sight().is_some(),
            Action::CopyProgram => self.program().is_some(),
            Action::CopyResult(_) => at_puzzles && self.puzzles.game().is_solved(),
            Action::ShowCalendar(day) => at_puzzles && *day <= self.puzzles.today(),
            Action::ChoosePuzzle(_) | Action::SaveWorksheet(..) => at_puzzles,
            Action::AskPath(FilePurpose::Export(_) | FilePurpose::Sheet(_)) if at_puzzles || self.has_regions() => {
                false
            }
            Action::Copy(format) | Action::AskPath(FilePurpose::Save(format)) => {
                has_board && (*format == Format::Grid || !self.has_regions())
            }
            Action::AskPath(FilePurpose::Open | FilePurpose::OpenFolder) => true,
            Action::AskPath(FilePurpose::Sheet(_)) => has_board && self.size().get() <= LARGEST_ON_A_SHEET,
            Action::CopyPicture(_) | Action::AskPath(_) => has_board,

            Action::Show(_)
            | Action::ShowHelp
            | Action::AskForOutput
            | Action::Set(_)
            | Action::BeginGesture
            | Action::EndGesture
            | Action::CancelGesture
            | Action::Stop
            | Action::Quit
            | Action::Paste(_)
            | Action::PastePicture(_)
            | Action::Open(_)
            | Action::AskTypedPath(_)
            | Action::Answer(_) => true,
        }
    }

    /// Takes what `purpose` is to write from the board in sight.
    pub(super) fn file_task(&self, purpose: FilePurpose) -> Option<FileTask> {
        Some(match purpose {
            // Only the window has their words, so they come with actions of their own.
            FilePurpose::Report | FilePurpose::Table | FilePurpose::Worksheet(_) | FilePurpose::Diagram(_) => {
                return None;
            }
            FilePurpose::Open => FileTask::Open,
            FilePurpose::OpenFolder => FileTask::OpenFolder,
            FilePurpose::Save(format) => FileTask::Save(Arc::new(self.scene().game.board().clone()), format),
            FilePurpose::Export(format) => FileTask::Export(Export { completions: self.list_to_write(), format }),
            FilePurpose::Sheet(kind) => FileTask::Sheet(self.list_to_write(), kind),
            FilePurpose::Picture(kind, palette) => FileTask::Picture(Arc::new(self.drawing(palette)), kind),
        })
    }

    pub(super) fn drawing(&self, palette: &'static Palette) -> Drawing {
        Drawing::of(&self.scene().picture(palette))
    }

    /// What "all solutions" are: those that Play lists or would list, and elsewhere those of the board without queens.
    fn list_to_write(&self) -> ListToWrite {
        let game = self.scene().game;
        let (position, is_one_per_family) = match (&self.sight, self.play.solutions()) {
            (Sight::Play, Some(solutions)) => (solutions.position().clone(), solutions.is_distinct_only()),
            (Sight::Play, None) if !game.is_solved() => (game.position().clone(), false),
            _ => (game.position().without_queens(), false),
        };
        ListToWrite { position: Arc::new(position), is_one_per_family }
    }
}
