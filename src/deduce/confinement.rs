//! Hall sets: units whose free squares lie within as many units of another kind, or within fewer. Unlike Régin's
//! filter, which only rules squares out, this keeps each set, so that a hint can name it.
//!
//! Trying every set of units would take exponential time. So each unit is first matched with a partner of the other
//! kind. A confined set holds the partner of every unit that it reaches, and the smallest set around any one unit is
//! found by following partners until no new one turns up.

use super::candidates::Candidates;
use super::constraints::UnitKind;
use super::squares::{MAX_SIDE, SquareSet};
use crate::board::{Unit, set_bits};

/// Units of one kind.
#[derive(Clone, Copy)]
pub struct Units {
    pub kind: UnitKind,
    mask: u32,
}

impl Units {
    pub fn len(self) -> u32 {
        self.mask.count_ones()
    }

    pub fn to_vec(self) -> Vec<Unit> {
        set_bits(self.mask).map(|index| self.kind.unit(index)).collect()
    }
}

/// The free squares of `units` all lie in the units of `within`, which are of another kind.
#[derive(Clone, Copy)]
pub struct Confinement {
    pub units: Units,
    pub within: Units,
}

/// For each unit of one kind, a mask of the units of another with which it shares a free square.
type Crossings = [u32; MAX_SIDE as usize];
/// A matching: for each unit of the other kind, the unit that is its partner.
type Partners = [Option<u32>; MAX_SIDE as usize];

impl Candidates<'_> {
    /// The confinements of up to `max_units` units that rule squares out. The error is a dead end: some units that lie
    /// within a smaller number of others.
    pub(super) fn confinements(&self, max_units: u32) -> Result<Vec<Confinement>, Confinement> {
        let mut found = Vec::new();
        let kinds = || UnitKind::ALL.into_iter().filter(|&kind| self.open_mask(kind) != 0);
        let crossings = self.crossings();
        for (kind, other) in kinds().flat_map(|kind| kinds().map(move |other| (kind, other))) {
            if kind == other {
                continue;
            }
            let crossings = &crossings[kind as usize][other as usize];
            let confinement = |(units, within)| Confinement {
                units: Units { kind, mask: units },
                within: Units { kind: other, mask: within },
            };
            let partners = match_partners(self.open_mask(kind), crossings).map_err(confinement)?;
            for index in set_bits(self.open_mask(kind)) {
                if let Some((units, within)) = smallest_confined_set(index, crossings, &partners, max_units)
                    && set_bits(self.open_mask(kind) & !units)
                        .any(|outsider| crossings[outsider as usize] & within != 0)
                {
                    found.push(confinement((units, within)));
                }
            }
        }
        Ok(found)
    }

    /// The free squares that `confinement` rules out.
    pub(super) fn ruled_out_by(&self, Confinement { units, within }: Confinement) -> SquareSet {
        *self.free() & (self.union(within.kind, within.mask) - self.union(units.kind, units.mask))
    }

    /// The [`Crossings`] for each pair of kinds.
    fn crossings(&self) -> [[Crossings; 3]; 3] {
        let mut crossings = [[Crossings::default(); 3]; 3];
        for square in self.free().iter() {
            let indices = UnitKind::ALL.map(|kind| self.constraints.index(kind, square).unwrap_or(0));
            for (kind, index) in indices.into_iter().enumerate() {
                for (other, other_index) in indices.into_iter().enumerate() {
                    crossings[kind][other][index as usize] |= 1 << other_index;
                }
            }
        }
        crossings
    }
}

/// Finds a partner for every unit in `open`. The error has two masks: units that cross too few others, and those
/// others.
fn match_partners(open: u32, crossings: &Crossings) -> Result<Partners, (u32, u32)> {
    let mut partners = Partners::default();
    for index in set_bits(open) {
        let mut visited = 0;
        if !find_partner(index, crossings, &mut partners, &mut visited) {
            return Err((1 << index | partners_of(visited, &partners), visited));
        }
    }
    Ok(partners)
}

/// Matches unit `index` with a crossing unit that has no partner, or whose partner can find another. Returns whether
/// that succeeded.
fn find_partner(index: u32, crossings: &Crossings, partners: &mut Partners, visited: &mut u32) -> bool {
    let unclaimed = set_bits(crossings[index as usize]).find(|&other| partners[other as usize].is_none());
    if let Some(other) = unclaimed {
        partners[other as usize] = Some(index);
        return true;
    }
    while let Some(other) = set_bits(crossings[index as usize] & !*visited).next() {
        *visited |= 1 << other;
        if partners[other as usize].is_some_and(|rival| find_partner(rival, crossings, partners, visited)) {
            partners[other as usize] = Some(index);
            return true;
        }
    }
    false
}

fn partners_of(others: u32, partners: &Partners) -> u32 {
    set_bits(others).filter_map(|other| partners[other as usize]).fold(0, |mask, index| mask | 1 << index)
}

/// The masks of the smallest confined set that has unit `index`, and of the units that the set lies within. `None` if
/// the set has more than `max_units` units.
fn smallest_confined_set(index: u32, crossings: &Crossings, partners: &Partners, max_units: u32) -> Option<(u32, u32)> {
    let mut within = crossings[index as usize];
    while within.count_ones() <= max_units {
        let units = partners_of(within, partners);
        let wider = set_bits(units).fold(within, |mask, unit| mask | crossings[unit as usize]);
        if wider == within {
            return Some((units, within));
        }
        within = wider;
    }
    None
}
