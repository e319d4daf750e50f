//! Tests of reading and writing through actions, and of quitting while a write is under way.

use std::path::Path;
use std::time::Duration;
use std::{fs, panic};

use nqueens::{Format, Size};

use crate::gui::action::{Action, Answer};
use crate::gui::app::App;
use crate::gui::files::request::{ExportFormat, ExportRequest, FileChoice, Subject};
use crate::gui::files::write::{WriteFailure, WriteOutcome};
use crate::gui::game::BoardAction;
use crate::gui::homework::{BoardRemark, ListAction, ListRow};
use crate::gui::notice::{Dialog, Notice};
use crate::gui::screen::Screen;
use crate::gui::tests::{Driver, PUZZLE_CODE, REGION_LETTERS, chessboard};
use crate::picture::PictureFormat;

const COPY_GRID: Action = Action::Export(ExportRequest::copy(Subject::Board, ExportFormat::Notation(Format::Grid)));
const SAVE_GRID: ExportRequest = ExportRequest::save(Subject::Board, ExportFormat::Notation(Format::Grid));
const SAVE_SOLUTIONS: ExportRequest = ExportRequest::save(Subject::Solutions, ExportFormat::Notation(Format::Array));
const SAVE: Action = Action::Export(ExportRequest::save(Subject::Board, ExportFormat::Notation(Format::Chess)));

impl Driver {
    /// Starts writing, and does not wait for it.
    fn start_writing(&mut self, request: ExportRequest, path: &Path) {
        self.act(Action::Export(request));
        self.app.apply(Action::Answer(Answer::Path(path.display().to_string())));
    }
}

#[test]
fn nothing_else_happens_while_the_file_dialog_is_open() {
    let (mut driver, folder) = (Driver::new(), tempfile::tempdir().unwrap());
    driver.toggle("b4 d5");
    let dialog = driver.desktop.expect_file_dialog();
    for action in [SAVE, Action::Board(BoardAction::Undo), SAVE, Action::Answer(Answer::Dismiss)] {
        driver.app.apply(action);
        assert!(matches!(driver.app.dialog(), Some(Dialog::SystemFile(_))));
    }
    dialog.send(FileChoice::Path(folder.path().join("board"))).unwrap();
    driver.settle();
    assert!(driver.app.dialog().is_none());
    assert_eq!(*driver.position(), chessboard("b4 d5"));
    assert_eq!(fs::read_to_string(folder.path().join("board")).unwrap(), "d5 b4\n");
}

#[test]
fn a_late_path_still_gets_the_board_that_was_asked_for() {
    let (mut driver, folder) = (Driver::new(), tempfile::tempdir().unwrap());
    driver.toggle("b4 d5");
    let dialog = driver.desktop.expect_file_dialog();
    driver.app.apply(SAVE);
    let Some(Dialog::SystemFile(request)) = driver.app.dialog() else { panic!("no dialog") };
    for action in
        [Action::AskTypedPath(request.clone()), Action::Answer(Answer::Dismiss), Action::Board(BoardAction::Undo)]
    {
        driver.app.apply(action);
    }
    dialog.send(FileChoice::Path(folder.path().join("board"))).unwrap();
    driver.settle();
    assert_eq!(*driver.position(), chessboard("b4"));
    assert_eq!(fs::read_to_string(folder.path().join("board")).unwrap(), "d5 b4\n");
}

#[test]
fn a_dialog_that_ends_without_a_file_says_so_and_keeps_its_request() {
    let (mut driver, folder) = (Driver::new(), tempfile::tempdir().unwrap());
    driver.toggle("b4");
    driver.desktop.expect_file_dialog().send(FileChoice::Nothing).unwrap();
    driver.act(SAVE);
    let Some(Notice::NoFileChosen(request)) = driver.app.notice() else { panic!("no notice") };
    driver.act(Action::AskTypedPath(request.clone()));
    driver.answer(Answer::Path(folder.path().join("board").display().to_string()));
    assert_eq!(fs::read_to_string(folder.path().join("board")).unwrap(), "b4\n");
}

