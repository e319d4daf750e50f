//! Tests of what the board shows, checked through its scene, its figures and exported pictures.

use std::{fs, panic};

use eframe::egui::{Key, Pos2};
use nqueens::board::Unit;
use nqueens::puzzle::{Level, PuzzleKind, PuzzleSpec};
use nqueens::{Size, Square};

use crate::gui::action::{Action, Answer};
use crate::gui::files::{ExportFormat, ExportRequest, Subject, WriteFailure, WriteOutcome};
use crate::gui::game::{BoardAction, Edit};
use crate::gui::learn::LearnAction;
use crate::gui::notice::Notice;
use crate::gui::play::{Browse, PlayAction};
use crate::gui::puzzles::PuzzleAction;
use crate::gui::screen::Tab;
use crate::gui::tests::{Driver, PUZZLE_CODE, REGION_LETTERS, User, square};
use crate::picture::{Figure, Highlight, Layout, Palette, PictureFormat, Pose, draw};

fn export_svg(driver: &mut Driver, request: ExportRequest) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture.svg");
    driver.export_to(request, &path);
    fs::read_to_string(path).unwrap_or_default()
}

fn has_color(driver: &mut Driver, color: impl ToString) -> bool {
    export_svg(driver, ExportRequest::save(Subject::Board, ExportFormat::Picture(PictureFormat::Svg)))
        .contains(&color.to_string())
}

#[test]
fn a_picture_keeps_the_overlays() {
    let mut driver = Driver::new();
    let overlays = [Palette::heat(1.0), Palette::LIGHT.conflict, Palette::GOOD_INK, Palette::ACCENT];
    assert!(overlays.iter().all(|color| !has_color(&mut driver, color)));

    driver.change_settings(|settings| settings.shows_completions = true);
    assert!(has_color(&mut driver, Palette::heat(1.0)));
    driver.toggle("b7 e4");
    assert!(has_color(&mut driver, Palette::LIGHT.conflict));
    driver.paste("b4 d5 e8 a7 h6");
    driver.board(BoardAction::Hint);
    assert!(has_color(&mut driver, Palette::GOOD_INK));
    driver.act(Action::ShowTab(Tab::Learn));
    driver.act(Action::Learn(LearnAction::Forward));
    assert!(has_color(&mut driver, Palette::ACCENT));
}

#[test]
fn a_sheet_has_every_solution_or_every_distinct_one_of_a_small_board() {
    let mut driver = Driver::new();
    let sheet = ExportRequest::save(Subject::Solutions, ExportFormat::Picture(PictureFormat::Svg));
    driver.act(Action::Solve);
    for (is_distinct_only, boards) in [(true, 12), (false, 92)] {
        driver.play(PlayAction::Browse(Browse::DistinctOnly(is_distinct_only)));
        assert_eq!(export_svg(&mut driver, sheet).matches("href=\"#queen").count(), 8 * boards);
    }
    driver.play(PlayAction::BackToOwnQueens);
    driver.toggle("b7 e4");
    assert_eq!(export_svg(&mut driver, sheet), "");
    assert!(matches!(driver.app.notice(), Some(Notice::Written(WriteOutcome::Failed(WriteFailure::EmptySheet)))));
    driver.act(Action::Resize(Size::new(11).unwrap()));
    assert!(!driver.app.is_enabled(&Action::Export(sheet)));
}

#[test]
fn whatever_a_sentence_names_is_shown() {
    let mut driver = Driver::new();
    driver.toggle("a8 c7 e6 b5 d4");
    for action in [Action::Board(BoardAction::Check), Action::Board(BoardAction::Hint)] {
        driver.act(action);
        assert_eq!(driver.app.scene().highlights, [Highlight::WipedOut(Unit::Row(5))]);
    }
    driver.paste(PUZZLE_CODE);
    driver.toggle("e5");
    assert_eq!(driver.app.scene().highlights, [Highlight::Named(square("e5"))]);
}

#[test]
fn the_figures_of_a_crowded_board_follow_the_view_and_not_the_queens() {
    let mut driver = Driver::new();
    driver.paste(&format!("{}\n", "Q".repeat(300)).repeat(300));
    let scene = driver.app.scene();
    assert_eq!(scene.game.attacks().pair_count(), 44820100);
    let whole = Layout::whole(scene.game.size(), Pos2::ZERO, 2.0);
    let corner = Layout { cell: 30.0, rows: 0..20, columns: 0..20, ..whole.clone() };
    for (layout, max_figures) in [(whole, 20), (corner, 4 * 20 * 20)] {
        let figures = draw(&scene.picture(&Palette::LIGHT), &layout).len();
        assert!((1..=max_figures).contains(&figures), "{figures}");
    }
}

