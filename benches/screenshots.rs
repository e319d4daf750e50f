//! Scores the picture reader on real pictures: `cargo bench --bench screenshots -- FOLDER`. Without a folder, it times
//! the reader on 4K screenshots that it draws.
//!
//! FOLDER holds the pictures and an `expected.tsv`. After its heading, a row has a file's name and the size; for region
//! boards, the rows of letters joined by `/`; and the queens as `row,column` from 1. A field with no value is `-`, and
//! a picture with no size must be refused.

mod timing;

use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use image::{ImageFormat, Rgb, RgbImage};
use nqueens::board::Rules;
use nqueens::screenshot;

fn main() -> Result<()> {
    match timing::arguments().pop() {
        Some(folder) => score(Path::new(&folder)),
        None => time_screenshots(),
    }
}

fn score(folder: &Path) -> Result<()> {
    let table = fs::read_to_string(folder.join("expected.tsv"))?;
    let field_count = if table.starts_with("file\tsize\tregions") { 3 } else { 2 };
    let (mut exact, mut missed, mut rightly_refused, mut wrong) = (0, 0, 0, 0);
    let mut slowest = Duration::ZERO;
    for row in table.lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        ensure!(fields.len() > field_count, "a short row: {row}");
        let (name, expected) = (fields[0], &fields[1..=field_count]);
        let bytes = fs::read(folder.join(name))?;
        let (outcome, time) = timing::timed(|| read(&bytes));
        slowest = slowest.max(time);
        match outcome {
            Ok(found) if found == expected => exact += 1,
            Err(_) if expected[0] == "-" => rightly_refused += 1,
            Ok(found) => {
                wrong += 1;
                println!("{name}: wrong: {found:?}");
            }
            Err(cause) => {
                missed += 1;
                println!("{name}: refused: {cause}");
            }
        }
    }
    println!("{exact} read exactly, {missed} not read, {rightly_refused} rightly refused, {wrong} misread");
    println!("the slowest took {slowest:.0?}, with decoding");
    Ok(())
}

/// Times a desktop full of something like text, with and without a chessboard on it.
fn time_screenshots() -> Result<()> {
    for has_board in [true, false] {
        let color = |x: u32, y: u32| {
            let (row, column) = (y.wrapping_sub(300) / 180, x.wrapping_sub(1200) / 180);
            if !has_board || row >= 8 || column >= 8 {
                return if y % 36 < 20 && (x / 2 * 7 + y / 3 * 5) % 11 < 3 && x % 97 < 80 { [30; 3] } else { [250; 3] };
            }
            let from_center = ((x - 1200) % 180).abs_diff(90).pow(2) + ((y - 300) % 180).abs_diff(90).pow(2);
            let square = [[240, 217, 181], [181, 136, 99]][(row + column) as usize % 2];
            if column == row * 3 % 8 && from_center < 3600 { [0; 3] } else { square }
        };
        let mut png = Cursor::new(Vec::new());
        RgbImage::from_fn(3840, 2160, |x, y| Rgb(color(x, y))).write_to(&mut png, ImageFormat::Png)?;
        let runs = (0..5).map(|_| timing::timed(|| read(png.get_ref())));
        if let Some((outcome, time)) = runs.min_by_key(|&(_, time)| time) {
            println!("{time:.0?} with decoding, the best of five: {outcome:?}");
        }
    }
    Ok(())
}

/// The size, any regions and the queens, as the table writes them.
fn read(bytes: &[u8]) -> Result<Vec<String>, String> {
    let detected = screenshot::decode(bytes).and_then(|picture| screenshot::read(&picture));
    let detected = detected.map_err(|error| format!("{error:?}"))?;
    let board = detected.board().map_err(|doubt| format!("{doubt:?} {:?}", detected.doubtful))?;
    let mut fields = vec![board.size().to_string()];
    if let Rules::Regions(regions) = board.rules() {
        fields.push(regions.to_string().trim_end().replace('\n', "/"));
    }
    let queens: Vec<String> =
        board.queens().iter().map(|queen| format!("{},{}", queen.row + 1, queen.column + 1)).collect();
    fields.push(if queens.is_empty() { "-".to_owned() } else { queens.join(" ") });
    Ok(fields)
}
