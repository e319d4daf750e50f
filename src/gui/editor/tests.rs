//! Pictures, drafts, and what is kept of them.

use std::sync::Arc;

use eframe::egui::{Key, PointerButton};
use nqueens::{Size, Square};

use super::state::{DraftVerdict, Editor, EditorAction, Gaps};
use crate::gui::action::Action;
use crate::gui::files::{ExportFormat, ExportRequest, Subject};
use crate::gui::game::{BoardAction, Edit};
use crate::gui::puzzles::{PuzzleAction, PuzzleStatus, RevealedHint};
use crate::gui::screen::{Screen, Tab};
use crate::gui::tests::{COLORS, Driver, PUZZLE_CODE, REGION_LETTERS, User, chessboard, screenshot};
use crate::picture::{Color, Palette, PictureFormat};

const TOP_LEFT: Square = Square::new(0, 0);

impl Driver {
    fn editor(&self) -> &Editor {
        self.app.editor().unwrap()
    }

    fn paint(&mut self, color: u32, edit: Edit) {
        self.act(Action::Editor(EditorAction::Brush(color)));
        self.board(BoardAction::Edit(edit));
    }

    fn visible_colors(&self) -> Vec<Color> {
        let game = self.app.scene().game;
        game.size().squares().map(|square| game.region_map().unwrap().color(square)).collect()
    }
}

fn colors_of_letters() -> Vec<Color> {
    REGION_LETTERS
        .bytes()
        .filter(u8::is_ascii_uppercase)
        .map(|letter| Color(COLORS[usize::from(letter - b'A')]))
        .collect()
}

#[test]
fn a_picture_is_played_with_its_queens_marks_and_colours_also_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shot.png");
    screenshot(REGION_LETTERS).save(&path).unwrap();
    let mut driver = Driver::in_folder(folder.path());
    driver.act(Action::Open(vec![path]));
    assert!(driver.editor().draft().excerpt.is_some());
    driver.act(Action::Editor(EditorAction::Play));
    let game = driver.puzzle_game();
    assert_eq!(game.moves(), [TOP_LEFT]);
    assert!(game.marks().iter().eq(&[Square::new(5, 5)]));
    let code = Arc::clone(&game.round().unwrap().code);
    driver.board(BoardAction::Hint);
    assert!(matches!(
        driver.puzzle_status(),
        PuzzleStatus::Hint(RevealedHint { hint: Some(nqueens::solver::Hint::WrongQueen { .. }), .. })
    ));
    driver.app.close();
    drop(driver);

    let mut later = Driver::in_folder(folder.path());
    later.settle();
    later.puzzle(PuzzleAction::Start);
    assert_eq!(later.visible_colors(), colors_of_letters());
    later.paste(PUZZLE_CODE);
    later.puzzle(PuzzleAction::Open(code));
    assert_eq!(later.visible_colors(), colors_of_letters());
}

#[test]
fn undo_keeps_the_colours_that_a_picture_gave_to_a_puzzle_under_way() {
    let mut driver = Driver::new();
    driver.paste(REGION_LETTERS);
    assert_ne!(driver.visible_colors(), colors_of_letters());
    driver.paste_picture(screenshot(REGION_LETTERS));
    driver.act(Action::Editor(EditorAction::Play));
    while driver.app.is_enabled(&Action::Board(BoardAction::Undo)) {
        driver.board(BoardAction::Undo);
        assert_eq!(driver.visible_colors(), colors_of_letters());
    }
    assert!(driver.puzzle_game().is_clear());
}

#[test]
fn a_doubtful_square_is_marked_until_it_is_painted() {
    let mut driver = Driver::new();
    driver.paste_picture(screenshot(&REGION_LETTERS.replacen("FEEEEC", "FEGEEC", 1)));
    let square = Square::new(4, 2);
    assert!(driver.editor().draft().doubtful.iter().eq(&[square]));
    assert!(!driver.app.is_enabled(&Action::Editor(EditorAction::Play)));
    driver.paint(4, Edit::Paint(vec![square]));
    assert!(driver.editor().draft().doubtful.is_empty());
    assert!(matches!(driver.editor().verdict(), DraftVerdict::Unique(_)));
    driver.act(Action::Editor(EditorAction::Play));
    assert_eq!(driver.visible_colors(), colors_of_letters());
}

#[test]
fn a_draft_survives_a_restart_and_a_new_picture() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = Driver::in_folder(folder.path());
    driver.act(Action::ShowTab(Tab::Puzzles));
    driver.act(Action::OpenEditor);
    driver.act(Action::Resize(Size::clamped(5)));
    driver.paint(3, Edit::Paint(vec![TOP_LEFT, Square::new(9, 9)]));
    let draft = Arc::clone(driver.editor().draft());
    driver.paste_picture(screenshot(REGION_LETTERS));
    driver.board(BoardAction::Undo);
    driver.act(Action::ShowTab(Tab::Learn));
    driver.act(Action::ShowTab(Tab::Puzzles));
    assert_eq!(driver.editor().draft(), &draft);
    driver.app.close();
    drop(driver);

    let later = Driver::in_folder(folder.path());
    assert!(later.app.dialog().is_none());
    assert_eq!(later.editor().draft(), &draft);
    assert!(matches!(later.editor().verdict(), DraftVerdict::Unfinished(Gaps { unpainted: 24, regions: 1 })));
}

#[test]
fn undo_brings_a_draft_back_after_a_picture_and_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = Driver::in_folder(folder.path());
    driver.act(Action::ShowTab(Tab::Puzzles));
    driver.act(Action::OpenEditor);
    driver.paint(3, Edit::Paint(vec![TOP_LEFT]));
    let draft = Arc::clone(driver.editor().draft());
    driver.paste_picture(screenshot(REGION_LETTERS));
    driver.app.close();

    let mut later = Driver::in_folder(folder.path());
    assert_eq!(later.visible_colors(), colors_of_letters());
    later.board(BoardAction::Undo);
    assert_eq!(later.editor().draft(), &draft);
}

