//! The key to the overlay of completions per square.

use eframe::egui::{Mesh, Rect, Ui, vec2};
use nqueens::numerals::grouped;

use crate::app::{Heat, HeatState};
use crate::picture::Palette;
use crate::ui::words::Catalog;
use crate::ui::{theme, widgets};

pub fn show(ui: &mut Ui, words: &Catalog, heat: &Heat) {
    let range = heat.map().range().map(|range| (*range.start(), *range.end()));
    let text = match (heat.state(), range) {
        (HeatState::TooOpen, _) => words.heat_too_open(),
        (HeatState::Stopped, _) => words.heat_stopped(),
        (HeatState::Counting(_), None) => words.heat_counting(),
        (HeatState::Counting(_), Some((low, high))) => return scale(ui, low, words.heat_most_so_far(high)),
        (HeatState::Complete, None) if heat.map().counts().is_empty() => words.heat_no_free_square(),
        (HeatState::Complete, None) => words.heat_no_completion(),
        (HeatState::Complete, Some((low, high))) if low == high => words.heat_all_equal(low),
        (HeatState::Complete, Some((low, high))) => return scale(ui, low, words.heat_most(high)),
    };
    widgets::caption(ui, text);
}

fn scale(ui: &mut Ui, low: u128, high: String) {
    const STEPS: u32 = 48;
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 10.0));
    let edge = |step: u32| bar.left() + bar.width() * step as f32 / STEPS as f32;
    let mut mesh = Mesh::default();
    for step in 0..STEPS {
        let level = step as f32 / (STEPS - 1) as f32;
        mesh.add_colored_rect(
            Rect::from_x_y_ranges(edge(step)..=edge(step + 1), bar.y_range()),
            theme::color(Palette::heat(level)),
        );
    }
    ui.painter().add(mesh);
    ui.horizontal(|ui| {
        widgets::caption(ui, grouped(low));
        widgets::at_right(ui, |ui| widgets::caption(ui, high));
    });
}
