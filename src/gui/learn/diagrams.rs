//! The panes that chart results: the search tree, a local search's cost over time, and the table that compares the
//! algorithms.

use eframe::egui::{
    Align2, Grid, Label, Rect, RichText, Role, ScrollArea, Sense, TextStyle, Ui, Vec2, WidgetInfo, accesskit, vec2,
};
use nqueens::learn::Algorithm;

use super::comparison::Comparison;
use super::state::LearnAction;
use super::text::format_mean;
use crate::gui::action::Action;
use crate::gui::board::{BoardView, paint_figures, thumbnail};
use crate::gui::shell::{UiContext, widgets};
use crate::picture::{CostChart, TreeLayout, TreeView};

const PREVIEW_SIDE: f32 = 170.0;
/// In points. The pointer picks the nearest node within this distance.
const PICK_DISTANCE: f32 = 6.0;
/// A tree with more nodes than this exposes none of them to a screen reader.
const MAX_DESCRIBED_NODES: usize = 300;
/// In points, at the default font size.
const BAR_LENGTH: f32 = 120.0;
const NUMBER_WIDTH: f32 = 72.0;
/// A narrower table has no column for each algorithm's steps, and gives them only in tooltips.
const MIN_WIDTH_FOR_STEPS: f32 = 680.0;

/// Shows the search tree, which pans and zooms. Hovering over a node previews its board, and a click goes to its step.
pub fn search_tree(ui: &mut Ui, cx: &mut UiContext, board: &mut BoardView) {
    let (layout, frame) = (cx.app.learn().tree(), ui.max_rect());
    if layout.nodes.is_empty() {
        let font = TextStyle::Body.resolve(ui.style());
        ui.painter().text(frame.center(), Align2::CENTER_CENTER, cx.catalog.tree_empty(), font, cx.colors.weak_text);
        return;
    }
    let response = ui.interact(frame, ui.scope_id().with("tree"), Sense::CLICK | Sense::DRAG);
    let camera = &mut board.tree_camera;
    camera.zoom_with_wheel(&response);
    let whole = camera.place(frame, 1.5 * layout.preferred_size());
    camera.pan(response.drag_delta(), whole);
    let view = layout.view(whole, cx.colors.board);
    paint_figures(ui, cx.art, view.figures(frame), frame, None);
    describe_nodes(ui, cx, &layout, &view, frame);

    if response.dragged() {
        return;
    }
    let Some(pointer) = response.hover_pos().or(response.interact_pointer_pos()) else { return };
    let near = view.nodes().map(|(node, area)| (node, area.distance_to_pos(pointer)));
    if let Some((node, _)) = near.filter(|&(_, distance)| distance <= PICK_DISTANCE).min_by(|a, b| a.1.total_cmp(&b.1))
    {
        cx.act_if(response.clicked(), click_action(&layout, node));
        response.on_hover_ui_at_pointer(|ui| {
            ui.set_max_width(1.4 * PREVIEW_SIDE);
            let (_, rect) = ui.allocate_space(Vec2::splat(PREVIEW_SIDE));
            thumbnail(ui, cx, rect, &cx.app.learn().scene_at(layout.path_to(node)));
            ui.label(cx.catalog.describe_node(&layout.nodes[node]));
        });
    }
}

fn click_action(layout: &TreeLayout, node: usize) -> Action {
    let step = layout.nodes[node].step;
    Action::Learn(if layout.is_folded(node) { LearnAction::Unfold(step) } else { LearnAction::ToStep(step) })
}

/// Exposes each node to screen readers as an item that can be clicked.
fn describe_nodes(ui: &Ui, cx: &mut UiContext, layout: &TreeLayout, view: &TreeView, frame: Rect) {
    if layout.nodes.len() > MAX_DESCRIBED_NODES {
        return;
    }
    for (node, area) in view.nodes() {
        let item = ui.interact(area.intersect(frame), ui.scope_id().with(node), Sense::hover());
        item.widget_info(|| WidgetInfo::labeled(Role::TreeItem, true, cx.catalog.describe_node(&layout.nodes[node])));
        ui.ctx().accesskit_node_builder(item.id, |item| item.add_action(accesskit::Action::Click));
        let is_pressed = ui.input(|input| input.has_accesskit_action_request(item.id, accesskit::Action::Click));
        cx.act_if(is_pressed, click_action(layout, node));
    }
}

