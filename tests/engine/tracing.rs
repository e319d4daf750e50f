//! The algorithms of Learn, against the textbooks' figures and the fast solver.

use nqueens::learn::{Algorithm, Cost, Detail, Event, Knob, Run, Setup, SetupError, Trial, Tuning, measure};
use nqueens::solver::{Axis, Direction, Listing};
use nqueens::{Limit, Line, Position, Solution, Square};

use crate::{empty, plain, size};

const SYSTEMATIC: [Algorithm; 3] = [Algorithm::Backtracking, Algorithm::ForwardChecking, Algorithm::Mrv];

fn cost(algorithm: Algorithm, side: u32, runs: u64, finds_all: bool) -> Cost {
    let trial = Trial { size: size(side), runs, seed: 7, tuning: Tuning::default(), finds_all };
    let measurement = measure(algorithm, &trial, &Limit::none()).unwrap();
    assert!(!measurement.is_cut_short);
    measurement.cost
}

fn position(run: &Run, side: u32) -> Position {
    Position::new(size(side), run.queens(), []).unwrap()
}

fn attacking_pairs(queens: &[Square]) -> u32 {
    let attackers = |(index, &queen): (usize, &Square)| {
        queens[..index].iter().filter(|&&other| Line::between(other, queen).is_some()).count()
    };
    queens.iter().enumerate().map(attackers).sum::<usize>() as u32
}

/// A run from one queen in each column, with these rows.
fn from_rows(algorithm: Algorithm, rows: [u32; 8]) -> Run {
    let start =
        Position::new(size(8), rows.into_iter().zip(0..).map(|(row, column)| Square::new(row, column)), []).unwrap();
    Run::new(&Setup { algorithm, start, axis: Axis::Column, seed: 0, tuning: Tuning::default() }).unwrap()
}

#[test]
fn the_systematic_searches_cost_what_the_textbooks_say() {
    for (side, finds_all, solutions, figures) in [
        (8, true, 92, [(2056, 46_752), (1724, 13_024), (1360, 12_066)]),
        (8, false, 1, [(113, 2438), (88, 803), (75, 777)]),
        (20, false, 1, [(199_635, 25_428_842), (145_151, 2_398_022), (145, 4144)]),
    ] {
        for (algorithm, (placed, checks)) in SYSTEMATIC.into_iter().zip(figures) {
            let expected = Cost::Systematic { solutions, placed, checks };
            assert_eq!(cost(algorithm, side, 1, finds_all), expected, "{algorithm:?}");
        }
    }
}

#[test]
fn the_tree_is_folded_with_its_sizes_and_stays_small() {
    let mut run = Run::new(&Setup::new(Algorithm::Backtracking, size(9))).unwrap();
    while run.forward() {
        let tree = run.tree();
        let open: Vec<Square> = tree.nodes().iter().filter(|node| node.is_open).map(|node| node.queen).collect();
        assert!(tree.nodes().len() <= 81);
        assert_eq!(open, run.queens());
    }
    assert_eq!(run.tree().nodes().iter().map(|node| node.solutions).sum::<u64>(), 352);

    let mut run = Run::new(&Setup::new(Algorithm::Backtracking, size(8))).unwrap();
    while run.forward() {}
    let rejected: u32 = run.tree().nodes().iter().map(|node| node.rejected.count_ones()).sum();
    assert_eq!(run.tree().nodes().len(), 2056);
    assert_eq!(rejected, 15_720 - 2056);
    assert_eq!(run.counters().placed_at[..8], [8, 42, 140, 344, 568, 550, 312, 92]);
    let roots: Vec<_> = run.tree().nodes().iter().filter(|node| node.depth == 0).collect();
    assert_eq!(roots.iter().map(|node| node.solutions).collect::<Vec<_>>(), [4, 8, 16, 18, 18, 16, 8, 4]);
    assert_eq!(roots.iter().map(|node| node.nodes).sum::<u64>(), 2056);
    assert_eq!(run.counters().tried, 15_720);
}

#[test]
fn each_systematic_search_meets_the_completions_of_the_fast_solver() {
    let mut starts: Vec<Position> = (1..=8).map(empty).collect();
    starts.push(Position::new(size(9), [Square::new(4, 1)], [Square::new(0, 2), Square::new(7, 7)]).unwrap());
    starts.push(Position::new(size(5), [], (0..5).map(|column| Square::new(2, column))).unwrap());
    starts.push(Solution::new(vec![1, 3, 0, 2]).unwrap().to_position());
    for start in starts {
        for (algorithm, by) in
            SYSTEMATIC.into_iter().flat_map(|algorithm| [(algorithm, Axis::Row), (algorithm, Axis::Column)])
        {
            let mut run =
                Run::new(&Setup { algorithm, start: start.clone(), axis: by, seed: 0, tuning: Tuning::default() })
                    .unwrap();
            let mut found = Vec::new();
            while run.forward() {
                match run.event() {
                    Event::Solution => {
                        found.push(Solution::from_position(&position(&run, start.size().get())).unwrap());
                    }
                    Event::Reject(conflict) => {
                        assert!(run.queens().contains(&conflict.a), "{conflict:?}");
                        assert!(!plain::is_safe(&[conflict.a], conflict.b), "{conflict:?}");
                        assert_eq!(Line::between(conflict.a, conflict.b), Some(conflict.line));
                    }
                    _ => {}
                }
            }
            let listing = Listing::new(&start, by).unwrap();
            let mut expected: Vec<Solution> =
                listing.walk(None, Direction::Forward, &Limit::none()).flatten().collect();
            if algorithm == Algorithm::Mrv {
                found.sort();
                expected.sort();
            }
            assert_eq!(found, expected, "{algorithm:?} {by:?} {start:?}");
        }
    }
}

