//! Tests of Learn through its actions, without a window.

use nqueens::Size;
use nqueens::learn::{Algorithm, Run, Setup};

use crate::gui::action::Action;
use crate::gui::learn::state::{LearnAction, LearnPane};
use crate::gui::screen::Tab;
use crate::gui::task::Activity;
use crate::gui::tests::Driver;

fn open_learn(algorithm: Algorithm, side: u32) -> Driver {
    let mut driver = Driver::new();
    driver.act(Action::ShowTab(Tab::Learn));
    driver.act(Action::Learn(LearnAction::Choose(algorithm)));
    driver.act(Action::Resize(Size::new(side).unwrap()));
    driver
}

#[test]
fn any_step_is_restored_exactly() {
    for algorithm in Algorithm::ALL {
        let mut driver = open_learn(algorithm, 12);
        let (last, _) = driver.app.learn().timeline_extent();
        for step in [last, last / 2 + 1, last / 2, 0, last / 3] {
            driver.act(Action::Learn(LearnAction::ToStep(step)));
            driver.act(Action::Learn(LearnAction::Back));
            let mut plain = Run::new(&Setup::new(algorithm, Size::new(12).unwrap())).unwrap();
            while plain.steps() + 1 < step && plain.forward() {}
            let run = driver.app.learn().run();
            assert_eq!(run.steps(), plain.steps(), "{algorithm}");
            assert_eq!(run.event(), plain.event(), "{algorithm}");
            assert_eq!(run.queens(), plain.queens(), "{algorithm}");
            assert_eq!(run.detail(), plain.detail(), "{algorithm}");
            assert_eq!(run.counters(), plain.counters(), "{algorithm}");
            assert_eq!(run.tree(), plain.tree(), "{algorithm}");
            assert_eq!(run.costs(), plain.costs(), "{algorithm}");
        }
    }
}

#[test]
fn the_snapshots_for_going_back_stay_few() {
    let mut driver = open_learn(Algorithm::Backtracking, 32);
    driver.app.apply(Action::Learn(LearnAction::ToNextSolution));
    driver.wait_until(|app| app.learn().run().steps() > 20_000_000);
    driver.act(Action::Stop);
    let count = driver.app.learn().snapshot_count();
    assert!((10..120).contains(&count), "{count}");
}

#[test]
fn a_systematic_search_starts_from_plays_position() {
    let mut driver = Driver::new();
    driver.toggle("b4 d5");
    driver.act(Action::ShowTab(Tab::Learn));
    driver.act(Action::LearnFromPlay);
    assert_eq!(driver.app.learn().solution_steps().len(), 2);
    // Two queens are no start for a local search.
    driver.act(Action::Learn(LearnAction::Choose(Algorithm::Annealing)));
    assert!(driver.app.learn().setup().start.is_empty());
    assert!(!driver.app.is_enabled(&Action::LearnFromPlay));
}

#[test]
fn a_comparison_can_be_stopped_and_follows_the_size() {
    let mut driver = open_learn(Algorithm::MinConflicts, 30);
    driver.app.apply(Action::Learn(LearnAction::Show(LearnPane::Compare)));
    driver.wait_until(|app| matches!(app.activity(), Some((Activity::Comparing, _))));
    driver.act(Action::Stop);
    assert!(driver.app.learn().comparison().unwrap().is_stopped());
    driver.act(Action::Resize(Size::new(120).unwrap()));
    let comparison = driver.app.learn().comparison().unwrap();
    assert!(comparison.result(Algorithm::MinConflicts).is_some());
    assert!(!comparison.supports(Algorithm::Mrv));
    assert!(!comparison.is_stopped());
}

#[test]
fn hill_climbing_shows_its_attacking_pairs_at_a_local_minimum() {
    let mut driver = open_learn(Algorithm::HillClimbing, 8);
    driver.act(Action::Learn(LearnAction::ToNextSetback));
    let scene = driver.app.scene();
    assert!(scene.shows_conflicts);
    assert!(scene.game.attacks().pair_count() > 0);
}
