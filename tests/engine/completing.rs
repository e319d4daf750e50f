//! Verdicts, completions, repairs, and the squares that Play's Hint suggests.

use nqueens::board::{Board, Unit};
use nqueens::solver::{Obstacle, Random, Repair, Suggestion, SuggestionReason, suggest};
use nqueens::{Limit, Line, Outcome, Position, Square, Verdict};

use crate::{empty, mostly_filled, plain, random_positions, read, size};

#[test]
fn verdicts_agree_with_the_plain_solver() {
    for position in random_positions(1500, 9) {
        let queens = position.queens();
        let expected = if !queens.iter().all(|&queen| plain::is_safe(queens, queen)) {
            Verdict::Conflict
        } else if plain::completions(&position).is_empty() {
            Verdict::DeadEnd
        } else if queens.len() == position.size().as_usize() {
            Verdict::Solved
        } else {
            Verdict::Completable
        };
        assert_eq!(nqueens::verdict(&position, &Limit::none()), expected, "{position:?}");
        assert_eq!(position.conflicts().next().is_some(), expected == Verdict::Conflict);
    }
}

/// Boards with most squares blocked make the search fail and restart many times before it has its answer.
#[test]
fn hard_blocked_boards_get_the_verdict_that_the_counter_gives() {
    let mut verdicts = Vec::new();
    for seed in 0..30 {
        let mut random = Random::new(seed);
        let blocked: Vec<Square> = size(28).squares().filter(|_| random.below(100) < 79).collect();
        let position = Position::new(size(28), [], blocked).unwrap();
        verdicts.push(nqueens::verdict(&position, &Limit::none()));
        assert_eq!(verdicts.last() == Some(&Verdict::DeadEnd), nqueens::count(&position, &Limit::none()) == Ok(0));
    }
    assert!(verdicts.contains(&Verdict::DeadEnd), "{verdicts:?}");
    assert!(verdicts.contains(&Verdict::Completable), "{verdicts:?}");
}

#[test]
fn known_positions_have_their_known_completions() {
    let solutions = nqueens::solutions(&read("b4 d5"), &Limit::none()).unwrap();
    let nauck: Vec<_> = solutions.flatten().map(|found| found.to_position()).collect();
    assert_eq!(nauck, [read("5 1 8 4 2 7 3 6"), read("5 7 1 4 2 8 6 3")]);
    let blocked = Position::new(size(8), [], read("c6 f3 g3 d2").queens().to_vec()).unwrap();
    assert_eq!(nqueens::count(&blocked, &Limit::none()), Ok(65));
}

#[test]
fn large_boards_are_completed_at_any_fill_and_seeds_repeat() {
    for (side, open) in
        [(200, 200), (1000, 1000), (1000, 400), (1000, 160), (1000, 70), (50_000, 50_000), (50_000, 1500)]
    {
        let mut position = mostly_filled(side, open, 1);
        let solve = |position: &Position, seed| match nqueens::solve(position, seed, &Limit::none()) {
            Outcome::Found(solution) => solution,
            other => panic!("size {side} with {open} open rows: {other:?}"),
        };
        let first = solve(&position, 2);
        assert!(first.completes(&position));
        assert_eq!(first, solve(&position, 2));
        if open > 100 {
            assert_ne!(first, solve(&position, 3));
            first.queens().take(50).for_each(|queen| position.block(queen).unwrap_or(()));
            assert!(solve(&position, 2).completes(&position));
        }
    }
}

#[test]
fn a_search_that_is_stopped_does_not_guess() {
    let limit = Limit::none().with_timeout(std::time::Duration::ZERO);
    assert_eq!(nqueens::verdict(&read("a8 b6 c4"), &limit), Verdict::Undecided);
    assert_eq!(repair(&read("a8 b7"), read("a8 b7").queens(), &limit), Repair::Unknown);
}

#[test]
fn only_neighbors_along_a_line_are_conflicts() {
    let conflicts: Vec<_> =
        read("a8 c6 h1 h8").conflicts().map(|conflict| (conflict.line, conflict.a.row, conflict.b.row)).collect();
    assert_eq!(conflicts, [(Line::Row, 0, 0), (Line::Column, 0, 7), (Line::Diagonal, 0, 2), (Line::Diagonal, 2, 7)]);
}

