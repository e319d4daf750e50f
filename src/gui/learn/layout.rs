//! The layout of the Learn tab: the board at the left, the step panel above the panes at the right, and the timeline
//! below.

use eframe::egui::{
    Align2, CursorIcon, Key, Rect, Role, Sense, Stroke, TextStyle, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};

use super::diagrams::{comparison_table, cost_chart, search_tree};
use super::panel::step_panel;
use super::state::{LearnAction, LearnPane, LearnPart};
use super::{code_pane, memory_pane};
use crate::gui::action::Action;
use crate::gui::board::{self, BoardView};
use crate::gui::message::Tone;
use crate::gui::shell::theme::{self, CONTROL_HEIGHT};
use crate::gui::shell::{Icon, UiContext, widgets};

const TIMELINE_HEIGHT: f32 = 30.0;
const PADDING: Vec2 = vec2(14.0, 6.0);
/// In a window larger than this the text grows, so that it reads well on a projector.
const BASE_WINDOW_SIZE: Vec2 = vec2(1280.0, 720.0);
const MAX_TEXT_SCALE: f32 = 1.5;
const MIN_FONT_SIZE: f32 = 14.0;
/// The minimum space before and after a divider: along x, and then along y.
const DIVIDER_MARGINS: [[f32; 2]; 2] = [[160.0, 340.0], [156.0, 120.0]];
/// In a narrower window, the Compare pane takes the whole width.
const MIN_WIDTH_FOR_TABLE: f32 = 1000.0;
const CODE_WIDTH: f32 = 352.0;
const MIN_STEP_WIDTH: f32 = 236.0;
const TAB_WIDTH: f32 = 96.0;
const HANDLE_RADIUS: f32 = 7.0;
/// In points. A click this near to a solution's tick goes to that solution.
const SNAP_DISTANCE: f32 = 3.0;

/// Shows the whole tab, apart from its toolbar.
pub fn screen(ui: &mut Ui, cx: &mut UiContext, board: &mut BoardView) {
    for style in [TextStyle::Small, TextStyle::Monospace] {
        ui.style_mut().text_styles.entry(style).and_modify(|font| font.size = MIN_FONT_SIZE);
    }
    let scale = (ui.ctx().content_rect().size() / BASE_WINDOW_SIZE).min_elem().clamp(1.0, MAX_TEXT_SCALE);
    let (room, footer) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - TIMELINE_HEIGHT);
    let is_table_cramped = cx.app.learn().pane() == LearnPane::Compare && room.width() < MIN_WIDTH_FOR_TABLE;
    match cx.app.learn().enlarged().or(is_table_cramped.then_some(LearnPart::Pane)) {
        Some(LearnPart::Board) => show_board(ui, cx, board, room),
        Some(LearnPart::Pane) => show_panes(&mut child_ui(ui, "dock", room.shrink2(PADDING)), cx, board, scale, true),
        None => {
            let (left, right) = room.split_left_right_at_x(divider(ui, cx, room, 0));
            let (top, bottom) = right.split_top_bottom_at_y(divider(ui, cx, right, 1));
            show_board(ui, cx, board, left);
            let is_code_shown = step_and_code(ui, cx, top.shrink2(PADDING), scale);
            let mut panes = child_ui(ui, "dock", bottom.shrink2(PADDING * vec2(1.0, 0.5)));
            show_panes(&mut panes, cx, board, scale, !is_code_shown);
        }
    }
    ui.painter().hline(footer.x_range(), footer.top(), Stroke::new(1.0, cx.colors.line));
    timeline(ui, cx, footer.shrink2(vec2(PADDING.x, 0.0)));
}

fn child_ui(ui: &mut Ui, name: &str, room: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(room))
}

fn show_board(ui: &mut Ui, cx: &mut UiContext, view: &mut BoardView, room: Rect) {
    ui.painter().rect_filled(room.with_max_x(room.right() - 1.0), 0.0, theme::color(cx.colors.board.surround));
    board::show(&mut child_ui(ui, "board", room), cx, view);
}

/// Shows the step panel, with the code beside it if that fits. Returns whether the code is shown.
fn step_and_code(ui: &mut Ui, cx: &mut UiContext, room: Rect, scale: f32) -> bool {
    let code_width = (CODE_WIDTH * scale).max(room.width() / 2.0);
    if room.width() - code_width < MIN_STEP_WIDTH {
        step_panel(&mut child_ui(ui, "step", room), cx, scale);
        return false;
    }
    let (step, code) = room.split_left_right_at_x(room.right() - code_width);
    step_panel(&mut child_ui(ui, "step", step.with_max_x(step.right() - 10.0)), cx, scale);
    let mut code = child_ui(ui, "code", code);
    widgets::scale_fonts(&mut code, scale);
    code_pane::show(&mut code, cx);
    true
}

/// Shows a draggable line that splits `room` along `axis` (0 for x, 1 for y), and returns its coordinate.
fn divider(ui: &Ui, cx: &mut UiContext, room: Rect, axis: usize) -> f32 {
    const GRIP: f32 = 4.0;
    let mut percentages = cx.app.settings().learn_dividers;
    let (start, length) = (room.min[axis], room.size()[axis]);
    let [before, after] = DIVIDER_MARGINS[axis];
    let clamp = |at: f32| at.min(start + length - after).max(start + before).round();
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
    let is_active = response.hovered() || response.dragged();
    let stroke = if is_active { Stroke::new(2.0, cx.colors.accent_ink) } else { Stroke::new(1.0, cx.colors.line) };
    ui.painter().line_segment([line.min, line.max], stroke);
    response.on_hover_and_drag_cursor([CursorIcon::ResizeHorizontal, CursorIcon::ResizeVertical][axis]);
    at
}

/// Shows the tabs of the panes, and the chosen pane. `scale` is the text scale, and `has_code` says whether the code is
/// one of the panes.
fn show_panes(ui: &mut Ui, cx: &mut UiContext, board: &mut BoardView, scale: f32, has_code: bool) {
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
    let width = (TAB_WIDTH * panes.len() as f32).min(header.width() - CONTROL_HEIGHT - 4.0);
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
    });

    let mut pane = ui.new_child(UiBuilder::new().id_salt(shown as u8).max_rect(rest.with_min_y(rest.top() + 4.0)));
    widgets::scale_fonts(&mut pane, scale);
    match shown {
        LearnPane::Diagram if is_systematic => {
            board.zooms_tree = true;
            search_tree(&mut pane, cx, board);
        }
        LearnPane::Diagram => cost_chart(&mut pane, cx),
        LearnPane::Code => code_pane::show(&mut pane, cx),
        LearnPane::Memory => memory_pane::show(&mut pane, cx),
        LearnPane::Compare => comparison_table(&mut pane, cx),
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

    let (y, now) = (area.center().y, x_of(learn.step()));
    ui.painter().hline(rail, y, Stroke::new(4.0, colors.hovered));
    ui.painter().hline(rail.min..=now, y, Stroke::new(4.0, colors.accent_ink));
    for &step in learn.solution_steps() {
        ui.painter().vline(x_of(step), y - 8.0..=y - 3.0, Stroke::new(1.0, colors.tone(Tone::Good)));
    }
    let outline =
        if response.has_focus() { Stroke::new(2.5, colors.accent_ink) } else { Stroke::new(1.5, colors.text) };
    ui.painter().circle(pos2(now, y), HANDLE_RADIUS, colors.control, outline);
}
