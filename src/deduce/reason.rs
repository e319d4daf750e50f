//! Why a board has no completion, in steps that a person can follow: a chain of forced queens, a few cases, or units
//! that have too little room.

use super::candidates::Candidates;
use super::squares::SquareSet;
use crate::board::{Square, Unit};

/// Up to this length of a chain, every order of forced queens is tried. Beyond it, only one order is.
const MAX_EXHAUSTIVE_CHAIN_LENGTH: usize = 3;
const MAX_CHAIN_LENGTH: usize = 6;
/// The limit on the queens that are supposed or forced, in all cases of a reason together.
const MAX_QUEENS_IN_CASES: usize = 4;

/// A short proof of a dead end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeadEndReason {
    /// Forced queens, if any, leave a unit with no free square.
    Chain(Chain),
    /// Some units have too little room.
    Crowding(Crowding),
    /// A queen on any free square of a unit starts a chain that leaves another unit with no free square.
    Cases {
        /// The unit whose squares are tried.
        unit: Unit,
        /// The unit's free squares, each with the chain that a queen there starts.
        cases: Vec<(Square, Chain)>,
    },
}

/// Some units whose free squares lie on a smaller number of diagonals or other units, so that their queens cannot all
/// fit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crowding {
    /// The crowded units, all of one kind.
    pub units: Vec<Unit>,
    /// Where the free squares of the crowded units are.
    pub within: CrowdedInto,
    /// Whether the crowding shows only after ruling out the squares that other units use up.
    pub is_indirect: bool,
}

/// The lines or units that hold all free squares of some crowded units.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CrowdedInto {
    /// Units of another kind.
    Units(Vec<Unit>),
    /// Parallel diagonals, each given by its two ends.
    Diagonals(Vec<[Square; 2]>),
}

impl DeadEndReason {
    /// How hard the reason is to follow: the number of queens to imagine, or of units to consider together.
    pub fn steps(&self) -> usize {
        match self {
            Self::Chain(chain) => chain.forced.len(),
            Self::Crowding(crowding) if crowding.is_indirect => usize::MAX,
            Self::Crowding(crowding) => crowding.units.len(),
            Self::Cases { cases, .. } => cases.iter().map(|(_, chain)| 1 + chain.forced.len()).sum(),
        }
    }

    /// The same reason with each row and column replaced by its entry in `rows` or `columns`.
    pub(crate) fn renumbered(self, rows: &[u32], columns: &[u32]) -> Self {
        let square = |square: Square| Square::new(rows[square.row as usize], columns[square.column as usize]);
        let unit = |unit| match unit {
            Unit::Row(row) => Unit::Row(rows[row as usize]),
            Unit::Column(column) => Unit::Column(columns[column as usize]),
            Unit::Region(_) => unit,
        };
        match self {
            Self::Chain(chain) => Self::Chain(chain.mapped(square, unit)),
            Self::Cases { unit: tried, cases } => Self::Cases {
                unit: unit(tried),
                cases: cases.into_iter().map(|(queen, chain)| (square(queen), chain.mapped(square, unit))).collect(),
            },
            Self::Crowding(_) => self,
        }
    }
}

