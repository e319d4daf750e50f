//! `nqueens solve`: prints one completion, or why there is none.

use std::time::Duration;

use anyhow::Result;
use nqueens::board::Labels;
use nqueens::{Format, Limit, Position};

use super::input::BoardArguments;
use super::terminal::{self, Status};
use super::values;
use crate::i18n::ENGLISH;

const MAX_CONFLICTS_SHOWN: usize = 3;

#[derive(clap::Args)]
pub struct SolveCommand {
    #[command(flatten)]
    board: BoardArguments,
    /// How to write it [default: grid up to size 64, array above]
    #[arg(long, value_name = "F", value_parser = values::format())]
    format: Option<Format>,
    /// Another seed tends to give another completion
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Give up after this long [default: never]
    #[arg(long, value_name = "SECS", value_parser = values::seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,
}

impl SolveCommand {
    pub fn run(self) -> Result<Status> {
        let board = self.board.board()?;
        let limit = self.timeout.map_or(Limit::none(), |time| Limit::none().with_timeout(time));
        let format = self.format.unwrap_or(Format::for_size(board.size()));
        format.check(&Position::empty(board.size()))?;
        let solved = match terminal::with_spinner(|| board.solve(self.seed, &limit)) {
            Ok(Some(solved)) => solved,
            Ok(None) => {
                let problem = board.problem(MAX_CONFLICTS_SHOWN, &limit);
                terminal::print_to_stderr(ENGLISH.problem(&problem, Labels::for_size(board.size()).into()));
                return Ok(Status::No);
            }
            Err(_) => {
                terminal::print_to_stderr(ENGLISH.check_undecided());
                return Ok(Status::Undecided);
            }
        };
        // A region board is meant to have only one solution.
        if board.has_regions() && board.two_completions(&limit).is_ok_and(|found| found.len() > 1) {
            terminal::note("this is one of several solutions");
        }
        terminal::print_positions(&[solved.position()], format)?;
        Ok(Status::Yes)
    }
}
