//! The few shapes that every board is made of. All colours are opaque, so none tints another.

use super::art::Artwork;
use super::palette::Color;

/// Right and down, in the window's points or a file's pixels.
pub type Point = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub corner: Point,
    pub extent: Point,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub width: f32,
    pub color: Color,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Fill(Area, Color),
    /// The stroke runs inside the area.
    Frame {
        area: Area,
        rounding: f32,
        stroke: Stroke,
    },
    Line([Point; 2], Stroke),
    Triangle([Point; 3], Color),
    Disc {
        centre: Point,
        radius: f32,
        color: Color,
    },
    Ring {
        centre: Point,
        radius: f32,
        stroke: Stroke,
    },
    Artwork {
        area: Area,
        artwork: Artwork,
        opacity: f32,
    },
    Text {
        centre: Point,
        height: f32,
        text: String,
        color: Color,
    },
    /// The picture's [`Raster`](super::Raster), stretched over this area.
    Raster(Area),
}

impl Area {
    pub fn around([x, y]: Point, side: f32) -> Self {
        Self { corner: [x - side / 2.0, y - side / 2.0], extent: [side; 2] }
    }

    /// The point so far across and so far down, each from 0 to 1.
    pub fn at(self, across: f32, down: f32) -> Point {
        [self.corner[0] + across * self.extent[0], self.corner[1] + down * self.extent[1]]
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// With `margin` added on every side.
    pub fn grown(self, margin: f32) -> Self {
        Self { corner: self.corner.map(|at| at - margin), extent: self.extent.map(|length| length + 2.0 * margin) }
    }

    /// From this area's corner to the far corner of `other`.
    pub fn through(self, other: Self) -> Self {
        let [right, bottom] = other.at(1.0, 1.0);
        Self { corner: self.corner, extent: [right - self.corner[0], bottom - self.corner[1]] }
    }
}

impl Stroke {
    pub fn new(width: f32, color: Color) -> Self {
        Self { width, color }
    }
}

/// The point that lies `distance` from `from` on the way to `to`.
pub(super) fn towards(from: Point, to: Point, distance: f32) -> Point {
    let share = distance / length(from, to).max(f32::EPSILON);
    [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
}

pub(super) fn length(from: Point, to: Point) -> f32 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}
