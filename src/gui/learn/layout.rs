//! The layout of Learn beside its panel: the board and the code above the panes, and the timeline below.

use eframe::egui::{
    Align2, CursorIcon, Key, Label, Rect, RichText, Role, Sense, Stroke, TextStyle, Ui, UiBuilder, Vec2, WidgetInfo,
    pos2, vec2,
};

use super::compare_pane::comparison_chart;
use super::diagrams::{cost_chart, search_tree};
use super::state::{LearnAction, LearnPane, LearnPart};
use super::{code_pane, memory_pane};
use crate::gui::action::Action;
use crate::gui::board::{self, BoardView};
use crate::gui::message::Tone;
use crate::gui::shell::theme::{BAR_HEIGHT, CONTROL_HEIGHT, GAP, MIN_PROJECTED_TEXT, PADDING};
use crate::gui::shell::{Icon, UiContext, widgets};

/// In a window larger than this the text grows, so that it reads well on a projector.
const BASE_WINDOW_SIZE: Vec2 = vec2(1280.0, 720.0);
const MAX_TEXT_SCALE: f32 = 1.5;
/// The width that the code needs. With less beside the board, the code is one of the panes.
const CODE_WIDTH: f32 = 330.0;
const MIN_BOARD_SIDE: f32 = 200.0;
const MIN_PANE_HEIGHT: f32 = 150.0;
const TAB_WIDTH: f32 = 92.0;
const HANDLE_RADIUS: f32 = 7.0;
/// In points. A click this near to a solution's tick goes to that solution.
const SNAP_DISTANCE: f32 = 3.0;

/// The factor by which Learn's text grows in a large window.
pub fn text_scale(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().size() / BASE_WINDOW_SIZE).min_elem().clamp(1.0, MAX_TEXT_SCALE)
}

/// Makes the small text styles of `ui` large enough for a projector.
pub fn enlarge_small_text(ui: &mut Ui) {
    for style in [TextStyle::Small, TextStyle::Monospace] {
        ui.style_mut().text_styles.entry(style).and_modify(|font| font.size = MIN_PROJECTED_TEXT);
    }
}

/// Fills `ui` with all of Learn but its panel.
pub fn learn_stage(ui: &mut Ui, cx: &mut UiContext, board: &mut BoardView) {
    enlarge_small_text(ui);
    let (room, footer) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - BAR_HEIGHT);
    let code_width = CODE_WIDTH * text_scale(ui);
    let has_room_for_code = room.width() >= code_width + 1.5 * MIN_BOARD_SIDE;
    match cx.app.learn().enlarged() {
        Some(LearnPart::Board) => board::show(&mut widgets::child(ui, "board", room), cx, board),
        Some(LearnPart::Pane) => show_panes(ui, cx, board, room, true),
        // The comparison is not about the board, and so takes its room too.
        None if cx.app.learn().pane() == LearnPane::Compare => show_panes(ui, cx, board, room, !has_room_for_code),
        None => {
            let (mut top, bottom) = room.split_top_bottom_at_y(divider(ui, cx, room, 1, MIN_PANE_HEIGHT));
            if has_room_for_code {
                let code;
                (top, code) = top.split_left_right_at_x(divider(ui, cx, top, 0, code_width));
                let mut code = widgets::child(ui, "code", code.shrink2(vec2(0.0, GAP)).with_max_x(code.right() - GAP));
                widgets::scale_fonts(&mut code, text_scale(ui));
                code_pane::show(&mut code, cx);
            }
            board::show(&mut widgets::child(ui, "board", top), cx, board);
            show_panes(ui, cx, board, bottom, !has_room_for_code);
        }
    }
    ui.painter().rect_filled(footer, 0.0, cx.colors.panel);
    ui.painter().hline(footer.x_range(), footer.top(), Stroke::new(1.0, cx.colors.line));
    timeline(ui, cx, footer.shrink2(vec2(PADDING, GAP)));
}

/// Shows a draggable line that splits `room` along `axis` (0 for x, 1 for y), and returns its coordinate. The
/// board comes before the line, and at least `min_after` is left after it.
fn divider(ui: &Ui, cx: &mut UiContext, room: Rect, axis: usize, min_after: f32) -> f32 {
    const GRIP: f32 = 4.0;
    let mut percentages = cx.app.settings().learn_dividers;
    let (start, length) = (room.min[axis], room.size()[axis]);
    let clamp = |at: f32| at.min(start + length - min_after).max(start + MIN_BOARD_SIDE).round();
    let at = clamp(start + length * f32::from(percentages[axis]) / 100.0);
    let mut line = room;
    line.min[axis] = at;
    line.max[axis] = at;
    let response = ui.interact(line.expand(GRIP).intersect(room), ui.scope_id().with(("divider", axis)), Sense::DRAG);
    if let Some(pointer) = response.interact_pointer_pos()
        && response.dragged()
    {
        percentages[axis] = (100.0 * (clamp(pointer[axis]) - start) / length).round() as u8;
        if percentages != cx.app.settings().learn_dividers {
            cx.change_settings(|settings| settings.learn_dividers = percentages);
        }
    }
    if response.hovered() || response.dragged() {
        ui.painter().line_segment([line.min, line.max], Stroke::new(4.0, cx.colors.accent_ink));
    }
    response.on_hover_and_drag_cursor([CursorIcon::ResizeHorizontal, CursorIcon::ResizeVertical][axis]);
    at
}

