//! `nqueens trace`: prints each step of a textbook algorithm, or checks a program's log against backtracking.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use nqueens::board::Unit;
use nqueens::learn::{Algorithm, Detail, Difference, Event, LogCheck, Run, Setup};
use nqueens::solver::Axis;
use nqueens::{Conflict, Limit, Line, Size};
use serde::Serialize;

use super::input::{self, BoardArguments};
use super::terminal::{self, Status};
use super::{json, values};
use crate::files::ReadLimits;
use crate::grading::MAX_QUOTE_LENGTH;
use crate::i18n::{ENGLISH, printable};

#[derive(clap::Args)]
pub struct TraceCommand {
    /// The size of the board
    #[arg(value_name = "N", allow_negative_numbers = true)]
    size: Size,
    /// The algorithm
    #[arg(long, value_name = "A", value_parser = values::algorithm(), default_value = "backtracking")]
    algorithm: Algorithm,
    /// The seed of a local search
    #[arg(long, value_name = "S", default_value = "0")]
    seed: u64,
    /// Search row by row, or column by column [default: row, unless a local search's start asks for column]
    #[arg(long, value_parser = values::by())]
    by: Option<Axis>,
    /// Start from this board, of size N. A systematic search keeps its queens, and a local one moves them
    #[arg(long, value_name = "BOARD")]
    start: Option<PathBuf>,
    /// Print at most M lines
    #[arg(long, value_name = "M")]
    limit: Option<u64>,
    /// Compare a program's log with plain backtracking, and name the first placement that differs. A placement is a
    /// line with two whole numbers; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "limit", "start"])]
    against: Option<PathBuf>,
    /// Print the outcome of --against as JSON
    #[arg(long, requires = "against")]
    json: bool,
}

impl TraceCommand {
    pub fn run(self) -> Result<Status> {
        if let Some(path) = &self.against {
            ensure!(self.algorithm == Algorithm::Backtracking, "--against works only with backtracking");
            return check_log(path, self.size, self.by.unwrap_or(Axis::Row), self.json);
        }
        let setup = self.setup()?;
        let mut run = Run::new(&setup)?;
        let mut out = BufWriter::new(io::stdout().lock());
        // A local search shows its starting board. A systematic search has nothing to show before its first step.
        let mut has_step = !self.algorithm.is_systematic() || run.forward();
        let mut status = Status::Yes;
        for _ in 0..self.limit.unwrap_or(u64::MAX) {
            if !has_step {
                break;
            }
            if run.event() == Event::GaveUp {
                status = Status::Undecided;
            }
            write_step(&mut out, &run, setup.axis)?;
            has_step = run.forward();
        }
        out.flush()?;
        Ok(status)
    }

    fn setup(&self) -> Result<Setup> {
        let mut setup = Setup { seed: self.seed, ..Setup::new(self.algorithm, self.size) };
        if let Some(start) = &self.start {
            let board = BoardArguments::with_size(start.clone(), self.size).board()?;
            ensure!(!board.has_regions(), "--start takes no region board, as these algorithms play by chess rules");
            ensure!(board.size() == self.size, "the board of --start has size {}, not {}", board.size(), self.size);
            setup.start = board.into_position();
        }
        setup.axis = self.by.unwrap_or(if setup.check().is_ok() { Axis::Row } else { Axis::Column });
        Ok(setup)
    }
}

