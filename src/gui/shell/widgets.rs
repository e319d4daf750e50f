//! Small controls that several panels share.

use std::ops::RangeInclusive;
use std::sync::Arc;

use eframe::egui::containers::menu::MenuButton;
use eframe::egui::style::ScrollAnimation;
use eframe::egui::text::{CCursor, CCursorRange, LayoutJob};
use eframe::egui::{
    Align, Align2, Atom, Button, Color32, ColorImage, FontId, Frame, Galley, Id, Key, KeyboardShortcut, Layout, Margin,
    Popup, Pos2, Rangef, Rect, Response, RichText, Role, ScrollArea, Sense, Shape, Slider, Stroke, StrokeKind,
    TextEdit, TextStyle, TextureHandle, TextureOptions, Ui, UiBuilder, WidgetInfo, WidgetText, accesskit, pos2, vec2,
};

use super::art::WHOLE_TEXTURE;
use super::theme::{self, BODY_TEXT, CONTROL_HEIGHT, Colors, GAP, RADIUS, SMALL_RADIUS};
use crate::gui::excerpt::Excerpt;

/// The height of a row of controls, with the gap below it.
pub const ROW_PITCH: f32 = CONTROL_HEIGHT + GAP;
const MENU_ARROW_WIDTH: f32 = 18.0;
/// How far an arrow key scrolls, in points.
const SCROLL_STEP: f32 = 40.0;
/// Keeps text clear of the scroll bar.
const SCROLL_BAR_MARGIN: Margin = Margin { right: 12, ..Margin::ZERO };

/// A button with its text in the middle, also when it is made wider.
pub fn button(text: impl Into<WidgetText>) -> Button<'static> {
    Button::new((Atom::grow(), text.into(), Atom::grow())).gap(0.0).min_size(vec2(0.0, CONTROL_HEIGHT))
}

fn menu_arrow() -> Atom<'static> {
    Atom::paint(vec2(9.0, 5.0), |ui, args| {
        let corners = vec![args.rect.left_top(), args.rect.right_top(), args.rect.center_bottom()];
        ui.painter().add(Shape::convex_polygon(corners, args.fallback_text_color, Stroke::NONE));
    })
}

/// A button with an arrow that shows that it opens a menu.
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
    let font = fitting_font(ui, &text, TextStyle::Button, width - MENU_ARROW_WIDTH - 6.0);
    let atoms = (Atom::grow(), RichText::new(text).font(font), menu_arrow(), Atom::grow());
    ui.scope(|ui| {
        ui.spacing_mut().button_padding.x = 0.0;
        MenuButton::from_button(Button::new(atoms).gap(5.0).min_size(vec2(width, CONTROL_HEIGHT))).ui(ui, contents);
    });
}

/// Lets Enter press a dialog's button, until another control gets the focus.
pub fn focus_by_default(button: &Response) {
    if button.ctx.memory(|memory| memory.focused()).is_none() {
        button.request_focus();
    }
}

/// Has screen readers speak a label whenever its text changes.
pub fn announce(label: &Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(accesskit::Live::Polite));
}

pub fn button_width(ui: &Ui, text: &str) -> f32 {
    text_width(ui, text, TextStyle::Button.resolve(ui.style())) + 2.0 * ui.spacing().button_padding.x
}

pub fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::WHITE).size().x.ceil()
}

/// A slider without a label. `name` tells screen readers what it is for.
pub fn slider(ui: &mut Ui, name: &str, value: &mut u32, range: RangeInclusive<u32>) -> Response {
    // egui's slider takes the input. It is painted here, because it has no colors of its own for the rail and the handle.
    let invisible = |ui: &mut Ui| {
        ui.set_opacity(0.0);
        ui.add(Slider::new(value, range.clone()).show_value(false).smart_aim(false))
    };
    let slider = ui.scope(invisible).inner;
    // This is how far egui keeps the handle from the ends.
    let rail = slider.rect.x_range().shrink(slider.rect.height() / 2.5);
    let share = (*value - range.start()) as f32 / (range.end() - range.start()).max(1) as f32;
    let handle = pos2(rail.min + share * rail.span(), slider.rect.center().y);
    paint_rail(ui, slider.rect.x_range(), handle, slider.hovered() || slider.dragged());
    slider.widget_info(|| WidgetInfo {
        value: Some((*value).into()),
        ..WidgetInfo::labeled(Role::Slider, slider.enabled(), name)
    });
    if slider.has_focus() {
        focus_ring(ui, slider.rect.expand(3.0));
    }
    slider
}

