//! The text of the Learn tab: what each step did and why, and the labels of algorithms, counters and results.

use nqueens::board::Labels;
use nqueens::learn::{Algorithm, Cost, Detail, Event, Knob, LogCheck, Measurement, Node, Parameter, Setup};
use nqueens::numerals::grouped;
use nqueens::solver::Axis;
use nqueens::{Conflict, Line, Square};

use super::exercises::GuessOutcome;
use super::state::{Learn, LearnAction};
use crate::gui::message::Message;
use crate::i18n::Catalog;
use crate::picture::TreeCaptions;

impl Catalog {
    /// The panel's headline: about a pasted log, the student's answer, or else the step.
    pub fn learn_status(&self, learn: &Learn) -> Message {
        if let Some(check) = learn.log_at_this_step() {
            let text = self.log_check(check, learn.size());
            return match check {
                LogCheck { difference: Some(_), .. } => Message::bad(text),
                LogCheck { other_size: Some(_), .. } => Message::hint(text),
                _ => Message::good(text),
            };
        }
        let step = self.describe_step(learn);
        let Some(answer) = learn.last_answer() else {
            return if learn.is_enabled(LearnAction::Guess(None)) { Message::hint(self.quiz_question()) } else { step };
        };
        let reason = match answer.outcome {
            GuessOutcome::Right => return Message::good(self.sentences(self.quiz_right(), step.text)),
            GuessOutcome::Attacked(conflict) => Some(self.rejection(conflict, learn.setup().axis)),
            GuessOutcome::OutOfOrder => Some(self.quiz_in_order()),
            GuessOutcome::OtherLevel(placed) => {
                Some(self.quiz_other_level(self.unit(learn.unit_of(placed), Labels::FromZero)))
            }
            GuessOutcome::Wrong => None,
        };
        let verdict = self.paragraph([self.quiz_wrong()].into_iter().chain(reason));
        Message::bad(format!("{verdict}\n{}", step.text))
    }

    fn describe_step(&self, learn: &Learn) -> Message {
        let (run, axis) = (learn.run(), learn.setup().axis);
        let solutions = run.counters().solutions;
        let cost = run.cost().unwrap_or(0);
        match run.event() {
            Event::Start => Message::plain(self.introduction(learn)),
            Event::Place(square) => Message::plain(self.placement(learn, square)),
            Event::Reject(conflict) => Message::bad(self.rejection(conflict, axis)),
            Event::WipeOut(unit) => Message::bad(self.step_wipe_out(self.unit(unit, Labels::FromZero))),
            Event::Backtrack(square) => Message::hint(self.step_backtrack(square.to_string())),
            Event::Solution if axis == Axis::Row => Message::good(self.step_solution_by_rows(solutions)),
            Event::Solution => Message::good(self.step_solution_by_columns(solutions)),
            Event::Exhausted => Message::good(self.step_done(solutions)),

            Event::Pick(queen) => {
                Message::plain(self.step_pick(queen.to_string(), self.unit(learn.unit_of(queen), Labels::FromZero)))
            }
            Event::Move { from, to, .. } if from == to => Message::plain(self.step_stay(from.to_string())),
            Event::Move { from, to, change: 0 } => {
                Message::plain(self.step_sideways(cost, from.to_string(), to.to_string()))
            }
            Event::Move { from, to, change } => {
                let before = cost.saturating_add_signed(-change);
                Message::plain(self.step_move(before, cost, from.to_string(), to.to_string()))
            }
            Event::WorseMove { from, to, change, chance, is_taken } => {
                let (change, from, to) = (change.unsigned_abs(), from.to_string(), to.to_string());
                if is_taken {
                    Message::hint(self.step_worse_taken(format_percent(chance), change, from, to))
                } else {
                    Message::plain(self.step_worse_refused(format_percent(chance), change, from, to))
                }
            }
            Event::Select([first, second]) => Message::plain(self.step_select(first + 1, second + 1)),
            Event::Cross(cut) => Message::plain(self.step_cross(cut, fitness(learn))),
            Event::Mutate(Some([from, to])) => {
                Message::plain(self.step_mutate(fitness(learn), from.to_string(), to.to_string()))
            }
            Event::Mutate(None) => Message::plain(self.step_no_mutation()),
            Event::Generation => Message::plain(self.step_generation(fitness(learn))),
            Event::LocalMinimum => Message::bad(self.step_local_minimum(cost)),
            Event::OutOfSteps => Message::bad(match learn.algorithm() {
                Algorithm::Sideways => self.step_plateau(cost),
                Algorithm::Annealing => self.step_cold(cost),
                _ => self.step_out_of_steps(),
            }),
            Event::Restart => Message::hint(self.step_restart(cost)),
            Event::Solved => Message::good(self.step_solved()),
            Event::GaveUp => Message::plain(self.step_gave_up(run.counters().restarts)),
        }
    }

