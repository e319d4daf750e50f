//! Backtracking: try each square of a row from the left, and check it against the earliest queen first.

use super::search::{CROSS_ROW_LINES, Counters, Detail, Event, Search, open_rows, squares_in_row, unblocked_columns};
use crate::board::{Conflict, Position, Size, Square};

const NO_QUEEN: u8 = u8::MAX;

#[derive(Clone)]
pub(super) struct Backtracking {
    size: Size,
    /// The given queens, and then the search's own.
    queens: Vec<Square>,
    /// For each line, the index of the queen on it, so that the earliest attacker is found without a loop.
    queen_on_line: [[u8; 64]; 3],
    /// One frame for each row that has no given queen.
    frames: Vec<Frame>,
    /// The number of frames whose row has a queen.
    depth: usize,
    last_event: Event,
}

/// The progress of the search in one row. The sets of columns are bit masks.
#[derive(Clone)]
struct Frame {
    row: u32,
    unblocked: u32,
    untried: u32,
    rejected: u32,
}

impl Backtracking {
    pub fn new(start: &Position) -> Self {
        let frame = |row| {
            let unblocked = unblocked_columns(start, row);
            Frame { row, unblocked, untried: unblocked, rejected: 0 }
        };
        let mut search = Self {
            size: start.size(),
            queens: Vec::new(),
            queen_on_line: [[NO_QUEEN; 64]; 3],
            frames: open_rows(start).map(frame).collect(),
            depth: 0,
            last_event: Event::Start,
        };
        for &queen in start.queens() {
            search.push_queen(queen);
        }
        search
    }

    fn set_queen_on_lines(&mut self, square: Square, queen_index: u8) {
        for (line, queen_on_line) in CROSS_ROW_LINES.into_iter().zip(&mut self.queen_on_line) {
            queen_on_line[line.index(square, self.size)] = queen_index;
        }
    }

    fn push_queen(&mut self, queen: Square) {
        self.set_queen_on_lines(queen, self.queens.len() as u8);
        self.queens.push(queen);
    }

    fn try_square(&mut self, square: Square, counters: &mut Counters) -> Event {
        counters.evaluated += 1;
        let attacker_along = |direction: usize| {
            (self.queen_on_line[direction][CROSS_ROW_LINES[direction].index(square, self.size)], direction)
        };
        let (earliest, direction) = attacker_along(0).min(attacker_along(1)).min(attacker_along(2));
        if earliest != NO_QUEEN {
            counters.checks += u64::from(earliest) + 1;
            self.frames[self.depth].rejected |= 1 << square.column;
            let attacker = self.queens[usize::from(earliest)];
            return Event::Reject(Conflict { a: attacker, b: square, line: CROSS_ROW_LINES[direction] });
        }
        counters.checks += self.queens.len() as u64;
        self.push_queen(square);
        self.depth += 1;
        if let Some(frame) = self.frames.get_mut(self.depth) {
            frame.untried = frame.unblocked;
            frame.rejected = 0;
        }
        Event::Place(square)
    }

    fn backtrack(&mut self) -> Event {
        if self.depth == 0 {
            return Event::Exhausted;
        }
        let queen = self.queens.pop().expect("each level of the search has a queen");
        self.set_queen_on_lines(queen, NO_QUEEN);
        self.depth -= 1;
        Event::Backtrack(queen)
    }
}

impl Search for Backtracking {
    fn step(&mut self, counters: &mut Counters) -> Event {
        self.last_event = match self.frames.get_mut(self.depth) {
            Some(frame) if frame.untried != 0 => {
                let square = Square::new(frame.row, frame.untried.trailing_zeros());
                frame.untried &= frame.untried - 1;
                self.try_square(square, counters)
            }
            None if !matches!(self.last_event, Event::Solution) => Event::Solution,
            _ => self.backtrack(),
        };
        self.last_event
    }

    fn queens(&self) -> Vec<Square> {
        self.queens.clone()
    }

    fn detail(&self) -> Detail {
        let frame_count = match self.last_event {
            Event::Backtrack(_) => self.depth + 2,
            Event::Solution | Event::Exhausted => 0,
            _ => self.depth + 1,
        };
        let shown_frames = self.frames.iter().take(frame_count);
        Detail::Rejected(shown_frames.flat_map(|frame| squares_in_row(frame.row, frame.rejected)).collect())
    }

    fn clone_box(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}
