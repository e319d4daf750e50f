//! The camera that zooms and pans, and the mapping between squares and points on the screen.

use eframe::egui::{Pos2, Rect, Response, Vec2, vec2};
use eframe::emath::GuiRounding;
use nqueens::{Size, Square};

use crate::picture::Layout;

/// The largest side of a square without zoom, in points.
const MAX_CELL: f32 = 180.0;
/// The largest side of a square that zooming reaches, in points.
const MAX_ZOOMED_CELL: f32 = 64.0;
/// The smallest board that can be zoomed. A part of a smaller one would be mistaken for the whole.
const MIN_ZOOMABLE_SIZE: u32 = 17;
/// Squares of at least this many pixels get a whole number of pixels, at the price of a slightly smaller board.
const MIN_SNAPPED_PIXELS: f32 = 6.0;
/// Scrolling this many points zooms by a factor of e.
const SCROLL_PER_ZOOM: f32 = 160.0;

/// The part of the board, or of a tree, that is in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    zoom: f32,
    /// The limit of `zoom`, as computed in the last frame.
    max_zoom: f32,
    /// The center of the view, from 0 to 1 across the board.
    center: Vec2,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, max_zoom: 1.0, center: Vec2::splat(0.5) }
    }
}

impl Camera {
    pub fn zoom_by(&mut self, factor: f32) {
        self.zoom = (self.zoom * factor).max(1.0);
    }

    pub fn can_zoom_in(&self) -> bool {
        self.zoom < self.max_zoom
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// Zooms so that what is under `pointer` stays there.
    fn zoom_at(&mut self, factor: f32, pointer: Pos2, frame: Rect) {
        let zoom = (self.zoom * factor).clamp(1.0, self.max_zoom);
        let offset = (pointer - frame.center()) / frame.size();
        self.center += offset / self.zoom - offset / zoom;
        self.zoom = zoom;
    }

    /// Zooms by this frame's wheel or pinch input, if the pointer is over `response`.
    pub fn zoom_with_wheel(&mut self, response: &Response) {
        let factor =
            response.ctx.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / SCROLL_PER_ZOOM).exp());
        if let Some(pointer) = response.hover_pos()
            && factor != 1.0
        {
            self.zoom_at(factor, pointer, response.rect);
            response.ctx.request_repaint();
        }
    }

    /// Moves the content `by` some points. `whole` is the rectangle of all the content at the current zoom.
    pub fn pan(&mut self, by: Vec2, whole: Rect) {
        self.center -= by / whole.size();
    }

    /// Returns the rectangle of content that fills `frame` without zoom, and grows along each axis up to `max_size`.
    pub fn place(&mut self, frame: Rect, max_size: Vec2) -> Rect {
        let max_growth = (max_size / frame.size()).max(Vec2::splat(1.0));
        self.max_zoom = max_growth.max_elem();
        self.zoom = self.zoom.min(self.max_zoom);
        let growth = max_growth.min(Vec2::splat(self.zoom));
        let reach = Vec2::splat(0.5) / growth;
        self.center = self.center.clamp(reach, Vec2::splat(1.0) - reach);
        Rect::from_min_size(frame.center() - self.center * frame.size() * growth, frame.size() * growth)
    }

    /// Shows about thirty squares to a side, with `square` in the middle.
    pub fn look_at(&mut self, square: Square, size: Size) {
        self.zoom = self.zoom.max(size.get() as f32 / 30.0);
        self.center = relative_center(square, size);
    }

    /// Pans just far enough to bring `square` into view.
    pub fn reveal(&mut self, square: Square, size: Size) {
        let middle = relative_center(square, size);
        let reach = Vec2::splat((0.5 / self.zoom - 1.0 / size.get() as f32).max(0.0));
        self.center = self.center.clamp(middle - reach, middle + reach);
    }
}

/// The center of `square`, from 0 to 1 across the board.
fn relative_center(square: Square, size: Size) -> Vec2 {
    vec2(square.column as f32 + 0.5, square.row as f32 + 0.5) / size.get() as f32
}

/// Where a board is on the screen in one frame.
pub struct Geometry {
    /// The area in which the board is visible. A zoomed board extends beyond it.
    pub view: Rect,
    pub layout: Layout,
}

impl Geometry {
    /// Fits the largest board into `room`, centered and on whole pixels. Also keeps `camera` on the board.
    pub fn new(room: Rect, size: Size, camera: &mut Camera, pixels_per_point: f32) -> Self {
        let squares = size.get() as f32;
        let snap = |cell: f32, round: fn(f32) -> f32| {
            let pixels = cell * pixels_per_point;
            if pixels >= MIN_SNAPPED_PIXELS { round(pixels) / pixels_per_point } else { cell }
        };
        let unzoomed_cell = snap((room.size().min_elem().max(1.0) / squares).min(MAX_CELL), f32::floor);
        let side = Vec2::splat(unzoomed_cell * squares).round_to_pixels(pixels_per_point);
        let view = Rect::from_min_size((room.center() - side / 2.0).round_to_pixels(pixels_per_point), side);

        let can_zoom = size.get() >= MIN_ZOOMABLE_SIZE;
        camera.max_zoom = if can_zoom { (MAX_ZOOMED_CELL * squares / view.width()).max(1.0) } else { 1.0 };
        camera.zoom = camera.zoom.min(camera.max_zoom);
        let cell = snap(unzoomed_cell * camera.zoom, f32::round);
        let reach = Vec2::splat((0.5 * unzoomed_cell / cell).min(0.5));
        camera.center = camera.center.clamp(reach, Vec2::splat(1.0) - reach);
        let origin = if camera.is_zoomed() {
            (view.center() - camera.center * cell * squares).round_to_pixels(pixels_per_point)
        } else {
            view.min
        };

        // The rows and columns that are at least partly visible. The margin absorbs rounding errors.
        let visible = |near: f32, far: f32| (near + 0.001) as u32..((far - 0.001).ceil() as u32).min(size.get());
        let near = (view.min - origin) / cell;
        let far = (view.max - origin) / cell;
        let layout = Layout { size, origin, cell, rows: visible(near.y, far.y), columns: visible(near.x, far.x) };
        Self { view, layout }
    }

    pub fn square_at(&self, point: Pos2) -> Option<Square> {
        let offset = (point - self.layout.origin) / self.layout.cell;
        let square = Square::new(offset.y as u32, offset.x as u32);
        (self.view.contains(point) && self.layout.size.contains(square)).then_some(square)
    }
}
