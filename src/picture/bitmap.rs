//! Our own SVG as pixels.

use resvg::tiny_skia;

pub struct Bitmap(tiny_skia::Pixmap);

impl Bitmap {
    /// Draws our own art, `width` pixels wide or else at its own size.
    pub fn of_svg(svg: &str, width: Option<u32>) -> Self {
        let tree = super::svg::parse(svg);
        let width = width.unwrap_or(tree.size().width() as u32).clamp(1, 8192);
        let scale = width as f32 / tree.size().width();
        let height = (scale * tree.size().height()).round().max(1.0) as u32;
        let mut pixels = tiny_skia::Pixmap::new(width, height).expect("the sides are in range");
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
        Self(pixels)
    }

    /// The width and the height.
    pub fn extent(&self) -> [usize; 2] {
        [self.0.width() as usize, self.0.height() as usize]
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
