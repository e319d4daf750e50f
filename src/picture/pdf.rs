//! Drawings as the pages of a PDF. They go by way of SVG, whose reader turns every figure and letter into a path.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Pdf, Rect, Ref, TextStr};
use resvg::tiny_skia::{PathSegment, Point};
use resvg::usvg::{Group, LineCap, LineJoin, Node, Paint, Path};

use super::drawing::Drawing;
use super::palette::{Color, Palette};
use super::svg::parse;

/// With it, a page of [`Drawing::PAGE`] is A4.
const POINTS_PER_PIXEL: f32 = 0.48;
const COMPRESSION_LEVEL: u8 = 6;

pub fn pdf(pages: &[Drawing]) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let [catalog, page_tree, info] = [(); 3].map(|()| next.bump());
    let mut page_ids = Vec::new();
    for drawing in pages {
        let [id, stream] = [(); 2].map(|()| next.bump());
        let [width, height] = drawing.extent.map(|pixels| pixels * POINTS_PER_PIXEL);
        let mut page = pdf.page(id);
        page.parent(page_tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(stream).resources();
        page.finish();

        let mut pen = Pen { content: Content::new(), is_grey: *drawing.palette == Palette::PRINT };
        // A PDF counts upwards from the bottom.
        pen.content.transform([POINTS_PER_PIXEL, 0.0, 0.0, -POINTS_PER_PIXEL, 0.0, height]);
        pen.group(parse(&drawing.svg()).root(), 1.0);
        let compressed = miniz_oxide::deflate::compress_to_vec_zlib(&pen.content.finish(), COMPRESSION_LEVEL);
        pdf.stream(stream, &compressed).filter(Filter::FlateDecode);
        page_ids.push(id);
    }
    pdf.catalog(catalog).pages(page_tree);
    pdf.pages(page_tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.document_info(info).title(TextStr(pages.first().map_or("", |page| &page.title)));
    pdf.finish()
}

struct Pen {
    content: Content,
    is_grey: bool,
}

impl Pen {
    fn group(&mut self, group: &Group, opacity: f32) {
        for node in group.children() {
            match node {
                Node::Group(inner) => self.group(inner, opacity * inner.opacity().get()),
                Node::Path(path) => self.path(path, opacity),
                _ => {}
            }
        }
    }

    fn path(&mut self, path: &Path, opacity: f32) {
        let place = path.abs_transform();
        self.content.save_state().transform([place.sx, place.ky, place.kx, place.sy, place.tx, place.ty]);
        if let Some(fill) = path.fill() {
            let [red, green, blue] = self.ink(fill.paint(), opacity);
            self.content.set_fill_rgb(red, green, blue);
        }
        if let Some(stroke) = path.stroke() {
            let [red, green, blue] = self.ink(stroke.paint(), opacity);
            self.content.set_stroke_rgb(red, green, blue).set_line_width(stroke.width().get());
            if stroke.linejoin() == LineJoin::Round {
                self.content.set_line_join(LineJoinStyle::RoundJoin);
            }
            if stroke.linecap() == LineCap::Round {
                self.content.set_line_cap(LineCapStyle::RoundCap);
            }
        }
        self.trace(path);
        match (path.fill(), path.stroke()) {
            (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
            (Some(_), None) => self.content.fill_nonzero(),
            (None, _) => self.content.stroke(),
        };
        self.content.restore_state();
    }

    fn trace(&mut self, path: &Path) {
        let mut last = Point::zero();
        for segment in path.data().segments() {
            match segment {
                PathSegment::MoveTo(to) => self.content.move_to(to.x, to.y),
                PathSegment::LineTo(to) => self.content.line_to(to.x, to.y),
                // A PDF has only cubic curves.
                PathSegment::QuadTo(control, to) => {
                    let handle = |end: Point| [(end.x + 2.0 * control.x) / 3.0, (end.y + 2.0 * control.y) / 3.0];
                    let [[x1, y1], [x2, y2]] = [last, to].map(handle);
                    self.content.cubic_to(x1, y1, x2, y2, to.x, to.y)
                }
                PathSegment::CubicTo(a, b, to) => self.content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                PathSegment::Close => self.content.close_path(),
            };
            if let PathSegment::MoveTo(to)
            | PathSegment::LineTo(to)
            | PathSegment::QuadTo(_, to)
            | PathSegment::CubicTo(.., to) = segment
            {
                last = to;
            }
        }
    }

    /// What is translucent is as it would be on white paper.
    fn ink(&self, paint: &Paint, opacity: f32) -> [f32; 3] {
        let Paint::Color(own) = paint else { return [0.0; 3] };
        let color = Color::WHITE.towards(Color(u32::from_be_bytes([0, own.red, own.green, own.blue])), opacity);
        let [red, green, blue] = color.channels().map(|channel| f32::from(channel) / 255.0);
        if self.is_grey { [0.3 * red + 0.59 * green + 0.11 * blue; 3] } else { [red, green, blue] }
    }
}
