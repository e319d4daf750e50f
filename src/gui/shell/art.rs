//! Icons and board artwork, rendered from SVG at the exact pixel size at which they are shown, and cached as textures.

use std::collections::HashMap;

use eframe::egui::{Color32, ColorImage, Context, Painter, Rect, TextureHandle, TextureId, TextureOptions, pos2};
use eframe::emath::GuiRounding;

use crate::picture::{Artwork, Bitmap};

/// Resizing the window passes through many sizes; the cache is emptied rather than left to grow.
const MAX_TEXTURES: usize = 120;
/// The UV rectangle that covers all of a texture.
pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

/// A white line drawing, to be tinted.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Icon(&'static str);

macro_rules! icons {
    ($($name:ident = $file:literal),* $(,)?) => {
        impl Icon {
            $(pub const $name: Self = Self(include_str!(concat!("../../../assets/icons/", $file, ".svg")));)*
        }
    };
}

icons! {
    PREVIOUS = "previous", NEXT = "next", PAUSE = "pause",
    GOOD = "good", BAD = "bad", HINT = "hint", INFO = "info", ENLARGE = "enlarge", SHRINK = "shrink",
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sprite {
    Icon(Icon),
    Artwork(Artwork),
}

/// The texture cache, keyed by sprite and side in pixels.
#[derive(Default)]
pub struct Art {
    textures: HashMap<(Sprite, u32), TextureHandle>,
}

impl Art {
    /// The texture for showing `sprite` `side` points wide.
    pub fn texture(&mut self, ctx: &Context, sprite: Sprite, side: f32) -> TextureId {
        let pixels = (side * ctx.pixels_per_point()).round() as u32;
        if self.textures.len() > MAX_TEXTURES {
            self.textures.clear();
        }
        let draw = || {
            let bitmap = match sprite {
                Sprite::Icon(Icon(svg)) => Bitmap::from_svg(svg, Some(pixels)),
                Sprite::Artwork(artwork) => Bitmap::from_svg(&artwork.to_svg(), Some(pixels)),
            };
            let image = ColorImage::from_rgba_premultiplied(bitmap.size(), bitmap.premultiplied());
            ctx.load_texture("art", image, TextureOptions::LINEAR)
        };
        self.textures.entry((sprite, pixels)).or_insert_with(draw).id()
    }

    /// Paints `sprite` in the square `rect`, on whole pixels.
    pub fn paint(&mut self, painter: &Painter, sprite: Sprite, rect: Rect, tint: Color32) {
        let scale = painter.pixels_per_point();
        let rect = Rect::from_min_size(rect.min.round_to_pixels(scale), rect.size().round_to_pixels(scale));
        painter.image(self.texture(painter.ctx(), sprite, rect.width()), rect, WHOLE_TEXTURE, tint);
    }
}
