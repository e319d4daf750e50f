use nqueens::Limit;
use nqueens::solver::{By, Direction, Listing, Step, Stepper};

use crate::{empty, plain, size};

#[test]
fn the_counters_are_the_textbook_figures() {
    for by in [By::Row, By::Column] {
        let figures =
            |stepper: &Stepper| (stepper.counters().tried, stepper.counters().placed, stepper.counters().solutions);
        let [mut small, mut chess] = [4, 8].map(|side| Stepper::new(size(side), by).unwrap());
        while chess.forward() && chess.last() != Some(Step::Solution) {}
        assert_eq!(figures(&chess), (876, 113, 1));
        while chess.forward() | small.forward() {}
        assert_eq!([figures(&chess), figures(&small)], [(15_720, 2056, 92), (60, 16, 2)]);
        assert_eq!(chess.counters().backtracks, 2056);
        assert_eq!(chess.counters().placed_at[..8], [8, 42, 140, 344, 568, 550, 312, 92]);
    }
}

#[test]
fn it_meets_the_solutions_of_the_fast_solver_in_the_same_order() {
    for (side, by) in (1..=9).flat_map(|side| [(side, By::Row), (side, By::Column)]) {
        let (mut stepper, mut met) = (Stepper::new(size(side), by).unwrap(), Vec::new());
        while stepper.forward() {
            met.extend(stepper.solution());
            let queens: Vec<_> = stepper.queens().collect();
            if let Some(Step::Reject(square)) = stepper.last() {
                let refusal = stepper.refusal().unwrap();
                assert!(queens.contains(&refusal.a) && !plain::is_safe(&[refusal.a], square));
            }
        }
        let listing = Listing::new(&empty(side), by).unwrap();
        assert_eq!(met, listing.walk(None, Direction::Forward, &Limit::none()).flatten().collect::<Vec<_>>());
    }
}

#[test]
fn stepping_back_restores_every_state_exactly() {
    for side in [1, 2, 3, 4, 6, 32] {
        let mut stepper = Stepper::new(size(side), By::Column).unwrap();
        let mut states = vec![stepper.clone()];
        while states.len() < 20_000 && stepper.forward() {
            states.push(stepper.clone());
        }
        while let Some(state) = states.pop() {
            assert_eq!(stepper, state);
            assert_eq!(stepper.back(), !states.is_empty());
        }
    }
}
