//! Puzzles of both kinds: generating, grading and sharing them.

mod classic;
mod grade;
mod motif;
mod regions;
mod spec;
mod uniqueness;

pub use spec::{Level, PuzzleKind, PuzzleSpec, PuzzleSpecError};
pub use uniqueness::{Reassignment, make_unique};

use crate::board::{Board, Position, Size};
use crate::notation::{Notation, ReadOptions, Text, read_all};
use crate::solver::{Limit, Random, Stopped};

/// A puzzle's clues, with its solvability and level. A classic puzzle has exactly one solution; a region board may have
/// been brought in from anywhere, and have any number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    clues: Board,
    solvability: Solvability,
    level: Option<Level>,
}

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solvability {
    /// This is the only solution.
    Unique(Position),
    /// This is one of several solutions.
    Several(Position),
    /// There is no solution.
    Impossible,
    /// A short search did not find out.
    Undecided,
}

impl Puzzle {
    /// Solves and grades `clues`.
    pub fn new(clues: Board) -> Self {
        let solvability = match clues.two_completions(&Limit::none()).as_deref() {
            Ok([]) => Solvability::Impossible,
            Ok([only]) => Solvability::Unique(only.position().clone()),
            Ok([first, ..]) => Solvability::Several(first.position().clone()),
            Err(_) => Solvability::Undecided,
        };
        let level = if matches!(solvability, Solvability::Unique(_)) { grade::level(&clues) } else { None };
        Self { clues, solvability, level }
    }

    /// The puzzle that has this code.
    pub fn from_code(code: &str) -> Option<Self> {
        let reading = read_all(&Text::from(code), &ReadOptions::default()).ok()?;
        if reading.detected.notations != [Notation::Code] {
            return None;
        }
        Self::from_clues(reading.boards.into_iter().next()?.ok()?.board)
    }

    /// The puzzle with these `clues`. `None` above size 32, or for a chess position without exactly one completion.
    pub fn from_clues(clues: Board) -> Option<Self> {
        if clues.size() > Size::MAX_COUNTED {
            return None;
        }
        let puzzle = Self::new(clues);
        (puzzle.kind() == PuzzleKind::Regions || matches!(puzzle.solvability, Solvability::Unique(_))).then_some(puzzle)
    }

    /// The code by which the puzzle is shared.
    pub fn code(&self) -> String {
        self.clues.code()
    }

    /// The board, the given queens and the blocked squares.
    pub fn clues(&self) -> &Board {
        &self.clues
    }

    /// Whether this is a region puzzle or a classic one.
    pub fn kind(&self) -> PuzzleKind {
        PuzzleKind::from_board(&self.clues)
    }

    /// How many solutions the puzzle has.
    pub fn solvability(&self) -> &Solvability {
        &self.solvability
    }

    /// The puzzle's solution, or one of several.
    pub fn solution(&self) -> Option<&Position> {
        match &self.solvability {
            Solvability::Unique(solution) | Solvability::Several(solution) => Some(solution),
            Solvability::Impossible | Solvability::Undecided => None,
        }
    }

    /// The lowest level whose rules solve the puzzle, or `None` if no level's do.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// The spec that generates puzzles like this one, if there is one.
    pub fn spec(&self) -> Option<PuzzleSpec> {
        PuzzleSpec::new(self.kind(), self.clues.size(), self.level?).ok()
    }

    /// Generates a puzzle with exactly one solution, by making attempts from random solutions until one needs exactly
    /// the rules of its level. Within a release, a seed gives the same puzzle on every platform.
    pub fn generate(spec: PuzzleSpec, seed: u64, limit: &Limit) -> Result<Self, Stopped> {
        let attempt = match spec.kind() {
            PuzzleKind::Classic => classic::attempt,
            PuzzleKind::Regions => regions::attempt,
        };
        let mut random = Random::new(seed);
        while !limit.is_reached() {
            let puzzle = attempt(spec.size(), spec.level(), &mut random).map(Self::new);
            if let Some(puzzle) = puzzle.filter(|puzzle| puzzle.level() == Some(spec.level())) {
                return Ok(puzzle);
            }
        }
        Err(Stopped)
    }
}
