//! Puzzles of both kinds: generating, grading and sharing them.

mod classic;
mod grade;
mod motif;
mod regions;
mod spec;
mod uniqueness;

pub use spec::{Kind, Level, Recipe, RecipeError};
pub use uniqueness::{Handover, make_unique};

use crate::board::{Board, Position, Size};
use crate::notation::{Notation, ReadOptions, Text, read_all};
use crate::solver::{Limit, Random, Stopped};

/// Clues, and what they come to. A classic puzzle has exactly one solution; a region board may come from anywhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    clues: Board,
    solvability: Solvability,
    level: Option<Level>,
}

/// How many solutions there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solvability {
    /// Only this one.
    Unique(Position),
    /// This one, and more.
    Several(Position),
    /// None.
    Impossible,
    /// A short search has not settled it.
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
        let is_unique = matches!(solvability, Solvability::Unique(_));
        let level = is_unique.then(|| grade::level(&clues)).flatten();
        Self { clues, solvability, level }
    }

    /// The puzzle that has this code.
    pub fn of_code(code: &str) -> Option<Self> {
        let reading = read_all(&Text::from(code), &ReadOptions::default()).ok()?;
        let first = reading.boards.into_iter().next().filter(|_| reading.how.notations == [Notation::Code])?;
        Self::of_clues(first.ok()?.board)
    }

    /// The puzzle, unless `clues` are a chess position that does not have exactly one completion.
    pub fn of_clues(clues: Board) -> Option<Self> {
        let is_puzzle =
            |puzzle: &Self| puzzle.kind() == Kind::Regions || matches!(puzzle.solvability, Solvability::Unique(_));
        (clues.size() <= Size::MAX_COUNTED).then(|| Self::new(clues)).filter(is_puzzle)
    }

    /// The code that shares it.
    pub fn code(&self) -> String {
        self.clues.code()
    }

    /// The board, the given queens and the blocked squares.
    pub fn clues(&self) -> &Board {
        &self.clues
    }

    /// Whether it has regions.
    pub fn kind(&self) -> Kind {
        Kind::of(&self.clues)
    }

    /// How many solutions it has.
    pub fn solvability(&self) -> &Solvability {
        &self.solvability
    }

    /// Its solution, or one of them.
    pub fn solution(&self) -> Option<&Position> {
        match &self.solvability {
            Solvability::Unique(solution) | Solvability::Several(solution) => Some(solution),
            Solvability::Impossible | Solvability::Undecided => None,
        }
    }

    /// `None` if the rules of no level solve it.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// What makes others like it, if there is such a recipe.
    pub fn recipe(&self) -> Option<Recipe> {
        Recipe::new(self.kind(), self.clues.size(), self.level?).ok()
    }

    /// A new puzzle with exactly one solution. Within a release, a seed gives the same one on every platform.
    pub fn generate(recipe: Recipe, seed: u64, limit: &Limit) -> Result<Self, Stopped> {
        let attempt = match recipe.kind() {
            Kind::Classic => classic::attempt,
            Kind::Regions => regions::attempt,
        };
        let mut random = Random::new(seed);
        while !limit.is_reached() {
            let puzzle = attempt(recipe.size(), recipe.level(), &mut random).map(Self::new);
            if let Some(puzzle) = puzzle.filter(|puzzle| puzzle.level() == Some(recipe.level())) {
                return Ok(puzzle);
            }
        }
        Err(Stopped)
    }
}
