//! Dead ends that a counting argument proves, and the reasons that are given for dead ends of every kind.

use nqueens::board::{Board, Unit};
use nqueens::deduce::{Chain, CrowdedInto, DeadEndReason};
use nqueens::solver::{Obstacle, Problem, Random};
use nqueens::{Limit, Line, Outcome, Position, Square, Verdict};

use crate::{empty, mostly_filled, plain, random_positions, read, size};

fn only_free(side: u32, is_free: impl Fn(u32, u32) -> bool) -> Position {
    Position::new(size(side), [], size(side).squares().filter(|square| !is_free(square.row, square.column))).unwrap()
}

fn obstacle(position: &Position) -> Obstacle {
    match Board::from(position.clone()).problem(1, &Limit::none()) {
        Problem::DeadEnd(obstacle) => obstacle,
        conflicts => panic!("{conflicts:?}"),
    }
}

/// A search alone would take years on each of these boards.
#[test]
fn too_few_lines_for_some_rows_or_columns_is_a_dead_end_with_its_reason() {
    for side in [20, 32, 60, 200] {
        let half = side / 2;
        for (position, follows_others) in [
            (only_free(side, |row, column| row >= half || column < half - 1), false),
            (only_free(side, |row, column| row.abs_diff(column) < half), false),
            (only_free(side, |row, column| (row + column) % 2 == 0), false),
            (only_free(side, |row, column| row >= half || column >= half), true),
        ] {
            assert_eq!(nqueens::verdict(&position, &Limit::none()), Verdict::DeadEnd);
            if side <= 32 {
                assert_eq!(nqueens::count(&position, &Limit::none()), Ok(0), "size {side}");
            }
            let Obstacle::Reason(DeadEndReason::Crowding(crowding)) = obstacle(&position) else {
                panic!("size {side}")
            };
            assert_eq!(crowding.is_indirect, follows_others);
        }
    }
}

#[test]
fn a_huge_dead_end_is_proved_or_else_given_up() {
    let confined = |free: [[u32; 2]; 3]| {
        let row = |(row, free): (u32, [u32; 2])| {
            (0..3000).filter(move |column| !free.contains(column)).map(move |column| Square::new(row, column))
        };
        Position::new(size(3000), [], (0..).zip(free).flat_map(row)).unwrap()
    };
    assert_eq!(nqueens::solve(&confined([[7, 7], [7, 7], [90, 95]]), 0, &Limit::none()), Outcome::Impossible);
    // Each of the three rows can have a line of its own in every direction, but not in all at once.
    assert_eq!(nqueens::solve(&confined([[0, 2], [1, 2], [0, 1]]), 0, &Limit::none()), Outcome::Undecided);
}

/// Nearly crowded boards are hard for the search and easy to count, so the count has to take over.
#[test]
fn a_board_that_is_easy_to_count_is_easy_to_solve() {
    for seed in 0..6 {
        let mut random = Random::new(seed);
        let mut position = only_free(16, |row, column| row.abs_diff(column) < 8);
        position.clear(Square::new(random.below(4) as u32, 12 + random.below(4) as u32));
        let has_any = nqueens::count(&position, &Limit::none()).unwrap() > 0;
        assert_eq!(matches!(nqueens::solve(&position, seed, &Limit::none()), Outcome::Found(_)), has_any);
    }
}

/// The free squares of `unit` once `queens` stand on the board too.
fn free_in(unit: Unit, position: &Position, queens: &[Square]) -> Vec<Square> {
    let queens = [position.queens(), queens].concat();
    let is_in_unit = |square: &Square| unit == Unit::Row(square.row) || unit == Unit::Column(square.column);
    assert!(!queens.iter().any(is_in_unit), "{unit:?} has its queen");
    let is_free = |&square: &Square| !position.is_blocked(square) && plain::is_safe(&queens, square);
    position.size().squares().filter(is_in_unit).filter(is_free).collect()
}

fn lies_within(square: Square, within: &CrowdedInto) -> bool {
    let is_on = |&[a, b]: &[Square; 2]| square == a || a != b && Line::between(a, square) == Line::between(a, b);
    match within {
        CrowdedInto::Units(units) => {
            units.contains(&Unit::Row(square.row)) || units.contains(&Unit::Column(square.column))
        }
        CrowdedInto::Diagonals(ends) => ends.iter().any(is_on),
    }
}

fn assert_chain_holds(chain: &Chain, position: &Position, mut queens: Vec<Square>) {
    for forced in &chain.forced {
        assert_eq!(free_in(forced.unit, position, &queens), [forced.square]);
        queens.push(forced.square);
    }
    assert_eq!(free_in(chain.wiped_out, position, &queens), []);
    let attacked: Vec<Square> = chain.attacks.iter().map(|attack| attack.square).collect();
    assert_eq!(attacked, free_in(chain.wiped_out, position, &[]));
}

#[test]
fn every_reason_is_true() {
    let crowded = (0..300).map(|seed| {
        let mut position = mostly_filled(12 + seed as u32 % 40, 7, seed);
        let mut random = Random::new(seed);
        for square in position.size().squares().filter(|_| random.below(4) == 0) {
            position.block(square).unwrap_or(());
        }
        position
    });
    let narrow = (0..60).map(|seed| {
        let side = 8 + 2 * (seed % 4);
        let (rows, shift) = (4 + seed % 3, seed % 2);
        match seed % 3 {
            0 => only_free(side, |row, column| row >= rows || (shift..rows - 1 + shift).contains(&column)),
            1 => only_free(side, |row, column| column >= rows || (row + column).abs_diff(side - 1 - shift) <= 1),
            _ => only_free(side, |row, column| row.abs_diff(column) < side / 2),
        }
    });
    let mut seen = [0; 3];
    for position in random_positions(3000, 9).chain(crowded).chain(narrow) {
        if nqueens::verdict(&position, &Limit::none()) != Verdict::DeadEnd {
            continue;
        }
        match obstacle(&position) {
            Obstacle::Reason(DeadEndReason::Chain(chain)) => {
                seen[0] += 1;
                assert_chain_holds(&chain, &position, Vec::new());
            }
            Obstacle::Reason(DeadEndReason::Cases { unit, cases }) => {
                seen[1] += 1;
                let tried: Vec<Square> = cases.iter().map(|&(queen, _)| queen).collect();
                assert_eq!(tried, free_in(unit, &position, &[]));
                for (queen, chain) in cases {
                    assert_chain_holds(&chain, &position, vec![queen]);
                }
            }
            Obstacle::Reason(DeadEndReason::Crowding(crowding)) if !crowding.is_indirect => {
                seen[2] += 1;
                for square in crowding.units.iter().flat_map(|&unit| free_in(unit, &position, &[])) {
                    assert!(lies_within(square, &crowding.within), "{square} in {position:?}");
                }
                let room = match crowding.within {
                    CrowdedInto::Units(units) => units.len(),
                    CrowdedInto::Diagonals(ends) => ends.len(),
                };
                assert!(room < crowding.units.len(), "{position:?}");
            }
            _ => {}
        }
    }
    assert!(seen.iter().all(|&count| count >= 10), "{seen:?}");
}

#[test]
fn what_has_no_short_reason_still_names_what_is_to_blame() {
    assert_eq!(obstacle(&empty(3)), Obstacle::Size(size(3)));
    assert_eq!(obstacle(&read("1 . . . . .")), Obstacle::Queens(1));
    assert_eq!(obstacle(&read(".xxxx.\n......\n......\n......\n......\n......")), Obstacle::BlockedSquares);
}
