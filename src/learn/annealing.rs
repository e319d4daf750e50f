//! Simulated annealing: weigh a random move, and take a worse one with a chance that falls with the temperature.

use super::local::{FullBoard, Knob, LocalSearch, Tuning};
use super::search::{Counters, Detail, Event, Parameter};
use crate::board::Size;
use crate::solver::Random;

const START_TEMPERATURE: f64 = 1.0;
/// Below this temperature, hardly any worse move is taken.
const END_TEMPERATURE: f64 = 0.05;

#[derive(Clone)]
pub(super) struct Annealing {
    board: FullBoard,
    temperature: f64,
    factor: f64,
}

/// The factor by which each step multiplies the temperature: by default 0.999 at size 8. A larger board cools more
/// slowly, as it has more moves to try.
fn cooling_factor(size: Size, tuning: Tuning) -> f64 {
    let rate = 0.008 * f64::from(1 << tuning.get(Knob::Cooling));
    (1.0 - rate / f64::from(size.get() * size.get())).max(0.5)
}

impl Annealing {
    pub fn parameter(size: Size, tuning: Tuning) -> Parameter {
        Parameter::Cooling { start: START_TEMPERATURE, factor: cooling_factor(size, tuning), end: END_TEMPERATURE }
    }
}

impl LocalSearch for Annealing {
    fn new(board: FullBoard, tuning: Tuning, _: &mut Random) -> Self {
        Self { factor: cooling_factor(board.size, tuning), board, temperature: START_TEMPERATURE }
    }

    fn step(&mut self, random: &mut Random, counters: &mut Counters) -> Event {
        if self.temperature < END_TEMPERATURE {
            return Event::OutOfSteps;
        }
        self.temperature *= self.factor;
        counters.moves += 1;
        counters.evaluated += 1;
        let to = self.board.random_move(random);
        let change = self.board.cost_after(to) as i32 - self.board.cost as i32;
        if change <= 0 {
            return self.board.move_to(to);
        }
        let from = self.board.queen(to.row);
        let chance = (-f64::from(change) / self.temperature).exp();
        let is_taken = (random.next_u64() as f64) < chance * u64::MAX as f64;
        if is_taken {
            self.board.move_to(to);
        }
        Event::WorseMove { from, to, change, chance, is_taken }
    }

    fn board(&self) -> &FullBoard {
        &self.board
    }

    fn detail(&self) -> Detail {
        Detail::Temperature(self.temperature)
    }
}
