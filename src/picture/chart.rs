//! A local search's cost over time.

use nqueens::learn::Run;
use nqueens::numerals::grouped;

use super::drawing::Drawing;
use super::figure::{Area, Figure, Point, Stroke};
use super::palette::Palette;

/// A run's first steps do not get the whole width.
const FEWEST_STEPS: u64 = 10;

pub struct Chart {
    /// Steps with their costs. The last is the present one.
    pub samples: Vec<(u64, u32)>,
    title: String,
    last: u64,
    highest: u32,
    plot: Area,
    type_size: f32,
}

impl Chart {
    /// `None` for a systematic search.
    pub fn of(run: &Run, title: String, area: Area, type_size: f32) -> Option<Self> {
        let samples: Vec<(u64, u32)> = run.costs()?.samples().chain([(run.steps(), run.cost()?)]).collect();
        let highest = samples.iter().map(|&(_, cost)| cost).fold(1, u32::max);
        let [left, top, right, bottom] = [3.0, 1.8, 2.5, 1.7].map(|margin| margin * type_size);
        let plot = Area {
            corner: [area.corner[0] + left, area.corner[1] + top],
            extent: [area.extent[0] - left - right, area.extent[1] - top - bottom],
        };
        Some(Self { samples, title, last: run.steps().max(FEWEST_STEPS), highest, plot, type_size })
    }

    /// For a file or the clipboard.
    pub fn drawing(run: &Run, title: String, palette: &'static Palette) -> Option<Drawing> {
        const EXTENT: Point = [1200.0, 640.0];
        let chart = Self::of(run, title.clone(), Area { corner: [0.0; 2], extent: EXTENT }.grown(-20.0), 22.0)?;
        let mut drawing = Drawing::blank(title, EXTENT, palette);
        drawing.figures.extend(chart.figures(palette));
        Some(drawing)
    }

    pub fn point(&self, (step, cost): (u64, u32)) -> Point {
        self.plot.at((step as f64 / self.last as f64) as f32, 1.0 - cost as f32 / self.highest as f32)
    }

    pub fn figures(&self, palette: &Palette) -> Vec<Figure> {
        let height = self.type_size;
        let text = |[x, y]: Point, [right, down]: Point, text: String| Figure::Text {
            centre: [x + right * height, y + down * height],
            height,
            text,
            color: palette.label,
        };
        let mut figures = vec![text(self.plot.at(0.5, 0.0), [0.0, -1.1], self.title.clone())];
        let rule = Stroke::new(1.0, palette.label.towards(palette.surround, 0.7));
        for cost in [0, self.highest / 2, self.highest] {
            figures.push(Figure::Line([self.point((0, cost)), self.point((self.last, cost))], rule));
            figures.push(text(self.point((0, cost)), [-1.5, 0.0], grouped(cost)));
        }
        for step in [0, self.last / 2, self.last] {
            figures.push(text(self.point((step, 0)), [0.0, 1.0], grouped(step)));
        }
        let points: Vec<Point> = self.samples.iter().map(|&sample| self.point(sample)).collect();
        let stroke = Stroke::new(0.12 * height, palette.accent_ink);
        figures.extend(points.windows(2).map(|pair| Figure::Line([pair[0], pair[1]], stroke)));
        figures.extend(points.last().map(|&centre| Figure::Disc { centre, radius: 0.3 * height, color: stroke.color }));
        figures
    }
}
