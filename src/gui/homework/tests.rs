//! Tests of checking a program's output, its log, and a class's files.

use eframe::egui::Key;
use egui_kittest::kittest::Queryable;
use nqueens::Square;
use nqueens::learn::Event;

use crate::gui::action::Action;
use crate::gui::files::FileChoice;
use crate::gui::screen::Screen;
use crate::gui::tests::User;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/homework");

fn read_fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{FOLDER}/{name}.txt")).unwrap()
}

#[test]
fn a_wrong_list_starts_with_its_pattern_in_the_programs_terms() {
    let mut user = User::new();
    user.click("File, Check a program's output…");
    user.paste(&read_fixture("scan-stops-short"));
    user.click("Check");
    user.assert_sees(
        "Every conflict involves column 0.\nOn line 2, (0, 0) and (1, 1) share a diagonal.\nA place to look",
    );
    assert!(!user.can_see("Lift"), "{:#?}", user.texts());
    assert!(!user.can_see("assed over"), "{:#?}", user.texts());

    user.paste(&read_fixture("one-diagonal"));
    user.assert_sees("It reads “[0, 3, 5, 4, 2, 1]”.");
    user.paste(&read_fixture("wrong-total"));
    user.assert_sees("The total on line 29 is 6, but the number of solutions is 4.");
    user.paste(&read_fixture("right-three-sizes"));
    user.assert_sees("Sizes that are whole and right: 3 of 3.");
    assert!(!user.can_see("A place to look"));
}

#[test]
fn a_text_with_no_board_is_offered_the_sliders_size() {
    let mut user = User::new();
    user.resize(6);
    user.paste("Total: 0");
    user.click("Check it at size 6");
    user.assert_sees("0 of 4 solutions");
    assert!(user.can_see("print(row, col)"));
    assert!(user.can_see("System.out.println"));
}

#[test]
fn a_log_opens_in_learn_at_its_first_wrong_step_and_follows_the_size() {
    let mut user = User::new();
    user.click("Learn");
    user.paste("1 1\n2 3\n3 5\n4 2\n5 3\n");
    user.assert_sees("Line 5 places (5, 3), which is attacked: (2, 3) and (5, 3) share a column.");
    assert!(matches!(user.app().learn().run().event(), Event::Reject(conflict) if conflict.b == Square::new(4, 2)));
    user.press_keys(&[Key::ArrowRight]);
    assert!(!user.can_see("Line 5"));
    user.click("Options, Go to the step of the pasted log");
    user.assert_sees("Line 5 places");
    user.resize(4);
    user.assert_sees("Line 3 is off the board");

    // Boards with a line for each queen are still boards.
    user.paste(&read_fixture("right-chinese"));
    user.assert_sees("92 boards: 92 solved.");
    user.paste("0 0\n1 2\n1 3\n2 1\n0 1\n1 3\n2 0\n2 1\n");
    assert!(matches!(user.app().screen(), Screen::Learn));
}

#[test]
fn a_folder_gives_a_table_whose_rows_open_and_which_can_be_saved() {
    let mut user = User::new();
    user.click("File, Check a program's output…, Open a folder…");
    user.enter_path(FOLDER);
    user.assert_sees("7 pass, 9 fail, 2 to look at");
    user.click("first-only: Failed. The board is the first solution in order.");
    user.click("Boards");
    user.assert_sees("an early return");
    user.click("Back, One");
    user.assert_sees("9 pass");
    user.click("Grade at size 6");
    user.assert_sees("prints-zero: Failed. The program prints no board.");
    user.enter_text("Type a size", "");
    user.assert_sees("prints-zero: Unreadable.");
    user.enter_text("Type a size", "6");
    user.settle();

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("marks.csv");
    user.click("Save table…");
    user.enter_path(&path.display().to_string());
    user.settle();
    assert!(std::fs::read_to_string(path).unwrap().contains("\nfirst-only.txt,6,pass,1,1,0,3,1,,,first-only\n"));
    user.click("Puzzles, Play, Back to the table, Close");
    assert!(matches!(user.app().screen(), Screen::Play));
    assert!(!user.can_see("Back to the table"));
}

#[test]
fn several_files_give_the_table_too() {
    let mut user = User::new();
    let paths = ["no-copy", "right-pairs"].map(|name| format!("{FOLDER}/{name}.txt").into());
    user.desktop.expect_file_dialog().send(FileChoice::Paths(paths.to_vec())).unwrap();
    user.press_ctrl(Key::O);
    user.assert_sees("1 pass, 1 fail\n");
}

#[test]
fn the_table_sorts_and_shows_a_students_text_with_the_deciding_line() {
    let folder = tempfile::tempdir().unwrap();
    for (name, ending) in [("Ana", "Total: 2"), ("Bo", "Segmentation fault"), ("Cy", "Se hallaron 5 tableros")] {
        let own = folder.path().join(format!("{name}_4711_assignsubmission_file"));
        std::fs::create_dir(&own).unwrap();
        std::fs::write(own.join("out.txt"), format!("Queens\n2 4 1 3\n3 1 4 2\n{ending}\n")).unwrap();
    }
    let mut user = User::new();
    user.app_mut().apply(Action::Open(vec![folder.path().to_owned()]));
    user.assert_sees("1 pass, 1 fail, 1 to look at");
    let students = |user: &User| -> Vec<String> {
        user.texts().iter().filter_map(|text| Some(text.split_once(": ")?.0.to_owned())).collect()
    };
    assert_eq!(students(&user), ["Ana", "Bo", "Cy"]);
    user.click("Result");
    assert_eq!(students(&user), ["Cy", "Bo", "Ana"]);
    user.click("Student, Student");
    assert_eq!(students(&user), ["Cy", "Bo", "Ana"]);

    user.harness.get_by_label_contains("Cy: Undecided.").click();
    user.step();
    user.assert_sees("Line 4 decides: Se hallaron 5 tableros");
    assert!(user.can_see("3 1 4 2"));
    user.click("Boards");
    user.assert_sees("Undecided\n2 boards: 2 solved.");
}

#[test]
fn a_pasted_output_is_judged_by_the_rule_of_grading() {
    let mut user = User::new();
    user.paste("2 4 1 3\nSegmentation fault");
    user.assert_sees("The program has crashed. Line 2 reads “Segmentation fault”.");
    user.paste(include_str!("../../../tests/fixtures/grading/right-arrays-then-grids.txt"));
    user.assert_sees("4 of 4 boards solved");
    user.paste(include_str!("../../../tests/fixtures/grading/right-steps-then-board.txt"));
    user.assert_sees("Solved!");
}
