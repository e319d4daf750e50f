//! `nqueens puzzle`: prints a new puzzle and its code.

use std::io::{self, Write};

use anyhow::Result;
use nqueens::puzzle::{Level, Puzzle, PuzzleKind, PuzzleSpec};
use nqueens::solver::fresh_seed;
use nqueens::{Format, Limit, Size};

use super::terminal::{self, Status};
use super::values;

#[derive(clap::Args)]
pub struct PuzzleCommand {
    /// The size of the board, from 6 to 16, or to 12 with regions
    #[arg(value_name = "N", allow_negative_numbers = true)]
    size: Size,
    /// Given queens and blocked squares, or regions
    #[arg(long, value_parser = values::kind(), default_value = "classic")]
    kind: PuzzleKind,
    /// The reasoning that it needs; expert is only for regions
    #[arg(long, value_parser = values::level(), default_value = "easy")]
    level: Level,
    /// The same seed gives the same puzzle [default: a fresh one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl PuzzleCommand {
    pub fn run(self) -> Result<Status> {
        let spec = PuzzleSpec::new(self.kind, self.size, self.level)?;
        let puzzle = Puzzle::generate(spec, self.seed.unwrap_or_else(fresh_seed), &Limit::none())?;
        write!(io::stdout(), "{}", puzzle.clues().write(Format::Grid)?)?;
        terminal::print_to_stderr(puzzle.code());
        Ok(Status::Yes)
    }
}