    /// The name and value of each counter that applies to the algorithm.
    pub fn counter_values(&self, learn: &Learn) -> Vec<(String, String)> {
        let (run, counters) = (learn.run(), learn.run().counters());
        let counted = |name: String, count: u64| (name, grouped(count));
        if learn.algorithm().is_systematic() {
            let effort = match learn.algorithm() {
                Algorithm::Backtracking => counted(self.counter_tried(), counters.tried),
                _ => counted(self.counter_checks(), counters.checks),
            };
            let placed = counted(self.counter_placed(), counters.placed);
            let backtracks = counted(self.counter_backtracks(), counters.backtracks);
            return vec![effort, placed, backtracks, counted(self.counter_solutions(), counters.solutions)];
        }
        let mut values = vec![counted(self.counter_cost(), run.cost().unwrap_or(0).into())];
        if learn.algorithm() == Algorithm::Genetic {
            values.push(counted(self.counter_fitness(), fitness(learn).into()));
            values.push(counted(self.counter_generations(), counters.moves));
        } else {
            values.push(counted(self.counter_moves(), counters.moves));
        }
        if learn.algorithm() == Algorithm::Annealing {
            let temperature =
                if let Detail::Temperature(value) = run.detail() { format!("{value:.3}") } else { "–".to_owned() };
            values.push((self.counter_temperature(), temperature));
        }
        values.push(counted(self.counter_restarts(), counters.restarts));
        values
    }

    fn introduction(&self, learn: &Learn) -> String {
        match learn.algorithm() {
            Algorithm::Backtracking if learn.setup().axis == Axis::Row => self.step_start_by_rows(),
            Algorithm::Backtracking => self.step_start_by_columns(),
            Algorithm::ForwardChecking => self.step_start_forward_checking(),
            Algorithm::Mrv => self.step_start_mrv(),
            Algorithm::HillClimbing => self.step_start_hill_climbing(),
            Algorithm::Sideways => self.step_start_sideways(),
            Algorithm::MinConflicts => self.step_start_min_conflicts(),
            Algorithm::Annealing => self.step_start_annealing(),
            Algorithm::Genetic => self.step_start_genetic(),
        }
    }

    fn placement(&self, learn: &Learn, square: Square) -> String {
        match learn.algorithm() {
            Algorithm::Backtracking => self.step_place(square.to_string()),
            Algorithm::Mrv => self.step_place_in_tightest(square.row, square.to_string()),
            _ => self.step_place_and_strike(square.to_string()),
        }
    }

    /// Why a square is rejected, in terms of the test that the textbook form for `axis` makes.
    fn rejection(&self, Conflict { a, b, line, .. }: Conflict, axis: Axis) -> String {
        let (queen, square) = (a.to_string(), b.to_string());
        match (line, axis) {
            (Line::Column, _) => self.step_reject_same_column(queen, square, a.column),
            (Line::Row, _) => self.step_reject_same_row(a.column, a.row, square),
            (_, Axis::Column) => self.step_reject_same_distance(a.row.abs_diff(b.row), queen, square),
            (Line::AntiDiagonal, Axis::Row) => self.step_reject_same_sum(queen, square, a.row + a.column),
            (Line::Diagonal, Axis::Row) => {
                let difference = i64::from(a.row) - i64::from(a.column);
                self.step_reject_same_difference(queen, square, difference.to_string().replace('-', "−"))
            }
        }
    }

    pub fn algorithm(&self, algorithm: Algorithm) -> String {
        self.algorithm_name(algorithm.name())
    }

