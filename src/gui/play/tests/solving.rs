//! Solve on Play's board.

use std::sync::Arc;

use eframe::egui::{Key, PointerButton};
use nqueens::Position;

use crate::gui::action::Action;
use crate::gui::play::count::CountState;
use crate::gui::screen::Tab;
use crate::gui::tests::{User, chessboard, painted_texts, solved};

fn shown(user: &User) -> Position {
    user.app().scene().game.position().clone()
}

fn nth_solution(position: &Position, number: usize) -> Position {
    nqueens::solutions(position, &nqueens::Limit::none()).unwrap().nth(number - 1).unwrap().unwrap().to_position()
}

#[test]
fn solve_shows_the_solvers_queens_on_the_same_board_with_thumbnails() {
    let mut user = User::new();
    let board = user.find("a8").rect();
    user.click("d8, Solve");
    user.assert_sees("Solution 1 of 18\nThese keep your queen on d8.");
    assert_eq!(user.app().screen().tab(), Tab::Play);
    assert_eq!(user.find("a8").rect(), board);
    assert_eq!([user.square_state("d8"), user.square_state("a7")], ["queen", "solver's queen"]);
    assert_eq!(*user.position(), chessboard("d8"));
    user.click("Solution 16");
    assert_eq!(shown(&user), nth_solution(user.position(), 16));
}

#[test]
fn solve_again_gives_the_next_solution_and_after_the_last_the_first() {
    let mut user = User::new();
    user.click("Solve");
    user.assert_sees("Solution 1 of 92\nThey are rotations and reflections of 12 distinct solutions.");
    let shows = |user: &mut User, number| {
        user.assert_sees(&format!("Solution {number} of 92"));
        assert_eq!(shown(user), nth_solution(user.position(), number));
    };
    user.click("Next solution");
    shows(&mut user, 2);
    for (key, number) in [
        (Key::S, 3),
        (Key::End, 92),
        (Key::S, 1),
        (Key::PageUp, 92),
        (Key::PageUp, 91),
        (Key::Home, 1),
        (Key::PageDown, 2),
    ] {
        user.press_keys(&[key]);
        shows(&mut user, number);
    }
    user.enter_text("Go to number", "48");
    shows(&mut user, 48);
    user.click("Next");
    shows(&mut user, 49);
    user.click("Previous");
    shows(&mut user, 48);
    user.enter_text("Go to number", "93");
    user.assert_sees("the last solution is number 92");
}

#[test]
fn at_a_dead_end_or_with_a_conflict_solve_shows_the_closest_solution() {
    let mut user = User::new();
    user.click("a8, c7, e6, b5, d4, Solve");
    user.assert_sees("Closest solution\nNo solution keeps all 5 of your queens.\nThis one keeps 3.");
    assert!(shown(&user).is_solved());
    let mut states = ["a8", "c7", "e6", "b5", "d4"].map(|square| user.square_state(square));
    states.sort();
    assert_eq!(states[1..3], ["empty, your queen is not kept", "queen"]);

    user.click("Clear, a1, b2, Solve");
    user.assert_sees("No solution keeps both of your queens.\nThis one keeps 1.");
    assert_eq!(user.square_state("a1"), "queen");
}

#[test]
fn solve_on_a_solved_board_says_which_solution_it_is_and_offers_the_next() {
    let mut user = User::new();
    user.click("f8, c7, e6, g5, a4, d3, b2, h1, Solve");
    user.assert_sees("Solution 71 of 92\nThis is the one on your board.");
    assert_eq!(user.square_state("f8"), "queen");
    user.click("Next solution");
    user.assert_sees("Solution 72 of 92");
    assert_eq!(shown(&user), nth_solution(&chessboard(""), 72));

    // Numbering a solution of this size would take long, so it is shown without a number.
    let large = nqueens::Solution::new((0..40).map(|row| (2 * row + 1) % 41).collect()).unwrap().to_position();
    user.paste(&nqueens::write(&large, nqueens::Format::Array).unwrap());
    user.click("Solve");
    user.assert_sees("Your solution");
    assert_eq!(shown(&user), large);
    user.click("Next solution");
    user.assert_sees("Solution 1\n");
    assert_ne!(shown(&user), large);
}

#[test]
fn an_edit_adopts_the_solution_and_one_undo_brings_the_own_queens_back() {
    type Edit = fn(&mut User);
    let edits: [(Edit, &str, &str); 5] = [
        (|user| user.click("e8"), "a7 h6 d5 b4 g3 c2 f1", "empty"),
        (|user| user.click("a8"), "a8 e8 a7 h6 d5 b4 g3 c2 f1", "queen, in conflict"),
        (
            |user| user.press_keys(&[Key::ArrowUp; 4].into_iter().chain([Key::Space]).collect::<Vec<_>>()),
            "d8 e8 a7 h6 d5 b4 g3 c2 f1",
            "empty",
        ),
        (|user| user.find("a8").click_secondary(), "e8 a7 h6 d5 b4 g3 c2 f1", "marked"),
        (
            |user| user.drag(PointerButton::Primary, &["e8", "c8", "a8"].map(|square| user.center(square))),
            "a8 a7 h6 d5 b4 g3 c2 f1",
            "queen, in conflict",
        ),
    ];
    for (edit, queens, corner) in edits {
        let mut user = User::new();
        user.click("b4, d5, Solve");
        user.assert_sees("Solution 1 of 2");
        edit(&mut user);
        user.settle();
        assert_eq!(*user.position(), chessboard(queens));
        assert_eq!(user.square_state("a8"), corner);
        assert!(user.app().play().solutions().is_none());
        user.click("Undo");
        assert_eq!(shown(&user), chessboard("b4 d5"));
    }
}

