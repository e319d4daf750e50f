//! Forward checking: each queen removes the squares that it attacks from the open rows, so that no square is tried in
//! vain, and a row with none left ends the branch at once.

use super::search::{Counters, Detail, Event, Search, open_rows, squares_in_row, unblocked_columns};
use crate::board::{Position, Square, Unit, set_bits};

#[derive(Clone, Copy)]
pub(super) enum RowOrder {
    FromTheTop,
    /// Minimum remaining values (MRV). The topmost row wins a tie.
    FewestSquaresFirst,
}

#[derive(Clone)]
pub(super) struct ForwardChecking {
    order: RowOrder,
    /// The given queens, and then the search's own.
    queens: Vec<Square>,
    /// One frame for the start, and one after each queen that the search has placed.
    frames: Vec<Frame>,
    last_event: Event,
}

/// The open rows, and the squares that remain in each. The sets of rows and of columns are bit masks.
#[derive(Clone)]
struct Frame {
    open: u32,
    remaining: [u32; 32],
    wiped_out: Option<u32>,
    /// The row that is filled next, and its squares that have yet to be tried.
    row: u32,
    untried: u32,
}

impl Frame {
    fn rows(&self) -> impl Iterator<Item = u32> + use<> {
        set_bits(self.open)
    }

    /// Removes the squares that `queen` attacks from `row`.
    fn remove_attacked(&mut self, queen: Square, row: u32) {
        let column = 1_u32 << queen.column;
        let distance = row.abs_diff(queen.row);
        self.remaining[row as usize] &= !(column | column << distance | column >> distance);
    }

    fn choose_row(&mut self, order: RowOrder) {
        let row = match order {
            RowOrder::FromTheTop => self.rows().next(),
            RowOrder::FewestSquaresFirst => self.rows().min_by_key(|&row| self.remaining[row as usize].count_ones()),
        };
        self.row = row.unwrap_or(0);
        self.untried = if row.is_some() && self.wiped_out.is_none() { self.remaining[self.row as usize] } else { 0 };
    }
}

impl ForwardChecking {
    pub fn new(start: &Position, order: RowOrder) -> Self {
        let open = open_rows(start).map(|row| 1 << row).sum();
        let mut frame = Frame { open, remaining: [0; 32], wiped_out: None, row: 0, untried: 0 };
        for row in frame.rows() {
            frame.remaining[row as usize] = unblocked_columns(start, row);
            start.queens().iter().for_each(|&queen| frame.remove_attacked(queen, row));
        }
        frame.wiped_out = frame.rows().find(|&row| frame.remaining[row as usize] == 0);
        frame.choose_row(order);
        Self { order, queens: start.queens().to_vec(), frames: vec![frame], last_event: Event::Start }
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
            let tested = u64::from(next.remaining[row as usize].count_ones());
            counters.checks += tested;
            counters.evaluated += tested;
            next.remove_attacked(queen, row);
            if next.remaining[row as usize] == 0 {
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
        if self.frames.len() == 1 {
            return Event::Exhausted;
        }
        self.frames.pop();
        Event::Backtrack(self.queens.pop().expect("each frame but the first has a queen"))
    }
}

impl Search for ForwardChecking {
    fn step(&mut self, counters: &mut Counters) -> Event {
        let frame = self.top();
        let is_new_frame = matches!(self.last_event, Event::Start | Event::Place(_));
        self.last_event = match frame.wiped_out {
            Some(row) if is_new_frame => Event::WipeOut(Unit::Row(row)),
            _ if frame.open == 0 && is_new_frame => Event::Solution,
            _ if frame.untried != 0 => self.place(counters),
            _ => self.backtrack(),
        };
        self.last_event
    }

    fn queens(&self) -> Vec<Square> {
        self.queens.clone()
    }

    fn detail(&self) -> Detail {
        let frame = self.top();
        Detail::Remaining(frame.rows().flat_map(|row| squares_in_row(row, frame.remaining[row as usize])).collect())
    }

    fn clone_box(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}
