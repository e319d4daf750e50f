//! What can be exported from the visible screen, and what each export contains.

use std::sync::Arc;

use nqueens::Format;

use super::action::Action;
use super::app::App;
use super::screen::Screen;
use crate::gui::files::{Content, Export, ExportFormat, ExportRequest, SolutionList, Subject};
use crate::gui::puzzles::PuzzleStatus;
use crate::picture::{CostChart, Drawing, PictureFormat};

/// The largest size whose solutions fit one picture. The next size has thousands.
const MAX_SHEET_SIZE: u32 = 10;

impl App {
    /// The formats in which `subject` can be exported now. There are none if the screen does not have it.
    pub fn export_formats(&self, subject: Subject) -> Vec<ExportFormat> {
        subject.formats().into_iter().filter(|&format| self.can_export(ExportRequest::save(subject, format))).collect()
    }

    /// The action that shows `subject` in the Export dialog, in the `preferred` format if it comes in that.
    pub fn choose_export(&self, subject: Subject, preferred: ExportFormat) -> Action {
        let formats = self.export_formats(subject);
        Action::ChooseExport(
            subject,
            if formats.contains(&preferred) { preferred } else { *formats.first().unwrap_or(&preferred) },
        )
    }

    /// The action that opens the Export dialog, on a picture of the board if there is one.
    pub fn default_export(&self) -> Action {
        let subject = Subject::ALL.into_iter().find(|&subject| !self.export_formats(subject).is_empty());
        self.choose_export(subject.unwrap_or(Subject::Board), ExportFormat::Picture(PictureFormat::Png))
    }

    pub(super) fn can_export(&self, request: ExportRequest) -> bool {
        let ExportRequest { subject, format, .. } = request;
        let screen = self.screen();
        let is_available = match subject {
            // Only a grid can hold the letters of a region board.
            Subject::Board if self.has_regions() && matches!(format, ExportFormat::Notation(_)) => {
                self.has_board() && format == ExportFormat::Notation(Format::Grid)
            }
            Subject::Board => self.has_board(),
            Subject::Solutions => {
                let fits = matches!(format, ExportFormat::Notation(_)) || self.size().get() <= MAX_SHEET_SIZE;
                fits && self.has_board() && !self.has_regions() && !matches!(screen, Screen::Puzzles)
            }
            Subject::Worksheet => matches!(screen, Screen::Puzzles),
            Subject::Diagram => matches!(screen, Screen::Learn),
            Subject::Program => self.program().is_some(),
            Subject::PuzzleCode => self.visible_round().is_some(),
            Subject::PuzzleResult => matches!(screen, Screen::Puzzles) && self.puzzles().game().is_solved(),
            Subject::Report => matches!(screen, Screen::List(_)),
            Subject::Table => matches!(screen, Screen::Class),
        };
        is_available && request.suits_destination() && subject.formats().contains(&format)
    }

    /// Takes the content of an export from the current screen, in the window's language and colors. `seed` decides a
    /// worksheet's puzzles.
    pub(super) fn prepare_export(&self, request: ExportRequest, seed: u64) -> Option<Export> {
        let (catalog, puzzles, learn) = (self.catalog(), self.puzzles(), self.learn());
        let content = match (request.subject, request.format) {
            (Subject::Board, ExportFormat::Notation(format)) => {
                Content::Board(Arc::new(self.scene().game.board().clone()), format)
            }
            (Subject::Board, _) => {
                Content::Drawing(Arc::new(Drawing::from_picture(&self.scene().picture(self.palette))))
            }
            (Subject::Solutions, ExportFormat::Notation(format)) => Content::Solutions(self.solution_list(), format),
            (Subject::Solutions, _) => Content::Sheet(self.solution_list()),
            (Subject::Worksheet, _) => {
                let spec = puzzles.similar_spec();
                Content::Worksheet { spec, seed, captions: catalog.worksheet_captions(spec).into() }
            }
            (Subject::Diagram, _) => {
                let chart =
                    CostChart::drawing(learn.run(), catalog.run_title(learn), catalog.costs_title(), self.palette);
                let tree = || learn.tree().drawing(catalog.tree_captions(learn), self.palette);
                Content::Drawing(Arc::new(chart.unwrap_or_else(tree)))
            }
            (Subject::Program, _) => Content::Text(self.program()?.text().into()),
            (Subject::PuzzleCode, _) => Content::Text(Arc::clone(&self.visible_round()?.code)),
            (Subject::PuzzleResult, _) => {
                let PuzzleStatus::Solved(praise, time) = puzzles.status(self.settings()) else { return None };
                Content::Text(catalog.shareable_result(puzzles.played()?, praise, time).into())
            }
            (Subject::Report, _) => {
                let Screen::List(list) = self.screen() else { return None };
                Content::Text(catalog.report(list).into())
            }
            (Subject::Table, _) => Content::Text(catalog.class_as_csv(self.class()?).into()),
        };
        Some(Export { request, content })
    }

    /// The solutions to export: those that Play lists or would list, and elsewhere those of the board without queens.
    fn solution_list(&self) -> SolutionList {
        let game = self.scene().game;
        let (position, is_distinct_only) = match (&self.screen, self.play.solutions()) {
            (Screen::Play, Some(solutions)) => (solutions.position().clone(), solutions.is_distinct_only()),
            (Screen::Play, None) if !game.is_solved() => (game.position().clone(), false),
            _ => (game.position().without_queens(), false),
        };
        SolutionList { position: Arc::new(position), is_distinct_only }
    }
}
