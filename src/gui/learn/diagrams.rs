//! The panes that show a whole run: the search tree, and a local search's cost over time.

use eframe::egui::{Align2, Rect, Role, Sense, TextStyle, Ui, Vec2, WidgetInfo, accesskit};

use super::state::LearnAction;
use crate::gui::action::Action;
use crate::gui::board::{BoardView, paint_figures, thumbnail};
use crate::gui::shell::UiContext;
use crate::picture::{CostChart, TreeLayout, TreeView};

const PREVIEW_SIDE: f32 = 170.0;
/// In points. The pointer picks the nearest node within this distance.
const PICK_DISTANCE: f32 = 6.0;
/// A tree with more nodes than this exposes none of them to a screen reader.
const MAX_DESCRIBED_NODES: usize = 300;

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
