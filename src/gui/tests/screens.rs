//! Each action is about the visible board, and no other.

use std::fs;
use std::sync::Arc;

use nqueens::puzzle::{Level, PuzzleKind, PuzzleSpec};
use nqueens::{Format, Size};

use super::desktop::TestDesktop;
use super::driver::{Driver, PUZZLE_CODE, REGION_LETTERS, chessboard, screenshot, solved, square};
use crate::gui::action::Action;
use crate::gui::files::Input;
use crate::gui::files::{Desktop, ExportFormat, ExportRequest, Subject};
use crate::gui::game::{BoardAction, Edit};
use crate::gui::homework::ListAction;
use crate::gui::learn::LearnAction;
use crate::gui::play::{Browse, PlayAction};
use crate::gui::puzzles::{Attempt, PuzzleAction};
use crate::gui::screen::{Screen, Tab};

const SAVE_SOLUTIONS: ExportRequest = ExportRequest::save(Subject::Solutions, ExportFormat::Notation(Format::Array));
const TWO_SMALL_BOARDS: &str = "2 4 1 3\n3 1 4 2";

fn actions_on_play() -> Vec<Action> {
    let on_play = [
        BoardAction::Check,
        BoardAction::Hint,
        BoardAction::Undo,
        BoardAction::Edit(Edit::Clear),
        BoardAction::Edit(Edit::Toggle(square("a8"))),
    ];
    let others = [
        Action::Solve,
        Action::UseSelectedBoard,
        Action::Export(ExportRequest::copy(Subject::PuzzleCode, ExportFormat::Text)),
        Action::Puzzle(PuzzleAction::Pause),
    ];
    on_play.into_iter().map(Action::Board).chain(others).collect()
}

#[test]
fn learn_leaves_the_hidden_boards_alone() {
    let mut driver = Driver::new();
    driver.toggle("b4");
    driver.paste(PUZZLE_CODE);
    driver.toggle("c8");
    let game = Arc::clone(driver.puzzle_game());
    driver.act(Action::ShowTab(Tab::Learn));
    for action in actions_on_play() {
        assert!(!driver.app.is_enabled(&action), "{action:?}");
        driver.act(action);
    }
    driver.act(Action::Resize(Size::clamped(5)));
    assert!(matches!(driver.app.screen(), Screen::Learn));
    assert!(driver.app.dialog().is_none());
    assert_eq!(*driver.puzzle_game(), game);
    assert_eq!(*driver.position(), chessboard("b4"));
    assert_eq!(driver.attempt(), Attempt::default());
}

#[test]
fn a_list_leaves_the_own_position_alone_until_a_board_is_used() {
    let mut driver = Driver::new();
    driver.toggle("b4");
    driver.paste(TWO_SMALL_BOARDS);
    for action in [BoardAction::Undo, BoardAction::Edit(Edit::Clear)] {
        driver.board(action);
    }
    driver.act(Action::Resize(Size::clamped(5)));
    assert_eq!(*driver.position(), chessboard("b4"));

    driver.act(Action::List(ListAction::Select(1)));
    driver.board(BoardAction::Check);
    assert_eq!(*driver.position(), solved([3, 1, 4, 2]));
    driver.act(Action::ReturnToList);
    assert!(matches!(driver.app.screen(), Screen::List(list) if list.selected() == 1));
    driver.act(Action::CloseList);
    assert!(!driver.app.is_enabled(&Action::ReturnToList));
}

#[test]
fn a_notice_about_a_board_goes_when_a_job_brings_another() {
    let spec = PuzzleSpec::new(PuzzleKind::Regions, Size::clamped(6), Level::Easy).unwrap();
    let jobs =
        [Action::Puzzle(PuzzleAction::New(spec)), Action::Paste(REGION_LETTERS.to_owned()), Action::PasteClipboard];
    let remove_given_queen = Action::Board(BoardAction::Edit(Edit::Toggle(square("f1"))));
    for job in jobs {
        for meanwhile in [remove_given_queen.clone(), Action::Puzzle(PuzzleAction::Bookmark)] {
            let mut driver = Driver::new();
            driver.paste(PUZZLE_CODE);
            driver.desktop.set_clipboard(Input::Pixels(screenshot(&REGION_LETTERS.replacen('A', "G", 1)).into()));
            driver.app.apply(job.clone());
            driver.app.apply(meanwhile);
            assert!(driver.app.notice().is_some());
            driver.settle();
            assert_eq!(driver.app.size().get(), 6);
            assert!(driver.app.notice().is_none(), "{:?}", driver.app.notice());
        }
    }
}

