//! `nqueens convert`: prints the boards of a text or picture in one format.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use nqueens::Format;
use nqueens::board::Board;

use super::input::BoardArguments;
use super::terminal::{self, Status};
use super::values;

#[derive(clap::Args)]
pub struct ConvertCommand {
    #[command(flatten)]
    board: BoardArguments,
    /// How to write it; a region board is always letters, with a grid of its queens and marks
    #[arg(long, value_name = "F", value_parser = values::format(), default_value = "grid")]
    format: Format,
}

impl ConvertCommand {
    pub fn run(self) -> Result<Status> {
        let boards = self.board.boards()?;
        if !boards.iter().any(Board::has_regions) {
            let positions: Vec<_> = boards.iter().map(Board::position).collect();
            positions.iter().try_for_each(|position| self.format.check(position))?;
            terminal::print_positions(&positions, self.format)?;
            return Ok(Status::Yes);
        }
        ensure!(self.format == Format::Grid, "the {} format does not hold regions", self.format);
        let texts = boards.iter().map(|board| board.lettered_in_order().write(self.format));
        write!(io::stdout(), "{}", texts.collect::<Result<Vec<_>, _>>()?.join("\n"))?;
        Ok(Status::Yes)
    }
}
