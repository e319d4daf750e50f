//! Hill climbing: make the best of all moves, until none lowers the cost.

use super::local::{FullBoard, LocalSearch, Tuning, pick_cheapest};
use super::search::{Counters, Detail, Event};
use crate::board::Square;
use crate::solver::Random;

/// The limit on consecutive sideways moves that Russell and Norvig use.
pub(super) const MAX_SIDEWAYS_MOVES: u32 = 100;

/// Hill climbing that may make up to `SIDEWAYS` consecutive moves that leave the cost unchanged.
#[derive(Clone)]
pub(super) struct HillClimbing<const SIDEWAYS: u32> {
    board: FullBoard,
    sideways: u32,
}

impl<const SIDEWAYS: u32> HillClimbing<SIDEWAYS> {
    /// Every square that a queen can move to, with the cost of the board after that move.
    fn moves(&self) -> Vec<(Square, u32)> {
        let others = self.board.size.squares().filter(|&square| self.board.queen(square.row) != square);
        others.map(|square| (square, self.board.cost_after(square))).collect()
    }
}

impl<const SIDEWAYS: u32> LocalSearch for HillClimbing<SIDEWAYS> {
    fn new(board: FullBoard, _: Tuning, _: &mut Random) -> Self {
        Self { board, sideways: 0 }
    }

    fn step(&mut self, random: &mut Random, counters: &mut Counters) -> Event {
        let moves = self.moves();
        counters.evaluated += moves.len() as u64;
        let (square, cost) = pick_cheapest(&moves, random);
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
