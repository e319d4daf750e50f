//! The rules and the keys.

use eframe::egui::{Grid, RichText, ScrollArea, Ui};

use super::widgets;

const RULES: &str = "Place as many queens as the board has rows, so that no two share a row, a column or a diagonal. \
    A blocked square can hold no queen, but attacks pass through it. Marks are your own notes. In a puzzle, the gold \
    queens are given and there is exactly one way to finish. A family is the solutions that turn into each other by \
    rotation or reflection.";

const KEYS: [(&str, &[(&str, &str)]); 4] = [
    (
        "Play",
        &[
            ("Click, Space", "Place or lift a queen; drag her to move her"),
            ("Right-click, X", "Mark a square; drag to mark many"),
            ("B", "Block a square"),
            ("Arrows", "Move the cursor; with Shift, ten squares"),
            ("S, C, H", "Solve or stop, check, hint"),
            ("Wheel, +, −, 0", "Zoom the board, or show all of it; drag to pan"),
        ],
    ),
    ("Solutions", &[("Page Up, Page Down", "Previous and next"), ("Home, End", "First and last")]),
    (
        "Learn",
        &[
            ("Space", "Play or pause"),
            ("Left, Right", "One step back or forward"),
            ("Up, Down", "Faster or slower"),
            ("N, R", "Run to the next solution, restart"),
        ],
    ),
    (
        "Everywhere",
        &[
            ("Ctrl+Z, Ctrl+Shift+Z", "Undo and redo"),
            ("Ctrl+C, Ctrl+V", "Copy the board; paste boards or a puzzle's code"),
            ("Ctrl+O, Ctrl+S, Ctrl+Q", "Open, save, quit"),
            ("Ctrl+1, Ctrl+2, Ctrl+3", "Play, Solutions, Learn"),
            ("Esc", "Stop whatever is running"),
        ],
    ),
];

pub fn show(ui: &mut Ui) {
    ui.heading("Rules and keys");
    let height = ui.ctx().content_rect().height() - 160.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).show(ui, |ui| {
        ui.label(RULES);
        let command = if ui.ctx().os().is_mac() { "Cmd" } else { "Ctrl" };
        Grid::new("keys").spacing([20.0, 3.0]).min_row_height(18.0).show(ui, |ui| {
            for (title, keys) in KEYS {
                ui.label(RichText::new(title).color(super::Colors::of(ui).accent_ink));
                ui.end_row();
                for (key, meaning) in keys {
                    ui.label(RichText::new(key.replace("Ctrl", command)).weak());
                    ui.label(*meaning);
                    ui.end_row();
                }
            }
        });
        widgets::caption(ui, concat!("N-Queens ", env!("CARGO_PKG_VERSION")));
    });
}
