//! Measures what an algorithm costs on the empty board, for comparing the algorithms.

use super::algorithm::Algorithm;
use super::local::Tuning;
use super::run::{Run, Setup, SetupError};
use crate::board::Size;
use crate::solver::{Limit, Random};

/// The conditions under which the algorithms are measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The side of the board.
    pub size: Size,
    /// How often a local search is run, each time to its first success or failure.
    pub runs: u64,
    /// The seed from which the seeds of the runs are drawn.
    pub seed: u64,
    /// The settings of the local searches.
    pub tuning: Tuning,
    /// Whether a systematic search goes on to every solution.
    pub finds_all: bool,
}

/// The result of measuring one algorithm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measurement {
    /// What the algorithm cost; if the time ran out, what it had cost until then.
    pub cost: Cost,
    /// The boards evaluated per solution, those of failed runs included. `None` if no solution was found.
    pub boards_per_solution: Option<f64>,
    /// Whether the limit was reached before the trial was done.
    pub is_cut_short: bool,
}

/// The cost of an algorithm, in the figures that suit its kind.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "`Counters` says what the fields are")]
pub enum Cost {
    Systematic {
        solutions: u64,
        placed: u64,
        checks: u64,
    },
    /// Counts only the runs that ended. The steps are the mean number of moves, or `None` if no run ended that way.
    Local {
        runs: u64,
        solved: u64,
        steps_solved: Option<f64>,
        steps_failed: Option<f64>,
    },
}

impl Trial {
    /// The number of runs unless another is asked for.
    pub const DEFAULT_RUNS: u64 = 100;
}

/// Runs one algorithm until the trial is done or `limit` is reached.
pub fn measure(algorithm: Algorithm, trial: &Trial, limit: &Limit) -> Result<Measurement, SetupError> {
    let mut setup = Setup { tuning: trial.tuning, ..Setup::new(algorithm, trial.size) };
    setup.check()?;
    if algorithm.is_systematic() {
        let mut run = Run::new(&setup)?;
        let is_done = run_until(&mut run, limit, 1 << 14, |run| !trial.finds_all && run.counters().solutions > 0);
        let counters = run.counters();
        let cost = Cost::Systematic { solutions: counters.solutions, placed: counters.placed, checks: counters.checks };
        let boards_per_solution = mean(counters.evaluated, counters.solutions);
        return Ok(Measurement { cost, boards_per_solution, is_cut_short: !is_done });
    }

    let mut seeds = Random::new(trial.seed);
    let (mut runs, mut solved) = (0, 0);
    let (mut moves_solved, mut moves_failed, mut evaluated) = (0, 0, 0);
    while runs < trial.runs {
        setup.seed = seeds.next_u64();
        let mut run = Run::new(&setup)?;
        if !run_until(&mut run, limit, 1 << 6, |run| run.event().is_setback()) {
            break;
        }
        runs += 1;
        evaluated += run.counters().evaluated;
        if run.event().is_solution() {
            solved += 1;
            moves_solved += run.counters().moves;
        } else {
            moves_failed += run.counters().moves;
        }
    }
    let (steps_solved, steps_failed) = (mean(moves_solved, solved), mean(moves_failed, runs - solved));
    let cost = Cost::Local { runs, solved, steps_solved, steps_failed };
    let boards_per_solution = mean(evaluated, solved);
    Ok(Measurement { cost, boards_per_solution, is_cut_short: runs < trial.runs })
}

/// Returns whether the run reached its goal or its end before `limit`, which is checked every `steps_per_check` steps.
fn run_until(run: &mut Run, limit: &Limit, steps_per_check: u64, is_goal: impl Fn(&Run) -> bool) -> bool {
    while !limit.is_reached() {
        for _ in 0..steps_per_check {
            if !run.forward() || is_goal(run) {
                return true;
            }
        }
    }
    false
}

fn mean(sum: u64, count: u64) -> Option<f64> {
    (count > 0).then(|| sum as f64 / count as f64)
}
