//! The trait that every algorithm implements, the events and counters that it reports, and the bit masks of columns
//! that the systematic searches share.

use crate::board::{Conflict, Line, Position, Square, Unit, bits};

/// The lines on which queens of different rows can meet.
pub(super) const LINES: [Line; 3] = [Line::Column, Line::Diagonal, Line::AntiDiagonal];

pub(super) trait Search: Send + Sync {
    /// Takes one step. It is not called again after an event that [is the last](Event::is_last).
    fn step(&mut self, counters: &mut Counters) -> Event;

    /// The queens on the board, the earliest first.
    fn queens(&self) -> Vec<Square>;

    fn detail(&self) -> Detail;

    /// The attacking pairs, for a local search.
    fn cost(&self) -> Option<u32> {
        None
    }

    fn boxed(&self) -> Box<dyn Search>;
}

/// What one step did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each case's line says what its fields are")]
pub enum Event {
    /// No step has been taken.
    Start,
    Place(Square),
    /// Queen `a`, the earliest that does, attacks square `b`.
    Reject(Conflict),
    /// The newest queen has left this unit with no square.
    WipeOut(Unit),
    Backtrack(Square),
    /// The last queen has been placed.
    Solution,
    /// Every square has been tried.
    Exhausted,

    /// This attacked queen is the next to move.
    Pick(Square),
    /// A queen moved, or stayed if both squares are the same, and the cost changed by so much.
    Move {
        from: Square,
        to: Square,
        change: i32,
    },
    /// A move that raises the cost was taken or not, with this chance of being taken.
    Gamble {
        from: Square,
        to: Square,
        change: i32,
        chance: f64,
        is_taken: bool,
    },
    /// Two members of the population, by their index, are to have a child.
    Select([usize; 2]),
    /// The child takes so many queens from the first parent, and the rest from the second.
    Cross(u32),
    /// One of the child's queens moved, or none.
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
    /// Too many runs have failed. That proves nothing.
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

    /// The same with rows and columns exchanged.
    pub(super) fn transposed(self) -> Self {
        let turn = Square::transposed;
        match self {
            Self::Place(square) => Self::Place(turn(square)),
            Self::Reject(conflict) => Self::Reject(conflict.transposed()),
            Self::WipeOut(Unit::Row(index)) => Self::WipeOut(Unit::Column(index)),
            Self::Backtrack(square) => Self::Backtrack(turn(square)),
            Self::Pick(square) => Self::Pick(turn(square)),
            Self::Move { from, to, change } => Self::Move { from: turn(from), to: turn(to), change },
            Self::Gamble { from, to, change, chance, is_taken } => {
                Self::Gamble { from: turn(from), to: turn(to), change, chance, is_taken }
            }
            Self::Mutate(moved) => Self::Mutate(moved.map(|squares| squares.map(turn))),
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
    /// The moves of a local search, taken or only weighed; or the generations of a genetic one.
    pub moves: u64,
    /// Boards, whole or in part, that were tested or scored. It is the one cost that all algorithms have.
    pub evaluated: u64,
    /// The runs that have failed.
    pub restarts: u64,
}

/// What an algorithm knows beyond its queens.
#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    /// Nothing.
    None,
    /// The squares rejected in the rows that the search is in, and in the one that it has just left.
    Rejected(Vec<Square>),
    /// The squares that the open rows have left.
    Left(Vec<Square>),
    /// What a queen would cost on each of these squares: the cost of the board, or her own attacks.
    Costs(Vec<(Square, u32)>),
    /// The temperature.
    Temperature(f64),
    /// The population.
    Population(Population),
}

/// The boards of a genetic algorithm.
#[derive(Clone, Debug, PartialEq)]
pub struct Population {
    /// The fittest first.
    pub members: Vec<Member>,
    /// The indices of the parents of the child that is being made.
    pub parents: Option<[usize; 2]>,
    /// How many queens the child has from the first of them.
    pub cut: Option<u32>,
}

/// One board of a population.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    /// Each row's column.
    pub columns: Vec<u32>,
    /// The pairs of queens that do not attack each other.
    pub fitness: u32,
}

/// A number that an algorithm leaves to whoever runs it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Parameter {
    SidewaysMoves(u32),
    MostMoves(u32),
    Cooling { start: f64, factor: f64, end: f64 },
    Breeding { members: usize, kept: usize, mutation_percent: usize, generations: u32 },
}

/// The columns of `row` that are not blocked, as bits.
pub(super) fn unblocked(position: &Position, row: u32) -> u32 {
    let columns = (0..position.size().get()).filter(|&column| !position.is_blocked(Square::new(row, column)));
    columns.map(|column| 1 << column).sum()
}

/// The rows that have no queen.
pub(super) fn open_rows(position: &Position) -> impl Iterator<Item = u32> {
    (0..position.size().get()).filter(|&row| position.queens().iter().all(|queen| queen.row != row))
}

pub(super) fn squares_of(row: u32, columns: u32) -> impl Iterator<Item = Square> {
    bits(columns).map(move |column| Square::new(row, column))
}
