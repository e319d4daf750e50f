//! The trait that every algorithm implements, the events and counters that it reports, and the bit masks of columns
//! that the systematic searches share.

use crate::board::{Conflict, Line, Position, Square, Unit, set_bits};

/// The lines on which queens of different rows can meet.
pub(super) const CROSS_ROW_LINES: [Line; 3] = [Line::Column, Line::Diagonal, Line::AntiDiagonal];

/// An algorithm that works by rows, one step at a time.
pub(super) trait Search: Send + Sync {
    /// Takes one step. Never called again after an event that [is the last](Event::is_last).
    fn step(&mut self, counters: &mut Counters) -> Event;

    /// The queens on the board, the earliest first.
    fn queens(&self) -> Vec<Square>;

    fn detail(&self) -> Detail;

    /// The number of attacking pairs, for a local search.
    fn cost(&self) -> Option<u32> {
        None
    }

    fn clone_box(&self) -> Box<dyn Search>;
}

impl Clone for Box<dyn Search> {
    fn clone(&self) -> Self {
        self.clone_box()
    }
}

/// What one step did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's comment says what its fields are")]
pub enum Event {
    /// No step has been taken.
    Start,
    Place(Square),
    /// Square `b` was rejected. Queen `a` is the earliest that attacks it.
    Reject(Conflict),
    /// The newest queen has left this unit with no square.
    WipeOut(Unit),
    Backtrack(Square),
    /// All N queens are on the board.
    Solution,
    /// Every square has been tried.
    Exhausted,

    /// This attacked queen is the next to move.
    Pick(Square),
    /// A queen moved, or stayed if both squares are the same. The cost changed by `change`.
    Move {
        from: Square,
        to: Square,
        change: i32,
    },
    /// A move that raises the cost by `change` was considered, and had this `chance` of being taken.
    WorseMove {
        from: Square,
        to: Square,
        change: i32,
        chance: f64,
        is_taken: bool,
    },
    /// The members of the population with these indices were chosen as parents.
    Select([usize; 2]),
    /// The child takes this many queens from the first parent, and the rest from the second.
    Cross(u32),
    /// One of the child's queens moved from the first square to the second, or none moved.
    Mutate(Option<[Square; 2]>),
    /// The children have become the population.
    Generation,
    /// No move lowers the cost.
    LocalMinimum,
    /// A run has used up its steps.
    OutOfSteps,
    /// A new run has begun on a new board.
    Restart,
    /// The cost is 0.
    Solved,
    /// Too many runs have failed. That does not prove that there is no solution.
    GaveUp,
}

impl Event {
    /// Whether no step follows.
    pub fn is_last(self) -> bool {
        matches!(self, Self::Exhausted | Self::Solved | Self::GaveUp)
    }

    /// Whether the board is a solution.
    pub fn is_solution(self) -> bool {
        matches!(self, Self::Solution | Self::Solved)
    }

    /// Whether the search has met a dead end: it backtracks, or a run has failed.
    pub fn is_setback(self) -> bool {
        matches!(self, Self::Backtrack(_) | Self::LocalMinimum | Self::OutOfSteps)
    }

    /// The same event with rows and columns exchanged.
    pub(super) fn transposed(self) -> Self {
        let transpose = Square::transposed;
        match self {
            Self::Place(square) => Self::Place(transpose(square)),
            Self::Reject(conflict) => Self::Reject(conflict.transposed()),
            Self::WipeOut(Unit::Row(index)) => Self::WipeOut(Unit::Column(index)),
            Self::Backtrack(square) => Self::Backtrack(transpose(square)),
            Self::Pick(square) => Self::Pick(transpose(square)),
            Self::Move { from, to, change } => Self::Move { from: transpose(from), to: transpose(to), change },
            Self::WorseMove { from, to, change, chance, is_taken } => {
                Self::WorseMove { from: transpose(from), to: transpose(to), change, chance, is_taken }
            }
            Self::Mutate(moved) => Self::Mutate(moved.map(|squares| squares.map(transpose))),
            _ => self,
        }
    }
}

/// What a search has cost so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Squares tried: each is one placement or one rejection.
    pub tried: u64,
    /// Queens placed.
    pub placed: u64,
    /// Tests of one placed queen against one square.
    pub checks: u64,
    /// Queens taken back.
    pub backtracks: u64,
    /// Solutions found.
    pub solutions: u64,
    /// Queens placed at each depth.
    pub placed_at: [u64; 32],
    /// The moves of a local search, taken or only considered; or the generations of a genetic one.
    pub moves: u64,
    /// Whole or partial boards that were tested or scored: the one cost that all algorithms have.
    pub evaluated: u64,
    /// The runs that have failed.
    pub restarts: u64,
}

/// What an algorithm knows beyond its queens.
#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    /// The algorithm has nothing more to show.
    None,
    /// The squares rejected in the rows that the search is in, and in the one that it has just left.
    Rejected(Vec<Square>),
    /// The squares that remain in the open rows.
    Remaining(Vec<Square>),
    /// What a queen would cost on each of these squares: the cost of the board, or the attacks on that queen.
    Costs(Vec<(Square, u32)>),
    /// The temperature of simulated annealing.
    Temperature(f64),
    /// The population of the genetic algorithm.
    Population(Population),
}

/// The boards of a genetic algorithm.
#[derive(Clone, Debug, PartialEq)]
pub struct Population {
    /// The boards, the fittest first.
    pub members: Vec<Member>,
    /// The indices of the parents of the child that is being made.
    pub parents: Option<[usize; 2]>,
    /// How many queens the child has from its first parent.
    pub cut: Option<u32>,
}

/// One board of a population.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    /// The column of each row's queen.
    pub columns: Vec<u32>,
    /// The number of pairs of queens that do not attack each other.
    pub fitness: u32,
}

/// The values that an algorithm runs with, where its textbook definition leaves them open.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names are self-explanatory")]
pub enum Parameter {
    SidewaysMoves(u32),
    MaxMoves(u32),
    Cooling { start: f64, factor: f64, end: f64 },
    Breeding { members: usize, kept: usize, mutation_percent: usize, generations: u32 },
}

/// The columns of `row` that are not blocked, as a bit mask.
pub(super) fn unblocked_columns(position: &Position, row: u32) -> u32 {
    let columns = (0..position.size().get()).filter(|&column| !position.is_blocked(Square::new(row, column)));
    columns.map(|column| 1 << column).sum()
}

/// The rows that have no queen.
pub(super) fn open_rows(position: &Position) -> impl Iterator<Item = u32> {
    (0..position.size().get()).filter(|&row| position.queens().iter().all(|queen| queen.row != row))
}

/// The squares of `row` in the bit mask `columns`.
pub(super) fn squares_in_row(row: u32, columns: u32) -> impl Iterator<Item = Square> {
    set_bits(columns).map(move |column| Square::new(row, column))
}
