//! Gives a quarter of a solution's queens, blocks a square whenever reasoning gets stuck, and then drops every block
//! that the level can do without.

use super::grade::{self, Effort};
use super::spec::{Kind, Level};
use crate::board::{Board, Position, Size, Solution, Square};
use crate::deduce::{Candidates, Constraints, Techniques};
use crate::solver::{Limit, Outcome, Random, solve};

pub fn attempt(size: Size, level: Level, random: &mut Random) -> Option<Board> {
    let Outcome::Found(solution) = solve(&Position::empty(size), random.bits(), &Limit::none()) else { return None };
    let mut givens: Vec<Square> = solution.queens().collect();
    random.shuffle(&mut givens);
    // A quarter, rounded up or down by chance.
    givens.truncate((size.as_usize() + random.below(4)) / 4);
    let constraints = Constraints::classic(size);
    let start = Candidates::of(&constraints, &Position::from_valid(size, givens.clone(), Vec::new()))?;

    let mut blocked = blocks_until_easy(start, &solution, random)?;
    random.shuffle(&mut blocked);
    // The few hard puzzles of the smallest size have no blocks, and take long runs.
    let is_bare = level == Level::Hard && size.get() == *Kind::Classic.sizes().start();
    let effort_with = |blocked: &[Square]| {
        let mut candidates = start;
        candidates.rule_out(blocked.iter().copied().collect());
        Effort::of(candidates, grade::techniques(Kind::Classic, level))
            .filter(|&effort| is_bare || is_fair(effort, size))
    };
    for index in (0..blocked.len()).rev() {
        let square = blocked.swap_remove(index);
        if effort_with(&blocked).is_none() {
            blocked.push(square);
        }
    }
    // One lucky elimination would make a medium puzzle feel like an easy one.
    let is_too_slight = level == Level::Medium && effort_with(&blocked)?.eliminations < size.get() / 3;
    if is_too_slight || blocked.is_empty() && !is_bare {
        return None;
    }
    Some(Position::from_valid(size, givens, blocked).into())
}

/// A long run of eliminations with no queen to show for it is toil rather than thought, and a what-if is found only
/// by luck unless it tries one of two squares.
fn is_fair(effort: Effort, size: Size) -> bool {
    let longest_run = if effort.what_ifs == 0 { 3 } else { 5 };
    effort.eliminations - effort.what_ifs <= size.get()
        && effort.longest_run <= longest_run
        && effort.widest_what_if <= 2
}

/// Harder rules come in as blocks are dropped again.
fn blocks_until_easy(mut candidates: Candidates, solution: &Solution, random: &mut Random) -> Option<Vec<Square>> {
    let mut blocked = Vec::new();
    while candidates.settle(Techniques::ONLY_SQUARE) && !candidates.is_solved() {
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
