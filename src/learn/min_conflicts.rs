//! Min-conflicts: move a random attacked queen to the least attacked square of its row.

use super::local::{FullBoard, LocalSearch, Tuning, pick_cheapest};
use super::search::{Counters, Detail, Event};
use crate::board::{Size, Square};
use crate::solver::Random;

/// The moves after which a run fails. A run that succeeds takes about fifty at any size.
pub(super) const MAX_MOVES: u32 = 1000;

#[derive(Clone)]
pub(super) struct MinConflicts {
    board: FullBoard,
    /// The row of the queen that is about to move.
    picked_row: Option<u32>,
    moves: u32,
}

fn attacks_along(board: &FullBoard, row: u32) -> Vec<(Square, u32)> {
    (0..board.size.get()).map(|column| Square::new(row, column)).map(|square| (square, board.attacks(square))).collect()
}

impl LocalSearch for MinConflicts {
    /// Each row in turn gets its least attacked square.
    fn first_board(size: Size, random: &mut Random) -> FullBoard {
        let mut board = FullBoard::new(size, []);
        for row in 0..size.get() {
            let (square, _) = pick_cheapest(&attacks_along(&board, row), random);
            board.push(square.column);
        }
        board
    }

    fn new(board: FullBoard, _: Tuning, _: &mut Random) -> Self {
        Self { board, picked_row: None, moves: 0 }
    }

    fn evaluated_at_start(&self) -> u64 {
        u64::from(self.board.size.get()).pow(2)
    }

    fn step(&mut self, random: &mut Random, counters: &mut Counters) -> Event {
        if let Some(row) = self.picked_row.take() {
            self.moves += 1;
            counters.moves += 1;
            counters.evaluated += u64::from(self.board.size.get());
            let (square, _) = pick_cheapest(&attacks_along(&self.board, row), random);
            return self.board.move_to(square);
        } else if self.moves == MAX_MOVES {
            return Event::OutOfSteps;
        }
        let attacked: Vec<Square> = self.board.queens().filter(|&queen| self.board.attacks(queen) > 0).collect();
        let queen = attacked[random.below(attacked.len())];
        self.picked_row = Some(queen.row);
        Event::Pick(queen)
    }

    fn board(&self) -> &FullBoard {
        &self.board
    }

    fn detail(&self) -> Detail {
        self.picked_row.map_or(Detail::None, |row| Detail::Costs(attacks_along(&self.board, row)))
    }
}