#[test]
fn escape_the_back_button_and_undo_return_to_the_own_queens_unchanged() {
    let ways_back: [fn(&mut User); 4] = [
        |user| user.press_keys(&[Key::Escape]),
        |user| user.click("Back to my queens"),
        |user| user.click("Undo"),
        |user| {
            user.find("Next solution").focus();
            user.step();
            user.press_keys(&[Key::Enter, Key::Escape]);
        },
    ];
    for go_back in ways_back {
        let mut user = User::new();
        user.click("b4, d5");
        user.find("h8").click_secondary();
        user.step();
        let before = Arc::clone(user.game());
        user.click("Solve");
        user.assert_sees("Solution 1 of 2");
        go_back(&mut user);
        user.assert_sees("6 queens to go");
        assert_eq!(*user.app().scene().game, *before);
    }
}

#[test]
fn sizes_two_and_three_say_at_once_that_there_is_no_solution_and_why() {
    let mut user = User::new();
    for (size, reason) in [(2, "a second never fits"), (3, "a third never fits")] {
        user.resize(size);
        user.assert_sees("No solution");
        user.assert_sees(reason);
        user.click("a1");
        user.assert_sees(reason);
    }
    user.click("Try 4×4");
    user.assert_sees("Place 4 queens");
    user.resize(1);
    user.click("Solve");
    user.assert_sees("Solution 1 of 1");
}

#[test]
fn solve_avoids_blocked_squares_and_says_why_if_they_leave_no_solution() {
    let mut user = User::new();
    user.click("Options, Blocked square, c6, f3, g3, d2, Place queens again, c6");
    user.assert_sees("c6 is blocked");
    user.click("Solve");
    user.assert_sees("Solution 1 of 65");
    for button in ["Solve", "Check", "Hint"] {
        for queen in ["", "Q"] {
            user.resize(4);
            user.paste(&format!("xxxx\n....\n....\n{queen:.<4}"));
            user.app_mut().apply(Action::Paste("no board".to_owned()));
            user.settle();
            user.press_keys(&[Key::Escape]);
            assert!(!user.can_see("No solution"));
            user.click(button);
            user.assert_sees("No solution\nToo many squares are blocked: row 4 has no free square left.");
        }
    }
}

#[test]
fn rotations_and_reflections_can_be_skipped() {
    let mut user = User::new();
    user.click("Solve");
    user.settle();
    user.click("Skip rotations and reflections");
    user.assert_sees("Solution 1 of 12");
    user.click("Solution 10");
    assert_eq!(shown(&user), solved([3, 5, 2, 8, 1, 7, 4, 6]));
}

#[test]
fn a_count_of_days_is_left_out() {
    let mut user = User::new();
    user.resize(27);
    user.click("Solve");
    user.assert_sees("Solution 1\n");
    assert!(!user.can_see("Count"), "{:#?}", user.texts());
}

#[test]
fn a_long_count_waits_to_be_asked_is_never_called_the_total_and_outlasts_an_edit() {
    let count = |user: &User| user.app().play().solutions().unwrap().count();
    let mut user = User::new();
    user.resize(21);
    user.click("Solve");
    user.assert_sees("Count all (about");
    let offer = user.texts().into_iter().find(|text| text.starts_with("Count all (about")).unwrap();
    user.click(&offer);
    user.wait_until(|user| matches!(count(user), CountState::Running(part, _) if part.counted.units > 0));
    user.click("Stop");
    user.assert_sees("Resume the count");
    let is_headline = |text: &str| text.starts_with("Solution 1 of") && text.ends_with("so far");
    assert!(painted_texts(&user).iter().any(|(text, ..)| is_headline(text)));

    let stopped = count(&user);
    user.click("a1, Undo, Solve");
    user.assert_sees("Resume the count");
    assert_eq!(count(&user), stopped);
}

#[test]
fn large_boards_get_different_solutions_in_no_particular_order() {
    let mut user = User::new();
    user.resize(1000);
    user.click("Solve");
    user.assert_sees("no particular order");
    let mut seen = std::collections::HashSet::new();
    for _ in 0..18 {
        assert!(shown(&user).is_solved());
        assert!(seen.insert(shown(&user)));
        user.press_keys(&[Key::S]);
        user.settle();
    }
    user.press_keys(&[Key::Home]);
    user.settle();
    assert!(seen.contains(&shown(&user)));
}
