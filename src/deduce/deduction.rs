//! Applying the rules: all at once for a search, or one step at a time in the order that a person would see them.

use std::cmp::Reverse;

use super::candidates::Candidates;
use super::confinement::Confinement;
use super::constraints::UnitKind;
use super::reason::{Attack, Chain, ForcedQueen};
use super::squares::SquareSet;
use crate::board::{Square, Unit};

/// The rules that a deduction may use. The only-square rule is always allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Techniques {
    pub wipe_out: bool,
    /// The most units that a confinement may have. 0 allows no confinements.
    pub max_confined: u32,
    /// The most queens that a what-if may force. 0 allows no what-ifs.
    pub max_forced: usize,
}

impl Techniques {
    pub const ONLY_SQUARE: Self = Self { wipe_out: false, max_confined: 0, max_forced: 0 };
    pub const WIPING_OUT: Self = Self { wipe_out: true, ..Self::ONLY_SQUARE };
    pub const CONFINING: Self = Self { max_confined: u32::MAX, ..Self::WIPING_OUT };
    pub const SUPPOSING: Self = Self { max_forced: 3, ..Self::WIPING_OUT };
    pub const ALL: Self = Self { max_confined: u32::MAX, ..Self::SUPPOSING };
}

/// One step of reasoning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deduction {
    /// A unit has one free square, which takes a queen.
    OnlySquare(ForcedQueen),
    /// A queen on any of `squares` would leave `unit` with no free square.
    WipeOut {
        /// The unit that would be wiped out.
        unit: Unit,
        /// The squares that are ruled out.
        squares: Vec<Square>,
        /// How a queen on the first of `squares` would attack the unit's free squares.
        attacks: Vec<Attack>,
    },
    /// The free squares of `units` lie within as many units of another kind, so the rest of those is ruled out.
    Confinement {
        /// The confined units, all of one kind.
        units: Vec<Unit>,
        /// The same number of units of another kind.
        within: Vec<Unit>,
        /// The squares that are ruled out.
        squares: Vec<Square>,
    },
    /// A queen on any of `squares` would force a chain that ends in a dead end.
    WhatIf {
        /// The squares that are ruled out.
        squares: Vec<Square>,
        /// The chain. Its attacks are those that follow from a queen on the first of `squares`.
        chain: Chain,
    },
}

impl Deduction {
    /// The squares that the deduction rules out.
    pub fn ruled_out(&self) -> &[Square] {
        match self {
            Self::OnlySquare(_) => &[],
            Self::WipeOut { squares, .. } | Self::Confinement { squares, .. } | Self::WhatIf { squares, .. } => squares,
        }
    }
}

/// Wiping out a unit with more free squares is harder to see than a unit that lies within another.
const MAX_SQUARES_AT_A_GLANCE: usize = 3;

