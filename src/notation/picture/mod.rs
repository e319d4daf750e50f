//! Boards as SVG and PNG. The window paints with the same colours, proportions and art.

mod art;
mod lettering;
mod palette;
mod svg;

pub use art::{QueenStyle, app_icon, queen_svg};
pub use palette::{Color, Palette};

use resvg::{tiny_skia, usvg};

use crate::board::{Labels, Position, Size, Square, TooLarge};

/// Proportions, as parts of a square's side.
pub mod proportion {
    /// The radius of the ring on a queen in conflict.
    pub const RING: f32 = 0.45;
    /// The width of that ring, and of the line between the two queens.
    pub const STROKE: f32 = 0.055;
    /// Half the width of a mark's cross.
    pub const MARK: f32 = 0.13;
    /// The gap around a blocked square's tile.
    pub const BLOCK_INSET: f32 = 0.07;
    /// Below this many pixels to a square, queens are dots and blocked squares plain.
    pub const SMALLEST_DETAILED: f32 = 11.0;
}

/// What to draw.
#[derive(Clone, Debug)]
pub struct Picture {
    size: Size,
    position: Position,
    /// The style of each queen of the position, in order.
    styles: Vec<QueenStyle>,
    /// The player's marks.
    pub marks: Vec<Square>,
    /// Whether conflicts are drawn.
    pub shows_conflicts: bool,
    /// What is written along the edges.
    pub labels: Labels,
    /// The colours.
    pub palette: &'static Palette,
}

impl Picture {
    /// A picture of `position` in the light colours.
    pub fn new(position: Position, style: impl Fn(Square) -> QueenStyle) -> Result<Self, TooLarge> {
        let size = position.size().within(Size::MAX_DRAWN, "drawing")?;
        let styles = position.queens().iter().map(|&queen| style(queen)).collect();
        Ok(Self {
            size,
            position,
            styles,
            marks: Vec::new(),
            shows_conflicts: true,
            labels: Labels::for_size(size),
            palette: &Palette::LIGHT,
        })
    }

    /// The picture as pixels.
    pub fn bitmap(&self) -> Bitmap {
        Bitmap::of_svg(&self.svg(), None)
    }
}

/// A square of pixels.
pub struct Bitmap(tiny_skia::Pixmap);

impl Bitmap {
    /// Draws a square piece of our own art, `side` pixels wide or else at its own size.
    pub fn of_svg(svg: &str, side: Option<u32>) -> Self {
        let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())
            .expect("our own SVG is valid");
        let side = side.unwrap_or(tree.size().width() as u32).clamp(1, 8192);
        let mut pixels = tiny_skia::Pixmap::new(side, side).expect("the side is in range");
        let scale = side as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
        Self(pixels)
    }

    /// The width and the height.
    pub fn side(&self) -> usize {
        self.0.width() as usize
    }

    /// Red, green, blue and alpha of each pixel, with the colours multiplied by alpha.
    pub fn premultiplied(&self) -> &[u8] {
        self.0.data()
    }

    /// Red, green, blue and alpha of each pixel.
    pub fn into_rgba(self) -> Vec<u8> {
        self.0.take_demultiplied()
    }

    /// The bytes of a PNG file.
    pub fn png(&self) -> std::io::Result<Vec<u8>> {
        self.0.encode_png().map_err(std::io::Error::other)
    }
}
