//! Edits, Undo, Check, Hint and the overlay.

use nqueens::solver::{Hint, Obstacle, Problem, Repair};

use super::*;
use crate::picture::Highlight;

#[test]
fn check_finds_the_ways_or_the_repair_and_goes_with_its_position() {
    let mut driver = Driver::new();
    driver.toggle("b4 d5");
    driver.board(BoardAction::Check);
    assert_eq!(driver.coaching(), Coaching::Finding(&Finding::Completable(Ways::Counted(2))));
    driver.board(BoardAction::Edit(Edit::Mark(vec![square("h8")])));
    assert!(matches!(driver.coaching(), Coaching::Finding(_)), "a mark changes nothing for the solver");
    driver.toggle("a1");
    assert_eq!(driver.coaching(), Coaching::Rule);

    driver.board(BoardAction::Check);
    let repair = Repair::Lift { queens: vec![square("a1")], is_smallest: true };
    let Coaching::Finding(Finding::Wrong(Problem::DeadEnd(Obstacle::Reason(reason)), found)) = driver.coaching() else {
        panic!("it gives no reason")
    };
    assert_eq!((reason.steps(), found), (2, &Some(repair)));
    assert!(driver.app.scene().highlights.iter().any(|shown| matches!(shown, Highlight::Forced { order: 2, .. })));
    assert_eq!(driver.app.scene().lifts, [square("a1")]);
    driver.play(PlayAction::Repair);
    assert_eq!(*driver.position(), chessboard("b4 d5"));
}

#[test]
fn a_hint_and_its_highlights_come_from_one_value() {
    let mut driver = Driver::new();
    driver.toggle("b4 d5");
    driver.board(BoardAction::Hint);
    assert!(matches!(driver.coaching(), Coaching::Help(Told { hint: Some(Hint::Deduction(_)), stage: Stage::Look })));
    assert!(!driver.app.offers(&Action::Board(BoardAction::FollowHint)));
    driver.board(BoardAction::Hint);
    let Some(AdvisedMove::Mark(squares)) = driver.app.play().advised_move() else { panic!("it rules nothing out") };
    assert!(driver.app.scene().highlights.contains(&Highlight::Excluded(squares[0])));
}

#[test]
fn hints_alone_finish_any_position_also_one_with_mistakes() {
    for (side, queens) in [(8, ""), (8, "b4 d5"), (8, "a8 b7 h1"), (40, "a8")] {
        let mut driver = Driver::new();
        driver.act(Action::Resize(Size::clamped(side)));
        driver.toggle(queens);
        while !driver.position().is_solved() {
            driver.board(BoardAction::Hint);
            driver.board(BoardAction::Hint);
            assert!(driver.app.play().advised_move().is_some(), "{queens}: {:?}", driver.coaching());
            driver.board(BoardAction::FollowHint);
        }
    }
}

#[test]
fn the_overlay_is_in_exactly_one_state() {
    let mut driver = Driver::new();
    let state = |driver: &Driver| driver.app.play().heat().map(Heat::state);
    driver.play(PlayAction::SetAids(Aids { shows_completions: true, ..Aids::default() }));
    assert_eq!(state(&driver), Some(HeatState::Complete));
    assert_eq!(driver.app.scene().heat.unwrap().range(), Some(&(4..=18)));
    driver.act(Action::Resize(Size::clamped(24)));
    assert_eq!(state(&driver), Some(HeatState::TooOpen));
    driver.app.apply(Action::Resize(Size::clamped(14)));
    driver.act(Action::Stop);
    assert_eq!(state(&driver), Some(HeatState::Stopped));
    driver.play(PlayAction::SetAids(Aids::default()));
    assert_eq!(state(&driver), None);
}

#[test]
fn a_refused_edit_changes_nothing_and_says_why() {
    let mut driver = Driver::new();
    driver.toggle("b4 d5");
    driver.board(BoardAction::Edit(Edit::Block(vec![square("a1"), square("b4")])));
    let before = Arc::clone(driver.app.play().game());
    assert_eq!(before.position().blocked(), [square("a1")]);
    for (edit, expected) in [
        (Edit::Toggle(square("a1")), Refusal::Blocked(square("a1"))),
        (Edit::Move { from: square("b4"), to: square("a1") }, Refusal::Blocked(square("a1"))),
        (Edit::Move { from: square("b4"), to: square("d5") }, Refusal::Occupied(square("d5"))),
    ] {
        driver.board(BoardAction::Edit(edit));
        assert!(matches!(driver.app.notice(), Some(Notice::Refused(refusal)) if *refusal == expected));
        assert_eq!(*driver.app.play().game(), before);
    }
}

#[test]
fn a_gesture_is_one_undo_and_none_if_it_ends_where_it_began() {
    let mut driver = Driver::new();
    driver.toggle("b4");
    for (sides, steps) in [([9, 10, 8], 1), ([9, 10, 11], 2)] {
        driver.act(Action::BeginGesture);
        for side in sides {
            driver.act(Action::Resize(Size::clamped(side)));
        }
        driver.act(Action::EndGesture);
        assert_eq!(driver.app.play().history().past().count(), steps);
    }
    driver.board(BoardAction::Undo);
    assert_eq!(*driver.position(), chessboard("b4"));
}
