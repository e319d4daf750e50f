//! Textbook backtracking, one step at a time and in both directions.
//!
//! The queens and the last step decide both the next step and the one before, so no history is kept.

use super::By;
use crate::board::{Conflict, Line, Size, Solution, Square, TooLarge};

/// One step of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The square was tried and is safe.
    Place(Square),
    /// The square was tried and an earlier queen attacks it.
    Reject(Square),
    /// The last queen has been placed.
    Solution,
    /// The queen on this square was taken back.
    Backtrack(Square),
}

/// How often each kind of step has been taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Squares tried: each is one placement or one rejection.
    pub tried: u64,
    /// Queens placed.
    pub placed: u64,
    /// Queens taken back.
    pub backtracks: u64,
    /// Solutions found.
    pub solutions: u64,
    /// Queens placed at each depth.
    pub placed_at: [u64; 32],
}

/// The search of an empty board, stopped between two steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stepper {
    size: Size,
    by: By,
    /// The choice made at each depth: a column when going by rows, a row when going by columns.
    choices: Vec<u32>,
    /// The choices, their differences from the depth and their sums with it, as bit sets.
    taken: [u64; 3],
    /// The last step, as it is when going by rows.
    last: Option<Step>,
    counters: Counters,
}

impl Stepper {
    /// The search before its first step.
    pub fn new(size: Size, by: By) -> Result<Self, TooLarge> {
        let size = size.within(Size::MAX_COUNTED, "tracing")?;
        Ok(Self { size, by, choices: Vec::new(), taken: [0; 3], last: None, counters: Counters::default() })
    }

    /// The side of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What the search fills one after another.
    pub fn by(&self) -> By {
        self.by
    }

    /// The counters so far.
    pub fn counters(&self) -> &Counters {
        &self.counters
    }

    /// The choice made at each depth: a column when going by rows, a row when going by columns.
    pub fn choices(&self) -> &[u32] {
        &self.choices
    }

    /// Turns a board square into a depth and a choice, or back.
    pub fn orient(&self, square: Square) -> Square {
        if self.by == By::Row { square } else { square.transposed() }
    }

    /// The queens on the board, the earliest first.
    pub fn queens(&self) -> impl Iterator<Item = Square> + '_ {
        self.choices.iter().zip(0..).map(|(&choice, depth)| self.orient(Square::new(depth, choice)))
    }

    /// The step that led here, or `None` at the start.
    pub fn last(&self) -> Option<Step> {
        Some(match self.last? {
            Step::Place(square) => Step::Place(self.orient(square)),
            Step::Reject(square) => Step::Reject(self.orient(square)),
            Step::Solution => Step::Solution,
            Step::Backtrack(square) => Step::Backtrack(self.orient(square)),
        })
    }

    /// After a rejection: the earliest queen that attacks the square as `a`, and the square as `b`.
    pub fn refusal(&self) -> Option<Conflict> {
        let Step::Reject(b) = self.last()? else { return None };
        self.queens().find_map(|a| Some(Conflict { a, b, line: Line::between(a, b)? }))
    }

    /// The solution, if the last step found one.
    pub fn solution(&self) -> Option<Solution> {
        (self.last? == Step::Solution).then_some(())?;
        let mut queens: Vec<Square> = self.queens().collect();
        queens.sort_unstable();
        Solution::new(queens.into_iter().map(|queen| queen.column).collect())
    }

    /// Whether every square has been tried.
    pub fn is_finished(&self) -> bool {
        self.following().is_none()
    }

    /// Takes the next step, and says whether there was one.
    pub fn forward(&mut self) -> bool {
        let Some(step) = self.following() else { return false };
        self.apply(step, true);
        self.last = Some(step);
        true
    }

    /// Takes the last step back, and says whether there was one.
    pub fn back(&mut self) -> bool {
        let Some(step) = self.last else { return false };
        self.apply(step, false);
        let end = self.size.get() - 1;
        self.last = match step {
            Step::Place(Square { column: 0, .. }) | Step::Reject(Square { column: 0, .. }) | Step::Solution => {
                self.newest().map(Step::Place)
            }
            Step::Place(square) | Step::Reject(square) => {
                Some(self.leaving(Square::new(square.row, square.column - 1)))
            }
            Step::Backtrack(square) if square.row == end => Some(Step::Solution),
            Step::Backtrack(square) => Some(self.leaving(Square::new(square.row + 1, end))),
        };
        true
    }

    fn following(&self) -> Option<Step> {
        let end = self.size.get() - 1;
        let trying = |square| Some(if self.is_safe(square) { Step::Place(square) } else { Step::Reject(square) });
        match self.last {
            None => trying(Square::new(0, 0)),
            Some(Step::Place(square)) if square.row == end => Some(Step::Solution),
            Some(Step::Place(square)) => trying(Square::new(square.row + 1, 0)),
            Some(Step::Reject(square) | Step::Backtrack(square)) if square.column < end => {
                trying(Square::new(square.row, square.column + 1))
            }
            Some(_) => self.newest().map(Step::Backtrack),
        }
    }

    /// The last step that the search takes on `square`.
    fn leaving(&self, square: Square) -> Step {
        if self.is_safe(square) { Step::Backtrack(square) } else { Step::Reject(square) }
    }

    fn newest(&self) -> Option<Square> {
        self.choices.last().map(|&choice| Square::new(self.choices.len() as u32 - 1, choice))
    }

    fn lines(&self, square: Square) -> [u64; 3] {
        [Line::Column, Line::Diagonal, Line::AntiDiagonal].map(|line| 1 << line.index(square, self.size))
    }

    fn is_safe(&self, square: Square) -> bool {
        self.lines(square).into_iter().zip(self.taken).all(|(line, taken)| line & taken == 0)
    }

    /// Does `step`, or undoes it.
    fn apply(&mut self, step: Step, is_forward: bool) {
        let count = |counter: &mut u64| *counter = if is_forward { *counter + 1 } else { *counter - 1 };
        let counters = &mut self.counters;
        let (square, is_put) = match step {
            Step::Reject(_) => return count(&mut counters.tried),
            Step::Solution => return count(&mut counters.solutions),
            Step::Place(square) => {
                count(&mut counters.tried);
                count(&mut counters.placed);
                count(&mut counters.placed_at[square.row as usize]);
                (square, is_forward)
            }
            Step::Backtrack(square) => {
                count(&mut counters.backtracks);
                (square, !is_forward)
            }
        };
        self.lines(square).into_iter().zip(&mut self.taken).for_each(|(line, taken)| *taken ^= line);
        if is_put {
            self.choices.push(square.column);
        } else {
            self.choices.pop();
        }
    }
}
