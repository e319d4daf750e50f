//! A user who does anything at random. Each session depends on its seed alone: every frame first waits for the workers,
//! so their results always arrive at the same step. To replay the session whose seed a failure has printed:
//!
//! `NQUEENS_SEED=7 cargo test --bin nqueens random_actions_break_nothing_and`

use std::collections::BTreeMap;
use std::panic;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Role};
use egui_kittest::Node;
use egui_kittest::kittest::Queryable;
use nqueens::Size;
use nqueens::puzzle::{Puzzle, Solvability};
use nqueens::solver::Random;
use tempfile::TempDir;

use super::driver::{REGION_LETTERS, chessboard_picture, screenshot};
use super::every_action::{TEXTS, every_action, one_of};
use super::user::{DEFAULT_WINDOW_SIZE, User};
use crate::gui::action::{Action, Answer};
use crate::gui::app::App;
use crate::gui::files::{Destination, Input};
use crate::gui::game::{AdvisedMove, BoardAction, Game, GesturePhase};
use crate::gui::homework::ClassAction;
use crate::gui::notice::Dialog;
use crate::gui::screen::Tab;
use crate::gui::shell::MIN_WINDOW_SIZE;
use crate::gui::storage::Restored;
use crate::gui::task::Activity;
use crate::i18n::Language;

const STEPS_PER_SESSION: u64 = 500;
const KEYS: [Key; 30] = {
    use Key::*;
    [
        S, S, C, H, H, X, B, N, R, M, P, G, Space, Space, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, PageUp, PageDown,
        Home, End, Escape, Plus, Minus, Num0, Tab, Enter, F1, F10,
    ]
};

/// How often each of `every_action` has been done, by its index.
type ActionCounts = BTreeMap<usize, u64>;

/// A user who does anything, from the start of the program to its end.
struct Session {
    user: User,
    folder: TempDir,
    random: Random,
    counts: ActionCounts,
}

