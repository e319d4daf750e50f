//! Tests of reading and writing through the window.

use std::fs;

use eframe::egui::{Event, Key};
use nqueens::Format;

use crate::gui::action::Action;
use crate::gui::files::Input;
use crate::gui::files::request::{ExportFormat, ExportRequest, Subject};
use crate::gui::tests::{REGION_LETTERS, User, chessboard, screenshot, solved};
use crate::picture::PictureFormat;

const SAVE_SOLUTIONS: ExportRequest = ExportRequest::save(Subject::Solutions, ExportFormat::Notation(Format::Array));

#[test]
fn a_pasted_board_gets_a_verdict_and_an_error_changes_nothing() {
    let mut user = User::new();
    user.click("a1");
    user.paste("[2, 5, 3, 1, 7, 4, 6, 0]");
    user.assert_sees("Read as 8×8, columns counted from 0.");
    user.assert_sees("Solution 22 of 92");
    user.click("Undo");
    for (text, cause) in [
        (".Q..\n...Q\nQ..\n..Q.".to_owned(), "Line 3 has 3 squares, not 4"),
        ("1 ".repeat(9 << 20), "16 MiB"),
        ("1 ".repeat(1001), "up to size 1,000"),
    ] {
        user.paste(&text);
        user.assert_sees(cause);
        assert_eq!(*user.position(), chessboard("a1"));
    }
    user.press_keys(&[Key::Enter]);
    user.paste_picture(image::RgbaImage::default());
    user.assert_sees("No board was found in the picture.");
}

#[test]
fn paste_takes_a_copied_file_or_a_jpeg_and_says_when_there_is_nothing() {
    let (mut user, folder) = (User::new(), tempfile::tempdir().unwrap());
    user.press_ctrl(Key::V);
    user.assert_sees("The clipboard holds no text, picture or file");

    let path = folder.path().join("board.txt");
    fs::write(&path, "2 4 1 3").unwrap();
    user.paste_contents(Input::from_paths(vec![path]));
    assert_eq!(*user.position(), solved([2, 4, 1, 3]));

    let path = folder.path().join("board.jpg");
    image::DynamicImage::from(screenshot(REGION_LETTERS)).into_rgb8().save(&path).unwrap();
    user.paste_contents(Input::Picture(fs::read(path).unwrap()));
    user.assert_sees("Your picture");
}

#[test]
fn two_readings_are_offered() {
    let mut user = User::new();
    user.paste(".*..\n...*\n*...\n..*.");
    user.assert_sees("* could be a queen or a blocked square");
    user.click("Queens");
    user.settle();
    assert_eq!(*user.position(), solved([2, 4, 1, 3]));
}

#[test]
fn each_board_of_a_list_can_be_seen_and_checked() {
    let mut user = User::new();
    user.paste("2 4 6 1 3 5\n3 6 2 5 1 4\n3 6 2 5 1 4\n4 1 5 2 3 6\n4\n");
    user.assert_sees("4 boards: 3 solved (1 duplicate) and 1 wrong. 2 solutions are missing.");
    user.assert_sees("Board 3 (line 3): Duplicate of board 2.");
    user.click("Missing: 5 3 1 6 4 2");
    assert_eq!(user.square_state("(1, 5)"), "queen");
    assert!(user.position().is_empty());
    user.click("Use this board, Check");
    user.assert_sees("Solution 4 of 4");
    user.click("Back to the list of boards");
    user.assert_sees("4 boards");
}

#[test]
fn the_report_on_a_list_is_copied_and_saved() {
    let (mut user, folder) = (User::new(), tempfile::tempdir().unwrap());
    user.paste("run 7 of 9 took 12 and 30 ms\n[1, 3, 0, 2]\n[0, 1, 3, 2]\n[2, 0, 3]");
    user.assert_sees("Passed over line 1,");
    user.click("Report…, Copy");
    user.assert_sees("Copied the report.");
    let report = user.desktop.copied_text();
    let lines: Vec<&str> = report.lines().collect();
    assert_eq!(
        lines[0],
        "Read as 3 boards of 4×4, columns counted from 0. Passed over line 1, which has digits or board signs but no board."
    );
    assert!(lines[2].starts_with("Board 2 (line 3): Conflict"), "{report}");
    assert_eq!(lines[3..], ["Board 3 (line 4): Line 4 has 3 numbers, not 4.", "Missing: 2 0 3 1"]);

    let path = folder.path().join("report");
    user.click("Report…, Save…");
    user.enter_path(&path.display().to_string());
    user.assert_sees("Saved");
    assert_eq!(fs::read_to_string(path).unwrap(), report);
}

#[test]
fn the_visible_board_is_copied_saved_and_exported() {
    let (mut user, folder) = (User::new(), tempfile::tempdir().unwrap());
    let path = |name: &str| folder.path().join(name).display().to_string();
    user.click("Solve");
    user.settle();
    user.app_mut().apply(Action::Export(ExportRequest::copy(Subject::Board, ExportFormat::Notation(Format::Fen))));
    user.assert_sees("Copied as FEN.");
    assert_eq!(user.desktop.copied_text(), "Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4\n");

    fs::write(path("board"), "precious").unwrap();
    user.press_ctrl(Key::S);
    user.enter_path(&path("board"));
    user.assert_sees("That file exists");
    assert_eq!(fs::read_to_string(path("board")).unwrap(), "precious");
    user.click("Replace");
    user.assert_sees("Saved");
    user.press_ctrl(Key::O);
    user.enter_path(&path("board"));
    user.assert_sees("Solution 1 of 92");

    user.click("Clear");
    let save_picture = |format| ExportRequest::save(Subject::Board, ExportFormat::Picture(format));
    for (request, name, outcome) in [
        (SAVE_SOLUTIONS, "all", "Exported 92 solutions"),
        (save_picture(PictureFormat::Svg), "picture", "picture.svg"),
        (save_picture(PictureFormat::Png), "no/picture.png", "Cannot write"),
    ] {
        user.app_mut().apply(Action::Export(request));
        user.step();
        user.enter_path(&path(name));
        user.assert_sees(outcome);
    }
    assert_eq!(fs::read_to_string(path("all")).unwrap().lines().count(), 92);
}

#[test]
fn a_vast_export_asks_first_and_leaves_no_file_when_stopped() {
    let (mut user, folder) = (User::new(), tempfile::tempdir().unwrap());
    user.resize(20);
    user.app_mut().apply(Action::Export(SAVE_SOLUTIONS));
    user.step();
    user.enter_path(&folder.path().join("all").display().to_string());
    user.assert_sees("may fill the disk");
    user.click("Export");
    user.wait_until(|user| user.can_see("so far"));
    user.click("Stop");
    user.assert_sees("Writing was stopped");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_window_waits_for_the_file_dialog_and_has_a_way_round_it() {
    let mut user = User::new();
    let dialog = user.desktop.expect_file_dialog();
    user.press_ctrl(Key::S);
    user.press_ctrl(Key::S);
    assert!(user.can_see("Choose the file in the dialog"));
    assert!(!user.can_see("Type the file's path"));
    drop(dialog);
    user.assert_sees("No file was chosen.");
    user.click("Type a path instead");
    user.assert_sees("Type the file's path");
}

#[test]
fn a_typed_path_replaces_the_suggested_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt");
    let mut user = User::new();
    user.press_ctrl(Key::S);
    user.settle();
    user.harness.event(Event::Text(path.display().to_string()));
    user.press_keys(&[Key::Enter]);
    user.assert_sees("Saved");
    assert!(path.is_file());
}
