//! Tests of the text scale, the window size and the View menu.

use eframe::egui::{Key, Role, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::gui::shell::scale::MIN_WINDOW_SIZE;
use crate::gui::storage::Restored;
use crate::gui::tests::{DEFAULT_WINDOW_SIZE, User};

#[test]
fn larger_text_and_the_size_of_the_window_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::from_restored(Restored::from_folder(folder.path()), Vec2::new(1300.0, 900.0));
    user.step();
    user.app_mut().close();
    let restored = Restored::from_folder(folder.path());
    assert_eq!(restored.saved.settings.window.size, [1300, 900]);

    let mut user = User::from_restored(restored, DEFAULT_WINDOW_SIZE);
    user.press_ctrl(Key::Plus);
    user.press_ctrl(Key::Plus);
    user.app_mut().close();
    let mut later = User::from_restored(Restored::from_folder(folder.path()), DEFAULT_WINDOW_SIZE);
    later.step();
    assert_eq!(later.harness.ctx.zoom_factor(), 1.2);
}

#[test]
fn text_grows_no_further_than_the_window_has_room_for() {
    let mut user = User::from_restored(Restored::default(), MIN_WINDOW_SIZE);
    for _ in 0..5 {
        user.press_ctrl(Key::Plus);
    }
    assert_eq!(user.harness.ctx.zoom_factor(), 1.0);
    let [clear, options] = ["Clear", "Options"].map(|name| user.find(name).rect());
    assert!(clear.right() <= options.left());
    assert!(options.right() <= MIN_WINDOW_SIZE.x);
}

#[test]
fn the_view_menu_offers_only_what_would_change_something() {
    let mut user = User::from_restored(Restored::default(), MIN_WINDOW_SIZE);
    let enabled_items = |user: &mut User| {
        user.click("View");
        let nodes = ["Zoom in", "Zoom out", "Larger text", "Smaller text"]
            .map(|name| user.harness.get_all_by_label_contains(name).last().unwrap());
        let enabled = nodes.map(|node| !node.accesskit_node().is_disabled());
        user.press_keys(&[Key::Escape]);
        enabled
    };
    assert_eq!(enabled_items(&mut user), [false, false, false, true]);
    user.resize(24);
    assert_eq!(enabled_items(&mut user), [true, false, false, true]);
    user.press_keys(&[Key::Plus; 4]);
    assert_eq!(enabled_items(&mut user), [false, true, false, true]);
}

#[test]
fn the_menus_have_about_twenty_entries() {
    let mut user = User::new();
    let count =
        |user: &User| user.harness.query_all_by(|node| matches!(node.role(), Role::Button | Role::CheckBox)).count();
    let without_a_menu = count(&user);
    let entries = ["File", "Edit", "View", "Help"].map(|menu| {
        user.click(menu);
        let entries = count(&user) - without_a_menu;
        user.press_keys(&[Key::Escape]);
        entries
    });
    assert_eq!(entries, [5, 5, 9, 1]);
}
