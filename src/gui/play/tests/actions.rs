//! Edits, Undo, Check, Hint and the overlay.

use std::panic;
use std::sync::Arc;

use nqueens::solver::{Obstacle, Problem, Random, Repair};
use nqueens::{Size, Solution, Square};

use crate::gui::action::Action;
use crate::gui::game::{BoardAction, Edit, GesturePhase, Refusal};
use crate::gui::notice::Notice;
use crate::gui::play::check::{Finding, Ways};
use crate::gui::play::heat::{Heat, HeatState};
use crate::gui::tests::{Driver, chessboard, square};
use crate::picture::{Highlight, Palette};

#[test]
fn check_finds_the_ways_or_the_repair_and_goes_with_its_position() {
    let mut driver = Driver::new();
    driver.toggle("b4 d5");
    driver.board(BoardAction::Check);
    assert_eq!(driver.finding(), Some(&Finding::Completable(Ways::Counted(2))));
    driver.board(BoardAction::Edit(Edit::Mark(vec![square("h8")])));
    assert!(driver.finding().is_some(), "a mark changes nothing for the solver");
    driver.toggle("a1");
    assert_eq!(driver.finding(), None);

    driver.board(BoardAction::Check);
    let repair = Repair::Remove { queens: vec![square("a1")], is_smallest: true };
    let Some(Finding::Wrong(Problem::DeadEnd(Obstacle::Reason(reason)), found)) = driver.finding() else {
        panic!("Check has given no reason")
    };
    assert_eq!((reason.steps(), found), (2, &Some(repair)));
    assert!(driver.app.scene().highlights.iter().any(|shown| matches!(shown, Highlight::Forced { order: 2, .. })));
    assert_eq!(driver.app.scene().queens_to_remove, [square("a1")]);
    driver.board(BoardAction::FollowHint);
    assert_eq!(*driver.position(), chessboard("b4 d5"));
}

#[test]
fn solve_keeps_as_many_queens_as_any_solution_does() {
    let mut random = Random::new(1848);
    for _ in 0..60 {
        let size = Size::clamped(4 + random.below(5) as u32);
        let mut squares: Vec<Square> = size.squares().collect();
        random.shuffle(&mut squares);
        let (queens, rest) = squares.split_at(1 + random.below(9));
        let blocked = &rest[..random.below(5)];
        let mut driver = Driver::new();
        driver.act(Action::Resize(size));
        driver.board(BoardAction::Edit(Edit::Block(blocked.to_vec())));
        for &queen in queens {
            driver.board(BoardAction::Edit(Edit::Toggle(queen)));
        }
        driver.act(Action::Solve);

        let bare = driver.position().without_queens();
        let kept = |solution: Solution| queens.iter().filter(|&&queen| solution.has_queen(queen)).count();
        let most = nqueens::solutions(&bare, &nqueens::Limit::none()).unwrap().map(|found| kept(found.unwrap())).max();
        let shown = Solution::from_position(driver.app.scene().game.position());
        assert!(shown.as_ref().is_none_or(|shown| shown.completes(&bare)));
        assert_eq!(shown.map(kept), most, "{:?}", driver.position());
        assert_eq!(matches!(driver.finding(), Some(Finding::NoSolution(_))), most.is_none());
    }
}

#[test]
fn two_presses_of_hint_make_each_move_at_any_size() {
    // Queens that have to go take one more move.
    for (side, queens, moves) in
        [(1, "", 1), (6, "", 6), (8, "b4 d5", 6), (8, "a8 b7 h1", 8), (40, "a8", 39), (200, "", 200)]
    {
        let mut driver = Driver::new();
        driver.act(Action::Resize(Size::clamped(side)));
        driver.toggle(queens);
        for _ in 0..2 * moves {
            assert!(!driver.position().is_solved());
            driver.board(BoardAction::Hint);
        }
        assert!(driver.position().is_solved(), "size {side} from {queens:?}: {:?}", driver.finding());
    }
}

#[test]
fn a_solved_board_sheds_its_marks_and_shading() {
    let mut driver = Driver::new();
    driver.change_settings(|settings| settings.shows_attacked = true);
    driver.board(BoardAction::Edit(Edit::Mark(vec![square("a8")])));
    driver.toggle("c8 f7 d6 b5 h4 e3 g2 a1");
    let is_shaded_and_marked = |driver: &Driver| {
        let scene = driver.app.scene();
        let picture = scene.picture(&Palette::LIGHT);
        [picture.shows_attacked, !picture.marks.is_empty()]
    };
    assert_eq!(is_shaded_and_marked(&driver), [false; 2]);
    driver.board(BoardAction::Undo);
    assert_eq!(is_shaded_and_marked(&driver), [true; 2]);
}

#[test]
fn the_overlay_is_in_exactly_one_state() {
    let mut driver = Driver::new();
    let state = |driver: &Driver| driver.app.play().heat().map(Heat::state);
    driver.change_settings(|settings| settings.shows_completions = true);
    assert_eq!(state(&driver), Some(HeatState::Complete));
    assert_eq!(driver.app.scene().heat.unwrap().range(), Some(&(4..=18)));
    driver.act(Action::Resize(Size::clamped(24)));
    assert_eq!(state(&driver), Some(HeatState::TooOpen));
    driver.app.apply(Action::Resize(Size::clamped(14)));
    driver.act(Action::Stop);
    assert_eq!(state(&driver), Some(HeatState::Stopped));
    driver.change_settings(|settings| settings.shows_completions = false);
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
        driver.act(Action::Gesture(GesturePhase::Begin));
        for side in sides {
            driver.act(Action::Resize(Size::clamped(side)));
        }
        driver.act(Action::Gesture(GesturePhase::End));
        assert_eq!(driver.app.play().history().past().count(), steps);
    }
    driver.board(BoardAction::Undo);
    assert_eq!(*driver.position(), chessboard("b4"));
}
