//! Plain backtracking on bit masks, in either direction and from any solution. High in the tree it looks ahead, so as
//! not to enter a subtree that has nothing to list.

use crate::board::{Position, Size, Solution, Square, Symmetry, set_bits};
use crate::solver::complete::CompleteSearch;
use crate::solver::masks::Masks;
use crate::solver::{Meter, Stopped};

/// A subtree with this many open rows is entered only once the complete search has found a completion in it. Row-by-row
/// backtracking could otherwise spend years above a row that cannot be filled. On a larger board the last rows have
/// fewer free squares, so more of them are quick to go through.
fn min_rows_to_look_ahead(size: Size) -> u32 {
    13 + size.get().saturating_sub(16) / 3
}

/// Which way to go through the order of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards the last solution.
    Forward,
    /// Towards the first solution.
    Backward,
}

/// The state of one row: the columns still to try, and those that the queens above attack in each direction.
#[derive(Clone, Copy, Default)]
struct Frame {
    untried: u32,
    straight: u32,
    left: u32,
    right: u32,
}

pub(super) struct Walk {
    masks: Masks,
    /// For each row, its free squares or the square of its queen.
    allowed: [u32; 32],
    direction: Direction,
    frames: [Frame; 32],
    columns: [u32; 32],
    row: usize,
    rows_to_look_ahead: usize,
    /// Set if only the first members of families are wanted: maps this board to the one on which they come first.
    pub first_members_under: Option<Symmetry>,
}

impl Walk {
    /// `queens` are the queens that have already been placed on `masks`.
    pub fn new(masks: Masks, queens: &[Square], direction: Direction) -> Self {
        let mut allowed = masks.free;
        for queen in queens.iter().filter(|queen| masks.open_rows >> queen.row & 1 == 0) {
            allowed[queen.row as usize] = 1 << queen.column;
        }
        let mut frames = [Frame::default(); 32];
        frames[0].untried = allowed[0];
        let is_high = |row: &u32| (masks.open_rows >> row >> 1).count_ones() >= min_rows_to_look_ahead(masks.size);
        let rows_to_look_ahead = (0..masks.size.get()).take_while(is_high).count();
        Self {
            masks,
            allowed,
            direction,
            frames,
            columns: [0; 32],
            row: 0,
            rows_to_look_ahead,
            first_members_under: None,
        }
    }

    /// Skips the solutions that come before `start`, which must be a completion.
    pub fn skip_to(&mut self, start: &Solution) {
        let last_row = start.columns().len() - 1;
        for (row, &column) in start.columns().iter().enumerate() {
            let before = (1 << column) - 1;
            self.frames[row].untried &=
                if self.direction == Direction::Forward { !before } else { before | 1 << column };
            if row < last_row {
                self.frames[row].untried &= !(1 << column);
                self.columns[row] = column;
                self.frames[row + 1] = self.frame_below(row, 1 << column);
            }
        }
        self.row = last_row;
    }

    #[inline]
    fn frame_below(&self, row: usize, queen: u32) -> Frame {
        let frame = self.frames[row];
        let (straight, left, right) = (frame.straight | queen, (frame.left | queen) >> 1, (frame.right | queen) << 1);
        Frame { untried: self.allowed[row + 1] & !(straight | left | right), straight, left, right }
    }

    pub fn next(&mut self, meter: &mut Meter) -> Result<Option<Solution>, Stopped> {
        let size = self.masks.size.as_usize();
        loop {
            let (row, untried) = (self.row, self.frames[self.row].untried);
            if untried == 0 {
                let Some(above) = row.checked_sub(1) else { return Ok(None) };
                self.row = above;
                continue;
            }
            meter.spend(8)?;
            let column = match self.direction {
                Direction::Forward => untried.trailing_zeros(),
                Direction::Backward => untried.ilog2(),
            };
            self.frames[row].untried ^= 1 << column;
            self.columns[row] = column;
            if row + 1 == size {
                let solution = Solution::new(self.columns[..size].to_vec());
                return Ok(Some(solution.expect("backtracking placed two queens on one line")));
            }
            let below = self.frame_below(row, 1 << column);
            if below.untried != 0 && (row >= self.rows_to_look_ahead || self.can_finish(meter)?) {
                self.frames[row + 1] = below;
                self.row += 1;
            }
        }
    }

