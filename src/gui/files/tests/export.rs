//! Tests of the Export dialog.

use eframe::egui::Key;
use egui_kittest::kittest::NodeT;
use nqueens::Format;

use crate::gui::tests::{PUZZLE_CODE, REGION_LETTERS, User};

fn open_export(user: &mut User, choices: &str) {
    user.press_ctrl(Key::E);
    user.click(choices);
    user.settle();
}

fn is_enabled(user: &User, name: &str) -> bool {
    !user.find(name).accesskit_node().is_disabled()
}

#[test]
fn the_preview_shows_what_is_copied_and_the_format_is_remembered() {
    let mut user = User::new();
    user.paste("2 4 1 3");
    open_export(&mut user, "FEN");
    assert!(user.can_see("1Q2/3Q/Q3/2Q1"));
    user.click("Copy");
    user.assert_sees("Copied as FEN.");
    assert_eq!(user.desktop.copied_text(), "1Q2/3Q/Q3/2Q1\n");
    assert_eq!(user.app().format(), Format::Fen);

    open_export(&mut user, "All solutions, array");
    assert!(user.can_see("2 4 1 3\n3 1 4 2"));
    assert!(!is_enabled(&user, "Copy"));
    assert!(is_enabled(&user, "Save…"));
}

#[test]
fn what_cannot_be_exported_is_explained_before_a_file_is_asked_for() {
    let mut user = User::new();
    user.click("a1, b1");
    open_export(&mut user, "array");
    assert!(user.can_see("cannot hold two queens in one row"));
    assert!(!is_enabled(&user, "Save…"));
    user.click("PNG, All solutions");
    user.assert_sees("There is no solution to put on a sheet.");
}

#[test]
fn each_screen_offers_what_it_has() {
    let mut user = User::new();
    let subjects = ["This board", "All solutions", "A worksheet", "The tree", "The puzzle's code"];
    let offered = |user: &mut User| {
        user.press_ctrl(Key::E);
        let texts = user.texts();
        user.click("Cancel");
        subjects.map(|subject| texts.iter().any(|text| text == subject))
    };
    assert_eq!(offered(&mut user), [true, true, false, false, false]);
    user.click("Learn");
    assert_eq!(offered(&mut user), [true, true, false, true, false]);
    user.paste(PUZZLE_CODE);
    assert_eq!(offered(&mut user), [true, false, true, false, true]);
}

#[test]
fn a_files_content_matches_its_extension() {
    let (mut user, folder) = (User::new(), tempfile::tempdir().unwrap());
    let path = |name: &str| folder.path().join(name);
    user.paste(REGION_LETTERS);
    // A PNG is given up, and then a PDF is saved.
    open_export(&mut user, "A worksheet, Save…");
    user.click("Cancel");
    for (choices, name, saved_as, start) in [
        ("A worksheet, PDF, Save…", "sheet", "sheet.pdf", "%PDF"),
        ("PDF, Save…", "board.SVG", "board.SVG", "<svg"),
        ("grid, Save…", "board.txt", "board.txt", "A"),
    ] {
        open_export(&mut user, choices);
        user.enter_path(&path(name).display().to_string());
        user.assert_sees("Saved");
        assert!(std::fs::read(path(saved_as)).unwrap().starts_with(start.as_bytes()), "{name}");
    }
    for name in ["text.png", "text.PDF", "text.json", "text.xlsx"] {
        open_export(&mut user, "grid, Save…");
        user.enter_path(&path(name).display().to_string());
        user.assert_sees("End the name in .txt.");
        assert!(!path(name).exists(), "{name}");
    }
}
