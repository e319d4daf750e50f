//! Today's puzzle, the streak, and the past puzzles.

use std::sync::Arc;

use nqueens::Square;
use nqueens::puzzle::Level;

use crate::gui::action::{Action, Answer};
use crate::gui::game::{BoardAction, Edit};
use crate::gui::puzzles::state::PuzzleAction;
use crate::gui::screen::{Screen, Tab};
use crate::gui::storage::Restored;
use crate::gui::tests::{Driver, PUZZLE_CODE, REGION_LETTERS, square};

impl Driver {
    fn come_back_in(&mut self, days: i64) {
        self.act(Action::ShowTab(Tab::Play));
        self.desktop.advance_days(days);
        self.settle();
        self.act(Action::ShowTab(Tab::Puzzles));
    }

    fn solve_today(&mut self) {
        self.puzzle(PuzzleAction::Start);
        self.finish_puzzle();
    }

    fn streak(&self) -> u32 {
        self.app.puzzles().streak()
    }
}

fn code_of_the_day_in(days: i64) -> Arc<str> {
    let mut friend = Driver::new();
    friend.come_back_in(days);
    Arc::clone(&friend.puzzle_game().round().unwrap().code)
}

#[test]
fn a_pasted_code_counts_for_its_day_also_when_it_is_solved_early() {
    let mut driver = Driver::new();
    for days in [1, 0] {
        driver.paste(&code_of_the_day_in(days));
        driver.finish_puzzle();
    }
    assert_eq!(driver.streak(), 1);
    assert!(driver.app.puzzles().is_todays_puzzle());
    driver.come_back_in(2);
    assert_eq!(driver.streak(), 2);
}

#[test]
fn a_solve_under_a_wrong_clock_leaves_the_streak_alone_also_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = Driver::in_folder(folder.path());
    for days in [0, 364] {
        driver.come_back_in(days);
        driver.solve_today();
    }
    driver.app.close();
    let mut later = Driver::in_folder(folder.path());
    later.come_back_in(1);
    later.solve_today();
    assert_eq!(later.streak(), 2);
}

#[test]
fn a_puzzle_counts_if_it_is_begun_on_its_day_and_finished_on_the_next() {
    for (begun, finished, streak) in [(0, 1, 1), (1, 0, 0), (0, 2, 0)] {
        let mut driver = Driver::new();
        let day = driver.app.puzzles().today();
        driver.come_back_in(0);
        driver.come_back_in(begun);
        driver.puzzle(PuzzleAction::Day(day));
        driver.come_back_in(finished);
        driver.finish_puzzle();
        assert_eq!((driver.streak(), driver.app.puzzles().records().streaks.contains(day)), (streak, streak > 0));
    }
}

#[test]
fn the_tab_opens_on_the_same_covered_puzzle_for_everyone_and_the_week_gets_harder() {
    let mut one = Driver::new();
    let mut other = Driver::new();
    let mut week = Vec::new();
    for days in [0, 1, 1, 1, 1, 1, 1] {
        one.come_back_in(days);
        other.come_back_in(days);
        one.advance_clock(20, true);
        assert!(one.app.puzzles().is_covered());
        assert!(one.attempt().time.is_zero());
        assert_eq!(one.puzzle_game().round(), other.puzzle_game().round());
        let spec = one.puzzle_game().puzzle().unwrap().spec().unwrap();
        week.push((spec.level(), spec.size()));
    }
    assert!(week.windows(2).all(|days| days[0] < days[1]));
    assert_eq!(week[0].0, Level::Easy);
    assert_eq!(week[6].0, Level::Hard);
    assert_eq!(one.app.puzzles().past().count(), 0);
}

#[test]
fn the_streak_counts_days_in_a_row_and_neither_a_replay_nor_a_shown_solution() {
    let mut driver = Driver::new();
    for (days, before, after) in [(0, 0, 1), (1, 1, 2), (2, 0, 1)] {
        driver.come_back_in(days);
        assert_eq!(driver.streak(), before);
        driver.solve_today();
        driver.board(BoardAction::Edit(Edit::Clear));
        driver.finish_puzzle();
        assert_eq!(driver.streak(), after);
    }
    driver.come_back_in(1);
    driver.puzzle(PuzzleAction::Start);
    driver.puzzle(PuzzleAction::ShowSolution);
    driver.answer(Answer::Confirm);
    driver.come_back_in(1);
    assert_eq!(driver.streak(), 0);
}

#[test]
fn a_past_puzzle_is_resumed_or_replayed_also_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = Driver::in_folder(folder.path());
    driver.come_back_in(0);
    driver.solve_today();
    driver.paste(PUZZLE_CODE);
    driver.puzzle(PuzzleAction::Bookmark);
    driver.toggle("c8");
    driver.advance_clock(30, true);
    driver.paste(REGION_LETTERS);
    let records = driver.app.puzzles().records().clone();
    driver.app.close();

    let mut later = Driver::in_folder(folder.path());
    later.settle();
    assert!(matches!(later.app.screen(), Screen::Puzzles));
    assert!(later.app.dialog().is_none());
    assert_eq!(*later.app.puzzles().records(), records);
    let codes: Vec<_> = later.app.puzzles().past().map(|played| Arc::clone(&played.code)).collect();
    later.act(Action::ShowCalendar(later.app.puzzles().today()));
    later.puzzle(PuzzleAction::Open(Arc::clone(&codes[0])));
    assert!(later.app.dialog().is_none());
    assert!(later.app.puzzles().bookmark().is_some());
    assert_eq!((later.puzzle_game().moves(), later.attempt().time.as_secs()), (&[square("c8")][..], 30));

    // A puzzle that is under way is not displaced by the next day's.
    later.come_back_in(1);
    assert_eq!(later.puzzle_game().moves().len(), 1);
    assert!(later.app.puzzles().is_today_waiting());
    later.puzzle(PuzzleAction::Open(Arc::clone(&codes[1])));
    assert!(later.puzzle_game().is_clear());
    assert_eq!(later.puzzle_game().round().unwrap().number, 1);
}

#[test]
fn a_day_that_was_started_in_another_release_keeps_its_puzzle() {
    let mut driver = Driver::new();
    driver.paste(REGION_LETTERS);
    driver.board(BoardAction::Edit(Edit::Toggle(Square::new(0, 1))));
    let mut restored = Restored::default();
    restored.saved.records = driver.app.puzzles().records().clone();
    Arc::make_mut(&mut restored.saved.records.played[0]).day = Some(driver.app.puzzles().today());

    let mut later = Driver::from_restored(restored);
    later.come_back_in(0);
    assert_eq!(later.puzzle_game(), driver.puzzle_game());
    assert!(later.app.puzzles().is_todays_puzzle());
}
