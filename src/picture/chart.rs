//! The line chart of a local search's cost over time.

use emath::{Pos2, Rect, Vec2, vec2};
use nqueens::learn::Run;
use nqueens::numerals::grouped;

use super::drawing::Drawing;
use super::figure::{Figure, Stroke};
use super::palette::Palette;

/// The horizontal axis spans at least this many steps, so that a run's first steps do not get the whole width.
const MIN_AXIS_STEPS: u64 = 10;

pub struct CostChart {
    /// Steps with their costs. The last is the present one.
    pub samples: Vec<(u64, u32)>,
    title: String,
    last_step: u64,
    max_cost: u32,
    plot: Rect,
    font_size: f32,
}

impl CostChart {
    /// Lays out the chart in `area`. Returns `None` for a systematic search, which has no cost.
    pub fn new(run: &Run, title: String, area: Rect, font_size: f32) -> Option<Self> {
        let samples: Vec<(u64, u32)> = run.costs()?.samples().chain([(run.steps(), run.cost()?)]).collect();
        let max_cost = samples.iter().map(|&(_, cost)| cost).fold(1, u32::max);
        let plot = Rect::from_min_max(area.min + vec2(3.0, 1.8) * font_size, area.max - vec2(2.5, 1.7) * font_size);
        Some(Self { samples, title, last_step: run.steps().max(MIN_AXIS_STEPS), max_cost, plot, font_size })
    }

    /// The chart of `run` under `heading`, laid out for a file or the clipboard.
    pub fn drawing(run: &Run, heading: String, title: String, palette: &'static Palette) -> Option<Drawing> {
        const EXTENT: Vec2 = vec2(1200.0, 700.0);
        let chart = Self::new(run, title, Rect::from_min_size(Pos2::ZERO, EXTENT).shrink(20.0).with_min_y(76.0), 22.0)?;
        let mut drawing = Drawing::blank(heading.clone(), EXTENT, palette);
        let (center, color) = (Pos2::new(EXTENT.x / 2.0, 42.0), palette.surround.text_color());
        drawing.figures.push(Figure::Text { center, height: 30.0, text: heading, color });
        drawing.figures.extend(chart.figures(palette));
        Some(drawing)
    }

    pub fn point(&self, (step, cost): (u64, u32)) -> Pos2 {
        let across = (step as f64 / self.last_step as f64) as f32;
        self.plot.lerp_inside([across, 1.0 - cost as f32 / self.max_cost as f32])
    }

    pub fn figures(&self, palette: &Palette) -> Vec<Figure> {
        let height = self.font_size;
        let text = |anchor: Pos2, offset: Vec2, text: String| Figure::Text {
            center: anchor + offset * height,
            height,
            text,
            color: palette.label,
        };
        let mut figures = vec![text(self.plot.center_top(), vec2(0.0, -1.1), self.title.clone())];
        let grid_line = Stroke::new(1.0, palette.label.mix(palette.surround, 0.7));
        for cost in [0, self.max_cost / 2, self.max_cost] {
            figures.push(Figure::Line([self.point((0, cost)), self.point((self.last_step, cost))], grid_line));
            figures.push(text(self.point((0, cost)), vec2(-1.5, 0.0), grouped(cost)));
        }
        for step in [0, self.last_step / 2, self.last_step] {
            figures.push(text(self.point((step, 0)), vec2(0.0, 1.0), grouped(step)));
        }
        let points: Vec<Pos2> = self.samples.iter().map(|&sample| self.point(sample)).collect();
        let stroke = Stroke::new(0.12 * height, palette.accent_ink);
        figures.extend(points.windows(2).map(|pair| Figure::Line([pair[0], pair[1]], stroke)));
        figures.extend(points.last().map(|&center| Figure::Disc { center, radius: 0.3 * height, color: stroke.color }));
        figures
    }
}
