//! The engine against a plain brute-force solver and the published counts.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod completing;
mod counting;
mod dead_ends;
mod ordering;
mod plain;
mod published;
mod puzzles;
mod regions;
mod tracing;

use nqueens::board::{Board, Regions, Rules};
use nqueens::solver::Random;
use nqueens::{Limit, Outcome, Position, Size, Square};

fn size(side: u32) -> Size {
    Size::new(side).unwrap()
}

fn empty(side: u32) -> Position {
    Position::empty(size(side))
}

fn read(text: &str) -> Position {
    nqueens::read(text, &Default::default()).unwrap().remove(0)
}

/// The regions of a region board.
fn regions_of(board: &Board) -> &Regions {
    let Rules::Regions(regions) = board.rules() else { panic!("the board has no regions") };
    regions
}

/// The column of each queen, top row first.
fn columns(position: &Position) -> Vec<u32> {
    position.queens().iter().map(|queen| queen.column).collect()
}

/// Seeded positions of every kind: open, tight, blocked, dead ends and in conflict.
fn random_positions(count: u64, max_side: usize) -> impl Iterator<Item = Position> {
    (0..count).map(move |seed| {
        let mut random = Random::new(seed);
        let mut position = empty(1 + random.below(max_side) as u32);
        let side = position.size().as_usize();
        let mut squares: Vec<Square> = position.size().squares().collect();
        random.shuffle(&mut squares);
        let blocks = [0, 0, random.below(side + 1), random.below(side * side / 2 + 1)][random.below(4)];
        squares.drain(..blocks).for_each(|square| position.block(square).unwrap());
        let queens = [0, 1, 2, random.below(side + 2)][random.below(4)];
        let allows_conflicts = random.below(6) == 0;
        for square in squares {
            if position.queens().len() < queens && (allows_conflicts || plain::is_safe(position.queens(), square)) {
                position.place(square).unwrap();
            }
        }
        position
    })
}

/// A solution with all but `open` of its queens.
fn mostly_filled(side: u32, open: usize, seed: u64) -> Position {
    let Outcome::Found(solution) = nqueens::solve(&empty(side), seed, &Limit::none()) else {
        panic!("size {side} has solutions")
    };
    let mut queens: Vec<Square> = solution.queens().collect();
    Random::new(seed).shuffle(&mut queens);
    Position::new(size(side), queens.split_off(open), []).unwrap()
}
