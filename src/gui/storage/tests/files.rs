//! Tests of saving and restoring: old versions and damaged files.

use std::sync::Arc;
use std::time::Duration;
use std::{fs, panic};

use nqueens::puzzle::{Level, PuzzleKind, PuzzleSpec};
use nqueens::solver::Axis;
use nqueens::{Format, Size};
use tempfile::TempDir;

use crate::gui::action::Answer;
use crate::gui::game::{BoardAction, Edit, Game, History};
use crate::gui::learn::Speed;
use crate::gui::notice::Dialog;
use crate::gui::puzzles::Attempt;
use crate::gui::screen::Screen;
use crate::gui::settings::{LevelName, Settings, Theme};
use crate::gui::storage::Restored;
use crate::gui::task::{Alert, StateFlaw};
use crate::gui::tests::{Driver, PUZZLE_CODE, REGION_LETTERS, chessboard, square};

const VERSION_1: &str = include_str!("../../../../tests/fixtures/state-v1.json");
const VERSION_2: &str = include_str!("../../../../tests/fixtures/state-v2.json");

fn folder_with(state: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("state.json"), state).unwrap();
    folder
}

/// The fixture with one piece of it changed.
fn version_1_with(piece: &str, replacement: &str) -> String {
    assert!(VERSION_1.contains(piece), "{piece}");
    VERSION_1.replace(piece, replacement)
}

fn alert(driver: &Driver) -> Option<&Alert> {
    if let Dialog::Alert(alert) = driver.app.dialog()? { Some(alert) } else { None }
}

fn has_best_time(driver: &Driver) -> bool {
    let spec = PuzzleSpec::nearest(PuzzleKind::Classic, Size::CHESS, Level::Easy);
    driver.app.puzzles().records().best_times.get(&spec) == Some(&Duration::from_millis(41_250))
}

#[test]
fn a_version_1_file_opens_whole_and_is_saved_whole() {
    let folder = folder_with(VERSION_1);
    for _ in 0..2 {
        let mut driver = Driver::in_folder(folder.path());
        driver.settle();
        let attempt = Attempt { time: Duration::from_secs(83), hints: 2, is_aided: true, ..Attempt::default() };
        assert!(driver.app.dialog().is_none());
        assert!(has_best_time(&driver));
        assert_eq!(driver.attempt(), attempt);
        let settings = Settings {
            theme: Theme::Dark,
            shows_attacked: true,
            format: Format::Chess,
            puzzle_level: Some(LevelName(Level::Medium)),
            learn_by: Axis::Column,
            learn_speed: Speed::at_least(50),
            ..Settings::default()
        };
        assert_eq!(*driver.app.settings(), settings);

        let steps = |history: &History<Game>| -> [Vec<_>; 3] {
            let step = |game: &Arc<Game>| (game.size().get(), game.moves().len(), game.marks().len());
            [history.past().map(step).collect(), vec![step(history.present())], history.future().map(step).collect()]
        };
        assert_eq!(steps(driver.app.puzzles().history()), [[(8, 0, 0)], [(8, 1, 1)], [(8, 1, 2)]]);
        assert_eq!(steps(driver.app.play().history()), [vec![], vec![(4, 1, 0)], vec![]]);
        assert!(matches!(driver.app.screen(), Screen::Puzzles));
        assert_eq!(driver.app.puzzles().past().count(), 1);
        assert_eq!(driver.puzzle_game().position().queens(), chessboard("c8 g6 f1").queens());
        assert_eq!(driver.puzzle_game().position().blocked(), [square("e5")]);
        driver.app.close();
    }
}

