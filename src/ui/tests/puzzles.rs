use crate::common::labels::Labels;

use eframe::egui::RawInput;
use nqueens::Size;

use super::*;
use crate::app::Advice;
use crate::ui::words::Words;

fn finish(user: &mut User) {
    let solution = user.game().puzzle().unwrap().solution().unwrap().clone();
    for &queen in solution.queens() {
        if !user.position().has_queen(queen) {
            user.click(&Labels::for_size(solution.size()).square(queen));
        }
    }
}

#[test]
fn a_puzzle_starts_without_spoilers_and_sets_a_best_time() {
    let mut user = User::new();
    user.click("b4, Show, Check every move, Show, Completions per square, Easy, Hard, New puzzle");
    user.sees("Hard puzzle");
    assert!(!user.can_see("You can still finish") && user.app().play().heat().is_none());
    finish(&mut user);
    user.sees("your best time");

    // A second round has a clock of its own, and sets no record.
    let best = user.app().play().records().best_times.clone();
    user.click("Restart");
    assert!(user.app().play().is_clock_running());
    finish(&mut user);
    user.sees("solved again");
    assert_eq!(user.app().play().records().best_times, best);
    while user.game().puzzle().is_some() {
        user.click("Undo");
    }
    assert_eq!(*user.position(), chessboard("b4"));
}

#[test]
fn hints_alone_solve_it_and_a_mistake_comes_first() {
    let mut user = User::new();
    user.paste(CODE);
    user.click("g6");
    user.sees("given by the puzzle");
    user.click("g1, Hint");
    user.sees("the queen on g1 is not part of the solution");
    user.click("Lift g1, Hint");
    user.sees("with no free square");
    while !user.game().is_solved() {
        let follow = user.app().play().advice().and_then(Advice::advised_move);
        let name =
            follow.map(|advised| Words::new(Language::english()).advised_move(advised, Labels::Chess(Size::CHESS)));
        user.click(name.as_deref().unwrap_or("Hint"));
        user.settle();
    }
    user.sees("hints.");
    assert!(user.app().play().records().best_times.is_empty());
}

#[test]
fn what_would_give_it_away_asks_first() {
    let mut user = User::new();
    user.paste(CODE);
    user.click("Show, Completions per square, Cancel, Solve, Cancel");
    assert!(user.app().play().heat().is_none() && user.app().solutions().is_none() && user.can_see("No best time yet"));
    user.click("Solve, Show it");
    user.sees("Completion 1 of 1");
    user.click("Use this solution");
    user.sees("with help");
}

#[test]
fn the_clock_pauses_without_the_focus_and_only_a_code_is_a_puzzle() {
    let mut user = User::new();
    user.paste(CODE);
    user.click("More, Copy the puzzle's code");
    user.settle();
    assert_eq!(user.desktop.copied_text(), CODE);
    user.harness.input_mut().focused = false;
    user.sees("Paused");

    user.paste(&nqueens::write(user.position(), nqueens::Format::Grid).unwrap());
    assert!(user.game().puzzle().is_none());
}

#[test]
fn the_clock_pauses_while_the_window_is_minimised() {
    for keeps_focus in [false, true] {
        let mut user = User::new();
        user.paste(CODE);
        assert!(user.app().play().is_clock_running());
        // A hidden window gets no frames, only calls to `logic`.
        let mut input = RawInput { focused: keeps_focus, ..RawInput::default() };
        input.viewports.entry(input.viewport_id).or_default().minimized = Some(true);
        let ctx = user.harness.ctx.clone();
        let _ = ctx.run_logic(&input, |ctx| user.harness.state_mut().as_mut().unwrap().logic(ctx));
        assert!(!user.app().play().is_clock_running());
    }
}
