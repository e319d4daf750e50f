//! Paints figures with egui.

use std::sync::Arc;

use eframe::egui::{
    self, Align2, Color32, ColorImage, Context, FontId, Mesh, Painter, Rect, Shape, StrokeKind, TextureFilter,
    TextureHandle, TextureId, TextureOptions, Ui,
};
use eframe::emath::GuiRounding;

use super::geometry::Geometry;
use crate::gui::shell::theme::color;
use crate::gui::shell::{Art, Sprite, WHOLE_TEXTURE};
use crate::picture::{self, Figure, Palette, Picture, Raster, Stroke};

/// Within `frame`. Without a `raster`, a large board has a bare background.
pub fn paint_figures(ui: &Ui, art: &mut Art, figures: Vec<Figure>, frame: Rect, raster: Option<TextureId>) {
    let mut brush = Brush { painter: ui.painter().with_clip_rect(frame), mesh: Mesh::default() };
    for figure in figures {
        match figure {
            Figure::Fill(area, fill) => brush.mesh(TextureId::default()).add_colored_rect(area, color(fill)),
            Figure::Artwork { area, artwork, opacity } => {
                let scale = ui.pixels_per_point();
                let area = Rect::from_min_size(area.min.round_to_pixels(scale), area.size().round_to_pixels(scale));
                let texture = art.texture(ui.ctx(), Sprite::Artwork(artwork), area.width());
                brush.mesh(texture).add_rect_with_uv(area, WHOLE_TEXTURE, Color32::WHITE.gamma_multiply(opacity));
            }
            Figure::Raster(area) => {
                if let Some(texture) = raster {
                    brush.mesh(texture).add_rect_with_uv(area, WHOLE_TEXTURE, Color32::WHITE);
                }
            }
            Figure::Frame { area, rounding, stroke } => {
                brush.painter().rect_stroke(area, rounding, line(stroke), StrokeKind::Inside);
            }
            Figure::Line(ends, stroke) => {
                brush.painter().line_segment(ends, line(stroke));
            }
            Figure::Triangle(corners, fill) => {
                brush.painter().add(Shape::convex_polygon(corners.into(), color(fill), egui::Stroke::NONE));
            }
            Figure::Disc { center, radius, color: fill } => {
                brush.painter().circle_filled(center, radius, color(fill));
            }
            Figure::Ring { center, radius, stroke } => {
                // egui strokes a circle on its outside.
                brush.painter().circle_stroke(center, radius - stroke.width / 2.0, line(stroke));
            }
            Figure::Text { center, height, text, color: ink } => {
                let font = FontId::proportional(height);
                brush.painter().text(center, Align2::CENTER_CENTER, text, font, color(ink));
            }
        }
    }
    brush.painter();
}

fn line(stroke: Stroke) -> egui::Stroke {
    egui::Stroke::new(stroke.width, color(stroke.color))
}

/// Gathers rectangles of one texture into one mesh, which costs far less than a shape for each.
struct Brush {
    painter: Painter,
    mesh: Mesh,
}

impl Brush {
    fn mesh(&mut self, texture: TextureId) -> &mut Mesh {
        if self.mesh.texture_id != texture {
            self.painter();
            self.mesh.texture_id = texture;
        }
        &mut self.mesh
    }

    /// The painter, once the gathered rectangles have gone to it.
    fn painter(&mut self) -> &Painter {
        if !self.mesh.is_empty() {
            self.painter.add(std::mem::take(&mut self.mesh));
        }
        &self.painter
    }
}

/// The texture of a large board's raster, which is made again only when what it shows has changed.
#[derive(Default)]
pub struct RasterCache {
    key: Option<RasterKey>,
    texture: Option<TextureHandle>,
}

#[derive(PartialEq)]
struct RasterKey {
    game: u64,
    overlays: [bool; 3],
    squares_counted: Option<usize>,
    palette: &'static Palette,
}

impl RasterCache {
    /// `game` is the stamp of the game that `picture` shows.
    pub fn texture(&mut self, ctx: &Context, picture: &Picture, game: u64) -> Option<TextureId> {
        let key = Some(RasterKey {
            game,
            overlays: [picture.shows_attacked, picture.shows_conflicts, picture.marks.is_empty()],
            squares_counted: picture.heat.map(|heat| heat.counts().len()),
            palette: picture.palette,
        });
        if self.key != key {
            let Raster { side, pixels } = picture.rasterize();
            let image = ColorImage::new([side; 2], pixels.into_iter().map(color).collect());
            let options = TextureOptions { magnification: TextureFilter::Nearest, ..TextureOptions::LINEAR };
            let options = options.with_mipmap_mode(Some(TextureFilter::Linear));
            self.texture = Some(ctx.load_texture("raster", Arc::new(image), options));
            self.key = key;
        }
        self.texture.as_ref().map(TextureHandle::id)
    }
}

/// Without a `raster`, a large board has a bare background.
pub fn paint_board(ui: &Ui, art: &mut Art, picture: &Picture, geometry: &Geometry, raster: Option<TextureId>) {
    paint_figures(ui, art, picture::draw(picture, &geometry.layout()), geometry.frame, raster);
}
