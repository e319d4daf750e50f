//! The command line: one file for each subcommand. `docs/command-line.md` is its contract.
//!
//! The doc comments on clap's structs, fields and variants are the text of `--help`.

mod check;
mod checkpoint;
mod compare;
mod convert;
mod count;
mod grade;
mod input;
mod json;
mod list;
mod puzzle;
mod render;
mod solve;
mod terminal;
mod trace;
mod values;

use std::io;
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};

pub use input::WindowArguments;
pub use terminal::Status;

use crate::files::FileError;
use crate::signals::Interruption;

/// Play, solve, count and learn the N-Queens puzzle. With no subcommand, it opens the window.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = AFTER_HELP)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub window: WindowArguments,
}

const AFTER_HELP: &str = "\
BOARD is a size (the empty board), a text or picture file, - for standard input, a puzzle's code or a puzz.link address.
Exit status: 0 yes, 1 no, 2 bad usage, input or output, 3 undecided in time, 130 interrupted.";

#[derive(Subcommand)]
pub enum CliCommand {
    /// Print one completion
    Solve(solve::SolveCommand),
    /// Print the completions in order
    List(list::ListCommand),
    /// Print the number of completions
    Count(count::CountCommand),
    /// Print each board's verdict, with its reasons
    Check(check::CheckCommand),
    /// Print a row for each program's output in a class's files
    Grade(grade::GradeCommand),
    /// Print the boards as they were read
    Convert(convert::ConvertCommand),
    /// Print a line for each step of a textbook algorithm, or check a log against one
    Trace(trace::TraceCommand),
    /// Print what the textbook algorithms cost
    Compare(compare::CompareCommand),
    /// Print a new puzzle, and its code on standard error
    Puzzle(puzzle::PuzzleCommand),
    /// Draw a position as SVG, PNG or PDF
    Render(render::RenderCommand),
}

impl Arguments {
    /// Parses the program's arguments. A bad value becomes a one-line error. `--help`, `--version` and other usage
    /// errors end the program here.
    pub fn from_environment() -> Result<Self> {
        match Self::try_parse() {
            Ok(arguments) => Ok(arguments),
            Err(error) if matches!(error.kind(), ErrorKind::ValueValidation | ErrorKind::InvalidValue) => {
                let text = error.to_string();
                let lines: Vec<&str> = text.lines().take_while(|line| !line.is_empty()).map(str::trim).collect();
                bail!("{}", lines.join(" ").trim_start_matches("error: "))
            }
            // A misspelled subcommand was taken for the file to open in the window.
            Err(error)
                if error.kind() == ErrorKind::ArgumentConflict
                    && error.get(ContextKind::InvalidSubcommand).is_some() =>
            {
                let names: Vec<String> =
                    Self::command().get_subcommands().map(|command| command.get_name().to_owned()).collect();
                bail!("a subcommand comes first, and is one of {}", names.join(", "))
            }
            Err(error) if error.use_stderr() => {
                error.to_string().lines().for_each(terminal::print_to_stderr);
                std::process::exit(Status::BadInput.code().into())
            }
            Err(help) => help.exit(),
        }
    }
}

impl CliCommand {
    pub fn run(self) -> Result<Status> {
        let interruption = Interruption::install();
        match self {
            Self::Solve(command) => command.run(),
            Self::List(command) => command.run(),
            Self::Count(command) => command.run(&interruption),
            Self::Check(command) => command.run(),
            Self::Grade(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Trace(command) => command.run(),
            Self::Compare(command) => command.run(),
            Self::Puzzle(command) => command.run(),
            Self::Render(command) => command.run(),
        }
    }
}

/// Prints the error, if there is one, and returns the exit status. An I/O error without context comes from writing to
/// standard output.
pub fn exit_code(result: Result<Status>) -> ExitCode {
    let status = result.unwrap_or_else(|error| {
        match error.downcast_ref::<io::Error>() {
            Some(error) if error.kind() == io::ErrorKind::BrokenPipe => return Status::Yes,
            Some(error) => terminal::error(format!("cannot write the output: {}", FileError::from(error))),
            None => terminal::error(format!("{error:#}")),
        }
        Status::BadInput
    });
    status.code().into()
}
