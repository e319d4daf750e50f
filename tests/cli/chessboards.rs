//! Chessboards and plain grids that are read from pictures.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{ImageFormat, RgbImage, Rgba, RgbaImage};

use crate::painter::rgb;
use crate::pictures::{convert, encode};
use crate::{piped, run_in};

/// Whether a piece covers the point that is this far right of and below its square's center, in sides of the square.
type Shape = fn(f32, f32) -> bool;

const CROWN: Shape = |x, y| x.abs() < 0.33 && y < 0.3 && y > -0.3 + 2.4 * (0.165 - (x.abs() - 0.165).abs());
const LETTER: Shape = |x, y| (0.2..0.28).contains(&x.hypot(y)) || (x - y).abs() < 0.05 && (0.1..0.3).contains(&x);
const DISC: Shape = |x, y| x.hypot(y) < 0.3;
const LARGE_DISC: Shape = |x, y| x.hypot(y) < 0.46;
const FILLED: Shape = |_, _| true;
const PAWN: Shape = |x, y| x.hypot(y + 0.15) < 0.13 || y < 0.33 && x.abs() < 0.6 * (y + 0.1);

const SOLVED: &str = "Q.......\n....Q...\n.......Q\n.....Q..\n..Q.....\n......Q.\n.Q......\n...Q....\n";
const IN_CONFLICT: &str = "Q...Q\n.Q...\n.....\n...Q.\n.Q...\n";
const BEGUN: &str = "......\n..Q...\n......\n.....Q\n......\nQ.....\n";

#[derive(Clone, Copy, Debug)]
struct Look {
    squares: [u32; 2],
    has_lines: bool,
    queen: Shape,
    ink: u32,
    cell: [u32; 2],
}

const WOOD: Look = Look { squares: [0xf0d9b5, 0xb58863], has_lines: false, queen: CROWN, ink: 0, cell: [40, 40] };
const MARGIN: u32 = 30;

impl Look {
    /// Draws a grid on a white page. `Q` is a queen, `W` a white one and `P` a pawn.
    fn draw(&self, grid: &str) -> RgbImage {
        let rows: Vec<&[u8]> = grid.lines().map(str::as_bytes).collect();
        let [width, height] = self.cell.map(|side| side * rows.len() as u32);
        let color = |x: u32, y: u32| {
            let [right, down] = [(x, self.cell[0]), (y, self.cell[1])].map(|(at, side)| at % side);
            if self.has_lines && right.min(down) == 0 && x <= width && y <= height {
                return Some(0x404040);
            }
            let (row, column) = (y / self.cell[1], x / self.cell[0]);
            let (shape, ink) = match rows.get(row as usize)?.get(column as usize)? {
                b'Q' => (self.queen, self.ink),
                b'W' => (self.queen, 0xffffff),
                b'P' => (PAWN, self.ink),
                _ => (FILLED, self.squares[(row + column) as usize % 2]),
            };
            let [right, down] =
                [(right, self.cell[0]), (down, self.cell[1])].map(|(at, side)| (at as f32 + 0.5) / side as f32 - 0.5);
            Some(if shape(right, down) { ink } else { self.squares[(row + column) as usize % 2] })
        };
        let pixel = |x: u32, y: u32| color(x.checked_sub(MARGIN)?, y.checked_sub(MARGIN)?);
        RgbImage::from_fn(width + 2 * MARGIN, height + 2 * MARGIN, |x, y| rgb(pixel(x, y).unwrap_or(0xffffff)))
    }
}

#[test]
fn right_wrong_and_unfinished_boards_are_read_in_every_look() {
    for look in [
        WOOD,
        // The light squares merge with the page.
        Look { squares: [0xffffff, 0x000000], queen: DISC, ink: 0xd02020, ..WOOD },
        Look { squares: [0xffffff; 2], has_lines: true, queen: LETTER, ..WOOD },
        Look { squares: [0xffd700, 0xb8860b], queen: FILLED, ink: 0x30c030, ..WOOD },
        Look { queen: LARGE_DISC, ink: 0x2040e0, has_lines: true, ..WOOD },
        Look { cell: [44, 32], ..WOOD },
        Look { cell: [20, 20], ..WOOD },
    ] {
        for grid in [SOLVED, IN_CONFLICT, BEGUN] {
            let run = convert(&look.draw(grid));
            assert_eq!(run.out, grid, "{look:?}: {}", run.err);
        }
    }
}

