//! The frame around a board, which carries the coordinates.

use emath::{Rect, pos2};
use nqueens::board::Labels;
use nqueens::{Size, Square};

use super::description::Picture;
use super::figure::Figure;
use super::layout::Layout;
use super::palette::{Color, Palette};

/// The width of a digit, as a share of the labels' height.
const DIGIT_WIDTH: f32 = 0.64;
const MIN_LABEL_HEIGHT: f32 = 10.0;
const MAX_LABEL_HEIGHT: f32 = 19.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardFrame {
    /// The frame's thickness.
    pub width: f32,
    /// `None` for a frame that is too thin for coordinates.
    label_height: Option<f32>,
}

impl BoardFrame {
    /// The frame for a board that takes about `side` with it. It is as thin as its longest label allows.
    pub fn labeled(side: f32, size: Size) -> Self {
        let height = (side / 44.0).clamp(MIN_LABEL_HEIGHT, MAX_LABEL_HEIGHT).round();
        let label_width = size.to_string().len() as f32 * DIGIT_WIDTH * height;
        let width = (side / 26.0).clamp(1.6 * height, 2.1 * height).max(label_width + 0.45 * height);
        Self { width: width.round(), label_height: Some(height) }
    }

    /// The frame of a thumbnail that is `side` wide.
    pub fn thin(side: f32) -> Self {
        Self { width: (side / 50.0).clamp(1.0, 6.0).round(), label_height: None }
    }

    pub fn without_labels(self) -> Self {
        Self { label_height: None, ..self }
    }

    pub fn corner_radius(self) -> f32 {
        (0.4 * self.width).max(self.width.min(3.0))
    }

    /// The frame around `view`, which is the area in which the squares are visible. Paint the squares over it.
    pub fn figures(self, picture: &Picture, layout: &Layout, view: Rect) -> Vec<Figure> {
        let (area, rounding) = (view.expand(self.width), self.corner_radius());
        let mut figures = Vec::new();
        if picture.celebration > 0.0 {
            let rim = (0.17 * self.width).max(2.0) * (3.0 * picture.celebration).min(1.0);
            let color = Palette::SOLVED_INK;
            figures.push(Figure::RoundedFill { area: area.expand(rim), rounding: rounding + rim, color });
        }
        figures.push(Figure::RoundedFill { area, rounding, color: picture.palette.frame });
        if let Some(height) = self.label_height {
            figures.extend(self.labels(picture.labels, layout, view, height, picture.palette.frame_ink));
        }
        figures
    }

    fn labels(self, labels: Labels, layout: &Layout, view: Rect, height: f32, color: Color) -> Vec<Figure> {
        // A slightly smaller font is better than leaving every other label out.
        let height = if layout.is_detailed() && layout.size.get() < 100 {
            height.min(0.62 * layout.cell).max(9.0).floor()
        } else {
            height
        };
        let mut figures = Vec::new();
        for row in labels.labeled_lines(layout.rows.clone(), layout.cell / height / 1.2) {
            let center = pos2(view.left() - self.width / 2.0, layout.center(Square::new(row, 0)).y);
            if view.y_range().contains(center.y) {
                figures.push(Figure::Text { center, height, text: labels.row(row), color });
            }
        }
        for column in labels.labeled_lines(layout.columns.clone(), layout.cell / height / 1.05) {
            let center = pos2(layout.center(Square::new(0, column)).x, view.bottom() + 0.46 * self.width);
            if view.x_range().contains(center.x) {
                figures.push(Figure::Text { center, height, text: labels.column(column), color });
            }
        }
        figures
    }
}
