//! Forward checking: each queen strikes the squares that she attacks from the open rows, so that no square is tried
//! in vain, and a row with none left ends the branch at once.

use super::search::{Counters, Detail, Event, Search, open_rows, squares_of, unblocked};
use crate::board::{Position, Square, Unit, bits};

#[derive(Clone, Copy)]
pub(super) enum RowOrder {
    FromTheTop,
    /// Minimum remaining values. The topmost wins a tie.
    FewestSquaresFirst,
}

#[derive(Clone)]
pub(super) struct ForwardChecking {
    order: RowOrder,
    /// The given queens, and then the search's own.
    queens: Vec<Square>,
    /// One for the start, and one after each of the search's queens.
    frames: Vec<Frame>,
    last: Event,
}

/// The sets of rows and of columns are bits.
#[derive(Clone)]
struct Frame {
    open: u32,
    left: [u32; 32],
    wiped_out: Option<u32>,
    /// The row that is filled next, and its squares that have yet to be tried.
    row: u32,
    untried: u32,
}

impl Frame {
    fn rows(&self) -> impl Iterator<Item = u32> + use<> {
        bits(self.open)
    }

    /// Strikes what `queen` attacks from `row`.
    fn strike(&mut self, queen: Square, row: u32) {
        let column = 1_u32 << queen.column;
        let distance = row.abs_diff(queen.row);
        self.left[row as usize] &= !(column | column << distance | column >> distance);
    }

    fn choose_row(&mut self, order: RowOrder) {
        let row = match order {
            RowOrder::FromTheTop => self.rows().next(),
            RowOrder::FewestSquaresFirst => self.rows().min_by_key(|&row| self.left[row as usize].count_ones()),
        };
        self.row = row.unwrap_or(0);
        self.untried = if row.is_some() && self.wiped_out.is_none() { self.left[self.row as usize] } else { 0 };
    }
}

impl ForwardChecking {
    pub fn new(start: &Position, order: RowOrder) -> Self {
        let open = open_rows(start).map(|row| 1 << row).sum();
        let mut frame = Frame { open, left: [0; 32], wiped_out: None, row: 0, untried: 0 };
        for row in frame.rows() {
            frame.left[row as usize] = unblocked(start, row);
            start.queens().iter().for_each(|&queen| frame.strike(queen, row));
        }
        frame.wiped_out = frame.rows().find(|&row| frame.left[row as usize] == 0);
        frame.choose_row(order);
        Self { order, queens: start.queens().to_vec(), frames: vec![frame], last: Event::Start }
    }

    fn top(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }

    fn place(&mut self, counters: &mut Counters) -> Event {
        let depth = self.frames.len() - 1;
        let frame = &mut self.frames[depth];
        let queen = Square::new(frame.row, frame.untried.trailing_zeros());
        frame.untried &= frame.untried - 1;

        let mut next = frame.clone();
        next.open &= !(1 << queen.row);
        for row in next.rows() {
            let tested = u64::from(next.left[row as usize].count_ones());
            counters.checks += tested;
            counters.evaluated += tested;
            next.strike(queen, row);
            if next.left[row as usize] == 0 {
                next.wiped_out = Some(row);
                break;
            }
        }
        next.choose_row(self.order);
        self.frames.push(next);
        self.queens.push(queen);
        Event::Place(queen)
    }

    fn backtrack(&mut self) -> Event {
        let Some(queen) = self.queens.pop_if(|_| self.frames.len() > 1) else { return Event::Exhausted };
        self.frames.pop();
        Event::Backtrack(queen)
    }
}

impl Search for ForwardChecking {
    fn step(&mut self, counters: &mut Counters) -> Event {
        let frame = self.top();
        let has_just_come = matches!(self.last, Event::Start | Event::Place(_));
        self.last = match frame.wiped_out {
            Some(row) if has_just_come => Event::WipeOut(Unit::Row(row)),
            _ if frame.open == 0 && has_just_come => Event::Solution,
            _ if frame.untried != 0 => self.place(counters),
            _ => self.backtrack(),
        };
        self.last
    }

    fn queens(&self) -> Vec<Square> {
        self.queens.clone()
    }

    fn detail(&self) -> Detail {
        let frame = self.top();
        Detail::Left(frame.rows().flat_map(|row| squares_of(row, frame.left[row as usize])).collect())
    }

    fn boxed(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}
