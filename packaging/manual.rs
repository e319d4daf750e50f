//! Writes the manual pages and the shell completions into a folder, from the command line's own definitions.

#![allow(dead_code, unused_imports, reason = "only the definitions of the arguments are needed here")]

#[path = "../src/cli/mod.rs"]
mod cli;
#[path = "../src/files.rs"]
mod files;
#[path = "../src/grading/mod.rs"]
mod grading;
#[path = "../src/i18n/mod.rs"]
mod i18n;
#[path = "../src/opening.rs"]
mod opening;
#[path = "../src/picture/mod.rs"]
mod picture;
#[path = "../src/signals.rs"]
mod signals;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;

fn main() -> Result<()> {
    let folder = std::env::args_os().nth(1).context("name the folder to write into")?;
    clap_mangen::generate_to(cli::Arguments::command(), &folder)?;
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        clap_complete::generate_to(shell, &mut cli::Arguments::command(), "nqueens", &folder)?;
    }
    Ok(())
}
