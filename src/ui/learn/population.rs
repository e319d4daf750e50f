//! The boards of the genetic algorithm with their fitness. What the child takes from each parent is lit.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Color32, Label, ScrollArea, TextFormat, TextStyle, Ui};
use nqueens::learn::Population;

use crate::ui::theme::Colors;
use crate::ui::widgets;
use crate::ui::words::Catalog;

const GAP: f32 = 28.0;

pub fn show(ui: &mut Ui, words: &Catalog, population: &Population) {
    let size = population.members[0].columns.len();
    widgets::caption(ui, words.population_title(size * (size - 1) / 2));
    let members: Vec<LayoutJob> = (0..population.members.len()).map(|index| member(ui, population, index)).collect();
    let width = members.iter().map(|job| ui.painter().layout_job(job.clone()).size().x).fold(0.0, f32::max) + GAP;
    let columns = ((ui.available_width() / width) as usize).clamp(1, 4);
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for column in members.chunks(members.len().div_ceil(columns)) {
                ui.vertical(|ui| {
                    for job in column {
                        ui.add(Label::new(job.clone()).extend());
                    }
                });
            }
        });
    });
}

/// ` 3 24748552 24`: its number, its queens and its fitness. A parent's number has a star.
fn member(ui: &Ui, population: &Population, index: usize) -> LayoutJob {
    let colors = Colors::of(ui);
    let member = &population.members[index];
    let role = population.parents.and_then(|parents| parents.iter().position(|&parent| parent == index));
    let mut job = LayoutJob::default();
    let mut add = |text: String, color, background| {
        let font_id = TextStyle::Monospace.resolve(ui.style());
        job.append(&text, 0.0, TextFormat { font_id, color, background, ..TextFormat::default() });
    };
    add(format!("{:>2}{}", index + 1, if role.is_some() { '*' } else { ' ' }), colors.quiet, Color32::TRANSPARENT);
    let width = if member.columns.len() <= 10 { 1 } else { 3 };
    for (column, row) in member.columns.iter().zip(0..) {
        let is_passed_on = role.is_some_and(|role| population.cut.is_none_or(|cut| (row < cut) == (role == 0)));
        add(
            format!("{column:>width$}"),
            colors.text,
            if is_passed_on { colors.selected } else { Color32::TRANSPARENT },
        );
    }
    add(format!(" {}", member.fitness), colors.accent_ink, Color32::TRANSPARENT);
    job
}
