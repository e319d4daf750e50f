//! Paints a picture's figures with egui, and caches the texture of a large board.

use eframe::egui::{
    self, Align2, Color32, ColorImage, Context, FontId, Mesh, Painter, Rect, Shape, StrokeKind, TextureFilter,
    TextureHandle, TextureId, TextureOptions, Ui,
};
use eframe::emath::GuiRounding;

use crate::gui::shell::theme::color;
use crate::gui::shell::{Art, Sprite, WHOLE_TEXTURE};
use crate::picture::{Figure, Palette, Picture, Raster, Stroke};

/// Paints `figures`, clipped to `clip`. Without a `raster` texture, a large board has a bare background.
pub fn paint_figures(ui: &Ui, art: &mut Art, figures: Vec<Figure>, clip: Rect, raster: Option<TextureId>) {
    let mut batcher = MeshBatcher { painter: ui.painter().with_clip_rect(clip), mesh: Mesh::default() };
    for figure in figures {
        match figure {
            Figure::Fill(area, fill) => batcher.mesh(TextureId::default()).add_colored_rect(area, color(fill)),
            Figure::Artwork { area, artwork, opacity } => {
                let scale = ui.pixels_per_point();
                let area = Rect::from_min_size(area.min.round_to_pixels(scale), area.size().round_to_pixels(scale));
                let texture = art.texture(ui.ctx(), Sprite::Artwork(artwork), area.width());
                batcher.mesh(texture).add_rect_with_uv(area, WHOLE_TEXTURE, Color32::WHITE.gamma_multiply(opacity));
            }
            Figure::Raster(area) => {
                if let Some(texture) = raster {
                    batcher.mesh(texture).add_rect_with_uv(area, WHOLE_TEXTURE, Color32::WHITE);
                }
            }
            Figure::RoundedFill { area, rounding, color: fill } => {
                batcher.painter().rect_filled(area, rounding, color(fill));
            }
            Figure::Frame { area, rounding, stroke } => {
                batcher.painter().rect_stroke(area, rounding, to_egui_stroke(stroke), StrokeKind::Inside);
            }
            Figure::Line(ends, stroke) => {
                batcher.painter().line_segment(ends, to_egui_stroke(stroke));
            }
            Figure::Triangle(corners, fill) => {
                batcher.painter().add(Shape::convex_polygon(corners.into(), color(fill), egui::Stroke::NONE));
            }
            Figure::Disc { center, radius, color: fill } => {
                batcher.painter().circle_filled(center, radius, color(fill));
            }
            Figure::Ring { center, radius, stroke } => {
                // egui strokes a circle on its outside.
                batcher.painter().circle_stroke(center, radius - stroke.width / 2.0, to_egui_stroke(stroke));
            }
            Figure::Text { center, height, text, color: ink } => {
                let font = FontId::proportional(height);
                batcher.painter().text(center, Align2::CENTER_CENTER, text, font, color(ink));
            }
        }
    }
    batcher.flush();
}

fn to_egui_stroke(stroke: Stroke) -> egui::Stroke {
    egui::Stroke::new(stroke.width, color(stroke.color))
}

/// Gathers rectangles of one texture into one mesh, which costs far less than a shape for each.
struct MeshBatcher {
    painter: Painter,
    mesh: Mesh,
}

impl MeshBatcher {
    fn mesh(&mut self, texture: TextureId) -> &mut Mesh {
        if self.mesh.texture_id != texture {
            self.flush();
            self.mesh.texture_id = texture;
        }
        &mut self.mesh
    }

    /// Returns the painter, after flushing so that new shapes are drawn above the gathered rectangles.
    fn painter(&mut self) -> &Painter {
        self.flush();
        &self.painter
    }

    fn flush(&mut self) {
        if !self.mesh.is_empty() {
            self.painter.add(std::mem::take(&mut self.mesh));
        }
    }
}

/// The texture of a large board's raster, which is made again only when what it shows has changed.
#[derive(Default)]
pub struct RasterCache {
    entry: Option<(RasterKey, TextureHandle)>,
}

#[derive(PartialEq)]
struct RasterKey {
    game_stamp: u64,
    overlays: [bool; 3],
    squares_counted: Option<usize>,
    palette: &'static Palette,
}

impl RasterCache {
    /// Returns the texture of `picture`. `game_stamp` identifies the state of the game that the picture shows.
    pub fn texture(&mut self, ctx: &Context, picture: &Picture, game_stamp: u64) -> TextureId {
        let key = RasterKey {
            game_stamp,
            overlays: [picture.shows_attacked, picture.shows_conflicts, picture.marks.is_empty()],
            squares_counted: picture.heat.map(|heat| heat.counts().len()),
            palette: picture.palette,
        };
        self.entry.take_if(|(cached_key, _)| *cached_key != key);
        let (_, texture) = self.entry.get_or_insert_with(|| {
            let Raster { side, pixels } = picture.rasterize();
            let image = ColorImage::new([side; 2], pixels.into_iter().map(color).collect());
            let options = TextureOptions { magnification: TextureFilter::Nearest, ..TextureOptions::LINEAR };
            (key, ctx.load_texture("raster", image, options.with_mipmap_mode(Some(TextureFilter::Linear))))
        });
        texture.id()
    }
}