    #[cold]
    fn can_finish(&self, meter: &mut Meter) -> Result<bool, Stopped> {
        meter.spend(10_000)?;
        let placed = (0..=self.row).map(|row| Square::new(row as u32, self.columns[row]));
        if let Some(symmetry) = self.first_members_under {
            let size = self.masks.size;
            return can_be_first_member(size, placed.map(|queen| symmetry.apply(queen, size)), meter);
        }
        let masks = placed.fold(self.masks.clone(), |masks, queen| masks.with_queen(queen));
        Ok(CompleteSearch::from_masks(&masks).find(meter)?.is_some())
    }
}

#[derive(Clone)]
struct PartialBoard {
    masks: Masks,
    /// For each row, the bit of its queen or 0.
    queens: [u32; 32],
}

/// Whether `queens` can be completed to the first member of a family. Without this test, a list of families would
/// reject whole subtrees one solution at a time.
///
/// A solution comes first if none of its images is less. So row by row, each image that has been equal so far must
/// have its queen either further right, which settles it, or on the same square.
///
/// `queens` must be free of conflicts, on a board of size up to 32 with no blocked square.
fn can_be_first_member(size: Size, queens: impl Iterator<Item = Square>, meter: &mut Meter) -> Result<bool, Stopped> {
    let Ok(masks) = Masks::new(&Position::empty(size), "listing") else { return Ok(false) };
    let board = queens.fold(PartialBoard { masks, queens: [0; 32] }, |board, queen| board.with_queen(queen));
    board.settle_row(0, &Symmetry::ALL[1..], meter)
}

impl PartialBoard {
    fn has_queen(&self, square: Square) -> bool {
        self.queens[square.row as usize] >> square.column & 1 == 1
    }

    fn with_queen(&self, queen: Square) -> Self {
        let mut next = Self { masks: self.masks.with_queen(queen), queens: self.queens };
        next.queens[queen.row as usize] = 1 << queen.column;
        next
    }

    /// Tries each queen of `row`. The images under the symmetries `equal` match the board in all rows above it.
    fn settle_row(&self, row: u32, equal: &[Symmetry], meter: &mut Meter) -> Result<bool, Stopped> {
        if equal.is_empty() || row == self.masks.size.get() {
            meter.spend(10_000)?;
            return Ok(CompleteSearch::from_masks(&self.masks).find(meter)?.is_some());
        }
        let columns = self.queens[row as usize] | self.masks.free[row as usize];
        for queen in set_bits(columns).map(|column| Square::new(row, column)) {
            if self.with_queen(queen).compare(queen, equal, &[], meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Branches on how the image under each symmetry of `undecided` compares with the board in the row of `queen`. The
    /// images under `equal` are known to match in that row.
    fn compare(
        mut self,
        queen: Square,
        undecided: &[Symmetry],
        equal: &[Symmetry],
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        meter.spend(200)?;
        if self.masks.has_row_without_free_square() {
            return Ok(false);
        }
        let Some((&symmetry, undecided)) = undecided.split_first() else {
            return self.settle_row(queen.row + 1, equal, meter);
        };
        let size = self.masks.size;
        for further_left in (0..queen.column).map(|column| symmetry.apply(Square::new(queen.row, column), size)) {
            if self.has_queen(further_left) {
                return Ok(false);
            }
            self.masks.block(further_left);
        }
        let same = symmetry.apply(queen, size);
        let matching = (self.has_queen(same) || self.masks.is_free(same)).then(|| self.with_queen(same));
        self.masks.block(same);
        if !self.has_queen(same) && self.compare(queen, undecided, equal, meter)? {
            return Ok(true);
        }
        matching.map_or(Ok(false), |board| board.compare(queen, undecided, &[equal, &[symmetry]].concat(), meter))
    }
}
