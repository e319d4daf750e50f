//! `nqueens convert`: prints the boards of a text or picture in one format.

use std::io::{self, Write};

use anyhow::{Result, bail};
use nqueens::Format;
use nqueens::board::{Board, Rules};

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
        if boards.iter().all(|board| *board.rules() == Rules::Chess) {
            let positions: Vec<_> = boards.iter().map(Board::position).collect();
            positions.iter().try_for_each(|position| self.format.check(position))?;
            terminal::print_positions(&positions, self.format)?;
            return Ok(Status::Yes);
        }
        if self.format != Format::Grid {
            bail!("the {} format does not hold regions", self.format);
        }
        let mut texts = Vec::new();
        for board in &boards {
            texts.push(board.lettered_in_order().write(self.format)?);
        }
        write!(io::stdout(), "{}", texts.join("\n"))?;
        Ok(Status::Yes)
    }
}
