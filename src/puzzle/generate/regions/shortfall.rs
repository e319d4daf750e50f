//! How far a board is from being a good puzzle of its level.

use crate::deduce::{Candidates, Constraints, Squares, Techniques};
use crate::puzzle::grade::{self, Effort};
use crate::puzzle::recipe::{Kind, Level};

const MOST_WHAT_IFS: usize = 3;

pub struct Shortfall {
    /// The squares that the level's rules leave open.
    pub undecided: Squares,
    /// 0 for a good puzzle. It counts those squares, and each other flaw as so many squares.
    pub amount: usize,
}

impl Shortfall {
    pub const OF_A_GIVEAWAY: usize = 10;
    const OF_A_MISSING_STEP: usize = 16;

    /// Solves as someone would who uses the level's own rule only when stuck.
    pub fn of(constraints: &Constraints, level: Level, giveaways: usize) -> Self {
        let (below, fewest_steps) = match level {
            Level::Easy => (Level::Easy, 0_usize),
            Level::Medium => (Level::Easy, 1),
            Level::Hard => (Level::Medium, 2),
            Level::Expert => (Level::Hard, 1),
        };
        let easier = grade::techniques(Kind::Regions, below);
        let mut candidates = Candidates::new(constraints);
        candidates.settle(easier);
        let placed_at_once = candidates.queens().len();
        let mut steps = 0;
        while let Some(ruled_out) = own_step(&candidates, level, steps) {
            candidates.rule_out(ruled_out);
            candidates.settle(easier);
            steps += 1;
        }

        let mut amount = candidates.free().len() + Self::OF_A_GIVEAWAY * giveaways;
        amount += Self::OF_A_MISSING_STEP * fewest_steps.saturating_sub(steps);
        if level > Level::Easy {
            // Its own rule should be needed before most of the work is done.
            amount += placed_at_once.saturating_sub(constraints.size().as_usize() / 3);
        } else if candidates.is_solved() {
            // A queen who wipes out a unit of many squares is hard to spot.
            let effort = Effort::of(Candidates::new(constraints), Techniques::CONFINING);
            amount += effort.map_or(0, |effort| effort.widest_wipe_out.saturating_sub(3));
        }
        Self { undecided: *candidates.free(), amount }
    }
}

/// What the rule that `level` adds would rule out, once it has been used `steps` times.
fn own_step(candidates: &Candidates, level: Level, steps: usize) -> Option<Squares> {
    let techniques = grade::techniques(Kind::Regions, level);
    match level {
        _ if candidates.is_solved() => None,
        Level::Medium | Level::Hard => {
            Some(candidates.next_deduction(techniques)?.ruled_out().iter().copied().collect())
        }
        Level::Expert if steps < MOST_WHAT_IFS => {
            Some(Squares::from_iter([candidates.refuted_of_a_pair(techniques.most_forced)?]))
        }
        Level::Easy | Level::Expert => None,
    }
}