fn write_step(out: &mut impl Write, run: &Run, by: Axis) -> io::Result<()> {
    let queens = || run.queens().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    let cost = run.cost().unwrap_or(0);
    match run.event() {
        Event::Place(square) => writeln!(out, "place {square}"),
        Event::Reject(conflict) => writeln!(out, "reject {}: {}", conflict.b, rejection_reason(conflict, by)),
        Event::WipeOut(Unit::Row(row)) => writeln!(out, "wipe out row {row}"),
        Event::WipeOut(Unit::Region(_)) => unreachable!("Learn's boards have no regions"),
        Event::WipeOut(Unit::Column(column)) => writeln!(out, "wipe out column {column}"),
        Event::Backtrack(square) => writeln!(out, "backtrack {square}"),
        Event::Solution | Event::Solved => writeln!(out, "solution {}: {}", run.counters().solutions, queens()),
        Event::Exhausted => Ok(()),

        Event::Start => writeln!(out, "start {}: h = {cost}", queens()),
        Event::Restart => writeln!(out, "restart {}: h = {cost}", queens()),
        Event::Pick(queen) => writeln!(out, "pick {queen}"),
        Event::Move { from, to, .. } if from == to => writeln!(out, "keep {from}: h = {cost}"),
        Event::Move { from, to, .. } => writeln!(out, "move {from} to {to}: h = {cost}"),
        Event::WorseMove { from, to, change, chance, is_taken } => {
            let verb = if is_taken { "move" } else { "refuse" };
            let temperature = if let Detail::Temperature(temperature) = run.detail() { temperature } else { 0.0 };
            writeln!(
                out,
                "{verb} {from} to {to}: h = {cost}, worse by {change}, T = {temperature:.3}, chance {chance:.3}"
            )
        }
        Event::Select([first, second]) => writeln!(out, "select members {} and {}", first + 1, second + 1),
        Event::Cross(cut) => writeln!(out, "cross after {cut}: {}: h = {cost}", queens()),
        Event::Mutate(Some([from, to])) => writeln!(out, "mutate {from} to {to}: h = {cost}"),
        Event::Mutate(None) => writeln!(out, "no mutation: h = {cost}"),
        Event::Generation => writeln!(out, "generation {}: best h = {cost}", run.counters().moves),
        Event::LocalMinimum => writeln!(out, "local minimum: h = {cost}"),
        Event::OutOfSteps => writeln!(out, "out of steps: h = {cost}"),
        Event::GaveUp => writeln!(out, "undecided after {} restarts", run.counters().restarts),
    }
}

/// Why a square is rejected, in terms of the test that textbooks use for a search by rows or by columns.
fn rejection_reason(Conflict { a, b, line, .. }: Conflict, by: Axis) -> String {
    let arithmetic = match (line, by) {
        (Line::Row | Line::Column, _) => String::new(),
        (_, Axis::Column) => format!(", rows and columns both differ by {}", b.column.abs_diff(a.column)),
        (Line::Diagonal, Axis::Row) => format!(", row - column = {}", i64::from(a.row) - i64::from(a.column)),
        (Line::AntiDiagonal, Axis::Row) => format!(", row + column = {}", a.row + a.column),
    };
    format!("same {line} as {a}{arithmetic}")
}

/// `--against`: reports the first placement in the log at `path` that differs from plain backtracking.
fn check_log(path: &Path, size: Size, by: Axis, as_json: bool) -> Result<Status> {
    let text = input::read(path, ReadLimits::COMMAND_LINE.bytes)?.into_text();
    let text = text.with_context(|| format!("cannot read {}", path.display()))?;
    let check = terminal::with_spinner(|| LogCheck::from_log(&text, size, by, &Limit::none()))?;
    if as_json {
        terminal::print_report(|out| json::write_line(out, &LogCheckJson::new(&check)))?;
    } else {
        let line = check.line.and_then(|line| text.as_str().lines().nth(line as usize - 1));
        let quote = line.filter(|line| line.len() <= MAX_QUOTE_LENGTH).map(|line| format!("\n  {}", printable(line)));
        terminal::print_report(|out| {
            writeln!(out, "{}{}", ENGLISH.log_check(&check, size), quote.unwrap_or_default())
        })?;
    }
    Ok(match check {
        LogCheck { difference: Some(_), .. } => Status::No,
        LogCheck { other_size: Some(_), .. } => Status::BadInput,
        _ => Status::Yes,
    })
}

#[derive(Serialize)]
struct LogCheckJson {
    agreed: u64,
    attacker: Option<[u32; 2]>,
    base: u32,
    expected: Option<[u32; 2]>,
    kind: Option<&'static str>,
    line: Option<u32>,
    square: Option<[u32; 2]>,
    swapped: bool,
    other_size: Option<u32>,
}

impl LogCheckJson {
    fn new(check: &LogCheck) -> Self {
        let (kind, square, attacker) = match check.difference {
            None => (None, None, None),
            Some(Difference::Attacked(conflict)) => (Some("attacked"), Some(conflict.b), Some(conflict.a)),
            Some(Difference::Skipped(square)) => (Some("skipped"), Some(square), None),
            Some(Difference::Repeated(square)) => (Some("repeated"), Some(square), None),
            Some(Difference::LeftEmpty(_)) => (Some("left-empty"), None, None),
            Some(Difference::OffBoard) => (Some("off-board"), None, None),
            Some(Difference::Stopped) => (Some("stopped"), None, None),
        };
        Self {
            agreed: check.agreed,
            attacker: attacker.map(json::square),
            base: check.base as u32,
            expected: if kind.is_some() { check.expected.map(json::square) } else { None },
            kind,
            line: check.line,
            square: square.map(json::square),
            swapped: check.is_swapped,
            other_size: check.other_size.map(Size::get),
        }
    }
}
