//! Backtracking: try each square of a row from the left, and check it against the earliest queen first.

use super::search::{Counters, Detail, Event, LINES, Search, open_rows, squares_of, unblocked};
use crate::board::{Conflict, Position, Size, Square};

const NO_QUEEN: u8 = u8::MAX;

#[derive(Clone)]
pub(super) struct Backtracking {
    size: Size,
    /// The given queens, and then the search's own.
    queens: Vec<Square>,
    /// For each line, the index of the queen on it. That finds the earliest attacker without a loop.
    holders: [[u8; 64]; 3],
    /// One for each row that has no given queen.
    frames: Vec<Frame>,
    /// How many of them have a queen.
    depth: usize,
    last: Event,
}

/// The sets of columns are bits.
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
            let unblocked = unblocked(start, row);
            Frame { row, unblocked, untried: unblocked, rejected: 0 }
        };
        let mut search = Self {
            size: start.size(),
            queens: Vec::new(),
            holders: [[NO_QUEEN; 64]; 3],
            frames: open_rows(start).map(frame).collect(),
            depth: 0,
            last: Event::Start,
        };
        for &queen in start.queens() {
            search.put(queen);
        }
        search
    }

    fn hold(&mut self, square: Square, holder: u8) {
        for (line, holders) in LINES.into_iter().zip(&mut self.holders) {
            holders[line.index(square, self.size)] = holder;
        }
    }

    fn put(&mut self, queen: Square) {
        self.hold(queen, self.queens.len() as u8);
        self.queens.push(queen);
    }

    fn try_square(&mut self, square: Square, counters: &mut Counters) -> Event {
        counters.evaluated += 1;
        let holder = |direction: usize| (self.holders[direction][LINES[direction].index(square, self.size)], direction);
        let (earliest, direction) = holder(0).min(holder(1)).min(holder(2));
        if earliest != NO_QUEEN {
            counters.checks += u64::from(earliest) + 1;
            self.frames[self.depth].rejected |= 1 << square.column;
            return Event::Reject(Conflict {
                a: self.queens[usize::from(earliest)],
                b: square,
                line: LINES[direction],
            });
        }
        counters.checks += self.queens.len() as u64;
        self.put(square);
        self.depth += 1;
        if let Some(frame) = self.frames.get_mut(self.depth) {
            frame.untried = frame.unblocked;
            frame.rejected = 0;
        }
        Event::Place(square)
    }

    fn backtrack(&mut self) -> Event {
        let Some(queen) = self.queens.last().copied().filter(|_| self.depth > 0) else { return Event::Exhausted };
        self.queens.pop();
        self.hold(queen, NO_QUEEN);
        self.depth -= 1;
        Event::Backtrack(queen)
    }
}

impl Search for Backtracking {
    fn step(&mut self, counters: &mut Counters) -> Event {
        self.last = match self.frames.get_mut(self.depth) {
            Some(frame) if frame.untried != 0 => {
                let square = Square::new(frame.row, frame.untried.trailing_zeros());
                frame.untried &= frame.untried - 1;
                self.try_square(square, counters)
            }
            None if !matches!(self.last, Event::Solution) => Event::Solution,
            _ => self.backtrack(),
        };
        self.last
    }

    fn queens(&self) -> Vec<Square> {
        self.queens.clone()
    }

    fn detail(&self) -> Detail {
        let frames = match self.last {
            Event::Backtrack(_) => self.depth + 2,
            Event::Solution | Event::Exhausted => 0,
            _ => self.depth + 1,
        };
        Detail::Rejected(
            self.frames.iter().take(frames).flat_map(|frame| squares_of(frame.row, frame.rejected)).collect(),
        )
    }

    fn boxed(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}
