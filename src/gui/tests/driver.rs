//! The application, driven by its actions, with no window.

use std::panic;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use nqueens::{Position, Size, Solution, Square};

use super::desktop::TestDesktop;
use crate::gui::action::{Action, Answer};
use crate::gui::app::App;
use crate::gui::files::{ExportRequest, Input};
use crate::gui::game::{BoardAction, Edit, Game};
use crate::gui::play::{Finding, PlayAction, PlayStatus};
use crate::gui::puzzles::{Attempt, PuzzleAction, PuzzleStatus};
use crate::gui::settings::Settings;
use crate::gui::storage::Restored;
use crate::gui::task::Workers;
use crate::i18n::Language;
use crate::opening::LaunchOptions;

/// Only a test that has already failed waits this long.
pub const WAIT_TIMEOUT: Duration = Duration::from_secs(120);
/// A medium puzzle of size 8, with g6 and f1 given and e5 blocked.
pub const PUZZLE_CODE: &str = "NQ1-1011CF8WF44G";

/// An easy region puzzle of size 6.
pub const REGION_LETTERS: &str = "AAABBB\nABBBCC\nADDEEC\nFFDDEC\nFEEEEC\nFCCCCC\n";

/// The colors of the regions in [`screenshot`].
pub const COLORS: [u32; 6] = [0xbba3e2, 0xffc992, 0x96beff, 0xb3dfa0, 0xdfdfdf, 0xff7b60];

/// A picture of a board of size 6 with these letters, a wrong queen in its first square and a dot in its last. A `G` is
/// in a color of its own.
pub fn screenshot(letters: &str) -> image::RgbaImage {
    let rows: Vec<&[u8]> = letters.lines().map(str::as_bytes).collect();
    let color = |x: u32, y: u32| {
        let [column, row] = [x, y].map(|at| (at / 40).checked_sub(1).filter(|&index| index < 6));
        let from_middle = (x % 40).abs_diff(20).pow(2) + (y % 40).abs_diff(20).pow(2);
        Some(match (row?, column?, from_middle) {
            (0, 0, ..100) | (5, 5, ..12) => 0,
            _ if (x % 40).min(y % 40) == 0 => 0,
            (row, column, _) => {
                *COLORS.get(usize::from(rows[row as usize][column as usize] - b'A')).unwrap_or(&0xf0f070)
            }
        })
    };
    image::RgbaImage::from_fn(320, 320, |x, y| image::Rgba((color(x, y).unwrap_or(0xffffff) << 8 | 0xff).to_be_bytes()))
}

/// A picture of a chessboard of size 4 with a disc in the given column of each row, counted from 1. If `has_box`, a
/// white box covers b3.
pub fn chessboard_picture(columns: [u32; 4], has_box: bool) -> image::RgbaImage {
    let gray = |x: u32, y: u32| {
        let from_middle = (x % 40).abs_diff(20).pow(2) + (y % 40).abs_diff(20).pow(2);
        match (y / 40, x / 40) {
            (2, 2) if has_box && (x % 40).min(y % 40) > 15 => 255,
            (row @ 1..=4, column) if columns[row as usize - 1] == column && from_middle < 150 => 0,
            (row @ 1..=4, column @ 1..=4) => [200, 120][(row + column) as usize % 2],
            _ => 255,
        }
    };
    image::RgbaImage::from_fn(240, 240, |x, y| image::Rgba([gray(x, y), gray(x, y), gray(x, y), 255]))
}

/// A square of the chessboard, by its name.
pub fn square(name: &str) -> Square {
    let [file, rank] = name.as_bytes() else { panic!("{name} is no square") };
    Square::new((b'8' - rank).into(), (file - b'a').into())
}

/// The chessboard with queens on these squares, which are separated by spaces.
pub fn chessboard(names: &str) -> Position {
    Position::new(Size::CHESS, names.split_whitespace().map(square), []).unwrap()
}

/// The solution with these columns, counted from 1.
pub fn solved<const N: usize>(columns: [u32; N]) -> Position {
    Solution::new(columns.map(|column| column - 1).to_vec()).unwrap().to_position()
}

