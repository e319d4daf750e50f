//! Paints a board.

use std::sync::Arc;

use eframe::egui::{ColorImage, Context, TextureFilter, TextureHandle, TextureId, TextureOptions, Ui};

use super::geometry::Geometry;
use crate::picture::{self, Palette, Picture, Raster};
use crate::ui::art::Art;
use crate::ui::figures;
use crate::ui::theme::color;

/// The texture of a large board's raster, which is made again only when what it shows has changed.
#[derive(Default)]
pub(super) struct RasterCache {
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
            let Raster { side, pixels } = picture.raster();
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
pub(super) fn paint(ui: &Ui, art: &mut Art, picture: &Picture, geometry: &Geometry, raster: Option<TextureId>) {
    figures::paint(ui, art, picture::draw(picture, &geometry.layout()), geometry.frame, raster);
}
