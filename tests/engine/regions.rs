//! Solving any region board.

use std::ops::ControlFlow;

use nqueens::board::{Board, Regions};
use nqueens::puzzle::{Puzzle, Solvability};
use nqueens::solver::{By, Hint, ListRequest, Random, Repair};
use nqueens::{Limit, Position, Square};

use crate::plain;

/// Stripes with some squares changed at random, which scatters regions and gives from none to many solutions.
fn boards() -> impl Iterator<Item = Regions> {
    (0..600).filter_map(|seed| {
        let mut random = Random::new(seed);
        let side = 4 + random.below(5);
        let region = |square: Square| match random.below(3) {
            0 => random.below(side / 2) as u32,
            _ => (square.row + square.column / 3) % side as u32,
        };
        Regions::new(side as u32, region).ok()
    })
}

#[test]
fn every_answer_agrees_with_the_plain_solver() {
    let limit = Limit::none();
    let columns = |solved: &Position| -> Vec<u32> { solved.queens().iter().map(|queen| queen.column).collect() };
    let mut seen = [0; 3];
    for regions in boards() {
        let expected = plain::region_solutions(&regions);
        let board = Board::from(regions);
        let listed = |by| -> Vec<_> {
            let mut listed = Vec::new();
            let visit = |solved: Board| {
                listed.push(columns(solved.position()));
                ControlFlow::Continue(())
            };
            board.list(ListRequest { by, ..ListRequest::default() }, &limit, |_| (), visit).unwrap();
            listed
        };
        assert_eq!(listed(By::Row), expected);
        assert_eq!(listed(By::Column).len(), expected.len());
        assert_eq!(board.count_within(u64::MAX, &limit, |_| ()), Some(expected.len() as u128));

        let queens_by_hand: Vec<Square> = (0..board.size().get()).map(|at| Square::new(at, at / 2 * 2)).collect();
        let wrong = board.with(Position::new(board.size(), queens_by_hand.clone(), []).unwrap()).unwrap();
        let lifts = |found: &Vec<u32>| queens_by_hand.iter().filter(|at| found[at.row as usize] != at.column).count();
        match wrong.repair(&queens_by_hand, &limit) {
            Repair::Lift { queens, is_smallest: true } => {
                assert_eq!(Some(queens.len()), expected.iter().map(lifts).min());
            }
            other => assert!(matches!(other, Repair::Hopeless(_)) && expected.is_empty()),
        }

        let puzzle = Puzzle::new(board);
        let kind = match puzzle.solvability() {
            Solvability::Impossible => 0,
            Solvability::Unique(_) => 1,
            _ => 2,
        };
        assert_eq!(kind, expected.len().min(2));
        seen[kind] += 1;
        match puzzle.clues().hint(&[], &[], &limit).unwrap() {
            Hint::Deduction(deduction) => {
                let is_used =
                    |square: &Square| expected.iter().any(|found| found[square.row as usize] == square.column);
                assert!(!deduction.ruled_out().iter().any(is_used));
            }
            Hint::Guess(_, square) => assert!(expected.iter().any(|found| found[square.row as usize] == square.column)),
            other => assert!(matches!(other, Hint::Impossible(_)) && expected.is_empty()),
        }
        assert_eq!(Puzzle::of_code(&puzzle.code()), Some(puzzle));
    }
    assert!(seen.iter().all(|&count| count >= 20), "{seen:?}");
}

/// Deduction alone gets nowhere on these. A board of even size has no transversal, as Euler showed of cyclic squares.
#[test]
fn rotated_rows_are_decided() {
    for side in 7..=12 {
        let regions = Regions::new(side, |square| (square.row + square.column) % side).unwrap();
        let found = Board::from(regions.clone()).solve(1, &Limit::none()).unwrap();
        assert_eq!(found.is_some(), side % 2 == 1, "size {side}");
        assert!(found.is_none_or(|board| regions.clashes(board.position().queens()).next().is_none()));
    }
}

#[test]
fn handovers_leave_exactly_one_solution_and_split_no_region() {
    use nqueens::board::{Board, Regions, Rules};
    use nqueens::puzzle::{Kind, Level, Puzzle, Recipe, make_unique};

    let (limit, size) = (Limit::none(), nqueens::Size::clamped(7));
    let mut mended = 0;
    for seed in 0..60 {
        let puzzle = Puzzle::generate(Recipe::nearest(Kind::Regions, size, Level::Easy), seed, &limit).unwrap();
        let Rules::Regions(own) = puzzle.clues().rules() else { panic!("it has no regions") };
        // Turning the top row into the one below it mostly lets more solutions in.
        let loosened = Regions::new(7, |square| own.of(Square::new(square.row.max(1), square.column)));
        let Some(loose) = loosened.ok().filter(|loose| !loose.has_scattered_region()) else { continue };
        let Some(handovers) = make_unique(&loose, &limit) else { continue };
        let handed =
            |square| handovers.iter().find(|handover| handover.square == square).map(|handover| handover.region);
        let after = Regions::new(7, |square| handed(square).unwrap_or(loose.of(square))).unwrap();
        assert!(!after.has_scattered_region(), "{after}");
        assert_eq!(Board::from(after).count_within(u64::MAX, &limit, |_| ()), Some(1));
        mended += usize::from(!handovers.is_empty());
    }
    assert!(mended >= 3, "{mended}");
}
