//! Check, Hint and the overlays in Play.

use eframe::egui::Key;
use nqueens::board::Unit;

use crate::gui::tests::{User, chessboard};
use crate::picture::Highlight;

#[test]
fn check_answers_in_a_headline_and_draws_its_reason() {
    let mut user = User::new();
    user.click("b4, d5, Check");
    user.assert_sees("You can finish\nThere are 2 ways to do it.");
    user.click("h1");
    assert!(!user.can_see("You can finish"), "an old answer does not outlive its position");
    user.click("b1, Check");
    user.assert_sees("3 conflicts");
    user.assert_sees("Remove 2 queens and you can finish.");
    user.click("Remove 2 queens");
    assert_eq!(*user.position(), chessboard("b4 d5"));

    user.click("Clear, a8, c7, e6, b5, d4, Check");
    user.assert_sees("Dead end\nEvery square of row 3 is attacked.\nRemove 2 queens and you can finish.");
    assert_eq!(user.app().scene().highlights, [Highlight::WipedOut(Unit::Row(5))]);
    assert_eq!(user.app().scene().queens_to_remove.len(), 2);

    user.paste("2 4 1 3");
    user.click("Check");
    user.assert_sees("Solved!\nSolution 1 of 2.");
}

#[test]
fn every_move_can_be_checked() {
    let mut user = User::new();
    user.click("b4, Options, Check every move, d5");
    user.assert_sees("There are 2 ways");
    user.click("h1");
    user.assert_sees("1 conflict\nd5 and h1 share a diagonal.\nRemove the queen on h1 and you can finish.");
}

#[test]
fn a_hint_marks_a_good_square_and_a_second_press_places_the_queen() {
    let mut user = User::new();
    user.click("b4, d5, Hint");
    user.assert_sees("Try e8\nBoth ways to finish have a queen there.");
    assert_eq!(user.app().scene().highlights, [Highlight::Target(chessboard("e8").queens()[0])]);
    assert_eq!(*user.position(), chessboard("b4 d5"));
    user.click("Place");
    assert_eq!(*user.position(), chessboard("b4 d5 e8"));
    user.click("a7, h6, Hint");
    user.assert_sees("Try g3\nIt is the only free square in row 3.");
}

#[test]
fn with_a_conflict_or_at_a_dead_end_a_hint_marks_the_queens_to_remove() {
    let mut user = User::new();
    for (wrong, text) in [("h1", "d5 and h1 share a diagonal."), ("a1", "has no free square left.")] {
        user.paste("b4 d5");
        user.click(&format!("{wrong}, Hint"));
        user.assert_sees(&format!("Remove the queen on {wrong}"));
        user.assert_sees(text);
        assert_eq!(user.app().scene().queens_to_remove, chessboard(wrong).queens());
        user.click("Remove");
        assert_eq!(*user.position(), chessboard("b4 d5"));
    }
}

#[test]
fn sixteen_presses_of_h_solve_the_chessboard_however_fast_they_come() {
    for is_patient in [true, false] {
        let mut user = User::new();
        for _ in 0..16 {
            assert!(!user.game().is_solved());
            user.harness.key_press(Key::H);
            if is_patient {
                user.step();
                user.settle();
            }
        }
        user.wait_until(|user| user.game().is_solved());
        user.assert_sees("To collect it, place the last queen yourself.");
    }
}

#[test]
fn the_overlay_counts_each_square_or_says_that_it_cannot() {
    let mut user = User::new();
    user.click("Options, Solutions through each square");
    user.assert_sees("18 solutions");
    assert_eq!([user.square_state("a1"), user.square_state("d1")], ["empty, 4 solutions", "empty, 18 solutions"]);
    user.resize(24);
    user.assert_sees("too open to count");
}

#[test]
fn check_explains_blocked_squares_that_leave_too_little_room() {
    let mut user = User::new();
    user.paste("..xxxxxx\n........\n........\n..xxxxxx\n........\n........\n..xxxxxx\n........");
    user.assert_sees("rows 2, 5 and 8 have free squares only in columns a and b");
}
