//! The time to make a puzzle of each kind, size and level, and how many region boards repeat an earlier one up to
//! symmetry: `cargo bench --bench puzzles`.
//!
//! With the path of a table of region boards after `--`, the benchmark instead solves, grades and counts each board,
//! and checks its count. The table has a heading, and then tab-separated rows: a name, the number of solutions, a field
//! that is ignored, and the board's rows joined by `/`.

mod timing;

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use nqueens::board::{Regions, Rules, Symmetry};
use nqueens::notation::read_all;
use nqueens::puzzle::{Puzzle, PuzzleSpec};
use nqueens::{Limit, ReadOptions};

const SEEDS: std::ops::Range<u64> = 1000..1150;

fn main() -> Result<()> {
    match timing::arguments().first() {
        Some(path) => solve_table(&std::fs::read_to_string(path)?),
        None => generate(),
    }
}

fn generate() -> Result<()> {
    for spec in PuzzleSpec::all() {
        let mut times = Vec::new();
        let mut seen = HashSet::new();
        for seed in SEEDS {
            let (puzzle, time) = timing::timed(|| Puzzle::generate(spec, seed, &Limit::none()));
            if let Rules::Regions(regions) = puzzle?.clues().rules() {
                seen.insert(first_form(regions));
            }
            times.push(time);
        }
        println!("{:?}, size {}, {:?}: {}", spec.kind(), spec.size(), spec.level(), summary(times));
        if !seen.is_empty() {
            println!("  {} repeats", SEEDS.count() - seen.len());
        }
    }
    Ok(())
}

/// The first of a board's rotations and reflections, as letters.
fn first_form(regions: &Regions) -> Option<String> {
    let size = regions.size();
    let form = |symmetry: Symmetry| Regions::new(size.get(), |square| regions.region_at(symmetry.apply(square, size)));
    Symmetry::ALL.into_iter().flat_map(form).map(|form| form.lettered_in_order().to_string()).min()
}

fn solve_table(table: &str) -> Result<()> {
    let mut times = Vec::new();
    for line in table.lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let [name, solutions, _, rows] = fields[..] else { anyhow::bail!("{line} does not have four fields") };
        let clues =
            read_all(&rows.into(), &ReadOptions::default()).with_context(|| name.to_owned())?.boards.remove(0)?.board;
        let ((puzzle, count), time) =
            timing::timed(|| (Puzzle::new(clues.clone()), clues.count_within(u64::MAX, &Limit::none(), |_| ())));
        ensure!(count == solutions.parse().ok(), "{name} has {solutions} solutions, not {count:?}");
        println!("{name}: size {}, {solutions} solutions, level {:?}, {time:.2?}", clues.size(), puzzle.level());
        times.push(time);
    }
    println!("{} boards: {}", times.len(), summary(times));
    Ok(())
}

fn summary(mut times: Vec<Duration>) -> String {
    times.sort();
    format!("median {:.2?}, slowest {:.2?}", times[times.len() / 2], times[times.len() - 1])
}
