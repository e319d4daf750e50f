//! Small controls that several panels share.

use std::ops::RangeInclusive;
use std::sync::Arc;

use eframe::egui::containers::menu::MenuButton;
use eframe::egui::style::ScrollAnimation;
use eframe::egui::text::{CCursor, CCursorRange, LayoutJob};
use eframe::egui::{
    Align, Align2, Atom, Button, Color32, FontId, Frame, Galley, Id, Key, KeyboardShortcut, Layout, Margin, Popup,
    Rect, Response, RichText, Role, ScrollArea, Sense, Shape, Slider, Stroke, StrokeKind, TextEdit, TextStyle, Ui,
    UiBuilder, WidgetInfo, WidgetText, accesskit, vec2,
};

use super::theme::{CONTROL_HEIGHT, Colors, RADIUS};

/// The height of a row of controls with its gap, and of a separator with its gap.
pub const ROW: f32 = CONTROL_HEIGHT + 8.0;
pub const RULE: f32 = 14.0;

/// A button with its text in the middle, also when it is made wider.
pub fn button(text: impl Into<WidgetText>) -> Button<'static> {
    Button::new((Atom::grow(), text.into(), Atom::grow())).gap(0.0).min_size(vec2(0.0, CONTROL_HEIGHT))
}

/// The room that the arrow of a menu's button takes.
const MENU_ARROW: f32 = 18.0;

fn menu_arrow() -> Atom<'static> {
    Atom::paint(vec2(9.0, 5.0), |ui, args| {
        let corners = vec![args.rect.left_top(), args.rect.right_top(), args.rect.center_bottom()];
        ui.painter().add(Shape::convex_polygon(corners, args.fallback_text_color, Stroke::NONE));
    })
}

/// A button that opens a menu, and shows that it does.
pub fn menu_button(text: impl Into<WidgetText>) -> Button<'static> {
    Button::new((text.into(), menu_arrow())).gap(8.0).min_size(vec2(0.0, CONTROL_HEIGHT))
}

/// An entry of a menu, with its shortcut at the right.
pub fn menu_item(ui: &Ui, text: String, shortcut: Option<&KeyboardShortcut>) -> Button<'static> {
    const MIN_WIDTH: f32 = 200.0;
    let shortcut = shortcut.map(|shortcut| shortcut_name(ui, shortcut)).unwrap_or_default();
    Button::new(text).shortcut_text(shortcut).min_size(vec2(MIN_WIDTH, 0.0))
}

/// A shortcut as the keyboard prints it, which is the same in every language.
pub fn shortcut_name(ui: &Ui, shortcut: &KeyboardShortcut) -> String {
    let renamed = [("Plus", "+"), ("Minus", "−"), ("Escape", "Esc"), ("Page", "Page ")];
    renamed.into_iter().fold(ui.ctx().format_shortcut(shortcut), |name, (from, to)| name.replace(from, to))
}

/// A menu whose button has this `width`, whatever its text.
pub fn wide_menu(ui: &mut Ui, text: String, width: f32, contents: impl FnOnce(&mut Ui)) {
    let font = fitting_font(ui, &text, TextStyle::Button, width - MENU_ARROW - 6.0);
    let atoms = (Atom::grow(), RichText::new(text).font(font), menu_arrow(), Atom::grow());
    ui.scope(|ui| {
        ui.spacing_mut().button_padding.x = 0.0;
        MenuButton::from_button(Button::new(atoms).gap(5.0).min_size(vec2(width, CONTROL_HEIGHT))).ui(ui, contents);
    });
}

/// Lets Enter press a dialog's button, until another control gets the keys.
pub fn focus_by_default(button: &Response) {
    if button.ctx.memory(|memory| memory.focused()).is_none() {
        button.request_focus();
    }
}

/// Has screen readers speak a label whenever its text changes.
pub fn announce(label: &Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(accesskit::Live::Polite));
}

pub fn menu_button_width(ui: &Ui, text: &str) -> f32 {
    button_width(ui, text) + MENU_ARROW
}

pub fn button_width(ui: &Ui, text: &str) -> f32 {
    text_width(ui, text, TextStyle::Button.resolve(ui.style())) + 2.0 * ui.spacing().button_padding.x
}

fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::WHITE).size().x.ceil()
}