#[test]
fn a_repair_is_the_smallest_and_prefers_recent_moves() {
    for (position, seed) in random_positions(900, 8).zip(0..) {
        let mut moves = position.queens().to_vec();
        Random::new(seed).shuffle(&mut moves);
        // Some runs have a queen that may not be removed.
        let given = moves.split_off(moves.len() - usize::from(seed % 5 == 0 && !moves.is_empty()));
        let given_only = Position::new(position.size(), given, position.blocked().to_vec()).unwrap();
        let removals = |columns: Vec<u32>| {
            moves.iter().map(|queen| columns[queen.row as usize] != queen.column).collect::<Vec<bool>>()
        };
        let best = plain::completions(&given_only)
            .into_iter()
            .map(removals)
            .min_by_key(|removals| (removals.iter().filter(|&&is_removed| is_removed).count(), removals.clone()));
        let is_due_to_size = matches!(position.size().get(), 2 | 3) || position.blocked().is_empty();
        let obstacle = if is_due_to_size { Obstacle::Size(position.size()) } else { Obstacle::BlockedSquares };
        let expected = best.map_or(Repair::Impossible(obstacle), |removals| {
            let mut queens: Vec<Square> =
                moves.iter().zip(removals).filter_map(|(&queen, is_removed)| is_removed.then_some(queen)).collect();
            queens.sort();
            Repair::Remove { queens, is_smallest: true }
        });
        assert_eq!(repair(&position, &moves, &Limit::none()), expected, "{position:?}, moves {moves:?}");
    }
}

#[test]
fn a_huge_diagonal_is_repaired_without_a_search() {
    let position = Position::new(size(100_000), (0..100_000).map(|index| Square::new(index, index)), []).unwrap();
    let expected = Repair::Remove { queens: position.queens()[1..].to_vec(), is_smallest: true };
    assert_eq!(repair(&position, position.queens(), &Limit::none()), expected);
}

fn repair(position: &Position, movable: &[Square], limit: &Limit) -> Repair {
    Board::from(position.clone()).repair(movable, limit)
}

#[test]
fn a_suggested_square_leads_to_a_solution_and_its_reason_is_true() {
    for position in random_positions(600, 9) {
        let completions = plain::completions(&position);
        let marks: Vec<Square> = position.size().squares().step_by(3).collect();
        let suggestion = suggest(&position, &marks, &Limit::none()).unwrap();
        assert_eq!(suggestion.is_some(), !completions.is_empty() && !position.is_solved(), "{position:?}");
        let Some(Suggestion { square, reason }) = suggestion else { continue };

        let using = plain::count_using(&completions, square);
        assert!(using > 0, "{square} in {position:?}");
        assert!(!position.has_queen(square), "{square} in {position:?}");
        match reason {
            SuggestionReason::OnlyFreeSquare(unit) => {
                let free: Vec<Square> = (position.size().squares())
                    .filter(|other| [Unit::Row(other.row), Unit::Column(other.column)].contains(&unit))
                    .filter(|&other| plain::is_safe(position.queens(), other) && !position.is_blocked(other))
                    .collect();
                assert_eq!(free, [square], "{position:?}");
            }
            SuggestionReason::Counted { through, total } => {
                assert_eq!((through, total), (using as u128, completions.len() as u128), "{position:?}");
            }
            SuggestionReason::Completable => {}
        }
    }
}

#[test]
fn a_suggestion_prefers_a_square_that_every_completion_uses_and_avoids_marks() {
    let suggestion = suggest(&read("b4 d5"), &[], &Limit::none()).unwrap().unwrap();
    assert_eq!(suggestion.square, Square::new(0, 4));
    assert_eq!(suggestion.reason, SuggestionReason::Counted { through: 2, total: 2 });

    let first = suggest(&empty(8), &[], &Limit::none()).unwrap().unwrap().square;
    assert_ne!(suggest(&empty(8), &[first], &Limit::none()).unwrap().unwrap().square, first);
}