#[test]
fn the_level_and_the_options_of_a_version_1_file_become_ordinary_settings() {
    let aided = version_1_with(r#""completions": false"#, r#""completions": true"#)
        .replace(r#"move": false"#, r#"move": true"#);
    let hard = aided.replace(r#""level": "medium""#, r#""level": "hard""#);
    let folder = folder_with(&hard.replace(r#""attacked": true"#, r#""attacked": false"#));
    for _ in 0..2 {
        let mut driver = Driver::in_folder(folder.path());
        let settings = driver.app.settings();
        assert!(settings.shows_completions);
        assert!(settings.checks_every_move);
        assert!(!settings.shows_ruled_out);
        assert_eq!(driver.app.puzzles().suggested_spec(settings).level(), Level::Hard);
        driver.app.close();
    }
}

#[test]
fn the_settings_are_stored_under_the_names_that_the_releases_use() {
    let stored = serde_json::json!({
        "theme": "dark", "language": "zh-Hans", "text_scale": 120, "window_size": [800, 600], "maximised": true,
        "format": "fen", "conflicts": false, "attacked": true, "completions": true, "check_every_move": true,
        "ruled_out": false, "letters": true, "clock": false, "one_click": true, "level": "expert",
        "learn_by": "column", "learn_speed": 50, "learn_code": "c", "learn_dividers": [30, 60],
    });
    let written = serde_json::to_value(Settings::from_json(&stored)).unwrap();
    for (name, value) in stored.as_object().unwrap() {
        assert_eq!(&written[name], value, "{name}");
    }
}

#[test]
fn an_unknown_or_missing_setting_takes_its_default() {
    for replacement in [r#""learn_by": "mrv","#, r#""learn_by": 7,"#, r#""novelty": [],"#, ""] {
        let folder = folder_with(&version_1_with(r#""learn_by": "column","#, replacement));
        let driver = Driver::in_folder(folder.path());
        assert!(driver.app.dialog().is_none(), "{replacement}");
        assert!(has_best_time(&driver), "{replacement}");
        assert_eq!((driver.app.settings().learn_by, driver.app.settings().theme), (Axis::Row, Theme::Dark));
    }
    let folder = folder_with(&version_1_with(r#""settings""#, r#""other""#));
    let driver = Driver::in_folder(folder.path());
    assert!(driver.app.dialog().is_none());
    assert_eq!(*driver.app.settings(), Settings::default());
}

#[test]
fn damage_to_one_part_costs_no_other() {
    for (piece, replacement, undo_steps) in
        [(r#""size": 4"#, r#""size": 1"#, 1), (r#""hints": 2"#, r#""hints": "two""#, 1), (r#""board""#, r#""x""#, 0)]
    {
        let text = version_1_with(piece, replacement);
        let folder = folder_with(&text);
        let mut driver = Driver::in_folder(folder.path());
        let Some(Alert::StateSetAside(StateFlaw::PartlyDamaged, path)) = alert(&driver) else { panic!("no alert") };
        assert_eq!(fs::read_to_string(path).unwrap(), text);
        driver.app.close();

        let later = Driver::in_folder(folder.path());
        assert!(later.app.dialog().is_none());
        assert!(has_best_time(&later));
        assert_eq!(later.app.puzzles().history().past().count(), undo_steps);
    }
}

#[test]
fn a_broken_or_newer_file_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        (VERSION_1[..200].to_owned(), StateFlaw::Damaged),
        (version_1_with(r#""version": 1"#, r#""version": 99"#), StateFlaw::Newer),
    ];
    for ((text, flaw), number) in files.into_iter().zip(1..) {
        fs::write(folder.path().join("state.json"), &text).unwrap();
        let mut driver = Driver::in_folder(folder.path());
        let aside = folder.path().join(format!("state-set-aside-{number}.json"));
        assert_eq!(alert(&driver), Some(&Alert::StateSetAside(flaw, aside.clone())));
        driver.app.close();
        assert_eq!(fs::read_to_string(aside).unwrap(), text);
    }
}

#[test]
fn a_file_that_lacks_its_last_byte_falls_back_to_the_save_before() {
    let folder = tempfile::tempdir().unwrap();
    for queen in ["b4", "d5"] {
        let mut driver = Driver::in_folder(folder.path());
        driver.toggle(queen);
        driver.app.close();
    }
    let path = folder.path().join("state.json");
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() - 1]).unwrap();
    // No window follows, as when there is no display.
    let alert = Restored::from_folder(folder.path()).alert;
    assert!(matches!(alert, Some(Alert::StateSetAside(StateFlaw::LastSaveLost, _))));
    assert_eq!(*Driver::in_folder(folder.path()).position(), chessboard("b4"));
}

#[test]
fn a_version_2_file_opens_whole_and_is_saved_as_it_was() {
    let folder = folder_with(VERSION_2);
    let mut driver = Driver::in_folder(folder.path());
    driver.settle();
    assert!(driver.app.dialog().is_none());
    assert!(has_best_time(&driver));
    assert_eq!(driver.app.puzzles().streak(), 3);
    assert_eq!(driver.puzzle_game().puzzle().unwrap().clues().write(Format::Grid).unwrap(), REGION_LETTERS);
    assert_eq!(driver.attempt().hints, 1);
    assert!(driver.app.puzzles().bookmark().is_some());
    driver.app.close();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let mut saved = json(&fs::read_to_string(folder.path().join("state.json")).unwrap());
    let mut released = json(VERSION_2);
    // The fixture's one Undo step belongs to another puzzle.
    let step = released["puzzle_undo"].as_array_mut().unwrap().pop().unwrap();
    released["other_puzzles"] = serde_json::json!([{"board": step, "undo": [], "redo": []}]);
    saved["settings"].as_object_mut().unwrap().retain(|name, _| released["settings"].get(name).is_some());
    assert_eq!(saved, released);
}

#[test]
fn stored_steps_that_run_through_two_puzzles_stay_with_their_own() {
    let mut state: serde_json::Value = serde_json::from_str(VERSION_2).unwrap();
    state["puzzle_undo"] = serde_json::json!([]);
    for queens in [vec![[0, 2]], vec![]] {
        let step = serde_json::json!({"size": 8, "queens": queens, "blocked": [], "marks": [], "puzzle": PUZZLE_CODE, "round": 0});
        state["puzzle_undo"].as_array_mut().unwrap().push(step);
    }
    let folder = folder_with(&state.to_string());
    let driver = Driver::in_folder(folder.path());
    let puzzles = driver.app.puzzles();
    let [other] = puzzles.histories().histories() else { panic!("the other puzzle has lost its steps") };
    assert_eq!((puzzles.history().past().count(), other.past().count()), (0, 1));
    assert_eq!(other.present().moves(), [square("c8")]);
}

#[test]
fn work_is_saved_without_a_clean_exit() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = Driver::in_folder(folder.path());
    driver.toggle("b4 d5");
    driver.board(BoardAction::Edit(Edit::Mark(vec![square("a1")])));
    let saved = || fs::read_to_string(folder.path().join("state.json")).unwrap_or_default();
    driver.wait_until(|_| saved().contains(r#""marks":[[7,0]]"#));
    // The file as it is while the application still runs is what a kill would leave.
    let copy = folder_with(&saved());
    let mut later = Driver::in_folder(copy.path());
    assert_eq!(later.app.play().game(), driver.app.play().game());
    later.board(BoardAction::Undo);
    later.board(BoardAction::Undo);
    assert_eq!(*later.position(), chessboard("b4"));
}

#[test]
fn a_folder_that_cannot_be_written_breaks_nothing() {
    let folder = folder_with(VERSION_2);
    let mut driver = Driver::in_folder(&folder.path().join("state.json/below-a-file"));
    assert!(matches!(alert(&driver), Some(Alert::CannotSave(..))));
    driver.answer(Answer::Dismiss);
    driver.toggle("h8");
    assert!(driver.position().has_queen(square("h8")));
    driver.app.close();
}

#[test]
fn the_file_of_a_second_window_that_was_killed_is_taken_over() {
    let folder = folder_with(&VERSION_2.replace(r#""days": 3"#, r#""days": 1"#));
    fs::write(folder.path().join("state-2.json"), VERSION_2).unwrap();
    let driver = Driver::in_folder(folder.path());
    assert!(driver.app.dialog().is_none());
    assert_eq!(driver.app.puzzles().streak(), 3);
    assert!(!folder.path().join("state-2.json").exists());
}

#[test]
fn a_second_window_falls_back_to_a_backup_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Driver::in_folder(folder.path());
    for queen in ["h8", "g6"] {
        let mut second = Driver::in_folder(folder.path());
        second.toggle(queen);
        second.app.close();
    }
    first.toggle("b4");
    first.wait_until(|_| folder.path().join("state.json").exists());
    fs::write(folder.path().join("state-2.json"), "{").unwrap();
    let later = Driver::in_folder(folder.path());
    assert!(matches!(alert(&later), Some(Alert::StateSetAside(StateFlaw::LastSaveLost, _))));
    assert!(later.app.play().history().steps().any(|step| *step.position() == chessboard("h8")));
}

#[test]
fn a_state_that_an_older_release_set_aside_is_merged_back() {
    let folder = folder_with(VERSION_1);
    let [newer, damaged] = [1, 2].map(|number| folder.path().join(format!("state-set-aside-{number}.json")));
    fs::write(&newer, VERSION_2).unwrap();
    fs::write(&damaged, &VERSION_2[..200]).unwrap();
    for _ in 0..2 {
        let mut driver = Driver::in_folder(folder.path());
        assert!(driver.app.dialog().is_none());
        assert_eq!(driver.app.puzzles().streak(), 3);
        assert_eq!(driver.app.play().game().size().get(), 4);
        assert_eq!([newer.exists(), damaged.exists()], [false, true]);
        driver.app.close();
    }
}

#[test]
fn temporary_files_are_removed_once_no_window_can_be_writing_them() {
    let folder = folder_with(VERSION_2);
    let mut first = Driver::in_folder(folder.path());
    let stale = folder.path().join(".nqueens-Ab12Cd");
    fs::write(&stale, "{").unwrap();
    let mut second = Driver::in_folder(folder.path());
    assert!(stale.exists());
    second.app.close();
    first.app.close();
    Restored::from_folder(folder.path());
    assert!(!stale.exists());
}

#[test]
fn beyond_500_puzzles_only_finished_ones_are_dropped() {
    let mut state: serde_json::Value = serde_json::from_str(VERSION_2).unwrap();
    let played = |number: u32| {
        let attempt = serde_json::json!({"milliseconds": 1, "hints": 0, "aided": false, "solved": number == 300});
        serde_json::json!({
            "puzzle": number.to_string(), "kind": "regions", "size": 6, "level": null, "day": null,
            "attempts": {"0": attempt}, "left": {"queens": [[0, 0]], "marks": []}, "bookmark": null,
        })
    };
    state["played"] = (0..500).map(played).collect();
    let folder = folder_with(&state.to_string());
    let mut driver = Driver::in_folder(folder.path());
    driver.paste(PUZZLE_CODE);
    driver.toggle("a1");
    driver.paste("ABBB/ABCC/DDDC/DDDD");
    let is_dropped = |number: &u32| driver.app.puzzles().records().get_by_code(&number.to_string()).is_none();
    assert_eq!((0..500).filter(is_dropped).collect::<Vec<_>>(), [300]);
}
