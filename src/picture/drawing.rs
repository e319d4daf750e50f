//! A board, a sheet of solutions or a worksheet of puzzles, laid out for a file or the clipboard.

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use nqueens::numerals::grouped;
use nqueens::puzzle::Puzzle;
use nqueens::{Position, Size, Solution};

use super::description::{Picture, Raster};
use super::draw::draw;
use super::figure::{Figure, Stroke};
use super::frame::BoardFrame;
use super::layout::Layout;
use super::overlays::Attacks;
use super::palette::{Color, Palette};
use super::region_map::RegionMap;

/// The margin around a single board. All lengths in this file are in pixels.
const MARGIN: f32 = 16.0;
const LABEL_HEIGHT: f32 = 19.0;
const GAP: f32 = 24.0;
const PAGE_CENTER_X: f32 = Drawing::PAGE.x / 2.0;
const PUZZLE_SIDE: f32 = 380.0;
const CUT_LINE_Y: f32 = 1480.0;
/// The distance between the two columns of a worksheet.
const COLUMN_STEP: f32 = 540.0;
const PAGE_MARGIN: f32 = 70.0;
/// A puzzle's code is printed at 9 points, in a font whose characters are all 0.6 times as wide.
pub(super) const CODE_HEIGHT: f32 = 19.0;
pub(super) const CODE_CHARACTER_WIDTH: f32 = 0.6 * CODE_HEIGHT;
const ANSWER_SIDE: f32 = 170.0;

/// The words on a worksheet.
#[derive(Clone, Debug)]
pub struct Captions {
    pub title: String,
    pub rule: String,
    pub answers: String,
}

/// The figures of one page or image. A drawing borrows nothing, so it can be sent to a worker thread.
#[derive(Clone, Debug)]
pub struct Drawing {
    pub(super) title: String,
    pub(super) extent: Vec2,
    pub(super) figures: Vec<Figure>,
    pub(super) raster: Option<Raster>,
    /// The puzzles' codes and their centers. A PDF has them as text that can be selected.
    pub(super) codes: Vec<(Pos2, String)>,
    pub palette: &'static Palette,
}

impl Drawing {
    /// The size of a printed page, in the proportions of A4.
    pub(super) const PAGE: Vec2 = vec2(1240.0, 1754.0);
    pub const PUZZLES_ON_A_WORKSHEET: usize = 6;

    pub(super) fn blank(title: String, extent: Vec2, palette: &'static Palette) -> Self {
        let paper = Figure::Fill(Rect::from_min_size(Pos2::ZERO, extent), palette.surround);
        Self { title, extent, figures: vec![paper], raster: None, codes: Vec::new(), palette }
    }

    fn add_label(&mut self, center: Pos2, text: String) {
        self.figures.push(Figure::Text { center, height: LABEL_HEIGHT, text, color: self.palette.label });
    }

    fn add_board(&mut self, picture: &Picture, layout: &Layout, frame: BoardFrame) {
        self.figures.extend(frame.figures(picture, layout, layout.board()));
        self.figures.extend(draw(picture, layout));
    }

    /// One board, about a thousand pixels wide, with its labels.
    pub fn from_picture(picture: &Picture) -> Self {
        let size = picture.size();
        let cell = (960 / size.get()).clamp(4, 160) as f32;
        let side = cell * size.get() as f32;
        let frame = BoardFrame::labeled(side, size);
        let inset = MARGIN + frame.width;
        let layout = Layout::whole(size, pos2(inset, inset), cell);
        let mut drawing = Self::blank(title(size), Vec2::splat(side + 2.0 * inset), picture.palette);
        drawing.add_board(picture, &layout, frame);
        drawing.raster = (layout.is_rastered() && picture.has_raster()).then(|| picture.rasterize());
        drawing
    }

    /// The completions of `position`, numbered, in rows that make about a square.
    pub fn sheet(position: &Position, solutions: &[Solution]) -> Self {
        let size = position.size();
        let per_row = (solutions.len() as f32).sqrt().ceil().max(1.0) as usize;
        let cell = (1600 / per_row / size.as_usize()).clamp(14, 48) as f32;
        let side = cell * size.get() as f32;
        let step = vec2(side + GAP, side + GAP + LABEL_HEIGHT);
        let corner = |column: usize, row: usize| pos2(GAP, GAP) + vec2(column as f32, row as f32) * step;
        let extent = corner(per_row, solutions.len().div_ceil(per_row)).to_vec2();
        let mut sheet = Self::blank(title(size), extent, &Palette::LIGHT);
        for (index, solution) in solutions.iter().enumerate() {
            let layout = Layout::whole(size, corner(index % per_row, index / per_row), cell);
            sheet.add_numbered_board(position, solution, index + 1, &layout);
        }
        sheet
    }

    /// The completions of `position`, numbered, on pages for a printer.
    pub fn printed_sheet(position: &Position, solutions: &[Solution]) -> Vec<Self> {
        const PER_ROW: usize = 4;
        const PER_PAGE: usize = 5 * PER_ROW;
        let size = position.size();
        let mut pages = vec![Self::blank(title(size), Self::PAGE, &Palette::PRINT); solutions.len().div_ceil(PER_PAGE)];
        for (index, solution) in solutions.iter().enumerate() {
            let slot = index % PER_PAGE;
            let corner = pos2(95.0 + 270.0 * (slot % PER_ROW) as f32, 130.0 + 305.0 * (slot / PER_ROW) as f32);
            let layout = Layout::whole(size, corner, 240.0 / size.get() as f32);
            pages[index / PER_PAGE].add_numbered_board(position, solution, index + 1, &layout);
        }
        pages
    }

