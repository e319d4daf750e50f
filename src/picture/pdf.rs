//! Writes drawings as the pages of a PDF. Each goes by way of SVG, whose parser turns every figure into a path.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use resvg::tiny_skia::{PathSegment, Point, Transform};
use resvg::usvg::{Group, LineCap, LineJoin, Node, Paint, Path};

use super::drawing::{CODE_CHARACTER_WIDTH, CODE_HEIGHT, Drawing};
use super::palette::{Color, Palette};
use super::svg::parse;

/// At this scale, a page of the size [`Drawing::PAGE`] is A4.
const POINTS_PER_PIXEL: f32 = 0.48;
const COMPRESSION_LEVEL: u8 = 6;
/// Every PDF reader has this font, so it is not embedded.
const CODE_FONT: Name = Name(b"Courier");

pub fn to_pdf(pages: &[Drawing]) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let catalog = next.bump();
    let page_tree = next.bump();
    let info = next.bump();
    let font = next.bump();
    pdf.type1_font(font).base_font(CODE_FONT);
    let mut page_ids = Vec::new();
    for drawing in pages {
        let id = next.bump();
        let stream = next.bump();
        let size = drawing.extent * POINTS_PER_PIXEL;
        let mut page = pdf.page(id);
        page.parent(page_tree).media_box(Rect::new(0.0, 0.0, size.x, size.y)).contents(stream);
        page.resources().fonts().pair(CODE_FONT, font);
        page.finish();

        let mut writer = PageWriter { content: Content::new(), is_grayscale: *drawing.palette == Palette::PRINT };
        // A PDF counts upwards from the bottom.
        writer.content.transform([POINTS_PER_PIXEL, 0.0, 0.0, -POINTS_PER_PIXEL, 0.0, size.y]);
        let without_codes = Drawing { codes: Vec::new(), ..drawing.clone() };
        writer.write_group(parse(&without_codes.to_svg()).root(), 1.0);
        for (center, code) in &drawing.codes {
            let left = center.x - code.len() as f32 * CODE_CHARACTER_WIDTH / 2.0;
            let upright = [1.0, 0.0, 0.0, -1.0, left, center.y + 0.35 * CODE_HEIGHT];
            writer.content.begin_text().set_font(CODE_FONT, CODE_HEIGHT).set_text_matrix(upright);
            writer.content.show(Str(code.as_bytes())).end_text();
        }
        let compressed = miniz_oxide::deflate::compress_to_vec_zlib(&writer.content.finish(), COMPRESSION_LEVEL);
        pdf.stream(stream, &compressed).filter(Filter::FlateDecode);
        page_ids.push(id);
    }
    pdf.catalog(catalog).pages(page_tree);
    pdf.pages(page_tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.document_info(info).title(TextStr(pages.first().map_or("", |page| &page.title)));
    pdf.finish()
}

struct PageWriter {
    content: Content,
    is_grayscale: bool,
}

impl PageWriter {
    fn write_group(&mut self, group: &Group, opacity: f32) {
        for node in group.children() {
            match node {
                Node::Group(inner) => self.write_group(inner, opacity * inner.opacity().get()),
                // The only gradient is a queen's shadow, which paper does without.
                Node::Path(path) if path.fill().is_some_and(|fill| !matches!(fill.paint(), Paint::Color(_))) => {}
                Node::Path(path) => self.write_path(path, opacity),
                _ => {}
            }
        }
    }

    fn write_path(&mut self, path: &Path, opacity: f32) {
        let Transform { sx, ky, kx, sy, tx, ty } = path.abs_transform();
        self.content.save_state().transform([sx, ky, kx, sy, tx, ty]);
        if let Some(fill) = path.fill() {
            let [red, green, blue] = self.rgb(fill.paint(), opacity);
            self.content.set_fill_rgb(red, green, blue);
        }
        if let Some(stroke) = path.stroke() {
            let [red, green, blue] = self.rgb(stroke.paint(), opacity);
            self.content.set_stroke_rgb(red, green, blue).set_line_width(stroke.width().get());
            if stroke.linejoin() == LineJoin::Round {
                self.content.set_line_join(LineJoinStyle::RoundJoin);
            }
            if stroke.linecap() == LineCap::Round {
                self.content.set_line_cap(LineCapStyle::RoundCap);
            }
        }
        self.write_segments(path);
        match (path.fill(), path.stroke()) {
            (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
            (Some(_), None) => self.content.fill_nonzero(),
            (None, _) => self.content.stroke(),
        };
        self.content.restore_state();
    }

    fn write_segments(&mut self, path: &Path) {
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

    /// Red, green and blue from 0 to 1. Translucent paint gets the color that it would have on white paper.
    fn rgb(&self, paint: &Paint, opacity: f32) -> [f32; 3] {
        let Paint::Color(color) = paint else { return [0.0; 3] };
        let color = Color::WHITE.mix(Color::from_channels([color.red, color.green, color.blue]), opacity);
        let [red, green, blue] = color.channels().map(|channel| f32::from(channel) / 255.0);
        if self.is_grayscale { [0.3 * red + 0.59 * green + 0.11 * blue; 3] } else { [red, green, blue] }
    }
}