/// A slider without a label. `name` tells screen readers what it is for.
pub fn slider(ui: &mut Ui, name: &str, value: &mut u32, range: RangeInclusive<u32>) -> Response {
    let slider = ui.add(Slider::new(value, range).show_value(false).smart_aim(false));
    slider.widget_info(|| WidgetInfo {
        value: Some((*value).into()),
        ..WidgetInfo::labeled(Role::Slider, slider.enabled(), name)
    });
    if slider.has_focus() {
        focus_ring(ui, slider.rect.expand(3.0));
    }
    slider
}

/// Menus draw their items without an outline, so the one that has the keyboard gets its ring last.
pub fn ring_focus_in_menus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    if let Some(item) = focused.filter(|_| Popup::is_any_open(ui.ctx())) {
        let stroke = ui.visuals().widgets.active.bg_stroke;
        ui.ctx().layer_painter(item.layer_id).rect_stroke(item.rect, RADIUS, stroke, StrokeKind::Inside);
    }
}

fn focus_ring(ui: &Ui, rect: Rect) {
    ui.painter().rect_stroke(rect, RADIUS, Stroke::new(2.0, Colors::of(ui).accent_ink), StrokeKind::Inside);
}

/// A row of controls, all of one height.
pub fn row<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(ui.available_width(), CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(size);
        contents(ui)
    })
    .inner
}

/// Room of a fixed height, so that what follows keeps its place whatever is shown here.
pub fn slot<R>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    contents(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min))))
}

pub fn caption(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).small().weak())
}

/// The font of `style`, made smaller if `text` would be wider than `width` in it.
pub fn fitting_font(ui: &Ui, text: &str, style: TextStyle, width: f32) -> FontId {
    let mut font = style.resolve(ui.style());
    let natural = text_width(ui, text, font.clone());
    if natural > width {
        font.size = (font.size * width / natural).floor().max(1.0);
    }
    font
}

/// As much of `text` as fits into `width`. It takes the colour that it is painted with.
pub fn one_line(ui: &Ui, text: &str, style: TextStyle, width: f32) -> Arc<Galley> {
    let mut line = LayoutJob::simple(text.to_owned(), style.resolve(ui.style()), Color32::PLACEHOLDER, width);
    line.wrap.max_rows = 1;
    line.wrap.break_anywhere = true;
    ui.painter().layout_job(line)
}

pub fn enlarge_type(ui: &mut Ui, scale: f32) {
    for font in ui.style_mut().text_styles.values_mut() {
        font.size = (font.size * scale).round();
    }
}

/// How many times its usual size the type of `ui` is.
pub fn type_scale(ui: &Ui) -> f32 {
    TextStyle::Body.resolve(ui.style()).size / TextStyle::Body.resolve(&ui.ctx().global_style()).size
}

/// A heading on one line, in smaller type if it is too long.
pub fn heading(ui: &mut Ui, text: &str) {
    let font = fitting_font(ui, text, TextStyle::Heading, ui.available_width());
    row(ui, |ui| ui.label(RichText::new(text).font(font)));
}

/// Puts `contents` at the right end of a row.
pub fn at_right<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), contents).inner
}

/// Choices side by side, each painted by `paint` from its rectangle and whether it is chosen and hovered.
fn choices<T: Copy + PartialEq>(
    ui: &mut Ui,
    (id, rect): (Id, Rect),
    (options, current): (&[(T, String)], T),
    role: Role,
    paint: impl Fn(&Ui, Rect, bool, bool),
) -> Option<T> {
    let (colors, width) = (Colors::of(ui), rect.width() / options.len() as f32);
    let mut chosen = None;
    for (index, (value, name)) in options.iter().enumerate() {
        let rect = Rect::from_min_size(rect.min + vec2(index as f32 * width, 0.0), vec2(width, rect.height()));
        let value = *value;
        let response = ui.interact(rect, id.with(index), Sense::click());
        response.widget_info(|| WidgetInfo::selected(role, true, value == current, name));
        if role == Role::Tab {
            // A tab is selected, not checked.
            ui.ctx().accesskit_node_builder(response.id, |node| {
                node.clear_toggled();
                node.set_selected(value == current);
            });
        }
        paint(ui, rect, value == current, response.hovered());
        if response.has_focus() {
            focus_ring(ui, rect.shrink(2.0));
        }
        let ink = if value == current { colors.accent_ink } else { colors.text };
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, name, TextStyle::Button.resolve(ui.style()), ink);
        chosen = chosen.or(response.clicked().then_some(value));
    }
    chosen
}

