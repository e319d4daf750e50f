//! The pane that shows the algorithm's memory: its matrix or array, its call stack, or its population. Nothing is left
//! out; what does not fit is drawn smaller, or scrolls.

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align2, Color32, FontId, Label, Rect, RichText, Role, ScrollArea, Sense, Stroke, TextFormat, TextStyle, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};
use nqueens::Square;
use nqueens::board::Labels;
use nqueens::learn::{Algorithm, Detail, Event, Population};
use nqueens::solver::Axis;

use super::state::Learn;
use crate::gui::shell::theme::Colors;
use crate::gui::shell::{UiContext, widgets};
use crate::i18n::Catalog;
use crate::picture::abbreviate;

/// In points. A smaller cell has no room for a digit, and is drawn as a plain square.
const MIN_TEXT_SIZE: f32 = 10.0;
const POPULATION_GAP: f32 = 28.0;

pub fn show(ui: &mut Ui, cx: &mut UiContext) {
    let (learn, catalog) = (cx.app.learn(), cx.catalog);
    ui.spacing_mut().item_spacing.y = 2.0;
    match learn.run().detail() {
        Detail::Population(members) => show_population(ui, catalog, &members),
        _ if !learn.algorithm().is_systematic() => show_array(ui, catalog, learn),
        detail => ui.columns_const(|[first, second, third]| {
            match detail {
                Detail::Remaining(squares) => show_matrix(first, learn, &catalog.memory_squares_left(), Some(&squares)),
                _ if learn.setup().axis == Axis::Column => show_array(first, catalog, learn),
                _ => show_matrix(first, learn, &catalog.memory_board(), None),
            }
            show_call_stack(second, catalog, learn);
            show_depth_chart(third, catalog, learn);
        }),
    }
}

/// Draws the queens as 1s among 0s or, given the squares that are `left`, those squares and their number in each row
/// that has no queen.
fn show_matrix(ui: &mut Ui, learn: &Learn, title: &str, left: Option<&[Square]>) {
    widgets::caption(ui, title);
    let (colors, size, queens) = (Colors::from_ui(ui), learn.size(), learn.run().queens());
    let room = ui.available_rect_before_wrap();
    let scale = widgets::font_scale(ui);
    let cell = (room.height().min(room.width() - 20.0 * scale) / size.get() as f32).min(26.0 * scale);
    let font = FontId::monospace((0.85 * cell).min(15.0 * scale).floor().max(1.0));
    let area = |square: Square| {
        Rect::from_min_size(room.min + vec2(square.column as f32, square.row as f32) * cell, Vec2::splat(cell))
    };
    let text = |square: Square, text: String, color| {
        ui.painter().text(area(square).center(), Align2::CENTER_CENTER, text, font.clone(), color)
    };
    for square in size.squares() {
        let has_queen = queens.contains(&square);
        if left.is_none() && cell >= MIN_TEXT_SIZE {
            if has_queen {
                ui.painter().rect_filled(area(square), 2.0, colors.selected);
            }
            text(square, u8::from(has_queen).to_string(), if has_queen { colors.text } else { colors.weak_text });
        } else {
            let is_left = left.is_some_and(|left| left.binary_search(&square).is_ok());
            let fill = if has_queen {
                colors.accent_ink
            } else if is_left {
                colors.weak_text
            } else {
                colors.hovered
            };
            let inset = if is_left && !has_queen { 0.22 } else { 0.06 };
            ui.painter().rect_filled(area(square).shrink(inset * cell), 0.0, fill);
        }
    }
    if let Some(left) = left
        && cell >= MIN_TEXT_SIZE
    {
        for row in (0..size.get()).filter(|&row| queens.iter().all(|queen| queen.row != row)) {
            let count = left.iter().filter(|square| square.row == row).count();
            text(Square::new(row, size.get()), count.to_string(), colors.text);
        }
    }
}

/// Shows the queens as an array of each row's column, or each column's row.
fn show_array(ui: &mut Ui, catalog: &Catalog, learn: &Learn) {
    let axis = learn.setup().axis;
    let mut entries = vec!["·".to_owned(); learn.size().as_usize()];
    for queen in learn.run().queens() {
        let Square { row: index, column: value } = axis.orient(queen);
        entries[index as usize] = value.to_string();
    }
    widgets::caption(ui, catalog.memory_array(axis_selector(axis)));
    ScrollArea::vertical().id_salt("array").auto_shrink(false).show(ui, |ui| {
        ui.add(Label::new(RichText::new(format!("[{}]", entries.join(", "))).monospace()).wrap());
    });
}

