//! Puzzles for paper, with their answers.

use nqueens::Position;
use nqueens::puzzle::Puzzle;

use super::attacks::Attacks;
use super::description::Picture;
use super::draw::draw;
use super::drawing::Drawing;
use super::figure::{Area, Figure, Point, Stroke};
use super::layout::Layout;
use super::palette::{Color, Palette};
use super::region_map::RegionMap;

const MIDDLE: f32 = Drawing::PAGE[0] / 2.0;
const PUZZLE_SIDE: f32 = 380.0;
const CUT: f32 = 1480.0;
const ANSWER_SIDE: f32 = 170.0;

/// The words on a worksheet.
#[derive(Clone, Debug)]
pub struct Captions {
    pub title: String,
    pub rule: String,
    pub answers: String,
}

impl Drawing {
    pub const PUZZLES_ON_A_WORKSHEET: usize = 6;

    /// One page in colour, with the answers below a line to cut or fold along.
    pub fn worksheet(puzzles: &[Puzzle], captions: &Captions) -> Self {
        let mut sheet = Self::page(&captions.title, &captions.rule, &Palette::LIGHT);
        sheet.large_boards(puzzles, 435.0, |puzzle| Some(puzzle.clues().position()));
        for dash in (0..Self::PAGE[0] as usize).step_by(20).map(|start| start as f32) {
            sheet.figures.push(Figure::Line([[dash, CUT], [dash + 10.0, CUT]], Stroke::new(1.5, Palette::HATCH)));
        }
        sheet.write([MIDDLE, CUT + 30.0], 22.0, &captions.answers);
        for (index, puzzle) in puzzles.iter().enumerate() {
            let Some(solution) = puzzle.solution() else { continue };
            let centre = MIDDLE + (index as f32 - 2.5) * (ANSWER_SIDE + 22.0);
            let answer = sheet.board(puzzle, solution, [centre, CUT + 55.0], ANSWER_SIDE);
            sheet.write([centre, answer.at(0.0, 1.0)[1] + 17.0], 18.0, &(index + 1).to_string());
        }
        sheet
    }

    /// In black and white, with the answers on a page of their own.
    pub fn printed_worksheet(puzzles: &[Puzzle], captions: &Captions) -> Vec<Self> {
        let mut questions = Self::page(&captions.title, &captions.rule, &Palette::PRINT);
        questions.large_boards(puzzles, 500.0, |puzzle| Some(puzzle.clues().position()));
        let mut answers = Self::page(&captions.title, &captions.answers, &Palette::PRINT);
        answers.large_boards(puzzles, 500.0, Puzzle::solution);
        vec![questions, answers]
    }

    fn page(title: &str, subtitle: &str, palette: &'static Palette) -> Self {
        let mut page = Self::blank(title.to_owned(), Self::PAGE, palette);
        page.figures = vec![Figure::Fill(Area { corner: [0.0; 2], extent: Self::PAGE }, Color::WHITE)];
        page.write([MIDDLE, 80.0], 38.0, title);
        page.write([MIDDLE, 128.0], 17.0, subtitle);
        page
    }

    /// Two in a row, with rows that are `step` apart.
    fn large_boards(&mut self, puzzles: &[Puzzle], step: f32, shown: fn(&Puzzle) -> Option<&Position>) {
        for (index, puzzle) in puzzles.iter().enumerate() {
            let Some(position) = shown(puzzle) else { continue };
            let centre = MIDDLE + if index % 2 == 0 { -270.0 } else { 270.0 };
            let top = 0.39 * step + (index / 2) as f32 * step;
            let board = self.board(puzzle, position, [centre, top], PUZZLE_SIDE);
            self.write([board.corner[0] - 26.0, top + 14.0], 28.0, &(index + 1).to_string());
            self.write([centre, board.at(0.0, 1.0)[1] + 16.0], 12.0, &puzzle.code());
        }
    }

    fn write(&mut self, centre: Point, height: f32, text: &str) {
        self.figures.push(Figure::Text { centre, height, text: text.to_owned(), color: Color::BLACK });
    }

    /// Draws `position` on the puzzle's board, about `side` wide and hanging from the middle of its top edge.
    fn board(&mut self, puzzle: &Puzzle, position: &Position, [middle, top]: Point, side: f32) -> Area {
        let size = position.size();
        let cell = (side / size.get() as f32).round();
        let layout = Layout::whole(size, [(middle - cell * size.get() as f32 / 2.0).round(), top], cell);
        let map = RegionMap::of(puzzle.clues().rules());
        let attacks =
            Attacks::of(&puzzle.clues().with(position.clone()).expect("a puzzle and its solution have one size"));
        let givens = puzzle.clues().position().queens();
        self.figures.extend(draw(
            &Picture { regions: map.as_ref(), givens, palette: self.palette, ..Picture::plain(position, &attacks) },
            &layout,
        ));
        layout.board()
    }
}
