//! Finds which solution a solved board is. Everything here runs on a worker.

use std::time::Duration;

use nqueens::solver::Numbering;
use nqueens::{Limit, Position, Solution};

/// The solutions of a board with blocked squares are passed one by one, for at most this long.
const LISTING_TIMEOUT: Duration = Duration::from_secs(1);

/// A solution's place among all those that avoid the board's blocked squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub number: u128,
    pub total: u128,
}

/// The rank of a solved position, if it is quick to find.
pub fn rank_of(position: &Position, limit: &Limit) -> Option<Rank> {
    let bare = position.without_queens();
    let number = number_of(&Solution::from_position(position)?, &bare, limit)?;
    let total = nqueens::count(&bare, &limit.with_timeout(LISTING_TIMEOUT)).ok()?;
    Some(Rank { number, total })
}

/// The number of `solution` among the solutions of `bare`, which has no queens, if it is quick to find.
pub fn number_of(solution: &Solution, bare: &Position, limit: &Limit) -> Option<u128> {
    if bare.is_empty() {
        return Numbering::default().number(solution, limit);
    }
    if bare.size().get() > Numbering::MAX_SIZE {
        return None;
    }
    let solutions = nqueens::solutions(bare, &limit.with_timeout(LISTING_TIMEOUT)).ok()?;
    let index = solutions.map_while(Result::ok).position(|other| other == *solution)?;
    Some(index as u128 + 1)
}
