//! Writes a drawing as an SVG document, which the PNG and PDF exports also start from.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use emath::{Pos2, Rect, Vec2};
use resvg::usvg;

use super::description::Raster;
use super::drawing::{CODE_HEIGHT, Drawing};
use super::figure::{Artwork, Figure, Stroke};
use super::lettering::text_path;
use super::palette::Color;

impl Drawing {
    /// The drawing as an SVG document that needs no font or other file.
    pub fn to_svg(&self) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg).expect("a string takes any text");
        svg
    }

    fn write_svg(&self, svg: &mut String) -> fmt::Result {
        let Vec2 { x: width, y: height } = self.extent;
        write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
        let title = self.title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        writeln!(svg, r#"viewBox="0 0 {width} {height}"><title>{title}</title><defs>"#)?;
        let is_used = |artwork: &Artwork| {
            self.figures.iter().any(|figure| matches!(figure, Figure::Artwork { artwork: used, .. } if used == artwork))
        };
        for artwork in Artwork::ALL.into_iter().filter(is_used) {
            writeln!(svg, r#"<g id="{}">{}</g>"#, artwork.svg_id(), artwork.svg_elements())?;
        }
        writeln!(svg, "</defs>")?;
        for figure in &self.figures {
            self.write_figure(figure, svg)?;
        }
        for (center, code) in &self.codes {
            writeln!(svg, r#"<path d="{}"/>"#, text_path(code, CODE_HEIGHT, *center))?;
        }
        writeln!(svg, "</svg>")
    }

    fn write_figure(&self, figure: &Figure, svg: &mut String) -> fmt::Result {
        match *figure {
            Figure::Fill(area, color) => writeln!(svg, r#"<rect {} fill="{color}"/>"#, rect_attributes(area)),
            Figure::RoundedFill { area, rounding, color } => {
                writeln!(svg, r#"<rect {} rx="{rounding:.1}" fill="{color}"/>"#, rect_attributes(area))
            }
            Figure::Frame { area, rounding, stroke } => {
                let bounds = rect_attributes(area.shrink(stroke.width / 2.0));
                writeln!(svg, r#"<rect {bounds} rx="{rounding:.1}" {}/>"#, stroke_attributes(stroke))
            }
            Figure::Line([Pos2 { x: x1, y: y1 }, Pos2 { x: x2, y: y2 }], stroke) => {
                writeln!(svg, r#"<path d="M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}" {}/>"#, stroke_attributes(stroke))
            }
            Figure::Triangle([Pos2 { x: x1, y: y1 }, Pos2 { x: x2, y: y2 }, Pos2 { x: x3, y: y3 }], color) => {
                writeln!(svg, r#"<path d="M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}L{x3:.1} {y3:.1}Z" fill="{color}"/>"#)
            }
            Figure::Disc { center: Pos2 { x, y }, radius, color } => {
                writeln!(svg, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{color}"/>"#)
            }
            Figure::Ring { center: Pos2 { x, y }, radius, stroke } => {
                writeln!(svg, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" {}/>"#, stroke_attributes(stroke))
            }
            Figure::Artwork { area, artwork, opacity } => {
                let transform = transform_attribute(area, Artwork::SIDE);
                writeln!(svg, r##"<use href="#{}" {transform} opacity="{opacity}"/>"##, artwork.svg_id())
            }
            Figure::Text { center, height, ref text, color } => {
                writeln!(svg, r#"<path fill="{color}" d="{}"/>"#, text_path(text, height, center))
            }
            Figure::Raster(area) => self.raster.as_ref().map_or(Ok(()), |raster| write_raster(raster, area, svg)),
        }
    }
}

/// Parses an SVG document that this program made, and that is therefore valid.
pub(super) fn parse(svg: &str) -> usvg::Tree {
    usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).expect("our own SVG is valid")
}

fn rect_attributes(area: Rect) -> String {
    format!(r#"x="{}" y="{}" width="{}" height="{}""#, area.left(), area.top(), area.width(), area.height())
}

fn stroke_attributes(stroke: Stroke) -> String {
    format!(r#"fill="none" stroke="{}" stroke-width="{:.1}""#, stroke.color, stroke.width)
}

/// The attribute that scales art of width `side` onto `area`.
fn transform_attribute(area: Rect, side: f32) -> String {
    format!(r#"transform="translate({} {}) scale({})""#, area.left(), area.top(), area.width() / side)
}

/// Writes one path for each color, made of that color's runs along the rows.
fn write_raster(raster: &Raster, area: Rect, svg: &mut String) -> fmt::Result {
    let mut paths: BTreeMap<Color, String> = BTreeMap::new();
    for (row, pixels) in raster.pixels.chunks(raster.side).enumerate() {
        let mut column = 0;
        for run in pixels.chunk_by(Color::eq) {
            write!(paths.entry(run[0]).or_default(), "M{column} {row}h{0}v1h-{0}z", run.len())?;
            column += run.len();
        }
    }
    for (color, path) in paths {
        let transform = transform_attribute(area, raster.side as f32);
        writeln!(svg, r#"<path {transform} shape-rendering="crispEdges" fill="{color}" d="{path}"/>"#)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Palette;

    #[test]
    fn markup_in_a_title_stays_text() {
        let svg = Drawing::blank("Q&A </title>".to_owned(), Vec2::splat(9.0), &Palette::LIGHT).to_svg();
        assert!(svg.contains("<title>Q&amp;A &lt;/title&gt;</title>"), "{svg}");
        assert_eq!(parse(&svg).size().width(), 9.0);
    }
}
