//! The units of a board, and which of its squares clash.

use super::squares::{MAX_SIDE, SquareSet};
use crate::board::{Board, Line, Regions, Rules, Size, Square, Unit};

/// The kinds of unit. Units of one kind never overlap. Regions come first, as that is where a player looks first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitKind {
    Region,
    Row,
    Column,
}

impl UnitKind {
    pub const ALL: [Self; 3] = [Self::Region, Self::Row, Self::Column];

    pub fn unit(self, index: u32) -> Unit {
        match self {
            Self::Region => Unit::Region(index),
            Self::Row => Unit::Row(index),
            Self::Column => Unit::Column(index),
        }
    }

    /// The kind of `unit`, and its index.
    pub fn split(unit: Unit) -> (Self, u32) {
        match unit {
            Unit::Region(index) => (Self::Region, index),
            Unit::Row(index) => (Self::Row, index),
            Unit::Column(index) => (Self::Column, index),
        }
    }
}

/// The rules of one board, as lookup tables.
#[derive(Clone)]
pub struct Constraints {
    size: Size,
    /// The squares of each unit, by its kind and index.
    units: Vec<[SquareSet; MAX_SIDE as usize]>,
    /// For each square: itself, its row and column, and its diagonals as far as they reach.
    lines: Vec<SquareSet>,
    /// For each square: its `lines` and its region.
    reach: Vec<SquareSet>,
    /// The region of each square. Empty on a classic board.
    regions: Vec<u32>,
}

impl Constraints {
    /// The constraints of `board`, which has a size up to 32.
    pub fn from_board(board: &Board) -> Self {
        match board.rules() {
            Rules::Chess => Self::classic(board.size()),
            Rules::Regions(regions) => Self::from_regions(regions),
        }
    }

    /// The constraints of a chess board of a size up to 32.
    pub fn classic(size: Size) -> Self {
        Self::with_diagonal_reach(size.get(), size)
    }

    /// The squares where `rows` and `columns` of a classic board cross, as a board of their own. Both lists have the
    /// same length, from 1 to 32.
    pub fn from_crossings(rows: &[u32], columns: &[u32]) -> Self {
        let size = Size::clamped(rows.len() as u32);
        let original = |square: Square| Square::new(rows[square.row as usize], columns[square.column as usize]);
        let reach =
            |queen| size.squares().filter(|&other| Line::between(original(queen), original(other)).is_some()).collect();
        Self { reach: size.squares().map(reach).collect(), ..Self::with_diagonal_reach(0, size) }
    }

    pub fn from_regions(regions: &Regions) -> Self {
        let size = regions.size();
        let mut constraints = Self::with_diagonal_reach(1, size);
        for square in size.squares() {
            constraints.regions.push(regions.region_at(square));
            constraints.units[UnitKind::Region as usize][regions.region_at(square) as usize].insert(square);
        }
        for region in 0..MAX_SIDE {
            constraints.update_reach(region);
        }
        constraints
    }

    /// A board with no regions, on which a queen attacks `reach` squares far along the diagonals.
    fn with_diagonal_reach(reach: u32, size: Size) -> Self {
        let mut units = vec![[SquareSet::default(); MAX_SIDE as usize]; UnitKind::ALL.len()];
        let mut diagonals = vec![[SquareSet::default(); 2]; 2 * size.as_usize()];
        for square in size.squares() {
            units[UnitKind::Row as usize][square.row as usize].insert(square);
            units[UnitKind::Column as usize][square.column as usize].insert(square);
            diagonals[Line::Diagonal.index(square, size)][0].insert(square);
            diagonals[Line::AntiDiagonal.index(square, size)][1].insert(square);
        }
        let rows = &units[UnitKind::Row as usize];
        let lines_of = |square: Square| {
            let near_rows = square.row.saturating_sub(reach)..size.get().min(square.row + reach + 1);
            let near = near_rows.fold(SquareSet::default(), |near, row| near | rows[row as usize]);
            let both_diagonals =
                diagonals[Line::Diagonal.index(square, size)][0] | diagonals[Line::AntiDiagonal.index(square, size)][1];
            rows[square.row as usize] | units[UnitKind::Column as usize][square.column as usize] | both_diagonals & near
        };
        let lines: Vec<SquareSet> = size.squares().map(lines_of).collect();
        Self { size, units, reach: lines.clone(), lines, regions: Vec::new() }
    }

    /// Moves `square` of a region board to `region`.
    pub fn set_region(&mut self, square: Square, region: u32) {
        let former = std::mem::replace(&mut self.regions[self.size.index(square)], region);
        let regions = &mut self.units[UnitKind::Region as usize];
        regions[former as usize].remove(square);
        regions[region as usize].insert(square);
        self.update_reach(former);
        self.update_reach(region);
    }

    fn update_reach(&mut self, region: u32) {
        let squares = *self.squares(Unit::Region(region));
        for index in squares.iter().map(|square| self.size.index(square)) {
            self.reach[index] = self.lines[index] | squares;
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The squares of `unit`. Empty for a unit that the board does not have.
    #[inline]
    pub fn squares(&self, unit: Unit) -> &SquareSet {
        let (kind, index) = UnitKind::split(unit);
        &self.units[kind as usize][index as usize]
    }

    /// The index of the unit of this kind that `square` is in.
    #[inline]
    pub fn index(&self, kind: UnitKind, square: Square) -> Option<u32> {
        match kind {
            UnitKind::Region => self.region(square),
            UnitKind::Row => Some(square.row),
            UnitKind::Column => Some(square.column),
        }
    }

    #[inline]
    pub fn region(&self, square: Square) -> Option<u32> {
        self.regions.get(self.size.index(square)).copied()
    }

    /// The squares that a queen on `square` rules out, its own included.
    #[inline]
    pub fn reach(&self, square: Square) -> &SquareSet {
        &self.reach[self.size.index(square)]
    }
}
