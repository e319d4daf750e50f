//! Scores the screenshot reader on real pictures: `cargo bench --bench screenshots -- FOLDER`.
//!
//! FOLDER holds the pictures and an `expected.tsv`. After its heading, a row has a file's name, the size, the rows of
//! letters joined by `/`, and the queens as `row,column` from 1. A field with no value is `-`.

mod timing;

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use nqueens::board::Rules;
use nqueens::screenshot;

fn main() -> Result<()> {
    let folder = timing::arguments().pop().context("name a folder of pictures")?;
    let folder = Path::new(&folder);
    let (mut right, mut refused, mut wrong) = (0, 0, 0);
    let mut slowest = Duration::ZERO;
    for row in fs::read_to_string(folder.join("expected.tsv"))?.lines().skip(1) {
        let [name, _, regions, queens, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            bail!("a short row: {row}")
        };
        let bytes = fs::read(folder.join(name))?;
        let (outcome, time) = timing::timed(|| read(&bytes));
        slowest = slowest.max(time);
        match outcome {
            Ok(found) if found == [regions, queens] => right += 1,
            Err(_) if regions == "-" => right += 1,
            Ok(found) => {
                wrong += 1;
                println!("{name}: wrong: {found:?}");
            }
            Err(cause) => {
                refused += 1;
                println!("{name}: refused: {cause}");
            }
        }
    }
    println!("{right} right, {refused} refused, {wrong} wrong; the slowest took {slowest:.0?}, with decoding");
    Ok(())
}

/// The regions and the queens, as the table writes them.
fn read(bytes: &[u8]) -> Result<[String; 2], String> {
    let detected = screenshot::decode(bytes).and_then(|picture| screenshot::read(&picture));
    let detected = detected.map_err(|error| format!("{error:?}"))?;
    let board = detected.board().map_err(|doubt| format!("{doubt:?} {:?}", detected.doubtful))?;
    let Rules::Regions(regions) = board.rules() else { unreachable!("a picture gives regions") };
    let queens: Vec<String> =
        board.queens().iter().map(|queen| format!("{},{}", queen.row + 1, queen.column + 1)).collect();
    let queens = if queens.is_empty() { "-".to_owned() } else { queens.join(" ") };
    Ok([regions.to_string().trim_end().replace('\n', "/"), queens])
}
