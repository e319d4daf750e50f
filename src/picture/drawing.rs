//! A board or a sheet of boards, laid out for a file or the clipboard.

use nqueens::numerals::grouped;
use nqueens::{Position, Size, Solution};

use super::attacks::Attacks;
use super::description::Picture;
use super::draw::draw;
use super::figure::{Area, Figure, Point};
use super::layout::Layout;
use super::palette::Palette;
use super::raster::Raster;

/// In pixels.
const MARGIN: f32 = 48.0;
const LABEL_HEIGHT: f32 = 19.0;
const GAP: f32 = 24.0;

/// It borrows nothing, so it can go to a worker.
#[derive(Clone, Debug)]
pub struct Drawing {
    pub(super) title: String,
    pub(super) extent: Point,
    pub(super) figures: Vec<Figure>,
    pub(super) raster: Option<Raster>,
    pub palette: &'static Palette,
}

impl Drawing {
    /// In the proportions of A4.
    pub(super) const PAGE: Point = [1240.0, 1754.0];

    pub(super) fn blank(title: String, extent: Point, palette: &'static Palette) -> Self {
        let paper = Figure::Fill(Area { corner: [0.0; 2], extent }, palette.surround);
        Self { title, extent, figures: vec![paper], raster: None, palette }
    }

    fn label(&mut self, centre: Point, text: String) {
        self.figures.push(Figure::Text { centre, height: LABEL_HEIGHT, text, color: self.palette.label });
    }

    /// One board, about a thousand pixels wide, with its labels.
    pub fn of(picture: &Picture) -> Self {
        let size = picture.size();
        let cell = (960 / size.get()).clamp(4, 160) as f32;
        let side = cell * size.get() as f32;
        let layout = Layout::whole(size, [MARGIN; 2], cell);
        let mut drawing = Self::blank(title(size), [side + 2.0 * MARGIN; 2], picture.palette);
        for index in picture.labels.shown(0..size.get(), cell / LABEL_HEIGHT) {
            let along = MARGIN + (index as f32 + 0.5) * cell;
            drawing.label([MARGIN / 2.0, along], picture.labels.row(index));
            drawing.label([along, 1.45 * MARGIN + side], picture.labels.column(index));
        }
        drawing.figures.extend(draw(picture, &layout));
        drawing.raster = (layout.is_rastered() && picture.has_raster()).then(|| picture.raster());
        drawing
    }

    /// The completions of `position`, numbered, in rows that make about a square.
    pub fn sheet(position: &Position, solutions: &[Solution]) -> Self {
        let size = position.size();
        let per_row = (solutions.len() as f32).sqrt().ceil().max(1.0) as usize;
        let cell = (1600 / per_row / size.as_usize()).clamp(14, 48) as f32;
        let side = cell * size.get() as f32;
        let step = [side + GAP, side + GAP + LABEL_HEIGHT];
        let corner = |column: usize, row: usize| [GAP + column as f32 * step[0], GAP + row as f32 * step[1]];
        let mut sheet = Self::blank(title(size), corner(per_row, solutions.len().div_ceil(per_row)), &Palette::LIGHT);
        for (index, solution) in solutions.iter().enumerate() {
            let layout = Layout::whole(size, corner(index % per_row, index / per_row), cell);
            sheet.numbered_board(position, solution, index + 1, &layout);
        }
        sheet
    }

    /// The same on pages for a printer.
    pub fn printed_sheet(position: &Position, solutions: &[Solution]) -> Vec<Self> {
        const PER_ROW: usize = 4;
        const PER_PAGE: usize = 5 * PER_ROW;
        let size = position.size();
        let mut pages = vec![Self::blank(title(size), Self::PAGE, &Palette::PRINT); solutions.len().div_ceil(PER_PAGE)];
        for (index, solution) in solutions.iter().enumerate() {
            let corner = [95.0 + 270.0 * (index % PER_ROW) as f32, 130.0 + 305.0 * (index % PER_PAGE / PER_ROW) as f32];
            let layout = Layout::whole(size, corner, 240.0 / size.get() as f32);
            pages[index / PER_PAGE].numbered_board(position, solution, index + 1, &layout);
        }
        pages
    }

    fn numbered_board(&mut self, position: &Position, solution: &Solution, number: usize, layout: &Layout) {
        let board = solution.over(position);
        let attacks = Attacks::of(&board.clone().into());
        let picture = Picture { givens: position.queens(), palette: self.palette, ..Picture::plain(&board, &attacks) };
        self.figures.extend(draw(&picture, layout));
        let [x, y] = layout.board().at(0.5, 1.0);
        self.label([x, y + 0.8 * LABEL_HEIGHT], grouped(number));
    }
}

fn title(size: Size) -> String {
    format!("N-Queens, {0}×{0}", grouped(size))
}
