//! Applying the rules: all at once for a search, or one step at a time in the order that a person would see them.

use std::cmp::Reverse;

use super::candidates::Candidates;
use super::confinement::Confinement;
use super::constraints::UnitKind;
use super::reason::{Attack, Chain, Forced};
use super::squares::Squares;
use crate::board::{Square, Unit};

/// The ways of deducing that may be used. That of the only square always may.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Techniques {
    pub wipe_out: bool,
    /// The most units in a confinement.
    pub most_confined: u32,
    /// The most queens that a what-if may force.
    pub most_forced: usize,
}

impl Techniques {
    pub const ONLY_SQUARE: Self = Self { wipe_out: false, most_confined: 0, most_forced: 0 };
    pub const WIPING_OUT: Self = Self { wipe_out: true, ..Self::ONLY_SQUARE };
    pub const CONFINING: Self = Self { most_confined: u32::MAX, ..Self::WIPING_OUT };
    pub const SUPPOSING: Self = Self { most_forced: 3, ..Self::WIPING_OUT };
    pub const ALL: Self = Self { most_confined: u32::MAX, ..Self::SUPPOSING };
}

/// One step of reasoning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deduction {
    /// A unit has one free square, which takes a queen.
    OnlySquare(Forced),
    /// A queen on any of `squares` would leave `unit` with no free square.
    WipeOut {
        /// The unit.
        unit: Unit,
        /// The squares that are ruled out.
        squares: Vec<Square>,
        /// How a queen on the first of them would do so.
        attacks: Vec<Attack>,
    },
    /// The free squares of `units` lie within as many units of another kind, so the rest of those is ruled out.
    Confinement {
        /// Units of one kind.
        units: Vec<Unit>,
        /// As many of another.
        within: Vec<Unit>,
        /// The squares that are ruled out.
        squares: Vec<Square>,
    },
    /// A queen on any of `squares` would force a chain that ends badly.
    WhatIf {
        /// The squares that are ruled out.
        squares: Vec<Square>,
        /// What she would lead to, with the attacks of the first.
        chain: Chain,
    },
}

impl Deduction {
    /// The squares that can take no queen because of it.
    pub fn ruled_out(&self) -> &[Square] {
        match self {
            Self::OnlySquare(_) => &[],
            Self::WipeOut { squares, .. } | Self::Confinement { squares, .. } | Self::WhatIf { squares, .. } => squares,
        }
    }
}

/// Wiping out a unit with more free squares is harder to see than a unit that lies within another.
const MOST_SQUARES_AT_A_GLANCE: usize = 3;

