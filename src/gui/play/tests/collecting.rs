//! Winning, and the collection of solutions.

use crate::gui::storage::Restored;
use crate::gui::tests::{DEFAULT_WINDOW_SIZE, User};

const SOLUTION_22: &str = "c8, f7, d6, b5, h4, e3, g2, a1";
/// The mirror image of solution 22.
const SOLUTION_71: &str = "f8, c7, e6, g5, a4, d3, b2, h1";

#[test]
fn placing_the_last_queen_celebrates_collects_the_solution_and_offers_the_next_size() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::from_restored(Restored::from_folder(folder.path()), DEFAULT_WINDOW_SIZE);
    user.assert_sees("Distinct solutions you have found: 0 of 12");
    user.click(SOLUTION_22);
    user.assert_sees("Solved!\nSolution 22 of 92.\nA new one for your collection.");
    user.assert_sees("found: 1 of 12");
    assert!(user.app().scene().is_celebrated);

    user.click("Find another");
    user.click(SOLUTION_71);
    user.assert_sees("Solution 71 of 92.\nYour collection has it");
    user.click("Try 9×9");
    user.assert_sees("Place 9 queens");
    user.assert_sees("found: 0 of 46");
    user.app_mut().close();
    drop(user);

    let mut later = User::from_restored(Restored::from_folder(folder.path()), DEFAULT_WINDOW_SIZE);
    later.resize(8);
    later.assert_sees("found: 1 of 12");
    later.resize(4);
    later.click("b4, d3, a2, c1");
    later.assert_sees("that completes your collection at this size.");
}

#[test]
fn check_hint_and_a_look_at_a_solution_do_not_keep_a_solution_from_counting() {
    let mut user = User::new();
    for button in ["b4, d5, Check", "Solve", "Back to my queens, Hint", "Place, a7, h6, g3, c2, f1"] {
        user.click(button);
        user.settle();
    }
    user.assert_sees("A new one for your collection.");
}

#[test]
fn a_board_that_was_adopted_or_pasted_does_not_count_even_after_a_restart() {
    let ways: [fn(&mut User); 3] = [
        |user| user.paste("c8 f7 d6 b5 h4 e3 g2"),
        |user| {
            user.click("c8, f7, d6, b5, h4, Solve");
            user.settle();
            user.click("a1");
        },
        // This edit leads back to the very queens that the player had.
        |user| {
            user.click("c8, f7, d6, b5, h4, e3, g2, Solve");
            user.settle();
            user.click("a1");
        },
    ];
    for get_seven_queens in ways {
        let folder = tempfile::tempdir().unwrap();
        let mut user = User::from_restored(Restored::from_folder(folder.path()), DEFAULT_WINDOW_SIZE);
        get_seven_queens(&mut user);
        user.app_mut().close();
        drop(user);

        let mut user = User::from_restored(Restored::from_folder(folder.path()), DEFAULT_WINDOW_SIZE);
        user.click("a1");
        user.assert_sees("Solution 22 of 92.\nTo collect one, start from an empty board.");
        user.assert_sees("found: 0 of 12");
        user.click("Clear");
        user.click(SOLUTION_22);
        user.assert_sees("found: 1 of 12");
    }
}
