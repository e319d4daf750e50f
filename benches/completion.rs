//! Verdicts and big boards, on one thread: `cargo bench --bench completion [-- FOLDER]`.
//!
//! FOLDER holds boards and an `answers.tsv`, whose rows after the heading start with a file's name and `yes` or `no`.

mod timing;

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use nqueens::board::TakenLines;
use nqueens::solver::Random;
use nqueens::{Limit, Outcome, Position, Size, Square, Verdict};
use timing::timed;

const POSITIONS_FOR_EACH_FILL: u64 = 40;

fn main() -> Result<()> {
    if let Some(folder) = timing::arguments().first() {
        return files(Path::new(folder));
    }
    for size in [8, 16, 24, 32, 100, 300, 1000].map(Size::clamped) {
        random_positions(size)?;
    }
    for size in [1_000_000, 10_000_000].map(Size::clamped) {
        let (outcome, time) = timed(|| nqueens::solve(&Position::empty(size), 0, &Limit::none()));
        ensure!(matches!(outcome, Outcome::Found(_)), "size {size} has solutions");
        println!("empty board of size {size}: {time:.2?}");
    }
    Ok(())
}

fn files(folder: &Path) -> Result<()> {
    for row in fs::read_to_string(folder.join("answers.tsv"))?.lines().skip(1) {
        let [name, answer, ..] = row.split('\t').collect::<Vec<_>>()[..] else { bail!("{row} has no answer") };
        let position = nqueens::read(fs::read(folder.join(name))?, &Default::default())?.pop().context("no board")?;
        let (verdict, time) = timed(|| nqueens::verdict(&position, &Limit::none()));
        ensure!((verdict == Verdict::Completable) == (answer == "yes"), "{name} is not {verdict}");
        println!("{name}\t{answer}\t{:.6}", time.as_secs_f64());
    }
    Ok(())
}

/// Fills are densest around 2.25·√N open rows, where positions turn from completable to dead and are hardest.
fn random_positions(size: Size) -> Result<()> {
    let (side, root) = (size.as_usize(), f64::from(size.get()).sqrt());
    let fills =
        (1..=40).map(|step| (f64::from(step) * root / 8.0) as usize).chain((1..=10).map(|tenth| side * tenth / 10));
    let (mut slowest, mut positions, mut dead_ends) = (Duration::ZERO, 0, 0);
    for (open, seed) in
        fills.filter(|&open| open <= side).flat_map(|open| (0..POSITIONS_FOR_EACH_FILL).map(move |seed| (open, seed)))
    {
        let (mut random, mut taken) = (Random::new(seed << 32 | open as u64), TakenLines::new(size));
        let squares =
            (0..2 * side * side + 1000).map(|_| Square::new(random.below(side) as u32, random.below(side) as u32));
        let queens = squares.filter(|&square| !taken.attack(square) && taken.take(square)).take(side - open);
        let position = Position::new(size, queens, [])?;
        let (verdict, time) = timed(|| nqueens::verdict(&position, &Limit::none()));
        (slowest, positions) = (slowest.max(time), positions + 1);
        dead_ends += usize::from(verdict == Verdict::DeadEnd);
    }
    println!("size {size}: {positions} random positions, {dead_ends} dead ends, slowest verdict {slowest:.2?}");
    Ok(())
}
