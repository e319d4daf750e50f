//! New puzzles. Each kind makes attempts from a random solution, until one needs exactly the rules of its level.

mod classic;
mod regions;

use super::recipe::{Kind, Recipe};
use super::solvability::Puzzle;
use crate::solver::{Limit, Random, Stopped};

impl Puzzle {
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