#[test]
fn going_back_to_a_size_brings_its_work_back_unless_that_was_cleared() {
    let away_and_back = |driver: &mut Driver| {
        for side in [9, 10, 7, 8] {
            driver.act(Action::Resize(Size::clamped(side)));
        }
    };
    let mut driver = Driver::new();
    driver.toggle("b4");
    away_and_back(&mut driver);
    assert_eq!(*driver.position(), chessboard("b4"));

    driver.act(Action::ShowTab(Tab::Puzzles));
    driver.act(Action::OpenEditor);
    driver.paint(3, Edit::Paint(vec![TOP_LEFT]));
    away_and_back(&mut driver);
    assert_eq!(driver.editor().draft().paint()[0], Some(3));
    driver.board(BoardAction::Edit(Edit::Clear));
    away_and_back(&mut driver);
    assert_eq!(driver.editor().draft().paint()[0], None);
}

#[test]
fn a_puzzle_keeps_its_colours_when_its_letters_are_not_in_order() {
    let mut driver = Driver::new();
    driver.paste("DDBB\nDCBB\nCCAB\nCAAA");
    let before = driver.visible_colors();
    driver.act(Action::EditPuzzle);
    assert_eq!(driver.visible_colors(), before);
    driver.paint(2, Edit::Paint(vec![TOP_LEFT]));
    let painted = driver.visible_colors();
    driver.act(Action::Editor(EditorAction::Play));
    assert!(matches!(driver.app.screen(), Screen::Puzzles));
    assert_eq!(driver.visible_colors(), painted);
    assert_ne!(painted, before);
}

#[test]
fn the_picture_of_a_puzzle_under_way_reads_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = Driver::new();
    driver.paste(REGION_LETTERS);
    driver.change_settings(|settings| settings.shows_ruled_out = false);
    driver.board(BoardAction::Edit(Edit::Toggle(Square::new(3, 3))));
    driver.board(BoardAction::Edit(Edit::Mark(vec![TOP_LEFT, Square::new(3, 0)])));
    let game = Arc::clone(driver.puzzle_game());
    for palette in [&Palette::LIGHT, &Palette::DARK] {
        let path = folder.path().join(format!("{}.png", palette.surround));
        driver.app.set_palette(palette);
        driver.export_to(ExportRequest::save(Subject::Board, ExportFormat::Picture(PictureFormat::Png)), &path);
        driver.act(Action::Open(vec![path]));
        let draft = driver.editor().draft();
        assert_eq!(
            (draft.regions().unwrap().to_string(), &draft.notes, draft.doubt),
            (REGION_LETTERS.to_owned(), &game.notes(), None)
        );
        driver.act(Action::Editor(EditorAction::Close));
    }
}

#[test]
fn a_pasted_screenshot_is_shown_and_one_click_plays_it() {
    let mut user = User::new();
    user.paste_picture(screenshot(REGION_LETTERS));
    user.assert_sees("One solution\nIt is an easy puzzle.");
    assert!(user.can_see("Your picture"));
    user.click("Play it");
    assert_eq!([user.square_state("a6"), user.square_state("f1")], ["queen, region A", "marked, region C"]);

    user.paste_picture(image::RgbaImage::new(50, 50));
    user.assert_sees("No board was found in the picture.");
}

#[test]
fn a_puzzle_is_painted_made_unique_and_shared() {
    let mut user = User::new();
    user.click("Puzzles");
    user.settle();
    user.click("Your own puzzle");
    user.assert_sees("Paste a screenshot of a puzzle, or choose a colour");
    user.resize(5);
    for (row, color) in [("5", "B"), ("4", "C"), ("3", "D"), ("2", "E")] {
        user.click(&format!("region {color}"));
        user.drag(PointerButton::Primary, &["a", "c", "e"].map(|column| user.center(&format!("{column}{row}"))));
    }
    user.assert_sees("5 squares have no colour yet. 1 region is still missing.");
    user.click("Undo");
    user.assert_sees("10 squares have no colour yet.");
    user.click("Redo, region B");
    user.press_keys(&[
        Key::A,
        Key::ArrowDown,
        Key::ArrowDown,
        Key::ArrowDown,
        Key::ArrowDown,
        Key::ArrowDown,
        Key::Enter,
    ]);
    user.assert_sees("Several solutions");
    assert!(user.can_see("Solution 1: "));
    assert!(user.can_see("Solution 2: "));

    user.click("Copy code");
    user.assert_sees("Copied the code. Pasting it starts this puzzle. This board has several solutions.");

    let draft = |user: &User| user.app().editor().unwrap().draft().clone();
    let with_several = draft(&user);
    user.click("Make it unique");
    user.assert_sees("One solution\nMoved ");
    user.click("Undo");
    assert_eq!(draft(&user), with_several);
    user.click("Redo");
    user.assert_sees("One solution");
    user.click("Copy code");
    user.assert_sees("Copied the code.");
    assert!(!user.can_see("several"));
    user.settle();
    assert!(user.desktop.copied_text().starts_with("NQ2-"));
}

#[test]
fn a_text_with_no_solution_is_edited_with_the_reason() {
    let mut user = User::new();
    user.paste("ABCD/DDDD/DDDD/DDDD");
    user.click("Edit this puzzle");
    user.assert_sees("No solution\n");
    user.click("Close");
    user.assert_sees("Perhaps a square was copied wrongly.");
}