#[test]
fn a_backtrack_shows_the_rejections_of_the_row_that_it_leaves() {
    let mut run = Run::new(&Setup::new(Algorithm::Backtracking, size(4))).unwrap();
    while run.forward() && !run.event().is_setback() {}
    let Detail::Rejected(rejected) = run.detail() else { panic!("{:?}", run.detail()) };
    assert_eq!(run.event(), Event::Backtrack(Square::new(1, 2)));
    assert_eq!(rejected.iter().filter(|square| square.row == 2).count(), 4);
}

#[test]
fn hill_climbing_and_fitness_have_the_values_of_russell_and_norvig() {
    let run = from_rows(Algorithm::HillClimbing, [4, 5, 6, 3, 4, 5, 6, 5]);
    let Detail::Costs(mut costs) = run.detail() else { panic!("{:?}", run.detail()) };
    costs.sort();
    assert_eq!(run.cost(), Some(17));
    assert_eq!(costs.iter().filter(|(_, cost)| *cost <= 12).count(), 8);
    assert_eq!(costs[..8].iter().map(|(_, cost)| *cost).collect::<Vec<_>>(), [18, 12, 14, 13, 13, 12, 14, 14]);

    for (board, fitness) in [("24748552", 24), ("32752411", 23), ("24415124", 20), ("32543213", 11)] {
        let rows: Vec<u32> = board.bytes().map(|digit| u32::from(digit - b'1')).collect();
        let detail = from_rows(Algorithm::Genetic, rows[..].try_into().unwrap()).detail();
        let Detail::Population(population) = detail else { panic!("{detail:?}") };
        assert_eq!(population.members.iter().find(|member| member.columns == rows).unwrap().fitness, fitness);
    }
}

#[test]
fn the_local_searches_succeed_as_often_as_they_should() {
    for (algorithm, runs, percent, steps) in [
        (Algorithm::HillClimbing, 3000, 12..17, Some([3.8..4.3, 2.9..3.3])),
        (Algorithm::Sideways, 2000, 92..97, Some([17.0..22.0, 50.0..75.0])),
        (Algorithm::MinConflicts, 200, 80..101, None),
        (Algorithm::Annealing, 200, 80..101, None),
        (Algorithm::Genetic, 60, 70..101, None),
    ] {
        let cost = cost(algorithm, 8, runs, false);
        let Cost::Local { solved, steps_solved, steps_failed, .. } = cost else { panic!("{cost:?}") };
        assert!(percent.contains(&(100 * solved / runs)), "{algorithm:?}: {cost:?}");
        if let Some([solving, failing]) = steps {
            assert!(solving.contains(&steps_solved.unwrap()), "{cost:?}");
            assert!(failing.contains(&steps_failed.unwrap()), "{cost:?}");
        }
    }
}

#[test]
fn a_local_search_knows_its_cost_and_ends_solved_or_undecided() {
    for algorithm in Algorithm::ALL.into_iter().filter(|algorithm| !algorithm.is_systematic()) {
        for (side, by) in [(1, Axis::Row), (5, Axis::Column), (6, Axis::Row)] {
            let mut run =
                Run::new(&Setup { axis: by, seed: side.into(), ..Setup::new(algorithm, size(side)) }).unwrap();
            while run.forward() {
                assert_eq!(run.cost(), Some(attacking_pairs(&run.queens())), "{algorithm:?}");
            }
            assert_eq!(run.event(), Event::Solved, "{algorithm:?}");
            assert!(position(&run, side).is_solved(), "{algorithm:?}");
            assert!(run.costs().unwrap().samples().count() <= 512);
        }
    }
    let mut hopeless = Run::new(&Setup::new(Algorithm::HillClimbing, size(3))).unwrap();
    while hopeless.forward() {}
    assert_eq!(hopeless.event(), Event::GaveUp);
    assert!(matches!(cost(Algorithm::MinConflicts, 1000, 1, false), Cost::Local { solved: 1, .. }));
}

#[test]
fn a_start_that_does_not_suit_is_refused() {
    let start = Position::new(size(4), [Square::new(0, 0), Square::new(1, 1)], []).unwrap();
    let check = |algorithm| Setup { start: start.clone(), ..Setup::new(algorithm, size(4)) }.check();
    assert_eq!(check(Algorithm::Mrv), Err(SetupError::Conflict));
    assert_eq!(check(Algorithm::Annealing), Err(SetupError::NotFull));
}

#[test]
fn the_cooling_the_population_and_the_mutation_follow_their_knobs() {
    let first_run = |algorithm, knob, value| {
        let setup = Setup { tuning: Tuning::default().with(knob, value), ..Setup::new(algorithm, size(30)) };
        let mut run = Run::new(&setup).unwrap();
        let mut events = Vec::new();
        while run.forward() && !run.event().is_setback() {
            events.push(run.event());
        }
        events
    };
    // The temperature falls from 1 to 0.05, by a factor of 1 - 4.096 / 900 at each step.
    assert_eq!(first_run(Algorithm::Annealing, Knob::Cooling, 9).len(), 657);
    let events = first_run(Algorithm::Genetic, Knob::Mutation, 0);
    assert!(!events.iter().any(|event| matches!(event, Event::Mutate(Some(_)))));
    // The population is clamped to four boards. Two survive, and each of the two children takes three steps.
    assert_eq!(first_run(Algorithm::Genetic, Knob::Population, 0)[6], Event::Generation);
}