#[test]
fn the_checkering_shows_through_every_explanation() {
    let mut driver = Driver::new();
    driver.change_settings(|settings| settings.shows_attacked = true);
    driver.toggle("a8 c7 e6 b5 d4");
    driver.board(BoardAction::Check);
    let layout = Layout::whole(Size::CHESS, Pos2::ZERO, 60.0);
    let figures = draw(&driver.app.scene().picture(&Palette::LIGHT), &layout);
    let top_color = |name: &str| {
        figures.iter().rev().find_map(|figure| match *figure {
            Figure::Fill(area, color) if area == layout.area(square(name)) => Some(color),
            _ => None,
        })
    };
    // Row 3 is the reason for the dead end, and row 1 is only attacked.
    for [dark, light] in [["a3", "b3"], ["a1", "b1"]] {
        let contrast = top_color(dark).unwrap().contrast(top_color(light).unwrap());
        assert!(contrast > 1.3, "{dark} and {light}: {contrast}");
    }
}

#[test]
fn a_hint_in_a_classic_puzzle_never_draws_a_ruled_out_square_like_a_good_one() {
    let mut driver = Driver::new();
    driver.act(Action::ShowTab(Tab::Puzzles));
    driver.puzzle(PuzzleAction::New(PuzzleSpec::nearest(PuzzleKind::Classic, Size::CHESS, Level::Hard)));
    let solution = driver.puzzle_game().puzzle().unwrap().solution().unwrap().clone();
    while !driver.puzzle_game().is_solved() {
        for _ in 0..2 {
            driver.board(BoardAction::Hint);
            for highlight in driver.app.scene().highlights {
                match highlight {
                    Highlight::Target(square) => assert!(solution.has_queen(square), "{square}"),
                    Highlight::Excluded(square) => assert!(!solution.has_queen(square), "{square}"),
                    _ => {}
                }
            }
        }
        driver.board(BoardAction::FollowHint);
    }
}

#[test]
fn a_region_keeps_its_color_whatever_is_played_on_it() {
    let mut driver = Driver::new();
    driver.paste(REGION_LETTERS);
    let fills = |driver: &Driver| {
        let scene = driver.app.scene();
        let figures = draw(&scene.picture(&Palette::DARK), &Layout::whole(scene.game.size(), Pos2::ZERO, 60.0));
        figures.into_iter().filter(|figure| matches!(figure, Figure::Fill(..))).collect::<Vec<_>>()
    };
    let before = fills(&driver);
    driver.board(BoardAction::Edit(Edit::Mark(vec![Square::new(5, 0)])));
    for queen in [Square::new(0, 0), Square::new(0, 4)] {
        driver.board(BoardAction::Edit(Edit::Toggle(queen)));
    }
    assert_eq!(fills(&driver), before);
}

#[test]
fn a_hint_dims_every_region_but_the_one_that_it_names() {
    let mut driver = Driver::new();
    driver.paste(REGION_LETTERS);
    driver.board(BoardAction::Hint);
    let scene = driver.app.scene();
    let [Highlight::Unit(Unit::Region(named))] = scene.highlights[..] else { panic!("{:?}", scene.highlights) };
    let figures = draw(&scene.picture(&Palette::LIGHT), &Layout::whole(scene.game.size(), Pos2::ZERO, 60.0));
    for region in 0..6 {
        let own = scene.game.region_map().unwrap().region_color(region);
        assert_eq!(
            figures.iter().any(|figure| matches!(figure, Figure::Fill(_, fill) if *fill == own)),
            region == named
        );
    }
}

#[test]
fn queens_that_share_only_a_region_get_no_line() {
    for (partner, has_line) in [(Square::new(1, 0), false), (Square::new(0, 0), true)] {
        let mut driver = Driver::new();
        driver.paste(REGION_LETTERS);
        driver.change_settings(|settings| settings.shows_ruled_out = false);
        for queen in [Square::new(0, 2), partner] {
            driver.board(BoardAction::Edit(Edit::Toggle(queen)));
        }
        let scene = driver.app.scene();
        let figures = draw(&scene.picture(&Palette::LIGHT), &Layout::whole(scene.game.size(), Pos2::ZERO, 60.0));
        assert_eq!(figures.iter().any(|figure| matches!(figure, Figure::Line(..))), has_line);
    }
}

