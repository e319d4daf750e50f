//! Listing solutions in order, and finding a solution by its number.

use std::collections::BTreeSet;

use nqueens::solver::{Axis, Direction, DistinctCompletions, Listing, Numbering};
use nqueens::{Limit, Position, Solution, Square};

use crate::published::COUNTS;
use crate::{empty, mostly_filled, plain, random_positions, size};

fn walk(listing: &Listing, start: Option<&Solution>, direction: Direction) -> Vec<Solution> {
    listing.walk(start, direction, &Limit::none()).map(Result::unwrap).collect()
}

fn plain_solutions(position: &Position) -> Vec<Solution> {
    plain::completions(position).into_iter().map(|columns| Solution::new(columns).unwrap()).collect()
}

/// Asserts that every way of going through `listing` gives `expected`.
fn assert_lists(listing: &Listing, expected: &[Solution]) {
    let reversed = |solutions: &[Solution]| solutions.iter().rev().cloned().collect::<Vec<_>>();
    assert_eq!(walk(listing, None, Direction::Forward), expected);
    assert_eq!(walk(listing, None, Direction::Backward), reversed(expected));
    for index in (0..expected.len()).step_by(1 + expected.len() / 5) {
        assert_eq!(listing.nth(index as u128, &Limit::none(), |_| ()), Ok(Ok(expected[index].clone())));
        assert_eq!(walk(listing, Some(&expected[index]), Direction::Forward), expected[index..]);
        assert_eq!(walk(listing, Some(&expected[index]), Direction::Backward), reversed(&expected[..=index]));
    }
    assert_eq!(listing.nth(u128::MAX, &Limit::none(), |_| ()), Ok(Err(expected.len() as u128)));
}

fn by_columns(mut solutions: Vec<Solution>) -> Vec<Solution> {
    solutions.sort_by_cached_key(|solution| solution.queens().map(Square::transposed).collect::<BTreeSet<_>>());
    solutions
}

#[test]
fn completions_come_in_the_order_of_plain_backtracking() {
    for position in random_positions(250, 10).chain([mostly_filled(20, 14, 3), mostly_filled(32, 14, 1)]) {
        let expected = plain_solutions(&position);
        assert_lists(&Listing::new(&position, Axis::Row).unwrap(), &expected);
        assert_lists(&Listing::new(&position, Axis::Column).unwrap(), &by_columns(expected));
    }
}

#[test]
fn a_family_is_represented_by_its_first_member() {
    for (side, (_, families)) in (1..=10).zip(COUNTS) {
        let mut firsts = plain_solutions(&empty(side));
        firsts.retain(|solution| solution.family()[0] == *solution);
        assert_eq!(firsts.len() as u128, families);
        assert_lists(&Listing::new(&empty(side), Axis::Row).unwrap().one_per_family(true), &firsts);
        assert_lists(&Listing::new(&empty(side), Axis::Column).unwrap().one_per_family(true), &by_columns(firsts));
    }
}

/// From size 14 on, subtrees without a first member are pruned.
#[test]
fn pruning_keeps_every_family_and_both_ends_of_a_huge_list_can_be_reached() {
    for by in [Axis::Row, Axis::Column] {
        let listing = |side| Listing::new(&empty(side), by).unwrap().one_per_family(true);
        assert_eq!(walk(&listing(14), None, Direction::Forward).len() as u128, COUNTS[13].1);
        for (side, direction) in
            [19, 22].into_iter().flat_map(|side| [(side, Direction::Forward), (side, Direction::Backward)])
        {
            let end = listing(side).walk(None, direction, &Limit::none()).next().unwrap().unwrap();
            assert_eq!(end.family()[0], end);
        }
    }
}

/// A large number is sought from the nearer end of the list, or from the middle if the board has mirror symmetry.
#[test]
fn every_far_number_gives_its_solution() {
    let corner = Position::new(size(13), [], [Square::new(0, 0)]).unwrap();
    for position in [empty(12), empty(13), corner] {
        let listing = Listing::new(&position, Axis::Row).unwrap();
        let all = walk(&listing, None, Direction::Forward);
        let ends = [all.len() / 2 - 1, all.len() / 2, all.len() - 40, all.len() - 1];
        for index in (0..all.len()).step_by(all.len() / 23).chain(ends) {
            assert_eq!(listing.nth(index as u128, &Limit::none(), |_| ()), Ok(Ok(all[index].clone())), "{index}");
        }
        assert_eq!(listing.nth(all.len() as u128, &Limit::none(), |_| ()), Ok(Err(all.len() as u128)));
    }
}

/// From about this size on, samples choose the subtrees that are skipped.
#[test]
fn numbers_at_the_borders_of_long_subtrees_give_their_solutions() {
    let listing = Listing::new(&empty(16), Axis::Row).unwrap();
    let mut before = 0;
    for column in 0..10 {
        let subtree = Position::new(size(16), [Square::new(0, column)], []).unwrap();
        let count = nqueens::count(&subtree, &Limit::none()).unwrap();
        let subtree_listing = Listing::new(&subtree, Axis::Row).unwrap();
        for (direction, index) in [(Direction::Forward, before + 99), (Direction::Backward, before + count - 100)] {
            let expected = subtree_listing.walk(None, direction, &Limit::none()).nth(99).unwrap().unwrap();
            assert_eq!(listing.nth(index, &Limit::none(), |_| ()), Ok(Ok(expected)), "{index}");
        }
        before += count;
    }
}

#[test]
fn numbers_and_solutions_find_each_other() {
    let limit = Limit::none();
    let mut numbering = Numbering::default();
    for (side, numbers) in
        [(1, vec![1]), (8, vec![1, 37, 92]), (13, vec![73_712, 1, 40_000, 40_001]), (15, vec![1_500_000])]
    {
        let listing = Listing::new(&empty(side), Axis::Row).unwrap();
        for number in numbers {
            let solution = listing.nth(number - 1, &limit, |_| ()).unwrap().unwrap();
            assert_eq!(numbering.number(&solution, &limit), Some(number));
            if side <= 13 {
                let mut solutions = nqueens::solutions(&empty(side), &limit).unwrap();
                assert_eq!(solutions.nth(number as usize - 1), Some(Ok(solution)));
            }
        }
    }
    assert_eq!(numbering.number(&Solution::from_position(&mostly_filled(17, 0, 0)).unwrap(), &limit), None);
}

#[test]
fn a_hopeless_last_row_does_not_stall_the_list() {
    let position = Position::new(size(27), [], (0..27).map(|column| Square::new(26, column))).unwrap();
    assert_eq!(nqueens::solutions(&position, &Limit::none()).unwrap().next(), None);
}

#[test]
fn unordered_completions_are_distinct_and_end_only_when_all_are_found() {
    for position in random_positions(60, 8).chain((0..4).map(|seed| mostly_filled(40, 15, seed))) {
        let mut found: Vec<Solution> =
            DistinctCompletions::new(&position, &[], &Limit::none()).take(2).flatten().collect();
        found.extend(DistinctCompletions::new(&position, &found.clone(), &Limit::none()).flatten());
        found.sort();
        assert_eq!(found, plain_solutions(&position));
    }
}
