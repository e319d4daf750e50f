//! Generates a classic puzzle: gives a quarter of a solution's queens, blocks a square whenever reasoning gets stuck,
//! and then drops every block that the level can do without.

use super::grade::{self, Effort};
use super::spec::{Level, PuzzleKind};
use crate::board::{Board, Position, Size, Solution, Square};
use crate::deduce::{Candidates, Constraints, Techniques};
use crate::solver::{Limit, Outcome, Random, solve};

/// Makes one attempt at a puzzle's clues. The caller has to check their level.
pub fn attempt(size: Size, level: Level, random: &mut Random) -> Option<Board> {
    let Outcome::Found(solution) = solve(&Position::empty(size), random.next_u64(), &Limit::none()) else {
        return None;
    };
    let mut givens: Vec<Square> = solution.queens().collect();
    random.shuffle(&mut givens);
    // A quarter, rounded up or down by chance.
    givens.truncate((size.as_usize() + random.below(4)) / 4);
    let constraints = Constraints::classic(size);
    let start = Candidates::from_position(&constraints, &Position::from_valid(size, givens.clone(), Vec::new()))?;

    let mut blocked = block_until_easy(start, &solution, random)?;
    random.shuffle(&mut blocked);
    // The few hard puzzles of the smallest size have no blocks, and take long runs of eliminations.
    let may_have_no_blocks = level == Level::Hard && size.get() == *PuzzleKind::Classic.sizes().start();
    let effort_with = |blocked: &[Square]| {
        let mut candidates = start;
        candidates.rule_out(blocked.iter().copied().collect());
        Effort::measure(candidates, grade::techniques(PuzzleKind::Classic, level))
            .filter(|&effort| may_have_no_blocks || is_fair(effort, size))
    };
    for index in (0..blocked.len()).rev() {
        let square = blocked.swap_remove(index);
        if effort_with(&blocked).is_none() {
            blocked.push(square);
        }
    }
    // One lucky elimination would make a medium puzzle feel like an easy one.
    let is_too_easy = level == Level::Medium && effort_with(&blocked)?.eliminations < size.get() / 3;
    if is_too_easy || blocked.is_empty() && !may_have_no_blocks {
        return None;
    }
    Some(Position::from_valid(size, givens, blocked).into())
}

/// Whether a person would enjoy solving the puzzle. A long run of eliminations that places no queen is tedious, and a
/// what-if is found only by luck unless it tries one of two squares.
fn is_fair(effort: Effort, size: Size) -> bool {
    let max_run = if effort.what_ifs == 0 { 3 } else { 5 };
    effort.eliminations - effort.what_ifs <= size.get() && effort.longest_run <= max_run && effort.widest_what_if <= 2
}

/// Blocks squares until the only-square rule solves the board. Dropping blocks later brings in the harder rules.
fn block_until_easy(mut candidates: Candidates, solution: &Solution, random: &mut Random) -> Option<Vec<Square>> {
    let mut blocked = Vec::new();
    while candidates.propagate(Techniques::ONLY_SQUARE) && !candidates.is_solved() {
        // A block helps most on a line that is nearly down to one square.
        let lines = candidates.open_units().map(|unit| candidates.free_in(unit));
        let free = lines.min_by_key(|free| 4 * free.len() + random.below(6))?;
        let wrong: Vec<Square> = free.iter().filter(|&square| !solution.has_queen(square)).collect();
        let square = *wrong.get(random.below(wrong.len()))?;
        candidates.rule_out([square].into_iter().collect());
        blocked.push(square);
    }
    Some(blocked)
}
