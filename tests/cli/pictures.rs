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

pub fn encode(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn convert(picture: &RgbImage) -> Run {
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
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Bmp] {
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

    for (height, cause) in
        [(18, "not clear what stands on c4, d4 and e4"), (26, "9 colours"), (70, "something lies over")]
    {
        let mut covered = whole.clone();
        imageops::replace(&mut covered, &RgbImage::from_pixel(100, height, rgb(0xffffff)), 150, 230);
        convert(&covered).assert_refused(cause);
    }
    let mut two = RgbImage::new(2 * 432, 432);
    imageops::replace(&mut two, &whole, 0, 0);
    imageops::replace(&mut two, &imageops::flip_horizontal(&whole), 432, 0);
    convert(&two).assert_refused("several boards");
    convert(&RgbImage::new(1, 1)).assert_refused("no board was found");
}

#[test]
fn a_flat_box_is_never_read_as_squares_or_as_a_queen() {
    let letters = puzzle(7);
    for style in [Style::LIGHT, Style::DARK] {
        let whole = style.draw(&with_pieces(&letters));
        for (index, color) in [0xf5f3ee, 0x1e1e22, 0xffffff].into_iter().cycle().take(9).enumerate() {
            let [width, height] = [[88, 44], [132, 88], [30, 30]][index / 3];
            let corner = if width < 44 { 47 } else { 40 } + 44 * (2 + index as i64 % 3);
            let mut covered = whole.clone();
            imageops::replace(&mut covered, &RgbImage::from_pixel(width, height, rgb(color)), corner, corner);
            convert(&covered).assert_refused("picture");
        }
    }
}

#[test]
fn brackets_pale_crowns_and_missing_lines_change_nothing() {
    let letters = puzzle(8);
    let mut bracketed = Style::LIGHT.draw(&with_pieces(&letters));
    Style::LIGHT.edit_square(&mut bracketed, (5, 5), |x, y, color| {
        let [across, down] = [x, y].map(|at| at.min(44 - at));
        if (3..6).contains(&across.min(down)) && across.max(down) < 13 { rgb(0xffffff) } else { color }
    });
    let pale = Style { ink: 0xffffff, ..Style::LIGHT }.draw(&with_pieces(&letters));
    let lineless = Style { line_width: 0, ..Style::GAPS }.draw(&with_pieces(&letters));
    for (name, picture) in [("bracketed", bracketed), ("pale", pale), ("lineless", lineless)] {
        let run = convert(&picture);
        assert_eq!(run.out, expected(&letters), "{name}: {}", run.err);
    }
}

#[test]
fn two_stars_in_each_row_are_named_as_another_game() {
    let letters = puzzle(9);
    let queens = (0..9).flat_map(|row| [(row, 2 * row % 9), (row, (2 * row + 4) % 9)]).collect();
    let board = PaintedBoard { queens, crosses: Vec::new(), ..with_pieces(&letters) };
    let uncolored = Style { palette: &[0xffffff; 9], ..Style::LIGHT };
    for style in [Style::LIGHT, uncolored] {
        convert(&style.draw(&board)).assert_refused("Star Battle");
    }
    // Nor is a region board without colors taken for a chessboard.
    convert(&uncolored.draw(&with_pieces(&letters))).assert_refused("no board was found");
}

#[test]
fn a_picture_in_another_format_is_named() {
    for (start, format) in
        [(&b"GIF89a\x01\0\x01\0"[..], "GIF"), (b"II*\0\x08\0\0\0", "TIFF"), (b"\0\0\0\x18ftypheic", "HEIC")]
    {
        piped(start, "convert -").assert_refused(&format!("in the {format} format"));
    }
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
