//! Why a board has no completion, in steps that a person can follow.

use super::candidates::Candidates;
use super::chain::Chain;
use crate::board::{Square, Unit};

/// Up to this length every order of forced queens is tried. Beyond it, only one.
const LONGEST_SHORTEST_CHAIN: usize = 3;
const LONGEST_CHAIN: usize = 6;
/// The queens that are supposed or forced, in all cases together.
const MOST_QUEENS_IN_CASES: usize = 4;

/// A short proof of a dead end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Forced queens, if any, leave a unit with no free square.
    Chain(Chain),
    /// Some units have too little room.
    Crowding(Crowding),
    /// Each free square of a unit leads to such a chain.
    Cases {
        /// The unit.
        unit: Unit,
        /// Its free squares, each with what a queen there leads to.
        cases: Vec<(Square, Chain)>,
    },
}

/// Units whose free squares lie on fewer lines, or in fewer other units, than they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crowding {
    /// They are of one kind.
    pub units: Vec<Unit>,
    /// Where their free squares are.
    pub within: Within,
    /// Whether it shows only once the squares that other units use up are ruled out.
    pub follows_others: bool,
}

/// What crowded units lie within.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Within {
    /// Units of another kind.
    Units(Vec<Unit>),
    /// Diagonals of one slant, by their ends.
    Diagonals(Vec<[Square; 2]>),
}

impl Reason {
    /// The queens that it has a person imagine, or the units to take in together.
    pub fn steps(&self) -> usize {
        match self {
            Self::Chain(chain) => chain.forced.len(),
            Self::Crowding(crowding) if crowding.follows_others => usize::MAX,
            Self::Crowding(crowding) => crowding.units.len(),
            Self::Cases { cases, .. } => cases.iter().map(|(_, chain)| 1 + chain.forced.len()).sum(),
        }
    }

    /// The same with other numbers for its rows and columns.
    pub(crate) fn renumbered(self, rows: &[u32], columns: &[u32]) -> Self {
        let square = |square: Square| Square::new(rows[square.row as usize], columns[square.column as usize]);
        let unit = |unit| match unit {
            Unit::Row(row) => Unit::Row(rows[row as usize]),
            Unit::Column(column) => Unit::Column(columns[column as usize]),
            Unit::Region(_) => unit,
        };
        match self {
            Self::Chain(chain) => Self::Chain(chain.mapped(square, unit)),
            Self::Cases { unit: own, cases } => Self::Cases {
                unit: unit(own),
                cases: cases.into_iter().map(|(queen, chain)| (square(queen), chain.mapped(square, unit))).collect(),
            },
            Self::Crowding(_) => self,
        }
    }
}

impl Candidates<'_> {
    /// The shortest reason among chains and cases.
    pub fn reason(&self) -> Option<Reason> {
        let chain = self.shortest_chain(None, LONGEST_SHORTEST_CHAIN).or_else(|| self.any_chain(LONGEST_CHAIN));
        let chain = chain.map(Reason::Chain);
        // Cases take two steps at least, and two forced queens are the easier to follow.
        if chain.as_ref().is_some_and(|chain| chain.steps() <= 2) {
            return chain;
        }
        chain.into_iter().chain(self.open_units().filter_map(|unit| self.cases(unit))).min_by_key(Reason::steps)
    }

    fn cases(&self, unit: Unit) -> Option<Reason> {
        let free = self.free_in(unit);
        let most_forced = MOST_QUEENS_IN_CASES.checked_sub(free.len()).filter(|_| free.len() > 1)?;
        let cases = free.iter().map(|square| Some((square, self.shortest_chain(Some(square), most_forced)?)));
        Some(Reason::Cases { unit, cases: cases.collect::<Option<_>>()? })
            .filter(|cases| cases.steps() <= MOST_QUEENS_IN_CASES)
    }

    /// Units that lie within fewer units of another kind.
    pub fn crowding(&self) -> Option<Crowding> {
        let crowd = self.confinements(0).err()?;
        Some(Crowding {
            units: crowd.units.to_vec(),
            within: Within::Units(crowd.within.to_vec()),
            follows_others: false,
        })
    }
}
