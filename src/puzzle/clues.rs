use std::fmt;

use super::recipe::Kind;
use crate::board::{Position, Regions, Size};
use crate::deduce::Constraints;

/// A board of either kind, with the queens and the blocked squares that are on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    position: Position,
    regions: Option<Regions>,
}

impl Clues {
    /// `None` unless it has the size of a classic puzzle.
    pub fn classic(position: Position) -> Option<Self> {
        Kind::Classic.sizes().contains(&position.size().get()).then_some(Self { position, regions: None })
    }

    /// A region board with nothing on it.
    pub fn of_regions(regions: Regions) -> Self {
        Self { position: Position::empty(regions.size()), regions: Some(regions) }
    }

    /// The same board with `position` on it, if that has its size.
    pub fn with(&self, position: Position) -> Option<Self> {
        (position.size() == self.size()).then(|| Self { position, regions: self.regions.clone() })
    }

    /// The same board with nothing on it.
    pub fn bare(&self) -> Self {
        Self { position: Position::empty(self.size()), regions: self.regions.clone() }
    }

    /// The queens and the blocked squares.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// `None` on a classic board.
    pub fn regions(&self) -> Option<&Regions> {
        self.regions.as_ref()
    }

    /// The side of the board.
    pub fn size(&self) -> Size {
        self.position.size()
    }

    /// Whether it has regions.
    pub fn kind(&self) -> Kind {
        if self.regions.is_some() { Kind::Regions } else { Kind::Classic }
    }

    pub(super) fn constraints(&self) -> Constraints {
        self.regions.as_ref().map_or_else(|| Constraints::classic(self.size()), Constraints::of_regions)
    }
}

/// Writes the regions' letters, if there are any, and the position as a `grid`, unless it adds nothing to them.
impl fmt::Display for Clues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = crate::write(&self.position, crate::Format::Grid).map_err(|_| fmt::Error)?;
        match &self.regions {
            None => write!(f, "{grid}"),
            Some(regions) if self.position.is_empty() => write!(f, "{regions}"),
            Some(regions) => write!(f, "{regions}\n{grid}"),
        }
    }
}
