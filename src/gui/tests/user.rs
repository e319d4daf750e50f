//! The window, driven as a user would drive it, with no display.

use std::panic;
use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui::epaint::ClippedShape;
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Role, Shape, Ui, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use nqueens::Position;

use super::desktop::TestDesktop;
use super::driver::WAIT_TIMEOUT;
use crate::gui::app::App;
use crate::gui::files::Input;
use crate::gui::game::Game;
use crate::gui::settings::Settings;
use crate::gui::shell::Window;
use crate::gui::storage::Restored;
use crate::i18n::Language;
use crate::opening::LaunchOptions;

pub const DEFAULT_WINDOW_SIZE: Vec2 = Vec2::new(1120.0, 760.0);

pub struct User {
    pub harness: Harness<'static, Option<Window>>,
    pub desktop: Arc<TestDesktop>,
}

impl User {
    pub fn new() -> Self {
        Self::from_restored(Restored::default(), DEFAULT_WINDOW_SIZE)
    }

    pub fn from_restored(restored: Restored, size: Vec2) -> Self {
        Self::with_language(Language::english(), restored, size)
    }

    /// Opens the window on a system that is set to `language`.
    pub fn with_language(language: Language, restored: Restored, size: Vec2) -> Self {
        Self::with_frame_hook(language, restored, size, |_| ())
    }

    /// Opens a window that calls `before_frame` at the start of every frame.
    pub fn with_frame_hook(language: Language, restored: Restored, size: Vec2, before_frame: fn(&mut App)) -> Self {
        let desktop = Arc::new(TestDesktop::default());
        let frame = move |ui: &mut Ui, window: &mut Option<Window>| {
            if let Some(window) = window {
                before_frame(&mut window.app);
                window.logic(&ui.ctx().clone());
                window.show(ui);
            }
        };
        let mut harness = Harness::builder().with_size(size).with_step_dt(0.05).build_ui_state(frame, None);
        *harness.state_mut() =
            Some(Window::new(&harness.ctx, restored, LaunchOptions::LastSession, desktop.clone(), language));
        let mut user = Self { harness, desktop };
        user.step();
        user
    }

    pub fn app(&self) -> &App {
        &self.harness.state().as_ref().unwrap().app
    }

    pub fn app_mut(&mut self) -> &mut App {
        &mut self.harness.state_mut().as_mut().unwrap().app
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let action = self.app().settings_action(change);
        self.app_mut().apply(action);
    }

    pub fn game(&self) -> &Arc<Game> {
        self.app().play().game()
    }

    pub fn position(&self) -> &Position {
        self.game().position()
    }

    /// One frame takes the input, the next shows the result, and a dialog takes a third to come or go.
    pub fn step(&mut self) {
        for _ in 0..3 {
            self.harness.step();
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let started = Instant::now();
        while !is_done(self) {
            assert!(started.elapsed() < WAIT_TIMEOUT, "timed out; the window says {:#?}", self.texts());
            std::thread::sleep(Duration::from_millis(2));
            self.step();
        }
    }

    /// Waits until every job has ended.
    #[track_caller]
    pub fn settle(&mut self) {
        self.wait_until(|user| user.app().activity().is_none() && user.app().workers().running_count() == 0);
        self.step();
    }

    pub fn texts(&self) -> Vec<String> {
        let nodes = self.harness.query_all_by(|node| !matches!(node.role(), Role::GridCell | Role::TextRun));
        nodes.filter_map(|node| node.accesskit_node().label().or(node.value())).collect()
    }

    pub fn can_see(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    /// Waits for the jobs to end, and then expects `text`.
    #[track_caller]
    pub fn assert_sees(&mut self, text: &str) {
        self.settle();
        assert!(self.can_see(text), "{text:?} is not among {:#?}", self.texts());
    }

    /// The control with this name; of several, the one on top.
    #[track_caller]
    pub fn find<'a>(&'a self, name: &'a str) -> Node<'a> {
        let mut controls = self.harness.query_all_by(move |node| match (node.role(), node.label()) {
            (Role::Label, _) | (_, None) => false,
            (Role::GridCell, Some(label)) => label.split([':', '：']).next() == Some(name),
            (_, Some(label)) => label.trim_end() == name.trim_end(),
        });
        controls.next_back().unwrap_or_else(|| panic!("no {name:?} among {:#?}", self.texts()))
    }

    /// What a screen reader says is on the square with this name.
    #[track_caller]
    pub fn square_state(&self, square: &str) -> String {
        self.find(square).accesskit_node().label().unwrap().split([':', '：']).nth(1).unwrap().trim().to_owned()
    }

    /// Clicks the squares or controls with these names, which are separated by commas.
    #[track_caller]
    pub fn click(&mut self, names: &str) {
        for name in names.split(", ") {
            self.find(name).click();
            self.step();
        }
    }

    pub fn press_keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.harness.key_press(key);
            self.step();
        }
    }

    pub fn press_ctrl(&mut self, key: Key) {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.step();
    }

    /// Replaces the text in a box, and presses Enter.
    #[track_caller]
    pub fn enter_text(&mut self, name: &str, text: &str) {
        self.click(name);
        self.press_ctrl(Key::A);
        if text.is_empty() {
            self.harness.key_press(Key::Backspace);
        }
        self.harness.event(Event::Text(text.to_owned()));
        self.step();
        self.press_keys(&[Key::Enter]);
    }

    /// Waits for the box that stands in for the system's file dialog, and fills it in.
    pub fn enter_path(&mut self, path: &str) {
        self.settle();
        self.enter_text("Type the file's path:", path);
    }

    pub fn resize(&mut self, size: u32) {
        self.enter_text("Type a size", &size.to_string());
    }

    pub fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.to_owned()));
        self.step();
        self.settle();
    }

    /// Presses Ctrl+V with `contents` on the clipboard.
    pub fn paste_contents(&mut self, contents: Input) {
        self.desktop.set_clipboard(contents);
        self.press_ctrl(Key::V);
        self.settle();
    }

    pub fn paste_picture(&mut self, picture: image::RgbaImage) {
        self.paste_contents(Input::Pixels(picture.into()));
    }

    pub fn center(&self, name: &str) -> Pos2 {
        self.find(name).rect().center()
    }

    /// Presses `button` at the first point of `path` and moves along it, without letting go.
    pub fn hold(&mut self, button: PointerButton, path: &[Pos2]) {
        self.harness.event(Event::PointerMoved(path[0]));
        self.step();
        self.set_button(button, path[0], true);
        for &point in path {
            self.harness.event(Event::PointerMoved(point));
            self.step();
        }
    }

    pub fn set_button(&mut self, button: PointerButton, pos: Pos2, pressed: bool) {
        self.harness.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        self.step();
    }

    pub fn drag(&mut self, button: PointerButton, path: &[Pos2]) {
        self.hold(button, path);
        self.set_button(button, path[path.len() - 1], false);
    }
}

/// Every text that was painted in the last frame, with where it is and what it is clipped to.
pub fn painted_texts(user: &User) -> Vec<(String, Rect, Rect)> {
    let text = |ClippedShape { shape, clip_rect, .. }: &ClippedShape| match shape {
        Shape::Text(text) => Some((text.galley.text().to_owned(), text.visual_bounding_rect(), *clip_rect)),
        _ => None,
    };
    user.harness.output().shapes.iter().filter_map(text).filter(|(text, ..)| !text.is_empty()).collect()
}