#[test]
fn a_board_is_found_in_a_corner_of_a_scaled_jpeg() {
    let mut desktop = RgbImage::from_fn(800, 500, |x, y| rgb(if y < 30 && x % 34 < 28 { 0x3366cc } else { 0xeeeeee }));
    imageops::replace(&mut desktop, &imageops::resize(&WOOD.draw(SOLVED), 310, 310, FilterType::Triangle), 470, 170);
    assert_eq!(piped(encode(&desktop, ImageFormat::Jpeg), "convert -").out, SOLVED);
}

#[test]
fn transparent_squares_are_put_on_a_background() {
    let opaque = Look { squares: [0xffffff, 0x808080], ..WOOD }.draw(SOLVED);
    // The hidden color of a transparent pixel is black, as the queens are.
    let transparent = RgbaImage::from_fn(opaque.width(), opaque.height(), |x, y| match opaque.get_pixel(x, y).0 {
        [255, 255, 255] => Rgba([0; 4]),
        [red, green, blue] => Rgba([red, green, blue, 255]),
    });
    let mut png = Cursor::new(Vec::new());
    transparent.write_to(&mut png, ImageFormat::Png).unwrap();
    assert_eq!(piped(png.into_inner(), "convert -").out, SOLVED);
}

#[test]
fn a_game_of_chess_is_refused() {
    let game = |pieces: &str| WOOD.draw(&format!("{}{pieces}\n{}", "........\n".repeat(3), "........\n".repeat(4)));
    convert(&game("Q.Q..P.Q")).assert_refused("not clear what stands on f5");
    convert(&game("Q.W.....")).assert_refused("different pieces");
    convert(&game("PQWPQWPQ")).assert_refused("different pieces");
}

#[test]
fn only_a_bare_chessboard_is_read_as_empty() {
    let empty = "....\n".repeat(4);
    assert_eq!(convert(&WOOD.draw(&empty)).out, empty);
    let plain = Look { squares: [0xffffff; 2], has_lines: true, ..WOOD };
    convert(&plain.draw(&empty)).assert_refused("no queen was found");
    let tiny = Look { queen: |x, y| x.hypot(y) < 0.1, ..WOOD };
    convert(&tiny.draw(&empty.replacen('.', "Q", 1))).assert_refused("no queen was found");
}

#[test]
fn several_boards_and_a_cut_or_covered_one_are_refused() {
    let whole = WOOD.draw(SOLVED);
    let mut two = RgbImage::new(2 * whole.width(), whole.height());
    imageops::replace(&mut two, &whole, 0, 0);
    imageops::replace(&mut two, &imageops::flip_horizontal(&whole), whole.width().into(), 0);
    convert(&two).assert_refused("several boards");
    for (width, height) in [(380, 270), (290, 290), (314, 314), (310, 310)] {
        convert(&imageops::crop_imm(&whole, 0, 0, width, height).to_image()).assert_refused("picture");
    }
    // Each box hides the queen on f5.
    for (color, corner, side) in [(0xf5f3ee, [230, 150], 40), (0x202020, [215, 140], 70), (0x2860e0, [230, 150], 80)] {
        let mut covered = whole.clone();
        imageops::replace(&mut covered, &RgbImage::from_pixel(side, side, rgb(color)), corner[0], corner[1]);
        convert(&covered).assert_refused("picture");
    }
}

#[test]
fn our_own_pictures_read_back_and_are_checked() {
    let folder = tempfile::tempdir().unwrap();
    for grid in [BEGUN, "Q..x.\n..x..\n.Q...\n.....\nx...Q\n", SOLVED, IN_CONFLICT] {
        assert_eq!(run_in(folder.path(), grid, "render - -o board.png").status, 0);
        let run = run_in(folder.path(), "", "convert board.png");
        assert_eq!(run.out, grid, "{}", run.err);
    }
    assert_eq!(run_in(folder.path(), "", "check board.png").status, 1);
}
