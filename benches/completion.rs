//! Times verdicts: `cargo bench --bench completion [-- FOLDER | -- write FOLDER | -- diagonals SIZE]`.
//!
//! FOLDER holds boards and an `answers.tsv`, whose rows after the heading start with a file's name and `yes` or `no`.
//! `write` puts the seeded hard boards there, for another solver to be timed on.

mod timing;

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use nqueens::board::{Board, Regions, TakenLines};
use nqueens::solver::{Obstacle, Problem, Random};
use nqueens::{Format, Limit, Line, Outcome, Position, Size, Square, Verdict};
use timing::timed;

const POSITIONS_PER_FILL: u64 = 40;
/// The search is tuned on lower seeds, so these boards are new to it.
const HARD_SEEDS: std::ops::Range<u64> = 1000..1016;
const DIAGONAL_SEEDS: std::ops::Range<u64> = 1000..1030;
const VERDICT_TIMEOUT: Duration = Duration::from_secs(60);

fn main() -> Result<()> {
    match &timing::arguments()[..] {
        [job, side] if job == "diagonals" => return time_excluded_diagonals(Size::new(side.parse()?)?),
        [_, folder] => return write_hard_boards(Path::new(folder)),
        [folder] => return time_files(Path::new(folder)),
        _ => {}
    }
    let times: Vec<_> = hard_boards().map(|(_, board)| timed(|| nqueens::verdict(&board, &Limit::none())).1).collect();
    println!("{} hard boards: geometric mean {:.1?}", times.len(), geometric_mean(&times));
    for size in [22, 23].map(Size::clamped) {
        time_excluded_diagonals(size)?;
    }
    time_rotated_regions()?;
    time_crowded_boards()?;
    for size in [8, 12].map(Size::clamped) {
        report_short_reasons(size)?;
    }
    for size in [8, 16, 24, 32, 100, 300, 1000].map(Size::clamped) {
        time_random_positions(size)?;
    }
    for size in [1_000_000, 10_000_000].map(Size::clamped) {
        let (outcome, time) = timed(|| nqueens::solve(&Position::empty(size), 0, &Limit::none()));
        ensure!(matches!(outcome, Outcome::Found(_)), "size {size} has solutions");
        println!("empty board of size {size}: {time:.2?}");
    }
    Ok(())
}

/// Random boards with as many free squares as the blocked boards of `CSPLib`, and some in every row and column.
fn hard_boards() -> impl Iterator<Item = (String, Position)> {
    let board = |side, free, seed| {
        let size = Size::clamped(side);
        let mut random = Random::new(seed);
        loop {
            let mut squares: Vec<Square> = size.squares().collect();
            random.shuffle(&mut squares);
            let blocked = squares.split_off(free);
            let has_square =
                |index| [Line::Row, Line::Column].map(|line| squares.iter().any(|&at| line.index(at, size) == index));
            if (0..size.as_usize()).all(|index| has_square(index) == [true; 2]) {
                return (
                    format!("b-{side}-{seed}.txt"),
                    Position::new(size, [], blocked).expect("they are on the board"),
                );
            }
        }
    };
    [(48, 342), (50, 358), (56, 402)]
        .into_iter()
        .flat_map(move |(side, free)| HARD_SEEDS.map(move |seed| board(side, free, seed)))
}

/// `CSPLib`'s problem 079 where it is hardest: N − 2 diagonals are excluded. Each row and column keeps four squares.
fn without_diagonals(size: Size, seed: u64) -> Position {
    let side = size.as_usize();
    let mut lines: Vec<_> = (0..2 * side - 1).flat_map(|at| [(Line::Diagonal, at), (Line::AntiDiagonal, at)]).collect();
    let mut random = Random::new(seed << 8 | side as u64);
    loop {
        random.shuffle(&mut lines);
        let is_excluded = |&at: &Square| lines[..side - 2].iter().any(|&(line, index)| line.index(at, size) == index);
        let blocked: Vec<Square> = size.squares().filter(is_excluded).collect();
        let free = |line: Line, index| side - blocked.iter().filter(|&&at| line.index(at, size) == index).count();
        if (0..side).all(|index| free(Line::Row, index) >= 4 && free(Line::Column, index) >= 4) {
            return Position::new(size, [], blocked).expect("they are on the board");
        }
    }
}

fn time_excluded_diagonals(size: Size) -> Result<()> {
    ensure!(size.get() >= 12, "the size is at least 12");
    let decide = |seed| {
        let board = without_diagonals(size, seed);
        timed(|| nqueens::verdict(&board, &Limit::none().with_timeout(VERDICT_TIMEOUT)))
    };
    let results: Vec<_> = DIAGONAL_SEEDS.map(decide).collect();
    for verdict in [Verdict::Completable, Verdict::DeadEnd, Verdict::Undecided] {
        let times: Vec<_> = results.iter().filter(|result| result.0 == verdict).map(|result| result.1).collect();
        if !times.is_empty() {
            let mean = geometric_mean(&times);
            println!("size {size} with excluded diagonals: {} {verdict}, geometric mean {mean:.1?}", times.len());
        }
    }
    Ok(())
}

fn geometric_mean(times: &[Duration]) -> Duration {
    let logarithms: f64 = times.iter().map(|time| time.as_secs_f64().ln()).sum();
    Duration::from_secs_f64((logarithms / times.len() as f64).exp())
}

