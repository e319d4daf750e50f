//! Playing on Play's board with the pointer and the keyboard.

use std::sync::Arc;

use eframe::egui::{Key, PointerButton, Role, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::gui::action::Action;
use crate::gui::tests::{User, chessboard, solved};

#[test]
fn it_opens_on_an_empty_chessboard_with_the_goal_and_few_controls() {
    let mut user = User::new();
    user.assert_sees("Place 8 queens\nNo two queens may share a row, column or diagonal. Click a square to begin.");
    assert_eq!(user.harness.query_all_by_role(Role::GridCell).count(), 64);
    assert!(user.center("a1").y > user.center("a8").y);
    assert!(user.center("a1").x < user.center("h1").x);
    let roles = [Role::Button, Role::CheckBox, Role::RadioButton, Role::Slider, Role::Tab];
    let controls = user.harness.query_all_by(move |node| roles.contains(&node.role()));
    let names: Vec<String> = controls.map(|node| node.accesskit_node().label().unwrap().trim().to_owned()).collect();
    assert_eq!(
        names.join(", "),
        "File, Edit, View, Help, Play, Puzzles, Learn, Board size, Solve, Hint, Check, Undo, Redo, Clear, Options"
    );
    assert!(user.harness.try_run().is_ok(), "an idle window asks for no more frames");
}

#[test]
fn a_conflict_shows_at_once_and_can_be_hidden() {
    let mut user = User::new();
    let place = user.find("Options").rect();
    user.click("b7, e4");
    user.assert_sees("1 conflict\nb7 and e4 share a diagonal.");
    assert_eq!(user.square_state("b7"), "queen, in conflict");
    assert_eq!(user.find("Options").rect(), place, "controls keep their place");
    user.click("Options, Conflicts");
    assert!(!user.can_see("share a diagonal."));
    assert_eq!(user.square_state("b7"), "queen");
    user.click("e4");
    assert_eq!(*user.position(), chessboard("b7"));
}

#[test]
fn dragging_moves_a_queen_removes_it_off_the_board_and_paints_marks() {
    let mut user = User::new();
    user.click("b4, h8");
    user.drag(PointerButton::Primary, &["b4", "c4", "d5"].map(|square| user.center(square)));
    user.drag(PointerButton::Primary, &["h8", "g8", "Check"].map(|name| user.center(name)));
    assert_eq!(*user.position(), chessboard("d5"));

    user.drag(PointerButton::Secondary, &["a1", "b1", "e1"].map(|square| user.center(square)));
    user.find("c1").click_secondary();
    user.step();
    assert_eq!(
        ["a1", "c1", "d1", "f1"].map(|square| user.square_state(square)),
        ["marked", "empty", "marked", "empty"]
    );
    user.click("Undo, Undo");
    assert!(user.game().marks().is_empty());
    assert_eq!(*user.position(), chessboard("d5"));
}

#[test]
fn a_slow_click_places_a_queen_and_removes_it_again() {
    let mut user = User::new();
    let point = user.center("b4");
    for expected in ["queen", "empty"] {
        // Each point takes 0.15 s.
        user.drag(PointerButton::Primary, &[point; 8]);
        assert_eq!(user.square_state("b4"), expected);
    }
}

#[test]
fn escape_or_a_right_click_cancels_a_drag() {
    for start in ["b4", "a4"] {
        for uses_escape in [true, false] {
            let mut user = User::new();
            user.click("b4");
            let before = Arc::clone(user.game());
            let path = [start, "c4", "d5"].map(|square| user.center(square));
            user.hold(PointerButton::Primary, &path);
            if uses_escape {
                user.press_keys(&[Key::Escape]);
            } else {
                user.set_button(PointerButton::Secondary, path[2], true);
                user.set_button(PointerButton::Secondary, path[2], false);
            }
            user.set_button(PointerButton::Primary, path[2], false);
            assert_eq!(*user.game(), before, "from {start}");
            user.click("Undo");
            assert!(user.game().is_clear(), "the drag has left an Undo step");
            user.click("h8");
            assert_eq!(*user.position(), chessboard("h8"));
        }
    }
}

#[test]
fn the_keyboard_plays_too_but_not_while_a_box_has_it() {
    let mut user = User::new();
    user.press_keys(&[Key::ArrowRight, Key::ArrowDown, Key::Space, Key::ArrowRight, Key::X, Key::ArrowRight, Key::B]);
    assert_eq!(["b7", "c7", "d7"].map(|square| user.square_state(square)), ["queen", "marked", "blocked"]);
    user.press_ctrl(Key::Z);
    assert_eq!(user.square_state("d7"), "empty");
    user.press_ctrl(Key::Y);
    assert_eq!(user.square_state("d7"), "blocked");

    user.click("Type a size");
    user.press_keys(&[Key::S, Key::C, Key::X]);
    assert!(user.app().play().solutions().is_none());
    assert!(!user.can_see("You can finish"));
}

#[test]
fn a_shaky_click_does_not_outlast_its_board() {
    let mut user = User::new();
    let corner = user.center("h1");
    user.harness.hover_at(corner);
    user.harness.drag_at(corner);
    user.harness.hover_at(corner + Vec2::splat(10.0));
    user.step();
    user.paste("2 4 1 3");
    user.harness.drop_at(corner);
    user.step();
    assert_eq!(*user.position(), solved([2, 4, 1, 3]));
    assert!(user.game().marks().is_empty());
}

#[test]
fn a_key_in_a_new_boards_first_frame_acts_on_that_board() {
    let mut user = User::new();
    user.click("h1");
    user.app_mut().apply(Action::Resize(nqueens::Size::clamped(4)));
    user.press_keys(&[Key::Space]);
    assert_eq!(user.square_state("a4"), "queen");
}

#[test]
fn clear_and_a_whole_drag_of_the_slider_are_each_one_undo() {
    let mut user = User::new();
    user.click("b4, d5, Clear, Undo");
    assert_eq!(*user.position(), chessboard("b4 d5"));
    let slider = user.find("Board size").rect();
    user.drag(PointerButton::Primary, &[0.3, 0.5, 0.7, 1.0].map(|along| slider.lerp_inside(Vec2::new(along, 0.5))));
    assert!(user.position().is_empty());
    assert_eq!(user.position().size().get(), 32);
    user.click("Undo");
    assert_eq!(*user.position(), chessboard("b4 d5"));
    user.click("Redo");
    assert_eq!(user.position().size().get(), 32);
}

#[test]
fn a_bad_size_is_refused() {
    let mut user = User::new();
    for text in ["0", "1001", "eight"] {
        user.enter_text("Type a size", text);
        user.assert_sees("from 1 to 1,000");
    }
}

#[test]
fn escape_closes_a_menu_and_help_lists_the_keys() {
    let mut user = User::new();
    user.click("File");
    assert!(user.can_see("Open…"));
    user.press_keys(&[Key::Escape]);
    assert!(!user.can_see("Open…"));
    user.press_keys(&[Key::F1]);
    user.assert_sees("Previous solution");
}

#[test]
fn with_no_free_square_left_it_says_so_unasked() {
    let mut user = User::new();
    user.click("a8, c7, e6, b5, d4");
    user.assert_sees("Dead end");
}