impl Candidates<'_> {
    /// The deduction by the easiest of `techniques` that applies. Of several, it picks the one with the least to look
    /// at, and prefers one that leads straight to a queen.
    pub fn next_deduction(&self, techniques: Techniques) -> Option<Deduction> {
        if let Some(forced) = self.forced().next() {
            return Some(Deduction::OnlySquare(forced));
        }
        let confinement = self.easiest_confinement(techniques.max_confined);
        let wipe_out = if techniques.wipe_out { self.easiest_wipe_out() } else { None };
        let Some(unit) = wipe_out else {
            return confinement.map(|found| self.explain(found)).or_else(|| self.best_what_if(techniques.max_forced));
        };
        // A region within one line is seen at a glance. Any other confined unit is easier only than a wide wipe-out.
        if let Some(confinement) = confinement
            && confinement.units.len() == 1
            && (confinement.units.kind == UnitKind::Region || self.free_in(unit).len() > MAX_SQUARES_AT_A_GLANCE)
        {
            return Some(self.explain(confinement));
        }
        let squares: Vec<Square> = self.squares_wiping_out(unit).iter().collect();
        let attacks = self.attacks_on(unit, squares.iter().copied().take(1));
        Some(Deduction::WipeOut { unit, squares, attacks })
    }

    /// Extends a what-if to every square that its chain rules out. Hints do this, whereas levels count what-ifs square
    /// by square.
    pub fn widen_what_if(&self, mut deduction: Deduction) -> Deduction {
        if let Deduction::WhatIf { squares, chain } = &mut deduction {
            let first = squares[0];
            squares.extend(
                self.free().iter().filter(|&other| other != first && self.with_queen(other).follows_chain(chain)),
            );
        }
        deduction
    }

    pub fn apply(&mut self, deduction: &Deduction) {
        match deduction {
            Deduction::OnlySquare(forced) => self.place(forced.square),
            _ => self.rule_out(deduction.ruled_out().iter().copied().collect()),
        }
    }

    fn forces_a_queen(&self, ruled_out: SquareSet) -> bool {
        self.open_units().any(|unit| (self.free_in(unit) - ruled_out).single().is_some())
    }

    fn easiest_wipe_out(&self) -> Option<Unit> {
        /// A wipe-out that forces no queen counts as this many more squares to look at.
        const NO_QUEEN_PENALTY: usize = 2;
        let options = self.open_units().map(|unit| (unit, self.squares_wiping_out(unit)));
        let easiest = options.filter(|(_, squares)| !squares.is_empty()).min_by_key(|&(unit, squares)| {
            let penalty = if self.forces_a_queen(squares) { 0 } else { NO_QUEEN_PENALTY };
            (self.free_in(unit).len() + penalty, Reverse(squares.len()))
        });
        easiest.map(|(unit, _)| unit)
    }

    fn easiest_confinement(&self, max_units: u32) -> Option<Confinement> {
        if max_units == 0 {
            return None;
        }
        self.confinements(max_units).ok()?.into_iter().min_by_key(|&confinement| {
            let Confinement { units, within } = confinement;
            let squares = self.ruled_out_by(confinement);
            let are_lines = [units.kind, within.kind].map(|kind| kind != UnitKind::Region);
            (units.len(), are_lines, !self.forces_a_queen(squares), Reverse(squares.len()))
        })
    }

    fn explain(&self, confinement: Confinement) -> Deduction {
        let squares = self.ruled_out_by(confinement).iter().collect();
        Deduction::Confinement { units: confinement.units.to_vec(), within: confinement.within.to_vec(), squares }
    }

    /// Most what-ifs rule out a square to no avail, so this picks one in the unit that will have the fewest squares
    /// left, for the least reasoning. The level that a classic puzzle's code gets depends on this choice.
    fn best_what_if(&self, max_forced: usize) -> Option<Deduction> {
        if max_forced == 0 {
            return None;
        }
        let refute = |square| Some((square, self.shortest_chain(Some(square), max_forced)?));
        let refuted: Vec<(Square, Chain)> = self.free().iter().filter_map(refute).collect();
        let options = self.open_units().filter_map(|unit| {
            let free = self.free_in(unit);
            let in_unit = refuted.iter().filter(move |(square, _)| free.contains(*square));
            let squares_left = free.len() - in_unit.clone().count();
            let reasoning: usize = in_unit.clone().map(|(_, chain)| 1 + chain.forced.len()).sum();
            Some(((squares_left, reasoning), in_unit.min_by_key(|(_, chain)| chain.forced.len())?))
        });
        let (square, chain) = options.min_by_key(|&(cost, _)| cost)?.1.clone();
        Some(Deduction::WhatIf { squares: vec![square], chain })
    }

    /// Makes every deduction that `techniques` allow, except what-ifs. Returns `false` at a dead end.
    pub fn propagate(&mut self, techniques: Techniques) -> bool {
        // Each pass looks only at the units that have lost a square since the previous pass began.
        let mut lost = None;
        loop {
            let before = *self.free();
            for unit in self.open_units() {
                if !self.is_open(unit)
                    || lost.is_some_and(|lost: SquareSet| (lost & *self.constraints.squares(unit)).is_empty())
                {
                    continue;
                }
                let free = self.free_in(unit);
                if free.is_empty() {
                    return false;
                } else if let Some(square) = free.single() {
                    self.place(square);
                } else if techniques.wipe_out {
                    self.rule_out(self.squares_wiping_out(unit));
                }
            }
            if *self.free() == before && techniques.max_confined > 0 {
                let Ok(confinements) = self.confinements(techniques.max_confined) else { return false };
                for confinement in confinements {
                    self.rule_out(self.ruled_out_by(confinement));
                }
            }
            if *self.free() == before {
                return true;
            }
            lost = Some(before - *self.free());
        }
    }
}
