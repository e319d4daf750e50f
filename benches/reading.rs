//! How fast long lists are read, in each format and in a few spellings of other programs.
//!
//! `cargo bench --no-default-features --bench reading`

mod timing;

use std::time::Duration;

use anyhow::Result;
use nqueens::{Format, Limit, Position, ReadOptions, Size};

const SIZE: u32 = 13;
const ROUNDS: usize = 7;

/// Rewrites one board from one of our formats into another program's spelling.
type Respelling = fn(&str) -> String;

const OTHER_SPELLINGS: [(&str, Format, Respelling); 5] = [
    ("bracketed array", Format::Array, |array| format!("[{}]\n", array.trim().replace(' ', ", "))),
    ("labelled array", Format::Array, |array| format!("Solution: {array}")),
    ("spaced grid", Format::Grid, |grid| grid.replace('.', ". ").replace('Q', "Q ") + "\n"),
    ("boxed grid", Format::Grid, |grid| grid.replace('.', "|   ").replace('Q', "| Q ").replace('\n', "|\n") + "\n"),
    ("nested matrix", Format::Matrix, |matrix| {
        format!("[[{}]]\n", matrix.trim().replace(' ', ", ").replace('\n', "],\n ["))
    }),
];

fn main() -> Result<()> {
    let mut boards = Vec::new();
    for solution in nqueens::solutions(&Position::empty(Size::new(SIZE)?), &Limit::none())? {
        boards.push(solution?.to_position());
    }
    for &format in Format::ALL {
        let mut writer = nqueens::notation::BoardWriter::new(Vec::new(), format);
        boards.iter().try_for_each(|board| writer.write(board))?;
        measure(format.name(), &writer.finish()?, &boards)?;
    }
    for (name, format, respell) in OTHER_SPELLINGS {
        let mut text = String::new();
        for board in &boards {
            text += &respell(&nqueens::write(board, format)?);
        }
        measure(name, text.as_bytes(), &boards)?;
    }
    Ok(())
}

fn measure(name: &str, text: &[u8], boards: &[Position]) -> Result<()> {
    let mut fastest = Duration::MAX;
    for _ in 0..ROUNDS {
        let (read, time) = timing::timed(|| nqueens::read(text, &ReadOptions::default()));
        fastest = fastest.min(time);
        assert_eq!(read?, boards, "{name}");
    }
    let megabytes = text.len() as f64 / 1e6;
    println!("{name:16} {megabytes:5.1} MB {:6.1} ms", 1e3 * fastest.as_secs_f64());
    Ok(())
}
