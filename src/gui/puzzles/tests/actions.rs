//! Puzzles through its actions: Undo, the clock, best times, bookmarks and imported boards.

use std::sync::Arc;
use std::time::Duration;

use nqueens::puzzle::{Level, PuzzleKind, PuzzleSpec, Solvability};
use nqueens::{Format, Size, Square};

use crate::gui::action::{Action, Answer};
use crate::gui::files::{ExportFormat, ExportRequest, Subject};
use crate::gui::game::{BoardAction, Edit};
use crate::gui::notice::{Dialog, Notice};
use crate::gui::puzzles::records::Praise;
use crate::gui::puzzles::state::PuzzleAction;
use crate::gui::puzzles::status::PuzzleStatus;
use crate::gui::screen::Tab;
use crate::gui::tests::{Driver, PUZZLE_CODE, REGION_LETTERS, chessboard, square};

#[test]
fn a_puzzle_and_plays_position_never_displace_each_other() {
    let mut driver = Driver::new();
    driver.toggle("b4");
    driver.paste(PUZZLE_CODE);
    driver.toggle("c8");
    driver.act(Action::Resize(Size::clamped(10)));
    assert_eq!(driver.app.size(), Size::CHESS);
    let spec = PuzzleSpec::new(PuzzleKind::Classic, Size::clamped(10), Level::Medium).unwrap();
    driver.puzzle(PuzzleAction::New(spec));
    assert_eq!(driver.puzzle_game().puzzle().unwrap().spec(), Some(spec));
    assert!(matches!(driver.app.notice(), Some(Notice::PuzzleSetAside)));

    driver.paste(PUZZLE_CODE);
    assert_eq!(driver.puzzle_game().moves(), [square("c8")]);
    driver.act(Action::ShowTab(Tab::Play));
    assert_eq!(*driver.position(), chessboard("b4"));
    driver.board(BoardAction::Undo);
    assert!(driver.position().is_empty());
    assert_eq!(driver.puzzle_game().moves(), [square("c8")]);
}

#[test]
fn each_puzzle_has_its_own_undo_also_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = Driver::in_folder(folder.path());
    driver.paste(PUZZLE_CODE);
    driver.toggle("c8 a4 b2");
    driver.board(BoardAction::Undo);
    driver.paste(REGION_LETTERS);
    assert!(!driver.app.is_enabled(&Action::Board(BoardAction::Undo)));
    driver.app.close();

    let mut later = Driver::in_folder(folder.path());
    later.paste(PUZZLE_CODE);
    let history = later.app.puzzles().history();
    assert_eq!((history.past().count(), history.future().count()), (2, 1));
}

#[test]
fn the_clock_runs_only_while_the_puzzle_is_watched_and_a_pause_hides_the_board() {
    let mut driver = Driver::new();
    driver.paste(PUZZLE_CODE);
    driver.advance_clock(7, true);
    driver.advance_clock(100, false);
    driver.puzzle(PuzzleAction::Pause);
    driver.advance_clock(100, true);
    assert!(driver.app.scene().game.position().is_empty());
    let copy = ExportRequest::copy(Subject::Board, ExportFormat::Notation(Format::Grid));
    assert!(!driver.app.is_enabled(&Action::Export(copy)));
    driver.toggle("c8");
    driver.puzzle(PuzzleAction::Start);
    driver.act(Action::ShowHelp);
    driver.advance_clock(100, true);
    driver.answer(Answer::Dismiss);
    driver.act(Action::ShowTab(Tab::Learn));
    driver.advance_clock(100, true);
    driver.act(Action::ShowTab(Tab::Puzzles));
    assert_eq!(driver.attempt().time.as_secs(), 7);
    assert!(driver.puzzle_game().is_clear());

    driver.now += Duration::from_secs(3600);
    driver.settle();
    assert_eq!(driver.attempt().time.as_secs(), 10, "the machine slept");
}

