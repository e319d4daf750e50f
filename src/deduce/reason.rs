//! Why a board has no completion, in steps that a person can follow: a chain of forced queens, a few cases, or units
//! that have too little room.

use super::candidates::Candidates;
use super::squares::Squares;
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

    /// Each unit that has one free square.
    pub(super) fn forced(&self) -> impl Iterator<Item = Forced> + '_ {
        self.open_units().filter_map(|unit| Some(Forced { unit, square: self.free_in(unit).only()? }))
    }

    /// The shortest chain of at most `most` forced queens, after a queen on `supposed` if there is one.
    pub(super) fn shortest_chain(&self, supposed: Option<Square>, most: usize) -> Option<Chain> {
        let start = supposed.map_or(*self, |queen| self.with_queen(queen));
        let (forced, wiped_out) = (0..=most).find_map(|length| start.chain(length))?;
        let queens = supposed.into_iter().chain(forced.iter().map(|forced| forced.square));
        Some(Chain { attacks: self.attacks_on(wiped_out, queens), forced, wiped_out })
    }

    /// A chain that takes the first forced queen each time, if that is no longer than `most`.
    pub(super) fn any_chain(&self, most: usize) -> Option<Chain> {
        let mut board = *self;
        let mut forced: Vec<Forced> = Vec::new();
        loop {
            if let Some((_, wiped_out)) = board.chain(0) {
                let attacks = self.attacks_on(wiped_out, forced.iter().map(|forced| forced.square));
                return Some(Chain { forced, wiped_out, attacks });
            }
            let next = board.forced().next().filter(|_| forced.len() < most)?;
            board.place(next.square);
            forced.push(next);
        }
    }

    /// One of the two free squares of a unit, on which a queen would force at most `most` others into a dead end.
    pub fn refuted_of_a_pair(&self, most: usize) -> Option<Square> {
        let pairs = self.open_units().map(|unit| self.free_in(unit)).filter(|free| free.iter().nth(2).is_none());
        let squares = pairs.fold(Squares::default(), |all, pair| all | pair);
        squares.iter().find(|&square| self.with_queen(square).chain(most).is_some())
    }

    /// Whether the same queens are forced here, and wipe the same unit out.
    pub(super) fn meets(mut self, chain: &Chain) -> bool {
        for forced in &chain.forced {
            if self.free_in(forced.unit).only() != Some(forced.square) {
                return false;
            }
            self.place(forced.square);
        }
        self.is_open(chain.wiped_out) && self.free_in(chain.wiped_out).is_empty()
    }

    fn chain(&self, most: usize) -> Option<(Vec<Forced>, Unit)> {
        if let Some(wiped_out) = self.open_units().find(|&unit| self.free_in(unit).is_empty()) {
            return Some((Vec::new(), wiped_out));
        }
        let most = most.checked_sub(1)?;
        self.forced().find_map(|first| {
            let (mut forced, wiped_out) = self.with_queen(first.square).chain(most)?;
            forced.insert(0, first);
            Some((forced, wiped_out))
        })
    }

    /// For each free square of `unit`, the first of `queens` that takes it.
    pub(super) fn attacks_on(&self, unit: Unit, queens: impl Iterator<Item = Square> + Clone) -> Vec<Attack> {
        let attack = |square| {
            let queen = queens.clone().find(|&queen| self.constraints.reach(queen).contains(square))?;
            Some(Attack { queen, square })
        };
        self.free_in(unit).iter().filter_map(attack).collect()
    }
}

/// A queen on the only free square of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forced {
    /// The unit that forces her.
    pub unit: Unit,
    /// Its one free square.
    pub square: Square,
}

/// A queen that is only thought of takes a free square away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// Where she would stand.
    pub queen: Square,
    /// The square that she takes.
    pub square: Square,
}

/// Queens that are forced one after another, until a unit has no free square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    /// In order. There may be none.
    pub forced: Vec<Forced>,
    /// The unit that is left with no free square.
    pub wiped_out: Unit,
    /// How it loses each square that was free before the chain began.
    pub attacks: Vec<Attack>,
}

impl Chain {
    pub(super) fn mapped(self, square: impl Fn(Square) -> Square, unit: impl Fn(Unit) -> Unit) -> Self {
        let forced = |forced: Forced| Forced { unit: unit(forced.unit), square: square(forced.square) };
        let attack = |attack: Attack| Attack { queen: square(attack.queen), square: square(attack.square) };
        Self {
            forced: self.forced.into_iter().map(forced).collect(),
            wiped_out: unit(self.wiped_out),
            attacks: self.attacks.into_iter().map(attack).collect(),
        }
    }
}
