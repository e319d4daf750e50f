//! Lists the completions of a position in order, either all of them or one for each family.

use std::collections::VecDeque;

use super::walk::{Direction, Walk};
use crate::board::{Position, Solution, Square, Symmetry, TooLarge, set_bits};
use crate::solver::masks::Masks;
use crate::solver::{Limit, Meter, Stopped};

/// Whether backtracking fills the board row by row or column by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Axis {
    /// Rows from the top, each from the left.
    #[default]
    Row,
    /// Columns from the left, each from the top.
    Column,
}

impl Axis {
    /// Converts a square between the board and an equivalent search by rows, in either direction.
    pub fn orient(self, square: Square) -> Square {
        if self == Self::Row { square } else { square.transposed() }
    }

    /// The symmetry that turns a search along this axis into a search by rows, and its results back.
    fn symmetry(self) -> Symmetry {
        if self == Self::Row { Symmetry::Identity } else { Symmetry::Transpose }
    }

    pub(super) fn orient_solution(self, solution: Solution) -> Solution {
        if self == Self::Row { solution } else { solution.transformed(self.symmetry()) }
    }
}

/// The completions of a position of size up to 32, in the order in which plain backtracking meets them: top row
/// first, columns left to right. They are found as they are asked for, in constant memory.
///
/// ```
/// use nqueens::{Limit, Position, Size};
///
/// let mut solutions = nqueens::solutions(&Position::empty(Size::new(4)?), &Limit::none())?;
/// assert_eq!(solutions.next().unwrap()?.columns(), [1, 3, 0, 2]);
/// assert_eq!(solutions.next().unwrap()?.columns(), [2, 0, 3, 1]);
/// assert!(solutions.next().is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solutions(position: &Position, limit: &Limit) -> Result<Solutions, TooLarge> {
    Ok(Listing::new(position, Axis::Row)?.walk(None, Direction::Forward, limit))
}

/// An ordered list of completions that is never stored.
#[derive(Clone, Debug)]
pub struct Listing {
    /// The position, transposed if the search goes by columns. So is `masks`.
    pub(super) position: Position,
    pub(super) masks: Masks,
    pub(super) axis: Axis,
    pub(super) one_per_family: bool,
}

impl Listing {
    /// All completions of `position`.
    pub fn new(position: &Position, axis: Axis) -> Result<Self, TooLarge> {
        let position = position.transformed(axis.symmetry());
        Ok(Self { masks: Masks::new(&position, "listing")?, position, axis, one_per_family: false })
    }

    /// If `wanted`, keeps only the first member of each family. Valid only for the empty board.
    pub fn one_per_family(self, wanted: bool) -> Self {
        Self { one_per_family: wanted, ..self }
    }

    /// Iterates from `start`, which must be in the list, or else from the end at which `direction` begins.
    pub fn walk(&self, start: Option<&Solution>, direction: Direction, limit: &Limit) -> Solutions {
        let mut subtrees = if self.one_per_family { self.family_subtrees() } else { vec![self.masks.clone()] };
        if direction == Direction::Backward {
            subtrees.reverse();
        }
        let start = start.map(|start| self.axis.orient_solution(start.clone()));
        let mut walks = VecDeque::new();
        for masks in subtrees {
            let lacks = |start: &Solution| !masks.is_free(Square::new(0, start.columns()[0]));
            let is_before_start = self.one_per_family && walks.is_empty() && start.as_ref().is_some_and(lacks);
            if !is_before_start {
                let mut walk = Walk::new(masks, self.position.queens(), direction);
                walk.first_members_under = self.one_per_family.then_some(self.axis.symmetry());
                walks.push_back(walk);
            }
        }
        if let (Some(walk), Some(start)) = (walks.front_mut(), &start) {
            walk.skip_to(start);
        }
        Solutions { walks, axis: self.axis, one_per_family: self.one_per_family, meter: Meter::new(limit) }
    }

    /// Splits a list of families into one search for each square of the first line. In a family's first member, no
    /// queen on an edge is nearer to a corner than the top row's queen is to the left corner.
    fn family_subtrees(&self) -> Vec<Masks> {
        let last = self.masks.size.get() - 1;
        let subtree = |first: u32| {
            let mut masks = self.masks.clone();
            if self.axis == Axis::Row {
                for (near, symmetry) in (0..first).flat_map(|near| Symmetry::ALL.map(|symmetry| (near, symmetry))) {
                    masks.block(symmetry.apply(Square::new(0, near), masks.size));
                }
            } else {
                // The top row is the first column here, and its queen is in the left half.
                (last / 2 + 1..=last).for_each(|row| masks.block(Square::new(row, 0)));
            }
            masks.free[0] &= 1 << first;
            masks
        };
        set_bits(self.masks.free[0]).map(subtree).filter(|masks| masks.free[0] != 0).collect()
    }
}

/// The iterator that [`solutions`] gives. If the limit is reached, its last item is an error.
pub struct Solutions {
    walks: VecDeque<Walk>,
    axis: Axis,
    one_per_family: bool,
    meter: Meter,
}

impl Iterator for Solutions {
    type Item = Result<Solution, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.walks.front_mut()?.next(&mut self.meter) {
                Ok(Some(solution)) => {
                    let solution = self.axis.orient_solution(solution);
                    if !self.one_per_family || solution.is_first_of_family() {
                        return Some(Ok(solution));
                    }
                }
                Ok(None) => drop(self.walks.pop_front()),
                Err(stopped) => {
                    self.walks.clear();
                    return Some(Err(stopped));
                }
            }
        }
    }
}

impl std::fmt::Debug for Solutions {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
