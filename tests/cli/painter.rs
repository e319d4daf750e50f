//! Draws region boards as other apps do.

use image::{Rgb, RgbImage};

pub const PASTEL: [u32; 12] = [
    0xbba3e2, 0xffc992, 0x96beff, 0xb3dfa0, 0xdfdfdf, 0xff7b60, 0xe6f388, 0xb9b29e, 0xdfa0bf, 0xa3d2d8, 0x62efea,
    0xff93f3,
];
pub const DEEP: [u32; 8] = [0x2e5e2a, 0x6b4526, 0x14506e, 0x55266e, 0x1b6b57, 0x7a2020, 0x6e6a1c, 0x4a4a4a];

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub palette: &'static [u32],
    pub page: u32,
    /// The color of the lines between the squares.
    pub lines: u32,
    pub line_width: u32,
    /// Whether a thick line runs around each region and around the board.
    pub has_borders: bool,
    /// The color of queens and crosses.
    pub ink: u32,
    pub cell: u32,
    pub margin: u32,
}

/// Rows of letters, with queens and crosses as (row, column).
pub struct PaintedBoard<'a> {
    pub letters: Vec<&'a [u8]>,
    pub queens: Vec<(u32, u32)>,
    pub crosses: Vec<(u32, u32)>,
}

impl Style {
    pub const LIGHT: Self = Self {
        palette: &PASTEL,
        page: 0xf4f2ee,
        lines: 0x000000,
        line_width: 1,
        has_borders: true,
        ink: 0x000000,
        cell: 44,
        margin: 40,
    };
    pub const DARK: Self = Self {
        palette: &DEEP,
        page: 0x121212,
        lines: 0x121212,
        line_width: 3,
        has_borders: false,
        ink: 0xf5c04a,
        ..Self::LIGHT
    };
    pub const GAPS: Self = Self { page: 0xffffff, lines: 0xffffff, line_width: 4, has_borders: false, ..Self::LIGHT };
    pub const NO_FRAME: Self = Self { has_borders: false, margin: 0, ..Self::LIGHT };

    pub fn draw(&self, board: &PaintedBoard) -> RgbImage {
        let side = board.letters.len() as u32 * self.cell + 2 * self.margin;
        RgbImage::from_fn(side, side, |x, y| rgb(self.color(board, [x, y].map(|at| at as i32 - self.margin as i32))))
    }

    fn color(&self, board: &PaintedBoard, [x, y]: [i32; 2]) -> u32 {
        let cell = self.cell as i32;
        let letter =
            |x: i32, y: i32| board.letters.get(y.div_euclid(cell) as usize)?.get(x.div_euclid(cell) as usize).copied();
        let is_at_a_border =
            [[-2, 0], [2, 0], [0, -2], [0, 2]].iter().any(|[right, down]| letter(x + right, y + down) != letter(x, y));
        if self.has_borders && is_at_a_border {
            return self.lines;
        }
        let Some(own) = letter(x, y) else { return self.page };
        let square = ((y / cell) as u32, (x / cell) as u32);
        // The offset from the center of the square, as a share of its side.
        let [right, down] =
            [x, y].map(|at| ((at % cell) as f32 + 0.5 - self.line_width as f32 / 2.0) / cell as f32 - 0.5);
        let is_crown = right.abs() < 0.22 && down < 0.2 && down > -0.2 + 1.6 * (0.11 - (right.abs() - 0.11).abs());
        let is_cross = right.abs() < 0.1 && (right.abs() - down.abs()).abs() < 0.03;
        if (x % cell).min(y % cell) < self.line_width as i32 {
            self.lines
        } else if is_crown && board.queens.contains(&square) || is_cross && board.crosses.contains(&square) {
            self.ink
        } else {
            self.palette[usize::from(own - b'A')]
        }
    }

    /// Replaces each pixel of a square. `change` gets the pixel's offset from the square's corner, and its color.
    pub fn edit_square(
        &self,
        picture: &mut RgbImage,
        (row, column): (u32, u32),
        change: impl Fn(u32, u32, Rgb<u8>) -> Rgb<u8>,
    ) {
        for (x, y) in (0..self.cell).flat_map(|x| (0..self.cell).map(move |y| (x, y))) {
            let pixel = picture.get_pixel_mut(self.margin + column * self.cell + x, self.margin + row * self.cell + y);
            *pixel = change(x, y, *pixel);
        }
    }
}

pub fn rgb(color: u32) -> Rgb<u8> {
    let [_, red, green, blue] = color.to_be_bytes();
    Rgb([red, green, blue])
}

pub fn dimmed(color: Rgb<u8>, share: f32) -> Rgb<u8> {
    Rgb(color.0.map(|channel| (f32::from(channel) * share).round() as u8))
}