pub struct Driver {
    pub app: App,
    pub desktop: Arc<TestDesktop>,
    /// Time passes only when a test says so.
    pub now: Instant,
}

impl Driver {
    pub fn new() -> Self {
        Self::from_restored(Restored::default())
    }

    pub fn in_folder(folder: &Path) -> Self {
        Self::from_restored(Restored::from_folder(folder))
    }

    pub fn from_restored(restored: Restored) -> Self {
        let desktop = Arc::new(TestDesktop::default());
        let app =
            App::new(restored, LaunchOptions::LastSession, Language::english(), desktop.clone(), Workers::new(|| ()));
        Self { app, desktop, now: Instant::now() }
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&App) -> bool) {
        let started = Instant::now();
        loop {
            self.app.poll(self.now, true);
            if is_done(&self.app) {
                return;
            }
            assert!(started.elapsed() < WAIT_TIMEOUT, "timed out");
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Waits for every job to end, and takes in its last messages.
    #[track_caller]
    pub fn settle(&mut self) {
        for _ in 0..2 {
            self.wait_until(|app| app.activity().is_none() && app.workers().running_count() == 0);
        }
    }

    #[track_caller]
    pub fn act(&mut self, action: Action) {
        self.app.apply(action);
        self.settle();
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.act(self.app.settings_action(change));
    }

    pub fn play(&mut self, action: PlayAction) {
        self.act(Action::Play(action));
    }

    pub fn board(&mut self, action: BoardAction) {
        self.act(Action::Board(action));
    }

    pub fn answer(&mut self, answer: Answer) {
        self.act(Action::Answer(answer));
    }

    pub fn paste(&mut self, text: &str) {
        self.act(Action::Paste(text.to_owned()));
    }

    pub fn paste_picture(&mut self, picture: image::RgbaImage) {
        self.desktop.set_clipboard(Input::Pixels(picture.into()));
        self.act(Action::PasteClipboard);
    }

    /// Places or removes queens on the chessboard.
    pub fn toggle(&mut self, names: &str) {
        for name in names.split_whitespace() {
            self.board(BoardAction::Edit(Edit::Toggle(square(name))));
        }
    }

    /// Starts an export to a file, and types `path` into the dialog.
    pub fn export_to(&mut self, request: ExportRequest, path: &Path) {
        self.act(Action::Export(request));
        self.answer(Answer::Path(path.display().to_string()));
    }

    pub fn position(&self) -> &Position {
        self.app.play().game().position()
    }

    pub fn puzzle(&mut self, action: PuzzleAction) {
        self.act(Action::Puzzle(action));
    }

    pub fn puzzle_game(&self) -> &Arc<Game> {
        self.app.puzzles().game()
    }

    pub fn attempt(&self) -> Attempt {
        self.app.puzzles().attempt().unwrap()
    }

    pub fn puzzle_status(&self) -> PuzzleStatus<'_> {
        self.app.puzzles().status(self.app.settings())
    }

    pub fn finish_puzzle(&mut self) {
        for queen in self.puzzle_game().puzzle().unwrap().solution().unwrap().queens().to_vec() {
            if !self.puzzle_game().position().has_queen(queen) {
                self.board(BoardAction::Edit(Edit::Toggle(queen)));
            }
        }
    }

    /// Advances the test's clock by `seconds`, and polls after each second.
    pub fn advance_clock(&mut self, seconds: u64, is_focused: bool) {
        self.app.poll(self.now, is_focused);
        for _ in 0..seconds {
            self.now += Duration::from_secs(1);
            self.app.poll(self.now, is_focused);
        }
    }

    pub fn play_status(&self) -> PlayStatus<'_> {
        self.app.play().status(self.app.settings())
    }

    /// What Check or Hint has found, if Play's panel shows that.
    pub fn finding(&self) -> Option<&Finding> {
        if let PlayStatus::Answer(_, finding) = self.play_status() { Some(finding) } else { None }
    }
}