#[test]
fn a_pdf_has_pages_and_no_color() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("paper.pdf");
    let mut driver = Driver::new();
    let pages = || {
        let bytes = fs::read(&path).unwrap();
        fs::remove_file(&path).unwrap();
        let streams = memchr::memmem::find_iter(&bytes, b">>\nstream\n");
        let unpacked = streams.map(|at| miniz_oxide::inflate::decompress_to_vec_zlib(&bytes[at + 10..]).unwrap());
        unpacked.map(|page| String::from_utf8(page).unwrap()).collect::<Vec<_>>()
    };
    driver.export_to(ExportRequest::save(Subject::Solutions, ExportFormat::Picture(PictureFormat::Pdf)), &path);
    assert_eq!(pages().len(), 92_usize.div_ceil(20));

    driver.paste(REGION_LETTERS);
    driver.act(Action::Export(ExportRequest::save(Subject::Worksheet, ExportFormat::Picture(PictureFormat::Pdf))));
    driver.answer(Answer::Path(path.display().to_string()));
    let [questions, answers] = &pages()[..] else { panic!("the answers have no page of their own") };
    assert_eq!(questions.matches("(NQ2-").count(), 6);
    // Only a queen is both filled and outlined.
    assert!(!questions.contains("\nB\n"));
    assert!(answers.contains("\nB\n"));
    for line in answers.lines().filter(|line| line.ends_with(" rg")) {
        let channels: Vec<&str> = line.split(' ').take(3).collect();
        assert_eq!(channels, [channels[0]; 3]);
    }
}

/// The queens that are in motion just after the last input.
fn poses(user: &User) -> Vec<Pose> {
    user.harness.state().as_ref().unwrap().board.animator.poses(user.harness.ctx.input(|input| input.time))
}

/// Lets every motion end, and expects the window to stop drawing.
fn rest(user: &mut User) {
    user.settle();
    user.harness.remove_cursor();
    for _ in 0..10 {
        user.step();
    }
    assert_eq!(poses(user), []);
    assert!(!user.harness.ctx.has_requested_repaint());
}

#[test]
fn a_placed_queen_settles_a_conflict_pulses_once_and_then_no_frame_is_drawn() {
    let mut user = User::new();
    user.click("b4");
    assert_eq!(user.square_state("b4"), "queen");
    let [pose] = poses(&user)[..] else { panic!("{:?}", poses(&user)) };
    assert_eq!(pose.queen, square("b4"));
    assert!(pose.offset.y < 0.0, "{pose:?}");
    rest(&mut user);

    user.click("d6");
    let pulsing: Vec<_> = poses(&user).into_iter().filter(|pose| pose.pulse.is_some()).map(|pose| pose.queen).collect();
    assert_eq!(pulsing, [square("d6"), square("b4")]);
    rest(&mut user);
}

#[test]
fn the_solvers_queens_drop_in_row_by_row_and_those_that_differ_slide_to_the_next_solution() {
    let mut user = User::new();
    user.click("Solve");
    user.wait_until(|user| !poses(user).is_empty());
    let opacities: Vec<f32> = poses(&user).iter().map(|pose| pose.opacity).collect();
    assert!(opacities.is_sorted_by(|a, b| a >= b), "{opacities:?}");
    assert_eq!(opacities.last(), Some(&0.0));
    rest(&mut user);

    // From 1 5 8 6 3 7 2 4 to 1 6 8 3 7 4 2 5.
    user.click("Next solution");
    let slides = poses(&user);
    assert_eq!(slides.iter().map(|pose| pose.queen.row).collect::<Vec<_>>(), [1, 3, 4, 5, 7]);
    assert!(slides.iter().all(|pose| pose.offset.x != 0.0 && pose.offset.y == 0.0), "{slides:?}");
}

#[test]
fn nothing_moves_on_a_large_board_or_with_animations_switched_off() {
    let mut user = User::new();
    user.resize(65);
    user.press_keys(&[Key::ArrowDown, Key::Space]);
    assert_eq!(user.position().queens().len(), 1);
    assert_eq!(poses(&user), []);
    user.resize(8);
    user.click("View, Animations, b4");
    assert_eq!(user.square_state("b4"), "queen");
    assert_eq!(poses(&user), []);
}
