use super::candidates::Candidates;
use super::squares::Squares;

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

impl Candidates<'_> {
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