#[test]
fn only_an_unaided_first_round_sets_a_best_time() {
    let mut driver = Driver::new();
    driver.paste(PUZZLE_CODE);
    driver.advance_clock(40, true);
    driver.finish_puzzle();
    driver.advance_clock(5, true);
    assert_eq!(driver.puzzle_status(), PuzzleStatus::Solved(Praise::BestTime, Duration::from_secs(40)));

    driver.board(BoardAction::Edit(Edit::Clear));
    driver.advance_clock(2, true);
    driver.finish_puzzle();
    assert_eq!(driver.puzzle_status(), PuzzleStatus::Solved(Praise::Again, Duration::from_secs(2)));

    driver.paste(REGION_LETTERS);
    driver.board(BoardAction::Check);
    driver.finish_puzzle();
    assert_eq!(driver.puzzle_status(), PuzzleStatus::Solved(Praise::WithHelp, Duration::ZERO));
    let best: Vec<_> = driver.app.puzzles().records().best_times.values().collect();
    assert_eq!(best, [&Duration::from_secs(40)]);
}

#[test]
fn showing_the_solution_asks_first() {
    let mut driver = Driver::new();
    driver.paste(REGION_LETTERS);
    for (answer, is_solved) in [(Answer::Dismiss, false), (Answer::Confirm, true)] {
        driver.puzzle(PuzzleAction::ShowSolution);
        assert!(matches!(driver.app.dialog(), Some(Dialog::ConfirmSolution)));
        driver.answer(answer);
        assert_eq!((driver.puzzle_game().is_solved(), driver.attempt().is_aided), (is_solved, is_solved));
    }
    assert_eq!(driver.puzzle_status(), PuzzleStatus::Solved(Praise::Revealed, Duration::ZERO));
    driver.act(Action::ShowTab(Tab::Learn));
    driver.act(Action::ShowTab(Tab::Puzzles));
    assert!(driver.puzzle_game().is_solved(), "today's puzzle has taken its place");
    driver.board(BoardAction::Undo);
    assert_eq!(driver.puzzle_status(), PuzzleStatus::ChangedAfterEnd);
}

#[test]
fn a_bookmark_is_come_back_to_and_that_can_be_undone() {
    let mut driver = Driver::new();
    driver.paste(PUZZLE_CODE);
    driver.toggle("c8");
    driver.puzzle(PuzzleAction::Bookmark);
    assert!(!driver.app.is_enabled(&Action::Puzzle(PuzzleAction::BackToBookmark)));
    driver.toggle("a4");
    driver.board(BoardAction::Edit(Edit::Mark(vec![square("b2")])));
    let what_if = Arc::clone(driver.puzzle_game());
    driver.puzzle(PuzzleAction::BackToBookmark);
    assert_eq!(driver.puzzle_game().moves(), [square("c8")]);
    assert!(driver.puzzle_game().marks().is_empty());
    driver.board(BoardAction::Undo);
    assert_eq!(*driver.puzzle_game(), what_if);
}

#[test]
fn a_region_board_from_elsewhere_is_played_on_and_copied_whole() {
    let mut driver = Driver::new();
    driver.act(Action::Export(ExportRequest::copy(Subject::Board, ExportFormat::Notation(Format::Chess))));
    let text = format!("{REGION_LETTERS}\n.Q....\n......\n......\n......\n......\n......\n");
    driver.paste(&text);
    assert_eq!(driver.puzzle_game().moves(), [Square::new(0, 1)]);
    assert!(driver.attempt().is_aided);
    driver.act(Action::Export(ExportRequest::copy(Subject::Board, ExportFormat::Notation(driver.app.format()))));
    assert_eq!(driver.desktop.copied_text(), text);
    assert_eq!(driver.app.settings().format, Format::Chess);

    // A puzzle that is pasted without queens is resumed as it was left.
    driver.paste(PUZZLE_CODE);
    driver.paste("https://puzz.link/p?starbattle/6/6/1/4ilbhgdnmhou");
    assert_eq!(driver.puzzle_game().moves(), [Square::new(0, 1)]);

    driver.paste("AAAA\nBBBB\nCCCC\nDDDD");
    assert!(matches!(driver.puzzle_game().puzzle().unwrap().solvability(), Solvability::Several(_)));
    driver.finish_puzzle();
    assert!(driver.puzzle_game().is_solved());
    assert!(driver.app.puzzles().records().best_times.is_empty());
    driver.paste("ABCD\nDDDD\nDDDD\nDDDD");
    assert!(!driver.app.is_enabled(&Action::Puzzle(PuzzleAction::ShowSolution)));
    driver.paste("AABB\nAABB\nCCCC\nCCCC");
    assert!(matches!(driver.app.dialog(), Some(Dialog::ReadFailed(_))));
}