/// Paints a slider's rail, filled up to its handle.
pub fn paint_rail(ui: &Ui, rail: Rangef, handle: Pos2, is_active: bool) {
    let colors = Colors::from_ui(ui);
    let rail = Rect::from_x_y_ranges(rail, Rangef::point(handle.y).expand(2.0));
    ui.painter().rect_filled(rail, SMALL_RADIUS, colors.outline);
    ui.painter().rect_filled(rail.with_max_x(handle.x), SMALL_RADIUS, colors.accent);
    ui.painter().circle(handle, if is_active { 7.5 } else { 6.5 }, Color32::WHITE, Stroke::new(2.0, colors.accent));
}

/// Paints a ring around the focused menu item, as menus draw no outlines. Call this after everything else is painted.
pub fn paint_menu_focus_ring(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    if let Some(item) = focused
        && Popup::is_any_open(ui.ctx())
    {
        let stroke = ui.visuals().widgets.active.bg_stroke;
        ui.ctx().layer_painter(item.layer_id).rect_stroke(item.rect, RADIUS, stroke, StrokeKind::Inside);
    }
}

pub fn focus_ring(ui: &Ui, rect: Rect) {
    ui.painter().rect_stroke(rect, RADIUS, Stroke::new(2.0, Colors::from_ui(ui).accent_ink), StrokeKind::Inside);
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

/// An area of a fixed height, so that the controls below stay in place whatever `contents` shows.
pub fn slot<R>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    contents(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min))))
}

/// A `Ui` for `room`, which takes no space in `ui`.
pub fn child(ui: &mut Ui, name: &str, room: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(room).layout(Layout::top_down(Align::Min)))
}

/// Paints `source` as large as fits `room`, and returns its area. One texture is kept for each type of source, and
/// `to_image` is called only when the source has changed.
pub fn fitted_image<T: Send + Sync + 'static>(
    ui: &Ui,
    room: Rect,
    source: &Arc<T>,
    to_image: impl FnOnce(&T) -> ColorImage,
) -> Rect {
    let id = Id::unique("fitted image");
    let cached = ui.data(|data| data.get_temp::<(Arc<T>, TextureHandle)>(id));
    let (_, texture) = cached.filter(|(own, _)| Arc::ptr_eq(own, source)).unwrap_or_else(|| {
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureOptions::LINEAR.minification));
        let loaded = (Arc::clone(source), ui.ctx().load_texture("image", to_image(source), options));
        ui.data_mut(|data| data.insert_temp(id, loaded.clone()));
        loaded
    });
    let resolution = texture.resolution_vec2();
    let rect = Rect::from_center_size(room.center(), resolution * (room.size() / resolution).min_elem());
    ui.painter().image(texture.id(), rect, WHOLE_TEXTURE, Color32::WHITE);
    rect
}

/// Paints a part of the user's picture as large as fits `room`. `name` is for screen readers.
pub fn excerpt(ui: &Ui, room: Rect, excerpt: &Arc<Excerpt>, name: &str) {
    let rect = fitted_image(ui, room, excerpt, |Excerpt(pixels)| {
        ColorImage::from_rgb([pixels.width() as usize, pixels.height() as usize], pixels)
    });
    ui.interact(rect, Id::unique("excerpt"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
}

/// Leaves the room down to `y` empty.
pub fn skip_to(ui: &mut Ui, y: f32) {
    ui.add_space((y - ui.cursor().top()).max(0.0));
}

pub fn caption(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).small().weak())
}

/// The font of `style`, made smaller if `text` would be wider than `width` in it.
pub fn fitting_font(ui: &Ui, text: &str, style: TextStyle, width: f32) -> FontId {
    shrink_to_fit(ui, text, style.resolve(ui.style()), width)
}

/// `font`, made smaller if `text` would be wider than `width` in it.
pub fn shrink_to_fit(ui: &Ui, text: &str, mut font: FontId, width: f32) -> FontId {
    let natural_width = text_width(ui, text, font.clone());
    if natural_width > width {
        font.size = (font.size * width / natural_width).floor().max(1.0);
    }
    font
}

/// Lays out as much of `text` as fits in one line of `width`. The color is chosen when the line is painted.
pub fn one_line(ui: &Ui, text: &str, style: TextStyle, width: f32) -> Arc<Galley> {
    let mut line = LayoutJob::simple(text.to_owned(), style.resolve(ui.style()), Color32::PLACEHOLDER, width);
    line.wrap.max_rows = 1;
    line.wrap.break_anywhere = true;
    ui.painter().layout_job(line)
}

pub fn scale_fonts(ui: &mut Ui, scale: f32) {
    for font in ui.style_mut().text_styles.values_mut() {
        font.size = (font.size * scale).round();
    }
}

/// The factor by which `scale_fonts` has enlarged the fonts of `ui`.
pub fn font_scale(ui: &Ui) -> f32 {
    TextStyle::Body.resolve(ui.style()).size / TextStyle::Body.resolve(&ui.ctx().global_style()).size
}

