//! Solving any region board.

use std::ops::ControlFlow;

use nqueens::board::{Board, Regions};
use nqueens::puzzle::{Level, Puzzle, PuzzleKind, PuzzleSpec, Solvability, make_unique};
use nqueens::solver::{Axis, Hint, ListRequest, Random, Repair};
use nqueens::{Limit, Position, Square};

use crate::{columns, plain, regions_of, size};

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
            board.list(ListRequest { axis: by, ..ListRequest::default() }, &limit, |_| (), visit).unwrap();
            listed
        };
        assert_eq!(listed(Axis::Row), expected);
        assert_eq!(listed(Axis::Column).len(), expected.len());
        assert_eq!(board.count_within(u64::MAX, &limit, |_| ()), Some(expected.len() as u128));

        let moves: Vec<Square> = (0..board.size().get()).map(|row| Square::new(row, row / 2 * 2)).collect();
        let wrong = board.with_position(Position::new(board.size(), moves.clone(), []).unwrap()).unwrap();
        let removals =
            |found: &Vec<u32>| moves.iter().filter(|queen| found[queen.row as usize] != queen.column).count();
        match wrong.repair(&moves, &limit) {
            Repair::Remove { queens, is_smallest: true } => {
                assert_eq!(Some(queens.len()), expected.iter().map(removals).min());
            }
            Repair::Impossible(_) => assert_eq!(expected.len(), 0),
            other => panic!("{other:?}"),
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
                assert!(deduction.ruled_out().iter().all(|&square| plain::count_using(&expected, square) == 0));
            }
            Hint::Guess(_, square) => assert_ne!(plain::count_using(&expected, square), 0),
            Hint::Impossible(_) => assert_eq!(expected.len(), 0),
            other => panic!("{other:?}"),
        }
        assert_eq!(Puzzle::from_code(&puzzle.code()), Some(puzzle));
    }
    assert!(seen.iter().all(|&count| count >= 20), "{seen:?}");
}

/// Deduction alone gets nowhere on these boards. They are cyclic Latin squares, and Euler showed that those of even
/// size have no transversal, so no solution.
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
fn reassignments_leave_exactly_one_solution_and_split_no_region() {
    let limit = Limit::none();
    let mut repaired = 0;
    for seed in 0..60 {
        let puzzle =
            Puzzle::generate(PuzzleSpec::nearest(PuzzleKind::Regions, size(7), Level::Easy), seed, &limit).unwrap();
        let original = regions_of(puzzle.clues());
        // Replacing the top row with a copy of the second usually allows more solutions.
        let loosened = Regions::new(7, |square| original.region_at(Square::new(square.row.max(1), square.column)));
        let Some(loose) = loosened.ok().filter(|loose| !loose.has_scattered_region()) else { continue };
        let Some(changes) = make_unique(&loose, &limit) else { continue };
        let new_region = |square| changes.iter().find(|change| change.square == square).map(|change| change.region);
        let after = Regions::new(7, |square| new_region(square).unwrap_or(loose.region_at(square))).unwrap();
        assert!(!after.has_scattered_region(), "{after}");
        assert_eq!(Board::from(after).count_within(u64::MAX, &limit, |_| ()), Some(1));
        repaired += usize::from(!changes.is_empty());
    }
    assert!(repaired >= 3, "{repaired}");
}
