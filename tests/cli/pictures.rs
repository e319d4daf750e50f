//! Region boards that are read from pictures.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{ImageFormat, RgbImage};

use crate::painter::{PaintedBoard, Style, dimmed, rgb};
use crate::{Run, out, piped, run_in};

fn puzzle(size: u32) -> String {
    out(&format!("puzzle {size} --kind regions --level easy --seed {size}"))
}

/// The regions in `letters`, with two queens and three crosses.
fn with_pieces(letters: &str) -> PaintedBoard<'_> {
    PaintedBoard {
        letters: letters.lines().map(str::as_bytes).collect(),
        queens: vec![(0, 1), (3, 2)],
        crosses: vec![(0, 0), (1, 1), (2, 3)],
    }
}

/// What `convert` prints for the board of [`with_pieces`].
fn expected(letters: &str) -> String {
    let board = with_pieces(letters);
    let side = letters.lines().count() as u32;
    let symbol = |square| match square {
        _ if board.queens.contains(&square) => 'Q',
        _ if board.crosses.contains(&square) => 'x',
        _ => '.',
    };
    let rows = (0..side).map(|row| (0..side).map(|column| symbol((row, column))).collect::<String>() + "\n");
    format!("{letters}\n{}", rows.collect::<String>())
}

fn encode(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn convert(picture: &RgbImage) -> Run {
    piped(encode(picture, ImageFormat::Png), "convert -")
}

#[test]
fn boards_are_read_in_every_style() {
    let small = "AABB\nACBB\nCCDB\nCDDD\n".to_owned();
    for (style, letters) in [
        (Style::LIGHT, small),
        (Style::LIGHT, puzzle(12)),
        (Style { cell: 26, ..Style::LIGHT }, puzzle(9)),
        (Style::DARK, puzzle(8)),
        (Style::GAPS, puzzle(7)),
        (Style::NO_FRAME, puzzle(6)),
    ] {
        let run = convert(&style.draw(&with_pieces(&letters)));
        assert_eq!(run.out, expected(&letters), "{style:?}: {}", run.err);
    }
}

#[test]
fn a_board_is_found_on_a_desktop_scaled_and_in_each_format() {
    let letters = puzzle(7);
    let board = Style { cell: 60, ..Style::LIGHT }.draw(&with_pieces(&letters));
    let mut desktop =
        RgbImage::from_fn(800, 500, |x, y| rgb(if y < 30 && x % 34 < 28 { 0x3366cc } else { 0x204060 + x / 8 }));
    imageops::replace(&mut desktop, &imageops::resize(&board, 410, 410, FilterType::Triangle), 330, 60);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let run = piped(encode(&desktop, format), "convert -");
        assert_eq!(run.out, expected(&letters), "{format:?}: {}", run.err);
    }
}

#[test]
fn a_hovered_square_a_pointer_and_a_hint_change_nothing() {
    let (style, letters) = (Style::LIGHT, puzzle(8));
    let plain = style.draw(&with_pieces(&letters));
    let mut hovered = plain.clone();
    style.edit_square(&mut hovered, (5, 5), |_, _, color| dimmed(color, 0.8));
    let mut pointed = hovered.clone();
    style.edit_square(&mut pointed, (5, 5), |x, y, color| {
        if (19..34).contains(&y) && (19..19 + (y - 18) * 2 / 3).contains(&x) { rgb(0) } else { color }
    });
    let mut hinted = plain.clone();
    for square in (0..8).flat_map(|row| (0..8).map(move |column| (row, column))).filter(|&square| square != (7, 0)) {
        style.edit_square(&mut hinted, square, |_, _, color| dimmed(color, 0.4));
    }
    for (name, picture) in [("hovered", hovered), ("pointed", pointed), ("hinted", hinted)] {
        let run = convert(&picture);
        assert_eq!(run.out, expected(&letters), "{name}: {}", run.err);
    }
}

#[test]
fn a_board_that_is_cut_off_covered_or_not_there_is_refused() {
    let (style, letters) = (Style::LIGHT, puzzle(8));
    let whole = style.draw(&with_pieces(&letters));
    let part = |width, height| convert(&imageops::crop_imm(&whole, 0, 0, width, height).to_image());
    part(432, 320).assert_refused("cut off");
    part(370, 370).assert_refused("cut off");
    for side in [40 + 5 * 44, 40 + 6 * 44, 40 + 7 * 44] {
        part(side, side).assert_refused("picture");
    }

    let mut covered = whole.clone();
    imageops::replace(&mut covered, &RgbImage::from_pixel(100, 26, rgb(0xffffff)), 150, 230);
    convert(&covered).assert_refused("something lies over");
    let mut two = RgbImage::new(2 * 432, 432);
    imageops::replace(&mut two, &whole, 0, 0);
    imageops::replace(&mut two, &imageops::flip_horizontal(&whole), 432, 0);
    convert(&two).assert_refused("several boards");
    let chessboard =
        RgbImage::from_fn(320, 320, |x, y| rgb(if (x / 40 + y / 40) % 2 == 0 { 0xf0d9b5 } else { 0xb58863 }));
    convert(&chessboard).assert_refused("no grid of coloured squares");
    convert(&RgbImage::new(1, 1)).assert_refused("no grid of coloured squares");
}

#[test]
fn a_damaged_or_huge_picture_is_refused() {
    let picture = Style::LIGHT.draw(&with_pieces(&puzzle(6)));
    let png = encode(&picture, ImageFormat::Png);
    piped(&png[..png.len() / 2], "convert -").assert_refused("damaged");
    // A JPEG's header has no checksum, so it can claim any size.
    let mut jpeg = encode(&RgbImage::new(8, 8), ImageFormat::Jpeg);
    let header = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[header + 5..header + 9].copy_from_slice(&[0x27, 0x10, 0x27, 0x10]);
    piped(jpeg, "convert -").assert_refused("10,000×10,000 pixels, and the limit is 40,000,000");
}

#[test]
fn our_own_pictures_read_back_and_serve_every_subcommand() {
    let folder = tempfile::tempdir().unwrap();
    let columns: String = (0..16).map(|_| "ABCDEFGHIJKLMNOP\n").collect();
    let in_conflict = |text: String| text.replacen("\n.x.", "\n.xQ", 1);
    let with_a_line = |text: String| text.replace('x', ".").strip_suffix(".......\n").unwrap().to_owned() + ".Q.....\n";
    for text in [
        with_a_line(expected(&puzzle(7))),
        expected(&columns),
        in_conflict(expected(&puzzle(9))),
        expected(&puzzle(12)),
        puzzle(6),
    ] {
        assert_eq!(run_in(folder.path(), text.as_str(), "render - -o board.png").status, 0);
        let run = run_in(folder.path(), "", "convert board.png");
        assert_eq!(run.out, text, "{}", run.err);
    }
    assert_eq!(run_in(folder.path(), "", "count board.png").out, "1\n");
    assert!(run_in(folder.path(), "", "check board.png").out.starts_with("Completable"));
}
