//! Times the window: its frames, its first solution and Learn's speed. `cargo bench --bench window -- NAME` runs only the
//! part with that name.
//!
//! The window belongs to the binary, which a benchmark cannot link to, so its modules are compiled in again here.

#![allow(dead_code, unused_imports, reason = "it needs only a part of the binary's modules")]

#[path = "../src/files.rs"]
mod files;
#[path = "../src/grading/mod.rs"]
mod grading;
#[path = "../src/gui/mod.rs"]
mod gui;
#[path = "../src/i18n/mod.rs"]
mod i18n;
#[path = "../src/opening.rs"]
mod opening;
#[path = "../src/picture/mod.rs"]
mod picture;
#[path = "../src/signals.rs"]
mod signals;
mod timing;

use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use eframe::egui::{Context, Pos2, RawInput, Rect, vec2};
use gui::action::Action;
use gui::app::App;
use gui::board::Zoom;
use gui::game::{BoardAction, Edit};
use gui::learn::{LearnAction, LearnPart};
use gui::screen::Tab;
use gui::shell::Window;
use gui::storage::Restored;
use gui::tests::TestDesktop;
use i18n::Language;
use nqueens::solver::Random;
use nqueens::{Size, Square};
use opening::LaunchOptions;
use timing::{arguments, timed};

/// A window of 1920×1080 with no display and no screen reader.
struct Bench {
    ctx: Context,
    window: Window,
}

impl Bench {
    fn new(size: u32) -> Self {
        let ctx = Context::default();
        let launch = LaunchOptions::EmptyBoard(Size::clamped(size));
        let desktop = Arc::new(TestDesktop::default());
        Self { window: Window::new(&ctx, Restored::default(), launch, desktop, Language::english()), ctx }
    }

    /// Builds and tessellates one frame, which is all but the GPU's part, and returns the time that it took.
    fn frame(&mut self) -> Duration {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0)));
        let started = Instant::now();
        let mut output = self.ctx.run_ui(RawInput { screen_rect, ..RawInput::default() }, |ui| {
            self.window.logic(&self.ctx);
            self.window.show(ui);
        });
        assert!(!self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point).is_empty());
        output.drop_without_applying_deltas();
        started.elapsed()
    }

    /// Applies an action, and draws frames until its jobs have ended.
    fn act(&mut self, action: Action) {
        self.window.app.apply(action);
        self.frame();
        while self.window.app.activity().is_some() {
            self.frame();
        }
    }

    fn edit(&mut self, edit: Edit) {
        self.act(Action::Board(BoardAction::Edit(edit)));
    }

    /// The time from an action until `is_done` holds.
    fn time_until(&mut self, action: Action, is_done: impl Fn(&App) -> bool) -> Duration {
        let started = Instant::now();
        self.window.app.apply(action);
        while !is_done(&self.window.app) {
            sleep(Duration::from_micros(200));
            self.window.logic(&self.ctx);
        }
        started.elapsed()
    }

    /// Prints the median time of a frame at each zoom, from the whole view to 64 times.
    fn print_frames(&mut self, name: &str) {
        self.window.board.zoom(Zoom::Whole);
        let mut medians = Vec::new();
        for _ in 0..7 {
            let mut times: Vec<Duration> = (0..31).map(|_| self.frame()).collect();
            times.sort();
            medians.push(times[15]);
            self.window.board.zoom(Zoom::In);
        }
        self.window.board.zoom(Zoom::Whole);
        println!("{name}: {medians:.1?}");
    }
}

fn main() {
    let parts: [(&str, fn()); 5] = [
        ("first", first_solution),
        ("frames", frames_at_size_1000),
        ("crowded", frames_of_crowded_boards),
        ("tree", frames_of_the_whole_tree),
        ("steps", steps_of_backtracking),
    ];
    let wanted = arguments();
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|argument| argument == name) {
            run();
        }
    }
}

fn first_solution() {
    let mut slowest_first = (Duration::ZERO, 0);
    let mut slowest_stop = (Duration::ZERO, 0);
    for size in 4..=1000 {
        let mut bench = Bench::new(size);
        let first = bench.time_until(Action::Solve, |app| app.scene().players_queens.is_some());
        // At these sizes the count has to get going before it is stopped.
        if size <= Size::MAX_COUNTED.get() {
            sleep(Duration::from_millis(150));
        }
        let stop = bench.time_until(Action::Stop, |app| app.workers().running_count() == 0);
        slowest_first = slowest_first.max((first, size));
        slowest_stop = slowest_stop.max((stop, size));
    }
    println!("the slowest first solution, with its size: {slowest_first:.1?}; the slowest stop: {slowest_stop:.1?}");
}

fn frames_at_size_1000() {
    let mut bench = Bench::new(1000);
    let even_rows: Vec<Square> = Size::MAX_DRAWN.squares().filter(|square| square.row % 2 == 0).collect();
    bench.act(Action::Solve);
    bench.print_frames("a solution and its thumbnails");
    bench.edit(Edit::Remove(even_rows.clone()));
    bench.act(bench.window.app.settings_action(|settings| settings.shows_attacked = true));
    bench.print_frames("500 queens and their attacked squares");
    bench.edit(Edit::Block(even_rows));
    bench.print_frames("and 500,000 blocked squares");
}

fn frames_of_crowded_boards() {
    let mut random = Random::new(1848);
    let mut random_row = || (0..300).map(|_| ["0 ", "1 "][random.below(2)]).collect::<String>() + "\n";
    let random_matrix: String = (0..300).map(|_| random_row()).collect();
    let full_board = format!("{}\n", "Q".repeat(1000)).repeat(1000);
    for (name, text) in [("a random matrix of size 300", random_matrix), ("a million queens", full_board)] {
        let mut bench = Bench::new(8);
        bench.act(Action::Paste(text));
        bench.print_frames(name);
        let ((), time) = timed(|| bench.edit(Edit::Toggle(Square::new(0, 0))));
        println!("{name}: a move and its frame {time:.1?}; peak memory {}", peak_memory());
    }
}

fn frames_of_the_whole_tree() {
    let mut bench = Bench::new(8);
    bench.time_until(Action::ShowTab(Tab::Learn), |app| app.learn().timeline_extent().1);
    let (last, _) = bench.window.app.learn().timeline_extent();
    for action in [LearnAction::WholeTree(true), LearnAction::Enlarge(Some(LearnPart::Pane)), LearnAction::ToStep(last)]
    {
        bench.act(Action::Learn(action));
    }
    bench.print_frames("all 2,057 nodes of size 8");
}

fn steps_of_backtracking() {
    let mut bench = Bench::new(32);
    bench.act(Action::ShowTab(Tab::Learn));
    bench.window.app.apply(Action::Learn(LearnAction::ToNextSolution));
    let started = Instant::now();
    let mut slowest = Duration::ZERO;
    while started.elapsed() < Duration::from_secs(5) {
        slowest = slowest.max(bench.frame());
        sleep(Duration::from_millis(16));
    }
    let rate = bench.window.app.learn().run().steps() as f64 / started.elapsed().as_secs_f64() / 1e6;
    println!("size 32: {rate:.0} million steps a second, the slowest frame {slowest:.1?}");
}

/// The most memory that this process has had, where the system tells.
fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")).map_or("unknown", str::trim).to_owned()
}
