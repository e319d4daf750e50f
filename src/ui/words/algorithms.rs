//! The algorithms of Learn: their names, their code, their trees and their costs.

use nqueens::learn::{Algorithm, Cost, Knob, Measurement, Node, Parameter, Setup};
use nqueens::numerals::grouped;
use nqueens::solver::By;

use crate::i18n::Catalog;

impl Catalog {
    pub fn algorithm(&self, algorithm: Algorithm) -> String {
        self.algorithm_name(algorithm.name())
    }

    /// Only backtracking has two, one for each tutorial.
    pub fn algorithm_in_form(&self, algorithm: Algorithm, by: By) -> String {
        match (algorithm, by) {
            (Algorithm::Backtracking, By::Row) => self.learn_by_rows(),
            (Algorithm::Backtracking, By::Column) => self.learn_by_columns(),
            _ => self.algorithm(algorithm),
        }
    }

    pub fn knob(&self, knob: Knob) -> String {
        match knob {
            Knob::Cooling => self.knob_cooling(),
            Knob::Population => self.knob_population(),
            Knob::Mutation => self.knob_mutation(),
        }
    }

    pub fn kind_of_algorithm(&self, algorithm: Algorithm) -> String {
        if algorithm.is_systematic() { self.kind_systematic() } else { self.kind_local() }
    }

    pub fn code(&self, setup: &Setup) -> String {
        match setup.algorithm {
            Algorithm::Backtracking if setup.by == By::Row => self.code_by_rows(),
            Algorithm::Backtracking => self.code_by_columns(),
            Algorithm::ForwardChecking => self.code_forward_checking(self.code_top_row()),
            Algorithm::Mrv => self.code_forward_checking(self.code_tightest_row()),
            Algorithm::HillClimbing => self.code_hill_climbing(),
            Algorithm::Sideways => self.code_sideways(),
            Algorithm::MinConflicts => self.code_min_conflicts(),
            Algorithm::Annealing => self.code_annealing(),
            Algorithm::Genetic => self.code_genetic(),
        }
    }

    pub fn parameter(&self, parameter: Parameter) -> String {
        match parameter {
            Parameter::SidewaysMoves(moves) => self.parameter_sideways(moves),
            Parameter::MostMoves(moves) => self.parameter_moves(moves),
            Parameter::Cooling { start, factor, end } => {
                let factor = format!("{factor:.7}").trim_end_matches('0').to_owned();
                self.parameter_cooling(end.to_string(), factor, start.to_string())
            }
            Parameter::Breeding { members, kept, mutation_percent, generations } => {
                self.parameter_breeding(generations, kept, members, mutation_percent)
            }
        }
    }

    pub fn node(&self, node: &Node) -> String {
        let square = node.queen.to_string();
        match (node.nodes, node.solutions) {
            (1, 1) => self.node_solution(square),
            _ if node.is_open => self.node_open(square),
            (1, _) => self.node_dead_end(square),
            (nodes, solutions) => self.node_finished(nodes, solutions, square),
        }
    }

    /// What it found, with a star if the time ran out.
    pub fn comparison_outcome(&self, measurement: Measurement) -> String {
        let outcome = match measurement.cost {
            Cost::Systematic { solutions, .. } => self.compare_solutions(solutions),
            Cost::Local { runs, solved, .. } => self.compare_share(runs, solved),
        };
        outcome + if measurement.is_cut_short { " *" } else { "" }
    }

    /// Its cost in its own terms.
    pub fn comparison_steps(&self, algorithm: Algorithm, cost: Cost) -> String {
        let unit = if algorithm == Algorithm::Genetic { "generations" } else { "moves" };
        match cost {
            Cost::Systematic { placed, checks, .. } => self.compare_placed(checks, placed),
            Cost::Local { steps_solved, steps_failed, .. } => {
                self.compare_steps(mean(steps_failed), mean(steps_solved), unit)
            }
        }
    }
}

/// `3.5` or `1,204`, or a dash for the mean of nothing.
pub fn mean(mean: Option<f64>) -> String {
    match mean {
        None => "–".to_owned(),
        Some(mean @ ..100.0) => format!("{mean:.1}"),
        Some(mean) => grouped(mean.round() as u64),
    }
}
