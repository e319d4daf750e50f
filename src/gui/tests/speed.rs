//! Not tests but measurements, which need the window's private parts. They assert no time. Run them with
//! `cargo test --release --bin nqueens speed -- --ignored --nocapture --test-threads 1`.

use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui::{Context, Pos2, RawInput, Rect, Vec2};
use nqueens::{Size, Square};

use super::desktop::TestDesktop;
use crate::gui::action::Action;
use crate::gui::app::App;
use crate::gui::board::Zoom;
use crate::gui::game::{BoardAction, Edit};
use crate::gui::learn::{LearnAction, LearnPart};
use crate::gui::screen::Tab;
use crate::gui::settings::Settings;
use crate::gui::shell::Window;
use crate::gui::storage::Restored;
use crate::i18n::Language;
use crate::opening::LaunchOptions;

/// Builds and tessellates one frame, as for a 1920×1080 window with no screen reader.
fn frame(ctx: &Context, window: &mut Window) -> Duration {
    let started = Instant::now();
    let input = RawInput {
        screen_rect: Some(Rect::from_min_size(Pos2::ZERO, Vec2::new(1920.0, 1080.0))),
        ..RawInput::default()
    };
    let mut output = ctx.run_ui(input, |ui| {
        window.logic(ctx);
        window.show(ui);
    });
    assert!(!ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point).is_empty());
    output.drop_without_applying_deltas();
    started.elapsed()
}

fn window_of_size(ctx: &Context, side: u32) -> Window {
    Window::new(
        ctx,
        Restored::default(),
        LaunchOptions::EmptyBoard(Size::clamped(side)),
        Arc::new(TestDesktop::default()),
        Language::english(),
    )
}

fn print_frames_at_each_zoom(name: &str, ctx: &Context, window: &mut Window) {
    window.board.zoom(Zoom::Whole);
    for zoom in [1, 2, 4, 8, 16, 32, 64] {
        let mut times: Vec<Duration> = (0..31).map(|_| frame(ctx, window)).collect();
        times.sort();
        println!("{name}, zoom {zoom}: median {:.1?}", times[15]);
        window.board.zoom(Zoom::In);
    }
}

#[test]
#[ignore = "a measurement"]
fn frames_at_size_1000() {
    let ctx = Context::default();
    let mut window = window_of_size(&ctx, 1000);
    let even_rows: Vec<Square> =
        (0..1000).step_by(2).flat_map(|row| (0..1000).map(move |column| Square::new(row, column))).collect();
    let edit = |edit| Action::Board(BoardAction::Edit(edit));
    for (name, actions) in [
        ("Solutions", vec![Action::Solve]),
        (
            "500 queens, attacked squares",
            vec![
                edit(Edit::Remove(even_rows.clone())),
                Action::SetSettings(Settings { shows_attacked: true, ..Settings::default() }),
            ],
        ),
        ("and 500,000 blocked squares", vec![edit(Edit::Block(even_rows))]),
    ] {
        actions.into_iter().for_each(|action| window.app.apply(action));
        while frame(&ctx, &mut window) > Duration::ZERO && window.app.activity().is_some() {}
        print_frames_at_each_zoom(name, &ctx, &mut window);
    }
}

/// The most memory that this process has had, where the system tells.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned())
}

#[test]
#[ignore = "a measurement"]
fn frames_of_crowded_boards() {
    let mut seed = 1848_u64;
    let mut bit = || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        if seed >> 63 == 0 { "0 " } else { "1 " }
    };
    let random: String = (0..300).map(|_| (0..300).map(|_| bit()).collect::<String>() + "\n").collect();
    let full = format!("{}\n", "Q".repeat(1000)).repeat(1000);
    for (name, text) in [("a random matrix of size 300", random), ("a million queens", full)] {
        let ctx = Context::default();
        let mut window = window_of_size(&ctx, 8);
        window.app.apply(Action::Paste(text));
        while frame(&ctx, &mut window) > Duration::ZERO && window.app.activity().is_some() {}
        println!("{name}: {} queens to lift", window.app.scene().queens_to_remove.len());
        print_frames_at_each_zoom(name, &ctx, &mut window);
        window.board.zoom(Zoom::Whole);
        let started = Instant::now();
        window.app.apply(Action::Board(BoardAction::Edit(Edit::Toggle(Square::new(0, 0)))));
        frame(&ctx, &mut window);
        println!("{name}: a move and its frame {:.1?}; peak memory {:?}", started.elapsed(), peak_memory());
    }
}

#[test]
#[ignore = "a measurement"]
fn steps_of_backtracking() {
    let ctx = Context::default();
    let mut window = window_of_size(&ctx, 32);
    window.app.apply(Action::ShowTab(Tab::Learn));
    window.app.apply(Action::Learn(LearnAction::ToNextSolution));
    let started = Instant::now();
    for seconds in [2, 10] {
        let mut slowest = Duration::ZERO;
        while started.elapsed().as_secs() < seconds {
            slowest = slowest.max(frame(&ctx, &mut window));
            std::thread::sleep(Duration::from_millis(16));
        }
        let rate = window.app.learn().run().steps() as f64 / started.elapsed().as_secs_f64() / 1e6;
        println!(
            "after {seconds} s: {rate:.0} million steps a second, slowest frame {slowest:.1?}, peak memory {:?}",
            peak_memory()
        );
    }
}

#[test]
#[ignore = "a measurement"]
fn first_solution_and_stop_at_every_size() {
    let ctx = Context::default();
    let time_until = |window: &mut Window, action, is_done: &dyn Fn(&App) -> bool| {
        let started = Instant::now();
        window.app.apply(action);
        while !is_done(&window.app) {
            std::thread::sleep(Duration::from_micros(200));
            window.logic(&ctx);
        }
        started.elapsed()
    };
    let times = (4..=1000).map(|side| {
        let mut window = window_of_size(&ctx, side);
        let first = time_until(&mut window, Action::Solve, &|app| app.scene().players_queens.is_some());
        std::thread::sleep(Duration::from_millis(if side <= 32 { 150 } else { 0 }));
        [(first, side), (time_until(&mut window, Action::Stop, &|app| app.workers().running_count() == 0), side)]
    });
    let [first, stop] =
        times.fold([(Duration::ZERO, 0); 2], |worst, times| [0, 1].map(|kind| times[kind].max(worst[kind])));
    println!(
        "slowest first solution: {:.1?} at size {}; slowest stop: {:.1?} at size {}",
        first.0, first.1, stop.0, stop.1
    );
}

#[test]
#[ignore = "a measurement"]
fn frames_of_the_whole_tree() {
    let ctx = Context::default();
    let mut window = window_of_size(&ctx, 8);
    window.app.apply(Action::ShowTab(Tab::Learn));
    while frame(&ctx, &mut window) > Duration::ZERO && !window.app.learn().timeline_extent().1 {}
    let (last, _) = window.app.learn().timeline_extent();
    for action in [LearnAction::WholeTree(true), LearnAction::Enlarge(Some(LearnPart::Pane)), LearnAction::ToStep(last)]
    {
        window.app.apply(Action::Learn(action));
    }
    while frame(&ctx, &mut window) > Duration::ZERO && window.app.activity().is_some() {}
    print_frames_at_each_zoom("2,057 nodes", &ctx, &mut window);
}