impl Session {
    fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let language = one_of(&Language::all().collect::<Vec<_>>(), &mut random);
        let size = one_of(&[MIN_WINDOW_SIZE, DEFAULT_WINDOW_SIZE], &mut random);
        let folder = tempfile::tempdir().unwrap();
        let mut user = User::with_frame_hook(language, Restored::from_folder(folder.path()), size, finish_jobs);
        let file = folder.path().join("file.txt");
        std::fs::write(&file, "2 4 1 3\n3 1 4 2\n").unwrap();
        // Chance seldom gets as far as a long count, a draft with several solutions or a student's boards, so sessions
        // start on the way.
        let way = match seed % 4 {
            0 => vec![Action::Resize(Size::clamped(21)), Action::Solve],
            1 => vec![Action::Paste("AAAA/BBBB/CCCC/DDDD".to_owned()), Action::EditPuzzle],
            2 => vec![Action::Open(vec![file; 2]), Action::Class(ClassAction::Select(0))],
            _ => Vec::new(),
        };
        for action in way {
            user.app_mut().apply(action);
            user.settle();
        }
        Self { user, folder, random, counts: ActionCounts::new() }
    }

    fn run(mut self) -> ActionCounts {
        for _ in 0..STEPS_PER_SESSION {
            self.step();
        }
        self.undo_everything();
        assert_eq!(**self.user.game(), Game::empty(Size::CHESS));
        let counts = std::mem::take(&mut self.counts);
        self.quit_and_reopen();
        counts
    }

    fn step(&mut self) {
        if self.random.below(3) == 0 {
            self.give_input();
        } else {
            self.apply_action();
            // With no frame in between, a second action meets the jobs of the first before their results have arrived.
            if self.user.app().dialog().is_none() && self.random.below(3) == 0 {
                self.apply_action();
            }
        }
        self.user.harness.step();
        self.answer_for_a_file();
        assert_consistent(self.user.app());
    }

    fn give_input(&mut self) {
        let Self { user, random, .. } = self;
        let room = user.harness.ctx.content_rect().size();
        let mut point = || Pos2::new(random.below(room.x as usize) as f32, random.below(room.y as usize) as f32);
        let path = [point(), point(), point()];
        match random.below(16) {
            0..=1 => user.drag(PointerButton::Primary, &path[..1]),
            2 => user.drag(
                one_of(&[PointerButton::Primary, PointerButton::Secondary, PointerButton::Middle], random),
                &path,
            ),
            3..=7 => {
                let roles = [Role::Button, Role::CheckBox, Role::Tab, Role::RadioButton, Role::TreeItem];
                let controls: Vec<Node> = user.harness.query_all_by(move |node| roles.contains(&node.role())).collect();
                controls[random.below(controls.len())].click();
            }
            8..=13 => user.harness.key_press(one_of(&KEYS, random)),
            14 => user.harness.key_press_modifiers(Modifiers::COMMAND, one_of(&[Key::Z, Key::Z, Key::Y], random)),
            _ => user.harness.event(Event::Paste(one_of(&TEXTS, random).to_owned())),
        }
    }

    /// Applies an enabled action. Now and then that is the one done least, so that those seldom enabled get a turn.
    fn apply_action(&mut self) {
        let Self { user, random, counts, .. } = self;
        if user.app().dialog().is_some() && random.below(2) == 0 {
            let save = Answer::Export(Destination::File);
            let answer =
                one_of(&[Answer::Dismiss, Answer::Confirm, Answer::Reading(0), Answer::Reading(1), save], random);
            return user.app_mut().apply(Action::Answer(answer));
        }
        if random.below(20) == 0 {
            let picture = match random.below(4) {
                0 | 1 => screenshot(REGION_LETTERS),
                2 => chessboard_picture([2, 4, 1, 3], random.below(2) == 0),
                _ => image::RgbaImage::default(),
            };
            user.desktop.set_clipboard(Input::Pixels(picture.into()));
        }
        if random.below(200) == 0 {
            user.desktop.advance_days(1);
        }
        let actions = every_action(user.app(), &self.folder.path().join("file.txt"), random);
        for index in 0..actions.len() {
            counts.entry(index).or_default();
        }
        let offered: Vec<usize> = (0..actions.len()).filter(|&index| user.app().is_enabled(&actions[index])).collect();
        let rarest = offered.iter().copied().min_by_key(|index| counts[index]).unwrap();
        let index =
            if random.below(if counts[&rarest] == 0 { 2 } else { 4 }) == 0 { rarest } else { one_of(&offered, random) };
        if user.app().dialog().is_none() {
            *counts.entry(index).or_default() += 1;
        }

        let boards = |app: &App| [app.play().game(), app.puzzles().game()].map(Arc::clone);
        let [play, puzzle] = boards(user.app());
        let tab = user.app().screen().tab();
        user.app_mut().apply(actions[index].clone());
        let [play_now, puzzle_now] = boards(user.app());
        assert!(tab == Tab::Play || play == play_now, "{:?} in {tab:?}", actions[index]);
        assert!(tab == Tab::Puzzles || puzzle == puzzle_now, "{:?} in {tab:?}", actions[index]);
    }

    /// Answers a file dialog before random input can accept the suggested name, and so write outside the folder.
    fn answer_for_a_file(&mut self) {
        self.user.wait_until(|user| !matches!(user.app().dialog(), Some(Dialog::SystemFile(_))));
        let path = self.folder.path().join(one_of(&["file", "file.txt", "no folder/file"], &mut self.random));
        while let Some(Dialog::TypedPath { .. }) = self.user.app().dialog() {
            let answer = one_of(&[Answer::Path(path.display().to_string()), Answer::Dismiss], &mut self.random);
            self.user.app_mut().apply(Action::Answer(answer));
        }
    }

    fn undo_everything(&mut self) {
        let user = &mut self.user;
        // A job that is ending may yet open a dialog.
        while user.app().dialog().is_some() || user.app().activity().is_some() {
            user.app_mut().apply(Action::Answer(Answer::Dismiss));
            user.app_mut().apply(Action::Stop);
            user.step();
        }
        // A list may lie over a class's table.
        for action in
            [Action::Gesture(GesturePhase::End), Action::CloseList, Action::CloseList, Action::ShowTab(Tab::Play)]
        {
            user.app_mut().apply(action);
        }
        while user.app().is_enabled(&Action::Board(BoardAction::Undo)) {
            user.app_mut().apply(Action::Board(BoardAction::Undo));
        }
    }

    fn quit_and_reopen(mut self) {
        self.user.app_mut().apply(Action::Quit);
        self.user.wait_until(|user| user.app().has_quit());
        self.user.app_mut().close();
        let kept = |app: &App| {
            (
                app.play().game().clone(),
                app.puzzles().game().clone(),
                app.puzzles().past().count(),
                app.settings().theme,
            )
        };
        let before = kept(self.user.app());
        drop(self.user);
        let reopened = User::from_restored(Restored::from_folder(self.folder.path()), DEFAULT_WINDOW_SIZE);
        assert!(reopened.app().dialog().is_none(), "{:#?}", reopened.texts());
        assert_eq!(kept(reopened.app()), before);
    }
}

