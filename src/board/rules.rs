//! The two sets of rules, chess and regions, and the [`Board`] that pairs a position with one of them.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Conflict, Line, LineCounts, Position, Size, Square, region_letter};

/// The rules that say which queens can stand on a board together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rules {
    /// No two queens share a row, a column or a diagonal.
    Chess,
    /// No two queens share a row, a column or a region, and no two touch.
    Regions(Arc<Regions>),
}

impl Rules {
    /// The lines along which a queen attacks from edge to edge.
    pub fn lines(&self) -> &'static [Line] {
        match self {
            Self::Chess => &Line::ALL,
            Self::Regions(_) => &[Line::Row, Line::Column],
        }
    }
}

/// A position and the rules that it is played by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    position: Position,
    /// If the rules have regions, those have the same size as the position.
    rules: Rules,
}

/// The position under the rules of chess.
impl From<Position> for Board {
    fn from(position: Position) -> Self {
        Self { position, rules: Rules::Chess }
    }
}

/// The region board with nothing on it.
impl From<Regions> for Board {
    fn from(regions: Regions) -> Self {
        Self { position: Position::empty(regions.size()), rules: Rules::Regions(Arc::new(regions)) }
    }
}

impl Board {
    /// The same rules with another position, or `None` if that position has a different size.
    pub fn with_position(&self, position: Position) -> Option<Self> {
        (position.size() == self.size()).then(|| Self { position, rules: self.rules.clone() })
    }

    /// The same rules and blocked squares with other queens, which must be allowed there.
    pub(crate) fn with_queens(&self, queens: impl IntoIterator<Item = Square>) -> Self {
        Self { position: self.position.with_queens(queens), rules: self.rules.clone() }
    }

    /// The same board with `squares` blocked too, except for those that hold a queen.
    pub(crate) fn with_blocked(&self, squares: &[Square]) -> Self {
        let mut blocked = [self.position.blocked(), squares].concat();
        blocked.retain(|&square| !self.position.has_queen(square));
        Self { position: Position::from_valid(self.size(), self.queens().to_vec(), blocked), rules: self.rules.clone() }
    }

    /// The same rules, with nothing on the board.
    pub fn cleared(&self) -> Self {
        Self { position: Position::empty(self.size()), rules: self.rules.clone() }
    }

    /// The same board with its regions, if it has any, lettered from A in reading order.
    pub fn lettered_in_order(&self) -> Self {
        let Rules::Regions(regions) = &self.rules else { return self.clone() };
        Self { position: self.position.clone(), rules: Rules::Regions(Arc::new(regions.lettered_in_order())) }
    }

    /// The queens and the blocked squares.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The queens and the blocked squares, without the rules.
    pub fn into_position(self) -> Position {
        self.position
    }

    /// The rules that the board is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The side of the board.
    pub fn size(&self) -> Size {
        self.position.size()
    }

    /// The queens, top row first.
    pub fn queens(&self) -> &[Square] {
        self.position.queens()
    }

    /// Whether this is a region board.
    pub fn has_regions(&self) -> bool {
        matches!(self.rules, Rules::Regions(_))
    }

    /// Whether this is an empty chess board, the only kind whose solutions form families.
    pub fn is_empty_chess(&self) -> bool {
        !self.has_regions() && self.position.is_empty()
    }

    /// The pairs of queens that break the rules: in chess the neighbors along each line, and with regions every pair.
    pub fn clashes(&self) -> Box<dyn Iterator<Item = Clash> + '_> {
        match &self.rules {
            Rules::Chess => Box::new(self.position.conflicts().map(Clash::from)),
            Rules::Regions(regions) => Box::new(regions.clashes(self.queens())),
        }
    }

    /// The number of pairs of queens that break the rules, whatever stands between them.
    pub fn attacking_pairs(&self) -> u64 {
        match &self.rules {
            Rules::Chess => LineCounts::from_position(&self.position).attacking_pairs(),
            Rules::Regions(_) => self.clashes().count() as u64,
        }
    }

    /// Whether any two queens break the rules.
    pub fn has_conflict(&self) -> bool {
        match &self.rules {
            Rules::Chess => self.position.has_conflict(),
            Rules::Regions(_) => self.clashes().next().is_some(),
        }
    }

    /// Whether the board has N queens and no conflict.
    pub fn is_solved(&self) -> bool {
        self.queens().len() == self.size().as_usize() && !self.has_conflict()
    }
}

const LETTER_COUNT: u32 = 26;

