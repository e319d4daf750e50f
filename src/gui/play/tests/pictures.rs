//! Positions that are read from a picture of a chessboard.

use crate::gui::tests::{User, chessboard, chessboard_picture, solved};

#[test]
fn a_picture_opens_checked_beside_its_board_and_is_one_undo() {
    let mut user = User::new();
    user.click("b4");
    user.paste_picture(chessboard_picture([2, 4, 1, 3], false));
    user.assert_sees("Solved!");
    assert_eq!(*user.position(), solved([2, 4, 1, 3]));
    assert!(user.can_see("Your picture"));

    user.click("Undo");
    assert_eq!(*user.position(), chessboard("b4"));
    assert!(!user.can_see("Your picture"));
    user.click("Redo");
    user.click("a1");
    assert!(user.can_see("Your picture"));
    user.click("Clear");
    user.click("a1");
    assert!(!user.can_see("Your picture"));
}

#[test]
fn a_wrong_board_is_read_as_it_is() {
    let mut user = User::new();
    user.paste_picture(chessboard_picture([2, 4, 1, 1], false));
    user.assert_sees("share");
    assert!(user.square_state("a1").starts_with("queen"));
}

#[test]
fn a_doubtful_square_holds_back_the_verdict_until_check() {
    let mut user = User::new();
    user.paste_picture(chessboard_picture([2, 4, 1, 3], true));
    user.assert_sees("it is not clear what stands on b3");
    user.settle();
    assert!(!user.can_see("Solved!"));
    user.click("Check");
    user.assert_sees("Solved!");
}

#[test]
fn asking_about_another_board_does_not_settle_a_pictures_doubt() {
    for question in ["Check", "Hint"] {
        let mut user = User::new();
        user.click("b4");
        user.paste_picture(chessboard_picture([2, 4, 1, 3], true));
        user.click("Undo");
        user.click(question);
        user.settle();
        user.click("Redo");
        user.settle();
        assert!(!user.can_see("Solved!"), "after {question}");
        user.assert_sees("it is not clear what stands on b3");
    }
}
