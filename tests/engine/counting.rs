//! Counting on every back end, in shards, within a budget and for each square.

use std::num::NonZeroUsize;

use nqueens::solver::{self, Backend, CountProgress, Counter, Plan, Random, Shard, SquareCounts, WORK_PER_SECOND};
use nqueens::{CountError, Limit, Position, Square};

use crate::published::COUNTS;
use crate::{empty, mostly_filled, plain, random_positions, size};

fn run(plan: &Plan, backend: Backend, threads: usize) -> u128 {
    let counter = Counter { threads: NonZeroUsize::new(threads).unwrap(), backend };
    counter.run(plan, CountProgress::default(), &Limit::none(), |_| ()).unwrap()
}

#[test]
fn every_back_end_gives_the_published_counts() {
    for (side, (solutions, families)) in (1..=16).zip(COUNTS) {
        let plan = Plan::new(&empty(side), Shard::WHOLE).unwrap();
        for backend in Backend::available() {
            assert_eq!(run(&plan, backend, 2), solutions, "size {side}, {backend:?}");
        }
        assert_eq!(solver::families(size(side), solutions, &Limit::none()), Ok(families), "size {side}");
    }
}

/// Only large boards have enough halves for the sieve. The numbers are those of the first release.
#[test]
fn every_back_end_counts_the_last_units_of_large_boards_alike() {
    for (side, shard, expected) in [(20, "1/1", 53_899_500), (23, "5/1000", 18_744_760)] {
        let plan = Plan::new(&empty(side), shard.parse().unwrap()).unwrap();
        let from = CountProgress { units: plan.units() - 3, solutions: 0 };
        for backend in Backend::available() {
            let counted = Counter { backend, ..Counter::default() }.run(&plan, from, &Limit::none(), |_| ());
            assert_eq!(counted, Ok(expected), "size {side}, {backend:?}");
        }
    }
}

#[test]
fn every_back_end_and_method_agrees_with_the_plain_solver() {
    let large = (0..40).map(|seed| mostly_filled(13 + seed as u32 % 20, 9 + seed as usize % 4, seed));
    let symmetric = (6..=10).map(|side| {
        let corners = [0, side - 1].into_iter().flat_map(|row| [0, side - 1].map(|column| Square::new(row, column)));
        Position::new(size(side), [], corners).unwrap()
    });
    for position in random_positions(400, 10).chain(large).chain(symmetric) {
        let expected = plain::completions(&position).len() as u128;
        assert_eq!(nqueens::count(&position, &Limit::none()), Ok(expected), "{position:?}");
        for (backend, max_joined) in Backend::available().into_iter().flat_map(|backend| [(backend, 22), (backend, 7)])
        {
            let plan = Plan::always_joining(&position, max_joined).unwrap();
            assert_eq!(run(&plan, backend, 1), expected, "{backend:?}, joining {max_joined}: {position:?}");
        }
    }
}

/// From 17 missing queens on, the tiles are cut in other ways, and from 18 on the keys are wider.
#[test]
fn the_tiles_of_large_boards_agree_with_the_plain_solver() {
    for (side, percent_free, is_symmetric) in
        [(17, 38, false), (18, 36, false), (18, 42, true), (19, 34, false), (20, 33, false)]
    {
        let mut random = Random::new(side.into());
        let mut free: Vec<Square> = size(side).squares().filter(|_| random.below(100) < percent_free).collect();
        if !is_symmetric {
            // Free the squares of one solution, so that there is one to miss.
            free.extend(mostly_filled(side, 0, 1).queens());
        }
        let folded = |square: Square| {
            let [row, column] = [square.row, square.column].map(|index| index.min(side - 1 - index));
            Square::new(row.min(column), row.max(column))
        };
        let is_blocked = |&square: &Square| !free.contains(&if is_symmetric { folded(square) } else { square });
        let position = Position::new(size(side), [], size(side).squares().filter(is_blocked)).unwrap();
        let expected = plain::completions(&position).len() as u128;
        assert!(expected > 0);
        assert_eq!(run(&Plan::always_joining(&position, 22).unwrap(), Backend::best(), 2), expected, "size {side}");
    }
}

