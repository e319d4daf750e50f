//! The state of the Export dialog: the chosen export, and the preview that a worker makes of it.

use std::sync::Arc;

use nqueens::notation::BoardWriter;
use nqueens::solver::Direction;
use nqueens::{Format, Limit};

use super::request::{Content, Destination, Export, ExportFormat, ExportRequest, SolutionList};
use super::write::{FormatLoss, WriteFailure, draw_pages, format_loss, listing};
use crate::gui::task::{Task, Workers};
use crate::picture::{Bitmap, PictureFormat};

/// A preview shows at most this many lines of a text, and this many characters of each.
const MAX_LINES: usize = 40;
const MAX_COLUMNS: usize = 160;
/// The width of a previewed picture, in pixels.
const PICTURE_WIDTH: u32 = 900;

pub struct ExportChoice {
    /// What Copy and Save write, and what the preview shows. Its destination is not yet decided.
    pub export: Export,
    /// Decides a worksheet's puzzles, which stay the same when the format changes.
    pub seed: u64,
    pub preview: Task<Result<Preview, WriteFailure>>,
}

pub enum Preview {
    /// The start of a text, and what its format leaves out.
    Text(String, Option<FormatLoss>),
    /// The first page of a picture, and the number of pages.
    Picture(Arc<Bitmap>, usize),
}

impl ExportChoice {
    pub fn start(export: Export, seed: u64, workers: &Workers) -> Self {
        let previewed = export.clone();
        let preview = workers.start_task(move |reporter| reporter.send(Preview::new(&previewed, &reporter.limit)));
        Self { export, seed, preview }
    }

    /// The export with this destination, unless it cannot go there or its preview has shown that it would fail.
    pub fn export_to(&self, destination: Destination) -> Option<Export> {
        let request = ExportRequest { destination, ..self.export.request };
        if !request.suits_destination() || matches!(self.preview.value(), Some(Err(_))) {
            return None;
        }
        Some(Export { request, content: self.export.content.clone() })
    }
}

impl Preview {
    fn new(export: &Export, limit: &Limit) -> Result<Self, WriteFailure> {
        match &export.content {
            Content::Text(text) => Ok(Self::from_text(text, None)),
            Content::Board(board, format) => {
                Ok(Self::from_text(&board.write(*format)?, format_loss(*format, board.position())))
            }
            Content::Solutions(list, format) => Self::from_solutions(list, *format, limit),
            content => {
                let is_for_print = export.request.format == ExportFormat::Picture(PictureFormat::Pdf);
                let pages = draw_pages(content, is_for_print, limit)?;
                Ok(Self::Picture(Arc::new(Bitmap::from_svg(&pages[0].to_svg(), Some(PICTURE_WIDTH))), pages.len()))
            }
        }
    }

    fn from_solutions(list: &SolutionList, format: Format, limit: &Limit) -> Result<Self, WriteFailure> {
        let mut bytes = Vec::new();
        let mut writer = BoardWriter::new(&mut bytes, format);
        let mut loss = None;
        for solution in listing(list)?.walk(None, Direction::Forward, limit).take(MAX_LINES) {
            let board = solution?.to_position_on(&list.position);
            loss = format_loss(format, &board);
            writer.write(&board).expect("every format holds a solution, and memory takes any text");
        }
        writer.finish().expect("memory takes any text");
        Ok(Self::from_text(&String::from_utf8_lossy(&bytes), loss))
    }

    fn from_text(text: &str, loss: Option<FormatLoss>) -> Self {
        // A table starts with a byte-order mark.
        let lines = text.trim_start_matches('\u{feff}').lines().take(MAX_LINES);
        let lines: Vec<String> = lines.map(|line| line.chars().take(MAX_COLUMNS).collect()).collect();
        Self::Text(lines.join("\n"), loss)
    }
}
