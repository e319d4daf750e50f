//! The state of a deduction: which squares can still take a queen, and which units still need one.

use super::constraints::{Constraints, UnitKind};
use super::squares::{MAX_SIDE, SquareSet};
use crate::board::{Position, Square, Unit, set_bits};

/// A partly solved board: its queens, and the free squares, which can still take one. A unit is open until it has its
/// queen.
#[derive(Clone, Copy)]
pub struct Candidates<'a> {
    pub(super) constraints: &'a Constraints,
    queens: SquareSet,
    free: SquareSet,
    /// For each kind of unit, a bit mask of the open units.
    open: [u32; UnitKind::ALL.len()],
}

impl<'a> Candidates<'a> {
    /// The board with nothing on it.
    pub fn new(constraints: &'a Constraints) -> Self {
        let mut candidates =
            Self { constraints, queens: SquareSet::default(), free: SquareSet::default(), open: [0; 3] };
        for kind in UnitKind::ALL {
            for index in (0..MAX_SIDE).filter(|&index| !constraints.squares(kind.unit(index)).is_empty()) {
                candidates.open[kind as usize] |= 1 << index;
            }
        }
        candidates.free = candidates.union(UnitKind::Row, candidates.open[UnitKind::Row as usize]);
        candidates
    }

    /// The board with the queens and blocked squares of `position`, or `None` if two of the queens clash.
    pub fn from_position(constraints: &'a Constraints, position: &Position) -> Option<Self> {
        let mut candidates = Self::new(constraints);
        candidates.rule_out(position.blocked().iter().copied().collect());
        for &queen in position.queens() {
            if !candidates.free.contains(queen) {
                return None;
            }
            candidates.place(queen);
        }
        Some(candidates)
    }

    /// Puts a queen on a square, which must be free.
    #[inline]
    pub fn place(&mut self, queen: Square) {
        self.queens.insert(queen);
        self.rule_out(*self.constraints.reach(queen));
        for kind in UnitKind::ALL {
            if let Some(index) = self.constraints.index(kind, queen) {
                self.open[kind as usize] &= !(1 << index);
            }
        }
    }

    pub fn with_queen(mut self, queen: Square) -> Self {
        self.place(queen);
        self
    }

    #[inline]
    pub fn rule_out(&mut self, squares: SquareSet) {
        self.free = self.free - squares;
    }

    pub fn queens(&self) -> &SquareSet {
        &self.queens
    }

    pub fn free(&self) -> &SquareSet {
        &self.free
    }

    #[inline]
    pub fn free_in(&self, unit: Unit) -> SquareSet {
        self.free & *self.constraints.squares(unit)
    }

    pub fn is_solved(&self) -> bool {
        self.open == [0; 3]
    }

    pub(super) fn open_mask(&self, kind: UnitKind) -> u32 {
        self.open[kind as usize]
    }

    pub(super) fn is_open(&self, unit: Unit) -> bool {
        let (kind, index) = UnitKind::split(unit);
        self.open_mask(kind) >> index & 1 == 1
    }

    /// The units that are open at the time of the call.
    pub fn open_units(&self) -> impl Iterator<Item = Unit> + use<> {
        let open = self.open;
        UnitKind::ALL.into_iter().flat_map(move |kind| set_bits(open[kind as usize]).map(move |index| kind.unit(index)))
    }

    /// The open unit with the fewest free squares.
    pub fn tightest_unit(&self) -> Option<Unit> {
        self.open_units().min_by_key(|&unit| self.free_in(unit).len())
    }

    /// All squares of the units in `mask`.
    pub(super) fn union(&self, kind: UnitKind, mask: u32) -> SquareSet {
        set_bits(mask).fold(SquareSet::default(), |all, index| all | *self.constraints.squares(kind.unit(index)))
    }

    /// The free squares from which a queen would take every free square of `unit` away.
    #[inline]
    pub(super) fn squares_wiping_out(&self, unit: Unit) -> SquareSet {
        let mut squares = self.free - *self.constraints.squares(unit);
        for square in self.free_in(unit).iter() {
            squares = squares & *self.constraints.reach(square);
            if squares.is_empty() {
                break;
            }
        }
        squares
    }
}
