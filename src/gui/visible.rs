//! Every question whose answer depends on which board is visible: what is painted, and which actions are enabled.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use nqueens::board::Regions;
use nqueens::{Format, Size};

use super::action::{Action, Answer};
use super::app::App;
use super::notice::{Dialog, Notice};
use super::screen::Screen;
use super::settings::Settings;
use crate::gui::board::Scene;
use crate::gui::editor::DraftVerdict;
use crate::gui::files::ExportRequest;
use crate::gui::game::{BoardAction, Edit, Round, Tool};
use crate::gui::homework::ClassTable;
use crate::gui::learn::{LearnAction, SampleProgram};
use crate::picture::Highlight;

/// The largest size that the editor offers. A board from a text may be larger, and can still be edited.
const MAX_DRAFT_SIZE: u32 = 16;

impl App {
    pub fn scene(&self) -> Scene<'_> {
        let mut scene = match &self.screen {
            Screen::Play => self.play.scene(&self.settings),
            Screen::List(list) => list.scene(),
            Screen::Editor if let Some(editor) = self.editor() => editor.scene(&self.settings),
            Screen::Class | Screen::Editor => Scene::plain(Cow::Borrowed(self.play.game())),
            Screen::Puzzles => self.puzzles.scene(&self.settings),
            Screen::Learn => self.learn.scene(),
        };
        if let Some(Notice::Refused(refusal)) = self.notice {
            scene.highlights.extend(refusal.square().map(Highlight::Named));
        }
        scene
    }

    /// The action that makes a change to the settings.
    pub fn settings_action(&self, change: impl FnOnce(&mut Settings)) -> Action {
        let mut settings = self.settings.clone();
        change(&mut settings);
        Action::SetSettings(settings)
    }

    pub fn size(&self) -> Size {
        self.scene().game.size()
    }

    /// The size to offer for a program's output that gives none.
    pub fn size_for_output(&self) -> Size {
        self.visible_class().and_then(|class| class.likely_size).unwrap_or_else(|| self.size())
    }

    fn visible_class(&self) -> Option<&ClassTable> {
        if let Screen::Class = self.screen { self.class.as_ref() } else { None }
    }

    /// The sizes that can be chosen.
    pub fn allowed_sizes(&self) -> RangeInclusive<u32> {
        match self.screen {
            Screen::Editor => *Regions::SIZES.start()..=MAX_DRAFT_SIZE.max(self.size().get()),
            Screen::Learn => 1..=self.learn.algorithm().max_size().get(),
            _ => 1..=Size::MAX_DRAWN.get(),
        }
    }

    pub fn tool(&self) -> Tool {
        match self.screen {
            Screen::Puzzles if self.has_regions() && !self.settings.places_in_one_click => Tool::Cycle,
            Screen::Puzzles | Screen::Learn => Tool::Queen,
            Screen::Editor => Tool::Paint,
            _ => self.play.tool(),
        }
    }

    /// The tool of the pointer's secondary button.
    pub fn secondary_tool(&self) -> Tool {
        if let Screen::Editor = self.screen { Tool::Fill } else { Tool::Mark }
    }

    pub fn visible_round(&self) -> Option<&Round> {
        match self.screen {
            Screen::Puzzles => self.puzzles.game().round(),
            _ => self.editor()?.verdict().round(),
        }
    }

    /// The program whose code Learn shows, unless Learn is hidden or shows pseudocode.
    pub fn program(&self) -> Option<SampleProgram> {
        if let Screen::Learn = self.screen {
            SampleProgram::new(self.learn.setup(), self.settings.learn_code)
        } else {
            None
        }
    }

    /// The format that Copy and Save use by default. Only a grid can hold the letters of a region board.
    pub fn format(&self) -> Format {
        if self.has_regions() { Format::Grid } else { self.settings.format }
    }

    pub(super) fn has_regions(&self) -> bool {
        let game = match &self.screen {
            Screen::Puzzles => Some(self.puzzles.game().as_ref()),
            Screen::List(list) => list.game(),
            Screen::Editor => return true,
            Screen::Play | Screen::Class | Screen::Learn => None,
        };
        game.is_some_and(|game| game.board().has_regions())
    }

    /// Whether the screen shows a board that can be copied or worked on.
    pub fn has_board(&self) -> bool {
        match &self.screen {
            Screen::Play | Screen::Learn => true,
            Screen::Class => false,
            // A pasted board that could not be read leaves only an empty one to look at.
            Screen::List(list) => list.game().is_some(),
            Screen::Puzzles => !self.puzzles.is_covered(),
            Screen::Editor => {
                self.editor().is_some_and(|editor| !matches!(editor.verdict(), DraftVerdict::Unfinished(_)))
            }
        }
    }

    /// Whether `action` applies to the visible board. The controls ask this, and `apply` ignores other actions.
    pub fn is_enabled(&self, action: &Action) -> bool {
        let screen = &self.screen;
        let at_puzzles = matches!(screen, Screen::Puzzles);
        let class = self.visible_class();
        let has_board = self.has_board();
        match action {
            Action::Board(action) if let Some(editor) = self.editor() => editor.is_board_action_enabled(action),
            Action::Board(
                BoardAction::SelectTool(Tool::Cycle | Tool::Paint | Tool::Fill)
                | BoardAction::Edit(Edit::Paint(_) | Edit::Fill(_)),
            ) => false,
            Action::Board(BoardAction::Edit(Edit::Toggle(square))) if matches!(screen, Screen::Learn) => {
                self.learn.is_enabled(LearnAction::Guess(Some(*square)))
            }
            Action::Board(action) if at_puzzles => self.puzzles.is_board_action_enabled(action),
            // A pasted board first becomes the player's own.
            Action::Board(BoardAction::Check | BoardAction::Hint) | Action::Solve
                if matches!(screen, Screen::List(_)) =>
            {
                has_board && !self.has_regions()
            }
            Action::Board(action) => matches!(screen, Screen::Play) && self.play.is_board_action_enabled(action),
            Action::Play(action) => matches!(screen, Screen::Play) && self.play.is_enabled(action),
            Action::Puzzle(action) => at_puzzles && self.puzzles.is_enabled(action),
            Action::Editor(action) => self.editor().is_some_and(|editor| editor.is_enabled(*action)),
            Action::OpenEditor => at_puzzles,
            Action::EditPuzzle => at_puzzles && has_board && self.has_regions(),
            Action::Learn(action) => matches!(screen, Screen::Learn) && self.learn.is_enabled(*action),
            Action::LearnFromPlay => {
                matches!(screen, Screen::Learn) && self.learn.setup_from(self.play.game().position()).is_some()
            }
            Action::TypeSeed(_) => matches!(screen, Screen::Learn),
            Action::List(_) => matches!(screen, Screen::List(_)),
            Action::Class(action) => class.is_some_and(|class| class.is_enabled(*action)),
            Action::CloseList => matches!(screen, Screen::List(_) | Screen::Class),

            Action::TypeSize(_) if class.is_some() => true,
            Action::Resize(_) | Action::TypeSize(_) => {
                !matches!(screen, Screen::List(_) | Screen::Class | Screen::Puzzles)
            }
            Action::Solve => matches!(screen, Screen::Play) && self.play.can_solve(),
            Action::UseSelectedBoard => matches!(screen, Screen::List(_)) && has_board,
            Action::ReturnToList => self.hidden_list.is_some() || self.class.is_some(),
            Action::ShowCalendar(day) => at_puzzles && *day <= self.puzzles.today(),
            Action::ChoosePuzzle(_) => at_puzzles,
            Action::Export(request) => self.can_export(*request),
            Action::ChooseExport(subject, format) => self.can_export(ExportRequest::save(*subject, *format)),
            Action::Answer(Answer::Export(destination)) => {
                matches!(self.dialog(), Some(Dialog::Export(choice)) if choice.export_to(*destination).is_some())
            }

            Action::ShowTab(_)
            | Action::ShowHelp
            | Action::AskForOutput
            | Action::SetSettings(_)
            | Action::Gesture(_)
            | Action::Stop
            | Action::Quit
            | Action::Paste(_)
            | Action::PasteClipboard
            | Action::Open(_)
            | Action::AskPath(_)
            | Action::AskTypedPath(_)
            | Action::Answer(_) => true,
        }
    }
}
