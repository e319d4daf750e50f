//! The search tree, which pans and zooms. A node shows its board when pointed at, and leads to its step.

use eframe::egui::{Align2, Rect, Role, Sense, TextStyle, Ui, Vec2, WidgetInfo, accesskit};

use crate::app::{Action, LearnAction};
use crate::picture::{TreeLayout, TreeView};
use crate::ui::board::{BoardView, thumbnail};
use crate::ui::figures;
use crate::ui::pass::Pass;

const PREVIEW_SIDE: f32 = 170.0;
/// In points: the pointer need only be this near to a node.
const REACH: f32 = 6.0;
/// A screen reader gets none of a larger tree's nodes.
const MOST_DESCRIBED: usize = 300;

pub fn show(ui: &mut Ui, pass: &mut Pass, board: &mut BoardView) {
    let (layout, frame) = (pass.app.learn().tree(), ui.max_rect());
    if layout.nodes.is_empty() {
        let font = TextStyle::Body.resolve(ui.style());
        ui.painter().text(frame.center(), Align2::CENTER_CENTER, pass.words.tree_empty(), font, pass.colors.quiet);
        return;
    }
    let response = ui.interact(frame, ui.scope_id().with("tree"), Sense::CLICK | Sense::DRAG);
    let camera = &mut board.tree_camera;
    camera.zoom_with_wheel(&response);
    let whole = camera.place(frame, 1.5 * Vec2::from(layout.roomy_extent()));
    camera.pan(response.drag_delta(), whole);
    let view = layout.view(figures::area(whole), pass.colors.board);
    figures::paint(ui, pass.art, view.figures(figures::area(frame)), frame, None);
    describe(ui, pass, &layout, &view, frame);

    let Some(pointer) = response.hover_pos().or(response.interact_pointer_pos()).filter(|_| !response.dragged()) else {
        return;
    };
    let near = view.nodes().map(|(node, area)| (node, figures::rect(area).distance_to_pos(pointer)));
    if let Some((node, _)) = near.filter(|&(_, distance)| distance <= REACH).min_by(|a, b| a.1.total_cmp(&b.1)) {
        pass.act_if(response.clicked(), action(&layout, node));
        response.on_hover_ui_at_pointer(|ui| {
            ui.set_max_width(1.4 * PREVIEW_SIDE);
            let (_, rect) = ui.allocate_space(Vec2::splat(PREVIEW_SIDE));
            let app = pass.app;
            thumbnail(ui, pass, rect, &app.learn().scene_at(layout.path_to(node)));
            ui.label(pass.words.node(&layout.nodes[node]));
        });
    }
}

/// What a click on a node does.
fn action(layout: &TreeLayout, node: usize) -> Action {
    let step = layout.nodes[node].step;
    Action::Learn(if layout.is_folded(node) { LearnAction::Unfold(step) } else { LearnAction::ToStep(step) })
}

fn describe(ui: &Ui, pass: &mut Pass, layout: &TreeLayout, view: &TreeView, frame: Rect) {
    for (node, area) in view.nodes().filter(|_| layout.nodes.len() <= MOST_DESCRIBED) {
        let item = ui.interact(figures::rect(area).intersect(frame), ui.scope_id().with(node), Sense::hover());
        item.widget_info(|| WidgetInfo::labeled(Role::TreeItem, true, pass.words.node(&layout.nodes[node])));
        ui.ctx().accesskit_node_builder(item.id, |item| item.add_action(accesskit::Action::Click));
        let is_pressed = ui.input(|input| input.has_accesskit_action_request(item.id, accesskit::Action::Click));
        pass.act_if(is_pressed, action(layout, node));
    }
}