/// Gives the tab that was clicked.
pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, rect: Rect, options: &[(T, String)], current: T) -> Option<T> {
    let colors = Colors::of(ui);
    let id = ui.scope_id().with("tabs");
    ui.interact(rect, id, Sense::hover()).widget_info(|| WidgetInfo::new(Role::TabList));
    choices(
        &mut ui.new_child(UiBuilder::new().max_rect(rect).accessibility_parent(id)),
        (id, rect),
        (options, current),
        Role::Tab,
        |ui, rect, is_current, is_hovered| {
            if is_current || is_hovered {
                let fill = if is_current { colors.accent_ink } else { colors.line };
                ui.painter().rect_filled(rect.with_min_y(rect.bottom() - 3.0), 1.5, fill);
            }
        },
    )
}

/// A switch with a few positions. Gives the one that was clicked.
pub fn switch<T: Copy + PartialEq>(ui: &mut Ui, options: &[(T, String)], current: T) -> Option<T> {
    let (colors, (id, rect)) = (Colors::of(ui), ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT)));
    ui.painter().rect(rect, RADIUS, colors.well, Stroke::new(1.0, colors.line), StrokeKind::Inside);
    choices(ui, (id, rect), (options, current), Role::RadioButton, |ui, rect, is_current, is_hovered| {
        if is_current {
            ui.painter().rect(rect, RADIUS, colors.selected, Stroke::new(1.0, colors.accent_ink), StrokeKind::Inside);
        } else if is_hovered {
            ui.painter().rect_filled(rect.shrink(1.0), RADIUS, colors.control);
        }
    })
}

/// So that typing replaces the `text` of a box.
pub fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    state.store(ui.ctx(), id);
}

/// A box that shows `value` until it is typed in. Gives the new text on Enter, or when the box is left.
pub fn number_box(ui: &mut Ui, name: &str, value: &str, width: f32) -> Option<String> {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    let mut text = ui.data_mut(|data| data.get_temp::<String>(id)).unwrap_or_else(|| value.to_owned());
    let edit = TextEdit::singleline(&mut text).id(id).char_limit(26).align(Align2::CENTER_CENTER);
    let edit = edit.margin(Margin::symmetric(4, 2)).desired_width(width);
    let output = edit.min_size(vec2(width, CONTROL_HEIGHT)).show(ui);
    let response = Response::clone(&output.response).accessible_name(name);
    if response.gained_focus() {
        select_all(ui, id, &text);
    }
    if response.has_focus() {
        if response.changed() {
            ui.data_mut(|data| data.insert_temp(id, text));
        }
        return None;
    }
    let was_typed = ui.data_mut(|data| data.remove_temp::<String>(id)).is_some() || response.changed();
    (was_typed && !ui.input(|input| input.key_pressed(Key::Escape))).then_some(text)
}

/// In points: how far an arrow key scrolls.
const LINE: f32 = 40.0;
/// Keeps the text clear of the scroll bar.
const BESIDE_THE_BAR: Margin = Margin { right: 12, ..Margin::ZERO };

/// The long part of a dialog. `surroundings` is the room that its heading, button and margins take.
pub fn dialog_body(ui: &mut Ui, surroundings: f32, contents: impl FnOnce(&mut Ui)) {
    let height = ui.ctx().content_rect().height() - surroundings;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).show(ui, |ui| {
        let whole = Frame::new().inner_margin(BESIDE_THE_BAR).show(ui, contents).response.rect.height();
        let page = height - LINE;
        let steps = [
            (Key::ArrowUp, LINE),
            (Key::ArrowDown, -LINE),
            (Key::PageUp, page),
            (Key::PageDown, -page),
            (Key::Home, whole),
            (Key::End, -whole),
        ];
        for (key, step) in steps {
            if ui.input(|input| input.key_pressed(key)) {
                ui.scroll_with_delta_animation(vec2(0.0, step), ScrollAnimation::none());
            }
        }
        follow_focus(ui);
    });
}

/// Brings a control of this scroll area into view when it gets the keys. Call it after the contents.
pub fn follow_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused());
    let id = ui.scope_id().with("focused");
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), focused));
    if let Some(control) = focused.filter(|_| focused != before).and_then(|id| ui.ctx().read_response(id))
        && control.layer_id == ui.layer_id()
        && ui.min_rect().contains_rect(control.rect)
    {
        ui.scroll_to_rect_animation(control.rect, None, ScrollAnimation::none());
    }
}