impl Candidates<'_> {
    /// The shortest proof of a dead end by a chain or by cases, if there is a short one.
    pub fn find_reason(&self) -> Option<DeadEndReason> {
        let chain =
            self.shortest_chain(None, MAX_EXHAUSTIVE_CHAIN_LENGTH).or_else(|| self.greedy_chain(MAX_CHAIN_LENGTH));
        let chain = chain.map(DeadEndReason::Chain);
        // Cases take at least two steps, and two forced queens are easier to follow than two cases.
        if chain.as_ref().is_some_and(|chain| chain.steps() <= 2) {
            return chain;
        }
        chain
            .into_iter()
            .chain(self.open_units().filter_map(|unit| self.find_cases(unit)))
            .min_by_key(DeadEndReason::steps)
    }

    /// A proof that tries each free square of `unit`, if that takes few enough queens.
    fn find_cases(&self, unit: Unit) -> Option<DeadEndReason> {
        let free = self.free_in(unit);
        if !(2..=MAX_QUEENS_IN_CASES).contains(&free.len()) {
            return None;
        }
        let max_forced = MAX_QUEENS_IN_CASES - free.len();
        let cases = free.iter().map(|square| Some((square, self.shortest_chain(Some(square), max_forced)?)));
        let reason = DeadEndReason::Cases { unit, cases: cases.collect::<Option<_>>()? };
        (reason.steps() <= MAX_QUEENS_IN_CASES).then_some(reason)
    }

    /// Finds units that lie within a smaller number of units of another kind.
    pub fn find_crowding(&self) -> Option<Crowding> {
        let crowd = self.confinements(0).err()?;
        let within = CrowdedInto::Units(crowd.within.to_vec());
        Some(Crowding { units: crowd.units.to_vec(), within, is_indirect: false })
    }

    /// A forced queen for each unit that has one free square.
    pub(super) fn forced(&self) -> impl Iterator<Item = ForcedQueen> + '_ {
        self.open_units().filter_map(|unit| Some(ForcedQueen { unit, square: self.free_in(unit).single()? }))
    }

    /// The shortest chain of at most `max_forced` forced queens, after a queen on `supposed` if there is one.
    pub(super) fn shortest_chain(&self, supposed: Option<Square>, max_forced: usize) -> Option<Chain> {
        let start = supposed.map_or(*self, |queen| self.with_queen(queen));
        let (forced, wiped_out) = (0..=max_forced).find_map(|length| start.search_chain(length))?;
        let queens = supposed.into_iter().chain(forced.iter().map(|forced| forced.square));
        Some(Chain { attacks: self.attacks_on(wiped_out, queens), forced, wiped_out })
    }

    /// The chain that takes the first forced queen each time, if it has at most `max_forced` queens.
    fn greedy_chain(&self, max_forced: usize) -> Option<Chain> {
        let mut board = *self;
        let mut forced: Vec<ForcedQueen> = Vec::new();
        while forced.len() <= max_forced {
            if let Some((_, wiped_out)) = board.search_chain(0) {
                let attacks = self.attacks_on(wiped_out, forced.iter().map(|forced| forced.square));
                return Some(Chain { forced, wiped_out, attacks });
            }
            let next = board.forced().next()?;
            board.place(next.square);
            forced.push(next);
        }
        None
    }

    /// One of the two free squares of a unit, on which a queen would force at most `max_forced` others into a dead end.
    pub fn find_refuted_pair_square(&self, max_forced: usize) -> Option<Square> {
        let pairs = self.open_units().map(|unit| self.free_in(unit)).filter(|free| free.iter().nth(2).is_none());
        let squares = pairs.fold(SquareSet::default(), |all, pair| all | pair);
        squares.iter().find(|&square| self.with_queen(square).search_chain(max_forced).is_some())
    }

    /// Whether `chain` also holds on this board: the same queens are forced, and they wipe out the same unit.
    pub(super) fn follows_chain(mut self, chain: &Chain) -> bool {
        for forced in &chain.forced {
            if self.free_in(forced.unit).single() != Some(forced.square) {
                return false;
            }
            self.place(forced.square);
        }
        self.is_open(chain.wiped_out) && self.free_in(chain.wiped_out).is_empty()
    }

    /// Searches for at most `max_forced` forced queens that wipe out a unit. Returns the queens and that unit.
    fn search_chain(&self, max_forced: usize) -> Option<(Vec<ForcedQueen>, Unit)> {
        if let Some(wiped_out) = self.open_units().find(|&unit| self.free_in(unit).is_empty()) {
            return Some((Vec::new(), wiped_out));
        }
        let max_forced = max_forced.checked_sub(1)?;
        self.forced().find_map(|first| {
            let (mut forced, wiped_out) = self.with_queen(first.square).search_chain(max_forced)?;
            forced.insert(0, first);
            Some((forced, wiped_out))
        })
    }

    /// For each free square of `unit`, the first of `queens` that attacks it.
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
pub struct ForcedQueen {
    /// The unit that forces the queen.
    pub unit: Unit,
    /// The unit's only free square.
    pub square: Square,
}

/// An attack on a free square by a queen that is only supposed or forced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// Where the queen would stand.
    pub queen: Square,
    /// The square that the queen would rule out.
    pub square: Square,
}

/// Queens that are forced one after another, until a unit has no free square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    /// The forced queens, in order. The list may be empty.
    pub forced: Vec<ForcedQueen>,
    /// The unit that is left with no free square.
    pub wiped_out: Unit,
    /// How the wiped-out unit loses each square that was free before the chain began.
    pub attacks: Vec<Attack>,
}

impl Chain {
    fn mapped(self, square: impl Fn(Square) -> Square, unit: impl Fn(Unit) -> Unit) -> Self {
        let forced = |forced: ForcedQueen| ForcedQueen { unit: unit(forced.unit), square: square(forced.square) };
        let attack = |attack: Attack| Attack { queen: square(attack.queen), square: square(attack.square) };
        Self {
            forced: self.forced.into_iter().map(forced).collect(),
            wiped_out: unit(self.wiped_out),
            attacks: self.attacks.into_iter().map(attack).collect(),
        }
    }
}
