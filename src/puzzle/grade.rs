//! The rules of each level, and what solving with them takes. Reasoning never guesses, so what it solves has exactly
//! one solution.

use super::spec::{Level, PuzzleKind};
use crate::board::Board;
use crate::deduce::{Candidates, Constraints, Deduction, Techniques};

const MAX_WHAT_IFS: u32 = 5;

/// The rules that a puzzle of this kind and level may need.
pub fn techniques(kind: PuzzleKind, level: Level) -> Techniques {
    match (kind, level) {
        (PuzzleKind::Classic, Level::Easy) => Techniques::ONLY_SQUARE,
        (PuzzleKind::Classic, Level::Medium) => Techniques::WIPING_OUT,
        (PuzzleKind::Classic, Level::Hard | Level::Expert) => Techniques::SUPPOSING,
        // Confining one unit is a case of a wipe-out.
        (PuzzleKind::Regions, Level::Easy) => Techniques::WIPING_OUT,
        (PuzzleKind::Regions, Level::Medium) => Techniques { max_confined: 2, ..Techniques::WIPING_OUT },
        (PuzzleKind::Regions, Level::Hard) => Techniques::CONFINING,
        (PuzzleKind::Regions, Level::Expert) => Techniques::ALL,
    }
}

/// The lowest level whose rules solve `clues`.
pub fn level(clues: &Board) -> Option<Level> {
    let constraints = Constraints::from_board(clues);
    let start = Candidates::from_position(&constraints, clues.position())?;
    let kind = PuzzleKind::from_board(clues);
    kind.levels().iter().copied().find(|&level| Effort::measure(start, techniques(kind, level)).is_some())
}

/// How much reasoning a board takes, beyond the only-square rule.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    /// The deductions that rule squares out, what-ifs included.
    pub eliminations: u32,
    pub what_ifs: u32,
    /// The most eliminations between one queen and the next.
    pub longest_run: u32,
    /// The most free squares of a unit that is wiped out.
    pub widest_wipe_out: usize,
    /// The most free squares that a what-if has to be picked from, in its tightest unit.
    pub widest_what_if: usize,
}

impl Effort {
    /// Solves the board step by step. Returns `None` if `techniques` are not enough.
    pub fn measure(mut candidates: Candidates, mut techniques: Techniques) -> Option<Self> {
        let mut effort = Self::default();
        let mut run = 0;
        while let Some(deduction) = candidates.next_deduction(techniques) {
            effort.record(&deduction, &candidates);
            candidates.apply(&deduction);
            if let Deduction::OnlySquare(_) = deduction {
                run = 0;
                continue;
            }
            run += 1;
            effort.eliminations += 1;
            effort.longest_run = effort.longest_run.max(run);
            if effort.what_ifs == MAX_WHAT_IFS {
                techniques.max_forced = 0;
            }
        }
        candidates.is_solved().then_some(effort)
    }

    fn record(&mut self, deduction: &Deduction, candidates: &Candidates) {
        match *deduction {
            Deduction::WipeOut { unit, .. } => {
                self.widest_wipe_out = self.widest_wipe_out.max(candidates.free_in(unit).len());
            }
            Deduction::WhatIf { ref squares, .. } => {
                self.what_ifs += 1;
                let units = candidates.open_units().map(|unit| candidates.free_in(unit));
                let width = units.filter(|free| free.contains(squares[0])).map(|free| free.len()).min();
                self.widest_what_if = self.widest_what_if.max(width.unwrap_or(0));
            }
            Deduction::OnlySquare(_) | Deduction::Confinement { .. } => {}
        }
    }
}
