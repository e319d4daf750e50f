//! Tests of several windows that share one data folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use nqueens::Square;
use nqueens::solver::Random;
use tempfile::TempDir;

use crate::gui::action::Action;
use crate::gui::game::{BoardAction, Edit};
use crate::gui::puzzles::PuzzleAction;
use crate::gui::screen::Tab;
use crate::gui::settings::Theme;
use crate::gui::tests::{Driver, PUZZLE_CODE, REGION_LETTERS, chessboard, square};

fn two_windows(folder: &TempDir) -> [Driver; 2] {
    [Driver::in_folder(folder.path()), Driver::in_folder(folder.path())]
}

/// A board whose versions are merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Play,
    Draft,
    Puzzle(&'static str),
}

const PLACES: [Place; 4] = [Place::Play, Place::Draft, Place::Puzzle(PUZZLE_CODE), Place::Puzzle(REGION_LETTERS)];

/// The marked or painted squares of a board.
type Work = Vec<Square>;

impl Driver {
    fn go_to(&mut self, place: Place) {
        match place {
            Place::Play => self.act(Action::ShowTab(Tab::Play)),
            Place::Puzzle(text) => self.paste(text),
            Place::Draft => {
                self.act(Action::ShowTab(Tab::Puzzles));
                self.act(Action::OpenEditor);
            }
        }
    }

    fn work(&self) -> Work {
        let Some(editor) = self.app.editor() else { return self.app.scene().game.marks().iter().copied().collect() };
        let draft = editor.draft();
        draft.size().squares().filter(|&square| draft.paint()[draft.size().index(square)].is_some()).collect()
    }

    /// Replaces the work on the visible board, in two Undo steps.
    fn replace_work(&mut self, work: &Work) {
        let edit = if self.app.editor().is_some() { Edit::Paint } else { Edit::Mark };
        self.board(BoardAction::Edit(Edit::Clear));
        self.board(BoardAction::Edit(edit(work.clone())));
    }

    /// The work on the visible board, and then on each board that Undo brings back.
    fn undo_everything(&mut self) -> Vec<Work> {
        let mut seen = vec![self.work()];
        while self.app.is_enabled(&Action::Board(BoardAction::Undo)) {
            self.app.apply(Action::Board(BoardAction::Undo));
            seen.push(self.work());
        }
        seen
    }

    /// Ends the window as `kill -9` would once its last change is saved: it leaves its file, and merges nothing.
    fn kill(mut self, folder: &Path) {
        self.app.store.take().unwrap().finish();
        fs::write(folder.join(".nqueens-killed"), "{").unwrap();
    }
}

/// Work that differs for each `number`: its binary digits, on squares that are free on every board.
fn numbered_work(number: u32) -> Work {
    (0..12).filter(|bit| number >> bit & 1 == 1).map(|bit| Square::new(bit / 6, bit % 6)).collect()
}

#[test]
fn windows_that_edit_close_and_are_killed_in_any_order_lose_nothing() {
    for seed in 0..25 {
        let (folder, mut random) = (tempfile::tempdir().unwrap(), Random::new(seed));
        let mut windows: Vec<Driver> = Vec::new();
        let mut edits: BTreeMap<Place, Vec<Work>> = BTreeMap::new();
        for number in 1..=30 {
            let (index, place) = (random.below(windows.len().max(1)), PLACES[random.below(PLACES.len())]);
            match random.below(10) {
                choice if windows.is_empty() || choice < 3 => windows.push(Driver::in_folder(folder.path())),
                3 => windows.remove(index).app.close(),
                4 => windows.remove(index).kill(folder.path()),
                5 => {
                    windows[index].go_to(place);
                    windows[index].advance_clock(6, true);
                }
                _ => {
                    windows[index].go_to(place);
                    windows[index].replace_work(&numbered_work(number));
                    edits.entry(place).or_default().push(numbered_work(number));
                }
            }
        }
        random.shuffle(&mut windows);
        windows.iter_mut().for_each(|window| window.app.close());

        let mut later = Driver::in_folder(folder.path());
        assert!(later.app.dialog().is_none(), "seed {seed}");
        assert!(!folder.path().join(".nqueens-killed").exists(), "seed {seed}");
        for (place, edits) in edits {
            later.go_to(place);
            let seen = later.undo_everything();
            assert_eq!(seen.first(), edits.last(), "seed {seed}, {place:?}");
            let lost: Vec<&Work> = edits.iter().filter(|work| !seen.contains(work)).collect();
            assert!(lost.is_empty(), "seed {seed}, {place:?}: {lost:?}");
        }
        later.app.close();
    }
}