/// Fills `room` with the tabs of the panes and the chosen pane. `has_code` says whether the code is one of the panes.
fn show_panes(ui: &mut Ui, cx: &mut UiContext, board: &mut BoardView, room: Rect, has_code: bool) {
    ui.painter().rect_filled(room, 0.0, cx.colors.panel);
    ui.painter().hline(room.x_range(), room.top(), Stroke::new(1.0, cx.colors.line));
    let ui = &mut widgets::child(ui, "panes", room.shrink2(vec2(GAP, 0.0)).with_min_y(room.top() + GAP - 2.0));
    let (learn, catalog) = (cx.app.learn(), cx.catalog);
    let is_systematic = learn.algorithm().is_systematic();
    let diagram = if is_systematic { catalog.pane_tree() } else { catalog.pane_cost() };
    let mut panes = vec![
        (LearnPane::Diagram, diagram),
        (LearnPane::Memory, catalog.pane_memory()),
        (LearnPane::Compare, catalog.pane_compare()),
    ];
    if has_code {
        panes.insert(1, (LearnPane::Code, catalog.pane_code()));
    }
    let shown = if learn.pane() == LearnPane::Code && !has_code { LearnPane::default() } else { learn.pane() };

    let (header, rest) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + CONTROL_HEIGHT);
    let width = (TAB_WIDTH * panes.len() as f32).min(header.width() - CONTROL_HEIGHT - GAP);
    let tabs = Rect::from_min_size(header.min, vec2(width, header.height()));
    if let Some(pane) = widgets::tabs(ui, tabs, &panes, shown) {
        cx.act(Action::Learn(LearnAction::Show(pane)));
    }
    let (icon, name, enlarged) = match learn.enlarged() {
        None => (Icon::ENLARGE, catalog.learn_enlarge(), Some(LearnPart::Pane)),
        Some(_) => (Icon::SHRINK, catalog.learn_shrink(), None),
    };
    widgets::align_right(&mut ui.new_child(UiBuilder::new().max_rect(header)), |ui| {
        cx.icon_button(ui, icon, name, Action::Learn(LearnAction::Enlarge(enlarged)));
        if shown == LearnPane::Diagram && is_systematic && header.width() - width > 4.0 * TAB_WIDTH {
            ui.allocate_ui(vec2(header.width() - width - CONTROL_HEIGHT - 3.0 * GAP, header.height()), |ui| {
                ui.add(Label::new(RichText::new(catalog.tree_key()).small().weak()).truncate());
            });
        }
    });

    let mut pane = ui.new_child(UiBuilder::new().id_salt(shown as u8).max_rect(rest.shrink2(vec2(0.0, 2.0))));
    widgets::scale_fonts(&mut pane, text_scale(ui));
    match shown {
        LearnPane::Diagram if is_systematic => {
            board.zooms_tree = true;
            search_tree(&mut pane, cx, board);
        }
        LearnPane::Diagram => cost_chart(&mut pane, cx),
        LearnPane::Code => code_pane::show(&mut pane, cx),
        LearnPane::Memory => memory_pane::show(&mut widgets::child(&mut pane, "memory", rest.shrink(GAP)), cx),
        LearnPane::Compare => comparison_chart(&mut pane, cx),
    }
}

/// Shows the slider that seeks to a step, with a tick for each solution.
fn timeline(ui: &mut Ui, cx: &mut UiContext, room: Rect) {
    let (learn, catalog, colors) = (cx.app.learn(), cx.catalog, cx.colors);
    let (last, has_end) = learn.timeline_extent();
    let label = |step: u64| if has_end { catalog.timeline_step_of(last, step) } else { catalog.timeline_step(step) };
    let font = TextStyle::Small.resolve(ui.style());
    // Measure the label at its widest, so that the rail keeps its length as the step changes.
    let label_width = ui.painter().layout_no_wrap(label(last.max(888)), font.clone(), colors.weak_text).size().x + 6.0;
    ui.painter().text(room.right_center(), Align2::RIGHT_CENTER, label(learn.run().steps()), font, colors.weak_text);

    let area = room.with_max_x(room.right() - (label_width / 20.0).ceil() * 20.0);
    let rail = area.x_range().shrink(HANDLE_RADIUS);
    let x_of = |step: u64| rail.min + rail.span() * (step as f64 / last.max(1) as f64) as f32;
    let response = ui.interact(area, ui.scope_id().with("timeline"), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo {
        value: Some(learn.step() as f64),
        ..WidgetInfo::labeled(Role::Slider, true, catalog.timeline_name())
    });

    let mut wanted = None;
    if let Some(pointer) = response.interact_pointer_pos() {
        let share = f64::from(((pointer.x - rail.min) / rail.span()).clamp(0.0, 1.0));
        let distance = |step: &u64| (x_of(*step) - pointer.x).abs();
        let nearest = learn.solution_steps().iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let snapped = nearest.filter(|step| distance(step) <= SNAP_DISTANCE);
        wanted = Some(snapped.unwrap_or((share * last as f64).round() as u64));
    } else if response.has_focus() && ui.input(|input| input.key_pressed(Key::Home)) {
        wanted = Some(0);
    } else if response.has_focus() && ui.input(|input| input.key_pressed(Key::End)) {
        wanted = Some(last);
    }
    if let Some(step) = wanted.filter(|&step| step != learn.step()) {
        cx.act(Action::Learn(LearnAction::ToStep(step)));
    }

    let y = area.center().y;
    for &step in learn.solution_steps() {
        ui.painter().vline(x_of(step), y - 10.0..=y - 4.0, Stroke::new(1.0, colors.tone(Tone::Good)));
    }
    widgets::paint_rail(ui, rail, pos2(x_of(learn.step()), y), response.hovered() || response.dragged());
    if response.has_focus() {
        widgets::focus_ring(ui, area.expand(3.0));
    }
}