#[test]
fn a_failed_read_clears_the_verdict_and_keeps_the_board() {
    for failing in
        [Action::Paste("no board".to_owned()), Action::PasteClipboard, Action::Open(vec!["no/such/file".into()])]
    {
        for earlier in ["2 4 1 3", "2 4 1 3\n3 1 4 2"] {
            let mut driver = Driver::new();
            driver.paste(earlier);
            let position = driver.position().clone();
            driver.act(failing.clone());
            assert!(matches!(driver.app.dialog(), Some(Dialog::ReadFailed(_))), "{failing:?}");
            assert!(matches!(driver.app.screen(), Screen::Play));
            assert!(driver.finding().is_none());
            assert_eq!(*driver.position(), position);

            driver.paste("b4 d5");
            assert!(driver.app.dialog().is_none());
            assert_eq!(*driver.position(), chessboard("b4 d5"));
        }
    }
}

#[test]
fn a_copy_reports_success_only_if_it_worked() {
    let mut driver = Driver::new();
    driver.paste(PUZZLE_CODE);
    let copies = [
        COPY_GRID,
        Action::Export(ExportRequest::copy(Subject::Board, ExportFormat::Picture(PictureFormat::Png))),
        Action::Export(ExportRequest::copy(Subject::PuzzleCode, ExportFormat::Text)),
    ];
    for has_failed in [false, true] {
        for action in copies.clone() {
            driver.act(action);
            let Some(Notice::Written(outcome)) = driver.app.notice() else { panic!("no notice") };
            assert_eq!(matches!(outcome, WriteOutcome::Failed(WriteFailure::Clipboard)), has_failed, "{outcome:?}");
        }
        driver.desktop.break_clipboard();
    }
}

#[test]
fn what_cannot_be_written_is_refused_before_a_name_is_asked_for() {
    let mut driver = Driver::new();
    driver.toggle("a1 b1");
    driver.act(Action::Export(ExportRequest::save(Subject::Board, ExportFormat::Notation(Format::Array))));
    assert!(matches!(driver.app.notice(), Some(Notice::Written(WriteOutcome::Failed(WriteFailure::Format(_))))));
    driver.act(Action::Resize(Size::clamped(33)));
    driver.act(Action::Export(SAVE_SOLUTIONS));
    assert!(matches!(
        driver.app.notice(),
        Some(Notice::Written(WriteOutcome::Failed(WriteFailure::TooLargeToExport(_))))
    ));
    assert!(driver.app.dialog().is_none());
}

#[test]
fn a_list_keeps_each_board_in_its_place() {
    let mut driver = Driver::new();
    driver.paste("2 4 1 3\n3 1 4\n2 4 1 3\n1 2 3 4\n3 . . .");
    let Screen::List(list) = driver.app.screen() else { panic!("no list") };
    assert!(matches!(list.row(0).unwrap(), ListRow::Board { number: 1, remark: BoardRemark::Solved, .. }));
    assert!(matches!(list.row(1).unwrap(), ListRow::Unreadable { number: 2, .. }));
    assert!(matches!(list.row(2).unwrap(), ListRow::Board { number: 3, remark: BoardRemark::DuplicateOf(1), .. }));
    assert!(matches!(list.row(3).unwrap(), ListRow::Board { number: 4, remark: BoardRemark::Wrong(_), .. }));
    assert!(matches!(list.row(4).unwrap(), ListRow::Board { number: 5, remark: BoardRemark::Unfinished, .. }));
    assert!(matches!(list.row(5).unwrap(), ListRow::Missing(solution) if solution.columns() == [2, 0, 3, 1]));
    assert_eq!(list.selected(), 1);
    assert!(!driver.app.is_enabled(&COPY_GRID));
}

