//! Figures as SVG.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use resvg::usvg;

use super::description::Raster;
use super::drawing::Drawing;
use super::figure::{Area, Artwork, Figure, Stroke};
use super::lettering::Lettering;
use super::palette::Color;

impl Drawing {
    /// A document that needs no font or other file.
    pub fn svg(&self) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg).expect("a string takes any text");
        svg
    }

    fn write_svg(&self, svg: &mut String) -> fmt::Result {
        let [width, height] = self.extent;
        write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
        writeln!(svg, r#"viewBox="0 0 {width} {height}"><title>{}</title><defs>"#, self.title)?;
        let is_used = |artwork: &Artwork| {
            self.figures.iter().any(|figure| matches!(figure, Figure::Artwork { artwork: own, .. } if own == artwork))
        };
        for artwork in Artwork::ALL.into_iter().filter(is_used) {
            writeln!(svg, r#"<g id="{}">{}</g>"#, artwork.name(), artwork.elements())?;
        }
        writeln!(svg, "</defs>")?;
        for figure in &self.figures {
            self.write_figure(figure, svg)?;
        }
        writeln!(svg, "</svg>")
    }

    fn write_figure(&self, figure: &Figure, svg: &mut String) -> fmt::Result {
        match *figure {
            Figure::Fill(area, color) => writeln!(svg, r#"<rect {} fill="{color}"/>"#, bounds(area)),
            Figure::Frame { area, rounding, stroke } => {
                let bounds = bounds(area.grown(-stroke.width / 2.0));
                writeln!(svg, r#"<rect {bounds} rx="{rounding:.1}" {}/>"#, outline(stroke))
            }
            Figure::Line([[x1, y1], [x2, y2]], stroke) => {
                writeln!(svg, r#"<path d="M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}" {}/>"#, outline(stroke))
            }
            Figure::Triangle([[x1, y1], [x2, y2], [x3, y3]], color) => {
                writeln!(svg, r#"<path d="M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}L{x3:.1} {y3:.1}Z" fill="{color}"/>"#)
            }
            Figure::Disc { centre: [x, y], radius, color } => {
                writeln!(svg, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{color}"/>"#)
            }
            Figure::Ring { centre: [x, y], radius, stroke } => {
                writeln!(svg, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" {}/>"#, outline(stroke))
            }
            Figure::Artwork { area, artwork, opacity } => {
                let place = placed(area, Artwork::SIDE);
                writeln!(svg, r##"<use href="#{}" {place} opacity="{opacity}"/>"##, artwork.name())
            }
            Figure::Text { centre: [x, y], height, ref text, color } => {
                let mut lettering = Lettering::new(height);
                lettering.add(text, x, y);
                writeln!(svg, r#"<path fill="{color}" d="{}"/>"#, lettering.path)
            }
            Figure::Raster(area) => self.raster.as_ref().map_or(Ok(()), |raster| write_raster(raster, area, svg)),
        }
    }
}

/// Of our own SVG.
pub(super) fn parse(svg: &str) -> usvg::Tree {
    usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).expect("our own SVG is valid")
}

fn bounds(Area { corner: [x, y], extent: [width, height] }: Area) -> String {
    format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
}

fn outline(stroke: Stroke) -> String {
    format!(r#"fill="none" stroke="{}" stroke-width="{:.1}""#, stroke.color, stroke.width)
}

/// Puts art that is `side` wide on `area`.
fn placed(area: Area, side: f32) -> String {
    format!(r#"transform="translate({} {}) scale({})""#, area.corner[0], area.corner[1], area.extent[0] / side)
}

/// A path for each colour, made of its runs along the rows.
fn write_raster(raster: &Raster, area: Area, svg: &mut String) -> fmt::Result {
    let mut paths: BTreeMap<Color, String> = BTreeMap::new();
    for (row, pixels) in raster.pixels.chunks(raster.side).enumerate() {
        let mut column = 0;
        for run in pixels.chunk_by(Color::eq) {
            write!(paths.entry(run[0]).or_default(), "M{column} {row}h{0}v1h-{0}z", run.len())?;
            column += run.len();
        }
    }
    for (color, path) in paths {
        let place = placed(area, raster.side as f32);
        writeln!(svg, r#"<path {place} shape-rendering="crispEdges" fill="{color}" d="{path}"/>"#)?;
    }
    Ok(())
}