    fn add_numbered_board(&mut self, position: &Position, solution: &Solution, number: usize, layout: &Layout) {
        let board = solution.to_position_on(position);
        let attacks = Attacks::new(&board.clone().into());
        let picture = Picture { givens: position.queens(), palette: self.palette, ..Picture::plain(&board, &attacks) };
        let frame = BoardFrame::thin(layout.board().width());
        self.add_board(&picture, layout, frame);
        self.add_label(layout.board().center_bottom() + vec2(0.0, frame.width + 0.7 * LABEL_HEIGHT), grouped(number));
    }

    /// A worksheet on one page in color, with the answers below a line to cut or fold along.
    pub fn worksheet(puzzles: &[Puzzle], captions: &Captions) -> Self {
        let mut sheet = Self::titled_page(&captions.title, &captions.rule, &Palette::LIGHT);
        sheet.add_large_boards(puzzles, 435.0, |puzzle| Some(puzzle.clues().position()));
        for dash in (0..Self::PAGE.x as usize).step_by(20).map(|start| start as f32) {
            let ends = [pos2(dash, CUT_LINE_Y), pos2(dash + 10.0, CUT_LINE_Y)];
            sheet.figures.push(Figure::Line(ends, Stroke::new(1.5, Palette::HATCH)));
        }
        sheet.add_text(pos2(PAGE_CENTER_X, CUT_LINE_Y + 30.0), 22.0, &captions.answers);
        for (index, puzzle) in puzzles.iter().enumerate() {
            let Some(solution) = puzzle.solution() else { continue };
            let center = PAGE_CENTER_X + (index as f32 - 2.5) * (ANSWER_SIDE + 22.0);
            let answer = sheet.add_puzzle_board(puzzle, solution, pos2(center, CUT_LINE_Y + 55.0), ANSWER_SIDE);
            sheet.add_text(pos2(center, answer.bottom() + 17.0), 18.0, &(index + 1).to_string());
        }
        sheet
    }

    /// A worksheet in black and white, with the answers on a page of their own.
    pub fn printed_worksheet(puzzles: &[Puzzle], captions: &Captions) -> Vec<Self> {
        let mut questions = Self::titled_page(&captions.title, &captions.rule, &Palette::PRINT);
        questions.add_large_boards(puzzles, 500.0, |puzzle| Some(puzzle.clues().position()));
        let mut answers = Self::titled_page(&captions.title, &captions.answers, &Palette::PRINT);
        answers.add_large_boards(puzzles, 500.0, Puzzle::solution);
        vec![questions, answers]
    }

    fn titled_page(title: &str, subtitle: &str, palette: &'static Palette) -> Self {
        let mut page = Self::blank(title.to_owned(), Self::PAGE, palette);
        page.figures = vec![Figure::Fill(Rect::from_min_size(Pos2::ZERO, Self::PAGE), Color::WHITE)];
        page.add_text(pos2(PAGE_CENTER_X, 80.0), 38.0, title);
        page.add_text(pos2(PAGE_CENTER_X, 128.0), 17.0, subtitle);
        page
    }

    /// Adds a numbered board for each puzzle, two in a row, with rows that are `step` apart.
    fn add_large_boards(&mut self, puzzles: &[Puzzle], step: f32, position_to_show: fn(&Puzzle) -> Option<&Position>) {
        let has_long_codes =
            puzzles.iter().any(|puzzle| puzzle.code().len() as f32 * CODE_CHARACTER_WIDTH + 3.0 * GAP > COLUMN_STEP);
        for (index, puzzle) in puzzles.iter().enumerate() {
            let Some(position) = position_to_show(puzzle) else { continue };
            let center = PAGE_CENTER_X + ((index % 2) as f32 - 0.5) * COLUMN_STEP;
            let top = 0.39 * step + (index / 2) as f32 * step;
            let board = self.add_puzzle_board(puzzle, position, pos2(center, top), PUZZLE_SIDE);
            self.add_text(pos2(board.left() - 26.0, top + 14.0), 28.0, &(index + 1).to_string());
            // A long code gets a line to itself, as a line break within it would spoil it for pasting.
            let code = puzzle.code();
            let half_width = code.len() as f32 * CODE_CHARACTER_WIDTH / 2.0;
            let line = if has_long_codes { index % 2 } else { 0 };
            let x = center.max(PAGE_MARGIN + half_width).min(Self::PAGE.x - PAGE_MARGIN - half_width);
            self.codes.push((pos2(x, board.bottom() + 16.0 + 1.1 * CODE_HEIGHT * line as f32), code));
        }
    }

    fn add_text(&mut self, center: Pos2, height: f32, text: &str) {
        self.figures.push(Figure::Text { center, height, text: text.to_owned(), color: Color::BLACK });
    }

    /// Draws `position` on the puzzle's board, about `side` wide and with the middle of its top edge at `top`.
    fn add_puzzle_board(&mut self, puzzle: &Puzzle, position: &Position, top: Pos2, side: f32) -> Rect {
        let size = position.size();
        let cell = (side / size.get() as f32).round();
        let layout = Layout::whole(size, pos2((top.x - cell * size.get() as f32 / 2.0).round(), top.y), cell);
        let map = RegionMap::from_rules(puzzle.clues().rules());
        let board = puzzle.clues().with_position(position.clone()).expect("a puzzle and its solution have one size");
        let attacks = Attacks::new(&board);
        let givens = puzzle.clues().position().queens();
        let plain = Picture::plain(position, &attacks);
        let picture = Picture { regions: map.as_ref(), givens, palette: self.palette, ..plain };
        self.add_board(&picture, &layout, BoardFrame::thin(side / 2.0));
        layout.board()
    }
}

fn title(size: Size) -> String {
    format!("N-Queens, {0}×{0}", grouped(size))
}