    /// The name of an algorithm, with the axis for backtracking, which alone has a form by rows and one by columns.
    pub fn algorithm_in_form(&self, algorithm: Algorithm, axis: Axis) -> String {
        match (algorithm, axis) {
            (Algorithm::Backtracking, Axis::Row) => self.learn_by_rows(),
            (Algorithm::Backtracking, Axis::Column) => self.learn_by_columns(),
            _ => self.algorithm(algorithm),
        }
    }

    pub fn knob_name(&self, knob: Knob) -> String {
        match knob {
            Knob::Cooling => self.knob_cooling(),
            Knob::Population => self.knob_population(),
            Knob::Mutation => self.knob_mutation(),
        }
    }

    pub fn pseudocode(&self, setup: &Setup) -> String {
        match setup.algorithm {
            Algorithm::Backtracking if setup.axis == Axis::Row => self.code_by_rows(),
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
            Parameter::MaxMoves(moves) => self.parameter_moves(moves),
            Parameter::Cooling { start, factor, end } => {
                let factor = format!("{factor:.7}").trim_end_matches('0').to_owned();
                self.parameter_cooling(end.to_string(), factor, start.to_string())
            }
            Parameter::Breeding { members, kept, mutation_percent, generations } => {
                self.parameter_breeding(generations, kept, members, mutation_percent)
            }
        }
    }

    /// The title of an exported tree or chart.
    pub fn run_title(&self, learn: &Learn) -> String {
        self.diagram_title(self.algorithm(learn.algorithm()), learn.size(), learn.run().steps())
    }

    pub fn tree_captions(&self, learn: &Learn) -> TreeCaptions {
        let subtitle = match (learn.algorithm(), learn.setup().axis) {
            (Algorithm::Mrv, _) => self.tree_levels_chosen(),
            (_, Axis::Row) => self.tree_levels_rows(),
            (_, Axis::Column) => self.tree_levels_columns(),
        };
        let legend = [
            self.legend_open(),
            self.legend_solution(),
            self.legend_dead_end(),
            self.legend_rejected(),
            self.legend_folded(),
        ];
        TreeCaptions { title: self.run_title(learn), subtitle, legend }
    }

    pub fn describe_node(&self, node: &Node) -> String {
        let square = node.queen.to_string();
        match (node.nodes, node.solutions) {
            (1, 1) => self.node_solution(square),
            _ if node.is_open => self.node_open(square),
            (1, _) => self.node_dead_end(square),
            (nodes, solutions) => self.node_finished(nodes, solutions, square),
        }
    }

    /// What an algorithm found in the comparison, with a star if its time ran out.
    pub fn comparison_outcome(&self, measurement: Measurement) -> String {
        let outcome = match measurement.cost {
            Cost::Systematic { solutions, .. } => self.compare_solutions(solutions),
            Cost::Local { runs, solved, .. } => self.compare_share(runs, solved),
        };
        outcome + if measurement.is_cut_short { " *" } else { "" }
    }

    /// The work that an algorithm did in the comparison, in its own units.
    pub fn comparison_steps(&self, algorithm: Algorithm, cost: Cost) -> String {
        let unit = if algorithm == Algorithm::Genetic { "generations" } else { "moves" };
        match cost {
            Cost::Systematic { placed, checks, .. } => self.compare_placed(checks, placed),
            Cost::Local { steps_solved, steps_failed, .. } => {
                self.compare_steps(format_mean(steps_failed), format_mean(steps_solved), unit)
            }
        }
    }
}

/// Formats a mean as `3.5` or `1,204`, or as a dash if there were no values.
pub fn format_mean(mean: Option<f64>) -> String {
    match mean {
        None => "–".to_owned(),
        Some(mean @ ..100.0) => format!("{mean:.1}"),
        Some(mean) => grouped(mean.round() as u64),
    }
}

/// The number of pairs of queens on the board that do not attack each other.
fn fitness(learn: &Learn) -> u32 {
    let side = learn.size().get();
    side * (side - 1) / 2 - learn.run().cost().unwrap_or(0)
}

fn format_percent(chance: f64) -> String {
    match 100.0 * chance {
        10.0.. => format!("{:.0}%", 100.0 * chance),
        0.1.. => format!("{:.1}%", 100.0 * chance),
        _ => "< 0.1%".to_owned(),
    }
}