pub fn cost_chart(ui: &mut Ui, cx: &mut UiContext) {
    let (catalog, room) = (cx.catalog, ui.max_rect());
    let font_size = TextStyle::Small.resolve(ui.style()).size;
    let Some(chart) = CostChart::new(cx.app.learn().run(), catalog.costs_title(), room, font_size) else {
        return;
    };
    paint_figures(ui, cx.art, chart.figures(cx.colors.board), room, None);

    let response = ui.interact(room, ui.scope_id().with("costs"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, catalog.costs_title()));
    let Some(pointer) = response.hover_pos() else { return };
    let distance = |sample: &(u64, u32)| (chart.point(*sample).x - pointer.x).abs();
    if let Some(&(step, cost)) = chart.samples.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))) {
        cx.act_if(response.clicked(), Action::Learn(LearnAction::ToStep(step)));
        response.on_hover_text_at_pointer(catalog.costs_sample(cost, step));
    }
}

pub fn comparison_table(ui: &mut Ui, cx: &mut UiContext) {
    let Some(comparison) = cx.app.learn().comparison() else { return };
    let catalog = cx.catalog;
    let has_steps = ui.available_width() >= MIN_WIDTH_FOR_STEPS * widgets::font_scale(ui);
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        Grid::new("comparison").spacing([14.0, 2.0]).min_row_height(20.0).show(ui, |ui| {
            let headings = [String::new(), catalog.compare_solved(), catalog.compare_boards()];
            for heading in headings.into_iter().chain(has_steps.then(|| catalog.compare_own())) {
                cell(ui, RichText::new(heading).color(cx.colors.accent_ink));
            }
            ui.end_row();
            for algorithm in Algorithm::ALL {
                comparison_row(ui, cx, comparison, algorithm, has_steps);
                ui.end_row();
            }
        });
        ui.horizontal(|ui| {
            let finds_all = comparison.trial.finds_all;
            cx.checkbox(ui, catalog.compare_all(), finds_all, |finds_all| {
                Action::Learn(LearnAction::Compare { finds_all })
            });
            if comparison.is_stopped() {
                cx.button(ui, catalog.compare_again(), Action::Learn(LearnAction::Compare { finds_all }));
            }
            widgets::caption(ui, catalog.compare_explained());
        });
        let mut results = Algorithm::ALL.into_iter().filter_map(|algorithm| comparison.result(algorithm));
        if results.any(|result| result.is_cut_short) {
            widgets::caption(ui, catalog.compare_out_of_time(Comparison::ALGORITHM_TIMEOUT.as_secs()));
        }
    });
}

fn cell(ui: &mut Ui, text: impl Into<RichText>) {
    ui.add(Label::new(text.into().small()).extend());
}

fn comparison_row(ui: &mut Ui, cx: &UiContext, comparison: &Comparison, algorithm: Algorithm, has_steps: bool) {
    let catalog = cx.catalog;
    cell(ui, catalog.algorithm(algorithm));
    let Some(result) = comparison.result(algorithm) else {
        let reason = if !comparison.supports(algorithm) {
            catalog.compare_too_large(algorithm.max_size())
        } else if comparison.is_stopped() {
            catalog.compare_stopped()
        } else {
            "…".to_owned()
        };
        return cell(ui, RichText::new(reason).weak());
    };
    cell(ui, catalog.comparison_outcome(result));

    let length = |algorithm| Some(comparison.result(algorithm)?.boards_per_solution?.ln_1p() as f32);
    let share = length(algorithm).unwrap_or(0.0) / Algorithm::ALL.into_iter().filter_map(length).fold(1.0, f32::max);
    let steps = catalog.comparison_steps(algorithm, result.cost);
    let bar = ui.horizontal(|ui| {
        let scale = widgets::font_scale(ui);
        ui.set_min_width((BAR_LENGTH + NUMBER_WIDTH) * scale);
        let (rect, _) = ui.allocate_exact_size(vec2(BAR_LENGTH * scale, 11.0), Sense::hover());
        ui.painter().rect_filled(rect, 2.0, cx.colors.well);
        let bar = Rect::from_min_size(rect.min, rect.size() * vec2(share, 1.0));
        ui.painter().rect_filled(bar, 2.0, cx.colors.accent_ink);
        cell(ui, format_mean(result.boards_per_solution));
    });
    bar.response.on_hover_text(&steps);
    if has_steps {
        cell(ui, steps);
    }
}