/// Shows the call stack, with the innermost call on top. The caption gives the depth, because a deep stack scrolls.
fn show_call_stack(ui: &mut Ui, catalog: &Catalog, learn: &Learn) {
    let (run, axis) = (learn.run(), learn.setup().axis);
    let call = |square: Square| {
        let Square { row: level, column: choice } = axis.orient(square);
        match learn.algorithm() {
            Algorithm::Backtracking => catalog.memory_choice(axis_selector(axis), catalog.memory_call(level), choice),
            _ => format!("{} {square}", catalog.memory_call("")),
        }
    };
    let open = run.tree().nodes().iter().filter(|node| node.is_open);
    let mut calls: Vec<String> = open.map(|node| call(node.queen)).collect();
    match run.event() {
        Event::Reject(conflict) => calls.push(call(conflict.b)),
        Event::Backtrack(square) => calls.push(call(square)),
        Event::Start | Event::Solution if learn.algorithm() == Algorithm::Backtracking => {
            calls.push(catalog.memory_call(run.queens().len()));
        }
        Event::Start | Event::Solution => calls.push(catalog.memory_call("")),
        _ => {}
    }
    widgets::caption(ui, catalog.memory_call_stack(calls.len()));
    let mut font = widgets::fitting_font(ui, "solve(31) col ← 31", TextStyle::Monospace, ui.available_width() - 8.0);
    let by_height = ui.available_height() / (learn.size().get() + 1) as f32 / 1.2;
    font.size = font.size.min(by_height.max(MIN_TEXT_SIZE).floor());
    ScrollArea::vertical().id_salt("stack").auto_shrink(false).show(ui, |ui| {
        calls.reverse();
        ui.add(Label::new(RichText::new(calls.join("\n")).font(font)).extend());
    });
}

/// Draws a bar chart of how many queens were placed at each depth.
fn show_depth_chart(ui: &mut Ui, catalog: &Catalog, learn: &Learn) {
    let font = widgets::fitting_font(ui, &catalog.chart_title(), TextStyle::Small, ui.available_width());
    ui.label(RichText::new(catalog.chart_title()).font(font).weak());
    let colors = Colors::from_ui(ui);
    let placed = &learn.run().counters().placed_at[..learn.size().as_usize()];
    let max_count = placed.iter().copied().fold(1, u64::max);
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, catalog.chart_with_values(format!("{placed:?}"))));

    let font = TextStyle::Small.resolve(ui.style());
    let plot = rect.shrink2(vec2(0.0, 1.3 * font.size));
    let width = plot.width() / placed.len() as f32;
    for (depth, &count) in placed.iter().enumerate().filter(|&(_, &count)| count > 0) {
        let left = plot.left() + depth as f32 * width;
        let top = plot.bottom() - (plot.height() * count as f32 / max_count as f32).max(1.0);
        let bar = Rect::from_min_max(pos2(left + 0.12 * width, top), pos2(left + 0.88 * width, plot.bottom()));
        ui.painter().rect_filled(bar, 0.0, colors.accent_ink);
        let figure = abbreviate(count);
        if widgets::text_width(ui, &figure, font.clone()) <= width {
            ui.painter().text(bar.center_top(), Align2::CENTER_BOTTOM, figure, font.clone(), colors.text);
        }
    }
    ui.painter().hline(plot.x_range(), plot.bottom(), Stroke::new(1.0, colors.line));
    for depth in Labels::FromZero.labeled_lines(0..learn.size().get(), width / font.size) {
        let below = pos2(plot.left() + (depth as f32 + 0.5) * width, plot.bottom() + 1.0);
        ui.painter().text(below, Align2::CENTER_TOP, depth, font.clone(), colors.weak_text);
    }
    if let Some(pointer) = response.hover_pos() {
        let depth = (((pointer.x - plot.left()) / width) as usize).min(placed.len() - 1);
        response.on_hover_text_at_pointer(catalog.chart_bar(placed[depth], depth));
    }
}

/// The Fluent selector for a search by rows or by columns.
fn axis_selector(axis: Axis) -> &'static str {
    if axis == Axis::Row { "row" } else { "column" }
}

fn show_population(ui: &mut Ui, catalog: &Catalog, population: &Population) {
    let size = population.members[0].columns.len();
    widgets::caption(ui, catalog.population_title(size * (size - 1) / 2));
    let members: Vec<LayoutJob> =
        (0..population.members.len()).map(|index| layout_member(ui, population, index)).collect();
    let width =
        members.iter().map(|job| ui.painter().layout_job(job.clone()).size().x).fold(0.0, f32::max) + POPULATION_GAP;
    let columns = ((ui.available_width() / width) as usize).clamp(1, 4);
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = POPULATION_GAP;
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

/// Lays out a member as ` 3 24748552 24`: its number, its queens and its fitness. A parent's number has a star.
fn layout_member(ui: &Ui, population: &Population, index: usize) -> LayoutJob {
    let colors = Colors::from_ui(ui);
    let member = &population.members[index];
    let role = population.parents.and_then(|parents| parents.iter().position(|&parent| parent == index));
    let mut job = LayoutJob::default();
    let mut add = |text: String, color, background| {
        let font_id = TextStyle::Monospace.resolve(ui.style());
        job.append(&text, 0.0, TextFormat { font_id, color, background, ..TextFormat::default() });
    };
    add(format!("{:>2}{}", index + 1, if role.is_some() { '*' } else { ' ' }), colors.weak_text, Color32::TRANSPARENT);
    let width = if member.columns.len() <= 10 { 1 } else { 3 };
    for (column, row) in member.columns.iter().zip(0..) {
        let is_passed_on = role.is_some_and(|role| population.cut.is_none_or(|cut| (row < cut) == (role == 0)));
        let background = if is_passed_on { colors.selected } else { Color32::TRANSPARENT };
        add(format!("{column:>width$}"), colors.text, background);
    }
    add(format!(" {}", member.fitness), colors.accent_ink, Color32::TRANSPARENT);
    job
}