#[test]
fn the_boards_of_three_busy_windows_are_the_nearest_undo_steps() {
    for place in [Place::Play, Place::Draft, Place::Puzzle(PUZZLE_CODE)] {
        let folder = tempfile::tempdir().unwrap();
        let mut windows = [(); 3].map(|()| Driver::in_folder(folder.path()));
        for (window, last) in windows.iter_mut().zip([1000, 2000, 3000]) {
            window.go_to(place);
            // These are more steps than are saved.
            for number in last - 110..=last {
                window.replace_work(&numbered_work(number));
            }
            window.app.close();
        }
        let mut later = Driver::in_folder(folder.path());
        later.go_to(place);
        assert_eq!(later.undo_everything()[..3], [3000, 2000, 1000].map(numbered_work), "{place:?}");
    }
}

#[test]
fn an_idle_window_that_closes_last_takes_nothing_back() {
    let folder = tempfile::tempdir().unwrap();
    let [mut idle, mut used] = two_windows(&folder);
    idle.paste(PUZZLE_CODE);
    idle.replace_work(&numbered_work(0b111));
    used.paste(PUZZLE_CODE);
    used.replace_work(&numbered_work(1));
    used.change_settings(|settings| settings.theme = Theme::Dark);
    used.app.close();
    idle.advance_clock(60, true);
    idle.app.close();

    let mut later = Driver::in_folder(folder.path());
    assert_eq!(later.app.settings().theme, Theme::Dark);
    later.puzzle(PuzzleAction::Start);
    assert_eq!(later.undo_everything()[..2], [1, 0b111].map(numbered_work));
}

#[test]
fn a_puzzle_that_has_lost_its_undo_steps_still_merges() {
    let folder = tempfile::tempdir().unwrap();
    let [mut idle, mut used] = two_windows(&folder);
    idle.paste(PUZZLE_CODE);
    idle.replace_work(&numbered_work(0b111));
    used.paste(PUZZLE_CODE);
    used.replace_work(&numbered_work(1));
    for other in ["ABBB/ABCC/DDDC/DDDD", "AABB/ACBB/CCDB/CDDD", "AAAA/BBBB/CCCC/DDDD", REGION_LETTERS] {
        used.paste(other);
        (0..100).for_each(|number| used.replace_work(&numbered_work(1 + number % 15)));
    }
    assert_eq!(used.app.puzzles().histories().histories().len(), 2);
    used.app.close();
    idle.app.close();

    let mut later = Driver::in_folder(folder.path());
    later.paste(PUZZLE_CODE);
    assert_eq!(later.undo_everything()[..2], [1, 0b111].map(numbered_work));
}

#[test]
fn two_windows_lose_nothing_whichever_closes_first() {
    for is_reversed in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let mut windows = two_windows(&folder);
        let [first, second] = &mut windows;
        assert!(second.app.dialog().is_none());
        first.toggle("b4 d5 e8 a7 h6 g3 c2 f1");
        second.toggle("h8");
        second.app.apply(Action::Paste(PUZZLE_CODE.to_owned()));
        second.settle();
        second.puzzle(PuzzleAction::Start);
        let solution = second.puzzle_game().puzzle().unwrap().solution().unwrap().clone();
        for &queen in solution.queens() {
            second.board(BoardAction::Edit(Edit::Toggle(queen)));
        }
        let records = second.app.puzzles().records().clone();
        assert_eq!(records.best_times.len(), 1);
        if is_reversed {
            windows.reverse();
        }
        windows.iter_mut().for_each(|window| window.app.close());
        assert!(!folder.path().join("state-2.json").exists());

        let later = Driver::in_folder(folder.path());
        assert_eq!(later.app.puzzles().records().best_times, records.best_times);
        assert!(later.puzzle_game().is_solved());
        assert_eq!(later.app.play().collection().solutions().count(), 1);
        let has_step = |queens| later.app.play().history().steps().any(|step| *step.position() == chessboard(queens));
        assert!(has_step("b4 d5 e8 a7 h6 g3 c2 f1"));
        assert!(has_step("h8"));
    }
}

#[test]
fn a_puzzle_in_two_windows_keeps_its_edited_board_and_any_help() {
    let folder = tempfile::tempdir().unwrap();
    let mut windows = two_windows(&folder);
    for window in &mut windows {
        window.paste(PUZZLE_CODE);
    }
    windows[0].board(BoardAction::Edit(Edit::Mark(vec![square("a1")])));
    windows[1].board(BoardAction::Check);
    windows.iter_mut().for_each(|window| window.app.close());
    let later = Driver::in_folder(folder.path());
    assert!(later.attempt().is_aided);
    assert_eq!(later.puzzle_game().marks().len(), 1);
}