/// A board of size N that is divided into N regions, each with a letter. A region may be in several pieces.
///
/// Each row, column and region takes one queen, and no two touch. Diagonals do not attack further.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions {
    size: Size,
    /// The region of each square, row by row.
    region_by_square: Vec<u8>,
}

/// Why a grid of letters is not a region board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RegionsError {
    /// The board is too small, or too large for the alphabet.
    #[error("one has a size from 4 to 26, not {0}")]
    Size(u32),
    /// The number of regions differs from the size.
    #[error("size {size} needs {size} regions, and it has {regions}")]
    Count {
        /// The side of the board.
        size: u32,
        /// The number of regions that the board has.
        regions: usize,
    },
}

impl Regions {
    /// The sizes that a region board can have.
    pub const SIZES: RangeInclusive<u32> = 4..=LETTER_COUNT;

    /// The board with the region that `region_of` gives for each square.
    pub fn new(side: u32, region_of: impl FnMut(Square) -> u32) -> Result<Self, RegionsError> {
        let size = Self::checked_size(side)?;
        let region_by_square: Vec<u32> = size.squares().map(region_of).collect();
        let mut distinct = region_by_square.clone();
        distinct.sort_unstable();
        distinct.dedup();
        if distinct.len() != size.as_usize() || distinct.last() >= Some(&LETTER_COUNT) {
            return Err(RegionsError::Count { size: side, regions: distinct.len() });
        }
        Ok(Self { size, region_by_square: region_by_square.into_iter().map(|region| region as u8).collect() })
    }

    /// Turns `side` into a [`Size`], if a region board can have that size.
    pub fn checked_size(side: u32) -> Result<Size, RegionsError> {
        if Self::SIZES.contains(&side) { Ok(Size::clamped(side)) } else { Err(RegionsError::Size(side)) }
    }

    /// The side of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The region that `square` is in.
    pub fn region_at(&self, square: Square) -> u32 {
        self.region_by_square[self.size.index(square)].into()
    }

    /// The same regions, lettered from A in the reading order of their first squares.
    pub fn lettered_in_order(&self) -> Self {
        let mut seen = Vec::new();
        for &region in &self.region_by_square {
            if !seen.contains(&region) {
                seen.push(region);
            }
        }
        let letter = |region| seen.iter().take_while(|&other| other != region).count() as u8;
        Self { size: self.size, region_by_square: self.region_by_square.iter().map(letter).collect() }
    }

    /// Whether some region is in several pieces, which its borders alone do not show.
    pub fn has_scattered_region(&self) -> bool {
        let pieces = self.size.connected_pieces(|a, b| self.region_at(a) != self.region_at(b));
        pieces.into_iter().any(|piece| piece >= self.size.get())
    }

    /// Why queens cannot stand on both of two different squares, or `None` if they can.
    pub fn contact(&self, a: Square, b: Square) -> Option<Contact> {
        match Line::between(a, b) {
            Some(line @ (Line::Row | Line::Column)) => Some(Contact::Line(line)),
            _ if self.region_at(a) == self.region_at(b) => Some(Contact::Region(self.region_at(a))),
            _ => a.touches(b).then_some(Contact::Corner),
        }
    }

    /// Every pair of `queens` that breaks the rules. `queens` must be sorted.
    pub fn clashes<'a>(&'a self, queens: &'a [Square]) -> impl Iterator<Item = Clash> + 'a {
        queens.iter().enumerate().flat_map(move |(index, &a)| {
            queens[index + 1..].iter().filter_map(move |&b| Some(Clash { a, b, contact: self.contact(a, b)? }))
        })
    }
}

/// Writes the letters, a line for each row.
impl fmt::Display for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.region_by_square.chunks(self.size.as_usize()) {
            writeln!(f, "{}", row.iter().map(|&region| region_letter(region.into())).collect::<String>())?;
        }
        Ok(())
    }
}

/// Two queens that break the rules, on either kind of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    /// The upper queen; in a row, the left one.
    pub a: Square,
    /// The other queen.
    pub b: Square,
    /// The rule that the two queens break.
    pub contact: Contact,
}

/// The way in which two queens break the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    /// The queens share a line.
    Line(Line),
    /// Both queens are in this region.
    Region(u32),
    /// The queens touch at a corner, on a region board.
    Corner,
}

impl From<Conflict> for Clash {
    fn from(Conflict { a, b, line }: Conflict) -> Self {
        Self { a, b, contact: Contact::Line(line) }
    }
}