fn assert_consistent(app: &App) {
    let own = app.play().game().position();
    if let Some(solutions) = app.play().solutions() {
        assert_eq!(solutions.position().blocked(), own.blocked());
        assert!(solutions.position().queens().iter().all(|&queen| own.has_queen(queen)));
        assert!(solutions.page().all(|(_, solution)| solution.completes(solutions.position())));
        assert!(solutions.shown().is_none_or(|game| game.is_solved()));
    }
    assert!(app.play().scene(app.settings()).queens_to_remove.iter().all(|&queen| own.has_queen(queen)));
    let is_free = |square| {
        own.size().contains(square)
            && !own.is_blocked(square)
            && own.queens().iter().all(|&queen| nqueens::Line::between(queen, square).is_none())
    };
    assert!(app.play().heat().iter().flat_map(|heat| heat.map().counts().keys()).all(|&square| is_free(square)));
    let puzzle = app.puzzles().game().puzzle();
    if let (Some(Solvability::Unique(solution)), Some(advised)) =
        (puzzle.map(Puzzle::solvability), app.puzzles().advised_move())
    {
        let is_right = match &advised {
            AdvisedMove::Place(square) | AdvisedMove::Unmark(square) => solution.has_queen(*square),
            AdvisedMove::Remove(squares) | AdvisedMove::Mark(squares) => {
                squares.iter().all(|&square| !solution.has_queen(square))
            }
        };
        assert!(is_right, "the hint is wrong: {advised:?}");
    }
    assert!(!matches!(app.dialog(), Some(Dialog::Alert(_))), "a worker has failed");
    assert!(app.workers().running_count() < 30, "workers are piling up");
}

/// Stops a job that might run for long, and waits for all others to end.
fn finish_jobs(app: &mut App) {
    let is_long = |app: &App| {
        let is_small_search = app.learn().algorithm().is_systematic() && app.learn().size() <= Size::CHESS;
        let activity = app.activity().map(|(activity, _)| activity);
        app.learn().is_playing()
            || app.learn().is_running() && !is_small_search
            || matches!(activity, Some(Activity::Counting | Activity::Comparing))
            || matches!(activity, Some(Activity::Exporting { .. })) && app.size().get() > 12
    };
    if is_long(app) {
        app.stop();
    }
    while app.workers().running_count() > 0 {
        std::thread::sleep(Duration::from_micros(200));
    }
}

/// Runs so many sessions, and more if some action has not been done by then.
fn act_at_random(sessions: u64) {
    if let Ok(seed) = std::env::var("NQUEENS_SEED") {
        Session::new(seed.parse().unwrap()).run();
        return;
    }
    let mut totals = ActionCounts::new();
    for seed in 0..sessions + 20 {
        println!("NQUEENS_SEED={seed}");
        for (index, count) in Session::new(seed).run() {
            *totals.entry(index).or_default() += count;
        }
        if seed + 1 >= sessions && totals.values().all(|&count| count > 0) {
            return;
        }
    }
    totals.retain(|_, count| *count == 0);
    panic!("the actions with these indices were never enabled: {:?}", totals.keys());
}

#[test]
fn thousands_of_random_actions_break_nothing_and_can_all_be_undone() {
    act_at_random(4);
}

#[test]
#[ignore = "it takes over half an hour"]
fn a_million_random_actions_break_nothing() {
    act_at_random(1_000_000 / STEPS_PER_SESSION);
}

#[test]
fn a_seed_replays_its_session() {
    let mut sessions = [Session::new(1), Session::new(1)];
    for step in 0..100 {
        let [first, second] = sessions.each_mut().map(|session| {
            session.step();
            (session.user.app().scene().game.into_owned(), session.random.next_u64())
        });
        assert_eq!(first, second, "at step {step}");
    }
}

#[test]
fn a_worker_that_panics_becomes_a_message() {
    let mut user = User::new();
    let mut job = user.app().workers().spawn::<()>(|_| panic!("a fault"));
    user.assert_sees("A background job failed: a fault.");
    assert!(job.take_messages().is_empty());
    assert!(!job.is_running());
}
