//! Tests of keyboard and wheel input, and of what a screen reader is told.

use eframe::egui::accesskit::Live;
use eframe::egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, Popup, TouchPhase, ViewportCommand, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::gui::board::BoardView;
use crate::gui::screen::Tab;
use crate::gui::shell::scale::MIN_WINDOW_SIZE;
use crate::gui::storage::Restored;
use crate::gui::tests::{REGION_LETTERS, User};

#[test]
fn a_square_says_its_state_in_its_name_a_verdict_is_announced_and_a_tab_is_selected() {
    let mut user = User::new();
    user.click("b4, Options, Blocked square, c6, Check");
    user.settle();
    let names = ["b4", "c6", "h8"].map(|square| user.find(square).accesskit_node().label().unwrap());
    assert_eq!(names, ["b4: queen", "c6: blocked", "h8: empty"]);
    let verdict = user.harness.get_by_label_contains("You can finish");
    assert_eq!(verdict.accesskit_node().live(), Live::Polite);
    for (name, is_selected) in [("Play", true), ("Learn", false)] {
        let tab = user.find(name).accesskit_node();
        assert_eq!((tab.is_selected(), tab.toggled()), (Some(is_selected), None));
    }
}

#[test]
fn after_a_button_the_focus_returns_to_the_board() {
    let mut user = User::new();
    user.paste(REGION_LETTERS);
    user.find("New puzzle").focus();
    user.step();
    assert!(!BoardView::has_focus(&user.harness.ctx));
    user.press_keys(&[Key::Enter, Key::Enter]);
    user.settle();
    assert!(BoardView::has_focus(&user.harness.ctx));
    user.press_keys(&[Key::Enter]);
    user.settle();
    assert_eq!(user.app().puzzles().game().moves().len(), 1);
}

#[test]
fn the_menus_open_from_the_keyboard_and_f11_asks_for_the_full_screen() {
    let mut user = User::new();
    user.press_keys(&[Key::F10]);
    assert!(user.can_see("Open…"));
    user.press_keys(&[Key::Escape]);
    assert!(!user.can_see("Open…"));
    assert!(BoardView::has_focus(&user.harness.ctx));
    user.harness.key_press_modifiers(Modifiers::ALT, Key::H);
    user.step();
    user.press_keys(&[Key::ArrowDown, Key::Enter]);
    assert!(user.can_see("Place as many queens as the board has rows"));
    assert!(!Popup::is_any_open(&user.harness.ctx));

    let (key, modifiers) = (Key::F11, Modifiers::NONE);
    user.harness.event(Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers });
    user.harness.step();
    let mut commands = user.harness.output().viewport_output.values().flat_map(|viewport| &viewport.commands);
    assert!(commands.any(|command| *command == ViewportCommand::Fullscreen(true)));
}

#[test]
fn the_wheel_pages_the_thumbnails() {
    let mut user = User::new();
    user.click("Solve");
    user.assert_sees("Solution 1 of 92");
    user.harness.event(Event::PointerMoved(user.center("Solution 6")));
    for (notches, heading) in [(-1.0, "Solution 17 of 92"), (-1.0, "Solution 33 of 92"), (1.0, "Solution 17 of 92")] {
        user.harness.event(Event::MouseWheel {
            unit: MouseWheelUnit::Line,
            delta: vec2(0.0, notches),
            phase: TouchPhase::Move,
            source: MouseWheelSource::Wheel,
            modifiers: Modifiers::NONE,
        });
        user.step();
        user.step();
        user.assert_sees(heading);
    }
}

#[test]
fn the_keys_scroll_the_help() {
    let mut user = User::from_restored(Restored::default(), MIN_WINDOW_SIZE);
    user.press_keys(&[Key::F1]);
    let is_in_view = |user: &User, text: &str| user.harness.get_by_label(text).rect().bottom() < MIN_WINDOW_SIZE.y;
    for (key, shows_the_end) in [(Key::PageDown, false), (Key::End, true), (Key::Home, false)] {
        user.press_keys(&[key]);
        assert_eq!(is_in_view(&user, "Stop whatever is running"), shows_the_end, "{key:?}");
    }
}

#[test]
fn the_digits_choose_a_tab_on_azerty_too() {
    let mut user = User::new();
    let (key, physical_key) = (Key::Quote, Some(Key::Num3));
    user.harness.event(Event::Key { key, physical_key, pressed: true, repeat: false, modifiers: Modifiers::COMMAND });
    user.settle();
    assert_eq!(user.app().screen().tab(), Tab::Learn);
}

#[test]
fn ctrl_click_marks_as_on_a_mac() {
    let mut user = User::new();
    user.find("b4").click_modifiers(Modifiers::CTRL);
    user.settle();
    assert!(user.position().queens().is_empty());
    assert_eq!(user.game().marks().len(), 1);
}
