//! Where the squares are on the screen.

use std::ops::Range;

use eframe::egui::{Pos2, Rect, Response, Vec2, vec2};
use eframe::emath::GuiRounding;
use nqueens::{Size, Square};

use crate::picture::Layout;

/// In points: the largest square of a whole board, and the largest that zooming makes.
const LARGEST_SQUARE: f32 = 180.0;
const LARGEST_ZOOMED_SQUARE: f32 = 64.0;
/// A part of a smaller board would be taken for the whole.
const SMALLEST_ZOOMED: u32 = 17;
/// From this many pixels up, all squares are equally wide, at the price of a slightly smaller board.
const SMALLEST_SNAPPED: f32 = 6.0;

/// Scrolling this many points zooms by a factor of e.
const SCROLL_PER_ZOOM: f32 = 160.0;

/// The part of the board, or of a tree, that is in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    zoom: f32,
    /// As the last frame found it.
    most_zoom: f32,
    /// From 0 to 1 across the board.
    center: Vec2,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, most_zoom: 1.0, center: Vec2::splat(0.5) }
    }
}

impl Camera {
    pub fn zoom_by(&mut self, factor: f32) {
        self.zoom = (self.zoom * factor).max(1.0);
    }

    pub fn can_zoom_in(&self) -> bool {
        self.zoom < self.most_zoom
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// Zooms so that what is under `pointer` stays there.
    fn zoom_at(&mut self, factor: f32, pointer: Pos2, frame: Rect) {
        let zoom = (self.zoom * factor).clamp(1.0, self.most_zoom);
        let offset = (pointer - frame.center()) / frame.size();
        self.center += offset / self.zoom - offset / zoom;
        self.zoom = zoom;
    }

    /// With the wheel or a pinch over `response`.
    pub fn zoom_with_wheel(&mut self, response: &Response) {
        let factor =
            response.ctx.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / SCROLL_PER_ZOOM).exp());
        if let Some(pointer) = response.hover_pos().filter(|_| factor != 1.0) {
            self.zoom_at(factor, pointer, response.rect);
            response.ctx.request_repaint();
        }
    }

    /// `whole` is all that there is to see, at this zoom.
    pub fn pan(&mut self, by: Vec2, whole: Rect) {
        self.center -= by / whole.size();
    }

    /// Where something goes that fills `frame` when it is not zoomed, and grows in each direction up to `largest`.
    pub fn place(&mut self, frame: Rect, largest: Vec2) -> Rect {
        let most = (largest / frame.size()).max(Vec2::splat(1.0));
        self.most_zoom = most.max_elem();
        self.zoom = self.zoom.min(self.most_zoom);
        let growth = most.min(Vec2::splat(self.zoom));
        let reach = Vec2::splat(0.5) / growth;
        self.center = self.center.clamp(reach, Vec2::splat(1.0) - reach);
        Rect::from_min_size(frame.center() - self.center * frame.size() * growth, frame.size() * growth)
    }

    /// Shows about thirty squares to a side, with `square` in the middle.
    pub fn look_at(&mut self, square: Square, size: Size) {
        self.zoom = self.zoom.max(size.get() as f32 / 30.0);
        self.center = middle(square, size);
    }

    /// Pans as little as brings `square` into view.
    pub fn reveal(&mut self, square: Square, size: Size) {
        let middle = middle(square, size);
        let reach = Vec2::splat((0.5 / self.zoom - 1.0 / size.get() as f32).max(0.0));
        self.center = self.center.clamp(middle - reach, middle + reach);
    }
}

fn middle(square: Square, size: Size) -> Vec2 {
    vec2(square.column as f32 + 0.5, square.row as f32 + 0.5) / size.get() as f32
}

#[derive(Clone, Copy)]
pub struct Geometry {
    pub size: Size,
    /// The square of the screen in which the board is seen.
    pub frame: Rect,
    /// The corner of the board, which zooming takes out of the frame.
    origin: Pos2,
    /// The side of a square.
    pub cell: f32,
}

impl Geometry {
    /// The largest board that fits `room`, centred and on whole pixels. Also keeps `camera` on the board.
    pub fn new(room: Rect, size: Size, camera: &mut Camera, pixels_per_point: f32) -> Self {
        let squares = size.get() as f32;
        let snapped = |cell: f32, round: fn(f32) -> f32| match cell * pixels_per_point {
            pixels @ SMALLEST_SNAPPED.. => round(pixels) / pixels_per_point,
            _ => cell,
        };
        let fitting = snapped((room.size().min_elem().max(1.0) / squares).min(LARGEST_SQUARE), f32::floor);
        let side = Vec2::splat(fitting * squares).round_to_pixels(pixels_per_point);
        let frame = Rect::from_min_size((room.center() - side / 2.0).round_to_pixels(pixels_per_point), side);
        let mut geometry = Self { size, frame, origin: frame.min, cell: fitting };

        camera.most_zoom = geometry.most_zoom();
        camera.zoom = camera.zoom.min(camera.most_zoom);
        geometry.cell = snapped(fitting * camera.zoom, f32::round);
        let reach = Vec2::splat((0.5 * fitting / geometry.cell).min(0.5));
        camera.center = camera.center.clamp(reach, Vec2::splat(1.0) - reach);
        if camera.is_zoomed() {
            geometry.origin =
                (frame.center() - camera.center * geometry.cell * squares).round_to_pixels(pixels_per_point);
        }
        geometry
    }

    fn most_zoom(&self) -> f32 {
        if self.size.get() < SMALLEST_ZOOMED {
            return 1.0;
        }
        (LARGEST_ZOOMED_SQUARE * self.size.get() as f32 / self.frame.width()).max(1.0)
    }

    pub fn layout(&self) -> Layout {
        let [rows, columns] = self.visible();
        Layout { size: self.size, origin: self.origin, cell: self.cell, rows, columns }
    }

    pub fn board(&self) -> Rect {
        Rect::from_min_size(self.origin, Vec2::splat(self.cell * self.size.get() as f32))
    }

    pub fn rect(&self, square: Square) -> Rect {
        Rect::from_min_size(
            self.origin + vec2(square.column as f32, square.row as f32) * self.cell,
            Vec2::splat(self.cell),
        )
    }

    pub fn center(&self, square: Square) -> Pos2 {
        self.rect(square).center()
    }

    pub fn square_at(&self, point: Pos2) -> Option<Square> {
        let along = (point - self.origin) / self.cell;
        Some(Square::new(along.y as u32, along.x as u32))
            .filter(|&square| self.frame.contains(point) && self.size.contains(square))
    }

    /// The rows and the columns that are at least partly in view.
    pub fn visible(&self) -> [Range<u32>; 2] {
        let [near, far] = [self.frame.min, self.frame.max].map(|corner| (corner - self.origin) / self.cell);
        [(near.y, far.y), (near.x, far.x)]
            .map(|(near, far)| (near + 0.001) as u32..((far - 0.001).ceil() as u32).min(self.size.get()))
    }
}
