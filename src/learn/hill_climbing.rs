//! Hill climbing: make the best of all moves, until none lowers the cost.

use super::local::{FullBoard, Improver, Tuning, cheapest};
use super::search::{Counters, Detail, Event};
use crate::board::Square;
use crate::solver::Random;

/// As in Russell and Norvig.
pub(super) const MOST_SIDEWAYS: u32 = 100;

/// It may make up to `SIDEWAYS` moves in a row that keep the cost.
#[derive(Clone)]
pub(super) struct HillClimbing<const SIDEWAYS: u32> {
    board: FullBoard,
    sideways: u32,
}

impl<const SIDEWAYS: u32> HillClimbing<SIDEWAYS> {
    fn moves(&self) -> Vec<(Square, u32)> {
        let others = self.board.size.squares().filter(|&square| self.board.queen(square.row) != square);
        others.map(|square| (square, self.board.cost_after(square))).collect()
    }
}

impl<const SIDEWAYS: u32> Improver for HillClimbing<SIDEWAYS> {
    fn new(board: FullBoard, _: Tuning, _: &mut Random) -> Self {
        Self { board, sideways: 0 }
    }

    fn step(&mut self, random: &mut Random, counters: &mut Counters) -> Event {
        let moves = self.moves();
        counters.evaluated += moves.len() as u64;
        let (square, cost) = cheapest(&moves, random);
        if cost < self.board.cost {
            self.sideways = 0;
        } else if cost > self.board.cost || SIDEWAYS == 0 {
            return Event::LocalMinimum;
        } else if self.sideways == SIDEWAYS {
            return Event::OutOfSteps;
        } else {
            self.sideways += 1;
        }
        counters.moves += 1;
        self.board.move_to(square)
    }

    fn board(&self) -> &FullBoard {
        &self.board
    }

    fn detail(&self) -> Detail {
        Detail::Costs(self.moves())
    }
}
