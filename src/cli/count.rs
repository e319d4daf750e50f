//! `nqueens count`: prints the number of completions.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use nqueens::solver::{CountProgress, Counter, Plan, Shard, families};
use nqueens::{Limit, Position};

use super::checkpoint::Checkpoint;
use super::input::{BoardArguments, UNIQUE_NEEDS_EMPTY};
use super::terminal::{self, Bar, Status};
use super::values;
use crate::signals::Interruption;

#[derive(clap::Args)]
pub struct CountCommand {
    #[command(flatten)]
    board: BoardArguments,
    /// Count families instead of solutions
    #[arg(long)]
    unique: bool,
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "T", value_parser = values::non_zero::<NonZeroUsize>)]
    threads: Option<NonZeroUsize>,
    /// Count only part I of K; the K results add up to the total
    #[arg(long, value_name = "I/K")]
    shard: Option<Shard>,
    /// Save progress in this file, and resume from it
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

impl CountCommand {
    pub fn run(self, interruption: &Interruption) -> Result<Status> {
        ensure!(
            !(self.unique && self.shard.is_some()),
            "--unique cannot go with --shard: the number of families follows only from the whole count"
        );
        let board = self.board.board()?;
        ensure!(!self.unique || board.is_empty_chess(), UNIQUE_NEEDS_EMPTY);
        terminal::note_conflict(&board);
        if !board.has_regions() {
            return self.count_in_units(board.position(), interruption);
        }
        ensure!(
            self.shard.is_none() && self.checkpoint.is_none(),
            "a region board is counted whole, with no --shard or --checkpoint"
        );
        let mut bar = Bar::starting_at(0.0);
        let total = board.count_within(u64::MAX, &Limit::none(), |done| bar.show(done));
        drop(bar);
        writeln!(io::stdout(), "{}", total.expect("nothing limits the count"))?;
        Ok(Status::Yes)
    }

    /// Counts under the rules of chess, where the work is split into units for threads, shards and checkpoints.
    fn count_in_units(self, position: &Position, interruption: &Interruption) -> Result<Status> {
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let plan = Plan::new(position, shard)?;
        let limit = interruption.cancel_on_signal();
        let mut checkpoint = self.checkpoint.map(|path| Checkpoint::open(path, position, shard, &plan)).transpose()?;
        let start = checkpoint.as_ref().map_or(CountProgress::default(), Checkpoint::progress);
        let mut counter = Counter::default();
        counter.threads = self.threads.unwrap_or(counter.threads);
        let mut bar = Bar::starting_at(plan.share_done(start));
        let total = counter.run(&plan, start, limit, |progress| {
            bar.show(plan.share_done(progress));
            if let Some(checkpoint) = &mut checkpoint {
                checkpoint.update(progress);
            }
        });
        drop(bar);
        let is_saved = checkpoint.is_some_and(|mut checkpoint| checkpoint.save_or_warn());

        let total = match total {
            Ok(total) if self.unique => terminal::with_spinner(|| families(position.size(), total, limit)).ok(),
            total => total.ok(),
        };
        let Some(total) = total else {
            terminal::note(if is_saved { "interrupted; the same command resumes the count" } else { "interrupted" });
            return Ok(Status::Interrupted);
        };
        writeln!(io::stdout(), "{total}")?;
        Ok(Status::Yes)
    }
}