#[test]
fn a_square_off_the_board_is_no_guess() {
    let mut driver = Driver::new();
    driver.act(Action::ShowTab(Tab::Learn));
    driver.act(Action::Resize(Size::clamped(4)));
    driver.act(Action::Learn(LearnAction::YourTurn(true)));
    driver.toggle("h1");
    assert_eq!(driver.app.learn().quiz().unwrap().asked, 0);
    driver.toggle("a8");
    assert_eq!(driver.app.learn().quiz().unwrap().asked, 1);
}

#[test]
fn copy_and_export_take_the_visible_board() {
    let (mut driver, folder) = (Driver::new(), tempfile::tempdir().unwrap());
    let mut exports = 0;
    let mut copy_and_export = |driver: &mut Driver| {
        exports += 1;
        let path = folder.path().join(exports.to_string());
        driver.act(Action::Export(ExportRequest::copy(Subject::Board, ExportFormat::Notation(Format::Array))));
        driver.export_to(SAVE_SOLUTIONS, &path);
        (driver.desktop.copied_text().trim().to_owned(), fs::read_to_string(path).unwrap().lines().count())
    };
    driver.toggle("b4 d5");
    assert_eq!(copy_and_export(&mut driver), (". . . 4 2 . . .".to_owned(), 2));
    driver.act(Action::Solve);
    assert_eq!(copy_and_export(&mut driver), ("5 1 8 4 2 7 3 6".to_owned(), 2));
    driver.board(BoardAction::Edit(Edit::Clear));
    driver.act(Action::Solve);
    driver.play(PlayAction::Browse(Browse::DistinctOnly(true)));
    assert_eq!(copy_and_export(&mut driver), ("1 5 8 6 3 7 2 4".to_owned(), 12));

    driver.act(Action::ShowTab(Tab::Learn));
    driver.act(Action::Resize(Size::clamped(5)));
    driver.act(Action::Learn(LearnAction::Forward));
    assert_eq!(copy_and_export(&mut driver), ("1 . . . .".to_owned(), 10));
}

#[test]
fn a_list_of_small_boards_exports_the_solutions_of_their_size() {
    let (mut driver, folder) = (Driver::new(), tempfile::tempdir().unwrap());
    driver.paste(TWO_SMALL_BOARDS);
    driver.export_to(SAVE_SOLUTIONS, &folder.path().join("all"));
    assert_eq!(fs::read_to_string(folder.path().join("all")).unwrap(), "2 4 1 3\n3 1 4 2\n");
}

#[test]
fn learn_pauses_when_it_is_hidden() {
    let mut driver = Driver::new();
    driver.act(Action::ShowTab(Tab::Learn));
    driver.app.apply(Action::Learn(LearnAction::PlayOrPause));
    assert!(driver.app.learn().is_running());
    driver.act(Action::ShowTab(Tab::Play));
    assert!(!driver.app.learn().is_running());
}

#[test]
fn a_dialog_about_the_puzzle_closes_when_a_paste_shows_another_board() {
    for opens_a_dialog in
        [Action::Puzzle(PuzzleAction::ShowSolution), Action::ShowCalendar(TestDesktop::default().today())]
    {
        let mut driver = Driver::new();
        driver.paste(PUZZLE_CODE);
        driver.app.apply(Action::Paste("b4 d5".to_owned()));
        driver.app.apply(opens_a_dialog);
        assert!(driver.app.dialog().is_some());
        driver.settle();
        assert_eq!(driver.app.screen().tab(), Tab::Play);
        assert!(driver.app.dialog().is_none());
    }
}
