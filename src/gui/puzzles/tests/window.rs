//! Puzzles through the window.

use std::sync::Arc;

use eframe::egui::{Key, PointerButton, RawInput, Role};
use egui_kittest::kittest::Queryable;
use nqueens::board::Labels;

use crate::gui::tests::{PUZZLE_CODE, REGION_LETTERS, User, painted_texts};

fn finish(user: &mut User) {
    let game = Arc::clone(user.app().puzzles().game());
    for &queen in game.puzzle().unwrap().solution().unwrap().queens() {
        if !game.position().has_queen(queen) {
            let name = Labels::for_size(game.size()).square(queen);
            user.click(&format!("{name}, {name}"));
        }
    }
}

#[test]
fn one_click_starts_todays_puzzle_and_finishing_it_offers_the_result_and_the_next() {
    let mut user = User::new();
    user.click("Puzzles");
    user.assert_sees("2027-01-04, easy, 7×7");
    assert!(user.harness.query_all_by_role(Role::GridCell).next().is_none());
    user.click("Start");
    user.assert_sees("diagonals do not attack");
    assert_eq!(user.square_state("a7"), "empty, region A");
    finish(&mut user);
    user.assert_sees("your best time");
    user.assert_sees("Streak: 1 day");

    let code = Arc::clone(&user.app().puzzles().game().round().unwrap().code);
    user.click("Copy result");
    user.assert_sees("Copied your result");
    let result = user.desktop.copied_text();
    assert!(result.starts_with("N-Queens (2027-01-04, easy, 7×7). Puzzle solved in 0:"));
    assert!(result.ends_with(&*code));
    user.click("Next puzzle");
    user.assert_sees("Easy puzzle");
    user.paste(&result);
    finish(&mut user);
    user.assert_sees("solved again");
}

#[test]
fn a_new_puzzle_is_chosen_in_a_dialog_that_leaves_the_running_one_alone() {
    let mut user = User::new();
    user.paste(REGION_LETTERS);
    user.click("New puzzle, Expert, Classic, Cancel");
    user.assert_sees("Easy puzzle");
    user.click("New puzzle, Expert, Classic, Start");
    user.assert_sees("Hard puzzle");
    user.assert_sees("attacks pass through it");
}

#[test]
fn only_a_newcomer_is_offered_an_easy_one() {
    let mut user = User::new();
    user.click("Puzzles");
    user.settle();
    user.click("Try an easy 6×6 first");
    user.assert_sees("Easy puzzle");
    finish(&mut user);
    user.desktop.advance_days(1);
    user.click("Play, Puzzles");
    user.assert_sees("2027-01-05");
    assert!(!user.can_see("Try an easy"));
}

#[test]
fn a_click_on_a_region_goes_from_cross_to_queen_to_empty_and_a_drag_marks_or_erases() {
    let mut user = User::new();
    user.paste(REGION_LETTERS);
    for state in ["marked", "queen", "empty"] {
        user.click("a6");
        assert_eq!(user.square_state("a6"), format!("{state}, region A"));
    }
    for marks in [3, 0] {
        user.drag(PointerButton::Primary, &[user.center("a1"), user.center("b1"), user.center("c1")]);
        assert_eq!(user.app().puzzles().game().marks().len(), marks);
    }
    user.click("Options, Place a queen in one click");
    user.click("a6");
    assert_eq!(user.square_state("a6"), "queen, region A");
}

#[test]
fn a_region_goes_by_its_colour_and_a_screen_reader_also_hears_its_letter() {
    let mut user = User::new();
    user.paste(REGION_LETTERS);
    user.click("a5, a5, c6, c6");
    user.assert_sees("share the red\u{a0}(A) region");
    assert!(painted_texts(&user).iter().any(|(text, ..)| text.ends_with("\u{a0}red region.")));
}

#[test]
fn a_hint_shows_where_to_look_and_then_why_and_a_mistake_comes_first() {
    let mut user = User::new();
    user.paste(PUZZLE_CODE);
    user.click("g6");
    user.assert_sees("given by the puzzle");
    user.click("g1, Hint");
    user.assert_sees("At least one of your queens is wrong");
    user.click("Hint, Remove the queen on g1, Hint");
    user.assert_sees("Look at the free squares of");
    user.click("Hint");
    user.assert_sees("with no free square");
    assert!(user.app().puzzles().game().is_clear());
    while !user.app().puzzles().game().is_solved() {
        user.press_keys(&[Key::H, Key::H]);
        user.settle();
        user.press_keys(&[Key::M]);
    }
    user.assert_sees("hints.");
}