#[test]
fn a_region_board_in_a_list_is_drawn_and_opens_as_a_puzzle() {
    let mut driver = Driver::new();
    driver.paste(&format!("2 4 1 3\n{REGION_LETTERS}"));
    driver.act(Action::List(ListAction::Select(1)));
    assert!(driver.app.scene().game.region_map().is_some());
    assert!(!driver.app.is_enabled(&Action::Solve));
    driver.act(Action::UseSelectedBoard);
    assert!(matches!(driver.app.screen(), Screen::Puzzles));
    assert_eq!(driver.puzzle_game().board().write(Format::Grid).unwrap(), REGION_LETTERS);
}

#[test]
fn numbers_that_nearly_make_regions_are_asked_about() {
    for (answer, is_puzzle) in [(0, true), (1, false)] {
        let mut driver = Driver::new();
        driver.paste("1 2 2 1\n1 2 3 3\n4 4 4 3\n4 4 4 4");
        driver.answer(Answer::Reading(answer));
        assert_eq!(matches!(driver.app.screen(), Screen::Puzzles), is_puzzle);
        assert_eq!(matches!(driver.app.screen(), Screen::List(_)), !is_puzzle);
    }
}

#[test]
fn with_nothing_to_write_it_quits_at_once() {
    let mut driver = Driver::new();
    driver.app.apply(Action::ShowHelp);
    driver.app.apply(Action::Quit);
    assert!(driver.app.has_quit());
}

/// A named pipe stands in for the slow disk, as a write to it blocks until it is read.
#[cfg(unix)]
#[test]
fn quitting_waits_for_a_save_on_a_slow_disk() {
    let (mut driver, folder) = (Driver::new(), tempfile::tempdir().unwrap());
    let pipe = folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    driver.toggle("b4");
    driver.start_writing(ExportRequest::save(Subject::Board, ExportFormat::Notation(Format::Chess)), &pipe);
    driver.app.apply(Action::Quit);
    driver.app.poll(driver.now + Duration::from_secs(3600), true);
    assert!(!driver.app.has_quit());
    assert!(matches!(driver.app.dialog(), Some(Dialog::Quitting)));

    assert_eq!(fs::read_to_string(pipe).unwrap(), "b4\n");
    driver.wait_until(App::has_quit);
}

#[test]
fn a_close_that_was_not_asked_for_still_finishes_a_save() {
    let (mut driver, folder) = (Driver::new(), tempfile::tempdir().unwrap());
    driver.act(Action::Resize(Size::MAX_DRAWN));
    driver.start_writing(SAVE_GRID, &folder.path().join("board"));
    driver.app.close();
    assert_eq!(fs::read_to_string(folder.path().join("board")).unwrap().lines().count(), 1000);
}

#[test]
fn a_save_that_fails_calls_quitting_off() {
    let (mut driver, folder) = (Driver::new(), tempfile::tempdir().unwrap());
    driver.start_writing(SAVE_GRID, &folder.path().join("no/board"));
    driver.act(Action::Quit);
    assert!(!driver.app.has_quit());
    assert!(driver.app.dialog().is_none());
    assert!(matches!(driver.app.notice(), Some(Notice::Written(WriteOutcome::Failed(WriteFailure::File(..))))));
}

#[test]
fn giving_up_on_an_export_leaves_no_file() {
    let (mut driver, folder) = (Driver::new(), tempfile::tempdir().unwrap());
    driver.act(Action::Resize(Size::clamped(20)));
    driver.export_to(SAVE_SOLUTIONS, &folder.path().join("all"));
    driver.app.apply(Action::Answer(Answer::Confirm));
    driver.wait_until(|_| folder.path().read_dir().unwrap().count() > 0);
    driver.app.apply(Action::Quit);
    driver.app.apply(Action::Answer(Answer::Confirm));
    assert!(driver.app.has_quit());
    driver.app.close();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
