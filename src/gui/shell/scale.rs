//! The window's size, and the text scale that fits it.

use eframe::egui::{Context, Vec2, vec2};

use crate::gui::settings::{TextScale, WindowShape};

/// The smallest window in which every control fits, in points.
pub const MIN_WINDOW_SIZE: Vec2 = vec2(640.0, 480.0);

/// The window's size as the desktop counts it, whatever the text's scale.
fn window_size(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}

/// The window's current shape. A maximized or full-screen window keeps the `last` size, to which it will return.
pub fn window_shape(ctx: &Context, last: WindowShape) -> WindowShape {
    let viewport = ctx.input(|input| input.viewport().clone());
    let is_maximized = viewport.maximized == Some(true);
    if is_maximized || viewport.fullscreen == Some(true) {
        return WindowShape { is_maximized, ..last };
    }
    WindowShape { size: [window_size(ctx).x as u16, window_size(ctx).y as u16], is_maximized }
}

/// Limits `wanted` to the largest scale at which all controls still fit the window.
pub fn fitting_text_scale(ctx: &Context, wanted: TextScale) -> TextScale {
    let max_percent = (100.0 * (window_size(ctx) / MIN_WINDOW_SIZE).min_elem().max(1.0)) as u64;
    TextScale::from_percent(max_percent.min(wanted.percent().into()))
}