/// A heading on one line, in a smaller font if it is too long.
pub fn heading(ui: &mut Ui, text: &str) {
    let font = fitting_font(ui, text, TextStyle::Heading, ui.available_width());
    row(ui, |ui| ui.label(RichText::new(text).font(font)));
}

/// Puts `contents` at the right end of a row.
pub fn align_right<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), contents).inner
}

/// Shows `options` side by side on one track, with the current one raised. Returns the one that was clicked.
fn segments<T: Copy + PartialEq>(
    ui: &mut Ui,
    id: Id,
    rect: Rect,
    options: &[(T, String)],
    current: T,
    role: Role,
) -> Option<T> {
    let colors = Colors::from_ui(ui);
    ui.painter().rect_filled(rect, RADIUS + 2, colors.track);
    let rect = rect.shrink(2.0);
    let width = rect.width() / options.len() as f32;
    let mut chosen = None;
    for (index, (value, name)) in options.iter().enumerate() {
        let rect = Rect::from_min_size(rect.min + vec2(index as f32 * width, 0.0), vec2(width, rect.height()));
        let is_current = *value == current;
        let response = ui.interact(rect, id.with(index), Sense::click());
        response.widget_info(|| WidgetInfo::selected(role, true, is_current, name));
        if role == Role::Tab {
            // A tab is selected, not checked.
            ui.ctx().accesskit_node_builder(response.id, |node| {
                node.clear_toggled();
                node.set_selected(is_current);
            });
        }
        if is_current {
            ui.painter().rect(rect, RADIUS, colors.control, Stroke::new(1.0, colors.outline), StrokeKind::Inside);
        }
        if response.has_focus() {
            focus_ring(ui, rect);
        }
        let font = if is_current { theme::bold(BODY_TEXT) } else { FontId::proportional(BODY_TEXT) };
        let ink = if is_current || response.hovered() { colors.text } else { colors.weak_text };
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, name, shrink_to_fit(ui, name, font, width - 6.0), ink);
        if response.clicked() {
            chosen.get_or_insert(*value);
        }
    }
    chosen
}

/// A row of tabs. Returns the one that was clicked.
pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, rect: Rect, options: &[(T, String)], current: T) -> Option<T> {
    let id = ui.scope_id().with("tabs");
    ui.interact(rect, id, Sense::hover()).widget_info(|| WidgetInfo::new(Role::TabList));
    let mut tab_list = ui.new_child(UiBuilder::new().max_rect(rect).accessibility_parent(id));
    segments(&mut tab_list, id, rect, options, current, Role::Tab)
}

/// A switch with a few positions. Returns the one that was clicked.
pub fn switch<T: Copy + PartialEq>(ui: &mut Ui, options: &[(T, String)], current: T) -> Option<T> {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    segments(ui, id, rect, options, current, Role::RadioButton)
}

/// Selects all of `text` in the text box `id`, so that typing replaces it.
pub fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    state.store(ui.ctx(), id);
}

/// A box that shows `value` until it is typed in. Returns the new text on Enter, or when the box is left.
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
    let is_canceled = ui.input(|input| input.key_pressed(Key::Escape));
    (was_typed && !is_canceled).then_some(text)
}

/// The scrolling part of a dialog. `reserved_height` is what the dialog's heading, button and margins take.
pub fn dialog_body(ui: &mut Ui, reserved_height: f32, contents: impl FnOnce(&mut Ui)) {
    let height = ui.ctx().content_rect().height() - reserved_height;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).show(ui, |ui| {
        let full_height = Frame::new().inner_margin(SCROLL_BAR_MARGIN).show(ui, contents).response.rect.height();
        let page = height - SCROLL_STEP;
        let steps = [
            (Key::ArrowUp, SCROLL_STEP),
            (Key::ArrowDown, -SCROLL_STEP),
            (Key::PageUp, page),
            (Key::PageDown, -page),
            (Key::Home, full_height),
            (Key::End, -full_height),
        ];
        for (key, step) in steps {
            if ui.input(|input| input.key_pressed(key)) {
                ui.scroll_with_delta_animation(vec2(0.0, step), ScrollAnimation::none());
            }
        }
        scroll_to_focus(ui);
    });
}

/// Scrolls a control of this scroll area into view when it gains the focus. Call this after adding the contents.
pub fn scroll_to_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused());
    let id = ui.scope_id().with("focused");
    let previous = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), focused));
    if focused != previous
        && let Some(control) = focused.and_then(|id| ui.ctx().read_response(id))
        && control.layer_id == ui.layer_id()
        && ui.min_rect().contains_rect(control.rect)
    {
        ui.scroll_to_rect_animation(control.rect, None, ScrollAnimation::none());
    }
}
