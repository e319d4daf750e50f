//! Forced queens that lead to a dead end.

use super::candidates::Candidates;
use super::squares::Squares;
use crate::board::{Square, Unit};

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

impl Candidates<'_> {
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