impl Candidates<'_> {
    /// The deduction by the easiest of `techniques` that applies. Of several, it is the one with the least to look at, and
    /// for choice one that leads straight to a queen.
    pub fn next_deduction(&self, techniques: Techniques) -> Option<Deduction> {
        if let Some(forced) = self.forced().next() {
            return Some(Deduction::OnlySquare(forced));
        }
        let confinement = self.plainest_confinement(techniques.most_confined);
        let wipe_out = techniques.wipe_out.then(|| self.plainest_wipe_out()).flatten();
        let is_hard_to_take_in = |unit| self.free_in(unit).len() > MOST_SQUARES_AT_A_GLANCE;
        match (confinement, wipe_out) {
            // A region that lies within one line is seen at a glance.
            (Some(confinement), _) if confinement.units.len() == 1 && confinement.units.kind == UnitKind::Region => {
                Some(self.explain(confinement))
            }
            (Some(confinement), Some(unit)) if confinement.units.len() == 1 && is_hard_to_take_in(unit) => {
                Some(self.explain(confinement))
            }
            (_, Some(unit)) => {
                let squares: Vec<Square> = self.wiping_out(unit).iter().collect();
                let attacks = self.attacks_on(unit, squares.iter().copied().take(1));
                Some(Deduction::WipeOut { unit, squares, attacks })
            }
            (Some(confinement), None) => Some(self.explain(confinement)),
            (None, None) => self.most_useful_what_if(techniques.most_forced),
        }
    }

    /// The same with every square that its argument rules out. Levels count what-ifs square by square, and hints not.
    pub fn widened(&self, mut deduction: Deduction) -> Deduction {
        if let Deduction::WhatIf { squares, chain } = &mut deduction {
            let first = squares[0];
            squares.extend(self.free().iter().filter(|&other| other != first && self.with_queen(other).meets(chain)));
        }
        deduction
    }

    pub fn apply(&mut self, deduction: &Deduction) {
        match deduction {
            Deduction::OnlySquare(forced) => self.place(forced.square),
            _ => self.rule_out(deduction.ruled_out().iter().copied().collect()),
        }
    }

    fn forces_a_queen(&self, ruled_out: Squares) -> bool {
        self.open_units().any(|unit| (self.free_in(unit) - ruled_out).only().is_some())
    }

    fn plainest_wipe_out(&self) -> Option<Unit> {
        /// A queen is worth looking at this many more squares.
        const WORTH_OF_A_QUEEN: usize = 2;
        let effort = |unit| {
            let squares = Some(self.wiping_out(unit)).filter(|squares| !squares.is_empty())?;
            let to_look_at = self.free_in(unit).len() + if self.forces_a_queen(squares) { 0 } else { WORTH_OF_A_QUEEN };
            Some(((to_look_at, Reverse(squares.len())), unit))
        };
        self.open_units().filter_map(effort).min_by_key(|&(effort, _)| effort).map(|(_, unit)| unit)
    }

    fn plainest_confinement(&self, most: u32) -> Option<Confinement> {
        let confinements = (most > 0).then(|| self.confinements(most).ok()).flatten()?;
        confinements.into_iter().min_by_key(|&confinement| {
            let Confinement { units, within } = confinement;
            let squares = self.outside(confinement);
            let kinds = [units.kind, within.kind].map(|kind| kind != UnitKind::Region);
            (units.len(), kinds, !self.forces_a_queen(squares), Reverse(squares.len()))
        })
    }

    fn explain(&self, confinement: Confinement) -> Deduction {
        let squares = self.outside(confinement).iter().collect();
        Deduction::Confinement { units: confinement.units.to_vec(), within: confinement.within.to_vec(), squares }
    }

    /// Most squares that a what-if rules out lead nowhere. This one is in the unit that will have the fewest squares
    /// left, for the least reasoning. The level of a classic puzzle's code rests on this choice.
    fn most_useful_what_if(&self, most_forced: usize) -> Option<Deduction> {
        if most_forced == 0 {
            return None;
        }
        let refute = |square| Some((square, self.shortest_chain(Some(square), most_forced)?));
        let refuted: Vec<(Square, Chain)> = self.free().iter().filter_map(refute).collect();
        let options = self.open_units().filter_map(|unit| {
            let free = self.free_in(unit);
            let in_unit = refuted.iter().filter(move |(square, _)| free.contains(*square));
            let left = free.len() - in_unit.clone().count();
            let reasoning: usize = in_unit.clone().map(|(_, chain)| 1 + chain.forced.len()).sum();
            Some(((left, reasoning), in_unit.min_by_key(|(_, chain)| chain.forced.len())?))
        });
        let (square, chain) = options.min_by_key(|&(cost, _)| cost)?.1.clone();
        Some(Deduction::WhatIf { squares: vec![square], chain })
    }

    /// Makes every deduction that `techniques` allow, except what-ifs. Gives `false` at a dead end.
    pub fn settle(&mut self, techniques: Techniques) -> bool {
        // Each pass looks only at the units that have lost a square since the one before began.
        let mut lost = None;
        loop {
            let before = *self.free();
            for unit in self.open_units() {
                if !self.is_open(unit)
                    || lost.is_some_and(|lost: Squares| (lost & *self.constraints.squares(unit)).is_empty())
                {
                    continue;
                }
                let free = self.free_in(unit);
                if free.is_empty() {
                    return false;
                } else if let Some(square) = free.only() {
                    self.place(square);
                } else if techniques.wipe_out {
                    self.rule_out(self.wiping_out(unit));
                }
            }
            if *self.free() == before && techniques.most_confined > 0 {
                let Ok(confinements) = self.confinements(techniques.most_confined) else { return false };
                for confinement in confinements {
                    self.rule_out(self.outside(confinement));
                }
            }
            if *self.free() == before {
                return true;
            }
            lost = Some(before - *self.free());
        }
    }
}
