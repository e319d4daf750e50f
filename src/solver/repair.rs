//! Finds the fewest queens to remove so that the rest can be completed.
//!
//! A greedy pass keeps each queen, oldest first, if the position stays completable. Then sets of each smaller size
//! are searched, from a lower bound upward, always keeping the older queen first.

use std::time::Duration;

use super::problem::Obstacle;
use super::{Limit, Meter, Stopped, WORK_PER_SECOND};
use crate::board::{Board, Conflict, Line, Square, TakenLines};

/// A search among sets of more queens than this would never end in practice.
const MAX_REMOVALS_SEARCHED: usize = 40;
/// The budget for each test of the greedy pass. That pass steers into the hardest positions there are, so it removes a
/// queen rather than wait for a verdict.
const GREEDY_BUDGET: u64 = WORK_PER_SECOND / 20;

/// What would make a position completable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Repair {
    /// Removing these queens makes the position completable.
    Remove {
        /// The queens to remove, top row first. Empty if the position is completable as it is.
        queens: Vec<Square>,
        /// Whether it is proved that no fewer would do.
        is_smallest: bool,
    },
    /// It is proved that removing queens does not help.
    Impossible(Obstacle),
    /// The limit was reached before any repair was found.
    Unknown,
}

impl Repair {
    /// How long a player is kept waiting for the proof that no fewer queens would do.
    pub const TIMEOUT: Duration = Duration::from_secs(2);
}

impl Board {
    /// Finds the fewest queens to remove among `movable`, which lists queens of the board, oldest first. Among sets of
    /// that size, prefers the one with the most recent queens.
    pub fn repair(&self, movable: &[Square], limit: &Limit) -> Repair {
        let mut fixed = Vec::new();
        if movable.len() < self.queens().len() {
            let movable = self.position().with_queens(movable.iter().copied());
            fixed.extend(self.queens().iter().filter(|&&queen| !movable.has_queen(queen)));
        }
        let mut search = RepairSearch { board: self, movable, fixed, best: None, meter: Meter::new(limit) };
        let is_settled = search.run() == Ok(true);
        match search.best {
            Some(indices) => {
                let mut queens: Vec<Square> = indices.into_iter().map(|index| movable[index]).collect();
                queens.sort_unstable();
                Repair::Remove { queens, is_smallest: is_settled }
            }
            None if is_settled => Repair::Impossible(self.obstacle_without_queens(limit)),
            None => Repair::Unknown,
        }
    }
}

struct RepairSearch<'a> {
    board: &'a Board,
    movable: &'a [Square],
    fixed: Vec<Square>,
    /// The best repair so far, as indices into `movable`.
    best: Option<Vec<usize>>,
    meter: Meter,
}

