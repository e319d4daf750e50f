//! `nqueens compare`: prints what each textbook algorithm costs.

use std::io::{self, Write};
use std::num::NonZero;
use std::time::Duration;

use anyhow::Result;
use nqueens::learn::{Algorithm, Cost, Measurement, Setup, Trial, Tuning, measure};
use nqueens::numerals::grouped;
use nqueens::{Limit, Size};
use serde::Serialize;

use super::terminal::{self, Status};
use super::{json, values};

#[derive(clap::Args)]
pub struct CompareCommand {
    /// The size of the board
    #[arg(value_name = "N", allow_negative_numbers = true)]
    size: Size,
    /// An algorithm to run; give the flag once for each [default: all that take this size]
    #[arg(long = "algorithm", value_name = "A", value_parser = values::algorithm())]
    algorithms: Vec<Algorithm>,
    /// How often to run each local search [default: 100]
    #[arg(long, value_name = "R", value_parser = values::non_zero::<NonZero<u64>>, allow_negative_numbers = true)]
    runs: Option<NonZero<u64>>,
    /// The seed of the local searches
    #[arg(long, value_name = "S", default_value = "0")]
    seed: u64,
    /// Let the systematic searches go on to every solution
    #[arg(long)]
    all: bool,
    /// The time allowed for each algorithm
    #[arg(long, value_name = "SECS", value_parser = values::seconds, default_value = "10", allow_negative_numbers = true)]
    timeout: Duration,
    /// Print one line of JSON for each algorithm
    #[arg(long)]
    json: bool,
}

impl CompareCommand {
    pub fn run(self) -> Result<Status> {
        let runs = self.runs.map_or(Trial::DEFAULT_RUNS, NonZero::get);
        let trial = Trial { size: self.size, runs, seed: self.seed, tuning: Tuning::default(), finds_all: self.all };
        let mut out = io::stdout();
        let mut status = Status::Yes;
        let mut last_heading = None;
        for algorithm in self.algorithms()? {
            let limit = Limit::none().with_timeout(self.timeout);
            let measurement = terminal::with_spinner(|| measure(algorithm, &trial, &limit))?;
            if measurement.is_cut_short {
                status = Status::Undecided;
            }
            if self.json {
                let Measurement { cost, boards_per_solution, is_cut_short: timed_out } = measurement;
                let line = MeasurementJson { algorithm: algorithm.name(), cost, boards_per_solution, timed_out };
                json::write_line(&mut out, &line)?;
                continue;
            }
            let (heading, figures) = columns(measurement.cost);
            if last_heading != Some(heading) {
                let gap = if last_heading.is_some() { "\n" } else { "" };
                writeln!(out, "{gap}{}", format_row("algorithm", heading))?;
                last_heading = Some(heading);
            }
            let remark = if measurement.is_cut_short { "  so far: out of time" } else { "" };
            writeln!(out, "{}{remark}", format_row(algorithm.name(), &figures))?;
        }
        Ok(status)
    }

    /// The algorithms to run. A size that is too large for one of them is an error before any has run.
    fn algorithms(&self) -> Result<Vec<Algorithm>> {
        let mut algorithms = self.algorithms.clone();
        if algorithms.is_empty() {
            // Min-conflicts takes the largest boards, so this fails only if no algorithm takes the size.
            Setup::new(Algorithm::MinConflicts, self.size).check()?;
            algorithms.extend(Algorithm::ALL.into_iter().filter(|algorithm| self.size <= algorithm.max_size()));
            if algorithms.len() < Algorithm::ALL.len() {
                terminal::note("the algorithms that do not take this size are left out");
            }
        }
        for &algorithm in &algorithms {
            Setup::new(algorithm, self.size).check()?;
        }
        Ok(algorithms)
    }
}

/// The names of the columns, and the figures in them.
fn columns(cost: Cost) -> (&'static [&'static str], Vec<String>) {
    let mean = |steps: Option<f64>| steps.map_or("-".to_owned(), |steps| format!("{steps:.2}"));
    match cost {
        Cost::Systematic { solutions, placed, checks } => {
            (&["solutions", "placed", "checks"], [solutions, placed, checks].map(grouped).to_vec())
        }
        Cost::Local { runs, solved, steps_solved, steps_failed } => (
            &["runs", "solved", "steps if solved", "steps if not"],
            vec![grouped(runs), grouped(solved), mean(steps_solved), mean(steps_failed)],
        ),
    }
}

fn format_row(name: &str, cells: &[impl AsRef<str>]) -> String {
    let cells: String = cells.iter().map(|cell| format!(" {:>15}", cell.as_ref())).collect();
    format!("{name:16}{cells}")
}

#[derive(Serialize)]
struct MeasurementJson {
    algorithm: &'static str,
    #[serde(flatten, with = "CostJson")]
    cost: Cost,
    boards_per_solution: Option<f64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    timed_out: bool,
}

/// Tells serde how to write the engine's [`Cost`].
#[derive(Serialize)]
#[serde(remote = "Cost", untagged)]
enum CostJson {
    Systematic { solutions: u64, placed: u64, checks: u64 },
    Local { runs: u64, solved: u64, steps_solved: Option<f64>, steps_failed: Option<f64> },
}
