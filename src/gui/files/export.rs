//! Which exports the current screen has, and the content of each.

use std::sync::Arc;

use nqueens::Format;

use super::request::{Content, Destination, Export, ExportFormat, ExportRequest, SolutionList, Subject};
use crate::gui::app::App;
use crate::gui::puzzles::PuzzleStatus;
use crate::gui::screen::Screen;
use crate::picture::{CostChart, Drawing};

/// The largest size whose solutions fit one picture. The next size has thousands.
const MAX_SHEET_SIZE: u32 = 10;

impl App {
    pub fn can_export(&self, ExportRequest { subject, format, destination }: ExportRequest) -> bool {
        let screen = self.screen();
        let is_file = destination == Destination::File;
        let is_available = match subject {
            // Only a grid can hold the letters of a region board.
            Subject::Board if self.has_regions() && matches!(format, ExportFormat::Notation(_)) => {
                self.has_board() && format == ExportFormat::Notation(Format::Grid)
            }
            Subject::Board => self.has_board(),
            Subject::Solutions => {
                let fits = matches!(format, ExportFormat::Notation(_)) || self.size().get() <= MAX_SHEET_SIZE;
                is_file && fits && self.has_board() && !self.has_regions() && !matches!(screen, Screen::Puzzles)
            }
            Subject::Worksheet => is_file && matches!(screen, Screen::Puzzles),
            Subject::Diagram => matches!(screen, Screen::Learn),
            Subject::Program => self.program().is_some(),
            Subject::PuzzleCode => self.visible_round().is_some(),
            Subject::PuzzleResult => matches!(screen, Screen::Puzzles) && self.puzzles().game().is_solved(),
            Subject::Report => matches!(screen, Screen::List(_)),
            Subject::Table => matches!(screen, Screen::Class),
        };
        is_available && subject.formats().contains(&format)
    }

    /// Takes the content of an export from the current screen, in the window's language and colors.
    pub fn prepare_export(&self, request: ExportRequest) -> Option<Export> {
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
            (Subject::Worksheet, _) => Content::Worksheet(puzzles.recipe(), catalog.worksheet(puzzles.recipe()).into()),
            (Subject::Diagram, _) => {
                let chart = CostChart::drawing(learn.run(), catalog.costs_title(), self.palette);
                let tree = || learn.tree().drawing(catalog.algorithm(learn.algorithm()), self.palette);
                Content::Drawing(Arc::new(chart.unwrap_or_else(tree)))
            }
            (Subject::Program, _) => Content::Text(self.program()?.text().into()),
            (Subject::PuzzleCode, _) => Content::Text(Arc::clone(&self.visible_round()?.code)),
            (Subject::PuzzleResult, _) => {
                let PuzzleStatus::Solved(praise, time) = puzzles.status(self.settings()) else { return None };
                Content::Text(catalog.result(puzzles.played()?, praise, time).into())
            }
            (Subject::Report, _) => {
                let Screen::List(list) = self.screen() else { return None };
                Content::Text(catalog.report(list).into())
            }
            (Subject::Table, _) => Content::Text(catalog.class_as_csv(self.class()?).into()),
        };
        Some(Export { request, content })
    }

    /// What "all solutions" are: those that Play lists or would list, and elsewhere those of the board without queens.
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