fn write_hard_boards(folder: &Path) -> Result<()> {
    let excluded = |side, seed| (format!("d-{side}-{seed}.txt"), without_diagonals(Size::clamped(side), seed));
    let diagonals = (22..=30).flat_map(|side| DIAGONAL_SEEDS.map(move |seed| excluded(side, seed)));
    for (name, board) in hard_boards().chain(diagonals) {
        fs::write(folder.join(name), nqueens::write(&board, Format::Grid)?)?;
    }
    Ok(())
}

/// Times a region board in which each row is the row above, rotated by a square.
fn time_rotated_regions() -> Result<()> {
    let board = Board::from(Regions::new(14, |at| (at.row + at.column) % 14)?);
    let (found, time) = timed(|| board.solve(0, &Limit::none()));
    ensure!(found?.is_none(), "it has no solution");
    println!("rotated regions of size 14: {time:.2?}");
    Ok(())
}

/// Times four dead ends: half of the rows in too few columns, a band, squares of one color, and a blocked quadrant.
fn time_crowded_boards() -> Result<()> {
    let size = Size::clamped(200);
    let shapes: [fn(Square) -> bool; 4] = [
        |at| at.row < 100 && at.column >= 99,
        |at| at.row.abs_diff(at.column) >= 100,
        |at| (at.row + at.column) % 2 == 1,
        |at| at.row < 100 && at.column < 100,
    ];
    let mut slowest = Duration::ZERO;
    for is_blocked in shapes {
        let position = Position::new(size, [], size.squares().filter(|&at| is_blocked(at)))?;
        let (verdict, time) = timed(|| nqueens::verdict(&position, &Limit::none()));
        ensure!(verdict == Verdict::DeadEnd, "a crowded board is {verdict}");
        slowest = slowest.max(time);
    }
    println!("crowded boards of size {size}: slowest verdict {slowest:.2?}");
    Ok(())
}

/// Reports how many dead ends get a short reason, in games that put queens on random free squares until none is left.
fn report_short_reasons(size: Size) -> Result<()> {
    // For the first dead end of each game, and for all of them: how many there are, and how many have a short reason.
    let mut counts = [[0.0; 2]; 2];
    for seed in 0..5000 {
        let mut squares: Vec<Square> = size.squares().collect();
        Random::new(seed).shuffle(&mut squares);
        let mut taken = TakenLines::new(size);
        let mut position = Position::empty(size);
        let mut skipped = 0;
        for queen in squares.into_iter().filter(|&square| !taken.is_attacked(square) && taken.take(square)) {
            position.place(queen)?;
            if nqueens::verdict(&position, &Limit::none()) == Verdict::DeadEnd {
                let problem = Board::from(position.clone()).problem(1, &Limit::none());
                let is_short = matches!(problem, Problem::DeadEnd(Obstacle::Reason(reason)) if reason.steps() <= 3);
                for [all, short] in &mut counts[skipped..] {
                    *all += 1.0;
                    *short += f64::from(is_short);
                }
                skipped = 1;
            }
        }
    }
    let [first, all] = counts.map(|[all, short]| 100.0 * short / all);
    println!(
        "size {size}: a reason of at most three steps for {all:.0}% of dead ends, and {first:.0}% of each game's first"
    );
    Ok(())
}

fn time_files(folder: &Path) -> Result<()> {
    for row in fs::read_to_string(folder.join("answers.tsv"))?.lines().skip(1) {
        let [name, answer, ..] = row.split('\t').collect::<Vec<_>>()[..] else { bail!("{row} has no answer") };
        let position = nqueens::read(fs::read(folder.join(name))?, &Default::default())?.pop().context("no board")?;
        let (verdict, time) = timed(|| nqueens::verdict(&position, &Limit::none()));
        ensure!((verdict == Verdict::Completable) == (answer == "yes"), "{name} is not {verdict}");
        println!("{name}\t{answer}\t{:.6}", time.as_secs_f64());
    }
    Ok(())
}

/// Times random positions at all fills. The samples are densest around 2.25·√N open rows, where positions turn from
/// completable to dead ends and are hardest.
fn time_random_positions(size: Size) -> Result<()> {
    let (side, root) = (size.as_usize(), f64::from(size.get()).sqrt());
    let fills =
        (1..=40).map(|step| (f64::from(step) * root / 8.0) as usize).chain((1..=10).map(|tenth| side * tenth / 10));
    let (mut slowest, mut positions, mut dead_ends) = (Duration::ZERO, 0, 0);
    for (open, seed) in
        fills.filter(|&open| open <= side).flat_map(|open| (0..POSITIONS_PER_FILL).map(move |seed| (open, seed)))
    {
        let (mut random, mut taken) = (Random::new(seed << 32 | open as u64), TakenLines::new(size));
        let squares =
            (0..2 * side * side + 1000).map(|_| Square::new(random.below(side) as u32, random.below(side) as u32));
        let queens = squares.filter(|&square| !taken.is_attacked(square) && taken.take(square)).take(side - open);
        let position = Position::new(size, queens, [])?;
        let (verdict, time) = timed(|| nqueens::verdict(&position, &Limit::none()));
        slowest = slowest.max(time);
        positions += 1;
        dead_ends += usize::from(verdict == Verdict::DeadEnd);
    }
    println!("size {size}: {positions} random positions, {dead_ends} dead ends, slowest verdict {slowest:.2?}");
    Ok(())
}