#[test]
fn the_plan_for_the_largest_boards_gives_the_published_counts_on_small_ones() {
    for (side, (solutions, _)) in (1..=13).zip(COUNTS) {
        assert_eq!(run(&Plan::always_joining(&empty(side), 8).unwrap(), Backend::best(), 2), solutions, "size {side}");
    }
}

#[test]
fn shards_add_up_and_are_balanced() {
    for (position, shards) in [(empty(14), 4), (empty(13), 7), (empty(4), 5), (mostly_filled(20, 15, 1), 3)] {
        let shard = |number| Plan::new(&position, format!("{number}/{shards}").parse().unwrap()).unwrap();
        let parts: Vec<u128> = (1..=shards).map(|number| run(&shard(number), Backend::best(), 1)).collect();
        let total = nqueens::count(&position, &Limit::none()).unwrap();
        assert_eq!(parts.iter().sum::<u128>(), total);
        assert_eq!(run(&shard(1), Backend::best(), 3), parts[0]);
        if total >= 10_000 {
            assert!(parts.iter().all(|part| (part * shards).abs_diff(total) < total / 4), "{parts:?}");
        }
    }
}

/// A checkpoint says "the first k units are done". If this fails, the checkpoint format needs a new version, and
/// the old split has to stay for the old one.
#[test]
fn the_split_into_units_is_that_of_checkpoint_version_1() {
    let last_units = |position: &Position, shard: &str, units| {
        let plan = Plan::new(position, shard.parse().unwrap()).unwrap();
        let from = CountProgress { units: plan.units() - units, solutions: 0 };
        (plan.units(), Counter::default().run(&plan, from, &Limit::none(), |_| ()).unwrap())
    };
    let with_queens = |side, columns: &[u32]| {
        Position::new(size(side), (0..).zip(columns).map(|(row, &column)| Square::new(row, column)), []).unwrap()
    };
    let split = [
        last_units(&empty(15), "1/1", 40),
        last_units(&empty(16), "2/3", 9),
        last_units(&empty(20), "1/1", 3),
        last_units(&empty(23), "5/1000", 3),
        last_units(&empty(24), "1/1", 3),
        last_units(&empty(27), "1/1", 3),
        last_units(&with_queens(18, &[3, 9]), "1/1", 5),
        last_units(&with_queens(30, &[0, 2, 4, 1, 3, 8, 10, 12, 14, 6]), "2/2", 4),
        last_units(&with_queens(26, &[5]), "1/1", 6),
    ];
    assert_eq!(
        format!("{split:?}"),
        "[(286, 296696), (38, 1904238), (3458, 53899500), (4945, 18744760), (66442596, 4063744), \
         (21025089540, 26335240), (60, 180580), (16, 0), (1712623585, 1830347)]"
    );
}

#[test]
fn a_count_says_why_it_has_no_answer() {
    let limit = Limit::none();
    assert!(matches!(nqueens::count(&empty(33), &limit), Err(CountError::TooLarge(_))));
    limit.cancel();
    assert!(matches!(nqueens::count(&empty(32), &limit), Err(CountError::Stopped(_))));
}

#[test]
fn a_budget_counts_tight_boards_of_any_size_and_gives_up_on_open_ones() {
    for position in (0..6).map(|seed| mostly_filled(40, 14, seed)) {
        let expected = plain::completions(&position).len() as u128;
        assert_eq!(solver::count_within(&position, WORK_PER_SECOND, &Limit::none()), Some(expected));
    }
    for side in [20, 32, 100, 100_000] {
        assert_eq!(solver::count_within(&empty(side), WORK_PER_SECOND, &Limit::none()), None);
    }
}

#[test]
fn each_square_has_its_completions() {
    for position in random_positions(120, 9).chain([empty(8)]) {
        let all = plain::completions(&position);
        for (square, count) in SquareCounts::new(&position, &Limit::none()).unwrap().map(Result::unwrap) {
            assert_eq!(count, plain::count_using(&all, square) as u128, "{square} in {position:?}");
        }
    }
    let counts: Vec<_> = SquareCounts::new(&empty(8), &Limit::none()).unwrap().flatten().collect();
    assert_eq!([counts[56], counts[59]], [(Square::new(7, 0), 4), (Square::new(7, 3), 18)]);
    assert!(SquareCounts::new(&empty(20), &Limit::none()).is_none());
}
