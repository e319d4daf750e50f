//! What the local searches share: their adjustable settings, restarts after a failed run, and a board with one queen
//! in each row.

use std::ops::RangeInclusive;

use super::search::{CROSS_ROW_LINES, Counters, Detail, Event, Search};
use crate::board::{Position, Size, Square};
use crate::solver::Random;

/// The value of each [`Knob`], always within the knob's range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning([u32; Knob::ALL.len()]);

/// A setting of a local search that a user can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    /// How fast annealing cools. Each step up doubles the rate.
    Cooling,
    /// The number of boards in the genetic algorithm's population.
    Population,
    /// The percentage of the genetic algorithm's children that mutate.
    Mutation,
}

impl Knob {
    /// Every knob, in the order of declaration.
    pub const ALL: [Self; 3] = [Self::Cooling, Self::Population, Self::Mutation];

    /// The values that the knob can have.
    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Cooling => 0..=9,
            Self::Population => 4..=64,
            Self::Mutation => 0..=100,
        }
    }
}

impl Default for Tuning {
    fn default() -> Self {
        Self([3, 16, 80])
    }
}

impl Tuning {
    /// The value of `knob`.
    pub fn get(self, knob: Knob) -> u32 {
        self.0[knob as usize]
    }

    /// The same tuning with `knob` set to `value`, clamped to the knob's range.
    pub fn with(mut self, knob: Knob, value: u32) -> Self {
        self.0[knob as usize] = value.clamp(*knob.range().start(), *knob.range().end());
        self
    }
}

/// Restarts need a limit, as sizes 2 and 3 have no solution and a local search cannot find that out.
const MAX_RESTARTS: u64 = 1000;

/// One run of a local search.
pub(super) trait LocalSearch: Clone + Send + Sync + 'static {
    /// The starting board for a run that is not given one.
    fn first_board(size: Size, random: &mut Random) -> FullBoard {
        FullBoard::random(size, random)
    }

    fn new(board: FullBoard, tuning: Tuning, random: &mut Random) -> Self;

    /// The number of boards that the run scores before its first step.
    fn evaluated_at_start(&self) -> u64 {
        1
    }

    /// Takes one step from a board that is not solved.
    fn step(&mut self, random: &mut Random, counters: &mut Counters) -> Event;

    fn board(&self) -> &FullBoard;

    fn detail(&self) -> Detail;
}

/// Runs a [`LocalSearch`] again and again, until a run succeeds.
#[derive(Clone)]
pub(super) struct Restarting<I> {
    run: I,
    tuning: Tuning,
    random: Random,
    has_failed: bool,
}

impl<I: LocalSearch> Restarting<I> {
    /// `start` has no queen, or one in each row.
    pub fn new(start: &Position, seed: u64, tuning: Tuning) -> Self {
        let mut random = Random::new(seed);
        let board = match start.queens() {
            [] => I::first_board(start.size(), &mut random),
            queens => FullBoard::new(start.size(), queens.iter().map(|queen| queen.column)),
        };
        Self { run: I::new(board, tuning, &mut random), tuning, random, has_failed: false }
    }
}

impl<I: LocalSearch> Search for Restarting<I> {
    fn step(&mut self, counters: &mut Counters) -> Event {
        if counters.evaluated == 0 {
            counters.evaluated = self.run.evaluated_at_start();
        }
        if self.run.board().cost == 0 {
            return Event::Solved;
        } else if !self.has_failed {
            let event = self.run.step(&mut self.random, counters);
            self.has_failed = event.is_setback();
            return event;
        } else if counters.restarts == MAX_RESTARTS {
            return Event::GaveUp;
        }
        let board = I::first_board(self.run.board().size, &mut self.random);
        self.run = I::new(board, self.tuning, &mut self.random);
        self.has_failed = false;
        counters.restarts += 1;
        counters.evaluated += self.run.evaluated_at_start();
        Event::Restart
    }

    fn queens(&self) -> Vec<Square> {
        self.run.board().queens().collect()
    }

    fn detail(&self) -> Detail {
        if self.run.board().cost == 0 { Detail::None } else { self.run.detail() }
    }

    fn cost(&self) -> Option<u32> {
        Some(self.run.board().cost)
    }

    fn clone_box(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}

/// A board with one queen in each row, filled from the top. Its cost is the number of attacking pairs.
#[derive(Clone)]
pub(super) struct FullBoard {
    pub size: Size,
    pub columns: Vec<u32>,
    pub cost: u32,
    /// The number of queens on each line, with room for 2N lines in each direction.
    counts: Vec<u32>,
}

impl FullBoard {
    pub fn new(size: Size, columns: impl IntoIterator<Item = u32>) -> Self {
        let mut board = Self { size, columns: Vec::new(), cost: 0, counts: vec![0; 6 * size.as_usize()] };
        columns.into_iter().for_each(|column| board.push(column));
        board
    }

    pub fn random(size: Size, random: &mut Random) -> Self {
        Self::new(size, (0..size.get()).map(|_| random.below(size.as_usize()) as u32))
    }

    /// Gives the next row its queen.
    pub fn push(&mut self, column: u32) {
        self.put(Square::new(self.columns.len() as u32, column));
        self.columns.push(column);
    }

    pub fn queen(&self, row: u32) -> Square {
        Square::new(row, self.columns[row as usize])
    }

    pub fn queens(&self) -> impl Iterator<Item = Square> {
        self.columns.iter().zip(0..).map(|(&column, row)| Square::new(row, column))
    }

    /// The indices in `counts` of the three lines through `square`.
    fn line_indices(&self, square: Square) -> [usize; 3] {
        [0, 1, 2]
            .map(|direction| 2 * direction * self.size.as_usize() + CROSS_ROW_LINES[direction].index(square, self.size))
    }

    /// How many queens of other rows attack `square`.
    pub fn attacks(&self, square: Square) -> u32 {
        let own_count = if self.columns.get(square.row as usize) == Some(&square.column) { 3 } else { 0 };
        self.line_indices(square).into_iter().map(|line| self.counts[line]).sum::<u32>() - own_count
    }

    /// The cost if the queen in the row of `square` moved there.
    pub fn cost_after(&self, square: Square) -> u32 {
        self.cost - self.attacks(self.queen(square.row)) + self.attacks(square)
    }

    /// Moves the queen in the row of `to` there.
    pub fn move_to(&mut self, to: Square) -> Event {
        let from = self.queen(to.row);
        let before = self.cost;
        for line in self.line_indices(from) {
            self.counts[line] -= 1;
            self.cost -= self.counts[line];
        }
        self.put(to);
        self.columns[to.row as usize] = to.column;
        Event::Move { from, to, change: self.cost as i32 - before as i32 }
    }

    fn put(&mut self, queen: Square) {
        for line in self.line_indices(queen) {
            self.cost += self.counts[line];
            self.counts[line] += 1;
        }
    }

    /// A random empty square in a random row. The board must have at least two rows.
    pub fn random_move(&self, random: &mut Random) -> Square {
        let side = self.size.as_usize();
        let queen = self.queen(random.below(side) as u32);
        Square::new(queen.row, (queen.column + 1 + random.below(side - 1) as u32) % self.size.get())
    }
}

/// Picks the cheapest of `costs`, at random on a tie. `costs` must not be empty.
pub(super) fn pick_cheapest(costs: &[(Square, u32)], random: &mut Random) -> (Square, u32) {
    let min_cost = costs.iter().map(|&(_, cost)| cost).min();
    let ties: Vec<_> = costs.iter().filter(|&&(_, cost)| Some(cost) == min_cost).collect();
    *ties[random.below(ties.len())]
}