#[test]
fn the_solution_is_a_click_further_and_a_pause_hides_the_board() {
    let mut user = User::new();
    user.paste(REGION_LETTERS);
    user.click("a6, a6, b5, b5");
    user.assert_sees("a6 and b5 touch at a corner");
    user.click("Pause");
    assert!(user.can_see("Paused"));
    assert!(user.harness.query_all_by_role(Role::GridCell).next().is_none());
    user.click("Resume, Options, Show the solution… S, Cancel");
    assert!(user.can_see("No best time yet"));
    user.click("Options, Show the solution… S, Show it");
    user.assert_sees("The solution was shown.");
    user.click("Calendar");
    user.assert_sees("solution shown");
}

#[test]
fn the_calendar_leads_to_any_past_day_and_back_to_other_puzzles() {
    let mut user = User::new();
    user.paste(REGION_LETTERS);
    user.click("a6, Calendar, 2027-01-05, Later month");
    user.assert_sees("January 2027");
    user.click("Earlier month, 2026-12-28");
    user.assert_sees("Your unfinished puzzle is kept in the calendar.");
    user.assert_sees("Too late to count for the streak");
    assert_eq!(user.app().size().get(), 7);
    user.click("Calendar");
    user.harness.get_by_label_contains("Regions, easy, 6×6").click();
    user.step();
    user.settle();
    assert_eq!(user.square_state("a6"), "marked, region A");
}

#[test]
fn a_worksheet_is_saved_with_its_answers() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::new();
    user.paste(REGION_LETTERS);
    user.click("File, Export… Ctrl+E, A worksheet, SVG, Save…");
    user.enter_path(&folder.path().join("sheet").display().to_string());
    user.assert_sees("Saved");
    let svg = std::fs::read_to_string(folder.path().join("sheet.svg")).unwrap();
    assert_eq!(svg.matches("<use ").count(), 6 * 6, "only the answers have queens");
}

#[test]
fn the_clock_pauses_without_the_focus_and_a_grid_is_no_puzzle() {
    let mut user = User::new();
    user.paste(PUZZLE_CODE);
    user.click("Options, Copy the puzzle's code");
    user.settle();
    assert_eq!(user.desktop.copied_text(), PUZZLE_CODE);
    user.harness.input_mut().focused = false;
    user.assert_sees("Paused");

    let clues = user.app().puzzles().game().position().clone();
    user.paste(&nqueens::write(&clues, nqueens::Format::Grid).unwrap());
    assert_eq!(*user.position(), clues);
    assert!(user.game().puzzle().is_none());
}

#[test]
fn a_hidden_clock_runs_on() {
    let mut user = User::new();
    user.paste(PUZZLE_CODE);
    user.assert_sees("0:0");
    user.click("Options, Clock");
    assert!(!user.can_see("0:0"));
    assert!(user.app().puzzles().is_clock_running());
}

#[test]
fn the_clock_pauses_while_the_window_is_minimised() {
    for keeps_focus in [false, true] {
        let mut user = User::new();
        user.paste(PUZZLE_CODE);
        assert!(user.app().puzzles().is_clock_running());
        // A hidden window gets no frames, only calls to `logic`.
        let mut input = RawInput { focused: keeps_focus, ..RawInput::default() };
        input.viewports.entry(input.viewport_id).or_default().minimized = Some(true);
        let ctx = user.harness.ctx.clone();
        let _ = ctx.run_logic(&input, |ctx| user.harness.state_mut().as_mut().unwrap().logic(ctx));
        assert!(!user.app().puzzles().is_clock_running());
    }
}

#[test]
fn an_ended_puzzle_can_be_started_afresh_from_its_empty_board() {
    let mut user = User::new();
    user.paste(REGION_LETTERS);
    user.click("Options, Show the solution… S, Show it, Undo");
    user.assert_sees("Clear starts it afresh");
    user.click("Clear");
    user.assert_sees("Place one queen in each row");
    assert!(user.app().puzzles().is_clock_running());
}

#[test]
fn a_replay_is_not_said_to_have_had_help() {
    let mut user = User::new();
    user.paste(REGION_LETTERS);
    finish(&mut user);
    user.click("Undo, Redo, Clear");
    user.assert_sees("A replay sets no best time");
}

#[test]
fn a_bookmark_is_confirmed_and_giving_up_names_the_streak_only_for_todays_puzzle() {
    let mut user = User::new();
    user.click("Puzzles");
    user.settle();
    user.click("Start, Options, Bookmark B");
    user.assert_sees("The bookmark is set.");
    user.press_keys(&[Key::S]);
    user.assert_sees("no day for your streak");
    user.click("Show it");
    assert!(user.can_see("The solution was shown."));
    assert!(!user.can_see("streak"));
    user.paste(REGION_LETTERS);
    user.press_keys(&[Key::S]);
    user.assert_sees("with no best time.");
}
