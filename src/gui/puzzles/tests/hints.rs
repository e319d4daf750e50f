//! Check and Hint in a puzzle.

use std::panic;
use std::sync::Arc;

use nqueens::Size;
use nqueens::puzzle::{PuzzleKind, PuzzleSpec};
use nqueens::solver::Hint;

use crate::gui::action::Action;
use crate::gui::game::{AdvisedMove, BoardAction, Edit};
use crate::gui::puzzles::hint::{HintStage, RevealedHint};
use crate::gui::puzzles::state::PuzzleAction;
use crate::gui::puzzles::status::PuzzleStatus;
use crate::gui::screen::Tab;
use crate::gui::tests::{Driver, PUZZLE_CODE, REGION_LETTERS};
use crate::picture::Highlight;

#[test]
fn hints_alone_solve_every_kind_and_level_and_each_deduction_counts_once() {
    for (kind, level) in
        PuzzleKind::ALL.into_iter().flat_map(|kind| kind.levels().iter().map(move |&level| (kind, level)))
    {
        let mut driver = Driver::new();
        driver.act(Action::ShowTab(Tab::Puzzles));
        driver.puzzle(PuzzleAction::New(PuzzleSpec::nearest(kind, Size::CHESS, level)));
        let mut deductions = 0;
        while !driver.puzzle_game().is_solved() {
            let before = Arc::clone(driver.puzzle_game());
            driver.board(BoardAction::Hint);
            let look_highlights = driver.app.scene().highlights.len();
            assert!(look_highlights > 0);
            assert!(driver.app.puzzles().advised_move().is_none());
            for _ in 0..3 {
                driver.board(BoardAction::Hint);
            }
            assert!(matches!(
                driver.puzzle_status(),
                PuzzleStatus::Hint(RevealedHint { hint: Some(Hint::Deduction(_)), stage: HintStage::Reason })
            ));
            assert!(driver.app.scene().highlights.len() > look_highlights);
            assert_eq!(*driver.puzzle_game(), before);
            driver.board(BoardAction::FollowHint);
            deductions += 1;
        }
        assert_eq!(driver.attempt().hints, deductions, "{}", driver.puzzle_game().round().unwrap().code);
    }
}

#[test]
fn a_hint_stays_while_its_squares_are_marked_and_is_not_counted_again_after_undo() {
    let mut driver = Driver::new();
    driver.paste(REGION_LETTERS);
    let squares = loop {
        driver.board(BoardAction::Hint);
        driver.board(BoardAction::Hint);
        match driver.app.puzzles().advised_move() {
            Some(AdvisedMove::Mark(squares)) if squares.len() > 1 => break squares,
            _ => driver.board(BoardAction::FollowHint),
        }
    };
    let hints = driver.attempt().hints;
    driver.board(BoardAction::Edit(Edit::Mark(squares[..1].to_vec())));
    assert!(driver.app.scene().highlights.contains(&Highlight::Excluded(squares[1])));
    driver.board(BoardAction::FollowHint);
    assert!(matches!(driver.puzzle_status(), PuzzleStatus::Rules(_)));
    for action in [BoardAction::Undo, BoardAction::Undo, BoardAction::Hint] {
        driver.board(action);
    }
    assert_eq!(driver.attempt().hints, hints);
}

#[test]
fn check_says_only_whether_all_is_well_and_a_mistake_comes_before_a_deduction() {
    let mut driver = Driver::new();
    driver.paste(PUZZLE_CODE);
    driver.toggle("a4 g1");
    driver.board(BoardAction::Check);
    let PuzzleStatus::Hint(RevealedHint {
        hint: Some(&Hint::WrongQueen { queen: wrong, .. }),
        stage: HintStage::Verdict,
    }) = driver.puzzle_status()
    else {
        panic!("Check has found no wrong queen")
    };
    assert!(driver.app.scene().highlights.is_empty());
    assert_eq!(driver.attempt().hints, 0);
    driver.board(BoardAction::Hint);
    assert_eq!(driver.app.puzzles().advised_move(), Some(AdvisedMove::Remove(vec![wrong])));
    assert!(!driver.puzzle_game().puzzle().unwrap().solution().unwrap().has_queen(wrong));
}