impl RepairSearch<'_> {
    /// Returns whether `best` is proved to be the answer.
    fn run(&mut self) -> Result<bool, Stopped> {
        let is_exact = self.keep_greedily()?;
        let Some(upper) = self.best.as_ref().map(Vec::len) else { return Ok(true) };
        let lower = min_removals_for_conflicts(self.board, upper).max(usize::from(is_exact));
        for removals in lower..upper {
            if removals > MAX_REMOVALS_SEARCHED {
                return Ok(false);
            }
            if self.search(&mut self.fixed.clone(), self.movable, removals)? {
                break;
            }
        }
        Ok(true)
    }

    /// Whether `kept` and `more` can be completed together, or `None` if `work` is not enough to tell. Every completion
    /// is a repair, and the best is recorded.
    fn fits(&mut self, kept: &[Square], more: &[Square], work: u64) -> Result<Option<bool>, Stopped> {
        self.meter.spend(500 + 20 * (kept.len() + more.len()) + self.board.position().blocked().len())?;
        let trial = self.board.with_queens(kept.iter().chain(more).copied());
        let work = work.saturating_add(1000 * u64::from(trial.size().get()));
        let Some(outcome) = self.meter.capped(work, |meter| trial.complete(0, meter))? else {
            // A caller that sets no budget relies on the answer, and cannot go on without one.
            return if work == u64::MAX { Err(Stopped) } else { Ok(None) };
        };
        if let Some(solved) = &outcome {
            self.record(solved);
        }
        Ok(Some(outcome.is_some()))
    }

    fn record(&mut self, solved: &Board) {
        let removed: Vec<usize> =
            (0..self.movable.len()).filter(|&index| !solved.position().has_queen(self.movable[index])).collect();
        // Prefer the repair that removes fewer queens, and then the one that removes more recent queens.
        if self.best.as_ref().is_none_or(|best| (removed.len(), best) < (best.len(), &removed)) {
            self.best = Some(removed);
        }
    }

    /// Returns how many of the first queens of `more`, which do not all fit, can join `kept`; and whether every test on
    /// the way was decided.
    fn longest_fit(&mut self, kept: &[Square], more: &[Square], work: u64) -> Result<(usize, bool), Stopped> {
        let mut fitting = 0;
        let mut failing = more.len();
        let mut is_exact = true;
        while fitting + 1 < failing {
            let middle = fitting.midpoint(failing);
            let fits = self.fits(kept, &more[..middle], work)?;
            is_exact &= fits.is_some();
            if fits == Some(true) {
                fitting = middle;
            } else {
                failing = middle;
            }
        }
        Ok((fitting, is_exact))
    }

    /// Leaves `best` empty only if there is no repair. Returns whether every queen that was removed had to go.
    fn keep_greedily(&mut self) -> Result<bool, Stopped> {
        let mut kept = self.fixed.clone();
        let mut rest = self.movable;
        let mut is_exact = true;
        loop {
            let safe = self.non_attacking(&kept, rest);
            let fits = self.fits(&kept, &safe, GREEDY_BUDGET)?;
            is_exact &= fits.is_some();
            if fits == Some(true) || self.best.is_none() && self.fits(&kept, &[], u64::MAX)? != Some(true) {
                return Ok(is_exact);
            }
            let (fitting, is_decided) = self.longest_fit(&kept, &safe, GREEDY_BUDGET)?;
            is_exact &= is_decided;
            let Some(removed) = safe.get(fitting) else { return Ok(is_exact) };
            kept.extend(&safe[..fitting]);
            rest = &rest[rest.iter().position(|queen| queen == removed).map_or(rest.len(), |index| index + 1)..];
        }
    }

    /// The queens of `rest` that share no line with `kept`, nor with an earlier queen of the result.
    fn non_attacking(&self, kept: &[Square], rest: &[Square]) -> Vec<Square> {
        let mut taken = TakenLines::new(self.board.size());
        for &queen in kept {
            taken.take(queen);
        }
        let mut safe = Vec::new();
        for &queen in rest {
            if !self.board.rules().lines().iter().any(|&line| taken.is_taken(line, queen)) {
                taken.take(queen);
                safe.push(queen);
            }
        }
        safe
    }

    /// Whether removing at most `removals` of `rest` is enough, given that `kept` stay.
    fn search(&mut self, kept: &mut Vec<Square>, rest: &[Square], removals: usize) -> Result<bool, Stopped> {
        if self.fits(kept, rest, u64::MAX)? == Some(true) {
            return Ok(true);
        }
        if removals == 0 || rest.is_empty() {
            return Ok(false);
        }
        let all = self.board.with_queens(kept.iter().chain(rest).copied());
        let needed = min_removals_for_conflicts(&all, removals + 1);
        if needed > removals {
            return Ok(false);
        }
        // With no removal to spare, each removal has to end a conflict.
        let contested = (needed == removals)
            .then(|| all.position().with_queens(line_conflicts(&all).flat_map(|pair| [pair.a, pair.b])));
        let (fitting, _) = self.longest_fit(kept, rest, u64::MAX)?;
        let kept_before = kept.len();
        for removed in (0..=fitting).rev() {
            if contested.as_ref().is_none_or(|contested| contested.has_queen(rest[removed])) {
                kept.extend(&rest[..removed]);
                if self.search(kept, &rest[removed + 1..], removals - 1)? {
                    return Ok(true);
                }
                kept.truncate(kept_before);
            }
        }
        Ok(false)
    }
}

fn line_conflicts(board: &Board) -> impl Iterator<Item = Conflict> {
    board.position().conflicts().filter(|conflict| board.rules().lines().contains(&conflict.line))
}

/// A lower bound on the removals that end all conflicts: of each group of queens on one line, only one can stay. Stops
/// refining the bound at `enough`.
fn min_removals_for_conflicts(board: &Board, enough: usize) -> usize {
    let mut by_direction = [0; 4];
    line_conflicts(board).for_each(|conflict| by_direction[conflict.line as usize] += 1);
    let in_one_direction = by_direction.into_iter().max().unwrap_or(0);
    if in_one_direction == 0 || in_one_direction >= enough {
        return in_one_direction;
    }
    // Groups in different directions add up as long as no queen is in two.
    let mut group: Vec<Option<Line>> = vec![None; board.queens().len()];
    let mut mixed = 0;
    for conflict in line_conflicts(board) {
        let [a, b] = [conflict.a, conflict.b].map(|queen| board.queens().partition_point(|&other| other < queen));
        if group[b].is_none() && group[a].is_none_or(|line| line == conflict.line) {
            group[a] = Some(conflict.line);
            group[b] = Some(conflict.line);
            mixed += 1;
        }
    }
    in_one_direction.max(mixed)
}
